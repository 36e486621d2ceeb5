//! Timed effects: putting them on things, and ending them.

use super::{HookEvent, HookEventId, RuleResult, Rules};
use crate::name::name;
use crate::pack::stages::{EFFECT_AFTER, EFFECT_BEFORE, EFFECT_END};
use crate::translatable;
use crate::value::ThingId;
use crate::world::{Effect, Subject};

impl Rules<'_> {
    fn effect_event(self, bearer: ThingId, effect: &Effect) -> HookEventId {
        self.open(HookEvent {
            with: Some(Subject::Def(effect.is)),
            ..HookEvent::new(EFFECT_BEFORE.hook, effect.source, Some(bearer))
        })
    }

    /// Gives whether it took hold. It replaces an earlier one of the same definition.
    pub fn apply_effect(self, bearer: ThingId, effect: Effect) -> RuleResult<bool> {
        let event = self.effect_event(bearer, &effect);
        if !self.run(event, EFFECT_BEFORE)? {
            self.tell_cancelled(event);
            return Ok(false);
        }
        let mut effects = self.world().effects(bearer).to_vec();
        let renewed = effects.extract_if(.., |other| other.is == effect.is).count() > 0;
        if !renewed {
            self.tell_effect(bearer, &effect, "%s: %s");
        }
        effects.push(effect);
        self.world_mut().set_effects(bearer, effects);
        self.run(event, EFFECT_AFTER).map(|_| true)
    }

    /// Ends the effects on a thing that are `over`. Gives whether there were any.
    pub fn end_effects(self, bearer: ThingId, over: impl Fn(&Effect) -> bool) -> RuleResult<bool> {
        if !self.world().stats(bearer).has_effects || !self.world().effects(bearer).iter().any(&over) {
            return Ok(false);
        }
        let (ended, kept): (Vec<Effect>, Vec<Effect>) = self.world().effects(bearer).iter().cloned().partition(over);
        self.world_mut().set_effects(bearer, kept);
        let is_slain = self.world().facts(bearer).is_down() && !self.world().stats(bearer).in_party();
        for effect in &ended {
            if !is_slain {
                self.tell_effect(bearer, effect, translatable!("%s: %s ends"));
            }
            self.run(self.effect_event(bearer, effect), EFFECT_END)?;
        }
        Ok(true)
    }

    /// Ends the effects that are `over`, on every thing.
    pub fn end_effects_everywhere(self, over: impl Fn(&Effect) -> bool) -> RuleResult {
        let bearers = self.world().affected().to_vec();
        bearers.into_iter().try_for_each(|bearer| self.end_effects(bearer, &over).map(drop))
    }

    /// Counts off the turn that a thing is beginning.
    pub(super) fn age_effects(self, bearer: ThingId) {
        let mut world = self.world_mut();
        if world.stats(bearer).has_effects && world.effects(bearer).iter().any(|effect| effect.turns.is_some()) {
            let aged =
                |effect: &Effect| Effect { turns: effect.turns.map(|turns| turns.saturating_sub(1)), ..effect.clone() };
            let effects = world.effects(bearer).iter().map(aged).collect();
            world.set_effects(bearer, effects);
        }
    }

    fn tell_effect(self, bearer: ThingId, effect: &Effect, template: &str) {
        use crate::value::Value;
        let secret = self.content.def(effect.is).is_some_and(|def| def.get(name!("secret")).is_true());
        self.tell_with("effect", template, &[Value::Thing(bearer), Value::Def(effect.is)], |record| {
            if secret {
                record.event.audience = super::Audience::Referee;
            }
        });
    }
}
