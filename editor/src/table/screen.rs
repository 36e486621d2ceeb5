//! One screen that the players and a referee share, and whose it is just now.

use delvekit_engine::{Failure, Player, Seat};
use delvekit_table::{Command, Holding, PlayerId, Table, Update};

pub struct SharedScreen {
    pub table: Table,
    party: PlayerId,
    referee: PlayerId,
    /// The referee has asked for the screen out of turn.
    pub overruling: bool,
    /// The person who referees is at the screen.
    uncovered: bool,
    /// The screen is wanted for the referee, who has yet to say that the players have looked away.
    pub is_covered: bool,
    /// What is on it.
    pub update: Update,
}

impl SharedScreen {
    pub fn new(mut table: Table) -> SharedScreen {
        let party = table.join(Holding::Party);
        let referee = table.join(Holding::Referee);
        let update = table.update(party);
        table.skip_events(referee);
        SharedScreen { table, party, referee, overruling: false, uncovered: false, is_covered: false, update }
    }

    /// Whose eyes are on it.
    pub fn player(&self) -> PlayerId {
        if self.uncovered { self.referee } else { self.party }
    }

    pub fn submit(&mut self, command: Command) -> Result<(), Failure> {
        self.table.submit(self.player(), command, None)
    }

    pub fn set_together(&mut self, together: bool) {
        self.table.submit(self.party, Command::Together(together), None).ok();
    }

    pub fn uncover(&mut self) {
        self.uncovered = true;
    }

    /// Takes the update of whoever should have the screen, and gives the one that it replaces. With `covers`, the
    /// referee gets the screen only after [`SharedScreen::uncover`].
    pub fn refresh(&mut self, covers: bool) -> Update {
        let theirs = self.table.update(self.party);
        // A ruling may put a question to the players, who must then have the screen.
        self.overruling &= !theirs.is_a_question();
        let heroes = theirs.view.things.iter().filter(|token| token.creature && token.standing && token.in_party());
        let has_players = self.table.progress().is_none()
            && heroes.into_iter().any(|hero| theirs.seats.player_for(&hero.id, Seat::Heroes) == Player::Person);
        let is_wanted = match self.table.chooser() {
            _ if self.overruling => true,
            _ if self.table.progress().is_some() || theirs.ending.as_ref().is_some_and(|ending| ending.is_final) => {
                false
            }
            Some(chooser) => chooser == self.referee,
            // While a bot plays, the screen stays with whoever has it.
            None => theirs.seats.player(Seat::Referee) == Player::Person && (self.uncovered || !has_players),
        };
        self.is_covered = is_wanted && !self.uncovered && covers && has_players;
        self.uncovered = is_wanted && !self.is_covered;
        let mut update = theirs;
        if self.uncovered {
            update = Update { notices: update.notices, ..self.table.update(self.referee) };
        }
        if self.is_covered {
            update.decision = None;
        }
        self.table.skip_events(self.referee);
        std::mem::replace(&mut self.update, update)
    }
}
