//! Starts, pauses and reloads the game that is being tried.

use std::collections::BTreeSet;

use delvekit_document::{DungeonEdit, Selection};
use delvekit_engine::{Adventure, Problems, Seats, Square};
use delvekit_game::game::{AdventureInternals, start_traced};
use delvekit_game::name::Name;
use delvekit_game::{tr, translatable};

use super::editor::Editor;
use crate::edit::state::command::Page;
use crate::edit::state::dialog::Dialog;
use crate::edit::state::open_pack::PlayTarget;
use crate::edit::state::test_play::TestPlay;
use crate::table::TableWindow;
use crate::theme;

impl Editor {
    /// Goes to the table, or comes back from it.
    pub(super) fn toggle_play(&mut self) {
        if self.test_play.showing {
            self.test_play.showing = false;
        } else if self.test_play.paused().is_some() {
            self.test_play.showing = true;
            if let Some(loaded) = self.test_play.waiting.take() {
                self.take_adventure(loaded);
            }
        } else {
            self.play(None);
        }
    }

    pub(super) fn play(&mut self, from: Option<Square>) {
        let mut edit = DungeonEdit::new(&self.open_pack.catalogue, &self.open_pack.blueprint, Selection::default());
        if let Some(square) = from.filter(|square| !edit.gather_party(*square)) {
            return self.tell(tr!("There is no room for the party at %s", square), theme::GOLD);
        }
        let campaign = if let (Page::Campaign(path), None) = (&self.page, from) { Some(path.clone()) } else { None };
        self.open_pack.play_target = campaign.or(self.open_pack.path.clone()).map(|path| PlayTarget { path, from });
        self.test_play.starting = self.open_pack.play_target.is_some();
        self.open_pack.review();
    }

    pub(super) fn stop_playing(&mut self) {
        self.test_play = TestPlay::new(self.test_play.seed);
        self.open_pack.play_target = None;
    }

    pub(super) fn take_adventure(&mut self, loaded: Result<Adventure, Problems>) {
        if self.test_play.starting {
            let seed = self.test_play.seed;
            match loaded.and_then(|adventure| Ok(start_traced(&adventure, seed, Seats::default())?)) {
                Ok(game) => {
                    let mut table = TableWindow::in_editor(game, self.setup.home.clone());
                    if let Some(last) = self.test_play.table.take() {
                        table.take_guests_from(&self.open_pack.context, last);
                    }
                    self.open_pack.renamed.clear();
                    let triggers = self.open_pack.blueprint.root.get("triggers").clone();
                    self.test_play =
                        TestPlay { table: Some(table), showing: true, triggers, ..TestPlay::new(seed.wrapping_add(1)) };
                }
                Err(problems) => {
                    self.stop_playing();
                    self.dialog = Some(Dialog::Trouble(translatable!("It cannot be played yet"), problems.0));
                }
            }
        } else if !self.test_play.showing && !self.test_play.table.as_ref().is_some_and(TableWindow::is_hosting) {
            self.test_play.waiting = Some(loaded);
        } else if self.adopt(loaded) && self.notice.is_none() {
            let triggers = self.open_pack.blueprint.root.get("triggers");
            let words = match std::mem::replace(&mut self.test_play.triggers, triggers.clone()).reads_as(triggers) {
                true => tr!("The changes are in the game"),
                false => {
                    tr!(
                        "The changes are in the game, summoned things too. A trigger that has fired stays fired: Shift+F5 starts afresh"
                    )
                }
            };
            self.tell(words, theme::GOOD);
        }
    }

    /// Has the game go on under the packs as they now are, in which things may have new ids. Gives whether it does.
    fn adopt(&mut self, loaded: Result<Adventure, Problems>) -> bool {
        let chapters = loaded.iter().flat_map(|adventure| adventure.chapters());
        let ids: BTreeSet<Name> = chapters.flat_map(|chapter| chapter.dungeon.ids()).collect();
        let renamed = self.open_pack.renamed.extract_if(.., |_, new| ids.contains(new)).collect();
        self.test_play.table.as_mut().is_some_and(|table| table.adopt(loaded, &renamed))
    }

    pub(super) fn evaluate(&mut self, code: &str) {
        if let Some(loaded) = self.test_play.waiting.take() {
            self.adopt(loaded);
        }
        self.test_play.board = None;
        let Some(table) = &mut self.test_play.table else { return };
        self.dock.print(code, table.evaluate(&self.open_pack.catalogue.pack, code));
    }
}
