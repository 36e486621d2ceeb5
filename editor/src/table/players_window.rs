//! A second window with the players' view, for another screen. The first is then the referee's.

use delvekit_game::tr;
use delvekit_table::{Command, Update};
use eframe::egui::{self, Context, Ui};

use super::advice::Asker;
use super::pane::{self, Pane};
use super::scene::{Request, Scene};
use super::window::TableWindow;
use super::{dialogs, pages, top};
use crate::pictures::Art;

pub struct PlayersWindow {
    pub pane: Pane,
    pub update: Update,
}

impl TableWindow {
    pub(super) fn split(&mut self, is_split: bool) {
        (self.screen.is_split, self.screen.overruling, self.players) = (is_split, false, None);
        self.pane.page = None;
        self.refresh();
    }

    pub(super) fn show_players_window(&mut self, context: &Context) {
        let Some(mut window) = self.players.take() else { return };
        let builder =
            egui::ViewportBuilder::default().with_title(tr!("Delvekit: the players")).with_inner_size([1_280.0, 760.0]);
        let draw = |ui: &mut Ui, _| {
            crate::options::follow_fullscreen_key(ui);
            let requests = self.draw_players_window(ui, &mut window);
            (requests, ui.input(|input| input.viewport().close_requested()))
        };
        let (requests, is_closed) =
            context.show_viewport_immediate(egui::ViewportId::from_hash_of("players"), builder, draw);
        let requests: Vec<Request> = requests.into_iter().filter_map(|it| window.pane.apply(it, self.now)).collect();
        self.players = Some(window);
        for request in requests {
            context.request_repaint();
            match request {
                Request::Send(command) => self.send_as_players(command),
                Request::Cancel => drop(self.screen.table.submit(self.screen.party, Command::Halt, None)),
                Request::Hint => self.ask_advice(context, Asker::Players),
                Request::Leave | Request::Replay(_) | Request::Split(_) => return self.split(false),
                other => drop(self.apply(context, other)),
            }
        }
        if is_closed {
            self.split(false);
        }
    }

    fn send_as_players(&mut self, command: Command) {
        let sent = self.screen.table.submit(self.screen.party, command, None);
        self.refresh();
        match sent {
            Err(delvekit_engine::Failure::Refused(refusal)) => self.tell_players(refusal.to_string()),
            Err(failure) => self.fail(failure),
            Ok(()) => {}
        }
    }

    pub(super) fn tell_players(&mut self, words: String) {
        if let Some(window) = &mut self.players {
            window.pane.notice = Some((words, self.now));
        }
    }

    fn draw_players_window(&self, ui: &mut Ui, PlayersWindow { pane, update }: &mut PlayersWindow) -> Vec<Request> {
        let mut scene = Scene {
            table: &self.screen.table,
            player: self.screen.party,
            party: self.screen.party,
            reader: self.screen.party,
            referee: None,
            update,
            timeline: &pane.timeline,
            art: Art { gallery: self.screen.table.game().adventure(), edition: self.edition },
            focus: &pane.focus,
            options: &self.options,
            hosting: self.hosting.as_ref(),
            in_editor: self.in_editor,
            overruling: false,
            is_split: true,
            is_held: pane.is_held(self.now),
            keys: pane.page.is_none(),
            requests: Vec::new(),
        };
        let (board, context) = (pane::lay_out(ui, &mut scene, None), ui.ctx().clone());
        match &mut pane.page {
            Some(page) => pages::show(&context, &mut scene, page),
            None if pane.timeline.is_playing() => {}
            None => dialogs::show(&context, &mut scene, board),
        }
        dialogs::messages(&context, &mut scene, board, ("", &[]), pane.notice.as_ref().map(|(text, _)| text.as_str()));
        top::shortcuts(ui, &mut scene);
        scene.requests
    }
}
