//! Playing over JSON lines, for programs.

use delvekit_engine::{Decision, Event, Game, Problem, Seat};
use delvekit_game::game::hosting::Phase;
use delvekit_game::problem::suggest;
use delvekit_table::{Line, PlayerId, Table, Update};
use serde::Serialize;
use serde_json::{Value, json};

use super::session::{Asked, Front};
use crate::output;

/// For a line with none of the keys that mean something.
fn expected(given: Option<&String>) -> Problem {
    let keys = Line::keys().chain(["rule", "save", "inspect"]);
    let hint = given
        .filter(|given| keys.clone().all(|key| key != *given))
        .map(|given| suggest(given, keys.clone()))
        .unwrap_or_default();
    let listed = keys.collect::<Vec<_>>().join(", ");
    Problem::new(format!(
        r#"expected an object such as {{"choose":"ID"}} or {{"save":"PATH"}}, with one of the keys {listed}{hint}"#
    ))
}

pub struct Json;

/// It has no revision, so that one moment always gives the same line, after an undo or a load too.
#[derive(Serialize)]
struct Open<'a> {
    phase: Phase,
    #[serde(flatten)]
    decision: &'a Decision,
}

impl Front for Json {
    /// A program's list of choices is the game's, so none is made for it unless it asks.
    const IS_ASSISTED: bool = false;

    fn event(&mut self, event: &Event) {
        output::typed("event", event);
    }

    fn notice(&mut self, notice: &str) {
        output::typed("notice", &json!({ "text": notice }));
    }

    fn problem(&mut self, problem: &Problem) {
        output::problem(problem, true);
    }

    fn decision(&mut self, _: &Table, _: PlayerId, update: &Update) {
        if let Some(decision) = &update.decision {
            output::typed("decision", &Open { phase: update.phase, decision });
        }
    }

    fn read(&mut self, line: &str, table: &Table, player: PlayerId, _: &Update) -> Result<Asked, Box<Problem>> {
        if line.is_empty() {
            return Ok(Asked::Nothing);
        }
        let message: Value =
            serde_json::from_str(line).map_err(|error| Problem::new(format!("this line is not JSON: {error}")))?;
        let object = message.as_object().ok_or_else(|| expected(None))?;
        match (Line::read(object).map_err(Problem::new)?, message["save"].as_str()) {
            (Some(Line::Command(command, revision)), _) => return Ok(Asked::Command(command, revision)),
            (Some(Line::Query(query)), _) => match table.answer(player, &query) {
                Ok(answer) => output::json(&answer),
                Err(failure) => self.problem(&failure.into_problem()),
            },
            (None, Some(path)) => return Ok(Asked::Save(path.into())),
            (None, None) if message["inspect"] == true => inspect(table.game()),
            (None, None) => return Err(expected(object.keys().next()).into()),
        }
        Ok(Asked::Nothing)
    }

    fn confirm(&mut self, what: &str) {
        output::signal(what);
    }

    fn end(&mut self, game: &Game, _: &Update) {
        if let Some(outcome) = game.outcome() {
            output::typed(
                "end",
                &json!({ "outcome": outcome, "rounds": game.rounds(), "hash": game.hash(), "seed": game.seed() }),
            );
        }
    }
}

/// The whole truth, for whoever runs the program. It is no player's.
fn inspect(game: &Game) {
    let view = game.view(Seat::Referee);
    output::typed(
        "state",
        &json!({ "hash": game.hash(), "round": view.round, "things": view.things, "notes": view.notes, "panels": view.panels }),
    );
}
