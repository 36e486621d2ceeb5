//! `delvekit translate`

use std::process::ExitCode;

use clap::Args;
use delvekit_tools::translate::{Translated, translate};
use serde_json::json;

use crate::common::{Common, Done};
use crate::output;

#[derive(Args)]
pub struct Translate {
    /// The pack whose text it is, by id, folder or zip; or `delvekit`, for the program's own
    pack: String,
    /// The folder of another pack, to keep the translation in
    #[arg(long, value_name = "DIR")]
    into: Option<String>,
}

impl Translate {
    pub fn run(self, common: &Common) -> Done {
        let Some(code) = &common.lang else {
            output::note("error: say which language, as in `--lang fr`");
            return Ok(2.into());
        };
        let Translated { file, lines, untranslated, fuzzy, warnings } =
            translate(&common.library(), &common.request(&self.pack), code, self.into.as_deref())?;
        let file = file.to_string_lossy();
        if common.json {
            output::json(
                &json!({ "file": file, "lines": lines, "untranslated": untranslated, "fuzzy": fuzzy, "warnings": warnings }),
            );
        } else {
            warnings.iter().for_each(|warning| output::problem(warning, false));
            output::line(format!("Wrote {file}: {lines} lines, {untranslated} to translate, {fuzzy} to look over"));
        }
        Ok(ExitCode::SUCCESS)
    }
}
