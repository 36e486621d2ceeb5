//! Finds the count, if there is one, that takes a creature's damage in place of its hit points.

use super::Thinker;
use super::arena::{Arena, Gear};
use super::balance::Fighter;
use super::key::Key;
use super::outcome::{Lot, Outcome, Trial};
use super::traits::{Breed, Slot};
use crate::dice::Sample;
use crate::name::Name;
use crate::rules::{Imagining, RuleResult, Rules, Seat, Track};
use crate::value::ThingId;

/// The damage that is tried, until some of it tells.
const AMOUNTS: [i32; 3] = [1, 4, 12];
/// The longest track that is looked for.
const LONGEST: i32 = 1024;

/// A creature in the arena, and a foe of its.
#[derive(Clone, Copy)]
struct Victim<'a> {
    rules: Rules<'a>,
    thing: ThingId,
    by: ThingId,
}

impl Victim<'_> {
    /// What damage does to it, if a field is at some count. It takes up no offer to soften the blow.
    fn suffers(self, amount: i32, count: Option<(Name, f64)>) -> RuleResult<Lot> {
        let (Victim { rules, thing, by }, mut outcome) = (self, Outcome::default());
        let seat = if Seat::of(rules.world().stats(thing)) == Seat::Heroes { Seat::Referee } else { Seat::Heroes };
        let mut imagining = Imagining::tallied(seat, Sample::Level(0.5));
        imagining.declines = true;
        let hurt = || {
            if let Some((field, count)) = count {
                rules.world_mut().set_field(thing, field, count.into());
            }
            let trial = Trial { rules, actor: by, other: None, answer: 0, is_blind: false };
            trial.watch(&mut outcome, 1.0, &|| rules.hurt(thing, by, amount))
        };
        rules.imagine(imagining, hurt).0?;
        Ok(outcome.lot_of(thing).cloned().unwrap_or_default())
    }

    /// How far damage has moved a field.
    fn moved(self, lot: &Lot, field: Name) -> Option<f64> {
        let after = lot.shifts.iter().find(|shift| shift.slot == Slot::Field(field))?.after.as_number()?;
        Some(after - self.rules.world().stat(self.thing, field).as_number()?)
    }

    /// The track that a field is, if more of an `amount` gets through once that has run far enough.
    fn track_in(self, field: Name, amount: i32, lot: &Lot) -> RuleResult<Option<Track>> {
        let start = self.rules.world().stat(self.thing, field).as_number();
        let Some((start, moved)) = start.zip(self.moved(lot, field).filter(|moved| *moved != 0.0)) else {
            return Ok(None);
        };
        let after = |steps: i32| start + moved.signum() * f64::from(steps);
        let harm = |amount, steps| self.suffers(amount, Some((field, after(steps)))).map(|lot| lot.harm());
        let (mut open, mut full) = (0, 1);
        while harm(amount, full)? <= lot.harm() {
            (open, full) = (full, 2 * full);
            if full > LONGEST {
                return Ok(None);
            }
        }
        while full - open > 1 {
            let middle = open.midpoint(full);
            *(if harm(amount, middle)? > lot.harm() { &mut full } else { &mut open }) = middle;
        }
        let is_vital = lot.harm() == 0.0 && harm(amount, full)? >= self.rules.most_health(self.thing).into();
        // A count that turns aside whole blows is worth more or less by their size, which bouts show.
        let double = self.suffers(2 * amount, None)?;
        let is_even = self.moved(&double, field).map(f64::abs) == Some(harm(2 * amount, full)? - double.harm());
        Ok((is_vital || is_even).then(|| Track { field, sense: moved.signum(), start, limit: after(full), is_vital }))
    }

    fn track(self) -> RuleResult<Option<Track>> {
        for amount in AMOUNTS {
            let lot = self.suffers(amount, None)?;
            for shift in lot.shifts.iter().filter(|_| lot.harm() < amount.into()) {
                if let Slot::Field(field) = shift.slot
                    && let Some(track) = self.track_in(field, amount, &lot)?
                {
                    return Ok(Some(track));
                }
            }
            if lot.harm() > 0.0 {
                break;
            }
        }
        Ok(None)
    }
}

/// Finds the tracks of the arena's creatures, and keeps them in its mind.
pub fn look_for_tracks(arena: Arena) {
    let Arena { rules, one, other, friend, foe } = arena;
    let are_foes = rules.world().stats(one).is_foe_of(rules.world().stats(other));
    let casts = [([one, friend], foe), ([other, foe], if are_foes { one } else { foe })];
    let tracks = casts.map(|([thing, _], by)| Victim { rules, thing, by }.track().ok().flatten());
    let each = casts.into_iter().zip(tracks).flat_map(|((alike, _), track)| alike.map(|thing| Some((thing, track?))));
    rules.bots.borrow_mut().tracks = each.flatten().collect();
}

impl Thinker<'_> {
    fn track(self, breed: &Breed) -> Option<Track> {
        let first = |arena: Arena| Ok(arena.rules.bots.borrow().tracks.first().map(|(_, track)| *track));
        *self.notebook().recall(Key::sort('K').and(breed.key), || self.in_arena([breed; 2], Gear::Own, first).flatten())
    }

    /// Keeps the tracks of these fighters in mind, and counts them in their health.
    pub(super) fn mind_tracks(self, fighters: &mut [Fighter]) {
        self.rules.bots.borrow_mut().tracks.clear();
        for fighter in fighters {
            if let Some(track) = self.track(fighter.breed()) {
                self.rules.bots.borrow_mut().tracks.push((fighter.thing, track));
                (fighter.hp, fighter.max_hp) =
                    self.rules.whole_health(fighter.thing).unwrap_or((fighter.hp, fighter.max_hp));
            }
        }
    }
}
