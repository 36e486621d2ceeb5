//! `sim --profile`: where the packs' time goes.

use std::collections::BTreeMap;

use delvekit_engine::Adventure;
use delvekit_game::game::AdventureInternals;
use serde::Serialize;

use crate::output::line;

/// How many functions the text names.
const MOST_NAMED: usize = 15;

/// What one function has cost, in every dungeon.
#[derive(Serialize)]
pub struct Row {
    pack: String,
    function: String,
    at: String,
    calls: u64,
    seconds: f64,
}

/// Has the games that are begun from now on time the packs' functions.
pub fn start(adventure: &Adventure) {
    for chapter in adventure.chapters() {
        chapter.packs.program.start_profile(&chapter.packs.content);
    }
}

/// The dearest first. It is empty if no profile was started.
pub fn rows(adventure: &Adventure) -> Vec<Row> {
    let mut programs: Vec<_> = adventure.chapters().iter().map(|chapter| &chapter.packs.program).collect();
    programs.sort_by_key(|program| std::sync::Arc::as_ptr(program));
    programs.dedup_by_key(|program| std::sync::Arc::as_ptr(program));
    let mut all = BTreeMap::new();
    for cost in programs.iter().flat_map(|program| program.costs()) {
        let (pack, at) = (cost.at.pack().to_string(), cost.at.to_string());
        let blank = Row { pack, function: cost.what.clone(), at: at.clone(), calls: 0, seconds: 0.0 };
        let row = all.entry((at, cost.what)).or_insert(blank);
        row.calls += cost.calls;
        row.seconds += cost.time.as_secs_f64();
    }
    let mut rows: Vec<Row> = all.into_values().collect();
    rows.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
    rows
}

pub fn print(rows: &[Row]) {
    let whole: f64 = rows.iter().map(|row| row.seconds).sum();
    let share = |seconds: f64| 100.0 * seconds / whole.max(f64::MIN_POSITIVE);
    let mut packs: BTreeMap<&str, f64> = BTreeMap::new();
    for row in rows {
        *packs.entry(&row.pack).or_default() += row.seconds;
    }
    let packs: Vec<String> = packs.iter().map(|(pack, seconds)| format!("{pack} {:.0}%", share(*seconds))).collect();
    line(format!("\nProfile: {whole:.2} s in the packs' functions ({})", packs.join(", ")));
    line("  Share      Calls   µs a call  Function");
    for Row { function, at, calls, seconds, .. } in rows.iter().take(MOST_NAMED) {
        let each = 1e6 * seconds / *calls as f64;
        line(format!("  {:4.1}% {calls:>10} {each:>11.1}  {function}, {at}", share(*seconds)));
    }
}
