//! What guests do besides playing: talking, standing in, and making a hero.

use serde_json::{Value, json};

use crate::support::{Guest, PAIR, Served, kinds, last};

#[test]
fn chat_and_pointing_reach_everyone_under_a_name_that_is_ones_own() {
    let served = Served::room(PAIR, "");
    let mut screen = served.join(&served.links.screen, "", false);
    let names = ["Ann", "ann", "Host", " \u{1b}[2J\u{202e}Bob\n", ""]
        .map(|name| served.join(&served.links.players, name, false));
    assert_eq!(names.each_ref().map(|guest| &guest.joined["name"]), ["Ann", "ann 2", "Host 2", "[2JBob", "Player"]);
    let [mut ann, ..] = names;
    ann.ask(&json!({ "chat": "<b>Left</b>\ndoor" }));
    ann.ask(&json!({ "point": [3, 1] }));
    let said = json!({ "type": "chat", "name": "Ann", "text": "<b>Left</b> door" });
    assert_eq!(screen.news(), [said, json!({ "type": "pointed", "name": "Ann", "at": [3, 1] })]);
    let late = served.join(&served.links.players, "Late", true).news();
    assert_eq!(last(&late, "state")["chat"][0]["name"], "Ann");
}

#[test]
fn a_bot_stands_in_only_for_one_who_is_away_and_only_until_they_are_back() {
    let served = Served::room(PAIR, "");
    let [ann, mut bob] = [served.player("Ann", "cam"), served.player("Bob", "regdar")];
    bob.ask(&json!({ "start": true }));
    assert_eq!(bob.refusal(&json!({ "stand-in": "cam" })), "Only while Ann is away can the other players ask for that");
    let secret = ann.secret().to_owned();
    drop(ann);
    while served.with(|host, table| host.attendees(table)[0].present) {}
    assert_eq!(last(&bob.ask(&json!({ "stand-in": "cam" })), "decision")["actor"], "regdar");
    assert_eq!(bob.refusal(&json!({ "claim": "cam" })), "Another player has that hero");
    let mut ann = served.join(&secret, "", false);
    bob.ask(&json!({ "choose": "end-turn" }));
    assert_eq!(last(&ann.news(), "decision")["actor"], "cam");
}

#[test]
fn the_partys_question_is_seen_by_all_who_can_say_what_they_are_for() {
    let script = "rules.on('turn', { actor = 'hero' }, function() game.ask({ text = 'Which way?', options = { 'Left', 'Right' } }) end)";
    let served = Served::room(PAIR, script);
    let mut ann = served.player("Ann", "cam");
    let mut bob = served.join(&served.links.players, "Bob", true);
    assert_eq!(last(&bob.ask(&json!({ "claim": "regdar" })), "claimed")["hero"], "regdar");
    ann.ask(&json!({ "start": true }));
    assert_eq!(last(&ann.ask(&json!({ "choose": "end-turn" })), "decision")["question"], "Which way?");
    let state = last(&served.join(bob.secret(), "", true).news(), "state")["state"].clone();
    assert_eq!((&state["party_question"]["question"], &state["decision"]), (&json!("Which way?"), &Value::Null));
    assert_eq!(bob.refusal(&json!({ "choose": "Left" })), "It is not your turn to choose");
    assert_eq!(last(&bob.ask(&json!({ "wish": "Right" })), "company")["guests"][1]["wish"], "Right");
    ann.ask(&json!({ "choose": "Right" }));
    assert_eq!(last(&bob.news(), "company")["guests"][1]["wish"], Value::Null);
}

#[test]
fn a_guest_makes_a_hero_who_takes_a_free_place() {
    let served = Served::shipped("dungeon-squad:delve-1");
    let party = || served.with(|_, table| delvekit_game::game::hosting::heroes(table.game()));
    let before = party();
    let (mut ann, mut bob) = (served.player("Ann", &before[0]), served.join(&served.links.players, "Bob", false));
    let mut step = last(&bob.ask(&json!({ "recruit": "begin" })), "recruiting").clone();
    assert_eq!(ann.refusal(&json!({ "start": true })), "Bob is still making a hero");
    while let Some(options) = step["decision"]["options"].as_array() {
        if step["decision"]["portrait"] == true {
            let drawing = json!({ "recruit": { "choose": "=data:image/svg+xml;base64,PHN2Zy8+" } });
            assert!(bob.refusal(&drawing).starts_with("A picture is a PNG"));
        }
        let option = options.iter().find(|option| option["id"] == "done").unwrap_or(&options[0]);
        step = last(&bob.ask(&json!({ "recruit": { "choose": option["id"] } })), "recruiting").clone();
    }
    assert_eq!(bob.refusal(&json!({ "recruit": { "instead": before[0] } })), "There is no room for it there");
    let made =
        last(&bob.ask(&json!({ "recruit": { "instead": before[1] } })), "claimed")["hero"].as_str().unwrap().to_owned();
    assert_eq!(party(), [&before[..1], std::slice::from_ref(&made), &before[2..]].concat());
    let heroes = served.with(|host, table| Vec::from_iter(host.attendees(table).into_iter().map(|guest| guest.heroes)));
    assert_eq!(heroes, [[before[0].clone()], [made]]);
    let told = [ann.ask(&json!({ "start": true })), bob.news()].concat();
    assert!(kinds(&told).contains(&"decision"), "{told:?}");
}

const STORE: &str = "\
map: |
  ........
  ........
party:
  - { is: basic-game:cam, at: [0, 0], inventory: [{ is: core:key, id: his }] }
  - { is: basic-game:regdar, at: [0, 1], inventory: [{ is: core:iron-key, id: mine }] }
things: [{ id: chest, is: core:chest, at: [7, 1] }]
leave: {}
";

/// Ann, who leads, and Bob, each on a page.
fn two_pages(served: &Served) -> [Guest<'_>; 2] {
    let mut guests = [("Ann", "cam"), ("Bob", "regdar")].map(|(name, hero)| {
        let mut guest = served.join(&served.links.players, name, true);
        guest.ask(&json!({ "claim": hero }));
        guest
    });
    guests[0].ask(&json!({ "start": true }));
    guests
}

fn state_of(served: &Served, guest: &Guest) -> Value {
    last(&served.join(guest.secret(), "", true).news(), "state")["state"].clone()
}

#[test]
fn only_the_leader_acts_for_the_whole_party_and_nobody_else_takes_anothers_gear() {
    let served = Served::room(STORE, "");
    let [mut ann, mut bob] = two_pages(&served);
    let is_greyed =
        |guest: &Guest| state_of(&served, guest)["decision"].to_string().contains("whoever leads the party");
    assert_eq!([is_greyed(&ann), is_greyed(&bob)], [false, true]);
    assert_eq!(bob.refusal(&json!({ "choose": "leave" })), "That is for whoever leads the party");
    ann.ask(&json!({ "choose": "share" }));
    assert_eq!(bob.refusal(&json!({ "choose": "regdar/his" })), "It is not your turn to choose");
    let told = Value::from(bob.ask(&json!({ "choose": "cam/mine" }))).to_string();
    assert!(told.contains("Regdar gives Cam: Iron key"), "{told}");
}

#[test]
fn a_follower_who_goes_off_to_a_thing_stops_following() {
    let served = Served::room(STORE, "");
    let [_ann, mut bob] = two_pages(&served);
    assert_eq!(state_of(&served, &bob)["together"], true);
    bob.ask(&json!({ "choose": "search chest" }));
    assert_eq!(state_of(&served, &bob)["together"], false);
}
