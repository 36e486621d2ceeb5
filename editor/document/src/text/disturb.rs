//! An arbitrary edit of any YAML, for the tests and the fuzzer.

use delvekit_game::pack::{Shape, Yaml};

/// Follows `route` down as far as it goes, and there replaces, adds, removes or swaps.
pub fn disturb(value: &Yaml, route: &[usize], new: &Yaml) -> Yaml {
    let entries = value.entries();
    let count = value.items().count();
    match (route, &value.shape) {
        ([step, rest @ ..], Shape::List(_)) if count > 0 => match (step % count, rest) {
            (index, [0 | 4]) => value.keeping(|other| other != index),
            (index, [1 | 5]) => value.swapped(index, 0),
            (_, [2 | 6]) => value.with_more([new.clone()]),
            (index, _) => value.with_item(index, disturb(value.item(index), rest, new)),
        },
        ([step, rest @ ..], Shape::Map(_)) if !entries.is_empty() => match (entries[step % entries.len()], rest) {
            ((key, _), [0 | 4]) => value.with(key, Yaml::empty()),
            (_, [1 | 5]) => value.with("added", new.clone()),
            ((key, inner), _) => value.with(key, disturb(inner, rest, new)),
        },
        _ => new.clone(),
    }
}
