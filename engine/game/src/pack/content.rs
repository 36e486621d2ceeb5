//! The definitions of all active packs, with patches and `extends` applied.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::validate::Validator;
use super::{Aliases, Base, Declarations, Mention, Origin, Pack, Source, Words, Yaml};
use crate::limits;
use crate::name::{Name, Tags, name, qualify, title};
use crate::problem::Problem;
use crate::value::{Fields, Value, field, overlay};

#[derive(Debug)]
pub struct Def {
    pub id: Name,
    pub kind: Name,
    pub base: Base,
    pub name: Arc<str>,
    pub tags: Tags,
    pub fields: Fields,
    /// The same, for looking one up.
    by_name: FxHashMap<Name, Value>,
    /// The engine's own terrain has none.
    pub origin: Option<Origin>,
}

impl Def {
    fn new(id: Name, kind: Name, base: Base, fields: Fields, origin: Option<Origin>) -> Def {
        let mut tags = Tags::default();
        field(&fields, name!("tags")).items().iter().filter_map(Value::as_str).for_each(|tag| tags.apply(tag));
        let name = field(&fields, name!("name")).as_str().map_or_else(|| title(&id).into(), Arc::from);
        Def { id, kind, base, name, tags, by_name: fields.clone().into_iter().collect(), fields, origin }
    }

    pub fn get(&self, key: Name) -> &Value {
        self.by_name.get(&key).unwrap_or(&crate::value::NIL)
    }
}

/// Everything that the active packs say, but for their dungeons. Shared between games and threads.
#[derive(Debug, Default)]
pub struct Content {
    /// In load order.
    pub packs: Vec<Arc<Pack>>,
    pub declared: Declarations,
    pub kinds_by_id: BTreeMap<Name, Name>,
    defs: FxHashMap<Name, Arc<Def>>,
    /// Files that failed to load. A name that stands in one is not also reported as unknown.
    pub unread: Vec<Arc<Source>>,
    /// What the definitions refer to.
    pub mentions: Vec<Mention>,
    /// Each patch as it is written: the id, and the fields.
    pub patches: Vec<(Yaml, Yaml)>,
    pub aliases: Aliases,
}

/// A definition as a file has it: its kind, name and fields.
type Entry = (Yaml, Yaml, Yaml);

/// A definition as its own pack and the patches wrote it.
struct Written {
    kind: Name,
    extends: Option<(Name, Origin)>,
    layers: Vec<Fields>,
}

impl Content {
    /// The engine's two sides, and those that kinds start their definitions on.
    pub fn usual_sides(&self) -> impl Iterator<Item = &str> {
        let defaults = self.declared.kinds.values().flat_map(|kind| &kind.defaults);
        ["heroes", "neutral"].into_iter().chain(defaults.filter_map(|fields| fields.find("side")?.as_str()))
    }

    pub fn read(
        packs: Vec<Arc<Pack>>,
        declared: Declarations,
        unread: Vec<Arc<Source>>,
        problems: &mut Vec<Problem>,
    ) -> Content {
        let mut content = Content { aliases: Aliases::of(&packs), packs, declared, unread, ..Content::default() };
        let (entries, patches) = content.gather(problems);
        let entries = content.index(entries, problems);
        let mut validator = Validator::new(&content, problems);
        let mut written = BTreeMap::new();
        for (id, kind, node) in &entries {
            let extends = node
                .find("extends")
                .and_then(|parent| Some((content.parent(*kind, parent, &mut validator)?, parent.at.clone())));
            let layers = vec![validator.written(node, &content.declared.kinds[kind].fields, id, &["extends"])];
            written.insert(*id, Written { kind: *kind, extends, layers });
        }
        for (key, patch) in &patches {
            let id = qualify(&key.at.pack(), key.as_written());
            let active = content.pack(id.split(':').next().unwrap_or_default().into()).is_some();
            if let Some(target) =
                active.then(|| validator.id(key, name!("definition"))).flatten().and_then(|id| written.get_mut(&id))
            {
                target.layers.push(validator.written(patch, &content.declared.kinds[&target.kind].fields, &id, &[]));
            }
        }
        let mut defaults = BTreeMap::new();
        for (name, kind) in &content.declared.kinds {
            let mut fields = validator.defaults(&kind.fields);
            kind.defaults
                .iter()
                .for_each(|node| overlay(&mut fields, &validator.written(node, &kind.fields, "defaults", &[])));
            defaults.insert(*name, fields);
        }
        let mut defs = FxHashMap::default();
        for (id, kind, node) in &entries {
            let mut fields = defaults[kind].clone();
            lineage(*id, &written, validator.problems)
                .iter()
                .rev()
                .flat_map(|id| &written[id].layers)
                .for_each(|layer| overlay(&mut fields, layer));
            let schema = &content.declared.kinds[kind];
            let missing = |name: &Name| !fields.contains_key(name) && node.find(name).is_none();
            if node.find("extends").is_none() || written[id].extends.is_some() {
                for (name, _) in schema.fields.iter().filter(|(name, field)| field.required && missing(name)) {
                    validator.fail::<()>(&node.at, format!("`{id}` needs `{name}`"));
                }
            }
            defs.insert(*id, Arc::new(Def::new(*id, *kind, schema.base, fields, Some(node.at.clone()))));
        }
        for (id, blocks) in [("floor", "nothing"), ("wall", "all"), ("nothing", "all")] {
            let fields = Fields::from([(name!("blocks"), Value::text(blocks))]);
            defs.insert(id.into(), Arc::new(Def::new(id.into(), name!("terrain"), Base::Terrain, fields, None)));
        }
        (content.mentions, content.defs, content.patches) = (validator.mentions, defs, patches);
        content
    }

    /// Reads every content file: its definitions, and its patches.
    fn gather(&mut self, problems: &mut Vec<Problem>) -> (Vec<Entry>, Vec<(Yaml, Yaml)>) {
        let (mut entries, mut patches) = (self.declared.defined.clone(), Vec::new());
        for pack in self.packs.clone() {
            for (_, path) in pack.files.yaml_in("content/") {
                let Some(root) = pack.yaml(path, problems) else {
                    self.unread.extend(pack.files.source(pack.id, path).ok());
                    continue;
                };
                let mut validator = Validator::new(self, problems);
                for (kind, all) in validator.entries(&root, "a content file") {
                    let all = validator
                        .entries(all, kind.as_written())
                        .into_iter()
                        .map(|(key, value)| (key.clone(), value.clone()));
                    match kind.as_written() {
                        "patches" => patches.extend(all),
                        _ => entries.extend(all.map(|(name, fields)| (kind.clone(), name, fields))),
                    }
                }
            }
        }
        (entries, patches)
    }

    /// Gives each definition its id and kind, so that they can refer to each other in any order.
    fn index(&mut self, entries: Vec<Entry>, problems: &mut Vec<Problem>) -> Vec<(Name, Name, Yaml)> {
        let mut validator = Validator::new(self, problems);
        let mut origins: BTreeMap<Name, Origin> = BTreeMap::new();
        let (mut indexed, mut unread) = (Vec::new(), Vec::new());
        for (kind, name, fields) in entries {
            if !self.declared.kinds.contains_key(&kind.as_written().into()) {
                validator.unknown::<(), _>(
                    &kind,
                    "kind",
                    self.declared.kinds.keys().map(Name::as_str).chain(["patches"]),
                );
                unread.push(Source::loose(name.at.pack(), name.as_written()));
            } else if name.as_written().contains(':') {
                validator.fail::<()>(&name.at, format!("to change `{}`, put it under `patches`", name.as_written()));
            } else if let Some(bare) = validator.word(&name, "an id") {
                let id = Name::from(&qualify(&name.at.pack(), &bare));
                match origins.insert(id, name.at.clone()) {
                    Some(first) => {
                        validator.problems.push(name.at.problem(format!("`{id}` is already defined at {first}")))
                    }
                    None => indexed.push((id, Name::from(kind.as_written()), Yaml { at: name.at, ..fields })),
                }
            }
        }
        self.unread.append(&mut unread);
        self.kinds_by_id = indexed.iter().map(|(id, kind, _)| (*id, *kind)).collect();
        indexed
    }

    /// What a definition may extend: one of its own kind, or of another with the same base.
    fn parent(&self, kind: Name, parent: &Yaml, validator: &mut Validator) -> Option<Name> {
        let shared =
            ["creature", "counter", "trap", "item"].into_iter().find(|base| self.declared.kinds[&kind].base.is(base));
        validator.id(parent, shared.map_or(kind, Name::from))
    }

    /// Whether a value holds a step that has this role.
    pub fn has_step(&self, value: &Value, role: Name) -> bool {
        let step = value.get("name").as_name().and_then(|name| self.declared.steps.get(&name));
        let mut inside = value.items().iter().chain(value.fields().values());
        step.is_some_and(|step| step.role == Some(role)) || inside.any(|inner| self.has_step(inner, role))
    }

    /// Checks a placement that a script wrote out, as one in a file is checked.
    pub fn placement(&self, written: &Value, at: &Origin) -> Result<Fields, String> {
        self.check_target(|validator| validator.placement(&Yaml::from_value(written, at), name!("thing")))
    }

    /// Checks a step or condition that a script wrote out.
    pub fn phrase(&self, written: &Value, words: &Words, what: &str, at: &Origin) -> Result<Value, String> {
        self.check_target(|validator| validator.phrase(&Yaml::from_value(written, at), words, what))
    }

    /// The full id of a definition that a script names.
    pub fn id(&self, written: &str, kind: Name, at: &Origin) -> Result<Name, String> {
        self.check_target(|validator| validator.id(&Yaml::scalar(at, written), kind))
    }

    fn check_target<T>(&self, check: impl FnOnce(&mut Validator) -> Option<T>) -> Result<T, String> {
        let mut problems = Vec::new();
        let checked = check(&mut Validator::new(self, &mut problems)).filter(|_| problems.is_empty());
        checked.ok_or_else(|| problems.iter().map(|problem| problem.message.as_str()).collect::<Vec<_>>().join("; "))
    }

    pub fn pack(&self, id: Name) -> Option<&Arc<Pack>> {
        self.packs.iter().find(|pack| pack.id == id)
    }

    /// The bytes of a file that is named as `pack:path`.
    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        let (pack, path) = name.split_once(':')?;
        Some(self.pack(pack.into())?.files.bytes(path, limits::PICTURE_BYTES).ok()?.into_owned())
    }

    /// The packs that are folders, and so can be watched.
    pub fn folders(&self) -> Vec<std::path::PathBuf> {
        let on_disk = self.packs.iter().filter(|pack| !pack.files.built_in && pack.files.root.is_dir());
        on_disk.map(|pack| pack.files.root.clone()).collect()
    }

    pub fn def(&self, id: Name) -> Option<&Arc<Def>> {
        self.defs.get(&id)
    }
}

/// A definition and its ancestors, nearest first.
fn lineage(id: Name, written: &BTreeMap<Name, Written>, problems: &mut Vec<Problem>) -> Vec<Name> {
    let mut line = vec![id];
    while let Some((parent, at)) = &written[&line[line.len() - 1]].extends {
        if line.contains(parent) || line.len() > limits::NESTING {
            let ids: Vec<&str> = line.iter().chain([parent]).map(Name::as_str).collect();
            let fault = if line.contains(parent) { "goes round in a cycle" } else { "goes too deep" };
            problems.push(at.problem(format!("`extends` {fault}: {}", ids.join(" -> "))));
            break;
        }
        line.push(*parent);
    }
    line
}
