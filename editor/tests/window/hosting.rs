//! Inviting guests from the window.

use std::net::TcpStream;

use delvekit_engine::{Seat, Seats};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::support::{DUNGEON, HALL, Window, home_with};

/// The address and the secret that the window shows.
fn players_link(window: &Window) -> (String, String) {
    let labels = window.labels();
    let link = labels.iter().find_map(|label| label.strip_prefix("Players link: http://")).unwrap();
    link.split_once("/#").map(|(address, secret)| (address.to_owned(), secret.to_owned())).unwrap()
}

/// The window serves only while it is run, so nothing here waits for an answer.
fn guest(window: &Window, messages: &[Value]) -> WebSocket<TcpStream> {
    let (address, secret) = players_link(window);
    let (mut socket, _) =
        tungstenite::client(format!("ws://{address}/socket"), TcpStream::connect(&address).unwrap()).unwrap();
    for message in [json!({ "join": { "secret": secret, "name": "Ann", "updates": true } })].iter().chain(messages) {
        socket.send(Message::text(message.to_string())).unwrap();
    }
    socket
}

fn column(window: &Window, id: &str) -> i32 {
    window.harness.state().game().unwrap().view(Seat::Referee).thing(id).unwrap().at.x
}

const QUIET: &str = "\
map: |
  ........
  ........
party: [{ is: basic-game:cam, at: [0, 0] }, { is: basic-game:regdar, at: [0, 1] }]
";

#[test]
fn a_guest_takes_a_hero_walks_and_talks_and_the_host_takes_it_back() {
    let mut window = Window::playing(home_with(&[(DUNGEON, QUIET)]), "mine", Seats::default());
    assert!(!window.home.path().join("host.key").exists());
    window.pick("Invite");
    assert!(players_link(&window).0.starts_with("127.0.0.1:"));
    let _ann =
        guest(&window, &[json!({ "claim": "regdar" }), json!({ "walk": [6, 1] }), json!({ "chat": "This way" })]);
    window.until("the guest has walked", |window| column(window, "regdar") == 6 && window.shows("Ann: This way"));
    assert_eq!(column(&window, "cam"), 0);
    let saves: Vec<_> = window.home.path().join("saves/auto").read_dir().unwrap().flatten().collect();
    assert!(std::fs::read_to_string(saves[0].path()).unwrap().contains("move 6,1"));

    let old = players_link(&window);
    window.pick("New links");
    assert_ne!(players_link(&window), old);
    window.pick("Remove Ann");
    assert!(window.shows("Nobody yet"));
    window.pick("Stop hosting");
    assert!(window.shows("Invite") && !window.shows("Players link"));
}

#[test]
fn the_editors_game_can_be_hosted() {
    let mut window = Window::on(HALL);
    window.pick("Play");
    window.pick("Invite");
    let _ann = guest(&window, &[json!({ "claim": "cam" })]);
    window.until("the guest has a hero", |window| window.shows("playing"));
}
