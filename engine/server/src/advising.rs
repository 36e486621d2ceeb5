//! Guests' hints, which are worked out on another thread while the host goes on serving, and drawing its window.

use std::sync::mpsc::{self, Sender};

use delvekit_game::game::forethought::Position;
use delvekit_game::game::hosting::Hint;
use delvekit_game::language::Language;
use delvekit_table::{Line, PlayerId, Query, Table, Thinker};
use serde_json::{Map, Value};

use crate::host::Host;
use crate::net::{Incoming, SocketId};

/// A message that asks for a hint, and has yet to be answered.
pub struct Asking {
    socket: SocketId,
    text: String,
    player: PlayerId,
    /// The table's changes when it came.
    changes: u64,
}

/// The way to that thread, which ends when this is dropped.
pub(crate) type Adviser = Sender<(Asking, Position, Language)>;

fn start(pass_in: impl Fn(Incoming) + Send + 'static) -> Adviser {
    let (adviser, jobs): (Adviser, _) = mpsc::channel();
    std::thread::spawn(move || {
        let mut thinker = Thinker::default();
        for (asking, position, language) in jobs {
            let _speaking = language.speak();
            pass_in(Incoming::Advised(asking, thinker.advise(&position)));
        }
    });
    adviser
}

impl Host {
    /// Puts off a message that asks for a hint which has yet to be worked out. Gives whether it has.
    pub(crate) fn puts_off(&mut self, table: &Table, socket: SocketId, text: &str) -> bool {
        let Some(guest) = self.connections.get(&socket).and_then(|connection| connection.guest) else { return false };
        let (player, message) = (self.seat_of(guest), serde_json::from_str::<Map<String, Value>>(text));
        let is_for_a_hint =
            matches!(message.map(|message| Line::read(&message)), Ok(Ok(Some(Line::Query(Query::Hint)))));
        let Some(position) = is_for_a_hint.then(|| table.position_to_advise(player)).flatten() else { return false };
        let asking = Asking { socket, text: text.to_owned(), player, changes: table.changes() };
        let adviser = self.adviser.get_or_insert_with(|| start(self.net.door()));
        adviser.send((asking, position, table.language(player).clone())).is_ok()
    }

    /// Answers a message that was put off. If the game has gone on meanwhile, it is as if it had only just come.
    pub(crate) fn take_advice(&mut self, table: &mut Table, asking: Asking, hint: Option<Hint>) {
        let Asking { socket, text, player, changes } = asking;
        if changes == table.changes() {
            hint.into_iter().for_each(|hint| table.take_hint(player, hint));
        } else if self.puts_off(table, socket, &text) {
            return;
        }
        if self.connections.contains_key(&socket) {
            self.answer(table, socket, &text);
        }
    }
}
