//! Checks the walk of a plan, which the survey only guessed at: whether it is legal, and what it costs on the way.

use super::Thinker;
use super::balance::Fighter;
use super::outcome::{Lot, Trial};
use super::survey::{Plan, Survey, is_beside};
use crate::grid::{Rect, Square};
use crate::rules::{Choice, Exemption, Halt, RuleResult};
use crate::value::ThingId;
use crate::world::neutral;

/// How near to a neutral creature a walk must end to be tried out, in case it rouses it.
const EARSHOT: i32 = 4;
/// What a blow that a walk is sure to bring counts for, beside the guesses about where the walk ends.
const CERTAINTY: f64 = 1.5;

impl Thinker<'_> {
    /// A plan with the cost of its way counted in, if it is legal.
    pub(super) fn check(self, survey: &Survey, mut plan: Plan) -> RuleResult<Option<Plan>> {
        let (rules, actor) = (self.rules, survey.actor);
        let permits = |choice| Ok::<_, Halt>(rules.permit(actor, choice, Exemption::None)?.is_ok());
        if plan.cost == 0 {
            return Ok(plan.deed.map_or(Ok(true), permits)?.then_some(plan));
        }
        let Some(walk) = rules.walk_choice(plan.to) else { return Ok(None) };
        let has_time = |deed| Ok::<_, Halt>(rules.afford(rules.action_event(actor, deed, Exemption::None))?.is_ok());
        if !plan.deed.map_or(Ok(true), has_time)? || !permits(walk)? {
            return Ok(None);
        }
        let path = rules.world_mut().walk_to(actor, plan.to, Some(plan.cost)).unwrap_or_default();
        let own = survey.balance.fighters[0].body;
        let left = [own.min].into_iter().chain(path.iter().rev().skip(1).map(|stride| stride.to));
        let is_passed = |foe: &Fighter| left.clone().any(|at| is_beside(Rect::sized(at, own.width()), foe.body));
        let passed = survey.balance.foes().filter(|(_, foe)| is_passed(foe));
        let steps = left.clone().skip(1);
        plan.place -= steps.map(|at| survey.footing.terrain(rules.world().terrain(at).def.id).0).sum::<f64>();
        let may_be_struck = passed.clone().next().is_some() && survey.footing.is_pinned();
        let may_rouse = !survey.balance.is_careless && self.is_near_a_neutral(actor, plan.to);
        let may_fail = plan.deed.is_some() && self.has_been_caught_out(actor);
        if survey.listed.is_none() && !(may_be_struck || may_rouse || may_fail) {
            // From afar, much may stand in the way that the arena did not have.
            let is_afar = |deed: &Choice| !rules.must_touch(actor, deed.action, deed.with);
            let is_legal = |deed| self.supposing(actor, plan.to, || permits(deed));
            return Ok(plan.deed.filter(is_afar).map_or(Ok(true), is_legal)?.then_some(plan));
        }
        let can_act = std::cell::Cell::new(false);
        let trial = Trial { rules, actor, other: None, answer: 0, is_blind: true };
        let walked = trial.glance(if may_rouse { &[0.6, 0.1] } else { &[0.6] }, &|| {
            if let Ok(deed) = rules.permit(actor, walk, Exemption::None)? {
                rules.perform(walk.action, deed)?;
            }
            let goes_on = !rules.world().clock().turn_over;
            let is_legal = |deed| Ok::<_, Halt>(goes_on && permits(deed)?);
            can_act.set(can_act.get() || plan.deed.map_or(Ok(true), is_legal)?);
            Ok(())
        });
        // A walk that fails is let fail in earnest.
        let Ok(walked) = walked else { return Ok(Some(plan)) };
        let loss = |lot: &Lot| survey.balance.health(0, lot).min(0.0);
        let blows = passed.filter_map(|(place, _)| survey.balance.menace(place, 0)?.parting_blow.as_ref());
        // In the arena it was fresh, and may have had a parry that it has since used up.
        let seen = walked.lot_of(actor).map_or(0.0, loss);
        plan.place += walked.first_die.map_or(seen, |_| seen.min(CERTAINTY * blows.map(loss).sum::<f64>()));
        plan.place += survey.balance.bystanders(&walked).min(0.0);
        Ok(can_act.get().then_some(plan))
    }

    fn is_near_a_neutral(self, actor: ThingId, at: Square) -> bool {
        let world = self.rules.world();
        let is_near = |body: Rect| world.board().geometry.distance(body, Rect::sized(at, 1)) <= EARSHOT;
        let mut neutrals = world.awake().filter(|(_, facts)| facts.side == Some(neutral()) && facts.standing());
        neutrals.any(|(thing, facts)| facts.body().is_some_and(is_near) && world.knows(actor, thing))
    }
}
