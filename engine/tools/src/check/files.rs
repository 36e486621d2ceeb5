//! Checks the files that loading a pack passes over: its tests, its pictures, and whatever is misnamed or misread.

use std::collections::BTreeMap;

use delvekit_game::game::{Adventure, AdventureInternals};
use delvekit_game::limits;
use delvekit_game::pack::yaml::cut_values;
use delvekit_game::pack::{Pack, Yaml, is_picture, is_sound, yaml_stem};
use delvekit_game::problem::{Problem, Problems};
use delvekit_game::script::check_syntax;

use crate::pictures::picture_fault;
use crate::sounds::Clip;

/// The folders of a pack in which YAML belongs, each with its closing slash.
pub const FOLDERS: [&str; 6] = ["content/", "dungeons/", "campaigns/", "tiles/", "kits/", "tests/"];

/// What a script or a YAML file was surely meant to be called, if it is not. Windows hides an added `.txt`.
fn meant(path: &str) -> Option<String> {
    let lower = path.to_lowercase();
    let plain = path.trim_end_matches(".txt");
    let name = match plain.rsplit_once('.')? {
        _ if lower.trim_end_matches(".txt") == "init.lua" || lower == "init.lua.lua" => "init.lua".to_owned(),
        (stem, ending) if ending.eq_ignore_ascii_case("lua") => format!("{stem}.lua"),
        _ => yaml_stem(plain).map(|_| plain.to_owned())?,
    };
    Some(name).filter(|name| name != path)
}

fn warning(pack: &Pack, path: &str, cause: String) -> Problem {
    let mut problem = Problem::new(cause).on_line(1);
    problem.pack = Some(pack.id.to_string());
    problem.in_file(pack.files.shown(path)).warning()
}

/// Whether a file holds data in some form other than YAML.
fn is_foreign_data(path: &str) -> bool {
    let ending = path.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default();
    !["bak", "lua", "md", "orig", "swp", "tmp", "txt"].contains(&&*ending) && !is_picture(path)
}

/// Warns of what a pack's maker has written and no game will have: a file that nothing reads, or text that is dropped.
pub fn unread(pack: &Pack) -> Vec<Problem> {
    let (mut problems, mut stems) = (Vec::new(), BTreeMap::new());
    for path in pack.files.paths() {
        let source = yaml_stem(path).and_then(|_| pack.files.source(pack.id, path).ok());
        if let Some(root) = source.and_then(|source| Yaml::read(&source, &mut Vec::new())) {
            cut_values(&root, &mut problems);
        }
        let is_placed = FOLDERS.iter().any(|folder| path.starts_with(folder));
        let cause = match (meant(path), yaml_stem(path)) {
            (Some(name), _) => Some(format!("nothing reads this file; should it be called `{name}`?")),
            (_, Some(stem)) if stem != "pack" && !is_placed => Some(
                "nothing reads this file; YAML goes in `content`, `dungeons`, `campaigns`, `tiles` or `kits`".into(),
            ),
            (_, Some(stem)) if !path.starts_with("content/") => {
                stems.insert(stem, path).map(|first| format!("nothing reads this file, since `{first}` has its id"))
            }
            (_, None) if is_placed && !path.starts_with("tests/") && is_foreign_data(path) => {
                let advice = if path.starts_with("dungeons/") { "; `delvekit import` takes other maps" } else { "" };
                Some(format!("nothing reads this file, since only .yaml files are read here{advice}"))
            }
            _ if ["main.lua", "rules.lua"].contains(&path) && !pack.files.has("init.lua") => {
                Some("a pack's rules start from `init.lua`, and this pack has none".into())
            }
            _ => None,
        };
        problems.extend(cause.map(|cause| warning(pack, path, cause)));
    }
    problems.truncate(limits::PROBLEMS);
    problems
}

/// As [`unread`], for those of a game's packs that are folders, and so someone's work in hand, with what they printed as they loaded.
pub fn unread_in(adventure: &Adventure) -> Vec<Problem> {
    let packs = adventure.chapters().iter().flat_map(|chapter| &chapter.packs.content.packs);
    let folders: BTreeMap<_, _> =
        packs.filter(|pack| !pack.files.built_in && pack.files.root.is_dir()).map(|pack| (pack.id, pack)).collect();
    let printed = adventure.chapters().iter().take(1).flat_map(|chapter| &chapter.packs.content.declared.printed);
    let printed = printed.filter(|print| folders.keys().any(|pack| print.pack.as_deref() == Some(pack))).cloned();
    printed.chain(Problems::sorted(folders.values().flat_map(|pack| unread(pack)).collect()).0).collect()
}

/// Adds to `problems` a pack's unread files, its pictures and sounds that cannot be drawn or played, and syntax errors in its tests.
pub fn check_files(pack: &Pack, problems: &mut Vec<Problem>) {
    problems.extend(unread(pack));
    for path in pack.files.paths() {
        if is_picture(path) {
            let bytes = pack.files.bytes(path, limits::PICTURE_BYTES);
            let fault = bytes.map_or_else(|problem| Some(problem.message), |bytes| picture_fault(&bytes));
            problems.extend(fault.map(|cause| warning(pack, path, format!("this picture cannot be drawn: {cause}"))));
        } else if is_sound(path) {
            let bytes = pack.files.bytes(path, limits::SOUND_BYTES).map_err(|problem| problem.message);
            let fault = bytes.and_then(|bytes| Clip::decode(bytes.into_owned())).err();
            problems.extend(fault.map(|cause| warning(pack, path, format!("this sound cannot be played: {cause}"))));
        } else if path.starts_with("tests/") && path.ends_with(".lua") {
            let checked = pack.files.source(pack.id, path).and_then(|source| check_syntax(&source));
            problems.extend(checked.err().map(|problem| *problem));
        }
    }
}
