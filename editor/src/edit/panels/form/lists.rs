//! Lists and maps: steps and conditions as numbered cards, and anything else as rows.

use delvekit_document::Phrases;
use delvekit_game::name::title;
use delvekit_game::pack::{Field, Type, Yaml};
use eframe::egui::{self, Align, Id, Layout, Sense, Ui, vec2};

use super::{Form, Slot, beside, nested, small};
use crate::controls::{self, Choice, TextBox};
use crate::edit::state::picking::PickKind;
use crate::{theme, widgets};

fn vocabulary(field: &Field) -> Option<(Phrases, &'static str)> {
    match field.kind {
        Type::Steps => Some((Phrases::Steps, "step")),
        Type::Conditions => Some((Phrases::Conditions, "condition")),
        _ => None,
    }
}

/// Buttons that move or remove one item. Gives the list after that.
fn handles(ui: &mut Ui, list: &Yaml, index: usize, name: &str) -> Option<Yaml> {
    let count = list.items().count();
    let mut changed =
        controls::small(ui, "close", &format!("Remove {name}")).clicked().then(|| list.keeping(|other| other != index));
    for (icon, way, other) in [("arrow-down", "down", index + 1), ("arrow-up", "up", index.wrapping_sub(1))] {
        if other < count && controls::small(ui, icon, &format!("Move {name} {way}")).clicked() {
            changed = Some(list.swapped(index, other));
        }
    }
    changed
}

impl Form<'_> {
    fn phrase_choices(&self, which: Phrases) -> Vec<Choice> {
        self.catalogue
            .phrases(which)
            .map(|phrase| Choice::new(&phrase.name, &title(&phrase.name)).help(phrase.help))
            .collect()
    }

    /// Every item, and a button for another.
    pub fn list(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let (list, mut changed) = (slot.shown(), None);
        ui.scope(|ui| {
            ui.multiply_opacity(if slot.value.is_empty() { 0.65 } else { 1.0 });
            for index in 0..list.items().count() {
                let id = slot.id.with(index);
                let item = |ui: &mut Ui| match (vocabulary(slot.field), &slot.field.kind) {
                    (Some((which, _)), _) => self.card(ui, id, which, list, index),
                    (None, Type::List(field)) => self.item(ui, Slot { id, field, ..slot }, list, index),
                    (None, _) => None,
                };
                changed = ui.push_id(index, item).inner.or(changed.take());
            }
        });
        ui.horizontal(|ui| self.adder(ui, slot)).inner.or(changed)
    }

    fn item(&mut self, ui: &mut Ui, slot: Slot, list: &Yaml, index: usize) -> Option<Yaml> {
        let label = format!("{} {}", slot.label, index + 1);
        let slot = Slot { label: &label, value: list.item(index), inherited: Yaml::nothing(), ..slot };
        let one = Slot { field: self.variant(ui, slot), ..slot };
        let has_body = self.has_body(ui, one);
        let is_record = matches!(slot.field.kind, Type::Record { .. });
        let (mut new, mut moved) = (None, None);
        ui.horizontal_top(|ui| {
            new = beside(ui, list.items().count().min(3), |ui| {
                if is_record {
                    widgets::text(ui, &label, theme::bold(12.0), theme::TEXT);
                    return None;
                }
                self.head(ui, slot)
            });
            let size = vec2(ui.available_width(), controls::HEIGHT);
            moved = ui
                .allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                    handles(ui, list, index, &label)
                })
                .inner;
        });
        new = if has_body { nested(ui, |ui| self.body(ui, one)).or(new) } else { new };
        // A list has no gaps, so an item that is emptied stays as a blank to be filled in.
        let blank = || {
            if matches!(self.variant(ui, Slot { value: Yaml::nothing(), ..slot }).kind, Type::Record { .. }) {
                Yaml::map::<&str>([])
            } else {
                Yaml::text("")
            }
        };
        moved.or(new.map(|new| list.with_item(index, if new.is_empty() { blank() } else { new })))
    }

    /// One step or condition.
    fn card(&mut self, ui: &mut Ui, id: Id, which: Phrases, list: &Yaml, index: usize) -> Option<Yaml> {
        let (name, _) = list.item(index).as_phrase();
        let mut changed = None;
        let phrase = self.catalogue.phrase(which, name);
        let heading = format!("{} {}", index + 1, title(name));
        let is_inner = ui.stack().iter().any(|outer| outer.frame().fill == theme::CARD);
        let frame = if is_inner {
            egui::Frame::new()
        } else {
            widgets::card(theme::CARD).inner_margin(egui::Margin::symmetric(10, 7))
        };
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = vec2(2.0, 5.0);
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 22.0), Layout::right_to_left(Align::Center), |ui| {
                changed = handles(ui, list, index, &heading);
                let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
                response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Heading, true, &heading));
                let color = if phrase.is_some() { theme::TEXT } else { theme::BAD };
                ui.painter().galley(
                    rect.min + vec2(0.0, 3.0),
                    widgets::clipped(ui, &heading, theme::bold(13.0), color, rect.width()),
                    color,
                );
                response.on_hover_text(
                    phrase
                        .map_or("No active pack declares this.", |phrase| phrase.help.unwrap_or(name))
                        .replace('`', ""),
                );
            });
            changed = self
                .phrase_value(ui, id, which, list.item(index))
                .map(|new| list.with_item(index, new))
                .or(changed.take());
        });
        changed
    }

    /// The fields of a step, a condition or an event. One that no pack declares is shown as its YAML.
    fn phrase_value(&mut self, ui: &mut Ui, id: Id, which: Phrases, written: &Yaml) -> Option<Yaml> {
        let (name, value) = written.as_phrase();
        let unknown = Field::default();
        let field = self.catalogue.phrase(which, name).map_or(Some(&unknown), |phrase| phrase.value)?;
        let (label, default) = (title(name), field.default_value());
        let slot = Slot { id: id.with(name), key: name, label: &label, field, value: &value, inherited: &default };
        let new = match field.kind {
            Type::Record { .. } => self.record(ui, slot),
            Type::Steps | Type::Conditions => nested(ui, |ui| self.list(ui, slot)),
            _ => self.bare(ui, slot),
        }?;
        Some(if written.is_map() && !new.is_empty() { written.with(name, new) } else { Yaml::phrase(name, new) })
    }

    /// What a trigger waits for.
    pub fn event(&mut self, ui: &mut Ui, id: Id, when: &Yaml) -> Option<Yaml> {
        let (name, value) = when.as_phrase();
        let event = self.catalogue.phrase(Phrases::Events, name);
        let alarm = event.is_none().then_some(if when.is_empty() { theme::GOLD } else { theme::BAD });
        let words = if when.is_empty() { "Choose an event".to_owned() } else { title(name) };
        let button = controls::choice_box(ui, "Event", (&words, theme::TEXT), alarm);
        let chosen = controls::choose(&button, id, self.art, || self.phrase_choices(Phrases::Events)).map(|new| {
            // What it was about is kept, if it can mean the same to the new event.
            let field = self.catalogue.phrase(Phrases::Events, &new).and_then(|event| event.value);
            let both_take = |kind: &Type| {
                [field, event.and_then(|event| event.value)]
                    .iter()
                    .all(|field| field.is_some_and(|field| field.takes(kind)))
            };
            let is_kept = value.as_str().is_some() && [Type::Thing, Type::Puzzle, Type::Area].iter().any(both_take);
            Yaml::phrase(&new, if is_kept { value.clone() } else { Yaml::empty() })
        });
        if let Some(help) = event.and_then(|event| event.help) {
            widgets::text(ui, help.replace('`', ""), theme::regular(11.5), theme::MUTED);
        }
        if when.is_empty() { chosen } else { self.phrase_value(ui, id, Phrases::Events, when).or(chosen) }
    }

    /// The button that adds to a list. Where it can, it asks at once for what is to be added.
    pub(super) fn adder(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let id = slot.id.with("add");
        let new = match (vocabulary(slot.field), &slot.field.kind) {
            (Some((which, noun)), _) => {
                let button = controls::add_button(
                    ui,
                    ("plus", &format!("Add {noun}")),
                    &format!("Add {noun} to {}", slot.label),
                );
                Yaml::text(controls::choose(&button, id, self.art, || self.phrase_choices(which))?)
            }
            (None, Type::List(item)) if item.takes(&Type::Square) => {
                let wants = if item.takes(&Type::Thing) { PickKind::SquaresOrThings } else { PickKind::Squares };
                let words = if self.picking.wanted == Some((id, wants)) { "Stop adding" } else { "Add from the map" };
                if controls::add_button(ui, ("crosshairs-gps", words), words).clicked() {
                    self.picking.toggle(id, wants);
                }
                let typed = matches!(item.kind, Type::Either(_))
                    && small(ui, "plus", &format!("Add to {}", slot.label)).clicked();
                return self
                    .picking
                    .take(id)
                    .or(typed.then(|| Yaml::text("")))
                    .map(|new| slot.shown().with_more([new]));
            }
            (None, Type::List(item)) => {
                let button = controls::add_button(ui, ("plus", "Add"), &format!("Add to {}", slot.label));
                let short =
                    if let Type::Record { fields, short: Some(short) } = &item.kind { fields.get(short) } else { None };
                match &short.unwrap_or(item).kind {
                    Type::Id(kind) | Type::Placement(kind) => {
                        Yaml::text(controls::choose(&button, id, self.art, || self.definitions(*kind))?)
                    }
                    _ if !button.clicked() => return None,
                    _ if matches!(item.kind, Type::Record { .. }) => Yaml::map::<&str>([]),
                    _ => Yaml::text(""),
                }
            }
            (None, _) => return None,
        };
        // Whatever is typed next belongs in the new item's box, or in the one that it cannot do without.
        let mut place = slot.id.with(slot.shown().items().count());
        let field = match (vocabulary(slot.field), &slot.field.kind) {
            (Some((which, _)), _) => {
                place = place.with(new.word());
                self.catalogue.phrase(which, new.word()).and_then(|phrase| phrase.value)
            }
            (None, Type::List(item)) => Some(&**item),
            (None, _) => None,
        };
        let is_typed = |field: &Field| matches!(field.kind, Type::Text | Type::Word | Type::Dice | Type::Whole);
        let needed = field.into_iter().flat_map(Field::fields).find(|(_, field)| field.required && is_typed(field));
        controls::focus_soon(ui.ctx(), needed.map_or(place, |(key, _)| place.with(key.as_str())));
        Some(slot.shown().with_more([new]))
    }

    /// Names with a value each.
    pub(super) fn map(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let whole = Field::from(Type::Whole);
        let map = slot.shown();
        let field = if let Type::Map(item) = &slot.field.kind { item } else { &whole };
        let mut changed = None;
        for (index, (key, value)) in map.entries().into_iter().enumerate() {
            let id = slot.id.with(index);
            ui.horizontal_top(|ui| {
                let name = |ui: &mut Ui| self.text_box(ui, id.with("key"), TextBox::new(id.with("key"), "Name"), key);
                let renamed = ui.allocate_ui(vec2(ui.available_width() * 0.48, controls::HEIGHT), name).inner;
                let renamed =
                    renamed.filter(|new| !new.is_empty() && map.get(new).is_empty()).map(|new| map.with_key(key, &new));
                let new = beside(ui, 1, |ui| ui.vertical(|ui| self.bare(ui, Slot::new(id, key, field, value))).inner);
                let new = new.map(|new| map.with(key, if new.is_empty() { Yaml::text("") } else { new }));
                let removed =
                    small(ui, "close", &format!("Remove {key}")).clicked().then(|| map.with(key, Yaml::empty()));
                changed = removed.or(new).or(renamed).or(changed.take());
            });
        }
        let button = controls::add_button(ui, ("plus", "Add"), &format!("Add to {}", slot.label));
        let added = if matches!(slot.field.kind, Type::Modifiers) {
            let figures = || self.catalogue.figures().iter().map(|name| Choice::word(name)).collect();
            controls::choose(&button, slot.id, self.art, figures).map(|key| map.with(&key, Yaml::bare(1)))
        } else if field.role.is_some_and(|role| role == "pack") {
            let offered = || {
                delvekit_document::offered(self.open_pack.library())
                    .into_iter()
                    .filter(|pack| self.catalogue.pack != pack.id.as_str())
            };
            let chosen = controls::choose(&button, slot.id, self.art, || {
                offered().map(|pack| Choice::new(&pack.id, &pack.name).remark(&pack.id)).collect()
            });
            chosen
                .and_then(|id| offered().find(|pack| pack.id == id))
                .map(|pack| map.with(&pack.id, Yaml::text(pack.range)))
        } else {
            button.clicked().then(|| map.with(&format!("name-{}", map.entries().len() + 1), Yaml::text("")))
        };
        added.or(changed)
    }
}
