//! What the bots have found of the fight so far.

use delvekit_tools::playtest::{CAVEAT, Summary, grouped, percent};
use eframe::egui::{self, Align, Layout, Rect, Ui, vec2};

use super::trial::Trial;
use crate::{modal, theme, widgets};

pub fn show(ui: &mut Ui, trial: Option<&Trial>) {
    widgets::heading(ui, "How it goes");
    widgets::card(theme::PANEL).show(ui, |ui| {
        ui.set_width(ui.available_width());
        match trial.map(|trial| (&trial.latest, trial.is_done)) {
            None => modal::explain(ui, "Put someone on each side, and bots will fight it out."),
            Some((None, _)) => _ = ui.horizontal(|ui| (ui.spinner(), modal::explain(ui, "The bots are warming up."))),
            Some((Some(Err(problems)), _)) => problems.0.iter().take(3).for_each(|one| widgets::problem(ui, one)),
            Some((Some(Ok(summary)), is_done)) => findings(ui, summary, is_done),
        }
    });
}

fn findings(ui: &mut Ui, summary: &Summary, is_done: bool) {
    let Summary { rate, report, toll, spread, .. } = summary;
    ui.horizontal(|ui| {
        widgets::text(ui, percent(rate.share), theme::bold(40.0), theme::TEXT);
        let words = format!("the party wins\n{}", rate.range());
        widgets::text(ui, words, theme::regular(13.0), theme::MUTED).on_hover_text("The 95% interval");
    });
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 8.0));
    ui.painter().rect_filled(bar, 4, theme::BAD);
    ui.painter().rect_filled(Rect::from_min_size(bar.min, vec2(bar.width() * rate.share as f32, 8.0)), 4, theme::GOOD);
    ui.add_space(4.0);
    let rounds = ("rounds", spread.median.to_string(), format!("({} to {})", spread.usual[0], spread.usual[1]));
    for (label, figure, rest) in toll.rows().into_iter().chain([rounds]) {
        ui.horizontal(|ui| {
            widgets::text(ui, label[..1].to_uppercase() + &label[1..], theme::regular(14.0), theme::MUTED);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                widgets::text(ui, format!("{figure} {rest}").trim_end(), theme::bold(14.0), theme::TEXT);
            });
        });
    }
    ui.add(egui::Separator::default().spacing(10.0));
    let mishaps = report.mishaps().map(|words| (format!("Of the games, {words}."), true));
    let left_out = summary.left_out().into_iter().map(|omission| (omission.text, omission.is_grave));
    for (words, _) in mishaps.into_iter().chain(left_out).filter(|(_, is_grave)| *is_grave) {
        widgets::text(ui, words, theme::regular(13.0), theme::BAD);
    }
    if let Some((_, problem)) = &report.first_error {
        widgets::problem(ui, problem);
    }
    let games = format!("{} games{}. {CAVEAT}", grouped(report.runs), if is_done { "" } else { " so far" });
    widgets::text(ui, games, theme::regular(12.0), theme::MUTED);
}
