//! Reads a PO file, and leaves out each line that does not fit its source.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ferrocat_po::{PoFile, PoItem};

use super::Template;
use super::plural::Plural;

/// The `msgctxt` of what something is called.
pub const NAME: &str = "name";
/// The `msgctxt` of a riddle's answer.
pub const ANSWER: &str = "answer";
/// The `msgctxt` of a word that the editor makes from a field's or a step's name.
pub const LABEL: &str = "label";
/// The `msgctxt` of those of the program's lines that stand among the packs' text, such as the engine's events.
const GAME: &str = "game";

#[derive(Clone, Debug)]
pub(super) struct Line {
    /// Never empty.
    pub forms: Vec<String>,
    pub plural: Arc<Plural>,
}

/// What a translator has said of a name, in braces after it.
#[derive(Clone, Debug, Default)]
pub(super) struct Traits {
    pub gender: String,
    pub forms: Vec<(String, String)>,
}

/// The lines of any number of PO files, by their source text.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    pub(super) texts: BTreeMap<String, Line>,
    pub(super) names: BTreeMap<String, Line>,
    pub(super) answers: BTreeMap<String, Line>,
    pub(super) labels: BTreeMap<String, Line>,
    pub(super) game: BTreeMap<String, Line>,
    pub(super) traits: Vec<(String, Traits)>,
}

/// A line's number, and what is wrong there.
type Fault = (u32, String);

fn numbered(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().map(str::trim))
}

/// A PO file's entries.
///
/// # Errors
/// The line and the cause, if it is not one.
pub fn parse(text: &str) -> Result<PoFile, Fault> {
    // The parser would make room for as many forms as a line asks for, and would read on past a missing quote or `msgstr`.
    let (mut unanswered, lacking) = (None, |line| Err((line, "this `msgid` has no `msgstr`".into())));
    for (number, line) in numbered(text).map(|(number, line)| (number, line.trim_start_matches("#~").trim_start())) {
        if line.starts_with("msgstr") {
            unanswered = None;
        } else if let Some(earlier) = line.starts_with("msgid ").then(|| unanswered.replace(number)).flatten() {
            return lacking(earlier);
        }
        let quoted = line.split_once('"').filter(|_| !line.starts_with('#')).map(|(_, rest)| rest);
        if line.strip_prefix("msgstr[").is_some_and(|rest| rest.find(']') != Some(1)) {
            return Err((number, "a plural form is numbered with one digit, as in `msgstr[1]`".into()));
        } else if line.starts_with("msg") && quoted.is_none() || quoted.is_some_and(|rest| !rest.ends_with('"')) {
            return Err((number, "the text on this line needs a \" at each end".into()));
        } else if quoted.is_some_and(|rest| rest.replace("\\\\", "").replace("\\\"", "").matches('"').count() != 1) {
            return Err((number, "a \" within the text is written \\\", and one at each end is not".into()));
        }
    }
    let file = ferrocat_po::parse_po(text).map_err(|error| {
        let line = error.position().map_or(1, |position| position.line() as u32);
        (line, format!("this is not a line of a PO file: {}", error.message()))
    })?;
    unanswered.map_or(Ok(file), lacking)
}

/// The names in braces that the editor's wordings have.
fn fields(text: &str) -> BTreeSet<&str> {
    let names = text.split('{').skip(1).filter_map(|rest| rest.split(['|', '}']).next());
    names.filter(|name| !name.starts_with('%')).collect()
}

fn has_open_brace(name: &str) -> bool {
    name.contains('{') && !name.trim_end().ends_with('}')
}

fn misfit(item: &PoItem, form: &str) -> Option<String> {
    let (source, translation) = (item.msgid_plural.as_ref().unwrap_or(&item.msgid), Template::new(form));
    let ([wanted, _], [shown, used]) = (Template::new(source).blanks(), translation.blanks());
    // A form that only one count takes may spell it out.
    let spare = usize::from(item.msgid_plural.is_some());
    if translation.is_malformed() {
        Some("has a `{%` that is neither `{%1|this|f=that}` nor `{%1:form}`".into())
    } else if ["%d", "%i", "%f"].iter().any(|blank| form.replace("%%", "").contains(blank) && !source.contains(blank)) {
        Some("has a placeholder such as `%d`; write `%s` for a number too".into())
    } else if item.msgctxt.as_deref() == Some(NAME) && has_open_brace(form) && !has_open_brace(source) {
        Some("has a `{` that is not closed at its end, as it is in `Rata {f}`".into())
    } else if let Some(place) = used.difference(&wanted).next() {
        Some(format!("has the placeholder %{}, which \"{source}\" does not have", place + 1))
    } else if let Some(place) = wanted.difference(&shown).next().filter(|_| wanted.len() > shown.len() + spare) {
        Some(format!("leaves out the placeholder %{} of \"{source}\"", place + 1))
    } else if item.msgctxt.is_none() && fields(source) != fields(form) {
        Some(format!("needs the same names in braces as \"{source}\""))
    } else {
        None
    }
}

/// Splits `Rata {f}` or `Крыса {f|dative=крысе}`.
fn name_and_traits(written: &str) -> Option<(String, Traits)> {
    let (name, notes) = written.trim_end().strip_suffix('}')?.rsplit_once('{')?;
    let mut traits = Traits::default();
    for note in notes.split('|') {
        match note.split_once('=') {
            Some((form, word)) => traits.forms.push((form.trim().to_owned(), word.trim().to_owned())),
            None => note.trim().clone_into(&mut traits.gender),
        }
    }
    Some((name.trim_end().to_owned(), traits))
}

impl Catalogue {
    /// Lays a PO file's lines over those that it has, and gives what is wrong with any that it leaves out.
    pub fn add(&mut self, text: &str) -> Vec<Fault> {
        let file = match parse(text) {
            Ok(file) => file,
            Err((line, cause)) => {
                return vec![(line, format!("{cause}. None of this file is used until that is mended"))];
            }
        };
        let header = file.headers.iter().find(|header| header.key.eq_ignore_ascii_case("Plural-Forms"));
        let Some(plural) = header.map_or(Some(Plural::default()), |header| Plural::read(&header.value)) else {
            let line = numbered(text).find(|(_, line)| line.contains("Plural-Forms")).map_or(1, |(number, _)| number);
            return vec![(line, "`Plural-Forms` must be a rule such as `nplurals=2; plural=(n != 1);`".into())];
        };
        let (plural, mut faults, mut seen) = (Arc::new(plural), Vec::new(), BTreeSet::new());
        // The header is an entry too, so places are counted from the end.
        let starts = numbered(text).filter(|(_, line)| {
            line.starts_with("msgstr") && !line.starts_with("msgstr[") || line.starts_with("msgstr[0")
        });
        let mut starts: Vec<u32> = starts.map(|(number, _)| number).collect();
        for item in file.items.iter().filter(|item| !item.obsolete).rev() {
            let number = starts.pop().unwrap_or(1);
            if !seen.insert((&item.msgctxt, &item.msgid)) {
                faults
                    .push((number, format!("\"{}\" is translated again further on; keep one of the two", item.msgid)));
            } else if let Err(cause) = self.add_item(item, &plural) {
                faults.push((number, format!("this translation {cause}")));
            }
        }
        faults.reverse();
        faults
    }

    fn add_item(&mut self, item: &PoItem, plural: &Arc<Plural>) -> Result<(), String> {
        let mut forms: Vec<String> = item.msgstr.iter().map(str::to_owned).collect();
        if forms.iter().all(String::is_empty) || item.flags.iter().any(|flag| flag == "fuzzy") {
            return Ok(());
        }
        let wanted = if item.msgid_plural.is_some() { plural.forms } else { 1 };
        if forms.len() != wanted || forms.iter().any(String::is_empty) {
            let rule = "the header's `Plural-Forms` counts, or 2 if it has none";
            return Err(format!("needs {wanted} `msgstr`: one for each form that {rule}"));
        } else if let Some(cause) = forms.iter().find_map(|form| misfit(item, form)) {
            return Err(cause);
        }
        let lines = match item.msgctxt.as_deref() {
            Some(LABEL) => &mut self.labels,
            Some(GAME) => &mut self.game,
            Some(ANSWER) => &mut self.answers,
            Some(NAME) => {
                if let Some((name, traits)) = name_and_traits(&forms[0]).filter(|_| !item.msgid.ends_with('}')) {
                    forms[0].clone_from(&name);
                    self.traits.push((name, traits));
                }
                &mut self.names
            }
            _ => &mut self.texts,
        };
        lines.insert(item.msgid.clone(), Line { forms, plural: plural.clone() });
        Ok(())
    }
}
