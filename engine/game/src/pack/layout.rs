//! A dungeon's ground: its drawn map, the tiles under that, thin walls, links and regions.

use std::collections::{BTreeMap, BTreeSet};

use saphyr_parser::ScalarStyle;

use super::fields::Type;
use super::formats::format;
use super::validate::Validator;
use super::yaml::Shape;
use super::{Content, Origin, Pose, Yaml};
use crate::grid::{Edge, Grid, Lattice, Rect, Square};
use crate::limits;
use crate::name::{Name, bare, name, qualify};
use crate::value::{Fields, Value, field};

#[derive(Debug)]
pub struct Layout {
    pub lattice: Lattice,
    pub terrain: Grid<Name>,
    /// Each thin wall, under both of the squares that it parts.
    pub walls: BTreeSet<(Square, Edge)>,
    pub links: BTreeMap<Square, Vec<Square>>,
    pub regions: BTreeMap<Name, Vec<Rect>>,
}

/// The rectangles of an area that is not a region's name.
pub fn area_rects(area: &Value) -> impl Iterator<Item = Rect> {
    area.items()
        .iter()
        .filter_map(|part| Some(Rect::spanning(part.get("from").as_square()?, part.get("to").as_square()?)))
}

/// What one map draws, in its own squares.
#[derive(Default)]
pub struct Drawing {
    /// Its own `grid`, or else its first tile's. `None` until it has one or the other.
    pub lattice: Option<Lattice>,
    /// Each square with the id of its terrain, in the order drawn. A later entry covers an earlier one.
    pub squares: Vec<(Square, Name)>,
    /// Thin walls, as a square and one of its edges. The square on the other side is not added until `finish`.
    pub walls: Vec<(Square, Edge)>,
    wall_starts: Vec<(Square, Origin)>,
    /// The rectangles that make up each named area.
    pub regions: BTreeMap<Name, Vec<Rect>>,
    /// Things drawn on the map through its legend.
    pub things: Vec<(Fields, Origin)>,
    /// The line behind each row.
    pub rows: BTreeMap<i32, Origin>,
}

impl Drawing {
    /// Reads a dungeon's tiles and then its own map, which is drawn over them.
    pub fn of_dungeon(root: &Yaml, origin: Square, content: &Content, validator: &mut Validator) -> Drawing {
        let mut drawing = Drawing { lattice: Lattice::named(root.get("grid").as_written()), ..Drawing::default() };
        drawing.lattice.take_if(|_| content.declared.has_yielded(name!("grid")));
        for stamp in root.find("tiles").into_iter().flat_map(Yaml::items) {
            if drawing.is_overdrawn(stamp, validator) {
                return drawing;
            }
            drawing.stamp(stamp, content, validator);
        }
        drawing.draw(root, origin, content, validator);
        drawing
    }

    /// Checks a tile file by itself.
    pub fn of_tile(root: &Yaml, content: &Content, validator: &mut Validator) -> Drawing {
        let mut tile = Drawing { lattice: Lattice::named(root.get("grid").as_written()), ..Drawing::default() };
        validator.record(root, format("tile"), "tile");
        tile.draw(root, Square::default(), content, validator);
        tile
    }

    /// Reports it, at what was to be drawn next.
    fn is_overdrawn(&self, next: &Yaml, validator: &mut Validator) -> bool {
        let cause = match (self.squares.len() + self.walls.len()) as u64 {
            drawn if drawn > limits::TILES => format!("tiles and thin walls draw more than {} squares", limits::TILES),
            _ if self.things.len() > limits::THINGS => format!("the map draws more than {} things", limits::THINGS),
            _ => return false,
        };
        validator.fail::<()>(&next.at, cause).is_none()
    }

    fn draw(&mut self, root: &Yaml, origin: Square, content: &Content, validator: &mut Validator) {
        let legend = root.find("legend").map(|legend| read_legend(legend, content, validator)).unwrap_or_default();
        validator.problems.extend(super::yaml::lost_rows(&root.at.source));
        if let Some(map) = root.find("map") {
            self.draw_map(map, origin, &legend, validator);
        }
        for node in root.find("walls").into_iter().flat_map(Yaml::items) {
            if self.is_overdrawn(node, validator) {
                return;
            }
            if self.lattice.is_some_and(Lattice::is_hexes) {
                validator.fail::<()>(&node.at, "hexes have no thin `walls` yet; draw a wall as a whole hex, `#`");
                break;
            }
            let wall = Value::Map(validator.record(node, format("wall"), "wall").into());
            if let (Some(at), Some(edge)) =
                (wall.get("at").as_square(), wall.get("edge").as_str().and_then(Edge::named))
            {
                self.wall_starts.push((at, node.at.clone()));
                let (dx, dy) = if matches!(edge, Edge::North | Edge::South) { (1, 0) } else { (0, 1) };
                self.walls.extend(
                    (0..wall.get("length").as_whole().unwrap_or(1))
                        .map(|along| (at.offset(dx * along, dy * along), edge)),
                );
            }
        }
        for (region, area) in root.find("regions").map(|all| validator.entries(all, "regions")).unwrap_or_default() {
            let id = validator.word(region, "a region's name");
            let rects = validator.value(area, &Type::Area.into(), region.as_written());
            if area.as_str().is_some() {
                validator.fail::<()>(&area.at, "a region is squares, such as { from: [1, 1], to: [4, 3] }");
            }
            self.regions.extend(id.zip(rects.map(|rects| area_rects(&rects).collect())));
        }
    }

    fn draw_map(&mut self, map: &Yaml, origin: Square, legend: &BTreeMap<char, Meaning>, validator: &mut Validator) {
        let Shape::Scalar { text, style } = &map.shape else {
            validator.fail::<()>(&map.at, "`map` must be rows of text, under `map: |`");
            return;
        };
        if *style == ScalarStyle::Folded {
            validator.fail::<()>(&map.at, "`map: >` joins the rows into one; write `map: |`");
        }
        let mut unknown = BTreeSet::new();
        for (y, row) in text.lines().enumerate() {
            let at = map.at.source.at(map.at.line + if *style == ScalarStyle::Literal { 1 + y as u32 } else { 0 });
            let row = row.trim_end();
            self.rows.insert(origin.y + y as i32, at.clone());
            if y.max(row.chars().count().saturating_sub(1)) >= limits::MAP_SIDE as usize {
                validator.fail::<()>(&at, too_large());
                return;
            }
            if self.is_overdrawn(map, validator) {
                return;
            }
            for (x, letter) in row.chars().enumerate() {
                let square = origin.offset(x as i32, y as i32);
                match (legend.get(&letter), letter) {
                    (Some(Meaning::Terrain(id)), _) => self.squares.push((square, *id)),
                    (Some(Meaning::Thing(placement)), _) => {
                        let mut placement = placement.clone();
                        placement.insert(name!("at"), Value::Square(square));
                        self.things.push((placement, at.clone()));
                        self.squares.push((square, name!("floor")));
                    }
                    (None, '#') => self.squares.push((square, name!("wall"))),
                    (None, ' ' | '\u{a0}') => {}
                    (meaning, _) => {
                        if meaning.is_none() && letter != '.' && unknown.insert(letter) {
                            validator.fail::<()>(
                                &at,
                                format!(
                                    "the map has {letter:?} at {square}, and the `legend` does not say what that is"
                                ),
                            );
                        }
                        self.squares.push((square, name!("floor")));
                    }
                }
            }
        }
    }

    fn stamp(&mut self, node: &Yaml, content: &Content, validator: &mut Validator) -> Option<()> {
        let stamp = Value::Map(validator.record(node, format("stamp"), "tile").into());
        let id = qualify(&node.at.pack(), stamp.get("is").as_str()?);
        let known = || {
            content.packs.iter().flat_map(|pack| {
                pack.files.yaml_in("tiles/").map(move |(name, path)| (format!("{}:{name}", pack.id), pack, path))
            })
        };
        let Some((_, pack, path)) = known().find(|(known, ..)| *known == id) else {
            return validator.unknown(node.find("is")?, "tile", known().map(|(id, ..)| id));
        };
        let root = changed(pack.yaml(path, validator.problems)?, node.get("change"), validator);
        let mentions = validator.mentions.len();
        let tile = Drawing::of_tile(&root, content, validator);
        validator.mentions.truncate(mentions);

        let pose = Pose::of(node);
        let at = stamp.get("at").as_square()?;
        let own = tile.lattice.unwrap_or_default();
        if let Some(fault) = misfit(own, *self.lattice.get_or_insert(own), at, pose) {
            validator.fail::<()>(&node.at, fault);
        }
        let far = tile.bounds()?.max;
        let place = |square: Square| {
            let turned = pose.square(square, far);
            at.offset(turned.x, turned.y)
        };
        self.squares.extend(tile.squares.iter().map(|&(square, terrain)| (place(square), terrain)));
        self.rows.extend(tile.squares.iter().map(|&(square, _)| (place(square).y, node.at.clone())));
        self.walls.extend(tile.walls.iter().map(|&(square, edge)| (place(square), pose.edge(edge))));
        let whole = stamp.get("id").as_name().map(|id| (id, vec![Rect::spanning(Square::default(), far)]));
        for (region, rects) in tile.regions.into_iter().chain(whole) {
            self.regions
                .entry(region)
                .or_default()
                .extend(rects.iter().map(|rect| Rect::spanning(place(rect.min), place(rect.max))));
        }
        for (mut thing, origin) in tile.things {
            let square = field(&thing, name!("at")).as_square()?;
            thing.insert(name!("at"), Value::Square(place(square)));
            if let Some(edge) = field(&thing, name!("edge")).as_str().and_then(Edge::named) {
                thing.insert(name!("edge"), Value::text(Edge::NAMES[pose.edge(edge) as usize]));
            }
            self.things.push((thing, origin));
        }
        Some(())
    }

    /// The smallest rectangle that holds every drawn square, or `None` if nothing is drawn.
    pub fn bounds(&self) -> Option<Rect> {
        self.squares.iter().map(|&(square, _)| Rect::sized(square, 1)).reduce(Rect::union)
    }

    /// Lays the drawing on a grid, and reads the dungeon's links.
    pub fn finish(self, root: &Yaml, validator: &mut Validator) -> Option<Layout> {
        let bounds = match self.bounds() {
            Some(bounds) if bounds.width().max(bounds.height()) > limits::MAP_SIDE => {
                validator.fail(&root.at, too_large())
            }
            None if root.find("tiles").is_none()
                && root.find("map").is_none_or(|map| map.as_written().trim().is_empty()) =>
            {
                validator.fail(&root.at, "this dungeon has no floor yet: paint some, or give it a `map` or `tiles`")
            }
            bounds => bounds,
        };
        let mut terrain = Grid::new(bounds?, name!("nothing"));
        for (square, id) in self.squares {
            terrain.set(square, id);
        }
        for (at, origin) in self.wall_starts.iter().filter(|(at, _)| terrain.get(*at).is_none()) {
            validator.fail::<()>(origin, format!("this wall is at {at}, which is off the map"));
        }
        let walls = self
            .walls
            .into_iter()
            .flat_map(|(square, edge)| [(square, edge), (edge.beyond(square), edge.turned(2))])
            .collect();
        let mut links: BTreeMap<Square, Vec<Square>> = BTreeMap::new();
        for node in root.find("links").into_iter().flat_map(Yaml::items) {
            let link = Value::Map(validator.record(node, format("link"), "link").into());
            let (Some(from), Some(to)) = (link.get("from").as_square(), link.get("to").as_square()) else { continue };
            let solid = |end: &Square| terrain.get(*end).is_none_or(|id| *id == "wall" || *id == "nothing");
            if let Some(end) = [from, to].into_iter().find(solid) {
                validator.fail::<()>(&node.at, format!("this link ends at {end}, where there is no floor"));
            }
            links.entry(from).or_default().push(to);
            if !link.get("one_way").is_true() {
                links.entry(to).or_default().push(from);
            }
        }
        Some(Layout { lattice: self.lattice.unwrap_or_default(), terrain, walls, links, regions: self.regions })
    }
}

/// Why a tile cannot be laid so on a map, if it cannot.
fn misfit(tile: Lattice, map: Lattice, at: Square, pose: Pose) -> Option<String> {
    if tile != map {
        Some(format!("this tile's `grid` is `{}`, and the map's is `{}`", tile.word(), map.word()))
    } else if map.is_hexes() && pose != Pose::default() {
        Some("a tile of hexes cannot `turn` or `flip` yet".to_owned())
    } else {
        let line = if map == Lattice::HexRows { "row" } else { "column" };
        map.is_shifted(at)
            .then(|| format!("a tile of `{}` starts on an even {line}, or it would change shape", map.word()))
    }
}

fn too_large() -> String {
    format!("a map is at most {0} by {0} squares", limits::MAP_SIDE)
}

enum Meaning {
    Terrain(Name),
    /// A thing on plain floor.
    Thing(Fields),
    /// Its problem is already reported.
    Broken,
}

fn read_legend(legend: &Yaml, content: &Content, validator: &mut Validator) -> BTreeMap<char, Meaning> {
    let mut meanings = BTreeMap::new();
    for (key, node) in validator.entries(legend, "legend") {
        let [letter] = key.as_written().chars().collect::<Vec<_>>()[..] else {
            validator.fail::<()>(&key.at, format!("a legend's key is one character, not {}", key.describe()));
            continue;
        };
        let meaning = match node.as_str() {
            Some(plain @ ("floor" | "wall" | "nothing")) => Some(Meaning::Terrain(plain.into())),
            Some(_) => validator.id(node, name!("definition")).and_then(|id| {
                match content.declared.kind_is(content.kinds_by_id[&id], name!("terrain")) {
                    true => Some(Meaning::Terrain(id)),
                    false => validator.placement(node, name!("thing")).map(Meaning::Thing),
                }
            }),
            None => validator.placement(node, name!("thing")).map(Meaning::Thing),
        };
        meanings.insert(letter, meaning.unwrap_or(Meaning::Broken));
    }
    meanings
}

/// A tile, with the fields that a dungeon gives to the things of its legend.
fn changed(mut tile: Yaml, changes: &Yaml, validator: &mut Validator) -> Yaml {
    if !changes.is_empty() && !changes.is_map() {
        validator.fail::<()>(&changes.at, "`change` is a map of things to their fields, as in `{ orc: { hp: 20 } }`");
    }
    for (which, fields) in changes.pairs() {
        let is_meant = |one: &Yaml| one.get("id").word() == which.word() || bare(one.placed()) == bare(which.word());
        let change = |_: &str, one: &Yaml| {
            let with = |one: Yaml, (key, value): (&str, &Yaml)| one.with(key, value.clone());
            is_meant(one).then(|| fields.entries().into_iter().fold(one.as_placement(), with))
        };
        match tile.get("legend").map_entries(change) {
            _ if !fields.is_map() => _ = validator.fail::<()>(&which.at, "give its fields, as in `{ hp: 20 }`"),
            Some(legend) => tile = tile.with("legend", legend),
            None => {
                let known = tile.get("legend").entries().into_iter().map(|(_, one)| bare(one.placed()).to_owned());
                validator.unknown::<(), _>(which, "thing of this tile", known.collect::<Vec<_>>());
            }
        }
    }
    tile
}
