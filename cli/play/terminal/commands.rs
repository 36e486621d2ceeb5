//! What can be typed in the terminal.

use delvekit_engine::{Decision, Problem, Square, Token, View};
use delvekit_game::language::translate_own;
use delvekit_game::tr;
use delvekit_game::translatable;
use delvekit_table::{Command, PlayerId, Table, Update};

use super::colors::{BOLD, FAINT, PLAIN};
use super::map;
use crate::output::{Painted, line};
use crate::play::session::Asked;

const HELP: [(&str, &str); 14] = [
    ("5,3", translatable!("go to column 5, row 3. Outside a fight the party follows")),
    ("a, attack WHO", translatable!("close in on a foe and strike it. WHO is its letter on the map, or its name")),
    ("e, end", translatable!("end the turn. Outside a fight, where `w` or `wait` says the same, a round goes by")),
    ("l, lead WHO", translatable!("outside a fight, another hero leads")),
    ("together", translatable!("the others follow the leader, or no longer do")),
    ("s, sheet [WHO]", translatable!("a character sheet")),
    ("why", translatable!("the actions that cannot be taken now, with the reasons")),
    ("hint", translatable!("in a fight, what the expert would do, and why")),
    ("j, journal", translatable!("the story so far")),
    ("m, map", translatable!("the whole known map")),
    ("u, undo", translatable!("take back your last choice")),
    ("save FILE", translatable!("save the game; go on later with `delvekit play --load FILE`")),
    ("rule", translatable!("for a referee: the rulings, such as `rule move g 5,3`")),
    ("q, quit", translatable!("leave the game")),
];

fn square(text: &str) -> Option<Square> {
    let text = text.replace([' ', '[', ']'], "");
    text.split_once(',').and_then(|(x, y)| Some(Square::new(x.parse().ok()?, y.parse().ok()?)))
}

/// A thing by its letter on the map, its id or the start of its name.
fn find<'a>(view: &'a View, words: &str) -> Result<&'a Token, Box<Problem>> {
    let lettered =
        map::letters(view).into_iter().find(|(_, letter)| words == letter.to_string()).map(|(thing, _)| thing);
    let named = || {
        view.things
            .iter()
            .filter(|thing| !words.is_empty() && thing.name.to_lowercase().starts_with(&words.to_lowercase()))
            .max_by_key(|thing| thing.standing)
    };
    lettered
        .or_else(|| view.thing(words))
        .or_else(named)
        .ok_or_else(|| Problem::new(tr!("nothing here is called `%s`; give its letter on the map", words)).into())
}

fn wrong<T>(message: impl Into<String>) -> Result<T, Box<Problem>> {
    Err(Problem::new(message).into())
}

/// A player who is typing an answer to a decision.
pub struct Typing<'a> {
    pub table: &'a Table,
    pub player: PlayerId,
    pub update: &'a Update,
    pub decision: &'a Decision,
}

impl Typing<'_> {
    /// `alone` is whether the leader walks without the others.
    pub fn read(&self, typed: &str, alone: &mut bool) -> Result<Asked, Box<Problem>> {
        let (word, rest) = typed.split_once(' ').map_or((typed, ""), |(word, rest)| (word, rest.trim()));
        let (view, decision) = (&self.update.view, self.decision);
        let command = match word.to_lowercase().as_str() {
            _ if decision.options.iter().any(|offer| offer.id == typed) => Command::Choose(typed.to_owned()),
            "" => return Ok(Asked::Nothing),
            "undo" | "u" => Command::Undo,
            "quit" | "q" | "exit" => return Ok(Asked::Quit),
            _ if decision.typed.is_some() => Command::Choose(format!("={}", typed.trim_start_matches('='))),
            _ if typed.parse::<usize>().is_ok() => return wrong(tr!("there is no option %s", typed)),
            word @ ("always" | "never") if decision.reaction.is_some() => Command::Always(word == "always"),
            "end" | "e" | "wait" | "w" => Command::Choose("end-turn".into()),
            "save" if rest.is_empty() => return wrong(tr!("say where, as in `save game.json`")),
            "save" => return Ok(Asked::Save(delvekit_game::pack::typed_path(rest))),
            "lead" | "l" if rest.is_empty() => return wrong(tr!("who leads? Add a hero's letter on the map")),
            "lead" | "l" => Command::Lead(find(view, rest)?.id.clone()),
            "attack" | "a" if rest.is_empty() => return wrong(tr!("attack whom? Add its letter on the map")),
            "attack" | "a" if !rest.contains(" with ") => {
                self.table.strike(self.player, &find(view, rest)?.id).map_err(|failure| failure.into_problem())?
            }
            "rule" => return self.rule(rest),
            "together" => {
                *alone ^= true;
                line(if *alone { tr!("The leader now moves alone.") } else { tr!("The party moves together.") });
                Command::Together(!*alone)
            }
            word if self.show(word, rest)? => return Ok(Asked::Nothing),
            word => match square(typed) {
                Some(to) => Command::Walk(to),
                None if decision.actions.iter().any(|action| action.name == word) => {
                    let id = typed.replace(", ", ",");
                    let is_at_a_square = square(rest).is_some();
                    Command::Choose(if is_at_a_square { self.table.asking_if_unclear(self.player, &id) } else { id })
                }
                None => return wrong(tr!("`%s` is no option or command; `help` lists them", typed)),
            },
        };
        Ok(Asked::Command(command, None))
    }

    fn rule(&self, words: &str) -> Result<Asked, Box<Problem>> {
        let (name, rest) = words.split_once(' ').unwrap_or((words, ""));
        let rulings = &self.update.rulings;
        let (target, at) = match rulings.iter().find(|ruling| ruling.name == name) {
            Some(ruling) if ruling.thing => {
                let (who, place) = rest.split_once(' ').filter(|_| ruling.square).unwrap_or((rest, ""));
                let whole = self.table.widest_view(self.player);
                (Some(find(&self.update.view, who).or_else(|_| find(&whole, who))?.id.clone()), square(place))
            }
            Some(_) => (None, square(rest)),
            // The table says why there are none.
            None if rulings.is_empty() => (None, None),
            None => {
                for ruling in rulings {
                    let form = format!(
                        "rule {}{}{}",
                        ruling.name,
                        if ruling.thing { " WHO" } else { "" },
                        if ruling.square { " 5,3" } else { "" }
                    );
                    line(format!("  {form:<22}{}", ruling.help.as_ref().unwrap_or(&ruling.label)));
                }
                return Ok(Asked::Nothing);
            }
        };
        Ok(Asked::Command(Command::Rule { rule: name.to_owned(), target, at, with: None }, None))
    }

    /// The commands that only show something. Gives whether it is one.
    fn show(&self, word: &str, rest: &str) -> Result<bool, Box<Problem>> {
        match word {
            "help" | "h" | "?" => {
                line(tr!("Type an option's number, or:"));
                for (words, help) in HELP {
                    line(format!("  {words:<16}{}", translate_own(help)));
                }
            }
            "map" | "m" => map::draw(&self.table.widest_view(self.player), None),
            "journal" | "j" => {
                for event in self.table.story(self.player).iter().filter(|event| event.journal) {
                    line(format!("{}\n", event.text));
                }
            }
            "hint" => {
                let hint = self.table.hint(self.player).map_err(|failure| failure.into_problem())?;
                Painted::new(BOLD, hint.text).print();
                line(hint.reason);
            }
            "why" => {
                for action in &self.decision.actions {
                    if let Some(refusal) = &action.refusal {
                        line(format!("  {}: {refusal}", action.label));
                    }
                }
            }
            "sheet" | "s" => {
                let who = if rest.is_empty() { self.decision.actor.as_deref().unwrap_or_default() } else { rest };
                self.show_sheet(find(&self.update.view, who)?);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn show_sheet(&self, thing: &Token) {
        Painted::new(BOLD, map::describe(thing)).print();
        let row = |title: &str, parts: Vec<String>| {
            if !parts.is_empty() {
                Painted::new(FAINT, format!("  {title}: ")).and(PLAIN, parts.join(", ")).print();
            }
        };
        for section in self.table.sheet(self.player, &thing.id).chunk_by(|a, b| a.section == b.section) {
            row(&section[0].section, section.iter().map(|line| format!("{} {}", line.label, line.value)).collect());
        }
        for panel in self.table.sheet_panels(self.player, &thing.id) {
            super::print_panel(&panel);
        }
        row(&tr!("Carries"), thing.gear.iter().chain(&thing.inventory).map(|item| item.name.clone()).collect());
    }
}
