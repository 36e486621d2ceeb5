//! The left of the Playtest panel: the win rate, what it is compared with, and how far the games have got.

use delvekit_game::tr;
use delvekit_tools::playtest::{CAVEAT, Difference, Skill, Summary, grouped, percent};
use eframe::egui::{self, Color32, Ui};

use super::runner::Version;
use super::{HeatMap, Playtesting};
use crate::theme;
use crate::widgets::{self, Weight};

fn line(ui: &mut Ui, words: impl Into<String>, color: Color32) -> egui::Response {
    widgets::text(ui, words, theme::regular(13.0), color)
}

/// Red for a change that makes the dungeon harder, and green for one that makes it easier.
fn compared(ui: &mut Ui, words: String, difference: &Difference) {
    let (words, color) = match difference.doubt() {
        _ if difference.gained + difference.lost == 0 => (tr!("%s: no change", words), theme::MUTED),
        Some(doubt) => (format!("{words}: {doubt}"), theme::MUTED),
        None => (words, if difference.change < 0.0 { theme::BAD } else { theme::GOOD }),
    };
    line(ui, words, color).on_hover_text(tr!("On the same %s seeds, %s", grouped(difference.games), difference));
}

impl Playtesting {
    pub(super) fn verdict(&mut self, ui: &mut Ui) {
        ui.scope(|ui| {
            ui.set_opacity(if self.stale { 0.45 } else { 1.0 });
            match (&self.results.main, self.results.problems.first()) {
                (_, Some(problem)) => {
                    line(ui, tr!("It cannot be played yet:"), theme::BAD);
                    line(ui, &problem.message, theme::TEXT);
                }
                (Some((playtest, summary)), None) => self.rates(ui, playtest.bots.party, summary),
                (None, None) => {
                    line(
                        ui,
                        tr!("Bots play this dungeon thousands of times, and start again after each edit."),
                        theme::TEXT,
                    );
                }
            }
        });
        ui.add_space(4.0);
        let games = self.results.main.as_ref().map_or(0, |(playtest, _)| playtest.games());
        let progress = match (self.on, self.stale) {
            (true, true) => tr!("Starting again"),
            (false, true) if games > 0 => tr!("Out of date"),
            _ if games == self.games || self.precision.is_some() => tr!("%s games", grouped(games)),
            _ => tr!("%s of %s games", grouped(games), grouped(self.games)),
        };
        ui.horizontal(|ui| {
            let (icon, label, weight) = if self.on {
                ("pause", tr!("Stop the playtest"), Weight::Plain)
            } else {
                ("play", tr!("Start the playtest"), Weight::Primary)
            };
            self.on ^= widgets::icon_button(ui, icon, &label, 26.0, weight).clicked();
            line(ui, progress, theme::MUTED);
        });
        if !self.heat.is_empty() {
            let words = if self.heat_map == HeatMap::Falls {
                tr!("Red squares: where heroes fall")
            } else {
                tr!("Red squares: where heroes are hurt")
            };
            widgets::text(ui, words, theme::regular(11.0), theme::BAD);
        }
        for omission in self.results.main.iter().filter(|_| !self.stale).flat_map(|(_, summary)| summary.left_out()) {
            // The tabs have all of each.
            let color = if omission.is_grave { theme::BAD } else { theme::GOLD };
            let words = widgets::wrapped(ui, &omission.text, (theme::regular(12.0), color), ui.available_width(), 2);
            ui.add(egui::Label::new(words).show_tooltip_when_elided(false)).on_hover_text(&omission.text);
        }
        widgets::text(ui, CAVEAT, theme::regular(11.0), theme::MUTED);
    }

    fn rates(&self, ui: &mut Ui, party: Skill, Summary { rate, report, .. }: &Summary) {
        ui.horizontal(|ui| {
            widgets::text(ui, percent(rate.share), theme::bold(36.0), theme::TEXT);
            let words = match party {
                Skill::Careless => tr!("careless party wins\n%s", rate.range()),
                Skill::Careful => tr!("careful party wins\n%s", rate.range()),
                Skill::Expert => tr!("expert party wins\n%s", rate.range()),
            };
            widgets::text(ui, words, theme::regular(12.0), theme::MUTED).on_hover_text(tr!("The 95%% interval"));
        });
        let mishaps =
            |ui: &mut Ui, words: &Option<String>| words.iter().for_each(|words| _ = line(ui, words, theme::BAD));
        mishaps(ui, &report.mishaps());
        if let Some(difference) = &self.results.since_edit {
            compared(ui, tr!("was %s before the last edit", percent(difference.from)), difference);
        }
        for (party, other, trouble) in &self.results.others {
            let share = percent(other.share);
            let words = match party {
                Skill::Careless => tr!("%s with a careless party", share),
                Skill::Careful => tr!("%s with a careful party", share),
                Skill::Expert => tr!("%s with an expert party", share),
            };
            line(ui, words, theme::TEXT).on_hover_text(other.range());
            mishaps(ui, trouble);
        }
        let Some(pack) = &self.overlay else { return };
        if let Some((rate, difference, trouble)) = &self.results.with_overlay {
            compared(ui, tr!("%s with %s", percent(rate.share), pack), difference);
            mishaps(ui, trouble);
        }
        let refusal = self.results.refusals.iter().find(|(version, _)| *version == Version::Overlaid);
        mishaps(ui, &refusal.map(|(_, problem)| tr!("Not with %s: %s", pack, problem.message)));
    }
}
