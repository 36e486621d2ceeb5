//! The table. Its panels only draw and ask; every change to the game is a [`Command`], carried out in `apply`.

mod actions;
mod animation;
mod apply;
mod autoplay;
mod autosave;
mod board;
mod dialogs;
mod hints;
mod log;
mod menus;
mod pages;
mod party;
mod sheet;
mod summary;
mod top;
mod view_model;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use delvekit_engine::{Adventure, Game, Problem, Problems, Seats, Square, Token, Watcher};
use delvekit_game::game::host::{BotGame, PartyOrder, Plan, Recording};
use eframe::egui::{self, Ui};

use crate::options::Options;
use crate::pictures::{Art, next_edition};
use crate::{theme, widgets};
use animation::Timeline;
use autosave::Autosave;
use pages::Page;
use view_model::ViewModel;

const NOTICE_SECONDS: f64 = 4.0;

pub enum Command {
    Choose(String),
    /// Answer the open reaction so, now and from now on.
    Always(bool),
    Do(Box<Plan>),
    March(Square),
    Lead(String),
    /// A ruling's name, and its thing and square.
    Rule(String, Option<String>, Option<Square>),
    /// The referee takes the screen out of turn, or gives it back.
    Overrule(bool),
    Uncover,
    Seat(Seats),
    Focus(Focus),
    Page(Option<Page>),
    /// Drops whatever is under way.
    Cancel,
    Skip,
    Notice(String),
    Undo,
    Save(String),
    KeepHeroes,
    Replay(Replaying),
    DismissProblems,
    Leave,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Replaying {
    Open,
    Seek(usize),
    /// To the next or the last step at which anything happens.
    Step(bool),
    Run(bool),
    Close,
}

/// What the player has narrowed the options down to.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Focus {
    #[default]
    Nothing,
    /// One action and perhaps one way of doing it. Its menu opens above its button.
    Action { name: String, way: Option<String>, anchor: egui::Pos2 },
    /// One thing and whatever shares its square. Its menu opens beside it.
    Thing(String, egui::Pos2),
    /// The place of a ruling, and its thing once that is picked.
    Ruling(usize, Option<String>),
}

#[derive(PartialEq, Eq)]
pub enum Stay {
    Stay,
    Leave,
}

/// What every panel is given.
pub struct Scene<'a> {
    game: &'a Game,
    shown: &'a ViewModel,
    timeline: &'a Timeline,
    art: Art<'a>,
    focus: &'a Focus,
    options: &'a Options,
    in_editor: bool,
    overruling: bool,
    /// No dialog has the keyboard.
    keys: bool,
    commands: Vec<Command>,
}

impl<'a> Scene<'a> {
    /// A thing as the animations have left it so far.
    fn as_seen(&self, token: &'a Token) -> &'a Token {
        self.timeline.earlier(&token.id).unwrap_or(token)
    }

    /// The order of turns and whose turn it is, likewise.
    fn turns(&self) -> (&'a [String], Option<&'a String>) {
        match (&self.timeline.turns, &self.shown.view) {
            ((order, current), _) if self.timeline.is_playing() && !self.shown.calm => (order, current.as_ref()),
            (_, view) => (&view.order, view.current.as_ref()),
        }
    }

    fn pressed(&self, ui: &Ui, key: egui::Key) -> bool {
        self.keys && crate::question::pressed(ui, key)
    }
}

pub struct Table {
    game: Game,
    /// Shown in place of the game, and whether it runs by itself.
    replay: Option<(Recording, bool)>,
    shown: ViewModel,
    timeline: Timeline,
    focus: Focus,
    page: Option<Page>,
    order: Option<PartyOrder>,
    /// Who leads outside a fight.
    leader: Option<String>,
    overruling: bool,
    /// The person who referees is at the screen.
    uncovered: bool,
    problems: Vec<Problem>,
    /// What the problems are about.
    trouble: &'static str,
    /// A passing message, and when it was posted.
    notice: Option<(String, f64)>,
    autosave: Option<Autosave>,
    options: Arc<Options>,
    now: f64,
    files_changed: Arc<AtomicBool>,
    watcher: Option<Watcher>,
    edition: u64,
    in_editor: bool,
    /// There is nothing behind the replay to go back to.
    only_replay: bool,
}

impl Table {
    /// `from` is the save that it was opened from, if it was.
    pub fn new(context: &egui::Context, game: Game, home: Option<PathBuf>, from: Option<PathBuf>) -> Table {
        let autosave = home.map(|home| Autosave::new(context, home, &game, from));
        let mut table = Table::in_editor(game);
        (table.autosave, table.in_editor) = (autosave, false);
        table.watch(context);
        table
    }

    /// The editor watches the files and hands over the packs, and its games are not saved.
    pub fn in_editor(game: Game) -> Table {
        let shown = ViewModel::of(&game, delvekit_engine::Seat::Heroes, false);
        let mut table = Table {
            timeline: Timeline::still(game.events().len()),
            shown,
            game,
            replay: None,
            focus: Focus::Nothing,
            page: None,
            order: None,
            leader: None,
            overruling: false,
            uncovered: false,
            problems: Vec::new(),
            trouble: "",
            notice: None,
            autosave: None,
            options: Arc::default(),
            now: 0.0,
            files_changed: Arc::default(),
            watcher: None,
            edition: next_edition(),
            in_editor: true,
            only_replay: false,
        };
        table.refresh();
        table
    }

    /// A game that bots have played, running from its start.
    pub fn replaying(bot_game: &BotGame, in_editor: bool) -> Result<Table, Box<Problem>> {
        let (game, recording) = bot_game.open()?;
        let mut table =
            Table { replay: Some((recording, true)), only_replay: true, in_editor, ..Table::in_editor(game) };
        table
            .report("This game ends in an error", bot_game.failure.iter().map(|problem| (**problem).clone()).collect());
        table.refresh();
        Ok(table)
    }

    /// The game on the screen.
    pub fn game(&self) -> &Game {
        self.replay.as_ref().map_or(&self.game, |(recording, _)| recording.game())
    }

    fn watch(&mut self, context: &egui::Context) {
        let (changed, context) = (self.files_changed.clone(), context.clone());
        let wake = move || {
            changed.store(true, Ordering::Relaxed);
            context.request_repaint();
        };
        let watching = self.game.adventure().watch(wake);
        self.watcher = watching.map_err(|problem| self.report("Changes will not reload", vec![*problem])).ok();
    }

    fn report(&mut self, trouble: &'static str, problems: Vec<Problem>) {
        (self.trouble, self.problems) = (trouble, problems);
    }

    fn tell(&mut self, notice: impl Into<String>) {
        self.notice = Some((notice.into(), self.now));
    }

    pub fn show(&mut self, ui: &mut Ui) -> Stay {
        let context = ui.ctx().clone();
        (self.now, self.options) = (ui.input(|input| input.time), Options::of(&context));
        self.follow_files(&context);
        self.timeline.advance(self.now);
        self.go_on();
        self.notice.take_if(|(_, posted)| self.now > *posted + NOTICE_SECONDS);

        let game = self.replay.as_ref().map_or(&self.game, |(recording, _)| recording.game());
        let is_covered = self.is_covered() && !self.timeline.is_playing();
        let mut scene = Scene {
            game,
            shown: &self.shown,
            timeline: &self.timeline,
            art: Art { gallery: game.adventure(), edition: self.edition },
            focus: &self.focus,
            options: &self.options,
            in_editor: self.in_editor,
            overruling: self.overruling,
            keys: self.page.is_none() && !is_covered,
            commands: Vec::new(),
        };
        let replay = self.replay.as_ref().map(|(recording, running)| (recording.progress(), *running));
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

        let commands = scene.commands;
        if self.is_busy() || !commands.is_empty() || self.timeline.is_showing() {
            context.request_repaint();
        } else if self.notice.is_some() {
            context.request_repaint_after_secs(1.0);
        }
        let left = commands.into_iter().any(|command| self.apply(&context, command) == Stay::Leave);
        self.autosave(left || context.input(|input| input.viewport().close_requested()));
        if left { Stay::Leave } else { Stay::Stay }
    }

    pub fn autosave(&mut self, at_once: bool) {
        if let Some(problem) = self.autosave.as_mut().and_then(|autosave| autosave.follow(&self.game, at_once)) {
            self.report("The game could not be saved automatically", vec![*problem]);
        }
    }

    fn follow_files(&mut self, context: &egui::Context) {
        if self.files_changed.swap(false, Ordering::Relaxed) {
            let reloaded = self.game.reload();
            if self.take_up(reloaded) {
                self.tell("Packs reloaded");
                self.watch(context);
            }
        }
    }

    /// Goes on under other packs, if they are sound. Gives whether they are.
    pub fn adopt(&mut self, loaded: Result<Adventure, Problems>) -> bool {
        let adopted = loaded.and_then(|adventure| Ok(delvekit_game::game::adopt(&mut self.game, &adventure)?));
        self.take_up(adopted)
    }

    fn take_up(&mut self, reloaded: Result<(), Problems>) -> bool {
        if let Err(problems) = reloaded {
            self.report("The change was not loaded; the last sound packs are still in force", problems.0);
            return false;
        }
        (self.edition, self.order) = (next_edition(), None);
        self.problems.clear();
        self.refresh();
        true
    }

    /// Runs a line of the editor's console.
    pub fn evaluate(&mut self, pack: &str, code: &str) -> Result<Vec<String>, Box<Problem>> {
        let lines = delvekit_game::game::evaluate(&mut self.game, pack, code);
        self.refresh();
        lines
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
    let backdrop = egui::Frame::new().fill(theme::BACKDROP);
    egui::CentralPanel::default().frame(backdrop).show(ui, |ui| board::show(ui, scene)).response.rect
}
