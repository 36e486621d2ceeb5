//! Ways to find things without going through them all: by square, id and tag, and by whether they are awake or known.
//!
//! The hooks of a thing's components keep these true, so no write has to remember to, and nor does taking one back.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude::{Component, Resource, World};
use bevy_ecs::world::DeferredWorld;
use rustc_hash::{FxHashMap, FxHashSet};

use super::components::{Health, Notes, Number, Position};
use super::ground::GroundIndex;
use super::senses::Eye;
use super::stats::{Blocks, Stats, body_at};
use crate::grid::{Edge, EntryCost, Flood, Rect, Square};
use crate::name::{Name, Tags};
use crate::pack::{Content, Dungeon};
use crate::value::ThingId;

/// How many tags have a list of their things kept.
const MOST_TAGS: usize = 24;

/// Which part of a thing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dirty {
    /// Perhaps all of it.
    All,
    /// Only its square.
    Square,
    /// Only its hit points.
    Health,
    /// Only this field.
    Field(Name),
}

/// What a thing is filed under, so that it can be taken out again once its components have changed.
#[derive(Clone, Copy, Debug, Default)]
struct Keys {
    at: Option<Square>,
    size: i32,
    edge: Option<Edge>,
    blocks: Blocks,
    is_creature: bool,
    in_party: bool,
    is_alert: bool,
    is_hidden: bool,
    is_noticed: bool,
    is_down: bool,
    has_effects: bool,
    gives_light: bool,
}

impl Keys {
    fn body(&self) -> Option<Rect> {
        self.at.map(|at| body_at(at, self.size, self.edge))
    }

    fn blocked(&self) -> Option<Rect> {
        self.body().filter(|_| self.blocks != Blocks::Nothing)
    }
}

/// Who has reason to look around again.
#[derive(Debug, Default)]
pub(super) struct Looking {
    pub everyone: bool,
    /// Something that stood in the way has stopped doing so since the last look.
    pub opened: bool,
    pub movers: Vec<ThingId>,
    /// The eyes that have looked since anything changed that could be seen.
    pub views: FxHashSet<Eye>,
    /// How many open squares have been seen.
    pub seen: usize,
}

/// The latest search for a path. A bot's question, the check of its choice and the walk itself all share it.
pub(super) struct Search {
    pub flood: Flood,
    /// Who is moving, whether it goes around hazards, and whether it owes half a step. None once the board has changed.
    pub of: Option<(ThingId, bool, bool)>,
    /// What each terrain of the palette means to the mover.
    pub profile: Vec<Option<EntryCost>>,
}

/// Each list is in the order that its things were made.
#[derive(Resource)]
pub(super) struct Index {
    dungeon: Arc<Dungeon>,
    keys: Vec<Keys>,
    tags: Vec<Tags>,
    pub by_id: FxHashMap<Name, ThingId>,
    /// The creatures on the board that take turns or have done.
    pub awake: Vec<ThingId>,
    /// Things in plain view that the party has yet to set eyes on.
    pub unnoticed: BTreeSet<ThingId>,
    /// The things on the board that the party has set eyes on, and its own.
    pub noticed: Vec<ThingId>,
    /// The things that have effects.
    pub affected: Vec<ThingId>,
    /// The things on the board that give light.
    pub lamps: Vec<ThingId>,
    /// The things on the board with each tag that has been asked for.
    tagged: Vec<(Name, Vec<ThingId>)>,
    pub ground: GroundIndex,
    pub looking: Looking,
    /// Taken out while it runs.
    pub search: Option<Box<Search>>,
    /// What has changed since the scripts' copies of things were last brought up to date.
    pub dirty: Vec<(ThingId, Dirty)>,
}

/// Adds the index to a world that has no things yet, and the hooks that keep it.
pub(super) fn install(ecs: &mut World, content: &Content, dungeon: &Arc<Dungeon>) {
    let flood = Flood::new(dungeon.layout.terrain.bounds());
    ecs.insert_resource(Index {
        dungeon: dungeon.clone(),
        keys: Vec::new(),
        tags: Vec::new(),
        by_id: FxHashMap::default(),
        awake: Vec::new(),
        unnoticed: BTreeSet::new(),
        noticed: Vec::new(),
        affected: Vec::new(),
        lamps: Vec::new(),
        tagged: Vec::new(),
        ground: GroundIndex::new(content, dungeon),
        looking: Looking::default(),
        search: Some(Box::new(Search { flood, of: None, profile: Vec::new() })),
        dirty: Vec::new(),
    });
    ecs.register_component_hooks::<Number>().on_add(|mut world, _| world.resource_mut::<Index>().note_made());
    ecs.register_component_hooks::<Position>()
        .on_insert(|world, hook| follow(world, hook, |position: &Position| position.0, Index::note_position));
    ecs.register_component_hooks::<Health>()
        .on_insert(|world, hook| follow(world, hook, |health: &Health| health.down, Index::note_health));
    ecs.register_component_hooks::<Notes>()
        .on_insert(|world, hook| follow(world, hook, |notes: &Notes| notes.noticed, Index::note_noticed));
    ecs.register_component_hooks::<Stats>()
        .on_insert(|world, hook| follow(world, hook, keys_of, Index::note_stats))
        .on_despawn(|world, hook| follow(world, hook, |stats: &Stats| stats.id, Index::note_unmade));
}

/// Tells the index what it needs of the component that a hook is about.
fn follow<C: Component, T>(
    mut world: DeferredWorld,
    hook: HookContext,
    read: impl FnOnce(&C) -> T,
    note: impl FnOnce(&mut Index, ThingId, T),
) {
    let entity = world.entity(hook.entity);
    if let (Some(&Number(thing)), Some(value)) = (entity.get(), entity.get().map(read)) {
        note(&mut world.resource_mut(), thing, value);
    }
}

fn keys_of(stats: &Stats) -> (Name, Keys, Tags) {
    let keys = Keys {
        size: stats.size,
        edge: stats.edge,
        blocks: stats.blocks,
        is_creature: stats.is_creature(),
        in_party: stats.in_party(),
        is_alert: stats.alert,
        is_hidden: stats.hidden,
        has_effects: stats.has_effects,
        gives_light: stats.light > 0,
        ..Keys::default()
    };
    (stats.id, keys, stats.tags.clone())
}

impl Index {
    fn note_made(&mut self) {
        self.keys.push(Keys { size: 1, ..Keys::default() });
        self.tags.push(Tags::default());
    }

    /// Only the newest thing is ever unmade.
    fn note_unmade(&mut self, thing: ThingId, id: Name) {
        self.refile(thing, Keys { at: None, has_effects: false, ..self.keys[thing.index()] });
        self.relist(thing);
        self.by_id.remove(&id);
        self.keys.pop();
        self.tags.pop();
    }

    fn note_position(&mut self, thing: ThingId, at: Option<Square>) {
        let old = self.keys[thing.index()];
        self.refile(thing, Keys { at, ..old });
        if old.at.is_some() && at.is_some() {
            self.dirty.push((thing, Dirty::Square));
        } else {
            self.relist(thing);
            self.dirty.push((thing, Dirty::All));
        }
    }

    fn note_health(&mut self, thing: ThingId, is_down: bool) {
        let old = self.keys[thing.index()];
        if old.is_down == is_down {
            self.dirty.push((thing, Dirty::Health));
        } else {
            self.refile(thing, Keys { is_down, ..old });
            self.dirty.push((thing, Dirty::All));
        }
    }

    fn note_noticed(&mut self, thing: ThingId, is_noticed: bool) {
        if std::mem::replace(&mut self.keys[thing.index()].is_noticed, is_noticed) != is_noticed {
            self.relist(thing);
        }
    }

    fn note_stats(&mut self, thing: ThingId, (id, new, tags): (Name, Keys, Tags)) {
        let Keys { at, is_noticed, is_down, .. } = self.keys[thing.index()];
        self.by_id.insert(id, thing);
        self.tags[thing.index()] = tags;
        self.refile(thing, Keys { at, is_noticed, is_down, ..new });
        self.relist(thing);
        self.dirty.push((thing, Dirty::All));
    }

    /// Moves a thing to the squares of its new keys, and works out what is blocked there and where it was.
    fn refile(&mut self, thing: ThingId, new: Keys) {
        let old = std::mem::replace(&mut self.keys[thing.index()], new);
        if let Some(body) = old.body() {
            self.ground.lift(thing, body);
        }
        if let Some(body) = new.body() {
            self.ground.set_down(thing, body);
            if !new.in_party {
                self.looking.everyone |= !new.is_noticed;
            } else if !self.looking.movers.contains(&thing) {
                self.looking.movers.push(thing);
            }
        }
        self.looking.everyone |= (old.gives_light || new.gives_light) && !self.dungeon.dark.is_empty();
        self.looking.opened |= old.blocked().is_some() && new.blocked().is_none() && !new.is_creature;
        for blocked in [old.blocked(), new.blocked()].into_iter().flatten() {
            for square in blocked.squares() {
                self.refresh_cell(square);
            }
        }
        self.forget_paths();
    }

    /// Puts a thing on the lists that it belongs on, and takes it off the others.
    fn relist(&mut self, thing: ThingId) {
        let keys = self.keys[thing.index()];
        let on_board = keys.at.is_some();
        let is_met = keys.is_noticed || keys.in_party;
        keep_sorted(&mut self.awake, thing, on_board && keys.is_creature && (is_met || keys.is_alert));
        keep_sorted(&mut self.affected, thing, keys.has_effects);
        keep_sorted(&mut self.lamps, thing, on_board && keys.gives_light);
        keep_sorted(&mut self.noticed, thing, on_board && is_met);
        for (tag, things) in &mut self.tagged {
            keep_sorted(things, thing, on_board && self.tags[thing.index()].has(*tag));
        }
        if on_board && !is_met && !keys.is_hidden {
            self.unnoticed.insert(thing);
            self.looking.everyone = true;
        } else {
            self.unnoticed.remove(&thing);
        }
        self.forget_paths();
    }

    /// Works out what a square blocks, from its terrain and the things that stand there.
    pub fn refresh_cell(&mut self, square: Square) {
        let mut cell = self.ground.bare_cell(&self.dungeon, square);
        for thing in self.ground.things_at(square) {
            let keys = self.keys[thing.index()];
            if !keys.is_down && !keys.is_creature {
                let edge = keys.edge.map(|edge| if keys.at == Some(square) { edge } else { edge.turned(2) });
                keys.blocks.apply_to(&mut cell, edge);
            }
        }
        self.ground.board.cells.set(square, cell);
        self.looking.everyone = true;
        if let Some(search) = &mut self.search {
            search.flood.reshape(square);
        }
        self.forget_paths();
    }

    pub fn forget_paths(&mut self) {
        if let Some(search) = &mut self.search {
            search.of = None;
        }
    }

    /// For when these squares have become seen, or unseen again.
    pub fn count_seen(&mut self, squares: &[Square], seen: bool) {
        let open = squares.iter().filter(|square| !self.ground.is_rock(**square)).count();
        if seen {
            self.looking.seen += open;
        } else {
            self.looking.seen -= open;
            self.looking.views.clear();
        }
        self.forget_paths();
    }

    pub fn is_all_seen(&self) -> bool {
        self.looking.seen == self.ground.open_squares
    }

    /// For a world that has been emptied.
    pub fn start_afresh(&mut self) {
        self.dirty.clear();
        self.looking = Looking::default();
    }

    pub fn tags(&self, thing: ThingId) -> &Tags {
        &self.tags[thing.index()]
    }

    /// The things on the board that have a tag.
    pub fn tagged(&mut self, tag: Name) -> &[ThingId] {
        let place = self.tagged.iter().position(|(known, _)| *known == tag).unwrap_or_else(|| {
            let all = (0..).map(ThingId).zip(self.keys.iter().zip(&self.tags));
            let with = all.filter(|(_, (keys, tags))| keys.at.is_some() && tags.has(tag)).map(|(thing, _)| thing);
            let with = with.collect();
            self.tagged.truncate(MOST_TAGS - 1);
            self.tagged.push((tag, with));
            self.tagged.len() - 1
        });
        &self.tagged[place].1
    }
}

fn keep_sorted(list: &mut Vec<ThingId>, thing: ThingId, member: bool) {
    match (list.binary_search(&thing), member) {
        (Err(index), true) => list.insert(index, thing),
        (Ok(index), false) => drop(list.remove(index)),
        _ => {}
    }
}
