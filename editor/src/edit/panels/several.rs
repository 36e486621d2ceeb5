//! The inspector for a selection of more than one item. Things are edited together.

use std::collections::BTreeSet;

use delvekit_document::Item;
use delvekit_game::pack::{Schema, Yaml};
use delvekit_game::tr;
use eframe::egui::{Id, Ui};

use super::form::Form;
use super::inspector::{offer, title};
use super::outline;
use crate::edit::state::actions::Action;
use crate::edit::state::command::Command;
use crate::edit::state::scene::Scene;
use crate::modal::explain;

const MOST_LISTED: usize = 16;
/// More than these are a whole map's worth, and would slow each frame.
const MOST_EDITED: usize = 200;

pub fn show(ui: &mut Ui, scene: &mut Scene, form: &mut Form) {
    let items: BTreeSet<Item> = scene.selection.items.iter().map(|item| item.whole()).collect();
    let ground = scene.selection.area.map(|area| tr!("Ground, %s by %s, and all on it", area.width(), area.height()));
    title(ui, &tr!("Selection"), &ground.unwrap_or_else(|| tr!("%s {part|parts}", items.len())));
    if scene.selection.area.is_none() && items.len() <= MOST_EDITED {
        together(ui, scene, form, &items);
    }
    for item in items.into_iter().take(MOST_LISTED) {
        outline::item_row(ui, scene, item, outline::describe(scene.open_pack, item));
    }
    offer(ui, scene, &[Action::SaveTile, Action::Duplicate, Action::Turn, Action::Flip, Action::Delete]);
}

/// The fields that all of them have. One in which they differ is blank until it is given.
fn together(ui: &mut Ui, scene: &mut Scene, form: &mut Form, items: &BTreeSet<Item>) -> Option<()> {
    let (catalogue, blueprint) = (&scene.open_pack.catalogue, &scene.open_pack.blueprint);
    let placed: Vec<Yaml> = items.iter().map(|item| blueprint.value(*item).as_placement()).collect();
    let entries: Vec<_> = placed.iter().map(|one| catalogue.entry(one.placed())).collect::<Option<_>>()?;
    let schemas: Vec<&Schema> = entries.iter().map(|entry| catalogue.fields_of(entry.kind)).collect::<Option<_>>()?;
    let mut schema = (*schemas.first()?).clone();
    schema.retain(|key, _| schemas.iter().all(|other| other.contains_key(key)));
    let is_shared = |key: &str| placed.iter().all(|other| other.get(key).reads_as(placed[0].get(key)));
    let shared =
        placed[0].entries().into_iter().filter(|(key, _)| schema.contains_key(&(*key).into()) && is_shared(key));
    let shared = Yaml::map(shared.map(|(key, value)| (key, value.clone())));
    let differing: BTreeSet<&str> = placed.iter().flat_map(Yaml::keys).filter(|key| !is_shared(key)).collect();
    let parents: BTreeSet<&str> = placed.iter().map(Yaml::placed).collect();
    explain(ui, tr!("What you set here is set on all of them. Where they differ, it is blank."));
    let new = form.shared(ui, Id::unique(("several", items)), &schema, &shared, (&parents, &differing));
    ui.separator();
    let new = new?;
    let keys: BTreeSet<&str> = new.keys().chain(shared.keys()).filter(|key| new.get(key) != shared.get(key)).collect();
    let fields: Vec<(String, Yaml)> = keys.into_iter().map(|key| (key.to_owned(), new.get(key).clone())).collect();
    scene.ask(Command::Edit(tr!("Change them all"), form.typed, Box::new(move |edit| edit.set_on_all(&fields))));
    Some(())
}
