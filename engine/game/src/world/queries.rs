//! The queries that the rules read the world through. They are built once, since a turn reads hundreds of times.
#![expect(clippy::expect_used, reason = "no resource is ever removed")]

use bevy_ecs::prelude::{Entity, QueryState, Resource, World};
use bevy_ecs::query::{QueryItem, ReadOnlyQueryData};

use super::components::{
    CarriedBy, Changes, Clock, Effects, Health, Identity, Inventory, Notes, Number, Plot, Position, Seen,
};
use super::facts::FactsQuery;
use super::index::Index;
use super::stats::Stats;

/// All that a save keeps of a thing.
pub(super) type Saved = (
    &'static Number,
    &'static Identity,
    &'static Position,
    Option<&'static CarriedBy>,
    &'static Health,
    &'static Notes,
    &'static Changes,
    &'static Effects,
);

pub(super) struct Queries {
    pub facts: Lookup<FactsQuery>,
    pub stats: Lookup<&'static Stats>,
    pub number: Lookup<&'static Number>,
    pub fields: Lookup<(&'static Stats, &'static Identity, &'static Changes)>,
    pub effects: Lookup<&'static Effects>,
    pub carrying: Lookup<(Option<&'static CarriedBy>, Option<&'static Inventory>)>,
    pub saved: Lookup<Saved>,
    pub index: One<Index>,
    pub clock: One<Clock>,
    pub plot: One<Plot>,
    pub seen: One<Seen>,
}

impl Queries {
    pub fn new(ecs: &mut World) -> Queries {
        Queries {
            facts: Lookup(ecs.query()),
            stats: Lookup(ecs.query()),
            number: Lookup(ecs.query()),
            fields: Lookup(ecs.query()),
            effects: Lookup(ecs.query()),
            carrying: Lookup(ecs.query()),
            saved: Lookup(ecs.query()),
            index: One::new(ecs),
            clock: One::new(ecs),
            plot: One::new(ecs),
            seen: One::new(ecs),
        }
    }

    /// For after a thing is made or changes hands, which may make a new archetype.
    pub fn update(&mut self, ecs: &World) {
        self.facts.0.update_archetypes(ecs);
        self.stats.0.update_archetypes(ecs);
        self.number.0.update_archetypes(ecs);
        self.fields.0.update_archetypes(ecs);
        self.effects.0.update_archetypes(ecs);
        self.carrying.0.update_archetypes(ecs);
        self.saved.0.update_archetypes(ecs);
    }
}

/// Some components of any thing.
pub(super) struct Lookup<D: ReadOnlyQueryData>(QueryState<D>);

impl<D: ReadOnlyQueryData> Lookup<D> {
    #[inline(always)]
    pub fn of<'w>(&'w self, ecs: &'w World, entity: Entity) -> QueryItem<'w, 'w, D> {
        self.0.get_manual(ecs, entity).unwrap_or_else(|_| unreachable!("a thing has all of its components"))
    }

    /// Of every thing, in no promised order.
    pub fn all<'w>(&'w self, ecs: &'w World) -> impl Iterator<Item = QueryItem<'w, 'w, D>> {
        self.0.iter_manual(ecs)
    }
}

/// One resource.
pub(super) struct One<R: Resource> {
    lookup: Lookup<&'static R>,
    entity: Entity,
}

impl<R: Resource> One<R> {
    fn new(ecs: &mut World) -> One<R> {
        let entity = ecs.component_id::<R>().and_then(|id| ecs.resource_entities().get(id));
        One { entity: entity.expect("the resources come before the queries"), lookup: Lookup(ecs.query()) }
    }

    #[inline(always)]
    pub fn of<'w>(&'w self, ecs: &'w World) -> &'w R {
        self.lookup.of(ecs, self.entity)
    }
}
