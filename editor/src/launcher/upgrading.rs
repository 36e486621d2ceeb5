//! Asks whether a pack is to be updated, and whether a save stays on the versions that it was made with.

use std::path::PathBuf;

use delvekit_game::game::Upgrade;
use delvekit_game::language::translate_name;
use delvekit_game::tr;
use delvekit_tools::packages::Replacement;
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
        let dismissed = modal::show(context, &tr!("A newer version is installed"), |ui| {
            for Upgrade { name, from, to } in &self.newer {
                widgets::text(
                    ui,
                    tr!("This game uses %s %s. You now have %s.", translate_name(name), from, to),
                    theme::regular(13.0),
                    theme::TEXT,
                );
            }
            explain(
                ui,
                tr!(
                    "Stay, and nothing changes. Or migrate a copy: the log tells what has changed, and this save is kept."
                ),
            );
            pressed = buttons(
                ui,
                &[("play", &tr!("Stay on the old")), ("update", &tr!("Migrate a copy")), ("close", &tr!("Cancel"))],
                true,
            );
        });
        let ways = [Command::Resume, Command::Migrate];
        scene.commands.extend(pressed.and_then(|place| ways.get(place)).map(|way| way(self.path.clone())));
        dismissed || pressed.is_some()
    }
}

/// A zip of a pack that is installed already.
pub struct Update {
    pub zip: PathBuf,
    pub replacement: Replacement,
}

impl Update {
    /// Gives whether it has been answered.
    pub(super) fn ask(&self, context: &Context, scene: &mut Scene) -> bool {
        let Replacement { name, old, new } = &self.replacement;
        let (title, verb, words) = match new.cmp(old) {
            std::cmp::Ordering::Greater => (
                tr!("Update this pack?"),
                tr!("Update"),
                tr!("Saved games can stay on the old version, or move to the new."),
            ),
            std::cmp::Ordering::Less => (
                tr!("Go back to an older version?"),
                tr!("Go back"),
                tr!("Saved games keep the version that they have."),
            ),
            std::cmp::Ordering::Equal => (
                tr!("Replace this pack?"),
                tr!("Replace"),
                tr!(
                    "Its files differ. Saved games will use the new ones, and the old ones are kept in the data folder."
                ),
            ),
        };
        let mut pressed = None;
        let dismissed = modal::show(context, &title, |ui| {
            widgets::text(
                ui,
                tr!("You have %s %s. This zip is %s.", translate_name(name), old, new),
                theme::regular(13.0),
                theme::TEXT,
            );
            explain(ui, words);
            pressed = buttons(ui, &[("update", &verb), ("close", &tr!("Cancel"))], true);
        });
        scene.commands.extend((pressed == Some(0)).then(|| Command::InstallOver(self.zip.clone(), true)));
        dismissed || pressed.is_some()
    }
}
