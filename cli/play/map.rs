//! The board as text.

use std::collections::BTreeMap;

use delvekit_engine::{Edge, Rect, Square, Token, View};

/// The map with its column and row numbers, then a key to what is on it.
pub fn draw(view: &View) -> String {
    let Some(bounds) = view.bounds() else { return String::new() };
    let mut key = Vec::new();
    let mut marks: BTreeMap<Square, char> = BTreeMap::new();
    let mut terrains: Vec<&str> = Vec::new();
    for ground in &view.ground {
        let plain = ground.look == delvekit_engine::Look::default() && ground.name == "Floor";
        let mark = match (ground.wall, ground.link, plain) {
            (true, ..) => '#',
            (_, true, _) => '>',
            (.., true) => '.',
            _ => {
                let index = terrains.iter().position(|name| *name == ground.name).unwrap_or(terrains.len());
                let mark = ['~', ':', '%', '"', '^', '&'][index % 6];
                if index == terrains.len() {
                    terrains.push(&ground.name);
                    key.push(format!("{mark} {}", ground.name));
                }
                mark
            }
        };
        marks.insert(ground.at, mark);
    }
    for mark in &view.marks {
        let digit = mark.number.and_then(|number| char::from_digit(number as u32, 10));
        marks.insert(mark.at, if mark.lit { '*' } else { digit.unwrap_or('?') });
        key.push(format!("{} {} {}{}", marks[&mark.at], mark.name, mark.at, if mark.lit { ", done" } else { "" }));
    }
    let mut things: Vec<&Token> = view.things.iter().collect();
    things.sort_by_key(|thing| thing.creature && thing.standing);
    let mut taken = Vec::new();
    for thing in things {
        let mark = symbol(thing, &mut taken);
        marks.extend(Rect::sized(thing.at, thing.size).squares().map(|square| (square, mark)));
        key.push(format!("{mark} {}", describe(thing)));
    }

    let columns = || bounds.min.x..=bounds.max.x;
    let walled = |square: Square, edge: Edge| {
        view.walls.contains(&(square, edge))
            || view.walls.contains(&(edge.beyond(square), Edge::ALL[(edge as usize + 2) % 4]))
    };
    let mut lines = vec![format!("   {}", columns().map(|x| format!("{x:>3}")).collect::<String>())];
    for y in bounds.min.y..=bounds.max.y {
        let cell = |x| {
            format!(
                "{} {}",
                if walled(Square::new(x, y), Edge::West) { '|' } else { ' ' },
                marks.get(&Square::new(x, y)).unwrap_or(&' ')
            )
        };
        lines.push(format!("{y:>3}{}", columns().map(cell).collect::<String>()));
        let below: String =
            columns().map(|x| if walled(Square::new(x, y), Edge::South) { " --" } else { "   " }).collect();
        lines.extend(below.contains('-').then(|| format!("   {below}")));
    }
    lines.into_iter().chain(key.into_iter().map(|entry| format!("  {entry}"))).collect::<Vec<_>>().join("\n")
}

/// A standing creature gets a letter of its name that no other has: a capital for the party.
fn symbol(thing: &Token, taken: &mut Vec<char>) -> char {
    if !thing.creature || !thing.standing {
        return if thing.creature {
            'x'
        } else if thing.blocks {
            '+'
        } else {
            '\''
        };
    }
    let cased = |letter: char| if thing.in_party() { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() };
    let letters = thing
        .name
        .split_whitespace()
        .rev()
        .flat_map(str::chars)
        .chain('a'..='z')
        .filter(char::is_ascii_alphabetic)
        .map(cased);
    let letter = letters.into_iter().find(|letter| *letter != 'x' && !taken.contains(letter)).unwrap_or('@');
    taken.push(letter);
    letter
}

fn describe(thing: &Token) -> String {
    let health = thing.hp.zip(thing.max_hp).map(|(hp, max)| format!("{hp}/{max} hp"));
    let details = health
        .into_iter()
        .chain(thing.effects.iter().map(|effect| effect.name.clone()))
        .chain(thing.status.iter().cloned());
    details.fold(format!("{} {}", thing.name, thing.at), |line, detail| format!("{line}, {detail}"))
}
