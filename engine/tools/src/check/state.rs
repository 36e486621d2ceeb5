//! Warns of a misspelt field in the scripts of a pack that declares its state.

use std::collections::BTreeSet;

use delvekit_game::pack::{Content, Pack};
use delvekit_game::problem::{Problem, suggest};

/// What comes before a field's name where a script reads or sets one.
const LEADS: [&str; 5] = ["stats.", "stats[\"", ":set(\"", ":set('", ":base(\""];
/// What `thing:set` takes besides fields, and what the engine keeps on a trap.
const ENGINES: [&str; 3] = ["max_hp", "shown_name", "state"];

/// A pack that has declared no state may keep what it likes, as there is nothing to hold its names against.
pub fn undeclared_state(pack: &Pack, content: &Content) -> Vec<Problem> {
    let declared = &content.declared;
    if declared.state.values().all(|(_, at)| at.pack() != pack.id) {
        return Vec::new();
    }
    let fields = declared.kinds.values().flat_map(|kind| kind.fields.keys());
    let known: BTreeSet<&str> = fields.chain(declared.state.keys()).map(|name| name.as_str()).chain(ENGINES).collect();
    let mut warnings = Vec::new();
    let scripts = pack.files.paths().filter(|path| path.ends_with(".lua") && !path.starts_with("tests/"));
    for source in scripts.filter_map(|path| pack.files.source(pack.id, path).ok()) {
        for (number, line) in (1..).zip(source.text.lines()) {
            for name in fields_in(line).filter(|name| !known.contains(name)) {
                let cause = format!("no pack declares `{name}` as a field or as state{}", suggest(name, &known));
                warnings.push(source.at(number).problem(cause).warning());
            }
        }
    }
    warnings
}

/// A name that is only the start of a longer one, put together as the script runs, is passed over.
fn fields_in(line: &str) -> impl Iterator<Item = &str> {
    let code = line.split("--").next().unwrap_or_default();
    LEADS.into_iter().flat_map(move |lead| {
        code.split(lead).skip(1).filter_map(move |rest| {
            let is_quoted = !lead.ends_with('.');
            let end =
                rest.find(|letter: char| !(letter.is_alphanumeric() || letter == '_' || is_quoted && letter == '-'));
            let (name, after) = rest.split_at(end.unwrap_or(rest.len()));
            let is_whole = !is_quoted
                || after.strip_prefix(['"', '\'']).is_some_and(|after| !after.trim_start().starts_with(".."));
            (is_whole && !name.is_empty()).then_some(name)
        })
    })
}
