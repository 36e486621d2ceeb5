//! What an effect, or any other trait of a creature's, is worth in this fight.

use smallvec::SmallVec;

use super::ambush::AMBUSH;
use super::attention::DIVERTED;
use super::balance::{Balance, Fighter};
use super::bouts::{Losses, ROUNDS};
use super::ring::{Setting, Terms};
use super::sequels::LONGEST_WAIT;
use super::traits::{Pair, Slot, ageless, duration};
use crate::name::name;
use crate::rules::{Choice, Seat};
use crate::value::Value;

/// How many of the effects that a trait leaves behind are weighed.
const MOST_LEFT: usize = 3;
/// The rounds of the shortest fight in which it is worth a turn to prepare anything.
pub const SHORTEST: f64 = 2.0;

impl Balance<'_> {
    /// What a trait is worth to the thinker's side, for the rest of the fight or for so many `rounds`.
    pub fn bearing(&self, place: usize, against: usize, slot: Slot, value: &Value, rounds: f64) -> f64 {
        self.bearing_by_part(place, against, slot, value, rounds).iter().sum()
    }

    /// The same in two parts: for its bearer's health, and for that of its bearer's foes.
    pub fn bearing_by_part(&self, place: usize, against: usize, slot: Slot, value: &Value, rounds: f64) -> [f64; 2] {
        // There would be no end of learning what each hand of cards is worth.
        let is_many = matches!(value, Value::List(_) | Value::Map(_) | Value::Pairs(_));
        if value.is_nil() || is_many && !matches!(slot, Slot::Effect(_)) && slot != Slot::Field(name!("tags")) {
            return [0.0; 2];
        }
        let mut setting = Setting::from(match place {
            0 => Terms::InOwnTurn,
            _ if self.fighters[place].is_friend && Pair::is_a_gift(value) => Terms::Given,
            _ => Terms::AfterOwnTurn,
        });
        let at_falls = self.bearing_at_falls([place, against], slot, value, rounds);
        let whole = |setting: &Setting, against: usize| {
            let parts = self.bearing_in(setting, [place, against], slot, value, rounds);
            // One who cannot get at its foes loses the same blows as one who cannot strike.
            let delay = self.price([place, against], [0.0, -self.delay([place, against], slot, value, rounds)])[1];
            [parts[0] + at_falls[0], if delay.abs() > parts[1].abs() { delay } else { parts[1] } + at_falls[1]]
        };
        let (Slot::Effect(_), true) = (slot, rounds > 0.0) else { return whole(&setting, against) };
        let is_a_guard = self.fighters[place].is_friend && duration(value) < ROUNDS as f64;
        let threat = self.foes().filter(|_| is_a_guard).find_map(|(foe, _)| Some((foe, self.wound_up(foe, place)?)));
        let against = threat.as_ref().map_or(against, |(foe, _)| *foe);
        setting.facing = threat.map(|(_, facing)| facing);
        let mut parts = whole(&setting, against);
        if setting.terms == Terms::Given && parts[0] > 0.0 {
            // What it keeps off its bearer may fall on its giver.
            let shared = whole(&Setting { terms: Terms::Shared, ..setting.clone() }, against)[0];
            parts[0] -= (parts[0] - shared).max(0.0) * self.hit_point(0) / self.hit_point(place);
        } else if place == 0 && parts == [0.0; 2] {
            parts = self.ambush(slot, value);
        }
        if parts != [0.0; 2] || self.rounds < SHORTEST {
            return parts;
        }
        // What is nothing to these two may be something to another: an aura to a friend, or oil to one who has fire.
        let others = self.friends().map(|(friend, _)| friend).filter(|friend| ![place, against].contains(friend));
        if self.fighters[place].is_friend {
            let helped =
                others.map(|friend| self.bearing_in(&Terms::Helped.into(), [friend, against], slot, value, rounds));
            return helped.fold(parts, |sum, parts| [sum[0] + parts[0], sum[1] + parts[1]]);
        }
        let wounds = others.clone().map(|friend| self.bearing_in(&setting, [place, friend], slot, value, rounds)[0]);
        // Or it keeps a foe from all but the one whom it names, as a taunt does.
        let unnamed = Pair::without_the_other(value);
        let others = others.filter(|_| unnamed != *value);
        let spared = others.map(|friend| self.bearing_in(&setting, [place, friend], slot, &unnamed, rounds)[1]);
        [wounds.fold(0.0, f64::max), (1.0 - DIVERTED) * spared.fold(0.0, f64::max)]
    }

    /// The harm that an effect keeps a fighter from doing by slowing its way to foes who can strike it meanwhile.
    fn delay(&self, [place, against]: [usize; 2], slot: Slot, value: &Value, rounds: f64) -> f64 {
        let (one, Some(menace), Slot::Effect(_)) = (&self.fighters[place], self.menace(place, against), slot) else {
            return 0.0;
        };
        let geometry = self.thinker.rules.world().board().geometry;
        let foes = self.fighters.iter().enumerate().filter(|(_, it)| it.is_friend != one.is_friend && it.hp > 0);
        let gap = foes.clone().map(|(_, foe)| geometry.distance(one.body, foe.body)).min().unwrap_or(0) - menace.range;
        let outranges =
            |(foe, _): &(usize, &Fighter)| self.menace(*foe, place).is_some_and(|it| it.range > menace.range);
        let share = foes.clone().filter(outranges).count() as f64 / foes.count().max(1) as f64;
        let gait = || *self.thinker.gait([one.breed(), self.fighters[against].breed()], slot, &ageless(slot, value));
        let Some((pace, stride)) = (gap > 0 && share > 0.0).then(gait).flatten() else { return 0.0 };
        let turns = |pace: i32, stride: i32| (f64::from((gap - stride).max(0)) / f64::from(pace).max(0.01)).ceil();
        let later = turns(pace, stride).min(rounds) - turns(menace.pace, menace.stride).min(rounds);
        share * menace.harm * later.clamp(-duration(value), duration(value))
    }

    /// The effects that the thinker can tell a creature to have, as they are learned.
    pub fn seen_effects(&self, pair: Pair) -> SmallVec<[(Slot, Value); 2]> {
        let world = self.thinker.rules.world();
        let effects = world.effects(pair.bearer).iter();
        let seen = effects.filter(|effect| self.seat == Seat::Referee || !world.is_secret_effect(effect.is));
        seen.map(|it| (Slot::Effect(it.is), ageless(Slot::Effect(it.is), &pair.effect(&world, Some(it))))).collect()
    }

    /// An effect or a flag that a foe is seen to have, and that makes its next turn far worse for a friend.
    fn wound_up(&self, foe: usize, friend: usize) -> Option<(Slot, Value)> {
        let [striker, struck] = [foe, friend].map(|place| &self.fighters[place]);
        let flags: SmallVec<[(Slot, Value); 2]> = {
            let world = self.thinker.rules.world();
            let flags = world.changes(striker.thing).iter().filter(|(_, value)| **value == Value::Flag(true));
            flags.map(|(name, value)| (Slot::Field(*name), value.clone())).collect()
        };
        flags.into_iter().chain(self.seen_effects(Pair::new(striker.thing, struck.thing))).find(|(slot, value)| {
            let more =
                self.thinker.bearing([striker.breed(), struck.breed()], *slot, value, &Terms::AfterOwnTurn.into());
            more[0][1] > 0.5 * self.harm(foe, friend)
        })
    }

    /// The two parts of what a trait is worth, going by a bout between two fighters.
    pub fn bearing_in(
        &self,
        setting: &Setting,
        [place, against]: [usize; 2],
        slot: Slot,
        value: &Value,
        rounds: f64,
    ) -> [f64; 2] {
        let (breeds, terms) = ([place, against].map(|place| self.fighters[place].breed()), setting.terms);
        let mut more = *self.thinker.bearing(breeds, slot, value, setting);
        if place == 0 && terms == Terms::InOwnTurn && matches!(slot, Slot::Effect(_)) {
            let spared = Setting { terms: Terms::Spared, ..setting.clone() };
            more = self.as_struck(against, more, || *self.thinker.bearing(breeds, slot, value, &spared));
        }
        let is_fleeting = || {
            duration(value) == f64::MAX
                && terms != Terms::Helped
                && more[ROUNDS - 1] != [0.0; 2]
                && self.thinker.course(breeds, slot, value, terms).is_fleeting
        };
        let shown = match slot {
            // Of one that a rule takes away at once, the bout's last round shows only luck.
            Slot::Effect(_) if is_fleeting() => rounds.min(ROUNDS as f64 - 1.0),
            Slot::Effect(_) => rounds.min(duration(value).max(ROUNDS as f64)),
            // What makes no difference at first is a store that runs out, and that only happens once.
            _ if more[0] == [0.0; 2] => rounds.min(ROUNDS as f64),
            _ => rounds,
        };
        let (mut sums, mut parts) = (carried_on(&more, shown), [0.0; 2]);
        let ends_in_time = !matches!(slot, Slot::Effect(_)) || duration(value) < rounds.min(LONGEST_WAIT as f64) + 1.0;
        if rounds > ROUNDS as f64 && ends_in_time && terms != Terms::Helped {
            // What it does by itself is known for every round, and so need not be guessed from the first few.
            let [with, without] = [value, &Value::Nil].map(|value| self.thinker.course(breeds, slot, value, terms));
            let more_in = |round| [0, 1].map(|who| with.lost_in(round)[who] - without.lost_in(round)[who]);
            let (known, guessed) = (over(rounds, more_in), carried_on(&std::array::from_fn(more_in), shown));
            sums = [0, 1].map(|who| sums[who] + known[who] - guessed[who]);
            for (round, slot, value) in
                with.effects.iter().filter(|effect| !without.effects.contains(effect)).take(MOST_LEFT)
            {
                let left = rounds - (round + 1).max(ROUNDS) as f64;
                let later = self.bearing_by_part(place, against, *slot, value, left.max(0.0));
                parts = [parts[0] + later[0], parts[1] + later[1]];
            }
        }
        let own = self.price([place, against], sums);
        [parts[0] + own[0], parts[1] + own[1]]
    }

    /// What it is worth that the thinker sets something up by a choice.
    pub fn works(&self, choice: Choice, aim: Option<usize>) -> f64 {
        let foe = aim.filter(|aim| !self.fighters[*aim].is_friend).or(self.chief(false));
        let Some(foe) = foe.filter(|_| !self.is_careless) else { return 0.0 };
        let worth = |[user, foe]: [usize; 2], terms: Terms, rounds: f64| {
            let (breeds, maker) = ([user, foe].map(|place| self.fighters[place].breed()), self.fighters[0].breed());
            let foe_walks = self.menace(foe, 0).is_none_or(|menace| menace.pace > 0) && terms != Terms::Approached;
            let more = self.thinker.works(breeds, Some(maker).filter(|_| user != 0), terms, foe_walks, choice);
            self.price([user, foe], carried_on(&more, rounds)).iter().sum::<f64>()
        };
        let user = aim.filter(|aim| self.fighters[*aim].is_friend).unwrap_or(0);
        match (worth([user, foe], Terms::InOwnTurn, self.rounds - 0.5), self.oncomer()) {
            (0.0, Some(foe)) if user == 0 => AMBUSH * worth([0, foe], Terms::Approached, 1.0),
            (worth, _) => worth,
        }
    }

    /// What each part is worth of the health that two fighters lose.
    pub fn price(&self, [place, against]: [usize; 2], sums: [f64; 2]) -> [f64; 2] {
        if sums == [0.0; 2] {
            return sums;
        }
        let (one, other) = (&self.fighters[place], &self.fighters[against]);
        let own = if sums[0] < 0.0 { sums[0] * self.attention(place, against) } else { sums[0].min(f64::from(one.hp)) };
        let (struck, sign) = (self.typical_hit_point(other.is_friend), if one.is_friend { 1.0 } else { -1.0 });
        let foes = self.fighters.iter().filter(|it| it.is_friend == other.is_friend);
        let most = foes.map(|it| f64::from(it.hp)).sum::<f64>();
        [-sign * own * self.hit_point(place), sign * sums[1].min(most) * struck]
    }

    pub fn typical_hit_point(&self, is_friend: bool) -> f64 {
        let side = self.fighters.iter().enumerate().filter(|(_, it)| it.is_friend == is_friend && it.hp > 0);
        side.clone().map(|(place, _)| self.hit_point(place)).sum::<f64>() / side.count() as f64
    }
}

/// What the two lose in so many rounds, of which the last may be only a part.
fn over(rounds: f64, lost_in: impl Fn(usize) -> [f64; 2]) -> [f64; 2] {
    (0..rounds.ceil() as usize).fold([0.0; 2], |sums, round| {
        let (lost, weight) = (lost_in(round), (rounds - round as f64).min(1.0));
        [sums[0] + weight * lost[0], sums[1] + weight * lost[1]]
    })
}

/// The same, going by a bout. What lasts to its end goes on at the same rate.
fn carried_on(more: &Losses, rounds: f64) -> [f64; 2] {
    let (mut more, mut lasting) = (*more, [0.0; 2]);
    for who in 0..2 {
        let [first, second, third] = more.map(|round| round[who]);
        if first * second < 0.0 && second * third < 0.0 && (first + second).abs() < 0.5 * first.abs() {
            // Blows that come every other round have only been put off by one.
            more[2][who] /= 2.0;
        } else if third * (first + second + third) > 0.0 {
            lasting[who] = (first + second + third) / 3.0;
        }
    }
    over(rounds, |round| *more.get(round).unwrap_or(&lasting))
}
