//! A person's rulings, and the sheets that players and referees read.

use super::{Line, Ruling};
use crate::game::{Failure, Game};
use crate::grid::Square;
use crate::pack::stages::STATUS_SHEET;
use crate::problem::suggest;
use crate::rules::{Player, Refusal, Seat};

impl Game {
    pub fn rulings(&self) -> &[Ruling] {
        &self.state().content.declared.rulings
    }

    /// Overrules the game, on anyone's turn. The ruling may go on to ask the referee for details.
    pub fn rule(&mut self, name: &str, thing: Option<&str>, at: Option<Square>) -> Result<(), Failure> {
        let refuse = |reason: String| Err(Refusal::Rule(reason).into());
        let Some(ruling) = self.rulings().iter().find(|ruling| ruling.name == name) else {
            let known = self.rulings().iter().map(|ruling| ruling.name);
            return refuse(format!("There is no ruling `{name}`{}", suggest(name, known)));
        };
        let on_board = |id: &&str| {
            let world = self.state().world();
            ustr::existing_ustr(id).and_then(|id| world.find(id)).is_some_and(|thing| world.facts(thing).at().is_some())
        };
        let on_map = |at: &Square| self.state().dungeon.is_floor(*at, &self.state().content);
        let (thing, at) =
            (thing.filter(on_board).filter(|_| ruling.thing), at.filter(on_map).filter(|_| ruling.square));
        if self.seats().player(Seat::Referee) != Player::Person {
            return refuse("Only a person who referees may rule".into());
        } else if self.pending.is_some() {
            return refuse("The open question comes first".into());
        } else if ruling.thing != thing.is_some() {
            return refuse(format!("{} needs a thing on the board", ruling.label));
        } else if ruling.square != at.is_some() {
            return refuse(format!("{} needs an open square", ruling.label));
        }
        let at = at.map(|at| format!("{},{}", at.x, at.y)).unwrap_or_default();
        let id = format!("!rule {name} {} {at}", thing.unwrap_or_default());
        self.as_person(|game| game.make_move(Some(game.parse_logged(&id)?), Vec::new(), 0))
    }

    /// A thing's character sheet. The heroes may read only their own.
    pub fn sheet(&self, id: &str, seat: Seat) -> Vec<Line> {
        let found = ustr::existing_ustr(id).and_then(|id| self.state().world().find(id));
        let Some(thing) = found.filter(|thing| seat == Seat::Referee || self.state().world().stats(*thing).in_party())
        else {
            return Vec::new();
        };
        self.state().story.borrow_mut().sheet = Some(Vec::new());
        let written = self.consult(|rules| rules.announce(STATUS_SHEET, Some(thing), None));
        let mut lines = self.state().story.borrow_mut().sheet.take().unwrap_or_default();
        lines.extend(written.err().map(|problem| Line {
            section: "A rule has an error".into(),
            label: problem.to_string(),
            value: String::new(),
            help: None,
        }));
        // Packs add to each other's sections.
        let sections: Vec<String> = lines.iter().map(|line| line.section.clone()).collect();
        lines.sort_by_key(|line| sections.iter().position(|section| *section == line.section));
        lines
    }
}
