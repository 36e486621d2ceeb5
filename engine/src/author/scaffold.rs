//! Starts a pack that already checks, tests and plays, on any rule set.

use std::path::{Path, PathBuf};

use crate::game::{Loader, Request};
use crate::name::{id_from, name, title};
use crate::pack::{Base, Library, Needs, Pack};
use crate::problem::{Problem, Problems};
use crate::world::party;

const TEMPLATE: [(&str, &str); 5] = [
    ("pack.yaml", include_str!("template/pack.yaml.in")),
    ("init.lua", include_str!("template/init.lua.in")),
    ("content/monsters.yaml", include_str!("template/monsters.yaml.in")),
    ("dungeons/cellar.yaml", include_str!("template/cellar.yaml.in")),
    ("tests/thick-hide.lua", include_str!("template/thick-hide.lua.in")),
];

/// Writes a new pack into an empty or absent folder, built on the rule set that `rules` names.
/// Gives the path of its dungeon.
///
/// # Errors
/// When the folder has files in it, or the rule set cannot load. Nothing is overwritten.
pub fn scaffold(library: &Library, folder: &Path, rules: &Request) -> Result<PathBuf, Problems> {
    let fail = |message: String| Problems::from(Problem::new(message).in_file(folder.display()));
    let mut shelf = library.shelf()?;
    let (pack, mut problems) = (shelf.named(&rules.target)?, Vec::new());
    if library.shelf()?.find(&pack.id).is_none() {
        let message =
            format!("a new pack could not find `{}`; name it by that id, and its folder with --mods", pack.id);
        return Err(Problem::new(message).into());
    }
    let packs = Loader::new(shelf, pack.clone(), rules)
        .packs(&Needs::default(), &mut problems)
        .filter(|_| !problems.iter().any(Problem::is_error));
    let content = packs.ok_or_else(|| Problems::sorted(problems))?.content;
    let creatures =
        content.kinds_by_id.keys().filter_map(|id| content.def(*id)).filter(|def| def.base == Base::Creature);
    let foes = creatures
        .filter(|def| def.get(name!("side")).as_name().is_some_and(|side| side != party() && side != "neutral"));
    let weakest = foes.filter_map(|def| Some((def.get(name!("hp")).as_whole()?, def.id))).min();
    let (Some((_, foe)), true) = (weakest, content.packs.iter().any(|pack| pack.ruleset && pack.party.is_some()))
    else {
        return Err(Problem::new(format!(
            "`{}` is not a rule set with a party and a monster, so a pack cannot start from it",
            pack.id
        ))
        .into());
    };

    let id = vacant_id(folder, |id| content.pack(id.into()).is_some())?;
    let blanks = [
        ("<id>", id.clone()),
        ("<name>", title(&id)),
        ("<rules>", pack.id.to_string()),
        ("<range>", range_of(&pack)),
        ("<foe>", foe.to_string()),
    ];
    for (path, text) in TEMPLATE {
        let (file, text) =
            (folder.join(path), blanks.iter().fold(text.to_owned(), |text, (blank, word)| text.replace(blank, word)));
        let written = file.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(&file, text));
        written.map_err(|error| fail(format!("cannot write {path}: {error}")))?;
    }
    Ok(folder.join("dungeons").join("cellar.yaml"))
}

/// The id that a new pack gets from its folder, which must be empty or absent.
pub(super) fn vacant_id(folder: &Path, is_taken: impl Fn(&str) -> bool) -> Result<String, Box<Problem>> {
    let fail = |message: String| Err(Problem::new(message).in_file(folder.display()).into());
    let is_empty =
        |mut entries: std::fs::ReadDir| entries.all(|entry| entry.is_ok_and(|entry| entry.file_name() == ".git"));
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
pub(super) fn range_of(pack: &Pack) -> String {
    if pack.version.major == 0 { format!("^0.{}", pack.version.minor) } else { format!("^{}", pack.version.major) }
}
