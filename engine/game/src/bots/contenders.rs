//! Which of the careful bot's plans the expert plays the fight on from.

use super::Thinker;
use super::planning::PATIENCE;
use super::scoring::is_a_crowd_in_doubt;
use super::survey::{Plan, Survey};
use crate::dice::Sample;
use crate::name::name;
use crate::rules::{Choice, Exemption, Imagining, Rules};

/// How many plans are played on: with so many abilities, then targets, and then squares. In a crowd whose fight is in doubt, where
/// a creature stands matters as much as what it does, and the careful bot judges that least well.
const MOST_PLANS: [usize; 3] = [4, 5, 6];
const MOST_PLANS_IN_DOUBT: [usize; 3] = [4, 6, 10];

/// The plans that differ most: the best of each ability and the best walk, and then the rest in order.
fn most_unlike(rules: Rules, plans: &[Plan], most: [usize; 3]) -> Vec<Plan> {
    type Differs<'a> = &'a dyn Fn(&Plan, &Plan) -> bool;
    let mut chosen: Vec<Plan> = Vec::new();
    // Which weapon is best is known exactly, and a few samples could only get it wrong.
    let is_a_plain_blow = |plan: &Plan, deed: Choice| {
        plan.gain.harms && !plan.is_tried && !rules.action(deed.action).tags.has(name!("spends"))
    };
    let ability = |plan: &Plan| {
        plan.deed.map(|deed| (deed.action, deed.with.filter(|_| !is_a_plain_blow(plan, deed)), plan.answer))
    };
    let deed = |plan: &Plan| (ability(plan), plan.deed.map(|deed| deed.target));
    let differs: [Differs; 3] =
        [&|one, other| ability(one) != ability(other), &|one, other| deed(one) != deed(other), &|one, other| {
            (deed(one), one.to) != (deed(other), other.to)
        }];
    for (most, differs) in most.into_iter().zip(differs) {
        for plan in plans {
            // To do nothing where it could do something is not worth the samples.
            let is_idle = plan.deed.is_none() && chosen.iter().any(|known| known.to == plan.to && known.gain.harms);
            if chosen.len() < most && !is_idle && chosen.iter().all(|known| differs(known, plan)) {
                chosen.push(*plan);
            }
        }
    }
    chosen
}

impl Thinker<'_> {
    /// The careful bot's choice is first.
    pub(super) fn contenders(self, survey: &Survey, plans: &[Plan]) -> Vec<Plan> {
        let most = if is_a_crowd_in_doubt(survey.balance) { MOST_PLANS_IN_DOUBT } else { MOST_PLANS };
        self.without_stalling(survey, most_unlike(self.rules, &self.without_early_walks(survey, plans), most))
    }

    /// Leaves out each mere walk that could as well be made after a blow from where it stands. Its turn will come then.
    fn without_early_walks(self, survey: &Survey, plans: &[Plan]) -> Vec<Plan> {
        let (rules, actor) = (self.rules, survey.actor);
        let is_a_free_blow = |plan: &&Plan| plan.cost == 0 && plan.gain.harms && plan.gain.outlay == 0.0;
        let Some(blow) = plans.iter().find(is_a_free_blow) else { return plans.to_vec() };
        let sift = || {
            rules.blur();
            let goes_on = self.act_out(actor, blow)?;
            let mut kept = Vec::new();
            for (place, plan) in plans.iter().enumerate() {
                let walk = rules.walk_choice(plan.to).filter(|_| goes_on && place > 0 && plan.deed.is_none());
                let later = walk.map(|walk| rules.permit(actor, walk, Exemption::None)).transpose()?;
                kept.extend(later.is_none_or(|later| later.is_err()).then_some(*plan));
            }
            Ok(kept)
        };
        let (kept, _) = rules.imagine(Imagining::tallied(survey.balance.seat, Sample::Level(0.6)), sift);
        kept.unwrap_or_else(|_| plans.to_vec())
    }

    /// To put off a hard fight looks well for the few rounds that are played on, and wins nothing. So the careful bot's
    /// choice has only blows for rivals once the whole side has waited, and no mere walk if it is a lone fighter's blow.
    fn without_stalling(self, survey: &Survey, mut plans: Vec<Plan>) -> Vec<Plan> {
        let has_waited = survey.balance.friends().all(|(_, friend)| self.waited(friend.thing) >= PATIENCE);
        let must_stay = survey.balance.friends().count() == 1 && plans.first().is_some_and(|plan| plan.gain.harms);
        let rivals = plans.split_off(plans.len().min(1)).into_iter();
        plans.extend(rivals.filter(|plan| plan.gain.harms || !(has_waited || must_stay && plan.deed.is_none())));
        plans
    }
}
