//! Making, finding and moving things.

use std::sync::Arc;

use super::components::{Changes, Effects, Identity};
use super::{Dirty, Health, Notes, Place, Stats, World};
use crate::grid::Square;
use crate::limits;
use crate::name::{Name, bare, name};
use crate::pack::Placement;
use crate::value::{Fields, ThingId, field};

/// How many tags have a list of their things kept.
const MOST_TAGS: usize = 24;

impl World {
    pub fn count(&self) -> usize {
        self.sheets.len()
    }

    /// Roughly what it takes to go through the whole state, in things.
    pub fn bulk(&self) -> usize {
        const SQUARES_A_THING: usize = 100;
        let bounds = self.dungeon.layout.terrain.bounds();
        self.count() + (bounds.width() * bounds.height()) as usize / SQUARES_A_THING
    }

    /// Every thing there has been, in the order made.
    pub fn things(&self) -> impl Iterator<Item = (ThingId, &Stats)> {
        (0..).map(ThingId).zip(&self.sheets)
    }

    /// The creatures on the board that are awake, standing or not.
    pub fn awake(&self) -> impl Iterator<Item = (ThingId, &Stats)> {
        self.awake.iter().map(|&thing| (thing, self.sheet(thing)))
    }

    /// The things on the board that have a tag, in the order made.
    pub fn tagged(&mut self, tag: Name) -> &[ThingId] {
        let place = self.tagged.iter().position(|(known, _)| *known == tag).unwrap_or_else(|| {
            let with = self.things().filter(|(_, sheet)| sheet.at().is_some() && sheet.tags.has(tag));
            let with = with.map(|(thing, _)| thing).collect();
            self.tagged.truncate(MOST_TAGS - 1);
            self.tagged.push((tag, with));
            self.tagged.len() - 1
        });
        &self.tagged[place].1
    }

    /// The things on the board that the party knows of, in the order made.
    pub fn known(&self) -> impl Iterator<Item = ThingId> {
        self.noticed.iter().copied().filter(|&thing| self.party_knows(thing))
    }

    /// The things that have effects, in the order made.
    pub fn affected(&self) -> &[ThingId] {
        &self.affected
    }

    pub fn find(&self, id: Name) -> Option<ThingId> {
        self.by_id.get(&id).copied()
    }

    /// Brings one of the dungeon file's placements into play.
    pub fn place(&mut self, placement: &Placement) -> Result<ThingId, String> {
        let identity =
            Identity { id: placement.id, is: placement.is, placed: placement.fields.clone(), home: Some(placement.at) };
        self.create(identity, Place::Board(placement.at), 0)
    }

    /// Makes a thing from `{ is, id, ... }`. It gets another id if it has none or its own is in use.
    pub fn spawn(&mut self, placement: &Fields, place: Place) -> Result<ThingId, String> {
        self.spawn_within(placement, place, 0)
    }

    fn spawn_within(&mut self, placement: &Fields, place: Place, depth: usize) -> Result<ThingId, String> {
        let is = field(placement, name!("is")).as_name().ok_or("a placement needs `is`")?;
        let wanted = field(placement, name!("id")).as_name().unwrap_or_else(|| bare(&is).into());
        let id = match self.find(wanted) {
            None => wanted,
            // Its number is new, so the search ends at once unless a dungeon happens to use such an id.
            Some(_) => (self.count()..)
                .map(|number| Name::from(&format!("{wanted}-{number}")))
                .find(|id| self.find(*id).is_none())
                .unwrap_or(wanted),
        };
        let mut placed = placement.clone();
        placed.retain(|key, _| !matches!(key.as_str(), "is" | "id" | "at"));
        self.create(Identity { id, is, placed: Arc::new(placed), home: None }, place, depth)
    }

    fn create(&mut self, identity: Identity, place: Place, depth: usize) -> Result<ThingId, String> {
        if self.count() >= limits::THINGS {
            return Err(format!("a game has at most {} things, counting those carried or gone", limits::THINGS));
        }
        if depth > limits::NESTING {
            return Err(format!("`{}` carries itself, or things more than {} deep", identity.is, limits::NESTING));
        }
        let thing =
            self.add(identity, (place, Health::default(), Notes::default(), Changes::default(), Effects::default()))?;
        self.note_created();
        self.refresh(thing);
        self.relocate(thing, place);
        for item in self.base_stat(thing, name!("inventory")).items() {
            self.spawn_within(item.fields(), Place::Carried(thing), depth + 1)?;
        }
        Ok(thing)
    }

    /// Adds an entity with a blank sheet, not yet in any place.
    pub(super) fn add(
        &mut self,
        identity: Identity,
        components: (Place, Health, Notes, Changes, Effects),
    ) -> Result<ThingId, String> {
        let def = self.content.def(identity.is).filter(|def| def.base.is("thing")).cloned();
        let def = def.ok_or_else(|| format!("`{}` is not defined as a thing", identity.is))?;
        let (thing, id) = (ThingId(self.count() as u32), identity.id);
        self.sheets.push(Stats::blank(self.ecs.spawn((identity, components)).id(), id, def));
        self.by_id.insert(id, thing);
        Ok(thing)
    }

    /// Unmakes the newest thing.
    pub(super) fn forget_last(&mut self) {
        let thing = ThingId(self.count() as u32 - 1);
        self.relocate(thing, Place::Gone);
        if let Some(sheet) = self.sheets.pop() {
            self.by_id.remove(&sheet.id);
            keep_sorted(&mut self.affected, thing, false);
            self.ecs.despawn(sheet.entity);
        }
    }

    /// Brings the caches into line with a thing's new place.
    pub(super) fn relocate(&mut self, thing: ThingId, place: Place) {
        let lifted = self.lift(thing);
        let old = std::mem::replace(&mut self.sheets[thing.index()].place, place);
        self.set_down(thing, lifted);
        if let (Place::Board(_), Place::Board(_)) = (old, place) {
            self.dirty.push((thing, Dirty::Square));
            return;
        }
        for (holder, holds) in [(old, false), (place, true)] {
            if let Place::Carried(holder) = holder
                && let Some(sheet) = self.sheets.get_mut(holder.index())
            {
                keep_sorted(&mut sheet.inventory, thing, holds);
                self.refresh(holder);
            }
        }
        self.enlist(thing);
        self.dirty.push((thing, Dirty::All));
    }

    /// Puts a thing on the lists that it belongs on, and takes it off the others.
    pub(super) fn enlist(&mut self, thing: ThingId) {
        let sheet = &self.sheets[thing.index()];
        let on_board = sheet.at().is_some();
        keep_sorted(&mut self.awake, thing, on_board && sheet.awake());
        keep_sorted(&mut self.affected, thing, sheet.has_effects);
        keep_sorted(&mut self.noticed, thing, on_board && (sheet.notes.noticed || sheet.in_party()));
        self.tagged.iter_mut().for_each(|(tag, things)| keep_sorted(things, thing, on_board && sheet.tags.has(*tag)));
        if on_board && !sheet.notes.noticed && !sheet.hidden && !sheet.in_party() {
            self.unnoticed.insert(thing);
            self.looking.everyone = true;
        } else {
            self.unnoticed.remove(&thing);
        }
        self.search.forget();
    }

    /// Why a thing cannot be put inside another, if it cannot.
    pub fn check_holder(&self, thing: ThingId, holder: ThingId) -> Result<(), String> {
        let holder_of = |inner: &ThingId| match self.sheet(*inner).place {
            Place::Carried(outer) => Some(outer),
            _ => None,
        };
        let around: Vec<ThingId> = std::iter::successors(Some(holder), holder_of).collect();
        if around.contains(&thing) {
            return Err("a thing cannot be put inside itself".into());
        }
        if around.len() + self.depth_inside(thing) > limits::NESTING {
            return Err(format!("things lie at most {} deep inside one another", limits::NESTING));
        }
        Ok(())
    }

    fn depth_inside(&self, thing: ThingId) -> usize {
        self.sheet(thing).inventory.iter().map(|item| 1 + self.depth_inside(*item)).max().unwrap_or(0)
    }

    /// Applies a changed dungeon file to a game in progress, by id.
    pub fn follow_dungeon(&mut self) -> Result<Vec<ThingId>, String> {
        let dungeon = self.dungeon.clone();
        let mut homeless: Vec<bool> =
            self.things().map(|(thing, _)| self.identity(thing).is_some_and(|known| known.home.is_some())).collect();
        let mut added = Vec::new();
        for placement in dungeon.things.iter().filter(|placement| self.uses(placement)).collect::<Vec<_>>() {
            let Some((thing, old_home)) =
                self.find(placement.id).and_then(|thing| Some((thing, self.identity(thing)?.home)))
            else {
                added.push(self.place(placement)?);
                continue;
            };
            if let Some(flag) = homeless.get_mut(thing.index()) {
                *flag = false;
            }
            self.set_identity(
                thing,
                Identity {
                    id: placement.id,
                    is: placement.is,
                    placed: placement.fields.clone(),
                    home: Some(placement.at),
                },
            );
            if old_home.is_none_or(|home| home != placement.at && self.sheet(thing).at() == Some(home)) {
                self.set_place(thing, Place::Board(placement.at));
            }
        }
        for thing in (0..).map(ThingId).zip(homeless).filter_map(|(thing, homeless)| homeless.then_some(thing)) {
            // Without a home it is placed afresh, should the file name it again.
            if let Some(identity) = self.identity(thing).cloned() {
                self.set_identity(thing, Identity { home: None, ..identity });
                self.set_place(thing, Place::Gone);
            }
        }
        let creatures: Vec<(ThingId, Square)> = self
            .things()
            .filter(|(_, sheet)| sheet.is_creature() && sheet.standing())
            .filter_map(|(thing, sheet)| Some((thing, sheet.at()?)))
            .collect();
        for (thing, at) in creatures.into_iter().rev() {
            if let Some(free) = self.nearest_free(at, self.sheet(thing).size, Some(thing)).filter(|free| *free != at) {
                self.set_place(thing, Place::Board(free));
            }
        }
        Ok(added)
    }
}

fn keep_sorted(list: &mut Vec<ThingId>, thing: ThingId, member: bool) {
    match (list.binary_search(&thing), member) {
        (Err(index), true) => list.insert(index, thing),
        (Ok(index), false) => drop(list.remove(index)),
        _ => {}
    }
}
