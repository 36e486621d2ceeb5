//! The letters of a dungeon's map, which grows on any side as it needs to.

use delvekit_game::grid::{Rect, Square};
use delvekit_game::pack::Yaml;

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
        let left = (self.origin.x - corner.x).max(0);
        let up = (self.origin.y - corner.y).max(0);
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
