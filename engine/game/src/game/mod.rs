//! The engine's public face: choices in, events out.
//!
//! | File | Its part |
//! |---|---|
//! | `loader`, `adventure` | Loading packs and dungeons |
//! | `options`, `chart`, `ids` | What may be chosen, and what each option is called |
//! | `transaction` | Carrying out one choice, whole or not at all |
//! | `bots`, `forethought`, `campaign` | The choices that no person makes, and the way from one dungeon to the next |
//! | `view`, `viewing`, `panels`, `study`, `story`, `hearing`, `tally` | What has come of it |
//! | `history`, `undo`, `save`, `versions`, `recording`, `roster` | Going back, and putting a game away |
//! | `preview`, `plans`, `travel` | Looking ahead |
//! | `hosting`, `lens`, `console`, `internals` | What the table, the editor and the tools need beyond the stable interface |

mod adventure;
mod bots;
mod campaign;
mod chart;
mod console;
pub mod forethought;
pub mod hearing;
mod hint;
mod history;
pub mod hosting;
mod ids;
mod internals;
mod json;
mod lens;
mod loader;
mod log;
mod moves;
mod options;
mod panels;
mod plans;
mod preview;
mod recording;
mod request;
mod roster;
mod save;
mod stall_guard;
mod story;
mod study;
mod tally;
mod transaction;
mod travel;
mod undo;
mod versions;
mod view;
mod viewing;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::problem::Problem;
use crate::rules::{BotMind, Event, GameState, Player, Record, Refusal, Seat, Seats, Trace, Viewer};
use crate::script::Vm;
use crate::world::Outcome;
pub use adventure::{Adventure, find_target};
pub use chart::{Chart, ChartCell, ChartRow, Heading};
pub use console::{adopt, evaluate, start_traced, trace};
pub use internals::{AdventureInternals, GameInternals, SaveInternals};
pub use loader::{Chapter, Loader, Packs};
pub use moves::Move;
pub use options::{Button, Decision, Offer};
pub use panels::{Card, Gauge, Panel, PanelPart};
pub use plans::{Plan, Plans, Route};
pub use preview::Preview;
pub use recording::{BotGame, Recording};
pub use request::Request;
pub use roster::{Hero, Roster};
pub use save::{Replayed, Save, vacant_save};
pub use study::Study;
pub use tally::{Caption, Score, Tally};
pub use travel::{OrderStatus, PartyOrder};
pub use versions::{Upgrade, migrate, upgrades};
pub use view::{ArmedTrigger, Background, Badge, Ground, Look, Mark, Note, Token, View, look};

/// Why a choice was not carried out. The game is as it was before the transaction.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// It is not legal.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// A pack's script failed.
    #[error(transparent)]
    Fault(#[from] Box<Problem>),
}

/// One game in progress. It stays on the thread that started it; an [`Adventure`] is what threads share.
pub struct Game {
    adventure: Adventure,
    /// Which of the adventure's dungeons is in play, and its Lua state.
    chapter: usize,
    vm: Rc<Vm>,
    /// The states of the other dungeons that have been played.
    resting: BTreeMap<usize, Rc<Vm>>,
    seed: u64,
    /// A transaction that has stopped at a question for a person.
    pending: Option<moves::Pending>,
    log: log::Log,
    undo: undo::UndoStack,
    story: story::Story,
    /// The tally of the events that a save has dropped from the story.
    earlier: Tally,
    stall_guard: stall_guard::StallGuard,
    forethought: forethought::Forethought,
    /// How many steps in a row have failed.
    failures: u32,
    /// The ids of the remedies that failures have offered. No other rule can be set aside.
    remedies: RefCell<BTreeSet<String>>,
    /// Kept only for the editor.
    trace: Option<Vec<Trace>>,
    /// How much of the trace the latest transaction made.
    traced: usize,
    /// It was started here, and no person has chosen anything yet.
    is_untouched: bool,
    /// How it is being looked at just now.
    lens: RefCell<hosting::Lens>,
    /// Who has been invited. It means nothing to the game, and is only carried through its saves.
    guest_list: RefCell<Option<serde_json::Value>>,
}

impl Game {
    /// Sets out the dungeon and plays up to the first choice.
    ///
    /// # Errors
    /// When a script fails before anyone has had a choice.
    pub fn start(adventure: &Adventure, seed: u64, seats: Seats) -> Result<Game, Box<Problem>> {
        Game::start_with(adventure, seed, seats, None)
    }

    /// With a `trace`, it keeps one from the first step.
    fn start_with(
        adventure: &Adventure,
        seed: u64,
        seats: Seats,
        trace: Option<Vec<Trace>>,
    ) -> Result<Game, Box<Problem>> {
        let mut game = Game { trace, is_untouched: true, ..Game::blank(adventure, seed, seats, true)? };
        game.admit_heroes()?;
        // There is no game in which a remedy could be chosen.
        game.play_opening(false).map_err(|problem| Box::new(Problem { remedies: Vec::new(), ..*problem }))?;
        Ok(game)
    }

    /// A game with nothing set out. Without `listening` it keeps no story, log or hashes.
    fn blank(adventure: &Adventure, seed: u64, seats: Seats, listening: bool) -> Result<Game, Box<Problem>> {
        let game = Game {
            adventure: adventure.clone(),
            chapter: 0,
            vm: campaign::start(adventure, 0, seed)?,
            resting: BTreeMap::new(),
            seed,
            pending: None,
            log: log::Log::default(),
            undo: undo::UndoStack::default(),
            story: story::Story::default(),
            earlier: Tally::default(),
            stall_guard: stall_guard::StallGuard::default(),
            forethought: forethought::Forethought::default(),
            failures: 0,
            remedies: RefCell::default(),
            trace: None,
            traced: 0,
            is_untouched: false,
            lens: RefCell::default(),
            guest_list: RefCell::default(),
        };
        game.state().telling.borrow_mut().listening = listening;
        game.set_seats(seats);
        Ok(game)
    }

    fn play_opening(&mut self, revealed: bool) -> Result<(), Box<Problem>> {
        self.make_move(Some(Move::Begin { revealed }), Vec::new(), 0).map_err(Failure::into_problem)
    }

    /// Begins another game in the same Lua state.
    fn play_afresh(&mut self, seed: u64) -> Result<(), Box<Problem>> {
        self.seed = seed;
        self.pending = None;
        self.stall_guard = stall_guard::StallGuard::default();
        self.failures = 0;
        self.turn_to(self.adventure.chapters[0].dungeon.id)?;
        *self.state().bots.borrow_mut() = BotMind::new(seed);
        if !self.admit_heroes()? && !self.state().world_mut().rewind(seed) {
            self.set_out_afresh()?;
        }
        self.play_opening(false)
    }

    /// If nothing in the setting out is left to chance or to a bot, the next game can begin from the same state.
    fn set_out_afresh(&mut self) -> Result<(), Box<Problem>> {
        self.state().world_mut().clear(self.seed);
        self.make_move(Some(Move::Gather), Vec::new(), 0).map_err(Failure::into_problem)?;
        let state = self.state();
        let is_uneventful = state.statistics.borrow().as_ref().is_some_and(|statistics| statistics.facts.is_empty());
        if is_uneventful && state.asking.borrow().asked == 0 && self.adventure.campaign.is_none() {
            state.world_mut().keep_baseline(self.seed);
        }
        Ok(())
    }

    pub(crate) fn state(&self) -> &GameState {
        self.vm.game()
    }

    /// Makes a person's choice, by an option's id. Call [`Game::advance`] next, to let the bots play.
    ///
    /// # Errors
    /// When the choice is not legal, or a script fails. Either way the game goes on.
    pub fn choose(&mut self, id: &str) -> Result<(), Failure> {
        self.as_person(|game| match game.pending {
            Some(_) => game.run_again(Some(id)),
            None => game.make_move(Some(game.parse(id)?), Vec::new(), 0),
        })
    }

    /// Carries out something that a person has chosen, and can undo.
    fn as_person(&mut self, step: impl FnOnce(&mut Game) -> Result<(), Failure>) -> Result<(), Failure> {
        let point = self.point();
        let result = step(self);
        match &result {
            Ok(()) => {
                self.undo.push(point);
                self.is_untouched = false;
                let round = self.round();
                self.stall_guard = stall_guard::StallGuard::since(round);
            }
            Err(Failure::Fault(_)) => self.forget_undone_step(),
            Err(Failure::Refused(_)) => {}
        }
        result
    }

    /// The seat that has to choose and who plays it, or `None` once the game is over.
    pub fn waiting_for(&self) -> Option<(Seat, Player)> {
        if let Some(pending) = &self.pending {
            return Some((pending.question.seat, self.state().answerer(&pending.question)));
        }
        if let Some((next, _)) = self.campaign_choices().first() {
            // If it has failed, the players may mend the pack or take a remedy before it is tried again.
            let is_due = next.is_due() && self.failures == 0;
            return Some((Seat::Heroes, if is_due { Player::Bot } else { self.seats().player(Seat::Heroes) }));
        }
        let world = self.state().world();
        let clock = world.clock();
        let current = world.stats(clock.current.filter(|_| clock.outcome.is_none())?);
        Some((Seat::of(current), self.state().asking.borrow().seats.player_of(current)))
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state().world().clock().outcome.filter(|_| self.pending.is_none() && self.campaign_choices().is_empty())
    }

    /// The rounds played so far, in every dungeon.
    pub fn rounds(&self) -> u32 {
        self.state().world().journey().earlier_rounds.saturating_add(self.round())
    }

    /// The round in progress in this dungeon, counted from 1.
    pub fn round(&self) -> u32 {
        self.state().world().clock().round
    }

    /// The seed that the game began with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The packs and dungeons now in force.
    pub fn adventure(&self) -> &Adventure {
        &self.adventure
    }

    /// Who sits where.
    pub fn seats(&self) -> Seats {
        self.state().asking.borrow().seats.clone()
    }

    /// Changes who sits where.
    pub fn set_seats(&self, seats: Seats) {
        self.state().asking.borrow_mut().seats = seats;
    }

    /// Everything that has happened, as a seat may know it.
    pub fn story(&self, seat: Seat) -> Vec<Event> {
        hosting::events_since(self, 0, &seat.into()).into_iter().map(|(_, event)| event).collect()
    }

    /// What has happened since this was last called, as a seat may know it.
    pub fn take_events(&mut self, seat: Seat) -> Vec<Event> {
        let from = self.story.take();
        self.told_to(&seat.into(), self.story.since(from))
    }

    fn told_to(&self, viewer: &Viewer, records: &[Record]) -> Vec<Event> {
        records.iter().filter_map(|record| record.told_to(viewer, &self.state().content)).collect()
    }
}

impl Failure {
    /// The failure as a problem to show.
    pub fn into_problem(self) -> Box<Problem> {
        match self {
            Failure::Refused(refusal) => Problem::new(refusal.to_string()).into(),
            Failure::Fault(problem) => problem,
        }
    }
}
