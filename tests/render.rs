//! Maps drawn with no window.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::import::imported;
use crate::support::{TestDir, project};

const VAULT: &str = "\
name: <script>&\"Vault
map: |
  #########
  #...#...#
  #.......#
  #########
walls: [{ at: [2, 1], edge: west }]
party: [[1, 1]]
things:
  - { is: core:secret-door, at: [4, 2] }
  - { is: ghoul, at: [7, 1], name: <Gnasher> }
victory: all-defeated
";

fn vault() -> TestDir {
    let dir = TestDir::with_crypt();
    dir.write("crypt/dungeons/duel.yaml", VAULT);
    dir
}

fn words(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    assert!(!document.descendants().any(|node| node.has_tag_name("script")));
    document.descendants().filter(roxmltree::Node::is_text).filter_map(|node| node.text()).collect()
}

#[test]
fn only_the_referees_map_has_the_secrets_and_names_stay_text() {
    let dir = vault();
    dir.run(&["render", "crypt", "-o", "referee.svg", "--referee"]).ok();
    let told = words(&dir.read("referee.svg"));
    assert!(["<Gnasher>", "<script>&\"Vault", "hidden"].iter().all(|word| told.contains(word)), "{told}");
    dir.run(&["render", "crypt", "-o", "players.svg"]).ok();
    assert!(!words(&dir.read("players.svg")).contains("Gnasher"));

    dir.run(&["render", "crypt", "-o", "players.png", "--scale", "20"]).ok();
    let picture = image::open(dir.path("players.png")).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (9 * 20, 4 * 20));
    let middle = |x: u32, y: u32| picture[(x * 20 + 10, y * 20 + 10)];
    assert_eq!(middle(4, 2), middle(4, 1), "a secret door looks like the wall beside it");
    assert_ne!(middle(3, 2), middle(4, 1));
    assert_eq!(middle(6, 1).0, [255; 3], "the room behind it is blank paper");
}

#[test]
fn a_square_prints_as_an_inch() {
    let dir = vault();
    dir.run(&["render", "crypt", "-o", "map.svg", "--print"]).ok();
    assert!(dir.read("map.svg").contains("width=\"9in\""));
    assert_eq!(dir.run(&["render", "crypt", "-o", "map.gif"]).status, 2);
}

#[test]
fn universal_vtt_imports_back_to_the_same_walls_and_doors() {
    let shape = |dir: &TestDir, target: &str, file: &str| {
        dir.run(&["render", target, "-o", file, "--scale", "8"]).ok();
        let map: Value = serde_json::from_str(&dir.read(file)).unwrap();
        ["line_of_sight", "portals"]
            .map(|key| map[key].as_array().unwrap().iter().map(Value::to_string).collect::<BTreeSet<_>>())
    };
    let dir = vault();
    for target in ["basic-game:encounter-6", &project("examples/bone-gate"), "crypt/dungeons/duel.yaml"] {
        let before = shape(&dir, target, "first.uvtt");
        assert!(before.iter().all(|all| !all.is_empty()), "{target}");
        imported(&dir, dir.read("first.uvtt"), &[]);
        assert_eq!(shape(&dir, "crypt/dungeons/new.yaml", "second.uvtt"), before, "{target}");
    }
    let dungeon = imported(&dir, dir.read("first.uvtt"), &[]).1;
    assert_eq!(dungeon["map"], "#########\n#...#...#\n#.......#\n#########\n");
    assert_eq!(dungeon["walls"], json!([{ "at": [2, 1], "edge": "west" }]));
    assert_eq!(dungeon["things"][0], json!({ "is": "core:secret-door", "at": [4, 2] }));
}
