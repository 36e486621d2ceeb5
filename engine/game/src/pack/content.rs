//! The definitions of all active packs, with patches and `extends` applied.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Aliases, Base, Declarations, Mention, Origin, Pack, Source, Yaml};
use crate::dice::SymbolDie;
use crate::limits;
use crate::name::{Name, Tags, name, title};
use crate::value::{Fields, Value, field};

/// A definition, such as a goblin or a sword, with its kind's defaults, `extends` and patches applied.
#[derive(Debug)]
pub struct Def {
    /// Its full id, as `pack:name`. The engine's own `floor`, `wall` and `nothing` have no pack.
    pub id: Name,
    /// The top-level key of content files that it is written under, such as `effects`.
    pub kind: Name,
    /// What the engine takes it for, which follows from its kind.
    pub base: Base,
    /// What players call it: its `name` field, or else words made from its id.
    pub name: Arc<str>,
    /// The tags that its `tags` field comes to.
    pub tags: Tags,
    /// All its checked values, inherited ones and defaults included.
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

    /// Its kind, as its own pack writes it.
    pub fn kind_name(&self) -> Name {
        self.kind.split_once(':').map_or(self.kind, |(_, own)| own.into())
    }

    /// The value of a field, or nil if it has none.
    pub fn get(&self, key: Name) -> &Value {
        self.by_name.get(&key).unwrap_or(&crate::value::NIL)
    }
}

/// Everything that the active packs say, but for their dungeons. Shared between games and threads.
#[derive(Debug, Default)]
pub struct Content {
    /// In load order.
    pub packs: Vec<Arc<Pack>>,
    /// What the packs' scripts declared as they loaded.
    pub declared: Declarations,
    /// The kind of each of the packs' definitions, by full id. The engine's own terrain is not listed.
    pub kinds_by_id: BTreeMap<Name, Name>,
    /// Those ids again, under their kind and under its base.
    pub(super) ids_by_kind: FxHashMap<Name, Vec<Name>>,
    pub(super) defs: FxHashMap<Name, Arc<Def>>,
    pub(super) dice: Vec<Arc<SymbolDie>>,
    /// Every symbol that is on one of the packs' dice.
    pub(crate) symbols: BTreeSet<Name>,
    /// Files that failed to load. A name that stands in one is not also reported as unknown.
    pub unread: Vec<Arc<Source>>,
    /// What the definitions refer to.
    pub mentions: Vec<Mention>,
    /// Each patch as it is written: the id, and the fields.
    pub patches: Vec<(Yaml, Yaml)>,
    /// The ids that the packs have renamed, and what each is now.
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

    /// The active pack with this id, or `None` if no such pack is active.
    pub fn pack(&self, id: Name) -> Option<&Arc<Pack>> {
        self.packs.iter().find(|pack| pack.id == id)
    }

    /// The bytes of a file that is named as `pack:path`, or of a player's own picture.
    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        if let own @ Some(_) = own_picture(name) {
            return own;
        }
        let (pack, path) = name.split_once(':')?;
        Some(self.pack(pack.into())?.files.bytes(path, limits::PICTURE_BYTES).ok()?.into_owned())
    }

    /// The packs that are folders, and so can be watched.
    pub fn folders(&self) -> Vec<std::path::PathBuf> {
        let on_disk = self.packs.iter().filter(|pack| !pack.files.built_in && pack.files.root.is_dir());
        on_disk.map(|pack| pack.files.root.clone()).collect()
    }

    /// The ids of the packs' definitions of a kind or a base, in order.
    pub fn ids_of(&self, kind: Name) -> &[Name] {
        self.ids_by_kind.get(&kind).map_or(&[], Vec::as_slice)
    }

    /// The definition with this full id, if there is one. Aliases are not followed.
    pub fn def(&self, id: Name) -> Option<&Arc<Def>> {
        self.defs.get(&id)
    }
}

/// The bytes of a player's own picture, which is a `data:` address and belongs to no pack.
pub fn own_picture(address: &str) -> Option<Vec<u8>> {
    let (_, text) = address.strip_prefix("data:image/")?.split_once(";base64,")?;
    base64::Engine::decode(&base64::prelude::BASE64_STANDARD, text).ok()
}
