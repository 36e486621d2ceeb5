//! Gives each square of a Tiled map the meaning of what lies on it.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use delvekit_game::grid::{self, Edge, Rect, Square};
use delvekit_game::name::id_from;
use resvg::tiny_skia::{self, Transform};

use super::data::{Cells, Room};
use super::format::Properties;
use super::layers::{Content, Grid, Layer, Object, turned};
use super::meaning::{Convention, Meaning};
use super::shapes::Shape;
use super::tiles::{GID, Tile, Tileset};
use crate::import::imported_map::{Feature, ImportedMap, Surface};
use crate::import::lines::Point;

/// Squares from its own that a tile's collision shapes may reach.
const COLLISION_REACH: i32 = 16;
/// Tiles with no meaning are the floor if they lie along more than this share of the walls' open sides.
const LEAST_FLOOR: f64 = 0.25;

/// What a tile's collision shapes block.
#[derive(Default)]
struct Blocked {
    squares: Vec<Square>,
    edges: Vec<(Square, Edge)>,
}

/// What one tile means, wherever it is in one layer.
struct Sense {
    meaning: Option<Meaning>,
    model: Feature,
    blocked: Blocked,
}

pub struct Laying<'a> {
    imported_map: &'a mut ImportedMap,
    grid: Grid,
    convention: &'a Convention,
    tilesets: &'a [Rc<Tileset>],
    room: &'a mut Room,
    /// The squares that hold a tile with no meaning.
    unmarked: grid::Grid<bool>,
    marks_floor: bool,
    lost: Vec<String>,
    /// The tiles whose collision shapes block nothing.
    slight: BTreeSet<u32>,
}

/// A door, a trap or the like with these properties.
fn model_of(properties: &Properties) -> Feature {
    let marks = ["locked", "secret", "open"].into_iter().filter(|mark| properties.is_true(mark)).collect();
    Feature { marks, description: properties.words("text").or(properties.words("note")), ..Feature::default() }
}

pub fn is_ground(meaning: Option<&str>) -> bool {
    matches!(meaning, Some("floor" | "water" | "wall"))
}

/// Whether collision shapes have a say, where a tile means this or lies in a layer that does.
fn may_collide(own: Option<&Meaning>, of_layer: Option<&Meaning>) -> bool {
    own.is_none() && matches!(of_layer.map(String::as_str), None | Some("floor" | "decoration"))
}

impl<'a> Laying<'a> {
    pub fn new(
        imported_map: &'a mut ImportedMap,
        grid: Grid,
        convention: &'a Convention,
        tilesets: &'a [Rc<Tileset>],
        room: &'a mut Room,
    ) -> Laying<'a> {
        let unmarked = grid::Grid::new(imported_map.ground.bounds(), false);
        let (lost, slight) = Default::default();
        Laying { imported_map, grid, convention, tilesets, room, unmarked, marks_floor: false, lost, slight }
    }

    /// Ground is laid from the bottom layer up. Objects of other sorts then stand on what that has come to.
    pub fn lay(mut self, layers: &[Layer]) -> Result<(), String> {
        let (mut standing, mut hidden) = (Vec::new(), Vec::new());
        for layer in layers {
            let mut has_meaning = false;
            match &layer.content {
                Content::Tiles(cells) => has_meaning = self.lay_tiles(layer, cells)?,
                Content::Objects { all, .. } => {
                    for object in all {
                        let meaning = object.meaning.as_deref().or(layer.style.meaning.as_deref());
                        has_meaning |= meaning.is_some();
                        if is_ground(meaning) {
                            self.lay_object(object, meaning)?;
                        }
                        let collides = self.lay_collisions_of(object, layer)?;
                        if !is_ground(meaning) && !collides {
                            standing.push((object, meaning));
                        }
                    }
                }
                Content::Picture(_) => {}
            }
            if has_meaning && !layer.style.is_shown {
                hidden.push(layer.name.clone());
            }
        }
        self.fill_the_rest();
        for (object, meaning) in standing {
            self.lay_object(object, meaning)?;
        }
        self.imported_map.drop_named("object(s) with no meaning, or off the map", &self.lost);
        let slight: Vec<String> = self.slight.iter().map(u32::to_string).collect();
        self.imported_map.drop_named("tile(s) whose collision shapes block no square or edge", &slight);
        self.imported_map
            .warn_named("hidden layer(s) read all the same, which the class `ignore` would prevent", &hidden);
        Ok(())
    }

    /// Gives whether any of them means anything.
    fn lay_tiles(&mut self, layer: &Layer, cells: &Cells) -> Result<bool, String> {
        let shift = self.grid.first_cell(layer.style.offset)?;
        let mut senses = BTreeMap::new();
        let mut blocked = Blocked::default();
        for &(at, gid) in cells {
            let at = at.offset(shift.x, shift.y);
            let sense: &Sense = senses.entry(gid).or_insert_with(|| self.sense_of(gid, layer));
            match &sense.meaning {
                Some(meaning) => self.apply(meaning, Feature { at, ..sense.model.clone() }),
                None if layer.style.is_shown => self.unmarked.set(at, true),
                None => {}
            }
            self.room.take((sense.blocked.squares.len() + sense.blocked.edges.len()) as u64)?;
            blocked.squares.extend(sense.blocked.squares.iter().map(|near| near.offset(at.x, at.y)));
            blocked.edges.extend(sense.blocked.edges.iter().map(|(near, edge)| (near.offset(at.x, at.y), *edge)));
        }
        // A large tile's shapes reach over its neighbours, so they go on last.
        self.block(blocked);
        Ok(senses.values().any(|sense| sense.meaning.is_some()))
    }

    fn sense_of(&mut self, gid: u32, layer: &Layer) -> Sense {
        let tile = Tile::of(self.tilesets, gid);
        let own = self.convention.of_tile(tile.as_ref(), Some(gid));
        let of_layer = layer.style.meaning.as_ref();
        let properties = tile.as_ref().map(Tile::properties).unwrap_or_default().over(&layer.style.properties);
        let blocked = match tile.filter(|_| may_collide(own.as_ref(), of_layer)) {
            Some(tile) => {
                let placing = tile.in_a_square(tile.size(), self.grid.tile.map(|side| side as f32));
                self.blocked_by(&tile, placing, Rect::sized(Square::default(), 1).grown(COLLISION_REACH))
            }
            None => Blocked::default(),
        };
        Sense { meaning: own.or(of_layer.cloned()), model: model_of(&properties), blocked }
    }

    /// Gives whether it is a tile that blocks anything.
    fn lay_collisions_of(&mut self, object: &Object, layer: &Layer) -> Result<bool, String> {
        let may = may_collide(object.meaning.as_ref(), layer.style.meaning.as_ref());
        let Some(tile) = object.tile.as_ref().filter(|_| may) else { return Ok(false) };
        let bounds = self.imported_map.ground.bounds();
        let near = object.shape.bounds().map_or(bounds, |own| own.grown(1).clipped(bounds));
        self.room.take(object.shape.work(bounds) * shapes_of(tile).len() as u64)?;
        let [x, y] = layer.style.offset.map(|along| along as f32);
        let blocked = self.blocked_by(tile, object.placing(tile, tile.size()).post_translate(x, y), near);
        let blocks = !blocked.squares.is_empty() || !blocked.edges.is_empty();
        self.block(blocked);
        Ok(blocks)
    }

    /// `placing` goes from the tile's own pixels to the map's.
    fn blocked_by(&mut self, tile: &Tile, placing: Transform, within: Rect) -> Blocked {
        let mut blocked = Blocked::default();
        // An isometric tile's shapes are drawn on its picture, and say nothing of the squares.
        for object in shapes_of(tile).iter().filter(|_| !self.grid.is_isometric && !self.grid.lattice.is_hexes()) {
            let place = |point: Point| {
                let [x, y] = turned(object, point);
                let mut placed = tiny_skia::Point::from_xy(x as f32, y as f32);
                placing.map_point(&mut placed);
                self.grid.squares([placed.x.into(), placed.y.into()])
            };
            let size = [object.width, object.height].map(|side| side.unwrap_or_default().0);
            let shape = Shape::of(object, size, place);
            if shape.line.is_none() {
                blocked.squares.extend(shape.covered(within).into_iter().flat_map(Rect::squares));
            }
            blocked.edges.extend(shape.edges(within));
        }
        if !shapes_of(tile).is_empty() && blocked.squares.is_empty() && blocked.edges.is_empty() {
            self.slight.insert((tile.tileset.first + tile.id) & GID);
        }
        // Those around a solid square would outlast it, if a higher layer made it floor.
        blocked
            .edges
            .retain(|(at, edge)| !blocked.squares.contains(at) && !blocked.squares.contains(&edge.beyond(*at)));
        blocked
    }

    fn block(&mut self, blocked: Blocked) {
        for at in blocked.squares {
            self.imported_map.ground.set(at, Surface::Wall);
        }
        self.imported_map.walls.extend(blocked.edges);
    }

    fn lay_object(&mut self, object: &Object, meaning: Option<&str>) -> Result<(), String> {
        let bounds = self.imported_map.ground.bounds();
        let written = &object.written;
        let shape = &object.shape;
        self.room.take(shape.work(bounds))?;
        let name = written.name.0.clone();
        let called = name.clone().or(written.class.0.clone()).or(written.r#type.0.clone());
        let called = called.unwrap_or_else(|| format!("number {}", written.id.0));
        let mut model = model_of(&written.properties);
        model.description = written.text.as_ref().and_then(|text| text.text.0.clone()).or(model.description);
        let runs = shape.squares(bounds);
        let Some(area) = runs.iter().copied().reduce(Rect::union) else {
            self.lay_on_the_rim(shape, meaning, called);
            return Ok(());
        };
        let edges = if shape.line.is_some() || shape.is_polygon { shape.edges(bounds) } else { Vec::new() };
        match meaning {
            Some("ignore" | "decoration") => {}
            Some("wall") if shape.line.is_some() && self.grid.lattice.is_hexes() => {
                self.lost.push(format!("{called}, since hexes have no thin walls"));
            }
            Some("wall") if !edges.is_empty() => self.imported_map.walls.extend(edges),
            Some(door) if door.ends_with("door") && shape.line.is_some() && !edges.is_empty() => {
                for (at, edge) in edges {
                    self.apply(door, Feature { at, edge: Some(edge), ..model.clone() });
                }
            }
            Some("note") => self.imported_map.notes.push((area, model.description.unwrap_or(called))),
            Some("region") | None if name.is_some() && object.tile.is_none() && area.min != area.max => {
                let is_whole =
                    runs.iter().map(|run| run.width() * run.height()).sum::<i32>() == area.width() * area.height();
                self.imported_map.regions.entry(id_from(&called, "region")).or_default().extend(if is_whole {
                    vec![area]
                } else {
                    runs
                });
                self.imported_map.notes.extend(model.description.map(|text| (area, text)));
            }
            // A tile with no meaning is in the picture, and that is all that it is for.
            None if object.tile.is_some() && name.is_none() => {}
            Some("region") | None => self.lost.push(called),
            Some(thing) if thing.contains(':') => self.apply(thing, Feature { at: area.min, ..model }),
            Some(meaning) => {
                for at in runs.into_iter().flat_map(Rect::squares) {
                    self.apply(meaning, Feature { at, ..model.clone() });
                }
            }
        }
        Ok(())
    }

    /// For an object with no square on the map. A wall along the map's edge is no loss.
    fn lay_on_the_rim(&mut self, shape: &Shape, meaning: Option<&str>, called: String) {
        let is_on_the_rim = meaning == Some("wall") && !shape.edges(self.imported_map.ground.bounds()).is_empty();
        if !is_on_the_rim && !matches!(meaning, Some("ignore" | "decoration")) {
            self.lost.push(called);
        }
    }

    /// Gives a square its meaning. `model` is the feature that stands there, if the meaning is one.
    fn apply(&mut self, meaning: &str, mut model: Feature) {
        let (imported_map, at) = (&mut *self.imported_map, model.at);
        match meaning {
            "ignore" => return,
            "wall" => return imported_map.ground.set(at, Surface::Wall),
            "water" => return imported_map.ground.set(at, Surface::Water),
            "floor" => {
                self.marks_floor = true;
                return imported_map.ground.set(at, Surface::Floor);
            }
            "door" | "locked-door" | "secret-door" => {
                model.marks.extend(["locked", "secret"].into_iter().filter(|mark| meaning.starts_with(mark)));
                if !imported_map.is_open(at) {
                    imported_map.ground.set(at, Surface::Floor);
                }
                imported_map.features.push(Feature { sort: "door", ..model });
            }
            "start" => imported_map.starts.push(at),
            "note" => imported_map.notes.extend(model.description.map(|text| (Rect::sized(at, 1), text))),
            "trap" => imported_map.features.push(Feature { sort: "trap", ..model }),
            "stairs-up" => imported_map.features.push(Feature { sort: "stairs-up", ..model }),
            "stairs-down" => imported_map.features.push(Feature { sort: "stairs-down", ..model }),
            _ if meaning.contains(':') => {
                imported_map.features.push(Feature { sort: "thing", is: Some(meaning.to_owned()), ..model });
            }
            _ => {}
        }
        if imported_map.ground.get(at) == Some(&Surface::Nothing) {
            imported_map.ground.set(at, Surface::Floor);
        }
    }

    /// A map that draws its floor has rock everywhere else. One that does not has floor there.
    fn fill_the_rest(&mut self) {
        let ground = &mut self.imported_map.ground;
        let bounds = self.unmarked.bounds();
        let is_wall = |at: Square| ground.get(at) == Some(&Surface::Wall);
        let beside_walls =
            bounds.squares().filter(|at| is_wall(*at)).flat_map(|at| Edge::ALL.map(|edge| edge.beyond(at)));
        let (mut sides, mut drawn) = (0, 0);
        for at in beside_walls.filter(|at| bounds.contains(*at) && !is_wall(*at)) {
            sides += 1;
            drawn += u32::from(self.unmarked.get(at) == Some(&true));
        }
        let has_walls = bounds.squares().any(is_wall);
        let draws_floor = match has_walls {
            true => f64::from(drawn) > LEAST_FLOOR * f64::from(sides),
            false => self.unmarked.iter().any(|(_, is_drawn)| *is_drawn),
        };
        let rest = if self.marks_floor || draws_floor { Surface::Wall } else { Surface::Floor };
        for (at, is_drawn) in self.unmarked.iter() {
            if ground.get(at) == Some(&Surface::Nothing) {
                ground.set(at, if *is_drawn { Surface::Floor } else { rest });
            }
        }
        if !has_walls && self.imported_map.walls.is_empty() {
            self.imported_map
                .warn("nothing is marked as a wall; say which layer is, or name a layer or a tile's class `wall`");
        }
    }
}

fn shapes_of(tile: &Tile) -> &[super::format::Object] {
    tile.written().and_then(|tile| tile.objectgroup.as_ref()).map_or(&[], |group| &group.objects)
}
