//! Playing in the terminal, and the story that `--auto` prints.

use delvekit_engine::{Decision, Event, Game, Offer, Outcome, Problem, View};

use super::map;
use super::session::{Front, Order};
use crate::output::{self, line};

const HELP: &str = "Type an option's number, or:
  5,3         move to column 5, row 3 (`ACTION 5,3` aims another action at a square)
  end         end the turn
  undo        take back your last choice
  save FILE   save the game; go on later with `delvekit play --load FILE`
  map         show the board again
  quit";

#[derive(Default)]
pub struct Terminal {
    /// The heading of the turn in progress, held back until something happens in it.
    turn: Option<String>,
}

/// The options that get a number. Those aimed at squares are too many, and are typed instead.
fn numbered(decision: &Decision) -> impl Iterator<Item = &Offer> {
    decision.options.iter().filter(|offer| offer.at.is_none())
}

/// The dice of a check or hit, with every adjustment.
fn working(event: &Event) -> String {
    let Some(roll) = &event.roll else { return String::new() };
    let dice = match roll.result.filter(|_| !roll.faces.is_empty()) {
        Some(_) if roll.counted => format!("{}: {:?}", roll.dice, roll.faces),
        Some(result) => format!("{}: {result}", roll.dice),
        None => roll.dice.clone(),
    };
    let parts = event
        .adjustments
        .iter()
        .map(|adjustment| format!(", {} {}", adjustment.figure(), adjustment.label).replace(",  ", ", "));
    let against = match (roll.total, roll.against) {
        (Some(total), Some(against)) if roll.counted => format!(", counts as {total} against {against}"),
        (Some(total), Some(against)) => format!(" = {total} against {against}"),
        _ => String::new(),
    };
    format!("  ({dice}{}{against})", parts.collect::<String>())
}

impl Front for Terminal {
    fn begin(&mut self, game: &Game) {
        line(format!("{} (seed {})", game.adventure().name(), game.seed()));
    }

    fn event(&mut self, event: &Event) {
        match event.kind.as_str() {
            "turn" => self.turn = Some(event.text.clone()),
            "round" => line(format!("\n== {} ==", event.text)),
            "dungeon" => line(format!("\n\n==== {} ====", event.text)),
            "story" => line(format!("\n{}\n", event.text)),
            _ => {
                self.turn.take().into_iter().for_each(line);
                line(format!("  {}{}", event.text, working(event)));
            }
        }
    }

    fn problem(&mut self, problem: &Problem) {
        output::problem(problem, false);
    }

    fn decision(&mut self, game: &Game, decision: &Decision) {
        let view = game.view(decision.seat);
        let actor = decision.actor.as_deref().and_then(|actor| view.thing(actor)).map(|actor| actor.name.as_str());
        self.turn = None;
        match &decision.question {
            Some(question) => {
                line(format!("\n{}{question}", actor.map(|name| format!("{name}: ")).unwrap_or_default()))
            }
            None => line(format!(
                "\n{}\n\nRound {}, {}'s turn. (`help` lists the commands)",
                map::draw(&view),
                view.round,
                actor.unwrap_or_default()
            )),
        }
        for button in &decision.actions {
            let squares = decision
                .options
                .iter()
                .filter(|offer| offer.action.as_ref() == Some(&button.name))
                .filter_map(|offer| offer.at);
            if let Some(example) = squares.into_iter().next() {
                line(format!(
                    "     {}: type a square, as in `{} {},{}`",
                    button.label, button.name, example.x, example.y
                ));
            }
        }
        for (number, offer) in (1..).zip(numbered(decision)) {
            let forecasts = game.preview(&offer.id).unwrap_or_default();
            let chance = forecasts.iter().find(|event| event.kind == "check").and_then(|check| check.chance);
            line(format!(
                "{number:>3}. {}{}",
                offer.label,
                chance.map(|chance| format!("  {:.0}%", 100.0 * chance)).unwrap_or_default()
            ));
            offer.help.iter().filter(|_| decision.question.is_some()).for_each(|help| line(format!("       {help}")));
        }
    }

    fn prompt(&mut self) {
        output::prompt("> ");
    }

    fn read(&mut self, typed: &str, game: &Game, decision: &Decision) -> Result<Order, String> {
        let (word, rest) = typed.split_once(' ').unwrap_or((typed, ""));
        let is_square = |text: &str| {
            text.split_once(',').is_some_and(|(x, y)| x.parse::<i32>().is_ok() && y.parse::<i32>().is_ok())
        };
        let square = typed.replace([' ', '[', ']'], "");
        Ok(match (word.to_lowercase().as_str(), typed.parse::<usize>()) {
            (_, Ok(number)) => {
                let offer =
                    numbered(decision).nth(number.wrapping_sub(1)).ok_or(format!("there is no option {number}"))?;
                Order::Choose(offer.id.clone())
            }
            _ if decision.options.iter().any(|offer| offer.id == typed) => Order::Choose(typed.to_owned()),
            ("", _) => Order::Nothing,
            ("end" | "e", _) => Order::Choose("end-turn".into()),
            ("undo" | "u", _) => Order::Undo,
            ("quit" | "q" | "exit", _) => Order::Quit,
            ("save", _) if rest.is_empty() => return Err("say where, as in `save game.json`".into()),
            ("save", _) => Order::Save(rest.trim().into()),
            (word @ ("help" | "?" | "map"), _) => {
                line(if word == "map" { map::draw(&game.view(decision.seat)) } else { HELP.to_owned() });
                Order::Nothing
            }
            // The first action that is aimed at a square is the way to get about.
            _ if is_square(&square) => {
                let action =
                    decision.options.iter().find(|offer| offer.at.is_some()).and_then(|offer| offer.action.as_deref());
                Order::Choose(format!("{} {square}", action.ok_or("there is nowhere to move to now")?))
            }
            _ => Order::Choose(typed.replace(", ", ",")),
        })
    }

    fn state(&mut self, _: &Game, view: &View) {
        line(map::draw(view));
    }

    fn confirm(&mut self, what: &str) {
        line(if what == "saved" { "Saved." } else { "\nThe packs have been reloaded." });
    }

    fn end(&mut self, game: &Game, outcome: Outcome) {
        line(format!(
            "\nThe game ends in round {}: {}. (seed {}, hash {})",
            game.rounds(),
            outcome.word(),
            game.seed(),
            game.hash()
        ));
    }
}
