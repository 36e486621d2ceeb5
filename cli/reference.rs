//! `delvekit reference` and `delvekit completions`

use std::process::ExitCode;

use clap::{Args, Command, ValueEnum};
use delvekit_tools::reference;

use crate::common::{Common, Done};
use crate::output;

#[derive(Clone, Copy, ValueEnum)]
enum Topic {
    /// Every function and field of the Lua API
    Lua,
    /// Each hook, with its stages
    Hooks,
    /// Every YAML file and field, and the words of triggers
    Formats,
    /// Every command and flag
    Commands,
    /// Sizes and budgets
    Limits,
}

#[derive(Args)]
pub struct Reference {
    topic: Topic,
    /// For hooks and formats: a pack, to include what it and those that it requires declare
    #[arg(default_value = "core")]
    pack: String,
}

impl Reference {
    pub fn run(self, common: &Common, program: Command) -> Done {
        let library = common.library();
        let request = common.request(&self.pack);
        let page = match self.topic {
            Topic::Lua => reference::lua(),
            Topic::Hooks => reference::hooks(&library, &request)?,
            Topic::Formats => reference::formats(&library, &request)?,
            Topic::Commands => commands(program),
            Topic::Limits => reference::limits(),
        };
        match common.json {
            true => output::json(&serde_json::json!({ "markdown": page })),
            false => output::line(page.trim_end()),
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Each command's `--help`, with the flags that all share given once.
fn commands(program: Command) -> String {
    let mut page = reference::heading("Commands", "commands");
    let program = program.term_width(120).disable_help_subcommand(true);
    page += &format!("```text\n{}```\n", program.clone().render_help());
    for command in program.get_subcommands() {
        let name = command.get_name();
        let shared = program.get_arguments().map(|flag| flag.clone().hide(true));
        let command = command.clone().args(shared).bin_name(format!("delvekit {name}"));
        let help = command.term_width(120).disable_help_flag(true).render_help();
        page += &format!("\n## {name}\n\n```text\n{help}```\n");
    }
    page.lines().map(|line| line.trim_end().to_owned() + "\n").collect()
}

pub fn completions(shell: clap_complete::Shell, mut program: Command) -> ExitCode {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "delvekit", &mut script);
    output::prompt(&String::from_utf8_lossy(&script));
    ExitCode::SUCCESS
}
