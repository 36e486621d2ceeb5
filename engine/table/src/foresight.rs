//! What pointing at a thing shows, worked out in a twin of the game. It asks the rules more than a frame has time for.

use std::rc::Rc;

use delvekit_game::game::forethought::{self, Position};
use delvekit_game::game::hosting::Lens;
use delvekit_game::game::{Decision, Plans, Study};
use delvekit_game::rules::{Player, Seat, Viewer};

use crate::outlook::Outlook;
use crate::players::PlayerId;
use crate::table::Table;
use crate::thinking::Thinker;

/// Who points at which thing, and after how many changes to the table.
struct Occasion {
    player: PlayerId,
    thing: String,
    changes: u64,
}

/// All that a [`Thinker`] needs to look at a thing as a player does.
pub struct Glance {
    occasion: Occasion,
    position: Position,
    seat: Seat,
    viewer: Viewer,
    decision: Option<Decision>,
    lens: Lens,
}

/// What it has found.
pub struct Foresight {
    occasion: Occasion,
    found: Option<(Plans, Study)>,
}

impl Thinker {
    /// What could be done to the thing, and what can be told of it.
    pub fn foresee(&mut self, Glance { occasion, position, seat, viewer, decision, lens }: Glance) -> Foresight {
        let found = self.twin_at(&position).and_then(|twin| {
            let outlook = Outlook::new(twin, seat, &viewer, decision, lens);
            let plans = outlook.plans(twin, outlook.view.thing(&occasion.thing)?);
            Some((Rc::unwrap_or_clone(plans), Rc::unwrap_or_clone(outlook.study(twin, &occasion.thing))))
        });
        Foresight { occasion, found }
    }
}

impl Table {
    /// Whether a [`Glance`] would spare [`Table::click`] anything, for a pointer on this thing.
    pub fn wants_foresight(&self, player: PlayerId, thing: &str) -> bool {
        let outlook = self.outlook(player);
        outlook.is_a_turn()
            && outlook.view.thing(thing).is_some()
            && !outlook.has_plans(thing)
            && forethought::is_a_turn_of(self.game(), Player::Person)
    }

    /// What a [`Thinker`] needs for that.
    pub fn glance(&self, player: PlayerId, thing: &str) -> Option<Glance> {
        let Outlook { seat, decision, lens, .. } = self.outlook(player);
        Some(Glance {
            occasion: Occasion { player, thing: thing.to_owned(), changes: self.changes },
            position: forethought::position(self.game(), Player::Person)?,
            seat: *seat,
            viewer: self.viewer_in(player, *seat),
            decision: decision.clone(),
            lens: lens.clone(),
        })
    }

    /// Keeps what has been found, unless the table has changed meanwhile. A click gives the same with or without.
    pub fn take_foresight(&self, Foresight { occasion: Occasion { player, thing, changes }, found }: Foresight) {
        if changes != self.changes {
            return;
        }
        let outlook = self.outlook(player);
        match (found, outlook.view.thing(&thing)) {
            (Some((plans, study)), _) => outlook.keep(thing, plans, study),
            // There was no twin to be had, and nobody is left waiting for one.
            (None, Some(token)) => drop(outlook.plans(self.game(), token)),
            (None, None) => {}
        }
    }
}
