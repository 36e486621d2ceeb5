//! The board as text.

use delvekit_game::language::translate_name;
use delvekit_game::tr;
use std::collections::BTreeMap;

use anstyle::Style;
use delvekit_engine::{Edge, Lattice, Rect, Square, Token, View};

use super::colors::{BAD, BOLD, FAINT, GOLD, HERO, MAGIC, PLAIN, TERRAIN};
use crate::output::Painted;

/// How many squares are shown each way from whoever is acting, so that it fits 80 columns.
const AROUND: (i32, i32) = (12, 8);

type Glyph = (char, Style);

/// Prints the map with its column and row numbers, then a key to what is on it. With a `centre`, only the part around that.
pub fn draw(view: &View, centre: Option<Square>) {
    let Some(whole) = view.bounds() else { return };
    let span = |at: i32, (least, most): (i32, i32), reach: i32| {
        let first = (at - reach).min(most - 2 * reach).max(least);
        (first, (first + 2 * reach).min(most))
    };
    let bounds = centre.map_or(whole, |at| {
        let x = span(at.x, (whole.min.x, whole.max.x), AROUND.0 - 3 * i32::from(view.grid == Lattice::HexRows));
        let y = span(at.y, (whole.min.y, whole.max.y), AROUND.1);
        Rect::spanning(Square::new(x.0, y.0), Square::new(x.1, y.1))
    });
    let (marks, key) = marks(view, bounds);
    let mark = |x, y| marks.get(&Square::new(x, y)).copied().unwrap_or((' ', PLAIN));
    if view.grid.is_hexes() {
        draw_hexes(view.grid, bounds, mark)
    } else {
        draw_squares(view, bounds, mark)
    }
    for ((mark, style), words) in key {
        Painted::new(style, format!("  {mark}")).and(PLAIN, format!(" {words}")).print();
    }
}

fn draw_squares(view: &View, bounds: Rect, mark: impl Fn(i32, i32) -> Glyph) {
    let columns = || bounds.min.x..=bounds.max.x;
    let walled = |square: Square, edge: Edge| {
        view.walls.contains(&(square, edge))
            || view.walls.contains(&(edge.beyond(square), Edge::ALL[(edge as usize + 2) % 4]))
    };
    Painted::new(FAINT, format!("   {}", columns().map(|x| format!("{x:>3}")).collect::<String>())).print();
    for y in bounds.min.y..=bounds.max.y {
        let cell = |row: Painted, x| {
            let (mark, style) = mark(x, y);
            row.and(PLAIN, if walled(Square::new(x, y), Edge::West) { "| " } else { "  " }).and(style, mark.to_string())
        };
        columns().fold(Painted::new(FAINT, format!("{y:>3}")), cell).print();
        let below: String =
            columns().map(|x| if walled(Square::new(x, y), Edge::South) { " --" } else { "   " }).collect();
        if below.contains('-') {
            Painted::new(PLAIN, format!("   {below}")).print();
        }
    }
}

/// A shifted row is set in by half a hex. A shifted column has a line of its own, half a row down.
fn draw_hexes(lattice: Lattice, bounds: Rect, mark: impl Fn(i32, i32) -> Glyph) {
    let (columns, by_rows) = (|| bounds.min.x..=bounds.max.x, lattice == Lattice::HexRows);
    let width = if by_rows { 4 } else { 3 };
    Painted::new(FAINT, format!("   {}", columns().map(|x| format!("{x:>width$}")).collect::<String>())).print();
    for (y, is_shifted) in (bounds.min.y..=bounds.max.y).flat_map(|y| [(y, false), (y, true)]) {
        let is_on_this_line = |x| lattice.is_shifted(Square::new(x, y)) == is_shifted;
        let cell = |row: Painted, x| {
            let (mark, style) = if is_on_this_line(x) { mark(x, y) } else { (' ', PLAIN) };
            row.and(style, format!("{mark:>width$}"))
        };
        let margin = match (by_rows, is_shifted) {
            (true, true) => format!("{y:>3}  "),
            (false, true) => "   ".to_owned(),
            (_, false) => format!("{y:>3}"),
        };
        if columns().any(is_on_this_line) {
            columns().fold(Painted::new(FAINT, margin), cell).print();
        }
    }
}

/// What stands for each square, and the key.
fn marks(view: &View, bounds: Rect) -> (BTreeMap<Square, Glyph>, Vec<(Glyph, String)>) {
    let mut marks = BTreeMap::new();
    let mut key = Vec::new();
    let mut terrains = Vec::new();
    for ground in view.ground.iter().filter(|ground| bounds.contains(ground.at)) {
        let mark = match (ground.wall, ground.link, ground.look.is_none() && ground.name == translate_name("Floor")) {
            (true, ..) => ('#', PLAIN),
            (_, true, _) => ('>', BOLD),
            (.., true) => ('.', if ground.in_sight { PLAIN } else { FAINT }),
            _ => {
                let index = terrains.iter().position(|name| *name == &ground.name).unwrap_or(terrains.len());
                let mark = (['~', ':', '%', '"', '^', '&'][index % 6], TERRAIN);
                if index == terrains.len() {
                    terrains.push(&ground.name);
                    key.push((mark, ground.name.clone()));
                }
                mark
            }
        };
        marks.insert(ground.at, mark);
    }
    for step in view.marks.iter().filter(|step| bounds.contains(step.at)) {
        let digit = step.number.and_then(|number| char::from_digit(number as u32, 10));
        let mark = (if step.lit { '*' } else { digit.unwrap_or('?') }, MAGIC);
        marks.insert(step.at, mark);
        let words = format!("{} {}", step.name, step.at);
        key.push((mark, if step.lit { tr!("%s, done", words) } else { words }));
    }
    let others =
        view.things.iter().filter(|thing| !thing.creature || !thing.standing).map(|thing| match thing.creature {
            true => (thing, ('x', FAINT)),
            false => (thing, (if thing.blocks { '+' } else { '\'' }, GOLD)),
        });
    let ink = |thing: &Token| {
        if thing.in_party() {
            HERO
        } else if !thing.is_hostile() {
            BOLD
        } else {
            BAD.bold()
        }
    };
    let creatures = letters(view).into_iter().map(|(thing, letter)| (thing, (letter, ink(thing))));
    for (thing, mark) in others.chain(creatures).filter(|(thing, _)| bounds.contains(thing.at) || thing.in_party()) {
        marks.extend(Rect::sized(thing.at, thing.size).squares().map(|square| (square, mark)));
        key.extend((thing.standing || thing.in_party()).then(|| (mark, describe(thing))));
    }
    (marks, key)
}

/// Each standing creature gets a letter of its name that no other has: a capital for the party. The fallen keep theirs
/// from being used again.
pub fn letters(view: &View) -> Vec<(&Token, char)> {
    let mut all: Vec<(&Token, char)> = Vec::new();
    for thing in view.things.iter().filter(|thing| thing.creature) {
        let cased =
            |letter: char| if thing.in_party() { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() };
        let own = thing.name.split_whitespace().rev().flat_map(str::chars).chain('a'..='z');
        let mut letters = own.filter(char::is_ascii_alphabetic).map(cased);
        all.push((
            thing,
            letters.find(|letter| *letter != 'x' && all.iter().all(|(_, taken)| taken != letter)).unwrap_or('@'),
        ));
    }
    all.retain(|(thing, _)| thing.standing);
    all
}

pub fn describe(thing: &Token) -> String {
    let health = thing.hp.zip(thing.max_hp).map(|(hp, max)| tr!("%s/%s hp", hp, max));
    let effects = thing
        .effects
        .iter()
        .map(|effect| effect.remaining.iter().fold(effect.name.clone(), |name, left| format!("{name} ({left})")));
    let details = health.into_iter().chain(effects).chain(thing.status.iter().cloned());
    let number = thing.number.map(|number| format!(" {number}")).unwrap_or_default();
    details.fold(format!("{}{number} {}", thing.name, thing.at), |line, detail| format!("{line}, {detail}"))
}
