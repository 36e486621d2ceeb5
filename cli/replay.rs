//! `delvekit replay`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use delvekit_engine::Save;

use crate::common::{Common, Done};
use crate::output::{self, counted};

#[derive(Args)]
pub struct Replay {
    /// A save file
    save: PathBuf,
}

impl Replay {
    pub fn run(self, common: &Common) -> Done {
        let replayed = Save::read(&self.save)?.replay(&common.library())?;
        if common.json {
            output::json(&replayed);
        } else {
            let standing = replayed.outcome.map_or("still in play", |outcome| outcome.word());
            let steps = counted(replayed.steps, "step");
            output::line(format!(
                "The replay agrees with the save: {steps}, round {}, {standing}, hash {}",
                replayed.rounds, replayed.hash
            ));
        }
        Ok(ExitCode::SUCCESS)
    }
}
