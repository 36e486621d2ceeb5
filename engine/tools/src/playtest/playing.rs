//! Plays the games, and adds them up in the order of their seeds.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use delvekit_game::game::{Adventure, BotGame, Game, GameInternals};
use delvekit_game::name::name;
use delvekit_game::problem::Problem;
use delvekit_game::rules::{Bots, Fact, Statistics};

use super::findings::{self, Ending, Played};
use super::rates::{Difference, Rate};
use super::report::Report;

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
    /// The dungeon or campaign that is played.
    pub adventure: Adventure,
    /// How the bots play, in every seat.
    pub bots: Bots,
    /// The seed of the first game. Each later game has the next.
    pub first_seed: u64,
    pub(super) findings: findings::Findings,
}

impl Playtest {
    /// A playtest with no game played yet. [`Playtest::play`] plays them.
    pub fn new(adventure: Adventure, bots: Bots, first_seed: u64) -> Playtest {
        Playtest { adventure, bots, first_seed, findings: findings::Findings::default() }
    }

    /// How many games have been played so far, however they ended.
    pub fn games(&self) -> u64 {
        self.findings.report.runs
    }

    /// The counts of endings, rounds and turns over the games so far.
    pub fn report(&self) -> &Report {
        &self.findings.report
    }

    /// The win rate so far. A game that stalled or failed counts as not won.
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

    /// How many games in all it takes for the 95% interval to reach no farther than this from the rate, going by the
    /// games so far. Once that is so, it is the number that have been played.
    pub fn games_for(&self, precision: f64) -> u64 {
        let (share, games) = (self.rate().share, self.games());
        let is_enough = |games: &u64| {
            let Rate { share, interval: [low, high] } = Rate::of((share * *games as f64).round() as u64, *games);
            (share - low).max(high - share) <= precision
        };
        // The guess is rough at first, so it is approached by steps.
        let most = (2 * games).max(FEWEST_GAMES);
        (games..most).step_by(10 + games as usize / 50).find(is_enough).unwrap_or(most)
    }

    /// Plays on until `games` have been played in all, or `stop` is set. `each` hears of every game, in order.
    pub fn play(
        &mut self,
        games: u64,
        threads: usize,
        stop: &AtomicBool,
        each: impl FnMut(&Playtest, &Played) + Send,
    ) -> Result<(), Box<Problem>> {
        let adventure = self.adventure.clone();
        let seats = self.bots.seats();
        let first_seed = self.first_seed;
        let threads = games.saturating_sub(self.games()).min(threads.clamp(1, 256) as u64);
        let next = AtomicU64::new(self.games());
        // A game that ends before an earlier one waits here for its turn.
        let ledger = Mutex::new((self, BTreeMap::new(), each));
        let lost = || Box::new(Problem::new("a playtest thread could not run"));
        let work = || -> Result<(), Box<Problem>> {
            let mut game = Game::empty(&adventure, first_seed, seats.clone(), false)?;
            for index in std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|at| *at < games) {
                let Some(played) = play(&mut game, first_seed.wrapping_add(index), is_watched(index), stop) else {
                    break;
                };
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

/// The first step toward a wanted precision.
const FEWEST_GAMES: u64 = 50;

/// Asking at every choice what else was legal costs several games' time, so it is done in a few games only.
fn is_watched(game: u64) -> bool {
    game < 5 || game.is_multiple_of(100)
}

/// None if it was stopped before its end.
fn play(game: &mut Game, seed: u64, is_watched: bool, stop: &AtomicBool) -> Option<Played> {
    game.inner_state().turns.set(0);
    game.inner_state().statistics.replace(Some(Statistics::new(is_watched)));
    let mut going = game.restart(seed).map(|()| true);
    let health = {
        let world = game.inner_state().world();
        let party = world.things().filter(|(_, facts)| facts.in_party() && facts.is_creature() && facts.at().is_some());
        party.filter_map(|(_, facts)| u64::try_from(facts.hp()?).ok()).sum()
    };
    while let Ok(true) = going {
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        going = game.step_bot();
    }
    let facts = game.inner_state().statistics.take().unwrap_or_default().facts;
    let world = game.inner_state().world();
    let fallen: BTreeSet<_> =
        facts.iter().filter_map(|fact| if let Fact::Fell(hero, _) = fact { Some(*hero) } else { None }).collect();
    let deaths = fallen.into_iter().filter(|hero| world.find(*hero).is_none_or(|hero| world.facts(hero).is_down()));
    Some(Played {
        seed,
        health,
        deaths: deaths.count() as u32,
        has_survivors: world
            .awake()
            .any(|(_, facts)| facts.in_party() && facts.tags.has(name!("hero")) && facts.standing()),
        ending: going.map_or_else(Ending::Error, |_| Ending::of(game)),
        rounds: game.rounds(),
        turns: game.inner_state().turns.get(),
        dungeon: game.inner_state().dungeon.id,
        facts,
    })
}
