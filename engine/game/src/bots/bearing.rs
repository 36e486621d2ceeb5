//! What an effect, or any other change of a creature's traits, is worth in this fight.

use super::balance::{Balance, Fighter};
use super::bouts::{ROUNDS, Terms};
use super::outcome::Shift;
use super::survey::is_beside;
use super::traits::{Pair, Slot};
use crate::name::name;
use crate::value::Value;

/// The share of its worth that a use still in hand is given. It is less than all, or it would never be spent.
const THRIFT: f64 = 0.6;
/// How many more rounds of fighting are expected while there is more of the dungeon to come.
const ROUNDS_TO_COME: f64 = 2.0;
/// How many times the attention of the others a creature gets for being beside a foe.
const FRONT_LINE: f64 = 3.0;
/// The most blows that one creature is expected to draw, as a multiple of one foe's.
const MOST_ATTENTION: f64 = 1.5;
/// The share of what a guard keeps off that falls on a friend instead, since foes choose their marks.
const DIVERTED: f64 = 0.4;

impl Balance<'_> {
    /// What a trait is worth to the thinker's side, for the rest of the fight or for so many `rounds`.
    pub fn bearing(&self, place: usize, against: usize, slot: Slot, value: &Value, rounds: f64) -> f64 {
        // There would be no end of learning what each hand of cards is worth.
        let is_many = matches!(value, Value::List(_) | Value::Map(_) | Value::Pairs(_));
        if value.is_nil() || is_many && !matches!(slot, Slot::Effect(_)) && slot != Slot::Field(name!("tags")) {
            return 0.0;
        }
        let (one, other) = (&self.fighters[place], &self.fighters[against]);
        let terms = if place == 0 { Terms::InOwnTurn } else { Terms::AfterOwnTurn };
        let more = self.thinker.bearing([one.breed(), other.breed()], slot, value, terms);
        if more.iter().flatten().all(|loss| *loss == 0.0) {
            return 0.0;
        }
        let lasting = [0, 1].map(|who| {
            if more[ROUNDS - 1][who] == 0.0 {
                0.0
            } else {
                more.iter().map(|round| round[who]).sum::<f64>() / ROUNDS as f64
            }
        });
        let rounds = match slot {
            Slot::Effect(_) => rounds.min(duration(value).max(ROUNDS as f64)),
            // What makes no difference at first is a store that runs out, and that only happens once.
            _ if more[0] == [0.0; 2] => rounds.min(ROUNDS as f64),
            _ => rounds,
        };
        let mut sums = [0.0; 2];
        for round in 0..rounds.ceil() as usize {
            let (lost, weight) = (more.get(round).unwrap_or(&lasting), (rounds - round as f64).min(1.0));
            sums = [sums[0] + weight * lost[0], sums[1] + weight * lost[1]];
        }
        let own = if sums[0] < 0.0 { sums[0] * self.attention(place, against) } else { sums[0].min(f64::from(one.hp)) };
        let struck = self.typical_hit_point(other.is_friend);
        (sums[1] * struck - own * self.hit_point(place)) * if one.is_friend { 1.0 } else { -1.0 }
    }

    fn typical_hit_point(&self, is_friend: bool) -> f64 {
        let side = self.fighters.iter().enumerate().filter(|(_, it)| it.is_friend == is_friend && it.hp > 0);
        side.clone().map(|(place, _)| self.hit_point(place)).sum::<f64>() / side.count() as f64
    }

    /// The harm in a round that a lasting effect keeps a foe from doing, so long as nobody strikes it.
    fn hold(&self, place: usize, against: usize, slot: Slot, value: &Value) -> f64 {
        if !matches!(slot, Slot::Effect(_)) || value.is_nil() || duration(value) < ROUNDS as f64 {
            return 0.0;
        }
        let breeds = [place, against].map(|place| self.fighters[place].breed());
        let more = self.thinker.bearing(breeds, slot, value, Terms::LeftAlone);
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

    /// How much harm a guard keeps from a fighter's side, for each point that it kept off in a bout with one foe.
    fn attention(&self, place: usize, against: usize) -> f64 {
        let one = &self.fighters[place];
        let standing = self.fighters.iter().enumerate().filter(|(_, it)| it.hp > 0);
        let foes = standing.clone().filter(|(_, it)| it.is_friend != one.is_friend);
        let harm = foes.map(|(foe, _)| self.harm(foe, place)).sum::<f64>() / self.harm(against, place).max(0.1);
        let is_alone = standing.filter(|(_, it)| it.is_friend == one.is_friend).count() <= 1;
        (harm * self.exposure(one)).min(MOST_ATTENTION) * if is_alone { 1.0 } else { 1.0 - DIVERTED }
    }

    /// The share of the blows at its side that a fighter can expect.
    fn exposure(&self, one: &Fighter) -> f64 {
        let side = |is_friend| self.fighters.iter().filter(move |it| it.is_friend == is_friend && it.hp > 0);
        let draw = |it: &Fighter| {
            if side(!it.is_friend).any(|foe| is_beside(foe.body, it.body)) { FRONT_LINE } else { 1.0 }
        };
        draw(one) / side(one.is_friend).map(draw).sum::<f64>().max(1.0)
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
        let pair = Pair::new(self.fighters[place].thing, self.fighters[against].thing);
        let now = pair.read(&self.thinker.rules.world(), shift.slot);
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
            gain if gain > 0.0 || place != 0 => gain,
            // What a reaction takes from the turn to come is lost in full.
            _ if !self.is_own_turn() && over(1.0) < 0.0 => over(self.life(place) + to_come).min(0.0),
            _ => THRIFT * over(left.max(0.0) + to_come).min(0.0),
        }
    }
}

/// The rounds that an effect has left.
fn duration(effect: &Value) -> f64 {
    let rounds = || effect.get("rounds").as_number().map(|rounds| rounds + 1.0);
    effect.get("turns").as_number().or_else(rounds).unwrap_or(f64::MAX)
}
