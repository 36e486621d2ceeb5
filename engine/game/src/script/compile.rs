//! Compiles the packs' Lua once, for any number of Lua states to load.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::scan::{OuterWrite, scan};
use crate::bots::SharedNotes;
use crate::large_stack::on_large_stack;
use crate::pack::{Content, Origin, Pack, Source};
use crate::problem::Problem;
use crate::value::Fields;

/// What the compiler made. Nothing else can make one, so no pack can hand the engine bytecode.
#[derive(Clone, Debug)]
pub struct Bytecode(Arc<[u8]>);

impl Bytecode {
    /// Gives the line and cause of a syntax error.
    pub fn compile(text: &str) -> Result<Bytecode, (u32, String)> {
        // Level 2 would inline functions, which hides them from error lines and from the check of captured variables.
        let compiler = super::allowed::compiler_for(text).set_optimization_level(1).set_debug_level(2);
        compiler.compile(text).map(|bytes| Bytecode(bytes.into())).map_err(|error| {
            let message =
                if let mlua::Error::SyntaxError { message, .. } = error { message } else { error.to_string() };
            let located = message
                .trim_start_matches(':')
                .split_once(": ")
                .and_then(|(line, cause)| Some((line.parse().ok()?, cause.to_owned())));
            located.unwrap_or((1, message))
        })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

#[derive(Clone, Debug)]
pub struct Script {
    pub source: Arc<Source>,
    /// None if it has a syntax error.
    pub bytecode: Option<Bytecode>,
    pub outer_writes: Vec<OuterWrite>,
}

/// The scan recurses through the syntax, with large frames, as deep as Luau allows it to nest.
pub(super) fn deeply<T: Send>(work: impl FnOnce() -> T + Send) -> Result<T, (u32, String)> {
    on_large_stack(work).map_err(|_| (1, "the packs' Lua could not be compiled".to_owned()))
}

impl Script {
    /// Compiles only what has changed since the file was last seen, which is what keeps a reload quick.
    fn of(source: Arc<Source>, problems: &mut Vec<Problem>) -> Script {
        static SOUND: Mutex<BTreeMap<String, Script>> = Mutex::new(BTreeMap::new());
        let known = SOUND.lock().ok().and_then(|all| all.get(&source.shown).cloned());
        if let Some(known) = known.filter(|known| known.source.text == source.text) {
            return Script { source, ..known };
        }
        let script = Script::compile(source, problems);
        if let (Ok(mut all), Some(_)) = (SOUND.lock(), &script.bytecode) {
            all.insert(script.source.shown.clone(), script.clone());
        }
        script
    }

    fn compile(source: Arc<Source>, problems: &mut Vec<Problem>) -> Script {
        // Luau goes first: its messages are the clearer, and it refuses nesting too deep for the scan.
        let compiled = Bytecode::compile(&source.text).and_then(|plain| {
            let scanned = scan(&source.text)?;
            Ok((
                if scanned.text == source.text { plain } else { Bytecode::compile(&scanned.text)? },
                scanned.outer_writes,
            ))
        });
        match compiled {
            Ok((bytecode, outer_writes)) => Script { source, bytecode: Some(bytecode), outer_writes },
            Err((line, cause)) => {
                problems.push(syntax_problem(&source, line, &cause));
                Script { source, bytecode: None, outer_writes: Vec::new() }
            }
        }
    }
}

/// Compiles a Lua file without running it, and gives its first syntax error if it has one.
pub fn check_syntax(source: &Arc<Source>) -> Result<(), Box<Problem>> {
    let compiled = deeply(|| Bytecode::compile(&source.text)).flatten();
    compiled.map(drop).map_err(|(line, cause)| syntax_problem(source, line, &cause).into())
}

/// How the syntax of later Luas shows in a line, and what to do without it.
const LATER_LUAS: [(&[&str], &str); 3] = [
    (&["<const>", "<close>"], "leave the `<…>` out"),
    (&["goto ", "::"], "there is no `goto`"),
    (&[" & ", " | ", " ~ ", "<<", ">>"], "use `bit32` for bits"),
];

fn syntax_problem(source: &Arc<Source>, line: u32, cause: &str) -> Problem {
    let mut problem =
        source.at(line.min(source.text.lines().count() as u32)).problem(format!("Lua syntax error: {cause}"));
    let text = problem.text.as_deref().unwrap_or_default();
    if let Some((_, advice)) = LATER_LUAS.iter().find(|(signs, _)| signs.iter().any(|sign| text.contains(sign))) {
        problem.message += &format!("; packs are written in Lua 5.1, so {advice}");
    }
    problem
}

/// The active packs' scripts and settings.
#[derive(Debug)]
pub struct Program {
    /// The active packs, in load order.
    pub packs: Vec<Arc<Pack>>,
    /// The values of each pack's settings, in the same order as `packs`.
    pub settings: Vec<Fields>,
    /// By `pack/path`, which is also each chunk's name.
    pub(super) scripts: BTreeMap<String, Script>,
    notes: std::sync::OnceLock<SharedNotes>,
    /// Set once a profile has been asked for.
    pub(super) timed: std::sync::OnceLock<super::profile::Timed>,
}

impl Program {
    /// Compiles every Lua file of the packs, except those under `tests/`.
    /// A file that cannot be read or compiled adds to `problems`, and the rest are still compiled.
    pub fn compile(packs: Vec<Arc<Pack>>, settings: Vec<Fields>, problems: &mut Vec<Problem>) -> Program {
        let mut scripts = BTreeMap::new();
        let compile_all = || {
            for pack in &packs {
                for path in pack.files.paths().filter(|path| path.ends_with(".lua") && !path.starts_with("tests/")) {
                    match pack.files.source(pack.id, path) {
                        Ok(source) => drop(scripts.insert(format!("{}/{path}", pack.id), Script::of(source, problems))),
                        Err(problem) => problems.push(*problem),
                    }
                }
            }
        };
        if let Err((_, cause)) = deeply(compile_all) {
            problems.push(Problem::new(cause));
        }
        Program { packs, settings, scripts, notes: Default::default(), timed: Default::default() }
    }

    /// What bots have learned of these scripts and of the content that goes with them.
    pub(super) fn notes(&self, content: &Content) -> SharedNotes {
        let find = || {
            let texts = self.scripts.iter().flat_map(|(path, script)| [path.as_str(), &script.source.text]);
            SharedNotes::of(&Vec::from_iter(texts), &self.settings, content)
        };
        self.notes.get_or_init(find).clone()
    }

    pub(super) fn origin(&self, chunk: &str, line: u32) -> Option<Origin> {
        self.scripts.get(chunk).map(|script| script.source.at(line))
    }
}
