//! What `delvekit check --explain` prints.

use delvekit_tools::explain::{Explanation, Hooked, Place};

use crate::output::line;

fn place(Place { file, line, .. }: &Place) -> String {
    format!("{file}:{line}")
}

fn section(title: &str, rows: Vec<String>) {
    line(format!("{title}:{}", if rows.is_empty() { " none" } else { "" }));
    for row in &rows {
        line(format!("  {row}"));
    }
    line("");
}

fn joined<T: ToString>(all: &[T]) -> String {
    all.iter().map(T::to_string).collect::<Vec<_>>().join(", ")
}

pub fn packs(told: &Explanation) {
    let loaded = told.order.iter().zip(1..).map(|(pack, number)| {
        let remarks = [
            Some(pack.path.clone().unwrap_or_else(|| "built in".to_owned())),
            pack.ruleset.then(|| "the rule set".to_owned()),
            (!pack.after.is_empty()).then(|| format!("after {}", joined(&pack.after))),
        ];
        format!(
            "{number}. {} {} ({})",
            pack.id,
            pack.version,
            remarks.into_iter().flatten().collect::<Vec<_>>().join("; ")
        )
    });
    section("Load order", loaded.collect());
    let patches = told.patches.iter().map(|patch| {
        let skipped = if patch.applied { "" } else { "; skipped, as that pack is not active" };
        format!("{} patches {}: {} ({}){skipped}", patch.by.pack, patch.id, joined(&patch.fields), place(&patch.by))
    });
    let displaced = told
        .displaced
        .iter()
        .map(|one| format!("{} displaces the handler {} ({})", one.by.pack, one.id, place(&one.by)));
    section("Patches, of which a later one wins", patches.chain(displaced).collect());
}

/// With `own`, only the stages that the checked pack has a handler on.
pub fn handlers(told: &Explanation, own: bool) {
    let stages = told.handlers.chunk_by(|one, next| (one.hook, one.stage) == (next.hook, next.stage));
    let mut stages = stages.filter(|stage| !own || stage.iter().any(|one| one.own)).peekable();
    if stages.peek().is_none() {
        line(if own {
            "This pack has no handlers. --hook NAME lists any hook's.\n"
        } else {
            "This hook has no handlers.\n"
        });
    }
    for stage in stages {
        let title = format!("Handlers of {}, at {}, in order", stage[0].hook, stage[0].stage);
        section(&title, stage.iter().zip(1..).map(|(one, number)| format!("{number}. {}", handler(one))).collect());
    }
}

fn handler(one: &Hooked) -> String {
    let filters = [("tag", &one.tag), ("actor", &one.actor), ("target", &one.target)];
    let filters =
        filters.into_iter().filter(|(_, tags)| !tags.is_empty()).map(|(key, tags)| format!("{key} {}", joined(tags)));
    let id = one.id.map(|id| format!("id {id}"));
    let priority = (one.priority != 0.0).then(|| format!("priority {}", one.priority));
    let remarks: Vec<String> = id.into_iter().chain(priority).chain(filters).collect();
    format!("{}{}  {}", place(&one.at), if one.own { " *" } else { "" }, remarks.join("; ")).trim_end().to_owned()
}
