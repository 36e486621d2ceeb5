//! Who may know of an event.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::seats::Seat;

/// Who may know of something. The referee always may.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Audience {
    /// All who are at the table.
    #[default]
    Everyone,
    /// The referee alone.
    Referee,
    /// Whoever plays the heroes with these ids.
    Heroes(Vec<String>),
}

/// Someone who is told of events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Knows all.
    Referee,
    /// Plays every hero but these.
    AllHeroesBut(BTreeSet<String>),
    /// Plays only these heroes, if any.
    Heroes(BTreeSet<String>),
}

impl Viewer {
    /// Knows only what everyone does.
    pub const ONLOOKER: Viewer = Viewer::Heroes(BTreeSet::new());

    pub(crate) fn is_in(&self, audience: &Audience) -> bool {
        match (self, audience) {
            (Viewer::Referee, _) | (_, Audience::Everyone) => true,
            (_, Audience::Referee) => false,
            (Viewer::AllHeroesBut(others), Audience::Heroes(named)) => named.iter().any(|hero| !others.contains(hero)),
            (Viewer::Heroes(own), Audience::Heroes(named)) => named.iter().any(|hero| own.contains(hero)),
        }
    }
}

impl From<Seat> for Viewer {
    fn from(seat: Seat) -> Viewer {
        match seat {
            Seat::Referee => Viewer::Referee,
            Seat::Heroes => Viewer::AllHeroesBut(BTreeSet::new()),
        }
    }
}
