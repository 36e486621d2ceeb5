//! Finds the count, if there is one, that takes a creature's damage in place of its hit points.

use super::Thinker;
use super::arena::{Arena, Gear};
use super::balance::Fighter;
use super::key::Key;
use super::lessons::HIGH_AND_LOW;
use super::outcome::{GONE, Lot, Outcome, Trial};
use super::traits::{Breed, Slot};
use crate::dice::Sample;
use crate::name::Name;
use crate::pack::{Action, Aim, Learning};
use crate::rules::{Choice, Exemption, Imagining, RuleResult, Rules, Seat, Target, Track};
use crate::value::ThingId;

/// The damage that is tried, until some of it tells.
const AMOUNTS: [i32; 3] = [1, 4, 12];
/// The longest track that is looked for.
const LONGEST: i32 = 1024;
/// Three rounds of the arena's four creatures.
const QUIET_TURNS: usize = 12;

/// A creature in the arena, and a foe of its.
#[derive(Clone, Copy)]
struct Victim<'a> {
    rules: Rules<'a>,
    thing: ThingId,
    by: ThingId,
    /// The foe's action that it suffers, if not plain damage.
    blow: Option<Choice>,
}

impl Victim<'_> {
    /// What damage does to it, if a field is at some count. It takes up no offer to soften the blow.
    fn suffers(self, amount: i32, count: Option<(Name, f64)>) -> RuleResult<Lot> {
        let (Victim { rules, thing, by, blow }, mut outcome) = (self, Outcome::default());
        let seat = if Seat::of(rules.world().stats(thing)) == Seat::Heroes { Seat::Referee } else { Seat::Heroes };
        let mut imagining = Imagining::tallied(seat, Sample::Level(HIGH_AND_LOW[0]));
        imagining.declines = true;
        let hurt = || {
            if let Some((field, count)) = count {
                rules.world_mut().set_field(thing, field, count.into());
            }
            let trial = Trial { rules, actor: by, other: None, answer: 0, is_blind: false };
            trial.watch(&mut outcome, 1.0, &|| match blow {
                // It may not be the foe's turn, so there is nothing to pay with.
                Some(blow) => rules.perform(blow.action, rules.action_event(by, blow, Exemption::Free)),
                None => rules.hurt(thing, by, amount),
            })
        };
        rules.imagine(imagining, hurt).0?;
        Ok(outcome.lot_of(thing).cloned().unwrap_or_default())
    }

    /// How far damage has moved a field.
    fn moved(self, lot: &Lot, field: Name) -> Option<f64> {
        let after = lot.shifts.iter().find(|shift| shift.slot == Slot::Field(field))?.after.as_number()?;
        Some(after - self.rules.world().stat(self.thing, field).as_number()?)
    }

    /// Whether a field that is at its `limit` comes most of the way back to its `start`, if it is left alone.
    fn refills(self, field: Name, limit: f64, start: f64) -> bool {
        let rules = self.rules;
        let wait = || {
            rules.world_mut().set_field(self.thing, field, limit.into());
            (0..QUIET_TURNS).try_for_each(|_| rules.end_turn())?;
            let count = rules.world().stat(self.thing, field).as_number().unwrap_or(limit);
            Ok((count - start).abs() < (count - limit).abs())
        };
        rules.imagine(Imagining::tallied(Seat::Referee, Sample::Level(0.5)), wait).0.unwrap_or(false)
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
        let refills = self.refills(field, after(full), start);
        let track = |is_vital| Track { field, sense: moved.signum(), start, limit: after(full), is_vital, refills };
        if self.blow.is_some() {
            // A count that bursts and begins again, or that ends the fight by itself, is something to build up.
            let last = self.suffers(amount, Some((field, after(full))))?;
            let stays = last.shifts.iter().all(|shift| shift.slot != Slot::Field(field));
            return Ok((stays && last.chance_of_losing(-GONE / 2) == 0.0).then(|| track(false)));
        }
        let is_vital = lot.harm() == 0.0 && harm(amount, full)? >= self.rules.most_health(self.thing).into();
        // A count that turns aside whole blows is worth more or less by their size, which bouts show.
        let double = self.suffers(2 * amount, None)?;
        let is_even = self.moved(&double, field).map(f64::abs) == Some(harm(2 * amount, full)? - double.harm());
        Ok((is_vital || is_even).then(|| track(is_vital)))
    }

    /// The first track among the fields that have been changed in a lot.
    fn track_among(self, amount: i32, lot: &Lot) -> RuleResult<Option<Track>> {
        for shift in lot.shifts.iter().filter(|_| lot.harm() < amount.into()) {
            if let Slot::Field(field) = shift.slot
                && let Some(track) = self.track_in(field, amount, lot)?
            {
                return Ok(Some(track));
            }
        }
        Ok(None)
    }

    fn track(self) -> RuleResult<Option<Track>> {
        for amount in AMOUNTS {
            let lot = self.suffers(amount, None)?;
            if let Some(track) = self.track_among(amount, &lot)? {
                return Ok(Some(track));
            } else if lot.harm() > 0.0 {
                break;
            }
        }
        // An action may see to a shield itself, and deal no damage while that holds.
        let rules = self.rules;
        let is_a_blow = |(_, action): &(usize, &Action)| {
            (action.learning, action.aim) == (Learning::Always, Aim::Thing) && rules.is_for(self.by, action)
        };
        let by_a_blow = |(action, _): (usize, &Action)| {
            let victim =
                Victim { blow: Some(Choice { action, target: Target::Thing(self.thing), with: None }), ..self };
            victim.suffers(1, None).and_then(|lot| victim.track_among(1, &lot)).ok()?
        };
        Ok(rules.state.actions().enumerate().filter(is_a_blow).find_map(by_a_blow))
    }
}

/// Finds the tracks of the arena's creatures, and keeps them in its mind.
pub fn look_for_tracks(arena: Arena) {
    let Arena { rules, one, other, friend, foe } = arena;
    let are_foes = rules.world().stats(one).is_foe_of(rules.world().stats(other));
    let casts = [([one, friend], foe), ([other, foe], if are_foes { one } else { foe })];
    let tracks = casts.map(|([thing, _], by)| Victim { rules, thing, by, blow: None }.track().ok().flatten());
    let each = casts.into_iter().zip(tracks).flat_map(|((alike, _), track)| alike.map(|thing| Some((thing, track?))));
    rules.bots.borrow_mut().tracks = each.flatten().collect();
}

impl Thinker<'_> {
    /// The track of the second of two, as far as plain damage and the first one's actions show.
    fn track(self, breeds: [&Breed; 2]) -> Option<Track> {
        let find = |arena: Arena| {
            let mind = arena.rules.bots.borrow();
            Ok(mind.tracks.iter().find(|(bearer, _)| *bearer == arena.other).map(|(_, track)| *track))
        };
        let key = Key::sort('K').and(breeds[0].key).and(breeds[1].key);
        *self.notebook().recall(key, || self.in_arena(breeds, Gear::Own, find).flatten())
    }

    /// Keeps the tracks of these fighters in mind, and counts them in their health.
    pub(super) fn mind_tracks(self, fighters: &mut [Fighter]) {
        let track_of = |one: &Fighter| {
            let mut foes = fighters.iter().filter(|other| other.is_friend != one.is_friend).peekable();
            let alone = foes.peek().is_none().then_some(one);
            Some((one.thing, foes.chain(alone).find_map(|foe| self.track([foe.breed(), one.breed()]))?))
        };
        let tracks: Vec<(ThingId, Track)> = fighters.iter().filter_map(track_of).collect();
        let is_any = !tracks.is_empty();
        self.rules.bots.borrow_mut().tracks = tracks;
        for fighter in fighters.iter_mut().filter(|_| is_any) {
            fighter.recharge = self.rules.recharge(fighter.thing);
            (fighter.hp, fighter.max_hp) =
                self.rules.whole_health(fighter.thing).unwrap_or((fighter.hp, fighter.max_hp));
        }
    }
}
