//! `delvekit test`

use clap::Args;
use delvekit_engine::Problem;
use delvekit_tools::testing::watch_tests;
use serde_json::json;

use crate::common::{Common, Done, status};
use crate::output;

#[derive(Args)]
pub struct Test {
    /// A pack's id, folder or zip
    pack: String,
    /// Run only the tests whose file or name holds this text
    filter: Option<String>,
    /// Run them again whenever a file is saved, until Ctrl-C
    #[arg(long)]
    watch: bool,
}

impl Test {
    pub fn run(self, common: &Common) -> Done {
        if !self.watch {
            return self.once(common);
        }
        loop {
            // Watching starts first, so that no save is missed, and afresh, as the pack's needs may have changed.
            let (changed, changes) = std::sync::mpsc::channel();
            let _watcher = watch_tests(&common.library(), &common.request(&self.pack), move || _ = changed.send(()))?;
            if let Some(problems) = &self.once(common).err() {
                output::problems(problems, common.json);
            }
            output::note("Waiting for a file to change. Ctrl-C stops.\n");
            changes.recv().ok();
        }
    }

    fn once(&self, common: &Common) -> Done {
        let filter = self.filter.as_deref().unwrap_or_default();
        let tests = delvekit_engine::test(&common.library(), &common.request(&self.pack), filter)?;
        if tests.is_empty() && !filter.is_empty() {
            return Err(Problem::new(format!("no test's file or name holds `{filter}`")).into());
        }
        let passed = tests.iter().filter(|test| test.ok).count();
        let failed = tests.len() - passed;
        if common.json {
            output::json(&json!({ "passed": passed, "failed": failed, "tests": tests }));
            return Ok(status(failed == 0));
        }
        for test in &tests {
            output::line(format!("{} {}: {}", if test.ok { "ok  " } else { "FAIL" }, test.file, test.name));
            let problem = test.problem.iter().map(ToString::to_string);
            let rolls = (!test.rolls.is_empty()).then(|| format!("What was rolled:\n  {}", test.rolls.join("\n  ")));
            for detail in test.output.iter().cloned().chain(problem).chain(rolls) {
                for line in detail.lines() {
                    output::line(format!("     {line}"));
                }
            }
        }
        if tests.is_empty() {
            output::line("This pack has no tests/*.lua.");
        }
        output::line(format!("{passed} passed, {failed} failed"));
        Ok(status(failed == 0))
    }
}
