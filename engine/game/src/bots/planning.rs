//! The careful bot's choice: the best of the survey, once the way has been checked and the rest of the turn counted in.

use super::Thinker;
use super::balance::Balance;
use super::outcome::Trial;
use super::survey::{Orders, Plan, Survey, Walking, is_beside};
use crate::dice::Sample;
use crate::grid::Rect;
use crate::rules::{Choice, Exemption, Imagining, Intent, Occasion, RuleResult, Seat, Skill};
use crate::value::ThingId;

/// How much a creature minds being struck. Each turn that it has gone without striking makes it bolder, so that two
/// careful sides never wait for each other for long.
const CAUTION: f64 = 0.6;
/// The turns that it waits for a way to its foes, before it looks for something else to do.
const PATIENCE: u32 = 2;
/// How many ways are checked, how many plans have the rest of their turn played out, and how many steps of it.
const MOST_CHECKED: usize = 6;
const MOST_FOLLOWED: usize = 6;
const FOLLOWING_STEPS: usize = 3;

/// What a bot makes of its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolve {
    /// It does this.
    Do(Choice),
    /// It is best where it is.
    Wait,
    /// It sees nothing to do.
    Nothing,
}

impl Thinker<'_> {
    /// A bot's next choice for a creature: that of the packs' bot, or with none the engine's own. `None` ends its turn.
    pub fn choose(self, actor: ThingId) -> RuleResult<Option<Choice>> {
        let rules = self.rules;
        if !rules.content.declared.bots.is_empty() {
            return rules.ask_bot(actor);
        }
        match self.think(actor, &Orders::default())? {
            Resolve::Do(choice) => Ok(Some(choice)),
            Resolve::Nothing if rules.world().stats(actor).in_party() => self.explore(actor),
            _ => Ok(None),
        }
    }

    /// A walk toward the nearest ground that has not been seen.
    fn explore(self, actor: ThingId) -> RuleResult<Option<Choice>> {
        let rules = self.rules;
        let frontier = rules.world_mut().frontier(actor);
        let path = frontier.and_then(|frontier| rules.world_mut().walk_to(actor, frontier, None));
        for choice in path.iter().flatten().rev().filter_map(|stride| rules.walk_choice(stride.to)) {
            if rules.permit(actor, choice, Exemption::None)?.is_ok() {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    pub(super) fn skill(self, actor: ThingId) -> Skill {
        self.rules.asking.borrow().seats.bots.skill(Seat::of(self.rules.world().stats(actor)))
    }

    /// The best that a creature can do in its turn within its orders, as well as its seat's bots play.
    pub fn think(self, actor: ThingId, orders: &Orders) -> RuleResult<Resolve> {
        let rules = self.rules;
        if let Some(choice) = self.intended(actor, orders)? {
            return Ok(Resolve::Do(choice));
        }
        let is_real = !rules.is_imagined();
        if is_real {
            self.notebook().trials.forget();
        }
        let skill = self.skill(actor);
        let is_expert = is_real && skill == Skill::Expert;
        let resolve = self.survey(actor, orders, skill, |survey| {
            let mut plans = self.shortlist(survey, is_real, is_expert)?;
            if is_expert {
                self.play_out(survey, &mut plans);
            }
            Ok(self.adopt(survey, plans.first()))
        })?;
        Ok(resolve.unwrap_or(Resolve::Nothing))
    }

    /// What it walked here to do, if that can still be done.
    fn intended(self, actor: ThingId, orders: &Orders) -> RuleResult<Option<Choice>> {
        let rules = self.rules;
        let is_ordered =
            |intent: &mut Intent| orders.actions.as_ref().is_none_or(|actions| actions.contains(&intent.action));
        let Some(intent) = rules.bots.borrow_mut().intent.take_if(is_ordered) else { return Ok(None) };
        let choice = {
            let world = rules.world();
            intent.choice(&world).filter(|_| intent.occasion == Occasion::of(&world, actor, world.facts(actor).at()))
        };
        let Some(choice) = choice else { return Ok(None) };
        rules.answer_next(Seat::of(rules.world().stats(actor)), intent.answer);
        Ok(rules.permit(actor, choice, Exemption::None)?.is_ok().then_some(choice))
    }

    /// Makes the survey and hands it over, unless there is plainly nothing to do.
    pub(super) fn survey<T>(
        self,
        actor: ThingId,
        orders: &Orders,
        skill: Skill,
        with: impl FnOnce(&mut Survey) -> RuleResult<T>,
    ) -> RuleResult<Option<T>> {
        let rules = self.rules;
        let abilities =
            rules.abilities(actor, |action| orders.actions.as_ref().is_none_or(|actions| actions.contains(&action)))?;
        if abilities.is_empty() && orders.walking != Walking::Freely {
            return Ok(None);
        }
        let allowance = if orders.walking == Walking::Never { Some((0, None)) } else { rules.allowance(actor)? };
        if abilities.is_empty() && matches!(allowance, Some((0, _))) {
            return Ok(None);
        }
        let balance = Balance::of(self, actor, skill == Skill::Careless);
        let (waited, is_thorough) = (f64::from(self.waited(actor)), skill == Skill::Expert && !rules.is_imagined());
        let mut survey =
            Survey::new(self, &balance, orders, allowance, CAUTION / (1.0 + waited * waited), is_thorough)?;
        survey.weigh_abilities(&abilities)?;
        if orders.walking == Walking::Freely && balance.is_fight() {
            survey.weigh_walks();
        }
        survey.plans.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
        with(&mut survey).map(Some)
    }

    /// The turns in a row that it has ended with foes about and no blow struck.
    fn waited(self, actor: ThingId) -> u32 {
        let world = self.rules.world();
        let since = self.rules.bots.borrow().waiting.get(&world.stats(actor).id).copied();
        let round = world.clock().round;
        since.filter(|(_, last)| round <= last + 1).map_or(0, |(first, _)| round.saturating_sub(first))
    }

    /// Whether it has made a choice in this round of a fight.
    fn has_chosen(self, actor: ThingId) -> bool {
        let world = self.rules.world();
        self.rules
            .bots
            .borrow()
            .waiting
            .get(&world.stats(actor).id)
            .is_some_and(|(_, last)| *last == world.clock().round)
    }

    /// The best plans that are sure to be legal, the best first. Unless several are wanted, there may be just one.
    pub(super) fn shortlist(self, survey: &mut Survey, follows: bool, wants_several: bool) -> RuleResult<Vec<Plan>> {
        let follows = follows && survey.plans.iter().any(|plan| plan.is_tried);
        let staying = if follows || self.rules.is_imagined() { survey.staying() } else { 0.0 };
        let mut open = std::mem::take(&mut survey.plans);
        if !follows {
            open.retain(|plan| plan.deed.is_none() || plan.gain.gain > 0.0);
        }
        let (mut sure, mut checked): (Vec<Plan>, usize) = (Vec::new(), 0);
        for plan in open {
            let best = sure.iter().map(Plan::worth).fold(f64::MIN, f64::max);
            let is_fresh = || match wants_several {
                true => {
                    sure.iter().filter(|known| known.deed == plan.deed).count() < 2 && sure.len() < 3 * MOST_FOLLOWED
                }
                false => follows && sure.iter().all(|known| !is_alike(known, &plan)),
            };
            if (plan.worth() > best || is_fresh())
                && (plan.cost == 0 || checked < MOST_CHECKED * (1 + usize::from(wants_several)))
            {
                checked += usize::from(plan.cost > 0);
                let checked = self.check(survey, plan)?;
                sure.extend(checked.map(|sure| Plan {
                    staying,
                    arrival: sure.arrival + sure.place - plan.place,
                    ..sure
                }));
            }
        }
        sure.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
        if follows {
            self.follow_through(survey, &mut sure);
        }
        Ok(sure)
    }

    /// A plan with the cost of its way counted in, if it is legal.
    fn check(self, survey: &Survey, mut plan: Plan) -> RuleResult<Option<Plan>> {
        let (rules, actor) = (self.rules, survey.actor);
        let permits = |choice| Ok::<_, crate::rules::Halt>(rules.permit(actor, choice, Exemption::None)?.is_ok());
        if plan.cost == 0 {
            return Ok(plan.deed.map_or(Ok(true), permits)?.then_some(plan));
        }
        let Some(walk) = rules.walk_choice(plan.to) else { return Ok(None) };
        let has_time =
            |deed| Ok::<_, crate::rules::Halt>(rules.afford(rules.action_event(actor, deed, Exemption::None))?.is_ok());
        if !plan.deed.map_or(Ok(true), has_time)? || !permits(walk)? {
            return Ok(None);
        }
        let path = rules.world_mut().walk_to(actor, plan.to, Some(plan.cost)).unwrap_or_default();
        let own = survey.balance.fighters[0].body;
        let left = [own.min].into_iter().chain(path.iter().rev().skip(1).map(|stride| stride.to));
        let passes_a_foe = left
            .clone()
            .any(|at| survey.balance.foes().any(|(_, foe)| is_beside(Rect::sized(at, own.width()), foe.body)));
        plan.place -= left.skip(1).map(|at| survey.footing.terrain(rules.world().terrain(at).def.id).0).sum::<f64>();
        let is_known = rules.allowance(actor)?.is_some();
        let may_be_struck = passes_a_foe && survey.footing.is_pinned();
        if is_known && !may_be_struck {
            return Ok(Some(plan));
        }
        let can_act = std::cell::Cell::new(false);
        let trial = Trial { rules, actor, other: None, answer: 0, is_blind: true };
        let walked = trial.measure(6, self.seed(actor), &|| {
            if let Ok(deed) = rules.permit(actor, walk, Exemption::None)? {
                rules.perform(walk.action, deed)?;
            }
            let goes_on = !rules.world().clock().turn_over;
            can_act.set(
                can_act.get()
                    || plan.deed.map_or(Ok(true), |deed| Ok::<_, crate::rules::Halt>(goes_on && permits(deed)?))?,
            );
            Ok(())
        });
        // A walk that fails is let fail in earnest.
        let Ok(walked) = walked else { return Ok(Some(plan)) };
        plan.place += walked.lot_of(actor).map_or(0.0, |lot| survey.balance.health(0, lot)).min(0.0);
        Ok(can_act.get().then_some(plan))
    }

    /// In an imagining: walks and acts as a plan has it, as far as that is legal. Gives whether the turn goes on.
    pub(super) fn act_out(self, actor: ThingId, plan: &Plan) -> RuleResult<bool> {
        let rules = self.rules;
        let turn = || (rules.world().clock().current, rules.world().clock().round, rules.turns.get());
        let begun = turn();
        for choice in rules.walk_choice(plan.to).filter(|_| plan.cost > 0).into_iter().chain(plan.deed) {
            if turn() == begun
                && let Ok(deed) = rules.permit(actor, choice, Exemption::None)?
            {
                rules.answer_next(Seat::of(rules.world().stats(actor)), plan.answer);
                rules.perform(choice.action, deed)?;
                rules.settle()?;
            }
        }
        Ok(turn() == begun && rules.world().clock().outcome.is_none())
    }

    /// Counts in what each plan leaves the rest of the turn for: a second blow, a shot once it has reloaded, a way out.
    fn follow_through(self, survey: &Survey, plans: &mut Vec<Plan>) {
        let (rules, actor) = (self.rules, survey.actor);
        let seat = Seat::of(rules.world().stats(actor));
        let skill = if survey.balance.is_careless { Skill::Careless } else { Skill::Careful };
        let mut followed = 0;
        for plan in plans.iter_mut().filter(|plan| plan.deed.is_some()) {
            followed += 1;
            if followed > MOST_FOLLOWED && (!plan.is_tried || followed > 2 * MOST_FOLLOWED) {
                continue;
            }
            let (rest, _) = rules.imagine(Imagining::tallied(seat, Sample::Level(0.6)), || {
                rules.blur();
                let (mut last, mut gain) = (*plan, 0.0);
                for _ in 0..FOLLOWING_STEPS {
                    if last.deed.is_none() || !self.act_out(actor, &last)? {
                        break;
                    }
                    let next =
                        self.survey(actor, survey.orders, skill, |survey| self.shortlist(survey, false, false))?;
                    let Some(next) = next.and_then(|plans| plans.first().copied()) else { break };
                    // The two surveys may count a square's worth from different marks, but not what a walk gains.
                    gain += next.gain.gain + next.place - next.staying;
                    last = next;
                }
                Ok(gain)
            });
            // A deed that does nothing by itself must lead to something better, and not merely as good.
            let doubt = if plan.gain.gain > 0.0 { 0.0 } else { 0.05 * survey.balance.unit };
            plan.place = plan.arrival + 0.999 * rest.unwrap_or(0.0) - doubt;
        }
        // With nothing better in sight, it takes what does no harm, once a turn: a new card may be of use later.
        let is_at_a_loss = !survey.has_means && self.waited(actor) > 0 && !self.has_chosen(actor);
        for plan in plans.iter_mut().filter(|plan| is_at_a_loss && plan.is_tried && plan.gain.gain == 0.0) {
            plan.place += 0.06 * survey.balance.unit;
        }
        // And in the end it takes the least bad of its chances, rather than none.
        for plan in
            plans.iter_mut().filter(|plan| !survey.has_means && self.waited(actor) > PATIENCE && plan.gain.harms)
        {
            plan.place -= 0.999 * plan.gain.gain - survey.balance.unit;
        }
        plans.retain(|plan| plan.deed.is_none() || plan.gain.gain > 0.0 || plan.worth() > plan.staying);
        plans.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
    }

    /// The first step of a plan. The second is kept in mind.
    fn adopt(self, survey: &Survey, plan: Option<&Plan>) -> Resolve {
        let (rules, actor) = (self.rules, survey.actor);
        let waited = self.waited(actor);
        let world = rules.world();
        let (id, round) = (world.stats(actor).id, world.clock().round);
        let mut mind = rules.bots.borrow_mut();
        if plan.is_some_and(|plan| plan.gain.harms) {
            mind.waiting.insert(id, (round + 1, round));
        } else if survey.balance.is_fight() && survey.orders.walking == Walking::Freely {
            let first = mind.waiting.get(&id).filter(|(_, last)| round <= last + 1).map_or(round, |(first, _)| *first);
            mind.waiting.insert(id, (first, round));
        }
        let Some(plan) = plan else { return Resolve::Nothing };
        match (rules.walk_choice(plan.to).filter(|_| plan.cost > 0), plan.deed) {
            (Some(walk), deed) => {
                mind.intent =
                    deed.map(|deed| Intent::new(Occasion::of(&world, actor, Some(plan.to)), deed, plan.answer));
                Resolve::Do(walk)
            }
            (None, Some(deed)) => {
                rules.answer_next(Seat::of(world.stats(actor)), plan.answer);
                Resolve::Do(deed)
            }
            (None, None) if survey.is_cut_off && waited >= PATIENCE => Resolve::Nothing,
            (None, None) => Resolve::Wait,
        }
    }
}

/// Whether two plans are one ability, on whomever.
fn is_alike(one: &Plan, other: &Plan) -> bool {
    let ability = |plan: &Plan| plan.deed.map(|deed| (deed.action, deed.with, plan.answer));
    ability(one) == ability(other) && (one.deed.is_some() || (one.cost == 0) == (other.cost == 0))
}
