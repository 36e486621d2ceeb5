//! What a map shows to one reader, as the dungeon stands before play.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use delvekit_game::game::{Adventure, Background, Failure, Game, GameInternals, Look, Move, look};
use delvekit_game::grid::{Edge, Grid, Rect, Square, northwest};
use delvekit_game::language::translate_name;
use delvekit_game::name::{Name, name};
use delvekit_game::pack::{Base, Content, Def, Dungeon, Placement};
use delvekit_game::problem::Problem;
use delvekit_game::rules::{Player, Seats};
use delvekit_game::value::{ThingId, Value};
use delvekit_game::world::{Blocks, World};

use crate::stat_block::has_role;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    /// No creature, nothing loose or hidden, and no room that only a secret door leads to.
    Players,
    /// As the players, but with every room, since the tabletop hides those itself.
    Tabletop,
    Referee,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Hero,
    Creature,
    Trap,
    Counter,
    Door,
}

pub struct Symbol {
    pub id: Name,
    pub sort: Sort,
    pub name: Arc<str>,
    pub area: Rect,
    pub edge: Option<Edge>,
    pub look: Look,
    pub hp: Option<i32>,
    pub hidden: bool,
    pub locked: bool,
    pub open: bool,
    /// It is a gate, or can be seen through and not passed.
    pub is_barred: bool,
    /// It has a token of its own, and is no part of the floor.
    pub is_loose: bool,
}

/// Whether a thing is an item, or a figure that is no creature.
pub fn is_loose(def: &Def, roles: &Value) -> bool {
    def.base == Base::Item || def.base != Base::Creature && has_role(roles, "figure")
}

pub struct Chart {
    pub reader: Reader,
    pub dungeon: Arc<Dungeon>,
    pub bounds: Rect,
    /// The squares that are not solid in the dungeon, and of those the ones that are drawn.
    pub open: Grid<bool>,
    pub floor: Grid<bool>,
    /// The drawn squares of each terrain that has a look, by its name.
    pub terrain: BTreeMap<Arc<str>, (Look, Vec<Square>)>,
    pub background: Option<Background>,
    /// Those that are not drawn too.
    pub pieces: Vec<Symbol>,
    /// As it stands before play, for what the rules say of its things.
    pub game: Game,
}

fn piece(world: &World, thing: ThingId) -> Option<Symbol> {
    let facts = world.facts(thing);
    let get = |key| world.base_stat(thing, key);
    let fields = &world.content.declared.kinds[&facts.def.kind].fields;
    Some(Symbol {
        sort: match facts.def.base {
            Base::Creature if facts.in_party() => Sort::Hero,
            Base::Creature => Sort::Creature,
            Base::Trap => Sort::Trap,
            _ if has_role(&get(name!("roles")), "door") => Sort::Door,
            _ => Sort::Counter,
        },
        id: facts.id,
        name: translate_name(&facts.name).into(),
        area: Rect::sized(facts.at()?, facts.size),
        edge: facts.edge,
        look: look(get),
        hp: facts.max_hp,
        hidden: facts.hidden,
        locked: fields.iter().any(|(key, field)| field.role == Some(name!("lock")) && get(*key).is_true()),
        open: facts.blocks == Blocks::Nothing,
        is_barred: facts.blocks == Blocks::Movement || has_role(&get(name!("roles")), "gate"),
        is_loose: is_loose(&facts.def, &get(name!("roles"))),
    })
}

/// What a step will bring in is drawn as if it were hidden there.
fn foreshadowed(content: &Content, thing: &Placement) -> Option<Symbol> {
    let def = content.def(thing.is)?;
    let get = |key: Name| thing.fields.get(&key).unwrap_or(def.get(key)).clone();
    Some(Symbol {
        sort: match def.base {
            Base::Creature => Sort::Creature,
            Base::Trap => Sort::Trap,
            _ => Sort::Counter,
        },
        id: thing.id,
        name: translate_name(get(name!("name")).as_str().unwrap_or(&def.name)).into(),
        area: Rect::sized(thing.at, get(name!("size")).as_whole().unwrap_or(1)),
        edge: None,
        look: look(get),
        hp: get(name!("hp")).as_whole(),
        hidden: true,
        locked: false,
        open: false,
        is_barred: false,
        is_loose: is_loose(def, &get(name!("roles"))),
    })
}

impl Chart {
    pub fn of(adventure: &Adventure, reader: Reader) -> Result<Chart, Box<Problem>> {
        let mut game = Game::empty(adventure, 0, Seats::new(Player::Bot, Player::Bot), true)?;
        game.force(Some(Move::Gather)).map_err(Failure::into_problem)?;
        let world = game.inner_state().world();
        let dungeon = world.dungeon.clone();
        let bounds = world.dungeon.layout.terrain.bounds();
        let mut open = Grid::new(bounds, false);
        for at in bounds.squares() {
            open.set(at, world.terrain(at).blocks != Blocks::All);
        }
        let pieces = world.things().filter_map(|(thing, _)| piece(&world, thing)).collect();
        let background = Background::of(&dungeon);
        drop(world);
        let terrain = BTreeMap::new();
        let mut chart = Chart { reader, dungeon, bounds, floor: open.clone(), open, terrain, background, pieces, game };
        chart.conceal();
        if reader == Reader::Referee {
            let brought = super::key::brought_in(&chart);
            chart
                .pieces
                .extend(Vec::from_iter(brought.iter().filter_map(|thing| foreshadowed(chart.content(), thing))));
        }
        chart.terrain = chart.terrain_with_looks();
        Ok(chart)
    }

    fn terrain_with_looks(&self) -> BTreeMap<Arc<str>, (Look, Vec<Square>)> {
        let (world, mut all) = (self.game.inner_state().world(), BTreeMap::new());
        for at in self.bounds.squares().filter(|at| self.is_floor(*at)) {
            let def = &world.terrain(at).def;
            all.entry(translate_name(&def.name).into())
                .or_insert_with(|| (look(|key| def.get(key).clone()), Vec::new()))
                .1
                .push(at);
        }
        all.retain(|_, (look, _)| *look != Look::default());
        all
    }

    pub fn content(&self) -> &Content {
        &self.game.inner_state().content
    }

    /// The marked squares of puzzles, each with its icon. Nothing tells their order.
    pub fn runes(&self) -> BTreeMap<Square, &str> {
        let shown = self.dungeon.puzzles.iter().filter(|puzzle| !puzzle.hidden || self.reader == Reader::Referee);
        let squares =
            shown.flat_map(|puzzle| puzzle.steps.iter().filter_map(move |step| Some((step.as_square()?, puzzle))));
        let drawn = squares.filter(|(at, _)| self.is_floor(*at));
        drawn.map(|(at, puzzle)| (at, puzzle.icon.as_deref().unwrap_or("star-four-points"))).collect()
    }

    /// The places of the secret doors that this reader takes for walls.
    fn secrets(&self) -> impl Iterator<Item = (Square, Option<Edge>)> {
        let doors = self
            .pieces
            .iter()
            .filter(|piece| piece.sort == Sort::Door && piece.hidden && self.reader != Reader::Referee);
        doors.flat_map(|door| door.area.squares().map(|at| (at, door.edge)))
    }

    fn conceal(&mut self) {
        let everywhere = self.reached(&BTreeSet::new());
        let solid = self.secrets().filter(|(_, edge)| edge.is_none());
        for at in solid.map(|(at, _)| at).collect::<Vec<_>>() {
            self.floor.set(at, false);
        }
        if self.reader == Reader::Players {
            let openly = self.reached(&self.false_walls());
            for at in everywhere.difference(&openly) {
                self.floor.set(*at, false);
            }
        }
    }

    /// The floor that the party can come to, through any door but across none of these edges.
    fn reached(&self, barred: &BTreeSet<(Square, Edge)>) -> BTreeSet<Square> {
        let mut waiting: Vec<Square> =
            self.pieces.iter().filter(|piece| piece.sort == Sort::Hero).map(|hero| hero.area.min).collect();
        let mut met = BTreeSet::from_iter(waiting.clone());
        let layout = &self.dungeon.layout;
        let doorways: BTreeSet<_> =
            self.pieces.iter().filter_map(|piece| Some(northwest(piece.area.min, piece.edge?))).collect();
        while let Some(at) = waiting.pop() {
            let is_clear = |edge: &Edge| {
                let side = northwest(at, *edge);
                (doorways.contains(&side) || !layout.walls.contains(&side)) && !barred.contains(&side)
            };
            let next =
                layout.lattice.sides(at).filter(|next| Edge::between(at, *next).is_none_or(|edge| is_clear(&edge)));
            let next = next.chain(layout.links.get(&at).into_iter().flatten().copied());
            waiting.extend(next.filter(|next| self.is_floor(*next) && met.insert(*next)));
        }
        met
    }

    pub fn is_floor(&self, at: Square) -> bool {
        self.floor.get(at) == Some(&true)
    }

    pub fn shown(&self) -> impl Iterator<Item = &Symbol> {
        let is_known = |piece: &Symbol| {
            !piece.hidden && !piece.is_loose && piece.sort > Sort::Creature && self.is_floor(piece.area.min)
        };
        self.pieces.iter().filter(move |piece| self.reader == Reader::Referee || is_known(piece))
    }

    /// Thin walls, and the edges where some squares meet the others.
    pub fn outline(&self, of: &Grid<bool>) -> BTreeSet<(Square, Edge)> {
        let is_in = |at: Square| of.get(at) == Some(&true);
        let sides = self.bounds.squares().filter(|at| is_in(*at)).flat_map(|at| Edge::ALL.map(|edge| (at, edge)));
        let walls =
            sides.filter(|(at, edge)| !is_in(edge.beyond(*at)) || self.dungeon.layout.walls.contains(&(*at, *edge)));
        walls.map(|(at, edge)| northwest(at, edge)).collect()
    }

    /// The edges that secret doors stand on.
    pub fn false_walls(&self) -> BTreeSet<(Square, Edge)> {
        let edges = self.secrets().filter_map(|(at, edge)| Some((at, edge?)));
        edges
            .filter(|(at, edge)| self.is_floor(*at) || self.is_floor(edge.beyond(*at)))
            .map(|(at, edge)| northwest(at, edge))
            .collect()
    }

    /// How many squares wide and high the map is drawn.
    pub fn size(&self) -> [i32; 2] {
        let [least, most] = self.dungeon.layout.lattice.extent(self.bounds);
        [0, 1].map(|axis| (most[axis] - least[axis]).ceil() as i32)
    }

    /// A point of the lattice's drawing, in squares from the map's top left.
    pub fn point(&self, point: [f32; 2]) -> [f64; 2] {
        let [least, _] = self.dungeon.layout.lattice.extent(self.bounds);
        [0, 1].map(|axis| f64::from(point[axis] - least[axis]))
    }

    /// The middle of some squares, likewise.
    pub fn middle(&self, area: Rect) -> [f64; 2] {
        let [first, last] = [area.min, area.max].map(|at| self.point(self.dungeon.layout.lattice.centre(at)));
        [0, 1].map(|axis| first[axis].midpoint(last[axis]))
    }

    /// The ends of a door's leaf, in squares: along its edge, or across its square from wall to wall.
    pub fn leaf(&self, door: &Symbol) -> [[f64; 2]; 2] {
        let Rect { min, max } = door.area;
        let ([x, y], half) = (self.middle(door.area), f64::from(door.area.width()) / 2.0);
        let [left, top, right, bottom] = [x - half, y - half, x + half, y + half];
        let across = |y| [[left, y], [right, y]];
        let down = |x| [[x, top], [x, bottom]];
        let opens = |a: Square, b: Square| [a, b].iter().filter(|at| self.open.get(**at) == Some(&true)).count();
        match door.edge {
            Some(Edge::North) => across(top),
            Some(Edge::South) => across(bottom),
            Some(Edge::West) => down(left),
            Some(Edge::East) => down(right),
            None if opens(min.offset(-1, 0), max.offset(1, 0)) > opens(min.offset(0, -1), max.offset(0, 1)) => {
                down((left + right) / 2.0)
            }
            None => across((top + bottom) / 2.0),
        }
    }
}
