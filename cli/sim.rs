//! `delvekit sim`

use std::num::NonZeroUsize;
use std::time::Instant;

use clap::Args;
use delvekit_engine::{Adventure, Report};
use serde::Serialize;

use crate::common::{Common, Done, status};
use crate::output;

#[derive(Args)]
pub struct Sim {
    /// A dungeon or a campaign: pack:id, or the path of its file
    target: String,
    /// How many games to play; game k has the seed --seed plus k
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// How many threads to use [default: one for each core]
    #[arg(short, long, value_name = "J")]
    jobs: Option<NonZeroUsize>,
}

#[derive(Serialize)]
struct Timed<'a> {
    #[serde(flatten)]
    report: &'a Report,
    seed: u64,
    seconds: f64,
}

impl Sim {
    #[expect(clippy::disallowed_methods, reason = "the clock times the run, and no game sees it")]
    pub fn run(self, common: &Common) -> Done {
        let adventure = Adventure::load(&common.library(), &common.request(&self.target))?;
        let jobs = self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let (seed, started) = (common.seed.unwrap_or(0), Instant::now());
        let report = delvekit_engine::simulate(&adventure, seed, self.games, jobs)?;
        let seconds = started.elapsed().as_secs_f64();
        if common.json {
            output::json(&Timed { report: &report, seed, seconds });
        } else {
            describe(adventure.name(), &report, seconds);
        }
        if let Some((seed, problem)) = report.first_error.clone() {
            let mut problem = problem;
            problem.message += &format!(" (first in the game of seed {seed})");
            output::problem(&problem, false);
        }
        Ok(status(report.errors == 0))
    }
}

fn describe(name: &str, report: &Report, seconds: f64) {
    let runs = report.runs as f64;
    output::line(format!("{name}: {} games, with bots on both sides", report.runs));
    for (label, count) in
        [("won", report.wins), ("lost", report.losses), ("stalled", report.stalled), ("errors", report.errors)]
    {
        output::line(format!("  {label:<8}{count:>9}  {:5.1}%", 100.0 * count as f64 / runs));
    }
    let rate = report.turns as f64 / seconds;
    output::line(format!(
        "{:.1} rounds a game; {} turns in {seconds:.2} s, {rate:.0} a second",
        report.rounds as f64 / runs,
        report.turns
    ));
    if let Some(seed) = report.first_stall {
        output::line(format!("To watch a stalled game, use `play --auto --seed {seed}`."));
    }
}
