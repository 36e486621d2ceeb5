//! Finds the text that is written nowhere, since it is made from the ids that a pack declares.

use std::collections::BTreeSet;

use delvekit_game::language::NAME;
use delvekit_game::name::{Name, title};
use delvekit_game::pack::{Content, Field, Origin, Pack, Type};

use super::Gathered;

pub(super) fn gather(pack: &Pack, content: &Content, gathered: &mut Gathered) {
    let (declared, is_own) = (&content.declared, |at: &&Origin| at.pack() == pack.id);
    for def in content.kinds_by_id.keys().filter_map(|id| content.def(*id)) {
        if let Some(at) = def.origin.as_ref().filter(is_own) {
            gathered.add_if_new(
                Some(NAME),
                &def.name,
                at,
                format!("The name of `{}`, one of the {}", def.id, def.kind),
            );
        }
    }
    for action in declared.actions.iter().filter(|action| is_own(&&action.at)) {
        gathered.add_if_new(None, &action.label, &action.at, format!("The button of the action `{}`", action.name));
    }
    let rulings = declared.owned_by(pack.id, "ruling");
    for ruling in declared.rulings.iter().filter(|ruling| rulings.contains(&ruling.name)) {
        gathered.add_if_new(None, &ruling.label, &pack.at, format!("The button of the ruling `{}`", ruling.name));
    }
    for (key, field) in &pack.settings {
        let options = if let Type::Choice(options) = &field.kind { &options[..] } else { &[] };
        for word in [key].into_iter().chain(options) {
            gathered.add_if_new(None, &title(&word.replace('_', "-")), &pack.at, format!("The setting `{key}`"));
        }
    }
    let mut keys = BTreeSet::new();
    for (name, word) in declared.steps.iter().chain(&declared.conditions).chain(&declared.trigger_events) {
        if is_own(&&word.at) {
            keys.insert(*name);
            word.value.iter().for_each(|field| keys_within(field, &mut keys));
        }
    }
    let scripts = pack.files.paths().filter(|path| path.ends_with(".lua") && !path.starts_with("tests/"));
    let scripts: String =
        scripts.filter_map(|path| Some(pack.files.source(pack.id, path).ok()?.text.clone())).collect();
    let written: BTreeSet<&str> = scripts.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
    // A field does not know which pack has declared it.
    for (kind, (key, field)) in
        declared.kinds.iter().flat_map(|(name, kind)| kind.fields.iter().map(move |it| (name, it)))
    {
        if written.contains(key.as_str()) {
            keys.extend([*key].into_iter().chain(Some(*kind).filter(|kind| written.contains(kind.as_str()))));
            keys_within(field, &mut keys);
        }
    }
    for key in keys {
        gathered.add_if_new(None, &title(&key), &pack.at, format!("The editor's label for `{key}`"));
    }
}

fn keys_within(field: &Field, keys: &mut BTreeSet<Name>) {
    match &field.kind {
        Type::List(item) | Type::Map(item) => keys_within(item, keys),
        Type::Either(all) => all.iter().for_each(|one| keys_within(one, keys)),
        _ => {
            for (key, inner) in field.fields() {
                keys.insert(*key);
                keys_within(inner, keys);
            }
        }
    }
}
