//! What a text editor needs to complete and check a pack: Lua definitions, JSON Schemas, and settings that point at them.

mod declared;
mod schemas;

use std::path::PathBuf;

use delvekit_game::game::{Loader, Request};
use delvekit_game::limits;
use delvekit_game::pack::{Content, IDE_SUPPORT, Library, store};
use delvekit_game::problem::{Problem, Problems};
use serde_json::json;

use crate::formats::Formats;

/// The definitions of what a pack's scripts can call, as annotated Lua for a language server.
pub const API: &str = delvekit_game::script::API_DEFINITIONS;
/// The definitions of what a pack's tests can call, as annotated Lua for a language server.
pub const TESTING: &str = delvekit_game::script::TEST_DEFINITIONS;

fn pretty(value: &serde_json::Value) -> Vec<u8> {
    format!("{value:#}\n").into_bytes()
}

/// Writes the pack's `.delvekit` folder afresh, and its editor settings if it has none. Gives the files written.
pub fn refresh(library: &Library, request: &Request) -> Result<Vec<PathBuf>, Problems> {
    let (pack, content) = Loader::widest_content(library, request)?;
    let root = &pack.files.root;
    let folder = pack.files.root.join(IDE_SUPPORT);
    if pack.files.built_in || !root.is_dir() {
        return Err(Problem::new(format!("`{}` is not a folder, so it cannot be edited", pack.id)).into());
    }
    let mut files = vec![
        (".gitignore".to_owned(), b"# `delvekit refresh` writes this folder.\n*\n".to_vec()),
        ("lua/delvekit.lua".to_owned(), API.into()),
        ("lua/libraries.lua".to_owned(), delvekit_game::script::LIBRARY_DEFINITIONS.into()),
        ("lua/tests.lua".to_owned(), TESTING.into()),
        ("lua/declared.lua".to_owned(), declared::lua(&content.declared).into()),
    ];
    files.extend(
        schemas::all(&content, pack.id).iter().map(|(name, schema)| (format!("schemas/{name}.json"), pretty(schema))),
    );
    for other in content.packs.iter().filter(|other| other.id != pack.id) {
        for path in other.files.paths().filter(|path| path.ends_with(".lua") && !path.starts_with("tests/")) {
            files.push((
                format!("packs/{}/{path}", other.id),
                other.files.bytes(path, limits::FILE_BYTES)?.into_owned(),
            ));
        }
    }
    // A link is removed itself, and never followed.
    if folder.symlink_metadata().is_ok() {
        let unwritable = |error| Problem::new(format!("cannot write this afresh: {error}")).in_file(folder.display());
        std::fs::remove_dir_all(&folder).map_err(unwritable)?;
    }
    let settings =
        settings(&content).map(|(path, text)| (root.join(path), text)).into_iter().filter(|(path, _)| !path.exists());
    let files = files.into_iter().map(|(path, bytes)| (folder.join(path), bytes)).chain(settings);
    Ok(files.map(|(path, bytes)| store(&path, &bytes).map(|()| path)).collect::<Result<_, _>>()?)
}

fn settings(content: &Content) -> [(&'static str, Vec<u8>); 2] {
    // The language server's own definitions are of other Luas, so ours take their place.
    let libraries = "basic bit bit32 coroutine debug io math os package string table utf8".split(' ');
    let lua = json!({
        "runtime.version": "Lua 5.1",
        "runtime.nonstandardSymbol": ["//"],
        "runtime.builtin": libraries.map(|library| (library, "disable")).collect::<serde_json::Value>(),
        "workspace.ignoreDir": [IDE_SUPPORT],
        "workspace.library": [format!("{IDE_SUPPORT}/lua"), format!("{IDE_SUPPORT}/packs")],
        "workspace.checkThirdParty": "Disable",
    });
    let files = Formats::new(content)
        .files()
        .map(|(name, place, _)| (name, place))
        .into_iter()
        .chain([("content", "content/*.yaml")]);
    let schemas: serde_json::Value = files
        .map(|(name, place)| (format!("./{IDE_SUPPORT}/schemas/{name}.json"), place.replace('*', "**/*")))
        .collect();
    [(".luarc.json", pretty(&lua)), (".vscode/settings.json", pretty(&json!({ "yaml.schemas": schemas })))]
}
