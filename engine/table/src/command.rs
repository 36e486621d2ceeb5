//! All that a player can ask a table to do.

use delvekit_game::grid::Square;
use delvekit_game::rules::{Seats, Skill};
use serde::{Deserialize, Serialize};

/// Whatever it does to the game comes down to ordinary choices, so it is logged, replayed and undone as they are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    /// Takes one of the open decision's options, by its id.
    Choose(String),
    /// Answers a question that wants several of its options, with their ids.
    Pick(Vec<String>),
    /// Takes the open reaction or lets it pass, now and from now on.
    Always(bool),
    /// Is asked about a reaction again, by its key.
    Ask(String),
    /// Goes to a square: in a fight by one move, and outside one for as many rounds as it takes.
    Walk(Square),
    /// Goes up to a thing and does something to it.
    Do {
        /// The id of whoever does it.
        doer: String,
        /// In a fight, the id of the move that comes first.
        walk: Option<String>,
        /// The id of the option to take there.
        option: String,
    },
    /// Outside a fight, passes turns until it is this hero's.
    Lead(String),
    /// Sets the order in which the party walks, by its members' ids. Any that are left out come after.
    March(Vec<String>),
    /// The party stops where it is.
    Halt,
    /// Whether the others follow this player's leader, or if another player leads the party, whether this one follows.
    /// At first they do.
    Together(bool),
    /// Whether the table ends this player's spent turns, and outside a fight brings the turn round to the leader again.
    /// At first it does.
    Assist(bool),
    /// For the referee: whether the players can see this screen. If so it shows only what the party knows.
    Overlooked(bool),
    /// Takes back the last choice, with all that followed from it.
    Undo,
    /// Asks whoever made the last choice to let it be taken back.
    #[serde(rename = "ask-undo")]
    AskUndo,
    /// Answers that. Whoever asked can say no too.
    Consent(bool),
    /// Takes the seat of one hero, by its id.
    Claim(String),
    /// Gives that up again.
    Release(String),
    /// For the host: says which seats are bots'.
    Seats(Seats),
    /// For a person who referees: how the monsters are played.
    Monsters {
        /// A bot moves them.
        bot: bool,
        /// How well it does.
        skill: Skill,
    },
    /// For a person who referees: overrules the game.
    #[serde(untagged)]
    Rule {
        /// The ruling's name.
        rule: String,
        /// The id of the thing that it is about.
        target: Option<String>,
        /// The square that it is about.
        at: Option<Square>,
        /// The id of the card that it plays.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        with: Option<String>,
    },
}
