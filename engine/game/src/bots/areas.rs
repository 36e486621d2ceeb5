//! Where to lay a blast or a breath, and where to stand for it.
//!
//! The arena gives its footprint, and what it does to each creature. That ranks every way to aim it with no rule's
//! being run, and only the best few are tried in the game itself.

use std::rc::Rc;

use smallvec::SmallVec;

use super::footprint::{Footprint, Form};
use super::key::Key;
use super::lessons::{Ability, Effects, Lesson, Spread, Stance};
use super::outcome::{Lot, Outcome, Spend};
use super::survey::{Opening, Survey};
use super::weighing::Worth;
use crate::grid::Rect;
use crate::pack::{Aim, Reach};
use crate::rules::Target;

/// How many of the best aims of a blast are given a square to be taken from.
const MOST_AIMS: usize = 4;

/// What an ability would be worth for each fighter that it caught.
pub struct Area {
    pub ability: Ability,
    footprint: Footprint,
    range: (i32, i32),
    /// What it is worth whoever is caught, which is as a rule its cost.
    own: f64,
    /// By each fighter's place. Only those on the side that it is meant for have a lesson.
    gains: SmallVec<[f64; 8]>,
    lessons: SmallVec<[Option<Rc<Lesson>>; 8]>,
    /// The place of the one for whom it is worth most.
    best: usize,
}

/// One way to lay an area.
#[derive(Clone, Copy)]
pub struct Laying {
    pub spot: usize,
    pub target: Target,
    /// What the footprint promises, with the worth of the square over the thinker's own.
    pub promise: f64,
    /// A bit for each fighter who is caught.
    caught: u32,
}

impl Area {
    fn effects(&self, place: usize) -> Option<&Effects> {
        self.lessons[place].as_deref()?.effects()
    }

    /// What the arena saw of it, if a glance in the game has gone for each creature as one did there.
    pub fn explain(&self, survey: &Survey, glance: &Outcome) -> Option<Worth> {
        let (balance, typical) = (survey.balance, self.effects(self.best)?);
        let mut worth = Worth::default();
        balance.weigh_lot(&mut worth, 0, &typical.own, None, typical.spend);
        for (thing, lot) in &glance.lots {
            match balance.place_of(*thing)? {
                0 if lot.health.is_empty() => {}
                0 => return None,
                place => {
                    let effects = self.effects(place).filter(|effects| effects.glimpse.is_like(lot))?;
                    balance.weigh_lot(&mut worth, place, &effects.other, None, effects.spend);
                }
            }
        }
        Some(worth)
    }
}

impl Survey<'_> {
    /// What an ability that catches several has to offer. `Err` if its lessons will not do, so that it has to be tried.
    pub fn area_of(&self, ability: Ability, key: Key) -> Result<Option<Area>, ()> {
        let (balance, count) = (self.balance, self.balance.fighters.len());
        let mut lessons: SmallVec<[Option<Rc<Lesson>>; 8]> = smallvec::smallvec![None; count];
        let mut gains: SmallVec<[f64; 8]> = smallvec::smallvec![0.0; count];
        let gain = |place: usize, lot: &Lot, spend: Spend| {
            let mut worth = Worth::default();
            balance.weigh_lot(&mut worth, place, lot, None, spend);
            worth.gain
        };
        let (mut best, mut is_known) = (None::<(usize, Stance)>, false);
        for for_friends in [false, true].into_iter().take(if balance.is_careless { 1 } else { 2 }) {
            for place in (1..count).filter(|place| balance.fighters[*place].is_friend == for_friends) {
                for stance in [Stance::Apart, Stance::Beside] {
                    let lesson = self.lesson(ability, key, place, stance);
                    let effects = match &*lesson {
                        Lesson::Known(effects) if effects.spread != Spread::Odd => effects,
                        Lesson::Refused(_) => continue,
                        _ => return Err(()),
                    };
                    if !effects.other.is_empty() {
                        (gains[place], is_known) = (gain(place, &effects.other, effects.spend), true);
                        if gains[place] > best.map_or(0.0, |(best, _)| gains[best]) {
                            best = Some((place, stance));
                        }
                        lessons[place] = Some(lesson);
                        break;
                    }
                }
            }
            if is_known {
                break;
            }
        }
        let Some((best, stance)) = best else { return if is_known { Ok(None) } else { Err(()) } };
        let footprint = self.footprint(ability, key, best, stance).ok_or(())?;
        let typical = lessons[best].clone().ok_or(())?;
        let typical = typical.effects().ok_or(())?;
        for place in (0..count).filter(|place| lessons[*place].is_none()) {
            let is_alike = balance.fighters[place].is_friend == balance.fighters[best].is_friend;
            if place == 0 || footprint.is_blind && !is_alike {
                gains[place] = gain(place, &typical.other, Spend::Nothing);
            }
        }
        let own = gain(0, &typical.own, typical.spend);
        let range = match footprint.form {
            Form::Blast(_) => (0, typical.range.1),
            Form::Ring(round) => (0, typical.range.1.min(round.radius)),
            Form::Fan { length, .. } => (0, if stance.is_apart() { typical.range.1.min(length) } else { length }),
        };
        Ok(Some(Area { ability, footprint, range, own, gains, lessons, best }))
    }

    /// The ways to lay an area that promise more than so much, the best first. No two catch the same creatures, unless
    /// one is from where the thinker stands.
    pub fn layings(&mut self, area: &Area, least: f64) -> Vec<Laying> {
        let balance = self.balance;
        for (foe, _) in balance.foes().filter(|(place, _)| area.gains[*place] > 0.0) {
            self.openings.push(Opening { foe, range: area.range, gain: (area.gains[foe] + area.own).max(0.0) });
        }
        if area.own + area.gains.iter().map(|gain| gain.max(0.0)).sum::<f64>() <= least {
            return Vec::new();
        }
        let is_blast = matches!(area.footprint.form, Form::Blast(_));
        let mut aims = self.aims(area);
        let from_here = |survey: &Survey, aim: &(Target, Rect)| survey.lay(area, 0, *aim);
        if is_blast {
            // Whom it catches hardly depends on where it comes from.
            let mut ranked: Vec<_> = aims.iter().map(|aim| (from_here(self, aim), *aim)).collect();
            ranked.sort_by(|a, b| b.0.promise.total_cmp(&a.0.promise));
            let mut seen: SmallVec<[u32; MOST_AIMS]> = SmallVec::new();
            ranked.retain(|(laying, _)| {
                let is_new = seen.len() < MOST_AIMS && !seen.contains(&laying.caught);
                seen.extend(is_new.then_some(laying.caught));
                is_new
            });
            aims = ranked.into_iter().map(|(_, aim)| aim).collect();
        }
        let is_served = |aim: &(Target, Rect)| self.is_in_range(area, 0, *aim) && self.can_aim(area, 0, *aim);
        let stays = is_blast && aims.first().is_none_or(is_served);
        if !stays {
            self.flood(self.stride);
        }
        let spots = (0..if stays { 1 } else { self.spots.len() }).filter(|spot| self.spots[*spot].cost <= self.stride);
        let pairs = spots.flat_map(|spot| aims.iter().map(move |aim| (spot, *aim)));
        let mut all: Vec<(Laying, Rect)> = pairs
            .filter(|(spot, aim)| self.is_in_range(area, *spot, *aim))
            .map(|(spot, aim)| (self.lay(area, spot, aim), aim.1))
            .filter(|(laying, _)| laying.promise > least)
            .collect();
        all.sort_by(|a, b| b.0.promise.total_cmp(&a.0.promise));
        let mut layings: Vec<Laying> = Vec::new();
        for (laying, aim) in all {
            let is_alike = |known: &Laying| known.caught == laying.caught && (known.spot == 0 || laying.spot != 0);
            if !layings.iter().any(is_alike) && self.can_aim(area, laying.spot, (laying.target, aim)) {
                layings.push(laying);
            }
        }
        layings
    }

    /// Each thing or square that is worth aiming at, with the ground that it stands on.
    fn aims(&self, area: &Area) -> Vec<(Target, Rect)> {
        let wanted = self.balance.fighters.iter().zip(&area.gains).skip(1);
        let wanted = wanted.filter(|(it, gain)| **gain > 0.0 && self.orders.allow(it.thing)).map(|(it, _)| it);
        if self.thinker.rules.action(area.ability.action).aim != Aim::Square {
            return wanted.map(|it| (Target::Thing(it.thing), it.body)).collect();
        }
        let margin = if let Form::Blast(round) = area.footprint.form { round.radius } else { 0 };
        let world = self.thinker.rules.world();
        let mut squares: Vec<_> = wanted.flat_map(|it| it.body.grown(margin).squares()).collect();
        squares.sort_unstable();
        squares.dedup();
        squares.retain(|at| world.board().is_open(*at, crate::grid::Passing::Sight));
        squares.into_iter().map(|at| (Target::Square(at), Rect::sized(at, 1))).collect()
    }

    fn lay(&self, area: &Area, spot: usize, (target, aim): (Target, Rect)) -> Laying {
        let (geometry, from) = (self.thinker.rules.world().board().geometry, self.spots[spot].body);
        let moved = if spot == 0 { 0.0 } else { self.spots[spot].rough - self.spots[0].rough - self.restlessness() };
        let mut laying = Laying { spot, target, promise: area.own + moved, caught: 0 };
        // Only a blast at a square comes back on its taker.
        let spared = usize::from(!matches!((area.footprint.form, target), (Form::Blast(_), Target::Square(_))));
        for (place, fighter) in self.balance.fighters.iter().enumerate().skip(spared) {
            let body = if place == 0 { from } else { fighter.body };
            let sureness =
                if area.gains[place] == 0.0 { 0.0 } else { area.footprint.catches(geometry, [from, aim], body) };
            if sureness > 0.0 {
                laying.promise += sureness * area.gains[place];
                laying.caught |= 1 << place;
            }
        }
        laying
    }

    fn is_in_range(&self, area: &Area, spot: usize, (_, aim): (Target, Rect)) -> bool {
        self.thinker.rules.world().board().geometry.distance(self.spots[spot].body, aim) <= area.range.1
    }

    fn can_aim(&self, area: &Area, spot: usize, (target, aim): (Target, Rect)) -> bool {
        let (world, from) = (self.thinker.rules.world(), self.spots[spot].body);
        match target {
            _ if self.thinker.rules.action(area.ability.action).reach == Reach::Anywhere => true,
            Target::Thing(thing) => world.can_aim(self.actor, from, thing),
            _ => world.board().sees_any(from, aim),
        }
    }
}
