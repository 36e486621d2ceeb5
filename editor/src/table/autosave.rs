//! A game's saves: the one that follows it turn by turn, and those that the player names.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use delvekit_engine::{Game, Problem, Save};
use delvekit_game::game::hosting;
use eframe::egui::Context;

use crate::worker::Worker;

/// Letters of a name that go into a file's.
const LONGEST_NAME: usize = 60;

type Written = Result<(), Box<Problem>>;

pub struct Autosave {
    pub home: PathBuf,
    /// The round in which the party was last put in the roster.
    pub kept_heroes: Option<u32>,
    write: Arc<dyn Fn((u64, Save)) -> Written + Send + Sync>,
    worker: Worker<(u64, Save), Written>,
    /// How far the game had got when it was last saved, and how many times that has been.
    saved: (Progress, usize),
    count: u64,
    failed: bool,
}

/// The round, the turn and whether the game is over.
type Progress = (u32, Option<String>, bool);

fn progress(game: &Game) -> (Progress, usize) {
    ((game.rounds(), hosting::actor(game), game.outcome().is_some()), hosting::story_length(game))
}

/// A file that does not exist yet, so that no save overwrites another.
fn vacant(folder: &Path, name: &str) -> PathBuf {
    let plain = |letter: &char| !letter.is_control() && !r#"/\:*?"<>|."#.contains(*letter);
    let name: String = name.chars().filter(plain).take(LONGEST_NAME).collect();
    let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("Game");
    let paths = (1..).map(|number| {
        folder.join(if number == 1 { format!("{name}.json") } else { format!("{name} ({number}).json") })
    });
    paths.into_iter().find(|path| !path.exists()).unwrap_or_default()
}

impl Autosave {
    pub fn new(context: &Context, home: PathBuf, game: &Game, from: Option<PathBuf>) -> Autosave {
        let folder = home.join("saves").join("auto");
        let path = from.filter(|path| path.starts_with(&folder));
        let path = path.unwrap_or_else(|| vacant(&folder, game.adventure().name()));
        let latest = Mutex::new(0);
        // The last save is written without waiting for the worker, which must not then put an older one over it.
        let write = Arc::new(move |(count, save): (u64, Save)| match latest.lock() {
            Ok(mut latest) if *latest < count => {
                *latest = count;
                save.write(&path)
            }
            _ => Ok(()),
        });
        let on_worker = write.clone();
        let worker = Worker::new(context, move |job| on_worker(job));
        Autosave { home, kept_heroes: None, write, worker, saved: progress(game), count: 0, failed: false }
    }

    /// Saves if the turn has passed, or `at_once` if anything has happened. Gives the first problem that there is.
    pub fn follow(&mut self, game: &Game, at_once: bool) -> Option<Box<Problem>> {
        let (now, mut written) = (progress(game), self.worker.take());
        if now.0 != self.saved.0 || at_once && (now.1 != self.saved.1 || self.worker.is_busy() || game.can_undo()) {
            self.saved = now;
            self.count += 1;
            if at_once {
                written = Some((self.write)((self.count, game.save())));
            } else {
                self.worker.ask((self.count, game.save()));
            }
        }
        written?.err().filter(|_| !std::mem::replace(&mut self.failed, true))
    }

    /// Gives the name that it has been saved under.
    pub fn save_as(&self, game: &Game, name: &str) -> Result<String, Box<Problem>> {
        let path = vacant(&self.home.join("saves"), name);
        game.save().write(&path).map(|()| path.file_stem().unwrap_or_default().to_string_lossy().into_owned())
    }
}
