//! A hosted fight that never ends, with 6 players and 50 watchers on loopback, who are all told what the page is.
#![allow(
    clippy::unwrap_used,
    clippy::disallowed_methods,
    reason = "a benchmark reads the clock, and fails by panicking"
)]

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

const PLAYERS: usize = 6;
const WATCHERS: usize = 50;
const CHOICES: usize = 10_000;

fn dungeon() -> String {
    let row = |y: usize| {
        (0..22).map(move |x| if x % 21 == 0 || y.is_multiple_of(15) || (x % 5, y % 4) == (3, 2) { '#' } else { '.' })
    };
    let map: String = (0..16).map(|y| format!("  {}\n", row(y).collect::<String>())).collect();
    let hero = |place: usize| {
        let is = ["regdar", "cam", "dothal", "lanin"][place % 4];
        format!("  - {{ id: hero-{place}, is: basic-game:{is}, at: [6, {}], hp: 1000000 }}\n", 4 + place)
    };
    let foe = |place: usize| {
        format!("  - {{ id: foe-{place}, is: basic-game:orc-mauler, at: [11, {}], hp: 1000000 }}\n", 5 + place)
    };
    format!(
        "map: |\n{map}party:\n{}things:\n{}",
        (0..PLAYERS).map(hero).collect::<String>(),
        (0..4).map(foe).collect::<String>()
    )
}

struct Guest {
    socket: WebSocket<TcpStream>,
    /// Only a player keeps it.
    state: Value,
    /// Of every update.
    sizes: Vec<f64>,
}

fn apply(state: &mut Value, patch: &Value) {
    let (Some(fields), Some(changes)) = (state.as_object_mut(), patch.as_object()) else {
        return *state = patch.clone();
    };
    for (key, change) in changes {
        match change {
            Value::Null => drop(fields.remove(key)),
            change => apply(fields.entry(key).or_insert(Value::Null), change),
        }
    }
}

impl Guest {
    fn send(&mut self, message: &Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// Reads until a message of a type, and gives that.
    fn until(&mut self, kind: &str) -> String {
        loop {
            let Message::Text(text) = self.socket.read().unwrap() else { continue };
            let is = |kind: &str| text.contains(&format!(r#""type":"{kind}""#));
            assert!(!is("error"), "{text}");
            self.sizes.extend(is("update").then_some(text.len() as f64));
            if !self.state.is_null() && (is("state") || is("update")) {
                let message: Value = serde_json::from_str(&text).unwrap();
                if is("state") {
                    self.state = message["state"].clone()
                } else {
                    apply(&mut self.state, &message["patch"])
                }
            }
            if is(kind) {
                return text.to_string();
            }
        }
    }

    /// A blow if there is one, a move on every other turn, and else the end of the turn.
    fn choice(&mut self, number: usize) -> Value {
        let foe = format!("foe-{}", number % 4);
        self.send(&json!({ "click": { "at": self.state["view"]["things"][&foe]["at"] } }));
        let click: Value = serde_json::from_str(&self.until("click")).unwrap();
        let moves = self.state["moves"].as_object().unwrap();
        match moves.keys().nth(number % moves.len().max(1)).filter(|_| number.is_multiple_of(2)) {
            _ if click["intent"]["send"]["do"].is_object() => click["intent"]["send"].clone(),
            Some(square) => json!({ "choose": format!("move {square}") }),
            None => json!({ "choose": "end-turn" }),
        }
    }
}

fn catch_up(guests: &mut [Guest]) {
    guests.iter_mut().for_each(|guest| guest.send(&json!({ "ping": true })));
    guests.iter_mut().for_each(|guest| drop(guest.until("pong")));
}

/// The median, and what 95 in 100 are under.
fn spread(mut all: Vec<f64>) -> [f64; 2] {
    all.sort_by(f64::total_cmp);
    [50, 95].map(|share| all[all.len() * share / 100])
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("brawl/dungeons")).unwrap();
    std::fs::write(
        folder.path().join("brawl/pack.yaml"),
        "id: brawl\nversion: 1.0.0\napi: 1\nrequires: [basic-game]\n",
    )
    .unwrap();
    std::fs::write(folder.path().join("brawl/dungeons/hall.yaml"), dungeon()).unwrap();
    let mut host = Command::new(env!("CARGO_BIN_EXE_delvekit"));
    host.args(["host", "brawl", "--json", "--seed", "1", "--listen", "127.0.0.1:0", "--save", "game.json"]);
    let mut host =
        host.current_dir(folder.path()).env("DELVEKIT_HOME", folder.path()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(host.stdout.take().unwrap()).lines();
    let first: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
    let join = |number: usize| {
        let link = first["links"][if number < PLAYERS { "players" } else { "screen" }].as_str().unwrap();
        let (address, secret) = link.strip_prefix("http://").unwrap().split_once("/#").unwrap();
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{address}/socket"), stream).unwrap();
        let mut guest =
            Guest { socket, state: if number < PLAYERS { json!({}) } else { Value::Null }, sizes: Vec::new() };
        guest.send(&json!({ "join": { "secret": secret, "name": "Guest", "updates": true } }));
        if number < PLAYERS {
            guest.send(&json!({ "claim": format!("hero-{number}") }));
            guest.until("claimed");
        }
        guest
    };
    let mut guests: Vec<Guest> = (0..PLAYERS + WATCHERS).map(join).collect();
    guests[0].send(&json!({ "start": true }));

    let mut delays = Vec::new();
    for number in 1..=CHOICES {
        let chooser = loop {
            if let Some(place) = guests[..PLAYERS].iter().position(|guest| guest.state["decision"].is_object()) {
                break place;
            }
            guests[0].until("update");
            catch_up(&mut guests[..PLAYERS]);
        };
        catch_up(&mut guests);
        let choice = guests[chooser].choice(number);
        let start = Instant::now();
        guests[chooser].send(&choice);
        guests.iter_mut().for_each(|guest| drop(guest.until("update")));
        delays.push(start.elapsed().as_secs_f64() * 1e3);
        if number.is_multiple_of(CHOICES / 10) {
            let status = std::fs::read_to_string(format!("/proc/{}/status", host.id())).unwrap_or_default();
            let memory = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap_or("unknown").trim();
            let [median, most] = spread(delays[delays.len() - CHOICES / 10..].to_vec());
            let saved = std::fs::metadata(folder.path().join("game.json")).unwrap().len() / 1000;
            println!(
                "{number:>6} choices: memory {memory}, save {saved} KB, the last thousand {median:.1} ms and {most:.1} ms"
            );
        }
    }
    let [median, most] = spread(delays);
    println!("From a choice to the last guest: median {median:.1} ms, 95 in 100 under {most:.1} ms");
    let [median, most] = spread(guests[..PLAYERS].iter().flat_map(|guest| guest.sizes.clone()).collect());
    println!("A player's update: median {median} bytes, 95 in 100 under {most}");
    println!("The page: {} KB", delvekit_server::page_bytes() / 1000);
    host.kill().unwrap();
    host.wait().unwrap();
}
