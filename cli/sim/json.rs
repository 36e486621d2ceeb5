//! `sim --json`

use delvekit_document::Figure;
use delvekit_tools::playtest::{Difference, Rate, Skill, Summary};
use serde::Serialize;
use serde_json::Value;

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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    profile: Vec<super::profile::Row>,
    #[serde(skip_serializing_if = "Option::is_none")]
    careless: Option<Other>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expert: Option<Other>,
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
    now: Value,
    want: f64,
    nearest: Option<Value>,
    points: Vec<Point>,
}

#[derive(Serialize)]
struct Point {
    value: Value,
    #[serde(flatten)]
    report: delvekit_engine::Report,
    #[serde(flatten)]
    rate: Rate,
}

/// A number, or dice as text.
pub fn written(figure: &Figure, value: i32) -> Value {
    if figure.dice.is_empty() { value.into() } else { figure.show(value).into() }
}

pub fn print(runs: &Runs) {
    let other = |role| {
        let (run, _, difference) = runs.others().find(|(run, ..)| run.role == role)?;
        Some(Other { summary: run.playtest.summary(), difference })
    };
    let sweep = runs.sweep.as_ref().map(|sweep| Sweep {
        figure: sweep.name(),
        now: written(&sweep.figure, sweep.now),
        want: sweep.want,
        nearest: runs.nearest().map(|(value, _)| written(&sweep.figure, value)),
        points: (runs.points())
            .map(|(value, playtest)| Point {
                value: written(&sweep.figure, value),
                report: playtest.report().clone(),
                rate: playtest.rate(),
            })
            .collect(),
    });
    let summary = runs.main().playtest.summary();
    let bots = &runs.main().playtest.bots;
    let choices = summary.idle_pins(bots).into_iter().map(|(question, option)| format!("{question}={option}"));
    let idle_pins = summary.idle_goals(bots).into_iter().cloned().chain(choices).collect();
    crate::output::json(&Whole {
        idle_pins,
        profile: super::profile::rows(&runs.main().playtest.adventure),
        summary,
        seed: runs.seed,
        first: runs.first,
        seconds: runs.main().seconds,
        interrupted: runs.interrupted,
        careless: other(Role::Party(Skill::Careless)),
        expert: other(Role::Party(Skill::Expert)),
        versus: other(Role::Versus),
        sweep,
    });
}
