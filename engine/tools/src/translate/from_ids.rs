//! Finds the text that is written nowhere, since it is made from the ids that a pack declares.

use std::collections::BTreeSet;

use delvekit_game::language::{LABEL, NAME};
use delvekit_game::name::title;
use delvekit_game::pack::{Content, Field, Origin, Pack, Type, format};

use super::Gathered;

/// Those of the engine's formats that the editor has forms for.
const EDITED_FORMATS: [&str; 16] = [
    "definition",
    "thing",
    "creature",
    "trap",
    "item",
    "effect",
    "terrain",
    "manifest",
    "tile",
    "dungeon",
    "campaign",
    "stamp",
    "wall",
    "link",
    "puzzle",
    "trigger",
];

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
    let mut labels = BTreeSet::new();
    for (name, word) in declared.steps.iter().chain(&declared.conditions).chain(&declared.trigger_events) {
        if is_own(&&word.at) {
            labels.insert(title(name));
            word.value.iter().for_each(|field| labels_within(field, &mut labels));
        }
    }
    let earlier = content.packs.iter().take_while(|other| other.id != pack.id).flat_map(|other| declaring_words(other));
    let written = &declaring_words(pack) - &earlier.collect();
    // A field does not know which pack has declared it.
    for (kind, (key, field)) in
        declared.kinds.iter().flat_map(|(name, kind)| kind.fields.iter().map(move |it| (name, it)))
    {
        if written.contains(key.as_str()) {
            labels.insert(title(key));
            labels.extend(written.contains(kind.as_str()).then(|| title(kind)));
            labels_within(field, &mut labels);
        }
    }
    if content.packs.first().is_some_and(|first| first.id == pack.id) {
        // The engine has no pack of its own, so its fields go with the one that all the others stand on.
        for (key, field) in EDITED_FORMATS.into_iter().flat_map(format) {
            labels.insert(title(key));
            labels_within(field, &mut labels);
            if let Some(help) = &field.help {
                gathered.add_if_new(None, help, &pack.at, format!("The editor's help for the field `{key}`"));
            }
        }
        labels.extend(declared.kinds.keys().filter(|kind| !format(kind).is_empty()).map(|kind| title(kind)));
    }
    for label in labels.iter().filter(|label| label.contains(char::is_alphabetic)) {
        gathered.add(Some(LABEL), label, &pack.at, "The editor's word for a field, a step or an option".to_owned());
    }
}

/// Every word of those of a pack's scripts that declare fields.
fn declaring_words(pack: &Pack) -> BTreeSet<String> {
    let scripts = pack.files.paths().filter(|path| path.ends_with(".lua") && !path.starts_with("tests/"));
    let mut words = BTreeSet::new();
    for source in scripts.filter_map(|path| pack.files.source(pack.id, path).ok()) {
        if source.text.contains("rules.fields") || source.text.contains("rules.kind") {
            words.extend(
                source.text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').map(str::to_owned),
            );
        }
    }
    words
}

fn labels_within(field: &Field, labels: &mut BTreeSet<String>) {
    match &field.kind {
        Type::List(item) | Type::Map(item) => labels_within(item, labels),
        Type::Either(all) => all.iter().for_each(|one| labels_within(one, labels)),
        Type::Choice(options) => labels.extend(options.iter().map(|word| word.replace('-', " "))),
        _ => {
            for (key, inner) in field.fields() {
                labels.insert(title(key));
                labels_within(inner, labels);
            }
        }
    }
}
