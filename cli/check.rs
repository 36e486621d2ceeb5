//! `delvekit check`

use std::process::ExitCode;

use clap::Args;
use serde_json::json;

use crate::common::{Common, status};
use crate::output::{self, counted};

#[derive(Args)]
pub struct Check {
    /// A pack's id, folder or zip
    pack: String,
}

impl Check {
    pub fn run(self, common: &Common) -> ExitCode {
        let problems = delvekit_engine::check(&common.library(), &common.request(&self.pack));
        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        if common.json {
            output::json(&json!({ "problems": problems }));
        } else {
            problems.iter().for_each(|problem| output::line(format!("{problem}\n")));
            match problems.len() {
                0 => output::line(format!("{}: no problems", self.pack)),
                all => output::line(format!(
                    "{}: {}, {}",
                    self.pack,
                    counted(errors, "error"),
                    counted(all - errors, "warning")
                )),
            }
        }
        status(errors == 0)
    }
}
