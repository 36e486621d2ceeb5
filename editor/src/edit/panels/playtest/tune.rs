//! The Tune tab: a wanted win rate, and small changes that reach it.

use delvekit_document::Tuning;
use delvekit_game::tr;
use delvekit_tools::playtest::{grouped, percent};
use eframe::egui::Ui;

use super::inputs::{remark, wanted_rate};
use super::sweep::apply;
use crate::edit::state::scene::Scene;
use crate::theme;
use crate::widgets::{self, Weight};

pub struct Form {
    /// In percent.
    want: i32,
    /// The rate that is being looked for, or has been. An edit outdates it.
    pub running: Option<i32>,
    /// What a search had found when it was stopped.
    stopped: Option<Tuning>,
}

impl Default for Form {
    fn default() -> Form {
        Form { want: 75, running: None, stopped: None }
    }
}

impl Form {
    /// For after an edit.
    pub fn outdate(&mut self) {
        (self.running, self.stopped) = (None, None);
    }

    /// Gives whether a search has just been asked for.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, tuning: Option<&Tuning>) -> bool {
        let is_asked = ui.horizontal(|ui| {
            wanted_rate(ui, &mut self.want);
            let is_asked = widgets::button(ui, "magnify", &tr!("Find changes"), Weight::Primary).clicked();
            let is_searching = self.running.is_some() && tuning.is_none_or(|tuning| !tuning.is_done);
            if is_searching && widgets::button(ui, "close", &tr!("Stop searching"), Weight::Plain).clicked() {
                (self.running, self.stopped) = (None, tuning.cloned());
            }
            is_asked
        });
        self.running = is_asked.inner.then_some(self.want.clamp(0, 100)).or(self.running);
        match (self.running, tuning) {
            (None, _) if let Some(stopped) = &self.stopped => changes(ui, scene, stopped, &stopped.verdict()),
            (None, _) => {
                remark(ui, &tr!("Bots try the figures of the worst monsters, and check what they find on fresh seeds."))
            }
            (Some(_), None) => remark(ui, &tr!("Playing it as it is…")),
            (Some(_), Some(tuning)) if tuning.is_done => changes(ui, scene, tuning, &tuning.verdict()),
            (Some(_), Some(tuning)) => {
                let ([number, count], games) = (tuning.progress, grouped(tuning.games));
                let heading = tr!(
                    "Trying figure %s of at most %s, after %s games. Each change is listed as it is found…",
                    number,
                    count,
                    games
                );
                changes(ui, scene, tuning, &heading);
            }
        }
        is_asked.inner
    }
}

fn changes(ui: &mut Ui, scene: &mut Scene, tuning: &Tuning, heading: &str) {
    remark(ui, heading);
    for change in tuning.changes.iter().chain(tuning.nearest.iter().filter(|_| tuning.is_done)) {
        ui.horizontal(|ui| {
            let is_open = scene.open_pack.dungeon_id().is_some_and(|id| change.dungeon == id);
            let label = tr!("Apply %s", change.words());
            if ui
                .add_enabled_ui(is_open, |ui| crate::controls::add_button(ui, ("pencil", &tr!("Apply")), &label))
                .inner
                .clicked()
            {
                apply(scene, change.figure.clone(), change.to);
            }
            widgets::text(ui, change.words(), theme::regular(14.0), theme::TEXT);
            let (share, range) = (percent(change.rate.share), change.rate.range());
            let words = match is_open {
                true => tr!("wins %s (%s)", share, range),
                false => tr!("wins %s (%s), in %s", share, range, change.dungeon),
            };
            remark(ui, &words);
        });
    }
}
