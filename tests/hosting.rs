//! `delvekit host`: its links, its console, and going on after it has been killed.

use std::io::{BufRead, BufReader, Lines, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::support::{GHOUL, TestDir};

struct Hosted {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    links: Value,
}

impl Hosted {
    fn start(dir: &TestDir, arguments: &[&str]) -> Hosted {
        let mut child = dir.spawn(&[&["host", "--json"], arguments].concat());
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut hosted = Hosted { child, lines, links: Value::Null };
        let first = hosted.line();
        assert_eq!(first["type"], "hosting", "{first}");
        hosted.links = first["links"].clone();
        hosted
    }

    fn line(&mut self) -> Value {
        serde_json::from_str(&self.lines.next().unwrap().unwrap()).unwrap()
    }

    /// Types a line, and gives the next of a type.
    fn typed(&mut self, line: &str, kind: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        std::iter::repeat_with(|| self.line()).find(|line| line["type"] == kind).unwrap()
    }

    /// The address and the secret of the players' link.
    fn door(&self) -> (&str, &str) {
        self.links["players"].as_str().unwrap().strip_prefix("http://").unwrap().split_once("/#").unwrap()
    }

    fn join(&self, secret: &str) -> Guest {
        let stream = TcpStream::connect(self.door().0).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(120))).unwrap();
        let mut guest = Guest(tungstenite::client(format!("ws://{}/socket", self.door().0), stream).unwrap().0);
        guest.send(&json!({ "join": { "secret": secret, "name": "Ann" } }));
        guest
    }
}

impl Drop for Hosted {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

struct Guest(WebSocket<TcpStream>);

impl Guest {
    fn send(&mut self, message: &Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    fn until(&mut self, kind: &str) -> Value {
        let mut texts = std::iter::repeat_with(|| self.0.read().unwrap()).filter(Message::is_text);
        texts
            .find_map(|text| {
                serde_json::from_str::<Value>(text.to_text().unwrap()).ok().filter(|it| it["type"] == kind)
            })
            .unwrap()
    }

    /// Takes Regdar and starts the game. Gives its own secret.
    fn set_out(&mut self) -> String {
        let secret = self.until("joined")["secret"].as_str().unwrap().to_owned();
        self.send(&json!({ "claim": "regdar" }));
        self.send(&json!({ "start": true }));
        self.until("decision");
        secret
    }
}

const ANY_PORT: [&str; 2] = ["--listen", "127.0.0.1:0"];

/// Who a host says has been invited.
pub fn guests_of(dir: &TestDir, arguments: &[&str]) -> Value {
    Hosted::start(dir, &[arguments, &ANY_PORT[..]].concat()).typed("who", "guests")["guests"].take()
}

#[test]
fn a_host_that_is_killed_resumes_with_its_links_its_guests_and_every_confirmed_choice() {
    let dir = TestDir::with_crypt();
    let hosted = Hosted::start(&dir, &["crypt", "--save", "game.json", "--seed", "1"]);
    assert!(hosted.door().0.starts_with("127.0.0.1:") && hosted.links["referee"].is_null());
    let mut ann = hosted.join(hosted.door().1);
    let secret = ann.set_out();
    ann.send(&json!({ "choose": "attack foe" }));
    while ann.until("event")["kind"] != "check" {}
    let links = hosted.links.clone();
    let secrets = [hosted.door().1.to_owned(), secret.clone()];
    drop(hosted);

    assert!(secrets.iter().all(|secret| !dir.read("game.json").contains(secret)));
    dir.run(&["replay", "game.json"]).ok();
    let hosted = Hosted::start(&dir, &["--load", "game.json"]);
    assert_eq!(hosted.links, links);
    let mut ann = hosted.join(&secret);
    assert_eq!(ann.until("joined")["player"], "guest-1");
    let options = ann.until("decision")["options"].clone();
    assert!(
        options.as_array().unwrap().iter().all(|option| option["action"] != "attack"),
        "the blow was lost: {options}"
    );

    // On another machine the save opens no door.
    let elsewhere = TestDir::with_crypt();
    elsewhere.write("game.json", dir.read("game.json"));
    let other = Hosted::start(&elsewhere, &[&["--load", "game.json"], &ANY_PORT[..]].concat());
    assert!(secrets.iter().all(|secret| other.join(secret).until("error")["cause"] == "secret"));
}

#[test]
fn a_save_that_was_not_being_hosted_is_left_as_it_is() {
    let dir = TestDir::with_crypt();
    dir.run(&["play", "crypt", "--json", "--save", "game.json"]).ok();
    let before = dir.read("game.json");
    let hosted = Hosted::start(&dir, &[&["--load", "game.json"], &ANY_PORT[..]].concat());
    hosted.join(hosted.door().1).set_out();
    assert_eq!(dir.read("game.json"), before);
}

#[test]
fn the_host_types_what_it_wants_and_a_saved_pack_reloads_for_everyone() {
    let dir = TestDir::with_crypt();
    let mut hosted = Hosted::start(&dir, &[&["crypt"], &ANY_PORT[..]].concat());
    let mut ann = hosted.join(hosted.door().1);
    ann.set_out();
    assert_eq!(hosted.typed("who", "guests")["guests"][0]["heroes"], json!(["regdar"]));
    dir.write("crypt/content/monsters.yaml", GHOUL.replace("name: Ghoul", "name: Ghast"));
    ann.until("reloaded");
    assert!(ann.until("decision").to_string().contains("Ghast"));
    assert_eq!(hosted.typed("remove Anne", "error")["message"], "there is no guest `Anne`; `who` lists them");
    assert_ne!(hosted.typed("new-links", "hosting")["links"], hosted.links);
    assert_eq!(hosted.typed("give regdar bot", "guests")["free"], json!(["regdar"]));
    ann.until("end");
}

#[test]
fn what_cannot_be_hosted_says_why() {
    let dir = TestDir::with_crypt();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    dir.run(&["host", "crypt", "--listen", &address]).fails_with(&["cannot listen on", &address]);
    dir.write("notes.txt", "Mine");
    dir.run(&["host", "crypt", "--save", "notes.txt"]).fails_with(&["notes.txt", "is not a save"]);
    assert!(dir.run(&["host", "crypt", "--public-url", "example.org"]).err.contains("write it as https://"));
}
