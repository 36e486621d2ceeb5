//! What all that comes of an action is worth: health, traits, and what it uses up.

use super::balance::{Balance, Fighter};
use super::outcome::{GONE, Lot, Outcome, Shift, Spend};
use super::traits::{Pair, names_things};
use crate::value::ThingId;

/// How much more a friend's wound counts for when the thinker deals it. A blast must do more than break even.
const REMORSE: f64 = 2.0;

/// What a plan comes to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    pub gain: f64,
    /// What it uses up would be worth this much after the fight. The expert counts all of that, since playing on shows
    /// how badly it is needed now.
    pub outlay: f64,
    /// The part of it that is for using up a trait of the thinker's own, such as a careful aim. It is never above 0.
    pub spent: f64,
    /// It costs a foe health.
    pub harms: bool,
    /// The health that it should cost the foe whom it is aimed at, and the chance that it fells that one.
    pub wounds: f64,
    pub fells: f64,
}

impl Balance<'_> {
    /// Adds what befalls one fighter. `aim` is the place of the one that the action is aimed at, if any.
    pub fn weigh_lot(&self, worth: &mut Worth, place: usize, lot: &Lot, aim: Option<usize>, spend: Spend) {
        let one = &self.fighters[place];
        if self.is_careless {
            worth.gain += if one.is_friend { -lot.harm().max(0.0) } else { lot.harm().min(f64::from(one.max_hp)) };
            worth.harms |= !one.is_friend && lot.harm() > 0.0;
            return;
        }
        if lot.is_empty() {
            return;
        }
        if one.recharge > 0 && !one.is_friend {
            // What has been done to it so far lasts only while it is kept under fire.
            worth.gain += lot.chance_of_losing(1) * f64::from(one.recharge) * self.hit_point(place);
        }
        let health = self.health(place, lot);
        worth.gain +=
            if health < 0.0 && one.is_friend && place != 0 && self.is_own_turn() { REMORSE * health } else { health };
        worth.harms |= !one.is_friend && lot.harm() > 0.0;
        if !one.is_friend && aim == Some(place) {
            worth.wounds = lot.loss_within(one.hp);
            worth.fells = lot.chance_of_losing(one.hp);
        }
        let (waste, outlay) = self.waste(place, lot, spend);
        worth.gain -= waste;
        worth.outlay += outlay;
        let is_about_aim = |shift: &Shift| {
            aim.is_some_and(|aim| !self.fighters[aim].is_friend) && names_things(&shift.after) && place == 0
        };
        let against =
            if one.is_friend && lot.shifts.iter().any(is_about_aim) { aim } else { self.chief(!one.is_friend) };
        if let Some(against) = against.filter(|_| one.hp > 0) {
            let stands = 1.0 - lot.chance_of_losing(one.hp);
            for shift in &lot.shifts {
                let is_a_gift = one.is_friend && place != 0 && names_things(&shift.after);
                let gift = is_a_gift.then(|| Shift { after: Pair::as_a_gift(&shift.after), ..shift.clone() });
                let shift = gift.as_ref().unwrap_or(shift);
                let foe = if place == 0 {
                    aim.filter(|aim| !self.fighters[*aim].is_friend).unwrap_or(against)
                } else {
                    place
                };
                let built = if one.is_friend && place != 0 { 0.0 } else { self.build_up(place, foe, shift) };
                let mut at_once = self.shift(place, against, shift);
                if place == 0 && self.is_own_turn() {
                    at_once = Some(-self.setback(foe, shift)).filter(|it| *it < at_once.min(0.0)).unwrap_or(at_once);
                }
                let gain = stands * shift.chance * if built > 0.0 { built.max(at_once) } else { at_once };
                // It is on its way to a blow, and so is not waiting.
                worth.harms |= built > at_once.max(0.0);
                worth.gain += gain;
                worth.spent += if place == 0 && shift.after.is_nil() { gain.min(0.0) } else { 0.0 };
            }
        }
    }

    /// The cost of healing more than is needed or sooner, and of spending on a foe more than it takes or deserves. Then
    /// the same were there no danger, for what will be wanted later.
    fn waste(&self, place: usize, lot: &Lot, spend: Spend) -> (f64, f64) {
        let is_missed = spend != Spend::Nothing && !self.is_last;
        let one = &self.fighters[place];
        let beyond = |most: i32, sign: i32| -> f64 {
            let changes = lot.health.iter().filter(|(change, _)| *change > GONE);
            changes.map(|(change, chance)| f64::from((sign * change - most).max(0)) * chance).sum()
        };
        let (healed, needless) = (beyond(0, 1), beyond(one.max_hp - one.hp, 1));
        if !one.is_friend && is_missed {
            let (surplus, whole) = (0.5 * beyond(one.hp, -1), 0.7 * beyond(0, -1));
            return ((surplus + self.thrift * whole) * self.hit_point(place), whole * self.hit_point(place));
        } else if !one.is_friend || healed == 0.0 {
            return (0.0, 0.0);
        } else if !self.is_fight() {
            let health = f64::from(one.hp) / f64::from(one.max_hp);
            let waste = match spend {
                Spend::Item => needless + 1.2 * health * healed,
                Spend::Use => needless,
                Spend::Nothing => 0.3 * needless,
            };
            return (waste * self.hit_point(place), 0.0);
        }
        // It could as well be done after the fight, if the patient lasts that long.
        let early = if is_missed { 0.9 * healed } else { 0.0 };
        let safety = (1.0 - 4.0 * self.peril(place)).max(0.0);
        ((needless + early) * self.hit_point(place) * safety, early * self.hit_point(place))
    }

    /// What an outcome does to creatures who are not in the fight. To bring one into it counts as harming it.
    pub fn bystanders(&self, outcome: &Outcome) -> f64 {
        let (world, actor) = (self.thinker.rules.world(), self.fighters[0].thing);
        let worth = |(thing, lot): &(ThingId, Lot)| {
            let other = world.facts(*thing);
            let counts = self.place_of(*thing).is_none() && other.is_creature() && world.knows(actor, *thing);
            let sign = if other.is_foe_of(world.stats(actor)) { 1.0 } else { -1.0 };
            sign * self.unit * lot.loss_within(other.hp().filter(|_| counts).unwrap_or(0))
        };
        outcome.lots.iter().map(worth).sum()
    }

    /// What an outcome in the game itself is worth.
    pub fn weigh(&self, outcome: &Outcome, aim: Option<usize>) -> Worth {
        let mut worth = Worth::default();
        for (thing, lot) in &outcome.lots {
            if let Some(place) = self.place_of(*thing) {
                self.weigh_lot(&mut worth, place, lot, aim, outcome.spend);
            }
        }
        for (taker, chance) in outcome.turns.iter().filter_map(|(taker, chance)| Some((self.place_of(*taker)?, chance)))
        {
            let Fighter { power, is_friend, .. } = self.fighters[taker];
            worth.gain += chance * power * self.typical_hit_point(!is_friend) * if is_friend { 1.0 } else { -1.0 };
        }
        worth.gain += self.bystanders(outcome);
        let everything = self.strength(true, |friend| friend.hp) + self.strength(false, |foe| foe.hp);
        worth.gain += outcome.decides * everything.max(100.0) + (outcome.recruits + outcome.gain) * self.unit;
        worth
    }
}
