//! A game in the window: what it keeps between frames, and how one frame is laid out.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use delvekit_engine::{Adventure, Failure, Game, Problem, Problems, Seat, Watcher};
use delvekit_game::game::{BotGame, adopt, evaluate};
use delvekit_table::Table;
use eframe::egui::{self, Ui};

use super::animation::Timeline;
use super::autosave::Autosave;
use super::scene::{Focus, Page, Request, Scene};
use super::screen::SharedScreen;
use super::{actions, board, dialogs, hand, log, pages, party, top};
use crate::options::Options;
use crate::pictures::{Art, next_edition};
use crate::{theme, widgets};

const NOTICE_SECONDS: f64 = 4.0;
/// A long notice stays for as long as it takes to read.
const LETTERS_A_SECOND: f64 = 12.0;

#[derive(PartialEq, Eq)]
pub enum Stay {
    Stay,
    Leave,
}

pub struct TableWindow {
    pub(super) screen: SharedScreen,
    /// The game itself, while its recording is on the screen.
    pub(super) behind: Option<SharedScreen>,
    /// A recording runs by itself.
    pub(super) is_running: bool,
    pub(super) timeline: Timeline,
    pub(super) focus: Focus,
    pub(super) page: Option<Page>,
    pub(super) problems: Vec<Problem>,
    /// What the problems are about.
    trouble: &'static str,
    /// A passing message, and when it was posted.
    notice: Option<(String, f64)>,
    pub(super) autosave: Option<Autosave>,
    options: Arc<Options>,
    /// What the table was last told of the option to walk together.
    together: bool,
    now: f64,
    files_changed: Arc<AtomicBool>,
    watcher: Option<Watcher>,
    edition: u64,
    pub(super) in_editor: bool,
}

impl TableWindow {
    /// `from` is the save that it was opened from, if it was.
    pub fn new(context: &egui::Context, game: Game, home: Option<PathBuf>, from: Option<PathBuf>) -> TableWindow {
        let mut window = TableWindow::of(Table::new(game), false);
        window.autosave = home.map(|home| Autosave::new(context, home, window.screen.table.game(), from));
        window.watch(context);
        window
    }

    /// The editor watches the files and hands over the packs, and its games are not saved.
    pub fn in_editor(game: Game) -> TableWindow {
        TableWindow::of(Table::new(game), true)
    }

    /// A game that bots have played, running from its start.
    pub fn replaying(played: &BotGame, in_editor: bool) -> Result<TableWindow, Box<Problem>> {
        let mut window = TableWindow::of(Table::replaying(played.open()?), in_editor);
        window.is_running = true;
        window.report("This game ends in an error", played.failure.iter().map(|problem| (**problem).clone()).collect());
        Ok(window)
    }

    fn of(table: Table, in_editor: bool) -> TableWindow {
        let mut window = TableWindow {
            screen: SharedScreen::new(table),
            behind: None,
            is_running: false,
            timeline: Timeline::default(),
            focus: Focus::default(),
            page: None,
            problems: Vec::new(),
            trouble: "",
            notice: None,
            autosave: None,
            options: Arc::default(),
            together: true,
            now: 0.0,
            files_changed: Arc::default(),
            watcher: None,
            edition: next_edition(),
            in_editor,
        };
        window.refresh();
        window
    }

    /// The game on the screen.
    pub fn game(&self) -> &Game {
        self.screen.table.game()
    }

    /// The game that is being played, whether or not its recording is on the screen.
    fn played(&mut self) -> &mut Table {
        &mut self.behind.as_mut().unwrap_or(&mut self.screen).table
    }

    fn watch(&mut self, context: &egui::Context) {
        let changed = self.files_changed.clone();
        let context = context.clone();
        let wake = move || {
            changed.store(true, Ordering::Relaxed);
            context.request_repaint();
        };
        let watching = self.played().game().adventure().watch(wake);
        self.watcher = watching.map_err(|problem| self.report("Changes will not reload", vec![*problem])).ok();
    }

    pub(super) fn report(&mut self, trouble: &'static str, problems: Vec<Problem>) {
        self.trouble = trouble;
        self.problems = problems;
    }

    pub(super) fn tell(&mut self, notice: impl Into<String>) {
        self.notice = Some((notice.into(), self.now));
    }

    pub(super) fn fail(&mut self, failure: Failure) {
        match failure {
            Failure::Fault(problem) => self.report("A rule failed, so that choice was undone", vec![*problem]),
            refusal => self.tell(refusal.to_string()),
        }
    }

    /// Takes the table's update, and starts the animation of what is new.
    pub(super) fn refresh(&mut self) {
        let before = self.screen.refresh(self.options.covers);
        let after = &self.screen.update;
        // The referee's picture of a thing must not linger on the players' screen.
        let things =
            if before.seat == after.seat || after.seat == Seat::Referee { before.view.things } else { Vec::new() };
        self.timeline = Timeline::of(things, after, self.now, self.options.pace);
        self.timeline.turns = (before.view.order, before.view.current);
        self.focus = Focus::default();
        let problems: Vec<Problem> = after.decision.iter().flat_map(|decision| decision.problems.clone()).collect();
        if let Some(notice) = after.notices.last().cloned() {
            self.tell(notice);
        }
        if !problems.is_empty() {
            self.report("A rule has an error", problems);
        }
    }

    /// Whether it will change by itself.
    pub fn is_busy(&self) -> bool {
        let plays_itself = self.is_running || self.screen.table.plays_itself();
        self.timeline.is_playing() || plays_itself && self.page.is_none() && !self.screen.overruling
    }

    fn go_on(&mut self) {
        if self.timeline.is_playing() || !self.is_busy() {
            return;
        }
        if self.is_running {
            return self.step_replay(true);
        }
        if let Err(problem) = self.screen.table.step() {
            self.fail(problem.into());
        }
        self.refresh();
    }

    pub(super) fn step_replay(&mut self, forward: bool) {
        let stepped = self.screen.table.seek_news(forward);
        self.is_running &= stepped == Ok(true);
        if let Err(problem) = stepped {
            self.tell(problem.message);
        }
        self.refresh();
    }

    pub fn show(&mut self, ui: &mut Ui) -> Stay {
        let context = ui.ctx().clone();
        self.now = ui.input(|input| input.time);
        self.options = Options::of(&context);
        if std::mem::replace(&mut self.together, self.options.together) != self.options.together {
            self.behind.as_mut().unwrap_or(&mut self.screen).set_together(self.together);
        }
        self.follow_files(&context);
        self.timeline.advance(self.now);
        self.go_on();
        self.notice
            .take_if(|(text, posted)| self.now > *posted + NOTICE_SECONDS.max(text.len() as f64 / LETTERS_A_SECOND));

        let requests = self.draw(ui);
        if self.is_busy() || !requests.is_empty() || self.timeline.is_showing() {
            context.request_repaint();
        } else if self.notice.is_some() {
            context.request_repaint_after_secs(1.0);
        }
        let left = requests.into_iter().any(|request| self.apply(&context, request) == Stay::Leave);
        self.autosave(left || context.input(|input| input.viewport().close_requested()));
        if left { Stay::Leave } else { Stay::Stay }
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Request> {
        let context = ui.ctx().clone();
        let is_covered = self.screen.is_covered && !self.timeline.is_playing();
        let mut scene = Scene {
            table: &self.screen.table,
            player: self.screen.player(),
            update: &self.screen.update,
            timeline: &self.timeline,
            art: Art { gallery: self.screen.table.game().adventure(), edition: self.edition },
            focus: &self.focus,
            options: &self.options,
            in_editor: self.in_editor,
            overruling: self.screen.overruling,
            keys: self.page.is_none() && !is_covered,
            requests: Vec::new(),
        };
        let replay = self.screen.table.progress().map(|progress| (progress, self.is_running));
        let board = panels(ui, &mut scene, replay);
        match &mut self.page {
            Some(page) => pages::show(&context, &mut scene, page),
            None if is_covered => dialogs::cover(&context, &mut scene),
            None if replay.is_some() || self.timeline.is_playing() => {}
            None => dialogs::show(&context, &mut scene, board),
        }
        let notice = self.notice.as_ref().map(|(text, _)| text.as_str());
        dialogs::messages(&context, &mut scene, board, (self.trouble, &self.problems), notice);
        top::shortcuts(ui, &mut scene);
        scene.requests
    }

    pub fn autosave(&mut self, at_once: bool) {
        let game = self.behind.as_ref().unwrap_or(&self.screen).table.game();
        if let Some(problem) = self.autosave.as_mut().and_then(|autosave| autosave.follow(game, at_once)) {
            self.report("The game could not be saved automatically", vec![*problem]);
        }
    }

    fn follow_files(&mut self, context: &egui::Context) {
        if self.files_changed.swap(false, Ordering::Relaxed) {
            let reloaded = self.played().amend(Game::reload);
            if self.take_up(reloaded.unwrap_or(Ok(()))) {
                self.tell("Packs reloaded");
                self.watch(context);
            }
        }
    }

    /// Goes on under other packs, if they are sound. Gives whether they are.
    pub fn adopt(&mut self, loaded: Result<Adventure, Problems>) -> bool {
        let adopted =
            loaded.and_then(|adventure| Ok(self.played().amend(|game| adopt(game, &adventure)).unwrap_or(Ok(()))?));
        self.take_up(adopted)
    }

    fn take_up(&mut self, reloaded: Result<(), Problems>) -> bool {
        if let Err(problems) = reloaded {
            self.report("The change was not loaded; the last sound packs are still in force", problems.0);
            return false;
        }
        self.edition = next_edition();
        self.problems.clear();
        self.refresh();
        true
    }

    /// Runs a line of the editor's console.
    pub fn evaluate(&mut self, pack: &str, code: &str) -> Result<Vec<String>, Box<Problem>> {
        let lines = self.played().amend(|game| evaluate(game, pack, code));
        self.refresh();
        lines.unwrap_or(Ok(Vec::new()))
    }
}

/// Gives where the board is.
fn panels(ui: &mut Ui, scene: &mut Scene, replay: Option<((usize, usize), bool)>) -> egui::Rect {
    let width = ui.available_width();
    egui::Panel::top("top")
        .exact_size(48.0)
        .frame(widgets::panel(8))
        .show(ui, |ui| top::show(ui, scene, replay.is_some()));
    let left = egui::Panel::left("party").exact_size((width * 0.19).clamp(190.0, 250.0)).resizable(false);
    left.frame(widgets::panel(10)).show(ui, |ui| party::show(ui, scene));
    let right = egui::Panel::right("log").exact_size((width * 0.24).clamp(210.0, 340.0)).resizable(false);
    right.frame(widgets::panel(12)).show(ui, |ui| log::show(ui, scene));
    egui::Panel::bottom("actions").exact_size(84.0).resizable(false).frame(widgets::panel(10)).show(ui, |ui| {
        match replay {
            Some((progress, running)) => actions::replay(ui, scene, progress, running),
            None => actions::show(ui, scene),
        }
    });
    if hand::is_wanted(scene) {
        let strip = egui::Panel::bottom("hand").exact_size(hand::HEIGHT).resizable(false);
        strip.frame(widgets::panel(6)).show(ui, |ui| hand::show(ui, scene));
    }
    let backdrop = egui::Frame::new().fill(theme::BACKDROP);
    egui::CentralPanel::default().frame(backdrop).show(ui, |ui| board::show(ui, scene)).response.rect
}
