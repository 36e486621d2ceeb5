//! `sim --json`

use delvekit_tools::playtest::{Difference, Rate, Summary};
use serde::Serialize;

use super::runs::{Role, Runs};

#[derive(Serialize)]
struct Whole {
    #[serde(flatten)]
    summary: Summary,
    seed: u64,
    first: u64,
    seconds: f64,
    interrupted: bool,
    idle_pins: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    careless: Option<Other>,
    #[serde(skip_serializing_if = "Option::is_none")]
    versus: Option<Other>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sweep: Option<Sweep>,
}

#[derive(Serialize)]
struct Other {
    #[serde(flatten)]
    summary: Summary,
    difference: Difference,
}

#[derive(Serialize)]
struct Sweep {
    figure: String,
    now: i32,
    want: f64,
    nearest: Option<i32>,
    points: Vec<Point>,
}

#[derive(Serialize)]
struct Point {
    value: i32,
    #[serde(flatten)]
    report: delvekit_engine::Report,
    #[serde(flatten)]
    rate: Rate,
}

pub fn print(runs: &Runs) {
    let other = |role| {
        let (run, _, difference) = runs.others().find(|(run, ..)| run.role == role)?;
        Some(Other { summary: run.playtest.summary(), difference })
    };
    let sweep = runs.sweep.as_ref().map(|sweep| Sweep {
        figure: sweep.name(),
        now: sweep.now,
        want: sweep.want,
        nearest: runs.nearest().map(|(value, _)| value),
        points: (runs.points())
            .map(|(value, playtest)| Point { value, report: playtest.report().clone(), rate: playtest.rate() })
            .collect(),
    });
    let summary = runs.main().playtest.summary();
    let idle = summary.idle_pins(&runs.main().playtest.bots).into_iter();
    crate::output::json(&Whole {
        idle_pins: idle.map(|(question, option)| format!("{question}={option}")).collect(),
        summary,
        seed: runs.seed,
        first: runs.first,
        seconds: runs.main().seconds,
        interrupted: runs.interrupted,
        careless: other(Role::Careless),
        versus: other(Role::Versus),
        sweep,
    });
}
