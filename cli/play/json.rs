//! Playing over JSON lines, for programs.

use delvekit_engine::{Decision, Event, Game, Outcome, Problem, View};
use serde_json::{Value, json};

use super::session::{Front, Order};
use crate::output;

pub struct Json;

impl Front for Json {
    fn event(&mut self, event: &Event) {
        output::typed("event", event);
    }

    fn problem(&mut self, problem: &Problem) {
        output::problem(problem, true);
    }

    fn decision(&mut self, _: &Game, decision: &Decision) {
        output::typed("decision", decision);
    }

    fn read(&mut self, line: &str, _: &Game, _: &Decision) -> Result<Order, String> {
        if line.is_empty() {
            return Ok(Order::Nothing);
        }
        let message: Value = serde_json::from_str(line).map_err(|error| format!("this line is not JSON: {error}"))?;
        if let Some(name) = message["rule"].as_str() {
            let at = serde_json::from_value(message["at"].clone()).map_err(|_| "`at` must be [column, row]")?;
            return Ok(Order::Rule(name.to_owned(), message["target"].as_str().map(str::to_owned), at));
        }
        match (message["choose"].as_str(), message["save"].as_str()) {
            (Some(id), _) => Ok(Order::Choose(id.to_owned())),
            (_, Some(path)) => Ok(Order::Save(path.into())),
            _ if message["undo"] == true => Ok(Order::Undo),
            _ if message["inspect"] == true => Ok(Order::Inspect),
            _ => {
                Err(r#"expected {"choose":"ID"}, {"undo":true}, {"save":"PATH"}, {"rule":"NAME"} or {"inspect":true}"#
                    .to_owned())
            }
        }
    }

    fn state(&mut self, game: &Game, view: &View) {
        output::typed(
            "state",
            &json!({ "hash": game.hash(), "round": view.round, "things": view.things, "notes": view.notes }),
        );
    }

    fn confirm(&mut self, what: &str) {
        output::signal(what);
    }

    fn end(&mut self, game: &Game, outcome: Outcome) {
        output::typed(
            "end",
            &json!({ "outcome": outcome, "rounds": game.rounds(), "hash": game.hash(), "seed": game.seed() }),
        );
    }
}
