//! What one action does to one creature, learned once in the arena.
//!
//! Most of a creature's traits make no difference to an action. Each is tried by itself, and a lesson is kept under
//! those that do, so that one lesson serves thousands of games.

use std::rc::Rc;

use super::Thinker;
use super::arena::{Arena, FARTHEST, Gear};
use super::footprint::{Footprint, last_that_holds};
use super::key::Key;
use super::notebook::Sieve;
use super::outcome::{Lot, Shift, Spend, Trial};
use super::traits::{Breed, Mark, Marks, Pair, Slot, ageless, item_key};
use crate::grid::Square;
use crate::name::{Name, name};
use crate::pack::stages::{ACTION_PAY, TURN_AFTER, TURN_BEFORE};
use crate::pack::{Aim, Reach};
use crate::rules::{Choice, Exemption, RuleResult, Target};
use crate::value::{ThingId, Value};
use crate::world::{Subject, World};

pub const SAMPLES: u32 = 20;
/// A distance greater than any on a map.
pub const ANYWHERE: i32 = 4 * crate::limits::MAP_SIDE;
/// Luck that lands most blows, and luck that fails most saves.
pub const HIGH_AND_LOW: [f64; 2] = [0.92, 0.2];
/// What a number is tried as, to see whether it matters. One more than the second ends any cycle of up to six.
pub const EXTREMES: [f64; 2] = [0.0, 1019.0];

/// An action, and what it is done with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ability {
    pub action: usize,
    pub with: Option<Subject>,
}

impl Ability {
    pub fn at(self, target: Target) -> Choice {
        Choice { action: self.action, target, with: self.with }
    }

    pub fn key(self, world: &World) -> Key {
        let key = Key::sort('a').number(self.action as u64);
        match self.with {
            Some(Subject::Thing(item)) => key.and(item_key(world, item)),
            Some(Subject::Def(id)) => key.name(id),
            None => key,
        }
    }
}

/// How the one who acts stands to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// The action is aimed at the one who takes it.
    Alone,
    Apart,
    /// Farther than it can be taken at its best, but no farther than this.
    Far(i32),
    Beside,
    /// Apart, while another foe is beside the one who acts.
    Pressed,
    /// Apart, while a friend is beside the other.
    Engaged,
    /// A friend is beside the other too.
    Helped,
    /// A friend is on the other's far side.
    Opposite,
}

impl Stance {
    pub fn is_apart(self) -> bool {
        matches!(self, Stance::Apart | Stance::Far(_) | Stance::Pressed | Stance::Engaged)
    }

    /// The stance that stands for a great distance. A few serve for all.
    pub fn far(distance: i32) -> Stance {
        Stance::Far([4, 6, 9, 13, 20].into_iter().find(|step| distance <= *step).unwrap_or(FARTHEST))
    }

    fn number(self) -> u64 {
        match self {
            Stance::Alone => 0,
            Stance::Apart => 1,
            Stance::Beside => 2,
            Stance::Pressed => 3,
            Stance::Engaged => 4,
            Stance::Helped => 5,
            Stance::Opposite => 6,
            Stance::Far(distance) => 7 + u64::from(distance.unsigned_abs()),
        }
    }

    /// The same with nobody else near.
    fn unaided(self) -> Stance {
        match self {
            Stance::Pressed | Stance::Engaged => Stance::Apart,
            Stance::Helped | Stance::Opposite => Stance::Beside,
            _ => self,
        }
    }
}

/// What an action does, in one stance.
#[derive(Clone, Debug)]
pub struct Effects {
    pub own: Lot,
    pub other: Lot,
    /// It is taken with no target.
    pub is_unaimed: bool,
    /// The least and the greatest distance from which it can be taken like this.
    pub range: (i32, i32),
    /// It can also be taken from farther off, where it goes otherwise.
    pub goes_farther: bool,
    pub spend: Spend,
    /// What it does to a second foe who stands far off.
    pub spill: Lot,
    pub spread: Spread,
    pub aims: Aims,
    /// The digest of a glance at it.
    pub print: Key,
    /// What befalls the other in that glance.
    pub glimpse: Lot,
}

impl Effects {
    /// Whether it does nothing to anybody, but use itself up.
    pub fn is_idle(&self) -> bool {
        let is_a_cost = |shift: &Shift| !matches!(shift.slot, Slot::Effect(_)) && self.spend != Spend::Nothing;
        let touches_others = self.aims.friends || self.aims.foes || self.spread != Spread::Even;
        !touches_others && self.own.health.is_empty() && self.own.shifts.iter().all(is_a_cost)
    }
}

/// How far an action's figures can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    /// It does the same wherever the others stand.
    Even,
    /// It also catches whoever stands in the wrong place.
    Area,
    /// It moves or brings somebody, or hangs on an answer.
    Odd,
}

/// Whether an action can be aimed at a creature like its taker, on each side. With no aim, whether it touches one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aims {
    pub friends: bool,
    pub foes: bool,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "each is made once, and shared by pointer")]
pub enum Lesson {
    Refused(Aims),
    /// A rule failed in the arena.
    Unknown,
    Known(Effects),
}

impl Lesson {
    pub fn effects(&self) -> Option<&Effects> {
        if let Lesson::Known(effects) = self { Some(effects) } else { None }
    }
}

/// A creature of the game that is being played.
#[derive(Clone, Copy)]
pub struct Pupil<'a> {
    pub pair: Pair,
    pub breed: &'a Breed,
    pub marks: &'a Marks,
}

/// A trait for the first creature, or for the other.
type Dressing = (bool, Slot, Value);

/// An ability as the arena can be given it.
#[derive(Clone)]
struct Exercise {
    action: usize,
    def: Option<Name>,
    item: Option<(Slot, Value)>,
    stance: Stance,
}

impl Exercise {
    /// Dresses and places the creatures. Gives what it is done with; and the choice and the distance at which it is legal, if it is at any.
    fn prepare(&self, arena: Arena, traits: &[Dressing]) -> RuleResult<Prepared> {
        let rules = arena.rules;
        let mut with = self.def.map(Subject::Def);
        if let Some((slot, item)) = &self.item {
            with = arena.pair().write(&mut rules.world_mut(), *slot, item)?.map(Subject::Thing);
        }
        for (is_own, slot, value) in traits {
            let pair = if *is_own { arena.pair() } else { arena.reversed() };
            pair.write(&mut rules.world_mut(), *slot, value)?;
        }
        let action = rules.action(self.action);
        let aimed = Target::Thing(if self.stance == Stance::Alone { arena.one } else { arena.other });
        let targets = [
            (aimed, action.aim == Aim::Thing),
            (Target::Square(Square::default()), action.aim == Aim::Square),
            (Target::Nothing, action.aim == Aim::Nothing || action.optional),
        ];
        let beyond = arena.size(arena.one) + arena.size(arena.other);
        match self.stance {
            Stance::Helped => arena.stand(arena.friend, arena.size(arena.one), arena.size(arena.other)),
            Stance::Opposite => arena.stand(arena.friend, beyond, arena.size(arena.other) - 1),
            Stance::Pressed => arena.stand(arena.foe, 0, -arena.size(arena.foe)),
            _ => {}
        }
        let distances = match self.stance {
            Stance::Far(most) => (2..=most).rev().collect(),
            // So that a blast does not come back on its taker.
            Stance::Apart if action.aim == Aim::Square => vec![8, 6, 3, 2],
            stance if stance.is_apart() || stance == Stance::Alone => vec![3, 2, 6, 12, 1],
            _ => vec![1],
        };
        for distance in distances {
            if self.stance == Stance::Engaged {
                arena.stand(arena.friend, arena.size(arena.one) - 1 + distance, arena.size(arena.other));
            }
            for (target, _) in targets.into_iter().filter(|(_, is_possible)| *is_possible) {
                let choice = arena.aim_from(distance, Choice { action: self.action, target, with });
                if rules.check_target(arena.one, choice, Exemption::Free)?.is_ok() {
                    return Ok((with, Some((choice, distance))));
                }
            }
        }
        Ok((with, None))
    }

    /// A digest of what it does, but for what it does to one slot.
    fn fingerprint(&self, arena: Arena, traits: &[Dressing], apart_from: Option<(bool, Slot)>) -> RuleResult<Key> {
        arena.aside(|| {
            let (_, Some((choice, distance))) = self.prepare(arena, traits)? else { return Ok(Key::default()) };
            let run = || arena.rules.carry_out(arena.one, choice);
            let mut outcome = trial(arena).glance(&HIGH_AND_LOW, &run)?;
            if outcome.misses.are_unchecked && matches!(choice.target, Target::Thing(_)) {
                outcome = trial(arena).measure(SAMPLES, 0, &run)?;
            }
            let mut key = outcome.digest.number(distance as u64).number(outcome.spend as u64);
            for (thing, lot) in &outcome.lots {
                // That it ends an effect, as a blow does a sleep, shows only where there is one to end.
                let counts = |shift: &&Shift| {
                    apart_from != Some((*thing == arena.one, shift.slot))
                        || matches!(shift.slot, Slot::Effect(_)) && shift.after.is_nil()
                };
                let others = lot.shifts.iter().filter(counts);
                key = others.fold(key, |key, shift| key.and(shift.slot.key()).value(&shift.after));
            }
            Ok(key)
        })
    }

    fn learn(&self, arena: Arena, traits: &[Dressing]) -> RuleResult<Lesson> {
        let (with, found) = self.prepare(arena, traits)?;
        let found = found.filter(|(_, distance)| !self.stance.is_apart() || *distance > 1);
        let Some((choice, distance)) = found else { return Ok(Lesson::Refused(self.aims(arena, with)?)) };
        let run = || arena.rules.carry_out(arena.one, choice);
        let outcome = trial(arena).study(SAMPLES, &run)?;
        let glance = trial(arena).glance(&HIGH_AND_LOW, &run)?;
        let (print, glimpse) = (glance.digest, glance.lot_of(arena.other).cloned().unwrap_or_default());
        let is_unaimed = choice.target == Target::Nothing;
        let touched =
            Aims { friends: outcome.lot_of(arena.friend).is_some(), foes: outcome.lot_of(arena.foe).is_some() };
        let aims = if is_unaimed { touched } else { self.aims(arena, with)? };
        let spill = outcome.lot_of(arena.foe).cloned().unwrap_or_default();
        let asks = outcome.options > 0 && outcome.lot_of(arena.foe).is_none();
        let spread = match asks
            || outcome.lands.is_some()
            || outcome.recruits != 0.0
            || !outcome.turns.is_empty()
            || outcome.sets_up()
        {
            true => Spread::Odd,
            false if matches!(choice.target, Target::Square(_)) => Spread::Area,
            false if arena.aside(|| catches_others(arena, choice, distance))? => Spread::Area,
            false if outcome.shoves => Spread::Odd,
            false => Spread::Even,
        };
        let (range, goes_farther) = match self.stance {
            Stance::Apart if spread == Spread::Area && !is_unaimed => (range(arena, choice, distance)?, false),
            Stance::Apart if !is_unaimed => best_range(arena, choice, distance, print)?,
            Stance::Beside | Stance::Helped | Stance::Opposite => ((0, 1), false),
            _ => ((0, ANYWHERE), false),
        };
        let [mut own, other] = [arena.one, arena.other].map(|thing| outcome.lot_of(thing).cloned().unwrap_or_default());
        // What it spends is weighed as such, and not by the counts that are kept of it.
        if arena.rules.action(self.action).tags.has(name!("spends")) {
            own.shifts.retain(|shift| {
                !matches!((shift.slot, &shift.before, &shift.after), (Slot::Field(_), Value::Nil, Value::Number(1.0)))
            });
        }
        // What is paid out of the turn, and comes back with the next, is worth nothing after it.
        arena.aside(|| {
            let rules = arena.rules;
            let is_as_it_was = |shift: &Shift| arena.pair().read(&rules.world(), shift.slot) == shift.before;
            rules.run(rules.action_event(arena.one, choice, Exemption::None), ACTION_PAY)?;
            let paid: Vec<Slot> =
                own.shifts.iter().filter(|shift| !is_as_it_was(shift)).map(|shift| shift.slot).collect();
            rules.announce(TURN_BEFORE, Some(arena.one), None)?;
            own.shifts.retain(|shift| !(paid.contains(&shift.slot) && is_as_it_was(shift)));
            Ok(())
        })?;
        let spend = outcome.spend;
        Ok(Lesson::Known(Effects {
            own,
            other,
            is_unaimed,
            range,
            goes_farther,
            spend,
            spill,
            spread,
            aims,
            print,
            glimpse,
        }))
    }

    fn aims(&self, arena: Arena, with: Option<Subject>) -> RuleResult<Aims> {
        let allows = |thing: ThingId| {
            arena.aside(|| {
                for distance in [1, 3].into_iter().filter(|_| self.stance == Stance::Alone) {
                    arena.stand(thing, 0, arena.size(arena.one) - 1 + distance);
                    let choice = Choice { action: self.action, target: Target::Thing(thing), with };
                    if arena.rules.check_target(arena.one, choice, Exemption::Free)?.is_ok() {
                        return Ok(true);
                    }
                }
                Ok(false)
            })
        };
        Ok(Aims { friends: allows(arena.friend)?, foes: allows(arena.foe)? })
    }
}

pub fn trial(arena: Arena<'_>) -> Trial<'_> {
    Trial { rules: arena.rules, actor: arena.one, other: Some(arena.other), answer: 0, is_blind: false }
}

/// Whether it makes a difference to who is touched that others stand close.
pub fn catches_others(arena: Arena, choice: Choice, distance: i32) -> RuleResult<bool> {
    let touched = || -> RuleResult<_> {
        let outcome = trial(arena).glance(&HIGH_AND_LOW, &|| arena.rules.carry_out(arena.one, choice))?;
        Ok([arena.other, arena.friend, arena.foe].map(|thing| outcome.lot_of(thing).is_some()))
    };
    let is_aimed = choice.target == Target::Thing(arena.other);
    arena.part(if is_aimed { distance } else { FARTHEST / 3 });
    let far = touched()?;
    arena.part(if is_aimed { distance } else { 1 });
    arena.crowd(if is_aimed { distance } else { 1 });
    if !is_aimed {
        // The other may be a friend, whom it spares.
        arena.stand(arena.foe, 0, -arena.size(arena.foe));
    }
    Ok(far != touched()?)
}

/// The distances between which a choice is legal, given one at which it is.
pub fn range(arena: Arena, choice: Choice, legal: i32) -> RuleResult<(i32, i32)> {
    let allows = |distance: i32| -> RuleResult<bool> {
        Ok(arena.rules.check_target(arena.one, arena.aim_from(distance, choice), Exemption::Free)?.is_ok())
    };
    let mut least = legal;
    while least > 2 && allows(least - 1)? {
        least -= 1;
    }
    Ok((least, if allows(FARTHEST)? { ANYWHERE } else { last_that_holds(legal, FARTHEST - 1, allows)? }))
}

/// The distances between which a choice has the `print` that it has at one, and whether it is legal beyond them.
pub fn best_range(arena: Arena, choice: Choice, legal: i32, print: Key) -> RuleResult<((i32, i32), bool)> {
    let (least, most) = range(arena, choice, legal)?;
    let is_alike = |distance: i32| {
        let choice = arena.aim_from(distance, choice);
        Ok(trial(arena).glance(&HIGH_AND_LOW, &|| arena.rules.carry_out(arena.one, choice))?.digest == print)
    };
    if most == legal || is_alike(most.min(FARTHEST))? {
        return Ok(((least, most), false));
    }
    Ok(((least, last_that_holds(legal, most.min(FARTHEST) - 1, is_alike)?), true))
}

impl Exercise {
    fn of(world: &World, ability: Ability, pair: Pair, stance: Stance) -> Exercise {
        let (def, item) = match ability.with {
            Some(Subject::Thing(item)) => (None, Some((Slot::Item(item), pair.read(world, Slot::Item(item))))),
            Some(Subject::Def(id)) => (Some(id), None),
            None => (None, None),
        };
        Exercise { action: ability.action, def, item, stance }
    }
}

impl Thinker<'_> {
    /// What an ability of one creature does to another. `key` is the ability's.
    pub(super) fn lesson(self, ability: Ability, key: Key, pupils: [Pupil; 2], stance: Stance) -> Rc<Lesson> {
        let [one, other] = pupils;
        let (ability_key, key) = (key, key.and(one.breed.key).and(other.breed.key));
        let breeds = pupils.map(|pupil| pupil.breed);
        let exercise = |stance| Exercise::of(&self.rules.world(), ability, one.pair, stance);
        let dressing = |is_own: bool, slot: Slot| {
            (is_own, slot, ageless(slot, &pupils[usize::from(!is_own)].pair.read(&self.rules.world(), slot)))
        };
        // Whatever matters with no friend near matters with one, but not the other way round.
        let tried_in = match stance {
            Stance::Alone => stance,
            _ if matches!(self.rules.action(ability.action).reach, Reach::Touch | Reach::Melee) => Stance::Opposite,
            _ => Stance::Apart,
        };
        let tried = key.number(tried_in.number());
        let sieves = self.notebook().own.recall(Key::sort('k').and(tried), <[Sieve; 2]>::default);
        let matters = |is_own: bool, mark: &Mark| {
            let any_of = |key: Key, values: &dyn Fn() -> Vec<Value>| {
                let learn = || self.matters(&exercise(tried_in), tried, breeds, (is_own, mark.slot), &values());
                let recall = || *self.notebook().recall(tried.number(is_own.into()).and(key), learn);
                sieves[usize::from(is_own)].keeps(key, recall)
            };
            (!mark.is_number || any_of(mark.slot.key(), &|| EXTREMES.map(Value::Number).to_vec()))
                && any_of(mark.key, &|| vec![dressing(is_own, mark.slot).2])
        };
        let wielded = if let Some(Subject::Thing(item)) = ability.with { Some(Slot::Item(item)) } else { None };
        let kept = |is_own: bool| {
            let marks = pupils[usize::from(!is_own)].marks.all.iter();
            marks
                .filter(move |mark| if is_own { Some(mark.slot) != wielded } else { stance != Stance::Alone })
                .filter(move |mark| matters(is_own, mark))
        };
        let digest = |is_own: bool| {
            let sift = || kept(is_own).fold(Key::default(), |key, mark| key.and(mark.key));
            sieves[usize::from(is_own)].digest(pupils[usize::from(!is_own)].marks.key, sift)
        };
        self.notebook().recall(
            Key::sort('l').and(key).number(stance.number()).and(digest(true)).and(digest(false)),
            || {
                let dressed = |is_own| kept(is_own).map(move |mark| dressing(is_own, mark.slot));
                let traits: Vec<Dressing> = dressed(true).chain(dressed(false)).collect();
                let (unaided, exercise) = (exercise(stance.unaided()), exercise(stance));
                let is_unaided = |arena: Arena| {
                    Ok(exercise.fingerprint(arena, &traits, None)? == unaided.fingerprint(arena, &traits, None)?)
                };
                if unaided.stance != stance && self.in_arena(breeds, Gear::None, is_unaided) == Some(true) {
                    return (*self.lesson(ability, ability_key, pupils, unaided.stance)).clone();
                }
                self.in_arena(breeds, Gear::None, |arena| exercise.learn(arena, &traits)).unwrap_or(Lesson::Unknown)
            },
        )
    }

    /// The ground that an ability covers, which no trait is taken to change.
    pub(super) fn footprint(self, ability: Ability, key: Key, pupils: [Pupil; 2], stance: Stance) -> Option<Footprint> {
        let breeds = pupils.map(|pupil| pupil.breed);
        let trace = |arena: Arena| {
            let exercise = Exercise::of(&self.rules.world(), ability, pupils[0].pair, stance);
            let found = exercise.prepare(arena, &[])?.1;
            found.map(|(choice, distance)| Footprint::trace(arena, choice, distance)).transpose()
        };
        let key = Key::sort('F').and(key).and(breeds[0].key).and(breeds[1].key).number(stance.number());
        *self.notebook().recall(key, || self.in_arena(breeds, Gear::None, trace).flatten())
    }

    /// Whether any of these values of one slot changes what an exercise comes to.
    fn matters(self, exercise: &Exercise, key: Key, breeds: [&Breed; 2], slot: (bool, Slot), values: &[Value]) -> bool {
        let print = |traits: &[Dressing], apart_from| {
            self.in_arena(breeds, Gear::None, |arena| exercise.fingerprint(arena, traits, apart_from))
        };
        let whole = *self.notebook().recall(Key::sort('p').and(key), || print(&[], None));
        values.iter().any(|value| {
            let dressed = print(&[(slot.0, slot.1, value.clone())], Some(slot));
            // What an action does to the slot itself is no reason to keep a lesson for each of its values.
            dressed != whole && (matches!(slot.1, Slot::Item(_)) || dressed != print(&[], Some(slot)))
        })
    }

    /// What a creature loses by stepping on a terrain, and by staying there for a round.
    pub(super) fn footing(self, breed: &Breed, terrain: Name) -> (f64, f64) {
        let learn = |arena: Arena| {
            let (rules, one) = (arena.rules, arena.one);
            arena.part(FARTHEST / 3);
            let from = rules.world().facts(one).at().ok_or("it is not on the board")?;
            let to = from.offset(0, -1);
            rules.world_mut().set_terrain(to, terrain);
            let step = trial(arena).measure(SAMPLES, 0, &|| rules.put(one, to).map(drop))?;
            arena.stand(one, 0, -1);
            let stay = trial(arena).measure(SAMPLES, 0, &|| {
                rules.announce(TURN_AFTER, Some(one), None)?;
                rules.announce(TURN_BEFORE, Some(one), None).map(drop)
            })?;
            Ok((step.harm_to(one), stay.harm_to(one)))
        };
        let key = Key::sort('t').and(breed.key).name(terrain);
        *self.notebook().recall(key, || self.in_arena([breed, breed], Gear::Own, learn).unwrap_or_default())
    }
}

/// The item that an ability is done with must be the actor's own for the arena to be given it.
pub fn can_be_learned(world: &World, actor: ThingId, ability: Ability) -> bool {
    !matches!(ability.with, Some(Subject::Thing(item)) if world.holder(item) != Some(actor))
}

/// What an ability is done with in the arena, and the choice with its distance if it is legal at any.
type Prepared = (Option<Subject>, Option<(Choice, i32)>);
