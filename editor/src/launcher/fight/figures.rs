//! What the bots have found of the fight so far.

use delvekit_game::language::translate_own;
use delvekit_game::tr;
use delvekit_tools::playtest::{CAVEAT, Summary, grouped, percent};
use eframe::egui::{self, Align, Layout, Rect, Ui, vec2};

use super::trial::Trial;
use crate::{modal, theme, widgets};

pub fn show(ui: &mut Ui, trial: Option<&Trial>) {
    widgets::heading(ui, &tr!("How it goes"));
    widgets::card(theme::PANEL).show(ui, |ui| {
        ui.set_width(ui.available_width());
        match trial.map(|trial| (&trial.latest, trial.is_done)) {
            None => modal::explain(ui, tr!("Put someone on each side, and bots will fight it out.")),
            Some((None, _)) => {
                _ = ui.horizontal_wrapped(|ui| (ui.spinner(), modal::explain(ui, tr!("The bots are warming up."))))
            }
            Some((Some(Err(problems)), _)) => problems.0.iter().take(3).for_each(|one| widgets::problem(ui, one)),
            Some((Some(Ok(summary)), is_done)) => findings(ui, summary, is_done),
        }
    });
}

fn findings(ui: &mut Ui, summary: &Summary, is_done: bool) {
    let Summary { rate, report, toll, spread, .. } = summary;
    ui.horizontal(|ui| {
        widgets::text(ui, percent(rate.share), theme::bold(40.0), theme::TEXT);
        let words = tr!("the party wins\n%s to %s", percent(rate.interval[0]), percent(rate.interval[1]));
        widgets::text(ui, words, theme::regular(13.0), theme::MUTED).on_hover_text(tr!("The 95%% interval"));
    });
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 8.0));
    ui.painter().rect_filled(bar, 4, theme::BAD);
    ui.painter().rect_filled(Rect::from_min_size(bar.min, vec2(bar.width() * rate.share as f32, 8.0)), 4, theme::GOOD);
    ui.add_space(4.0);
    let [falls, deaths, health, uses] = toll.rows().map(|(_, figure, _)| figure);
    let health_at_start = format!("{:.0}", toll.health_at_start as f64 / report.runs.max(1) as f64);
    let rows = [
        (tr!("Someone falls"), falls),
        (tr!("Someone dies"), deaths),
        (tr!("Health lost"), tr!("%s of %s", health, health_at_start)),
        (tr!("Spells and items"), tr!("%s used", uses)),
        (tr!("Rounds"), tr!("%s (%s to %s)", spread.median, spread.usual[0], spread.usual[1])),
    ];
    for (label, figure) in rows {
        ui.horizontal(|ui| {
            widgets::text(ui, label, theme::regular(14.0), theme::MUTED);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                widgets::text(ui, figure, theme::bold(14.0), theme::TEXT);
            });
        });
    }
    ui.add(egui::Separator::default().spacing(10.0));
    let (stalled, errors) = (grouped(report.stalled), grouped(report.errors));
    let mishaps = match (report.stalled, report.errors) {
        (0, 0) => None,
        (_, 0) => Some(tr!("Of the games, %s stalled.", stalled)),
        (0, _) => Some(tr!("Of the games, %s ended in a script error.", errors)),
        _ => Some(tr!("Of the games, %s stalled, and %s ended in a script error.", stalled, errors)),
    };
    let left_out = summary.left_out().into_iter().map(|omission| (omission.text, omission.is_grave));
    for (words, _) in mishaps.map(|words| (words, true)).into_iter().chain(left_out).filter(|(_, is_grave)| *is_grave) {
        widgets::text(ui, words, theme::regular(13.0), theme::BAD);
    }
    if let Some((_, problem)) = &report.first_error {
        widgets::problem(ui, problem);
    }
    let runs = grouped(report.runs);
    let games = if is_done { tr!("%s games.", runs) } else { tr!("%s games so far.", runs) };
    widgets::text(ui, format!("{games} {}", translate_own(CAVEAT)), theme::regular(12.0), theme::MUTED);
}
