//! What it is worth that a trait changes: the new one for the old, a use that is spent, a step toward something.

use super::balance::{Balance, Fighter};
use super::bearing::SHORTEST;
use super::bouts::ROUNDS;
use super::outcome::{GONE, Shift};
use super::ring::Terms;
use super::traits::{Pair, Slot, ageless, duration};
use crate::value::Value;

/// The share of its worth that a use still in hand is given. It is less than all, or it would never be spent.
const THRIFT: f64 = 0.6;
/// How many more rounds of fighting are expected while there is more of the dungeon to come.
const ROUNDS_TO_COME: f64 = 2.0;

impl Balance<'_> {
    /// The harm in a round that a lasting effect keeps a foe from doing, so long as nobody strikes it.
    fn hold(&self, place: usize, against: usize, slot: Slot, value: &Value) -> f64 {
        if !matches!(slot, Slot::Effect(_)) || value.is_nil() || duration(value) < ROUNDS as f64 {
            return 0.0;
        }
        let breeds = [place, against].map(|place| self.fighters[place].breed());
        let more = self.thinker.bearing(breeds, slot, value, &Terms::LeftAlone.into());
        more.iter().map(|round| -round[1]).fold(f64::MAX, f64::min).max(0.0)
    }

    /// What such a hold on a foe is worth, while those that nothing holds are fought first.
    fn respite(&self, place: usize, against: usize, slot: Slot, value: &Value) -> Option<f64> {
        if self.fighters[place].is_friend || self.foes().count() < 2 {
            return None;
        }
        let hold = Some(self.hold(place, against, slot, value)).filter(|hold| *hold > 0.0)?;
        let is_free = |(other, foe): &(usize, &Fighter)| {
            let pair = Pair::new(foe.thing, self.fighters[against].thing);
            let effects = self.thinker.rules.world().effects(foe.thing).to_vec();
            *other != place
                && effects.iter().all(|effect| {
                    let value = pair.effect(&self.thinker.rules.world(), Some(effect));
                    2.0 * self.hold(*other, against, Slot::Effect(effect.is), &value) <= self.harm(*other, against)
                })
        };
        let bulk = |(_, foe): (usize, &Fighter)| foe.bulk(foe.hp);
        let share = self.foes().filter(is_free).map(bulk).sum::<f64>() / self.foes().map(bulk).sum::<f64>();
        Some(hold * (self.rounds * share).min(duration(value)) * self.typical_hit_point(true))
    }

    /// How many more rounds a fighter should be in the fight. Its foes take the softest first.
    fn life(&self, place: usize) -> f64 {
        let one = &self.fighters[place];
        let side = self.fighters.iter().filter(|other| other.is_friend == one.is_friend);
        let sooner = |other: &&Fighter| other.power * one.bulk(one.hp) >= one.power * other.bulk(other.hp);
        let share = side.clone().filter(sooner).map(|other| other.bulk(other.hp)).sum::<f64>()
            / side.map(|other| other.bulk(other.hp)).sum::<f64>().max(0.01);
        if one.is_friend { self.rounds } else { self.rounds * share }
    }

    /// What it is worth that one of a fighter's traits changes.
    pub fn shift(&self, place: usize, against: usize, shift: &Shift) -> f64 {
        let (one, named) = (&self.fighters[place], &self.fighters[if place == 0 { against } else { 0 }]);
        let now = Pair::new(one.thing, named.thing).read(&self.thinker.rules.world(), shift.slot);
        let now = if one.is_friend && place != 0 { Pair::as_a_gift(&now) } else { now };
        // A count has been learned from its start, and says nothing of where it goes from here.
        let is_count = matches!((&now, &shift.after), (Value::Number(_), Value::Number(_))) && now != shift.before;
        if now == shift.after || is_count {
            return 0.0;
        }
        let over = |rounds: f64| {
            self.bearing(place, against, shift.slot, &shift.after, rounds)
                - self.bearing(place, against, shift.slot, &now, rounds)
        };
        // The turn in progress is one of a friend's rounds.
        let left = if self.fighters[place].is_friend { self.life(place) - 0.5 } else { self.life(place) };
        let to_come = self.thrift * ROUNDS_TO_COME;
        // An effect that is good for another round is better renewed after that.
        let renews = matches!(shift.slot, Slot::Effect(_)) && !shift.after.is_nil() && !now.is_nil();
        let with = |value: &Value| {
            let bearing = self.bearing(place, against, shift.slot, value, left.max(0.0));
            self.respite(place, against, shift.slot, value).map_or(bearing, |respite| respite.max(bearing))
        };
        match with(&shift.after) - with(&now) {
            gain if renews && over(1.0) <= 0.25 * self.bearing(place, against, shift.slot, &now, 1.0) => gain.min(0.0),
            // A mark on a foe is there to be used, but a hold on it is not.
            gain if gain < 0.0 && shift.after.is_nil() && !self.fighters[place].is_friend => {
                gain * if self.respite(place, against, shift.slot, &now).is_some() { 1.0 } else { THRIFT }
            }
            gain if gain > 0.0 || place != 0 => gain,
            // What a reaction takes from the turn to come is lost in full.
            _ if !self.is_own_turn() && over(1.0) < 0.0 => over(self.life(place) + to_come).min(0.0),
            _ => {
                // The last of a store is one use, like the others, however long the fight.
                let so_far = |rounds: f64| self.bearing(place, against, shift.slot, &now, rounds);
                let is_a_store =
                    !matches!(shift.slot, Slot::Effect(_)) && so_far(1.0) == 0.0 && so_far(ROUNDS as f64) < 0.0;
                let rounds = (left.max(0.0) + to_come).min(if is_a_store { ROUNDS as f64 } else { f64::MAX });
                let [after, now] =
                    [&shift.after, &now].map(|value| self.bearing_by_part(place, against, shift.slot, value, rounds));
                // An effect that hurts its bearer or never ends is a price, and not the loss of a use.
                let is_a_price = [matches!(shift.slot, Slot::Effect(_)) && after[0] < 0.0, shift.is_for_good()];
                (0..2)
                    .map(|part| (after[part] - now[part]) * if is_a_price[part] { 1.0 } else { THRIFT })
                    .sum::<f64>()
                    .min(0.0)
            }
        }
    }

    /// What a step of a count is worth as one of several turns that lead to something, beyond what it does at once.
    pub fn build_up(&self, place: usize, foe: usize, shift: &Shift) -> f64 {
        let is_a_count = match (shift.slot, &shift.after) {
            (Slot::Effect(_), effect) => effect.get("data").as_number().is_some(),
            (_, after) => matches!(after, Value::Number(_) | Value::Map(_)) || after.as_name().is_some(),
        };
        let is_idle = || place == 0 && self.count_before(shift).is_some_and(|it| Some(it) == shift.after.as_number());
        if !is_a_count || is_idle() || place != 0 && place != foe || self.rounds < SHORTEST || !self.is_own_turn() {
            return 0.0;
        }
        let both = [&self.fighters[0], &self.fighters[foe]];
        let pair = Pair::new(self.fighters[place].thing, both[usize::from(place == 0)].thing);
        let now = pair.read(&self.thinker.rules.world(), shift.slot);
        // A table of counts goes by ids, which are others in the arena.
        let is_a_table = matches!(now, Value::Map(_)) && !matches!(shift.slot, Slot::Effect(_));
        let now = if is_a_table { Value::Nil } else { ageless(shift.slot, &now) };
        let Some(repeats) = self.thinker.repeats(both.map(Fighter::breed), place == 0, shift.slot, &now) else {
            return 0.0;
        };
        let turns = self.life(0).min(self.life(foe));
        let worth = |harm: f64, rest: f64| harm.min(f64::from(both[1].hp)) * self.hit_point(foe) + rest;
        let (mut harm, mut rest, mut first, mut best) = (0.0, 0.0, None, f64::MIN);
        for (turn, repeat) in (1..).map(f64::from).zip(repeats.iter()).take_while(|(turn, _)| *turn <= turns) {
            let ends = repeat.lots[1].chance_of_losing(-GONE / 2);
            harm += if ends > 0.0 { repeat.lots[1].loss_within(both[1].hp) } else { repeat.lots[1].harm() };
            rest -= repeat.lots[0].harm() * self.hit_point(0);
            for (lot, [bearer, against]) in repeat.lots.iter().zip([[0, foe], [foe, 0]]) {
                // An effect that every step gives is no more for being given again.
                let is_new =
                    |shift: &&Shift| matches!(shift.slot, Slot::Effect(_)) && shift.before.is_nil() && turn > 1.0;
                let bearing = |shift: &Shift| {
                    shift.chance * self.bearing(bearer, against, shift.slot, &shift.after, turns - turn)
                };
                rest += lot.shifts.iter().filter(is_new).map(bearing).sum::<f64>();
            }
            first.get_or_insert(worth(harm, rest));
            best = best.max(worth(harm, rest) / turn);
            // A count that may put the foe out of the fight at this step is sure to by about the next.
            if ends > 0.0 {
                best = best.max(worth(f64::MAX, rest) / (turn + 1.0 - ends));
            }
            if let Some(blow) = repeat.opens.filter(|_| turn + 1.0 <= turns) {
                best = best.max(worth(harm + blow, rest) / (turn + 1.0));
            }
        }
        // Dice make one step look a little better than another.
        first.filter(|first| best > first + 0.1 * first.abs()).map_or(0.0, |first| best - first)
    }
}
