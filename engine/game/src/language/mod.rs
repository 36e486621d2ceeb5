//! Text in a reader's language. It is made last, so nothing that a game keeps depends on the language.
//!
//! Whoever is about to make text for a reader has a [`Language`] spoken on its thread, and [`tr!`](crate::tr), [`translate`] and
//! [`translate_name`] then go by that. With none spoken, text is as it was written.

mod catalogue;
mod plural;
mod template;

use std::cell::RefCell;
use std::fmt::Display;
use std::sync::Arc;

pub use catalogue::{ANSWER, Catalogue, LABEL, NAME, parse};
use catalogue::{Line, Traits};
use rustc_hash::FxHashMap;
pub use template::Template;
use unicode_normalization::UnicodeNormalization;

use crate::problem::Problem;

/// The language that the program is written in.
pub const SOURCE: &str = "en";

/// The program's own words in the reader's language, with their blanks filled as a [`Template`]'s are.
#[macro_export]
macro_rules! tr {
    ($template:literal $(, $argument:expr)* $(,)?) => {
        $crate::language::program_text($template, &[$(&$argument),*])
    };
}

/// Marks the program's words for gathering, and leaves them as they are until they are given to [`translate_own`].
/// Those of this crate may go wherever a pack's text does.
#[macro_export]
macro_rules! translatable {
    ($text:literal $(,)?) => {
        $text
    };
}

/// The translations for one reader. Cheap to clone. The default has none, and leaves all text as it was written.
#[derive(Clone, Debug, Default)]
pub struct Language(Option<Arc<Translations>>);

#[derive(Debug, Default)]
struct Translations {
    code: String,
    program: Catalogue,
    packs: Catalogue,
    /// By the translated name, so that a sentence can agree with one that it is handed as plain text.
    traits: FxHashMap<String, Traits>,
    problems: Vec<Problem>,
}

thread_local! {
    static SPOKEN: RefCell<Language> = const { RefCell::new(Language(None)) };
}

/// While it lives, a language is spoken on this thread.
#[must_use]
pub struct Speaking(Language);

impl Drop for Speaking {
    fn drop(&mut self) {
        SPOKEN.set(std::mem::take(&mut self.0));
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }
}

impl Language {
    /// From the program's own lines and the packs', with whatever was wrong in their files.
    pub fn new(code: &str, program: Catalogue, packs: Catalogue, problems: Vec<Problem>) -> Language {
        let traits = packs.traits.iter().cloned().collect();
        Language(Some(Arc::new(Translations { code: code.to_owned(), program, packs, traits, problems })))
    }

    /// The one that is being spoken on this thread.
    pub fn spoken() -> Language {
        SPOKEN.with_borrow(Language::clone)
    }

    /// Has text made in it on this thread, until what this gives is dropped.
    pub fn speak(&self) -> Speaking {
        Speaking(SPOKEN.replace(self.clone()))
    }

    /// Such as `es` or `pt_BR`.
    pub fn code(&self) -> &str {
        self.0.as_ref().map_or(SOURCE, |all| &all.code)
    }

    /// What is wrong in its files. Those lines are left as they were written.
    pub fn problems(&self) -> &[Problem] {
        self.0.as_ref().map_or(&[], |all| &all.problems)
    }

    /// The forms of one of the program's lines, and which of them each count takes.
    pub fn program_line(&self, msgid: &str) -> Option<(&[String], impl Fn(f64) -> usize)> {
        let line = self.0.as_ref()?.program.texts.get(msgid)?;
        Some((&line.forms[..], |count| line.plural.form(count)))
    }

    /// Whether some words have a name in them, in any of its forms.
    pub fn mentions(&self, words: &str, name: &str) -> bool {
        let traits = self.0.as_ref().and_then(|all| all.traits.get(name));
        words.contains(name) || traits.is_some_and(|traits| traits.forms.iter().any(|(_, form)| words.contains(form)))
    }

    /// Whether what a player has typed is a translation of a riddle's answer. Capitals and accents do not count.
    pub fn is_answer(&self, typed: &str, answer: &str) -> bool {
        let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
        let plain = |text: &str| text.trim().to_lowercase().nfkd().filter(|it| !is_accent(it)).collect::<String>();
        let line = self.0.as_ref().and_then(|all| all.packs.answers.get(answer));
        line.is_some_and(|line| line.forms[0].split('|').any(|one| plain(one) == plain(typed)))
    }
}

impl Translations {
    fn line(&self, text: &str) -> Option<&Line> {
        self.packs.texts.get(text).or_else(|| self.packs.names.get(text)).or_else(|| self.program.game.get(text))
    }

    fn own_line(&self, text: &str) -> Option<&Line> {
        self.program.texts.get(text).or_else(|| self.program.game.get(text))
    }

    /// One of several alike has a number after its name.
    fn traits(&self, name: &str) -> Option<(&Traits, usize)> {
        let alone = name.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end();
        [name, alone].into_iter().find_map(|name| Some((self.traits.get(name)?, name.len())))
    }
}

fn looked_up(text: &str, find: impl for<'a> FnOnce(&'a Translations) -> Option<&'a Line>) -> String {
    SPOKEN.with_borrow(|spoken| spoken.0.as_deref().and_then(find).map_or(text, |line| &line.forms[0]).to_owned())
}

/// Text that was marked [`translatable!`](crate::translatable), in the reader's language. A list of such text may have a pack's among it.
pub fn translate_own(text: &str) -> String {
    looked_up(text, |all| all.own_line(text).or_else(|| all.line(text)))
}

/// A pack's text, in the reader's language.
pub fn translate(text: &str) -> String {
    looked_up(text, |all| all.line(text))
}

/// What a pack calls something, in the reader's language.
pub fn translate_name(name: &str) -> String {
    looked_up(name, |all| all.packs.names.get(name).or_else(|| all.line(name)))
}

/// The editor's word for a field, a step or an option, in the reader's language.
pub fn translate_label(label: &str) -> String {
    looked_up(label, |all| all.packs.labels.get(label).or_else(|| all.line(label)))
}

/// The first of a riddle's answers in the reader's language.
pub fn translate_answer(answer: &str) -> String {
    looked_up(answer, |all| all.packs.answers.get(answer)).split('|').next().unwrap_or_default().trim().to_owned()
}

fn filled(
    template: &str,
    arguments: &[String],
    find: for<'a> fn(&'a Translations, &str) -> Option<&'a Line>,
) -> String {
    let source = Template::new(template);
    SPOKEN.with_borrow(|spoken| {
        let found = spoken.0.as_deref().and_then(|all| Some((all, find(all, &source.msgid().0)?)));
        let Some((all, line)) = found else { return source.fill(arguments, &plural::Plural::default(), |_| None) };
        let count = source.counted().and_then(|place| template::count_in(arguments.get(place)?));
        let form = count.and_then(|count| line.forms.get(line.plural.form(count))).unwrap_or(&line.forms[0]);
        Template::new(form).fill(arguments, &line.plural, |name| all.traits(name))
    })
}

/// A pack's template in the reader's language, filled with arguments that are in that language already.
pub fn pack_text(template: &str, arguments: &[String]) -> String {
    filled(template, arguments, Translations::line)
}

/// What [`tr!`](crate::tr) calls.
pub fn program_text(template: &str, arguments: &[&dyn Display]) -> String {
    let arguments: Vec<String> = arguments.iter().map(ToString::to_string).collect();
    filled(template, &arguments, Translations::own_line)
}

/// Several things in a row, with the reader's sort of comma between them.
pub fn listed<T: Display>(all: impl IntoIterator<Item = T>) -> String {
    joined(translatable!("%s, %s"), all)
}

/// Several things in a row, where a template says what stands between each two.
pub fn joined<T: Display>(template: &str, all: impl IntoIterator<Item = T>) -> String {
    let between =
        filled(template, &[String::new(), String::new()], |all, text| all.line(text).or_else(|| all.own_line(text)));
    all.into_iter().map(|one| one.to_string()).collect::<Vec<_>>().join(&between)
}

/// A code as files are named, such as `pt_BR` from `pt-br` or `pt_BR.UTF-8`. Nothing if it is not one.
pub fn code_of(written: &str) -> Option<String> {
    let mut parts = written.trim().split(['.', '@']).next()?.split(['-', '_']);
    let is_word = |part: &&str| part.bytes().all(|letter| letter.is_ascii_alphanumeric());
    let mut code = parts.next().filter(|part| (2..=3).contains(&part.len())).filter(is_word)?.to_lowercase();
    for part in parts.take(2) {
        let part = Some(part).filter(|part| (2..=8).contains(&part.len())).filter(is_word)?;
        let capitals = if part.len() == 4 { 1 } else { part.len() };
        code = format!("{code}_{}{}", part[..capitals].to_uppercase(), part[capitals..].to_lowercase());
    }
    Some(code)
}

/// The language alone, without its region.
pub fn base_of(code: &str) -> &str {
    code.split('_').next().unwrap_or(code)
}
