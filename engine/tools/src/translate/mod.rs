//! Writes a pack's text into a PO file for a translator, and checks those that a pack has.

mod from_ids;
mod from_lua;
mod from_yaml;
mod merging;
mod starting;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use delvekit_game::game::{Loader, Request};
use delvekit_game::language::{Catalogue, Template, parse};
use delvekit_game::pack::{
    Library, LibraryInternals, Needs, Origin, PROGRAM, Pack, PackIndex, TranslationFile, program_template, store,
};
use delvekit_game::problem::{Problem, Problems, suggest};
use ferrocat_po::{PoItem, SerializeOptions, stringify_po};

/// How many of the places that have a line are given with it.
const MOST_PLACES: usize = 4;

/// What [`translate`] has written.
#[derive(Clone, Debug)]
pub struct Translated {
    /// The PO file.
    pub file: PathBuf,
    /// How many lines of text it has.
    pub lines: usize,
    /// How many of those have no translation.
    pub untranslated: usize,
    /// How many have one that was made for other words.
    pub fuzzy: usize,
    /// Text that cannot be translated as it is written, and the like.
    pub warnings: Vec<Problem>,
}

/// A pack's lines, in the order in which they were met.
#[derive(Default)]
struct Gathered {
    items: Vec<PoItem>,
    places: BTreeMap<(Option<&'static str>, String), usize>,
    warnings: Vec<Problem>,
}

impl Gathered {
    fn add(&mut self, context: Option<&'static str>, text: &str, at: &Origin, about: String) {
        let (msgid, msgid_plural) = Template::new(text).msgid();
        if msgid.is_empty() {
            return;
        }
        let place = *self.places.entry((context, msgid.clone())).or_insert(self.items.len());
        if place == self.items.len() {
            self.items.push(PoItem { msgid, msgctxt: context.map(str::to_owned), ..PoItem::default() });
        }
        let (item, reference) = (&mut self.items[place], format!("{}:{}", at.source.path, at.line));
        item.msgid_plural = item.msgid_plural.take().or(msgid_plural);
        if item.references.len() < MOST_PLACES && !item.references.contains(&reference) {
            item.references.push(reference);
            if !item.extracted_comments.contains(&about) {
                item.extracted_comments.push(about);
            }
        }
    }

    /// For a line that may have been made from an id, and so is written nowhere.
    fn add_if_new(&mut self, context: Option<&'static str>, text: &str, at: &Origin, about: String) {
        if [context, None].iter().all(|context| !self.places.contains_key(&(*context, text.to_owned()))) {
            self.add(context, text, at, about);
        }
    }
}

/// Whether it reads as words for a person, and not as an id: it has a capital, several words, or letters that no id has.
fn is_prose(text: &str) -> bool {
    let is_word = |word: &str| word.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    text.chars().any(|letter| letter.is_alphabetic() && !letter.is_ascii())
        || is_word(text) && (text.starts_with(|letter: char| letter.is_ascii_uppercase()) || text.trim().contains(' '))
}

fn gather(pack_index: PackIndex, pack: &Arc<Pack>, request: &Request) -> Result<Gathered, Problems> {
    let (mut gathered, mut problems) = (Gathered::default(), Vec::new());
    from_yaml::gather(pack, &mut gathered, &mut problems);
    from_lua::gather(pack, &mut gathered);
    let packs = Loader::new(pack_index, pack.clone(), request).packs(&Needs::default(), &mut problems);
    // With a file unread, its lines would seem to have gone.
    problems.retain(Problem::is_error);
    let (Some(packs), []) = (packs, &problems[..]) else { return Err(Problems::sorted(problems)) };
    from_ids::gather(pack, &packs.content, &mut gathered);
    Ok(gathered)
}

/// Writes or brings up to date the PO file of a pack, or of the program, for one language. With `into` it goes in that pack.
///
/// # Errors
/// When the pack has errors, there is no folder to write in, or the file that is there is no PO file. Nothing is written.
pub fn translate(library: &Library, request: &Request, code: &str, into: Option<&str>) -> Result<Translated, Problems> {
    let mut pack_index = library.pack_index()?;
    let source = (request.target != PROGRAM).then(|| pack_index.named(&request.target)).transpose()?;
    let holder = into.map(|into| pack_index.named(into)).transpose()?.or(source.clone());
    let Some(holder) = holder.filter(|pack| !pack.files.built_in && pack.files.root.is_dir()) else {
        let name = into.unwrap_or(&request.target);
        let advice = "name the folder of a pack of your own with --into; `delvekit new` starts one";
        return Err(Problem::new(format!("`{name}` is no folder to write in; {advice}")).into());
    };
    let of = source.as_ref().map_or(PROGRAM, |pack| pack.id.as_str());
    let Gathered { items, mut warnings, .. } = match &source {
        Some(pack) => gather(pack_index, pack, request)?,
        None => {
            let template = program_template(library).and_then(|source| parse(&source.text).ok());
            Gathered { items: template.map(|file| file.items).unwrap_or_default(), ..Gathered::default() }
        }
    };
    let earlier = TranslationFile::all_in(&holder).find(|file| file.of == of && file.code.as_deref() == Some(code));
    let folder = if holder.id == of { "lang".to_owned() } else { format!("lang/{of}") };
    let path = earlier.as_ref().map_or(format!("{folder}/{code}.po"), |file| file.path.clone());
    let mut file = match earlier {
        Some(_) => {
            let text = holder.files.source(holder.id, &path)?;
            parse(&text.text).map_err(|(line, cause)| text.at(line).problem(cause))?
        }
        None => {
            let warn = |cause| warnings.push(Problem::new(cause).in_file(holder.files.shown(&path)).warning());
            starting::blank(of, code, warn)
        }
    };
    merging::merge(&mut file, items);
    if code == starting::MADE_UP {
        file.items.iter_mut().for_each(starting::make_up);
    }
    let written = holder.files.root.join(&path);
    store(&written, stringify_po(&file, &SerializeOptions::default().with_fold_length(0)).as_bytes())?;
    let lines = || file.items.iter().filter(|item| !item.obsolete);
    Ok(Translated {
        file: written,
        lines: lines().count(),
        untranslated: lines().filter(|item| !merging::is_translated(item)).count(),
        fuzzy: lines().filter(|item| merging::is_fuzzy(item)).count(),
        warnings,
    })
}

/// What is wrong with a pack's PO files. If anything translates the pack, also the text that its Lua glues together.
pub(crate) fn check(pack: &Arc<Pack>, pack_index: &PackIndex) -> Vec<Problem> {
    let mut problems = Vec::new();
    let warning = |path: &str, cause: String| Problem::new(cause).in_file(pack.files.shown(path)).on_line(1).warning();
    for file in TranslationFile::all_in(pack) {
        problems.extend(file.read_into(&mut Catalogue::default()));
        if file.code.is_none() {
            let cause = "nothing reads this file; name it for its language, as in `fr.po` or `pt_BR.po`";
            problems.push(warning(&file.path, cause.into()));
        } else if file.of != PROGRAM && pack.id != *file.of && pack_index.find(&file.of).is_none() {
            let hint = suggest(&file.of, pack_index.ids().chain([PROGRAM]));
            problems
                .push(warning(&file.path, format!("there is no pack `{}` here for this to translate{hint}", file.of)));
        }
    }
    let is_a_po = |path: &&str| path.to_lowercase().trim_end_matches(".txt").ends_with(".po");
    for path in
        pack.files.paths().filter(is_a_po).filter(|path| TranslationFile::all_in(pack).all(|it| it.path != *path))
    {
        problems.push(warning(path, "nothing reads this file; a translation is called such as `lang/fr.po`".into()));
    }
    let others = pack_index.all().iter().filter_map(|(_, other)| other.as_ref().ok());
    if others.chain([pack]).flat_map(TranslationFile::all_in).any(|file| pack.id == *file.of) {
        let mut gathered = Gathered::default();
        from_lua::gather(pack, &mut gathered);
        problems.extend(gathered.warnings);
    }
    problems
}
