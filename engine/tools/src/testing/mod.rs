//! Runs the tests in a pack's `tests` folder.

mod test_games;

use std::path::PathBuf;
use std::rc::Rc;

use delvekit_game::game::{Loader, Request};
use delvekit_game::pack::{Library, Watcher};
use delvekit_game::problem::{Problem, Problems};
use delvekit_game::script::{Scenes, TestFile};
use serde::Serialize;

use test_games::TestGames;

/// How one test went.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TestResult {
    /// Its file, inside the pack.
    pub file: String,
    /// What it says that it shows.
    pub name: String,
    /// Whether it passed.
    pub ok: bool,
    /// Why it failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<Problem>,
    /// What it printed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub output: Vec<String>,
    /// If it failed: the latest checks and damage of its scenes, as the log tells them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<String>,
}

/// Runs a pack's tests: those whose file or name holds `filter`. A file that cannot load is one failed test.
///
/// # Errors
/// When the pack itself cannot load.
pub fn test(library: &Library, request: &Request, filter: &str) -> Result<Vec<TestResult>, Problems> {
    let test_games = Rc::new(TestGames::new(library, request)?);
    let scenes: Rc<dyn Scenes> = test_games.clone();
    let mut results = Vec::new();
    let mut record = |file: &str, name: &str, ran: Result<(), Box<Problem>>| {
        let problem = ran.err().map(|problem| *problem);
        results.push(TestResult {
            file: file.to_owned(),
            name: name.to_owned(),
            ok: problem.is_none(),
            rolls: if problem.is_some() { test_games.rolls() } else { Vec::new() },
            problem,
            output: test_games.strike(),
        });
    };
    for path in test_games.pack.files.paths().filter(|path| path.starts_with("tests/") && path.ends_with(".lua")) {
        match TestFile::load(&test_games.pack, path, &scenes) {
            Ok(file) => {
                let wanted =
                    file.names().enumerate().filter(|(_, name)| path.contains(filter) || name.contains(filter));
                for (index, name) in wanted {
                    record(path, name, file.run(index));
                }
            }
            Err(problem) => record(path, "the file loads", Err(problem)),
        }
    }
    Ok(results)
}

/// Calls `changed`, on another thread, after a file of the pack, of its tests or of a pack that it needs has been saved.
pub fn watch_tests(
    library: &Library,
    request: &Request,
    changed: impl Fn() + Send + 'static,
) -> Result<Watcher, Box<Problem>> {
    let mut folders = Loader::content(library, request).map(|(_, content)| content.folders()).unwrap_or_default();
    // A pack that does not load may yet be mended.
    folders.extend(Some(PathBuf::from(&request.target)).filter(|folder| folder.is_dir() && !folders.contains(folder)));
    match folders.is_empty() {
        true => Err(Problem::new("there is nothing to watch: only a pack that is a folder can change").into()),
        false => Watcher::new(&folders, |_| true, move |_| changed()),
    }
}
