//! The language that each player reads. It is the table's to know, and never the game's.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use delvekit_game::game::hosting;
use delvekit_game::language::{Language, Speaking};
use delvekit_game::pack::Translations;
use delvekit_game::problem::{Problem, Problems};

use crate::players::PlayerId;
use crate::table::Table;

/// Nothing is read until someone asks for a language, and each is read once.
#[derive(Default)]
pub(crate) struct Languages {
    files: OnceCell<Translations>,
    by_code: RefCell<BTreeMap<String, Language>>,
}

impl Table {
    /// The translations of this game's packs and of the program.
    pub fn translations(&self) -> &Translations {
        self.languages.files.get_or_init(|| hosting::translations(self.game()))
    }

    /// The language that best suits a reader, from a list such as `pt-BR,es`.
    pub fn language_for(&self, wanted: &str) -> Language {
        let code = self.translations().best_for(wanted);
        let mut known = self.languages.by_code.borrow_mut();
        known.entry(code).or_insert_with_key(|code| self.translations().language(code)).clone()
    }

    /// What a player reads. The table's own text is in it already, and a front end speaks it while making more.
    pub fn language(&self, player: PlayerId) -> &Language {
        &self.seated(player).language
    }

    pub(crate) fn speak_to(&self, player: PlayerId) -> Speaking {
        self.language(player).speak()
    }

    /// Gives a player the best of a list of languages. The whole story is told in it, and none of that counts as news.
    pub fn set_language(&mut self, player: PlayerId, wanted: &str) {
        let language = self.language_for(wanted);
        self.players[player.0].wanted_language = Some(wanted.to_owned());
        if language != *self.language(player) {
            let _speaking = language.speak();
            let events = hosting::events_since(self.game(), 0, &self.viewer(player));
            let seated = &mut self.players[player.0];
            // A command that is on its way still means the same.
            let revision = seated.revision;
            seated.relearn(events);
            seated.revision = revision;
            seated.language = language;
            seated.outlook.take();
            self.changes += 1;
        }
    }

    /// Reads the PO files again, and gives what is wrong with those that someone is reading. The game is not touched.
    pub fn retranslate(&mut self) -> Vec<Problem> {
        self.languages = Languages::default();
        for player in self.everyone() {
            if let Some(wanted) = self.seated(player).wanted_language.clone() {
                self.set_language(player, &wanted);
            }
        }
        let known = self.languages.by_code.borrow();
        Problems::sorted(known.values().flat_map(Language::problems).cloned().collect()).0
    }
}
