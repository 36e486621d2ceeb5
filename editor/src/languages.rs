//! The language that the window speaks: the one that was chosen, or else the system's.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use delvekit_engine::Problem;
use delvekit_game::language::{Language, Speaking};
use delvekit_game::pack::{Translations, Watcher};
use delvekit_game::tr;
use eframe::egui::{Context, Id, Ui};

use crate::controls::{self, Choice};
use crate::options::Options;
use crate::{Setup, switches, theme};

/// What any part of the window can know of its language.
#[derive(Clone, Default)]
pub struct Reading {
    /// The codes that are wanted, the best first.
    pub wanted: String,
    /// The code that was chosen, if one was.
    chosen: Option<String>,
    /// The name of each language on offer, by its code.
    offered: BTreeMap<String, String>,
}

impl Reading {
    pub fn of(context: &Context) -> Arc<Reading> {
        context.data(|data| data.get_temp(Id::unique("reading"))).unwrap_or_default()
    }

    /// The row of the options in which a language is chosen.
    pub fn row(ui: &mut Ui) {
        let (now, system) = (Reading::of(ui.ctx()), tr!("The system's"));
        let name = now.chosen.as_ref().map_or(&system, |code| now.offered.get(code).unwrap_or(code));
        let button = switches::row(ui, &tr!("Language"), "", 180.0, |ui| {
            controls::choice_box(ui, &tr!("Language"), (name, theme::TEXT), None)
        });
        let choices = || {
            let offered = now.offered.iter().map(|(code, name)| Choice::new(code, name));
            [Choice::new("", &system)].into_iter().chain(offered).collect()
        };
        if let Some(code) = controls::choose(&button, Id::unique("language"), crate::pictures::Art::NONE, choices) {
            Options::change(ui.ctx(), |options| options.language = Some(code));
        }
    }
}

/// Notices when a PO file is saved.
pub struct SavedTranslations {
    is_saved: Arc<AtomicBool>,
    _watcher: Watcher,
}

impl SavedTranslations {
    pub fn watch(context: &Context, translations: &Translations) -> Result<SavedTranslations, Box<Problem>> {
        let is_saved = Arc::<AtomicBool>::default();
        let (flag, context) = (is_saved.clone(), context.clone());
        let wake = move || {
            flag.store(true, Ordering::Relaxed);
            context.request_repaint();
        };
        Ok(SavedTranslations { is_saved, _watcher: translations.watch(wake)? })
    }

    /// Whether one has been, since this was last asked.
    pub fn take(&self) -> bool {
        self.is_saved.swap(false, Ordering::Relaxed)
    }
}

/// The language of the launcher and the editor. A table has its own, from the packs of its game.
#[derive(Default)]
pub struct Spoken {
    language: Language,
    /// The option as it was when that was read. None if it is to be read again.
    option: Option<Option<String>>,
    /// The option has been changed, so `--lang` no longer counts.
    is_overruled: bool,
    saved: Option<SavedTranslations>,
}

impl Spoken {
    /// For when packs may have come or gone.
    pub fn forget(&mut self) {
        self.option = None;
    }

    pub fn speak(&mut self, context: &Context, setup: &Setup) -> Speaking {
        let option = &Options::of(context).language;
        if self.saved.as_ref().is_some_and(SavedTranslations::take) || self.option.as_ref() != Some(option) {
            self.is_overruled |= self.option.replace(option.clone()).is_some_and(|before| before != *option);
            let given = setup.language.clone().filter(|_| !self.is_overruled);
            let chosen = given.or(option.clone()).filter(|code| !code.is_empty());
            let (wanted, translations) =
                (chosen.clone().unwrap_or(setup.system_languages.clone()), Translations::in_library(&setup.library));
            self.language = translations.language(&wanted);
            self.saved = SavedTranslations::watch(context, &translations).ok();
            let reading = Reading { wanted, chosen, offered: translations.languages() };
            context.data_mut(|data| data.insert_temp(Id::unique("reading"), Arc::new(reading)));
        }
        self.language.speak()
    }
}
