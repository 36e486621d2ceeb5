//! Starts a pack that already checks, tests and plays, on any rule set.

use std::path::{Path, PathBuf};

use crate::game::{Loader, Request};
use crate::name::{is_id, name, title};
use crate::pack::{Base, Library, Needs};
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
    if folder.exists()
        && !folder
            .read_dir()
            .is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(|entry| entry.file_name() == ".git")))
    {
        return Err(fail("this is not an empty folder, and a new pack overwrites nothing".into()));
    }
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

    let whole = std::path::absolute(folder).unwrap_or_default();
    let words = whole.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let id = words
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    if !is_id(&id) || content.pack(id.as_str().into()).is_some() {
        return Err(fail(format!("the folder's name gives the pack its id, and `{id}` cannot be one; choose another")));
    }
    let range =
        if pack.version.major == 0 { format!("0.{}", pack.version.minor) } else { pack.version.major.to_string() };
    let blanks = [
        ("<id>", id.clone()),
        ("<name>", title(&id)),
        ("<rules>", pack.id.to_string()),
        ("<range>", range),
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
