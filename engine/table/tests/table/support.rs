//! A scratch pack on top of the shipped ones, and a player at its table.

use delvekit_game::game::{Adventure, Failure, Game, Request, Token};
use delvekit_game::pack::Library;
use delvekit_game::rules::{Seat, Seats};
use delvekit_table::{Command, Holding, PlayerId, Table, Update};

pub const DUEL: &str = "\
map: .......
party: [{ is: basic-game:regdar, at: [0, 0], inventory: [] }]
things: [{ id: foe, is: basic-game:goblin-warrior, at: [1, 0], hp: 100 }]
";

pub struct Room {
    pub library: Library,
    _folder: tempfile::TempDir,
}

impl Room {
    pub fn new(dungeon: &str, script: &str) -> Room {
        Room::of_files("basic-game", &[("dungeons/room.yaml", dungeon), ("init.lua", script)])
    }

    pub fn of_files(requires: &str, files: &[(&str, &str)]) -> Room {
        let folder = tempfile::tempdir().unwrap();
        let manifest = format!("id: own\nversion: 1.0.0\napi: 1\nrequires: [{requires}]\n");
        for (path, text) in files.iter().chain(&[("pack.yaml", &*manifest)]) {
            let path = folder.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        Room { library: Library::new(delvekit_mods::FILES).folder(folder.path()), _folder: folder }
    }

    pub fn adventure(&self, dungeon: &str) -> Adventure {
        Adventure::load(&self.library, &Request::new(format!("own:{dungeon}")))
            .unwrap_or_else(|problems| panic!("{problems}"))
    }

    pub fn table(&self, seats: Seats) -> Table {
        Table::new(Game::start(&self.adventure("room"), 1, seats).unwrap())
    }

    /// One player has the whole party, against a bot.
    pub fn alone(&self) -> (Table, PlayerId) {
        let mut table = self.table(Seats::default());
        let player = table.join(Holding::Party);
        play_on(&mut table);
        table.skip_events(player);
        (table, player)
    }
}

pub fn guest(table: &mut Table, hero: &str) -> PlayerId {
    let player = table.join(Holding::Nothing);
    table.submit(player, Command::Claim(hero.into()), None).unwrap();
    player
}

pub fn play_on(table: &mut Table) {
    while table.step().unwrap() {}
}

/// Gives the update once all has happened that follows by itself.
pub fn give(table: &mut Table, player: PlayerId, command: Command) -> Result<Update, Failure> {
    table.submit(player, command, None)?;
    play_on(table);
    Ok(table.update(player))
}

pub fn choose(id: &str) -> Command {
    Command::Choose(id.to_owned())
}

pub fn actor(update: &Update) -> Option<&str> {
    update.decision.as_ref()?.actor.as_deref()
}

pub fn thing(table: &Table, id: &str) -> Token {
    table.game().view(Seat::Referee).thing(id).unwrap().clone()
}
