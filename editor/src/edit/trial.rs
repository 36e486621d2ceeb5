//! The game that is being tried in the editor. It waits, paused, while the dungeon is edited.

use delvekit_engine::edit::{Selection, Sketch, start_traced};
use delvekit_engine::{Adventure, Problems, Seats, Square};

use super::desk::Venue;
use super::dialogs::Dialog;
use super::{Editor, Page};
use crate::table::Table;
use crate::theme;

pub struct Trial {
    pub table: Option<Table>,
    /// The table is on the screen, and not the map.
    pub showing: bool,
    /// A new game begins as soon as the packs have loaded.
    pub starting: bool,
    /// What has been edited during the pause. Only the last of it enters the game.
    waiting: Option<Result<Adventure, Problems>>,
    seed: u64,
}

impl Trial {
    pub fn new(seed: u64) -> Trial {
        Trial { table: None, showing: false, starting: false, waiting: None, seed }
    }

    /// The round of a game that can be gone on with.
    pub fn paused(&self) -> Option<u32> {
        self.table.as_ref().map(Table::game).filter(|game| game.outcome().is_none()).map(|game| game.round())
    }
}

impl Editor {
    /// Goes to the table, or comes back from it.
    pub(super) fn toggle_play(&mut self) {
        if self.trial.showing {
            self.trial.showing = false;
        } else if self.trial.paused().is_some() {
            self.trial.showing = true;
            self.trial.waiting.take().into_iter().for_each(|loaded| self.take_adventure(loaded));
        } else {
            self.play(None);
        }
    }

    pub(super) fn play(&mut self, from: Option<Square>) {
        let mut sketch = Sketch::new(&self.desk.catalogue, &self.desk.plan, Selection::default());
        if let Some(square) = from.filter(|square| !sketch.gather_party(*square)) {
            return self.tell(format!("There is no room for the party at {square}"), theme::GOLD);
        }
        let campaign = if let (Page::Campaign(path), None) = (&self.page, from) { Some(path.clone()) } else { None };
        self.desk.venue = campaign.or(self.desk.path.clone()).map(|path| Venue { path, from });
        self.trial.starting = self.desk.venue.is_some();
        self.desk.review();
    }

    pub(super) fn stop_playing(&mut self) {
        (self.trial, self.desk.venue) = (Trial::new(self.trial.seed), None);
    }

    pub(super) fn take_adventure(&mut self, loaded: Result<Adventure, Problems>) {
        if self.trial.starting {
            let seed = self.trial.seed;
            match loaded.and_then(|adventure| Ok(start_traced(&adventure, seed, Seats::default())?)) {
                Ok(game) => {
                    self.trial = Trial {
                        table: Some(Table::in_editor(game)),
                        showing: true,
                        ..Trial::new(seed.wrapping_add(1))
                    };
                }
                Err(problems) => {
                    self.stop_playing();
                    self.dialog = Some(Dialog::Trouble("It cannot be played yet", problems.0));
                }
            }
        } else if !self.trial.showing {
            self.trial.waiting = Some(loaded);
        } else if self.trial.table.as_mut().is_some_and(|table| table.adopt(loaded)) && self.notice.is_none() {
            self.tell("The changes are in the game", theme::GOOD);
        }
    }

    pub(super) fn evaluate(&mut self, code: &str) {
        let Some(table) = &mut self.trial.table else { return };
        if let Some(loaded) = self.trial.waiting.take() {
            table.adopt(loaded);
        }
        self.dock.print(code, table.evaluate(&self.desk.catalogue.pack, code));
    }
}
