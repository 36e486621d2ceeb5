//! Lists of effects and items. An item can be clicked for its menu, or dragged onto a hero.

use delvekit_engine::Badge;
use delvekit_table::Intent;
use eframe::egui::{self, Align2, Rect, Response, Sense, Ui, Vec2, vec2};

use super::scene::{Request, Scene};
use crate::{theme, widgets};

/// The id of the item that is being dragged.
struct Dragged(String);

/// One of each sort to a row.
pub fn show(ui: &mut Ui, scene: &mut Scene, all: &[Badge]) {
    let is_alike = |one: &Badge, other: &Badge| one.name == other.name;
    for (index, item) in
        all.iter().enumerate().filter(|(index, item)| !all[..*index].iter().any(|it| is_alike(it, item)))
    {
        let name = match (all[index..].iter().filter(|other| is_alike(other, item)).count(), &item.remaining) {
            (_, Some(remaining)) => format!("{} ({remaining})", item.name),
            (1, None) => item.name.clone(),
            (count, None) => format!("{} × {count}", item.name),
        };
        row(ui, scene, item, &name);
    }
}

fn row(ui: &mut Ui, scene: &mut Scene, item: &Badge, name: &str) {
    let ink = if item.stowed { theme::MUTED } else { theme::TEXT };
    let words = ui.painter().layout(name.to_owned(), theme::regular(13.0), ink, ui.available_width() - 30.0);
    let mut response =
        widgets::pressable(ui, vec2(ui.available_width(), words.size().y + 5.0), name, item.id.is_some());
    let rect = response.rect;
    if widgets::fill_of(&response) == theme::CARD_HOVER {
        ui.painter().rect_filled(rect, 5, theme::CARD_HOVER);
    }
    let icon = Rect::from_min_size(rect.min + vec2(2.0, 1.0), Vec2::splat(18.0));
    scene.art.paint(ui.painter(), &item.look, &item.name, icon, if item.stowed { theme::MUTED } else { theme::GOLD });
    ui.painter().galley(rect.min + vec2(27.0, 2.0), words, ink);
    if let Some(id) = &item.id {
        response = response.interact(Sense::click_and_drag());
        response.dnd_set_drag_payload(Dragged(id.clone()));
        if let Some(at) = response.interact_pointer_pos().filter(|_| response.dragged()) {
            let above = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, response.id));
            above.circle(at, 17.0, theme::TOKEN, (1.5, theme::GOLD));
            scene.art.paint(
                &above,
                &item.look,
                &item.name,
                Align2::CENTER_CENTER.anchor_size(at, Vec2::splat(20.0)),
                theme::GOLD,
            );
        }
        if response.clicked() || response.secondary_clicked() {
            scene.requests.extend([Request::Page(None), Request::of(Intent::ItemMenu(id.clone()), rect.right_top())]);
        }
    }
    if let Some(line) = &item.description {
        response.on_hover_text(line);
    }
}

/// Lets an item be dropped on a creature's card or token. Gives whether one is being held over it.
pub fn receive(response: &Response, scene: &mut Scene, creature: &str) -> bool {
    let is_held_over = response.dnd_hover_payload::<Dragged>().is_some();
    if let Some(item) = response.dnd_release_payload::<Dragged>() {
        let intent = scene.table.drop_item(scene.player, &item.0, creature);
        scene.requests.push(Request::of(intent, response.rect.right_top()));
    }
    is_held_over
}
