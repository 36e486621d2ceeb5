//! Asks whether a save stays on the versions of its packs that it was made with.

use std::path::PathBuf;

use delvekit_game::game::Upgrade;
use eframe::egui::Context;

use super::scene::{Command, Scene};
use crate::modal::{self, buttons, explain};
use crate::{theme, widgets};

pub struct Outdated {
    pub path: PathBuf,
    pub newer: Vec<Upgrade>,
}

impl Outdated {
    /// Gives whether it has been answered.
    pub(super) fn ask(&self, context: &Context, scene: &mut Scene) -> bool {
        let mut pressed = None;
        let dismissed = modal::show(context, "A newer version is installed", |ui| {
            for Upgrade { name, from, to } in &self.newer {
                widgets::text(
                    ui,
                    format!("This game uses {name} {from}. You now have {to}."),
                    theme::regular(13.0),
                    theme::TEXT,
                );
            }
            explain(
                ui,
                "Stay, and nothing changes. Or migrate a copy: the log tells what has changed, and this save is kept.",
            );
            pressed =
                buttons(ui, &[("play", "Stay on the old"), ("update", "Migrate a copy"), ("close", "Cancel")], true);
        });
        let ways = [Command::Resume, Command::Migrate];
        scene.commands.extend(pressed.and_then(|place| ways.get(place)).map(|way| way(self.path.clone())));
        dismissed || pressed.is_some()
    }
}
