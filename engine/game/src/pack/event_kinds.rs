//! The kinds of event. Front ends go by what is declared of a kind, and never by its name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::name::Name;

/// How an event reads in a log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Style {
    /// An ordinary line.
    #[default]
    Plain,
    /// Something has gone well.
    Good,
    /// Something has gone badly for someone.
    Bad,
    /// A prize or a discovery.
    Reward,
    /// Prose, to be read aloud.
    Story,
    /// The heading of a dungeon.
    Title,
    /// The heading of a round.
    Round,
    /// The heading of a turn.
    Turn,
    /// Worth a line only where no board shows it happening.
    Detail,
    /// Not worth a line. It is there to be animated, and for programs.
    Silent,
}

/// How an event is shown on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Animation {
    /// It is not.
    #[default]
    None,
    /// The actor goes along the path.
    Walk,
    /// The actor's dice fall, and it strikes at the target.
    Roll,
    /// The change of health rises from whoever it befell.
    Health,
    /// Something flies from the actor to the target.
    Spell,
    /// Something goes off where the actor is.
    Burst,
    /// The text is shown across the board.
    Banner,
    /// The text is held up for a while, with a picture of what it was done with or else of the actor.
    Moment,
    /// The actor comes into view.
    Appear,
    /// The actor goes out of view.
    Vanish,
    /// The board is another from here on, so nothing around it is animated.
    Cut,
}

/// Whom events of a kind are for, where they do not concern only things unknown to the party.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Addressee {
    /// All who are at the table.
    #[default]
    Everyone,
    /// The hero who is named first, and the referee.
    Actor,
    /// The referee alone.
    Referee,
}

/// What is declared of one kind. One that nobody has declared has the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct EventKind {
    /// How it reads.
    pub style: Style,
    /// How it is shown.
    pub animation: Animation,
    /// Whom it is for.
    pub audience: Addressee,
    /// It is written in the journal, and no save drops it.
    pub journal: bool,
    /// A party that is walking somewhere stops at it.
    pub halts: bool,
}

/// The engine's own kinds.
#[expect(clippy::expect_used, reason = "the file is a part of the program, and every test reads it")]
pub(super) fn engines_own() -> BTreeMap<Name, EventKind> {
    static KINDS: LazyLock<BTreeMap<Name, EventKind>> =
        LazyLock::new(|| serde_yaml::from_str(include_str!("event_kinds.yaml")).expect("the engine's kinds are sound"));
    KINDS.clone()
}
