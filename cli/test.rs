//! `delvekit test`

use clap::Args;
use serde_json::json;

use crate::common::{Common, Done, status};
use crate::output;

#[derive(Args)]
pub struct Test {
    /// A pack's id, folder or zip
    pack: String,
    /// Run only the tests whose file or name holds this text
    filter: Option<String>,
}

impl Test {
    pub fn run(self, common: &Common) -> Done {
        let filter = self.filter.as_deref().unwrap_or_default();
        let tests = delvekit_engine::test(&common.library(), &common.request(&self.pack), filter)?;
        let passed = tests.iter().filter(|test| test.ok).count();
        let failed = tests.len() - passed;
        if common.json {
            output::json(&json!({ "passed": passed, "failed": failed, "tests": tests }));
            return Ok(status(failed == 0));
        }
        for test in &tests {
            output::line(format!("{} {}: {}", if test.ok { "ok  " } else { "FAIL" }, test.file, test.name));
            let problem = test.problem.iter().map(ToString::to_string);
            for detail in test.output.iter().cloned().chain(problem) {
                detail.lines().for_each(|line| output::line(format!("     {line}")));
            }
        }
        if tests.is_empty() {
            output::line(if filter.is_empty() {
                "This pack has no tests/*.lua.".to_owned()
            } else {
                format!("No test's file or name holds `{filter}`.")
            });
        }
        output::line(format!("{passed} passed, {failed} failed"));
        Ok(status(failed == 0))
    }
}
