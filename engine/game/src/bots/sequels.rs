//! What comes of an action later: the end of a fuse, the end of a count that it builds up, and what it sets up.
//!
//! The first two are each a single run in the arena, where nobody strikes back.

use std::rc::Rc;

use super::Thinker;
use super::arena::{Arena, Gear};
use super::bouts::Losses;
use super::key::Key;
use super::lessons::{self, HIGH_AND_LOW};
use super::outcome::{Lot, Outcome};
use super::ring::{self, Setting, Terms};
use super::traits::{Breed, Pair, Slot};
use crate::dice::Sample;
use crate::name::Name;
use crate::pack::stages::TURN_BEFORE;
use crate::pack::{Aim, Learning};
use crate::rules::{Choice, Exemption, Imagining, RuleResult, Seat, Target};
use crate::value::Value;
use crate::world::{Place, Subject, World};

/// How many rounds a trait is watched for, and how many times an action is repeated.
pub const LONGEST_WAIT: usize = 10;
const MOST_REPEATS: usize = 6;
const SAMPLES: u32 = 6;

/// What a trait comes to when it is left to run its course.
#[derive(Clone, Default)]
pub struct Course {
    /// What its bearer and the other lose in each round. The last goes on.
    losses: Vec<[f64; 2]>,
    /// Each effect that it leaves on its bearer, with the round.
    pub effects: Vec<(usize, Slot, Value)>,
    /// It is gone by the end of the first round.
    pub is_fleeting: bool,
}

impl Course {
    pub fn lost_in(&self, round: usize) -> [f64; 2] {
        self.losses.get(round).or(self.losses.last()).copied().unwrap_or_default()
    }
}

/// One turn of an action that is taken turn after turn.
#[derive(Clone)]
pub struct Repeat {
    /// What it does to its taker and to the other.
    pub lots: [Lot; 2],
    /// The harm of the best other blow in the turn after, if that is better than any was at first.
    pub opens: Option<f64>,
}

fn run_its_course(arena: Arena, slot: Slot, terms: Terms) -> RuleResult<Course> {
    let (Arena { rules, one, .. }, pair) = (arena, arena.pair());
    let effects = || {
        let world = rules.world();
        Vec::from_iter(world.effects(one).iter().map(|it| (Slot::Effect(it.is), pair.effect(&world, Some(it)))))
    };
    let state = || (pair.read(&rules.world(), slot), rules.world().changes(one).clone(), effects());
    let (mut course, mut before) = (Course::default(), state());
    let mut rounds = ring::Rounds::begin(arena, terms)?;
    while course.losses.len() < LONGEST_WAIT {
        let lost = rounds.play(|_| rules.end_turn())?;
        let now = state();
        let new = now.2.iter().filter(|(slot, _)| before.2.iter().all(|(known, _)| known != slot));
        course.effects.extend(new.map(|(slot, value)| (course.losses.len(), *slot, value.clone())));
        course.is_fleeting |= course.losses.is_empty() && now.0.is_nil();
        course.losses.push(lost.map(f64::from));
        // The first round has one more turn's start in it than those that go on.
        if std::mem::replace(&mut before, now) == before && course.losses.len() > 1 {
            break;
        }
    }
    Ok(course)
}

/// What the first one could do to the other. For speed, spells and the like that are learned once must be `wanted`.
fn choices(arena: Arena, wanted: impl Fn(Choice) -> bool) -> RuleResult<Vec<Choice>> {
    let mut all = ring::legal(arena, arena.one)?;
    let is_tried = |choice: &Choice| arena.rules.action(choice.action).learning == Learning::Always;
    all.retain(|choice| choice.with.is_none() || is_tried(choice) || wanted(*choice));
    Ok(all)
}

fn lots(arena: Arena, choice: Choice) -> RuleResult<[Lot; 2]> {
    let outcome = lessons::trial(arena).measure(SAMPLES, 0, &|| arena.rules.carry_out(arena.one, choice))?;
    Ok([arena.one, arena.other].map(|thing| outcome.lot_of(thing).cloned().unwrap_or_default()))
}

pub fn best_blow(arena: Arena, but: Option<Choice>) -> RuleResult<f64> {
    let most = f64::from(arena.rules.most_health(arena.other));
    choices(arena, |_| false)?.into_iter().filter(|choice| Some(*choice) != but).try_fold(0.0, |best: f64, choice| {
        let [own, other] = lots(arena, choice)?;
        Ok(best.max(other.harm().min(most) - own.harm().max(0.0)))
    })
}

/// With luck on its side, so that a count that goes by hits goes on.
pub fn with_luck<T>(arena: Arena, run: impl FnOnce() -> RuleResult<T>) -> RuleResult<T> {
    let seat = Seat::of(arena.rules.world().stats(arena.one));
    arena.rules.imagine(Imagining::tallied(seat, Sample::Level(HIGH_AND_LOW[0])), run).0
}

/// Ends turns until the first one is up again. Gives whether it is.
pub fn pass(arena: Arena) -> RuleResult<bool> {
    let rules = arena.rules;
    let is_up = || rules.world().clock().current == Some(arena.one) && rules.world().clock().outcome.is_none();
    rules.end_turn()?;
    if !is_up() {
        rules.end_turn()?;
    }
    Ok(is_up())
}

/// The first choice that changes a count for longer than a turn.
fn driver(arena: Arena, pair: Pair, slot: Slot) -> RuleResult<Option<Choice>> {
    ring::set_out(arena, Terms::InOwnTurn);
    let count_after = |choice: Option<Choice>| {
        with_luck(arena, || {
            choice.map(|choice| arena.rules.carry_out(arena.one, choice)).transpose()?;
            pass(arena).map(|_| pair.read(&arena.rules.world(), slot))
        })
    };
    let idle = count_after(None)?;
    // A caster's own counts are mostly of what it has spent.
    for choice in choices(arena, |_| pair.bearer != arena.one)? {
        if count_after(Some(choice))? != idle {
            return Ok(Some(choice));
        }
    }
    Ok(None)
}

/// An action by which the first one can rid itself of an effect.
pub fn cure(arena: Arena, slot: Slot) -> RuleResult<Option<Choice>> {
    let Arena { rules, one, .. } = arena;
    for ability in rules.abilities(one, |_, action| action.learning == Learning::Always)? {
        let is_aimed = rules.action(ability.action).aim == Aim::Thing;
        let choice = ability.at(if is_aimed { Target::Thing(one) } else { Target::Nothing });
        let is_rid = || rules.carry_out(one, choice).map(|()| arena.pair().read(&rules.world(), slot).is_nil());
        if rules.permit(one, choice, Exemption::None)?.is_ok() && with_luck(arena, is_rid)? {
            return Ok(Some(choice));
        }
    }
    Ok(None)
}

/// Takes the driver turn after turn. Where it cannot, it takes what was not among the choices that it began with.
fn repeat(arena: Arena, driver: Choice, at_first: &[Choice]) -> RuleResult<Vec<Repeat>> {
    let Arena { rules, one, .. } = arena;
    ring::set_out(arena, Terms::InOwnTurn);
    let (plain, mut repeats) = (best_blow(arena, Some(driver))?, Vec::new());
    while repeats.len() < MOST_REPEATS {
        let open = choices(arena, |choice| choice == driver)?;
        let new = || open.iter().find(|choice| !at_first.contains(choice));
        let Some(&choice) = open.iter().find(|choice| **choice == driver).or_else(new) else { break };
        let lots = lots(arena, choice)?;
        rules.carry_out(one, choice)?;
        if !pass(arena)? {
            return Ok([repeats, vec![Repeat { lots, opens: None }]].concat());
        }
        let next = best_blow(arena, Some(driver))?;
        repeats.push(Repeat { lots, opens: (next > 1.5 * plain).then_some(next) });
    }
    Ok(repeats)
}

/// Takes an action, and takes back all that it has done to the two. A `maker` comes in to take it for the first one.
fn build(arena: Arena, maker: Option<&Breed>, action: usize, with: Option<Name>) -> RuleResult {
    let Arena { rules, one, other, .. } = arena;
    let doer = maker.map_or(Ok(one), |maker| arena.bring_in(maker, 1))?;
    if doer != one {
        rules.announce(TURN_BEFORE, Some(doer), None)?;
    }
    let is_it = |it: &Option<Subject>| it.map(|it| sort_of(&rules.world(), it)) == with;
    let with = rules.instruments(doer, rules.action(action))?.into_iter().find(is_it).ok_or("it has no such thing")?;
    let square = rules.world().facts(other).at().map(Target::Square);
    let targets = [
        Some(Target::Thing(if maker.is_some() { one } else { other })),
        square,
        Some(Target::Nothing),
        Some(Target::Thing(one)),
    ];
    let is_legal = |choice: &Choice| matches!(rules.check_target(doer, *choice, Exemption::Free), Ok(Ok(_)));
    let choice = targets.into_iter().flatten().map(|target| Choice { action, target, with }).find(is_legal);
    let choice = choice.ok_or("it cannot be done")?;
    let mut outcome = Outcome::default();
    lessons::trial(arena).watch(&mut outcome, 1.0, &|| rules.carry_out(doer, choice))?;
    if doer != one {
        rules.world_mut().set_place(doer, Place::Gone);
    }
    for pair in [arena.pair(), arena.reversed()] {
        let shifts = outcome.lot_of(pair.bearer).into_iter().flat_map(|lot| &lot.shifts);
        for shift in shifts.filter(|shift| !matches!(shift.slot, Slot::Stored(..))) {
            pair.write(&mut rules.world_mut(), shift.slot, &shift.before)?;
        }
    }
    arena.part(1);
    Ok(())
}

fn sort_of(world: &World, subject: Subject) -> Name {
    match subject {
        Subject::Thing(thing) => world.stats(thing).def.id,
        Subject::Def(id) => id,
    }
}

impl Thinker<'_> {
    /// How much more each of two loses for what an action sets up for the first: a turret, a fire, a better sword.
    pub(super) fn works(
        self,
        breeds: [&Breed; 2],
        maker: Option<&Breed>,
        terms: Terms,
        foe_walks: bool,
        choice: Choice,
    ) -> Rc<Losses> {
        let with = choice.with.map(|with| sort_of(&self.rules.world(), with));
        let key = breeds.into_iter().chain(maker).fold(Key::sort('W'), |key, breed| key.and(breed.key));
        let key = key.number(choice.action as u64).number(terms as u64).number(foe_walks.into());
        self.notebook().recall(with.map_or(key, |with| key.name(with)), || {
            self.difference(breeds, &Setting { is_rearmed: true, ..terms.into() }, &|arena| {
                // A foe that can walk will not stay in a fire.
                arena.set_apart(i32::from(!foe_walks), i32::from(foe_walks));
                build(arena, maker, choice.action, with)
            })
        })
    }

    /// How far the first one can go in a turn with a trait, and how far before it acts.
    pub(super) fn gait(self, breeds: [&Breed; 2], slot: Slot, value: &Value) -> Rc<Option<(i32, i32)>> {
        let key = Key::sort('G').and(breeds[0].key).and(breeds[1].key).and(slot.key()).value(value);
        self.notebook().recall(key, || {
            self.in_arena(breeds, Gear::Own, |arena| {
                arena.pair().write(&mut arena.rules.world_mut(), slot, value)?;
                arena.rules.announce(TURN_BEFORE, Some(arena.one), None)?;
                arena.rules.gait(arena.one)
            })
        })
    }

    /// What comes of the first one's having a trait, if neither does anything.
    pub(super) fn course(self, breeds: [&Breed; 2], slot: Slot, value: &Value, terms: Terms) -> Rc<Course> {
        let key = Key::sort('C').and(breeds[0].key).and(breeds[1].key).and(slot.key()).value(value);
        self.notebook().recall(key.number(terms as u64), || {
            let watch = |arena: Arena| {
                arena.pair().write(&mut arena.rules.world_mut(), slot, value)?;
                ring::set_out(arena, terms);
                run_its_course(arena, slot, terms)
            };
            self.in_arena(breeds, Gear::Own, watch).unwrap_or_default()
        })
    }

    /// What comes of the first one's taking, turn after turn, the action that changes a count: its own, or the other's.
    pub(super) fn repeats(self, breeds: [&Breed; 2], is_own: bool, slot: Slot, now: &Value) -> Option<Rc<Vec<Repeat>>> {
        let key = Key::sort('D').and(breeds[0].key).and(breeds[1].key).and(slot.key()).number(is_own.into());
        let pair = |arena: Arena| if is_own { arena.pair() } else { arena.reversed() };
        let find = |arena: Arena| driver(arena, pair(arena), slot);
        let choice = (*self.notebook().recall(key, || self.in_arena(breeds, Gear::Own, find).flatten()))?;
        Some(self.notebook().recall(key.value(now), || {
            let drill = |arena: Arena| {
                let at_first = choices(arena, |_| false)?;
                pair(arena).write(&mut arena.rules.world_mut(), slot, now)?;
                with_luck(arena, || repeat(arena, choice, &at_first))
            };
            self.in_arena(breeds, Gear::Own, drill).unwrap_or_default()
        }))
    }
}
