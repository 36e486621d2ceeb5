//! The table. Its panels only draw and ask; every change to the game is a [`Command`] carried out here.

mod actions;
mod board;
mod dialogs;
mod log;
mod party;
mod shown;
mod top;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use delvekit_engine::{Adventure, Failure, Game, Player, Problem, Problems, Watcher, edit};
use eframe::egui::{self, Key, Modifiers, Ui};

use crate::pictures::{Art, next_edition};
use crate::{theme, widgets};
use shown::Shown;

/// Seconds between a bot's choices, so that a person can follow them.
const BOT_PACE: f64 = 0.4;
const NOTICE_SECONDS: f64 = 4.0;

pub enum Command {
    Choose(String),
    Focus(Focus),
    Undo,
    Save,
    DismissProblems,
    Leave,
}

/// What the player has narrowed the options down to.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Focus {
    #[default]
    Nothing,
    /// One action, whose menu opens above its button.
    Action(String, egui::Pos2),
    /// One thing, whose menu opens beside it.
    Thing(String, egui::Pos2),
}

#[derive(PartialEq, Eq)]
pub enum Stay {
    Stay,
    Leave,
}

/// What every panel is given.
pub struct Scene<'a> {
    game: &'a Game,
    shown: &'a Shown,
    art: Art<'a>,
    focus: &'a Focus,
    in_editor: bool,
    commands: Vec<Command>,
}

pub struct Table {
    game: Game,
    shown: Shown,
    focus: Focus,
    problems: Vec<Problem>,
    /// What the problems are about.
    trouble: &'static str,
    /// A passing message, and when it was posted.
    notice: Option<(String, f64)>,
    saves: Option<PathBuf>,
    next_bot_step: f64,
    files_changed: Arc<AtomicBool>,
    watcher: Option<Watcher>,
    edition: u64,
    in_editor: bool,
}

impl Table {
    pub fn new(context: &egui::Context, game: Game, saves: Option<PathBuf>) -> Table {
        let mut table = Table { saves, in_editor: false, ..Table::in_editor(game) };
        table.watch(context);
        table
    }

    /// The editor watches the files and hands over the packs, and its games are not saved.
    pub fn in_editor(game: Game) -> Table {
        let mut table = Table {
            shown: Shown::of(&game),
            game,
            focus: Focus::Nothing,
            problems: Vec::new(),
            trouble: "",
            notice: None,
            saves: None,
            next_bot_step: 0.0,
            files_changed: Arc::default(),
            watcher: None,
            edition: next_edition(),
            in_editor: true,
        };
        table.refresh();
        table
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    fn watch(&mut self, context: &egui::Context) {
        let (changed, context) = (self.files_changed.clone(), context.clone());
        let wake = move || {
            changed.store(true, Ordering::Relaxed);
            context.request_repaint();
        };
        self.watcher = self
            .game
            .adventure()
            .watch(wake)
            .map_err(|problem| self.report("Changes will not reload", vec![*problem]))
            .ok();
    }

    fn report(&mut self, trouble: &'static str, problems: Vec<Problem>) {
        (self.trouble, self.problems) = (trouble, problems);
    }

    fn refresh(&mut self) {
        (self.shown, self.focus) = (Shown::of(&self.game), Focus::Nothing);
        if let Some(problems) = self
            .shown
            .decision
            .as_ref()
            .map(|decision| decision.problems.clone())
            .filter(|problems| !problems.is_empty())
        {
            self.report("A rule has an error", problems);
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Stay {
        let now = ui.input(|input| input.time);
        self.follow_files(ui.ctx(), now);
        self.pace_bots(ui.ctx(), now);
        self.notice.take_if(|(_, posted)| now > *posted + NOTICE_SECONDS);

        let art = Art { gallery: self.game.adventure(), edition: self.edition };
        let mut scene = Scene {
            game: &self.game,
            shown: &self.shown,
            art,
            focus: &self.focus,
            in_editor: self.in_editor,
            commands: shortcuts(ui),
        };
        egui::Panel::top("top").exact_size(48.0).frame(widgets::panel(8)).show(ui, |ui| top::show(ui, &mut scene));
        egui::Panel::left("party")
            .exact_size(240.0)
            .resizable(false)
            .frame(widgets::panel(10))
            .show(ui, |ui| party::show(ui, &scene));
        egui::Panel::right("log")
            .exact_size(330.0)
            .resizable(false)
            .frame(widgets::panel(12))
            .show(ui, |ui| log::show(ui, &scene));
        egui::Panel::bottom("actions")
            .min_size(84.0)
            .resizable(false)
            .frame(widgets::panel(10))
            .show(ui, |ui| actions::show(ui, &mut scene));
        let board = egui::CentralPanel::default()
            .frame(egui::Frame::new().fill(theme::BACKDROP))
            .show(ui, |ui| board::show(ui, &mut scene));
        dialogs::show(ui.ctx(), &mut scene, board.response.rect);
        dialogs::messages(
            ui.ctx(),
            &mut scene,
            board.response.rect,
            (self.trouble, &self.problems),
            self.notice.as_ref().map(|(text, _)| text.as_str()),
        );
        if self.notice.is_some() {
            ui.ctx().request_repaint_after_secs(1.0);
        }

        for command in scene.commands {
            ui.ctx().request_repaint();
            if self.obey(command, now) == Stay::Leave {
                return Stay::Leave;
            }
        }
        Stay::Stay
    }

    fn obey(&mut self, command: Command, now: f64) -> Stay {
        match command {
            Command::Choose(id) => {
                match self.game.choose(&id) {
                    Ok(()) => self.next_bot_step = now + BOT_PACE,
                    Err(Failure::Fault(problem)) => {
                        self.report("A rule failed, so that step was undone", vec![*problem])
                    }
                    Err(refusal) => self.notice = Some((refusal.to_string(), now)),
                }
                self.refresh();
            }
            Command::Undo => {
                self.notice = self.game.undo().err().map(|problem| (problem.message, now));
                self.refresh();
            }
            Command::Save => match self.save() {
                Ok(path) => self.notice = Some((format!("Saved as {}", path.display()), now)),
                Err(problem) => self.report("The game was not saved", vec![*problem]),
            },
            Command::Focus(focus) => self.focus = focus,
            Command::DismissProblems => self.problems.clear(),
            Command::Leave => return Stay::Leave,
        }
        Stay::Stay
    }

    /// Each moment has a name of its own, so no save overwrites another.
    fn save(&self) -> Result<PathBuf, Box<Problem>> {
        let folder =
            self.saves.as_ref().ok_or_else(|| Problem::new("there is no data folder; set DELVEKIT_HOME to one"))?;
        let name: String = self
            .game
            .adventure()
            .name()
            .chars()
            .filter(|letter| letter.is_alphanumeric() || *letter == ' ')
            .take(40)
            .collect();
        let path = folder.join(format!("{name}, round {} ({}).json", self.game.round(), &self.game.hash()[..6]));
        self.game.save().write(&path).map(|()| path)
    }

    fn follow_files(&mut self, context: &egui::Context, now: f64) {
        if self.files_changed.swap(false, Ordering::Relaxed) {
            let reloaded = self.game.reload();
            if self.take_up(reloaded) {
                self.notice = Some(("Packs reloaded".into(), now));
                self.watch(context);
            }
        }
    }

    /// Goes on under other packs, if they are sound. Gives whether they are.
    pub fn adopt(&mut self, loaded: Result<Adventure, Problems>) -> bool {
        let adopted = loaded.and_then(|adventure| Ok(edit::adopt(&mut self.game, &adventure)?));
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
        let lines = edit::evaluate(&mut self.game, pack, code);
        self.refresh();
        lines
    }

    /// Lets the bots play until something has happened that the table shows.
    fn pace_bots(&mut self, context: &egui::Context, now: f64) {
        if !matches!(self.game.waiting_for(), Some((_, Player::Bot))) {
            return;
        }
        if now >= self.next_bot_step {
            self.game.take_events(self.shown.seat);
            let mut quiet_steps = 0..50;
            while let (Some(_), true) = (quiet_steps.next(), self.step_bot()) {
                if self
                    .game
                    .take_events(self.shown.seat)
                    .iter()
                    .any(|event| event.kind != "turn" && event.kind != "round")
                {
                    break;
                }
            }
            self.next_bot_step = now + BOT_PACE;
            self.refresh();
        }
        context.request_repaint_after_secs((self.next_bot_step - now) as f32);
    }

    fn step_bot(&mut self) -> bool {
        self.game
            .step_bot()
            .map_err(|problem| self.report("A rule failed, so that step was undone", vec![*problem]))
            .unwrap_or(false)
    }
}

fn shortcuts(ui: &Ui) -> Vec<Command> {
    let keys = [
        (Modifiers::COMMAND, Key::Z, Command::Undo),
        (Modifiers::COMMAND, Key::S, Command::Save),
        (Modifiers::NONE, Key::Escape, Command::Focus(Focus::Nothing)),
    ];
    let pressed = keys
        .into_iter()
        .filter(|_| !ui.ctx().text_edit_focused())
        .filter(|(modifiers, key, _)| ui.input_mut(|input| input.consume_key(*modifiers, *key)));
    pressed.map(|(.., command)| command).collect()
}
