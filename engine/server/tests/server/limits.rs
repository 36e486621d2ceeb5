//! Past a limit that guest gets a clear refusal, and the rest play on.

use delvekit_game::limits::{
    BACKLOG_BYTES, CHAT_LETTERS, GUEST_SOCKETS, GUESTS, MESSAGE_BYTES, MESSAGE_RATE, UNJOINED,
};
use serde_json::json;
use tungstenite::Message;

use crate::support::{Guest, PAIR, Served, kinds, last};

fn started(served: &Served) -> Guest<'_> {
    let mut ann = served.player("Ann", "cam");
    ann.ask(&json!({ "start": true }));
    ann
}

fn assert_plays_on(ann: &mut Guest) {
    assert_eq!(last(&ann.ask(&json!({ "choose": "end-turn" })), "decision")["actor"], "cam");
}

#[test]
fn a_message_that_is_too_long() {
    let served = Served::room(PAIR, "");
    let (mut ann, mut bob) = (started(&served), served.join(&served.links.players, "Bob", false));
    assert_eq!(bob.refusal(&json!({ "chat": "a".repeat(CHAT_LETTERS + 1) })), "A line of chat has at most 400 letters");
    bob.send(&json!({ "chat": "a".repeat(MESSAGE_BYTES) }));
    assert_eq!(last(&bob.rest(), "error")["message"], "A message has at most 64 KB");
    assert_plays_on(&mut ann);
}

#[test]
fn too_many_messages() {
    let served = Served::room(PAIR, "");
    let (mut ann, mut bob) = (started(&served), served.join(&served.links.players, "Bob", false));
    (0..100).for_each(|_| bob.send(&json!({ "chat": "Hi" })));
    assert_eq!(last(&bob.news(), "error")["message"], "That is too much at once. Wait a moment");
    // These are turned over without the game's thread, so they are a flood on however slow a machine.
    for _ in 0..50 * MESSAGE_RATE {
        bob.socket.write(Message::Pong(Default::default())).unwrap();
    }
    bob.socket.flush().ok();
    assert_eq!(last(&bob.rest(), "error")["cause"], "rate");
    assert_plays_on(&mut ann);
}

#[test]
fn too_many_guests_unless_one_has_gone_who_holds_nothing() {
    let served = Served::room(PAIR, "");
    let mut ann = started(&served);
    let mut others: Vec<Guest> = (1..GUESTS).map(|_| served.join(&served.links.screen, "", false)).collect();
    assert!(others.iter().all(|guest| guest.joined["type"] == "joined"));
    assert_eq!(
        served.join(&served.links.players, "Late", false).joined["message"],
        "This game has its 100 guests already"
    );
    assert_eq!(served.join(ann.secret(), "", false).joined, ann.joined);
    others.pop();
    while served.with(|host, table| host.attendees(table).iter().all(|guest| guest.present)) {}
    assert_eq!(served.join(&served.links.players, "Late", false).joined["type"], "joined");
    assert_plays_on(&mut ann);
}

#[test]
fn too_many_connections_of_one_guest() {
    let served = Served::room(PAIR, "");
    let mut ann = started(&served);
    let mut later: Vec<Guest> = (0..GUEST_SOCKETS).map(|_| served.join(ann.secret(), "", false)).collect();
    assert_eq!(last(&ann.rest(), "error")["cause"], "replaced");
    assert_plays_on(&mut later[0]);
}

#[test]
fn sockets_that_never_join_make_way_for_a_guest_and_are_closed_in_the_end() {
    let served = Served::room(PAIR, "");
    let mut idle: Vec<Guest> = (0..UNJOINED).map(|_| served.stranger()).collect();
    let _silent = served.stream();
    let mut ann = started(&served);
    assert_eq!(last(&idle[0].rest(), "error")["message"], "Too many are waiting to join. Try again");
    assert_eq!(last(&idle[UNJOINED - 1].rest(), "error")["message"], "A guest has 10 seconds to join");
    assert_plays_on(&mut ann);
}

#[test]
fn a_guest_who_reads_nothing_is_dropped_and_can_come_back() {
    let script = "rules.on('turn', { actor = 'hero' }, function()
      for _ = 1, 4 do game.report('story', '%s', string.rep('Long. ', 5000)) end
    end)";
    let served = Served::room(&PAIR.replace("hp: 30", "hp: 9999"), script);
    let (mut ann, slow) = (started(&served), served.join(&served.links.players, "Slow", false));
    let mut sent = 0;
    while served.with(|host, table| host.attendees(table)[1].present) {
        let told = ann.ask(&json!({ "choose": "end-turn" }));
        assert_eq!(kinds(&told).last(), Some(&"decision"));
        sent += json!(told).to_string().len();
        // The system's own buffers take some megabytes first.
        assert!(sent < 64 * BACKLOG_BYTES);
    }
    assert_eq!(served.join(slow.secret(), "", false).joined, slow.joined);
}
