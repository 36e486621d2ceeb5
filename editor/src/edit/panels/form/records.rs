//! Named fields: records, placements and definitions. A field shows as inherited until it is given a value of its own.

use std::collections::BTreeSet;

use delvekit_document::Refers;
use delvekit_game::language::translate;
use delvekit_game::language::translate_own;
use delvekit_game::pack::yaml::rank;
use delvekit_game::pack::{Base, Field, Schema, Type, Yaml, is_spelled_out};
use delvekit_game::{tr, translatable};
use eframe::egui::{Id, Ui, vec2};

use super::{Form, LABEL_WIDTH, Slot, beside, label_of};
use crate::controls::{self, Choice};
use crate::{theme, widgets};

/// A record with more fields than this shows only those that are needed or set.
const FEW: usize = 5;
const FIRST: [&str; 11] =
    ["label", "who", "name", "number", "notes", "hp", "description", "version", "authors", "license", "cover"];

fn in_order<'a>(schema: &'a Schema, keys: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut keys: Vec<&str> = keys.collect::<BTreeSet<_>>().into_iter().collect();
    keys.sort_by_cached_key(|key| {
        let field = schema.get(&(*key).into());
        let is_long = field.is_some_and(|field| {
            matches!(field.kind, Type::Steps | Type::Conditions | Type::List(_) | Type::Record { .. })
        });
        let first = FIRST.iter().position(|first| first == key).unwrap_or(FIRST.len());
        (first, is_long, !field.is_some_and(|field| field.required) && !is_long, rank(key))
    });
    keys
}

/// The fields of one value, and where their defaults come from.
#[derive(Clone, Copy)]
struct Fields<'a> {
    id: Id,
    schema: &'a Schema,
    value: &'a Yaml,
    inherited: &'a Yaml,
    /// The field that may be written alone, and the name that it then goes by.
    short: Option<(&'a str, &'a str)>,
}

impl Form<'_> {
    fn rows(&mut self, ui: &mut Ui, fields: Fields, keys: &[&str]) -> Option<Yaml> {
        let (unknown, mut changed) = (Field::default(), None);
        for &key in keys {
            let field = fields.schema.get(&key.into()).unwrap_or(&unknown);
            let (label, default) = (label_of(key), field.default_value());
            let inherited = Some(fields.inherited.get(key)).filter(|value| !value.is_empty()).unwrap_or(&default);
            let known_as =
                fields.short.filter(|(short, name)| *short == key && self.catalogue.words_for(name).next().is_some());
            let slot = Slot {
                id: fields.id.with(key),
                key: known_as.map_or(key, |(_, name)| name),
                label: &label,
                field,
                value: fields.value.get(key),
                inherited,
            };
            if let Some(new) = ui.push_id(key, |ui| self.row(ui, slot)).inner {
                // An empty list means something where it is needed, or where it takes away what is inherited.
                changed = Some(if field.required || !inherited.is_empty() || field.example.is_some() {
                    fields.value.with(key, new)
                } else {
                    fields.value.with_any(key, new)
                });
            }
        }
        changed
    }

    /// The fields that `always` picks, those that are set or have been asked for, and a button that offers the rest.
    fn some_rows(
        &mut self,
        ui: &mut Ui,
        fields: Fields,
        skip: &dyn Fn(&str) -> bool,
        always: &dyn Fn(&str, &Field) -> bool,
    ) -> Option<Yaml> {
        let key = fields.id.with("asked");
        let mut asked: BTreeSet<String> = ui.data(|data| data.get_temp(key)).unwrap_or_default();
        let set = fields.value.entries().into_iter().map(|(key, _)| key);
        let wanted = fields
            .schema
            .iter()
            .filter(|(key, field)| field.required || always(key, field) || asked.contains(key.as_str()));
        let keys = in_order(fields.schema, set.chain(wanted.map(|(key, _)| key.as_str())).filter(|key| !skip(key)));
        let changed = self.rows(ui, fields, &keys);
        // A row stays while its text is rubbed out to be typed again.
        if let (Some(new), Some(_)) = (&changed, self.typed) {
            asked.extend(keys.iter().filter(|key| new.get(key).is_empty()).map(|key| (*key).to_owned()));
        }
        let rest: Vec<_> =
            fields.schema.iter().filter(|(key, _)| !keys.contains(&key.as_str()) && !skip(key)).collect();
        if !rest.is_empty() {
            let button = controls::link(ui, &tr!("+ More fields"), &tr!("More fields"));
            let choices = || {
                rest.iter()
                    .map(|(key, field)| {
                        Choice::new(key, &label_of(key)).help(field.help.as_deref().map(translate).as_deref())
                    })
                    .collect()
            };
            if let Some(chosen) = controls::choose(&button, key, self.art, choices) {
                controls::focus_soon(ui.ctx(), fields.id.with(chosen.as_str()));
                ui.data_mut(|data| data.insert_temp(fields.id.with(chosen.as_str()).with("open"), true));
                asked.insert(chosen);
            }
        }
        ui.data_mut(|data| data.insert_temp(key, asked));
        changed
    }

    /// Every field of a file or an item, but for some.
    pub fn page(&mut self, ui: &mut Ui, id: Id, field: &Field, value: &Yaml, skip: &[&str]) -> Option<Yaml> {
        let fields = Fields { id, schema: field.fields(), value, inherited: Yaml::nothing(), short: None };
        self.some_rows(ui, fields, &|key| skip.contains(&key), &|_, field| !matches!(field.kind, Type::Any))
    }

    pub(super) fn record(&mut self, ui: &mut Ui, slot: Slot) -> Option<Yaml> {
        let Type::Record { fields: schema, short } = &slot.field.kind else { return None };
        let spelled_out = |value: &Yaml| match short {
            Some(short) if !is_spelled_out(value, schema) => Yaml::map([(short, value.clone())]),
            _ => value.clone(),
        };
        let value = &spelled_out(slot.value);
        let inherited = &spelled_out(slot.inherited);
        let fields =
            Fields { id: slot.id, schema, value, inherited, short: short.map(|short| (short.as_str(), slot.key)) };
        let always = |key: &str, field: &Field| {
            schema.len() <= FEW && slot.field.wording.is_none()
                || short.is_some_and(|short| short == key)
                || matches!(field.kind, Type::Steps | Type::Conditions | Type::Either(_))
                || !inherited.get(key).is_empty()
        };
        let new = self.some_rows(ui, fields, &|_| false, &always)?;
        ui.data_mut(|data| data.insert_temp(slot.id.with("open"), true));
        Some(match (&new.entries()[..], short) {
            // A lock with no way through it is still a lock.
            ([], _) if slot.field.example.is_none() => Yaml::empty(),
            ([(key, only)], Some(short))
                if *key == short.as_str() && !slot.value.is_map() && !is_spelled_out(only, schema) =>
            {
                (*only).clone()
            }
            _ => new.clone(),
        })
    }

    /// A placement's id. It may not be another's, nor a word that steps use.
    pub fn thing_id(&mut self, ui: &mut Ui, id: Id, current: &str) -> Option<String> {
        let (blueprint, catalogue) = (self.blueprint, self.catalogue);
        self.id_row(ui, id, current, |name| {
            blueprint.names(Refers::Thing).contains(name) || catalogue.is_reserved(name)
        })
    }

    pub fn id_row(&mut self, ui: &mut Ui, id: Id, current: &str, is_taken: impl Fn(&str) -> bool) -> Option<String> {
        ui.spacing_mut().item_spacing = vec2(4.0, 5.0);
        let row = ui.horizontal_top(|ui| {
            let (rect, label) =
                ui.allocate_exact_size(vec2(LABEL_WIDTH, controls::HEIGHT), eframe::egui::Sense::hover());
            ui.painter().text(
                rect.left_center(),
                eframe::egui::Align2::LEFT_CENTER,
                tr!("Id"),
                theme::regular(12.0),
                theme::MUTED,
            );
            label.on_hover_text(tr!("What triggers call it. They follow when it is changed."));
            beside(ui, 0, |ui| self.name_box(ui, id.with("id"), &tr!("Id"), current, is_taken))
        });
        row.inner
    }

    /// The fields of something that is carried, or that a step brings.
    pub(super) fn inner_placement(&mut self, ui: &mut Ui, slot: Slot, carried: bool) -> Option<Yaml> {
        let value = &slot.shown().as_placement();
        let kind = self.catalogue.entry(value.placed()).map(|entry| entry.kind);
        let mut schema = kind.and_then(|kind| self.catalogue.fields_of(kind)).cloned().unwrap_or_default();
        schema.extend((!carried).then(|| ("at".into(), Type::Square.into())));
        if self.catalogue.entry(value.placed()).is_some_and(|entry| entry.base == Base::Creature) {
            crate::edit::panels::stat_block::show(ui, self.open_pack, value);
        }
        let has_id = !carried || !value.get("id").is_empty();
        let renamed = has_id.then(|| self.thing_id(ui, slot.id, value.get("id").word())).flatten();
        let fields = Fields {
            id: slot.id,
            schema: &schema,
            value,
            inherited: &self.catalogue.inherited(value.placed()),
            short: None,
        };
        let is_usual = |key: &str, field: &Field| {
            key == "at"
                || (key == "hp" || carried && field.is_number() && field.default.is_none())
                    && !fields.inherited.get(key).is_empty()
        };
        let changed = self.some_rows(ui, fields, &|key| matches!(key, "is" | "id"), &is_usual);
        let new = renamed.map(|id| value.with("id", Yaml::text(id))).or(changed)?;
        Some(if new.keys().eq(["is"]) && !slot.value.is_map() { new.get("is").clone() } else { new })
    }

    /// The fields of a thing or a definition: first its own and those that suit it, and then all that it has from `parent`.
    pub fn derived(&mut self, ui: &mut Ui, id: Id, schema: &Schema, value: &Yaml, parent: &str) -> Option<Yaml> {
        self.shared(ui, id, schema, value, (&[parent].into(), &BTreeSet::new()))
    }

    /// The same for several things at once, which have these definitions, and whose own values for some keys differ.
    pub fn shared(
        &mut self,
        ui: &mut Ui,
        id: Id,
        schema: &Schema,
        value: &Yaml,
        (parents, differing): (&BTreeSet<&str>, &BTreeSet<&str>),
    ) -> Option<Yaml> {
        let all: Vec<Yaml> = parents.iter().map(|parent| self.catalogue.inherited(parent)).collect();
        let agreed = all
            .first()?
            .entries()
            .into_iter()
            .filter(|(key, one)| !differing.contains(key) && all.iter().all(|other| other.get(key) == *one));
        let inherited = &Yaml::map(agreed.map(|(key, one)| (key, one.clone())));
        let entries: Vec<_> = parents.iter().filter_map(|parent| self.catalogue.entry(parent)).collect();
        let fields = Fields { id, schema, value, inherited, short: None };
        let is_given = |key: &str| all.iter().all(|parent| !parent.get(key).is_empty());
        let is_usual = |key: &str, field: &Field| {
            let is_essential = key == "hp" || matches!(field.kind, Type::Steps);
            is_essential && is_given(key)
                || matches!(key, "name" | "art")
                || differing.contains(key)
                || !entries.is_empty() && entries.iter().all(|entry| entry.suits(&field.suits))
        };
        let is_below = |key: &str| is_given(key) && schema.get(&key.into()).is_some_and(|field| !is_usual(key, field));
        let skip = |key: &str| matches!(key, "is" | "id" | "at" | "extends") || is_below(key);
        let own = self.some_rows(ui, fields, &skip, &is_usual);
        let is_creature = entries.iter().all(|entry| entry.base == Base::Creature);
        let is_marked = |field: &Field| field.role.is_some_and(|role| role == "figure");
        let has_marks = schema.values().any(is_marked);
        let is_figure = |key: &&str| {
            let is_plain = |field: &Field| field.is_number() || matches!(field.kind, Type::Dice);
            is_creature
                && schema
                    .get(&(*key).into())
                    .is_some_and(|field| if has_marks { is_marked(field) } else { is_plain(field) })
        };
        let (figures, rest): (Vec<&str>, Vec<&str>) =
            in_order(schema, all[0].keys().filter(|key| is_below(key))).into_iter().partition(is_figure);
        let figures = self.folded(ui, fields, translatable!("Change its figures"), &figures);
        self.folded(ui, fields, translatable!("All else that it inherits"), &rest).or(figures).or(own)
    }

    /// Rows under a heading that opens them. It starts open if one of them has been changed.
    fn folded(&mut self, ui: &mut Ui, fields: Fields, heading: &str, keys: &[&str]) -> Option<Yaml> {
        keys.first()?;
        let (key, changed) =
            (fields.id.with(heading), keys.iter().filter(|key| !fields.value.get(key).is_empty()).count());
        let open = ui.data(|data| data.get_temp(key)).unwrap_or(changed > 0);
        let remark = if changed > 0 { tr!("%s changed", changed) } else { String::new() };
        let icon = (if open { "chevron-down" } else { "chevron-right" }, theme::MUTED);
        let clicked = widgets::list_row(ui, icon, &translate_own(heading), &remark, false).clicked();
        ui.data_mut(|data| data.insert_temp(key, open != clicked));
        open.then(|| self.rows(ui, fields, keys)).flatten()
    }
}
