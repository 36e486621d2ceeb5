//! Who may take a choice back, and asking another player to let one be.

use delvekit_game::game::{Failure, hosting};
use delvekit_game::problem::Problem;
use delvekit_game::tr;

use crate::players::{Holding, PlayerId};
use crate::table::{Table, refuse};

impl Table {
    /// Notes who has made any new choice that can be undone.
    pub(crate) fn put_down_to(&mut self, by: Option<PlayerId>) {
        let depth = hosting::undo_depth(self.game());
        self.undo_request.take_if(|_| depth != self.choosers.len());
        self.choosers.resize(depth, by);
    }

    /// Anyone may undo their own choice, and the referee anybody's. In front of the players, the referee may undo only
    /// what was done there. A host may also undo what was nobody's, or was done on the host's own screen.
    pub(crate) fn may_undo(&self, player: PlayerId) -> bool {
        self.choosers.last().is_some_and(|&chooser| match chooser {
            Some(chooser) if chooser == player => self.choosers.len() > self.seated(player).unseen_choices,
            Some(chooser) if self.referees(chooser) => false,
            _ if self.referees(player) => true,
            other => self.seated(player).is_host() && other.is_none_or(|it| self.seated(it).is_host()),
        })
    }

    /// Those who share one screen can simply ask each other.
    pub(crate) fn may_ask_undo(&self, player: PlayerId) -> bool {
        let seated = self.seated(player);
        let is_apart =
            |chooser: &PlayerId| *chooser != player && !(seated.is_host() && self.seated(*chooser).is_host());
        (seated.holding != Holding::Nothing || !seated.heroes.is_empty())
            && !self.may_undo(player)
            && self.choosers.last().copied().flatten().as_ref().is_some_and(is_apart)
    }

    pub(crate) fn undo(&mut self, player: PlayerId) -> Result<(), Failure> {
        match self.choosers.last() {
            None => return Err(Box::new(Problem::new(tr!("there is nothing to undo"))).into()),
            Some(_) if !self.may_undo(player) => return refuse(tr!("The last choice was not yours")),
            Some(Some(chooser)) if *chooser != player => self.players[chooser.0].revision += 1,
            Some(_) => {}
        }
        self.drop_orders();
        self.leader = None;
        Ok(self.live()?.undo()?)
    }

    pub(crate) fn ask_undo(&mut self, player: PlayerId) -> Result<(), Failure> {
        if !self.may_ask_undo(player) {
            return refuse(tr!("The last choice was not another player's"));
        }
        self.undo_request = Some(player);
        Ok(())
    }

    pub(crate) fn consent(&mut self, player: PlayerId, is_given: bool) -> Result<(), Failure> {
        match self.undo_request {
            None => return refuse(tr!("Nobody has asked for an undo")),
            Some(asker) if asker == player && !is_given => {}
            Some(_) if !self.may_undo(player) => {
                return refuse(tr!("That is for whoever made the choice to say, or the referee"));
            }
            Some(_) if is_given => self.undo(player)?,
            Some(asker) => {
                let _speaking = self.speak_to(asker);
                self.players[asker.0].notices.push(tr!("The choice stands"));
            }
        }
        self.undo_request = None;
        Ok(())
    }

    /// For a game that may run for days: lets go of the earliest choices to undo, and of the story before them.
    pub fn forget_early(&mut self) {
        let Ok(game) = self.live() else { return };
        let forgotten = hosting::forget_early(game);
        let dropped = self.choosers.len().saturating_sub(hosting::undo_depth(self.game()));
        self.choosers.drain(..dropped);
        for seated in &mut self.players {
            seated.unseen_choices = seated.unseen_choices.saturating_sub(dropped);
            seated.forget_before(forgotten);
        }
    }
}
