//! Values that point into the dungeon, and can be picked by clicking the map.

use std::collections::BTreeMap;

use delvekit_document::{Piece, Refers, Section};
use delvekit_game::language;
use delvekit_game::pack::{CONTEXT_WORDS, Type, Yaml};
use delvekit_game::tr;
use eframe::egui::{Align, Layout, Ui, vec2};

use super::{Form, Slot, beside};
use crate::controls::{self, Choice, HEIGHT, TextBox};
use crate::edit::state::picking::PickKind;
use crate::theme;
use crate::widgets::{self, Weight};

/// A square as a person types it: `3, 4`.
fn spelt(value: &Yaml) -> String {
    value.as_square().map_or_else(|| value.word().to_owned(), |at| format!("{}, {}", at.x, at.y))
}

impl Form<'_> {
    fn crosshairs(&mut self, ui: &mut Ui, slot: Slot, wants: PickKind) -> Option<Yaml> {
        let weight = if self.picking.wanted == Some((slot.id, wants)) { Weight::Primary } else { Weight::Plain };
        let button = |ui: &mut Ui| {
            widgets::icon_button(ui, "crosshairs-gps", &tr!("Pick %s on the map", slot.label), 22.0, weight)
        };
        if ui.allocate_ui_with_layout(vec2(22.0, HEIGHT), Layout::left_to_right(Align::Center), button).inner.clicked()
        {
            self.picking.toggle(slot.id, wants);
        }
        self.picking.take(slot.id)
    }

    /// `others` are further values, each with its label, that the list begins with.
    pub(super) fn thing(&mut self, ui: &mut Ui, slot: Slot, others: &[(String, String)]) -> Option<Yaml> {
        let (blueprint, id) = (self.blueprint, slot.shown().word());
        let exists = CONTEXT_WORDS.contains(&id)
            || others.iter().any(|(word, _)| word == id)
            || blueprint.all_pieces().any(|piece| piece.id == id);
        let alarm = slot.alarm(exists || blueprint.names(Refers::Thing).contains(id));
        let words =
            |id: &str| self.catalogue.worded(blueprint, |wording| wording.words(&id.into(), &Type::Thing.into()));
        let own = others.iter().find(|(word, _)| word == id).map(|(_, label)| label.clone());
        let shown = own.or_else(|| words(id).filter(|_| !id.is_empty())).unwrap_or_default();
        let button = beside(ui, 1, |ui| controls::choice_box(ui, slot.label, (&shown, slot.ink(theme::GOLD)), alarm));
        let choices = || {
            let suits = &slot.field.suits;
            let unplaced = |id: &str| Choice::new(id, &words(id).unwrap_or_default()).likely(suits.is_empty());
            let pieces: BTreeMap<&str, &Piece> =
                blueprint.all_pieces().map(|piece| (piece.id.as_str(), piece)).collect();
            let placed = blueprint.names(Refers::Thing).into_iter().map(|id| match pieces.get(id) {
                Some(piece) => Choice::new(id, &blueprint.label_of(piece))
                    .keywords(&piece.name)
                    .look(piece.look().clone())
                    .likely(suits.is_empty() || blueprint.suits(piece, suits)),
                None => unplaced(id),
            });
            let others = others.iter().map(|(value, label)| Choice::new(value, label).likely(suits.is_empty()));
            others.chain(CONTEXT_WORDS.map(unplaced)).chain(placed).collect()
        };
        let chosen = controls::choose(&button, slot.id, self.art, choices).map(Yaml::text);
        self.crosshairs(ui, slot, PickKind::Thing).or(chosen)
    }

    pub(super) fn puzzle(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let all = self.blueprint.ids(Section::Puzzles);
        let id = slot.shown().word();
        let name = |id: &str| self.blueprint.puzzle_name(id).unwrap_or_else(|| id.to_owned());
        let button =
            controls::choice_box(ui, slot.label, (&name(id), slot.ink(theme::MAGIC)), slot.alarm(all.contains(id)));
        controls::choose(&button, slot.id, self.art, || all.into_iter().map(|id| Choice::new(id, &name(id))).collect())
            .map(Yaml::text)
    }

    pub(super) fn square(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let hint = Some(spelt(slot.inherited)).filter(|hint| !hint.is_empty()).unwrap_or_else(|| tr!("column, row"));
        let mut text_box = TextBox::new(slot.id, slot.label).hint(&hint);
        text_box.alarm = slot.alarm(slot.value.as_square().is_some());
        let typed = beside(ui, 1, |ui| self.text_box(ui, slot.id, text_box, &spelt(slot.value))).and_then(|text| {
            let square = Yaml::list(text.split([',', ' ', '[', ']']).filter(|part| !part.is_empty()).map(Yaml::bare))
                .as_square();
            square.map(Yaml::from).or((text.trim().is_empty() && !slot.field.required).then_some(Yaml::empty()))
        });
        self.crosshairs(ui, slot, PickKind::Square).or(typed)
    }

    pub(super) fn area(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let regions = self.blueprint.names(Refers::Region);
        let shown = slot.shown();
        let part = |rect: &crate::board::Squares| {
            if rect.min == rect.max { rect.min.to_string() } else { tr!("%s to %s", rect.min, rect.max) }
        };
        let words = shown.as_str().map_or_else(|| language::listed(shown.rects().iter().map(part)), str::to_owned);
        let alarm = slot.alarm(shown.as_str().is_none_or(|name| regions.contains(name)));
        let button = beside(ui, 1, |ui| controls::choice_box(ui, slot.label, (&words, slot.ink(theme::MAGIC)), alarm));
        let choices = || {
            [Choice::new("", &tr!("Drag it out on the map…"))]
                .into_iter()
                .chain(regions.into_iter().map(Choice::word))
                .collect()
        };
        let chosen = controls::choose(&button, slot.id, self.art, choices);
        if chosen.as_deref() == Some("") {
            self.picking.wanted = Some((slot.id, PickKind::Area));
        }
        self.crosshairs(ui, slot, PickKind::Area).or(chosen.filter(|name| !name.is_empty()).map(Yaml::text))
    }
}
