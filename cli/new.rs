//! `delvekit new`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use serde_json::json;

use crate::common::{Common, Done};
use crate::output;

#[derive(Args)]
pub struct New {
    /// The folder to make; its name becomes the pack's id
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The rule set to build on
    #[arg(long, value_name = "PACK")]
    rules: String,
}

impl New {
    pub fn run(self, common: &Common) -> Done {
        let dungeon = delvekit_engine::scaffold(&common.library(), &self.folder, &common.request(&self.rules))?;
        let (folder, dungeon) = (self.folder.display().to_string(), dungeon.display().to_string());
        if common.json {
            output::json(&json!({ "folder": folder, "dungeon": dungeon }));
        } else {
            output::line(format!("Made the pack {folder}. Try:"));
            for (command, target) in [("check", &folder), ("test", &folder), ("play", &dungeon)] {
                output::line(format!("  delvekit {command} {target}{}", common.mods_again()));
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
