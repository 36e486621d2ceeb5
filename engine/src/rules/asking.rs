//! Seats, and questions put to them in the middle of a step.
//!
//! A bot answers at once. For a person the step stops, and is run again from its start with the answers so far.
//! The dice repeat, so nothing of a half-run script is ever kept.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Access, Halt, Play, Rules, Step};
use crate::value::{ThingId, Value};
use crate::world::Sheet;

/// A place at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Seat {
    /// Plays the party, and knows only what it has seen.
    Heroes,
    /// Plays everything else, and knows all.
    Referee,
}

/// Who makes a seat's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Whoever calls [`Game::choose`](crate::Game::choose).
    Person,
    /// The packs' own bot.
    Bot,
}

/// Who sits where. By default a person plays the heroes against a bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    heroes: Player,
    referee: Player,
    things: BTreeMap<String, Player>,
}

impl Default for Seats {
    fn default() -> Seats {
        Seats::new(Player::Person, Player::Bot)
    }
}

impl Seats {
    /// The players of the two seats.
    pub fn new(heroes: Player, referee: Player) -> Seats {
        Seats { heroes, referee, things: BTreeMap::new() }
    }

    /// Gives one thing, by its id, to a player other than its seat's.
    #[must_use]
    pub fn give(mut self, thing: &str, player: Player) -> Seats {
        self.things.insert(thing.to_owned(), player);
        self
    }

    /// Who plays a seat.
    pub fn player(&self, seat: Seat) -> Player {
        if seat == Seat::Heroes { self.heroes } else { self.referee }
    }

    pub(crate) fn player_of(&self, thing: &Sheet) -> Player {
        self.things.get(thing.id.as_str()).copied().unwrap_or(self.player(Seat::of(thing)))
    }
}

impl Seat {
    pub(crate) fn of(thing: &Sheet) -> Seat {
        if thing.in_party() { Seat::Heroes } else { Seat::Referee }
    }
}

#[derive(Clone, Debug)]
pub struct Question {
    pub seat: Seat,
    pub actor: Option<ThingId>,
    pub text: String,
    /// Each option's id and label.
    pub options: Vec<(String, String)>,
    /// A line about each option that has one, by its id.
    pub help: BTreeMap<String, String>,
}

impl Question {
    /// The question as an answer remembers it. If a reload changes this, it is asked again.
    pub fn key(&self) -> String {
        format!("{} [{}]", self.text, self.options.iter().map(|(id, _)| id.as_str()).collect::<Vec<_>>().join("|"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub question: String,
    pub answer: String,
}

#[derive(Debug, Default)]
pub struct Asking {
    pub seats: Seats,
    /// The answers of the step in progress, and how many of them it has asked for on this run.
    pub answers: Vec<Answer>,
    pub asked: usize,
    /// Answers that a test has given ahead of their questions.
    pub ready: std::collections::VecDeque<String>,
    /// Every answer must come from the log.
    pub replaying: bool,
}

impl Rules<'_> {
    /// Gives the index of the chosen option. `bot` picks one for a bot.
    pub fn ask(self, question: Question, bot: impl FnOnce() -> Step<usize>) -> Step<usize> {
        let (key, position) = (question.key(), |answer: &str| question.options.iter().position(|(id, _)| id == answer));
        let mut asking = self.asking.borrow_mut();
        let asked = asking.asked;
        asking.asked += 1;
        if let Some(index) =
            asking.answers.get(asked).filter(|given| given.question == key).and_then(|given| position(&given.answer))
        {
            return Ok(index);
        }
        asking.answers.truncate(asked);
        let (ready, replaying) = (asking.ready.pop_front(), asking.replaying);
        drop(asking);
        let index = match ready {
            Some(answer) => position(&answer).ok_or_else(|| format!("`{answer}` is not an answer to: {key}"))?,
            None if self.answerer(&question) == Player::Person || replaying => {
                return Err(Halt::Question(Box::new(question)));
            }
            None => self.with_access(Access::Bot, bot)?,
        };
        self.asking.borrow_mut().answers.push(Answer { question: key, answer: question.options[index].0.clone() });
        Ok(index)
    }
}

impl Play {
    pub fn answerer(&self, question: &Question) -> Player {
        let seats = &self.asking.borrow().seats;
        question.actor.map_or(seats.player(question.seat), |actor| seats.player_of(self.world().sheet(actor)))
    }

    /// An option's id and label.
    pub fn describe_option(&self, option: &Value) -> (String, String) {
        match option {
            Value::Flag(true) => ("yes".into(), "Yes".into()),
            Value::Flag(false) => ("no".into(), "No".into()),
            Value::Thing(thing) => {
                (self.world().sheet(*thing).id.to_string(), self.world().sheet(*thing).name.to_string())
            }
            Value::Def(id) => {
                (id.to_string(), self.content.def(*id).map(|def| def.name.to_string()).unwrap_or_default())
            }
            Value::Square(square) => (format!("{},{}", square.x, square.y), square.to_string()),
            Value::Map(_) => {
                let (id, plain) = self.describe_option(option.get("id"));
                (id, option.get("label").as_str().map_or(plain, str::to_owned))
            }
            other => (other.to_string(), other.to_string()),
        }
    }
}
