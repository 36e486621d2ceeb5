//! Bots play the fight on other threads, until it is known well enough or has been changed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

use delvekit_engine::Problems;
use delvekit_game::language::Language;
use delvekit_tools::fight::{Arena, Fight};
use delvekit_tools::playtest::{Bots, Playtest, Summary};
use eframe::egui::Context;

/// How near the win rate is to be known, and how many games there are between reports.
const PRECISION: f64 = 0.03;
const BATCH: u64 = 8;

/// Dropping it stops the games.
pub struct Trial {
    stop: Arc<AtomicBool>,
    reports: Receiver<Result<Summary, Problems>>,
    pub latest: Option<Result<Summary, Problems>>,
    pub is_done: bool,
}

impl Trial {
    pub fn start(context: &Context, arena: Arena, fight: Fight) -> Trial {
        let (stop, (sender, reports)) = (Arc::<AtomicBool>::default(), mpsc::channel());
        let (context, stopped) = (context.clone(), stop.clone());
        let language = Language::spoken();
        std::thread::spawn(move || {
            let _speaking = language.speak();
            let report = |found| sender.send(found).map_or((), |()| context.request_repaint());
            let play = || {
                let mut playtest = Playtest::new(arena.adventure(&fight)?, Bots::default(), 0);
                let threads = std::thread::available_parallelism().map_or(1, usize::from);
                while !stopped.load(Ordering::Relaxed) && playtest.games_for(PRECISION) > playtest.games() {
                    playtest.play(playtest.games_for(PRECISION), threads, &stopped, |so_far, _| {
                        if so_far.games() % BATCH == 0 {
                            report(Ok(so_far.summary()));
                        }
                    })?;
                }
                Ok(playtest.summary())
            };
            report(play());
            drop(sender);
            context.request_repaint();
        });
        Trial { stop, reports, latest: None, is_done: false }
    }

    /// Takes in what has been found since.
    pub fn catch_up(&mut self) {
        loop {
            match self.reports.try_recv() {
                Ok(found) => self.latest = Some(found),
                Err(error) => return self.is_done = error == mpsc::TryRecvError::Disconnected,
            }
        }
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
