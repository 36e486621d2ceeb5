//! What it does to a creature to stand on some ground, or near some thing: a hill, a thicket, a banner, a stench.
//!
//! Each is put beside it in the arena, and a bout or an idle round shows what changes.

use std::rc::Rc;

use smallvec::SmallVec;

use super::arena::{Arena, Gear};
use super::balance::Balance;
use super::bouts::ROUNDS;
use super::key::Key;
use super::outcome::Lot;
use super::ring::{self, Setting, Terms};
use super::traits::{Breed, Slot};
use super::{Thinker, lessons, sequels};
use crate::grid::Rect;
use crate::name::{Name, name};
use crate::rules::RuleResult;
use crate::world::World;

/// The distances at which a thing is tried. What it does at the last, it is taken to do anywhere.
const DISTANCES: [i32; 5] = [1, 2, 3, 6, 12];
const SAMPLES: u32 = 10;
/// How far around it a creature looks, at most.
const FARTHEST: i32 = 7;

#[derive(Clone, Copy)]
enum Presence<'a> {
    Terrain(Name),
    Thing(&'a Breed),
}

/// How much more a creature and its foe lose in a round.
#[derive(Clone, Copy)]
struct Influence {
    near: [f64; 2],
    far: [f64; 2],
    /// The greatest distance that is near.
    radius: i32,
}

/// What a square is worth for a round.
#[derive(Clone, Copy, Default)]
pub struct Boon {
    /// To whoever ends a turn there.
    pub shelter: f64,
    /// To whoever strikes from there.
    pub vantage: f64,
}

/// All that has an influence near the thinker.
#[derive(Default)]
pub struct Surroundings {
    terrains: SmallVec<[(Name, Boon); 2]>,
    things: SmallVec<[(Rect, i32, Boon); 2]>,
}

impl Presence<'_> {
    fn set_out(self, arena: Arena, distance: i32) -> RuleResult {
        let rules = arena.rules;
        let home = rules.world().facts(arena.one).body().ok_or("it is not on the board")?;
        match self {
            Presence::Terrain(id) => home.squares().for_each(|at| rules.world_mut().set_terrain(at, id)),
            Presence::Thing(breed) => arena.bring_in(breed, distance).map(drop)?,
        }
        Ok(())
    }
}

impl Thinker<'_> {
    /// How much more each of two loses in a round, with a comrade of the first one's standing idle beside it.
    pub(super) fn company(self, breeds: [&Breed; 2], comrade: &Breed) -> Option<[f64; 2]> {
        self.influence(breeds, Presence::Thing(comrade)).map(|influence| influence.near)
    }

    /// What befalls the first of two in a round of idling beside the other and not far from it, and up to what distance.
    fn aura(self, breeds: [&Breed; 2]) -> Rc<Option<(Lot, i32)>> {
        let learn = |arena: Arena| {
            ring::set_out(arena, Terms::InOwnTurn);
            let at = |distance: i32| {
                arena.part(distance);
                let outcome = lessons::trial(arena).measure(SAMPLES, 0, &|| sequels::pass(arena).map(drop))?;
                let mut lot = outcome.lot_of(arena.one).cloned().unwrap_or_default();
                lot.shifts.retain(|shift| matches!(shift.slot, Slot::Effect(_)) && shift.before.is_nil());
                RuleResult::Ok(lot)
            };
            let (near, mut radius) = (at(DISTANCES[0])?, DISTANCES[0]);
            let farther = if near.is_empty() { &[] } else { &DISTANCES[1..] };
            for &distance in farther {
                if at(distance)?.is_empty() {
                    return Ok(Some((near, radius)));
                }
                radius = distance;
            }
            Ok(None)
        };
        let key = Key::sort('A').and(breeds[0].key).and(breeds[1].key);
        self.notebook().recall(key, || self.in_arena(breeds, Gear::Own, learn).flatten())
    }

    fn influence(self, breeds: [&Breed; 2], presence: Presence) -> Option<Influence> {
        let key = Key::sort('I').and(breeds[0].key).and(breeds[1].key);
        let key = match presence {
            Presence::Terrain(id) => key.name(id),
            Presence::Thing(breed) => key.and(breed.key),
        };
        *self.notebook().recall(key, || {
            let setting = Setting::from(Terms::InOwnTurn);
            let at = |distance: i32| {
                let change = |arena: Arena| presence.set_out(arena, distance);
                let more =
                    self.is_felt(breeds, &setting, &change).then(|| self.difference(breeds, &setting, &change))?;
                Some([0, 1].map(|who| more.iter().map(|round| round[who]).sum::<f64>() / ROUNDS as f64))
            };
            let near = at(DISTANCES[0]).filter(|near| *near != [0.0; 2])?;
            if let Presence::Terrain(_) = presence {
                return Some(Influence { near, far: [0.0; 2], radius: 0 });
            }
            let far = at(DISTANCES[DISTANCES.len() - 1]).unwrap_or_default();
            let size = |more: [f64; 2]| (more[0] - far[0]).abs() + (more[1] - far[1]).abs();
            let reaches = |distance: &i32| *distance == 1 || 2.0 * size(at(*distance).unwrap_or_default()) > size(near);
            let radius = DISTANCES.into_iter().take_while(reaches).last()?;
            Some(Influence { near, far, radius })
        })
    }
}

impl Surroundings {
    /// For a thinker who can walk so far.
    pub fn of(balance: &Balance, pace: i32) -> Surroundings {
        let (thinker, own, mut all) = (balance.thinker, &balance.fighters[0], Surroundings::default());
        let Some(chief) = balance.chief(false).filter(|_| pace > 0 && !balance.is_careless) else { return all };
        let weigh = |presence: Presence| {
            let breeds = [own.breed(), balance.fighters[chief].breed()];
            let Influence { near, far, radius } = thinker.influence(breeds, presence)?;
            let [shelter, vantage] = balance.price([0, chief], [0, 1].map(|who| near[who] - far[who]));
            (near != far).then_some((radius, Boon { shelter, vantage }))
        };
        for (place, other) in balance.fighters.iter().enumerate().skip(1).filter(|(_, other)| other.hp > 0) {
            if other.is_friend {
                all.things
                    .extend(weigh(Presence::Thing(other.breed())).map(|(radius, boon)| (other.body, radius, boon)));
            } else if let Some((lot, radius)) = &*thinker.aura([own.breed(), other.breed()]) {
                let effects = lot.shifts.iter().map(|shift| shift.chance * balance.shift(0, place, shift));
                let shelter = balance.health(0, lot) + effects.sum::<f64>();
                all.things.push((other.body, *radius, Boon { shelter, vantage: 0.0 }));
            }
        }
        let (terrains, fixtures) = look_around(&thinker.rules.world(), balance, (pace + 1).min(FARTHEST));
        for id in terrains {
            if let Some((_, boon)) = weigh(Presence::Terrain(id)) {
                // What the ground does by itself is counted with its footing.
                let shelter = if thinker.footing(own.breed(), id).1 == 0.0 { boon.shelter } else { 0.0 };
                all.terrains.push((id, Boon { shelter, ..boon }));
            }
        }
        for (body, breed) in fixtures {
            let boon = weigh(Presence::Thing(&breed));
            all.things.extend(boon.map(|(radius, boon)| (body, radius, boon)));
        }
        all
    }

    pub fn is_empty(&self) -> bool {
        self.terrains.is_empty() && self.things.is_empty()
    }

    #[inline]
    pub fn at(&self, world: &World, body: Rect) -> Boon {
        let under = self.terrains.iter().filter(|(id, _)| world.terrain(body.min).def.id == *id).map(|(_, boon)| boon);
        let near = self.things.iter().filter(|(it, radius, _)| world.board().geometry.distance(*it, body) <= *radius);
        under.chain(near.map(|(.., boon)| boon)).fold(Boon::default(), |sum, boon| Boon {
            shelter: sum.shelter + boon.shelter,
            vantage: sum.vantage + boon.vantage,
        })
    }
}

/// Each terrain near the thinker that it could stand on, and each thing there that is no creature, as far as it knows.
fn look_around(world: &World, balance: &Balance, distance: i32) -> (SmallVec<[Name; 4]>, Vec<(Rect, Breed)>) {
    let own = &balance.fighters[0];
    let (mut terrains, mut fixtures) = (SmallVec::new(), Vec::new());
    let is_all_known = !world.stats(own.thing).in_party();
    for (at, terrain, things) in world.features(own.body.grown(distance)) {
        if terrain.def.id != name!("floor")
            && !terrains.contains(&terrain.def.id)
            && (is_all_known || world.is_seen(at))
        {
            terrains.push(terrain.def.id);
        }
        for &thing in things.iter().filter(|thing| !world.stats(**thing).is_creature()) {
            let body = world.facts(thing).body().filter(|body| body.min == at && world.knows(own.thing, thing));
            fixtures.extend(
                body.filter(|_| !world.facts(thing).is_down()).map(|body| (body, Breed::sort_of(world, thing))),
            );
        }
    }
    (terrains, fixtures)
}
