//! Draws one of the table's menus.

use delvekit_table::Menu;
use eframe::egui::Ui;

use super::board;
use super::scene::{Request, Scene};
use crate::question::Row;
use crate::{theme, widgets};

pub fn show(ui: &mut Ui, scene: &mut Scene, menu: Menu) {
    let heading = [
        (menu.title, theme::bold(14.0), theme::TEXT),
        (menu.help, theme::regular(12.0), theme::MUTED),
        (menu.prompt, theme::regular(13.0), theme::GOLD),
    ];
    for (words, font, color) in heading {
        if let Some(words) = words {
            widgets::text(ui, words, font, color);
        }
    }
    for (place, row) in menu.rows.into_iter().enumerate() {
        let shown = Row {
            label: &row.label,
            remark: &row.remark,
            help: row.help.as_deref().unwrap_or_default(),
            look: row.look.as_ref(),
            place: row.intent.as_ref().map(|_| place),
            refused: row.intent.is_none(),
        };
        let (response, chosen) = shown.show(ui, scene.art, ui.available_width());
        if response.hovered() || response.has_focus() {
            board::foretell(
                &response,
                row.target.as_deref().and_then(|id| scene.update.view.thing(id)),
                row.route,
                row.preview,
            );
        }
        if let Some(intent) = row.intent.filter(|_| chosen) {
            scene.requests.push(Request::of(intent, scene.focus.anchor));
        }
    }
}
