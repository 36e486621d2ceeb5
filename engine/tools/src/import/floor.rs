//! Finds the floor of a map that has only lines. When in doubt a square is floor: a room turned to rock is lost.

use std::collections::BTreeSet;

use delvekit_game::grid::{Edge, Rect, Square, northwest};

use super::gaps;
use super::imported_map::{Feature, ImportedMap, Surface};
use super::lines::parted;
use super::outlines::{Outlines, Parts, Wall};

/// In a map with no doors, walls that close off this share of it are a cave, and not a boulder or a pillar.
const CAVE_SHARE: f64 = 0.1;
/// So are those that close off so many squares, and either span that share or have no others like them.
const LEAST_CAVE: usize = 16;
/// A place that meets the map's edge with no more than this share of its outline is a cave with a mouth.
const WIDEST_MOUTH: f64 = 1.0 / 6.0;
/// The fewest squares of a further cave or room that has no door.
const LEAST_ROOM: usize = 6;

/// Opens narrow gaps, tells windows from doors, and turns to rock what is neither a room nor the open air.
pub fn find(imported_map: &mut ImportedMap, outlines: &Outlines) {
    let bounds = imported_map.ground.bounds();
    let canvas = outlines.canvas(bounds);
    let is_beyond = |(at, edge): &Wall| !bounds.contains(*at) || !bounds.contains(edge.beyond(*at));
    let walls =
        outlines.walls.iter().flat_map(|line| line.windows(2)).flat_map(|ends| parted(ends[0], ends[1], canvas));
    let doorways: Vec<Wall> = outlines.doors.iter().flat_map(|[from, to]| parted(*from, *to, canvas)).collect();
    let mut fixed: BTreeSet<Wall> = walls.chain(doorways.iter().copied()).filter(is_beyond).collect();
    fixed.extend(imported_map.features.iter().flat_map(edges_of));
    let parts_of =
        |imported_map: &ImportedMap, fixed: &BTreeSet<Wall>| Parts::of(canvas, &(fixed | &imported_map.walls));
    gaps::open(imported_map, outlines, &fixed, parts_of(imported_map, &fixed));
    fixed.extend(mouths(imported_map, &parts_of(imported_map, &fixed), canvas.min));
    let mut parts = parts_of(imported_map, &fixed);

    let far_doors: Vec<Wall> = doorways.into_iter().filter(is_beyond).collect();
    for door in imported_map.features.iter().filter(|door| !door.marks.contains(&"open")) {
        for edge in edges_of(door) {
            parts.join(edge);
        }
    }
    find_windows(imported_map, &mut parts, canvas.min);
    let doors = imported_map.features.iter().filter(|door| !door.marks.contains(&"window")).map(|door| door.at);
    let entered: Vec<Square> = doors.chain(far_doors.iter().flat_map(|(at, edge)| [*at, edge.beyond(*at)])).collect();
    fill_with_rock(imported_map, &parts, &entered, canvas.min);
}

/// A door's edge, or all four of the square that it fills.
fn edges_of(door: &Feature) -> impl Iterator<Item = Wall> + use<> {
    let (at, own) = (door.at, door.edge);
    Edge::ALL.into_iter().filter(move |edge| own.is_none_or(|own| own == *edge)).map(move |edge| northwest(at, edge))
}

/// The edges where a cave opens on the edge of the map, and so would be one with all that is around it.
fn mouths(imported_map: &ImportedMap, parts: &Parts, outside: Square) -> Vec<Wall> {
    let bounds = imported_map.ground.bounds();
    let doors = imported_map.features.iter().flat_map(edges_of).collect();
    let on_the_map = Parts::of(bounds, &(&imported_map.walls | &doors));
    let mut walled = vec![0; on_the_map.sizes.len()];
    let mut open = vec![Vec::new(); on_the_map.sizes.len()];
    for part in imported_map.walls.iter().filter_map(|wall| on_the_map.across(*wall)).flatten() {
        walled[part] += 1;
    }
    for at in bounds.squares().filter(|at| parts.at(*at) == parts.at(outside)) {
        let ways_off = Edge::ALL.into_iter().filter(|edge| !bounds.contains(edge.beyond(at)));
        if let Some(part) = on_the_map.at(at) {
            open[part].extend(ways_off.map(|edge| northwest(at, edge)));
        }
    }
    let is_narrow =
        |(open, walled): &(Vec<Wall>, usize)| open.len() as f64 <= WIDEST_MOUTH * (open.len() + walled) as f64;
    open.into_iter().zip(walled).filter(is_narrow).flat_map(|(open, _)| open).collect()
}

/// The format writes a window as it does an open door. It is a door only where a room has no other.
fn find_windows(imported_map: &mut ImportedMap, parts: &mut Parts, outside: Square) {
    let shut: Vec<Square> =
        imported_map.features.iter().filter(|one| !one.marks.contains(&"open")).map(|one| one.at).collect();
    let (mut windows, mut doors) = (Vec::new(), Vec::new());
    // Those between rooms go first, so that a room is joined to its neighbour and not to the open air.
    let mut open: Vec<&mut Feature> =
        imported_map.features.iter_mut().filter(|one| one.marks.contains(&"open")).collect();
    let faces_out = |parts: &Parts, door: &Feature| {
        edges_of(door).filter_map(|edge| parts.across(edge)).flatten().any(|part| Some(part) == parts.at(outside))
    };
    open.sort_by_cached_key(|door| faces_out(parts, door));
    for door in open {
        let sides: BTreeSet<usize> = edges_of(door).filter_map(|edge| parts.across(edge)).flatten().collect();
        // A door that fills its square is a part by itself.
        let is_needed = sides.len() > 1 + usize::from(door.edge.is_none());
        let is_entered = shut.first().is_some_and(|at| parts.at(*at).is_some_and(|part| sides.contains(&part)));
        let leads_only_out = faces_out(parts, door) && is_entered && parts.at(shut[0]) != parts.at(outside);
        if is_needed && !leads_only_out {
            for edge in edges_of(door) {
                parts.join(edge);
            }
            doors.push(door.at.to_string());
        } else {
            door.marks = vec!["window"];
            windows.push(door.at.to_string());
        }
    }
    imported_map.warn_named("portal(s) not marked as closed, taken for windows", &windows);
    imported_map.warn_named("portal(s) not marked as closed, left as open doors since a room has no other", &doors);
}

/// `entered` has a square beside each door.
fn fill_with_rock(imported_map: &mut ImportedMap, parts: &Parts, entered: &[Square], outside: Square) {
    let bounds = imported_map.ground.bounds();
    let outside = parts.at(outside);
    let mut floor: BTreeSet<usize> = entered.iter().filter_map(|at| parts.at(*at)).collect();
    let enclosed = bounds.squares().filter_map(|at| parts.at(at)).filter(|part| Some(*part) != outside);
    let enclosed: BTreeSet<usize> = enclosed.collect();
    let largest = enclosed.iter().copied().max_by_key(|part| parts.sizes[*part]);
    let is_a_cave = |part: usize| {
        let size = parts.sizes[part];
        let area = |rect: Rect| f64::from(rect.width() * rect.height());
        let span = bounds.squares().filter(|at| parts.at(*at) == Some(part)).map(|at| Rect::sized(at, 1));
        let is_wide = span.reduce(Rect::union).is_some_and(|span| area(span) >= CAVE_SHARE * area(bounds));
        let is_alone = 2 * size > enclosed.iter().map(|part| parts.sizes[*part]).sum();
        size >= LEAST_ROOM && size as f64 >= CAVE_SHARE * area(bounds) || size >= LEAST_CAVE && (is_wide || is_alone)
    };
    let has_rooms = !floor.is_disjoint(&enclosed) || largest.is_some_and(is_a_cave);
    let is_indoors = has_rooms && outside.is_none_or(|outside| !floor.contains(&outside));

    // What a cropped edge cuts through may have its door beyond that edge.
    let beyond = bounds.grown(1).squares().filter(|at| !bounds.contains(*at));
    floor.extend(beyond.filter_map(|at| parts.at(at)).filter(|part| enclosed.contains(part)));
    let parted = imported_map.walls.iter().filter_map(|wall| parts.across(*wall));
    if is_indoors {
        let at_the_rock = parted.filter(|two| two.iter().any(|part| Some(*part) == outside)).flatten();
        floor.extend(at_the_rock.filter(|part| enclosed.contains(part) && parts.sizes[*part] >= LEAST_ROOM));
        floor.extend(largest);
    }
    // Where walls run off the map and end, there is no telling which side of them is outside.
    let on_the_map = Parts::of(bounds, &imported_map.walls);
    let is_outside = |at: Square| parts.at(at) == outside;
    let in_doubt = imported_map.walls.iter().filter(|(at, edge)| is_outside(*at) && is_outside(edge.beyond(*at)));
    let in_doubt: BTreeSet<usize> = in_doubt.filter_map(|wall| on_the_map.across(*wall)).flatten().collect();

    let (mut around, mut within) = (0, 0);
    for at in bounds.squares().filter(|at| parts.at(*at).is_some_and(|part| !floor.contains(&part))) {
        if !is_outside(at) {
            within += 1;
        } else if is_indoors && on_the_map.at(at).is_some_and(|part| !in_doubt.contains(&part)) {
            around += 1;
        } else {
            continue;
        }
        imported_map.ground.set(at, Surface::Wall);
    }
    // A window in a square of its own is still there to be looked through.
    for at in imported_map.features.iter().filter(|one| one.edge.is_none()).map(|one| one.at).collect::<Vec<_>>() {
        imported_map.ground.set(at, Surface::Floor);
    }
    let rock = |at: Square| imported_map.ground.get(at) == Some(&Surface::Wall);
    let (blind, kept): (Vec<_>, _) =
        std::mem::take(&mut imported_map.features).into_iter().partition(|one| rock(one.at));
    let turned = blind.into_iter().map(|one| match one.edge {
        Some(edge) => Feature { at: edge.beyond(one.at), edge: Some(edge.turned(2)), ..one },
        None => one,
    });
    imported_map.features = kept.into_iter().chain(turned).collect();
    imported_map.drop_some(around, "square(s) outside the walls, which no door leads to");
    imported_map.drop_some(within, "square(s) that walls close off with no door, which are solid here");
    if is_indoors {
        let is_inside = |at: &Square| !is_outside(*at) && imported_map.is_open(*at);
        let size = |at: &Square| parts.at(*at).map(|part| parts.sizes[part]);
        imported_map.inside = bounds.squares().filter(is_inside).max_by_key(size);
    }
}
