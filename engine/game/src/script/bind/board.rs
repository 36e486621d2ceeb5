//! `game`: squares, terrain, sight, shapes and regions.

use super::Run::{Always, Reads, Writes};
use super::{Out, Table, done, give, give_all};
use crate::grid::{Board, Passing, Rect, Square};
use crate::name::name;
use crate::problem::suggest;
use crate::rules::{RuleResult, Rules};
use crate::script::Running;
use crate::script::convert::whole_square;
use crate::value::Value;

/// The distance to a thing that has been removed. It is finite, so that a script can keep it or print it.
const OUT_OF_RANGE: i32 = 1_000_000;

pub(super) const GAME: Table = &[
    (
        "square",
        Always(|vm, _| give(whole_square([vm.argument(1, "column").number()?, vm.argument(2, "row").number()?])?)),
    ),
    (
        "distance",
        Reads(|vm, rules| between(vm, rules, OUT_OF_RANGE.into(), |board, a, b| board.geometry.distance(a, b).into())),
    ),
    ("sees", Reads(|vm, rules| between(vm, rules, false.into(), |board, a, b| board.sees_any(a, b).into()))),
    (
        "corner_between",
        Reads(|vm, rules| {
            between(vm, rules, false.into(), |board, a, b| {
                board.corner_between(a.nearest_to(b.min), b.nearest_to(a.min)).into()
            })
        }),
    ),
    (
        "clear_shot",
        Reads(|vm, rules| {
            let Some([from, to]) = both(vm)? else { return give(false) };
            let world = rules.world();
            let screens = |square: Square| {
                let occupant = world.occupant(square, 1, None).filter(|creature| world.party_knows(*creature));
                !from.contains(square) && !to.contains(square) && occupant.is_some()
            };
            let span = from.union(to);
            vm.charge(i64::from(span.width()) * i64::from(span.height()))?;
            give(from.squares().any(|eye| to.squares().any(|mark| world.board().clear_from_corner(eye, mark, screens))))
        }),
    ),
    (
        "neighbours",
        Reads(|vm, rules| {
            let (square, world) = (vm.argument(1, "square").square()?, rules.world());
            give_all(world.board().geometry.neighbours(square).filter(|next| world.board().cells.get(*next).is_some()))
        }),
    ),
    (
        "beyond",
        Reads(|vm, rules| {
            between(vm, rules, Value::Nil, |board, a, b| board.geometry.onward(b.min, a, b).next().into())
        }),
    ),
    ("is_lit", Reads(|vm, rules| give(rules.world().has_light(vm.argument(1, "square").square()?)))),
    ("line", Reads(|vm, rules| aimed(vm, rules, Board::line))),
    ("cone", Reads(|vm, rules| aimed(vm, rules, Board::cone))),
    (
        "burst",
        Reads(|vm, rules| {
            let centre = vm.argument(1, "centre").square()?;
            let radius = extent(vm, 2)?;
            give_all(rules.world().board().burst(centre, radius))
        }),
    ),
    (
        "is_open",
        Reads(|vm, rules| give(rules.world().board().is_open(vm.argument(1, "square").square()?, Passing::Bodies))),
    ),
    ("is_seen", Reads(|vm, rules| give(rules.world().is_seen(vm.argument(1, "square").square()?)))),
    (
        "show",
        Writes(|vm, rules| {
            let square = vm.argument(1, "square").square()?;
            done(rules.world_mut().mark_seen([square]))
        }),
    ),
    ("terrain", Reads(|vm, rules| give(Value::Def(rules.world().terrain(vm.argument(1, "square").square()?).def.id)))),
    (
        "set_terrain",
        Writes(|vm, rules| {
            let square = vm.argument(1, "square").square()?;
            let terrain = vm.argument(2, "terrain").def(name!("terrain"))?;
            done(rules.world_mut().set_terrain(square, terrain))
        }),
    ),
    (
        "within",
        Reads(|vm, rules| {
            let rects = area(vm, rules)?;
            let body = vm.argument(2, "where").body_unless_removed()?;
            give(body.is_some_and(|body| rects.iter().any(|rect| rect.gap(body) == (0, 0))))
        }),
    ),
    (
        "squares",
        Reads(|vm, rules| {
            let rects: Vec<Rect> =
                area(vm, rules)?.iter().map(|rect| rect.clipped(rules.dungeon.layout.terrain.bounds())).collect();
            vm.charge(rects.iter().map(|rect| i64::from(rect.width().max(0)) * i64::from(rect.height().max(0))).sum())?;
            give_all(rects.into_iter().flat_map(Rect::squares).collect::<std::collections::BTreeSet<Square>>())
        }),
    ),
];

fn both(vm: &Running) -> RuleResult<Option<[Rect; 2]>> {
    let (from, to) = (vm.argument(1, "from").body_unless_removed()?, vm.argument(2, "to").body_unless_removed()?);
    Ok(from.zip(to).map(Into::into))
}

/// Any rule may remove a thing while another is in the middle of its work, and so that has an answer too.
fn between(vm: &Running, rules: Rules, removed: Value, measure: fn(&Board, Rect, Rect) -> Value) -> RuleResult<Out> {
    give(both(vm)?.map_or(removed, |[from, to]| measure(rules.world().board(), from, to)))
}

/// How far a shape goes, paid for by the squares that it may cover.
fn extent(vm: &Running, argument: u8) -> RuleResult<i32> {
    let length = vm.argument(argument, "length").whole()?.clamp(0, 200);
    vm.charge(i64::from(length).pow(2)).map(|()| length)
}

/// A large thing aims from the one of its squares that is nearest to the mark.
fn aimed(vm: &Running, rules: Rules, shape: fn(&Board, Square, Square, i32) -> Vec<Square>) -> RuleResult<Out> {
    let from = vm.argument(1, "from").body()?;
    let toward = vm.argument(2, "toward").body()?;
    let from = from.nearest_to(toward.min);
    give_all(shape(rules.world().board(), from, toward.nearest_to(from), extent(vm, 3)?))
}

/// The first argument: a region's name, or the value of an `area` field.
fn area(vm: &Running, rules: Rules) -> RuleResult<Vec<Rect>> {
    let regions = &rules.dungeon.layout.regions;
    match vm.argument(1, "area").value()? {
        Value::Text(name) => Ok(regions
            .get(&(*name).into())
            .cloned()
            .ok_or_else(|| format!("this dungeon has no region `{name}`{}", suggest(&name, regions.keys())))?),
        given => {
            let place = |given: &Value| match given.items() {
                [x, y] => Some(Square::new(x.as_whole()?, y.as_whole()?)),
                _ => given.as_square(),
            };
            let rect = |part: &Value| match place(part) {
                Some(square) => Some(Rect::sized(square, 1)),
                None => Some(Rect::spanning(place(part.get("from"))?, place(part.get("to"))?)),
            };
            let several = || given.items().iter().map(rect).collect();
            let rects =
                rect(&given).map(|rect| vec![rect]).or_else(|| matches!(given, Value::List(_)).then(several)?);
            Ok(rects
                .ok_or("an area is a region's name, a square, `{ from = …, to = … }`, or a list of the last two")?)
        }
    }
}
