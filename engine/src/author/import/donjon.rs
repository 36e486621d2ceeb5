//! donjon's random dungeons.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::json::{list, number, square, words};
use super::survey::{Feature, Ground, Survey};
use crate::grid::{Rect, Square};

/// The bits of a cell, where the file does not name them.
const BITS: [(&str, u32); 9] = [
    ("room", 1 << 1),
    ("corridor", 1 << 2),
    ("door", 1 << 17),
    ("locked", 1 << 18),
    ("trapped", 1 << 19),
    ("secret", 1 << 20),
    ("portcullis", 1 << 21),
    ("stair_down", 1 << 22),
    ("stair_up", 1 << 23),
];

/// A trap is described as its name, a colon, and its figures.
fn trap(at: Square, text: Option<String>) -> Feature {
    let name = text.as_deref().and_then(|text| text.split_once(':')).map(|(name, _)| name.to_owned());
    Feature { name, ..Feature::new("trap", at) }
}

pub fn read(root: &Json) -> Result<Survey, String> {
    let rows = list(&root["cells"]);
    let width = rows.iter().map(|row| list(row).len()).max().unwrap_or(0).min(i32::MAX as usize) as i32;
    let bounds = Rect { min: Square::default(), max: Square::new(width - 1, rows.len() as i32 - 1) };
    let mut survey = Survey::new(bounds, Ground::Wall)?;
    survey.title = words(&root["settings"]["name"]);
    survey.story = words(&root["details"]["history"]);
    let bleed = number(&root["settings"]["bleed"]).unwrap_or(0.0);
    let place = |one: &Json, [x, y]: [&str; 2]| square([number(&one[x])? + bleed, number(&one[y])? + bleed]);
    let listed = |one: &Json| place(one, ["col", "row"]);
    let rooms = || list(&root["rooms"]).iter().filter(|room| room.is_object());
    let doors = rooms().filter_map(|room| room["doors"].as_object()).flat_map(|sides| sides.values()).flat_map(list);
    let doors: BTreeMap<Square, &Json> = doors.filter_map(|door| Some((listed(door)?, door))).collect();

    let bits: BTreeMap<&str, u32> = BITS
        .into_iter()
        .map(|(name, usual)| (name, number(&root["cell_bit"][name]).map_or(usual, |bit| bit as u32)))
        .collect();
    for (y, x, cell) in (0..).zip(rows).flat_map(|(y, row)| (0..).zip(list(row)).map(move |(x, cell)| (y, x, cell))) {
        let flags =
            number(cell).ok_or_else(|| format!("`cells` holds `{cell}` at [{x}, {y}], where a number belongs"))?;
        let (at, has) = (Square::new(x, y), |name: &str| flags as i64 as u32 & bits[name] != 0);
        let is_door = ["door", "locked", "trapped", "secret", "portcullis"].into_iter().any(has);
        if has("room") || has("corridor") || is_door {
            survey.ground.set(at, Ground::Floor);
        }
        if is_door {
            let about = doors.get(&at).copied().unwrap_or(&Json::Null);
            let says = |word: &str| about["desc"].as_str().is_some_and(|text| text.contains(word));
            let marks = [
                ("locked", has("locked") || says("Locked")),
                ("stuck", says("Stuck")),
                ("secret", has("secret")),
                ("portcullis", has("portcullis")),
            ];
            let door = Feature::door(at, marks.into_iter().filter(|(_, is_so)| *is_so).map(|(mark, _)| mark));
            survey.features.push(Feature { description: words(&about["secret"]), ..door });
            survey
                .features
                .extend((has("trapped") || about["trap"].is_string()).then(|| trap(at, words(&about["trap"]))));
        }
        survey.features.extend(has("stair_down").then(|| Feature::new("stairs-down", at)));
        survey.features.extend(has("stair_up").then(|| Feature::new("stairs-up", at)));
        survey.starts.extend((has("stair_up") && survey.starts.is_empty()).then_some(at));
    }
    if survey.starts.is_empty() {
        survey.starts.extend(list(&root["egress"]).iter().find_map(listed));
    }

    let (mut monsters, mut treasures) = (Vec::new(), 0);
    for (room, area) in rooms().filter_map(|room| {
        Some((room, Rect::spanning(place(room, ["west", "north"])?, place(room, ["east", "south"])?)))
    }) {
        let (area, contents) = (area.clipped(bounds), &room["contents"]);
        let middle = Square::new((area.min.x + area.max.x) / 2, (area.min.y + area.max.y) / 2);
        let detail = &contents["detail"];
        survey
            .notes
            .extend(words(&detail["room_features"]).filter(|_| bounds.contains(middle)).map(|text| (area, text)));
        survey.features.extend(list(&detail["trap"]).first().map(|first| trap(middle, words(first))));
        monsters.extend(words(&contents["inhabited"]).map(|who| format!("{who} at {middle}")));
        treasures += usize::from(!detail["hidden_treasure"].is_null());
    }
    for feature in root["corridor_features"].as_object().into_iter().flat_map(|all| all.values()) {
        let Some(text) = words(&feature["detail"]) else { continue };
        let is_trap = text.contains(": ") && [" DC ", " CR "].iter().any(|figure| text.contains(figure));
        // Unlike every other position, these already count the bleed.
        let marks =
            list(&feature["marks"]).iter().filter_map(|one| square([number(&one["col"])?, number(&one["row"])?]));
        for at in marks.filter(|at| bounds.contains(*at)) {
            match is_trap {
                true => survey.features.push(trap(at, Some(text.clone()))),
                false => survey.notes.push((Rect::sized(at, 1), text.clone())),
            }
        }
    }
    survey.drop_named("room(s) of monsters", &monsters);
    survey.drop_some(treasures, "hidden treasure(s)");
    survey.drop_some(
        root["wandering_monsters"].as_object().map_or(list(&root["wandering_monsters"]).len(), |all| all.len()),
        "wandering monster(s)",
    );
    if !doors.is_empty() {
        survey.warn("left out: the figures of locks and traps, which are for another game");
    }
    Ok(survey)
}
