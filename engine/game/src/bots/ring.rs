//! How two creatures are set against each other in the arena: the terms, the rounds, and what each may do.

use super::arena::Arena;
use super::key::Key;
use super::traits::Slot;
use crate::name::name;
use crate::pack::{Aim, Learning};
use crate::rules::{Choice, Exemption, RuleResult, Target};
use crate::value::{ThingId, Value};
use crate::world::{Notes, Place};

const TURNS_A_ROUND: usize = 6;
/// The most squares that the other walks up by.
const APPROACH: i32 = 4;
/// Where it stops, if it only comes near.
pub const NEAR: i32 = 3;

/// How a bout is fought.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Terms {
    /// It begins as the first one's turn ends.
    InOwnTurn,
    /// The same, and the other has first to walk up to it.
    Approached,
    /// The same, and that walk ends a little way off.
    Neared,
    /// It begins as the first one's turn ends, and the other never strikes.
    Spared,
    /// It begins just after the first one's turn.
    AfterOwnTurn,
    /// The same, and the other never strikes, as it would not a sleeper while it has other foes.
    LeftAlone,
    /// It begins just after the first one's turn, and the trait is that of a friend who stands by.
    Helped,
    /// The same, but the trait is the first one's, and that friend has given it.
    Given,
    /// The same, where what the friend loses counts as the first one's loss.
    Shared,
}

/// All that is so of a bout, besides its two breeds.
#[derive(Clone)]
pub struct Setting {
    pub terms: Terms,
    /// A trait of the other's, such as a blow that it has wound up.
    pub facing: Option<(Slot, Value)>,
    /// An effect that the first one is rid of, which it would begin with.
    pub without: Option<Slot>,
    /// The change that is being tried may make another blow the best.
    pub is_rearmed: bool,
    /// What the first one does at once to be rid of that change.
    pub cure: Option<Choice>,
}

impl From<Terms> for Setting {
    fn from(terms: Terms) -> Setting {
        Setting { terms, facing: None, without: None, is_rearmed: false, cure: None }
    }
}

impl Setting {
    pub fn key(&self, key: Key) -> Key {
        let key = key.number(self.terms as u64).and(self.without.map_or(Key::default(), Slot::key));
        self.facing.iter().fold(key, |key, (slot, value)| key.and(slot.key()).value(value))
    }

    pub fn prepare(&self, arena: Arena) -> RuleResult {
        let world = &mut arena.rules.world_mut();
        self.without.map(|slot| arena.pair().write(world, slot, &Value::Nil)).transpose()?;
        self.facing.as_ref().map(|(slot, value)| arena.reversed().write(world, *slot, value)).transpose()?;
        Ok(())
    }
}

/// All that one of the two could do to the other, from where they stand.
pub fn legal(arena: Arena, actor: ThingId) -> RuleResult<Vec<Choice>> {
    let (rules, other) = (arena.rules, arena.opponent(actor));
    let square = rules.world().facts(other).at().map(Target::Square);
    let mut legal = Vec::new();
    for ability in rules.abilities(actor, |_, action| action.learning != Learning::Never)? {
        let action = rules.action(ability.action);
        let aimed = match action.aim {
            Aim::Thing => Some(Target::Thing(other)),
            Aim::Square => square,
            Aim::Nothing => Some(Target::Nothing),
        };
        for target in aimed.into_iter().chain(action.optional.then_some(Target::Nothing)) {
            if rules.check_target(actor, ability.at(target), Exemption::None)?.is_ok() {
                legal.push(ability.at(target));
            }
        }
    }
    Ok(legal)
}

/// Sends the onlookers away, and puts the first one first in each round.
pub fn set_out(arena: Arena, terms: Terms) {
    arena.stand(arena.friend, -arena.size(arena.friend), -arena.size(arena.friend));
    let mut world = arena.rules.world_mut();
    for (thing, initiative, waits) in [(arena.one, 2, 0), (arena.other, 1, 1)] {
        let notes = Notes { last_round: world.clock().round - waits, ..world.facts(thing).notes };
        world.set_notes(thing, notes);
        world.set_field(thing, name!("initiative"), (1000 * initiative).into());
    }
    let has_a_friend = matches!(terms, Terms::Helped | Terms::Given | Terms::Shared);
    for onlooker in [arena.foe].into_iter().chain((!has_a_friend).then_some(arena.friend)) {
        world.set_place(onlooker, Place::Gone);
    }
}

/// The rounds of a bout. The other's turn opens each, and the first one's closes it.
pub struct Rounds<'a> {
    arena: Arena<'a>,
    terms: Terms,
    /// The game's round that the next begins in.
    next: u32,
    /// How many of the world's writes have been counted.
    counted: usize,
}

impl<'a> Rounds<'a> {
    pub fn begin(arena: Arena<'a>, terms: Terms) -> RuleResult<Rounds<'a>> {
        let rules = arena.rules;
        let (next, counted) = (rules.world().clock().round, rules.world().write_count());
        let stops_at = match terms {
            Terms::Approached => Some(1),
            Terms::Neared => Some(NEAR),
            _ => None,
        };
        let is_in_own_turn = matches!(terms, Terms::InOwnTurn | Terms::Spared) || stops_at.is_some();
        if is_in_own_turn { rules.end_turn() } else { rules.next_turn() }?;
        if let Some(distance) = stops_at {
            arena.part(distance);
            let walk = rules.world().facts(arena.other).at().and_then(|to| rules.walk_choice(to));
            arena.part(distance + rules.gait(arena.other)?.1.min(APPROACH));
            walk.map_or(Ok(()), |walk| rules.carry_out(arena.other, walk))?;
        }
        Ok(Rounds { arena, terms, next, counted })
    }

    /// Has each turn of the next round taken, and gives what the two lose in it.
    pub fn play(&mut self, take_turn: impl Fn(ThingId) -> RuleResult) -> RuleResult<[i32; 2]> {
        let (Arena { rules, one, other, friend, .. }, mut lost) = (self.arena, [0; 2]);
        for _ in 0..TURNS_A_ROUND {
            let clock = rules.world().clock().clone();
            let is_due = |actor: &ThingId| clock.round <= self.next + u32::from(*actor == one);
            let Some(actor) = clock.current.filter(|actor| is_due(actor) && clock.outcome.is_none()) else { break };
            take_turn(actor)?;
            let tally = rules.take_tally(self.counted);
            self.counted = rules.world().write_count();
            for (thing, change) in tally {
                let thing = if thing == friend && self.terms == Terms::Shared { one } else { thing };
                if let Some(who) = [one, other].iter().position(|known| *known == thing) {
                    lost[who] -= change.max(-rules.most_health(thing).saturating_mul(2));
                }
            }
        }
        self.next += 1;
        Ok(lost)
    }
}
