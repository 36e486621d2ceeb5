//! Plays a plan out in the bot's head, to see what it leaves the rest of the turn for.

use super::Thinker;
use super::planning::{MOST_FOLLOWED, PATIENCE};
use super::survey::{Orders, Plan, Survey};
use crate::dice::Sample;
use crate::pack::{Action, Learning};
use crate::rules::{Exemption, Imagining, RuleResult, Seat, Skill, Target};
use crate::value::ThingId;

/// How many steps of a turn are played out.
const FOLLOWING_STEPS: usize = 3;
/// For one who plays from a hand: how many draws its next turn is tried with, and what that turn counts for. Of two
/// cards it keeps the better, which may yet meet a better moment.
const DRAWS: u32 = 2;
const NEXT_TURN: f64 = 1.05;

impl Thinker<'_> {
    /// Whether there is anything but a walk to be had after a plan: in this turn, or from a hand in the next.
    pub(super) fn leads_on(self, actor: ThingId, plan: &Plan) -> bool {
        let rules = self.rules;
        let look = || {
            rules.blur();
            let is_weighed = |_, action: &Action| action.learning != Learning::Never;
            Ok(self.act_out(actor, plan)? && !rules.abilities(actor, is_weighed)?.is_empty())
        };
        let seat = Seat::of(rules.world().stats(actor));
        plan.is_from_hand || rules.imagine(Imagining::tallied(seat, Sample::Level(0.6)), look).0.unwrap_or(true)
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
    pub(super) fn follow_through(self, survey: &Survey, plans: &mut Vec<Plan>) {
        let actor = survey.actor;
        let looks_on = plans.iter().filter(|plan| plan.is_from_hand).count() > 1;
        let mut followed = [0; 2];
        for plan in plans.iter_mut().filter(|plan| plan.deed.is_some()) {
            followed[usize::from(plan.is_tried)] += 1;
            let most = if plan.is_tried || survey.is_thorough { MOST_FOLLOWED } else { MOST_FOLLOWED / 3 };
            if followed[usize::from(plan.is_tried)] > most {
                continue;
            }
            let rest = match looks_on {
                true => {
                    let sample = |index| Sample::Of { index, count: DRAWS, seed: self.seed(actor) };
                    (0..DRAWS).map(|index| self.follow(survey, plan, sample(index), true)).sum::<f64>()
                        / f64::from(DRAWS)
                }
                false => self.follow(survey, plan, Sample::Level(0.6), false),
            };
            // A deed that does nothing by itself must lead to something better, and not merely as good.
            let doubt = if plan.gain.gain > 0.0 { 0.0 } else { 0.05 * survey.balance.unit };
            plan.place = plan.arrival + 0.999 * rest - doubt;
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
        if let Some(place) = (1..plans.len()).find(|place| self.is_a_preparation(actor, &plans[*place], &plans[0])) {
            plans[..=place].rotate_right(1);
        }
    }

    /// Whether a card that is worth playing does no harm, and can come before a blow at no cost to it. It can then only
    /// help the blow, though often by less than the samples can tell.
    fn is_a_preparation(self, actor: ThingId, card: &Plan, blow: &Plan) -> bool {
        let rules = self.rules;
        let is_unaimed = card.deed.is_some_and(|deed| deed.target == Target::Nothing);
        let both = || {
            rules.blur();
            let Some(deed) = blow.deed.filter(|_| self.act_out(actor, card).unwrap_or(false)) else { return Ok(false) };
            self.act_out(actor, &Plan { deed: None, ..*blow })?;
            Ok(rules.permit(actor, deed, Exemption::None)?.is_ok())
        };
        let seat = Seat::of(rules.world().stats(actor));
        blow.gain.harms
            && card.is_from_hand
            && is_unaimed
            && (card.cost, card.gain.harms) == (0, false)
            && card.gain.gain >= 0.0
            && rules.imagine(Imagining::tallied(seat, Sample::Level(0.6)), both).0.unwrap_or(false)
    }

    fn best_plan(self, actor: ThingId, orders: &Orders, skill: Skill) -> RuleResult<Option<Plan>> {
        let plans = self.survey(actor, orders, skill, |survey| self.shortlist(survey, false, false))?;
        Ok(plans.and_then(|plans| plans.first().copied()))
    }

    /// In an imagining: acts a plan out, and gives what the best steps after it gain.
    fn rest_of_turn(self, actor: ThingId, orders: &Orders, skill: Skill, mut last: Plan) -> RuleResult<f64> {
        let mut gain = 0.0;
        for _ in 0..FOLLOWING_STEPS {
            if last.deed.is_none() || !self.act_out(actor, &last)? {
                break;
            }
            let Some(next) = self.best_plan(actor, orders, skill)? else { break };
            gain += next.progress();
            last = next;
        }
        Ok(gain)
    }

    /// In an imagining: what a creature could gain in this turn if it is its own, or else in its next.
    pub(super) fn next_turn(self, actor: ThingId) -> RuleResult<f64> {
        let (rules, orders) = (self.rules, Orders::default());
        let creatures = rules.world().awake().count();
        let is_up = || rules.world().clock().current == Some(actor);
        let is_on = || rules.world().clock().outcome.is_none();
        for _ in (0..2 * creatures).take_while(|_| is_on() && !is_up()) {
            rules.end_turn()?;
        }
        let first = if is_on() && is_up() { self.best_plan(actor, &orders, Skill::Careful)? } else { None };
        first.map_or(Ok(0.0), |first| Ok(first.progress() + self.rest_of_turn(actor, &orders, Skill::Careful, first)?))
    }

    /// What the rest of the turn gains after a plan. One who `looks_on` also counts the best deed of its next turn.
    fn follow(self, survey: &Survey, plan: &Plan, sample: Sample, looks_on: bool) -> f64 {
        let (rules, actor) = (self.rules, survey.actor);
        let skill = if survey.balance.is_careless { Skill::Careless } else { Skill::Careful };
        let seat = Seat::of(rules.world().stats(actor));
        let (gain, _) = rules.imagine(Imagining::tallied(seat, sample), || {
            rules.blur();
            let turn = rules.turns.get();
            let mut gain = self.rest_of_turn(actor, survey.orders, skill, *plan)?;
            let is_back = || rules.turns.get() != turn && rules.world().clock().current == Some(actor);
            for _ in (0..=2 * survey.balance.fighters.len()).take_while(|_| looks_on && !is_back()) {
                rules.end_turn()?;
            }
            if looks_on && is_back() {
                // What a deed uses up is missed in the next turn, and so is not counted twice.
                let unspent = |plan: &Plan| plan.gain.gain - plan.gain.spent;
                // Health is only tallied here, so a foe that has been felled still seems to stand.
                let best = |survey: &mut Survey| Ok(survey.plans.iter().map(unspent).fold(0.0, f64::max));
                let later = self.survey(actor, survey.orders, skill, best)?.unwrap_or(0.0);
                gain += NEXT_TURN * (later + plan.gain.fells * (unspent(plan) - later).max(0.0)) - plan.gain.spent;
            }
            Ok(gain)
        });
        gain.unwrap_or(0.0)
    }
}
