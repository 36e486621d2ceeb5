//! Stores that a creature draws on: a count that fills by itself, such as mana, and cards that it cannot outlast.

use std::rc::Rc;

use super::Thinker;
use super::arena::{Arena, Gear};
use super::balance::{Balance, Fighter};
use super::bouts::Boxer;
use super::key::Key;
use super::outcome::{Outcome, Shift};
use super::ring::{Rounds, Terms, set_out};
use super::sequels::{best_blow, pass, with_luck};
use super::traits::{Breed, Pair, Slot};
use crate::name::name;
use crate::rules::RuleResult;
use crate::value::{ThingId, Value};
use crate::world::World;

/// The most turns that it saves up for.
const LONGEST_SAVING: usize = 6;
/// One who still strikes in the last few of so many rounds is taken never to tire.
const TIRELESS: u32 = 30;
const LAST_FEW: u32 = 4;

/// A count in each of the turns to come, if nothing is spent, with the harm of the best blow then.
type Filling = Vec<(f64, f64)>;

/// Nothing, unless the count creeps up turn by turn.
fn fill(arena: Arena, slot: Slot) -> RuleResult<Filling> {
    set_out(arena, Terms::InOwnTurn);
    let count = || arena.pair().read(&arena.rules.world(), slot).as_number().unwrap_or(0.0);
    let creeps = |_| {
        let before = count();
        pass(arena).is_ok_and(|is_up| is_up && count() != before)
    };
    let mut filling = Vec::new();
    if arena.aside(|| Ok((0..2).all(creeps)))? {
        while filling.len() < LONGEST_SAVING && pass(arena)? {
            filling.push((count(), best_blow(arena, None)?));
        }
    }
    Ok(filling)
}

/// The last round in which the first one harms a foe who does nothing. `None` if it goes on and on.
fn wear_out(arena: Arena) -> RuleResult<Option<u32>> {
    set_out(arena, Terms::LeftAlone);
    let (boxer, mut rounds, mut last) = (Boxer::new(arena), Rounds::begin(arena, Terms::InOwnTurn)?, 0);
    for round in 1..=TIRELESS {
        let [own, other] = boxer.play_round(&mut rounds, Terms::LeftAlone)?;
        if own >= arena.rules.most_health(arena.one) {
            break;
        }
        last = if other > 0 { round } else { last };
    }
    Ok((last + LAST_FEW <= TIRELESS).then_some(last))
}

/// Its fields that hold lists, such as a hand and a discard pile.
fn piles_of(world: &World, thing: ThingId) -> Vec<(Slot, Value)> {
    let all = world.changes(thing).iter().map(|(key, value)| (Slot::Field(*key), value));
    all.filter(|(slot, value)| is_a_pile(*slot, value))
        .map(|(slot, it)| (slot, Pair::of(thing, None).export(it)))
        .collect()
}

fn is_a_pile(slot: Slot, value: &Value) -> bool {
    matches!((slot, value), (Slot::Field(key), Value::List(_) | Value::Map(_)) if key != name!("tags"))
}

impl Thinker<'_> {
    fn filling(self, breeds: [&Breed; 2], slot: Slot, value: &Value) -> Rc<Filling> {
        let key = Key::sort('L').and(breeds[0].key).and(breeds[1].key).and(slot.key()).value(value);
        self.notebook().recall(key, || {
            let watch = |arena: Arena| {
                arena.pair().write(&mut arena.rules.world_mut(), slot, value)?;
                fill(arena, slot)
            };
            self.in_arena(breeds, Gear::Own, watch).unwrap_or_default()
        })
    }

    /// How many rounds the first one can fight for if there is an end to that: with these piles, or with none those that it begins with.
    fn stamina(self, breeds: [&Breed; 2], piles: &[(Slot, Value)]) -> Option<u32> {
        let key = Key::sort('Y').and(breeds[0].key).and(breeds[1].key);
        *self.notebook().recall(piles.iter().fold(key, |key, (slot, pile)| key.and(slot.key()).value(pile)), || {
            let fight = |arena: Arena| {
                let at_first = piles_of(&arena.rules.world(), arena.one).into_iter().filter(|_| !piles.is_empty());
                for (slot, pile) in at_first.map(|(slot, _)| (slot, Value::Nil)).chain(piles.iter().cloned()) {
                    arena.pair().write(&mut arena.rules.world_mut(), slot, &pile)?;
                }
                with_luck(arena, || wear_out(arena))
            };
            self.in_arena(breeds, Gear::Own, fight).flatten()
        })
    }
}

impl Balance<'_> {
    /// What one of the thinker's counts stands at before it changes, even if that is as it was placed.
    pub fn count_before(&self, shift: &Shift) -> Option<f64> {
        match (shift.slot, &shift.before) {
            (Slot::Field(key), Value::Nil) => self.thinker.rules.world().stat(self.fighters[0].thing, key).as_number(),
            (_, before) => before.as_number(),
        }
    }

    /// What it costs the thinker to draw on a count, where that puts off a far better blow than it can afford yet.
    pub fn setback(&self, foe: usize, shift: &Shift) -> f64 {
        let (Slot::Field(_), Value::Number(after)) = (shift.slot, &shift.after) else { return 0.0 };
        let filling =
            self.thinker.filling([0, foe].map(|place| self.fighters[place].breed()), shift.slot, &shift.after);
        let Some(((_, small), before)) = filling.first().and_then(|first| Some((*first, self.count_before(shift)?)))
        else {
            return 0.0;
        };
        let blow = |turn: &usize| filling[*turn].1.min(self.fighters[foe].hp.into());
        let rate = |turn: &usize| blow(turn) / (turn + 1) as f64;
        let ripe =
            (0..filling.len()).filter(|turn| blow(turn) > 1.5 * small).max_by(|a, b| rate(a).total_cmp(&rate(b)));
        let restored = filling.iter().position(|(count, _)| (count - before) * (before - after) >= 0.0);
        match ripe.zip(restored) {
            Some((ripe, restored)) if restored < ripe && (ripe - restored) as f64 <= self.rounds => {
                (restored + 1) as f64 * rate(&ripe) * self.hit_point(foe)
            }
            _ => 0.0,
        }
    }

    /// The worth of the health that the thinker would never get to lose after an outcome, since its cards give out first.
    pub fn unlived(&self, outcome: &Outcome) -> f64 {
        let (own, Some(foe)) = (&self.fighters[0], self.chief(false)) else { return 0.0 };
        let breeds = [own, &self.fighters[foe]].map(Fighter::breed);
        let mut piles = piles_of(&self.thinker.rules.world(), own.thing);
        if piles.is_empty() || self.thinker.stamina(breeds, &[]).is_none_or(|rounds| rounds == 0) {
            return 0.0;
        }
        let lot = outcome.lot_of(own.thing).cloned().unwrap_or_default();
        for shift in lot.shifts.iter().filter(|shift| is_a_pile(shift.slot, &shift.after)) {
            piles.extend(piles.iter().all(|(slot, _)| *slot != shift.slot).then_some((shift.slot, Value::Nil)));
        }
        for (slot, pile) in &mut piles {
            let shifts = || lot.shifts.iter().filter(|shift| shift.slot == *slot);
            if shifts().map(|shift| shift.chance).sum::<f64>() > 0.5
                && let Some(likeliest) = shifts().max_by(|a, b| a.chance.total_cmp(&b.chance))
            {
                *pile = likeliest.after.clone();
            }
        }
        let Some(rounds) = self.thinker.stamina(breeds, &piles) else { return 0.0 };
        let harm = self.exposure(own) * self.foes().map(|(foe, _)| self.harm(foe, 0)).sum::<f64>();
        (f64::from(own.hp) - lot.harm() - f64::from(rounds) * harm).max(0.0) * self.hit_point(0)
    }
}
