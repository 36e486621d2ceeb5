//! `delvekit migrate`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use delvekit_engine::{Problem, Save};
use delvekit_game::game::{SaveInternals, migrate};
use delvekit_game::pack::Output;
use serde_json::json;

use crate::common::{Common, Done, quoted};
use crate::output;

#[derive(Args)]
pub struct Migrate {
    /// A save file, which is left as it is
    save: PathBuf,
    /// The copy to write [default: NAME-migrated.json, beside the save]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace a file of that name
    #[arg(long)]
    force: bool,
}

impl Migrate {
    pub fn run(self, common: &Common) -> Done {
        let name = self.save.file_stem().unwrap_or_default().to_string_lossy();
        let copy = self.output.unwrap_or_else(|| self.save.with_file_name(format!("{name}-migrated.json")));
        let (game, changes) = migrate(&Save::read(&self.save)?, &common.library())?;
        let file = (!changes.is_empty()).then(|| copy.to_string_lossy());
        if file.is_some() {
            // An earlier copy may have been played on since.
            if copy.exists() && !self.force {
                return Err(Problem::new("this file is there already; --force replaces it")
                    .in_file(copy.display())
                    .into());
            }
            let output = Output::claim(&copy, Save::OUTPUT, self.force)?;
            if output.is_also(&self.save) {
                return Err(Problem::new("this is the save itself; give its copy another name")
                    .in_file(copy.display())
                    .into());
            }
            game.save().write_to(&output)?;
        }
        match file {
            _ if common.json => output::json(&json!({ "file": file, "changes": changes })),
            None => output::line("This save already uses the installed versions of its packs. Nothing was written."),
            Some(file) => {
                changes.iter().for_each(output::line);
                output::line(format!("Go on with:\n  delvekit play --load {}{}", quoted(&file), common.mods_again()));
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
