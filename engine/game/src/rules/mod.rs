//! The pipelines, triggers and turns. Scripts are reached only through [`Scripts`].
//!
//! Handlers call back into the rules, so no borrow of [`GameState`] is ever held across a call to a script.

mod actions;
mod adjust;
mod adjustment;
mod audience;
mod blame;
mod check;
mod choice;
mod conduct;
mod damage;
mod drain;
mod effects;
mod events;
mod foreseeing;
mod hook_event;
mod hooks;
mod imagining;
mod legality_cache;
mod marching;
mod message;
mod mind;
mod phrases;
mod puzzle;
mod questions;
mod real_dice;
mod record;
mod rehearsal;
mod rolling;
mod seats;
mod statistics;
mod telling;
mod trace;
mod tracks;
mod trap;
mod triggers;
mod turns;
mod walk;

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::collections::VecDeque;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::dice::Dice;
use crate::limits;
use crate::name::Name;
use crate::pack::{Content, Dungeon};
use crate::problem::Problem;
use crate::value::{FunctionId, ThingId, Value};
use crate::world::World;
pub use adjustment::{Change, PendingAdjustment};
pub use audience::{Audience, Viewer};
pub use blame::SET_ASIDE;
pub use choice::{Choice, Exemption, Refusal, Target};
pub use conduct::Conduct;
pub use events::{Adjustment, Event, Rolled};
pub use hook_event::{HookEvent, HookEventId, RollState};
pub(crate) use imagining::JUST_ONCE;
pub use imagining::{Crossroads, Expectation, Habit, Imagining};
pub use marching::File;
pub use message::{Message, Part};
pub use mind::BotMind;
pub(crate) use mind::{Intent, Occasion};
pub use questions::{Answer, Answered, Asking, DONE, Fork, Question, Reaction, Reply, Several};
pub(crate) use record::Record;
pub use seats::{Bots, Player, Seat, Seats, Skill};
pub use statistics::{Fact, Locus, Member, PartKind, Statistics};
pub use telling::SheetLine;
use telling::Telling;
pub(crate) use telling::Threat;
pub use trace::{SourceLine, Trace, TraceKind};
pub(crate) use tracks::Track;

/// Why a transaction stopped before its end.
#[derive(Debug)]
pub enum Halt {
    /// A script asked for something wrong. It is raised in that script, which may catch it.
    Misuse(String),
    /// A script failed. Nothing can catch this, and the transaction is undone.
    Fault(Box<Problem>, Blame),
    /// A person has to answer before the transaction can go on.
    Question(Box<Question>),
}

/// Whose fault a failure is, while that is still being worked out on the way up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The place that it names.
    Settled,
    /// That place, unless it is a shared step that a later pack's trigger or trap misused.
    Caller,
    /// Rules ran too deep: the last-loaded pack among them.
    Latest,
    /// The budget ran out: the innermost call that spent most of it.
    Greediest,
}

/// What a rule gives, unless a misuse, a failure or a question halts it.
pub type RuleResult<T = ()> = Result<T, Halt>;

impl From<String> for Halt {
    fn from(message: String) -> Halt {
        Halt::Misuse(message)
    }
}

impl From<&str> for Halt {
    fn from(message: &str) -> Halt {
        Halt::Misuse(message.to_owned())
    }
}

impl Halt {
    /// What to tell the user.
    pub fn into_problem(self) -> Problem {
        match self {
            Halt::Misuse(message) => Problem::new(message),
            Halt::Fault(problem, _) => *problem,
            Halt::Question(question) => {
                Problem::new(format!("nobody can answer the question \"{}\" here", question.text))
            }
        }
    }
}

/// What a script function is given.
#[derive(Clone, Copy)]
pub enum Argument<'a> {
    /// A hook event in progress, which the script sees as an event that it can read and adjust.
    HookEvent(HookEventId),
    /// One of the game's things.
    Thing(ThingId),
    /// Plain data, such as a step's value or its context.
    Value(&'a Value),
}

/// The results of a script function, in order.
pub type Returned = SmallVec<[Value; 3]>;

/// The rules' only way to run the packs' Lua, so that they need not know of the Lua state.
pub trait Scripts {
    /// Calls a function and gives its first `results` results.
    fn call(&self, function: FunctionId, arguments: &[Argument], results: usize) -> RuleResult<Returned>;

    /// For a test: calls one of the sandbox's helpers, and copies out its results, functions and events included.
    fn remote(&self, helper: &str, arguments: &[Value]) -> RuleResult<Vec<Value>>;

    /// Runs a line of the console as a pack would, and gives its results as text.
    fn evaluate(&self, pack: Name, code: &str) -> RuleResult<String>;

    /// Marks the start of something that a bot may have taken back.
    fn bookmark(&self) -> Bookmark;

    /// Forgets what scripts have left behind since, and the fields of these events. What they spent counts as thought.
    fn rewind(&self, bookmark: Bookmark, events: std::ops::Range<usize>);
}

/// How many functions scripts had lent, and how much of their budget they had spent.
#[derive(Clone, Copy)]
pub struct Bookmark {
    pub(crate) functions: u32,
    pub(crate) spent: i64,
}

/// What the running script may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Look only, as a preview does.
    Read,
    /// Look, and use the bots' own dice and memory.
    Bot,
    /// Change the world, and roll the game's dice.
    Write,
}

/// One game's world, and what a transaction in progress needs beside it.
pub struct GameState {
    /// What the active packs declare and define.
    pub content: Arc<Content>,
    /// The dungeon as its file has it. What has changed in play is in the world.
    pub dungeon: Arc<Dungeon>,
    world: RefCell<World>,
    hook_events: RefCell<Vec<HookEvent>>,
    pub(crate) telling: RefCell<Telling>,
    /// Who plays each seat, and the answers given in the transaction in progress.
    pub asking: RefCell<Asking>,
    /// The dice and memory that all the bots share.
    pub bots: RefCell<BotMind>,
    /// Faces that a test has fixed for the next dice.
    pub fixed_dice: RefCell<VecDeque<u32>>,
    /// Something has happened that brings the game nearer its end.
    pub progress: Cell<bool>,
    /// Turns begun by standing creatures.
    pub turns: Cell<u64>,
    /// No handler or trigger runs: the way past a turn that the rules cannot end.
    pub silenced: Cell<bool>,
    /// The transaction in progress is being traced, and its trace so far.
    pub tracing: Cell<bool>,
    /// What has run in the transaction in progress. Empty unless `tracing` is set.
    pub trace: RefCell<Vec<Trace>>,
    /// Only in a playtest.
    pub statistics: RefCell<Option<Statistics>>,
    imagining: RefCell<Option<Imagining>>,
    /// The last dice that a running script has rolled for itself: how deep that script is, and what they showed.
    own_roll: RefCell<Option<(u32, Dice, i64)>>,
    /// Another dungeon of a campaign follows this one.
    pub(crate) leads_on: bool,
    /// How many actions have been taken in bots' heads, which is what an expert's budget counts.
    pub(crate) deeds_imagined: Cell<u64>,
    /// How much of an event scripts have looked at, since this was last reset.
    pub(crate) parts_read: Cell<PartsRead>,
    legality_cache: RefCell<legality_cache::LegalityCache>,
    access: Cell<Access>,
    depth: Cell<u32>,
    /// The event whose handler or action is running.
    running: Cell<Option<HookEventId>>,
    /// How many dice a bot has rolled in secret in the move in progress.
    secret_bot_rolls: Cell<u64>,
}

impl GameState {
    /// The state before a game begins: the dungeon's map, with none of its things set out yet.
    pub fn new(content: Arc<Content>, dungeon: Arc<Dungeon>, seed: u64) -> GameState {
        GameState {
            world: RefCell::new(World::new(content.clone(), dungeon.clone(), seed)),
            content,
            dungeon,
            hook_events: RefCell::default(),
            telling: RefCell::default(),
            asking: RefCell::default(),
            bots: RefCell::new(BotMind::new(seed)),
            fixed_dice: RefCell::default(),
            progress: Cell::new(false),
            turns: Cell::new(0),
            silenced: Cell::new(false),
            tracing: Cell::new(false),
            trace: RefCell::default(),
            statistics: RefCell::default(),
            imagining: RefCell::default(),
            own_roll: RefCell::default(),
            leads_on: false,
            deeds_imagined: Cell::new(0),
            parts_read: Cell::new(PartsRead::None),
            legality_cache: RefCell::default(),
            access: Cell::new(Access::Read),
            depth: Cell::new(0),
            running: Cell::new(None),
            secret_bot_rolls: Cell::new(0),
        }
    }

    /// Takes from another dungeon's game all that belongs to the table, and not to the world.
    pub fn take_over(&self, other: &GameState) {
        self.telling.swap(&other.telling);
        self.asking.swap(&other.asking);
        self.bots.swap(&other.bots);
        self.fixed_dice.swap(&other.fixed_dice);
        self.turns.swap(&other.turns);
        self.statistics.swap(&other.statistics);
    }

    /// Borrows the world to read. Drop the borrow before calling a script, since a write meanwhile would panic.
    pub fn world(&self) -> Ref<'_, World> {
        self.world.borrow()
    }

    pub(crate) fn world_mut(&self) -> RefMut<'_, World> {
        self.world.borrow_mut()
    }

    pub(crate) fn access(&self) -> Access {
        self.access.get()
    }

    /// Forgets the events of the last step, and sets what the next may do.
    pub fn begin(&self, access: Access) {
        self.hook_events.borrow_mut().clear();
        self.telling.borrow_mut().bytes = 0;
        self.legality_cache.borrow_mut().forget();
        self.access.set(access);
        self.depth.set(0);
        self.running.set(None);
        self.secret_bot_rolls.set(0);
    }

    /// Whether the state and the bots' memory, written out, take at most so many bytes.
    #[cold]
    pub fn fits(&self, bytes: usize) -> bool {
        struct Room(usize);
        impl std::io::Write for Room {
            fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
                self.0 = self.0.checked_sub(bytes.len()).ok_or(std::io::ErrorKind::StorageFull)?;
                Ok(bytes.len())
            }

            fn flush(&mut self) -> std::io::Result<()> {
                Ok(())
            }
        }
        serde_json::to_writer(Room(bytes), &(self.world().snapshot(), &*self.bots.borrow())).is_ok()
    }
}

/// A game and its scripts together: what every rule runs on.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    /// The game that the rules read and change, which `Rules` also dereferences to.
    pub state: &'a GameState,
    /// The way to call the packs' functions.
    pub scripts: &'a dyn Scripts,
}

impl<'a> std::ops::Deref for Rules<'a> {
    type Target = GameState;

    fn deref(&self) -> &GameState {
        self.state
    }
}

impl Rules<'_> {
    /// Runs something with other rights, and puts the old ones back.
    pub fn with_access<T>(self, access: Access, run: impl FnOnce() -> RuleResult<T>) -> RuleResult<T> {
        let outer = self.access.replace(access);
        let result = run();
        self.access.set(outer);
        result
    }

    /// Calls a script one level deeper.
    pub fn call(self, function: FunctionId, arguments: &[Argument], results: usize) -> RuleResult<Returned> {
        let depth = self.depth.get();
        if depth >= limits::DEPTH {
            let message = format!("rules or triggers set each other off more than {} deep", limits::DEPTH);
            return Err(Halt::Fault(Problem::new(message).into(), Blame::Latest));
        }
        self.depth.set(depth + 1);
        let result = self.scripts.call(function, arguments, results);
        self.depth.set(depth);
        self.own_roll.borrow_mut().take_if(|(rolled_at, ..)| *rolled_at > depth);
        result
    }

    /// Asks a script for one value. It may only look.
    pub fn query(self, function: FunctionId, arguments: &[Argument]) -> RuleResult<Value> {
        Ok(self.with_access(Access::Read, || self.call(function, arguments, 1))?.pop().unwrap_or_default())
    }
}

/// The most particular part of a deed that a rule has gone by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PartsRead {
    None,
    Instrument,
    Target,
}
