//! The damage pipeline: modify, reduce, the dice fall, absorb, health drops, after. Also healing and defeat.

use super::{HookEvent, HookEventId, RuleResult, Rules};
use crate::dice::Dice;
use crate::pack::stages::{
    DAMAGE_ABSORB, DAMAGE_AFTER, DAMAGE_MODIFY, DAMAGE_REDUCE, DEFEAT_AFTER, DEFEAT_AFTERMATH, DEFEAT_BEFORE,
};
use crate::translatable;
use crate::value::{ThingId, Value};
use crate::world::{Health, Place};

/// More than any store of spare hit points would take.
const LAST_BLOW: i64 = 1_000;

impl Rules<'_> {
    /// Deals a hit, which may defeat its target, and leaves the total in the event's roll state: 0 if it is cancelled.
    /// Fails if the event has no target, or a script does.
    pub fn damage(self, event: HookEventId) -> RuleResult {
        let HookEvent { actor, target, .. } = *self.hook_event(event);
        let target = target.ok_or("damage needs a `target`")?;
        if self.rehearsal().is_some() {
            return self.rehearse_damage(event);
        }
        let mut lands = self.modify(event, DAMAGE_MODIFY)? && self.run(event, DAMAGE_REDUCE)?;
        if lands {
            if self.hides_the_plot() {
                self.hide_secrets(event);
            }
            self.let_dice_fall(event)?;
            self.total_damage(event);
            lands = self.run(event, DAMAGE_ABSORB)?;
            self.spend(event)?;
        }
        if !lands {
            self.roll_state(event).total = Some(0);
            self.tell_cancelled(event);
            return Ok(());
        }
        let total = self.total_damage(event);
        if self.listening() {
            let template =
                if total == 0 { translatable!("%2 takes no damage") } else { translatable!("%2 takes %3 damage") };
            self.tell_roll("damage", template, &[total.into()], event, |record| record.event.health = Some(-total));
        }
        let hp = self.world().facts(target).hp();
        self.count_hit(event, target, total.min(hp.unwrap_or(0).into()) as u32);
        let is_tallied = hp.is_some() && self.tally_health(target, -(total as i32));
        let fell =
            if is_tallied { None } else { self.lower_hp(target, hp.unwrap_or(0).saturating_sub(total as i32), actor)? };
        self.run(event, DAMAGE_AFTER)?;
        self.run_defeat(fell)
    }

    /// In an imagining: deals plain damage of no sort.
    pub(crate) fn hurt(self, target: ThingId, by: ThingId, amount: i32) -> RuleResult {
        let event = self.open(HookEvent::new(DAMAGE_ABSORB.hook, Some(by), Some(target)));
        self.roll_state(event).dice = Dice::number(amount.into());
        self.damage(event)
    }

    /// In an imagining: deals a creature its last blow, so that all that comes of its fall really does.
    pub(crate) fn fell(self, target: ThingId, by: ThingId) -> RuleResult {
        let Some(max) = self.world().stats(target).max_hp else { return Ok(()) };
        self.world_mut().set_health(target, Health { wounds: max - 1, down: false });
        self.untallied(|| {
            // A rule may save it by taking the force out of the blow, as well as by undoing its defeat.
            let event = self.open(HookEvent::new(DAMAGE_ABSORB.hook, Some(by), Some(target)));
            self.roll_state(event).dice = Dice::number(LAST_BLOW);
            self.let_dice_fall(event)?;
            self.total_damage(event);
            let lands = self.run(event, DAMAGE_ABSORB)? && self.total_damage(event) > 0;
            self.spend(event)?;
            self.run_defeat(if lands { self.lower_hp(target, 0, Some(by))? } else { None })
        })
    }

    /// Adds up a hit as it stands. Damage never ends below 0.
    pub fn total_damage(self, event: HookEventId) -> i64 {
        let mut rolling = self.roll_state(event);
        let total = rolling.add_up(0);
        rolling.total = Some(total);
        total
    }

    /// Sets health with no pipeline. At 0 the thing is defeated, and above it a defeated one stands again.
    pub fn set_hp(self, thing: ThingId, hp: i32) -> RuleResult {
        self.change_hp(thing, hp, ("health", translatable!("%s has %3 {hit point|hit points}"))).map(drop)
    }

    /// Gives how many hit points a thing has got back.
    pub fn heal(self, thing: ThingId, amount: i32) -> RuleResult<i32> {
        let hp = self.world().facts(thing).hp().unwrap_or(0);
        self.change_hp(thing, hp.saturating_add(amount), ("heal", translatable!("%s recovers %s")))
    }

    /// Gives the change, and tells of it by a kind and a template whose parts are the thing, the change and the result.
    fn change_hp(self, thing: ThingId, hp: i32, (kind, template): (&str, &str)) -> RuleResult<i32> {
        let current = || self.world().facts(thing).hp().unwrap_or(0);
        let before = current();
        // Whatever is set to nothing would have fallen with any amount of health.
        if self.tally_health(thing, if hp <= 0 { i32::MIN / 2 } else { hp.saturating_sub(before) }) {
            return Ok(hp.saturating_sub(before));
        }
        let fell = self.lower_hp(thing, hp, None)?;
        if hp > before {
            self.raise_hp(thing, hp);
        }
        let change = current() - before;
        if change != 0 {
            let parts = [thing.into(), change.into(), current().into()];
            self.tell_with(kind, template, &parts, |record| record.event.health = Some(change.into()));
        }
        self.run_defeat(fell).map(|()| change)
    }

    fn raise_hp(self, thing: ThingId, hp: i32) {
        let mut world = self.world_mut();
        let facts = world.facts(thing);
        let Some(max) = facts.max_hp else { return };
        let lay_at = facts.at().filter(|_| facts.is_creature() && !facts.standing());
        let size = facts.size;
        world.set_health(thing, Health { wounds: (max - hp).max(0), down: false });
        // Others may have stepped over it while it lay there.
        let free = lay_at.and_then(|at| world.nearest_free(at, size, Some(thing)));
        drop(world);
        if let Some(free) = free {
            self.relocate(thing, Place::Board(free));
        }
    }

    /// Gives the hook event of the defeat, if this is one.
    fn lower_hp(self, thing: ThingId, mut hp: i32, by: Option<ThingId>) -> RuleResult<Option<HookEventId>> {
        let now = self.world().facts(thing).hp();
        let max = self.world().stats(thing).max_hp;
        let (Some(now @ 1..), Some(max)) = (now, max) else { return Ok(None) };
        if hp >= now {
            return Ok(None);
        }
        self.progress.set(true);
        let mut defeat = (hp <= 0).then(|| self.open(HookEvent::new(DEFEAT_BEFORE.hook, by, Some(thing))));
        if let Some(event) = defeat
            && !self.run(event, DEFEAT_BEFORE)?
        {
            self.tell_cancelled(event);
            hp = 1;
            defeat = None;
        }
        self.world_mut().set_health(thing, Health { wounds: max - hp.max(0), down: defeat.is_some() });
        if defeat.is_some() {
            self.count_fall(thing);
        }
        Ok(defeat)
    }

    fn run_defeat(self, defeat: Option<HookEventId>) -> RuleResult {
        let Some(event) = defeat else { return Ok(()) };
        let target = self.hook_event(event).target;
        let creature = target.is_some_and(|thing| self.world().stats(thing).is_creature());
        self.tell(
            "defeat",
            if creature { translatable!("%s falls") } else { translatable!("%s is destroyed") },
            &[target.map_or(Value::Nil, Value::Thing)],
        );
        self.run(event, DEFEAT_AFTER)?;
        // Whatever a trigger has just brought in is seen before anyone asks whether the fight is over.
        self.look()?;
        self.run(event, DEFEAT_AFTERMATH).map(drop)
    }
}
