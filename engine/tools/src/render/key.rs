//! The key of the referee's map: what its tokens and numbers stand for.

use std::collections::BTreeMap;

use delvekit_game::grid::{Rect, Square};
use delvekit_game::pack::{Mentioned, Trigger};

use super::chart::{Chart, Symbol};

/// A trigger that waits on a place or a thing. Its number is its place in the list.
pub struct Note {
    pub at: Square,
    pub text: String,
}

/// The first sentence-like text that its steps are given.
fn told(trigger: &Trigger) -> Option<&str> {
    trigger.steps.items().iter().filter_map(|step| step.get("value").as_str()).find(|text| text.contains(' '))
}

pub fn notes(chart: &Chart) -> Vec<Note> {
    let dungeon = &chart.dungeon;
    let place = |what: &Mentioned| match what {
        Mentioned::Thing(id) => dungeon.things.iter().find(|thing| thing.id == *id).map(|thing| thing.at),
        _ => {
            let rect = dungeon.rects(what).into_iter().next()?;
            let middle = Square::new(rect.min.x.midpoint(rect.max.x), rect.min.y.midpoint(rect.max.y));
            [middle].into_iter().chain(Rect::squares(rect)).find(|at| chart.is_floor(*at))
        }
    };
    let note = |trigger: &Trigger| {
        let at = trigger.waits_on.iter().find_map(|mention| place(&mention.what))?;
        Some(Note { at, text: told(trigger).map_or_else(|| trigger.label(), str::to_owned) })
    };
    dungeon.triggers.iter().filter_map(note).collect()
}

/// One of each sort of piece, with its line.
pub fn legend(chart: &Chart) -> Vec<(&Symbol, String)> {
    let mut alike: BTreeMap<_, (&Symbol, usize)> = BTreeMap::new();
    for piece in chart.shown() {
        alike.entry((piece.sort, &piece.name, piece.hp, piece.hidden, piece.locked)).or_insert((piece, 0)).1 += 1;
    }
    let line = |piece: &Symbol, count: usize| {
        let marks =
            [(piece.hidden, "hidden"), (piece.locked, "locked")].map(|(is_so, word)| is_so.then(|| word.to_owned()));
        let remarks: Vec<String> =
            piece.hp.map(|hp| format!("{hp} hp")).into_iter().chain(marks.into_iter().flatten()).collect();
        let count = if count > 1 { format!(" × {count}") } else { String::new() };
        let remarks = if remarks.is_empty() { String::new() } else { format!(" ({})", remarks.join(", ")) };
        format!("{}{count}{remarks}", piece.name)
    };
    alike.into_values().map(|(piece, count)| (piece, line(piece, count))).collect()
}

/// Lines of at most so many letters, broken between words.
pub fn wrapped(text: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < letters) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
