//! Values that are typed or picked from a list: numbers, text, tags, ids of definitions, icons, pictures and colours.

use std::collections::BTreeSet;
use std::path::Path;

use delvekit_document::{Catalogue, Clip};
use delvekit_document::{Refers, Vocabulary};
use delvekit_engine::Look;
use delvekit_game::language::translate_name;
use delvekit_game::name::{Name, bare, title};
use delvekit_game::pack::{Field, Type, Yaml};
use delvekit_game::tr;
use eframe::egui::{self, Id, Ui};

use super::{Form, Slot, beside, search_words, small};
use crate::controls::{self, Choice, TextBox};
use crate::edit::state::command::Command;
use crate::theme;

fn has_role(field: &Field, role: &str) -> bool {
    field.role.is_some_and(|own| own == role) || field.fields().values().any(|inner| has_role(inner, role))
}

fn is_sound(catalogue: &Catalogue, field: &Field, value: &Yaml) -> bool {
    let within = |number: f64| field.min.is_none_or(|min| number >= min) && field.max.is_none_or(|max| number <= max);
    match field.kind {
        Type::Whole => value.as_whole().is_some_and(|number| within(number.into())),
        Type::Number => value.word().parse().is_ok_and(within),
        Type::Dice => catalogue.is_dice(value.word()),
        Type::Word => delvekit_game::name::is_id(value.word()),
        _ => field.fits(value),
    }
}

impl<'a> Form<'a> {
    pub(super) fn text_box(&mut self, ui: &mut Ui, id: Id, text_box: TextBox, value: &str) -> Option<String> {
        text_box.over(ui, value).inspect(|_| self.typed = Some(id.value()))
    }

    /// An id. It is given once it has been typed in full, and only if it is well formed and free, so that references
    /// never follow it into another's.
    pub fn name_box(
        &mut self,
        ui: &mut Ui,
        id: Id,
        label: &str,
        current: &str,
        is_taken: impl Fn(&str) -> bool,
    ) -> Option<String> {
        let typed = TextBox::typing(ui, id).or_else(|| ui.data(|data| data.get_temp::<String>(id.with("typed"))));
        let name = typed.map(|typed| typed.trim().replace(' ', "-")).filter(|name| name != current);
        let fault = name.as_deref().and_then(|name| match delvekit_game::name::is_id(name) {
            true => is_taken(name).then(|| tr!("That id is in use")),
            false => Some(tr!("An id is letters, digits and dashes")),
        });
        let mut text_box = TextBox::new(id, label);
        text_box.alarm = fault.as_ref().map(|_| theme::BAD);
        let corner = ui.cursor().left_top() + eframe::egui::vec2(0.0, -2.0);
        text_box.over(ui, current);
        if let Some(fault) = &fault {
            let above = ui.ctx().layer_painter(eframe::egui::LayerId::new(eframe::egui::Order::Tooltip, id));
            above.text(corner, eframe::egui::Align2::LEFT_BOTTOM, fault, theme::regular(12.0), theme::BAD);
        }
        // A click or a shortcut may take the box away before it hears that it has lost the keyboard.
        let done = !ui.memory(|memory| memory.has_focus(id))
            || ui.input(|input| input.pointer.any_pressed() || input.modifiers.command);
        name.filter(|_| done && fault.is_none())
    }

    pub(super) fn typed_in(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        if has_role(slot.field, "icon") {
            return self.icon(ui, slot);
        }
        let spelt = |value: &Yaml| match (&slot.field.kind, value.as_str()) {
            (Type::Tags, _) => value.items().map(Yaml::word).collect::<Vec<_>>().join(", "),
            (Type::Any, _) | (_, None) if !value.is_empty() => value.to_string(),
            (_, text) => text.unwrap_or_default().to_owned(),
        };
        let known = self.known_words(slot);
        let hint = spelt(slot.inherited);
        let example = match slot.field.kind {
            Type::Dice => tr!("such as 2d6+1"),
            Type::Whole | Type::Number => tr!("a number"),
            _ => String::new(),
        };
        let label =
            if matches!(slot.field.kind, Type::Any) { tr!("%s, as YAML", slot.label) } else { slot.label.to_owned() };
        let mut text_box = TextBox::new(slot.id, &label).hint(if hint.is_empty() { &example } else { &hint });
        text_box.prose = matches!(slot.field.kind, Type::Text);
        text_box.alarm = slot.alarm(is_sound(self.catalogue, slot.field, slot.value));
        let mut text =
            beside(ui, usize::from(!known.is_empty()), |ui| self.text_box(ui, slot.id, text_box, &spelt(slot.value)));
        if !known.is_empty() {
            let button = small(ui, "chevron-down", &tr!("Known words for %s", slot.label));
            let chosen =
                controls::choose(&button, slot.id, self.art, || known.iter().map(|word| Choice::word(word)).collect());
            text = chosen
                .map(|word| {
                    if matches!(slot.field.kind, Type::Tags) { format!("{}, {word}", spelt(slot.value)) } else { word }
                })
                .or(text);
        }
        let text = text?;
        match slot.field.kind {
            _ if text.trim().is_empty() => Some(Yaml::empty()),
            Type::Text => Some(Yaml::text(text)),
            Type::Word => Some(Yaml::text(text.trim().replace(' ', "-"))),
            Type::Tags => Some(Yaml::list(text.split([',', ' ']).filter(|tag| !tag.is_empty()).map(Yaml::text))),
            Type::Any => Yaml::parse(&text),
            _ => Some(Yaml::bare(text.trim())),
        }
    }

    /// Flags and signals are this dungeon's own. Any other word is best learnt from what the packs use.
    fn known_words(&self, slot: Slot) -> BTreeSet<&'a str> {
        let step = self.catalogue.phrase(Vocabulary::Steps, slot.key).and_then(|step| step.value);
        match slot.field.kind {
            Type::Word if has_role(slot.field, "names") || step.is_some_and(|field| has_role(field, "names")) => {
                self.blueprint.names(Refers::Names)
            }
            Type::Word | Type::Tags => {
                self.catalogue.words_for(slot.key).chain(self.catalogue.words_for(&format!("{}s", slot.key))).collect()
            }
            _ => BTreeSet::new(),
        }
    }

    fn icon(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let button = controls::choice_box(ui, slot.label, (slot.shown().word(), slot.ink(theme::TEXT)), None);
        let choice = |name: String| {
            let mut look = Look::default();
            Choice::word(look.icon.insert(name)).look(look)
        };
        controls::choose(&button, slot.id, self.art, || delvekit_tools::icons::icon_names().map(choice).collect())
            .map(Yaml::text)
    }

    /// The ids of a kind. Tiles and dungeons are files and no definitions, but are named as those are.
    pub(super) fn definitions(&self, kind: Name, suits: &[Name]) -> Vec<Choice> {
        let catalogue = self.catalogue;
        match kind.as_str() {
            "tiles" => self
                .open_pack
                .tiles
                .iter()
                .map(|tile| {
                    Choice::new(
                        catalogue.written(tile.blueprint.root.get("tiles").item(0).placed()),
                        &translate_name(tile.name()),
                    )
                    .keywords(tile.name())
                })
                .collect(),
            "dungeons" => catalogue.dungeons().iter().map(|id| Choice::word(id)).collect(),
            _ => {
                let mut entries: Vec<_> = catalogue.of_kind(kind).collect();
                entries.sort_by_cached_key(|entry| {
                    (catalogue.pack != entry.pack(), translate_name(&entry.name).to_lowercase(), entry.id)
                });
                let pack_name =
                    |id: &str| catalogue.packs().find(|(known, _)| *known == id).map_or("", |(_, name)| name);
                let choice = |entry: &&std::sync::Arc<delvekit_document::CatalogueEntry>| {
                    Choice::new(catalogue.written(&entry.id), &translate_name(&entry.name))
                        .remark(&translate_name(pack_name(entry.pack())))
                        .keywords(&search_words(&entry.name, &entry.keywords))
                        .likely(suits.is_empty() || entry.suits(suits))
                        .look(entry.look.clone())
                };
                entries.iter().map(choice).collect()
            }
        }
    }

    pub(super) fn definition(&mut self, ui: &mut Ui, slot: Slot, kind: Name, id: &str) -> Option<Yaml> {
        let entry = self.catalogue.entry(id);
        let is_file = kind == "tiles" || kind == "dungeons";
        let is_it = |tile: &&Clip| {
            kind == "tiles" && self.catalogue.written(tile.blueprint.root.get("tiles").item(0).placed()) == id
        };
        let tile = self.open_pack.tiles.iter().find(is_it).map(Clip::name);
        let name =
            tile.or(entry.filter(|_| !is_file).map(|entry| &*entry.name)).map_or_else(|| id.to_owned(), translate_name);
        let button = controls::choice_box(
            ui,
            slot.label,
            (&name, slot.ink(theme::TEXT)),
            slot.alarm(entry.is_some() || is_file),
        );
        controls::choose(&button, slot.id, self.art, || self.definitions(kind, &slot.field.suits)).map(Yaml::text)
    }

    pub(super) fn picture(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let art = self.catalogue.look_of(&Yaml::map([("art", slot.shown().clone())])).art.filter(|_| slot.key == "art");
        let name = |path: &str| title(&Path::new(bare(path)).file_stem().unwrap_or_default().to_string_lossy());
        let button = beside(ui, 1 + usize::from(art.is_some()), |ui| {
            controls::choice_box(ui, slot.label, (&name(slot.shown().word()), slot.ink(theme::TEXT)), slot.alarm(true))
        });
        if small(ui, "folder-open", &tr!("%s from a file", slot.label)).clicked() {
            self.asked = Some(Command::Browse(slot.id));
        }
        if let Some(art) = art.filter(|_| small(ui, "crop", &tr!("Frame the picture")).clicked()) {
            self.asked = Some(Command::Frame(slot.id, art));
        }
        let choice = |path: &str| {
            Choice::new(path, &name(path))
                .help(Some(path))
                .look(self.catalogue.look_of(&Yaml::map([("art", path.into())])))
        };
        let chosen = controls::choose(&button, slot.id, self.art, || {
            self.catalogue.pictures().into_iter().map(choice).collect()
        });
        chosen.map(Yaml::text).or_else(|| self.picking.take(slot.id))
    }

    pub(super) fn color(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let mut color = self.catalogue.look_of(&Yaml::map([("color", slot.shown().clone())])).color.unwrap_or([128; 3]);
        ui.spacing_mut().interact_size = egui::vec2(32.0, controls::HEIGHT);
        let swatch = ui.color_edit_button_srgb(&mut color);
        let picked = swatch.changed().then(|| format!("#{:02x}{:02x}{:02x}", color[0], color[1], color[2]));
        let typed = self.text_box(
            ui,
            slot.id,
            TextBox::new(slot.id, slot.label).hint(slot.inherited.word()),
            slot.value.word(),
        );
        let text = picked.or(typed).inspect(|_| self.typed = Some(slot.id.value()))?;
        Some(if text.is_empty() { Yaml::empty() } else { Yaml::text(text) })
    }
}
