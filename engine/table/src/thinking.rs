//! Bots' thinking for a table whose own thread has a window to draw.

use delvekit_game::game::Game;
use delvekit_game::game::forethought::{self, Position, Thought};
use delvekit_game::game::hosting::{self, Hint};
use delvekit_game::rules::Player;

use crate::players::PlayerId;
use crate::table::{Source, Table};

/// Works out what bots will do in a table's next step, or would advise. It stays on the thread that first uses it.
#[derive(Default)]
pub struct Thinker {
    twin: Option<Game>,
}

impl Thinker {
    /// A rule that fails gives no thought, and so fails again where it can be reported.
    pub fn think(&mut self, position: &Position) -> Vec<Thought> {
        let Some(mut table) = forethought::twin(position, self.twin.take()).map(Table::new) else { return Vec::new() };
        table.step().ok();
        if let Source::Live(twin) = table.source {
            self.twin = Some(twin);
        }
        self.twin.as_mut().map(forethought::thoughts).unwrap_or_default()
    }

    /// The expert's hint, in the language that is being spoken. If there is none, [`Table::hint`] says why.
    pub fn advise(&mut self, position: &Position) -> Option<Hint> {
        hosting::hint(self.twin_at(position)?).ok()
    }

    pub(crate) fn twin_at(&mut self, position: &Position) -> Option<&Game> {
        self.twin = forethought::twin(position, self.twin.take());
        self.twin.as_ref()
    }
}

impl Table {
    /// What a [`Thinker`] needs, if the next step is the bots' own.
    pub fn position(&self) -> Option<Position> {
        let Source::Live(game) = &self.source else { return None };
        (self.order.is_none() && self.queued.is_empty()).then(|| forethought::position(game, Player::Bot))?
    }

    /// What a [`Thinker`] needs, if a player may have a hint that has yet to be worked out.
    pub fn position_to_advise(&self, player: PlayerId) -> Option<Position> {
        let is_wanted = self.may_be_advised(player) && self.outlook(player).hint.get().is_none();
        is_wanted.then(|| forethought::position(self.game(), Player::Person))?
    }

    /// Spares [`Table::hint`] its thinking. The game must not have gone on since the position was taken.
    pub fn take_hint(&self, player: PlayerId, hint: Hint) {
        self.outlook(player).hint.get_or_init(|| Ok(hint));
    }

    /// Spares the next step its thinking. The game goes the same with or without.
    pub fn take_thoughts(&mut self, thoughts: Vec<Thought>) {
        if let Source::Live(game) = &mut self.source {
            forethought::offer(game, thoughts);
        }
    }
}
