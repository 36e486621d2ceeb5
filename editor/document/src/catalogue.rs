//! What the active packs offer a creator: definitions, tiles, kits and pictures.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use delvekit_game::game::{Look, Packs, look};
use delvekit_game::grid::Square;
use delvekit_game::name::{Name, is_id, name, qualify, title};
use delvekit_game::pack::{Base, Content, Declarations, Def, Drawing, Origin, Pack, Source, Validator, Yaml};
use delvekit_game::rules::SourceLine;
use delvekit_tools::formats::Formats;
use rustc_hash::FxHashMap;

/// One definition, as a list or the board shows it.
#[derive(Debug)]
pub struct CatalogueEntry {
    /// Its full `pack:id`, or a bare word for the engine's own terrain.
    pub id: Name,
    /// The kind that it is defined under, which says what fields it has.
    pub kind: Name,
    /// What the engine takes its kind for, such as a creature or terrain.
    pub base: Base,
    /// The name that people see.
    pub name: Arc<str>,
    /// Its `description` field, if it has one.
    pub description: Option<String>,
    /// Other words that people may search for it by.
    pub keywords: String,
    /// Its tags, its roles, and the fields that it has set.
    pub traits: Vec<Name>,
    /// How it is drawn, unless a placement says otherwise.
    pub look: Look,
    /// The length of its side in squares, which is 1 if it gives none.
    pub size: i32,
    /// The side that it is on, such as `heroes`. None if it gives none.
    pub side: Option<Name>,
    /// Whether it starts hidden from the party.
    pub hidden: bool,
    /// Nothing can move through it.
    pub blocks: bool,
    /// Nothing can see through it either.
    pub solid: bool,
    /// It has the role `door`, so it belongs in a wall.
    pub door: bool,
    /// The file and line that define it. None for the engine's own terrain.
    pub position: Option<SourceLine>,
    /// Its file's path within its pack.
    pub path: Option<String>,
}

impl CatalogueEntry {
    fn of(def: &Def) -> CatalogueEntry {
        let blocks = def.get(name!("blocks")).as_str();
        let set = def.fields.iter().filter(|(_, value)| value.is_true()).map(|(key, _)| *key);
        let roles = def.get(name!("roles")).items().iter().filter_map(|role| role.as_name());
        CatalogueEntry {
            keywords: def.get(name!("keywords")).as_str().unwrap_or_default().to_owned(),
            traits: def.tags.iter().chain(roles).chain(set).collect(),
            id: def.id,
            kind: def.kind,
            base: def.base,
            name: def.name.clone(),
            description: def.get(name!("description")).as_str().map(str::to_owned),
            look: look(|key| def.get(key).clone()),
            size: def.get(name!("size")).as_whole().unwrap_or(1),
            side: def.get(name!("side")).as_name(),
            hidden: def.get(name!("hidden")).is_true(),
            blocks: matches!(blocks, Some("all" | "movement")),
            solid: blocks == Some("all"),
            door: def.get(name!("roles")).items().iter().any(|role| role.as_str() == Some("door")),
            position: def.origin.as_ref().map(SourceLine::of),
            path: def.origin.as_ref().map(|origin| origin.source.path.clone()),
        }
    }

    /// Whether it has one of some tags, roles or fields, or lacks one that is written with `-` before it.
    pub fn suits(&self, wanted: &[Name]) -> bool {
        let lacks = |unwanted: &str| self.traits.iter().all(|own| own != unwanted);
        wanted.iter().any(|one| one.strip_prefix('-').map_or_else(|| self.traits.contains(one), lacks))
    }

    /// The id of its pack. The engine's own terrain has none.
    pub fn pack(&self) -> &str {
        self.id.as_str().split_once(':').map_or("", |(pack, _)| pack)
    }
}

/// What the active packs define and declare, as seen from the pack being edited.
pub struct Catalogue {
    pub(super) content: Arc<Content>,
    /// The same with their scripts, if they have loaded.
    pub(super) loaded: Option<Packs>,
    /// The pack being edited. A bare id is one of its own.
    pub pack: Name,
    /// The pack being edited first, and then what the other packs' dungeons and kits use most.
    pub entries: Vec<Arc<CatalogueEntry>>,
    by_id: FxHashMap<Name, Arc<CatalogueEntry>>,
    /// Each tile's name and its bottom right square.
    pub(super) tile_shapes: BTreeMap<String, (String, Square)>,
    /// Each tile's file, with its ids in full.
    pub(super) tile_files: BTreeMap<String, Yaml>,
    /// Each tile as a piece of dungeon that stamps it.
    pub tiles: Vec<Yaml>,
    pub(crate) kits: Vec<Yaml>,
    pub(super) formats: Formats,
    /// For each kind, its fields with the role `lock` or `sealed`, each with that role.
    pub(super) fastenings: FxHashMap<Name, Vec<(Name, Name)>>,
    /// The single words that the packs' files give to each key.
    words: BTreeMap<String, BTreeSet<String>>,
    /// In how many of the other packs' dungeons and kits each id stands.
    uses: BTreeMap<String, usize>,
}

impl Catalogue {
    pub(super) fn new(content: Arc<Content>, pack: Name) -> Catalogue {
        let ids = ["floor", "wall", "nothing"].map(Name::from).into_iter().chain(content.kinds_by_id.keys().copied());
        let mut entries: Vec<Arc<CatalogueEntry>> =
            ids.filter_map(|id| Some(Arc::new(CatalogueEntry::of(content.def(id)?)))).collect();
        let lateness = |entry: &CatalogueEntry| content.packs.iter().rev().position(|pack| pack.id == entry.pack());
        entries.sort_by_cached_key(|entry| (lateness(entry), entry.name.to_lowercase(), entry.id.len()));
        let fastenings = content.declared.kinds.iter().map(|(kind, declared)| {
            let roles = declared.fields.iter().filter_map(|(key, field)| Some((*key, field.role?)));
            (*kind, roles.filter(|(_, role)| *role == "lock" || *role == "sealed").collect())
        });
        let mut catalogue = Catalogue {
            fastenings: fastenings.collect(),
            by_id: entries.iter().map(|entry| (entry.id, entry.clone())).collect(),
            formats: Formats::new(&content),
            content,
            loaded: None,
            tile_files: BTreeMap::new(),
            pack,
            entries,
            tile_shapes: BTreeMap::new(),
            tiles: Vec::new(),
            kits: Vec::new(),
            words: BTreeMap::new(),
            uses: BTreeMap::new(),
        };
        for pack in catalogue.content.clone().packs.iter().rev() {
            catalogue.read_files(pack);
        }
        let uses = std::mem::take(&mut catalogue.uses);
        let is_first = |entry: &CatalogueEntry| entry.pack().is_empty() || pack == entry.pack();
        catalogue.entries.sort_by_key(|entry| {
            (!is_first(entry), std::cmp::Reverse(uses.get(entry.id.as_str()).filter(|_| !is_first(entry))))
        });
        catalogue
    }

    /// For when no pack will load.
    pub(super) fn empty(pack: Name) -> Catalogue {
        Catalogue::new(Arc::new(Content::read(Vec::new(), Declarations::default(), Vec::new(), &mut Vec::new())), pack)
    }

    fn read_files(&mut self, pack: &Pack) {
        let files =
            |folder| pack.files.yaml_in(folder).filter_map(|(id, path)| Some((id, pack.yaml(path, &mut Vec::new())?)));
        for (id, root) in files("tiles/") {
            let drawing = Drawing::of_tile(&root, &self.content, &mut Validator::new(&self.content, &mut Vec::new()));
            let Some(bounds) = drawing.bounds() else { continue };
            let name = root.find("name").and_then(Yaml::as_str).map_or_else(|| title(id), str::to_owned);
            let id = format!("{}:{id}", pack.id);
            self.tile_files.insert(id.clone(), self.qualified(&root, pack.id));
            self.tile_shapes.insert(id.clone(), (name.clone(), bounds.max));
            let stamp = Yaml::map([("is", Yaml::text(id)), ("at", Square::default().into())]);
            self.tiles.push(Yaml::map([("name", Yaml::text(name)), ("tiles", Yaml::list([stamp]))]));
        }
        for (id, root) in files("kits/") {
            let kit = self.qualified(&root, pack.id);
            let name = Some(kit.get("name").clone()).filter(|name| !name.is_empty()).unwrap_or(Yaml::text(title(id)));
            self.kits.push(kit.with("name", name));
        }
        for (folder, (_, root)) in ["content/", "kits/", "dungeons/"]
            .into_iter()
            .flat_map(|folder| files(folder).map(move |file| (folder, file)))
        {
            self.learn_words("", &root);
            let placed = root
                .find("things")
                .into_iter()
                .flat_map(Yaml::items)
                .filter(|_| pack.id != self.pack && folder != "content/");
            let ids: BTreeSet<String> =
                placed.filter_map(|thing| Some(qualify(&pack.id, thing.find("is")?.as_written()))).collect();
            for id in ids {
                *self.uses.entry(id).or_default() += if folder == "kits/" { 3 } else { 1 };
            }
        }
    }

    fn learn_words(&mut self, key: &str, node: &Yaml) {
        match node.as_str() {
            Some(word) if is_id(word) => drop(self.words.entry(key.to_owned()).or_default().insert(word.to_owned())),
            Some(_) => {}
            None if node.is_map() => {
                for (key, value) in &node.pairs() {
                    self.learn_words(key.as_written(), value);
                }
            }
            None if node.is_list() => {
                for item in node.items() {
                    self.learn_words(key, item);
                }
            }
            None => {}
        }
    }

    /// What people call a pack, if it is in play.
    pub fn pack_name(&self, id: &str) -> Option<&str> {
        self.content.packs.iter().find(|pack| pack.id == *id).map(|pack| pack.name.as_str())
    }

    /// The words that the packs use for a key, such as their skills.
    pub fn words_for(&self, key: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.words.get(key).into_iter().flatten().map(String::as_str)
    }

    /// A place for values that are in no file yet, so that their bare ids are this pack's.
    pub(super) fn nowhere(&self) -> Origin {
        Source::loose(self.pack, "").at(1)
    }

    /// A definition, by its id as the pack being edited would write it.
    pub fn entry(&self, written: &str) -> Option<&Arc<CatalogueEntry>> {
        let own = || self.by_id.get(&Name::from_existing(&qualify(&self.pack, written))?);
        Name::from_existing(written).and_then(|id| self.by_id.get(&id)).or_else(own)
    }

    /// A full id as the pack being edited would write it.
    pub fn written<'a>(&self, id: &'a str) -> &'a str {
        id.strip_prefix(self.pack.as_str()).and_then(|rest| rest.strip_prefix(':')).unwrap_or(id)
    }

    /// The definitions of a kind or a base.
    pub fn of_kind(&self, kind: Name) -> impl Iterator<Item = &Arc<CatalogueEntry>> {
        self.entries
            .iter()
            .filter(move |entry| !entry.pack().is_empty() && self.content.declared.kind_is(entry.kind, kind))
    }

    /// The members of the rule set's own party.
    pub fn party(&self) -> Vec<Option<&Arc<CatalogueEntry>>> {
        let ruleset = self.content.packs.iter().find(|pack| pack.ruleset);
        let members = ruleset.and_then(|pack| pack.party.as_ref()).into_iter().flat_map(Yaml::items);
        let entry =
            |member: &Yaml| self.entry(&qualify(&member.at.pack(), member.find("is").unwrap_or(member).as_written()));
        members.map(entry).collect()
    }

    /// Each active pack's id and name, in load order.
    pub fn packs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.content.packs.iter().map(|pack| (pack.id.as_str(), pack.name.as_str()))
    }

    /// The ids of the dungeons of every active pack, as the pack being edited would write them.
    pub fn dungeons(&self) -> Vec<String> {
        let ids =
            self.content.packs.iter().rev().flat_map(|pack| pack.dungeons().map(|(id, _)| format!("{}:{id}", pack.id)));
        ids.map(|id| self.written(&id).to_owned()).collect()
    }

    /// The bytes of a file of an active pack, named as `pack:path`.
    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        self.content.file(name)
    }

    /// The paths of the pictures in the pack being edited.
    pub fn pictures(&self) -> Vec<&str> {
        let paths = self.content.pack(self.pack).into_iter().flat_map(|pack| pack.files.paths());
        paths.filter(|path| delvekit_game::pack::is_picture(path)).collect()
    }
}
