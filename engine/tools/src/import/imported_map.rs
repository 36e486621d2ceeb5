//! What a map holds, in no game's terms.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use delvekit_game::grid::{Edge, Grid, Lattice, Rect, Square, northwest};
use delvekit_game::limits;
use delvekit_game::name::{Name, name};
use delvekit_game::value::Value;

/// How many of one sort of loss are named.
const MOST_NAMED: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Surface {
    #[default]
    Nothing,
    Wall,
    Floor,
    Water,
}

impl Surface {
    pub fn is_open(self) -> bool {
        matches!(self, Surface::Floor | Surface::Water)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Feature {
    /// `door`, `trap`, `stairs-up`, `stairs-down`, or `thing` for one whose definition the map names.
    pub sort: &'static str,
    pub at: Square,
    pub edge: Option<Edge>,
    /// Of a door: `open`, `locked`, `stuck`, `secret`, `double`, `portcullis`, and `window` for one that nobody can pass.
    pub marks: Vec<&'static str>,
    pub name: Option<String>,
    pub description: Option<String>,
    pub is: Option<String>,
}

impl Feature {
    pub fn new(sort: &'static str, at: Square) -> Feature {
        Feature { sort, at, ..Feature::default() }
    }

    pub fn door(at: Square, marks: impl IntoIterator<Item = &'static str>) -> Feature {
        Feature { marks: marks.into_iter().collect(), ..Feature::new("door", at) }
    }
}

pub struct Picture {
    pub bytes: Vec<u8>,
    pub ending: &'static str,
    pub area: Rect,
}

pub struct ImportedMap {
    pub title: Option<String>,
    pub story: Option<String>,
    pub lattice: Lattice,
    pub ground: Grid<Surface>,
    /// Thin walls, each as a square's north or west edge.
    pub walls: BTreeSet<(Square, Edge)>,
    pub features: Vec<Feature>,
    pub notes: Vec<(Rect, String)>,
    /// The numbers that the map gives its rooms, each with a square and any words.
    pub numbers: Vec<(Square, String, Option<String>)>,
    pub regions: BTreeMap<String, Vec<Rect>>,
    pub links: Vec<(Square, Square)>,
    /// Where the party comes in. Once settled, a square for each hero.
    pub starts: Vec<Square>,
    /// With no start: a square of the part of the map that the party belongs in.
    pub inside: Option<Square>,
    pub picture: Option<Picture>,
    /// Each named layer, with what it was taken for.
    pub layers: Vec<(String, Option<String>)>,
    /// What was left out or guessed at.
    pub warnings: Vec<String>,
    goal: Option<Square>,
}

impl ImportedMap {
    pub fn new(bounds: Rect, fill: Surface) -> Result<ImportedMap, String> {
        let width = bounds.width();
        let height = bounds.height();
        let most = limits::MAP_SIDE;
        if width > most || height > most || width < 1 || height < 1 {
            return Err(format!("this map is {width} by {height} squares, and a side must be from 1 to {most}"));
        }
        Ok(ImportedMap {
            title: None,
            story: None,
            lattice: Lattice::Squares,
            ground: Grid::new(bounds, fill),
            walls: BTreeSet::new(),
            features: Vec::new(),
            notes: Vec::new(),
            numbers: Vec::new(),
            regions: BTreeMap::new(),
            links: Vec::new(),
            starts: Vec::new(),
            inside: None,
            picture: None,
            layers: Vec::new(),
            warnings: Vec::new(),
            goal: None,
        })
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.ground.get(square).is_some_and(|ground| ground.is_open())
    }

    pub fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }

    pub fn warn_of(&mut self, warnings: impl Iterator<Item = String>) {
        let mut all: Vec<String> = warnings.collect();
        let more = all.split_off(all.len().min(MOST_NAMED)).len();
        self.warnings
            .extend(all.into_iter().chain((more > 0).then(|| format!("and {more} more, which `check` lists"))));
    }

    /// Tells of so many things that were left out, if there are any. `what` has `(s)` where a plural goes.
    pub fn drop_some(&mut self, count: usize, what: &str) {
        if count > 0 {
            self.warn(format!("left out: {}", so_many(count, what)));
        }
    }

    pub fn drop_named(&mut self, what: &str, names: &[String]) {
        if !names.is_empty() {
            self.warn(format!("left out: {}", listed(what, names)));
        }
    }

    /// Tells of things that were guessed at, if there are any.
    pub fn warn_named(&mut self, what: &str, names: &[String]) {
        if !names.is_empty() {
            self.warn(listed(what, names));
        }
    }

    /// Keeps a picture if it is of a sort that can be shown.
    pub fn hang(&mut self, bytes: Result<Vec<u8>, String>, area: Rect) {
        let picture = bytes.and_then(|bytes| {
            let ending = match image::guess_format(&bytes) {
                _ if bytes.len() as u64 > limits::PICTURE_BYTES => {
                    Err(format!("it is over {} MB", limits::PICTURE_BYTES >> 20))
                }
                Ok(image::ImageFormat::Png) => Ok("png"),
                Ok(image::ImageFormat::Jpeg) => Ok("jpg"),
                Ok(image::ImageFormat::WebP) => Ok("webp"),
                _ => Err("it is not a PNG, JPEG or WebP".to_owned()),
            };
            let ending = ending?;
            crate::pictures::painting_size(&bytes).map(|_| Picture { ending, bytes, area })
        });
        self.picture = picture.map_err(|cause| self.warn(format!("left out: the picture, since {cause}"))).ok();
    }

    /// The open squares that can be walked to from one, nearest first. `passes` is asked about each step: the
    /// edge that it crosses, if that is one of a square's, and where it leads.
    pub fn spread(&self, from: Square, mut passes: impl FnMut(Option<(Square, Edge)>, Square) -> bool) -> Vec<Square> {
        let mut met = BTreeSet::from([from]);
        let mut waiting = VecDeque::from([from]);
        let mut reached = Vec::new();
        while let Some(square) = waiting.pop_front() {
            reached.push(square);
            for next in self.lattice.sides(square) {
                let side = Edge::between(square, next).map(|edge| northwest(square, edge));
                if self.is_open(next)
                    && side.is_none_or(|side| !self.walls.contains(&side))
                    && passes(side, next)
                    && met.insert(next)
                {
                    waiting.push_back(next);
                }
            }
        }
        reached
    }

    /// Each stretch of floor that walls part from the others.
    pub fn stretches(&self) -> Vec<Vec<Square>> {
        let mut done = Grid::new(self.ground.bounds(), false);
        let mut all = Vec::new();
        for square in self.ground.bounds().squares() {
            if self.is_open(square) && done.get(square) == Some(&false) {
                let stretch = self.spread(square, |_, _| true);
                for square in &stretch {
                    done.set(*square, true);
                }
                all.push(stretch);
            }
        }
        all
    }

    /// Drops what cannot be placed, and finds the party its squares and its goal.
    pub fn settle(&mut self, heroes: usize) -> Result<(), String> {
        let features = std::mem::take(&mut self.features);
        let mut known = BTreeSet::new();
        let (standing, lost): (Vec<_>, Vec<_>) = features.into_iter().partition(|feature| self.is_open(feature.at));
        self.features =
            standing.into_iter().filter(|one| known.insert((one.sort, one.at, one.edge, one.is.clone()))).collect();
        self.drop_named(
            "thing(s) not on the floor",
            &Vec::from_iter(lost.iter().map(|one| format!("{} at {}", one.sort, one.at))),
        );
        let doorways: BTreeSet<_> = self.features.iter().filter_map(|one| Some(northwest(one.at, one.edge?))).collect();
        let walls = std::mem::take(&mut self.walls).into_iter().filter(|wall| !doorways.contains(wall));
        self.walls = walls.filter(|(at, edge)| self.is_open(*at) && self.is_open(edge.beyond(*at))).collect();

        let marked: Vec<Square> = self.starts.iter().copied().filter(|start| self.is_open(*start)).collect();
        let entrance = marked.first().copied().map_or_else(|| self.guess_entrance(), Ok)?;
        let taken: BTreeSet<Square> = self.features.iter().filter(|one| one.edge.is_none()).map(|one| one.at).collect();
        let doors: BTreeSet<Square> =
            self.features.iter().filter(|one| one.sort == "door" && one.edge.is_none()).map(|one| one.at).collect();
        let this_side = self
            .spread(entrance, |side, next| side.is_none_or(|side| !doorways.contains(&side)) && !doors.contains(&next));
        let windows = self.features.iter().filter(|one| one.marks.contains(&"window"));
        let windows: BTreeSet<_> = windows.filter_map(|one| Some(northwest(one.at, one.edge?))).collect();
        let everywhere = self.spread(entrance, |side, _| side.is_none_or(|side| !windows.contains(&side)));
        let mut chosen = BTreeSet::new();
        let free =
            marked.iter().chain(&this_side).chain(&everywhere).filter(|at| !taken.contains(at) && chosen.insert(**at));
        self.starts = free.take(heroes).copied().collect();
        if self.starts.is_empty() && heroes > 0 {
            return Err(format!("there is no room for the party at {entrance}"));
        }
        self.drop_some(heroes - self.starts.len(), "member(s) of the party, for want of room");
        let down = self.features.iter().find(|one| one.sort == "stairs-down" && everywhere.contains(&one.at));
        let far = || everywhere.iter().rev().find(|at| !taken.contains(at) && !self.starts.contains(at)).copied();
        self.goal = down.map(|stairs| stairs.at).or_else(far);
        Ok(())
    }

    /// The middle of the lowest row of the largest stretch of floor.
    fn guess_entrance(&mut self) -> Result<Square, String> {
        let worth = |stretch: &Vec<Square>| (self.inside.is_some_and(|at| stretch.contains(&at)), stretch.len());
        let largest = self.stretches().into_iter().rev().max_by_key(worth).ok_or("this map has no floor")?;
        let bottom = largest.iter().map(|square| square.y).max();
        let row: BTreeSet<Square> = largest.into_iter().filter(|square| Some(square.y) == bottom).collect();
        let entrance = row.iter().nth(row.len() / 2).copied().unwrap_or_default();
        self.warn(format!("the map marks no entrance, so the party starts at {entrance}"));
        Ok(entrance)
    }

    /// What `rules.importer` is given.
    pub fn for_scripts(&self) -> Value {
        let text = |text: &Option<String>| Value::from(text.as_deref());
        let feature = |one: &Feature| {
            let edge = one.edge.map(|edge| Edge::NAMES[edge as usize]);
            let plain =
                [("sort", one.sort.into()), ("at", one.at.into()), ("edge", edge.into()), ("is", text(&one.is))];
            let words = [("name", text(&one.name)), ("description", text(&one.description))];
            Value::map(plain.into_iter().chain(words).chain(one.marks.iter().map(|mark| (*mark, true.into()))))
        };
        let note =
            |(area, words): &(Rect, String)| Value::map([("area", area_of(*area)), ("text", Value::text(words))]);
        Value::map([
            ("story", text(&self.story)),
            ("water", self.ground.iter().any(|(_, ground)| *ground == Surface::Water).into()),
            ("goal", self.goal.into()),
            ("features", Value::list(self.features.iter().map(feature))),
            ("notes", Value::list(self.notes.iter().map(note))),
        ])
    }

    /// The keys of a dungeon that no game has a say in.
    pub fn layout(&self) -> impl Iterator<Item = (Name, Value)> {
        let (bounds, mut map) = (self.ground.bounds(), String::new());
        for (square, ground) in self.ground.iter() {
            map.push([' ', '#', '.', '~'][*ground as usize]);
            if square.x == bounds.max.x {
                map.truncate(map.trim_end_matches(' ').len());
                map.push('\n');
            }
        }
        let wall = |(at, edge, length): (Square, Edge, i32)| {
            let length = Value::from((length > 1).then_some(length));
            Value::map([("at", at.into()), ("edge", Edge::NAMES[edge as usize].into()), ("length", length)])
        };
        let link = |(from, to): &(Square, Square)| Value::map([("from", (*from).into()), ("to", (*to).into())]);
        let room = |(at, number, notes): &(Square, String, Option<String>)| {
            Value::map([("at", (*at).into()), ("number", Value::text(number)), ("notes", notes.as_deref().into())])
        };
        let all = [
            (name!("rooms"), Value::list(self.numbers.iter().map(room))),
            (name!("map"), Value::text(map)),
            (name!("grid"), self.lattice.is_hexes().then(|| self.lattice.word()).into()),
            (name!("origin"), Some(bounds.min).filter(|origin| *origin != Square::default()).into()),
            (name!("walls"), Value::list(delvekit_game::grid::runs(self.walls.clone()).into_iter().map(wall))),
            (
                name!("links"),
                Value::list(self.links.iter().filter(|(a, b)| self.is_open(*a) && self.is_open(*b)).map(link)),
            ),
            (name!("regions"), Value::map(self.regions.iter().map(|(name, area)| (name.as_str(), areas_of(area))))),
            (name!("party"), Value::list(self.starts.iter().copied().map(Value::from))),
        ];
        let is_empty = |value: &Value| {
            matches!(value, Value::Nil | Value::List(_) | Value::Map(_))
                && value.items().len() + value.fields().len() == 0
        };
        all.into_iter().filter(move |(_, value)| !is_empty(value))
    }
}

fn area_of(Rect { min, max }: Rect) -> Value {
    if min == max { min.into() } else { Value::map([("from", min.into()), ("to", max.into())]) }
}

fn areas_of(rects: &[Rect]) -> Value {
    match rects {
        [one] => area_of(*one),
        _ => Value::list(rects.iter().copied().map(area_of)),
    }
}

fn so_many(count: usize, what: &str) -> String {
    format!("{count} {}", what.replace("(s)", if count == 1 { "" } else { "s" }))
}

fn listed(what: &str, names: &[String]) -> String {
    let more = if names.len() > MOST_NAMED { "; …" } else { "" };
    format!("{}: {}{more}", so_many(names.len(), what), names[..names.len().min(MOST_NAMED)].join("; "))
}
