//! Joining, claiming, starting and choosing, as a program does them.

use delvekit_game::rules::{Player, Seats};
use delvekit_server::Owner;
use serde_json::{Value, json};

use crate::support::{PAIR, Served, Setup, kinds, last};

fn choose(id: &str, decision: &Value) -> Value {
    json!({ "choose": id, "revision": decision["revision"] })
}

#[test]
fn two_guests_play_to_the_end_and_each_gets_only_its_own_decisions() {
    let served = Served::room(PAIR, "");
    let mut guests = [served.player("Ann", "cam"), served.player("Bob", "regdar")];
    let mut screen = served.join(&served.links.screen, "", false);
    assert_eq!(guests[1].refusal(&json!({ "claim": "cam" })), "Another player has that hero");
    assert_eq!(guests[0].refusal(&json!({ "choose": "end-turn" })), "The game has not begun");
    guests[1].send(&json!({ "start": true }));
    let mut ends = [None, None];
    for turn in (0..400).map(|turn| turn % 2) {
        let told = guests[turn].news();
        ends[turn] = ends[turn].take().or(told.iter().find(|message| message["type"] == "end").cloned());
        if let Some(decision) = told.iter().rfind(|message| message["type"] == "decision") {
            assert_eq!(decision["actor"], ["cam", "regdar"][turn]);
            let options = decision["options"].as_array().unwrap();
            let blow = options.iter().find(|option| option["action"] == "attack").map(|option| &option["id"]);
            guests[turn].send(&choose(blow.and_then(Value::as_str).unwrap_or("end-turn"), decision));
        } else if ends.iter().all(Option::is_some) {
            break;
        }
    }
    let watched = screen.news();
    assert!(!kinds(&watched).contains(&"decision") && watched.iter().any(|message| message["kind"] == "damage"));
    let end = json!({ "type": "end", "outcome": "victory", "rounds": served.with(|_, table| table.game().rounds()) });
    assert_eq!([ends[0].as_ref(), ends[1].as_ref(), watched.last()], [Some(&end); 3]);
    assert_eq!(served.join(&served.links.players, "Late", false).news(), [end]);
}

#[test]
fn a_choice_that_is_anothers_or_stale_is_refused() {
    let served = Served::room(PAIR, "");
    let [mut ann, mut bob] = [served.player("Ann", "cam"), served.player("Bob", "regdar")];
    let decision = last(&ann.ask(&json!({ "start": true })), "decision").clone();
    assert_eq!(bob.refusal(&json!({ "choose": "end-turn" })), "It is not your turn to choose");
    ann.ask(&choose("move 1,1", &decision));
    assert_eq!(ann.refusal(&choose("end-turn", &decision)), "The game has moved on since then");
}

#[test]
fn a_hint_is_answered_before_the_next_message_and_changes_nothing() {
    let served = Served::room(PAIR, "");
    let [mut ann, mut bob] = [served.player("Ann", "cam"), served.player("Bob", "regdar")];
    let decision = last(&ann.ask(&json!({ "start": true })), "decision").clone();
    assert_eq!(bob.refusal(&json!({ "hint": true })), "It is not your turn to choose");
    let before = served.hash();
    ann.send(&json!({ "hint": true, "id": 7 }));
    ann.send(&json!({ "ping": true }));
    let [hint, pong] = [0, 1].map(|_| ann.next().unwrap());
    assert_eq!((&hint["type"], &hint["id"], &pong["type"]), (&json!("hint"), &json!(7), &json!("pong")), "{hint}");
    assert!(decision["options"].as_array().unwrap().iter().any(|option| option["id"] == hint["options"][0]));
    assert_eq!(served.hash(), before);
}

#[test]
fn one_who_rejoins_is_the_same_player_and_is_asked_again() {
    let served = Served::room(PAIR, "");
    let mut ann = served.player("Ann", "cam");
    let decision = last(&ann.ask(&json!({ "start": true })), "decision").clone();
    let joined = ann.joined.clone();
    drop(ann);
    let mut again = served.join(joined["secret"].as_str().unwrap(), "Someone else", false);
    assert_eq!(again.joined, joined);
    assert_eq!(again.news(), [decision]);
}

#[test]
fn bots_play_the_heroes_that_nobody_claimed_until_a_latecomer_takes_one() {
    let served = Served::room(PAIR, "");
    let mut ann = served.player("Ann", "cam");
    ann.ask(&json!({ "start": true }));
    let told = ann.ask(&json!({ "choose": "end-turn" }));
    assert!(told.iter().any(|event| event["kind"] == "check" && event["actor"] == "regdar"), "{told:?}");
    let mut bob = served.player("Bob", "regdar");
    assert!(!kinds(&ann.ask(&json!({ "choose": "end-turn" }))).contains(&"decision"));
    assert_eq!(last(&bob.news(), "decision")["actor"], "regdar");
}

#[test]
fn the_referees_link_plays_the_monsters_and_rules() {
    assert_eq!(Served::room(PAIR, "").links.referee, None);
    let setup = Setup { seats: Seats::new(Player::Person, Player::Person), ..Setup::default() };
    let served = Served::files(&[("dungeons/room.yaml", PAIR.as_bytes())], setup);
    let mut ann = served.player("Ann", "cam");
    let mut referee = served.join(served.links.referee.as_ref().unwrap(), "Rex", false);
    ann.ask(&json!({ "start": true }));
    let ruling = json!({ "rule": "move", "target": "foe", "at": [4, 1] });
    assert_eq!(ann.refusal(&ruling), "Only a person who referees may rule");
    assert_eq!(referee.refusal(&json!({ "choose": "end-turn" })), "It is not your turn to choose");
    referee.ask(&ruling);
    assert_eq!(
        served.with(|_, table| table.game().view(delvekit_game::rules::Seat::Referee).thing("foe").unwrap().at.x),
        4
    );
    ann.ask(&json!({ "choose": "end-turn" }));
    assert_eq!(last(&referee.news(), "decision")["actor"], "foe");
}

#[test]
fn the_host_moves_a_hero_removes_a_guest_and_makes_new_links() {
    let served = Served::room(PAIR, "");
    let [mut ann, mut bob] = [served.player("Ann", "cam"), served.player("Bob", "regdar")];
    ann.ask(&json!({ "start": true }));
    let [ann_id, bob_id] = served.with(|host, table| [0, 1].map(|place| host.attendees(table)[place].id));
    served.with(move |host, table| host.give(table, "cam", Owner::Guest(bob_id)).unwrap());
    assert_eq!(last(&bob.news(), "decision")["actor"], "cam");
    assert!(ann.refusal(&json!({ "choose": "end-turn" })).starts_with("It is not your turn"));

    served.with(move |host, table| host.remove(table, ann_id));
    assert_eq!(last(&ann.rest(), "error")["cause"], "removed");
    assert_eq!(served.join(ann.secret(), "Ann", false).joined["cause"], "secret");

    let links = served.with(|host, table| host.renew_links().map(|()| host.links(table)).unwrap());
    assert_eq!(served.join(&served.links.players, "Ann", false).joined["cause"], "secret");
    assert_eq!(served.join(&links.players, "Cy", false).joined["type"], "joined");
    assert_eq!(served.join(bob.secret(), "", false).joined, bob.joined);
}

#[test]
fn a_message_that_cannot_be_read_gets_its_cause_and_the_guest_stays() {
    let served = Served::room(PAIR, "");
    let mut ann = served.player("Ann", "cam");
    for (message, cause) in [
        (json!([1]), "not a JSON object"),
        (json!({ "walk": "3,0" }), "`walk` must be [column, row]"),
        (json!({ "chat": 5 }), "`chat` must be text"),
        (json!({ "dance": true }), "one of the keys choose"),
        (json!({ "claim": "foe" }), "There is no hero `foe`"),
    ] {
        assert!(ann.refusal(&message).contains(cause), "{message}");
    }
}

/// RFC 7386.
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

#[test]
fn a_pages_updates_add_up_to_what_a_newcomer_is_sent() {
    let served = Served::room(PAIR, "");
    let mut ann = served.join(&served.links.players, "Ann", true);
    let whole = last(&ann.ask(&json!({ "claim": "cam" })), "state").clone();
    let (mut state, mut story) = (whole["state"].clone(), whole["events"].as_array().unwrap().clone());
    let choose = |id: &str| json!({ "choose": id });
    for command in
        [json!({ "start": true }), choose("move 1,1"), choose("end-turn"), json!({ "undo": true }), choose("end-turn")]
    {
        for update in ann.tell(&command).iter().filter(|message| message["type"] == "update") {
            apply(&mut state, &update["patch"]);
            story.truncate(story.len() - update["undone"].as_u64().unwrap() as usize);
            story.extend(update["events"].as_array().unwrap().iter().cloned());
        }
    }
    let afresh = last(&served.join(ann.secret(), "", true).news(), "state").clone();
    assert_eq!((&state, &state["view"]["round"]), (&afresh["state"], &json!(2)));
    let lines = |events: &[Value]| events.iter().map(|event| event["text"].clone()).collect::<Vec<_>>();
    assert_eq!(lines(&story), lines(afresh["events"].as_array().unwrap()));
}
