//! Bots that play any rules. They know no action by name, and find out what each does by trying it.
//!
//! | File | Its part |
//! |---|---|
//! | `outcome` | Trying something in a bot's head, and reading what came of it |
//! | `arena`, `ring`, `traits`, `notebook`, `key` | A room apart from the game, and what is kept of it |
//! | `lessons`, `footprint`, `bouts`, `menace`, `sequels` | What is learned there: what an action does and where, what a trait is worth, how a creature fights, and what comes later |
//! | `balance`, `bearing`, `changes`, `weighing`, `footing` | What each is worth in this fight: health, a trait, a change of one, a whole outcome, a square |
//! | `attention`, `ambush` | How many blows a creature draws, and so what a guard comes to, and what it gains by lying in wait |
//! | `falls`, `support`, `surroundings` | What comes of a creature's fall, of its help to its side, and of what it stands on or near |
//! | `tracks`, `stores` | Counts that stand for health, and those that it saves up or cannot outlast |
//! | `abilities`, `survey` | All that a creature could do now, each with its worth |
//! | `offers`, `areas`, `trying`, `aiming`, `places` | The survey's parts: actions that are learned, those that catch several, those that are tried, and squares |
//! | `ways`, `following` | A closer look at the best of it: the walk, and the rest of the turn |
//! | `escape` | The walk to a place that wins the game |
//! | `planning`, `expert`, `answers` | Choosing: by the turn, by playing on, and at a question |
//! | `contenders`, `scoring` | Which plans the expert plays on, and how well the fight has then gone |
//!
//! A choice follows from the game's state and the bots' saved memory alone. Budgets count steps, never seconds.

mod abilities;
mod aiming;
mod ambush;
mod answers;
mod areas;
mod arena;
mod attention;
mod balance;
mod bearing;
mod bouts;
mod changes;
mod clarity;
mod contenders;
mod escape;
mod expert;
mod falls;
mod following;
mod footing;
mod footprint;
mod key;
mod lessons;
mod menace;
mod notebook;
mod offers;
mod outcome;
mod places;
mod planning;
mod ring;
mod scoring;
mod sequels;
mod stores;
mod support;
mod surroundings;
mod survey;
mod tracks;
mod traits;
mod trying;
mod ways;
mod weighing;

pub use arena::dungeon as arena_dungeon;
pub use expert::{Advice, Prospect};
pub use notebook::{Notebook, SharedNotes};
pub use planning::Resolve;
pub use survey::{Orders, Walking};

use crate::rules::{RuleResult, Rules};

/// How many of a question's options are weighed.
const MOST_ANSWERS: usize = 8;

/// What a bot needs of the Lua state that it thinks in.
pub trait Host {
    /// Runs something in the arena's own game, with a fresh budget. Gives whether it went well.
    fn in_arena(&self, run: &mut dyn FnMut(Rules) -> RuleResult) -> bool;

    /// What has been learned.
    fn notebook(&self) -> &Notebook;

    /// The share of its budget that the choice in progress has used.
    fn strain(&self) -> f64;

    /// Whether any more may be imagined for the choice in progress.
    fn can_think(&self) -> bool;
}

/// A game, and the means to think about it.
#[derive(Clone, Copy)]
pub struct Thinker<'a> {
    /// The game.
    pub rules: Rules<'a>,
    /// Its Lua state.
    pub host: &'a dyn Host,
}

impl<'a> Thinker<'a> {
    fn notebook(self) -> &'a Notebook {
        self.host.notebook()
    }
}
