//! Tiled's maps: what they mean, and how they are drawn.

use std::io::Write;

use base64::Engine;
use serde_json::{Value, json};

use crate::import::{imported, thing_at, warns};
use crate::support::{TestDir, png};

/// Tile 1 is wall, 2 floor and 3 a door. One wall is flipped.
const TILES: [u32; 21] = [1, 1, 1, 1, 1, 1, 1 | 1 << 31, 2, 2, 2, 2, 2, 3, 2, 1, 1, 1, 1, 1, 1, 1];
const TILED: &str = "#######\n.......\n#######\n";

fn tmx(attributes: &str, data: &str) -> String {
    format!(
        r#"<?xml version="1.0"?>
<map orientation="orthogonal" width="7" height="3" tilewidth="8" tileheight="8" {attributes}>
 <tileset firstgid="1" source="set.tsx"/>
 <layer name="Tile Layer 1" width="7" height="3">{data}</layer>
</map>"#
    )
}

#[test]
fn tiled_gives_one_dungeon_from_every_encoding() {
    let dir = TestDir::with_crypt();
    let tiles = r#"<tile id="0" type="Wall"/><tile id="2" class="Locked door"/>"#;
    dir.write(
        "set.tsx",
        format!(r#"<tileset tilewidth="8" tileheight="8"><image source="set.png"/>{tiles}</tileset>"#),
    );
    dir.write("set.png", png(24, 8));
    let (csv, bytes) = (TILES.map(|gid| gid.to_string()).join(",\n"), TILES.map(u32::to_le_bytes).concat());
    let packed = |how: &str, bytes: &[u8]| {
        let letters = base64::engine::general_purpose::STANDARD.encode(bytes);
        tmx("", &format!("<data encoding=\"base64\" compression=\"{how}\">\n {letters}\n</data>"))
    };
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let layer = json!({ "type": "tilelayer", "width": 7, "height": 3, "data": TILES.to_vec() });
    let tmj = json!({ "width": 7, "height": 3, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{ "firstgid": 1, "source": "set.tsx" }], "layers": [{ "type": "group", "layers": [layer] }] });
    let chunk = format!(r#"<data encoding="csv"><chunk x="0" y="0" width="7" height="3">{csv}</chunk></data>"#);
    for map in [
        tmx("", &format!("<data encoding=\"csv\">{csv}</data>")),
        tmx("", &format!("<data>{}</data>", TILES.map(|gid| format!("<tile gid=\"{gid}\"/>")).concat())),
        tmx("infinite=\"1\"", &chunk).replacen("width=\"7\"", "width=\"99\"", 1),
        packed("", &bytes),
        packed("zlib", &zlib.finish().unwrap()),
        packed("gzip", &gzip.finish().unwrap()),
        packed("zstd", &ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest)),
        tmj.to_string(),
    ] {
        let dungeon = imported(&dir, &map, &[]).1;
        assert_eq!((&dungeon["map"], &dungeon["background"]["art"]), (&json!(TILED), &json!("art/new.png")), "{map}");
        assert!(thing_at(&dungeon, "core:door", [5, 1])["lock"].is_object());
    }
}

#[test]
fn tiled_takes_the_users_meanings_and_its_objects() {
    let objects = r#"<objectgroup name="Things">
      <object id="1" class="start" x="4" y="12"><point/></object>
      <object id="2" class="crypt:ghoul" x="48" y="8" width="8" height="8"/>
      <object id="3" x="32" y="8" width="8" height="8"><text>Mind the step</text></object>
    </objectgroup></map>"#;
    let csv = TILES.map(|gid| gid.to_string()).join(",");
    let (dir, map) = (TestDir::with_crypt(), tmx("", &format!("<data encoding=\"csv\">{csv}</data>")));
    let map = map.replace("</map>", objects);
    let (report, _) = imported(&dir, &map, &[]);
    assert!(warns(&report, "nothing is marked as a wall") && warns(&report, "set.tsx"), "{report}");
    let (report, dungeon) = imported(&dir, &map, &["--map", "1=wall", "--map", "3-9=secret-door"]);
    assert_eq!((&dungeon["map"], &dungeon["party"][0], &report["notes"]), (&json!(TILED), &json!([0, 1]), &json!(1)));
    thing_at(&dungeon, "core:secret-door", [5, 1]);
    thing_at(&dungeon, "crypt:ghoul", [6, 1]);
    dir.run(&["import", "map.txt", "--into", "crypt", "--map", "1=wal"]).fails_with(&["did you mean `wall`"]);
}

/// A map of 6 by 4 tiles, each of 16 pixels.
fn small(inside: &str) -> String {
    format!(r#"<map orientation="orthogonal" width="6" height="4" tilewidth="16" tileheight="16">{inside}</map>"#)
}

/// Its rows are digits, each a tile.
fn layer(attributes: &str, rows: &str) -> String {
    let tiles = Vec::from_iter(rows.chars().filter(char::is_ascii_digit).map(String::from)).join(",");
    format!(r#"<layer {attributes} width="6" height="4"><data encoding="csv">{tiles}</data></layer>"#)
}

fn rows(dungeon: &Value) -> Vec<&str> {
    dungeon["map"].as_str().unwrap().lines().collect()
}

const PLAIN: &str = r#"<tileset firstgid="1" tilewidth="16" tileheight="16"/>"#;

#[test]
fn walls_and_doors_need_no_floor_layer() {
    let walls = layer(r#"name="Walls""#, "111111 101001 100001 111111");
    let doors = layer(r#"name="Doors""#, "000000 000000 002000 000000");
    let dungeon = imported(&TestDir::with_crypt(), small(&format!("{PLAIN}{walls}{doors}")), &[]).1;
    assert_eq!(rows(&dungeon), ["######", "#.#..#", "#....#", "######"]);
    thing_at(&dungeon, "core:door", [2, 2]);
}

#[test]
fn a_higher_layer_beats_a_lower_and_a_shape_keeps_its_outline() {
    let floor = r#"<objectgroup name="Floor"><object x="0" y="0"><polygon points="0,0 32,0 32,32 96,32 96,64 0,64"/></object></objectgroup>"#;
    let walls = layer(r#"name="Walls""#, "000000 000000 000000 100001");
    let dungeon = imported(&TestDir::with_crypt(), small(&format!("{PLAIN}{floor}{walls}")), &[]).1;
    assert_eq!(rows(&dungeon), ["..####", "..####", "......", "#....#"]);
}

#[test]
fn a_tiles_properties_and_collision_shape_count_wherever_it_is_used() {
    let set = r#"<tileset firstgid="1" tilewidth="16" tileheight="16" objectalignment="topleft">
      <tile id="1" type="door"><properties><property name="locked" type="bool" value="true"/></properties></tile>
      <tile id="2"><objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile></tileset>"#;
    let tiles = layer(r#"name="Tiles""#, "333333 112111 333333 333333");
    let object = r#"<objectgroup><object gid="2" x="64" y="16" width="16" height="16"/></objectgroup>"#;
    let dungeon = imported(&TestDir::with_crypt(), small(&format!("{set}{tiles}{object}")), &[]).1;
    assert_eq!(rows(&dungeon), ["######", "......", "######", "######"]);
    assert!([[2, 1], [4, 1]].iter().all(|at| thing_at(&dungeon, "core:door", *at)["lock"].is_object()));
}

#[test]
fn the_picture_is_as_tiled_draws_it() {
    let dir = TestDir::with_crypt();
    let colours = [[0, 255, 0], [255, 0, 255], [0, 0, 0], [0, 0, 255]];
    image::RgbImage::from_fn(64, 16, |x, _| colours[x as usize / 16].into()).save(dir.path("set.png")).unwrap();
    let parts = [
        r#"<tileset firstgid="1" tilewidth="16" tileheight="16" columns="4"><image source="set.png" trans="ff00ff"/></tileset>"#.to_owned(),
        layer(r#"name="Floor""#, &"1".repeat(24)),
        layer(r#"name="Keyed""#, "200000 000000 000000 000000"),
        layer(r#"name="Shadow" opacity="0.2""#, "030000 000000 000000 000000"),
        layer(r##"name="Tinted" tintcolor="#008000""##, "001000 000000 000000 000000"),
        layer(r#"name="Shifted" offsetx="16" parallaxx="2""#, "004000 000000 000000 000000"),
        layer(r#"name="Sketch" visible="0""#, "000030 000000 000000 000000"),
        r#"<objectgroup><object gid="4" x="80" y="16" width="16" height="16"/></objectgroup>"#.to_owned(),
    ];
    let report = imported(&dir, small(&parts.concat()), &[]).0;
    let picture = image::open(dir.path("crypt/art/new.png")).unwrap().into_rgb8();
    let drawn = [0, 1, 2, 3, 4, 5].map(|x| picture.get_pixel(x * 16 + 8, 8).0);
    assert_eq!(drawn, [[0, 255, 0], [0, 204, 0], [0, 128, 0], [0, 0, 255], [0, 255, 0], [0, 0, 255]]);
    assert!(warns(&report, "parallax"), "{report}");
}

#[test]
fn a_tileset_elsewhere_needs_its_folder_allowed() {
    let dir = TestDir::with_crypt();
    dir.write("sets/set.tsx", r#"<tileset tilewidth="16" tileheight="16"><image source="set.png"/></tileset>"#);
    dir.write("sets/set.png", png(16, 16));
    let floor = layer(r#"name="Floor""#, &"1".repeat(24));
    dir.write("maps/hall.tmx", small(&format!(r#"<tileset firstgid="1" source="../sets/set.tsx"/>{floor}"#)));
    dir.run(&["import", "maps/hall.tmx", "--into", "crypt"]).fails_with(&["set.tsx", "--allow"]);
    assert!(!dir.path("crypt/dungeons/hall.yaml").exists());
    dir.run(&["import", "maps/hall.tmx", "--into", "crypt", "--allow", "sets"]).ok();
    assert!(dir.path("crypt/art/hall.png").exists());
}
