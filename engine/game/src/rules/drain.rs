//! What the party loses between rounds, to a flood or a curse. Its bots never imagine a trigger, so they go by what they
//! have seen.

use smallvec::SmallVec;

use super::{RuleResult, Rules};
use crate::value::ThingId;

impl Rules<'_> {
    /// Turns the round, and notes what that costs the party. When the party plays on in its head, it costs as much again.
    pub(super) fn with_drain(self, turn_round: impl FnOnce() -> RuleResult) -> RuleResult {
        let plays_on = self.hides_the_plot() && self.imagined().is_some_and(|imagining| imagining.tally.is_none());
        let drain = self.bots.borrow().drain() as i32;
        if self.is_imagined() && !(plays_on && drain > 0) {
            return turn_round();
        }
        let (round, party) = {
            let world = self.world();
            let party = world.awake().filter(|(_, facts)| facts.in_party() && facts.standing());
            let health = party.filter_map(|(thing, facts)| Some((thing, facts.hp()?)));
            (world.clock().round, health.collect::<SmallVec<[(ThingId, i32); 8]>>())
        };
        turn_round()?;
        let health = |thing| self.world().facts(thing).hp();
        let lost = party.iter().map(|(thing, had)| had - health(*thing).unwrap_or(*had)).fold(0, i32::saturating_add);
        if !plays_on {
            self.bots.borrow_mut().note_drain(round, lost);
            return Ok(());
        }
        // Rules run in its head too, so only the rest is shared out. The odd points go round the party.
        let (rest, count) = ((drain - lost.max(0)).max(0) as usize, party.len());
        for (place, (thing, _)) in party.into_iter().enumerate() {
            let share = (rest + (place + round as usize) % count) / count;
            if let Some(hp) = health(thing).filter(|_| share > 0) {
                self.set_hp(thing, hp - share as i32)?;
            }
        }
        Ok(())
    }
}
