//! What takes the rules longer than a frame, worked out in a twin of the game: a turn's options, the moves on offer, and
//! what pointing at a thing shows. A player is told the same with or without.

use std::rc::Rc;

use delvekit_game::game::forethought::{self, Position};
use delvekit_game::game::hosting::Lens;
use delvekit_game::game::{Decision, Game, Plans, Study};
use delvekit_game::rules::{Player, Seat, Viewer};

use crate::outlook::{Outlook, Walk};
use crate::players::PlayerId;
use crate::table::Table;
use crate::thinking::Thinker;

/// Who points at which thing, if at any, and after how many changes to the table.
struct Occasion {
    player: PlayerId,
    thing: Option<String>,
    changes: u64,
}

/// All that a [`Thinker`] needs to look at the game as a player does.
pub struct Glance {
    occasion: Occasion,
    position: Position,
    lens: Lens,
    /// None if it is the decision itself that is wanted.
    board: Option<Board>,
}

/// What the player has been told so far.
struct Board {
    seat: Seat,
    viewer: Viewer,
    decision: Option<Decision>,
    has_walks: bool,
}

/// What a [`Thinker`] has found.
pub struct Foresight {
    occasion: Occasion,
    is_of_the_board: bool,
    found: Found,
}

#[derive(Default)]
struct Found {
    decision: Option<Decision>,
    walks: Option<Vec<Walk>>,
    thing: Option<(Plans, Study)>,
}

fn look_over(twin: &Game, lens: Lens, board: Board, thing: Option<&str>) -> Found {
    let outlook = Outlook::new(twin, board.seat, &board.viewer, board.decision, lens);
    let thing = thing.and_then(|thing| {
        let plans = outlook.plans(twin, outlook.view.thing(thing)?);
        Some((Rc::unwrap_or_clone(plans), Rc::unwrap_or_clone(outlook.study(twin, thing))))
    });
    Found { decision: None, walks: (!board.has_walks).then(|| outlook.walks(twin).to_vec()), thing }
}

impl Foresight {
    /// Whether it is of a turn's options. To take it is then to work out all that the player sees.
    pub fn is_of_a_decision(&self) -> bool {
        !self.is_of_the_board
    }
}

impl Thinker {
    /// Works out what a [`Glance`] is for.
    pub fn foresee(&mut self, Glance { occasion, position, lens, board }: Glance) -> Foresight {
        let is_of_the_board = board.is_some();
        let found = self.twin_at(&position).map(|twin| match board {
            Some(board) => look_over(twin, lens, board, occasion.thing.as_deref()),
            None => Found { decision: lens.look(twin, || twin.decision()), ..Found::default() },
        });
        Foresight { occasion, is_of_the_board, found: found.unwrap_or_default() }
    }
}

impl Table {
    /// Whether a [`Glance`] would spare [`Table::update`] the listing of a turn's options.
    pub fn wants_decision(&self, player: PlayerId) -> bool {
        self.seated(player).outlook.get().is_none()
            && forethought::is_a_turn_of(self.game(), Player::Person)
            && self.lens(player).1
    }

    /// Whether one would spare that, or [`Table::walks`], or [`Table::click`] for a pointer on this thing.
    pub fn wants_foresight(&self, player: PlayerId, thing: Option<&str>) -> bool {
        let Some(outlook) = self.seated(player).outlook.get() else { return self.wants_decision(player) };
        let lacks_plans = |thing| outlook.view.thing(thing).is_some() && !outlook.has_plans(thing);
        outlook.is_a_turn()
            && (!outlook.has_walks() || thing.is_some_and(lacks_plans))
            && forethought::is_a_turn_of(self.game(), Player::Person)
    }

    /// What a [`Thinker`] needs: for the decision if that is still wanted, and otherwise for the rest.
    pub fn glance(&self, player: PlayerId, thing: Option<&str>) -> Option<Glance> {
        let board = self.seated(player).outlook.get().map(|outlook| Board {
            seat: outlook.seat,
            viewer: self.viewer_in(player, outlook.seat),
            decision: outlook.decision.clone(),
            has_walks: outlook.has_walks(),
        });
        Some(Glance {
            occasion: Occasion { player, thing: thing.map(str::to_owned), changes: self.changes },
            position: forethought::position(self.game(), Player::Person)?,
            lens: self.lens(player).0,
            board,
        })
    }

    /// Keeps what has been found, unless the table has changed meanwhile. If there was no twin to be had, it is all worked
    /// out here, so that nobody is left waiting for one.
    pub fn take_foresight(&self, Foresight { occasion, is_of_the_board, found }: Foresight) {
        if occasion.changes != self.changes {
            return;
        }
        let outlook = self.outlook_with(occasion.player, found.decision);
        if !is_of_the_board {
            return;
        }
        match found.walks {
            Some(walks) => outlook.keep_walks(walks),
            None => _ = outlook.walks(self.game()),
        }
        match (found.thing, occasion.thing.and_then(|thing| outlook.view.thing(&thing))) {
            (Some((plans, study)), Some(token)) => outlook.keep(token.id.clone(), plans, study),
            (None, Some(token)) => drop(outlook.plans(self.game(), token)),
            (_, None) => {}
        }
    }
}
