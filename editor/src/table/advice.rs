//! The expert's hint, which is worked out on another thread while the window goes on being drawn.

use delvekit_game::game::forethought::Position;
use delvekit_game::game::hosting::Hint;
use delvekit_game::tr;
use delvekit_table::{PlayerId, Thinker, Update};
use eframe::egui::Context;

use super::window::TableWindow;
use crate::worker::Worker;

/// The window in which a hint has been asked for.
#[derive(Clone, Copy)]
pub enum Asker {
    Main,
    Players,
}

#[derive(Default)]
pub struct Advice {
    worker: Option<Worker<Position, Option<Hint>>>,
    /// Who is waiting, with the player and the revision that it is for.
    wanted: Option<(Asker, (PlayerId, u64))>,
}

impl Advice {
    pub fn is_awaited(&self) -> bool {
        self.wanted.is_some()
    }
}

impl TableWindow {
    fn view_of(&self, asker: Asker) -> (PlayerId, &Update) {
        match (asker, &self.players) {
            (Asker::Players, Some(window)) => (self.screen.party, &window.update),
            _ => (self.screen.player(), &self.screen.update),
        }
    }

    fn tell_asker(&mut self, asker: Asker, words: String) {
        match asker {
            Asker::Main => self.tell(words),
            Asker::Players => self.tell_players(words),
        }
    }

    pub(super) fn ask_advice(&mut self, context: &Context, asker: Asker) {
        let (player, &Update { revision, .. }) = self.view_of(asker);
        let Some(position) = self.screen.table.position_to_advise(player) else { return self.advise(context, asker) };
        let start = || Worker::keeping(context, |thinker: &mut Thinker, position| thinker.advise(&position));
        self.advice.worker.get_or_insert_with(start).ask(position);
        self.advice.wanted = Some((asker, (player, revision)));
        self.tell_asker(asker, tr!("The expert is thinking…"));
    }

    /// Shows a hint that has come, unless the game has gone on meanwhile.
    pub(super) fn follow_advice(&mut self, context: &Context) {
        let Some(hint) = self.advice.worker.as_mut().and_then(Worker::take) else { return };
        let Some((asker, occasion)) = self.advice.wanted.take() else { return };
        let (player, update) = self.view_of(asker);
        if occasion == (player, update.revision) {
            hint.into_iter().for_each(|hint| self.screen.table.take_hint(player, hint));
            self.advise(context, asker);
        }
    }

    /// Any square that the expert would move to is marked.
    fn advise(&mut self, context: &Context, asker: Asker) {
        let (player, update) = self.view_of(asker);
        let mut hint = match self.screen.table.hint(player) {
            Ok(hint) => hint,
            Err(failure) => return self.tell_asker(asker, failure.into_problem().message),
        };
        if let Some(walk) = self.screen.table.walks(player).iter().find(|walk| hint.options.contains(&walk.option)) {
            super::board::mark(context, update, walk.at);
            hint.text = hint.text.replacen(&walk.at.to_string(), &tr!("the marked square"), 1);
        }
        self.tell_asker(asker, format!("{}\n{}", hint.text, hint.reason));
    }
}
