//! One screen that the players and a referee share, and whose it is just now.

use delvekit_engine::{Failure, Player, Seat};
use delvekit_game::language::Language;
use delvekit_table::{Command, Holding, PlayerId, Table, Update};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    Players,
    /// The referee has to choose, about something that the players can see.
    RefereeInTheOpen,
    /// It is wanted for the referee, who has yet to say that the players have looked away.
    Cover,
    Referee,
}

pub struct SharedScreen {
    pub table: Table,
    pub party: PlayerId,
    referee: PlayerId,
    holder: Holder,
    /// The referee has asked for the screen out of turn.
    pub overruling: bool,
    /// The players have a window of their own, so this one is the referee's for good.
    pub is_split: bool,
    /// A ruling that was made in front of the players is asking for its details.
    is_ruling_openly: bool,
    /// What is on it.
    pub update: Update,
    /// The table's changes when that was taken.
    changes: u64,
    /// The languages that its players have last asked for.
    wanted: Option<String>,
}

impl SharedScreen {
    pub fn new(mut table: Table) -> SharedScreen {
        let party = table.join(Holding::Party);
        let referee = table.join(Holding::Referee);
        let spoken = Language::spoken();
        for player in [party, referee] {
            table.set_language(player, spoken.code());
        }
        let update = table.update(party);
        table.skip_events(referee);
        table.submit(referee, Command::Overlooked(true), None).ok();
        let holder = Holder::Players;
        SharedScreen {
            changes: table.changes(),
            table,
            party,
            referee,
            holder,
            overruling: false,
            is_split: false,
            is_ruling_openly: false,
            update,
            wanted: None,
        }
    }

    /// Whose choices are made on it.
    pub fn player(&self) -> PlayerId {
        if matches!(self.holder, Holder::Referee | Holder::RefereeInTheOpen) { self.referee } else { self.party }
    }

    /// Whose story is told on it.
    pub fn reader(&self) -> PlayerId {
        if self.holder == Holder::Referee { self.referee } else { self.party }
    }

    /// The person who referees, while the screen is that person's.
    pub fn referee(&self) -> Option<PlayerId> {
        Some(self.referee)
            .filter(|it| *it == self.player() && self.update.seats.player(Seat::Referee) == Player::Person)
    }

    /// Whether guests have changed the game since.
    pub fn is_behind(&self) -> bool {
        self.changes != self.table.changes()
    }

    /// Whichever of its two players has a turn whose options have yet to be listed.
    pub fn wanting_a_decision(&self) -> Option<PlayerId> {
        [self.party, self.referee].into_iter().find(|player| self.table.wants_decision(*player))
    }

    pub fn is_covered(&self) -> bool {
        self.holder == Holder::Cover
    }

    pub fn submit(&mut self, command: Command) -> Result<(), Failure> {
        let command = if command == Command::Undo && self.update.may_ask_undo { Command::AskUndo } else { command };
        let is_a_ruling = matches!(command, Command::Rule { .. });
        self.is_ruling_openly |= is_a_ruling && self.holder == Holder::RefereeInTheOpen;
        self.table.submit(self.player(), command, None)
    }

    pub fn set_together(&mut self, together: bool) {
        let was_behind = self.is_behind();
        self.table.submit(self.party, Command::Together(together), None).ok();
        if !was_behind {
            self.changes = self.table.changes();
        }
    }

    /// Gives whether that is news.
    pub fn set_language(&mut self, wanted: &str) -> bool {
        let is_new = self.wanted.as_deref() != Some(wanted);
        for player in [self.party, self.referee].into_iter().filter(|_| is_new) {
            self.table.set_language(player, wanted);
            self.wanted = Some(wanted.to_owned());
        }
        is_new
    }

    pub fn uncover(&mut self) {
        self.hand_to(Holder::Referee);
    }

    fn hand_to(&mut self, holder: Holder) {
        if (std::mem::replace(&mut self.holder, holder) == Holder::Referee) != (holder == Holder::Referee) {
            self.table.submit(self.referee, Command::Overlooked(holder != Holder::Referee), None).ok();
        }
    }

    /// With `covers`, the referee gets to see secrets only after [`SharedScreen::uncover`].
    fn next_holder(&self, theirs: &Update, covers: bool) -> Holder {
        let heroes = theirs.view.things.iter().filter(|token| token.creature && token.standing && token.in_party());
        let is_recorded = self.table.progress().is_some();
        let has_players = !is_recorded && heroes.into_iter().any(|hero| theirs.heroes.contains(&hero.id));
        let referees =
            theirs.seats.player(Seat::Referee) == Player::Person && self.table.referee() == Some(self.referee);
        let is_wanted = match self.table.chooser() {
            _ if self.is_split || self.overruling => true,
            _ if is_recorded || theirs.ending.as_ref().is_some_and(|ending| ending.is_final) => false,
            Some(chooser) if chooser != self.referee => chooser != self.party && referees && !has_players,
            Some(_) if has_players && (self.is_ruling_openly || self.table.is_in_the_open()) => {
                return Holder::RefereeInTheOpen;
            }
            Some(_) => true,
            // While a bot plays, the screen stays with whoever has it.
            None => referees && (self.holder == Holder::Referee || !has_players),
        };
        match is_wanted {
            true if covers && has_players && self.holder != Holder::Referee => Holder::Cover,
            true => Holder::Referee,
            false => Holder::Players,
        }
    }

    /// Takes the update of whoever should have the screen. Gives the one that it replaces, and for a window of the
    /// players' own, theirs.
    pub fn refresh(&mut self, covers: bool) -> (Update, Option<Update>) {
        let theirs = self.table.update(self.party);
        // A ruling may put a question to the players, who must then have the screen.
        self.overruling &= !theirs.is_a_question();
        self.is_ruling_openly &= self.table.chooser() == Some(self.referee) && self.table.is_asking();
        self.hand_to(self.next_holder(&theirs, covers));
        let apart = self.is_split.then(|| theirs.clone());
        let update = match self.holder {
            Holder::Players => theirs,
            Holder::Cover => Update { decision: None, ..theirs },
            Holder::Referee => Update { notices: theirs.notices, ..self.table.update(self.referee) },
            Holder::RefereeInTheOpen => {
                let Update { decision, hotkeys, may_undo, may_ask_undo, .. } = self.table.update(self.referee);
                Update { decision, hotkeys, may_undo, may_ask_undo, leaders: Vec::new(), ..theirs }
            }
        };
        self.table.skip_events(self.referee);
        self.changes = self.table.changes();
        (std::mem::replace(&mut self.update, update), apart)
    }
}
