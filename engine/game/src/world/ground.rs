//! What is on each square: its terrain, its things, and what they block between them.

use std::sync::Arc;

use smallvec::SmallVec;

use super::components::Reshaped;
use super::{Blocks, World};
use crate::grid::{Board, Cell, Edge, Grid, Passing, Rect, Square};
use crate::name::{Name, name};
use crate::pack::{Content, Def, Dungeon};
use crate::value::{ThingId, Value};

#[derive(Debug)]
pub struct Terrain {
    pub def: Arc<Def>,
    pub cost: i32,
    pub hazard: i32,
    pub blocks: Blocks,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Spot {
    /// An index into the palette.
    pub terrain: usize,
    /// A step of some puzzle, which paths keep off unless it is where they are going.
    pub marked: bool,
    pub things: SmallVec<[ThingId; 4]>,
}

pub(super) struct GroundIndex {
    pub board: Board,
    pub spots: Grid<Spot>,
    pub palette: Vec<Terrain>,
    /// How many squares are not solid rock.
    pub open_squares: usize,
}

impl GroundIndex {
    pub fn new(content: &Content, dungeon: &Dungeon) -> GroundIndex {
        let (layout, bounds) = (&dungeon.layout, dungeon.layout.terrain.bounds());
        let board = Board {
            cells: Grid::new(bounds, Cell::default()),
            links: layout.links.clone(),
            geometry: content.declared.geometry,
        };
        let mut ground =
            GroundIndex { board, spots: Grid::new(bounds, Spot::default()), palette: Vec::new(), open_squares: 0 };
        ground.palette_index(content, name!("nothing"));
        for (square, id) in layout.terrain.iter() {
            ground.paint(content, square, *id);
            ground.board.cells.set(square, ground.bare_cell(dungeon, square));
        }
        for square in dungeon
            .puzzles
            .iter()
            .filter(|puzzle| !puzzle.hidden)
            .flat_map(|puzzle| &puzzle.steps)
            .filter_map(Value::as_square)
        {
            ground.spots.get_mut(square).into_iter().for_each(|spot| spot.marked = true);
        }
        ground
    }

    fn palette_index(&mut self, content: &Content, id: Name) -> usize {
        self.palette.iter().position(|terrain| terrain.def.id == id).unwrap_or_else(|| {
            self.palette.extend(content.def(id).map(|def| Terrain {
                cost: def.get(name!("cost")).as_whole().unwrap_or(1),
                hazard: def.get(name!("hazard")).as_whole().unwrap_or(0),
                blocks: Blocks::read(def.get(name!("blocks"))),
                def: def.clone(),
            }));
            self.palette.len().saturating_sub(1)
        })
    }

    fn paint(&mut self, content: &Content, square: Square, id: Name) {
        let index = self.palette_index(content, id);
        self.open_squares -= usize::from(!self.is_rock(square));
        self.spots.get_mut(square).into_iter().for_each(|spot| spot.terrain = index);
        self.open_squares += usize::from(!self.is_rock(square));
    }

    pub fn terrain(&self, square: Square) -> &Terrain {
        &self.palette[self.spots.get(square).map_or(0, |spot| spot.terrain)]
    }

    pub fn is_rock(&self, square: Square) -> bool {
        self.terrain(square).blocks == Blocks::All
    }

    /// What the terrain and thin walls block, before any things.
    fn bare_cell(&self, dungeon: &Dungeon, square: Square) -> Cell {
        let mut cell = Cell::default();
        block(&mut cell, self.terrain(square).blocks, None);
        for edge in Edge::ALL.into_iter().filter(|edge| dungeon.layout.walls.contains(&(square, *edge))) {
            block(&mut cell, Blocks::All, Some(edge));
        }
        cell
    }
}

fn block(cell: &mut Cell, blocks: Blocks, edge: Option<Edge>) {
    if blocks != Blocks::Nothing {
        cell.block(Passing::Bodies, edge);
    }
    if blocks == Blocks::All {
        cell.block(Passing::Sight, edge);
    }
    if blocks == Blocks::All || blocks == Blocks::Movement && edge.is_some() {
        cell.block(Passing::Corners, edge);
    }
}

impl World {
    pub fn board(&self) -> &Board {
        &self.ground.board
    }

    pub fn terrain(&self, square: Square) -> &Terrain {
        self.ground.terrain(square)
    }

    /// The things on a square, oldest first.
    pub fn things_at(&self, square: Square) -> &[ThingId] {
        self.ground.spots.get(square).map_or(&[], |spot| &spot.things)
    }

    /// Takes a thing off its squares before its sheet changes. Gives the squares if it was blocking them.
    pub(super) fn lift(&mut self, thing: ThingId) -> Option<Rect> {
        let sheet = &self.sheets[thing.index()];
        let body = sheet.body()?;
        for square in body.squares() {
            self.ground.spots.get_mut(square).into_iter().for_each(|spot| spot.things.retain(|other| *other != thing));
        }
        (sheet.blocks != Blocks::Nothing).then_some(body)
    }

    /// Puts a thing back on its squares, and works out what is blocked there and where it was.
    pub(super) fn set_down(&mut self, thing: ThingId, lifted: Option<Rect>) {
        let sheet = &self.sheets[thing.index()];
        let body = sheet.body();
        for square in body.into_iter().flat_map(Rect::squares) {
            if let Some(spot) = self.ground.spots.get_mut(square) {
                spot.things.insert(spot.things.partition_point(|other| *other < thing), thing);
            }
        }
        if sheet.in_party() && body.is_some() {
            self.looking.moved(thing);
        } else if !sheet.notes.noticed && body.is_some() {
            self.looking.everyone = true;
        }
        self.looking.opened |=
            lifted.is_some() && !sheet.is_creature() && (body.is_none() || sheet.blocks == Blocks::Nothing);
        for blocked in [lifted, body.filter(|_| sheet.blocks != Blocks::Nothing)].into_iter().flatten() {
            blocked.squares().for_each(|square| self.refresh_cell(square));
        }
        self.search.forget();
    }

    pub(super) fn refresh_terrain(&mut self, square: Square) {
        let reshaped = self.read::<Reshaped>().0.get(&square);
        let Some(&id) = reshaped.or(self.dungeon.layout.terrain.get(square)) else { return };
        let seen = self.is_seen(square);
        if seen {
            self.count_seen(square, false);
        }
        self.ground.paint(&self.content, square, id);
        if seen {
            self.count_seen(square, true);
        }
        self.refresh_cell(square);
    }

    fn refresh_cell(&mut self, square: Square) {
        let mut cell = self.ground.bare_cell(&self.dungeon, square);
        for sheet in self
            .things_at(square)
            .iter()
            .map(|&thing| self.sheet(thing))
            .filter(|sheet| sheet.standing() && !sheet.is_creature())
        {
            block(
                &mut cell,
                sheet.blocks,
                sheet.edge.map(|edge| if sheet.at() == Some(square) { edge } else { edge.turned(2) }),
            );
        }
        self.ground.board.cells.set(square, cell);
        self.looking.everyone = true;
        self.search.reshape(square);
    }
}
