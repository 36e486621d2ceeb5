//! A scratch pack on top of the shipped ones.

use delvekit_engine::{Adventure, Event, Failure, Game, Library, Request, Seat, Seats, Token};

pub const DUEL: &str = "\
map: |
  #####
  #...#
  #####
party: [{ is: basic-game:regdar, at: [1, 1], inventory: [] }]
things: [{ id: foe, is: basic-game:goblin-warrior, at: [2, 1], hp: 100 }]
victory: all-defeated
";

pub struct Pack(tempfile::TempDir);

impl Pack {
    pub fn new(dungeon: &str, script: &str) -> Pack {
        let pack = Pack(tempfile::tempdir().unwrap());
        pack.write("pack.yaml", "id: own\nversion: 1.0.0\napi: 1\nrequires: [basic-game]\n");
        pack.write("dungeons/room.yaml", dungeon);
        pack.write("init.lua", script);
        pack
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    pub fn library(&self) -> Library {
        Library::new(delvekit_mods::FILES).folder(self.0.path())
    }

    pub fn adventure(&self) -> Adventure {
        Adventure::load(&self.library(), &Request::new("own:room")).unwrap_or_else(|problems| panic!("{problems}"))
    }

    pub fn game(&self, seed: u64) -> Game {
        Game::start(&self.adventure(), seed, Seats::default()).unwrap()
    }
}

/// The id of the first option that starts so.
pub fn option(game: &Game, start: &str) -> String {
    let options = game.decision().unwrap().options;
    options
        .iter()
        .find(|offer| offer.id.starts_with(start))
        .unwrap_or_else(|| panic!("no `{start}` in {options:#?}"))
        .id
        .clone()
}

/// Makes a choice, and gives what the heroes see of it.
pub fn choose(game: &mut Game, start: &str) -> Result<Vec<Event>, Failure> {
    game.take_events(Seat::Heroes);
    game.choose(&option(game, start))?;
    Ok(game.take_events(Seat::Heroes))
}

pub fn thing(game: &Game, id: &str) -> Token {
    game.view(Seat::Referee).thing(id).unwrap().clone()
}
