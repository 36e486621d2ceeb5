//! Many games between bots, on as many threads as are wanted.
//!
//! A [`Playtest`] plays them and adds up their `findings` in the order of their seeds, so that nothing depends on the
//! threads. A `summary` is those findings as they are reported, and `rates` has the statistics.

mod chart;
mod findings;
mod rates;
mod summary;

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use delvekit_game::game::{Adventure, BotGame, Game, GameInternals};
use delvekit_game::problem::Problem;
use delvekit_game::rules::Statistics;
pub use delvekit_game::rules::{Bots, PartKind};
use serde::Serialize;

pub use chart::{Chart, Marker};
pub use findings::{Ending, Played};
pub use rates::{Difference, Rate, doubt, nearest, percent};
pub use summary::{Asked, Bar, CAVEAT, Example, Heat, Part, Spread, Summary, Table, grouped};

/// What a run of games came to. It depends only on the packs, the first seed and the number of games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Games played.
    pub runs: u64,
    /// Games that the party won.
    pub wins: u64,
    /// Games that it lost.
    pub losses: u64,
    /// Games that went on with no progress.
    pub stalled: u64,
    /// Games that a script's failure ended.
    pub errors: u64,
    /// Turns taken by standing creatures, in all the games.
    pub turns: u64,
    /// Rounds, in all the games.
    pub rounds: u64,
    /// The lowest seed whose game failed, and why.
    #[serde(skip)]
    pub first_error: Option<(u64, Problem)>,
    /// The lowest seed whose game stalled.
    #[serde(skip)]
    pub first_stall: Option<u64>,
    /// The limit that that game reached.
    #[serde(skip)]
    pub stall_cause: Option<String>,
}

impl Report {
    /// How many games stalled or failed, in words, if any did.
    pub fn mishaps(&self) -> Option<String> {
        let all = [(self.stalled, "stalled"), (self.errors, "ended in a script error")];
        let some: Vec<String> = all
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, how)| format!("{} {how}", grouped(count)))
            .collect();
        (!some.is_empty()).then(|| some.join(", and "))
    }
}

/// Plays `games` games with bots in every seat. Game `k` has the seed `first_seed + k`.
///
/// # Errors
/// When a thread or its Lua state cannot be started. A failure inside a game is counted in the report.
pub fn simulate(adventure: &Adventure, first_seed: u64, games: u64, threads: usize) -> Result<Report, Box<Problem>> {
    let mut playtest = Playtest::new(adventure.clone(), Bots::default(), first_seed);
    playtest.play(games, threads, &AtomicBool::new(false), |_, _| {})?;
    Ok(playtest.findings.report)
}

/// The games of one adventure, from one seed on, as far as they have been played.
#[derive(Clone)]
pub struct Playtest {
    pub adventure: Adventure,
    pub bots: Bots,
    pub first_seed: u64,
    findings: findings::Findings,
}

impl Playtest {
    pub fn new(adventure: Adventure, bots: Bots, first_seed: u64) -> Playtest {
        Playtest { adventure, bots, first_seed, findings: findings::Findings::default() }
    }

    pub fn games(&self) -> u64 {
        self.findings.report.runs
    }

    pub fn report(&self) -> &Report {
        &self.findings.report
    }

    pub fn rate(&self) -> Rate {
        Rate::of(self.findings.report.wins, self.games())
    }

    /// How this one's win rate differs from another's, over the seeds that both have played.
    pub fn against(&self, other: &Playtest) -> Option<Difference> {
        let games = self.games().min(other.games());
        let pairs = (0..games).map(|game| (self.findings.won(game), other.findings.won(game)));
        (games > 0 && self.first_seed == other.first_seed).then(|| Difference::of(pairs))
    }

    /// One of its games again, to watch.
    pub fn bot_game(&self, seed: u64) -> BotGame {
        BotGame::of_bots(&self.adventure, seed, self.bots.seats())
    }

    /// Plays on until `games` have been played in all, or `stop` is set. `each` hears of every game, in order.
    pub fn play(
        &mut self,
        games: u64,
        threads: usize,
        stop: &AtomicBool,
        each: impl FnMut(&Playtest, &Played) + Send,
    ) -> Result<(), Box<Problem>> {
        let (adventure, seats, first_seed) = (self.adventure.clone(), self.bots.seats(), self.first_seed);
        let threads = games.saturating_sub(self.games()).min(threads.clamp(1, 256) as u64);
        let next = AtomicU64::new(self.games());
        // A game that ends before an earlier one waits here for its turn.
        let ledger = Mutex::new((self, BTreeMap::new(), each));
        let lost = || Box::new(Problem::new("a playtest thread could not run"));
        let work = || -> Result<(), Box<Problem>> {
            let mut game = Game::empty(&adventure, first_seed, seats.clone(), false)?;
            for index in std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|at| *at < games) {
                let Some(played) = play(&mut game, first_seed.wrapping_add(index), stop) else { break };
                let (playtest, early, each) = &mut *ledger.lock().map_err(|_| lost())?;
                early.insert(index, played);
                while let Some(played) = early.remove(&playtest.games()) {
                    playtest.findings.add(&played);
                    each(playtest, &played);
                }
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let spawn = |_| std::thread::Builder::new().stack_size(16 << 20).spawn_scoped(scope, work);
            let workers: Vec<_> = (0..threads).map(spawn).collect();
            workers.into_iter().try_for_each(|worker| worker.map_err(|_| lost())?.join().map_err(|_| lost())?)
        })
    }
}

/// None if it was stopped before its end.
fn play(game: &mut Game, seed: u64, stop: &AtomicBool) -> Option<Played> {
    game.inner_state().turns.set(0);
    game.inner_state().statistics.replace(Some(Statistics::default()));
    let mut going = game.restart(seed).map(|()| true);
    while let Ok(true) = going {
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        going = game.step_bot();
    }
    Some(Played {
        seed,
        ending: going.map_or_else(Ending::Error, |_| Ending::of(game)),
        rounds: game.rounds(),
        turns: game.inner_state().turns.get(),
        dungeon: game.inner_state().dungeon.id,
        facts: game.inner_state().statistics.take().unwrap_or_default().facts,
    })
}
