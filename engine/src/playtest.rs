//! Many games between bots, on as many threads as are wanted.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::Serialize;

use crate::game::{Adventure, Game};
use crate::problem::Problem;
use crate::rules::{Player, Seats};
use crate::world::Outcome;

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
}

impl Report {
    fn merge(mut self, other: Report) -> Report {
        self.runs += other.runs;
        self.wins += other.wins;
        self.losses += other.losses;
        self.stalled += other.stalled;
        self.errors += other.errors;
        self.turns += other.turns;
        self.rounds += other.rounds;
        self.first_error = self.first_error.into_iter().chain(other.first_error).min_by_key(|(seed, _)| *seed);
        self.first_stall = self.first_stall.into_iter().chain(other.first_stall).min();
        self
    }
}

/// Plays `games` games with bots in every seat. Game `k` has the seed `first_seed + k`.
///
/// # Errors
/// When a thread or its Lua state cannot be started. A failure inside a game is counted in the report.
pub fn simulate(adventure: &Adventure, first_seed: u64, games: u64, threads: usize) -> Result<Report, Box<Problem>> {
    let next = AtomicU64::new(0);
    let work = || -> Result<Report, Box<Problem>> {
        let mut game = Game::empty(adventure, first_seed, Seats::new(Player::Bot, Player::Bot), false)?;
        let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|index| *index < games);
        Ok(seeds.map(|index| play(&mut game, first_seed.wrapping_add(index))).fold(Report::default(), Report::merge))
    };
    let lost = || Box::new(Problem::new("a playtest thread could not run"));
    std::thread::scope(|scope| {
        let spawn = |_| std::thread::Builder::new().stack_size(16 << 20).spawn_scoped(scope, work);
        let workers: Vec<_> = (0..games.clamp(1, threads.clamp(1, 256) as u64)).map(spawn).collect();
        workers.into_iter().try_fold(Report::default(), |report, worker| {
            Ok(report.merge(worker.map_err(|_| lost())?.join().map_err(|_| lost())??))
        })
    })
}

fn play(game: &mut Game, seed: u64) -> Report {
    game.play().turns.set(0);
    let played = game.restart(seed).and_then(|()| game.advance());
    let mut report =
        Report { runs: 1, turns: game.play().turns.get(), rounds: game.rounds().into(), ..Report::default() };
    match (played, game.outcome()) {
        (Err(problem), _) => (report.errors, report.first_error) = (1, Some((seed, *problem))),
        (Ok(()), Some(Outcome::Victory)) => report.wins = 1,
        (Ok(()), Some(Outcome::Defeat)) => report.losses = 1,
        (Ok(()), _) => (report.stalled, report.first_stall) = (1, Some(seed)),
    }
    report
}
