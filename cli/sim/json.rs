//! `sim --json`

use delvekit_engine::host::playtest::{Difference, Rate, Summary};
use serde::Serialize;

use super::study::{Role, Study};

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

pub fn print(study: &Study) {
    let other = |role| {
        let (run, _, difference) = study.others().find(|(run, ..)| run.role == role)?;
        Some(Other { summary: run.playtest.summary(), difference })
    };
    let sweep = study.sweep.as_ref().map(|sweep| Sweep {
        figure: sweep.name(),
        now: sweep.now,
        want: sweep.want,
        nearest: study.nearest().map(|(value, _)| value),
        points: (study.points())
            .map(|(value, playtest)| Point { value, report: playtest.report().clone(), rate: playtest.rate() })
            .collect(),
    });
    let summary = study.main().playtest.summary();
    let idle = summary.idle_pins(&study.main().playtest.bots).into_iter();
    crate::output::json(&Whole {
        idle_pins: idle.map(|(question, option)| format!("{question}={option}")).collect(),
        summary,
        seed: study.seed,
        first: study.first,
        seconds: study.main().seconds,
        interrupted: study.interrupted,
        careless: other(Role::Careless),
        versus: other(Role::Versus),
        sweep,
    });
}
