//! Edits that add a file to a pack: a dungeon, a copy of one, a campaign, a tile, a definition or a picture.

use std::path::{Path, PathBuf};

use delvekit_game::game::{AdventureInternals, Request, find_target};
use delvekit_game::grid::Rect;
use delvekit_game::limits;
use delvekit_game::name::{Name, id_from};
use delvekit_game::pack::{Library, LibraryInternals, Yaml, folded, is_picture, yaml_stem};
use delvekit_game::problem::{Problem, Problems};
use delvekit_game::tr;

use crate::body::Change;
use crate::item::fresh;
use crate::{Blueprint, Body, Catalogue, Document, DungeonEdit, Item, Motion, Project, Refers, Selection};

/// Where a pack, or a dungeon or campaign of one, is to be found.
pub struct Located {
    /// None for a pack that is built in or zipped.
    pub folder: Option<PathBuf>,
    /// The file within the pack, and its `pack:id`.
    pub file: Option<(String, String)>,
}

/// Finds what a path, a pack's id or a `pack:id` names. Fails if there is no such pack, dungeon or campaign.
pub fn locate(library: &Library, target: &str) -> Result<Located, Problems> {
    let mut pack_index = library.pack_index()?;
    let path = Path::new(target);
    // Any file of a pack stands for the pack.
    let inside = path.is_file().then(|| dunce::canonicalize(path).ok()).flatten();
    if let Some((file, folder)) = inside
        .as_ref()
        .and_then(|file| Some((file, file.ancestors().skip(1).find(|folder| delvekit_game::pack::is_pack(folder))?)))
    {
        let path = file.strip_prefix(folder).unwrap_or(file).to_string_lossy().replace('\\', "/");
        let playable = yaml_stem(&path).is_some() && (path.starts_with("dungeons/") || path.starts_with("campaigns/"));
        return Ok(Located { folder: Some(folder.to_owned()), file: playable.then(|| (path, target.to_owned())) });
    }
    let (pack, file) = match !path.exists() && (target.contains(':') || yaml_stem(target).is_some()) {
        true => find_target(&mut pack_index, target)
            .map(|(pack, id, path)| (pack.clone(), Some((path, format!("{}:{id}", pack.id)))))?,
        false => (pack_index.named(target)?, None),
    };
    let first = || pack.dungeons().next().map(|(id, path)| (path.to_owned(), format!("{target}:{id}")));
    let folder = (!pack.files.built_in && pack.files.root.is_dir()).then(|| pack.files.root.clone());
    Ok(Located { file: file.or_else(|| first().filter(|_| folder.is_none())), folder })
}

/// A pack that another could need.
pub struct Offered {
    /// The id by which `requires` names it.
    pub id: String,
    /// The name that people see.
    pub name: String,
    /// The versions to ask for.
    pub range: String,
    /// Whether it is a rule set.
    pub ruleset: bool,
}

/// Packs as `requires` has them, as one map from ids to ranges. It may be written as a list, or as one id.
pub fn packs_with_ranges(written: &Yaml) -> Yaml {
    if written.is_map() {
        return written.clone();
    }
    let any = Yaml::text("*");
    let packs = written.items().flat_map(|item| if item.is_map() { item.entries() } else { vec![(item.word(), &any)] });
    Yaml::map(packs.map(|(id, range)| (id, if range.is_empty() { &any } else { range }.clone())))
}

/// Every pack of the library that can be opened, in the order of their ids. Empty if the library cannot be read.
pub fn offered(library: &Library) -> Vec<Offered> {
    let pack_index = library.pack_index().unwrap_or_default();
    let ids: std::collections::BTreeSet<&str> = pack_index.ids().collect();
    let packs = ids.into_iter().filter_map(|id| pack_index.find(id)?.ok());
    packs
        .map(|pack| Offered {
            id: pack.id.to_string(),
            name: pack.name.clone(),
            range: delvekit_tools::scaffold::range_of(&pack),
            ruleset: pack.ruleset,
        })
        .collect()
}

impl Project {
    /// Starts a pack with nothing in it, in an empty or absent folder. It needs the pack that `target` is or belongs to.
    pub fn create(library: &Library, folder: &Path, name: &str, target: &str) -> Result<Project, Problems> {
        let mut pack_index = library.pack_index()?;
        let base = pack_index.named(target).or_else(|_| find_target(&mut pack_index, target).map(|(pack, ..)| pack))?;
        let id = delvekit_tools::scaffold::vacant_id(folder, |id| pack_index.find(id).is_some())?;
        delvekit_tools::packages::write_manifest(folder, &id, name, "0.1.0", &base)?;
        Ok(Project::open(folder)?)
    }

    /// An id, made from a name, that no dungeon or campaign has.
    pub fn free_id(&self, name: &str) -> String {
        let taken = self.taken();
        let stems = taken.iter().filter_map(|path| yaml_stem(path)?.split_once('/'));
        let ids: Vec<&str> =
            stems.filter(|(folder, _)| ["dungeons", "campaigns"].contains(folder)).map(|(_, id)| id).collect();
        fresh(&id_from(name, "untitled"), |id| ids.contains(&&*folded(id)))
    }

    /// The change that adds a dungeon with only this name in it, under a free id. Nothing is applied yet.
    pub fn new_dungeon(&self, name: &str) -> Change {
        vec![(
            format!("dungeons/{}.yaml", self.free_id(name)),
            Body::Yaml(Document::new(Yaml::map([("name", name.into())]))),
        )]
    }

    /// A name for a content file that no other has.
    pub fn free_content_name(&self, name: &str) -> String {
        let taken = self.taken();
        let stems: Vec<&str> = taken.iter().filter_map(|path| yaml_stem(path)?.strip_prefix("content/")).collect();
        fresh(&id_from(name, "bestiary"), |id| stems.contains(&&*folded(id)))
    }

    /// The change that adds imported files, each a path and its bytes. Nothing is applied yet.
    pub fn take_import(&self, files: Vec<(String, Vec<u8>)>) -> Change {
        files.into_iter().map(|(path, bytes)| (path.clone(), Body::of(&path, Some(bytes.into())))).collect()
    }

    /// A campaign of every dungeon in the pack.
    pub fn new_campaign(&self, name: &str) -> Change {
        let dungeons = Yaml::list(self.yaml_in("dungeons/").into_iter().map(|(id, _)| id.into()));
        let root = Yaml::map([("name", name.into()), ("dungeons", dungeons)]);
        vec![(format!("campaigns/{}.yaml", self.free_id(name)), Body::Yaml(Document::new(root)))]
    }

    /// A copy of another pack's dungeon, comments and all, with the pictures that it names. The dungeon comes first.
    pub fn copy_dungeon(&mut self, library: &Library, own: &Catalogue, target: &str) -> Result<Change, Problems> {
        let adventure = delvekit_game::game::Adventure::load(library, &Request::new(target))?;
        let (from, id, path) = find_target(&mut library.pack_index()?, target)?;
        let theirs = Catalogue::new(adventure.chapters()[0].packs.content.clone(), from.id);
        let rules = |of: &Catalogue| of.content.packs.iter().find(|pack| pack.ruleset).map(|pack| pack.name.clone());
        if let Some((theirs, ours)) = rules(&theirs).zip(rules(own)).filter(|(theirs, ours)| theirs != ours) {
            return Err(
                Problem::new(format!("{} is for {theirs}, and this pack is for {ours}", adventure.name())).into()
            );
        }
        let document =
            Document::read(from.files.bytes(&path, limits::FILE_BYTES)?.into(), &from.id, &from.files.shown(&path))?;
        let mut pictures = Change::new();
        let mut root = theirs.qualified(&document.root, from.id);
        root = theirs.rewrite_dungeon(&root, &mut |refers, art| {
            let bytes = theirs.file(&format!("{}:{}", from.id, art.word())).filter(|_| refers == Refers::Art)?;
            pictures.push(self.add_picture(art.word(), bytes).ok()?);
            pictures.last().map(|(path, _)| Yaml::text(path))
        });
        if own.content.pack(from.id).is_none() {
            let range = Yaml::text(delvekit_tools::scaffold::range_of(&from));
            root = root.with("requires", packs_with_ranges(root.get("requires")).with(&from.id, range));
        }
        pictures.dedup_by(|a, b| a.0 == b.0);
        Ok([(format!("dungeons/{}.yaml", self.free_id(&id)), Body::Yaml(document.with(root)))]
            .into_iter()
            .chain(pictures)
            .collect())
    }

    /// A picture under `art`, named after its file. Another picture of that name is left alone.
    pub fn add_picture(&mut self, file: &str, bytes: Vec<u8>) -> Result<(String, Body), String> {
        let name = Path::new(file).file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let (stem, ending) = name
            .rsplit_once('.')
            .filter(|_| is_picture(&name))
            .ok_or(tr!("%s is not an SVG, PNG, JPEG or WebP picture", name))?;
        if bytes.len() as u64 > limits::PICTURE_BYTES {
            return Err(tr!("%s is larger than %s MB", name, limits::PICTURE_BYTES >> 20));
        }
        let body = Body::Bytes(bytes.into());
        let stem = id_from(stem, "picture");
        let mut paths = (1..).map(|number| {
            if number == 1 { format!("art/{stem}.{ending}") } else { format!("art/{stem}-{number}.{ending}") }
        });
        let taken = self.taken();
        let path = paths.find(|path| !taken.contains(&folded(path)) || *self.body(path) == body).unwrap_or_default();
        Ok((path, body))
    }

    /// The ground, thin walls and regions of an area as a tile, in place of any of that name.
    pub fn new_tile(
        &mut self,
        catalogue: &Catalogue,
        blueprint: &Blueprint,
        area: Rect,
        name: &str,
    ) -> Result<Change, String> {
        let drawn = blueprint
            .terrain
            .bounds()
            .into_iter()
            .flat_map(|bounds| area.clipped(bounds).squares())
            .filter(|at| blueprint.terrain.at(*at).is_some());
        let area = drawn
            .map(|square| Rect::sized(square, 1))
            .reduce(Rect::union)
            .ok_or_else(|| tr!("there is no ground in the selection"))?;
        let (blank, lattice) = (Blueprint::default(), blueprint.terrain.lattice);
        // Hexes keep their shape only if the tile begins on a row, or a column, that is not shifted.
        let corners = [area.min, area.min.offset(-1, 0), area.min.offset(0, -1)];
        let first = corners.into_iter().find(|corner| !lattice.is_shifted(*corner)).unwrap_or(area.min);
        let home = Motion::shift((-first.x, -first.y));
        let mut tile = DungeonEdit::new(catalogue, &blank, Selection::default());
        tile.lay(area.squares().map(|square| (home.square(square), blueprint.terrain.id_at(square))));
        let inner =
            blueprint.terrain.walls.iter().filter(|(at, edge)| area.contains(*at) && area.contains(edge.beyond(*at)));
        tile.build_walls(inner.map(|(at, edge)| (home.square(*at), *edge)));
        let regions = blueprint.regions.iter().filter(|region| {
            region.item.is_some() && region.rects.iter().all(|rect| crate::motion::holds(area, *rect))
        });
        tile.put(
            "regions",
            Yaml::map(regions.map(|region| {
                (&region.name, Yaml::area(&region.rects.iter().map(|rect| home.rect(*rect)).collect::<Vec<_>>()))
            })),
        );
        if lattice.is_hexes() {
            let origin = tile.root.get("origin").as_square().unwrap_or_default();
            let rows = tile.root.get("map").as_str().unwrap_or_default().lines();
            let rows: String = rows.map(|row| format!("{}{row}\n", " ".repeat(origin.x as usize))).collect();
            tile.put("map", Yaml::text("\n".repeat(origin.y as usize) + &rows));
            tile.put("grid", lattice.word().into());
        }
        let path = self.path_of(&format!("tiles/{}", id_from(name, "tile")));
        Ok(vec![self.rewritten(&path, |old| {
            ["grid", "map", "legend", "walls", "regions"]
                .into_iter()
                .fold(old.with("name", name.into()), |new, key| new.with(key, tile.root.get(key).clone()))
        })?])
    }

    /// Moves what a placement overrides into a new definition, and makes the placement one of those.
    /// Fields that point into this dungeon stay with the placement. Gives the content file, and the placement.
    pub fn new_definition(
        &mut self,
        catalogue: &Catalogue,
        blueprint: &Blueprint,
        item: Item,
        name: &str,
    ) -> Result<((String, Body), Yaml), String> {
        let placement = blueprint.value(item).as_placement();
        let parent = catalogue.entry(placement.placed()).ok_or_else(|| tr!("no active pack defines what this is"))?;
        let schema = catalogue.fields_of(parent.kind).ok_or_else(|| tr!("no active pack declares its kind"))?;
        let is_general = |(key, value): &(&str, &Yaml)| {
            let local = |(refers, part): &(Refers, Yaml)| match refers {
                Refers::Thing => !delvekit_game::pack::CONTEXT_WORDS.contains(&part.word()),
                Refers::Definition | Refers::Art | Refers::Reads | Refers::Names => false,
                _ => true,
            };
            *key != "edge"
                && schema
                    .get(&Name::from(key))
                    .is_some_and(|field| !catalogue.references(value, field).iter().any(local))
        };
        let general: Vec<(&str, &Yaml)> = placement.entries().into_iter().filter(is_general).collect();
        let id = fresh(&id_from(name, "thing"), |id| catalogue.entry(id).is_some());
        let base = Yaml::map([("extends", Yaml::text(catalogue.written(&parent.id)))]);
        let definition =
            general.iter().fold(base, |all, (key, value)| all.with(key, (*value).clone())).with("name", name.into());
        let rest = general
            .iter()
            .fold(placement.clone(), |rest, (key, _)| rest.with(key, Yaml::empty()))
            .with("is", Yaml::text(&id));
        let path = self.path_of(&format!("content/{}", parent.kind));
        Ok((self.rewritten(&path, |root| root.with(&parent.kind, root.get(&parent.kind).with(&id, definition)))?, rest))
    }
}
