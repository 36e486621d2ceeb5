//! `delvekit new` and `delvekit refresh`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use delvekit_tools::ide_support::refresh;
use delvekit_tools::scaffold::{Template, start_pack};
use serde_json::json;

use crate::common::{Common, Done, quoted};
use crate::output::{self, counted};

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// Dungeons, with monsters and rules of their own
    Dungeon,
    /// Rules that players switch on over any dungeon
    Overlay,
    /// A whole game
    Ruleset,
}

#[derive(Args)]
pub struct New {
    /// The folder to make; its name becomes the pack's id
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The rule set to build on; a new rule set needs none
    #[arg(long, value_name = "PACK", required_unless_present = "kind", required_if_eq_any = [("kind", "dungeon"), ("kind", "overlay")])]
    rules: Option<String>,
    /// What sort of pack [default: dungeon]
    #[arg(long)]
    kind: Option<Kind>,
}

impl New {
    pub fn run(self, common: &Common) -> Done {
        let template = match self.kind {
            None | Some(Kind::Dungeon) => Template::Dungeon,
            Some(Kind::Overlay) => Template::Overlay,
            Some(Kind::Ruleset) => Template::Ruleset,
        };
        let rules = common.request(self.rules.as_deref().unwrap_or("core"));
        let dungeon = start_pack(&common.library(), &self.folder, &rules, template)?;
        let folder = self.folder.to_string_lossy();
        if common.json {
            output::json(&json!({ "folder": folder, "dungeon": dungeon }));
            return Ok(ExitCode::SUCCESS);
        }
        output::line(format!("Made the pack {folder}. Try:"));
        let folder = quoted(&folder);
        let with = if template == Template::Overlay { format!(" --with {folder}") } else { String::new() };
        for (command, target) in [("check", &folder), ("test", &folder), ("play", &(quoted(&dungeon) + &with))] {
            output::line(format!("  delvekit {command} {target}{}", common.mods_again()));
        }
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(Args)]
pub struct Refresh {
    /// The pack's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: String,
}

impl Refresh {
    pub fn run(self, common: &Common) -> Done {
        let files = refresh(&common.library(), &common.request(&self.folder))?;
        if common.json {
            output::json(&json!({ "files": files }));
        } else {
            output::line(format!(
                "Wrote {} of definitions and schemas for your text editor.",
                counted(files.len(), "file")
            ));
        }
        Ok(ExitCode::SUCCESS)
    }
}
