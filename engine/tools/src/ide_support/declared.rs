//! The part of the Lua definitions that comes from the active packs: the names of hooks, stages and stats.

use std::collections::{BTreeMap, BTreeSet};

use delvekit_game::pack::{Declarations, Field, Type};

/// A pack's text, fit for one line of a comment.
fn remark(text: &str) -> String {
    text.split(char::is_control).collect::<Vec<_>>().join(" ")
}

fn lua_type(field: &Field) -> &'static str {
    match field.kind {
        Type::Number => "number",
        Type::Whole => "integer",
        Type::Text | Type::Word | Type::Choice(_) | Type::Color | Type::Art | Type::Sound => "string",
        Type::Flag => "boolean",
        Type::Dice => "Dice",
        Type::Square => "Square",
        _ => "any",
    }
}

pub fn lua(declared: &Declarations) -> String {
    let mut text = "---@meta\n-- What the active packs declare. `delvekit refresh` writes this file.\n\n---@alias (partial) HookName\n".to_owned();
    let hooks = declared.hooks.all();
    text.extend(hooks.iter().map(|hook| format!("---| {:?} # {}\n", hook.name.as_str(), remark(&hook.help))));
    text += "\n---@alias (partial) StageName\n";
    let stages: BTreeSet<&str> = hooks.iter().flat_map(|hook| &hook.stages).map(|stage| stage.name.as_str()).collect();
    text.extend(stages.iter().map(|stage| format!("---| {stage:?}\n")));

    let state = declared.state.iter().map(|(name, (field, _))| (name, field));
    let mut stats = BTreeMap::new();
    for (name, field) in declared.kinds.values().flat_map(|kind| &kind.fields).chain(state) {
        let (kind, _) = stats.entry(name.as_str()).or_insert((lua_type(field), field.help.as_deref()));
        *kind = if *kind == lua_type(field) { *kind } else { "any" };
    }
    text += "\n---@class (partial) Stats\n";
    let plain =
        stats.iter().filter(|(name, _)| name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_'));
    text.extend(
        plain.map(|(name, (kind, help))| format!("---@field {name} {kind} # {}\n", remark(help.unwrap_or_default()))),
    );
    text
}
