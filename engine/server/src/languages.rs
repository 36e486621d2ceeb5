//! The language that each guest reads, and the page's own words in it.

use std::collections::BTreeMap;

use axum::body::Bytes;
use delvekit_game::game::hosting;
use delvekit_game::language::{Language, parse};
use delvekit_table::{Holding, PlayerId, Table};
use serde_json::json;

use crate::guests::GuestId;
use crate::host::Host;

/// Where the lines of the program's template come from that the page needs.
const PAGE: &str = "engine/server/page/";
/// Every language's plurals repeat after so many counts.
const COUNTS: u8 = 200;

impl Host {
    /// The best for a guest, from a list such as `pt-BR,es`. What is wrong with its files is the host's to know.
    pub(crate) fn language_for(&mut self, table: &Table, wanted: &str) -> Language {
        let language = table.language_for(wanted);
        if !self.readers.contains_key(language.code()) && !self.page_words.contains_key(language.code()) {
            for problem in language.problems() {
                self.report(problem.clone().into());
            }
        }
        language
    }

    /// Gives a guest's place a language. Onlookers share a place for each, and referees share one.
    pub(crate) fn set_language(&mut self, table: &mut Table, id: GuestId, code: &str) {
        self.readers.entry(code.to_owned()).or_insert_with(|| table.join_as_guest(Holding::Nothing));
        if let Some(guest) = self.list.get_mut(id) {
            code.clone_into(&mut guest.language);
        }
        for seat in [self.readers[code], self.seat_of(id)] {
            let before = table.language(seat).clone();
            table.set_language(seat, code);
            if before != *table.language(seat) {
                self.told.forget(seat);
            }
        }
    }

    /// Whether a place is shared by guests who hold no hero.
    pub(crate) fn is_for_onlookers(&self, seat: PlayerId) -> bool {
        seat == self.onlookers || self.readers.values().any(|shared| *shared == seat)
    }

    /// As JSON. It holds nothing of the game, so it needs no secret.
    pub(crate) fn page_words(&mut self, table: &Table, wanted: &str) -> Bytes {
        let language = self.language_for(table, wanted);
        let work_out = || {
            let template = hosting::program_template(table.game()).and_then(|source| parse(&source.text).ok());
            let items = template.iter().flat_map(|file| &file.items);
            let (mut lines, mut plurals) = (BTreeMap::new(), BTreeMap::new());
            for item in items.filter(|item| item.references.iter().any(|place| place.starts_with(PAGE))) {
                let Some((forms, form_of)) = language.program_line(&item.msgid) else { continue };
                if forms.len() > 1 || forms[0].contains("{%") {
                    let digits = (0..COUNTS).map(|count| form_of(count.into()).to_string());
                    plurals.insert(&item.msgid, digits.collect::<String>());
                }
                lines.insert(&item.msgid, forms);
            }
            let languages = table.translations().languages();
            json!({ "code": language.code(), "languages": languages, "lines": lines, "plurals": plurals })
                .to_string()
                .into()
        };
        self.page_words.entry(language.code().to_owned()).or_insert_with(work_out).clone()
    }
}
