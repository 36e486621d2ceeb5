//! Watabou's One Page Dungeon.

use serde_json::Value as Json;

use super::json::{is_true, list, number, point, square, words};
use super::survey::{Feature, Ground, Survey};
use crate::grid::Rect;

pub fn read(root: &Json) -> Result<Survey, String> {
    let rect = |one: &Json| {
        let ([x, y], width, height) = (point(one)?, number(&one["w"])?, number(&one["h"])?);
        Some(Rect::spanning(square([x, y])?, square([x + width - 1.0, y + height - 1.0])?))
            .filter(|_| width.min(height) >= 1.0)
    };
    let unsound =
        |index: usize| format!("entry {} of `rects` needs `x`, `y`, `w` and `h`, as numbers of squares", index + 1);
    let rooms = list(&root["rects"]).iter().enumerate().map(|(index, one)| rect(one).ok_or_else(|| unsound(index)));
    let rooms = rooms.collect::<Result<Vec<Rect>, _>>()?;
    let bounds = rooms.iter().copied().reduce(Rect::union).ok_or("this map has no rooms")?;
    let mut survey = Survey::new(bounds.grown(1), Ground::Nothing)?;
    if rooms.iter().map(|room| i64::from(room.width()) * i64::from(room.height())).sum::<i64>() > 50_000_000 {
        return Err("this map's rooms lie over each other too many times".to_owned());
    }
    rooms.iter().flat_map(|room| room.grown(1).squares()).for_each(|at| survey.ground.set(at, Ground::Wall));
    rooms.iter().flat_map(|room| room.squares()).for_each(|at| survey.ground.set(at, Ground::Floor));
    for at in list(&root["water"]).iter().filter_map(|one| square(point(one)?)) {
        survey
            .ground
            .get_mut(at)
            .filter(|ground| ground.is_open())
            .into_iter()
            .for_each(|ground| *ground = Ground::Water);
    }
    (survey.title, survey.story) = (words(&root["title"]), words(&root["story"]));

    let mut unknown = Vec::new();
    for (index, door) in list(&root["doors"]).iter().enumerate() {
        match (point(door).and_then(square), number(&door["type"]).unwrap_or(1.0) as i32) {
            (Some(_), 0 | 2 | 9) => {}
            (Some(at), 1) => survey.features.push(Feature::door(at, [])),
            (Some(at), 3) => {
                survey.starts.extend(survey.starts.is_empty().then_some(at));
                survey.features.push(Feature::new("stairs-up", at));
            }
            (Some(at), 4) => survey.features.push(Feature::door(at, ["portcullis"])),
            (Some(at), 5) => survey.features.push(Feature::door(at, ["locked"])),
            (Some(at), 6) => survey.features.push(Feature::door(at, ["secret"])),
            (Some(at), 7) => survey.features.push(Feature::door(at, ["stuck"])),
            (Some(at), 8) => survey.features.push(Feature::new("stairs-down", at)),
            (Some(at), sort) => unknown.push(format!("type {sort} at {at}")),
            (None, _) => unknown.push(format!("entry {}, which has no place", index + 1)),
        }
    }
    survey.drop_named("door(s) of no known sort", &unknown);

    let mut stray = Vec::new();
    for (note, text) in list(&root["notes"]).iter().filter_map(|note| Some((note, words(&note["text"])?))) {
        let holding = |at| {
            rooms
                .iter()
                .filter(move |room| room.grown(1).contains(at))
                .max_by_key(move |room| (room.contains(at), room.width() * room.height()))
        };
        match point(&note["pos"]).and_then(square).and_then(holding) {
            Some(room) => survey.notes.push((*room, text)),
            None => stray.push(text),
        }
    }
    survey.drop_named("note(s) in no room", &stray);
    survey.drop_some(list(&root["columns"]).len(), "column(s), which stand between squares");
    let round = list(&root["rects"]).iter().filter(|room| is_true(&room["rotunda"])).count();
    survey.drop_some(round, "curve(s) of round rooms, which are square here");
    Ok(survey)
}
