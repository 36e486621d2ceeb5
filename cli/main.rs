//! The `delvekit` program: reads the command line and hands over to one command.

mod arguments;
mod bots;
mod check;
mod common;
mod dice;
mod explain;
mod fight;
mod generate;
mod host;
mod import;
mod input;
mod migrate;
mod new;
mod output;
mod play;
mod reference;
mod render;
mod replay;
mod share;
mod sim;
mod stopping;
mod test;
mod translate;
mod window;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use arguments::{Arguments, Command};

/// Luau and the rules make many small, short-lived values.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Arguments { common, command } = Arguments::parse();
    let result = match command {
        None => window::open(&common, window::Opening::Launcher),
        Some(Command::Edit { target }) => window::open(&common, window::Opening::Editor(target)),
        Some(Command::Play(command)) => command.run(&common),
        Some(Command::Host(command)) => command.run(&common),
        Some(Command::Sim(command)) => command.run(&common),
        Some(Command::Fight(command)) => command.run(&common),
        Some(Command::New(command)) => command.run(&common),
        Some(Command::Refresh(command)) => command.run(&common),
        Some(Command::Check(command)) => command.run(&common),
        Some(Command::Test(command)) => command.run(&common),
        Some(Command::Import(command)) => command.run(&common),
        Some(Command::Generate(command)) => command.run(&common),
        Some(Command::Render(command)) => command.run(&common),
        Some(Command::Translate(command)) => command.run(&common),
        Some(Command::Pack(command)) => command.run(&common),
        Some(Command::Install(command)) => command.run(&common),
        Some(Command::Uninstall(command)) => command.run(&common),
        Some(Command::Migrate(command)) => command.run(&common),
        Some(Command::Replay(command)) => command.run(&common),
        Some(Command::Roll(command)) => command.run(&common),
        Some(Command::Reference(command)) => command.run(&common, Arguments::command()),
        Some(Command::Odds(expression)) => expression.odds(&common),
        Some(Command::List) => share::list(&common),
        Some(Command::Completions { shell }) => Ok(reference::completions(shell, Arguments::command())),
    };
    result.unwrap_or_else(|problems| {
        output::problems(&problems, common.json);
        ExitCode::FAILURE
    })
}
