//! The one list of legal options that every front end sees.

use serde::{Deserialize, Serialize};

use super::{Chart, Failure, Game, Look, Move};
use crate::grid::Square;
use crate::language::{translate, translate_name};
use crate::name::name;
use crate::problem::Problem;
use crate::rules::{Choice, Event, Exemption, Reaction, Refusal, Reply, RuleResult, Rules, Seat, Several, Target};
use crate::value::{ThingId, Value};
use crate::world::{Outcome, Subject};
use crate::{tr, translatable};

/// A choice that a seat has to make: a turn's next action, or the answer to a question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Decision {
    /// Who must choose.
    pub seat: Seat,
    /// The id of the thing that it is for.
    pub actor: Option<String>,
    /// What is being asked, if this is a question in the middle of a transaction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    /// What sort of question it is, in a word or two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// A picture of what the question is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
    /// In place of an option, `=` and up to this many letters may be chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub typed: Option<usize>,
    /// What may be typed is a picture of the player's own, as a `data:` address.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub portrait: bool,
    /// Its options as rows and columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chart: Option<Chart>,
    /// The question comes up often.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reaction: Option<Reaction>,
    /// Several of the options are wanted, one after another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub several: Option<Several>,
    /// Every legal option. Never empty.
    pub options: Vec<Offer>,
    /// Every action that the actor has, whether it can be taken now or not.
    pub actions: Vec<Button>,
    /// Scripts that failed while being asked what is legal.
    #[serde(skip)]
    pub problems: Vec<Problem>,
}

/// One legal option.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    /// What to give [`Game::choose`]. It is the same after an undo, and in every process.
    pub id: String,
    /// The option in a player's words.
    pub label: String,
    /// The start of its label, without its target or what it is done with.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub verb: String,
    /// The name of its action.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// The id of the thing that it is aimed at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// The square that it is aimed at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Square>,
    /// The name of what it is done with: a weapon, a spell, an item.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with: Option<String>,
    /// A line about it, or about what it is done with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    /// A few words to set beside it, such as a price or the uses left. A question's label may end with them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remark: Option<String>,
    /// A picture of it, or of what it is done with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
}

/// One of an actor's actions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Button {
    /// Its name, as in [`Offer::action`].
    pub name: String,
    /// What a player calls it.
    pub label: String,
    /// A line about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    /// The name of a Material Design icon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub icon: Option<String>,
    /// Its options are squares, and not things.
    pub aims_at_square: bool,
    /// It is how the actor gets about.
    pub walks: bool,
    /// Why it has no option now, if it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<String>,
}

/// What an action calls one deed if not by its label, and what it says beside that.
#[derive(Clone, Default)]
pub(super) struct Words {
    pub verb: Option<String>,
    pub remark: Option<String>,
}

type Legal = (Choice, Words);

/// An action's legal choices or the reason that it has none; nothing if the actor does not have it.
pub(super) fn list(
    rules: Rules,
    actor: ThingId,
    index: usize,
    exemption: Exemption,
) -> RuleResult<Option<Result<Vec<Legal>, String>>> {
    let action = rules.action(index);
    let instruments =
        if rules.is_offered(actor, action)? { rules.instruments(actor, action)? } else { return Ok(None) };
    let mut legal = Vec::new();
    let mut unaffordable = None;
    let mut ruled = None;
    for &with in &instruments {
        let blank = Choice { action: index, target: Target::Nothing, with };
        let remark = rules.remark(actor, action, with)?;
        for target in rules.candidates(actor, blank)?.into_iter().chain(action.optional.then_some(Target::Nothing)) {
            match rules.check_target(actor, Choice { target, ..blank }, exemption)? {
                Ok(deed) => legal.push((
                    Choice { target, ..blank },
                    Words { verb: rules.verb(action, deed)?, remark: remark.clone() },
                )),
                Err(Refusal::Rule(reason)) => ruled = ruled.or(Some(reason)),
                Err(_) => {}
            }
        }
        unaffordable = unaffordable
            .or(rules.afford(rules.action_event(actor, blank, exemption))?.err().map(|refusal| refusal.to_string()));
    }
    if !legal.is_empty() {
        return Ok(Some(Ok(legal)));
    }
    Ok(ruled
        .or_else(|| {
            unaffordable
                .or(action.unavailable.as_deref().map(translate))
                .filter(|_| action.unavailable.is_some() && !instruments.is_empty())
        })
        .map(Err))
}

impl Game {
    /// Whether the creature whose turn it is could walk. It is far quicker to find out than the whole decision.
    pub(super) fn can_walk(&self) -> bool {
        let (actor, walking) = (self.state().world().clock().current, self.state().content.declared.walking());
        let any = |rules: Rules| {
            let Some((actor, action)) = actor.zip(walking) else { return Ok(false) };
            let blank = Choice { action, target: Target::Nothing, with: None };
            let is_plain = rules.is_offered(actor, rules.action(action))?
                && rules.instruments(actor, rules.action(action))?.contains(&None);
            for target in if is_plain { rules.candidates(actor, blank)? } else { Vec::new() } {
                if rules.check_target(actor, Choice { target, ..blank }, self.exemption())?.is_ok() {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        self.consult(any).is_ok_and(|(can, _)| can)
    }

    /// What has to be chosen next, or `None` once the game is over.
    pub fn decision(&self) -> Option<Decision> {
        let (seat, _) = self.waiting_for()?;
        let id = self.actor();
        let actor = id.as_deref().and_then(|id| self.thing(id));
        let mut decision = Decision {
            seat,
            actor: id,
            question: None,
            title: None,
            look: None,
            typed: None,
            portrait: false,
            chart: None,
            reaction: None,
            several: None,
            options: Vec::new(),
            actions: Vec::new(),
            problems: Vec::new(),
        };
        let plain = |id: &str, label: &str| Offer { id: id.to_owned(), label: translate(label), ..Offer::default() };
        if let Some(pending) = &self.pending {
            let question = &pending.question;
            let all = seat == Seat::Referee;
            decision.question = self.state().world().words(&question.wording);
            decision.title = self.state().world().words(&question.title);
            decision.typed = question.typed;
            decision.portrait = question.typed == Some(crate::limits::PORTRAIT_LETTERS);
            decision.chart = self.chart(&question.chart, all);
            decision.several = question.several;
            decision.reaction = question.reaction.clone();
            decision.look = self.picture(&question.picture, all);
            decision.options = question.options.iter().map(|reply| self.reply(reply, all)).collect();
            return Some(decision);
        }
        if !self.campaign_choices().is_empty() {
            let outcome = self.state().world().clock().outcome;
            let name = translate_name(&self.state().dungeon.name);
            decision.question = Some(match outcome {
                Some(Outcome::Victory) => tr!("%s: victory.", name),
                Some(Outcome::Defeat) => tr!("%s: defeat.", name),
                Some(Outcome::Stalled) => tr!("%s: stalled.", name),
                None => tr!("%s: it could not begin.", name),
            });
            decision.options =
                self.campaign_choices().iter().map(|(next, label)| plain(&self.id_of(*next), label)).collect();
            let may_skip = self.failures > 0 && outcome.is_some();
            decision.options.extend(may_skip.then(|| plain("!skip", translatable!("Go on without running any rules"))));
            return Some(decision);
        }
        let (exemption, walking) = (self.exemption(), self.state().content.declared.walking());
        // Out of turn one walks by an order, however far it is.
        let is_listed = |index: usize| exemption == Exemption::None || walking != Some(index);
        for (index, action) in self.state().actions().enumerate().filter(|(index, _)| is_listed(*index)) {
            let listed = self
                .consult(|rules| list(rules, actor.ok_or("nobody's turn")?, index, exemption))
                .map(|(listed, _)| listed);
            let Some(listed) = listed.unwrap_or_else(|problem| {
                // One handler can fail for every action.
                if !decision.problems.contains(&problem) {
                    decision.problems.push(*problem);
                }
                Some(Err(tr!("Its rule has an error")))
            }) else {
                continue;
            };
            decision.options.extend(listed.iter().flatten().map(|(choice, words)| self.offer(*choice, words)));
            let name = action.name.to_string();
            let label = translate(&action.label);
            decision.actions.push(Button {
                name,
                label,
                help: action.help.as_deref().map(translate),
                icon: action.icon.clone(),
                aims_at_square: action.aim == crate::pack::Aim::Square,
                walks: walking == Some(index),
                refusal: listed.err(),
            });
        }
        if self.failures > 0 {
            decision.options.push(plain("!skip", translatable!("End the turn without running any rules")));
        }
        decision.options.push(plain("end-turn", translatable!("End turn")));
        Some(decision)
    }

    /// Forecasts an option without taking it: an event for each check and hit, with its exact chance and its reasons.
    /// A move gives an event with its path, and an event of the kind `warning` says what else it will cost.
    ///
    /// # Errors
    /// The reason that the option is refused, or a script's failure.
    pub fn preview(&self, id: &str) -> Result<Vec<Event>, Failure> {
        let current = self.state().world().clock().current.filter(|_| self.pending.is_none());
        let (Some(actor), Move::Act(choice)) = (current, self.parse(id)?) else { return Ok(Vec::new()) };
        let (permitted, records) = self.consult(|rules| match rules.permit(actor, choice, self.exemption())? {
            Ok(deed) => rules.foresee(choice.action, deed).map(Ok),
            Err(refusal) => Ok(Err(refusal)),
        })?;
        permitted?;
        let seat = Seat::of(self.state().world().stats(actor));
        Ok(self.told_to(&seat.into(), &records))
    }

    fn reply(&self, Reply { id, label, given }: &Reply, all: bool) -> Offer {
        let world = self.state().world();
        let text = |key: &str| world.words(given.get(key)).filter(|_| given.get(key).is_words());
        let named = [given, given.get("id")].into_iter().find(|value| Subject::of(value).is_some());
        let mut subjects = [given.get("picture"), given.get("id"), given].into_iter();
        let subject = subjects.find(|value| Subject::of(value).is_some()).unwrap_or(given.get("picture"));
        let thing = if let Value::Thing(thing) = subject { Some(world.facts(*thing)) } else { None };
        Offer {
            id: id.clone(),
            label: text("label").or_else(|| world.words(named?)).unwrap_or_else(|| translate(label)),
            help: text("help").or_else(|| match given {
                Value::Def(id) => world.content.def(*id)?.get(name!("description")).as_str().map(translate),
                _ => None,
            }),
            remark: text("remark"),
            look: self.picture(subject, all),
            target: thing.filter(|facts| facts.id == **id && facts.at().is_some()).map(|_| id.clone()),
            at: given.as_square().or(given.get("id").as_square()),
            ..Offer::default()
        }
    }

    pub(super) fn offer(&self, choice: Choice, words: &Words) -> Offer {
        let world = self.state().world();
        let action = self.state().action(choice.action);
        let (with, help) = match choice.with {
            Some(Subject::Thing(thing)) => {
                (Some(world.shown_name(thing)), world.base_stat(thing, name!("description")))
            }
            Some(Subject::Def(id)) => world
                .content
                .def(id)
                .map(|def| (Some(translate_name(&def.name)), def.get(name!("description")).clone()))
                .unwrap_or_default(),
            None => Default::default(),
        };
        let verb = words.verb.clone().unwrap_or_else(|| translate(&action.label));
        let (aimed, target, at) = match choice.target {
            Target::Nothing => (verb.clone(), None, None),
            Target::Square(square) => (tr!("%s to %s", verb, square), None, Some(square)),
            Target::Thing(thing) => {
                let facts = world.facts(thing);
                let number = world.number_among_twins(thing).map(|number| format!(" {number}")).unwrap_or_default();
                (format!("{verb}: {}{number}", world.shown_name(thing)), Some(facts.id.to_string()), None)
            }
        };
        let label = format!("{aimed}{}", with.as_ref().map(|with| format!(" ({with})")).unwrap_or_default());
        Offer {
            id: self.id_of(Move::Act(choice)),
            label,
            verb,
            action: Some(action.name.to_string()),
            target,
            at,
            with,
            help: world.words(&help),
            remark: words.remark.clone(),
            look: choice.with.and_then(|with| self.picture(&with.value(), true)),
        }
    }
}

impl Game {
    /// The id of the thing that the open decision is for.
    pub(super) fn actor(&self) -> Option<String> {
        let world = self.state().world();
        let current = world.clock().current.filter(|_| self.campaign_choices().is_empty());
        Some(world.stats(self.pending.as_ref().map_or(current, |pending| pending.question.actor)?).id.to_string())
    }
}

impl Offer {
    /// Its id without what it is done with, and the id of that.
    pub fn split_id(&self) -> (&str, Option<&str>) {
        let parts = self.id.rsplit_once(" with ").filter(|_| self.with.is_some());
        parts.map_or((&self.id, None), |(rest, with)| (rest, Some(with)))
    }

    /// The id that takes it once the player has been asked what to do it with, if there is more than one way.
    pub fn asking_with_what(&self) -> String {
        format!("{}{}", self.split_id().0, super::ids::WITH_WHAT)
    }
}
