//! Universal VTT: a picture, with lines for its walls and doors. It says nothing of floor.

use std::collections::BTreeSet;
use std::path::Path;

use base64::Engine;
use serde_json::Value as Json;

use super::json::{is_true, list, number, point, square};
use super::lines::{Point, parted};
use super::survey::{Feature, Ground, Survey};
use crate::grid::{Edge, Rect, Square, northwest};
use crate::limits;

/// How far from a line of the grid, or from the middle between two, a door may be and still be on it.
const NEAR: f64 = 0.2;

pub fn read(root: &Json, folder: &Path) -> Result<Survey, String> {
    let [left, top] = point(&root["resolution"]["map_origin"]).unwrap_or_default();
    let place = |one: &Json| point(one).map(|[x, y]| [x - left, y - top]);
    let lines = ["line_of_sight", "objects_line_of_sight"].into_iter().flat_map(|key| list(&root[key]));
    let lines: Vec<Vec<Point>> = lines.map(|line| list(line).iter().filter_map(place).collect()).collect();
    let picture = root["image"].as_str().filter(|image| !image.trim().is_empty()).map(|image| picture(image, folder));

    let of_picture = || {
        let reader = image::ImageReader::new(std::io::Cursor::new(picture.as_ref()?.as_ref().ok()?));
        let (wide, high) = reader.with_guessed_format().ok()?.into_dimensions().ok()?;
        number(&root["resolution"]["pixels_per_grid"]).map(|pixels| [wide, high].map(|side| f64::from(side) / pixels))
    };
    let of_lines =
        || lines.iter().flatten().copied().reduce(|[x, y], [other_x, other_y]| [x.max(other_x), y.max(other_y)]);
    let size = point(&root["resolution"]["map_size"]).or_else(of_picture).or_else(of_lines);
    let size = size.ok_or("this map has no `map_size`, and no picture or wall to tell its size by")?;
    let [width, height] = size.map(|side| (side - 0.05).ceil().clamp(0.0, limits::COORDINATE.into()) as i32);
    let bounds = Rect { min: Square::default(), max: Square::new(width - 1, height - 1) };
    let mut survey = Survey::new(bounds, Ground::Floor)?;
    picture.into_iter().for_each(|bytes| survey.hang(bytes, bounds));

    let mut outside = 0;
    for line in lines.iter().filter(|line| line.len() > 1) {
        let edges: Vec<_> = line.windows(2).flat_map(|ends| parted(ends[0], ends[1], bounds)).collect();
        let is_on_it = |[x, y]: &Point| (0.0..=size[0]).contains(x) && (0.0..=size[1]).contains(y);
        outside += usize::from(edges.is_empty() && !line.iter().any(is_on_it));
        survey.walls.extend(edges);
    }
    survey.drop_some(outside, "wall(s) outside the map");
    let mut outside = 0;
    for portal in list(&root["portals"]) {
        let ends = list(&portal["bounds"]).iter().filter_map(place).collect::<Vec<_>>();
        let doors = doors(portal, place(&portal["position"]), &ends, bounds);
        outside += usize::from(doors.is_empty());
        for doorway in doors.iter().filter_map(|door| Some(northwest(door.at, door.edge?))) {
            survey.walls.remove(&doorway);
        }
        survey.features.extend(doors);
    }
    survey.drop_some(outside, "door(s) outside the map");
    survey.drop_some(list(&root["lights"]).len(), "light(s)");
    match &root["delvekit"] {
        Json::Null => fill_closed_stretches(&mut survey),
        own => read_own(&mut survey, own),
    }
    Ok(survey)
}

/// In the file, perhaps as a data URL, or beside it.
fn picture(image: &str, folder: &Path) -> Result<Vec<u8>, String> {
    if image.len() < 4096 && crate::pack::is_picture(image) {
        return super::read_file(&folder.join(image.replace('\\', "/")))
            .map_err(|cause| format!("`{image}` cannot be read: {cause}"));
    }
    let letters = image.rsplit_once("base64,").map_or(image, |(_, letters)| letters).trim().trim_end_matches('=');
    let plain = &base64::engine::general_purpose::STANDARD_NO_PAD;
    let unwrapped = |_| plain.decode(letters.split_whitespace().collect::<String>());
    plain.decode(letters).or_else(unwrapped).map_err(|_| "it is not sound base64".to_owned())
}

/// One for each square that a portal is long; none if it is off the map.
fn doors(portal: &Json, position: Option<Point>, ends: &[Point], bounds: Rect) -> Vec<Feature> {
    let turned = |[x, y]: Point| {
        let (down, across) = number(&portal["rotation"]).unwrap_or(0.0).sin_cos();
        [-0.5, 0.5].map(|half| [x + half * across, y + half * down])
    };
    let Some([from, to]) = ends.first().zip(ends.get(1)).map(|(a, b)| [*a, *b]).or(position.map(turned)) else {
        return Vec::new();
    };
    let middle = [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0);
    let (across, edge) =
        if (to[0] - from[0]).abs() > (to[1] - from[1]).abs() { (1, Edge::North) } else { (0, Edge::West) };
    let is_straight = (to[across] - from[across]).abs() < NEAR;
    let fills_squares = is_straight && (middle[across].rem_euclid(1.0) - 0.5).abs() < NEAR;
    let [mut from, mut to, mut nearest] = [from, to, middle];
    if fills_squares {
        (from[across], to[across]) = (middle[across].floor(), middle[across].floor());
    }
    nearest[across] = if fills_squares { from[across] } else { middle[across].round() };
    let edges = Some(parted(from, to, bounds)).filter(|edges| !edges.is_empty());
    let edges = edges.unwrap_or_else(|| square(nearest).map(|at| (at, edge)).into_iter().collect());
    let is_open = portal.get("closed").is_some_and(|closed| !closed.is_null() && !is_true(closed));
    let marks = [
        ("open", is_open),
        ("double", edges.len() == 2 && is_straight),
        ("secret", is_true(&portal["secret"])),
        ("locked", is_true(&portal["locked"])),
    ];
    let door = |(at, edge): (Square, Edge)| {
        let (at, edge) =
            if bounds.contains(at) || fills_squares { (at, edge) } else { (edge.beyond(at), edge.turned(2)) };
        let marks = marks.into_iter().filter(|(_, is_so)| *is_so).map(|(mark, _)| mark);
        bounds.contains(at).then(|| Feature { edge: (!fills_squares).then_some(edge), ..Feature::door(at, marks) })
    };
    edges.into_iter().filter_map(door).collect()
}

/// What walls close off with no door is taken for rock, unless it is the largest part of the map.
fn fill_closed_stretches(survey: &mut Survey) {
    let by_doors: BTreeSet<Square> = survey.features.iter().map(|door| door.at).collect();
    let mut stretches = survey.stretches();
    let has_door = |stretch: &Vec<Square>| stretch.iter().any(|square| by_doors.contains(square));
    stretches.sort_by_cached_key(|stretch| (has_door(stretch), stretch.len()));
    stretches.pop();
    let closed: Vec<Square> = stretches.into_iter().filter(|stretch| !has_door(stretch)).flatten().collect();
    closed.iter().for_each(|square| survey.ground.set(*square, Ground::Wall));
    survey.drop_some(closed.len(), "square(s) that walls close off with no door, which are solid here");
}

/// What `delvekit render` adds, since the format has no place for it.
fn read_own(survey: &mut Survey, own: &Json) {
    let at = |one: &Json| square([number(&one[0])?, number(&one[1])?]);
    for (y, row) in (0..).zip(list(&own["map"])) {
        let solid = (0..).zip(row.as_str().unwrap_or_default().chars()).filter(|(_, letter)| *letter == '#');
        solid.for_each(|(x, _)| survey.ground.set(Square::new(x, y), Ground::Wall));
    }
    survey.title = super::json::words(&own["name"]);
    survey.starts = list(&own["party"]).iter().filter_map(at).collect();
    survey.links = list(&own["links"]).iter().filter_map(|link| at(&link[0]).zip(at(&link[1]))).collect();
    // A door in the side of the rock belongs to the square that is open.
    for door in &mut survey.features {
        if let Some(edge) = door.edge.filter(|_| survey.ground.get(door.at) == Some(&Ground::Wall)) {
            (door.at, door.edge) = (edge.beyond(door.at), Some(edge.turned(2)));
        }
    }
}
