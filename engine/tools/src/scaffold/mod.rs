//! Starts a pack that already checks, tests and plays, on any rule set.

use std::path::{Path, PathBuf};

use delvekit_game::game::{Loader, Request};
use delvekit_game::name::{id_from, name, qualify, title};
use delvekit_game::pack::{Base, Content, Library, LibraryInternals, Pack, is_litter, store_all};
use delvekit_game::problem::{Problem, Problems};
use delvekit_game::world::party;

use crate::ide_support::refresh;

const CELLAR: (&str, &str) = ("dungeons/cellar.yaml", include_str!("template/cellar.yaml.in"));
const README: (&str, &str) = ("README.md", include_str!("template/README.md.in"));

/// The sort of pack to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Template {
    /// An adventure on an existing rule set, with a dungeon, a monster, a rule and a test.
    Dungeon,
    /// A house rule with its test, to lay over other packs' adventures. It has no dungeon.
    Overlay,
    /// A rule set of its own, with creatures, a dungeon and a test.
    Ruleset,
}

impl Template {
    fn files(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Template::Dungeon => &[
                ("pack.yaml", include_str!("template/dungeon/pack.yaml.in")),
                ("init.lua", include_str!("template/dungeon/init.lua.in")),
                ("content/monsters.yaml", include_str!("template/dungeon/monsters.yaml.in")),
                ("tests/thick-hide.lua", include_str!("template/dungeon/thick-hide.lua.in")),
                CELLAR,
                README,
            ],
            Template::Overlay => &[
                ("pack.yaml", include_str!("template/overlay/pack.yaml.in")),
                ("init.lua", include_str!("template/overlay/init.lua.in")),
                ("tests/heroic-blow.lua", include_str!("template/overlay/heroic-blow.lua.in")),
                README,
            ],
            Template::Ruleset => &[
                ("pack.yaml", include_str!("template/ruleset/pack.yaml.in")),
                ("init.lua", include_str!("template/ruleset/init.lua.in")),
                ("content/cast.yaml", include_str!("template/ruleset/cast.yaml.in")),
                ("tests/attacks.lua", include_str!("template/ruleset/attacks.lua.in")),
                CELLAR,
                README,
            ],
        }
    }
}

/// Writes a new pack into an empty or absent folder, built on the rule set that `rules` names.
/// Gives the path of its dungeon.
///
/// # Errors
/// When the folder has files in it, or the rule set cannot load. Nothing is overwritten.
pub fn scaffold(library: &Library, folder: &Path, rules: &Request) -> Result<PathBuf, Problems> {
    start_pack(library, folder, rules, Template::Dungeon).map(|_| folder.join("dungeons").join("cellar.yaml"))
}

/// Gives a target to try it on.
pub fn start_pack(library: &Library, folder: &Path, rules: &Request, template: Template) -> Result<String, Problems> {
    let fail = |message: String| Err(Problem::new(message).into());
    let mut pack_index = library.pack_index()?;
    let base = pack_index.named(&rules.target)?;
    if library.pack_index()?.find(&base.id).is_none() {
        return fail(format!(
            "a new pack could not find `{0}`; install it, or give `--rules {0} --mods {1}`",
            base.id,
            base.files.root.display()
        ));
    }
    let content = Loader::new(pack_index, base.clone(), rules).sound_packs()?.content;
    let ruleset = content.packs.iter().find(|pack| pack.ruleset);
    let cast = match (template, ruleset.and_then(|pack| first_hero(pack)).zip(weakest_foe(&content))) {
        (Template::Ruleset, _) if ruleset.is_some() => {
            return fail("a new rule set cannot build on another; leave --rules out".into());
        }
        (Template::Ruleset, _) => Default::default(),
        (_, Some(cast)) => cast,
        (_, None) => {
            return fail(format!(
                "`{}` is not a rule set with a party and a monster, so a pack cannot start from it",
                base.id
            ));
        }
    };

    let id = vacant_id(folder, |id| content.pack(id.into()).is_some())?;
    let blanks = [
        ("<name>", title(&id)),
        ("<id>", id),
        ("<rules>", base.id.to_string()),
        ("<range>", range_of(&base)),
        ("<hero>", cast.0),
        ("<foe>", cast.1),
    ];
    let filled = |text: &str| blanks.iter().fold(text.to_owned(), |text, (blank, word)| text.replace(blank, word));
    store_all(template.files().iter().map(|(path, text)| (folder.join(path), filled(text))))?;
    // A bare name could be taken for another pack's id.
    refresh(library, &Request::new(Path::new(".").join(folder).to_string_lossy()))?;
    Ok(match template {
        Template::Overlay => {
            base.dungeons().next().map_or_else(|| "TARGET".to_owned(), |(name, _)| qualify(&base.id, name))
        }
        _ => folder.join("dungeons").join("cellar.yaml").to_string_lossy().into_owned(),
    })
}

fn first_hero(ruleset: &Pack) -> Option<String> {
    let hero = ruleset.party.as_ref()?.items().next()?;
    Some(qualify(&ruleset.id, hero.find("is").unwrap_or(hero).as_written()))
}

fn weakest_foe(content: &Content) -> Option<String> {
    let creatures =
        content.kinds_by_id.keys().filter_map(|id| content.def(*id)).filter(|def| def.base == Base::Creature);
    let foes = creatures
        .filter(|def| def.get(name!("side")).as_name().is_some_and(|side| side != party() && side != "neutral"));
    foes.filter_map(|def| Some((def.get(name!("hp")).as_whole()?, def.id))).min().map(|(_, id)| id.to_string())
}

/// The id that a new pack gets from its folder, which must be empty or absent.
pub fn vacant_id(folder: &Path, is_taken: impl Fn(&str) -> bool) -> Result<String, Box<Problem>> {
    let fail = |message: String| Err(Problem::new(message).in_file(folder.display()).into());
    let is_empty = |mut entries: std::fs::ReadDir| {
        entries.all(|entry| entry.is_ok_and(|entry| is_litter(&entry.file_name().to_string_lossy())))
    };
    let whole = std::path::absolute(folder).unwrap_or_default();
    match id_from(&whole.file_name().unwrap_or_default().to_string_lossy(), "") {
        _ if folder.exists() && !folder.read_dir().is_ok_and(is_empty) => {
            fail("this is not an empty folder, and a new pack overwrites nothing".into())
        }
        id if id.is_empty() || is_taken(&id) => {
            fail(format!("the folder's name gives the pack its id, and `{id}` cannot be one; choose another"))
        }
        id => Ok(id),
    }
}

/// The versions of a pack that something made for this one can expect to work with.
pub fn range_of(pack: &Pack) -> String {
    if pack.version.major == 0 { format!("^0.{}", pack.version.minor) } else { format!("^{}", pack.version.major) }
}
