//! Paints, fills and erases ground.

use std::collections::{BTreeMap, BTreeSet};

use delvekit_game::grid::{Geometry, Lattice, Rect, Square};
use delvekit_game::limits;
use delvekit_game::name::{Name, bare, name};
use delvekit_game::pack::Yaml;

use crate::DungeonEdit;
use crate::rows::Rows;

/// A place and all that touch it, if only by a corner.
fn around(lattice: Lattice, square: Square) -> impl Iterator<Item = Square> {
    Geometry { lattice, ..Geometry::default() }.neighbours(square).chain([square])
}

impl DungeonEdit<'_> {
    /// The letter for a terrain. The legend gets a new one if it needs it.
    fn letter(&mut self, terrain: Name) -> char {
        let legend = self.root.get("legend");
        let written = self.catalogue.written(&terrain);
        let usual = [('.', "floor"), ('#', "wall")]
            .into_iter()
            .filter(|(letter, _)| legend.get(&letter.to_string()).is_empty());
        let named =
            legend.entries().into_iter().filter_map(|(key, meaning)| Some((key.chars().next()?, meaning.word())));
        if let Some((letter, _)) = usual.chain(named).find(|(_, meaning)| self.catalogue.written(meaning) == written) {
            return letter;
        }
        let map = self.root.get("map").as_str().unwrap_or_default();
        let is_free = |letter: &char| {
            !".#".contains(*letter) && legend.get(&letter.to_string()).is_empty() && !map.contains(*letter)
        };
        let own = bare(&terrain).chars().rev().take_while(|letter| *letter != '-').last();
        let letter = own.into_iter().chain('a'..='z').chain('A'..='Z').chain('À'..).find(is_free).unwrap_or('?');
        self.put("legend", legend.with(&letter.to_string(), Yaml::text(written)));
        letter
    }

    /// Draws squares on the map itself. With no terrain a square is left blank, and any tile under it shows.
    pub(super) fn write_squares(&mut self, mut squares: Vec<(Square, Option<Name>)>) {
        if let Some(bounds) = self.blueprint.terrain.bounds() {
            let fits = |grown: Rect| grown.width().max(grown.height()) <= limits::MAP_SIDE;
            squares.retain(|(square, _)| fits(bounds.union(Rect::sized(*square, 1))));
        }
        let mut known = BTreeMap::new();
        let mut letter = |terrain: Name| *known.entry(terrain).or_insert_with(|| self.letter(terrain));
        let letters = squares.into_iter().map(|(square, terrain)| (square, terrain.map_or(' ', &mut letter))).collect();
        self.write_letters(letters);
    }

    pub(super) fn write_letters(&mut self, letters: Vec<(Square, char)>) {
        if !letters.is_empty() {
            let mut rows = Rows::read(&self.root);
            rows.write(letters);
            self.root = rows.written_into(&self.root);
        }
    }

    /// Gives squares their terrain, writing no more than it takes over the tiles.
    pub(super) fn lay(&mut self, squares: impl IntoIterator<Item = (Square, Name)>) {
        let terrain = &self.blueprint.terrain;
        let under = |square: Square| terrain.tiled.get(&square).copied().unwrap_or(name!("nothing"));
        let changed = squares.into_iter().filter(|(square, id)| terrain.id_at(*square) != *id);
        self.write_squares(changed.map(|(square, id)| (square, (id != under(square)).then_some(id))).collect());
    }

    /// Paints a terrain. Open ground that is painted beside nothing gets a wall there.
    pub fn paint(&mut self, squares: &[Square], id: Name) {
        let terrain = &self.blueprint.terrain;
        let is_wall = self.catalogue.entry(&id).is_none_or(|entry| entry.solid);
        let rim = squares
            .iter()
            .filter(|_| !is_wall)
            .flat_map(|square| around(terrain.lattice, *square))
            .filter(|square| terrain.at(*square).is_none());
        let mut all: Vec<(Square, Name)> = rim.map(|square| (square, name!("wall"))).collect();
        all.extend(squares.iter().map(|square| (*square, id)));
        self.lay(all);
    }

    /// Paints every square that is joined to one and has the same terrain.
    pub fn fill(&mut self, start: Square, id: Name) {
        let terrain = &self.blueprint.terrain;
        let old = terrain.id_at(start);
        let squares = terrain.spread(start, |square| terrain.id_at(square) == old);
        // The nothing around a map has no end, so only a pocket of it can be filled.
        let at_edge = |square: &Square| terrain.bounds().is_some_and(|bounds| !bounds.grown(-1).contains(*square));
        if terrain.at(start).is_some() || !squares.iter().any(at_edge) {
            self.paint(&squares, id);
        }
    }

    /// Turns ground back into rock: wall where it borders what is left, and nothing elsewhere.
    pub fn erase(&mut self, squares: &[Square]) {
        let terrain = &self.blueprint.terrain;
        let erased = squares.iter().copied().collect::<BTreeSet<_>>();
        let stays_open =
            |square: Square| !erased.contains(&square) && terrain.at(square).is_some_and(|kind| !kind.solid);
        let was_open = erased.iter().filter(|square| terrain.at(**square).is_some_and(|kind| !kind.solid));
        let rim = was_open
            .flat_map(|square| around(terrain.lattice, *square))
            .filter(|square| terrain.id_at(*square) == name!("wall"));
        let touched = rim.chain(erased.iter().copied().filter(|square| terrain.at(*square).is_some()));
        let rock = |square| {
            (square, if around(terrain.lattice, square).any(stays_open) { name!("wall") } else { name!("nothing") })
        };
        self.lay(touched.map(rock).collect::<Vec<_>>());
        self.take_walls(|square, edge| erased.contains(&square) || erased.contains(&edge.beyond(square)));
    }
}
