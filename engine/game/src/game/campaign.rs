//! Between a campaign's dungeons: going on after a victory, and trying again after a defeat.

use super::moves::Passage;
use super::stall_guard::StallGuard;
use super::{Failure, Game, Move};
use crate::name::Name;
use crate::problem::Problem;
use crate::rules::{GameState, Message};
use crate::script::Vm;
use crate::translatable;
use crate::value::Value;
use crate::world::Outcome;

const BEGIN: Move = Move::Begin { revealed: false };

impl Game {
    /// What may be done while no dungeon is in play, each with its label. A bot takes the last.
    pub(super) fn campaign_choices(&self) -> &'static [(Move, &'static str)] {
        if self.adventure.campaign.is_none() {
            return &[];
        }
        let world = self.state().world();
        let more = self.chapter + 1 < self.adventure.chapters.len();
        match (world.clock().outcome, world.clock().closed) {
            (None, _) if world.clock().round == 0 => &[(BEGIN, translatable!("Try to begin again"))],
            (Some(Outcome::Victory), false) if more || !self.interlude().items().is_empty() => {
                &[(Move::GoOn, translatable!("Go on"))]
            }
            (Some(Outcome::Victory), true) if more => &[(Move::Enter, translatable!("Enter"))],
            (Some(Outcome::Defeat), false) => {
                &[(Move::Retry, translatable!("Try it again from the start")), (Move::GiveUp, translatable!("Give up"))]
            }
            _ => &[],
        }
    }

    /// The steps that follow a victory in this dungeon.
    fn interlude(&self) -> Value {
        self.adventure.campaign.as_ref().map(|campaign| campaign.interludes[self.chapter].clone()).unwrap_or_default()
    }

    /// The campaign's own part in a move, if it has one.
    pub(super) fn passage(&self, chosen: Option<Move>) -> Option<Passage> {
        let campaign = self.adventure.campaign.as_ref()?;
        let steps = match chosen? {
            Move::GoOn => self.interlude(),
            Move::Begin { .. } if self.chapter == 0 => campaign.opening.clone(),
            _ => return None,
        };
        let leads_on = self.chapter + 1 < self.adventure.chapters.len();
        Some(Passage { steps, origin: campaign.origin.clone(), leads_on })
    }

    /// Leaves for the next dungeon, or for the start of this one. It runs no script, so it needs no transaction.
    pub(super) fn set_out(&mut self, again: bool) -> Result<(), Box<Problem>> {
        let state = match self.adventure.chapters.get(self.chapter + 1).filter(|_| !again) {
            Some(next) => self.state().world().departure(&next.dungeon),
            None => self.state().world().another_try(),
        };
        self.restore(&state)?;
        self.state().bots.borrow_mut().forget();
        self.stall_guard = StallGuard::default();
        if self.state().listening() {
            self.story.announce("dungeon", Message::saying(&self.state().dungeon.name));
        }
        Ok(())
    }

    /// Hands the game to the Lua state of one of its dungeons. A dungeon played alone answers to any id.
    pub(super) fn turn_to(&mut self, dungeon: Name) -> Result<(), Box<Problem>> {
        let chapters = &self.adventure.chapters;
        let found =
            chapters.iter().position(|chapter| chapter.dungeon.id == dungeon || self.adventure.campaign.is_none());
        let lost = || {
            Problem::new(format!("the game is in `{dungeon}`, which is no longer part of `{}`", self.adventure.id()))
        };
        let index = found.ok_or_else(lost)?;
        if index == self.chapter {
            return Ok(());
        }
        let vm = self.resting.remove(&index).map_or_else(|| start(&self.adventure, index, self.seed), Ok)?;
        vm.game().take_over(self.state());
        self.resting.insert(std::mem::replace(&mut self.chapter, index), std::mem::replace(&mut self.vm, vm));
        Ok(())
    }

    pub(super) fn cross_to_next_dungeon(&mut self) -> Result<(), Failure> {
        self.campaign_choices()
            .first()
            .ok_or_else(|| Box::new(Problem::new("no dungeon of a campaign has just ended")))?;
        while let Some(&(chosen, _)) = self.campaign_choices().first() {
            self.make_move(Some(chosen), Vec::new(), 0)?;
            if chosen == BEGIN {
                break;
            }
        }
        Ok(())
    }
}

pub(super) fn start(adventure: &super::Adventure, chapter: usize, seed: u64) -> Result<std::rc::Rc<Vm>, Box<Problem>> {
    let super::Chapter { packs, dungeon } = &adventure.chapters[chapter];
    let mut state = GameState::new(packs.content.clone(), dungeon.clone(), seed);
    state.leads_on = chapter + 1 < adventure.chapters.len();
    Vm::start(&packs.program, state)
}
