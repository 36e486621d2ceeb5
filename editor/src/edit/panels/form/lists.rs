//! Lists and maps: steps, conditions and options as an outline of sentences, of which one is unfolded, and anything else as rows.

use delvekit_document::Vocabulary;
use delvekit_game::language::translate_label;
use delvekit_game::language::{translate, translate_name};
use delvekit_game::name::title;
use delvekit_game::pack::{Field, Sentence, Type, Yaml};
use delvekit_game::tr;
use eframe::egui::{self, Align, Id, Layout, Ui, vec2};

use super::{Form, Slot, beside, label_of, nested, search_words, small};
use crate::controls::{self, Choice, TextBox};
use crate::edit::state::picking::PickKind;
use crate::{theme, widgets};

/// Of an outline that is folded.
const MOST_LINES: usize = 40;

fn vocabulary(field: &Field) -> Option<Vocabulary> {
    match field.kind {
        Type::Steps => Some(Vocabulary::Steps),
        Type::Conditions => Some(Vocabulary::Conditions),
        _ => None,
    }
}

/// Buttons that move or remove one item. Gives the list after that.
fn handles(ui: &mut Ui, list: &Yaml, index: usize, name: &str) -> Option<Yaml> {
    let count = list.items().count();
    let mut changed =
        controls::small(ui, "close", &tr!("Remove %s", name)).clicked().then(|| list.keeping(|other| other != index));
    let ways = [
        ("arrow-down", tr!("Move %s down", name), index + 1),
        ("arrow-up", tr!("Move %s up", name), index.wrapping_sub(1)),
    ];
    for (icon, label, other) in ways {
        if other < count && controls::small(ui, icon, &label).clicked() {
            changed = Some(list.swapped(index, other));
        }
    }
    changed
}

/// A sentence that can be clicked. Folded, it has what follows from it set in below.
fn outline(ui: &mut Ui, sentence: &Sentence, is_open: bool, color: egui::Color32) -> egui::Response {
    let width = ui.available_width();
    let laid_out = |(depth, text): (usize, &str)| {
        let left = 16.0 + 12.0 * depth.min(6) as f32;
        let style = match (depth, is_open) {
            (0, true) => (theme::bold(13.0), color),
            (0, false) => (theme::regular(13.0), color),
            _ => (theme::regular(12.0), theme::MUTED),
        };
        (left, widgets::wrapped(ui, text, style, width - left, if is_open { 1 } else { 3 }))
    };
    let lines: Vec<_> = sentence.lines().into_iter().take(if is_open { 1 } else { MOST_LINES }).map(laid_out).collect();
    let height = lines.iter().map(|(_, words)| words.size().y + 2.0).sum::<f32>() + 4.0;
    let response = widgets::pressable(ui, vec2(width, height), &sentence.text, true);
    let (corner, ink) = (response.rect.min, if response.hovered() { theme::GOLD } else { theme::MUTED });
    let mark = egui::Rect::from_min_size(corner + vec2(0.0, 4.0), egui::Vec2::splat(14.0));
    crate::pictures::icon(ui.painter(), if is_open { "chevron-down" } else { "chevron-right" }, mark, ink);
    lines.into_iter().fold(3.0, |top, (left, words)| {
        let next = top + words.size().y + 2.0;
        ui.painter().galley(corner + vec2(left, top), words, color);
        next
    });
    response
}

impl Form<'_> {
    fn phrase_choices(&self, which: Vocabulary) -> Vec<Choice> {
        self.catalogue
            .phrases(which)
            .map(|phrase| {
                Choice::new(&phrase.name, &translate_label(&title(&phrase.name)))
                    .help(phrase.help.map(translate).as_deref())
                    .keywords(&search_words(&phrase.name, phrase.keywords))
            })
            .collect()
    }

    /// Every item, and a button for another.
    pub fn list(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let (list, mut changed) = (slot.shown(), None);
        let (key, count) = (slot.id.with("unfolded"), list.items().count());
        let mut unfolded = ui.data(|data| data.get_temp(key)).unwrap_or((count == 1).then_some(0));
        for index in 0..count {
            let id = slot.id.with(index);
            let item = |ui: &mut Ui| match (self.sentence(slot.field, list.item(index)), &slot.field.kind) {
                (Some(sentence), _) => self.card(ui, Slot { id, ..slot }, index, (&sentence, &mut unfolded)),
                (None, Type::List(field)) => self.item(ui, Slot { id, field, ..slot }, list, index),
                (None, _) => None,
            };
            changed = ui.push_id(index, item).inner.or(changed.take());
        }
        ui.data_mut(|data| data.insert_temp(key, unfolded));
        ui.horizontal(|ui| self.adder(ui, slot)).inner.or(changed)
    }

    fn item(&mut self, ui: &mut Ui, slot: Slot, list: &Yaml, index: usize) -> Option<Yaml> {
        let label = format!("{} {}", slot.label, index + 1);
        let slot = Slot { label: &label, value: list.item(index), inherited: Yaml::nothing(), ..slot };
        let one = Slot { field: self.variant(ui, slot), ..slot };
        let has_body = self.has_body(ui, one);
        let is_record = matches!(slot.field.kind, Type::Record { .. })
            || has_body && matches!(slot.field.kind, Type::Map(_) | Type::List(_));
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

    /// An item of a list in words, if it is of a sort that has them.
    fn sentence(&self, list: &Field, item: &Yaml) -> Option<Sentence> {
        self.catalogue.worded(self.blueprint, |wording| match (vocabulary(list), &list.kind) {
            (Some(which), _) => Some(wording.phrase(which, item)),
            (None, Type::List(field)) if field.wording.is_some() && !field.fields().is_empty() => {
                Some(wording.item(item, field))
            }
            (None, _) => None,
        })
    }

    /// One step, condition or option of the list in a slot: its sentence and all that follows from it, or else its form.
    fn card(
        &mut self,
        ui: &mut Ui,
        slot: Slot,
        index: usize,
        (sentence, unfolded): (&Sentence, &mut Option<usize>),
    ) -> Option<Yaml> {
        let (list, is_open, mut changed) = (slot.shown(), *unfolded == Some(index), None);
        let (name, _) = list.item(index).as_phrase();
        let which = vocabulary(slot.field);
        let phrase = which.map(|which| self.catalogue.phrase(which, name));
        let heading = format!(
            "{} {}",
            index + 1,
            if which.is_some() { translate_label(&title(name)) } else { label_of(slot.key) }
        );
        let is_inner = ui.stack().iter().any(|outer| outer.frame().fill == theme::CARD);
        let frame = match is_inner {
            true => egui::Frame::new(),
            false => widgets::card(theme::CARD).inner_margin(egui::Margin::symmetric(8, 5)),
        };
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = vec2(2.0, 5.0);
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 22.0), Layout::right_to_left(Align::Min), |ui| {
                if is_open {
                    changed = handles(ui, list, index, &heading).inspect(|_| *unfolded = None);
                }
                let color = if matches!(phrase, Some(None)) { theme::BAD } else { theme::TEXT };
                let response = outline(ui, sentence, is_open, color);
                if response.clicked() {
                    *unfolded = (!is_open).then_some(index);
                }
                if let Some(phrase) = phrase.filter(|_| is_open) {
                    let help = phrase.map_or_else(
                        || tr!("No active pack declares this."),
                        |phrase| phrase.help.map_or_else(|| name.to_owned(), translate),
                    );
                    response.on_hover_text(help.replace('`', ""));
                }
            });
            let new = match (which, &slot.field.kind) {
                _ if !is_open => None,
                (Some(which), _) => self.phrase_value(ui, slot.id, which, list.item(index)),
                (None, Type::List(field)) => {
                    let one = Slot { field, value: list.item(index), inherited: Yaml::nothing(), ..slot };
                    nested(ui, |ui| self.record(ui, one))
                        .map(|new| if new.is_empty() { Yaml::map::<&str>([]) } else { new })
                }
                (None, _) => None,
            };
            changed = new.map(|new| list.with_item(index, new)).or(changed.take());
        });
        changed
    }

    /// The fields of a step, a condition or an event. One that no pack declares is shown as its YAML.
    fn phrase_value(&mut self, ui: &mut Ui, id: Id, which: Vocabulary, written: &Yaml) -> Option<Yaml> {
        let (name, value) = written.as_phrase();
        let unknown = Field::default();
        let field = self.catalogue.phrase(which, name).map_or(Some(&unknown), |phrase| phrase.value)?;
        let (label, default) = (translate_label(&title(name)), field.default_value());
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
        let event = self.catalogue.phrase(Vocabulary::Events, name);
        let alarm = event.is_none().then_some(if when.is_empty() { theme::GOLD } else { theme::BAD });
        let words = if when.is_empty() { tr!("Choose an event") } else { translate_label(&title(name)) };
        let button = controls::choice_box(ui, &tr!("Event"), (&words, theme::TEXT), alarm);
        let chosen = controls::choose(&button, id, self.art, || self.phrase_choices(Vocabulary::Events)).map(|new| {
            // What it was about is kept, if it can mean the same to the new event.
            let field = self.catalogue.phrase(Vocabulary::Events, &new).and_then(|event| event.value);
            let both_take = |kind: &Type| {
                [field, event.and_then(|event| event.value)]
                    .iter()
                    .all(|field| field.is_some_and(|field| field.takes(kind)))
            };
            let is_kept = value.as_str().is_some() && [Type::Thing, Type::Puzzle, Type::Area].iter().any(both_take);
            Yaml::phrase(&new, if is_kept { value.clone() } else { Yaml::empty() })
        });
        if let Some(help) = event.and_then(|event| event.help) {
            widgets::text(ui, translate(help).replace('`', ""), theme::regular(11.5), theme::MUTED);
        }
        if when.is_empty() { chosen } else { self.phrase_value(ui, id, Vocabulary::Events, when).or(chosen) }
    }

    /// The button that adds to a list. Where it can, it asks at once for what is to be added.
    pub(super) fn adder(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let id = slot.id.with("add");
        let new = match (vocabulary(slot.field), &slot.field.kind) {
            (Some(which), _) => {
                let (words, label) = match which {
                    Vocabulary::Steps => (tr!("Add step"), tr!("Add step to %s", slot.label)),
                    _ => (tr!("Add condition"), tr!("Add condition to %s", slot.label)),
                };
                let button = controls::add_button(ui, ("plus", &words), &label);
                Yaml::text(controls::choose(&button, id, self.art, || self.phrase_choices(which))?)
            }
            (None, Type::List(item)) if item.takes(&Type::Square) => {
                let wants = if item.takes(&Type::Thing) { PickKind::SquaresOrThings } else { PickKind::Squares };
                let words =
                    if self.picking.wanted == Some((id, wants)) { tr!("Stop adding") } else { tr!("Add from the map") };
                if controls::add_button(ui, ("crosshairs-gps", &words), &words).clicked() {
                    self.picking.toggle(id, wants);
                }
                let typed =
                    matches!(item.kind, Type::Either(_)) && small(ui, "plus", &tr!("Add to %s", slot.label)).clicked();
                return self
                    .picking
                    .take(id)
                    .or(typed.then(|| Yaml::text("")))
                    .map(|new| slot.shown().with_more([new]));
            }
            (None, Type::List(item)) if matches!(item.kind, Type::Thing) => {
                let one = Slot {
                    id,
                    label: &tr!("Add to %s", slot.label),
                    field: item,
                    value: Yaml::nothing(),
                    inherited: Yaml::nothing(),
                    ..slot
                };
                self.thing(ui, one, &[])?
            }
            (None, Type::List(item)) => {
                let words =
                    if item.wording.is_some() { tr!("Add to %s", slot.label.to_lowercase()) } else { tr!("Add") };
                let button = controls::add_button(ui, ("plus", &words), &tr!("Add to %s", slot.label));
                let short =
                    if let Type::Record { fields, short: Some(short) } = &item.kind { fields.get(short) } else { None };
                match &short.unwrap_or(item).kind {
                    Type::Id(kind) | Type::Placement(kind) => {
                        Yaml::text(controls::choose(&button, id, self.art, || {
                            self.definitions(*kind, &short.unwrap_or(item).suits)
                        })?)
                    }
                    _ if !button.clicked() => return None,
                    _ if matches!(item.kind, Type::Record { .. }) => {
                        item.example.as_ref().map_or_else(|| Yaml::map::<&str>([]), super::retyped)
                    }
                    _ => Yaml::text(""),
                }
            }
            (None, _) => return None,
        };
        // Whatever is typed next belongs in the new item's box, or in the one that it cannot do without.
        ui.data_mut(|data| data.insert_temp(slot.id.with("unfolded"), Some(slot.shown().items().count())));
        let mut place = slot.id.with(slot.shown().items().count());
        let field = match (vocabulary(slot.field), &slot.field.kind) {
            (Some(which), _) => {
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
        let field = if let Type::Map(item) = &slot.field.kind { item } else { &whole };
        let (is_of_packs, mut changed) = (is_of_packs(slot.field), None);
        let map = &if is_of_packs { delvekit_document::packs_with_ranges(slot.shown()) } else { slot.shown().clone() };
        for (index, (key, value)) in map.entries().into_iter().enumerate() {
            if let Some(name) = self.catalogue.pack_name(key).filter(|_| is_of_packs).map(translate_name) {
                changed = required_pack(ui, &name, value.word()).then(|| map.with(key, Yaml::empty())).or(changed);
                continue;
            }
            let id = slot.id.with(index);
            let inner = Slot::new(id, key, field, value);
            // A value with parts of its own goes under its name, where it has the whole width.
            let is_below = self.has_body(ui, Slot { field: self.variant(ui, inner), ..inner });
            let mut new = None;
            ui.horizontal_top(|ui| {
                let width = ui.available_width() * if is_below { 0.8 } else { 0.48 };
                let name =
                    |ui: &mut Ui| self.text_box(ui, id.with("key"), TextBox::new(id.with("key"), &tr!("Name")), key);
                let renamed = ui.allocate_ui(vec2(width, controls::HEIGHT), name).inner;
                let renamed =
                    renamed.filter(|new| !new.is_empty() && map.get(new).is_empty()).map(|new| map.with_key(key, &new));
                if !is_below {
                    new = beside(ui, 1, |ui| ui.vertical(|ui| self.bare(ui, inner)).inner);
                }
                let removed =
                    small(ui, "close", &tr!("Remove %s", key)).clicked().then(|| map.with(key, Yaml::empty()));
                changed = removed.or(renamed).or(changed.take());
            });
            new = if is_below { nested(ui, |ui| self.bare(ui, inner)) } else { new };
            changed = new.map(|new| map.with(key, if new.is_empty() { Yaml::text("") } else { new })).or(changed);
        }
        let button = controls::add_button(ui, ("plus", &tr!("Add")), &tr!("Add to %s", slot.label));
        let added = if matches!(slot.field.kind, Type::Modifiers) {
            let figures = || self.catalogue.figures().iter().map(|name| Choice::new(name, &label_of(name))).collect();
            controls::choose(&button, slot.id, self.art, figures).map(|key| map.with(&key, Yaml::bare(1)))
        } else if is_of_packs {
            let own = self.catalogue.pack;
            let offered = || {
                let all = delvekit_document::offered(self.open_pack.library());
                let is_in_play = |id: &str| self.catalogue.pack_name(id).is_some();
                // A game has only one rule set.
                let has_rules = slot.key != "conflicts" && all.iter().any(|pack| pack.ruleset && is_in_play(&pack.id));
                all.into_iter().filter(move |pack| {
                    own != pack.id.as_str() && map.get(&pack.id).is_empty() && !(has_rules && pack.ruleset)
                })
            };
            let chosen = controls::choose(&button, slot.id, self.art, || {
                offered()
                    .map(|pack| {
                        Choice::new(&pack.id, &translate_name(&pack.name))
                            .keywords(&format!("{} {}", pack.name, pack.id))
                    })
                    .collect()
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

/// Whether a field has packs, each with the versions that will do.
pub(super) fn is_of_packs(field: &Field) -> bool {
    matches!(&field.kind, Type::Map(range) if range.role.is_some_and(|role| role == "pack"))
}

/// A pack that is in play, and so needs nothing typed. Gives whether it is to be taken out.
fn required_pack(ui: &mut Ui, name: &str, range: &str) -> bool {
    let words = match range.trim_start_matches('^') {
        "" | "*" => name.to_owned(),
        version => tr!("%s, version %s", name, version),
    };
    let row = ui.horizontal(|ui| {
        let label = |ui: &mut Ui| widgets::text(ui, words, theme::regular(13.0), theme::TEXT);
        beside(ui, 1, |ui| ui.horizontal_centered(label));
        small(ui, "close", &tr!("Remove %s", name)).clicked()
    });
    row.inner
}
