//! Finds the PO files that packs have, for themselves, for each other and for the program.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use super::{Files, Library, LibraryInternals, Pack, Source, Watcher, is_translation};
use crate::language::{Catalogue, Language, SOURCE, base_of, code_of, parse};
use crate::problem::Problem;

/// What stands for a pack's id in a translation of the program's own text.
pub const PROGRAM: &str = "delvekit";
/// Where a built-in pack keeps that text, with no translation.
const PROGRAM_TEMPLATE: &str = "lang/delvekit.pot";
/// How many of a reader's languages are tried.
const MOST_WANTED: usize = 20;

/// One PO file of a pack: `lang/CODE.po` for its own text, or `lang/OTHER/CODE.po` for another's.
#[derive(Clone, Debug)]
pub struct TranslationFile {
    /// The pack that has it.
    pub pack: Arc<Pack>,
    /// Its path in that pack.
    pub path: String,
    /// The id of the pack whose text it translates.
    pub of: String,
    /// Its language, if it is named for one.
    pub code: Option<String>,
}

impl TranslationFile {
    /// Every one that a pack has.
    pub fn all_in(pack: &Arc<Pack>) -> impl Iterator<Item = TranslationFile> {
        pack.files.paths().filter_map(|path| {
            let (stem, ending) = path.strip_prefix("lang/")?.rsplit_once('.')?;
            let (of, code) = stem.split_once('/').unwrap_or((&pack.id, stem));
            let (pack, path, of) = (pack.clone(), path.to_owned(), of.to_owned());
            ending.eq_ignore_ascii_case("po").then(|| TranslationFile { pack, path, of, code: code_of(code) })
        })
    }

    /// Adds its lines to a catalogue, and gives what is wrong with them.
    pub fn read_into(&self, catalogue: &mut Catalogue) -> Vec<Problem> {
        match self.pack.files.source(self.pack.id, &self.path) {
            Ok(source) => {
                let faults = catalogue.add(&source.text).into_iter().take(crate::limits::PROBLEMS);
                faults.map(|(line, cause)| source.at(line).problem(cause)).collect()
            }
            Err(problem) => vec![*problem],
        }
    }

    /// What its speakers call its language, from its header.
    fn name(&self) -> Option<String> {
        let source = self.pack.files.source(self.pack.id, &self.path).ok()?;
        let start = source.text.find("msgid")?;
        let header = source.text[start..].lines().take_while(|line| !line.trim().is_empty());
        let headers = parse(&header.collect::<Vec<_>>().join("\n")).ok()?.headers;
        headers.into_iter().find(|it| it.key == "X-Language-Name" && !it.value.is_empty()).map(|it| it.value)
    }
}

/// The translations on offer. A pack need not be active for its own to count, so none changes a game or its save.
#[derive(Clone, Debug, Default)]
pub struct Translations {
    /// Each is laid over those before it.
    files: Vec<TranslationFile>,
    /// Those of the packs that are active or have a file.
    folders: BTreeSet<PathBuf>,
}

impl Translations {
    /// Of the program and of every pack in a library.
    pub fn in_library(library: &Library) -> Translations {
        Translations::of(library, &[])
    }

    /// Of the program and of these packs, which are in load order; or with none, of every pack.
    pub fn of(library: &Library, active: &[Arc<Pack>]) -> Translations {
        let index = library.pack_index().unwrap_or_default();
        // A file may have been added since they were loaded.
        let afresh = |pack: &Arc<Pack>| {
            let files = (!pack.files.built_in).then(|| Files::open(&pack.files.root).ok()).flatten();
            files.and_then(|files| Pack::read(files).ok()).map_or_else(|| pack.clone(), Arc::new)
        };
        let active: Vec<Arc<Pack>> = active.iter().map(afresh).collect();
        let ids: BTreeSet<&str> = index.ids().filter(|id| active.iter().all(|pack| pack.id != *id)).collect();
        let others: Vec<Arc<Pack>> = ids.into_iter().filter_map(|id| index.find(id)?.ok()).collect();
        let place = |file: &TranslationFile| active.iter().position(|pack| pack.id == *file.of);
        let files = active.iter().chain(&others).flat_map(TranslationFile::all_in);
        let mut files: Vec<_> =
            files.filter(|file| active.is_empty() || file.of == PROGRAM || place(file).is_some()).collect();
        // What somebody has installed to translate a pack overrules what came with it.
        files.sort_by_key(|file| (place(file), !file.pack.files.built_in, file.pack.id != *file.of));
        let packs = active.iter().chain(files.iter().map(|file| &file.pack)).map(|pack| &pack.files);
        let folders = packs.filter(|files| !files.built_in && files.root.is_dir()).map(|it| it.root.clone()).collect();
        Translations { files, folders }
    }

    /// The code of each language, with its own name for itself.
    pub fn languages(&self) -> BTreeMap<String, String> {
        let mut all = BTreeMap::from([(SOURCE.to_owned(), "English".to_owned())]);
        for (file, code) in self.files.iter().filter_map(|file| Some((file, file.code.as_ref()?))) {
            if all.get(code).is_none_or(|name| name == code) {
                all.insert(code.clone(), file.name().unwrap_or_else(|| code.clone()));
            }
        }
        all
    }

    /// The code that best suits a reader, from a list such as `pt-BR,es`. A region that has no file of its own is left off.
    pub fn best_for(&self, wanted: &str) -> String {
        let codes = || self.files.iter().filter_map(|file| file.code.as_deref()).chain([SOURCE]);
        let offered = |code: String| {
            let is_akin = codes().any(|known| base_of(known) == base_of(&code));
            codes().find(|known| *known == code).or(is_akin.then(|| base_of(&code))).map(str::to_owned)
        };
        wanted.split(',').take(MOST_WANTED).filter_map(code_of).find_map(offered).unwrap_or_else(|| SOURCE.to_owned())
    }

    /// The language that best suits a reader. A line that its region lacks comes from the language as a whole, and
    /// then from its other regions.
    pub fn language(&self, wanted: &str) -> Language {
        let code = self.best_for(wanted);
        let nearness = |file: &TranslationFile| match file.code.as_deref()? {
            same if same == code => Some(2),
            base if base == base_of(&code) => Some(1),
            // The source text is nearer to its own language than another region's is.
            other => (base_of(other) == base_of(&code) && base_of(&code) != SOURCE).then_some(0),
        };
        let mut files: Vec<_> = self.files.iter().filter(|file| nearness(file).is_some()).collect();
        files.sort_by_key(|file| nearness(file));
        if files.is_empty() {
            return Language::default();
        }
        let (mut program, mut packs, mut problems) = (Catalogue::default(), Catalogue::default(), Vec::new());
        for file in files {
            problems.extend(file.read_into(if file.of == PROGRAM { &mut program } else { &mut packs }));
        }
        Language::new(&code, program, packs, problems)
    }

    /// Calls `changed`, on another thread, after a PO file has been saved.
    ///
    /// # Errors
    /// When the system will not watch them.
    pub fn watch(&self, changed: impl Fn() + Send + 'static) -> Result<Watcher, Box<Problem>> {
        Watcher::new(&Vec::from_iter(self.folders.clone()), is_translation, move |_| changed())
    }
}

/// The program's own text, as a PO file with no translation.
pub fn program_template(library: &Library) -> Option<Arc<Source>> {
    let index = library.built_in().pack_index().ok()?;
    let mut packs = index.all().iter().filter_map(|(_, pack)| pack.as_ref().ok());
    packs.find_map(|pack| pack.files.source(pack.id, PROGRAM_TEMPLATE).ok())
}
