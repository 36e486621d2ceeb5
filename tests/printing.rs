//! Printable adventures, read back as a PDF viewer's search would read them.

use serde_json::json;

use crate::import::imported;
use crate::support::TestDir;

const VAULT: &str = r#"name: The <Vault> & Co
map: |
  ##################
  #.......#........#
  #................#
  #.......#........#
  ##################
rooms:
  - { at: [12, 2], name: Well room, number: 7a, notes: It smells of eels., dark: true }
party: [[1, 1]]
things:
  - { id: gate, is: core:portcullis, at: [8, 2] }
  - { id: lever, is: core:lever, at: [6, 1], opens: gate }
  - { is: core:pit, at: [4, 3] }
  - { is: core:chest, at: [16, 1], lock: { pick: hard }, inventory: [{ is: core:coins, gold: 45 }, core:letter] }
  - { is: basic-game:goblin-warrior, at: [14, 3], name: Gnasher }
puzzles: [{ id: runes, name: The runes, steps: [[10, 1], [10, 3]] }]
triggers:
  - { id: lever-used, when: { used: lever }, run: [say: Chains rattle.] }
  - { when: { solved: runes }, run: [spawn: { is: basic-game:skeleton, at: [15, 2] }] }
victory: all-defeated
"#;

/// Each page's size in points, and all the text with single spaces.
fn printed(more: &[&str]) -> (Vec<[i64; 2]>, String) {
    let dir = TestDir::with_crypt();
    dir.write("crypt/dungeons/duel.yaml", VAULT);
    let render = [&["render", "crypt", "-o", "vault.pdf", "--json"], more].concat();
    dir.run(&render).ok();
    let told = dir.run(&render).ok().last();
    let document = lopdf::Document::load(dir.path("vault.pdf")).unwrap();
    let size = |page: &lopdf::ObjectId| {
        let corners = document.get_dictionary(*page).unwrap().get(b"MediaBox").unwrap().as_array().unwrap();
        [2, 3].map(|place| corners[place].as_float().unwrap().round() as i64)
    };
    let pages = document.get_pages();
    assert_eq!((&told["pages"], &told["warnings"]), (&json!(pages.len()), &json!([])));
    (pages.values().map(size).collect(), text_of(&document))
}

fn text_of(document: &lopdf::Document) -> String {
    document.extract_text(&Vec::from_iter(document.get_pages().into_keys())).unwrap().split_whitespace().collect()
}

fn has(text: &str, words: &str) -> bool {
    text.contains(&String::from_iter(words.split_whitespace()))
}

#[test]
fn the_key_tells_a_referee_all_that_is_in_each_room() {
    let (sizes, text) = printed(&["--referee"]);
    assert_eq!(sizes[0], [595, 842]);
    let wanted = [
        "The <Vault> & Co",
        "7a. Well room It smells of eels. It is dark.",
        "It opens Portcullis",
        "When a hero uses Lever Say “Chains rattle.”",
        "Trap: find normal (DC 15), disarm normal (DC 15)",
        "Deal d6 damage",
        "Gives: 45 gold, Letter Lock: pick hard (DC 20)",
        "1. Tread on [10, 1] 2. Tread on [10, 3]",
        "When the party solves The runes Bring in Skeleton at [15, 2]",
        "Armor Class 14",
        "The ink has run",
    ];
    for words in wanted {
        assert!(has(&text, words), "{words}\nis not in\n{text}");
    }
    assert!(!has(&text, "lever-used"));
}

#[test]
fn the_players_pages_are_an_inch_a_square_and_give_nothing_away() {
    let (sizes, text) = printed(&["--paper", "Letter"]);
    // Eighteen inches of map take two pages on their sides.
    assert_eq!(sizes[..3], [[612, 792], [792, 612], [792, 612]]);
    assert!(has(&text, "→ B1") && has(&text, "← A1") && !has(&text, "C1"), "{text}");
    for secret in ["eels", "Well room", "Pit", "Gnasher", "Skeleton", "Chains", "45 gold", "The ink"] {
        assert!(!has(&text, secret), "{secret}");
    }
}

#[test]
fn what_can_be_picked_up_or_walk_off_is_not_drawn_on_the_players_floor() {
    let dir = TestDir::with_crypt();
    let map = |thing: &str| {
        dir.write("crypt/dungeons/duel.yaml", VAULT.replace("things:\n", &format!("things:\n{thing}")));
        dir.run(&["render", "crypt", "-o", "map.svg"]).ok();
        dir.read("map.svg")
    };
    let with = |is: &str| map(&format!("  - {{ is: core:{is}, at: [2, 3] }}\n"));
    assert_eq!([with("iron-key"), with("stranger")], [map(""), map("")]);
    assert_ne!(with("barrel"), map(""));
}

#[test]
fn an_item_has_a_token_beside_its_card_only_if_it_lies_on_the_floor() {
    let dir = TestDir::with_crypt();
    let dungeon = VAULT.replace("things:\n", "things:\n  - { is: core:iron-key, at: [2, 3], name: Lying }\n");
    dir.write(
        "crypt/dungeons/duel.yaml",
        dungeon.replace("say: Chains rattle.", "give: { is: core:iron-key, name: Given }"),
    );
    dir.run(&["render", "crypt", "-o", "vault.pdf", "--referee"]).ok();
    let text = text_of(&lopdf::Document::load(dir.path("vault.pdf")).unwrap());
    // Each is also named once in the key.
    assert_eq!(["Lying", "Given"].map(|name| text.matches(name).count()), [3, 2], "{text}");
}

#[test]
fn a_printed_hero_has_its_saves_its_slots_and_its_gear() {
    let dir = TestDir::with_crypt();
    dir.run(&["render", "fifth-edition:the-drowned-bell", "-o", "bell.pdf"]).ok();
    let text = text_of(&lopdf::Document::load(dir.path("bell.pdf")).unwrap());
    // A fighter of Strength 16 and Constitution 15 adds 2 to both saves, and a cleric of level 1 has two slots.
    for words in
        ["Saving throws Strength +5 · Constitution +4", "Spell slots Level 1: 2", "Also carries Chain mail · Shield"]
    {
        assert!(has(&text, words), "{words}\nis not in\n{text}");
    }
}

#[test]
fn the_players_map_has_runes_unless_they_are_hidden() {
    let dir = TestDir::with_crypt();
    let runes = |dungeon: &str| {
        dir.write("crypt/dungeons/duel.yaml", dungeon);
        dir.run(&["render", "crypt", "-o", "map.svg"]).ok();
        dir.read("map.svg").matches(r##"fill="#7444b8"/>"##).count()
    };
    assert_eq!([runes(VAULT), runes(&VAULT.replace("id: runes,", "id: runes, hidden: true,"))], [2, 0]);
}

#[test]
fn an_imported_map_keeps_its_own_note_numbers() {
    let dir = TestDir::with_crypt();
    let map = json!({
        "rects": [{ "x": 0, "y": 0, "w": 6, "h": 6 }],
        "notes": [{ "text": "A dry well.", "ref": "12", "pos": { "x": 3.5, "y": 2.5 } }],
    });
    let (_, dungeon) = imported(&dir, map.to_string(), &[]);
    assert_eq!(dungeon["rooms"], json!([{ "at": [3, 2], "number": "12", "notes": "A dry well." }]));
}

#[test]
fn a_map_of_too_many_pages_is_refused() {
    let dir = TestDir::with_crypt();
    let rows = format!("  {}\n", ".".repeat(200)).repeat(200);
    dir.write("crypt/dungeons/duel.yaml", format!("map: |\n{rows}party: [[1, 1]]\n"));
    dir.run(&["render", "crypt", "-o", "big.pdf"]).fails_with(&["580 pages", "at most 500"]);
}
