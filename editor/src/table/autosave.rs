//! A game's saves: the one that follows it turn by turn, and those that the player names.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use delvekit_engine::{Game, Problem, Save};
use delvekit_game::game::{hosting, vacant_save};
use eframe::egui::Context;

use crate::worker::Worker;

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

impl Autosave {
    pub fn new(context: &Context, home: PathBuf, game: &Game, from: Option<PathBuf>) -> Autosave {
        let folder = home.join("saves").join("auto");
        let path = from.filter(|path| path.starts_with(&folder));
        let path = path.unwrap_or_else(|| vacant_save(&folder, game.adventure().name()));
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

    /// Whether the turn has passed since the last save.
    pub fn is_due(&self, game: &Game) -> bool {
        progress(game).0 != self.saved.0
    }

    /// Saves if the turn has passed, or `at_once` if anything has happened. Gives the first problem that there is.
    pub fn follow(&mut self, game: &Game, at_once: bool) -> Option<Box<Problem>> {
        let (now, mut written) = (progress(game), self.worker.take());
        if now.0 != self.saved.0 || at_once && (now.1 != self.saved.1 || self.worker.is_busy() || game.can_undo()) {
            if at_once {
                written = Some(self.now(game));
            } else {
                self.saved = now;
                self.count += 1;
                self.worker.ask((self.count, game.save()));
            }
        }
        written?.err().filter(|_| !std::mem::replace(&mut self.failed, true))
    }

    /// Saves, and waits until that is done.
    pub fn now(&mut self, game: &Game) -> Written {
        self.saved = progress(game);
        self.count += 1;
        (self.write)((self.count, game.save()))
    }

    /// Gives the name that it has been saved under.
    pub fn save_as(&self, game: &Game, name: &str) -> Result<String, Box<Problem>> {
        let path = vacant_save(&self.home.join("saves"), name);
        game.save().write(&path).map(|()| path.file_stem().unwrap_or_default().to_string_lossy().into_owned())
    }
}
