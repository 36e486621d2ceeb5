//! `delvekit play`: opens a game and hands it to one front end.

mod flags;
mod json;
mod session;
mod terminal;

use std::path::Path;

use delvekit_engine::{Adventure, Game, Player, Problems, Save, Seats};
use delvekit_game::game::{BotGame, SaveInternals, Upgrade, upgrades};
use delvekit_game::pack::Output;
use delvekit_tools::playtest::Bots;

use crate::common::{Common, Done, quoted};
pub use flags::Play;
use session::Session;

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
        if let Some(monsters) = self.bot_flags.monsters {
            let mut seats = game.seats();
            seats.bots.monsters = monsters;
            game.set_seats(seats);
        }
        crate::output::warn_of_unread(game.adventure());
        if common.json {
            Session::new(game, json::Json).run(&self, common, save)
        } else if self.terminal || self.auto {
            Session::new(game, terminal::Terminal::default()).run(&self, common, save)
        } else {
            crate::window::open(common, crate::window::Opening::Table(Box::new(game)))
        }
    }

    fn bots(&self) -> Bots {
        self.bot_flags.bots(self.bots.unwrap_or_default())
    }

    fn adventure(&self, common: &Common) -> Result<Adventure, Problems> {
        let adventure =
            Adventure::load(&common.library(), &common.request(self.target.as_deref().unwrap_or_default()))?;
        self.bot_flags.check(&adventure)?;
        Ok(adventure)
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
        let game = open_save(common, path)?;
        if let Some(seats) = chosen {
            game.set_seats(seats);
        }
        Ok(game)
    }
}

/// Goes on from a save, and says what there is to know about that.
pub fn open_save(common: &Common, path: &Path) -> Result<Game, Problems> {
    if common.shapes_a_new_game() {
        crate::output::note("A save keeps its own seed, packs and settings, so --seed, --with and --set are not used.");
    }
    let (save, library) = (Save::read(path)?, common.library());
    for Upgrade { name, from, to } in upgrades(&save, &library) {
        let command = format!("delvekit migrate {}", quoted(&path.to_string_lossy()));
        crate::output::note(&format!("This save stays on {name} {from}. `{command}` makes a copy for {to}."));
    }
    save.open(&library)
}
