//! What one player is told of the game.

use std::collections::BTreeMap;

use delvekit_game::game::hearing::Soundscape;
use delvekit_game::game::hosting::Phase;
use delvekit_game::game::{Decision, Score, View};
use delvekit_game::pack::Sound;
use delvekit_game::rules::{Event, Seat, Seats};
use delvekit_game::world::Outcome;
use serde::{Deserialize, Serialize};

use crate::players::PlayerId;

/// Two games that differ only in what a player does not know give that player the same updates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// It goes up whenever something has happened that this player knows of. A command that gives an older one is refused.
    pub revision: u64,
    /// Whose knowledge the view is. One who holds both seats sees the board as the seat that has to choose.
    pub seat: Seat,
    /// Whether a fight is on.
    pub phase: Phase,
    /// The board.
    pub view: View,
    /// How many of the events of earlier updates still stand. An undo takes some back.
    pub kept: usize,
    /// How many it has taken back since the last.
    pub undone: usize,
    /// Those that follow them.
    pub events: Vec<Event>,
    /// The sounds of those, each with its event's place in this player's story.
    pub sounds: Vec<(usize, Sound)>,
    /// What goes on playing.
    pub soundscape: Soundscape,
    /// What this player has to choose, if anything.
    pub decision: Option<Decision>,
    /// A question for the whole party that another player is to answer.
    pub party_question: Option<Decision>,
    /// Whom the game is waiting for, if that is a person. Nobody is waited for while a group explores.
    pub waiting_for: Option<PlayerId>,
    /// The ids of the heroes that this player chooses for.
    pub heroes: Vec<String>,
    /// The id of the hero who leads the party, if it is another player's.
    pub led_by: Option<String>,
    /// Whether this player walks with the others.
    pub together: bool,
    /// The names of the actions that the digits take, from 1.
    pub hotkeys: Vec<String>,
    /// The ids of the party's creatures, in the order in which they walk.
    pub marching: Vec<String>,
    /// The heroes that this player could have lead just now, by their ids.
    pub leaders: Vec<String>,
    /// The rulings that this player may make.
    pub rulings: Vec<Ruling>,
    /// Whether this player may take back the last choice.
    pub may_undo: bool,
    /// Whether this player may ask for it to be.
    pub may_ask_undo: bool,
    /// Who has asked for that, and whether this player may say yes.
    pub undo_request: Option<(PlayerId, bool)>,
    /// Which seats are bots', and the standing answers that this player may know of.
    pub seats: Seats,
    /// Why an order of this player's has been given up.
    pub notices: Vec<String>,
    /// How the dungeon has just ended, if it has.
    pub ending: Option<Ending>,
}

/// A way for a person who referees to overrule the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    /// What a command calls it.
    pub name: String,
    /// What a person does.
    pub label: String,
    /// A line about it.
    pub help: Option<String>,
    /// The name of a Material Design icon.
    pub icon: Option<String>,
    /// It is about a thing.
    pub thing: bool,
    /// It is about a square.
    pub square: bool,
}

/// The end of a dungeon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// Who won.
    pub outcome: Outcome,
    /// No campaign goes on from it.
    pub is_final: bool,
    /// The rounds played, in every dungeon.
    pub rounds: u32,
    /// Each hero's score in this try at this dungeon, by its id.
    pub scores: BTreeMap<String, Score>,
}

impl Update {
    /// Whether this player is being asked a question, and not taking a turn.
    pub fn is_a_question(&self) -> bool {
        self.decision.as_ref().is_some_and(|decision| decision.question.is_some())
    }

    /// Whether this player is leading the party outside a fight.
    pub fn is_exploring(&self) -> bool {
        is_exploring(self.phase, self.decision.as_ref())
    }
}

pub(crate) fn is_exploring(phase: Phase, decision: Option<&Decision>) -> bool {
    phase == Phase::Exploring
        && decision.is_some_and(|decision| decision.seat == Seat::Heroes && decision.question.is_none())
}
