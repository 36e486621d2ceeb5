//! The trap pipeline: find, disarm, spring, after, over the states hidden, found, disarmed and sprung.

use super::{HookEvent, HookEventId, PartKind, RuleResult, Rules};
use crate::name::name;
use crate::pack::stages::{TRAP_AFTER, TRAP_DISARM, TRAP_FIND, TRAP_SPRING};
use crate::pack::{Base, StageId};
use crate::translatable;
use crate::value::{ThingId, Value};
use crate::world::Subject;

impl Rules<'_> {
    fn is_armed(self, trap: ThingId) -> RuleResult<bool> {
        let world = self.world();
        if world.stats(trap).def.base != Base::Trap {
            return Err(format!("`{}` is not a trap", world.stats(trap).id).into());
        }
        Ok(world.base_stat(trap, name!("state")).is_nil())
    }

    fn trap_event(self, stage: StageId, trap: ThingId, actor: Option<ThingId>, target: Option<ThingId>) -> HookEventId {
        let id = Some(self.content.declared.hooks.stage(stage).name);
        self.open(HookEvent { with: Some(Subject::Thing(trap)), id, ..HookEvent::new(stage.hook, actor, target) })
    }

    /// However a trap comes to light, it has come into play.
    fn expose(self, trap: ThingId) -> RuleResult {
        self.count_part(PartKind::Trap, self.world().stats(trap).id);
        self.reveal(trap)
    }

    fn put_out_of_action(self, trap: ThingId, state: &str) {
        let mut world = self.world_mut();
        world.set_field(trap, name!("state"), Value::text(state));
        world.set_field(trap, name!("hazard"), Value::Number(0.0));
    }

    /// Tries to find a hidden trap. A handler of `find` makes it fail by cancelling.
    pub fn find_trap(self, trap: ThingId, actor: Option<ThingId>) -> RuleResult<bool> {
        if !self.is_armed(trap)? || !self.world().stats(trap).hidden {
            return Ok(false);
        }
        let event = self.trap_event(TRAP_FIND, trap, actor, None);
        if !self.run(event, TRAP_FIND)? {
            return Ok(false);
        }
        self.expose(trap)?;
        self.progress.set(true);
        self.tell("trap", translatable!("A trap: %s"), &[Value::Thing(trap)]);
        self.run(event, TRAP_AFTER).map(|_| true)
    }

    /// Tries to make a trap safe. A handler of `disarm` makes it fail by cancelling.
    pub fn disarm_trap(self, trap: ThingId, actor: Option<ThingId>) -> RuleResult<bool> {
        let event = self.trap_event(TRAP_DISARM, trap, actor, None);
        if !self.is_armed(trap)? || !self.run(event, TRAP_DISARM)? {
            self.tell_cancelled(event);
            return Ok(false);
        }
        self.expose(trap)?;
        self.put_out_of_action(trap, "disarmed");
        self.progress.set(true);
        self.tell("trap", translatable!("%s: made safe"), &[Value::Thing(trap)]);
        self.run(event, TRAP_AFTER).map(|_| true)
    }

    /// Springs a trap once for each target. If every one of them is spared, it stays armed.
    pub fn spring_trap(self, trap: ThingId, actor: Option<ThingId>, targets: &[ThingId]) -> RuleResult<bool> {
        if !self.is_armed(trap)? {
            return Ok(false);
        }
        self.expose(trap)?;
        let mut sprung = false;
        let mut go_off = || {
            if !std::mem::replace(&mut sprung, true) {
                self.tell("trap", translatable!("A trap springs: %s"), &[Value::Thing(trap)]);
                self.tell("sprung", translatable!("%s goes off"), &[Value::Thing(trap)]);
                if !self.world().base_stat(trap, name!("rearms")).is_true() {
                    self.put_out_of_action(trap, "sprung");
                }
            }
        };
        if targets.is_empty() {
            go_off();
        }
        for &target in targets {
            let event = self.trap_event(TRAP_SPRING, trap, actor, Some(target));
            if !self.run(event, TRAP_SPRING)? {
                self.tell_cancelled(event);
                continue;
            }
            go_off();
            let steps = self.world().base_stat(trap, name!("run"));
            let origin = self.world().stats(trap).def.origin.clone();
            self.run_steps(&steps, &self.context_of(event)).map_err(|halt| match &origin {
                Some(origin) => self.blame(halt, origin),
                None => halt,
            })?;
            self.run(event, TRAP_AFTER)?;
        }
        Ok(sprung)
    }
}
