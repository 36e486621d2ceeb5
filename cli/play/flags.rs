//! The flags of `delvekit play`.

use std::path::PathBuf;

use clap::Args;
use delvekit_tools::playtest::Skill;

#[derive(Args)]
pub struct Play {
    /// A dungeon or a campaign: pack:id, or the path of its file
    #[arg(required_unless_present = "load")]
    pub target: Option<String>,
    /// Play in the terminal
    #[arg(long)]
    pub terminal: bool,
    /// Give every seat to bots and print the story
    #[arg(long, conflicts_with = "referee")]
    pub auto: bool,
    /// With --auto: show that game at the table, to step through
    #[arg(long, requires = "auto", conflicts_with_all = ["terminal", "load", "save", "json"])]
    pub window: bool,
    /// With --auto: how the bots play the party
    #[arg(long, requires = "auto", value_name = "SKILL", value_parser = crate::bots::skill())]
    pub bots: Option<Skill>,
    #[command(flatten)]
    pub bot_flags: crate::bots::BotFlags,
    /// Give the monsters to a person too
    #[arg(long)]
    pub referee: bool,
    /// Go on from a save, with its own dungeon, packs and seed
    #[arg(long, value_name = "SAVE")]
    pub load: Option<PathBuf>,
    /// Save the game to this file, however it ends or is stopped; not for the window, which saves by itself
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Let a save replace a file that is no save
    #[arg(long)]
    pub force: bool,
    /// Reload packs when their files change (the window always does)
    #[arg(long)]
    pub watch: bool,
}
