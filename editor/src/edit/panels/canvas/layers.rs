//! Which parts of the map are shown, and which can be changed.

use delvekit_document::{Blueprint, Item, Piece, Section};
use delvekit_game::language::translate_own;
use delvekit_game::{tr, translatable};
use eframe::egui::{self, Ui};

use crate::theme;
use crate::widgets::{self, Weight};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Triggers,
    Creatures,
    Counters,
    Regions,
    Ground,
    Background,
}

const NAMES: [&str; 6] = [
    translatable!("Triggers"),
    translatable!("Creatures"),
    translatable!("Counters"),
    translatable!("Regions"),
    translatable!("Ground"),
    translatable!("Background"),
];

pub fn of_piece(piece: &Piece) -> Layer {
    if piece.creature { Layer::Creatures } else { Layer::Counters }
}

pub fn of_item(blueprint: &Blueprint, item: Item) -> Layer {
    match item.section {
        Section::Tiles | Section::Links => Layer::Ground,
        Section::Regions | Section::Rooms => Layer::Regions,
        Section::Party | Section::Things | Section::Drawn if item.spot.is_none() => {
            blueprint.piece(item).map_or(Layer::Counters, of_piece)
        }
        _ => Layer::Triggers,
    }
}

#[derive(Default)]
pub struct Layers {
    hidden: [bool; 6],
    locked: [bool; 6],
}

impl Layers {
    pub fn is_shown(&self, layer: Layer) -> bool {
        !self.hidden[layer as usize]
    }

    pub fn is_free(&self, layer: Layer) -> bool {
        self.is_shown(layer) && !self.locked[layer as usize]
    }

    /// Why a layer cannot be changed, if it cannot.
    pub fn refusal(&self, layer: Layer) -> Option<String> {
        (!self.is_free(layer)).then(|| {
            let name = translate_own(NAMES[layer as usize]);
            if self.is_shown(layer) { tr!("The layer %s is locked", name) } else { tr!("The layer %s is hidden", name) }
        })
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let in_use = self.hidden.contains(&true) || self.locked.contains(&true);
        let button = widgets::icon_button(
            ui,
            "layers",
            &tr!("Layers"),
            32.0,
            if in_use { Weight::Primary } else { Weight::Plain },
        );
        let popup = egui::Popup::from_toggle_button_response(&button).align(egui::RectAlign::TOP_END).gap(6.0);
        popup.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
            for (index, name) in NAMES.map(translate_own).into_iter().enumerate() {
                let switches = [
                    (&mut self.hidden[index], ["eye", "eye-off"], [tr!("Hide %s", name), tr!("Show %s", name)]),
                    (&mut self.locked[index], ["lock-open", "lock"], [tr!("Lock %s", name), tr!("Unlock %s", name)]),
                ];
                ui.horizontal(|ui| {
                    for (on, icons, labels) in switches {
                        let state = usize::from(*on);
                        let weight = if *on { Weight::Primary } else { Weight::Plain };
                        *on ^= widgets::icon_button(ui, icons[state], &labels[state], 24.0, weight).clicked();
                    }
                    widgets::text(ui, name, theme::regular(13.0), theme::TEXT);
                });
            }
        });
    }
}
