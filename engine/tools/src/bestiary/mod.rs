//! Turns a list of monsters from another tool, as JSON or a spreadsheet, into a pack's content.
//!
//! `records` reads the file. The packs' own `rules.bestiary` may then make each record a definition, and `cells` reads
//! what is still text by the type of its field. The whole is checked before anything is written.

mod cells;
mod records;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use delvekit_game::game::{Game, GameInternals, Packs, Request};
use delvekit_game::limits;
use delvekit_game::name::{Name, counted, id_from, name};
use delvekit_game::pack::yaml::write::{child, word};
use delvekit_game::pack::{
    Base, Content, Drafts, Library, LibraryInternals, Origin, Pack, Source, Yaml, folded, read_text, store,
};
use delvekit_game::problem::{Problem, Problems, suggest};
use delvekit_game::rules::{Access, Argument, Halt};
use delvekit_game::value::{Fields, Value};
use delvekit_game::world::party;
use serde::Serialize;

use crate::new_dungeon::{TargetPack, check_folder, check_id};
use cells::Cells;
pub use records::is_bestiary;
use records::{Format, Record};

/// What is to be made of a bestiary.
#[derive(Clone, Debug, Default)]
pub struct Wanted {
    /// The name of its content file, with no ending. Left out, it is made from the bestiary's.
    pub name: Option<String>,
    /// The kind of its definitions. Left out, the rule set's monsters.
    pub kind: Option<String>,
    /// A content file of the same name may be overwritten.
    pub replace: bool,
}

/// A content file that is sound, and has yet to be written. Its serialised form is what `import --json` prints.
#[derive(Debug, Serialize)]
pub struct Bestiary {
    /// Where it belongs.
    pub file: PathBuf,
    /// How many definitions it has.
    pub definitions: usize,
    /// What has been left out, and what each creature can do that the rules do not play.
    pub warnings: Vec<String>,
    /// Its path within the pack.
    #[serde(skip)]
    pub path: String,
    /// Its YAML.
    #[serde(skip)]
    pub text: String,
}

impl Bestiary {
    /// Writes the file, whole or not at all.
    pub fn write(&self) -> Result<(), Box<Problem>> {
        store(&self.file, self.text.as_bytes())
    }

    /// One line for people.
    pub fn summary(&self) -> String {
        counted(self.definitions, "definition")
    }
}

/// Makes a content file for the pack that `request` names. Nothing is written.
pub fn import(library: &Library, request: &Request, file: &Path, wanted: &Wanted) -> Result<Bestiary, Problems> {
    let (_, pack) = TargetPack::open(library, request)?;
    let stem = id_from(&file.file_stem().unwrap_or_default().to_string_lossy(), "bestiary");
    let path = content_vacancy(&pack, wanted.name.as_ref().unwrap_or(&stem), wanted.replace)?;
    let source = read(file, pack.id)?;
    let (format, records) = records::read(&source)?;
    // Other files of the pack may use the definitions that are about to be replaced.
    let packs = TargetPack::open(library, request)?.0.packs()?;
    let kind = kind_of(&packs.content, wanted.kind.as_deref())?;
    let mut reading = Reading::new(&packs, &pack, &path, kind)?;
    reading.add_all(records, format, &source);
    reading.check(library, request);
    if !reading.problems.is_empty() {
        return Err(Problems::sorted(reading.problems));
    }
    let Reading { text, origins, unknown, unplayed, .. } = reading;
    let fields = &packs.content.declared.kinds[&kind].fields;
    let left_out = |key: &Name| {
        let nearest = Some(suggest(key, fields.keys())).filter(|advice| advice.contains("did you mean"));
        format!("`{key}` is no field of {kind}, and is left out{}", nearest.unwrap_or_default())
    };
    let warnings = unknown.iter().map(left_out).chain(unplayed).collect();
    Ok(Bestiary { file: pack.files.root.join(&path), definitions: origins.len(), warnings, path, text })
}

/// The content file that a bestiary's text comes to for the last of some packs, as far as it can be read. It is not checked.
pub fn convert(packs: &Packs, source: &Arc<Source>) -> Result<String, Problems> {
    let (format, records) = records::read(source)?;
    let pack = packs.content.packs.last().ok_or_else(|| Problem::new("no pack is active"))?;
    let mut reading = Reading::new(packs, pack, "content/bestiary.yaml", kind_of(&packs.content, None)?)?;
    reading.add_all(records, format, source);
    Ok(reading.text)
}

fn read(file: &Path, pack: Name) -> Result<Arc<Source>, Box<Problem>> {
    let fail = |cause: String| Problem::new(cause).in_file(file.display());
    if records::is_a_workbook(file) {
        return Err(fail("this is a whole workbook; save its sheet as CSV, and import that".into()).into());
    }
    let text =
        read_text(file, limits::BESTIARY_BYTES).map_err(|error| fail(format!("cannot read this bestiary: {error}")))?;
    Source { pack, path: String::new(), shown: file.display().to_string(), text }.checked()
}

/// The path within a pack for a content file of this name.
fn content_vacancy(pack: &Pack, name: &str, replace: bool) -> Result<String, Box<Problem>> {
    check_folder(pack)?;
    check_id(name)?;
    match pack.files.yaml_in("content/").find(|(other, _)| folded(other) == folded(name)) {
        Some((_, path)) if replace => Ok(path.to_owned()),
        Some((_, path)) => {
            let cause = "this file exists; choose another name, or replace it with --force";
            Err(Problem::new(cause).in_file(pack.files.shown(path)).into())
        }
        None => Ok(format!("content/{name}.yaml")),
    }
}

/// The first kind of creature that does not start on the party's side.
fn monsters(content: &Content) -> Option<Name> {
    let is_a_heros = |defaults: &Yaml| defaults.get("side").as_str() == Some(&party());
    let kinds = content.declared.kinds.iter().filter(|(_, kind)| kind.base == Base::Creature);
    let kinds = kinds.filter(|(_, kind)| !kind.defaults.iter().any(is_a_heros)).map(|(name, _)| *name);
    kinds.min_by_key(|name| std::cmp::Reverse(content.ids_of(*name).len()))
}

fn kind_of(content: &Content, named: Option<&str>) -> Result<Name, Box<Problem>> {
    let kinds = &content.declared.kinds;
    let found = match named {
        Some(named) => kinds.keys().find(|kind| kind.eq_ignore_ascii_case(named)).copied(),
        None => monsters(content),
    };
    let cause = || match named {
        Some(named) => format!("there is no kind `{named}`{}", suggest(named, kinds.keys())),
        None => "these rules have no kind for monsters; name one with --kind".to_owned(),
    };
    found.ok_or_else(|| Problem::new(cause()).into())
}

/// A content file as it grows.
struct Reading<'a> {
    content: &'a Content,
    pack: &'a Pack,
    path: &'a str,
    /// What `rules.bestiary` runs in, if it is to be asked.
    game: Option<Game>,
    cells: Cells<'a>,
    text: String,
    lines: u32,
    /// Each definition's first line in the text, with where its record is.
    origins: Vec<(u32, Origin)>,
    ids: BTreeMap<String, u32>,
    unknown: BTreeSet<Name>,
    unplayed: Vec<String>,
    problems: Vec<Problem>,
}

impl<'a> Reading<'a> {
    fn new(packs: &'a Packs, pack: &'a Pack, path: &'a str, kind: Name) -> Result<Reading<'a>, Problems> {
        let content = &*packs.content;
        let is_read_by_lua = content.declared.bestiary.is_some() && monsters(content) == Some(kind);
        let (origins, ids, unknown, unplayed, problems) = Default::default();
        Ok(Reading {
            game: is_read_by_lua.then(|| TargetPack::blank_game(packs, 0)).transpose()?,
            cells: Cells::new(content, pack.id, kind),
            text: format!("{}:\n", word(&kind)),
            lines: 1,
            content,
            pack,
            path,
            origins,
            ids,
            unknown,
            unplayed,
            problems,
        })
    }

    /// What the packs make of a record.
    fn interpret(&self, fields: Fields, format: Format) -> Result<Fields, String> {
        let Some((game, read)) = self.game.as_ref().zip(self.content.declared.bestiary) else { return Ok(fields) };
        let given = [Value::Map(fields.into()), Value::text(format.word())];
        let call = game.with_rules(Access::Read, |rules| rules.call(read, &given.each_ref().map(Argument::Value), 2));
        match &call.map_err(|halt| Halt::into_problem(halt).brief())?[..] {
            [Value::Map(fields), ..] => Ok((**fields).clone()),
            [Value::Nil, Value::Text(cause)] => Err(cause.to_string()),
            _ => Err("`rules.bestiary` must give a definition's fields, or nil and a cause".into()),
        }
    }

    fn add_all(&mut self, records: Vec<Record>, format: Format, source: &Arc<Source>) {
        for record in records {
            if self.problems.len() >= limits::PROBLEMS {
                self.problems.push(Problem::too_many());
                break;
            }
            let at = source.at(record.line);
            let added = self.add(record, format, &at);
            self.problems.extend(added.err().map(|cause| at.problem(cause)));
        }
    }

    fn add(&mut self, record: Record, format: Format, at: &Origin) -> Result<(), String> {
        let mut fields = self.interpret(record.fields?, format)?;
        let name = fields.get(&name!("name")).map(Value::to_string);
        let given = fields.remove(&name!("id")).map(|id| id.to_string());
        let id = given.as_ref().or(name.as_ref()).map(|words| id_from(words, "")).filter(|id| !id.is_empty());
        let id = id.ok_or("this has no name")?;
        let name = name.unwrap_or_else(|| id.clone());
        if let Some(first) = self.ids.insert(id.clone(), at.line) {
            return Err(format!("`{name}` would have the id `{id}`, as that on line {first} has; rename one"));
        }
        let earlier = self.content.def(format!("{}:{id}", self.pack.id).as_str().into());
        if let Some(other) = earlier.and_then(|def| def.origin.as_ref()).filter(|at| at.source.path != self.path) {
            return Err(format!("the pack already has `{id}`, at {other}; rename one"));
        }
        let mut entries = Vec::new();
        for (key, value) in &fields {
            match self.cells.read(*key, value).map_err(|cause| format!("{name}: {cause}"))? {
                Some(value) => entries.push((key.as_str(), value)),
                None => _ = self.unknown.insert(*key),
            }
        }
        entries.sort_by_key(|(key, value)| (*key != "name", value.is_map() || value.is_list()));
        let definition = Yaml::map(entries);
        let unplayed: Vec<&str> = definition.get("unplayed").items().map(Yaml::as_written).collect();
        self.unplayed.extend((!unplayed.is_empty()).then(|| format!("{name}: not played: {}", unplayed.join("; "))));
        let written = format!("  {}\n", child(Some(&id), &definition, 2).trim());
        self.origins.push((self.lines + 1, at.clone()));
        self.lines += written.lines().count() as u32;
        self.text += &written;
        Ok(())
    }

    /// Loads the pack with the file in it. What is wrong there is told of its record.
    fn check(&mut self, library: &Library, request: &Request) {
        let root = dunce::canonicalize(&self.pack.files.root).unwrap_or_default();
        let file = (self.path.to_owned(), Some(self.text.as_bytes().into()));
        let library = library.with_draft(Drafts { root, files: [file].into() });
        let loaded = TargetPack::open(&library, request).map_err(Problems::from).and_then(|mut it| it.0.packs());
        let (shown, is_whole) = (self.pack.files.shown(self.path), self.problems.is_empty());
        for problem in loaded.err().into_iter().flat_map(|problems| problems.0) {
            let line = problem.line.filter(|_| problem.file.as_ref() == Some(&shown));
            let before = line.map_or(0, |line| self.origins.partition_point(|(first, _)| *first <= line));
            match self.origins[..before].last() {
                Some((_, at)) => self.problems.push(at.problem(problem.message)),
                None => self.problems.extend(is_whole.then_some(problem)),
            }
        }
    }
}
