//! Reads the packs' definitions, applying patches and `extends`, and checks values against them.

use crate::translatable;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::content::{Content, Def};
use super::validate::Validator;
use super::{Aliases, Base, Declarations, Mention, Origin, Pack, Source, Words, Yaml};
use crate::limits;
use crate::name::{Name, name, qualify};
use crate::problem::{Problem, suggest};
use crate::value::{Fields, Value, overlay};

/// A definition as a file has it: its kind, name and fields.
type FileEntry = (Yaml, Yaml, Yaml);

/// A definition as its own pack and the patches wrote it.
struct WrittenDef {
    kind: Name,
    extends: Option<(Name, Origin)>,
    layers: Vec<Fields>,
}

impl Content {
    /// Reads the definitions of `packs`, which are in load order, and adds what is wrong to `problems`.
    /// `unread` holds the files that have already failed to load.
    pub fn read(
        packs: Vec<Arc<Pack>>,
        mut declared: Declarations,
        unread: Vec<Arc<Source>>,
        problems: &mut Vec<Problem>,
    ) -> Content {
        declared.scopes.learn_packs(&packs);
        declared.finish();
        let mut content = Content { aliases: Aliases::of(&packs), packs, declared, unread, ..Content::default() };
        let (entries, patches) = content.gather(problems);
        let entries = content.index(entries, problems);
        // Dice come first, since any other definition may roll them.
        for are_dice in [true, false] {
            let entries: Vec<_> = entries.iter().filter(|(id, ..)| content.is_die(*id) == are_dice).collect();
            let id = |key: &Yaml| qualify(&key.at.pack(), key.as_written());
            let is_of_a_die = |id: String| content.is_die(content.aliases.now(&id).unwrap_or(&id).into());
            let patches: Vec<_> = patches.iter().filter(|(key, _)| is_of_a_die(id(key)) == are_dice).collect();
            let (defs, mentions) = content.define(&entries, &patches, are_dice, problems);
            content.defs.extend(defs);
            content.mentions.extend(mentions);
            if are_dice {
                content.make_dice(problems);
            }
        }
        let plain = [
            ("floor", translatable!("Floor"), "nothing"),
            ("wall", translatable!("Wall"), "all"),
            ("nothing", translatable!("Nothing"), "all"),
        ];
        for (id, name, blocks) in plain {
            let fields = Fields::from([(name!("blocks"), Value::text(blocks))]);
            let mut def = Def::new(id.into(), name!("terrain"), Base::Terrain, fields, None);
            def.name = name.into();
            content.defs.insert(id.into(), Arc::new(def));
        }
        content.patches = patches;
        content
    }

    /// Makes the definitions of the dice, or of all else. Gives them, and what they refer to.
    fn define(
        &self,
        entries: &[&(Name, Name, Yaml)],
        patches: &[&(Yaml, Yaml)],
        are_dice: bool,
        problems: &mut Vec<Problem>,
    ) -> (FxHashMap<Name, Arc<Def>>, Vec<Mention>) {
        let mut validator = Validator::new(self, problems);
        let mut written = BTreeMap::new();
        for (id, kind, node) in entries {
            let extends = node
                .find("extends")
                .and_then(|parent| Some((self.parent(*kind, parent, &mut validator)?, parent.at.clone())));
            let layers = vec![validator.written(node, &self.declared.kinds[kind].fields, id, &["extends"])];
            written.insert(*id, WrittenDef { kind: *kind, extends, layers });
        }
        for (key, patch) in patches {
            let id = qualify(&key.at.pack(), key.as_written());
            let active = self.pack(id.split(':').next().unwrap_or_default().into()).is_some();
            if let Some(target) =
                active.then(|| validator.id(key, name!("definition"))).flatten().and_then(|id| written.get_mut(&id))
            {
                target.layers.push(validator.written(patch, &self.declared.kinds[&target.kind].fields, &id, &[]));
            }
        }
        let mut defaults = BTreeMap::new();
        for (name, kind) in self.declared.kinds.iter().filter(|(name, _)| !are_dice || **name == "dice") {
            let mut fields = validator.defaults(&kind.fields);
            for node in &kind.defaults {
                overlay(&mut fields, &validator.written(node, &kind.fields, "defaults", &[]));
            }
            defaults.insert(*name, fields);
        }
        let mut defs = FxHashMap::default();
        for (id, kind, node) in entries {
            let mut fields = defaults[kind].clone();
            for layer in lineage(*id, &written, validator.problems).iter().rev().flat_map(|id| &written[id].layers) {
                overlay(&mut fields, layer);
            }
            let schema = &self.declared.kinds[kind];
            let missing = |name: &Name| !fields.contains_key(name) && node.find(name).is_none();
            if node.find("extends").is_none() || written[id].extends.is_some() {
                for (name, _) in schema.fields.iter().filter(|(name, field)| field.required && missing(name)) {
                    validator.fail::<()>(&node.at, format!("`{id}` needs `{name}`"));
                }
            }
            defs.insert(*id, Arc::new(Def::new(*id, *kind, schema.base, fields, Some(node.at.clone()))));
        }
        (defs, validator.mentions)
    }

    /// Reads every content file: its definitions, and its patches.
    fn gather(&mut self, problems: &mut Vec<Problem>) -> (Vec<FileEntry>, Vec<(Yaml, Yaml)>) {
        let mut entries = self.declared.defined.clone();
        let mut patches = Vec::new();
        for pack in self.packs.clone() {
            for (_, path) in pack.files.yaml_in("content/") {
                let Some(root) = pack.yaml(path, problems) else {
                    self.unread.extend(pack.files.source(pack.id, path).ok());
                    continue;
                };
                let mut validator = Validator::new(self, problems);
                for (kind, all) in validator.entries(&root, "content") {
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
    fn index(&mut self, entries: Vec<FileEntry>, problems: &mut Vec<Problem>) -> Vec<(Name, Name, Yaml)> {
        let mut validator = Validator::new(self, problems);
        let mut origins: BTreeMap<Name, Origin> = BTreeMap::new();
        let (mut indexed, mut unread) = (Vec::new(), Vec::new());
        for (kind, name, fields) in entries {
            let key = self.declared.scopes.key("kind", kind.as_written().into(), || Some(kind.at.pack()));
            if !self.declared.kinds.contains_key(&key) {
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
                    None => indexed.push((id, key, Yaml { at: name.at, ..fields })),
                }
            }
        }
        self.unread.append(&mut unread);
        self.kinds_by_id = indexed.iter().map(|(id, kind, _)| (*id, *kind)).collect();
        for (id, kind) in &self.kinds_by_id {
            let bases = self.declared.kinds[kind].base.groups().iter().copied().filter(|base| kind != base);
            for key in bases.map(Name::from).chain([*kind]) {
                self.ids_by_kind.entry(key).or_default().push(*id);
            }
        }
        indexed
    }

    /// What a definition may extend: one of its own kind, or of another with the same base.
    fn parent(&self, kind: Name, parent: &Yaml, validator: &mut Validator) -> Option<Name> {
        let shared =
            ["creature", "counter", "trap", "item"].into_iter().find(|base| self.declared.kinds[&kind].base.is(base));
        validator.id(parent, shared.map_or(kind, Name::from))
    }

    /// Checks a placement that a script wrote out, as one in a file is checked.
    pub fn placement(&self, written: &Value, at: &Origin) -> Result<Fields, String> {
        self.validated(|validator| validator.placement(&Yaml::from_value(written, at), name!("thing")))
    }

    /// Checks a step or condition that a script wrote out.
    pub fn phrase(&self, written: &Value, words: &Words, what: &str, at: &Origin) -> Result<Value, String> {
        self.validated(|validator| validator.phrase(&Yaml::from_value(written, at), words, what))
    }

    /// The full id of a definition that a script names.
    pub fn id(&self, written: &str, kind: Name, at: &Origin) -> Result<Name, String> {
        self.validated(|validator| validator.id(&Yaml::scalar(at, written), kind))
    }

    fn validated<T>(&self, check: impl FnOnce(&mut Validator) -> Option<T>) -> Result<T, String> {
        let mut problems = Vec::new();
        let checked = check(&mut Validator::new(self, &mut problems)).filter(|_| problems.is_empty());
        checked.ok_or_else(|| problems.iter().map(|problem| problem.message.as_str()).collect::<Vec<_>>().join("; "))
    }
}

/// A definition and its ancestors, nearest first.
fn lineage(id: Name, written: &BTreeMap<Name, WrittenDef>, problems: &mut Vec<Problem>) -> Vec<Name> {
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

impl Aliases {
    /// Each of a pack's aliases must lead from an id that is gone to one that is there.
    pub fn check(pack: &Pack, content: &Content, problems: &mut Vec<Problem>) {
        let places = content
            .packs
            .iter()
            .flat_map(|pack| pack.dungeons().chain(pack.campaigns()).map(|(id, _)| format!("{}:{id}", pack.id)));
        let known: BTreeSet<String> = content.kinds_by_id.keys().map(ToString::to_string).chain(places).collect();
        for (old, new) in pack.aliases.iter().flat_map(|all| all.pairs()) {
            let id = format!("{}:{}", pack.id, old.as_written());
            let now = content.aliases.now(&id).unwrap_or_default();
            let fault = if old.as_written().contains(':') {
                "an alias is for one of this pack's own ids, written bare".to_owned()
            } else if known.contains(&id) {
                format!("`{id}` is still in the pack, so it cannot be an old id; an alias is `old: new`")
            } else if known.contains(now) || !content.unread.is_empty() {
                continue;
            } else {
                format!("`{id}` is now `{now}`, but nothing has that id{}", suggest(new.as_written(), &known))
            };
            problems.push(old.at.problem(fault));
        }
    }
}
