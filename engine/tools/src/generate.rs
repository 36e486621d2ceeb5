//! Has a pack's generator make a dungeon, and keeps the first draft that checks clean and that bots can finish.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use delvekit_game::game::{Adventure, AdventureInternals, Loader, Request};
use delvekit_game::name::{Name, bare};
use delvekit_game::pack::yaml::to_yaml;
use delvekit_game::pack::{Content, Field, Library, Pack, Source, Type, Validator, Yaml, store};
use delvekit_game::problem::{Problem, Problems, suggest};
use delvekit_game::value::{Fields, FunctionId, Value};
use serde::Serialize;

use crate::check::lint::lint;
use crate::new_dungeon::{Outline, TargetPack, vacancy};
use crate::playtest::{Report, simulate};

/// How many drafts a generator may make, and how many games bots play on each.
const DRAFTS: u32 = 8;
const TRIALS: u64 = 20;

/// What dungeon is wanted.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Wishes {
    /// Its id, which names its file.
    pub name: String,
    /// The same seed, packs and wishes give the same file.
    pub seed: u64,
    /// The generator to use, if not the one named `default`.
    pub generator: Option<String>,
    /// The generator's own options, such as `size`.
    pub options: BTreeMap<String, String>,
    /// A dungeon of the same name may be overwritten.
    pub replace: bool,
    /// Another thread may set it, to give up with nothing written.
    pub stop: Arc<AtomicBool>,
}

/// A dungeon that has been generated and written.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Generated {
    /// Its file.
    #[serde(flatten)]
    pub outline: Outline,
    /// What it calls itself.
    pub name: String,
    /// Games that bots played on it.
    pub runs: u64,
    /// Those that the party won.
    pub wins: u64,
}

/// Writes a random dungeon into the pack that `request` names, for that pack's rule set.
///
/// # Errors
/// When the packs or the wishes have errors, no draft is sound, or the file cannot be written. Nothing is then changed.
pub fn generate(library: &Library, request: &Request, wishes: &Wishes) -> Result<Generated, Problems> {
    let (mut target_pack, pack) = TargetPack::open(library, request)?;
    let path = vacancy(&pack, &wishes.name, wishes.replace)?;
    let packs = target_pack.packs()?;
    let (generator, options) = choose(&packs.content, &pack, wishes)?;
    let mut problems = Vec::new();

    let mut best: Option<(String, Generated)> = None;
    let is_stopped = || wishes.stop.load(Ordering::Relaxed);
    for draft in (1..=DRAFTS).take_while(|_| !is_stopped()) {
        // Every draft starts from the same dice.
        let made = TargetPack::call(&packs, generator, &[options.clone(), draft.into()], wishes.seed)?;
        let [Value::Map(fields), least] = &made[..] else {
            return Err(Problem::new("the generator must give a table with a dungeon's keys").into());
        };
        let mut fields = Fields::clone(fields);
        let least = least.as_number().unwrap_or(0.0);
        target_pack.add_needs(&mut fields);
        let text = to_yaml(&fields).map_err(Problem::new)?;
        let source = Source { pack: pack.id, shown: pack.files.shown(&path), path: path.clone(), text: text.clone() };
        let (adventure, report) =
            match try_out(&mut target_pack.loader, source, &format!("{}:{}", pack.id, wishes.name)) {
                Ok(tried) => tried,
                Err(faults) => {
                    problems = faults.0;
                    continue;
                }
            };
        let chapter = &adventure.chapters()[0];
        let mut outline = Outline::of(pack.files.root.join(&path), &chapter.dungeon, &chapter.packs.content);
        let fair = report.wins as f64 >= least * report.runs as f64;
        outline
            .warnings
            .extend((!fair).then(|| "it is harder than was asked for: no draft was easy enough".to_owned()));
        if fair || best.as_ref().is_none_or(|(_, best)| best.wins <= report.wins) {
            let name = adventure.name().to_owned();
            best = Some((text, Generated { outline, name, runs: report.runs, wins: report.wins }));
        }
        if fair {
            break;
        }
    }
    if is_stopped() {
        return Err(Problem::new("it was stopped, and nothing was written").into());
    }
    let Some((text, generated)) = best else {
        problems.insert(
            0,
            Problem::new(format!("none of {DRAFTS} drafts was sound, so nothing was written; in the last:")),
        );
        return Err(Problems(problems));
    };
    store(&generated.outline.file, text.as_bytes())?;
    Ok(generated)
}

/// The generator's function, and its options checked against its declaration.
fn choose(content: &Content, pack: &Pack, wishes: &Wishes) -> Result<(FunctionId, Value), Problems> {
    let all = &content.declared.generators;
    let name = wishes.generator.as_deref().unwrap_or("default");
    let unknown = || Problem::new(format!("no active pack has the generator `{name}`{}", suggest(name, all.keys())));
    let word = all.get(&name.into()).ok_or_else(unknown)?;
    let schema = match &word.value {
        Some(Field { kind: Type::Record { fields, .. }, .. }) => fields.clone(),
        _ => BTreeMap::new(),
    };
    // On a command line, a bare id may mean any pack's.
    let in_full = |(key, text): (&String, &String)| {
        let Some(Field { kind: Type::Id(kind), .. }) = schema.get(&key.as_str().into()) else {
            return (Name::from(key), Value::text(text));
        };
        let found = content.kinds_by_id.iter().find(|(id, own)| bare(id) == text && *own == kind);
        (Name::from(key), Value::text(found.map_or(text.as_str(), |(id, _)| id.as_str())))
    };
    let given = Value::Map(Arc::new(wishes.options.iter().map(in_full).collect()));
    let node = Yaml::from_value(&given, &Source::loose(pack.id, "").at(1));
    let mut problems = Vec::new();
    let options = Validator::new(content, &mut problems).record(&node, &schema, "generator");
    match (word.function, problems.is_empty()) {
        (Some(function), true) => Ok((function, Value::Map(options.into()))),
        _ => Err(Problems::sorted(problems)),
    }
}

/// Loads a draft as its file would be, and has bots play it. Even a warning or a stall makes it unsound.
fn try_out(loader: &mut Loader, source: Source, id: &str) -> Result<(Adventure, Report), Problems> {
    let mut problems = Vec::new();
    let root = Yaml::read(&Arc::new(source), &mut problems);
    let chapter = root.and_then(|root| loader.dungeon(id.into(), &root, &mut problems));
    problems.retain(Problem::is_error);
    let (Some(chapter), []) = (chapter, &problems[..]) else { return Err(Problems::sorted(problems)) };
    let warnings = lint(&chapter.dungeon, &chapter.packs.content);
    if !warnings.is_empty() {
        return Err(Problems::sorted(warnings));
    }
    let adventure = Adventure::of_chapter(chapter);
    let report = simulate(&adventure, 0, TRIALS, std::thread::available_parallelism().map_or(1, usize::from))?;
    match (&report.first_error, report.first_stall) {
        (Some((_, problem)), _) => Err(problem.clone().into()),
        (_, Some(_)) => Err(Problem::new("the party's bot could not find its way to the end").into()),
        _ => Ok((adventure, report)),
    }
}
