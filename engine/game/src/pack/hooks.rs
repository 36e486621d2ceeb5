//! Hooks, their stages, and the order of the handlers on each.

use super::Origin;
use crate::name::{Name, Tags};
use crate::problem::{Problem, suggest};
use crate::value::FunctionId;

/// A hook's place in `Hooks::all`. The engine's own hooks come first, and their places are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HookId(pub usize);

/// One stage of one hook, such as `modify` of `check`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageId {
    /// The hook that the stage belongs to.
    pub hook: HookId,
    /// Its place among that hook's stages, counting from 0.
    pub index: usize,
}

/// Declares the engine's own hooks, and a constant for each stage.
macro_rules! engine_hooks {
    ($(#[doc = $help:literal] $number:literal $hook:literal: $($constant:ident = $index:literal $stage:literal $($pure:ident)?),+;)+) => {
        /// The stages that the engine runs itself.
        pub mod stages {
            use super::{HookId, StageId};
            $($(
                #[doc = concat!(" The `", $stage, "` stage of the `", $hook, "` hook, whose event is as follows.")]
                #[doc = ""]
                #[doc = $help]
                pub const $constant: StageId = StageId { hook: HookId($number), index: $index };
            )+)+
        }
        const ENGINE_HOOKS: &[(&str, &str, &[(&str, bool)])] = &[$(($hook, $help, &[$(($stage, !stringify!($($pure)?).is_empty())),+])),+];
    };
}

engine_hooks! {
    /// Dice against a number. It has `actor`, `target`, `with`, `dice` and `against`. The dice fall after `modify`; then it has `faces`, `natural`, `total`, `margin`, `success`, `best` and `worst`.
    0 "check": CHECK_BEFORE = 0 "before", CHECK_MODIFY = 1 "modify" pure, CHECK_OUTCOME = 2 "outcome" pure, CHECK_JUDGE = 3 "judge", CHECK_AFTER = 4 "after";
    /// A hit. It has `actor`, `target`, `with`, `dice` and `check`. The dice fall after `reduce`; then it has `faces`, `natural` and `total`. Health drops after `absorb`.
    1 "damage": DAMAGE_MODIFY = 0 "modify" pure, DAMAGE_REDUCE = 1 "reduce" pure, DAMAGE_ABSORB = 2 "absorb", DAMAGE_AFTER = 3 "after";
    /// `with` is found, disarmed or sprung by `actor`; `id` says which. It springs once for each `target`.
    2 "trap": TRAP_FIND = 0 "find", TRAP_DISARM = 1 "disarm", TRAP_SPRING = 2 "spring", TRAP_AFTER = 3 "after";
    /// `actor` tries the step `number` of the puzzle `id`, which is also a tag. It has that step's `at` or `target`.
    3 "puzzle": PUZZLE_STEP = 0 "step", PUZZLE_MISSTEP = 1 "misstep", PUZZLE_SOLVE = 2 "solve", PUZZLE_AFTER = 3 "after";
    /// `id` is the action's name, which is also a tag. It has `actor`, `target`, `at`, `with` and `free`.
    4 "action": ACTION_AFFORD = 0 "afford" pure, ACTION_ALLOW = 1 "allow" pure, ACTION_PAY = 2 "pay", ACTION_BEFORE = 3 "before", ACTION_AFTER = 4 "after";
    /// The turn of `actor`. Cancelling `before` costs it the turn. One that has fallen gets `down` in its place, and then its turn if it stands up.
    5 "turn": TURN_BEFORE = 0 "before", TURN_AFTER = 1 "after", TURN_DOWN = 2 "down";
    /// The round `number`.
    6 "round": ROUND_BEFORE = 0 "before", ROUND_AFTER = 1 "after";
    /// `actor` moves one square, `from` one `at` the next. It has the tags of the terrain and things there. Cancelling stops the mover. A push or a pull has the tag `forced`, and no `before`.
    7 "step": STEP_BEFORE = 0 "before", STEP_AFTER = 1 "after";
    /// `actor` defeats `target`. Cancelling `before` leaves it 1 hit point. Triggers have run by `aftermath`.
    8 "defeat": DEFEAT_BEFORE = 0 "before", DEFEAT_AFTER = 1 "after", DEFEAT_AFTERMATH = 2 "aftermath";
    /// The effect `with` is put on `target` by `actor`, or ends.
    9 "effect": EFFECT_BEFORE = 0 "before", EFFECT_AFTER = 1 "after", EFFECT_END = 2 "end";
    /// At `after`, `id` is `victory` or `defeat`. `between` follows a campaign's `between` steps. At `recruit`, ask about a new hero for the roster and spawn it on `at`. `muster` comes before all else when the players have picked their own party, whose `spawn` hook has run already. `guess` runs in the head of a bot of the party, before it tries something: deal afresh what it could not know.
    10 "dungeon": DUNGEON_START = 0 "start", DUNGEON_AFTER = 1 "after", DUNGEON_BETWEEN = 2 "between", DUNGEON_RECRUIT = 3 "recruit", DUNGEON_MUSTER = 4 "muster", DUNGEON_GUESS = 5 "guess";
    /// `target` has come into play, at the start or later.
    11 "spawn": SPAWN_AFTER = 0 "after";
    /// The party sees `target` for the first time.
    12 "notice": NOTICE_AFTER = 0 "after";
    /// How `actor` is shown. Each `status:note(text)` appears beside it. At `sheet`, each `game.describe(section, label, value, help)` is a line of its character sheet, and each `game.panel` a panel of it. At `table` there is no actor, and each panel is shown beside the board. At `study`, each `game.describe` is a line of what anyone can tell by looking at `actor`, and `game.threaten` says where it could strike. The heroes study only creatures.
    13 "status": STATUS_MODIFY = 0 "modify" pure, STATUS_SHEET = 1 "sheet" pure, STATUS_TABLE = 2 "table" pure, STATUS_STUDY = 3 "study" pure;
}

/// A Lua function that `rules.on` has put on a stage, with the filter that picks its events.
#[derive(Clone, Debug)]
pub struct Handler {
    /// What is called with each event that passes the filter.
    pub function: FunctionId,
    /// The event must have all of these tags, and its actor and target all of theirs.
    pub tags: Tags,
    /// Tags that the event's actor must all have. If there are none, any event passes.
    pub actor: Tags,
    /// Tags that the event's target must all have. If there are none, any event passes.
    pub target: Tags,
    /// Lower runs first, and the default is 0. Equals run in the order in which they were added.
    pub priority: f64,
    /// The `pack:id` by which a later pack can replace or remove it. A replacement takes over the old one's id.
    pub id: Option<Name>,
    /// The line of Lua that added it.
    pub at: Origin,
    /// Where it has been replaced or removed. It runs again only if a player sets all of those aside.
    pub displaced_by: Vec<Origin>,
}

#[derive(Clone, Debug)]
pub struct Stage {
    pub name: Name,
    /// Its handlers cannot roll, ask or write, so it can run as a preview.
    pub pure: bool,
    pub handlers: Vec<Handler>,
}

impl Stage {
    /// The handlers that nothing has displaced.
    pub fn standing(&self) -> impl Iterator<Item = &Handler> {
        self.handlers.iter().filter(|handler| handler.displaced_by.is_empty())
    }
}

#[derive(Clone, Debug)]
pub struct Hook {
    pub name: Name,
    pub help: String,
    pub stages: Vec<Stage>,
}

/// Every hook, with its stages and their handlers. The default has the engine's own hooks and no handlers.
#[derive(Clone, Debug)]
pub struct Hooks {
    all: Vec<Hook>,
    /// Each handler id that has been replaced or removed, and where.
    pub displaced: Vec<(Name, Origin)>,
}

impl Default for Hooks {
    fn default() -> Hooks {
        let mut hooks = Hooks { all: Vec::new(), displaced: Vec::new() };
        for (name, help, stages) in ENGINE_HOOKS {
            hooks.declare(Name::from(name), help.trim(), stages.iter().map(|&(stage, pure)| (stage.into(), pure)));
        }
        hooks
    }
}

impl Hooks {
    pub(crate) fn declare(&mut self, name: Name, help: &str, stages: impl Iterator<Item = (Name, bool)>) {
        let stages = stages.map(|(name, pure)| Stage { name, pure, handlers: Vec::new() }).collect();
        self.all.push(Hook { name, help: help.to_owned(), stages });
    }

    /// The hook with this name. If there is none, the error is a message that suggests a similar name if it can.
    pub fn find(&self, name: Name) -> Result<HookId, String> {
        let found = self.all.iter().position(|hook| hook.name == name).map(HookId);
        found.ok_or_else(|| format!("unknown hook `{name}`{}", suggest(&name, self.all.iter().map(|hook| hook.name))))
    }

    /// Every hook: the engine's first, and then the packs' in the order declared.
    pub fn all(&self) -> &[Hook] {
        &self.all
    }

    pub(crate) fn is_engines(hook: HookId) -> bool {
        hook.0 < ENGINE_HOOKS.len()
    }

    /// The hook that an id stands for. It panics if the id is beyond these hooks.
    pub fn hook(&self, hook: HookId) -> &Hook {
        &self.all[hook.0]
    }

    pub(crate) fn stage(&self, stage: StageId) -> &Stage {
        &self.hook(stage.hook).stages[stage.index]
    }

    /// A stage by name. With none given it is `modify`, or else `after`, or else the last.
    pub fn find_stage(&self, hook: HookId, stage: Option<Name>) -> Result<StageId, String> {
        let Hook { name, stages, .. } = self.hook(hook);
        let position = |wanted: &str| stages.iter().position(|stage| stage.name == wanted);
        let index = match stage {
            None => position("modify").or(position("after")).unwrap_or(stages.len() - 1),
            Some(stage) => position(&stage).ok_or_else(|| {
                format!(
                    "the hook `{name}` has no stage `{stage}`{}",
                    suggest(&stage, stages.iter().map(|stage| stage.name))
                )
            })?,
        };
        Ok(StageId { hook, index })
    }

    /// Handlers run by priority, lowest first, then in the order registered, which follows the packs' load order.
    pub fn add(&mut self, stage: StageId, handler: Handler) {
        let handlers = &mut self.all[stage.hook.0].stages[stage.index].handlers;
        let place = handlers.partition_point(|earlier| earlier.priority <= handler.priority);
        handlers.insert(place, handler);
    }

    pub(crate) fn stages(&self) -> impl Iterator<Item = &Stage> {
        self.all.iter().flat_map(|hook| &hook.stages)
    }

    /// The handlers on all stages of all hooks, except those that have been replaced or removed.
    pub fn handlers(&self) -> impl Iterator<Item = &Handler> {
        self.stages().flat_map(Stage::standing)
    }

    /// The full ids of the handlers that have one and have not been replaced or removed.
    pub fn ids(&self) -> impl Iterator<Item = Name> {
        self.handlers().filter_map(|handler| handler.id)
    }

    /// Displaces the handler with an id. Gives a warning if another pack has displaced it before.
    pub fn remove(&mut self, id: Name, at: &Origin) -> Result<Option<Problem>, String> {
        let earlier = self.displaced.iter().find(|(known, _)| *known == id).map(|(_, at)| at.clone());
        if earlier.is_none() && !self.ids().any(|known| known == id) {
            return Err(format!("no handler has the id `{id}`{}", suggest(&id, self.ids())));
        }
        let handlers = self.all.iter_mut().flat_map(|hook| &mut hook.stages).flat_map(|stage| &mut stage.handlers);
        for handler in handlers.filter(|handler| handler.id == Some(id)) {
            handler.displaced_by.push(at.clone());
        }
        self.displaced.push((id, at.clone()));
        Ok(earlier.filter(|earlier| earlier.pack() != at.pack()).map(|earlier| {
            let (first, second) = (earlier.pack(), at.pack());
            at.problem(format!(
                "`{first}` and `{second}` both replace the handler `{id}`; `{second}` wins over {earlier}"
            ))
            .warning()
        }))
    }
}
