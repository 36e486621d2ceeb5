//! Who is on one side of a fight.

use delvekit_game::limits::FIGHTERS;
use delvekit_game::name::Name;
use delvekit_game::problem::{Problem, Problems};

use crate::known_as::KnownAs;

/// Definitions, each with how many there are of it, in the order first added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineup(Vec<(Name, usize)>);

impl Lineup {
    pub(super) fn read(list: &str, known: &KnownAs) -> Result<Lineup, Problems> {
        let (mut lineup, mut problems) = (Lineup::default(), Vec::new());
        for entry in list.split([',', ';', '\n']).map(str::trim).filter(|entry| !entry.is_empty()) {
            // A name may itself begin or end with a number.
            let (count, name) = if known.find(entry).is_some() { (1, entry) } else { counted(entry) };
            let cause = match known.find(name) {
                None => format!("there is no creature `{name}`{}", known.suggest(name)),
                Some(_) if count > FIGHTERS - lineup.len() => format!("a side has at most {FIGHTERS} creatures"),
                Some(id) => {
                    lineup.add(id, count);
                    continue;
                }
            };
            problems.push(Problem::new(cause));
        }
        if problems.is_empty() { Ok(lineup) } else { Err(Problems(problems)) }
    }

    /// Adds so many, or as many as there is room for.
    pub fn add(&mut self, id: Name, count: usize) {
        let count = count.min(FIGHTERS - self.len());
        match self.0.iter_mut().find(|(known, _)| *known == id) {
            Some((_, had)) => *had += count,
            None => self.0.extend((count > 0).then_some((id, count))),
        }
    }

    /// Takes one away.
    pub fn remove(&mut self, id: Name) {
        self.0.retain_mut(|(known, count)| {
            *count -= usize::from(*known == id);
            *count > 0
        });
    }

    /// How many creatures there are.
    pub fn len(&self) -> usize {
        self.counts().map(|(_, count)| count).sum()
    }

    /// Whether there is nobody.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each definition, with how many there are of it.
    pub fn counts(&self) -> impl Iterator<Item = (Name, usize)> {
        self.0.iter().copied()
    }

    pub(super) fn each(&self) -> impl Iterator<Item = Name> {
        self.counts().flat_map(|(id, count)| std::iter::repeat_n(id, count))
    }
}

/// The count and the name in `4 orc`, `4x orc`, `4 × orc` or `orc x4`.
fn counted(entry: &str) -> (usize, &str) {
    let number = |digits: &str| Some(digits.parse().unwrap_or(usize::MAX)).filter(|_| !digits.is_empty());
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (after, before) = (entry.trim_start_matches(is_digit), entry.trim_end_matches(is_digit));
    if let Some(count) = number(&entry[..entry.len() - after.len()]) {
        let after = after.trim_start();
        return (
            count,
            ["x ", "X ", "×", "*"].iter().find_map(|times| after.strip_prefix(times)).unwrap_or(after).trim(),
        );
    }
    let name = [" x", " X", "×", "*"].iter().find_map(|times| before.trim_end().strip_suffix(times));
    number(&entry[before.len()..]).zip(name.map(str::trim)).unwrap_or((1, entry))
}
