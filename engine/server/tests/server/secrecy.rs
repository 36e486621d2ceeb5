//! Two games that differ only in what the players do not know send a guest the same bytes, from the first: messages,
//! pictures and the map's background. Only the guest's own secret differs.

use delvekit_game::rules::{Player, Seats};
use image::RgbaImage;
use serde_json::{Value, json};

use crate::support::{Served, Setup, texts_under};

/// The party is in the left room, and has never seen the right one. Nothing that it does here rolls a die.
const BASE: &str = "\
name: Room
background: { art: art/map.png, from: [0, 0], to: [10, 4] }
map: |
  ###########
  #.....#...#
  #.....#...#
  #.....#...#
  ###########
party: [{ is: basic-game:cam, at: [1, 1] }, { is: basic-game:regdar, at: [1, 2] }]
things:
  - { id: chest, is: core:chest, at: [3, 3] }
  - { id: sleeper, is: basic-game:goblin-warrior, at: [8, 1] }
";

#[derive(Clone, Default)]
struct Twin {
    /// What is replaced in the dungeon.
    edits: &'static [(&'static str, &'static str)],
    seed: u64,
    /// The background is another from this column on.
    repainted_from: Option<u32>,
}

fn twins() -> [(&'static str, Twin); 8] {
    let edited = |edits| Twin { edits, ..Twin::default() };
    [
        ("another seed", Twin { seed: 987_654_321, ..Twin::default() }),
        ("another picture of the unseen room", Twin { repainted_from: Some(7), ..Twin::default() }),
        (
            "another shape of the unseen room",
            edited(&[("###########\n  #.....#...#", "##############\n  #.....#......#")]),
        ),
        (
            "a trap in the floor",
            edited(&[("things:", "things:\n  - { is: core:trap, at: [5, 3], find: 99, run: [damage: 1] }")]),
        ),
        ("a full chest", edited(&[("at: [3, 3] }", "at: [3, 3], inventory: [basic-game:healing-potion] }")])),
        ("a sleeper with another face", edited(&[("at: [8, 1] }", "at: [8, 2], name: Gorg, art: art/gorg.png }")])),
        ("a monster that is up and about", edited(&[("at: [8, 1] }", "at: [8, 1], alert: true }")])),
        (
            "a trigger that waits",
            edited(&[("things:", "triggers: [{ when: { entered: [8, 3] }, run: [say: Boo] }]\nthings:")]),
        ),
    ]
}

fn picture(repainted_from: Option<u32>) -> Vec<u8> {
    let blue = |x: u32| if repainted_from.is_some_and(|column| x >= 10 * column) { 255 } else { 0 };
    delvekit_tools::pictures::encode_png(&RgbaImage::from_fn(110, 50, |x, y| [x as u8, y as u8, blue(x), 255].into()))
        .unwrap()
}

/// All that is sent to a page, a program and a screen, or to the referee, while the first two explore.
fn sent(twin: &Twin, to_the_referee: bool) -> Vec<String> {
    let dungeon = twin.edits.iter().fold(BASE.to_owned(), |text, (old, new)| text.replacen(old, new, 1));
    let (map, face) = (picture(twin.repainted_from), picture(None));
    let files = [("dungeons/room.yaml", dungeon.as_bytes()), ("art/map.png", &map), ("art/gorg.png", &face)];
    let seats = Seats::new(Player::Person, if to_the_referee { Player::Person } else { Player::Bot });
    let served = Served::files(&files, Setup { seed: twin.seed, seats, public_url: None });
    let links = &served.links;
    let watcher = links.referee.as_ref().unwrap_or(&links.screen);
    let mut guests = [(&links.players, true), (&links.players, false), (watcher, true)]
        .map(|(link, updates)| served.join(link, "A", updates));
    let mut told: Vec<Vec<Value>> =
        guests.iter().map(|guest| vec![guest.joined["player"].clone(), guest.joined["name"].clone()]).collect();
    for (who, message) in [
        (0, json!({ "claim": "cam" })),
        (1, json!({ "claim": "regdar" })),
        (0, json!({ "start": true })),
        (0, json!({ "walk": [5, 1] })),
        (1, json!({ "view": true })),
        (1, json!({ "walk": [4, 2] })),
        (0, json!({ "click": { "at": [5, 3] } })),
        (0, json!({ "walk": [8, 1] })),
        (0, json!({ "menu": "sleeper" })),
        (0, json!({ "menu": "chest" })),
        (0, json!({ "choose": "end-turn" })),
        (1, json!({ "choose": "end-turn" })),
        (1, json!({ "undo": true })),
        (2, json!({ "sheet": "cam" })),
    ] {
        told[who].extend(guests[who].tell(&message));
    }
    let mut all = Vec::new();
    for (guest, told) in guests.iter_mut().zip(&mut told).skip(if to_the_referee { 2 } else { 0 }) {
        told.extend(guest.news());
        all.extend(told.iter().map(Value::to_string));
        let named = texts_under(&json!(told), &["art", "picture"]).into_iter().filter(|name| !name.ends_with(".svg"));
        let guesses = ["own:art/map.png", "own:art/gorg.png"].map(str::to_owned);
        all.extend(
            named
                .chain(guesses)
                .map(|name| format!("{name}: {:?}", guest.fetch(&name).map(|bytes| blake3::hash(&bytes)))),
        );
    }
    all
}

#[test]
fn nothing_hidden_reaches_a_player_or_a_screen() {
    let base = sent(&Twin::default(), false);
    assert!(base.iter().any(|line| line.starts_with("ground:") && line.contains("Some")), "no background was fetched");
    assert!(base.iter().any(|line| line.contains(r#""kind":"move""#)), "nobody walked");
    for (name, twin) in twins() {
        let other = sent(&twin, false);
        assert_eq!(base.iter().zip(&other).find(|(one, other)| one != other), None, "{name}");
        assert_eq!(base.len(), other.len(), "{name}");
    }
}

#[test]
fn the_same_comparison_finds_what_the_party_can_see_and_all_but_the_seed_for_the_referee() {
    assert!(sent(&Twin::default(), false) != sent(&Twin { repainted_from: Some(6), ..Twin::default() }, false));
    let base = sent(&Twin::default(), true);
    for (name, twin) in twins() {
        assert_eq!(base == sent(&twin, true), name == "another seed", "{name}");
    }
}
