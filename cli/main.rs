//! The `delvekit` program: reads the command line and hands over to one command.

mod bots;
mod check;
mod common;
mod generate;
mod new;
mod output;
mod play;
mod replay;
mod sim;
mod test;
mod window;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Luau and the rules make many small, short-lived values.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Plays and tests tabletop dungeon games whose rules are Lua mod packs.
///
/// With no command it opens the window, to pick a dungeon.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
struct Arguments {
    #[command(flatten)]
    common: common::Common,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a dungeon: in the window, in the terminal, over JSON lines, or with bots alone
    Play(play::Play),
    /// Open the editor
    Edit {
        /// A pack or one of its dungeons: an id, a folder, pack:id, or the path of a file
        target: Option<String>,
    },
    /// Play many games with bots and report how they went
    Sim(Box<sim::Sim>),
    /// Report every problem in a pack, without playing
    Check(check::Check),
    /// Run a pack's tests/*.lua
    Test(test::Test),
    /// Play a save's log again, and fail at the first step that differs
    Replay(replay::Replay),
    /// Start a pack that already checks, tests and plays
    New(new::New),
    /// Write a random dungeon into a pack, for that pack's rule set
    Generate(generate::Generate),
}

fn main() -> ExitCode {
    let Arguments { common, command } = Arguments::parse();
    let result = match command {
        None => window::open(&common, window::Opening::Launcher),
        Some(Command::Edit { target }) => window::open(&common, window::Opening::Editor(target)),
        Some(Command::Play(play)) => play.run(&common),
        Some(Command::Sim(sim)) => sim.run(&common),
        Some(Command::Check(check)) => Ok(check.run(&common)),
        Some(Command::Test(test)) => test.run(&common),
        Some(Command::Replay(replay)) => replay.run(&common),
        Some(Command::New(new)) => new.run(&common),
        Some(Command::Generate(generate)) => generate.run(&common),
    };
    result.unwrap_or_else(|problems| {
        problems.0.iter().for_each(|problem| output::problem(problem, common.json));
        ExitCode::FAILURE
    })
}
