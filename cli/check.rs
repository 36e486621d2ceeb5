//! `delvekit check`

use clap::Args;
use delvekit_tools::explain::explain;
use serde_json::json;

use crate::common::{Common, Done, status};
use crate::output::{self, counted};

#[derive(Args)]
pub struct Check {
    /// A pack's id, folder or zip
    pack: String,
    /// Also show the load order, who patches what, and where the pack's handlers run among the others
    #[arg(long)]
    explain: bool,
    /// Also list this hook's handlers in their order; * marks the pack's own
    #[arg(long, value_name = "NAME")]
    hook: Option<String>,
}

impl Check {
    pub fn run(self, common: &Common) -> Done {
        let library = common.library();
        let request = common.request(&self.pack);
        let problems = delvekit_engine::check(&library, &request);
        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        let told = (self.explain || self.hook.is_some()).then(|| explain(&library, &request, self.hook.as_deref()));
        // Why a broken pack cannot be explained is among its problems.
        let told = told.filter(|told| told.is_ok() || errors == 0).transpose()?;
        if common.json {
            let explained = told.map(|told| ("explanation", json!(told)));
            let parts = [("problems", json!(problems))].into_iter().chain(explained);
            output::json(&parts.collect::<serde_json::Value>());
            return Ok(status(errors == 0));
        }
        told.iter().filter(|_| self.explain).for_each(crate::explain::packs);
        if let Some(told) = &told {
            crate::explain::handlers(told, self.hook.is_none());
        }
        for problem in &problems {
            output::line(format!("{problem}\n"));
        }
        output::line(match problems.len() {
            0 => format!("{}: no problems", self.pack),
            all => format!("{}: {}, {}", self.pack, counted(errors, "error"), counted(all - errors, "warning")),
        });
        Ok(status(errors == 0))
    }
}
