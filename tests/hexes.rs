//! Hexes outside the rules: files, importing and drawing, and what they refuse.

use serde_json::json;

use crate::import::{imported, thing_at};
use crate::support::{DUEL, TestDir};

fn with_hexes(dungeon: &str) -> TestDir {
    let dir = TestDir::with_crypt();
    dir.write("crypt/dungeons/hive.yaml", format!("grid: hex-rows\n{dungeon}"));
    dir
}

#[test]
fn what_hexes_lack_is_refused_by_name() {
    for (dungeon, words) in [
        (format!("{DUEL}walls: [{{ at: [1, 1], edge: east }}]"), "thin `walls`"),
        (DUEL.replace("is: ghoul,", "is: core:door, edge: east,"), "`edge`"),
        (DUEL.replace("is: ghoul,", "is: ghoul, size: 2,"), "`size`"),
    ] {
        with_hexes(&dungeon).run(&["check", "crypt"]).fails_with(&["hive.yaml:", "hexes", words]);
    }
    let dir = with_hexes(DUEL);
    dir.run(&["render", "crypt:hive", "--mods", ".", "-o", "hive.dd2vtt"]).fails_with(&["hexes"]);
    dir.write("crypt/dungeons/hive.yaml", format!("grid: hex-row\n{DUEL}"));
    dir.run(&["check", "crypt"]).fails_with(&["hive.yaml:1", "hex-rows"]);
}

#[test]
fn the_terminal_and_its_heat_map_set_odd_rows_in_by_half() {
    let dir = with_hexes(DUEL);
    let heat = dir.run(&["sim", "crypt:hive", "--mods", ".", "-n", "5"]).ok().out;
    assert!(heat.contains("\n  # # # # # ") && heat.contains("\n   # 9 . . #"), "{heat}");
    let board = dir.type_into(&["play", "--terminal", "crypt:hive", "--mods", "."], "").out;
    assert!(board.contains("  0       #   #   #   #\n  1     #   R   g   .   #\n"), "{board}");
}

#[test]
fn tiled_hexes_keep_their_neighbours_whichever_lines_are_shifted() {
    // Floor runs along a diagonal of three hexes, with a chest in the last.
    for (axis, index, floor, chest, grid, at) in [
        ("y", "odd", [0, 3, 7], [24, 32], "hex-rows", [1, 2]),
        ("y", "even", [0, 4, 7], [32, 32], "hex-rows", [1, 3]),
        ("x", "odd", [0, 1, 5], [32, 24], "hex-columns", [2, 1]),
        ("x", "even", [0, 4, 5], [32, 32], "hex-columns", [3, 1]),
    ] {
        let dir = TestDir::with_crypt();
        let data: Vec<u32> = (0..9).map(|place| if floor.contains(&place) { 2 } else { 1 }).collect();
        let chest = json!({ "type": "core:chest", "x": chest[0], "y": chest[1], "point": true });
        let map = json!({
            "orientation": "hexagonal", "staggeraxis": axis, "staggerindex": index, "hexsidelength": 8,
            "width": 3, "height": 3, "tilewidth": 16, "tileheight": 16,
            "tilesets": [{ "firstgid": 1, "tiles": [{ "id": 0, "type": "wall" }, { "id": 1, "type": "floor" }] }],
            "layers": [
                { "type": "tilelayer", "width": 3, "height": 3, "data": data },
                { "type": "objectgroup", "objects": [chest] },
            ],
        });
        let dungeon = imported(&dir, map.to_string(), &[]).1;
        assert_eq!(dungeon["grid"], grid);
        thing_at(&dungeon, "core:chest", at);
        let test = "test('it', function(t)\nt:scene({ dungeon = 'new' })\n\
            t:equal(game.distance(game.creatures('heroes')[1], game.things('chest')[1]) <= 2, true)\nend)";
        dir.write("crypt/tests/it.lua", test);
        dir.run(&["test", "crypt"]).ok();
    }
}
