//! What the editor remembers between runs, in `editor.json` of the user's data folder.

use std::path::{Path, PathBuf};

use delvekit_game::limits::FILE_BYTES;
use delvekit_game::pack::{read_text, store};
use serde::{Deserialize, Serialize};

const MOST_RECENT: usize = 8;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    /// Each a pack's folder and the dungeon that was open in it, latest first.
    pub recent: Vec<(PathBuf, Option<String>)>,
    /// A command, in which `{file}` and `{line}` are filled in.
    pub text_editor: String,
}

impl Prefs {
    pub fn read(home: Option<&Path>) -> Prefs {
        let text = home.and_then(|home| read_text(&home.join("editor.json"), FILE_BYTES).ok());
        text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    /// These are conveniences, so a folder that cannot be written to is no reason to interrupt anyone.
    pub fn change(home: Option<&Path>, change: impl FnOnce(&mut Prefs)) {
        let mut prefs = Prefs::read(home);
        change(&mut prefs);
        if let (Some(home), Ok(text)) = (home, serde_json::to_string_pretty(&prefs)) {
            store(&home.join("editor.json"), text.as_bytes()).ok();
        }
    }

    pub fn note_open(home: Option<&Path>, pack: &Path, dungeon: Option<String>) {
        Prefs::change(home, |prefs| {
            prefs.recent.retain(|(other, _)| other != pack);
            prefs.recent.insert(0, (pack.to_owned(), dungeon));
            prefs.recent.truncate(MOST_RECENT);
        });
    }
}
