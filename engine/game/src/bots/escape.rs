//! The way out: a place that wins the game for whoever steps on it, however the fight is going.

use super::survey::{Plan, Survey, Walking};
use crate::grid::{Rect, Square};
use crate::name::name;
use crate::pack::stages::STEP_AFTER;
use crate::pack::{Mention, Mentioned, Trigger};
use crate::rules::{Exemption, RuleResult, Seat};
use crate::value::Value;
use crate::world::World;

fn wins(trigger: &Trigger) -> bool {
    let is_a_win = |step: &Mention| {
        step.role == Some(name!("ends-game")) && matches!(step.what, Mentioned::Step(outcome) if outcome != "defeat")
    };
    trigger.stage == STEP_AFTER && trigger.acts_on.iter().any(is_a_win)
}

impl Survey<'_> {
    /// A hero's walk toward such a place that it has seen, if that is pinned, or quicker than the fight and no worse a risk.
    pub fn escape(&self) -> RuleResult<Option<Plan>> {
        let (rules, balance, actor) = (self.thinker.rules, self.balance, self.actor);
        let can_run = balance.seat == Seat::Heroes && self.orders.walking == Walking::Freely && self.pace > 0;
        let Some(foe) = balance.chief(false).filter(|_| can_run) else { return Ok(None) };
        let context = Value::map([("actor", Value::Thing(actor))]);
        for trigger in rules.dungeon.triggers.iter().filter(|trigger| wins(trigger)) {
            let area: Vec<Rect> = trigger.waits_on.iter().flat_map(|it| rules.dungeon.rects(&it.what)).collect();
            let is_out = |world: &World, at: Square| world.is_seen(at) && area.iter().any(|rect| rect.contains(at));
            let is_known = |world: &World| area.iter().flat_map(|rect| rect.squares()).any(|at| world.is_seen(at));
            if rules.world().plot().fired.contains(&trigger.id) || !rules.holds(&trigger.conditions, &context)? {
                continue;
            }
            let Some((end, cost @ 1..)) = rules.world_mut().nearest_if(actor, is_known, is_out) else { continue };
            let pace = balance.menace(0, foe).map_or(self.pace, |menace| menace.pace).max(1);
            let rounds = (f64::from((cost - self.pace).max(0)) / f64::from(pace)).ceil();
            let own = &balance.fighters[0];
            let harm =
                rounds * balance.exposure(own) * balance.foes().map(|(foe, _)| balance.harm(foe, 0)).sum::<f64>();
            let is_losing = balance.strength(true, |it| it.hp) < balance.strength(false, |it| it.hp);
            let is_pinned = rules.asking.borrow().seats.bots.goals.contains(trigger.id.as_str());
            if !(is_pinned || is_losing || rounds < balance.rounds_of_foes && harm < own.hp.into()) {
                continue;
            }
            let path = rules.world_mut().walk_to(actor, end, None).unwrap_or_default();
            for stride in path.iter().rev().filter(|stride| stride.cost <= self.pace) {
                if let Some(walk) = rules.walk_choice(stride.to)
                    && rules.permit(actor, walk, Exemption::None)?.is_ok()
                {
                    return Ok(Some(Plan::walk(self.spot(stride.to, stride.cost), 0.0)));
                }
            }
        }
        Ok(None)
    }
}
