//! Tiled's maps, as XML or JSON. The `tiled` crate reads only the first, so both are read here.

mod meaning;
mod objects;
mod picture;
mod tiles;
pub mod xml;

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value as Json;

use super::json::{is_true, list, number, words};
use super::lines::Point;
use super::survey::{Feature, Ground, Survey};
use crate::grid::{Rect, Square};
use crate::limits;
use meaning::{Convention, Meaning, property};
use objects::Object;
use tiles::{Tileset, tileset_of, whole};

struct Map<'a> {
    folder: &'a Path,
    convention: Convention<'a>,
    tilesets: Vec<Tileset>,
    /// The pixels in a square, across and down.
    unit: Point,
}

/// Squares, each with the number of its tile.
type Cells = Vec<(Square, u32)>;

/// What the layers hold, bottom first.
#[derive(Default)]
struct Layers {
    tiles: Vec<(Option<Meaning>, Cells)>,
    /// The tiles of the layers that are shown.
    drawn: Cells,
    objects: Vec<Object>,
    pictures: Vec<(String, Point)>,
    unread: Vec<String>,
    room: u64,
}

impl Layers {
    fn read(&mut self, group: &Json, map: &Map, outer: (Point, bool, Option<&Meaning>)) -> Result<(), String> {
        for layer in list(&group["layers"]) {
            let shift = [0, 1].map(|axis| {
                outer.0[axis] + number(&layer[["offsetx", "offsety"][axis]]).unwrap_or(0.0) / map.unit[axis]
            });
            let shown = outer.1 && (layer["visible"].is_null() || is_true(&layer["visible"]));
            let meaning = map.convention.of(layer, true).or(outer.2.cloned());
            match layer["type"].as_str().filter(|_| meaning.as_deref() != Some("ignore")) {
                Some("group") => self.read(layer, map, (shift, shown, meaning.as_ref()))?,
                Some("tilelayer") => {
                    let named = |cause| format!("the layer `{}`: {cause}", words(&layer["name"]).unwrap_or_default());
                    let cells = tiles::cells(layer, shift, &mut self.room).map_err(named)?;
                    self.drawn.extend(cells.iter().filter(|_| shown));
                    self.tiles.push((meaning, cells));
                }
                Some("objectgroup") => {
                    for object in list(&layer["objects"]) {
                        Object::read(object, map, shift, meaning.as_ref())
                            .map_or_else(|cause| self.unread.push(cause), |one| self.objects.push(one));
                    }
                }
                Some("imagelayer") => {
                    self.pictures.extend(words(&layer["image"]).filter(|_| shown).map(|image| (image, shift)))
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// Gives a square its meaning. `model` is the feature that stands there, if the meaning is one.
fn apply(survey: &mut Survey, meaning: &str, mut model: Feature) {
    let at = model.at;
    match meaning {
        "wall" => return survey.ground.set(at, Ground::Wall),
        "water" => return survey.ground.set(at, Ground::Water),
        "floor" => return survey.ground.set(at, Ground::Floor),
        "start" => survey.starts.push(at),
        "door" | "locked-door" | "secret-door" => {
            model.marks.extend(["locked", "secret"].into_iter().filter(|mark| meaning.starts_with(mark)));
            survey.features.push(Feature { sort: "door", ..model });
            survey
                .ground
                .get_mut(at)
                .filter(|ground| !ground.is_open())
                .into_iter()
                .for_each(|ground| *ground = Ground::Floor);
        }
        _ => match ["trap", "stairs-up", "stairs-down"].into_iter().find(|sort| *sort == meaning) {
            Some(sort) => survey.features.push(Feature { sort, ..model }),
            None if meaning.contains(':') => {
                survey.features.push(Feature { sort: "thing", is: Some(meaning.to_owned()), ..model })
            }
            None if meaning == "ignore" => return,
            None => {}
        },
    }
    survey
        .ground
        .get_mut(at)
        .filter(|ground| **ground == Ground::Nothing)
        .into_iter()
        .for_each(|ground| *ground = Ground::Floor);
}

pub fn read(root: &Json, folder: &Path, given: &BTreeMap<String, String>) -> Result<Survey, String> {
    let orientation = root["orientation"].as_str().unwrap_or("orthogonal");
    let [wide, high] = ["tilewidth", "tileheight"].map(|key| whole(&root[key]).max(1));
    let unit = match orientation {
        "orthogonal" => [wide, high].map(f64::from),
        "isometric" => [f64::from(high); 2],
        other => return Err(format!("this map is {other}, and only a grid of squares can be imported")),
    };
    let (tilesets, unread): (Vec<_>, Vec<_>) =
        list(&root["tilesets"]).iter().map(|named| Tileset::read(named, folder)).unzip();
    let map = Map { folder, convention: Convention::new(given)?, tilesets, unit };
    let mut layers =
        Layers { room: limits::TILES, unread: unread.into_iter().flatten().collect(), ..Layers::default() };
    layers.read(root, &map, ([0.0; 2], true, None))?;

    let side = |key: &str| whole(&root[key]).min(limits::COORDINATE as u32) as i32 - 1;
    let tiled = layers.tiles.iter().flat_map(|(_, cells)| cells).map(|(at, _)| Rect::sized(*at, 1));
    let bounds = match is_true(&root["infinite"]) {
        true => tiled
            .chain(layers.objects.iter().filter(|one| one.is_ground()).filter_map(Object::area))
            .reduce(Rect::union)
            .ok_or("this map is empty")?,
        false => Rect { min: Square::default(), max: Square::new(side("width"), side("height")) },
    };
    let mut survey = Survey::new(bounds, Ground::Nothing)?;
    (survey.title, survey.story) = (words(property(root, "name")), words(property(root, "description")));
    lay(&mut survey, &layers, &map);

    let backdrop = layers.pictures.first().filter(|_| layers.drawn.is_empty());
    match backdrop {
        _ if orientation != "orthogonal" => survey.warn("left out: the picture, since it is not seen from above"),
        Some((image, shift)) => hang_layer(&mut survey, &map, image, *shift),
        None if layers.drawn.is_empty() => {}
        None => survey.hang(picture::paint(&layers.drawn, &map.tilesets, bounds, [wide, high]), bounds),
    }
    survey.drop_some(layers.pictures.len() - usize::from(backdrop.is_some()), "image layer(s)");
    survey.drop_named("tileset(s) or template(s) that cannot be read", &layers.unread);
    for key in map.convention.unused() {
        survey.warn(format!("no layer, class or tile is called `{key}`, so its meaning was not used"));
    }
    Ok(survey)
}

fn lay(survey: &mut Survey, layers: &Layers, map: &Map) {
    let (bounds, mut own) = (survey.ground.bounds(), BTreeMap::new());
    for (of_layer, (at, gid)) in
        layers.tiles.iter().flat_map(|(meaning, cells)| cells.iter().map(move |cell| (meaning, cell)))
    {
        let of_tile = || {
            map.convention
                .of_number(*gid)
                .or_else(|| map.convention.of(tileset_of(&map.tilesets, *gid)?.tile(*gid), false))
        };
        let meaning = own.entry(*gid).or_insert_with(of_tile).as_ref().or(of_layer.as_ref());
        apply(survey, meaning.map_or("decoration", String::as_str), Feature { at: *at, ..Feature::default() });
    }
    let (ground, others): (Vec<&Object>, Vec<&Object>) = layers.objects.iter().partition(|object| object.is_ground());
    let mut lost: Vec<String> = ground.into_iter().filter_map(|object| object.add_to(survey)).collect();
    // A map that marks only its walls has floor everywhere else.
    let fill = if bounds.squares().any(|square| survey.is_open(square)) { Ground::Wall } else { Ground::Floor };
    let has_walls = !survey.walls.is_empty() || survey.ground.iter().any(|(_, ground)| *ground == Ground::Wall);
    for square in bounds.squares() {
        survey
            .ground
            .get_mut(square)
            .filter(|ground| **ground == Ground::Nothing)
            .into_iter()
            .for_each(|ground| *ground = fill);
    }
    lost.extend(others.into_iter().filter_map(|object| object.add_to(survey)));
    survey.drop_named("object(s) with no meaning, or off the map", &lost);
    if !has_walls {
        survey.warn("nothing is marked as a wall; name a layer or a tile's class `wall`, or say which is with --map");
    }
}

fn hang_layer(survey: &mut Survey, map: &Map, image: &str, shift: Point) {
    let bytes = super::read_file(&map.folder.join(image.replace('\\', "/")))
        .map_err(|cause| format!("`{image}` cannot be read: {cause}"));
    let area = || {
        let reader = image::ImageReader::new(std::io::Cursor::new(bytes.as_ref().ok()?));
        let size: [u32; 2] = reader.with_guessed_format().ok()?.into_dimensions().ok()?.into();
        let far = [0, 1].map(|axis| (shift[axis] + f64::from(size[axis]) / map.unit[axis]).round() - 1.0);
        Some(Rect::spanning(super::json::square(shift.map(f64::round))?, super::json::square(far)?))
    };
    let area = area().unwrap_or(survey.ground.bounds());
    survey.hang(bytes, area);
}
