//! What a party takes from one dungeon of a campaign to the next.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::snapshot::Record;
use super::{Clock, Journey, Notes, Place, Plot, Snapshot, World};
use crate::name::Name;
use crate::pack::Dungeon;
use crate::value::{Fields, ThingId};

impl World {
    /// The state before `next` begins: the party with what it carries, and the packs' storage.
    pub fn departure(&self, next: &Dungeon) -> Snapshot {
        let members = self.cast().filter(|(_, sheet)| sheet.in_party()).map(|(thing, _)| thing);
        let mut taken: Vec<ThingId> = members.collect();
        let mut unpacked = 0;
        while let Some(&holder) = taken.get(unpacked) {
            taken.extend(&self.sheet(holder).inventory);
            unpacked += 1;
        }
        let renumber = |thing: ThingId| Some(ThingId(taken.iter().position(|other| *other == thing)? as u32));
        let mend = |fields: &mut Fields| {
            fields.values_mut().for_each(|value| *value = value.with_things(&renumber));
            fields.retain(|_, value| !value.is_nil());
        };
        let placed = next.things.iter().filter(|thing| !thing.in_party).map(|thing| thing.id);
        let mut ids: BTreeSet<Name> = placed.chain(next.spawned_ids()).collect();

        let mut state = self.blank_state(next);
        let records = std::mem::take(&mut state.things);
        for thing in &taken {
            let mut record: Record = records[thing.index()].clone();
            while !ids.insert(record.identity.id) {
                record.identity.id = Name::from(&format!("{}-2", record.identity.id));
            }
            record.place = match record.place {
                Place::Carried(holder) => renumber(holder).map_or(Place::Gone, Place::Carried),
                _ => Place::Gone,
            };
            (record.identity.home, record.notes) = (None, Notes::default());
            record.effects.0.retain(|effect| effect.lasts.is_some_and(|lasts| lasts == "campaign"));
            for effect in &mut record.effects.0 {
                (effect.source, effect.data) = (effect.source.and_then(renumber), effect.data.with_things(&renumber));
            }
            mend(&mut record.changes.0);
            mend(Arc::make_mut(&mut record.identity.placed));
            state.things.push(record);
        }
        state.storage.0.values_mut().for_each(mend);
        state.plot.published = self.plot().published.clone();
        state.journey.arrival = Some(Arc::new(state.clone()));
        state
    }

    /// The state before this dungeon began. The dice run on, so that it need not go the same way.
    pub fn another_try(&self) -> Snapshot {
        let mut state = self.blank_state(&self.dungeon);
        state.journey.arrival = self.journey().arrival.clone();
        let arrived = |arrival: &Snapshot| (arrival.things.clone(), arrival.storage.clone(), arrival.plot.clone());
        (state.things, state.storage, state.plot) = state.journey.arrival.as_deref().map(arrived).unwrap_or_default();
        state
    }

    /// The things, storage and dice as they are, before a dungeon has begun.
    fn blank_state(&self, dungeon: &Dungeon) -> Snapshot {
        let earlier_rounds = self.journey().earlier_rounds.saturating_add(self.clock().round);
        Snapshot {
            journey: Journey { dungeon: dungeon.id, earlier_rounds, arrival: None },
            clock: Clock::default(),
            plot: Plot::default(),
            terrain: Vec::new(),
            seen: Vec::new(),
            ..self.snapshot()
        }
    }

    /// Stands the first things, which have come from another dungeon, on the start squares: by id, and then in order.
    pub fn take_start_squares(&mut self, arrived: usize) -> Result<(), String> {
        let dungeon = self.dungeon.clone();
        let mut free: Vec<_> = dungeon.things.iter().filter(|thing| thing.in_party).collect();
        let first = free.first().ok_or("this dungeon has no `party`, so there is nowhere to start")?.at;
        let waiting =
            self.things().take(arrived).filter(|(_, sheet)| sheet.is_creature() && sheet.place == Place::Gone);
        let mut members: Vec<(ThingId, Name)> = waiting.map(|(thing, sheet)| (thing, sheet.id)).collect();
        members.sort_by_key(|(_, id)| free.iter().all(|start| start.id != *id));
        for (member, id) in members {
            let index = free.iter().position(|start| start.id == id).unwrap_or(0);
            let near = if index < free.len() { free.remove(index).at } else { first };
            let at = self.nearest_free(near, self.sheet(member).size, None);
            self.set_place(member, Place::Board(at.ok_or_else(|| format!("there is no room near {near}"))?));
        }
        Ok(())
    }

    /// Whether a placement of the dungeon file is used. A party that has arrived takes the place of the file's own.
    pub fn uses(&self, placement: &crate::pack::Placement) -> bool {
        !placement.in_party || self.journey().arrival.is_none()
    }
}
