//! The game that is being tried in the editor. It waits, paused, while the dungeon is edited.

use delvekit_engine::{Adventure, Problems};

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
}

impl TestPlay {
    pub fn new(seed: u64) -> TestPlay {
        TestPlay { table: None, showing: false, starting: false, waiting: None, seed }
    }

    /// The round of a game that can be gone on with.
    pub fn paused(&self) -> Option<u32> {
        self.table.as_ref().map(TableWindow::game).filter(|game| game.outcome().is_none()).map(|game| game.round())
    }
}
