//! Making things, giving them ids, and keeping those of a dungeon's file in step with it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::components::{Changes, Effects, Identity, Number, Position};
use super::stats::Layers;
use super::{Health, Notes, Place, World};
use crate::grid::Square;
use crate::limits;
use crate::name::{Name, bare, name};
use crate::pack::{Mentioned, Placement, made_id};
use crate::value::{Fields, ThingId, field};

impl World {
    /// Brings one of the dungeon file's placements into play.
    pub(crate) fn set_out(&mut self, placement: &Placement) -> Result<ThingId, String> {
        self.create(identity_of(placement), Place::Board(placement.at), 0)
    }

    /// Makes a thing from `{ is, id, ... }`, out of play as yet. One with no id gets one from where it is `bound`.
    pub(crate) fn spawn(&mut self, placement: &Fields, bound: Place) -> Result<ThingId, String> {
        self.create(self.identity_for(placement, bound)?, Place::Gone, 0)
    }

    /// An id says only what a thing is and where it was made. One that counted things would tell of hidden ones.
    fn identity_for(&self, placement: &Fields, bound: Place) -> Result<Identity, String> {
        let is = field(placement, name!("is")).as_name().ok_or("a placement needs `is`")?;
        let wanted = match (field(placement, name!("id")).as_str(), bound) {
            (Some(id), _) => id.to_owned(),
            (None, Place::Board(at)) => made_id(&is, at, field(placement, name!("edge")).as_str()),
            (None, Place::Carried(holder)) if !self.stats(holder).in_party() => {
                held_id(bare(&is), &self.stats(holder).id)
            }
            (None, _) => bare(&is).to_owned(),
        };
        let mut placed = placement.clone();
        placed.retain(|key, _| !matches!(key.as_str(), "is" | "id" | "at"));
        Ok(Identity { id: self.free_id(&wanted), is, placed: Arc::new(placed), home: None })
    }

    /// `wanted`, or else that with a number. Numbers are given in order, so the first free one is found by halving.
    fn free_id(&self, wanted: &str) -> Name {
        let numbered = |number: usize| if number == 1 { wanted.to_owned() } else { format!("{wanted}-{number}") };
        let is_free = |number: usize| self.find_text(&numbered(number)).is_none();
        let (mut taken, mut free) = (0, 1);
        while !is_free(free) {
            taken = free;
            free *= 2;
        }
        while free - taken > 1 {
            let middle = taken.midpoint(free);
            if is_free(middle) {
                free = middle;
            } else {
                taken = middle;
            }
        }
        Name::from(&numbered(free))
    }

    fn create(&mut self, identity: Identity, place: Place, depth: usize) -> Result<ThingId, String> {
        if self.count() >= limits::THINGS {
            return Err(format!("a game has at most {} things, counting those carried or gone", limits::THINGS));
        }
        if depth > limits::NESTING {
            return Err(format!("`{}` carries itself, or things more than {} deep", identity.is, limits::NESTING));
        }
        let thing = self.add(identity, Changes::default(), Effects::default(), Default::default())?;
        self.note_created();
        let size = self.base_stat(thing, name!("size")).as_whole().unwrap_or(1);
        if let Some(fault) = self.dungeon.shape_fault(size, self.stats(thing).edge.is_some()).filter(|_| depth == 0) {
            return Err(format!("`{}` cannot come into play: {fault}", self.stats(thing).def.id));
        }
        self.move_to(thing, place);
        for item in self.base_stat(thing, name!("inventory")).items() {
            let place = Place::Carried(thing);
            self.create(self.identity_for(item.fields(), place)?, place, depth + 1)?;
        }
        Ok(thing)
    }

    /// Adds an entity that is out of play, and carries nothing.
    pub(super) fn add(
        &mut self,
        identity: Identity,
        changes: Changes,
        effects: Effects,
        condition: (Health, Notes),
    ) -> Result<ThingId, String> {
        let def = self.content.def(identity.is).filter(|def| def.base.is("thing"));
        let def = def.ok_or_else(|| format!("`{}` is not defined as a thing", identity.is))?;
        let stats =
            self.derive(identity.id, Layers { def, placed: &identity.placed, changed: &changes.0 }, &[], &effects.0);
        let thing = ThingId(self.count() as u32);
        let entity = self.ecs.spawn((Number(thing), identity, changes, effects, condition, Position(None), stats)).id();
        self.entities.push(entity);
        self.queries.update(&self.ecs);
        self.revise(thing);
        Ok(thing)
    }

    /// Unmakes the newest thing.
    pub(super) fn despawn_last(&mut self) {
        let holder = self.holder(ThingId(self.count() as u32 - 1));
        if let Some(entity) = self.entities.pop() {
            self.ecs.despawn(entity);
        }
        self.queries.update(&self.ecs);
        if let Some(holder) = holder {
            self.refresh_stats(holder);
        }
    }

    /// Applies a changed dungeon file to a game in progress, by id.
    pub(crate) fn follow_dungeon(&mut self) -> Result<(), String> {
        let dungeon = self.dungeon.clone();
        let mut homeless: Vec<bool> = self.things().map(|(thing, _)| self.identity(thing).home.is_some()).collect();
        for placement in dungeon.things.iter().filter(|placement| self.uses(placement)).collect::<Vec<_>>() {
            let Some(thing) = self.find(placement.id) else {
                self.set_out(placement)?;
                continue;
            };
            if let Some(flag) = homeless.get_mut(thing.index()) {
                *flag = false;
            }
            let old_home = self.identity(thing).home;
            self.set_identity(thing, identity_of(placement));
            if old_home.is_none_or(|home| home != placement.at && self.facts(thing).at() == Some(home)) {
                self.set_place(thing, Place::Board(placement.at));
            }
        }
        for thing in (0..).map(ThingId).zip(homeless).filter_map(|(thing, homeless)| homeless.then_some(thing)) {
            // Without a home it is placed afresh, should the file name it again.
            self.set_identity(thing, Identity { home: None, ..self.identity(thing).clone() });
            self.set_place(thing, Place::Gone);
        }
        self.follow_summonings();
        self.part_creatures();
        Ok(())
    }

    /// What a step has brought in becomes as that step now has it, unless another step could have brought it.
    fn follow_summonings(&mut self) {
        let dungeon = self.dungeon.clone();
        let mut brought: BTreeMap<Name, Vec<&Fields>> = BTreeMap::new();
        for mention in dungeon.all_mentions().filter(|mention| mention.role == Some(name!("spawns"))) {
            let Mentioned::Placement(fields) = &mention.what else { continue };
            let place = field(fields, name!("is")).as_name().zip(field(fields, name!("at")).as_square());
            let made = || place.map(|(is, at)| Name::from(&made_id(&is, at, field(fields, name!("edge")).as_str())));
            if let Some(id) = field(fields, name!("id")).as_name().or_else(made) {
                brought.entry(id).or_default().push(fields);
            }
        }
        for (id, steps) in brought {
            if let ([fields], Some(thing)) = (&steps[..], self.find(id))
                && self.identity(thing).home.is_none()
                && !self.stats(thing).in_party()
                && let Ok(identity) = self.identity_for(fields, Place::Gone)
            {
                self.set_identity(thing, Identity { id, ..identity });
            }
        }
    }

    /// Moves each creature that is in a wall, or on an older one, to the nearest free square.
    fn part_creatures(&mut self) {
        let standing = self.things().filter(|(_, facts)| facts.is_creature() && facts.standing());
        let creatures: Vec<(ThingId, Square)> =
            standing.filter_map(|(thing, facts)| Some((thing, facts.at()?))).collect();
        for (thing, at) in creatures.into_iter().rev() {
            if let Some(free) = self.nearest_free(at, self.stats(thing).size, Some(thing)).filter(|free| *free != at) {
                self.set_place(thing, Place::Board(free));
            }
        }
    }
}

fn identity_of(placement: &Placement) -> Identity {
    Identity { id: placement.id, is: placement.is, placed: placement.fields.clone(), home: Some(placement.at) }
}

/// Such as `key-in-chest`. Things within things would make that too long, and get a digest of their holder's id.
fn held_id(what: &str, holder: &str) -> String {
    let id = format!("{what}-in-{holder}");
    if id.len() <= limits::ID_BYTES {
        return id;
    }
    format!("{what}-in-{:08x}", xxhash_rust::xxh3::xxh3_64(holder.as_bytes()) as u32)
}
