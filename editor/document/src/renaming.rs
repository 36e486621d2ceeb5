//! Carries a new id to every file of the pack that refers to the old one.

use delvekit_game::name::{Name, bare, qualify};
use delvekit_game::pack::{Field, Type, Yaml};
use delvekit_game::tr;

use crate::body::Change;
use crate::references::Visit;
use crate::{Body, Catalogue, DungeonEdit, Project, Refers};

impl Catalogue {
    /// A content file with its parts replaced. The definitions that it extends and patches are among them.
    fn rewrite_content(&self, root: &Yaml, visit: Visit) -> Option<Yaml> {
        root.map_entries(|kind, all| {
            all.map_entries(|id, fields| {
                let kind = if kind == "patches" {
                    self.entry(id)?.kind
                } else {
                    self.entry(id).map_or(kind.into(), |it| it.kind)
                };
                let mut schema = self.fields_of(kind)?.clone();
                schema.insert("extends".into(), Type::Id(kind).into());
                self.rewrite(fields, &Field::from(Type::Record { fields: schema, short: None }), visit)
            })
        })
    }

    fn rewrite_file(&self, path: &str, root: &Yaml, visit: Visit) -> Option<Yaml> {
        match path.split_once('/').map(|(folder, _)| folder) {
            Some("content") => self.rewrite_content(root, visit),
            Some("campaigns") => self.rewrite(root, self.campaign_format(), visit),
            Some(_) => self.rewrite(root, self.dungeon_format(), visit),
            None => self.rewrite(root, self.manifest_format(), visit),
        }
    }
}

impl Project {
    fn files_in(&mut self, folders: &[&str]) -> Vec<(String, Yaml)> {
        let paths: Vec<String> =
            folders.iter().flat_map(|folder| self.yaml_in(folder)).map(|(_, path)| path.to_owned()).collect();
        paths.into_iter().filter_map(|path| Some((path.clone(), self.body(&path).root()?.clone()))).collect()
    }

    /// The definitions and campaigns that name what an edit of the dungeon at `path` has renamed, with the new names.
    /// A name that another dungeon has too is left, since they may mean that one.
    pub fn follow_renames(&mut self, path: &str, edit: &DungeonEdit) -> Change {
        let (catalogue, mut renames) = (edit.catalogue, edit.renames.clone());
        if renames.is_empty() {
            return Change::new();
        }
        for (_, root) in self.files_in(&["dungeons/"]).into_iter().filter(|(other, _)| other != path) {
            let other = crate::Blueprint::of(catalogue, &root, None);
            renames.retain(|(sort, name), _| !other.names(*sort).contains(name.as_str()));
        }
        let mut renamed = |refers, part: &Yaml| renames.get(&(refers, part.word().to_owned())).map(Yaml::text);
        let files = self.files_in(&["content/", "campaigns/"]).into_iter();
        let changed: Vec<_> = files
            .filter_map(|(path, root)| Some((catalogue.rewrite_file(&path, &root, &mut renamed)?, path)))
            .collect();
        changed.into_iter().filter_map(|(root, path)| self.rewritten(&path, |_| root).ok()).collect()
    }

    /// The scripts that have an id in quotes. They are not rewritten, since it may mean something else there.
    pub fn scripts_naming(&mut self, id: &str) -> Vec<String> {
        let scripts: Vec<String> =
            self.paths().into_iter().filter(|path| path.ends_with(".lua")).map(str::to_owned).collect();
        let names = |body: &Body| {
            let text = String::from_utf8_lossy(&body.bytes().ok().flatten().unwrap_or_default()).into_owned();
            ['"', '\'']
                .iter()
                .any(|quote| text.contains(&format!("{quote}{id}{quote}")) || text.contains(&format!(":{id}{quote}")))
        };
        scripts.into_iter().filter(|path| names(self.body(path))).collect()
    }

    /// Gives one of the pack's definitions another id, in every file. An alias keeps saves and other packs working.
    pub fn rename_definition(&mut self, catalogue: &Catalogue, old: Name, new: &str) -> Result<Change, String> {
        let entry = catalogue.entry(&old).ok_or_else(|| tr!("no active pack defines it"))?;
        let manifest = self.path_of("pack");
        let mut files = self.files_in(&["content/", "campaigns/", "dungeons/", "tiles/", "kits/"]);
        files.extend(self.body(&manifest).root().map(|root| (manifest.clone(), root.clone())));
        let mut renamed = |refers, part: &Yaml| {
            (refers == Refers::Definition && old == qualify(&catalogue.pack, part.word()).as_str())
                .then(|| Yaml::text(new))
        };
        let mut change = Change::new();
        for (path, before) in files {
            let mut root = catalogue.rewrite_file(&path, &before, &mut renamed).unwrap_or_else(|| before.clone());
            if Some(&path) == entry.path.as_ref() {
                root = root.with(&entry.kind, root.get(&entry.kind).with_key(bare(&old), new));
            } else if path == manifest {
                let aliases = root.get("aliases").with(new, Yaml::empty());
                let aliases =
                    aliases.map_entries(|_, now| (now.word() == bare(&old)).then(|| new.into())).unwrap_or(aliases);
                root = root.with("aliases", aliases.with(bare(&old), new.into()));
            }
            if !root.is(&before) {
                change.push(self.rewritten(&path, |_| root)?);
            }
        }
        Ok(change)
    }
}
