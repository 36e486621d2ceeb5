//! What a creature does for its side besides striking: it heals, summons, spurs on, or merely stands by.
//!
//! That counts as part of its power, so a healer is struck before the brute that it keeps up.

use std::rc::Rc;

use super::Thinker;
use super::arena::{Arena, Gear};
use super::balance::Balance;
use super::key::Key;
use super::lessons;
use super::outcome::{Lot, Outcome};
use super::ring::Terms;
use super::traits::{Breed, Pair, Slot, ageless};
use crate::pack::{Aim, Learning};
use crate::rules::{Choice, Exemption, RuleResult, Target};
use crate::world::Health;

/// How many turns an action is taken for. If it has run out by half way, it counts for nothing.
const TURNS: usize = 8;
/// What a hit point of a newcomer's counts for, beside one that is healed. It strikes as well.
const NEWCOMER: f64 = 2.0;

/// What one way to spend its turns comes to in each.
#[derive(Clone)]
struct Service {
    comrade: Lot,
    recruits: f64,
}

/// Takes a choice in each turn that allows it, or does nothing.
fn serve(arena: Arena, choice: Option<Choice>) -> RuleResult<Option<Service>> {
    let Arena { rules, one, other, .. } = arena;
    let (mut outcome, mut lasts, fresh) = (Outcome::default(), choice.is_none(), rules.world().effects(other).to_vec());
    let is_up = || rules.world().clock().current == Some(one) || rules.world().clock().outcome.is_some();
    for turn in 0..TURNS {
        let choice = choice.filter(|choice| matches!(rules.permit(one, *choice, Exemption::None), Ok(Ok(_))));
        lasts |= choice.is_some() && 2 * turn >= TURNS;
        let watch = |outcome: &mut Outcome, run: &dyn Fn() -> RuleResult| {
            lessons::trial(arena).watch(outcome, 1.0 / TURNS as f64, run)
        };
        choice.map(|choice| watch(&mut outcome, &|| rules.carry_out(one, choice))).transpose()?;
        let (mut meanwhile, creatures) = (Outcome::default(), rules.world().awake().count());
        watch(&mut meanwhile, &|| {
            rules.end_turn()?;
            (0..2 * creatures).take_while(|_| !is_up()).try_for_each(|_| rules.end_turn())
        })?;
        outcome.recruits += meanwhile.recruits;
        rules.world_mut().set_effects(other, fresh.clone());
    }
    let comrade = outcome.lot_of(other).cloned().unwrap_or_default();
    Ok(Some(Service { comrade, recruits: outcome.recruits }).filter(|_| lasts))
}

/// All that the first one can go on doing for the other, who is on its side.
fn services(arena: Arena) -> RuleResult<Vec<Service>> {
    let Arena { rules, one, other, .. } = arena;
    let wounds = rules.world().stats(other).max_hp.unwrap_or(1) - 1;
    rules.world_mut().set_health(other, Health { wounds, down: false });
    let mut choices = vec![None];
    for ability in rules.abilities(one, |_, action| action.learning != Learning::Never)? {
        let choice = match rules.action(ability.action).aim {
            Aim::Thing => ability.at(Target::Thing(other)),
            Aim::Nothing => ability.at(Target::Nothing),
            Aim::Square => continue,
        };
        // One with no aim that is barred now may be a summons whose time has yet to come.
        let is_legal = rules.check_target(one, choice, Exemption::None)?.is_ok();
        if is_legal || choice.target == Target::Nothing {
            let glance = lessons::trial(arena).glance(&[0.6], &|| rules.carry_out(one, choice)).unwrap_or_default();
            let helps = glance.recruits > 0.0 || glance.lot_of(other).is_some_and(|lot| lot.harm() <= 0.0);
            choices.extend(helps.then_some(Some(choice)));
        }
    }
    let all: RuleResult<Vec<_>> = choices.into_iter().map(|choice| arena.aside(|| serve(arena, choice))).collect();
    Ok(all?.into_iter().flatten().filter(|it| it.recruits > 0.0 || !it.comrade.is_empty()).collect())
}

impl Thinker<'_> {
    fn services(self, breeds: [&Breed; 2]) -> Rc<Vec<Service>> {
        let key = Key::sort('S').and(breeds[0].key).and(breeds[1].key);
        self.notebook().recall(key, || self.in_arena(breeds, Gear::Own, services).unwrap_or_default())
    }
}

impl Balance<'_> {
    /// The harm in a round that would be as good to a fighter's side as its support is. It goes by one comrade, the largest.
    pub(super) fn support(&self, place: usize) -> f64 {
        let (thinker, one) = (self.thinker, &self.fighters[place]);
        let side = |is_friend: bool| self.fighters.iter().filter(move |it| it.is_friend == is_friend && it.hp > 0);
        let comrades = side(one.is_friend).filter(|other| other.thing != one.thing);
        let (Some(comrade), Some(foe)) =
            (comrades.clone().min_by_key(|it| (-it.max_hp, it.thing)), self.chief(!one.is_friend))
        else {
            return 0.0;
        };
        let breeds = [comrade.breed(), self.fighters[foe].breed()];
        // Health that is kept or gained makes the fight longer, with all of the side striking meanwhile.
        let worth = |kept: f64, dealt: f64| {
            let [own, theirs] = [one.is_friend, !one.is_friend].map(|it| side(it).map(|it| it.power).sum::<f64>());
            dealt + own * kept / (theirs - kept).max(0.5 * theirs).max(0.01)
        };
        let passive = thinker.company(breeds, one.breed()).map_or(0.0, |[lost, dealt]| {
            worth(-lost * side(!one.is_friend).count() as f64, dealt * comrades.count() as f64)
        });
        let active = |service: &Service| {
            let (mut kept, mut dealt) = (NEWCOMER * service.recruits - service.comrade.harm(), 0.0);
            for shift in service.comrade.shifts.iter().filter(|shift| matches!(shift.slot, Slot::Effect(_))) {
                let value = Pair::as_a_gift(&ageless(shift.slot, &shift.after));
                let [lost, more] = thinker.bearing(breeds, shift.slot, &value, &Terms::AfterOwnTurn.into())[0];
                (kept, dealt) = (kept - shift.chance * lost, dealt + shift.chance * more);
            }
            // A turn that goes on that is no blow.
            worth(kept, dealt) - one.power
        };
        passive.max(0.0) + thinker.services([one.breed(), comrade.breed()]).iter().map(active).fold(0.0, f64::max)
    }
}
