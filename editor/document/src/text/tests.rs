use delvekit_game::grid::Square;
use delvekit_game::pack::yaml::{to_yaml, write};
use delvekit_game::value::Value;
use proptest::prelude::*;

use super::disturb::disturb;
use super::*;

fn open(text: &str) -> Document {
    Document::read(text.as_bytes().into(), "pack", "file.yaml").unwrap()
}

fn edited(text: &str, edit: impl FnOnce(&Yaml) -> Yaml) -> String {
    let document = open(text);
    String::from_utf8(document.with(edit(&document.root)).bytes().unwrap().to_vec()).unwrap()
}

fn in_things(text: &str, edit: impl FnOnce(&Yaml) -> Yaml) -> String {
    edited(text, |root| root.with("things", edit(root.get("things"))))
}

const HALL: &str = "\
# A hall.
name: 'The Hall' # its name

map: |  # drawn by hand
    ####  
    #..#
things:
  # The guards.
  - {is: a,  at: [1,1]}   # left
  - is: b
    at: [2, 1]
    odd: [x: 1, 'y']

  # The loot.
  - c
mystery: &kept { é: \"ü\" }
";

#[test]
fn an_edit_changes_only_its_own_bytes() {
    let moved = |things: &Yaml| things.with_item(0, things.item(0).with("at", Square::new(5, 6).into()));
    assert_eq!(in_things(HALL, moved), HALL.replace("[1,1]", "[5, 6]"));
    let hurt = |things: &Yaml| things.with_item(1, things.item(1).with("hp", Yaml::bare(3)));
    assert_eq!(in_things(HALL, hurt), HALL.replace("'y']\n", "'y']\n    hp: 3\n"));
    assert_eq!(edited(HALL, |root| root.with("name", "No: 1".into())), HALL.replace("'The Hall'", "\"No: 1\""));
    assert_eq!(edited(HALL, |root| root.with("map", "####  \n#~.#\n".into())), HALL.replace("#..#", "#~.#"));
}

#[test]
fn a_map_that_comes_to_start_with_a_space_states_its_depth() {
    let text = edited(HALL, |root| root.with("map", " ###\n#..#\n".into()));
    assert!(text.contains("map: |4  # drawn by hand\n     ###\n    #..#\n"), "{text}");
}

#[test]
fn comments_outlive_the_items_below_them() {
    assert_eq!(in_things(HALL, |things| things.keeping(|index| index != 2)), HALL.replace("  - c\n", ""));
    assert_eq!(
        in_things(HALL, |things| things.keeping(|index| index != 0)),
        HALL.replace("  - {is: a,  at: [1,1]}   # left\n", "")
    );
    assert!(in_things(HALL, |things| things.keeping(|_| false)).contains("# The guards.\n# The loot.\nthings: []\n"));
}

#[test]
fn an_alias_keeps_its_value_when_its_anchor_is_edited() {
    let text = "things:\n  - &rat { is: rat, hp: 1 }\n  - *rat\n  - { <<: *rat, hp: 2 }\n";
    let renamed = in_things(text, |things| things.with_item(2, things.item(2).with("is", "bat".into())));
    assert_eq!(renamed, text.replace("{ <<", "{ is: bat, <<"));
    let changed = open(&in_things(text, |things| things.with_item(0, things.item(0).with("is", "bat".into()))));
    assert_eq!(
        changed.root.get("things").items().map(|thing| thing.get("is").word()).collect::<Vec<_>>(),
        ["bat", "rat", "rat"]
    );
}

#[test]
fn encodings_and_line_ends_are_kept() {
    let forms: [fn(&str) -> Vec<u8>; 6] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        |text| text.replacen('\n', "\r\n", 1).into_bytes(),
        |text| text.trim_end().as_bytes().to_vec(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
    ];
    for form in forms {
        let document = Document::read(form(HALL).into(), "pack", "").unwrap();
        assert_eq!(*document.bytes().unwrap(), form(HALL));
        let renamed = document.with(document.root.with("name", "Señor".into()));
        assert_eq!(*renamed.bytes().unwrap(), form(&HALL.replace("'The Hall'", "Señor")));
        assert!(
            decode(&document.with(document.root.with("name", "洞".into())).bytes().unwrap()).contains("name: 洞 #")
        );
    }
}

#[test]
fn a_line_is_traced_to_its_item() {
    let document = open(HALL);
    assert_eq!([9, 11, 15].map(|line| document.locate(line)), [0, 1, 2].map(|index| Some(("things", index))));
}

#[test]
fn a_new_dungeon_reads_as_one_written_by_hand() {
    let door = Value::map([("at", Square::new(2, 1).into()), ("is", "core:door".into()), ("id", "way".into())]);
    let file = Value::map([("things", Value::list([door])), ("map", " #\n#.\n".into()), ("name", "No: 1".into())]);
    let expected = "name: \"No: 1\"\n\nmap: |2\n   #\n  #.\n\nthings:\n  - { id: way, is: core:door, at: [2, 1] }\n";
    assert_eq!(to_yaml(file.fields()).unwrap(), expected);
}

fn any_text() -> impl Strategy<Value = String> {
    prop::collection::vec("[a-zé0-9#:,'\"\\[{?\\\\ \n\t*&|-]{1,9}|no|null|~", 1..30)
        .prop_map(|words| words.join(" ") + if words.len() % 2 == 0 { "\n" } else { "" })
}

fn any_value() -> impl Strategy<Value = Yaml> {
    let leaf =
        prop_oneof![any_text().prop_map(Yaml::text), any_text().prop_map(Yaml::bare), (-9..99).prop_map(Yaml::bare)];
    leaf.prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Yaml::list),
            prop::collection::btree_map("[a-c~ ]{1,3}", inner, 0..4).prop_map(Yaml::map),
        ]
    })
}

const UNUSUAL: &str = "\
%YAML 1.2
---
a:
- - x
  - !!str y
-
  k: >-
    folded
    text
  empty:
- [ one ,
    two, # second
    { three } , ]
- plain over
  two lines
b: { \"q\":1, r: , s: [] }
c: &c
  d: |+
    kept

e: *c
f: null
...
";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_value_reads_back_unchanged(value in any_value()) {
        let root = Yaml::map([("a", value.clone()), ("b", Yaml::list([value]))]);
        let text = write::file(&root);
        prop_assert_eq!(open(&text).root, root, "{}", text);
    }

    #[test]
    fn any_edits_of_any_file_are_spliced_in(
        which in 0..1000usize,
        edits in prop::collection::vec((prop::collection::vec(0..8usize, 2..7), any_value()), 1..4),
    ) {
        let shipped = delvekit_mods::FILES.iter().filter(|(path, _)| path.contains("/dungeons/")).map(|(_, bytes)| decode(bytes));
        let texts: Vec<String> = shipped.chain([HALL, UNUSUAL].repeat(4).into_iter().map(str::to_owned)).collect();
        let (text, document) = (&texts[which % texts.len()], open(&texts[which % texts.len()]));
        let root = edits.iter().fold(document.root.clone(), |root, (route, new)| disturb(&root, route, new));
        let care = if text == UNUSUAL { Care::WithoutAliases } else { Care::Everything };
        let spliced = splice::file(text, &document.root, &root, care);
        prop_assert!(Yaml::parse(&spliced).is_some_and(|back| back.reads_as(&root)), "{}", spliced);
    }
}
