//! The careful bot's choice: the best of the survey, once the way has been checked and the rest of the turn counted in.

use super::Thinker;
use super::balance::Balance;
use super::survey::{Orders, Plan, Survey, Walking};
use crate::grid::Rect;
use crate::pack::Learning;
use crate::rules::{Choice, Exemption, Intent, Occasion, RuleResult, Seat, Skill};
use crate::value::ThingId;

/// The turns that it waits for a way to its foes, before it looks for something else to do.
pub(super) const PATIENCE: u32 = 2;
/// How many ways are checked, and how many plans have the rest of their turn played out.
const MOST_CHECKED: usize = 6;
pub(super) const MOST_FOLLOWED: usize = 6;
/// How many plans the expert picks its few from, and how many squares among them: for one deed, and for a mere walk.
const MOST_SHORTLISTED: usize = 30;
const MOST_SQUARES: [usize; 2] = [3, 6];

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
        match self.intended(actor, orders)? {
            // Having walked where it meant to, it acts from there or not at all, and so never paces to and fro.
            Resolve::Wait if orders.walking == Walking::Freely => {
                let resolve = self.think(actor, &Orders { walking: Walking::Never, ..orders.clone() })?;
                return Ok(if resolve == Resolve::Nothing { Resolve::Wait } else { resolve });
            }
            Resolve::Do(choice) => return Ok(Resolve::Do(choice)),
            _ => {}
        }
        let is_real = !rules.is_imagined();
        if is_real {
            self.notebook().trials.forget();
        }
        let skill = self.skill(actor);
        let is_expert = is_real && skill == Skill::Expert;
        let resolve = self.survey(actor, orders, skill, |survey| {
            if is_real && let Some(escape) = survey.escape()? {
                survey.is_cut_off = false;
                return Ok(Some(self.adopt(survey, Some(&escape))));
            }
            let mut plans = self.shortlist(survey, is_real, is_expert)?;
            if survey.is_balked && !orders.is_wary && !plans.iter().any(|plan| plan.gain.harms) {
                return Ok(None);
            } else if is_expert && !survey.balance.is_as_good_as_won() {
                self.play_out(survey, &mut plans);
            }
            Ok(Some(self.adopt(survey, plans.first())))
        })?;
        match resolve {
            Some(None) => self.think(actor, &Orders { is_wary: true, ..orders.clone() }),
            resolve => Ok(resolve.flatten().unwrap_or(Resolve::Nothing)),
        }
    }

    /// What it walked here to do, if that can still be done. `Wait` if it has walked here and has no such thing.
    fn intended(self, actor: ThingId, orders: &Orders) -> RuleResult<Resolve> {
        let rules = self.rules;
        let is_ordered = |intent: &mut Intent| {
            orders.actions.as_ref().is_none_or(|actions| intent.action.is_some_and(|action| actions.contains(&action)))
        };
        let Some(intent) = rules.bots.borrow_mut().intent.take_if(is_ordered) else { return Ok(Resolve::Nothing) };
        let choice = {
            let world = rules.world();
            if intent.occasion != Occasion::of(&world, actor, world.facts(actor).at()) {
                return Ok(Resolve::Nothing);
            }
            intent.choice(&world)
        };
        let Some(choice) = choice else { return Ok(Resolve::Wait) };
        rules.answer_next(Seat::of(rules.world().stats(actor)), intent.answer);
        if rules.permit(actor, choice, Exemption::None)?.is_ok() {
            return Ok(Resolve::Do(choice));
        } else if !self.has_been_caught_out(actor) {
            rules.bots.borrow_mut().caught_out.push(rules.world().stats(actor).id);
        }
        Ok(Resolve::Wait)
    }

    pub(super) fn has_been_caught_out(self, actor: ThingId) -> bool {
        self.rules.bots.borrow().caught_out.contains(&self.rules.world().stats(actor).id)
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
        let abilities = rules.abilities(actor, |index, action| {
            (action.learning != Learning::Never || !rules.content.declared.worths.is_empty())
                && orders.actions.as_ref().is_none_or(|actions| actions.contains(&index))
        })?;
        if abilities.is_empty() && orders.walking != Walking::Freely {
            return Ok(None);
        }
        let allowance = if orders.walking == Walking::Never { Some((0, None)) } else { rules.allowance(actor)? };
        if abilities.is_empty() && matches!(allowance, Some((0, _))) {
            return Ok(None);
        }
        let balance = Balance::of(self, actor, skill == Skill::Careless);
        let is_thorough = skill == Skill::Expert && !rules.is_imagined();
        let mut survey = Survey::new(self, &balance, orders, allowance, self.waited(actor), is_thorough)?;
        survey.weigh_abilities(&abilities)?;
        if orders.is_wary {
            // A blow that it cannot get to strike must not keep it from walking up.
            let mut plans = std::mem::take(&mut survey.plans);
            plans.retain(|plan| !plan.gain.harms || !matches!(self.check(&survey, *plan), Ok(None)));
            survey.plans = plans;
        }
        if orders.walking == Walking::Freely && balance.is_fight() {
            survey.weigh_walks();
        }
        survey.plans.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
        with(&mut survey).map(Some)
    }

    /// The turns in a row that it has ended with foes about and no blow struck.
    pub(super) fn waited(self, actor: ThingId) -> u32 {
        let world = self.rules.world();
        let since = self.rules.bots.borrow().waiting.get(&world.stats(actor).id).copied();
        let round = world.clock().round;
        since.filter(|(_, last)| round <= last + 1).map_or(0, |(first, _)| round.saturating_sub(first))
    }

    /// Whether it went for a blow in this round or the last.
    pub(super) fn has_just_struck(self, actor: ThingId) -> bool {
        let world = self.rules.world();
        let since = self.rules.bots.borrow().waiting.get(&world.stats(actor).id).copied();
        since.is_some_and(|(first, last)| first > last && world.clock().round <= first)
    }

    /// Whether it has made a choice in this round of a fight.
    pub(super) fn has_chosen(self, actor: ThingId) -> bool {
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
        let is_a_good_blow = |plan: &Plan| plan.gain.harms && plan.gain.gain > 0.0;
        let mut follows = follows;
        if follows && !survey.is_thorough && !survey.is_in_peril && survey.plans.iter().any(is_a_good_blow) {
            // The rest of the turn is then worth playing out only if some deed that was tried leaves room for another.
            let (actor, mut verdicts) = (survey.actor, Vec::<(Plan, bool)>::new());
            survey.plans.retain(|plan| {
                let known = verdicts.iter().find(|(known, _)| is_alike(known, plan)).map(|(_, leads_on)| *leads_on);
                let leads_on = plan.is_tried && known.unwrap_or_else(|| self.leads_on(actor, plan));
                verdicts.extend((plan.is_tried && known.is_none()).then_some((*plan, leads_on)));
                !plan.is_tried || plan.gain.gain > 0.0 || leads_on
            });
            follows = verdicts.iter().any(|(_, leads_on)| *leads_on);
        }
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
                true => self.adds_variety(&sure, &plan),
                false => follows && sure.iter().all(|known| !is_alike(known, &plan)),
            };
            if (plan.worth() > best || is_fresh())
                && (plan.cost == 0 || checked < MOST_CHECKED * (1 + 3 * usize::from(wants_several)))
            {
                checked += usize::from(plan.cost > 0);
                let checked = self.check(survey, plan)?;
                survey.is_balked |= checked.is_none() && plan.gain.harms;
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

    /// Whether a plan gives the expert more to choose from. Two squares side by side are much the same, unless one is its own.
    fn adds_variety(self, known: &[Plan], plan: &Plan) -> bool {
        let is_near = |other: &Plan| {
            let [one, two] = [other.to, plan.to].map(|at| Rect::sized(at, 1));
            let least = if other.cost == 0 || plan.cost == 0 { 1 } else { 2 };
            other.answer == plan.answer && self.rules.world().board().geometry.distance(one, two) < least
        };
        let mut same = known.iter().filter(|other| other.deed == plan.deed);
        let has_room = plan.cost == 0 || same.clone().count() < MOST_SQUARES[usize::from(plan.deed.is_none())];
        known.len() < MOST_SHORTLISTED && has_room && !same.any(is_near)
    }

    /// The first step of a plan. The second is kept in mind.
    pub(super) fn adopt(self, survey: &Survey, plan: Option<&Plan>) -> Resolve {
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
        if let Some(mut imagining) = rules.imagined().filter(|imagining| imagining.seat == survey.balance.seat) {
            imagining.outlay += plan.gain.outlay;
        }
        // What a habit's answers do to a blow is no luck, and the arena knows nothing of it.
        if let Some(mut imagining) = rules.imagined().filter(|imagining| imagining.habit.is_none()) {
            imagining.expected = plan.expectation();
        }
        let can_explore = survey.balance.seat == Seat::Heroes && !survey.is_in_peril;
        match (rules.walk_choice(plan.to).filter(|_| plan.cost > 0), plan.deed) {
            (walk, None) if survey.is_cut_off && waited >= PATIENCE && (walk.is_none() || can_explore) => {
                Resolve::Nothing
            }
            (Some(walk), deed) => {
                mind.intent = Some(Intent::new(Occasion::of(&world, actor, Some(plan.to)), deed, plan.answer));
                Resolve::Do(walk)
            }
            (None, Some(deed)) => {
                rules.answer_next(Seat::of(world.stats(actor)), plan.answer);
                Resolve::Do(deed)
            }
            (None, None) => Resolve::Wait,
        }
    }
}

/// Whether two plans are one ability, on whomever.
fn is_alike(one: &Plan, other: &Plan) -> bool {
    let ability = |plan: &Plan| plan.deed.map(|deed| (deed.action, deed.with, plan.answer));
    ability(one) == ability(other) && (one.deed.is_some() || (one.cost == 0) == (other.cost == 0))
}
