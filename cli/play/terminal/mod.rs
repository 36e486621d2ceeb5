//! Playing in the terminal, and the story that `--auto` prints.

mod colors;
mod commands;
mod map;

use delvekit_engine::{Decision, Event, Game, Offer, Outcome, Problem, Seat, View};
use delvekit_game::game::host::Plan;

use super::session::{Front, Order};
use crate::output::{self, Painted, line};
use colors::{BAD, BOLD, FAINT, GOLD, GOOD, PLAIN, STORY};

/// How many things that are out of reach have their options listed.
const MOST_LISTED: usize = 8;

#[derive(Default)]
pub struct Terminal {
    /// The headings of the round and the turn in progress, held back until something happens in them.
    round: Option<String>,
    turn: Option<String>,
    /// What is listed after the decision's own options.
    plans: Vec<Plan>,
    /// Outside a fight the others stay where they are.
    alone: bool,
    /// The ways past the last rule to fail, each with the word that takes it.
    remedies: Vec<(&'static str, delvekit_engine::Remedy)>,
    /// The problems told since the last prompt. One rule can fail for each bot in turn.
    told: Vec<Problem>,
}

/// The options that get a number. Those aimed at squares are too many, and are typed instead.
fn numbered(decision: &Decision) -> impl Iterator<Item = &Offer> {
    decision.options.iter().filter(|offer| offer.at.is_none() || decision.question.is_some())
}

fn option(number: usize, label: &str, forecast: &[Event], warning: Option<&String>) {
    let of_kind = |kind: &str| forecast.iter().find(|event| event.kind == kind);
    let chance = of_kind("check").and_then(|check| check.chance).map(|chance| format!("  {:.0}%", 100.0 * chance));
    let warning = warning.or(of_kind("warning").map(|event| &event.text)).map(|text| format!("  ({text})"));
    let listed = Painted::new(GOLD, format!("{number:>3}. ")).and(PLAIN, label).and(GOOD, chance.unwrap_or_default());
    listed.and(BAD, warning.unwrap_or_default()).print();
}

/// What could be done to the nearest things after a walk.
fn further(game: &Game, view: &View, decision: &Decision) -> Vec<Plan> {
    let Some(actor) = decision.actor.as_deref().and_then(|id| view.thing(id)) else { return Vec::new() };
    let mut things: Vec<_> = view.things.iter().filter(|thing| thing.side != actor.side && thing.standing).collect();
    things.sort_by_key(|thing| {
        (game.is_exploring() == thing.creature, (thing.at.x - actor.at.x).pow(2) + (thing.at.y - actor.at.y).pow(2))
    });
    let is_new = |plan: &Plan| plan.doer != actor.id || decision.options.iter().all(|offer| offer.id != plan.offer.id);
    let each = things
        .into_iter()
        .map(|thing| game.plans(&thing.id).unwrap_or_default().open.into_iter().filter(is_new).collect::<Vec<_>>());
    each.filter(|plans| !plans.is_empty()).take(MOST_LISTED).flatten().collect()
}

impl Front for Terminal {
    fn begin(&mut self, game: &Game) {
        line(format!("{} (seed {})", game.adventure().name(), game.seed()));
    }

    fn event(&mut self, event: &Event) {
        let style = match event.kind.as_str() {
            "turn" => return self.turn = Some(event.text.clone()),
            "round" => return self.round = Some(event.text.clone()),
            "dungeon" => return Painted::new(BOLD, format!("\n\n==== {} ====", event.text)).print(),
            "story" => return Painted::new(STORY, format!("\n{}\n", event.text)).print(),
            "damage" | "defeat" | "trap" | "fight" => BAD,
            "reward" | "item" | "puzzle" | "ruling" => GOLD,
            "heal" => GOOD,
            "move" => FAINT,
            _ => PLAIN,
        };
        self.round.take().into_iter().for_each(|round| Painted::new(BOLD, format!("\n== {round} ==")).print());
        self.turn.take().into_iter().for_each(line);
        Painted::new(style, format!("  {}", event.text)).and(FAINT, event.working()).print();
    }

    fn problem(&mut self, problem: &Problem) {
        if self.told.contains(problem) {
            return;
        }
        self.told.push(problem.clone());
        output::problem(problem, false);
        if !problem.remedies.is_empty() {
            self.remedies = commands::REMEDIES.into_iter().zip(problem.remedies.clone()).collect();
            self.remedies.iter().for_each(|(word, remedy)| output::note(&format!("  Type `{word}`: {}", remedy.label)));
        }
    }

    fn decision(&mut self, game: &Game, decision: &Decision) {
        let view = game.view(decision.seat);
        let actor = decision.actor.as_deref().and_then(|actor| view.thing(actor));
        let name = actor.map_or("", |actor| &actor.name);
        (self.turn, self.round, self.plans) = (None, None, Vec::new());
        line("");
        if let Some(question) = &decision.question {
            let about: Vec<&str> = decision.title.as_deref().into_iter().chain(actor.map(|_| name)).collect();
            Painted::new(GOLD, if about.is_empty() { String::new() } else { about.join(", ") + ": " })
                .and(BOLD, question)
                .print();
        } else {
            map::draw(&view, actor.map(|actor| actor.at));
            let (state, advice) = match game.is_exploring() && decision.seat == Seat::Heroes {
                true => (format!("{name} leads"), "Type a square, such as 5,3, and the party walks there"),
                false => (format!("{name}'s turn"), "Type a square to move, or `a` and a foe's letter to attack"),
            };
            Painted::new(BOLD, format!("\nRound {}, {state}. ", view.round))
                .and(FAINT, format!("{advice}; or `help`."))
                .print();
            self.plans = further(game, &view, decision);
        }
        for button in decision.actions.iter().skip(1).filter(|button| button.aims_at_square && button.refusal.is_none())
        {
            line(format!("     {}: type `{}` and a square", button.label, button.name));
        }
        let mut numbers = 1..;
        for (offer, number) in numbered(decision).zip(&mut numbers) {
            option(number, &offer.label, &game.preview(&offer.id).unwrap_or_default(), None);
            offer
                .help
                .iter()
                .filter(|_| decision.question.is_some())
                .for_each(|help| Painted::new(FAINT, format!("       {help}")).print());
        }
        for (plan, number) in self.plans.iter().zip(numbers) {
            let doer =
                view.thing(&plan.doer).filter(|doer| doer.name != name).map(|doer| format!(", by {}", doer.name));
            let first = plan.walk.as_ref().map(|_| format!("Move {}, then ", plan.route.path.len()));
            let label = format!("{}{}{}", first.unwrap_or_default(), plan.offer.label, doer.unwrap_or_default());
            option(number, &label, &plan.forecast, plan.route.danger.as_ref());
        }
        decision.typed.into_iter().for_each(|_| Painted::new(FAINT, "     Or type your own answer.").print());
        decision.reaction.iter().for_each(|_| Painted::new(FAINT, "     Or `always` or `never`.").print());
    }

    fn prompt(&mut self) {
        self.told.clear();
        output::prompt("> ");
    }

    fn read(&mut self, typed: &str, game: &Game, decision: &Decision) -> Result<Order, String> {
        commands::read(self, typed, game, decision)
    }

    fn state(&mut self, _: &Game, view: &View) {
        map::draw(view, None);
    }

    fn confirm(&mut self, what: &str) {
        line(if what == "saved" { "Saved." } else { "\nThe packs have been reloaded." });
    }

    fn end(&mut self, game: &Game, outcome: Outcome) {
        let (view, tally) = (game.view(Seat::Heroes), game.tally());
        line("");
        for (hero, score) in
            view.things.iter().filter(|thing| thing.creature && thing.in_party()).map(|hero| (hero, tally.of(&hero.id)))
        {
            line(format!(
                "{}: felled {}, dealt {} damage and took {}",
                hero.name, score.felled, score.dealt, score.taken
            ));
        }
        line(format!(
            "\nThe game ends in round {}: {}. (seed {}, hash {})",
            game.rounds(),
            outcome.word(),
            game.seed(),
            game.hash()
        ));
    }
}
