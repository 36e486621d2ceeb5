//! Moving square by square, and what the party notices on the way.

use super::{HookEvent, HookEventId, RuleResult, Rules};
use crate::grid::{Rect, Square, Stride};
use crate::name::name;
use crate::pack::stages::{NOTICE_AFTER, STEP_AFTER, STEP_BEFORE};
use crate::translatable;
use crate::value::{ThingId, Value};
use crate::world::{Notes, Place, Walk};

impl Rules<'_> {
    /// Lets the party look around. Gives whether it has seen a creature for the first time.
    pub fn look(self) -> RuleResult<bool> {
        let mut startled = false;
        // Nobody can imagine what is round the corner.
        if self.imagined().is_some() {
            return Ok(false);
        }
        loop {
            let (found, is_further) = self.world_mut().look();
            if is_further || !found.is_empty() {
                self.progress.set(true);
            }
            if found.is_empty() {
                return Ok(startled);
            }
            startled |= found
                .iter()
                .any(|&thing| self.world().stats(thing).is_creature() && self.world().facts(thing).standing());
            self.notice(&found)?;
        }
    }

    /// All of them are known before any handler hears of one, so that a fight begins with everyone in it.
    fn notice(self, things: &[ThingId]) -> RuleResult {
        for &thing in things {
            let notes = self.world().facts(thing).notes;
            self.world_mut().set_notes(thing, Notes { noticed: true, ..notes });
        }
        things.iter().try_for_each(|&thing| self.announce(NOTICE_AFTER, None, Some(thing)).map(drop))
    }

    /// Makes a thing known to the party, hidden or not, in sight or not.
    pub fn reveal(self, thing: ThingId) -> RuleResult {
        let mut world = self.world_mut();
        if world.stats(thing).hidden {
            world.set_field(thing, name!("hidden"), Value::Flag(false));
        }
        let body = world.facts(thing).body();
        world.mark_seen(body.into_iter().flat_map(Rect::squares));
        let new = !world.facts(thing).notes.noticed && !world.stats(thing).in_party();
        drop(world);
        if new { self.notice(&[thing]) } else { Ok(()) }
    }

    /// A step has the tags of the terrain and of the other things on the squares entered.
    fn step_event(self, mover: ThingId, to: Square) -> HookEventId {
        let world = self.world();
        let mut event = HookEvent {
            at: Some(to),
            from: world.facts(mover).at(),
            ..HookEvent::new(STEP_BEFORE.hook, Some(mover), None)
        };
        for square in Rect::sized(to, world.stats(mover).size).squares() {
            event.tags.add_all(&world.terrain(square).def.tags);
            let others = world.things_at(square).iter().filter(|other| **other != mover);
            for &other in others {
                event.tags.add_all(&world.stats(other).tags);
            }
        }
        self.open(event)
    }

    /// Runs all that follows from a mover's coming onto a square. Gives whether there is cause to stop.
    fn arrive(self, mover: ThingId, to: Square, event: HookEventId) -> RuleResult<bool> {
        let mut stop = !self.run(event, STEP_AFTER)?;
        self.tell_cancelled(event);
        let explorer = self.world().stats(mover).in_party();
        if explorer && !self.dungeon.puzzles.is_empty() && self.world().facts(mover).standing() {
            self.touch_puzzles(mover, &Value::Square(to))?;
        }
        stop |= self.look()? && explorer;
        Ok(stop)
    }

    /// Puts a thing on the nearest square with room for it, crossing nothing on the way.
    pub fn put(self, thing: ThingId, near: Square) -> RuleResult<Square> {
        let size = self.world().stats(thing).full_size();
        let creature = self.world().stats(thing).is_creature();
        if !creature {
            self.world().board().cells.get(near).ok_or_else(|| format!("{near} is off the map"))?;
            self.relocate(thing, Place::Board(near));
            return Ok(near);
        }
        let to = self
            .world()
            .nearest_free(near, size, Some(thing))
            .ok_or_else(|| format!("there is no room near {near}"))?;
        let event = self.step_event(thing, to);
        self.relocate(thing, Place::Board(to));
        self.world_mut().step_to(thing, to);
        self.arrive(thing, to, event).map(|_| to)
    }

    /// Moves a creature straight away from a body, or with a distance below zero towards it, until something is in the
    /// way or a handler stops it. Each step has the tag `forced`, and no `before`. Gives how many it made.
    pub fn shove(self, thing: ThingId, from: Rect, distance: i32) -> RuleResult<u32> {
        let Some(body) = self.world().facts(thing).body() else { return Ok(0) };
        let (geometry, size) = (self.world().board().geometry, body.width());
        let (behind, ahead) = if distance < 0 { (body, from) } else { (from, body) };
        let (mut path, told) = (vec![body.min], self.telling.borrow().records.len());
        let is_watched = self.world().party_knows(thing);
        for next in geometry.onward(body.min, behind, ahead).take(distance.unsigned_abs() as usize) {
            let (world, at) = (self.world(), path[path.len() - 1]);
            let (board, moved) = (world.board(), Rect::sized(at, size));
            let is_open = moved.squares().all(|part| board.can_step(part, part.offset(next.x - at.x, next.y - at.y)));
            let has_arrived = distance < 0 && geometry.distance(moved, from) == 0;
            if has_arrived || !is_open || !board.fits(next, size) || world.occupant(next, size, Some(thing)).is_some() {
                break;
            }
            drop(world);
            let event = self.step_event(thing, next);
            self.hook_event_mut(event).tags.add(name!("forced"));
            self.world_mut().set_place(thing, Place::Board(next));
            path.push(next);
            self.arrive(thing, next, event)?;
            let is_there = self.world().facts(thing).standing() && self.world().facts(thing).at() == Some(next);
            if !is_there || self.hook_event(event).cancelled {
                break;
            }
        }
        let steps = path.len() as u32 - 1;
        if self.listening() && steps > 0 {
            let template =
                if distance < 0 { translatable!("%s is pulled to %s") } else { translatable!("%s is pushed to %s") };
            self.tell_walk(template, thing, path, is_watched.then_some(0), told);
        }
        Ok(steps)
    }

    /// Walks as far along a path as nothing prevents. Gives the movement used.
    pub fn walk(self, mover: ThingId, path: &Walk) -> RuleResult<i32> {
        let Some(start) = self.world().facts(mover).at() else { return Ok(0) };
        let (side, flies) = (self.world().stats(mover).side, self.world().stats(mover).flies);
        let ending = || (self.world().clock().turn_over, self.world().clock().outcome);
        let told = self.telling.borrow().records.len();
        let was_ending = ending();
        // Where it is, and the last square that it could have stopped on.
        let (mut at, mut halting) = (start, false);
        let mut rest = Stride { to: start, cost: 0, half_step: self.world().clock().half_step };
        let going = |at: Square| {
            let world = self.world();
            let facts = world.facts(mover);
            facts.standing() && facts.at() == Some(at) && ending() == was_ending
        };
        let is_watched = || self.listening() && self.world().party_knows(mover);
        let mut watched_from = is_watched().then_some(0);
        for (steps, &stride) in (1..).zip(path) {
            let next = stride.to;
            let size = self.world().size_at(mover, next);
            let other = self.world().occupant(next, size, Some(mover)).filter(|_| !flies);
            let bars =
                |other: &ThingId| self.world().stats(*other).side != side && !self.world().stats(*other).gives_way;
            if let Some(lurker) = other.filter(bars) {
                self.reveal(lurker)?;
                break;
            }
            let event = self.step_event(mover, next);
            let open = || {
                let world = self.world();
                world.board().links.get(&at).is_some_and(|ends| ends.contains(&next))
                    || world.board().can_pass(at, next, world.stats(mover).passing())
            };
            if !open() || !self.run(event, STEP_BEFORE)? || !going(at) {
                self.tell_cancelled(event);
                break;
            }
            at = next;
            self.world_mut().step_to(mover, next);
            halting |= self.arrive(mover, next, event)?;
            watched_from = watched_from.or(is_watched().then_some(steps));
            let can_land = !flies || self.world().board().fits(next, size);
            if can_land && self.world().occupant(next, size, Some(mover)).is_none() {
                rest = stride;
            }
            if !going(at) || halting && rest.to == at {
                break;
            }
        }
        if rest.to != at && self.world().facts(mover).at() == Some(at) {
            let size = self.world().size_at(mover, rest.to);
            let free = self.world().nearest_free(rest.to, size, Some(mover));
            self.world_mut().step_to(mover, free.unwrap_or(rest.to));
        }
        if self.listening() && rest.to != start {
            let walked = path.iter().take_while(|stride| stride.cost <= rest.cost).map(|stride| stride.to);
            self.tell_walk(
                translatable!("%s moves to %s"),
                mover,
                [start].into_iter().chain(walked).collect(),
                watched_from,
                told,
            );
        }
        if self.world().clock().half_step != rest.half_step && self.world().clock().current == Some(mover) {
            self.world_mut().edit_clock(|clock| clock.half_step = rest.half_step);
        }
        Ok(rest.cost)
    }
}
