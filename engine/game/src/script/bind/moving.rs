//! A thing's methods for reach, paths and moving.

use smallvec::SmallVec;

use super::Run::{Reads, Writes};
use super::{Out, Table, give, give_all, give_many, give_things};
use crate::grid::{Rect, Square};
use crate::limits;
use crate::rules::{RuleResult, Rules};
use crate::script::Running;
use crate::value::{ThingId, Value};
use crate::world::{Place, Walk, World};

/// What a search costs the budget, whatever its size, so that the cost never depends on what is cached.
const SEARCH_COST: i64 = 100;

pub(super) const METHODS: Table = &[
    ("neighbours", Reads(|vm, rules| give_things(vm, rules.world().neighbours(vm.this()?)))),
    (
        "touches",
        Reads(|vm, rules| {
            let thing = vm.this()?;
            let other = vm.argument(2, "other");
            let world = rules.world();
            let Some(body) = world.facts(thing).body() else { return give(false) };
            give(other.as_thing().map_or_else(
                || other.body().map(|other| world.board().touching(body, other)),
                |other| Ok(world.touches(body, other)),
            )?)
        }),
    ),
    (
        "path",
        Reads(|vm, rules| match walk(vm, rules)? {
            Some(path) => {
                give_many([Value::list(path.iter().map(|stride| Value::Square(stride.to))), cost(&path).into()])
            }
            None => give(Value::Nil),
        }),
    ),
    ("cost_to", Reads(|vm, rules| give(walk(vm, rules)?.as_ref().map(cost)))),
    (
        "reach",
        Reads(|vm, rules| {
            let thing = vm.this()?;
            let limit = vm.argument(2, "limit").whole()?;
            vm.charge(SEARCH_COST)?;
            give_all(rules.world_mut().reach(thing, limit))
        }),
    ),
    (
        "toward",
        Reads(|vm, rules| {
            let thing = vm.this()?;
            let to = vm.argument(2, "square").square()?;
            let limit = vm.argument(3, "limit").whole()?;
            vm.charge(SEARCH_COST)?;
            give(rules.world_mut().toward(thing, to, limit))
        }),
    ),
    ("approach", Reads(approach)),
    ("suppose", Reads(suppose)),
    (
        "frontier",
        Reads(|vm, rules| {
            let thing = vm.this()?;
            vm.charge(SEARCH_COST)?;
            give(rules.world_mut().frontier(thing))
        }),
    ),
    (
        "walk",
        Writes(|vm, rules| {
            let Some(path) = walk(vm, rules)? else { return give(Value::Nil) };
            vm.charge(super::WRITE_COST * path.len() as i64)?;
            give(rules.walk(vm.this()?, &path)?)
        }),
    ),
    (
        "shove",
        Writes(|vm, rules| {
            let (from, distance) = (vm.argument(2, "from").body()?, vm.argument(3, "squares").whole()?);
            let distance = distance.clamp(-limits::MAP_SIDE, limits::MAP_SIDE);
            vm.charge(i64::from(distance.abs()))?;
            give(rules.shove(vm.this()?, from, distance)?)
        }),
    ),
    ("senses", Reads(|vm, rules| give(rules.world().senses(vm.this()?, vm.argument(2, "other").thing()?)))),
    ("put", Writes(|vm, rules| give(rules.put(vm.this()?, vm.argument(2, "square").square()?)?))),
];

/// `thing:suppose(square, look)` gives what `look` would, were the thing on that square.
fn suppose(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let thing = vm.this()?;
    let at = vm.argument(2, "square").square()?;
    let look = vm.argument(3, "look").function()?;
    vm.charge(SEARCH_COST)?;
    rules.world().board().cells.get(at).ok_or_else(|| format!("{at} is off the map"))?;
    let mark = rules.world().mark();
    rules.world_mut().set_place(thing, Place::Board(at));
    let seen = rules.query(look, &[]);
    rules.world_mut().roll_back(mark);
    vm.sync()?;
    give(seen?)
}

fn cost(path: &Walk) -> i32 {
    path.last().map_or(0, |stride| stride.cost)
}

/// Reads `(square, limit)` and finds the way there.
fn walk(vm: &Running, rules: Rules) -> RuleResult<Option<Walk>> {
    let thing = vm.this()?;
    let to = vm.argument(2, "square").square()?;
    let limit = vm.argument(3, "limit").maybe(|limit| limit.whole())?;
    vm.charge(SEARCH_COST)?;
    Ok(rules.world_mut().walk_to(thing, to, limit))
}

/// `thing:approach(targets, range, gap)` gives the easiest square from which one of the targets is in reach,
/// the cost of getting there, and that target. With no range, in reach means touching; with one, in sight too.
/// With a gap, the square is at least that far from all of them.
fn approach(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let thing = vm.this()?;
    let range = vm.argument(3, "range").maybe(|range| range.whole())?;
    let gap = vm.argument(4, "gap").maybe(|gap| gap.whole())?;
    let mut targets: SmallVec<[(ThingId, Rect); 8]> = SmallVec::new();
    vm.argument(2, "targets").items(|target| {
        let target = target.thing()?;
        Ok(targets.extend(rules.world().facts(target).body().map(|body| (target, body))))
    })?;
    vm.charge(SEARCH_COST)?;
    let size = rules.world().stats(thing).size;
    let is_near = |world: &World, body: Rect, &(target, other): &(ThingId, Rect)| match range {
        None => body.grown(1).gap(other) == (0, 0) && world.touches(body, target),
        Some(range) => world.board().geometry.distance(body, other) <= range && world.can_aim(thing, body, target),
    };
    let within = |world: &World, square: Square| {
        let body = Rect::sized(square, size);
        let geometry = &world.board().geometry;
        if gap.is_some_and(|gap| targets.iter().any(|(_, other)| geometry.distance(body, *other) < gap)) {
            return None;
        }
        targets.iter().find(|target| is_near(world, body, target)).map(|(target, _)| *target)
    };
    let has_room = |world: &World| {
        let reach = range.unwrap_or(1).clamp(0, limits::MAP_SIDE) + size;
        targets.iter().any(|target| {
            let mut around = target.1.grown(reach).clipped(world.board().cells.bounds()).squares();
            around.any(|square| world.could_stop(thing, square) && is_near(world, Rect::sized(square, size), target))
        })
    };
    let wanted = |world: &World, square: Square| within(world, square).is_some();
    let found = (!targets.is_empty()).then(|| rules.world_mut().nearest_if(thing, has_room, wanted)).flatten();
    match found {
        Some((square, cost)) => give_many([square.into(), cost.into(), within(&rules.world(), square).into()]),
        None => give(Value::Nil),
    }
}
