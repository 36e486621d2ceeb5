//! What people call the things of a dungeon, in place of their ids.

use std::collections::BTreeMap;
use std::sync::Arc;

use delvekit_game::name::{Name, title};

use crate::{Blueprint, Piece, Section, SpotKind};

/// A thing's name as it is written, and its number among those that have the same.
pub(super) type Label = (Arc<str>, Option<u32>);

/// A problem's message as the editor shows it: what it quotes is in quotation marks, by its name if it has one.
pub fn in_names(message: &str, name_of: impl Fn(&str) -> Option<String>) -> String {
    let part = |(place, part): (usize, &str)| match place % 2 {
        0 => part.to_owned(),
        _ => format!("“{}”", name_of(part).as_deref().unwrap_or(part)),
    };
    let is_paired = message.matches('`').count().is_multiple_of(2);
    if is_paired { message.split('`').enumerate().map(part).collect() } else { message.to_owned() }
}

impl Blueprint {
    /// A thing's name in the reader's language, with a number if another has the same. None if no thing has the id.
    pub fn label(&self, id: &str) -> Option<String> {
        let labels = self.labels.get_or_init(|| {
            let mut twins: BTreeMap<&str, Vec<&Piece>> = BTreeMap::new();
            let unplaced = self.arrivals.iter().filter(|piece| !self.is_spawned(piece.id));
            self.all_pieces().chain(unplaced).for_each(|piece| twins.entry(&piece.name).or_default().push(piece));
            let named = |mut pieces: Vec<&Piece>| {
                pieces.sort_by_key(|piece| (piece.item.is_none(), piece.item));
                let label = |piece: &Piece, number| (piece.name.clone(), (pieces.len() > 1).then_some(number));
                pieces.iter().zip(1..).map(|(piece, number)| (piece.id, label(piece, number))).collect::<Vec<_>>()
            };
            twins.into_values().flat_map(named).collect()
        });
        let (name, number) = labels.get(&Name::from_existing(id)?)?;
        let name = Piece::show(name);
        Some(match number {
            Some(number) => format!("{name} {number}"),
            None => name,
        })
    }

    fn is_spawned(&self, id: Name) -> bool {
        self.spots.iter().any(|spot| matches!(&spot.kind, SpotKind::Spawn(piece) if piece.id == id))
    }

    /// The same for a piece.
    pub fn label_of(&self, piece: &Piece) -> String {
        self.label(&piece.id).unwrap_or_else(|| piece.shown_name())
    }

    /// What players call the puzzle with an id.
    pub fn puzzle_name(&self, id: &str) -> Option<String> {
        let (_, puzzle) = self.listed(Section::Puzzles).find(|(_, puzzle)| puzzle.get("id").word() == id)?;
        Some(puzzle.get("name").as_str().map_or_else(|| title(id), str::to_owned))
    }

    /// Whether a thing has one of some tags, roles or fields, as it is placed.
    pub fn suits(&self, piece: &Piece, wanted: &[Name]) -> bool {
        let placed = piece.item.map(|item| self.value(item)).unwrap_or_default();
        let has = |one: &Name| match placed.get(one) {
            own if !own.is_empty() => own.as_flag() != Some(false),
            _ => {
                let is_listed = |key| placed.get(key).items().any(|word| *one == word.word());
                is_listed("tags")
                    || is_listed("roles")
                    || piece.entry.as_ref().is_some_and(|it| it.traits.contains(one))
            }
        };
        wanted.iter().any(has)
    }

    /// The things whose ids differ from an earlier plan's, where nothing else tells them apart: the new id by the old.
    pub fn renamed_since(&self, earlier: &Blueprint) -> Vec<(Name, Name)> {
        let pairs = earlier.all_pieces().zip(self.all_pieces()).filter(|(old, new)| old.id != new.id);
        let is_same = |(old, new): &(&Piece, &Piece)| (old.at, old.item, &old.name) == (new.at, new.item, &new.name);
        let is_comparable = earlier.all_pieces().count() == self.all_pieces().count();
        pairs.filter(|pair| is_comparable && is_same(pair)).map(|(old, new)| (old.id, new.id)).collect()
    }
}
