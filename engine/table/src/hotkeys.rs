//! Which action each digit takes. One that has been given out is never given to another, whichever hero is up.

use delvekit_game::game::Decision;
use delvekit_game::game::hosting::{self, Phase};
use delvekit_game::rules::Seat;

use crate::players::PlayerId;
use crate::table::Table;

const DIGITS: usize = 9;

impl Table {
    /// Gives out digits to any new actions of a decision, and gives the names of all that have one. A fight has its own.
    pub(crate) fn hotkeys(&mut self, player: PlayerId, decision: Option<&Decision>, phase: Phase) -> Vec<String> {
        let Some(decision) = decision.filter(|decision| decision.question.is_none()) else { return Vec::new() };
        let set = usize::from(phase == Phase::Fighting);
        let mut names: Vec<String> = decision.actions.iter().map(|button| button.name.clone()).collect();
        // Room is kept for what the other heroes can do.
        if self.seated(player).hotkeys[set].is_empty() && decision.seat == Seat::Heroes {
            names.splice(..0, hosting::actions_of(self.game(), &hosting::heroes(self.game())));
        }
        let walking = hosting::walking_action(self.game()).map(str::to_owned);
        let keys = &mut self.players[player.0].hotkeys[set];
        for name in names {
            if keys.len() < DIGITS && !keys.contains(&name) && Some(&name) != walking.as_ref() {
                keys.push(name);
            }
        }
        keys.clone()
    }
}
