//! What an action that has to be tried is aimed at, and the squares that it is tried from.

use smallvec::SmallVec;

use super::balance::Fighter;
use super::footing::are_in_line;
use super::lessons::{Ability, Stance};
use super::survey::{Spot, Survey, is_beside};
use crate::grid::{Rect, Square};
use crate::pack::{Aim, Learning};
use crate::rules::{Choice, Exemption, RuleResult, Target};
use crate::value::ThingId;

/// The most things other than fighters, and the most squares, that one ability is aimed at.
const MOST_THINGS: usize = 4;
const MOST_SQUARES: usize = 8;
/// The most squares that the rules are asked about for one choice.
const MOST_ASKED: usize = 80;
/// How far a foe is expected to be pushed, at most.
const PUSH: i32 = 2;

impl Survey<'_> {
    /// What is worth aiming at, the likeliest first.
    pub fn targets(&self, ability: Ability) -> RuleResult<SmallVec<[Target; 12]>> {
        let (rules, balance) = (self.thinker.rules, self.balance);
        let action = rules.action(ability.action);
        let mut targets = SmallVec::new();
        if (action.aim == Aim::Nothing || action.optional) && self.orders.targets.is_none() {
            targets.push(Target::Nothing);
        }
        let listed = match action.aim {
            Aim::Nothing => return Ok(targets),
            Aim::Thing if action.learning == Learning::Once || !balance.is_fight() => Vec::new(),
            Aim::Square if !balance.is_fight() => return Ok(targets),
            Aim::Thing if action.targets.is_none() => rules.world().known().map(Target::Thing).collect(),
            _ => rules.candidates(self.actor, ability.at(Target::Nothing))?,
        };
        let world = rules.world();
        let distance = |one: Rect, other: Rect| world.board().geometry.distance(one, other);
        let own = balance.fighters[0].body;
        if action.aim == Aim::Thing {
            let fits = |thing: ThingId| {
                self.orders.allow(thing) && action.needs.iter().all(|tag| world.stats(thing).tags.has(tag))
            };
            let fighters = balance.foes().chain(balance.fighters.iter().enumerate().filter(|(_, it)| it.is_friend));
            let fighters = fighters.filter(|(_, it)| balance.is_fight() || it.hp < it.max_hp);
            targets.extend(fighters.map(|(_, fighter)| fighter.thing).filter(|thing| fits(*thing)).map(Target::Thing));
            let near = |target: Target| {
                let Target::Thing(thing) = target else { return None };
                let is_other = balance.place_of(thing).is_none() && fits(thing) && world.knows(self.actor, thing);
                Some((distance(own, world.facts(thing).body().filter(|_| is_other)?), thing))
            };
            let mut others: Vec<(i32, ThingId)> = listed.into_iter().filter_map(near).collect();
            others.sort_unstable();
            targets.extend(others.into_iter().take(MOST_THINGS).map(|(_, thing)| Target::Thing(thing)));
            return Ok(targets);
        }
        // By how many foes are about it, and then by how near the nearest is. The two farthest may be a way out.
        let rank = |target: Target| {
            let Target::Square(at) = target else { return None };
            let gaps = balance.foes().map(|(_, foe)| distance(Rect::sized(at, 1), foe.body));
            Some((
                -(gaps.clone().filter(|gap| *gap <= 1).count() as i32),
                gaps.min().unwrap_or(0),
                distance(own, Rect::sized(at, 1)),
                at,
            ))
        };
        let mut squares: Vec<_> = listed.into_iter().filter_map(rank).collect();
        squares.sort_unstable();
        drop(world);
        let is_legal = |at: &Square| {
            matches!(rules.permit(self.actor, ability.at(Target::Square(*at)), Exemption::None), Ok(Ok(_)))
        };
        let nearest: SmallVec<[Square; 8]> =
            squares.iter().map(|square| square.3).filter(is_legal).take(MOST_SQUARES - 2).collect();
        let farthest =
            squares.iter().rev().map(|square| square.3).filter(is_legal).take(2).filter(|at| !nearest.contains(at));
        targets.extend(nearest.iter().copied().chain(farthest).map(Target::Square));
        Ok(targets)
    }

    /// The squares worth trying an action from: where it stands, the best that are beside the target and in sight of
    /// it, and the one that puts most foes in line or at hand.
    pub fn stands(&self, must_touch: bool, target: Target) -> SmallVec<[usize; 4]> {
        let (world, balance) = (self.thinker.rules.world(), self.balance);
        let best = |merit: &dyn Fn(Rect) -> Option<f64>| {
            let merits = self
                .spots
                .iter()
                .enumerate()
                .filter(|(_, spot)| spot.cost <= self.stride)
                .filter_map(|(index, spot)| Some((merit(spot.body)? * balance.unit + spot.rough, index)));
            merits.reduce(|best, other| if other.0 > best.0 { other } else { best }).map(|(_, index)| index)
        };
        let count = |is_friend: bool, is_caught: &dyn Fn(Rect) -> bool| {
            balance.fighters[1..]
                .iter()
                .filter(|it| it.is_friend == is_friend && it.hp > 0 && is_caught(it.body))
                .count() as f64
        };
        let mut stands: SmallVec<[usize; 4]> = smallvec::smallvec![0];
        match target {
            Target::Thing(thing) if thing != self.actor => {
                let Some(aimed) = world.facts(thing).body() else { return stands };
                let flanks = |body| {
                    balance.place_of(thing).is_some_and(|other| self.stance(&world, body, other) == Stance::Opposite)
                };
                let in_line = |body| {
                    let is_caught = |other| other != aimed && are_in_line(body, aimed, other);
                    4.0 * (count(false, &is_caught) - count(true, &is_caught))
                };
                let is_beside = |body| is_beside(body, aimed) && world.touches(body, thing);
                stands.extend(best(&|body| is_beside(body).then(|| f64::from(flanks(body)) + in_line(body).max(-1.0))));
                if !must_touch {
                    let sees = |body| !is_beside(body) && world.can_aim(self.actor, body, thing);
                    stands.extend(best(&|body| {
                        sees(body)
                            .then(|| in_line(body) - 0.05 * f64::from(world.board().geometry.distance(body, aimed)))
                    }));
                }
            }
            Target::Nothing | Target::Thing(_) => {
                let about = |body| count(false, &|other| is_beside(body, other));
                stands.extend(best(&|body| (about(body) > 0.0).then(|| 4.0 * about(body))));
            }
            Target::Square(_) => {}
        }
        stands.dedup();
        stands
    }

    /// The square that the rules allow a choice from after the shortest walk, which leaves the most of the turn for it.
    /// Only those are asked about that are within some `range` of the foe.
    pub fn nearest_stand(&self, choice: Choice, foe: &Fighter, range: i32) -> Option<usize> {
        let geometry = self.thinker.rules.world().board().geometry;
        let may_do = |spot: &Spot| spot.cost <= self.stride && geometry.distance(spot.body, foe.body) <= range;
        let mut spots: Vec<usize> = (0..self.spots.len()).filter(|spot| may_do(&self.spots[*spot])).collect();
        spots.sort_by_key(|spot| self.spots[*spot].cost);
        let permit = || self.thinker.rules.check_target(self.actor, choice, Exemption::None);
        let is_legal = |at| matches!(self.thinker.supposing(self.actor, at, permit), Ok(Ok(_)));
        spots.into_iter().take(MOST_ASKED).find(|spot| is_legal(self.spots[*spot].body.min))
    }

    /// The squares beside a foe that it could act from, the best first.
    pub fn ring(&self, foe: &Fighter) -> Vec<usize> {
        let is_at_hand =
            |spot: &usize| self.spots[*spot].cost <= self.stride && is_beside(self.spots[*spot].body, foe.body);
        let mut ring: Vec<usize> = (0..self.spots.len()).filter(is_at_hand).collect();
        ring.sort_by(|a, b| self.spots[*b].rough.total_cmp(&self.spots[*a].rough));
        ring.truncate(MOST_SQUARES);
        ring
    }

    /// Whether a foe is within a push of something that it would hurt to be pushed into.
    pub fn is_near_harm(&self, foe: &Fighter) -> bool {
        let world = self.thinker.rules.world();
        let is_a_hazard = |thing: &ThingId| world.stats(*thing).hazard > 0 && world.knows(self.actor, *thing);
        world.features(foe.body.grown(PUSH)).any(|(_, terrain, things)| {
            // Ground may spare a monster that walks onto it, and not one that is pushed.
            let hurts = |one: &Fighter| self.thinker.footing(one.breed(), terrain.def.id) != (0.0, 0.0);
            things.iter().any(is_a_hazard) || hurts(foe) || hurts(&self.balance.fighters[0])
        })
    }
}
