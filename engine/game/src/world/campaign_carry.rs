//! What a party takes from one dungeon of a campaign to the next.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::snapshot::SavedThing;
use super::{Clock, Journey, Notes, Place, Plot, Snapshot, World};
use crate::name::Name;
use crate::pack::Dungeon;
use crate::value::{Fields, ThingId};

/// Things on their way to another dungeon.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct CarriedThings(Vec<SavedThing>);

impl CarriedThings {
    /// The packs whose definitions it uses.
    pub fn packs(&self) -> BTreeSet<String> {
        let mut ids: Vec<Name> = self.0.iter().map(|record| record.identity.is).collect();
        let fields = self.0.iter().flat_map(|record| record.identity.placed.values().chain(record.changes.0.values()));
        for value in fields {
            value.visit_defs(&mut |id| ids.push(id));
        }
        ids.iter().filter_map(|id| Some(id.split_once(':')?.0.to_owned())).collect()
    }

    /// The definition of its first thing.
    pub fn first(&self) -> Option<Name> {
        self.0.first().map(|record| record.identity.is)
    }

    /// Gives its first thing another id.
    pub fn call(&mut self, id: &str) {
        if let Some(first) = self.0.first_mut() {
            first.identity.id = id.into();
        }
    }
}

fn mend(fields: &mut Fields, renumber: &impl Fn(ThingId) -> Option<ThingId>) {
    for value in fields.values_mut() {
        *value = value.with_things(renumber);
    }
    fields.retain(|_, value| !value.is_nil());
}

impl SavedThing {
    /// Takes it off the board, and points it at other things by their new numbers.
    fn renumber(&mut self, renumber: &impl Fn(ThingId) -> Option<ThingId>) {
        self.place = match self.place {
            Place::Carried(holder) => renumber(holder).map_or(Place::Gone, Place::Carried),
            _ => Place::Gone,
        };
        for effect in &mut self.effects.0 {
            effect.source = effect.source.and_then(renumber);
            effect.data = effect.data.with_things(renumber);
        }
        mend(&mut self.changes.0, renumber);
        mend(Arc::make_mut(&mut self.identity.placed), renumber);
    }
}

impl Snapshot {
    /// With only these things, under ids that the dungeon does not use.
    fn arriving(mut self, CarriedThings(records): CarriedThings, dungeon: &Dungeon) -> Snapshot {
        let placed = dungeon.things.iter().filter(|thing| !thing.in_party).map(|thing| thing.id);
        let mut ids: BTreeSet<Name> = placed.chain(dungeon.spawned_ids()).collect();
        self.things = records;
        for record in &mut self.things {
            while !ids.insert(record.identity.id) {
                record.identity.id = Name::from(&format!("{}-2", record.identity.id));
            }
        }
        self.journey.arrival = Some(Arc::new(self.clone()));
        self
    }
}

impl World {
    /// Some creatures and all that they carry, numbered from 0 and referring to nothing else. Also that numbering.
    fn pack_up(&self, mut taken: Vec<ThingId>) -> (CarriedThings, impl Fn(ThingId) -> Option<ThingId>) {
        let mut unpacked = 0;
        while let Some(&holder) = taken.get(unpacked) {
            taken.extend(self.inventory(holder));
            unpacked += 1;
        }
        let all = self.snapshot().things;
        let mut records: Vec<SavedThing> = taken.iter().map(|thing| all[thing.index()].clone()).collect();
        let renumber = move |thing: ThingId| Some(ThingId(taken.iter().position(|other| *other == thing)? as u32));
        for record in &mut records {
            record.identity.home = None;
            record.notes = Notes::default();
            record.effects.0.retain(|effect| effect.lasts.is_some_and(|lasts| lasts == "campaign"));
            record.renumber(&renumber);
        }
        (CarriedThings(records), renumber)
    }

    /// One hero as a roster keeps it: healed, and with no effects.
    pub fn carried_by(&self, hero: ThingId) -> CarriedThings {
        let (mut carried, _) = self.pack_up(vec![hero]);
        for record in &mut carried.0 {
            (record.health, record.effects) = Default::default();
        }
        carried
    }

    /// The state before `next` begins: the party with what it carries, and the packs' storage.
    pub fn departure(&self, next: &Dungeon) -> Snapshot {
        let members = self.awake().filter(|(_, facts)| facts.in_party()).map(|(thing, _)| thing);
        let (carried, renumber) = self.pack_up(members.collect());
        let mut state = self.blank_state(next);
        for fields in state.storage.0.values_mut() {
            mend(fields, &renumber);
        }
        state.plot.published = self.plot().published.clone();
        state.arriving(carried, next)
    }

    /// The state before this dungeon begins with these heroes in place of its own.
    pub fn with_party<'a>(&self, heroes: impl Iterator<Item = &'a CarriedThings>) -> Snapshot {
        let mut all = Vec::new();
        for CarriedThings(records) in heroes {
            let (first, count) = (all.len() as u32, records.len());
            all.extend(records.iter().cloned().map(|mut record| {
                record.renumber(&|thing: ThingId| (thing.index() < count).then(|| ThingId(first + thing.0)));
                record
            }));
        }
        self.blank_state(&self.dungeon).arriving(CarriedThings(all), &self.dungeon)
    }

    /// The state before this dungeon began. The dice run on, so that it need not go the same way.
    pub fn another_try(&self) -> Snapshot {
        let mut state = self.blank_state(&self.dungeon);
        state.journey.arrival = self.journey().arrival.clone();
        let arrived = |arrival: &Snapshot| (arrival.things.clone(), arrival.storage.clone(), arrival.plot.clone());
        (state.things, state.storage, state.plot) = state.journey.arrival.as_deref().map(arrived).unwrap_or_default();
        state.plot.set_aside = self.plot().set_aside.clone();
        state
    }

    /// The things, storage and dice as they are, before a dungeon has begun.
    fn blank_state(&self, dungeon: &Dungeon) -> Snapshot {
        let earlier_rounds = self.journey().earlier_rounds.saturating_add(self.clock().round);
        Snapshot {
            journey: Journey { dungeon: dungeon.id, earlier_rounds, arrival: None },
            clock: Clock::default(),
            plot: Plot { set_aside: self.plot().set_aside.clone(), ..Plot::default() },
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
        let waiting = self
            .things()
            .take(arrived)
            .filter(|(thing, facts)| facts.is_creature() && self.place(*thing) == Place::Gone);
        let mut members: Vec<(ThingId, Name)> = waiting.map(|(thing, facts)| (thing, facts.id)).collect();
        members.sort_by_key(|(_, id)| free.iter().all(|start| start.id != *id));
        for (member, id) in members {
            let index = free.iter().position(|start| start.id == id).unwrap_or(0);
            let near = if index < free.len() { free.remove(index).at } else { first };
            let at = self.nearest_free(near, self.stats(member).size, None);
            self.set_place(member, Place::Board(at.ok_or_else(|| format!("there is no room near {near}"))?));
        }
        Ok(())
    }

    /// Whether a placement of the dungeon file is used. A party that has arrived takes the place of the file's own.
    pub fn uses(&self, placement: &crate::pack::Placement) -> bool {
        !placement.in_party || self.journey().arrival.is_none()
    }
}
