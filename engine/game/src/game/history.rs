//! The log, the state hash, undo and reloading: every way back to a moment of the game.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::log::{Log, Moment, Open, Since, hash_of};
use super::save::STORY_KEPT;
use super::undo::{Bookmark, Point};
use super::{Adventure, Failure, Game, Move};
use crate::limits::HOSTED_UNDO;
use crate::name::Name;
use crate::pack::Dungeon;
use crate::problem::{Problem, Problems};
use crate::rules::{Player, Seats};
use crate::world::Snapshot;

impl Game {
    /// A digest of the whole state, the same for the same packs, seed and choices in every process.
    pub fn hash(&self) -> String {
        let moment = self.moment();
        hash_of(&moment.state, moment.open.as_ref())
    }

    pub(super) fn moment(&self) -> Moment {
        let open = self.pending.as_ref().map(|pending| Open {
            choice: self.id_of(pending.chosen),
            answers: pending.answers.clone(),
            told: pending.told,
        });
        let state =
            self.pending.as_ref().map_or_else(|| self.state().world().snapshot(), |pending| pending.before.clone());
        Moment { state, open, bots: self.state().bots.borrow().clone(), stall_guard: self.stall_guard }
    }

    pub(super) fn point(&self) -> Point {
        let bookmark = Bookmark { era: self.log.era, entries: self.log.entries.len(), story: self.story.len() };
        Point { moment: self.moment(), bookmark }
    }

    /// A failed step is undone from its start, so the points inside it lead nowhere.
    pub(super) fn forget_undone_step(&mut self) {
        let is_inside =
            |Point { bookmark, .. }: &Point| bookmark.era == self.log.era && bookmark.entries == self.log.entries.len();
        while self.undo.latest().is_some_and(is_inside) {
            self.undo.pop();
        }
    }

    pub(super) fn restore(&mut self, state: &Snapshot) -> Result<(), Box<Problem>> {
        self.turn_to(state.journey.dungeon)?;
        self.pending = None;
        Ok(self.state().world_mut().restore(state).map_err(Problem::new)?)
    }

    /// Goes to a moment. If the packs may have changed since, the world is first brought into line with them.
    pub(super) fn resume(&mut self, moment: &Moment, packs: Since) -> Result<(), Box<Problem>> {
        self.restore(&moment.state)?;
        moment.state.check(&self.state().content).map_err(Problem::new)?;
        self.stall_guard = moment.stall_guard;
        self.failures = 0;
        *self.state().bots.borrow_mut() = moment.bots.clone();
        if packs != Since::Unchanged && self.round() > 0 {
            // No person chose this transaction, so none is asked about it.
            let seats = self.seats();
            self.set_seats(Seats::new(Player::Bot, Player::Bot));
            let rejoined = self.make_move(Some(Move::Rejoin), Vec::new(), 0);
            self.set_seats(seats);
            rejoined.map_err(Failure::into_problem)?;
            self.checkpoint(packs, &hash_of(&moment.state, None));
        }
        // If new rules refuse the open step, or it fails, the game stands just before it.
        let reopened = moment.open.as_ref().map_or(Ok(()), |open| {
            self.make_move(Some(self.parse_logged(&open.choice)?), open.answers.clone(), open.told)
        });
        if self.round() == 0 { reopened.map_err(Failure::into_problem) } else { Ok(()) }
    }

    /// Starts the log afresh from this state, if the packs have changed or the state no longer has this hash.
    pub(super) fn checkpoint(&mut self, packs: Since, hash: &str) {
        if packs == Since::Changed || self.hash() != hash {
            let checkpoint = Some(self.state().world().snapshot());
            self.log = Log { checkpoint, entries: Vec::new(), era: self.log.era + 1 };
        }
    }

    /// Whether there is a choice to take back.
    pub fn can_undo(&self) -> bool {
        self.undo.latest().is_some()
    }

    /// Takes back the last [`Game::choose`], with the bots' turns that followed it.
    ///
    /// # Errors
    /// When there is none, or a reload has since removed something that was then in play.
    pub fn undo(&mut self) -> Result<(), Box<Problem>> {
        let last = self.undo.latest().ok_or_else(|| Problem::new("there is nothing to undo"))?;
        last.moment.state.check(&self.state().content).map_err(Problem::new)?;
        let Some(Point { mut moment, bookmark }) = self.undo.pop() else { return Ok(()) };
        if bookmark.era != self.log.era {
            moment.state.follow_ids(&self.chapter_of(&moment.state));
        }
        self.log.entries.truncate(bookmark.entries);
        self.story.truncate(bookmark.story);
        self.resume(&moment, if bookmark.era == self.log.era { Since::Unchanged } else { Since::Changed })
    }

    /// Lets go of all but the latest choices to undo, and of the story before those, except for the journal.
    pub(super) fn forget_early(&mut self) {
        self.undo.keep_latest(HOSTED_UNDO);
        let recent = self.story.len().saturating_sub(2 * STORY_KEPT);
        let before = self.undo.earliest().map_or(recent, |bookmark| bookmark.story.min(recent));
        let old = self.story.since(0).len().saturating_sub(self.story.len() - before);
        // Much at a time, so that it is seldom done.
        if old > STORY_KEPT {
            self.earlier = std::mem::take(&mut self.earlier).with(&self.story.since(0)[..old]);
            let declared = &self.vm.game().content.declared;
            self.story.forget(old, |record| declared.event_kind(&record.event.kind).journal);
        }
    }

    /// Loads the packs again and goes on under them, keeping wounds, opened doors and all else that play has changed.
    ///
    /// # Errors
    /// Everything that is wrong with the packs as they now are. The last sound ones stay in force.
    pub fn reload(&mut self) -> Result<(), Problems> {
        Ok(self.adopt(&self.adventure.reloaded()?, &BTreeMap::new())?)
    }

    pub(super) fn adopt(&mut self, adventure: &Adventure, renamed: &BTreeMap<Name, Name>) -> Result<(), Box<Problem>> {
        let mut next = self.under(adventure, renamed)?;
        next.undo = std::mem::take(&mut self.undo);
        *self = next;
        Ok(())
    }

    /// The dungeon that a state is in, as the packs now have it.
    fn chapter_of(&self, state: &Snapshot) -> Arc<Dungeon> {
        let mut dungeons = self.adventure.chapters.iter().map(|chapter| &chapter.dungeon);
        dungeons.find(|dungeon| dungeon.id == state.journey.dungeon).unwrap_or(&self.state().dungeon).clone()
    }

    /// This game as it would be under other packs, built beside it.
    fn under(&self, adventure: &Adventure, renamed: &BTreeMap<Name, Name>) -> Result<Game, Box<Problem>> {
        let mut next = Game::blank(adventure, self.seed, self.seats(), true)?;
        next.story = self.story.clone();
        next.log.era = self.log.era;
        next.trace = self.traced_before_the_transaction();
        next.earlier = self.earlier.clone();
        next.guest_list = self.guest_list.clone();
        next.is_untouched = self.is_untouched;
        next.adventure.heroes = self.adventure.heroes.clone();
        let mut now = next.state().content.aliases.apply(&self.moment(), &mut Default::default());
        now.state.rename(renamed);
        now.state.follow_ids(&next.chapter_of(&now.state));
        next.resume(&now, Since::Changed)?;
        Ok(next)
    }
}
