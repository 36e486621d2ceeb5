//! Playing in the terminal, and the story that `--auto` prints.

mod colors;
mod commands;
mod map;

use delvekit_engine::{Decision, Event, Game, Outcome, Panel, Problem, Remedy, Style};
use delvekit_game::game::Preview;
use delvekit_game::language::translate_name;
use delvekit_game::tr;
use delvekit_table::{Command, Intent, PlayerId, Table, Update};

use super::session::{Asked, Front};
use crate::output::{self, Painted, line};
use colors::{BAD, BOLD, FAINT, GOLD, GOOD, PLAIN, STORY};
use commands::Typing;

/// The words for a failed rule's remedies, in their order.
const REMEDIES: [&str; 2] = ["skip", "off"];

#[derive(Default)]
pub struct Terminal {
    /// The headings of the round and the turn in progress, held back until something happens in them.
    round: Option<String>,
    turn: Option<String>,
    /// What each number of the latest list stands for.
    numbered: Vec<Command>,
    /// Outside a fight the others stay where they are.
    alone: bool,
    /// The ways past the last rule to fail, each with the word that takes it.
    remedies: Vec<(&'static str, Remedy)>,
    /// The problems told since the last prompt. One rule can fail for each bot in turn.
    told: Vec<Problem>,
}

impl Terminal {
    fn list(&mut self, command: Command, label: &str, preview: &Preview, danger: Option<&String>) {
        self.numbered.push(command);
        let chance = preview.chance().map(|_| format!("  {}", preview.percent()));
        let warning = danger.or(preview.warning.as_ref()).map(|text| format!("  ({text})"));
        Painted::new(GOLD, format!("{:>3}. ", self.numbered.len()))
            .and(PLAIN, label)
            .and(GOOD, chance.unwrap_or_default())
            .and(BAD, warning.unwrap_or_default())
            .print();
    }
}

/// A panel on one line, and under it what each card of a hand says.
fn print_panel(panel: &Panel) {
    let parts: Vec<String> = panel.parts.iter().map(|part| format!("{} {}", part.label, part.gauge)).collect();
    Painted::new(FAINT, format!("  {}: ", panel.title)).and(PLAIN, parts.join("; ")).print();
    let mut told = std::collections::BTreeSet::new();
    for (card, words) in
        panel.hand().filter(|card| told.insert(&card.id)).filter_map(|it| Some((it, it.description.as_ref()?)))
    {
        Painted::new(GOLD, format!("    {}: ", card.name)).and(FAINT, words).print();
    }
}

/// The question, or else the map and whose turn it is.
fn introduce(update: &Update, decision: &Decision) {
    let actor = decision.actor.as_deref().and_then(|actor| update.view.thing(actor));
    let name = actor.map_or("", |actor| &actor.name);
    line("");
    if let Some(question) = &decision.question {
        let about: Vec<&str> = decision.title.as_deref().into_iter().chain(actor.map(|_| name)).collect();
        let about = if about.is_empty() { String::new() } else { about.join(", ") + ": " };
        let several = decision
            .several
            .map(|several| format!(" ({})", tr!("%s: type their numbers, with spaces between.", several)));
        return Painted::new(GOLD, about).and(BOLD, question).and(FAINT, several.unwrap_or_default()).print();
    }
    map::draw(&update.view, actor.map(|actor| actor.at));
    for note in &update.view.notes {
        Painted::new(FAINT, format!("  {}: ", note.label)).and(PLAIN, &note.value).print();
    }
    for panel in update.view.panels.iter().filter(|panel| panel.owner.is_none() || panel.owner == decision.actor) {
        print_panel(panel);
    }
    let (state, advice) = match (update.is_exploring(), update.view.round) {
        (true, round) => (
            tr!("Round %s, %s leads.", round, name),
            tr!("Type a square, such as 5,3, and the party walks there; or `help`."),
        ),
        (false, round) => (
            tr!("Round %s, %s's turn.", round, name),
            tr!("Type a square to move, or `a` and a foe's letter to attack; or `help`."),
        ),
    };
    Painted::new(BOLD, format!("\n{state} ")).and(FAINT, advice).print();
}

impl Front for Terminal {
    const IS_ASSISTED: bool = true;

    fn begin(&mut self, game: &Game) {
        line(tr!("%s (seed %s)", translate_name(game.adventure().name()), game.seed()));
    }

    fn event(&mut self, event: &Event) {
        let color = match event.style {
            Style::Turn => return self.turn = Some(event.text.clone()),
            Style::Round => return (self.round, self.turn) = (Some(event.text.clone()), None),
            Style::Title => return Painted::new(BOLD, format!("\n\n==== {} ====", event.text)).print(),
            Style::Story => return Painted::new(STORY, format!("\n{}\n", event.text)).print(),
            Style::Silent => return,
            Style::Bad => BAD,
            Style::Reward => GOLD,
            Style::Good => GOOD,
            Style::Detail => FAINT,
            _ => PLAIN,
        };
        if let Some(round) = self.round.take() {
            Painted::new(BOLD, format!("\n== {round} ==")).print();
        }
        if let Some(turn) = self.turn.take() {
            line(turn);
        }
        Painted::new(color, format!("  {}", event.text)).and(FAINT, event.working()).print();
    }

    fn notice(&mut self, notice: &str) {
        line(format!("{notice}."));
    }

    fn problem(&mut self, problem: &Problem) {
        if self.told.contains(problem) {
            return;
        }
        self.told.push(problem.clone());
        output::problem(problem, false);
        if !problem.remedies.is_empty() {
            self.remedies = REMEDIES.into_iter().zip(problem.remedies.clone()).collect();
            for (word, remedy) in &self.remedies {
                output::note(&format!("  {}", tr!("Type `%s`: %s", word, remedy.label)));
            }
        }
    }

    fn decision(&mut self, table: &Table, player: PlayerId, update: &Update) {
        let Some(decision) = &update.decision else { return };
        self.turn = None;
        self.round = None;
        self.numbered.clear();
        introduce(update, decision);
        for button in
            decision.actions.iter().filter(|button| button.aims_at_square && !button.walks && button.refusal.is_none())
        {
            let ways = decision.options.iter().filter(|offer| offer.action.as_ref() == Some(&button.name));
            let ways: std::collections::BTreeSet<&str> = ways.filter_map(|offer| offer.with.as_deref()).collect();
            let ways = if ways.is_empty() { String::new() } else { format!(" ({})", Vec::from_iter(ways).join(", ")) };
            line(format!("     {}{ways}: {}", button.label, tr!("type `%s` and a square", button.name)));
        }
        // Options that are aimed at squares are too many to number, and are typed instead.
        for offer in decision.options.iter().filter(|offer| offer.at.is_none() || update.is_a_question()) {
            self.list(
                Command::Choose(offer.id.clone()),
                &offer.label,
                &table.preview(player, &offer.id).unwrap_or_default(),
                None,
            );
            if let Some(help) = offer.help.as_ref().filter(|_| update.is_a_question()) {
                Painted::new(FAINT, format!("       {help}")).print();
            }
        }
        for row in table.further(player) {
            if let Some(Intent::Send(command)) = row.intent {
                self.list(
                    command,
                    &row.label,
                    &row.preview,
                    row.route.as_ref().and_then(|route| route.danger.as_ref()),
                );
            }
        }
        if decision.typed.is_some() {
            Painted::new(FAINT, format!("     {}", tr!("Or type your own answer."))).print();
        }
        if decision.reaction.is_some() {
            Painted::new(FAINT, format!("     {}", tr!("Or `always` or `never`."))).print();
        }
    }

    fn prompt(&mut self) {
        self.told.clear();
        output::prompt("> ");
    }

    fn read(&mut self, typed: &str, table: &Table, player: PlayerId, update: &Update) -> Result<Asked, Box<Problem>> {
        let Some(decision) = &update.decision else { return Ok(Asked::Nothing) };
        let numbered = |word: &str| self.numbered.get(word.parse::<usize>().ok()?.checked_sub(1)?).cloned();
        let id = |word: &str| if let Command::Choose(id) = numbered(word)? { Some(id) } else { None };
        let words = typed.split([' ', ',']).filter(|word| !word.is_empty());
        let picked = decision.several.and_then(|_| words.map(id).collect::<Option<Vec<String>>>());
        let listed = picked.filter(|ids| !ids.is_empty() && *ids != ["done"]).map(Command::Pick).or(numbered(typed));
        let is_between_moves = decision.question.is_none() || decision.actor.is_none() && decision.typed.is_none();
        let remedy = self.remedies.iter().find(|(word, _)| *word == typed && is_between_moves);
        match listed.or(remedy.map(|(_, remedy)| Command::Choose(remedy.id.clone()))) {
            Some(command) => Ok(Asked::Command(command, None)),
            None => Typing { table, player, update, decision }.read(typed, &mut self.alone),
        }
    }

    fn confirm(&mut self, what: &str) {
        line(if what == "saved" { tr!("Saved.") } else { format!("\n{}", tr!("The packs have been reloaded.")) });
    }

    fn end(&mut self, game: &Game, update: &Update) {
        let Some(ending) = &update.ending else { return };
        line("");
        for (hero, score) in update.view.things.iter().filter_map(|hero| Some((hero, ending.scores.get(&hero.id)?))) {
            line(tr!("%s: felled %s, dealt %s damage and took %s", hero.name, score.felled, score.dealt, score.taken));
        }
        let end = match ending.outcome {
            Outcome::Victory => tr!("The game ends in round %s: victory.", ending.rounds),
            Outcome::Defeat => tr!("The game ends in round %s: defeat.", ending.rounds),
            _ => tr!("The game ends in round %s: stalled.", ending.rounds),
        };
        line(format!("\n{end} ({})", tr!("seed %s, hash %s", game.seed(), game.hash())));
    }
}
