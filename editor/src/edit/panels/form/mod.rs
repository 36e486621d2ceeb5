//! Forms, made from the types that the packs declare. Each part is given a value, and gives a new one if it is changed.
//!
//! A field is a row: a label, a `head` beside it, and for a value with parts a `body` below.

mod lists;
mod places;
mod records;
mod words;

use delvekit_document::{Blueprint, Catalogue};
use delvekit_game::language::translate_label;
use delvekit_game::language::{self, translate};
use delvekit_game::name::{Name, title};
use delvekit_game::pack::{Field, Type, Yaml};
use delvekit_game::tr;
use eframe::egui::{self, Align, Color32, Id, Layout, Sense, Ui, vec2};

use crate::controls::{self, Choice, HEIGHT};
use crate::edit::state::command::Command;
use crate::edit::state::open_pack::OpenPack;
use crate::edit::state::picking::Picking;
use crate::pictures::Art;
use crate::{theme, widgets};

const LABEL_WIDTH: f32 = 84.0;
const BUTTON: f32 = 26.0;
/// A row that is narrower than this has its label above it.
const NARROW: f32 = 215.0;

pub struct Form<'a> {
    open_pack: &'a OpenPack,
    catalogue: &'a Catalogue,
    blueprint: &'a Blueprint,
    art: Art<'a>,
    picking: &'a mut Picking,
    /// The box that the change was typed into.
    pub typed: Option<u64>,
    /// What a control wants of the editor, such as a picture from a file.
    pub asked: Option<Command>,
}

/// One field of one value.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pub id: Id,
    /// What the packs' files call it, for finding the words that they give it.
    pub key: &'a str,
    pub label: &'a str,
    pub field: &'a Field,
    pub value: &'a Yaml,
    pub inherited: &'a Yaml,
}

impl<'a> Slot<'a> {
    pub fn new(id: Id, label: &'a str, field: &'a Field, value: &'a Yaml) -> Slot<'a> {
        Slot { id, key: label, label, field, value, inherited: Yaml::nothing() }
    }

    #[must_use]
    pub fn labelled(self, label: &'a str) -> Slot<'a> {
        Slot { label, ..self }
    }

    /// What is in force.
    fn shown(self) -> &'a Yaml {
        if self.value.is_empty() { self.inherited } else { self.value }
    }

    /// An inherited value is grey.
    fn ink(self, own: Color32) -> Color32 {
        if self.value.is_empty() { theme::MUTED } else { own }
    }

    fn alarm(self, is_sound: bool) -> Option<Color32> {
        if self.value.is_empty() {
            (self.field.required && self.inherited.is_empty()).then_some(theme::GOLD)
        } else {
            (!is_sound).then_some(theme::BAD)
        }
    }
}

pub fn label_of(key: &str) -> String {
    match key {
        "if" => tr!("Only if"),
        "run" => tr!("Do"),
        "is" => tr!("What"),
        "at" => tr!("Where"),
        "hp" => tr!("Hit points"),
        "inventory" => tr!("Holds"),
        "art" => tr!("Picture"),
        "set" => tr!("Settings"),
        "license" => tr!("Licence"),
        "color" => tr!("Colour"),
        _ if key.len() == 2 && !["in", "of", "on", "to", "do", "id"].contains(&key) => {
            translate_label(&key.to_uppercase())
        }
        _ => translate_label(&title(key)),
    }
}

/// What a search goes by besides a translated name: the name as written, and the keywords in both languages.
pub fn search_words(name: &str, keywords: &str) -> String {
    format!("{name} {keywords} {}", translate(keywords))
}

/// What a field is for, or else its short field.
pub fn suits_of(field: &Field) -> &[Name] {
    match &field.kind {
        Type::Record { fields, short: Some(short) } if field.suits.is_empty() => {
            fields.get(short).map_or(&[], suits_of)
        }
        _ => &field.suits,
    }
}

/// Lays out a control in all but the room of so many small buttons, which then follow it.
fn beside<T>(ui: &mut Ui, buttons: usize, control: impl FnOnce(&mut Ui) -> T) -> T {
    let width = (ui.available_width() - buttons as f32 * BUTTON).max(40.0);
    ui.allocate_ui_with_layout(vec2(width, HEIGHT), Layout::left_to_right(Align::Min), |ui| {
        ui.set_width(width);
        control(ui)
    })
    .inner
}

fn small(ui: &mut Ui, icon: &str, label: &str) -> egui::Response {
    ui.allocate_ui_with_layout(vec2(22.0, HEIGHT), Layout::left_to_right(Align::Center), |ui| {
        controls::small(ui, icon, label)
    })
    .inner
}

/// Sets the parts of a value in from a line at their left.
fn nested<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let shown = egui::Frame::new().inner_margin(egui::Margin { left: 9, ..egui::Margin::ZERO }).show(ui, contents);
    let rect = shown.response.rect;
    ui.painter().vline(rect.left() + 1.0, rect.y_range(), egui::Stroke::new(2.0, theme::RULE));
    shown.inner
}

impl<'a> Form<'a> {
    pub fn new(open_pack: &'a OpenPack, art: Art<'a>, picking: &'a mut Picking) -> Form<'a> {
        Form {
            open_pack,
            catalogue: &open_pack.catalogue,
            blueprint: &open_pack.blueprint,
            art,
            picking,
            typed: None,
            asked: None,
        }
    }

    pub fn row(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let one = Slot { field: self.variant(ui, slot), ..slot };
        let mut changed = None;
        let has_body = self.has_body(ui, one);
        let is_heading =
            has_body && !matches!(one.field.kind, Type::Placement(_)) && !matches!(slot.field.kind, Type::Either(_));
        let stacked = !is_heading && (ui.available_width() < NARROW || is_prose(one));
        let label = |ui: &mut Ui, size: egui::Vec2| {
            let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
            let color = if slot.value.is_empty() || slot.inherited.is_empty() { theme::MUTED } else { theme::GOLD };
            let words = widgets::wrapped(ui, slot.label, (theme::regular(12.0), color), size.x, 2);
            ui.painter().galley(rect.left_center() - vec2(0.0, words.size().y / 2.0), words, color);
            response.on_hover_ui(|ui| help(ui, slot));
        };
        ui.spacing_mut().item_spacing = vec2(4.0, 5.0);
        if stacked {
            label(ui, vec2(ui.available_width(), 12.0));
        }
        ui.horizontal_top(|ui| {
            if !stacked {
                label(ui, vec2(if is_heading { ui.available_width() - BUTTON } else { LABEL_WIDTH }, HEIGHT));
            }
            let resets = !slot.value.is_empty() && !slot.field.required;
            changed =
                if is_heading { None } else { beside(ui, usize::from(!slot.field.required), |ui| self.head(ui, slot)) };
            let button = |ui: &mut Ui| match slot.inherited.is_empty() {
                true => small(ui, "close", &tr!("Clear %s", slot.label)),
                false => small(ui, "restore", &tr!("Reset %s", slot.label)),
            };
            if resets && button(ui).clicked() {
                ui.data_mut(|data| data.remove::<bool>(slot.id.with("open")));
                changed = Some(Yaml::empty());
            }
        });
        if has_body { nested(ui, |ui| self.body(ui, one)).or(changed) } else { changed }
    }

    /// A field with no label.
    pub fn bare(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let one = Slot { field: self.variant(ui, slot), ..slot };
        let has_body = self.has_body(ui, one);
        let has_head =
            !has_body || matches!(one.field.kind, Type::Placement(_)) || matches!(slot.field.kind, Type::Either(_));
        let changed = has_head.then(|| ui.horizontal_top(|ui| beside(ui, 0, |ui| self.head(ui, slot))).inner).flatten();
        if has_body { self.body(ui, one).or(changed) } else { changed }
    }

    fn has_body(&self, ui: &Ui, slot: Slot) -> bool {
        match &slot.field.kind {
            Type::Steps | Type::Conditions | Type::List(_) => slot.shown().items().next().is_some(),
            _ if lists::is_of_packs(slot.field) => slot.shown().items().next().is_some(),
            Type::Map(_) | Type::Modifiers => !slot.shown().entries().is_empty(),
            Type::Record { .. } => {
                !slot.shown().is_empty() || ui.data(|data| data.get_temp::<bool>(slot.id.with("open"))).is_some()
            }
            Type::Placement(_) => !slot.shown().is_empty(),
            _ => false,
        }
    }

    fn body(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        match &slot.field.kind {
            Type::Record { .. } => self.record(ui, slot),
            Type::Placement(kind) => self.inner_placement(ui, slot, *kind == "item"),
            Type::Map(_) | Type::Modifiers => self.map(ui, slot),
            _ => self.list(ui, slot),
        }
    }

    fn head(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        match &slot.field.kind {
            Type::Flag => {
                let on = slot.shown().as_flag().unwrap_or(false);
                let inherited = slot.inherited.as_flag().unwrap_or(false);
                controls::tick(ui, slot.label, on, slot.value.is_empty())
                    .then(|| if on == inherited || slot.field.required { Yaml::bare(!on) } else { Yaml::empty() })
            }
            Type::Choice(options) => {
                let button = controls::choice_box(
                    ui,
                    slot.label,
                    (&self.option(slot.field, slot.shown().word()), slot.ink(theme::TEXT)),
                    slot.alarm(slot.field.fits(slot.value)),
                );
                controls::choose(&button, slot.id, self.art, || {
                    options.iter().map(|option| Choice::new(option, &self.option(slot.field, option))).collect()
                })
                .map(Yaml::bare)
            }
            Type::Id(kind) => self.definition(ui, slot, *kind, slot.shown().word()),
            Type::Placement(kind) => {
                let is = self.definition(ui, slot, *kind, slot.shown().placed())?;
                Some(match slot.shown() {
                    placement if placement.is_map() => placement.with("is", is),
                    _ if *kind == "item" => is,
                    // Only what has an id can be waited on, or picked from the map.
                    _ => Yaml::map([("id", Yaml::text(self.blueprint.free_id(self.catalogue, is.word()))), ("is", is)]),
                })
            }
            Type::Thing => self.thing(ui, slot, &[]),
            Type::Puzzle => self.puzzle(ui, slot),
            Type::Square => self.square(ui, slot),
            Type::Area => self.area(ui, slot),
            Type::Art => self.picture(ui, slot),
            Type::Color => self.color(ui, slot),
            Type::Either(all) => self.either(ui, slot, all),
            Type::Record { .. } => {
                controls::add_button(ui, ("plus", &tr!("Add")), &tr!("Add %s", slot.label)).clicked().then_some(())?;
                ui.data_mut(|data| data.insert_temp(slot.id.with("open"), true));
                slot.field.example.as_ref().map(retyped)
            }
            Type::Steps | Type::Conditions | Type::List(_) => self.adder(ui, slot),
            Type::Map(_) | Type::Modifiers => self.map(ui, slot),
            Type::Function => {
                widgets::text(ui, tr!("Written in Lua"), theme::regular(13.0), theme::MUTED);
                None
            }
            _ => self.typed_in(ui, slot),
        }
    }

    fn option(&self, field: &Field, word: &str) -> String {
        self.catalogue.worded(self.blueprint, |wording| wording.option(field, word))
    }

    /// Which of an `either`'s types a value has. An empty one has the type that was last asked for.
    fn variant<'b>(&self, ui: &Ui, slot: Slot<'b>) -> &'b Field {
        let Type::Either(all) = &slot.field.kind else { return slot.field };
        let fitting = || all.iter().find(|one| !slot.shown().is_empty() && one.fits(slot.shown()));
        let asked = || all.get(ui.data(|data| data.get_temp::<usize>(slot.id.with("variant")))?);
        // Words are easier than numbers, but a thing is more often wanted than the words that stand for several.
        let is_plain = |one: &&Field| {
            matches!(one.kind, Type::Choice(_))
                != all.iter().any(|it| !it.is_number() && !matches!(it.kind, Type::Choice(_)))
        };
        let usual = || all.iter().find(is_plain);
        let asked_first = asked().filter(|_| slot.value.is_empty());
        asked_first.or_else(fitting).or_else(asked).or_else(usual).unwrap_or(slot.field)
    }

    /// Its present type's control, with a list of the other types. The words of a choice are in that list themselves.
    fn either(&mut self, ui: &mut Ui, slot: Slot, all: &[Field]) -> Option<Yaml> {
        let current = self.variant(ui, slot);
        let is_thing = |field: &Field| matches!(field.kind, Type::Thing);
        let as_things = all.iter().any(is_thing) && matches!(current.kind, Type::Thing | Type::Choice(_));
        let mut others: Vec<(String, String)> = Vec::new();
        for (index, one) in all.iter().enumerate() {
            match &one.kind {
                Type::Choice(options) => {
                    others.extend(options.iter().map(|option| (option.to_string(), self.option(one, option))))
                }
                _ if std::ptr::eq(one, current) || as_things && is_thing(one) => {}
                _ => others.push((format!("#{index}"), format!("{}…", sort_of(one)))),
            }
        }
        let required = Field { suits: slot.field.suits.clone(), ..Field::clone(current).needed(slot.field.required) };
        let one = Slot { field: &required, ..slot };
        let listed = || others.iter().map(|(value, label)| Choice::new(value, label)).collect();
        let chosen = match current.kind {
            _ if as_things => self.thing(ui, one, &others),
            Type::Choice(_) | Type::Record { .. } | Type::Steps | Type::Conditions | Type::List(_) => {
                let words = if matches!(current.kind, Type::Choice(_)) {
                    self.option(current, slot.shown().word())
                } else {
                    sort_of(current)
                };
                let button = controls::choice_box(ui, slot.label, (&words, slot.ink(theme::TEXT)), None);
                controls::choose(&button, slot.id, self.art, listed).map(Yaml::text)
            }
            _ => {
                let changed = beside(ui, 1, |ui| self.head(ui, one));
                let button = small(ui, "swap-horizontal", &tr!("Other sorts of %s", slot.label));
                match controls::choose(&button, slot.id.with("sorts"), self.art, listed) {
                    Some(chosen) => Some(Yaml::text(chosen)),
                    None => return changed,
                }
            }
        }?;
        let Some(index) = chosen.word().strip_prefix('#').and_then(|index| index.parse::<usize>().ok()) else {
            return Some(chosen);
        };
        ui.data_mut(|data| data.insert_temp(slot.id.with("variant"), index));
        ui.data_mut(|data| data.insert_temp(slot.id.with("open"), true));
        Some(if matches!(all[index].kind, Type::Steps | Type::Conditions | Type::List(_)) {
            Yaml::list([Yaml::text("")])
        } else {
            Yaml::empty()
        })
    }
}

/// A value from a pack's Lua, as if it had been typed here.
fn retyped(value: &Yaml) -> Yaml {
    Yaml::try_from(&delvekit_game::pack::yaml::untyped(value)).unwrap_or_default()
}

fn is_prose(slot: Slot) -> bool {
    matches!(slot.field.kind, Type::Text)
        && (matches!(slot.key, "description" | "text" | "notes") || slot.shown().word().len() > 60)
}

/// A type in a few words.
fn sort_of(field: &Field) -> String {
    match &field.kind {
        Type::Record { .. } if field.help.is_some() => {
            translate(field.help.as_deref().unwrap_or_default()).trim_end_matches('.').into()
        }
        Type::Number | Type::Whole => tr!("A number"),
        Type::Flag => tr!("Yes or no"),
        Type::Dice => tr!("Dice"),
        Type::Square => tr!("A square"),
        Type::Area => tr!("An area"),
        Type::Thing => tr!("One thing"),
        Type::Conditions => tr!("Conditions"),
        Type::Steps => tr!("Steps"),
        Type::List(_) => tr!("A list"),
        Type::Record { fields, .. } => {
            tr!("By %s", language::listed(fields.keys()))
        }
        _ => tr!("A word"),
    }
}

fn help(ui: &mut Ui, slot: Slot) {
    ui.set_max_width(280.0);
    ui.spacing_mut().item_spacing.y = 3.0;
    widgets::text(ui, slot.label, theme::bold(13.0), theme::TEXT);
    if let Some(help) = &slot.field.help {
        widgets::text(ui, translate(help).replace('`', ""), theme::regular(13.0), theme::TEXT);
    }
    if !slot.inherited.is_empty() {
        let inherited: String = slot.inherited.to_string().chars().take(120).collect();
        widgets::text(ui, tr!("Left alone, it is %s", inherited), theme::regular(12.0), theme::MUTED);
    }
}
