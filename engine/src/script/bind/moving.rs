//! A thing's methods for reach, paths and moving.

use smallvec::SmallVec;

use super::Run::{Reads, Writes};
use super::{Out, Table, give, give_all, give_many};
use crate::grid::{Rect, Square};
use crate::rules::{Rules, Step};
use crate::script::Vm;
use crate::value::{ThingId, Value};
use crate::world::{Place, Walk, World};

/// What a search costs the budget, whatever its size, so that the cost never depends on what is cached.
const SEARCH_COST: i64 = 100;

pub(super) const METHODS: Table = &[
    (
        "touches",
        Reads(|vm, rules| {
            let (thing, other, world) = (vm.this()?, vm.argument(2, "other"), rules.world());
            let Some(body) = world.sheet(thing).body() else { return give(false) };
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
                give_many([Value::list(path.iter().map(|(square, _)| Value::Square(*square))), cost(&path).into()])
            }
            None => give(Value::Nil),
        }),
    ),
    ("cost_to", Reads(|vm, rules| give(walk(vm, rules)?.as_ref().map(cost)))),
    (
        "reach",
        Reads(|vm, rules| {
            let (thing, limit) = (vm.this()?, vm.argument(2, "limit").whole()?);
            vm.charge(SEARCH_COST)?;
            give_all(rules.world_mut().reach(thing, limit))
        }),
    ),
    (
        "toward",
        Reads(|vm, rules| {
            let (thing, to, limit) = (vm.this()?, vm.argument(2, "square").square()?, vm.argument(3, "limit").whole()?);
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
    ("put", Writes(|vm, rules| give(rules.put(vm.this()?, vm.argument(2, "square").square()?)?))),
];

/// `thing:suppose(square, look)` gives what `look` would, were the thing on that square.
fn suppose(vm: &Vm, rules: Rules) -> Step<Out> {
    let (thing, at, look) = (vm.this()?, vm.argument(2, "square").square()?, vm.argument(3, "look").function()?);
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
    path.last().map_or(0, |(_, cost)| *cost)
}

/// Reads `(square, limit)` and finds the way there.
fn walk(vm: &Vm, rules: Rules) -> Step<Option<Walk>> {
    let (thing, to, limit) =
        (vm.this()?, vm.argument(2, "square").square()?, vm.argument(3, "limit").maybe(|limit| limit.whole())?);
    vm.charge(SEARCH_COST)?;
    Ok(rules.world_mut().walk_to(thing, to, limit))
}

/// `thing:approach(targets, range, gap)` gives the easiest square from which one of the targets is in reach,
/// the cost of getting there, and that target. With no range, in reach means touching; with one, in sight too.
/// With a gap, the square is at least that far from all of them.
fn approach(vm: &Vm, rules: Rules) -> Step<Out> {
    let (thing, range) = (vm.this()?, vm.argument(3, "range").maybe(|range| range.whole())?);
    let gap = vm.argument(4, "gap").maybe(|gap| gap.whole())?;
    let mut targets: SmallVec<[(ThingId, Rect); 8]> = SmallVec::new();
    vm.argument(2, "targets").items(|target| {
        let target = target.thing()?;
        Ok(targets.extend(rules.world().sheet(target).body().map(|body| (target, body))))
    })?;
    vm.charge(SEARCH_COST)?;
    let size = rules.world().sheet(thing).size;
    let within = |world: &World, square: Square| {
        let (body, board) = (Rect::sized(square, size), world.board());
        let near = |&&(target, other): &&(ThingId, Rect)| match range {
            None => world.touches(body, target),
            Some(range) => board.geometry.distance(body, other) <= range && board.sees_any(body, other),
        };
        if gap.is_some_and(|gap| targets.iter().any(|(_, other)| board.geometry.distance(body, *other) < gap)) {
            return None;
        }
        targets.iter().find(near).map(|(target, _)| *target)
    };
    let found = (!targets.is_empty())
        .then(|| rules.world_mut().nearest(thing, |world, square| within(world, square).is_some()))
        .flatten();
    match found {
        Some((square, cost)) => give_many([square.into(), cost.into(), within(&rules.world(), square).into()]),
        None => give(Value::Nil),
    }
}
