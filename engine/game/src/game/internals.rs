//! What the tools need of the stable types, and other programs may not rely on. `delvekit-engine` exports none of these
//! traits.

use std::sync::Arc;

use super::{Adventure, Chapter, Failure, Game, Move, Packs, Request, Save};
use crate::pack::{Campaign, Library, Output, OutputKind, Yaml};
use crate::problem::{Problem, Problems};
use crate::rules::{Access, GameState, RuleResult, Rules, Seats};
use crate::value::Value;

/// A game below its choices.
pub trait GameInternals: Sized {
    /// A game with nothing set out. Without `listening` it keeps no story, log or hashes.
    fn empty(adventure: &Adventure, seed: u64, seats: Seats, listening: bool) -> Result<Self, Box<Problem>>;
    /// Plays an empty game up to its first choice. With `revealed`, nothing is left to explore.
    fn begin(&mut self, revealed: bool) -> Result<(), Box<Problem>>;
    /// Begins another game in the same Lua state.
    fn restart(&mut self, seed: u64) -> Result<(), Box<Problem>>;
    /// Its world, and all that the rules keep beside it.
    fn inner_state(&self) -> &GameState;
    /// Runs something with the packs' scripts at hand, outside any transaction.
    fn with_rules<T>(&self, access: Access, run: impl FnOnce(Rules) -> RuleResult<T>) -> RuleResult<T>;
    /// Carries out a move, whether or not a person could choose it.
    fn force(&mut self, chosen: Option<Move>) -> Result<(), Failure>;
    /// For a test: calls one of the sandbox's helpers as a move of the game.
    fn remote(&mut self, helper: &str, arguments: &[Value]) -> Result<Vec<Value>, Failure>;
    /// For a test: goes on, or tries again, up to the first choice in a dungeon.
    fn go_on(&mut self) -> Result<(), Failure>;
    /// Why a stalled game was given up.
    fn stall_cause(&self) -> String;
}

impl GameInternals for Game {
    fn empty(adventure: &Adventure, seed: u64, seats: Seats, listening: bool) -> Result<Game, Box<Problem>> {
        Game::blank(adventure, seed, seats, listening)
    }

    fn begin(&mut self, revealed: bool) -> Result<(), Box<Problem>> {
        self.play_opening(revealed)
    }

    fn restart(&mut self, seed: u64) -> Result<(), Box<Problem>> {
        self.play_afresh(seed)
    }

    fn inner_state(&self) -> &GameState {
        self.state()
    }

    fn with_rules<T>(&self, access: Access, run: impl FnOnce(Rules) -> RuleResult<T>) -> RuleResult<T> {
        self.vm.enter(access, run)
    }

    fn force(&mut self, chosen: Option<Move>) -> Result<(), Failure> {
        self.make_move(chosen, Vec::new(), 0)
    }

    fn remote(&mut self, helper: &str, arguments: &[Value]) -> Result<Vec<Value>, Failure> {
        self.as_move(|rules| rules.scripts.remote(helper, arguments))
    }

    fn go_on(&mut self) -> Result<(), Failure> {
        self.cross_to_next_dungeon()
    }

    fn stall_cause(&self) -> String {
        let limit = self.limit_passed().unwrap_or_else(|| "nobody could make a choice".to_owned());
        format!("{limit}; {}", self.impasse())
    }
}

/// What an adventure is made of.
pub trait AdventureInternals: Sized {
    /// A dungeon that is in no file.
    fn of_chapter(chapter: Chapter) -> Self;
    /// The same, with another version of one of its dungeons.
    fn with_dungeon(&self, chapter: usize, dungeon: crate::pack::Dungeon) -> Self;
    /// A dungeon that a test has written out.
    fn of_scene(packs: Packs, id: &str, root: &Yaml) -> Result<Self, Problems>;
    /// Its dungeons, each with its packs. Never empty.
    fn chapters(&self) -> &[Chapter];
    /// What joins them, if it is a campaign.
    fn campaign(&self) -> Option<&Campaign>;
}

impl AdventureInternals for Adventure {
    fn of_chapter(chapter: Chapter) -> Adventure {
        let request = Request::new(chapter.dungeon.id.as_str());
        Adventure {
            heroes: Arc::default(),
            chapters: [chapter].into(),
            campaign: None,
            library: Library::default(),
            given: request.clone(),
            request,
        }
    }

    fn with_dungeon(&self, chapter: usize, dungeon: crate::pack::Dungeon) -> Adventure {
        let mut chapters = self.chapters.to_vec();
        chapters[chapter].dungeon = Arc::new(dungeon);
        Adventure { chapters: chapters.into(), ..self.clone() }
    }

    fn of_scene(packs: Packs, id: &str, root: &Yaml) -> Result<Adventure, Problems> {
        let mut problems = Vec::new();
        let dungeon =
            crate::pack::Dungeon::read(id.into(), root, &packs.content, &mut problems).filter(|_| problems.is_empty());
        let dungeon = Arc::new(dungeon.ok_or_else(|| Problems::sorted(problems))?);
        Ok(Adventure::of_chapter(Chapter { packs, dungeon }))
    }

    fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    fn campaign(&self) -> Option<&Campaign> {
        self.campaign.as_deref()
    }
}

/// Writing and opening a save in ways of the program's own.
pub trait SaveInternals {
    /// How a save is known again, so that one replaces no other sort of file.
    const OUTPUT: OutputKind = super::save::OUTPUT;

    /// Writes it to a place that has been claimed already.
    fn write_to(&self, output: &Output) -> Result<(), Box<Problem>>;
    /// Opens it under packs that are loaded already. Also gives what their newer versions have changed.
    fn open_in(&self, adventure: &Adventure) -> Result<(Game, Vec<String>), Box<Problem>>;
}

impl SaveInternals for Save {
    fn write_to(&self, output: &Output) -> Result<(), Box<Problem>> {
        output.write(&self.bytes()?)
    }

    fn open_in(&self, adventure: &Adventure) -> Result<(Game, Vec<String>), Box<Problem>> {
        self.resume_in(adventure)
    }
}
