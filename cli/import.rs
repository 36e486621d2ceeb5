//! `delvekit import`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use delvekit_tools::bestiary::{self, Wanted, is_bestiary};
use delvekit_tools::import::{Importing, import};

use crate::common::{Common, Done, pair, quoted};
use crate::output;

#[derive(Args)]
pub struct Import {
    /// A map from One Page Dungeon, donjon or Tiled, or in Universal VTT; or a bestiary, as JSON or CSV
    file: PathBuf,
    /// The folder of the pack to put it in; `delvekit new` starts one
    #[arg(long, value_name = "DIR")]
    into: String,
    /// Its id, which names its file [default: from the name of the file]
    #[arg(long, value_name = "ID")]
    name: Option<String>,
    /// For Tiled: what a layer, a class or a tile's number stands for, such as Rocks=wall; repeatable
    #[arg(long = "map", value_name = "KEY=MEANING", value_parser = pair)]
    meanings: Vec<(String, String)>,
    /// Let the map use tilesets and pictures from this folder, as well as from its own; repeatable
    #[arg(long, value_name = "DIR")]
    allow: Vec<PathBuf>,
    /// For a bestiary: the kind of its rows, such as heroes or items [default: the rule set's monsters]
    #[arg(long, value_name = "KIND")]
    kind: Option<String>,
    /// Replace a file of the same name
    #[arg(long)]
    force: bool,
}

impl Import {
    pub fn run(self, common: &Common) -> Done {
        if self.kind.is_some() || is_bestiary(&self.file) { self.bestiary(common) } else { self.map(common) }
    }

    fn bestiary(self, common: &Common) -> Done {
        let wanted = Wanted { name: self.name, kind: self.kind, replace: self.force };
        let made = bestiary::import(&common.library(), &common.request(&self.into), &self.file, &wanted)?;
        made.write()?;
        if common.json {
            output::json(&made);
            return Ok(ExitCode::SUCCESS);
        }
        for warning in &made.warnings {
            output::line(format!("warning: {warning}"));
        }
        output::line(format!("Imported {} as {}", made.summary(), made.file.display()));
        output::line(format!(
            "Try:\n  delvekit fight --rules {} --foes NAME{}",
            quoted(&self.into),
            common.mods_again()
        ));
        Ok(ExitCode::SUCCESS)
    }

    fn map(self, common: &Common) -> Done {
        let meanings = self.meanings.into_iter().collect();
        let wanted = Importing { name: self.name, meanings, allowed: self.allow, replace: self.force };
        let made = import(&common.library(), &common.request(&self.into), &self.file, &wanted)?;
        made.write()?;
        if common.json {
            output::json(&made.outline);
            return Ok(ExitCode::SUCCESS);
        }
        let file = made.outline.file.to_string_lossy();
        output::line(format!("Imported this {} map as {file}", made.format));
        output::line(format!("  {}", made.summary()));
        for warning in &made.outline.warnings {
            output::line(format!("  warning: {warning}"));
        }
        output::line(format!("Try:\n  delvekit edit {}{}", quoted(&file), common.mods_again()));
        Ok(ExitCode::SUCCESS)
    }
}
