//! Which packs are active, the order they load in, and the values of their settings.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::library::PackIndex;
use super::single_pack::Dependency;
use super::validate::Validator;
use super::{Content, Pack, Source, Yaml};
use crate::name::Name;
use crate::problem::{Problem, suggest};
use crate::value::Fields;

/// The wanted packs and all that they require, each after those it depends on.
/// Where that leaves a choice, the rule set comes first, then the packs in the order wanted.
/// Gives `None` if they cannot be used together.
pub fn activate(
    pack_index: &PackIndex,
    wanted: &[Arc<Pack>],
    extra: &[Dependency],
    problems: &mut Vec<Problem>,
) -> Option<Vec<Arc<Pack>>> {
    let mut faults = Vec::new();
    let mut active: Vec<Arc<Pack>> = Vec::new();
    let mut waiting: Vec<(Arc<Pack>, String)> = wanted.iter().rev().map(|pack| (pack.clone(), String::new())).collect();
    for dependency in extra {
        let found = find(pack_index, dependency, "this dungeon", &mut faults);
        waiting.extend(found.map(|pack| (pack, String::new())));
    }
    while let Some((pack, needed_by)) = waiting.pop() {
        if active.iter().any(|other| other.id == pack.id) {
            continue;
        }
        let who = if needed_by.is_empty() {
            format!("`{}`", pack.id)
        } else {
            format!("{needed_by} needs `{}`, which", pack.id)
        };
        for dependency in &pack.requires {
            waiting.extend(find(pack_index, dependency, &who, &mut faults).map(|found| (found, who.clone())));
        }
        problems.extend(pack.problems.iter().cloned());
        active.push(pack);
    }
    check_company(&active, &mut faults);
    active.sort_by_key(|pack| !pack.ruleset);
    let mut ordered = Vec::new();
    if let Err(cycle) = active.iter().try_for_each(|pack| place(pack, &active, &mut Vec::new(), &mut ordered)) {
        faults.push(*cycle);
    }
    // A broken manifest that names no dependencies has probably lost them, and loading it would bury its own error.
    let sound = faults.is_empty() && active.iter().all(|pack| pack.problems.is_empty() || !pack.requires.is_empty());
    problems.append(&mut faults);
    sound.then_some(ordered)
}

fn find(pack_index: &PackIndex, dependency: &Dependency, who: &str, faults: &mut Vec<Problem>) -> Option<Arc<Pack>> {
    let Dependency { id, range, at } = dependency;
    faults.push(match pack_index.find(id) {
        Some(Ok(pack)) if dependency.takes(&pack.version) || !pack.problems.is_empty() => return Some(pack),
        Some(Ok(pack)) => at.problem(format!("{who} needs `{id}` {range}, but the version here is {}", pack.version)),
        Some(Err(problem)) => *problem,
        None => at.problem(format!(
            "{who} needs `{id}` {range}, which is missing (install it, or name its folder with --mods){}",
            Some(suggest(id, pack_index.ids())).filter(|hint| hint.ends_with('?')).unwrap_or_default()
        )),
    });
    None
}

/// Reports conflicts, an optional pack of the wrong version, and a second rule set.
fn check_company(active: &[Arc<Pack>], faults: &mut Vec<Problem>) {
    let version_of = |id: Name| active.iter().find(|pack| pack.id == id).map(|pack| &pack.version);
    for pack in active {
        for conflict @ Dependency { id, at, .. } in &pack.conflicts {
            if let Some(version) = version_of(*id).filter(|version| conflict.takes(version)) {
                faults.push(at.problem(format!("`{}` conflicts with `{id}` {version}; use one or the other", pack.id)));
            }
        }
        for optional @ Dependency { id, range, at } in &pack.optional {
            if let Some(version) = version_of(*id).filter(|version| !optional.takes(version)) {
                faults.push(
                    at.problem(format!("`{}` works with `{id}` {range}, but the version here is {version}", pack.id)),
                );
            }
        }
    }
    if let [first, second, ..] = active.iter().filter(|pack| pack.ruleset).collect::<Vec<_>>()[..] {
        faults.push(
            second
                .at
                .problem(format!("`{}` and `{}` are both rule sets, and a game has only one", first.id, second.id)),
        );
    }
}

fn place(
    pack: &Arc<Pack>,
    active: &[Arc<Pack>],
    trail: &mut Vec<Dependency>,
    ordered: &mut Vec<Arc<Pack>>,
) -> Result<(), Box<Problem>> {
    if ordered.iter().any(|other| other.id == pack.id) {
        return Ok(());
    }
    for dependency in pack.requires.iter().chain(&pack.optional) {
        if let Some(start) = trail.iter().position(|earlier| earlier.id == dependency.id) {
            let ids: Vec<&str> = trail[start..].iter().chain([dependency]).map(|link| link.id.as_str()).collect();
            return Err(dependency
                .at
                .problem(format!("these packs depend on each other in a cycle: {}", ids.join(" -> ")))
                .into());
        }
        if let Some(other) = active.iter().find(|other| other.id == dependency.id) {
            trail.push(dependency.clone());
            place(other, active, trail, ordered)?;
            trail.pop();
        }
    }
    ordered.push(pack.clone());
    Ok(())
}

/// Every active pack's settings: its defaults, under the dungeon's `pack.setting` values, under those chosen.
pub fn settle_settings(
    packs: &[Arc<Pack>],
    written: &[(Yaml, Yaml)],
    chosen: &BTreeMap<String, String>,
    problems: &mut Vec<Problem>,
) -> Vec<Fields> {
    let nothing = Content::default();
    let mut validator = Validator::new(&nothing, problems);
    let mut settings: Vec<Fields> = packs.iter().map(|pack| validator.defaults(&pack.settings)).collect();
    let mut known = BTreeMap::new();
    for (index, pack) in packs.iter().enumerate() {
        known.extend(pack.settings.iter().map(|(name, field)| (format!("{}.{name}", pack.id), (index, *name, field))));
    }
    for (key, node) in written {
        match known.get(key.as_written()) {
            Some(&(index, name, field)) => {
                settings[index].extend(validator.value(node, field, key.as_written()).map(|value| (name, value)))
            }
            None => drop(validator.unknown::<(), _>(key, "setting", known.keys())),
        }
    }
    for (key, text) in chosen {
        let Some(&(index, name, field)) = known.get(key) else {
            validator
                .problems
                .push(Problem::new(format!("no active pack has the setting `{key}`{}", suggest(key, known.keys()))));
            continue;
        };
        let source = Source::loose(packs[index].id, text);
        let structured = text.starts_with(['[', '{']).then(|| Yaml::read(&source, validator.problems)).flatten();
        let node = structured.unwrap_or_else(|| Yaml::scalar(&source.at(1), text));
        settings[index].extend(validator.value(&node, field, key).map(|value| (name, value)));
    }
    settings
}
