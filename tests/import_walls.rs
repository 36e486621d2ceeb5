//! Universal VTT maps, whose floor has to be worked out from their walls.

use base64::Engine;
use serde_json::{Value, json};

use crate::import::{imported, thing_at, warns};
use crate::support::{TestDir, png};

type Line<'a> = &'a [(f64, f64)];

fn points(line: Line) -> Value {
    line.iter().map(|(x, y)| json!({ "x": x, "y": y })).collect()
}

/// A map of 12 by 10 squares. Each portal is shut or not.
fn map(walls: &[Line], portals: &[(Line, bool)]) -> Value {
    let portal = |(ends, closed): &(Line, bool)| {
        let middle = json!({ "x": (ends[0].0 + ends[1].0) / 2.0, "y": (ends[0].1 + ends[1].1) / 2.0 });
        json!({ "position": middle, "bounds": points(ends), "closed": closed })
    };
    json!({
        "resolution": { "map_size": { "x": 12, "y": 10 } },
        "line_of_sight": Vec::from_iter(walls.iter().copied().map(points)),
        "portals": Vec::from_iter(portals.iter().map(portal)),
    })
}

fn is_floor(dungeon: &Value, x: usize, y: usize) -> bool {
    dungeon["map"].as_str().unwrap().lines().nth(y).and_then(|row| row.chars().nth(x)) == Some('.')
}

#[test]
fn universal_vtt_is_shifted_and_clipped_and_keeps_its_picture() {
    let point = |x: f64, y: f64| json!({ "x": x, "y": y });
    let portal =
        |x: f64| json!({ "position": point(x, 21.5), "bounds": [point(x, 21.0), point(x, 22.0)], "closed": true });
    let map = json!({
        "resolution": { "map_origin": point(10.0, 20.0), "map_size": point(6.0, 3.0) },
        "line_of_sight": [[point(13.0, 15.0), point(13.0, 21.0)], [point(13.0, 22.0), point(13.1, 29.0)], []],
        "portals": [portal(13.0), portal(2.0)],
        "image": base64::engine::general_purpose::STANDARD.encode(png(12, 6)),
    });
    let dir = TestDir::with_crypt();
    let (report, dungeon) = imported(&dir, map.to_string(), &[]);
    assert_eq!([&report["width"], &report["height"], &report["floor"], &report["doors"]], [6, 3, 18, 1]);
    assert_eq!(thing_at(&dungeon, "core:door", [3, 1])["edge"], "west");
    assert_eq!(dungeon["walls"], json!([{ "at": [3, 0], "edge": "west" }, { "at": [3, 2], "edge": "west" }]));
    assert!(warns(&report, "1 door outside"));
    assert_eq!(std::fs::read(dir.path("crypt/art/new.png")).unwrap(), png(12, 6));
}

#[test]
fn a_cave_with_no_door_is_its_inside() {
    let cave: Line = &[(2.0, 2.0), (7.0, 2.0), (7.0, 6.0), (2.0, 6.0), (2.0, 2.0)];
    let (report, dungeon) = imported(&TestDir::with_crypt(), map(&[cave], &[]).to_string(), &[]);
    assert_eq!(report["floor"], 20);
    assert!(is_floor(&dungeon, 2, 2) && !is_floor(&dungeon, 1, 1));
}

#[test]
fn a_room_behind_a_narrow_opening_is_floor() {
    let outer: Line = &[(1.0, 1.0), (11.0, 1.0), (11.0, 5.0), (1.0, 5.0), (1.0, 1.0)];
    let between: [Line; 2] = [&[(7.0, 1.0), (7.0, 2.7)], &[(7.0, 3.3), (7.0, 5.0)]];
    let (report, dungeon) =
        imported(&TestDir::with_crypt(), map(&[outer, between[0], between[1]], &[]).to_string(), &[]);
    assert_eq!(report["floor"], 40);
    let lengths = dungeon["walls"].as_array().unwrap().iter().map(|wall| wall["length"].as_u64().unwrap_or(1));
    assert_eq!(lengths.sum::<u64>(), 3, "one edge of the four is left open");
}

#[test]
fn a_passage_narrower_than_a_square_is_one_wide() {
    for half in [0.3, 0.49] {
        let (north, south) = (3.0 - half, 3.0 + half);
        let west: Line =
            &[(7.0, north), (4.0, north), (4.0, 1.0), (1.0, 1.0), (1.0, 6.0), (4.0, 6.0), (4.0, south), (7.0, south)];
        let east: Line = &[(7.0, north), (7.0, 1.0), (11.0, 1.0), (11.0, 6.0), (7.0, 6.0), (7.0, south)];
        let report = imported(&TestDir::with_crypt(), map(&[west, east], &[]).to_string(), &[]).0;
        assert!(report["floor"] == 15 + 3 + 20 && !warns(&report, "unreachable"), "{report}");
    }
}

#[test]
fn a_cave_may_open_on_the_edge_or_be_small_and_a_boulder_is_none() {
    let mouth: Line =
        &[(0.0, 3.0), (3.0, 3.0), (3.0, 1.0), (10.0, 1.0), (10.0, 7.0), (3.0, 7.0), (3.0, 5.0), (0.0, 5.0)];
    let small: Line = &[(2.0, 2.0), (7.0, 2.0), (7.0, 6.0), (2.0, 6.0), (2.0, 2.0)];
    let boulder: Line = &[(2.0, 2.0), (5.0, 2.0), (5.0, 5.0), (2.0, 5.0), (2.0, 2.0)];
    let fence: Line = &[(0.0, 8.0), (30.0, 8.0)];
    for (wall, floor) in [(mouth, 6 + 42), (small, 20), (boulder, 600 - 9), (fence, 600)] {
        let mut map = map(&[wall], &[]);
        map["resolution"]["map_size"] = json!({ "x": 30, "y": 20 });
        assert_eq!(imported(&TestDir::with_crypt(), map.to_string(), &[]).0["floor"], floor, "{wall:?}");
    }
}

#[test]
fn a_room_that_the_edge_crops_is_floor() {
    let whole: Line = &[(5.0, 3.0), (5.0, 2.0), (1.0, 2.0), (1.0, 6.0), (5.0, 6.0), (5.0, 4.0)];
    let cropped: Line = &[(15.0, 1.0), (9.0, 1.0), (9.0, 5.0), (15.0, 5.0), (15.0, 1.0)];
    let door: Line = &[(5.0, 3.0), (5.0, 4.0)];
    let dungeon = imported(&TestDir::with_crypt(), map(&[whole, cropped], &[(door, true)]).to_string(), &[]).1;
    assert!(is_floor(&dungeon, 2, 3) && is_floor(&dungeon, 10, 3));
}

#[test]
fn a_window_is_no_door() {
    let walls: [Line; 2] =
        [&[(4.111, 2.0), (2.0, 2.0), (2.0, 6.0), (4.0, 6.0)], &[(5.0, 6.0), (8.0, 6.0), (8.0, 2.0), (4.889, 2.0)]];
    let portals: [(Line, bool); 2] = [(&[(4.111, 2.0), (4.889, 2.0)], false), (&[(4.0, 6.0), (5.0, 6.0)], true)];
    let (report, dungeon) = imported(&TestDir::with_crypt(), map(&walls, &portals).to_string(), &[]);
    assert_eq!(report["doors"], 1);
    assert_eq!(thing_at(&dungeon, "core:window", [4, 2])["edge"], "north");
}

#[test]
fn a_picture_outside_the_maps_folder_is_taken_only_if_allowed() {
    let (dir, elsewhere) = (TestDir::with_crypt(), TestDir::new());
    elsewhere.write("photo.png", png(12, 10));
    let mut map = map(&[], &[]);
    map["image"] = json!(elsewhere.path("photo.png"));
    let report = imported(&dir, map.to_string(), &[]).0;
    assert!(warns(&report, "--allow") && !dir.path("crypt/art").exists(), "{report}");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(elsewhere.path("photo.png"), dir.path("link.png")).unwrap();
        imported(&dir, map.to_string().replace(elsewhere.path("photo.png").to_str().unwrap(), "link.png"), &[]);
        assert!(!dir.path("crypt/art").exists(), "nor through a link");
    }
    imported(&dir, map.to_string(), &["--allow", elsewhere.path("").to_str().unwrap()]);
    assert_eq!(std::fs::read(dir.path("crypt/art/new.png")).unwrap(), png(12, 10));
}
