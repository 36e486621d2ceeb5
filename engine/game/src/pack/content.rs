//! The definitions of all active packs, with patches and `extends` applied.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Aliases, Base, Declarations, Mention, Origin, Pack, Source, Yaml};
use crate::limits;
use crate::name::{Name, Tags, name, title};
use crate::value::{Fields, Value, field};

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
    pub(super) fn new(id: Name, kind: Name, base: Base, fields: Fields, origin: Option<Origin>) -> Def {
        let mut tags = Tags::default();
        for tag in field(&fields, name!("tags")).items().iter().filter_map(Value::as_str) {
            tags.apply(tag);
        }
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
    pub(super) defs: FxHashMap<Name, Arc<Def>>,
    /// Files that failed to load. A name that stands in one is not also reported as unknown.
    pub unread: Vec<Arc<Source>>,
    /// What the definitions refer to.
    pub mentions: Vec<Mention>,
    /// Each patch as it is written: the id, and the fields.
    pub patches: Vec<(Yaml, Yaml)>,
    pub aliases: Aliases,
}

impl Content {
    /// The engine's two sides, and those that kinds start their definitions on.
    pub fn usual_sides(&self) -> impl Iterator<Item = &str> {
        let defaults = self.declared.kinds.values().flat_map(|kind| &kind.defaults);
        ["heroes", "neutral"].into_iter().chain(defaults.filter_map(|fields| fields.find("side")?.as_str()))
    }

    /// Whether a value holds a step that has this role.
    pub fn has_step(&self, value: &Value, role: Name) -> bool {
        let step = value.get("name").as_name().and_then(|name| self.declared.steps.get(&name));
        let mut inside = value.items().iter().chain(value.fields().values());
        step.is_some_and(|step| step.role == Some(role)) || inside.any(|inner| self.has_step(inner, role))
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
