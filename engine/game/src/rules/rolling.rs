//! Which stream a die falls from. A roll that the party does not know of must not change those that it sees.

use super::real_dice::Thrower;
use super::{Access, GameState, HookEventId, RuleResult};
use crate::dice::{Dice, Roll};
use crate::value::ThingId;
use crate::world::Subject;

impl GameState {
    /// Rolls for whatever rule is running.
    pub(crate) fn roll(&self, dice: &Dice) -> RuleResult<Roll> {
        let event = self.running.get();
        let thrower = event.and_then(|event| self.thrower(event));
        let roll = self.roll_about(event.and_then(|event| self.secret_subject(event)), thrower.as_ref(), dice)?;
        let roll = self.blurred(dice).unwrap_or(roll);
        if self.access() == Access::Write && dice.count() > 0 {
            self.own_roll.replace(Some((self.depth.get(), dice.clone(), roll.natural)));
        }
        Ok(roll)
    }

    /// The thing that an event's dice are about, if the party is not to know of them.
    pub(super) fn secret_subject(&self, event: HookEventId) -> Option<ThingId> {
        let (event, world) = (self.hook_event(event), self.world());
        let with = if let Some(Subject::Thing(thing)) = event.with { Some(thing) } else { None };
        let mut things = [event.target, with, event.actor].into_iter().flatten();
        if event.rolling.as_ref().is_some_and(|state| state.secret) {
            return things.clone().find(|thing| !world.party_knows(*thing)).or(things.next());
        }
        things.clone().next().filter(|_| !things.any(|thing| world.party_knows(thing)))
    }

    /// Rolls the game's dice, a bot's own or those on the table; and in secret if they are about a thing.
    pub(super) fn roll_about(
        &self,
        secret: Option<ThingId>,
        thrower: Option<&Thrower>,
        dice: &Dice,
    ) -> RuleResult<Roll> {
        let is_open = || secret.is_none() && self.access() == Access::Write && self.imagined().is_none();
        if let Some(thrower) = thrower.filter(|_| is_open())
            && let Some(roll) = self.ask_for_dice(thrower, dice)?
        {
            return Ok(roll);
        }
        dice.roll(|faces| match self.access() {
            Access::Read => {
                Err("dice cannot be rolled here, because this also runs as a preview; add the dice as an adjustment"
                    .into())
            }
            Access::Bot => Ok(self.bots_die(faces)),
            Access::Write if let Some(face) = self.imagined_die(faces) => Ok(face),
            Access::Write => match (self.fixed_dice.borrow_mut().pop_front(), secret) {
                (Some(face), _) if face > faces => {
                    Err(format!("the next fixed die is {face}, but a d{faces} is being rolled").into())
                }
                (Some(face), _) => Ok(face),
                (None, Some(thing)) => Ok(self.world_mut().secret_die(thing, faces)),
                (None, None) => Ok(self.world_mut().die(faces)),
            },
        })
    }

    fn bots_die(&self, faces: u32) -> u32 {
        let world = self.world();
        let Some(unknown) = world.clock().current.filter(|current| !world.party_knows(*current)) else {
            return self.bots.borrow_mut().dice.die(faces);
        };
        let count = self.secret_bot_rolls.replace(self.secret_bot_rolls.get() + 1);
        self.bots
            .borrow()
            .dice
            .beside(&world.stats(unknown).id, u64::from(world.clock().round) << 32 | count)
            .die(faces)
    }
}
