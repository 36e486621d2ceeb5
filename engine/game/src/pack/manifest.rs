//! One pack and what its `pack.yaml` says.

use semver::{Version, VersionReq};

use super::fields::{Field, Schema, Type};
use super::files::Files;
use super::formats::format;
use super::single_pack::{Dependency, Pack};
use super::validate::Validator;
use super::yaml::untyped;
use super::{Content, Yaml};
use crate::name::Name;
use crate::problem::Problem;
use crate::value::{Value, field};

/// The newest pack API that this engine knows.
const API: i32 = 1;

impl Pack {
    /// Reads the manifest among a pack's files. It fails only if `pack.yaml` is missing or cannot be read as text.
    /// Mistakes inside the manifest are kept in the pack's `problems`.
    pub fn read(files: Files) -> Result<Pack, Box<Problem>> {
        let missing = || {
            let near = files.paths().find(|path| path.to_lowercase().starts_with("pack."));
            let hint = near.map(|near| format!("; rename `{near}`")).unwrap_or_default();
            Problem::new(format!("this is not a pack: it has no pack.yaml{hint}")).in_file(files.root.display())
        };
        let path = files.yaml_in("").find(|(stem, _)| *stem == "pack").ok_or_else(missing)?.1;
        // Until the id has been read, and if it cannot be, the folder's name stands in for it.
        let folder = files.root.file_stem().map(|stem| stem.to_string_lossy()).unwrap_or_default();
        let draft = Yaml::read(&files.source(Name::from(&folder), path)?, &mut Vec::new());
        let id = Name::from(draft.as_ref().and_then(|root| root.find("id")?.as_str()).unwrap_or(&folder));
        let source = files.source(id, path)?;

        let mut problems = Vec::new();
        let root = Yaml::read(&source, &mut problems);
        let nothing = Content::default();
        let fields = root
            .as_ref()
            .map(|root| Validator::new(&nothing, &mut problems).record(root, format("manifest"), "pack.yaml"));
        let fields = fields.unwrap_or_default();
        let get = |key: &str| root.as_ref().and_then(|root| root.find(key));
        if let (Some(node), Some(api)) =
            (get("api"), field(&fields, "api".into()).as_whole().filter(|api| !(1..=API).contains(api)))
        {
            problems.push(
                node.at.problem(format!("this pack is written for api {api}, and this Delvekit knows only api {API}")),
            );
        }
        Ok(Pack {
            id,
            name: field(&fields, "name".into()).as_str().map_or_else(|| crate::name::title(&id), str::to_owned),
            version: get("version").and_then(|node| version(node, &mut problems)).unwrap_or(Version::new(0, 0, 0)),
            requires: dependencies(get("requires"), &mut problems),
            optional: dependencies(get("optional"), &mut problems),
            conflicts: dependencies(get("conflicts"), &mut problems),
            settings: get("settings").map(|node| settings(node, &mut problems)).unwrap_or_default(),
            ruleset: field(&fields, "ruleset".into()).is_true(),
            party: get("party").cloned(),
            cover: get("cover").cloned(),
            aliases: get("aliases").cloned(),
            at: get("id").map_or(source.at(1), |id| id.at.clone()),
            fields,
            files,
            problems,
        })
    }
}

/// What a dungeon or campaign file asks of the packs that it is played with.
#[derive(Clone, Debug, Default)]
pub struct Needs {
    /// The packs that must be active as well as those that the file's own pack requires.
    pub requires: Vec<Dependency>,
    /// Each `pack.setting` and its value, unless the player says otherwise.
    pub set: Vec<(Yaml, Yaml)>,
}

impl Needs {
    /// Reads a file's `requires` and `set`, which needs no pack to be loaded. What is wrong is added to `problems`.
    pub fn of(root: &Yaml, problems: &mut Vec<Problem>) -> Needs {
        let nothing = Content::default();
        let set = root.find("set").map(|set| {
            Validator::new(&nothing, problems)
                .entries(set, "set")
                .into_iter()
                .map(|(key, value)| (key.clone(), value.clone()))
                .collect()
        });
        Needs { requires: dependencies(root.find("requires"), problems), set: set.unwrap_or_default() }
    }

    /// Equal for needs that one load of the packs can meet.
    pub fn key(&self) -> String {
        let requires = self.requires.iter().map(|dependency| format!("{} {};", dependency.id, dependency.range));
        requires
            .chain(self.set.iter().map(|(key, value)| format!("{}={};", key.as_written(), untyped(value))))
            .collect()
    }
}

fn version(node: &Yaml, problems: &mut Vec<Problem>) -> Option<Version> {
    let text = node.as_str()?;
    let found = ["", ".0", ".0.0"].into_iter().find_map(|rest| Version::parse(&format!("{text}{rest}")).ok());
    if found.is_none() {
        problems.push(node.at.problem(format!("`version` must be three numbers such as 1.0.0, not `{text}`")));
    }
    found
}

/// Reads `{ id: range }`, or a list of ids or of those.
fn dependencies(node: Option<&Yaml>, problems: &mut Vec<Problem>) -> Vec<Dependency> {
    let mut all = Vec::new();
    for item in node.into_iter().flat_map(Yaml::items) {
        if !item.is_map() {
            all.push(Dependency { id: item.as_written().into(), range: VersionReq::STAR, at: item.at.clone() });
        }
        for (id, range) in item.pairs() {
            match VersionReq::parse(if range.is_empty() { "*" } else { range.as_written() }) {
                Ok(range) => all.push(Dependency { id: id.as_written().into(), range, at: id.at.clone() }),
                Err(_) => problems.push(
                    id.at.problem(format!("{} is not a version range such as ^1 or \">=1.2, <3\"", range.describe())),
                ),
            }
        }
    }
    all.sort_by_key(|dependency| dependency.id);
    all
}

/// Each setting is a field's declaration. Its type may be left to its default, which may stand alone.
fn settings(node: &Yaml, problems: &mut Vec<Problem>) -> Schema {
    let nothing = Content::default();
    let mut schema = Schema::new();
    for (name, setting) in Validator::new(&nothing, problems).entries(node, "settings") {
        let default = if setting.is_map() { setting.find("default") } else { Some(setting) };
        let typed = setting.find("type").or(setting.find("options")).is_some();
        let field = match default {
            None => {
                problems.push(name.at.problem(format!("the setting `{}` needs a `default`", name.as_written())));
                continue;
            }
            Some(_) if typed => Field::read(setting, problems),
            Some(default) => {
                let kind = match untyped(default) {
                    Value::Number(_) => Type::Number,
                    Value::Flag(_) => Type::Flag,
                    Value::Text(_) => Type::Text,
                    _ => Type::Any,
                };
                Field { default: Some(default.clone()), ..Field::with_options(kind, setting) }
            }
        };
        schema.insert(name.as_written().into(), field);
    }
    schema
}
