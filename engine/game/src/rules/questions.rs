//! Questions that are put to a seat in the middle of a move.
//!
//! A bot answers at once. For a person the move stops, and is run again from its start with the answers so far.
//! The dice repeat, so nothing of a half-run script is ever kept.

use crate::language::{translate, translate_name};
use serde::{Deserialize, Serialize};

use super::{Access, Bots, GameState, Halt, Player, RuleResult, Rules, Seat, Seats, Skill};
use crate::value::{ThingId, Value};
use crate::world::Facts;
use crate::{tr, translatable};

/// A question that comes up often, to which a player may give a standing answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reaction {
    /// Who reacts, and how, as in `Tobble: Luck`.
    pub key: String,
    /// The id of the option that takes it.
    pub yes: String,
    /// The id of the option that lets it pass.
    pub no: String,
}

impl Reaction {
    /// A key in the reader's words.
    pub fn label(key: &str) -> String {
        let (who, how) = key.split_once(": ").unwrap_or(("", key));
        format!("{}: {}", translate_name(who), translate(how))
    }
}

/// One of the options that a question offers.
#[derive(Clone, Debug)]
pub struct Reply {
    /// What an answer names it by. No two options of a question have the same.
    pub id: String,
    /// What it is called in the source language.
    pub label: String,
    /// As the script gave it, with whatever else it says of itself.
    pub given: Value,
}

/// Something that a script has asked with `game.ask`, and must have answered before the move can go on.
#[derive(Clone, Debug)]
pub struct Question {
    /// The seat that is asked, which is the actor's if there is one.
    pub seat: Seat,
    /// The thing whose player answers, or `None` if it is put to the seat as a whole.
    pub actor: Option<ThingId>,
    /// The question in the source language, which it is known by.
    pub text: String,
    /// The same, to put into a reader's words.
    pub wording: Value,
    /// What may be answered, in the order offered. There is always at least one.
    pub options: Vec<Reply>,
    /// A heading to show above the text, if the script gave one.
    pub title: Value,
    /// The thing or definition that it is about, or an icon's name.
    pub picture: Value,
    /// Its options as rows and columns, if the script gave those.
    pub chart: Value,
    /// How many letters may be typed in place of an option.
    pub typed: Option<usize>,
    /// What a riddle takes as typed, so that it can be typed in a translation too. No player is shown them.
    pub answers: Value,
    /// Present if a player may give it a standing answer.
    pub reaction: Option<Reaction>,
    /// Present if it is a choice in the story, whose answers a playtest counts and can pin.
    pub story: Option<Fork>,
    /// Present if it is one of a run of questions that together pick several of a list.
    pub several: Option<Several>,
}

/// The id of the option that ends a run of picks, or leaves a menu.
pub const DONE: &str = "done";

/// How many more of a list are to be picked. Each pick is an answer, and once there are enough, `done` is an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Several {
    /// At least so many.
    pub least: usize,
    /// At most so many. The question ends by itself with the last.
    pub most: usize,
}

impl std::fmt::Display for Several {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.least, self.most) {
            (0, most) => out.write_str(&tr!("Pick up to %s", most)),
            (least, most) if least == most => out.write_str(&tr!("Pick %s", most)),
            (least, most) => out.write_str(&tr!("Pick %s to %s", least, most)),
        }
    }
}

/// A choice in the story, as a playtest knows it.
#[derive(Clone, Debug)]
pub struct Fork {
    /// The name that a playtest reports and pins the choice by, which need not be the text that players see.
    pub question: String,
    /// Labels to report even if they are never on offer.
    pub options: Vec<String>,
}

/// An answer that has been checked against its question.
pub enum Answered {
    /// The index of the option that was taken.
    Option(usize),
    /// What was typed in place of an option, trimmed and without the leading `=`.
    Typed(String),
}

impl Question {
    /// One for the heroes, with no options as yet.
    pub fn new(text: &str) -> Question {
        let (actor, options, title, picture, typed, reaction, story, several) = Default::default();
        Question {
            seat: Seat::Heroes,
            text: text.to_owned(),
            wording: text.into(),
            actor,
            options,
            title,
            picture,
            chart: Value::Nil,
            answers: Value::Nil,
            typed,
            reaction,
            story,
            several,
        }
    }

    /// The question as an answer remembers it. If a reload changes this, it is asked again.
    pub fn key(&self) -> String {
        format!("{} [{}]", self.text, self.options.iter().map(|reply| reply.id.as_str()).collect::<Vec<_>>().join("|"))
    }

    /// The key and the labels. Picks among cards have one key, whichever cards they are.
    pub(crate) fn as_shown(&self) -> String {
        self.options.iter().fold(self.key(), |shown, reply| shown + &reply.label + "|")
    }

    /// An answer is an option's id, or `=` and what has been typed.
    pub fn read(&self, answer: &str) -> Option<Answered> {
        let fits = |text: &&str| (1..=self.typed.unwrap_or(0)).contains(&text.chars().count());
        let typed =
            || answer.strip_prefix('=').map(str::trim).filter(fits).map(|text| Answered::Typed(text.to_owned()));
        self.options.iter().position(|reply| reply.id == answer).map(Answered::Option).or_else(typed)
    }
}

/// An answer as the log keeps it, so that its move can be run again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// The [`Question::key`] of what was asked. The answer is used again only for a question with the same key.
    pub question: String,
    /// An option's id, or `=` and what was typed.
    pub answer: String,
}

/// Who answers questions, and the answers that are already to hand.
#[derive(Debug, Default)]
pub struct Asking {
    /// Whether a person or a bot plays each seat, and the players' standing answers.
    pub seats: Seats,
    /// The answers of the transaction in progress, and how many of them it has asked for on this run.
    pub answers: Vec<Answer>,
    /// How many questions this run of the transaction has asked, which is the index of the next answer.
    pub asked: usize,
    /// Answers that a test has given ahead of their questions.
    pub ready: std::collections::VecDeque<String>,
    /// Every answer must come from the log.
    pub replaying: bool,
    /// The move in progress can be stopped at a bot's question, for the bot to think it over.
    pub may_ponder: bool,
}

impl Rules<'_> {
    /// `bot` picks an option for a bot, or leaves the question open.
    pub fn ask(self, question: Question, bot: impl FnOnce() -> RuleResult<Option<usize>>) -> RuleResult<Answered> {
        if self.is_imagined() {
            return self.imagine_asking(&question, bot);
        }
        let key = question.key();
        let by_person = self.answerer(&question) == Player::Person;
        let mut asking = self.asking.borrow_mut();
        let asked = asking.asked;
        asking.asked += 1;
        let given = asking.answers.get(asked).filter(|given| given.question == key);
        if let Some((answered, given)) = given.and_then(|given| Some((question.read(&given.answer)?, given))) {
            self.count_reaction(&question, &given.answer);
            return Ok(answered);
        }
        asking.answers.truncate(asked);
        let standing = question.reaction.as_ref().filter(|_| by_person && !asking.replaying).and_then(|reaction| {
            Some(if *asking.seats.standing.get(&reaction.key)? { &reaction.yes } else { &reaction.no }.clone())
        });
        let ready = asking.ready.pop_front().or(standing);
        let replaying = asking.replaying;
        let pinned = asking.seats.bots.pinned(&question);
        drop(asking);
        let answer = match ready {
            Some(answer) => answer,
            None if by_person || replaying => return Err(Halt::Question(Box::new(question))),
            None => {
                let taken = if pinned.is_some() { pinned } else { self.with_access(Access::Bot, bot)? };
                if taken.is_none() && self.is_worth_pondering(&question) {
                    return Err(Halt::Question(Box::new(question)));
                }
                let taken = taken.unwrap_or(0);
                self.count_choice(&question, taken);
                question.options[taken].id.clone()
            }
        };
        let answered = question.read(&answer).ok_or_else(|| format!("`{answer}` is not an answer to: {key}"))?;
        self.count_reaction(&question, &answer);
        self.asking.borrow_mut().answers.push(Answer { question: key, answer });
        Ok(answered)
    }

    /// Asks for several of a question's options, one after another, and gives their places in the order picked.
    /// `bot` gives all of a bot's picks, or leaves them open.
    pub fn ask_several(
        self,
        question: &Question,
        Several { least, most }: Several,
        bot: impl Fn() -> RuleResult<Option<Vec<usize>>>,
    ) -> RuleResult<Vec<usize>> {
        let mut left: Vec<usize> = (0..question.options.len()).collect();
        let (least, most) = (least.min(left.len()), most.min(left.len()));
        let (mut picked, advice) = (Vec::new(), std::cell::OnceCell::new());
        while picked.len() < most {
            let several = Several { least: least.saturating_sub(picked.len()), most: most - picked.len() };
            let done = Reply { id: DONE.into(), label: translatable!("Done").into(), given: Value::Nil };
            let options = left.iter().map(|place| question.options[*place].clone());
            let options: Vec<Reply> = options.chain((several.least == 0).then_some(done)).collect();
            let last = options.len() - 1;
            let advised = || {
                let wanted = match advice.get() {
                    Some(wanted) => wanted,
                    None => bot().map(|wanted| advice.get_or_init(|| wanted))?,
                };
                let next = |wanted: &Vec<usize>| wanted.iter().find_map(|one| left.iter().position(|it| it == one));
                Ok(wanted.as_ref().map(|wanted| next(wanted).unwrap_or(last)))
            };
            match self.ask(Question { options, several: Some(several), ..question.clone() }, advised)? {
                Answered::Option(index) if index < left.len() => picked.push(left.remove(index)),
                _ => break,
            }
        }
        Ok(picked)
    }

    fn imagine_asking(
        self,
        question: &Question,
        bot: impl FnOnce() -> RuleResult<Option<usize>>,
    ) -> RuleResult<Answered> {
        let place = self.asking.borrow().asked;
        self.asking.borrow_mut().asked += 1;
        if let Some(answer) = self.pass_crossroads(question, place) {
            return Ok(Answered::Option(answer));
        } else if self.imagined().is_none() {
            let asking = self.asking.borrow();
            let given = asking.answers.get(place).filter(|given| given.question == question.key());
            if let Some(answered) = given.and_then(|given| question.read(&given.answer)) {
                return Ok(answered);
            }
        }
        Ok(Answered::Option(self.with_access(Access::Bot, bot)?.unwrap_or_else(|| self.imagined_answer(question))))
    }

    /// Outside a fight, what comes of an answer is for the players to find out, so a bot takes the first option. A list to
    /// pick from, such as cards, lies open.
    fn is_worth_pondering(self, question: &Question) -> bool {
        let (asking, world) = (self.asking.borrow(), self.world());
        let is_a_known_foe =
            |(thing, facts): (_, Facts)| facts.standing() && facts.is_hostile() && world.party_knows(thing);
        asking.may_ponder
            && question.options.len() > 1
            && question.story.is_none()
            && asking.seats.bots.skill(question.seat) != Skill::Careless
            && (question.several.is_some() || world.awake().any(is_a_known_foe))
    }
}

impl GameState {
    pub(crate) fn answerer(&self, question: &Question) -> Player {
        let seats = &self.asking.borrow().seats;
        question.actor.map_or(seats.player(question.seat), |actor| seats.player_of(self.world().stats(actor)))
    }

    /// An option's id and label.
    pub fn describe_option(&self, option: &Value) -> (String, String) {
        match option {
            Value::Flag(true) => ("yes".into(), translatable!("Yes").into()),
            Value::Flag(false) => ("no".into(), translatable!("No").into()),
            Value::Thing(thing) => {
                (self.world().stats(*thing).id.to_string(), self.world().stats(*thing).name.to_string())
            }
            Value::Def(id) => {
                (id.to_string(), self.content.def(*id).map(|def| def.name.to_string()).unwrap_or_default())
            }
            Value::Square(square) => (format!("{},{}", square.x, square.y), square.to_string()),
            Value::Map(_) => {
                let (id, plain) = self.describe_option(option.get("id"));
                let label = Some(option.get("label")).filter(|label| label.is_words());
                (id, label.map_or(plain, |label| self.world().source_words(label)))
            }
            other => (other.to_string(), other.to_string()),
        }
    }
}

impl Bots {
    /// The place of the option that is pinned, if one is and it is on offer.
    fn pinned(&self, question: &Question) -> Option<usize> {
        let story = &question.story.as_ref()?.question;
        let options = &question.options;
        let loosely = || self.pins.iter().find(|(words, _)| Bots::names(words, story)).map(|(_, wanted)| wanted);
        let wanted = self.pins.get(story).or_else(loosely)?;
        let exact = options.iter().position(|reply| reply.label == *wanted || reply.id == *wanted);
        exact.or_else(|| options.iter().position(|reply| Bots::names(wanted, &reply.label)))
    }
}

/// How things stood before a move, in all that a move changes.
pub struct StartOfMove {
    mark: crate::world::RollbackPoint,
    records: usize,
    traced: usize,
    facts: usize,
    turns: u64,
    fixed_dice: std::collections::VecDeque<u32>,
}

impl GameState {
    pub(crate) fn start_of_move(&self) -> StartOfMove {
        StartOfMove {
            mark: self.world().mark(),
            records: self.telling.borrow().records.len(),
            traced: self.trace.borrow().len(),
            facts: self.statistics.borrow().as_ref().map_or(0, |statistics| statistics.facts.len()),
            turns: self.turns.get(),
            fixed_dice: self.fixed_dice.borrow().clone(),
        }
    }

    /// Takes back a move that has stopped at a question, to play it again. Its answers are kept.
    pub(crate) fn take_back(&self, start: StartOfMove) {
        self.world_mut().roll_back(start.mark);
        self.telling.borrow_mut().records.truncate(start.records);
        self.trace.borrow_mut().truncate(start.traced);
        if let Some(statistics) = &mut *self.statistics.borrow_mut() {
            statistics.take_back(start.facts);
        }
        self.turns.set(start.turns);
        self.fixed_dice.replace(start.fixed_dice);
        self.legality_cache().forget();
        self.asking.borrow_mut().asked = 0;
    }
}
