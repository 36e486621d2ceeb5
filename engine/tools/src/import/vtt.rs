//! Universal VTT: a picture, with lines for its walls and doors. It says nothing of floor.

use base64::Engine;
use delvekit_game::grid::{Edge, Rect, Square, northwest};
use delvekit_game::limits;
use delvekit_game::pack::is_picture;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::floor;
use super::folders::Folders;
use super::imported_map::{Feature, ImportedMap, Surface};
use super::json::{Flag, JsonPoint, Number, Words, is_set, or_empty, square};
use super::lines::{Point, parted};
use super::outlines::Outlines;
use crate::pictures::{decode_painting, encode_png, painting_size};

/// How far from a line of the grid, or from the middle between two, a door may be and still be on it.
const NEAR: f64 = 0.2;
/// A map that is no more than this over a whole number of squares has that number.
const SLACK: f64 = 0.05;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map {
    #[serde(deserialize_with = "or_empty")]
    resolution: Resolution,
    #[serde(deserialize_with = "or_empty")]
    line_of_sight: Vec<Vec<Corner>>,
    #[serde(deserialize_with = "or_empty")]
    objects_line_of_sight: Vec<Vec<Corner>>,
    #[serde(deserialize_with = "or_empty")]
    portals: Vec<Portal>,
    #[serde(deserialize_with = "or_empty")]
    lights: Vec<IgnoredAny>,
    image: Option<String>,
    delvekit: Option<Own>,
}

#[derive(Default, Deserialize)]
struct Resolution {
    map_origin: Option<JsonPoint>,
    map_size: Option<JsonPoint>,
    pixels_per_grid: Option<Number>,
}

/// An exporter that has divided by zero writes `null`.
#[derive(Clone, Copy, Deserialize)]
struct Corner {
    x: Option<Number>,
    y: Option<Number>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Portal {
    position: Option<Corner>,
    #[serde(deserialize_with = "or_empty")]
    bounds: Vec<Corner>,
    rotation: Option<Number>,
    closed: Option<Flag>,
    secret: Option<Flag>,
    locked: Option<Flag>,
}

/// What `delvekit render` adds, since the format has no place for it.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Own {
    name: Words,
    map: Vec<String>,
    party: Vec<[Number; 2]>,
    links: Vec<[[Number; 2]; 2]>,
}

impl Map {
    /// Counted from the top left of the picture.
    fn place(&self, corner: Corner) -> Option<Point> {
        let [left, top] = self.resolution.map_origin.unwrap_or_default().point();
        Some([corner.x?.0 - left, corner.y?.0 - top])
    }

    /// A line breaks where a corner has no place.
    fn walls(&self) -> Vec<Vec<Point>> {
        let mut walls = Vec::new();
        for line in self.line_of_sight.iter().chain(&self.objects_line_of_sight) {
            let corners: Vec<Option<Point>> = line.iter().map(|corner| self.place(*corner)).collect();
            let pieces = corners.split(Option::is_none).filter(|piece| piece.len() > 1);
            walls.extend(pieces.map(|piece| piece.iter().flatten().copied().collect()));
        }
        walls
    }

    fn ends_of(&self, portal: &Portal) -> Option<[Point; 2]> {
        let stated = || Some([self.place(*portal.bounds.first()?)?, self.place(*portal.bounds.get(1)?)?]);
        let turned = || {
            let [x, y] = self.place(portal.position?)?;
            let (down, across) = portal.rotation.unwrap_or_default().0.sin_cos();
            Some([-0.5, 0.5].map(|half| [x + half * across, y + half * down]))
        };
        stated().or_else(turned)
    }

    /// In squares.
    fn size(&self, picture: Option<&[u8]>, walls: &[Vec<Point>]) -> Option<Point> {
        let of_picture = || {
            let Number(pixels) = self.resolution.pixels_per_grid?;
            Some(painting_size(picture?).ok()?.map(|side| f64::from(side) / pixels))
        };
        let of_walls = || walls.iter().flatten().copied().reduce(|[x, y], [far_x, far_y]| [x.max(far_x), y.max(far_y)]);
        self.resolution.map_size.map(JsonPoint::point).or_else(of_picture).or_else(of_walls)
    }
}

pub fn read(map: &Map, folders: &Folders) -> Result<ImportedMap, String> {
    let walls = map.walls();
    let picture = map.image.as_deref().filter(|image| !image.trim().is_empty()).map(|image| picture(image, folders));
    let size = map.size(picture.as_ref().and_then(|bytes| bytes.as_deref().ok()), &walls);
    let size = size.ok_or("this map has no `map_size`, and no picture or wall to tell its size by")?;
    let [width, height] = size.map(|side| (side - SLACK).ceil().clamp(0.0, limits::COORDINATE.into()) as i32);
    let bounds = Rect { min: Square::default(), max: Square::new(width - 1, height - 1) };
    let mut imported_map = ImportedMap::new(bounds, Surface::Floor)?;
    if let Some(bytes) = picture {
        imported_map.hang(bytes.and_then(|bytes| fill_out(bytes, size, bounds)), bounds);
    }

    let crossings = walls.iter().flat_map(|line| line.windows(2)).map(|ends| super::lines::length(ends[0], ends[1]));
    if crossings.map(|length| length.min(f64::from(2 * limits::MAP_SIDE))).sum::<f64>() > limits::TILES as f64 {
        return Err(format!("this map's walls are more than {} squares long in all", limits::TILES));
    }
    let mut outside = 0;
    for line in &walls {
        let edges: Vec<_> = line.windows(2).flat_map(|ends| parted(ends[0], ends[1], bounds)).collect();
        let is_on_it = |[x, y]: &Point| (0.0..=size[0]).contains(x) && (0.0..=size[1]).contains(y);
        outside += usize::from(edges.is_empty() && !line.iter().any(is_on_it));
        imported_map.walls.extend(edges);
    }
    imported_map.drop_some(outside, "wall(s) outside the map");
    let corners = map.line_of_sight.iter().chain(&map.objects_line_of_sight).flatten();
    let unplaced = corners.filter(|corner| map.place(**corner).is_none()).count();
    imported_map.drop_some(unplaced, "corner(s) of walls with no `x` or `y`, where the wall now has a gap");

    let mut outside = 0;
    let mut outlines = Outlines { walls, doors: Vec::new() };
    for portal in &map.portals {
        let Some(ends) = map.ends_of(portal) else { continue };
        let doors = doors(portal, ends, bounds);
        outside += usize::from(doors.is_empty());
        for doorway in doors.iter().filter_map(|door| Some(northwest(door.at, door.edge?))) {
            imported_map.walls.remove(&doorway);
        }
        imported_map.features.extend(doors);
        outlines.doors.push(ends);
    }
    imported_map.drop_some(outside, "door(s) outside the map");
    imported_map.drop_some(map.portals.len() - outlines.doors.len(), "door(s) with no place");
    imported_map.drop_some(map.lights.len(), "light(s)");
    match &map.delvekit {
        None => floor::find(&mut imported_map, &outlines),
        Some(own) => read_own(&mut imported_map, own),
    }
    Ok(imported_map)
}

/// In the file, perhaps as a data URL, or beside it.
fn picture(image: &str, folders: &Folders) -> Result<Vec<u8>, String> {
    if image.len() < 4096 && is_picture(image) {
        return folders.read(&Folders::locate(&folders.own, image)).map_err(|cause| format!("`{image}` {cause}"));
    }
    let letters = image.rsplit_once("base64,").map_or(image, |(_, letters)| letters).trim().trim_end_matches('=');
    let letters: String = letters.split_whitespace().collect();
    base64::engine::general_purpose::STANDARD_NO_PAD.decode(letters).map_err(|_| "it is not sound base64".to_owned())
}

/// A background covers whole squares, so a picture that ends part of the way through one gets a clear margin.
fn fill_out(bytes: Vec<u8>, size: Point, bounds: Rect) -> Result<Vec<u8>, String> {
    let whole = [bounds.width(), bounds.height()].map(f64::from);
    if (0..2).all(|axis| whole[axis] - size[axis] <= SLACK) {
        return Ok(bytes);
    }
    let pixels = painting_size(&bytes)?;
    let [width, height] = [0, 1].map(|axis| (f64::from(pixels[axis]) * whole[axis] / size[axis]).round() as u32);
    if width.max(height) > limits::PICTURE_SIDE {
        return Err(format!("on whole squares its side would be over {} pixels", limits::PICTURE_SIDE));
    }
    let mut canvas = image::RgbaImage::new(width, height);
    image::imageops::replace(&mut canvas, &decode_painting(&bytes)?.into_rgba8(), 0, 0);
    encode_png(&canvas)
}

/// One for each square that a portal is long; none if it is off the map.
fn doors(portal: &Portal, [from, to]: [Point; 2], bounds: Rect) -> Vec<Feature> {
    let middle = [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0);
    let (across, edge) =
        if (to[0] - from[0]).abs() > (to[1] - from[1]).abs() { (1, Edge::North) } else { (0, Edge::West) };
    let is_straight = (to[across] - from[across]).abs() < NEAR;
    let fills_squares = is_straight && (middle[across].rem_euclid(1.0) - 0.5).abs() < NEAR;
    let [mut from, mut to, mut nearest] = [from, to, middle];
    if fills_squares {
        from[across] = middle[across].floor();
        to[across] = middle[across].floor();
    }
    nearest[across] = if fills_squares { from[across] } else { middle[across].round() };
    let edges = Some(parted(from, to, bounds)).filter(|edges| !edges.is_empty());
    let edges = edges.unwrap_or_else(|| square(nearest).map(|at| (at, edge)).into_iter().collect());
    let marks = [
        ("open", portal.closed == Some(Flag(false))),
        ("double", edges.len() == 2 && is_straight),
        ("secret", is_set(portal.secret)),
        ("locked", is_set(portal.locked)),
    ];
    let door = |(at, edge): (Square, Edge)| {
        let (at, edge) =
            if bounds.contains(at) || fills_squares { (at, edge) } else { (edge.beyond(at), edge.turned(2)) };
        let marks = marks.into_iter().filter(|(_, is_so)| *is_so).map(|(mark, _)| mark);
        bounds.contains(at).then(|| Feature { edge: (!fills_squares).then_some(edge), ..Feature::door(at, marks) })
    };
    edges.into_iter().filter_map(door).collect()
}

fn read_own(imported_map: &mut ImportedMap, own: &Own) {
    let at = |[x, y]: &[Number; 2]| square([x.0, y.0]);
    for (y, row) in (0..).zip(&own.map) {
        let solid = (0..).zip(row.chars()).filter(|(_, letter)| *letter == '#');
        for (x, _) in solid {
            imported_map.ground.set(Square::new(x, y), Surface::Wall);
        }
    }
    imported_map.title = own.name.0.clone();
    imported_map.starts = own.party.iter().filter_map(at).collect();
    imported_map.links = own.links.iter().filter_map(|[from, to]| at(from).zip(at(to))).collect();
    // A door in the side of the rock belongs to the square that is open.
    for door in &mut imported_map.features {
        if let Some(edge) = door.edge.filter(|_| imported_map.ground.get(door.at) == Some(&Surface::Wall)) {
            door.at = edge.beyond(door.at);
            door.edge = Some(edge.turned(2));
        }
    }
}
