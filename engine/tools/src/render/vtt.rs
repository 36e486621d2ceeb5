//! A chart as Universal VTT: its picture, with lines for the walls and doors.

use base64::Engine;
use delvekit_game::grid::{Edge, Square, northwest, runs};
use serde_json::{Value as Json, json};

use super::chart::{Chart, Sort, Symbol};

pub fn write(chart: &Chart, scale: u32, picture: &[u8]) -> Vec<u8> {
    let bounds = chart.bounds;
    let point = |[x, y]: [f64; 2]| json!({ "x": x, "y": y });
    let place = |at: Square| [at.x - bounds.min.x, at.y - bounds.min.y];
    let doors = || chart.pieces.iter().filter(|piece| piece.sort == Sort::Door);
    let mut walls = chart.outline(&chart.open);
    doors()
        .filter_map(|door| Some(northwest(door.area.min, door.edge?)))
        .for_each(|doorway| _ = walls.remove(&doorway));
    let line = |(at, edge, length): (Square, Edge, i32)| {
        let end = if edge == Edge::North { at.offset(length, 0) } else { at.offset(0, length) };
        [at, end].map(|end| point(place(end).map(f64::from)))
    };
    let portal = |door: &Symbol| {
        let [from, to] = chart.leaf(door);
        json!({
            "position": point([0, 1].map(|axis| from[axis].midpoint(to[axis]))),
            "bounds": [point(from), point(to)],
            "rotation": (to[1] - from[1]).atan2(to[0] - from[0]),
            "closed": !door.open,
            "freestanding": false,
            "secret": door.hidden,
            "locked": door.locked,
        })
    };
    let letter = |at: Square| if chart.open.get(at) == Some(&true) { '.' } else { '#' };
    let row = |y: i32| (bounds.min.x..=bounds.max.x).map(|x| letter(Square::new(x, y))).collect::<String>();
    let links = chart
        .dungeon
        .layout
        .links
        .iter()
        .flat_map(|(from, ends)| ends.iter().map(move |to| [*from.min(to), *from.max(to)]));
    let file = json!({
        "format": 0.3,
        "resolution": {
            "map_origin": { "x": 0, "y": 0 },
            "map_size": { "x": bounds.width(), "y": bounds.height() },
            "pixels_per_grid": scale,
        },
        "line_of_sight": Vec::from_iter(runs(walls).into_iter().map(line)),
        "objects_line_of_sight": [],
        "portals": Json::from_iter(doors().map(portal)),
        "environment": { "baked_lighting": false, "ambient_light": "ffffffff" },
        "lights": [],
        // What the format has no place for. Other tools pass it over.
        "delvekit": {
            "about": delvekit_game::pack::MAKER,
            "name": chart.dungeon.name,
            "map": Json::from_iter((bounds.min.y..=bounds.max.y).map(row)),
            "party": Vec::from_iter(chart.pieces.iter().filter(|piece| piece.sort == Sort::Hero).map(|hero| place(hero.area.min))),
            "links": std::collections::BTreeSet::from_iter(links.map(|ends| ends.map(place))),
        },
        "image": base64::engine::general_purpose::STANDARD.encode(picture),
    });
    file.to_string().into_bytes()
}
