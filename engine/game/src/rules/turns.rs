//! The start of a dungeon, its rounds and turns, and its end.

use super::{HookEvent, RuleResult, Rules};
use crate::limits;
use crate::name::Tags;
use crate::pack::StageId;
use crate::pack::stages::{
    DUNGEON_AFTER, DUNGEON_START, ROUND_AFTER, ROUND_BEFORE, SPAWN_AFTER, TURN_AFTER, TURN_BEFORE, TURN_DOWN,
};
use crate::translatable;
use crate::value::{Fields, ThingId, Value};
use crate::world::{Notes, Outcome, Place};

impl Rules<'_> {
    fn over(self) -> bool {
        self.world().clock().outcome.is_some()
    }

    /// Puts the party and the dungeon's things on the board.
    pub fn set_out_things(self) -> RuleResult {
        self.world_mut().edit_clock(|clock| clock.round = 1);
        let arrived = self.world().count();
        for placement in self.dungeon.things.iter().filter(|placement| self.world().uses(placement)) {
            let placed = self.world_mut().set_out(placement);
            placed.map_err(|message| self.blame(message.into(), &placement.origin))?;
        }
        if self.world().journey().arrival.is_some() {
            let stood = self.world_mut().take_start_squares(arrived);
            stood.map_err(|message| self.blame(message.into(), &self.dungeon.origin))?;
        }
        self.run_spawn(arrived)
    }

    /// Plays up to the first choice. With `revealed`, nothing is left to explore.
    pub fn begin_dungeon(self, revealed: bool) -> RuleResult {
        self.announce(DUNGEON_START, None, None)?;
        if revealed {
            if !self.world().is_all_seen() {
                self.world_mut().mark_seen(self.dungeon.layout.terrain.bounds().squares());
            }
            let plain: Vec<ThingId> = self
                .world()
                .things()
                .filter(|(_, facts)| facts.at().is_some() && !facts.hidden)
                .map(|(thing, _)| thing)
                .collect();
            plain.into_iter().try_for_each(|thing| self.reveal(thing))?;
        }
        self.look()?;
        self.run_round_stage(ROUND_BEFORE)?;
        self.next_turn()
    }

    /// Runs the `spawn` hook for every thing from the `first`th on.
    pub fn run_spawn(self, first: usize) -> RuleResult {
        let count = self.world().count();
        (first..count).try_for_each(|index| self.announce(SPAWN_AFTER, None, Some(ThingId(index as u32))).map(drop))
    }

    /// Brings a new thing into play. A creature whose square is taken comes on the nearest free one.
    pub fn spawn(self, placement: &Fields, place: Place) -> RuleResult<ThingId> {
        let first = self.world().count();
        let mut world = self.world_mut();
        let thing = world.spawn(placement, place)?;
        let place = match place {
            Place::Board(at) if world.stats(thing).is_creature() => Place::Board(
                world
                    .nearest_free(at, world.stats(thing).size, None)
                    .ok_or_else(|| format!("there is no room near {at}"))?,
            ),
            Place::Board(at) if world.board().cells.get(at).is_none() => {
                return Err(format!("{at} is off the map").into());
            }
            Place::Carried(holder) => world.check_holder(thing, holder).map(|()| place)?,
            place => place,
        };
        world.set_place(thing, place);
        drop(world);
        self.run_spawn(first)?;
        self.tell_relocated(thing, None, false);
        if self.imagined().is_some() && !self.world().stats(thing).hidden {
            self.reveal(thing)?;
        }
        Ok(thing)
    }

    /// Ends the game. The first outcome stands.
    pub fn finish(self, outcome: Outcome) -> RuleResult {
        if self.over() {
            return Ok(());
        }
        self.world_mut().edit_clock(|clock| clock.outcome = Some(outcome));
        self.run(
            self.open(HookEvent { id: Some(outcome.word().into()), ..HookEvent::new(DUNGEON_AFTER.hook, None, None) }),
            DUNGEON_AFTER,
        )
        .map(drop)
    }

    /// What follows every choice: the party looks around, and a turn that cannot go on ends.
    pub fn settle(self) -> RuleResult {
        self.look()?;
        if self.turn_goes_on() || self.over() { Ok(()) } else { self.end_turn() }
    }

    fn turn_goes_on(self) -> bool {
        let world = self.world();
        let clock = world.clock();
        !clock.turn_over && clock.current.is_some_and(|current| world.facts(current).standing())
    }

    pub(crate) fn end_turn(self) -> RuleResult {
        self.close_turn()?;
        self.next_turn()
    }

    fn close_turn(self) -> RuleResult {
        let (current, round, in_extra) = {
            let world = self.world();
            (world.clock().current, world.clock().round, world.clock().in_extra)
        };
        let Some(current) = current else { return Ok(()) };
        self.announce(TURN_AFTER, Some(current), None)?;
        self.end_effects(current, |effect| effect.turns == Some(0))?;
        if !in_extra {
            let notes = self.world().facts(current).notes;
            self.world_mut().set_notes(current, Notes { last_round: round, ..notes });
        }
        self.look()?;
        if self.world().stats(current).in_party() && !self.is_imagined() {
            self.world_mut().rouse_watchers();
        }
        Ok(())
    }

    pub(crate) fn next_turn(self) -> RuleResult {
        let first_round = self.world().clock().round;
        let for_the_fallen = self.content.declared.hooks.stage(TURN_DOWN);
        let is_heard =
            |tags: &Tags| for_the_fallen.standing().any(|handler| handler.actor.iter().all(|tag| tags.has(tag)));
        while !self.over() {
            let extra = self.world().clock().extra.front().copied();
            let Some(next) = extra.or_else(|| self.world().next_in_round(is_heard)) else {
                self.world_mut().edit_clock(|clock| clock.current = None);
                self.with_drain(|| self.turn_round())?;
                // Nobody is left who can make a choice.
                if self.world().clock().round - first_round > limits::STALL_ROUNDS {
                    self.world_mut().edit_clock(|clock| clock.outcome = clock.outcome.or(Some(Outcome::Stalled)));
                }
                continue;
            };
            self.world_mut().edit_clock(|clock| {
                clock.current = Some(next);
                clock.turn_over = false;
                clock.half_step = false;
                clock.in_extra = clock.extra.pop_front().is_some();
            });
            if extra.is_none() && self.world().facts(next).is_down() {
                self.pass_fallen_turn(next)?;
            }
            if !self.turn_goes_on() || self.over() {
                continue;
            }
            self.turns.set(self.turns.get() + 1);
            self.count_creature(next);
            self.age_effects(next);
            self.tell("turn", translatable!("%s's turn"), &[Value::Thing(next)]);
            let event = self.open(HookEvent::new(TURN_BEFORE.hook, Some(next), None));
            let allowed = self.run(event, TURN_BEFORE)?;
            self.tell_cancelled(event);
            self.look()?;
            if allowed && self.turn_goes_on() {
                break;
            }
            self.close_turn()?;
        }
        Ok(())
    }

    /// The turn of one that has fallen is over at once, unless a rule stands it up.
    fn pass_fallen_turn(self, fallen: ThingId) -> RuleResult {
        self.announce(TURN_DOWN, Some(fallen), None)?;
        if !self.turn_goes_on() {
            let mut world = self.world_mut();
            let notes = Notes { last_round: world.clock().round, ..world.facts(fallen).notes };
            world.set_notes(fallen, notes);
        }
        self.look().map(drop)
    }

    fn turn_round(self) -> RuleResult {
        self.run_round_stage(ROUND_AFTER)?;
        let round = self.world().clock().round;
        self.end_effects_everywhere(|effect| effect.last_round.is_some_and(|last| last <= round))?;
        if self.over() {
            return Ok(());
        }
        self.world_mut().edit_clock(|clock| {
            clock.round = round.saturating_add(1);
            clock.round_over = false;
            clock.first.clear();
        });
        self.tell("round", translatable!("Round %s"), &[Value::Number(f64::from(round) + 1.0)]);
        self.run_delayed()?;
        self.run_round_stage(ROUND_BEFORE)
    }

    fn run_round_stage(self, stage: StageId) -> RuleResult {
        let number = Some(self.world().clock().round);
        self.run(self.open(HookEvent { number, ..HookEvent::new(stage.hook, None, None) }), stage)?;
        self.look().map(drop)
    }
}
