//! Whether an action is legal, and taking it. People, bots and tests all come through here.

use super::choice::{Choice, Exemption, Refusal, Target};
use super::legality_cache::Instruments;
use super::{
    Access, Answered, Argument, DONE, GameState, HookEvent, HookEventId, Question, Reply, RuleResult, Rules, Seat,
};
use crate::grid::Square;
use crate::name::name;
use crate::pack::stages::{ACTION_AFFORD, ACTION_AFTER, ACTION_ALLOW, ACTION_BEFORE, ACTION_PAY};
use crate::pack::{Action, Aim, Reach};
use crate::problem::suggest;
use crate::value::{FunctionId, ThingId, Value};
use crate::world::Subject;
use crate::{tr, translatable};

type Verdict<T = HookEventId> = RuleResult<Result<T, Refusal>>;

impl GameState {
    /// The index of the declared action with this name. The error is a message, which suggests a near name if it can.
    pub fn find_action(&self, name: &str) -> Result<usize, String> {
        let actions = &self.content.declared.actions;
        let found = actions.iter().position(|action| action.name == name);
        found.ok_or_else(|| {
            format!("unknown action `{name}`{}", suggest(name, actions.iter().map(|action| action.name)))
        })
    }

    /// One that is set aside gives way to the one that it replaced.
    pub fn action(&self, index: usize) -> &Action {
        let latest = &self.content.declared.actions[index];
        let in_force = |action: &&Action| action.replaced.is_none() || !self.is_set_aside(&action.at, None);
        latest.lineage().find(in_force).unwrap_or(latest)
    }

    /// Looks at the world without what a seat does not know of, so that no rule can give that away.
    pub(crate) fn as_known_to<T>(&self, seat: Seat, look: impl FnOnce() -> T) -> T {
        let mark = self.world().mark();
        if seat == Seat::Heroes {
            self.world_mut().take_out_the_unknown();
        }
        let seen = look();
        self.world_mut().roll_back(mark);
        seen
    }

    /// How far a blow reaches: as far as what it is struck with does, or else as its striker does.
    fn arms_length(&self, actor: ThingId, with: Option<Subject>) -> i32 {
        let (world, key) = (self.world(), name!("melee_reach"));
        let own = match with.filter(|_| !self.content.declared.has_yielded(key)) {
            Some(Subject::Thing(weapon)) => world.stat(weapon, key).as_whole(),
            Some(Subject::Def(id)) => self.content.def(id).and_then(|weapon| weapon.get(key).as_whole()),
            None => None,
        };
        own.or_else(|| world.engine_stat(actor, key).as_whole()).unwrap_or(1)
    }

    /// Whether a creature has to be next to its target, to take an action with something.
    pub(crate) fn must_touch(&self, actor: ThingId, action: usize, with: Option<Subject>) -> bool {
        match self.action(action).reach {
            Reach::Melee => self.arms_length(actor, with) <= 1,
            reach => reach == Reach::Touch,
        }
    }

    /// The version in force of every declared action, in the order of their indices.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        (0..self.content.declared.actions.len()).map(|index| self.action(index))
    }
}

impl Rules<'_> {
    /// Asks one of an action's functions.
    fn inquire(self, action: &Action, function: FunctionId, about: Argument) -> RuleResult<Value> {
        self.query(function, &[about]).map_err(|halt| self.blame_addition(halt, &action.at))
    }

    /// Whether a creature is of the sort that may have an action. It asks no Lua.
    pub(crate) fn is_for(self, actor: ThingId, action: &Action) -> bool {
        let world = self.world();
        let has = |name| {
            world.tags_of_each([Some(actor)])[0].is_some_and(|tags| tags.has(name)) || world.stat(actor, name).is_true()
        };
        !action.is_removed && (action.has.iter().next().is_none() || action.has.iter().any(has))
    }

    pub(crate) fn is_offered(self, actor: ThingId, action: &Action) -> RuleResult<bool> {
        let standing = self.world().facts(actor).standing();
        match action.offered {
            _ if !standing || !self.is_for(actor, action) || self.is_set_aside(&action.at, None) => Ok(false),
            Some(offered) => Ok(self.inquire(action, offered, Argument::Thing(actor))?.is_true()),
            None => Ok(true),
        }
    }

    /// What an action can be done with; just `None` for one that needs nothing.
    pub fn instruments(self, actor: ThingId, action: &Action) -> RuleResult<Instruments> {
        let Some(with) = action.with else { return Ok(smallvec::smallvec![None]) };
        let listed = self.inquire(action, with, Argument::Thing(actor))?;
        let wrong = || {
            let cause = format!("`with` of the action `{}` must give a list of things or definitions", action.name);
            self.blame_addition(cause.into(), &action.at)
        };
        listed.items().iter().map(|one| Subject::of(one).map(Some).ok_or_else(wrong)).collect()
    }

    /// The targets worth trying. Legality is still for [`Rules::check_target`] to say.
    pub fn candidates(self, actor: ThingId, choice: Choice) -> RuleResult<Vec<Target>> {
        let action = self.action(choice.action);
        if let Some(targets) = action.targets.filter(|_| action.aim != Aim::Nothing) {
            let listed =
                self.inquire(action, targets, Argument::HookEvent(self.action_event(actor, choice, Exemption::None)))?;
            return Ok(listed.items().iter().filter_map(Target::of).collect());
        }
        let world = self.world();
        Ok(match (action.aim, world.facts(actor).body()) {
            (Aim::Thing, _) => world
                .things()
                .filter(|(_, facts)| facts.at().is_some())
                .map(|(thing, _)| Target::Thing(thing))
                .collect(),
            (Aim::Square, Some(body)) => {
                let near = body
                    .grown(if action.reach == Reach::Touch { 1 } else { self.dungeon.sight })
                    .clipped(world.board().cells.bounds());
                near.squares()
                    .filter(|&square| world.board().is_open(square, crate::grid::Passing::Sight))
                    .map(Target::Square)
                    .collect()
            }
            _ => vec![Target::Nothing],
        })
    }

    /// The hook event that an action's functions and hooks are given.
    pub fn action_event(self, actor: ThingId, choice: Choice, exemption: Exemption) -> HookEventId {
        let action = self.action(choice.action);
        let mut event = HookEvent {
            with: choice.with,
            id: Some(action.name),
            tags: action.tags.clone(),
            ..HookEvent::new(ACTION_ALLOW.hook, Some(actor), None)
        };
        event.free = exemption != Exemption::None;
        match choice.target {
            Target::Thing(thing) => event.target = Some(thing),
            Target::Square(square) => event.at = Some(square),
            Target::Nothing => {}
        }
        self.open(event)
    }

    /// The one check of a choice. Gives the deed, ready to perform.
    pub fn permit(self, actor: ThingId, choice: Choice, exemption: Exemption) -> Verdict {
        // A bot asks whether it can do a thing just before it chooses to. A trace shows the rules being asked again.
        let known = self
            .legality_cache()
            .permitted(actor, choice)
            .filter(|_| exemption == Exemption::None && !self.tracing.get());
        if let Some(deed) = known {
            return Ok(Ok(deed));
        }
        let action = self.action(choice.action);
        if !self.is_offered(actor, action)? {
            return Ok(Err(Refusal::NotOffered));
        }
        let known = action.with.and_then(|_| self.legality_cache().instruments(actor, choice.action));
        let instruments = known.map(Ok).unwrap_or_else(|| {
            self.instruments(actor, action)
                .inspect(|instruments| self.legality_cache().note_instruments(actor, choice.action, instruments))
        })?;
        let mut first = None;
        for &with in instruments.iter().filter(|with| choice.with.is_none() || **with == choice.with) {
            match self.check_target(actor, Choice { with, ..choice }, exemption)? {
                Ok(deed) if exemption == Exemption::None => {
                    self.legality_cache().note_permitted(actor, choice, deed);
                    return Ok(Ok(deed));
                }
                Ok(deed) => return Ok(Ok(deed)),
                Err(refusal) => first = first.or(Some(refusal)),
            }
        }
        Ok(Err(first.unwrap_or(Refusal::NothingToUse)))
    }

    /// Asks what a choice is to be made with, if there is more than one way. `None` if the player thinks better of it.
    pub fn ask_instrument(self, actor: ThingId, choice: Choice) -> RuleResult<Option<Choice>> {
        let action = self.action(choice.action);
        let mut ways = Vec::new();
        for with in self.instruments(actor, action)?.into_iter().flatten() {
            let is_legal = self.check_target(actor, Choice { with: Some(with), ..choice }, Exemption::None)?.is_ok();
            ways.extend(Some(with).filter(|with| is_legal && !ways.contains(with)));
        }
        if ways.len() < 2 {
            return Ok(Some(choice));
        }
        let reply = |with: &Subject| {
            let (id, label) = self.describe_option(&with.value());
            Reply { id, label, given: with.value() }
        };
        let way_out = Reply { id: DONE.into(), label: translatable!("Cancel").into(), given: Value::Nil };
        let question = Question {
            seat: Seat::of(self.world().stats(actor)),
            actor: Some(actor),
            title: Value::text(&action.label),
            options: ways.iter().map(reply).chain([way_out]).collect(),
            ..Question::new(translatable!("With what?"))
        };
        Ok(match self.ask(question, || Ok(Some(0)))? {
            Answered::Option(index) => ways.get(index).map(|with| Choice { with: Some(*with), ..choice }),
            Answered::Typed(_) => None,
        })
    }

    /// The part of [`Rules::permit`] that depends on the target.
    pub fn check_target(self, actor: ThingId, choice: Choice, exemption: Exemption) -> Verdict {
        let action = self.action(choice.action);
        if let Err(refusal) = self.aim(actor, action, choice, exemption) {
            return Ok(Err(refusal));
        }
        let deed = self.action_event(actor, choice, exemption);
        match action.refuse.map(|refuse| self.inquire(action, refuse, Argument::HookEvent(deed))).transpose()? {
            Some(reason) if reason.is_words() => Ok(Err(self.refusal(&reason))),
            Some(other) if other.is_true() => Ok(Err(Refusal::WrongTarget)),
            _ if !self.run(deed, ACTION_ALLOW)? => Ok(Err(self.refusal_of(deed))),
            _ if exemption == Exemption::None => Ok(self.afford(deed)?.map(|()| deed)),
            _ => Ok(Ok(deed)),
        }
    }

    /// What an action calls one deed, if not by its label.
    pub fn verb(self, action: &Action, deed: HookEventId) -> RuleResult<Option<String>> {
        let verb = action.verb.map(|verb| self.inquire(action, verb, Argument::HookEvent(deed))).transpose()?;
        Ok(verb.filter(Value::is_words).and_then(|verb| self.world().words(&verb)))
    }

    /// What an action says beside what it is done with, such as the uses that are left.
    pub fn remark(self, actor: ThingId, action: &Action, with: Option<Subject>) -> RuleResult<Option<String>> {
        let Some(remark) = action.remark else { return Ok(None) };
        let given =
            self.query(remark, &[Argument::Thing(actor), Argument::Value(&with.map_or(Value::Nil, Subject::value))]);
        let given = given.map_err(|halt| self.blame_addition(halt, &action.at))?;
        Ok(self.world().words(&given).filter(|_| given.is_words()))
    }

    /// Whether the turn has room left for a deed.
    pub fn afford(self, deed: HookEventId) -> Verdict<()> {
        Ok(if self.run(deed, ACTION_AFFORD)? { Ok(()) } else { Err(self.refusal_of(deed)) })
    }

    fn refusal_of(self, deed: HookEventId) -> Refusal {
        self.hook_event(deed)
            .reason
            .as_ref()
            .map_or_else(|| Refusal::Rule(tr!("Not now")), |reason| self.refusal(reason))
    }

    fn aim(self, actor: ThingId, action: &Action, choice: Choice, exemption: Exemption) -> Result<(), Refusal> {
        let (world, target) = (self.world(), choice.target);
        let body = world.facts(actor).body().ok_or(Refusal::NotOffered)?;
        let other = match (action.aim, target) {
            (aim, Target::Nothing) if aim == Aim::Nothing || action.optional => return Ok(()),
            (Aim::Thing, Target::Thing(thing))
                if world.knows(actor, thing) && action.needs.iter().all(|tag| world.stats(thing).tags.has(tag)) =>
            {
                world.facts(thing).body()
            }
            (Aim::Square, Target::Square(square))
                if !world.stats(actor).in_party() || world.party_knows_square(square) =>
            {
                world.board().cells.get(square).map(|_| crate::grid::Rect::sized(square, 1))
            }
            _ => None,
        };
        let other = other.ok_or(Refusal::WrongTarget)?;
        let touches = || {
            if let Target::Thing(thing) = target {
                world.touches(body, thing)
            } else {
                world.board().touching(body, other)
            }
        };
        let is_in_sight = || match target {
            Target::Thing(thing) => world.can_aim(actor, body, thing),
            _ => world.board().sees_any(body, other),
        };
        let is_at_arms_length = || {
            let length = self.arms_length(actor, choice.with);
            length > 1 && world.board().geometry.distance(body, other) <= length && is_in_sight()
        };
        match action.reach {
            _ if exemption == Exemption::Anywhere => Ok(()),
            Reach::Touch if !touches() => Err(Refusal::OutOfReach),
            Reach::Melee if !touches() && !is_at_arms_length() => Err(Refusal::OutOfReach),
            Reach::Sight if !is_in_sight() => Err(Refusal::OutOfSight),
            _ => Ok(()),
        }
    }

    /// Takes an action that has been permitted. One that `before` cancels is still paid for.
    pub fn perform(self, action: usize, deed: HookEventId) -> RuleResult {
        self.legality_cache().forget();
        self.deeds_imagined.set(self.deeds_imagined.get() + u64::from(self.is_imagined()));
        if !self.hook_event(deed).free {
            self.run(deed, ACTION_PAY)?;
        }
        if !self.run(deed, ACTION_BEFORE)? {
            self.tell_cancelled(deed);
            return Ok(());
        }
        self.count_doing(action, deed);
        let Action { run, at, .. } = self.action(action);
        self.call_about(*run, deed).map_err(|halt| self.blame_addition(halt, at))?;
        self.run(deed, ACTION_AFTER).map(drop)
    }

    /// Has an action tell its forecasts, without taking it. If it gives no odds, they are found by a rehearsal.
    pub fn foresee(self, action: usize, deed: HookEventId) -> RuleResult {
        let told = self.telling.borrow().records.len();
        self.run_preview(action, deed)?;
        let has_odds = self.telling.borrow().records[told..].iter().any(|record| record.event.chance.is_some());
        // What comes of a chore, such as opening a chest, is for the players to find out.
        if !has_odds && !self.action(action).is_a_chore() && self.listening() {
            self.rehearse(action, deed);
        }
        Ok(())
    }

    /// An action's own `preview` may also give a path, and a warning.
    fn run_preview(self, action: usize, deed: HookEventId) -> RuleResult {
        let Some(preview) = self.action(action).preview else { return Ok(()) };
        self.telling.borrow_mut().forecasting = true;
        let actor = self.hook_event(deed).actor;
        let seat = actor.map_or(Seat::Heroes, |actor| Seat::of(self.world().stats(actor)));
        let given = self.as_known_to(seat, || self.call(preview, &[Argument::HookEvent(deed)], 2));
        self.telling.borrow_mut().forecasting = false;
        if let [path, warning] = &given?[..] {
            let path: Vec<Square> = path.items().iter().filter_map(Value::as_square).collect();
            if !path.is_empty() {
                self.tell_with("move", "", &[], |record| record.event.path = path);
            }
            if warning.is_words() {
                self.tell("warning", "%s", std::slice::from_ref(warning));
            }
        }
        Ok(())
    }

    /// Asks the packs' bot what an actor does next. `None` ends its turn.
    pub fn ask_bot(self, actor: ThingId) -> RuleResult<Option<Choice>> {
        let in_force = self.content.declared.bots.iter().rfind(|(_, at)| !self.is_set_aside(at, None));
        let Some((bot, at)) = in_force else { return Ok(None) };
        // What a bot only thinks about is no part of the trace.
        let tracing = self.tracing.replace(false);
        let returned = self.with_access(Access::Bot, || self.call(*bot, &[Argument::Thing(actor)], 3));
        self.tracing.set(tracing);
        match &returned.map_err(|halt| self.blame_addition(halt, at))?[..] {
            [Value::Text(name), target, with] if **name != *"end-turn" => Ok(Some(Choice {
                action: self.find_action(name)?,
                target: Target::of(target).ok_or("a bot's target must be a thing or a square")?,
                with: Subject::of(with),
            })),
            _ => Ok(None),
        }
    }
}
