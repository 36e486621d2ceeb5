//! A thing as rules see it: its definition under its placement, its changes, its gear and its effects.

use std::sync::Arc;

use bevy_ecs::prelude::Component;

use crate::grid::{Cell, Edge, Passing, Rect, Square};
use crate::name::{Name, Tags, name};
use crate::pack::{Base, Def};
use crate::value::{Fields, ThingId, Value, find, overlay};

/// The side that the players' party is on. It alone explores, and knows only what it has seen.
pub fn party() -> Name {
    name!("heroes")
}

/// The side that is nobody's foe.
pub fn neutral() -> Name {
    name!("neutral")
}

/// Different sides are foes, unless either is neutral or no side at all.
pub fn are_foes(one: Option<&str>, other: Option<&str>) -> bool {
    let fights = |side: Option<&str>| side.is_some_and(|side| side != neutral());
    one != other && fights(one) && fights(other)
}

/// The squares that a thing covers. One on an edge is in both of the squares that the edge parts.
pub(super) fn body_at(at: Square, size: i32, edge: Option<Edge>) -> Rect {
    edge.map_or(Rect::sized(at, size), |edge| Rect::spanning(at, edge.beyond(at)))
}

/// What cannot pass a thing or a terrain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blocks {
    /// It is no obstacle.
    #[default]
    Nothing,
    /// It can be seen past.
    Movement,
    /// Movement and sight.
    All,
}

impl Blocks {
    pub(super) fn read(value: &Value) -> Blocks {
        match value.as_str() {
            Some("movement") => Blocks::Movement,
            Some("all") => Blocks::All,
            _ => Blocks::Nothing,
        }
    }

    /// Blocks a whole square, or one edge of it.
    pub(super) fn apply_to(self, cell: &mut Cell, edge: Option<Edge>) {
        if self != Blocks::Nothing {
            cell.block(Passing::Bodies, edge);
        }
        if self == Blocks::All {
            cell.block(Passing::Sight, edge);
        }
        if self == Blocks::All || self == Blocks::Movement && edge.is_some() {
            cell.block(Passing::Corners, edge);
        }
    }
}

/// A thing or a definition: what an action is done with, or a modifier comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// One thing in the game, such as a carried item.
    Thing(ThingId),
    /// A definition by its id, for what is no thing of its own, such as a spell or an effect.
    Def(Name),
}

/// What one piece of gear or one effect adds to one stat.
#[derive(Clone, Debug)]
pub struct Modifier {
    pub stat: Name,
    pub amount: f64,
    pub label: Arc<str>,
    pub from: Arc<Def>,
}

/// What the engine itself reads of a thing, with gear and effects counted in. It is derived, and never saved.
#[derive(Component, Clone, Debug)]
#[component(immutable)]
pub struct Stats {
    /// Its id in this dungeon.
    pub id: Name,
    /// What it is.
    pub def: Arc<Def>,
    /// What players call it.
    pub name: Arc<str>,
    /// Its own, and those that it is given.
    pub tags: Tags,
    /// Whose it is.
    pub side: Option<Name>,
    /// None if it cannot be hurt.
    pub max_hp: Option<i32>,
    /// Squares along each side.
    pub size: i32,
    /// The edge of its square that it stands on.
    pub edge: Option<Edge>,
    /// What cannot pass it.
    pub blocks: Blocks,
    /// How many squares a mover would walk to keep off it.
    pub hazard: i32,
    /// The party does not see it, even in plain sight.
    pub hidden: bool,
    /// It takes turns before the party has met it.
    pub alert: bool,
    /// Other sides may walk through it.
    pub gives_way: bool,
    /// The highest acts first.
    pub initiative: f64,
    /// How far it lights the dark, with what it carries.
    pub light: i32,
    /// How far it feels others move.
    pub tremorsense: i32,
    /// Light is no use to it.
    pub blind: bool,
    /// It crosses foes and low obstacles.
    pub flies: bool,
    /// It is one size smaller than it would be, for want of room.
    pub is_squeezed: bool,
    pub(crate) has_effects: bool,
    pub(crate) modifiers: Vec<Modifier>,
}

/// Whether the engine reads this field, so that a change to it needs a new sheet.
pub(super) fn shapes_stats(key: Name) -> bool {
    matches!(
        key.as_str(),
        "name"
            | "tags"
            | "side"
            | "hp"
            | "size"
            | "edge"
            | "blocks"
            | "hazard"
            | "hidden"
            | "alert"
            | "gives_way"
            | "initiative"
            | "state"
            | "terrain_costs"
            | "light"
            | "darkvision"
            | "blindsight"
            | "tremorsense"
            | "blind"
            | "flies"
            | "squeezes"
            | "is squeezed"
            | "modifiers"
            | "equipped"
            | "gives"
            | "stacks"
    )
}

impl Stats {
    /// Whether it can take turns.
    pub fn is_creature(&self) -> bool {
        self.def.base == Base::Creature
    }

    /// Its size where it has room.
    pub fn full_size(&self) -> i32 {
        self.size + i32::from(self.is_squeezed)
    }

    /// What stops it as it moves.
    pub(crate) fn passing(&self) -> Passing {
        if self.flies { Passing::Corners } else { Passing::Bodies }
    }

    /// Whether it is on the players' side.
    pub fn in_party(&self) -> bool {
        self.side == Some(party())
    }

    /// See [`are_foes`].
    pub fn is_foe_of(&self, other: &Stats) -> bool {
        self.side != other.side && are_foes(self.side.as_deref(), other.side.as_deref())
    }

    /// Whether it is a foe of the party.
    pub fn is_hostile(&self) -> bool {
        are_foes(self.side.as_deref(), Some(&party()))
    }

    pub(super) fn modified(&self, stat: Name, base: Value) -> Value {
        match (base, self.bonus(stat)) {
            (Value::Number(base), Some(bonus)) => Value::Number(base + bonus),
            (Value::Nil, Some(bonus)) => Value::Number(bonus),
            (base, _) => base,
        }
    }

    fn bonus(&self, stat: Name) -> Option<f64> {
        self.modifiers
            .iter()
            .filter(|modifier| modifier.stat == stat)
            .map(|modifier| modifier.amount)
            .reduce(|a, b| a + b)
    }
}

/// Where a thing's fields come from, in the order they are laid over one another.
#[derive(Clone, Copy)]
pub(super) struct Layers<'a> {
    pub def: &'a Arc<Def>,
    pub placed: &'a Fields,
    pub changed: &'a Fields,
}

impl Layers<'_> {
    pub fn get(&self, key: Name) -> Value {
        match (find(self.changed, key), find(self.placed, key)) {
            (Some(changed), _) => changed.clone(),
            (None, Some(Value::Map(placed))) => {
                let mut merged = self.def.get(key).fields().clone();
                overlay(&mut merged, placed);
                Value::Map(Arc::new(merged))
            }
            (None, Some(placed)) => placed.clone(),
            (None, None) => self.def.get(key).clone(),
        }
    }
}
