//! Changes the letters of a dungeon's map, which grows on any side as it needs to.

use std::collections::{BTreeMap, BTreeSet};

use delvekit_game::grid::{Rect, Square};
use delvekit_game::limits;
use delvekit_game::name::{Name, bare, name};
use delvekit_game::pack::Yaml;

use super::DungeonEdit;

/// A map's rows as they are written. A row that is not painted on keeps its trailing spaces.
pub(super) struct Rows {
    origin: Square,
    rows: Vec<Vec<char>>,
}

impl Rows {
    pub fn read(root: &Yaml) -> Rows {
        let rows = root.get("map").as_str().unwrap_or_default().lines().map(|row| row.chars().collect()).collect();
        Rows { origin: root.get("origin").as_square().unwrap_or_default(), rows }
    }

    fn place(&self, square: Square) -> Option<(usize, usize)> {
        Some(((square.x - self.origin.x).try_into().ok()?, (square.y - self.origin.y).try_into().ok()?))
    }

    pub fn get(&self, square: Square) -> char {
        self.place(square).and_then(|(x, y)| self.rows.get(y)?.get(x).copied()).unwrap_or(' ')
    }

    /// Makes room above and to the left. Squares keep their numbers, because the origin moves.
    fn reach(&mut self, corner: Square) {
        if self.rows.is_empty() {
            self.origin = corner;
        }
        let (left, up) = ((self.origin.x - corner.x).max(0), (self.origin.y - corner.y).max(0));
        for row in self.rows.iter_mut().filter(|row| left > 0 && !row.is_empty()) {
            row.splice(..0, std::iter::repeat_n(' ', left as usize));
        }
        self.rows.splice(..0, std::iter::repeat_n(Vec::new(), up as usize));
        self.origin = self.origin.offset(-left, -up);
    }

    fn set(&mut self, square: Square, letter: char) {
        let Some((x, y)) = self.place(square).filter(|_| self.get(square) != letter) else { return };
        self.rows.resize(self.rows.len().max(y + 1), Vec::new());
        let row = &mut self.rows[y];
        row.resize(row.len().max(x + 1), ' ');
        row[x] = letter;
        while row.pop_if(|last| *last == ' ').is_some() {}
    }

    pub fn write(&mut self, letters: Vec<(Square, char)>) {
        let drawn = letters.iter().filter(|(_, letter)| *letter != ' ').map(|(square, _)| Rect::sized(*square, 1));
        if let Some(bounds) = drawn.reduce(Rect::union) {
            self.reach(bounds.min);
        }
        for (square, letter) in letters {
            self.set(square, letter);
        }
    }

    /// Those that are not blank.
    pub fn letters(&self) -> Vec<(Square, char)> {
        let rows = (0..).zip(&self.rows);
        let all = rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, letter)| (self.origin.offset(x, y), *letter)));
        all.filter(|(_, letter)| *letter != ' ').collect()
    }

    /// What they were read from, with its `map` and `origin` changed if they have to be.
    pub fn written_into(&self, root: &Yaml) -> Yaml {
        let text = self.text();
        if text == root.get("map").as_str().unwrap_or_default() {
            return root.clone();
        }
        if text.is_empty() {
            return root.with_any("map", Yaml::empty()).with_any("origin", Yaml::empty());
        }
        let root = root.with_any("map", Yaml::text(&text));
        match self.origin {
            origin if origin == root.get("origin").as_square().unwrap_or_default() => root,
            origin if origin == Square::default() => root.with_any("origin", Yaml::empty()),
            origin => root.with_any("origin", origin.into()),
        }
    }

    fn text(&self) -> String {
        let used = self.rows.iter().rposition(|row| row.iter().any(|letter| *letter != ' ')).map_or(0, |last| last + 1);
        self.rows[..used].iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
    }
}

fn around(square: Square) -> impl Iterator<Item = Square> {
    Rect::sized(square, 1).grown(1).squares()
}

impl DungeonEdit<'_> {
    /// The letter for a terrain. The legend gets a new one if it needs it.
    fn letter(&mut self, terrain: Name) -> char {
        let (legend, written) = (self.root.get("legend"), self.catalogue.written(&terrain));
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
        let (terrain, is_wall) = (&self.blueprint.terrain, self.catalogue.entry(&id).is_none_or(|entry| entry.solid));
        let rim = squares
            .iter()
            .filter(|_| !is_wall)
            .flat_map(|square| around(*square))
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
        let (terrain, erased) = (&self.blueprint.terrain, squares.iter().copied().collect::<BTreeSet<_>>());
        let stays_open =
            |square: Square| !erased.contains(&square) && terrain.at(square).is_some_and(|kind| !kind.solid);
        let was_open = erased.iter().filter(|square| terrain.at(**square).is_some_and(|kind| !kind.solid));
        let rim = was_open.flat_map(|square| around(*square)).filter(|square| terrain.id_at(*square) == name!("wall"));
        let touched = rim.chain(erased.iter().copied().filter(|square| terrain.at(*square).is_some()));
        let rock = |square| (square, if around(square).any(stays_open) { name!("wall") } else { name!("nothing") });
        self.lay(touched.map(rock).collect::<Vec<_>>());
        self.take_walls(|square, edge| erased.contains(&square) || erased.contains(&edge.beyond(square)));
    }
}
