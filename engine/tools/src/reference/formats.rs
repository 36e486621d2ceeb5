//! The page of YAML formats, from the fields that the engine and the packs declare.

use delvekit_game::game::{Loader, Request};
use delvekit_game::pack::{Field, Library, Schema, Type, Words};
use delvekit_game::problem::Problems;

use super::{heading, table};
use crate::formats::Formats;

const GROUPS: [&str; 8] = ["definition", "thing", "creature", "counter", "trap", "item", "effect", "terrain"];

fn type_of(field: &Field) -> String {
    let joined = |all: Vec<String>, with: &str| all.join(with);
    let kind = match &field.kind {
        Type::Choice(options) => joined(options.iter().map(|option| format!("`{option}`")).collect(), ", "),
        Type::Id(kind) => format!("id of {kind}"),
        Type::Placement(kind) => format!("placement of {kind}"),
        Type::List(item) => format!("list of {}", type_of(item)),
        Type::Map(item) => format!("map to {}", type_of(item)),
        Type::Record { short: Some(short), .. } => format!("fields, or `{short}` alone"),
        Type::Record { .. } => "fields".to_owned(),
        Type::Either(all) => joined(all.iter().map(type_of).collect(), " or "),
        Type::TriggerEvent => "event".to_owned(),
        simple => format!("{simple:?}").to_lowercase(),
    };
    match (field.min, field.max) {
        (Some(min), Some(max)) => format!("{kind}, {min} to {max}"),
        (Some(min), None) => format!("{kind}, from {min}"),
        (None, Some(max)) => format!("{kind}, up to {max}"),
        (None, None) => kind,
    }
}

/// A row for the field, and one for each field within it.
fn rows(name: &str, field: &Field, help: Option<&str>) -> Vec<[String; 3]> {
    let default = field.default.as_ref().and_then(|node| node.as_str()).map(|text| format!("Left out, `{text}`."));
    let about = [field.required.then_some("Required."), help, default.as_deref()];
    let own = [format!("`{name}`"), type_of(field), about.into_iter().flatten().collect::<Vec<_>>().join(" ")];
    [own].into_iter().chain(inner_rows(name, field)).collect()
}

fn inner_rows(name: &str, field: &Field) -> Vec<[String; 3]> {
    match &field.kind {
        Type::List(item) | Type::Map(item) => inner_rows(name, item),
        Type::Either(all) => all.iter().flat_map(|one| inner_rows(name, one)).collect(),
        _ => field
            .fields()
            .iter()
            .flat_map(|(key, one)| rows(&format!("{name}.{key}"), one, one.help.as_deref()))
            .collect(),
    }
}

fn fields(schema: &Schema) -> String {
    table(["Field", "Type", "Is"], schema.iter().flat_map(|(name, field)| rows(name, field, field.help.as_deref())))
}

fn words(title: &str, words: &Words) -> String {
    let rows = words.iter().flat_map(|(name, word)| match &word.value {
        Some(field) => rows(name, field, word.help.as_deref()),
        None => vec![[format!("`{name}`"), "none".to_owned(), word.help.as_deref().unwrap_or_default().to_owned()]],
    });
    format!("### {title}\n\n{}", table(["Name", "Value", "Means"], rows))
}

/// The Markdown page of every file's fields, every kind and the phrases of triggers. Fails if the packs do not load.
pub fn formats(library: &Library, request: &Request) -> Result<String, Problems> {
    let (pack, content) = Loader::content(library, request)?;
    let declared = &content.declared;
    let mut page = heading("Formats", &format!("formats {}", pack.id));
    page += "Name a rule set or your own pack there to see its fields and steps too. `a.b` is the field `b` within `a`.\n\n## Files\n\n";
    page.extend(
        Formats::new(&content).files().map(|(_, place, field)| format!("### `{place}`\n\n{}", fields(field.fields()))),
    );

    page += "## Content\n\nEach top-level key of a file in `content/` is a kind, or `patches`. A definition may say `extends`, and has the fields of its kind's groups.\n\n";
    for group in GROUPS.into_iter().filter(|group| !declared.group(group).is_empty()) {
        page += &format!("### The group `{group}`\n\n{}", fields(&declared.group(group)));
    }
    for (name, kind) in &declared.kinds {
        let groups: Vec<&str> = GROUPS.into_iter().filter(|group| kind.base.is(group)).collect();
        let mut own = kind.fields.clone();
        groups.iter().flat_map(|group| declared.group(group)).for_each(|(name, _)| _ = own.remove(&name));
        let help = kind.help.as_ref().map(|help| format!("{help} ")).unwrap_or_default();
        page += &format!("### The kind `{name}`\n\n{help}Its groups: {}.\n\n{}", groups.join(", "), fields(&own));
    }
    let vocabularies =
        [("Events", &declared.trigger_events), ("Conditions", &declared.conditions), ("Steps", &declared.steps)];
    Ok(page + "## Triggers\n\n" + &vocabularies.map(|(title, all)| words(title, all)).concat())
}
