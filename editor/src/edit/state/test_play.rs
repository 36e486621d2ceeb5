//! The game that is being tried in the editor. It waits, paused, while the dungeon is edited.

use delvekit_engine::{Adventure, Problems, Seat, View};
use delvekit_game::pack::Yaml;

use crate::table::TableWindow;

pub struct TestPlay {
    pub table: Option<TableWindow>,
    /// The table is on the screen, and not the map.
    pub showing: bool,
    /// A new game begins as soon as the packs have loaded.
    pub starting: bool,
    /// What has been edited during the pause. Only the last of it enters the game.
    pub waiting: Option<Result<Adventure, Problems>>,
    pub seed: u64,
    /// The board of the paused game, once the map has wanted it.
    pub board: Option<View>,
    /// The dungeon's triggers as the game last took them.
    pub triggers: Yaml,
}

impl TestPlay {
    pub fn new(seed: u64) -> TestPlay {
        TestPlay {
            table: None,
            showing: false,
            starting: false,
            waiting: None,
            seed,
            board: None,
            triggers: Yaml::empty(),
        }
    }

    /// Has `board` be that of a game that is paused in the dungeon on the map. Guests may be playing on in it.
    pub fn look_at_board(&mut self, is_on_the_map: bool) {
        let is_paused = !self.showing && is_on_the_map && self.paused().is_some();
        let table = self.table.as_ref().filter(|_| is_paused);
        let kept = self.board.take().filter(|_| table.is_some_and(|table| !table.is_hosting()));
        self.board = kept.or_else(|| Some(table?.game().view(Seat::Referee)));
    }

    /// The round of a game that can be gone on with.
    pub fn paused(&self) -> Option<u32> {
        self.table.as_ref().map(TableWindow::game).filter(|game| game.outcome().is_none()).map(|game| game.round())
    }
}
