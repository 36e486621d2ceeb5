//! The ground that an action covers, found in the arena by standing a third creature here and there.

use super::arena::{Arena, FARTHEST};
use super::lessons::{HIGH_AND_LOW, trial};
use crate::grid::{Geometry, Rect};
use crate::rules::{Choice, Exemption, RuleResult, Target};
use crate::value::ThingId;

/// How much less sure a catch is at the rim of an area than in its middle.
const RIM: f64 = 0.3;

/// It is only a guide to where the action is worth trying.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub form: Form,
    /// It also catches those who are not on its target's side.
    pub is_blind: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// About what it is aimed at.
    Blast(Round),
    /// About its taker.
    Ring(Round),
    /// From its taker toward what it is aimed at, wider by so much for each square.
    Fan { length: i32, slope: f64 },
}

/// How far it reaches along a row, and along a diagonal.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub radius: i32,
    diagonal: i32,
}

impl Round {
    /// From 0 in the middle to 1 at the rim.
    fn depth(self, middle: Rect, body: Rect) -> f64 {
        let (across, down) = middle.gap(body);
        let most = (self.radius * self.radius).max(2 * self.diagonal * self.diagonal);
        if across.max(down) > self.radius {
            return 2.0;
        }
        (f64::from(across) * f64::from(across) + f64::from(down) * f64::from(down)) / f64::from(most).max(0.5)
    }
}

impl Footprint {
    /// From 0 to 1: how surely a body is caught when the action is aimed from one place at another.
    pub fn catches(&self, geometry: Geometry, [from, aim]: [Rect; 2], body: Rect) -> f64 {
        let depth = match self.form {
            Form::Blast(round) => round.depth(aim, body),
            Form::Ring(round) => round.depth(from, body),
            Form::Fan { length, .. } if geometry.distance(from, body) > length => return 0.0,
            Form::Fan { slope, .. } => {
                let middle = |it: Rect| [it.min.x + it.max.x, it.min.y + it.max.y].map(|sum| f64::from(sum) / 2.0);
                let [a, b] = [aim, body].map(|it| [0, 1].map(|axis| middle(it)[axis] - middle(from)[axis]));
                let length = (a[0] * a[0] + a[1] * a[1]).sqrt().max(0.5);
                let (along, aside) = ((a[0] * b[0] + a[1] * b[1]) / length, (a[0] * b[1] - a[1] * b[0]) / length);
                let share = aside / (slope * along + f64::from(body.width()) / 2.0);
                if along > 0.0 { share * share } else { 2.0 }
            }
        };
        if depth <= 1.0 { 1.0 - RIM * depth } else { 0.0 }
    }

    /// Of a choice that is legal with the other so far from the first.
    pub fn trace(arena: Arena, choice: Choice, distance: i32) -> RuleResult<Footprint> {
        let is_hostile = arena.rules.world().facts(arena.other).is_foe_of(arena.rules.world().stats(arena.one));
        let [like, unlike] = if is_hostile { [arena.foe, arena.friend] } else { [arena.friend, arena.foe] };
        let (own, its) = (arena.size(arena.one), arena.size(like));
        // The last column of what is aimed at.
        let aimed = if choice.target == Target::Thing(arena.other) { arena.size(arena.other) } else { 1 };
        let edge = |distance: i32| own + distance + aimed - 2;
        let is_caught = |thing: ThingId, distance: i32, east: i32, south: i32| {
            arena.aside(|| {
                let choice = arena.aim_from(distance, choice);
                if choice.target != Target::Thing(arena.other) {
                    arena.stand(arena.other, FARTHEST + 4, -7);
                }
                arena.stand(thing, east, south);
                let outcome = trial(arena).glance(&HIGH_AND_LOW, &|| arena.rules.carry_out(arena.one, choice))?;
                Ok(outcome.lot_of(thing).is_some())
            })
        };
        let farthest = |distance: i32| {
            let beyond = last_that_holds(0, FARTHEST - edge(distance), |more| {
                is_caught(like, distance, edge(distance) + more, 0)
            })?;
            RuleResult::Ok(edge(distance) + beyond)
        };
        let is_legal = |distance: &i32| {
            let choice = arena.aim_from(*distance, choice);
            *distance > 0 && matches!(arena.rules.check_target(arena.one, choice, Exemption::Free), Ok(Ok(_)))
        };
        let end = farthest(distance)?;
        let moves_with_aim = match [distance + 1, distance - 1].into_iter().find(is_legal) {
            Some(other) => farthest(other)? != end,
            None => false,
        };
        let round = |east: i32, south: i32| {
            let radius = end - east;
            let diagonal = last_that_holds(0, radius, |more| is_caught(like, distance, east + more, south + more))?;
            RuleResult::Ok(Round { radius, diagonal })
        };
        let form = if moves_with_aim {
            Form::Blast(round(edge(distance), aimed - 1)?)
        } else if is_caught(like, distance, -its, 0)? {
            Form::Ring(round(own - 1, own - 1)?)
        } else {
            let length = end - (own - 1);
            let along = (2 * length / 3).max(1);
            let aside = |more| is_caught(like, distance, own - 1 + along, own.max(aimed) - 1 + more);
            Form::Fan { length, slope: f64::from(last_that_holds(0, length.min(10), aside)?) / f64::from(along) }
        };
        let inside = if end > edge(distance) { edge(distance) + 1 } else { own };
        Ok(Footprint { form, is_blind: is_caught(unlike, distance, inside, 0)? })
    }
}

/// The greatest number up to `most` for which something holds, given that it does for `least` and then stops.
pub fn last_that_holds(mut least: i32, most: i32, holds: impl Fn(i32) -> RuleResult<bool>) -> RuleResult<i32> {
    let mut too_far = most + 1;
    while too_far - least > 1 {
        let middle = least.midpoint(too_far);
        *(if holds(middle)? { &mut least } else { &mut too_far }) = middle;
    }
    Ok(least)
}
