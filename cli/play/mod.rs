//! `delvekit play`: opens a game and hands it to one front end.

mod json;
mod session;
mod terminal;

use std::path::PathBuf;

use clap::Args;
use delvekit_engine::{Adventure, Game, Player, Problems, Save, Seats};
use delvekit_game::game::{BotGame, SaveInternals, Upgrade, upgrades};
use delvekit_game::pack::Output;
use delvekit_tools::playtest::Bots;

use crate::common::{Common, Done, quoted};
use session::Session;

#[derive(Args)]
pub struct Play {
    /// A dungeon or a campaign: pack:id, or the path of its file
    #[arg(required_unless_present = "load")]
    target: Option<String>,
    /// Play in the terminal
    #[arg(long)]
    terminal: bool,
    /// Give every seat to bots and print the story
    #[arg(long, conflicts_with = "referee")]
    auto: bool,
    /// With --auto: show that game at the table, to step through
    #[arg(long, requires = "auto", conflicts_with_all = ["terminal", "load", "save", "json"])]
    window: bool,
    /// With --auto: how the bots play the party
    #[arg(long, requires = "auto", value_parser = ["careful", "careless"])]
    bots: Option<String>,
    #[command(flatten)]
    pins: crate::bots::Pins,
    /// Give the monsters to a person too
    #[arg(long)]
    referee: bool,
    /// Go on from a save, with its own dungeon, packs and seed
    #[arg(long, value_name = "SAVE")]
    load: Option<PathBuf>,
    /// Save the game to this file, however it ends or is stopped; not for the window, which saves by itself
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let a save replace a file that is no save
    #[arg(long)]
    force: bool,
    /// Reload packs when their files change (the window always does)
    #[arg(long)]
    watch: bool,
}

impl Play {
    pub fn run(self, common: &Common) -> Done {
        if self.window {
            let bot_game = BotGame::of_bots(&self.adventure(common)?, common.seed_or_fresh(), self.bots().seats());
            // A game that fails as it begins has nothing to show.
            bot_game.open()?;
            return crate::window::open(common, crate::window::Opening::Replay(Box::new(bot_game)));
        }
        if self.save.is_some() && !(common.json || self.terminal || self.auto) {
            crate::output::note("error: --save is for --terminal, --json and --auto; the window saves by itself");
            return Ok(2.into());
        }
        let save = self.save.as_ref().map(|file| Output::claim(file, Save::OUTPUT, self.force)).transpose()?;
        let game = self.open(common)?;
        crate::output::warn_of_unread(game.adventure());
        if common.json {
            Session::new(game, json::Json).run(&self, save)
        } else if self.terminal || self.auto {
            Session::new(game, terminal::Terminal::default()).run(&self, save)
        } else {
            crate::window::open(common, crate::window::Opening::Table(Box::new(game)))
        }
    }

    fn bots(&self) -> Bots {
        self.pins.bots(self.bots.as_deref() == Some("careless"))
    }

    fn adventure(&self, common: &Common) -> Result<Adventure, Problems> {
        Adventure::load(&common.library(), &common.request(self.target.as_deref().unwrap_or_default()))
    }

    fn open(&self, common: &Common) -> Result<Game, Problems> {
        let chosen = match (self.auto, self.referee) {
            (true, _) => Some(self.bots().seats()),
            (_, true) => Some(Seats::new(Player::Person, Player::Person)),
            _ => None,
        };
        let Some(path) = &self.load else {
            return Ok(Game::start(&self.adventure(common)?, common.seed_or_fresh(), chosen.unwrap_or_default())?);
        };
        if common.shapes_a_new_game() {
            crate::output::note(
                "A save keeps its own seed, packs and settings, so --seed, --with and --set are not used.",
            );
        }
        let (save, library) = (Save::read(path)?, common.library());
        for Upgrade { name, from, to } in upgrades(&save, &library) {
            let command = format!("delvekit migrate {}", quoted(&path.to_string_lossy()));
            crate::output::note(&format!("This save stays on {name} {from}. `{command}` makes a copy for {to}."));
        }
        let game = save.open(&library)?;
        chosen.into_iter().for_each(|seats| game.set_seats(seats));
        Ok(game)
    }
}
