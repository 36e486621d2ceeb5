//! The whole state as plain data, for saves, undo, reloads and the state hash.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy_ecs::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::components::{Changes, DiceStream, Effects, Identity, Reshaped};
use super::{Clock, Health, Notes, Place, Plot, Storage, World};
use crate::dice::Roller;
use crate::grid::Square;
use crate::limits;
use crate::name::Name;
use crate::pack::{Content, Dungeon, Pack};
use crate::value::ThingId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedThing {
    #[serde(flatten)]
    pub(super) identity: Identity,
    pub(super) place: Place,
    pub(super) health: Health,
    pub(super) notes: Notes,
    pub(super) changes: Changes,
    pub(super) effects: Effects,
}

/// A world's whole state at one moment, as plain data. It names definitions by their ids, and does not hold them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    pub(crate) journey: Journey,
    pub(super) things: Vec<SavedThing>,
    pub(super) clock: Clock,
    pub(super) plot: Plot,
    pub(super) storage: Storage,
    pub(super) terrain: Vec<(Square, Name)>,
    /// Runs of seen squares along a row: the first of each, and its length.
    pub(super) seen: Vec<(Square, i32)>,
    pub(super) dice: Roller,
}

impl Snapshot {
    /// A thing whose id has changed is known again by what and where it is.
    pub fn follow_ids(&mut self, dungeon: &Dungeon) {
        let (known, placed): (BTreeSet<Name>, BTreeSet<Name>) =
            (self.things.iter().map(|record| record.identity.id).collect(), dungeon.ids().collect());
        let fresh = dungeon.things.iter().filter(|thing| !known.contains(&thing.id));
        let mut fresh: BTreeMap<_, _> = fresh.map(|thing| ((thing.is, Some(thing.at)), thing.id)).collect();
        let lost = self.things.iter().map(|record| &record.identity).filter(|identity| !placed.contains(&identity.id));
        let found = lost.filter_map(|identity| Some((identity.id, fresh.remove(&(identity.is, identity.home))?)));
        let found = found.collect();
        self.rename(&found);
    }

    /// Gives things other ids, where nothing has those already. Triggers that are named after them stay fired.
    pub fn rename(&mut self, ids: &BTreeMap<Name, Name>) {
        let taken: BTreeSet<Name> = self.things.iter().map(|record| record.identity.id).collect();
        let new = |old: Name| ids.get(&old).filter(|new| !taken.contains(new)).copied().unwrap_or(old);
        for record in &mut self.things {
            record.identity.id = new(record.identity.id);
        }
        let renamed = |id: &Name| match id.rsplit_once(' ') {
            Some((when, thing)) => Name::from(&format!("{when} {}", new(thing.into()))),
            None => *id,
        };
        self.plot.fired = self.plot.fired.iter().map(renamed).collect();
    }

    /// Why this state cannot be opened with these packs, if it cannot.
    pub fn check(&self, content: &Content) -> Result<(), String> {
        self.check_board(content)?;
        let stored = self.storage.0.values().flat_map(|own| own.values());
        let delayed = self.plot.delayed.iter().flat_map(|later| [&later.steps, &later.context]);
        let of_effects = self.things.iter().flat_map(|record| &record.effects.0).map(|effect| &effect.data);
        // What a campaign carries may be from a pack that only another of its dungeons has.
        let is_gone = |id: Name| content.def(id).is_none() && owner(id, content).is_some();
        let mut gone = None;
        for value in stored.chain(delayed).chain(of_effects) {
            value.visit_defs(&mut |id| gone = gone.or(is_gone(id).then_some(id)));
        }
        gone.map_or(Ok(()), |id| Err(undefined(id, content)))
    }

    /// As [`Snapshot::check`], but for the values that scripts have kept, which a migration may yet mend.
    fn check_board(&self, content: &Content) -> Result<(), String> {
        let mut needed: Vec<(Name, &str)> = self.terrain.iter().map(|(_, id)| (*id, "terrain")).collect();
        let mut things: Vec<ThingId> = self.clock.current.iter().chain(&self.clock.extra).copied().collect();
        let mut sound = self.things.len() <= limits::THINGS;
        for record in &self.things {
            needed.push((record.identity.is, "thing"));
            needed.extend(record.effects.0.iter().map(|effect| (effect.is, "effect")));
            for value in record.identity.placed.values().chain(record.changes.0.values()) {
                value.visit_defs(&mut |id| needed.push((id, "definition")));
            }
            things.extend(record.effects.0.iter().filter_map(|effect| effect.source));
            let holders = std::iter::successors(Some(record.place), |place| match place {
                Place::Carried(holder) => self.things.get(holder.index()).map(|holder| holder.place),
                _ => None,
            });
            sound &= match holders.take(limits::NESTING + 2).last() {
                Some(Place::Board(at)) => {
                    at.x.unsigned_abs().max(at.y.unsigned_abs()) <= (limits::COORDINATE + limits::MAP_SIDE) as u32
                }
                last => last == Some(Place::Gone),
            };
        }
        if let Some((id, _)) =
            needed.into_iter().find(|(id, base)| content.def(*id).is_none_or(|def| !def.base.is(base)))
        {
            return Err(undefined(id, content));
        }
        if !sound || things.iter().any(|thing| thing.index() >= self.things.len()) {
            return Err("the game's state is damaged".into());
        }
        Ok(())
    }
}

fn owner(id: Name, content: &Content) -> Option<&Arc<Pack>> {
    content.packs.iter().find(|pack| id.split(':').next() == Some(pack.id.as_str()))
}

fn undefined(id: Name, content: &Content) -> String {
    let pack = match owner(id, content) {
        Some(pack) => format!("the pack `{}` {}", pack.id, pack.version),
        None => "any active pack".to_owned(),
    };
    format!("the game uses `{id}`, which is no longer defined in {pack}")
}

impl World {
    /// A copy of the whole state as it stands, uncommitted writes included, for [`World::restore`] to bring back.
    pub fn snapshot(&self) -> Snapshot {
        let saved = self.queries.saved.all(&self.ecs);
        let records = saved.map(|(number, identity, position, carried_by, &health, &notes, changes, effects)| {
            let place = self.place_from(position, carried_by);
            (
                number.0,
                SavedThing {
                    identity: identity.clone(),
                    place,
                    health,
                    notes,
                    changes: changes.clone(),
                    effects: effects.clone(),
                },
            )
        });
        let mut records: Vec<(ThingId, SavedThing)> = records.collect();
        records.sort_by_key(|(number, _)| *number);
        let mut seen: Vec<(Square, i32)> = Vec::new();
        for (square, _) in self.seen().iter().filter(|(_, seen)| **seen) {
            match seen.last_mut() {
                Some((start, length)) if start.offset(*length, 0) == square => *length += 1,
                _ => seen.push((square, 1)),
            }
        }
        Snapshot {
            journey: self.journey().clone(),
            things: records.into_iter().map(|(_, record)| record).collect(),
            clock: self.ecs.resource::<Clock>().clone(),
            plot: self.plot().clone(),
            storage: self.storage().clone(),
            terrain: self.ecs.resource::<Reshaped>().0.iter().map(|(square, id)| (*square, *id)).collect(),
            seen,
            dice: self.ecs.resource::<DiceStream>().0.clone(),
        }
    }

    /// Replaces the whole state. Changes nothing if the snapshot does not fit the packs.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), String> {
        snapshot.check_board(&self.content)?;
        self.clear(0);
        for record in &snapshot.things {
            let SavedThing { identity, health, notes, changes, effects, .. } = record.clone();
            self.add(identity, changes, effects, (health, notes))?;
        }
        for (thing, record) in (0..).map(ThingId).zip(&snapshot.things) {
            self.move_to(thing, record.place);
        }
        for &(square, id) in &snapshot.terrain {
            self.set_terrain(square, id);
        }
        for &(start, length) in &snapshot.seen {
            self.mark_seen((0..length.min(limits::MAP_SIDE)).map(|along| start.offset(along, 0)));
        }
        self.ecs.insert_resource(snapshot.journey.clone());
        self.ecs.insert_resource(snapshot.clock.clone());
        self.ecs.insert_resource(snapshot.plot.clone());
        self.ecs.insert_resource(snapshot.storage.clone());
        self.ecs.insert_resource(DiceStream(snapshot.dice.clone()));
        self.commit();
        Ok(())
    }
}

/// How the party came to be in this dungeon.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Journey {
    /// The id of the dungeon in play.
    pub dungeon: Name,
    /// Those played in earlier dungeons, and in earlier tries at this one.
    pub earlier_rounds: u32,
    /// What came from the dungeon before, if there was one. Another try starts from it.
    pub arrival: Option<Arc<super::Snapshot>>,
}
