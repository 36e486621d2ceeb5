//! `sim --tune`

use anstyle::Style;
use delvekit_document::{Adjustment, Tuner, Tuning};
use delvekit_engine::Adventure;
use delvekit_game::game::AdventureInternals;
use delvekit_game::name::bare;
use delvekit_tools::playtest::{CAVEAT, grouped, percent};
use indicatif::ProgressBar;
use serde_json::json;

use super::flags::SimFlags;
use super::json::written;
use crate::common::{Common, Done, status};
use crate::output::{self, Painted};
use crate::stopping;

pub fn run(sim: &SimFlags, adventure: &Adventure, common: &Common) -> Done {
    sim.bot_flags.check(adventure)?;
    output::warn_of_unread(adventure);
    stopping::take_time(|| ());
    let (bots, seed) = (sim.bot_flags.bots(sim.bots.parties().0), common.seed.unwrap_or(0).wrapping_add(sim.first));
    let spinner = ProgressBar::new_spinner();
    let tuner = Tuner { bots: &bots, seed, threads: sim.threads(), stop: &stopping::ASKED };
    let tuning = tuner.tune(adventure, sim.want, &mut |so_far| {
        spinner.set_message(format!("{} games, {} found", grouped(so_far.games), so_far.changes.len()));
    })?;
    spinner.finish_and_clear();
    if common.json {
        print_json(&tuning);
    } else {
        print_text(adventure, &tuning);
    }
    Ok(status(true))
}

fn print_json(Tuning { want, now, stalling, changes, nearest, games, is_done, .. }: &Tuning) {
    let change = |Adjustment { dungeon, figure, from, to, rate, seeds, .. }: &Adjustment| {
        json!({
            "dungeon": dungeon, "figure": format!("{}.{}", figure.of, figure.field),
            "from": written(figure, *from), "to": written(figure, *to),
            "win_rate": rate.share, "win_interval": rate.interval,
            "seed": seeds.start, "runs": seeds.end.wrapping_sub(seeds.start),
        })
    };
    output::json(&json!({
        "want": want, "win_rate": now.share, "win_interval": now.interval, "runs": games, "interrupted": !is_done,
        "stalling": stalling,
        "changes": changes.iter().map(change).collect::<Vec<_>>(), "nearest": nearest.as_ref().map(change),
    }));
}

fn print_text(adventure: &Adventure, tuning: &Tuning) {
    let (bold, faint) = (Style::new().bold(), Style::new().dimmed());
    Painted::new(bold, adventure.name()).and(Style::new(), format!(": {}", tuning.verdict())).print();
    Painted::new(faint, CAVEAT).print();
    if tuning.nearest.is_some() {
        output::line("\nThe nearest:");
    }
    for change @ Adjustment { dungeon, figure, to, rate, .. } in tuning.changes.iter().chain(&tuning.nearest) {
        let place = if adventure.campaign().is_some() { format!("{}/", bare(dungeon)) } else { String::new() };
        Painted::new(bold, format!("\n  {}", change.words())).print();
        output::line(format!("  won {} (95% interval {})", percent(rate.share), rate.range()));
        Painted::new(faint, format!("  --sweep {place}{}.{}={}", figure.of, figure.field, figure.show(*to))).print();
    }
}
