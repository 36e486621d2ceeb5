//! A creature's figures at a glance.

use delvekit_game::pack::Yaml;
use eframe::egui::text::LayoutJob;
use eframe::egui::{TextFormat, Ui};

use crate::edit::state::open_pack::OpenPack;
use crate::theme;

/// A value that is longer than this has a line to itself.
const SHORT: usize = 16;

/// It shows nothing until the rules have been asked.
pub fn show(ui: &mut Ui, open_pack: &OpenPack, placement: &Yaml) {
    let Some(block) = open_pack.stat_blocks.of(&open_pack.catalogue, placement) else { return };
    for (section, lines) in block.iter() {
        let mut job = LayoutJob::default();
        let mut add = |words: &str, font, color| job.append(words, 0.0, TextFormat::simple(font, color));
        add(&section.to_uppercase(), theme::bold(10.0), theme::MUTED);
        let mut was_long = false;
        for line in lines {
            let is_long = line.value.len() > SHORT;
            add(if is_long || was_long { "\n" } else { "   " }, theme::regular(12.0), theme::TEXT);
            add(&format!("{}\u{a0}", line.label.replace(' ', "\u{a0}")), theme::regular(12.0), theme::MUTED);
            let value = if is_long { line.value.clone() } else { line.value.replace(' ', "\u{a0}") };
            add(&value, theme::bold(12.0), theme::TEXT);
            was_long = is_long;
        }
        ui.add(eframe::egui::Label::new(job).wrap());
    }
}
