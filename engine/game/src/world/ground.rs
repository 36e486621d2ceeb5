//! What is on each square: its terrain, its things, and what they block between them.

use std::sync::Arc;

use smallvec::SmallVec;

use super::stats::Blocks;
use crate::grid::{Board, Cell, Edge, Geometry, Grid, Rect, Square};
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
        let layout = &dungeon.layout;
        let bounds = dungeon.layout.terrain.bounds();
        let board = Board {
            cells: Grid::new(bounds, Cell::default()),
            links: layout.links.clone(),
            geometry: Geometry { lattice: layout.lattice, ..content.declared.geometry },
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
            if let Some(spot) = ground.spots.get_mut(square) {
                spot.marked = true;
            }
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

    pub fn paint(&mut self, content: &Content, square: Square, id: Name) {
        let index = self.palette_index(content, id);
        self.open_squares -= usize::from(!self.is_rock(square));
        if let Some(spot) = self.spots.get_mut(square) {
            spot.terrain = index;
        }
        self.open_squares += usize::from(!self.is_rock(square));
    }

    pub fn terrain(&self, square: Square) -> &Terrain {
        &self.palette[self.spots.get(square).map_or(0, |spot| spot.terrain)]
    }

    #[inline]
    pub fn things_at(&self, square: Square) -> &[ThingId] {
        self.spots.get(square).map_or(&[], |spot| &spot.things)
    }

    pub fn lift(&mut self, thing: ThingId, body: Rect) {
        for square in body.squares() {
            if let Some(spot) = self.spots.get_mut(square) {
                spot.things.retain(|other| *other != thing);
            }
        }
    }

    pub fn set_down(&mut self, thing: ThingId, body: Rect) {
        for square in body.squares() {
            if let Some(spot) = self.spots.get_mut(square) {
                spot.things.insert(spot.things.partition_point(|other| *other < thing), thing);
            }
        }
    }

    pub fn is_rock(&self, square: Square) -> bool {
        self.terrain(square).blocks == Blocks::All
    }

    /// What the terrain and thin walls block, before any things.
    pub fn bare_cell(&self, dungeon: &Dungeon, square: Square) -> Cell {
        let mut cell = Cell::default();
        self.terrain(square).blocks.apply_to(&mut cell, None);
        for edge in Edge::ALL.into_iter().filter(|edge| dungeon.layout.walls.contains(&(square, *edge))) {
            Blocks::All.apply_to(&mut cell, Some(edge));
        }
        cell
    }
}
