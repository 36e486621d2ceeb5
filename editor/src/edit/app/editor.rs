//! The editor's state, and one frame of it.

use std::sync::Arc;

use delvekit_document::{Abandoned, Blueprint, Body, Clip, Selection};
use delvekit_engine::Square;
use delvekit_game::name::Name;
use delvekit_game::pack::Yaml;
use delvekit_game::{tr, translatable};
use eframe::egui::{self, Id, Ui};

use crate::edit::panels::canvas::Canvas;
use crate::edit::panels::{dialogs, dock, inspector, outline, playtest, top};
use crate::edit::state::actions::{Action, Tab};
use crate::edit::state::command::{Command, Page};
use crate::edit::state::dialog::Dialog;
use crate::edit::state::open_pack::OpenPack;
use crate::edit::state::picking::Picking;
use crate::edit::state::scene::Scene;
use crate::edit::state::test_play::TestPlay;
use crate::edit::state::tool::{Held, Tool};
use crate::pictures::Art;
use crate::setup::Setup;
use crate::table::{Stay, TableWindow};
use crate::{theme, widgets};

const NOTICE_SECONDS: f64 = 6.0;

pub struct Editor {
    pub setup: Setup,
    pub open_pack: OpenPack,
    pub selection: Selection,
    pub page: Page,
    pub tool: Tool,
    pub brush: Name,
    pub held: Option<Held>,
    /// For a Paste from a menu, which cannot ask the system's clipboard.
    pub copied: Option<Clip>,
    pub canvas: Canvas,
    pub picking: Picking,
    pub side: outline::Side,
    pub dock: dock::Dock,
    pub dialog: Option<Dialog>,
    pub test_play: TestPlay,
    pub playtest: playtest::Playtesting,
    /// One of the playtest's games, which has the whole window while it is watched.
    replay: Option<TableWindow>,
    /// A passing message with its colour, and when it was posted.
    pub notice: Option<(String, egui::Color32, Option<f64>)>,
    pub browsing: Option<(super::editor::FilePurpose, crate::browse::Browse)>,
    /// A text box or a list had the keyboard when the last frame ended.
    pub typing: bool,
    /// The key of the latest edit that was typed.
    pub typed: Option<u64>,
    pub nudge: Option<super::editor::Nudge>,
    pub closed: bool,
    /// The dungeons that were on the map before this one, the latest last.
    pub visited: Vec<String>,
    pub printing: crate::edit::state::dialog::Printing,
}

impl Editor {
    pub fn new(setup: Setup, open_pack: OpenPack) -> Editor {
        let left =
            setup.home.iter().flat_map(|home| Abandoned::all(home)).find(|left| left.pack == open_pack.project.root());
        Editor {
            test_play: TestPlay::new(setup.seed),
            playtest: playtest::Playtesting::new(&open_pack.context),
            replay: None,
            page: open_pack.path.clone().map_or(Page::Pack, Page::Dungeon),
            setup,
            open_pack,
            selection: Selection::default(),
            tool: Tool::Select,
            brush: "floor".into(),
            held: None,
            copied: None,
            canvas: Canvas::default(),
            picking: Picking::default(),
            side: outline::Side::default(),
            dock: dock::Dock::default(),
            dialog: left.map(Dialog::Recover),
            notice: None,
            browsing: None,
            typing: false,
            typed: None,
            nudge: None,
            closed: false,
            visited: Vec::new(),
            printing: Default::default(),
        }
    }

    pub fn table(&self) -> Option<&TableWindow> {
        self.replay.as_ref().or(self.test_play.table.as_ref())
    }

    pub fn place_of(&self, square: Square) -> Option<egui::Pos2> {
        self.canvas.camera().map(|camera| camera.rect(square).center())
    }

    pub fn is_busy(&self) -> bool {
        self.open_pack.is_busy() || self.playtest.is_busy() || matches!(self.dialog, Some(Dialog::Working(..)))
    }

    pub fn is_checking(&self) -> bool {
        self.open_pack.is_busy()
    }

    /// For when the program is ending without having been able to ask.
    pub fn keep_unsaved_work(&mut self) {
        if !self.closed && self.open_pack.is_unsaved() {
            self.open_pack.keep_copy();
        }
    }

    /// Gives whether the pack has been closed.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let context = ui.ctx().clone();
        self.follow_news(&context);
        if let Some(table) = self.replay.as_mut().filter(|_| self.dialog.is_none()) {
            let stay = table.show(ui);
            self.replay.take_if(|_| stay == Stay::Leave);
            return self.closed;
        }
        if self.browsing.is_none() {
            for command in self.shortcuts(&context) {
                self.apply(&context, command);
            }
        }
        let played = self.open_pack.play_target.as_ref().map(|target| &target.path);
        self.test_play.look_at_board(played == self.open_pack.path.as_ref());
        let enabled = &self.enabled_actions();
        let art = Art { gallery: &*self.open_pack.catalogue, edition: self.open_pack.edition };
        let open_pack = &self.open_pack;
        let selection = &self.selection;
        let page = &self.page;
        let held = self.held.as_ref();
        let mut scene = Scene {
            open_pack,
            selection,
            page,
            art,
            tool: self.tool,
            brush: self.brush,
            held,
            enabled,
            paused: self.test_play.board.as_ref(),
            commands: Vec::new(),
        };
        let status = self.notice.as_ref().map(|(words, color, _)| (words.as_str(), *color));
        egui::Panel::top("tools")
            .exact_size(48.0)
            .frame(widgets::panel(8))
            .show(ui, |ui| top::show(ui, &mut scene, &self.test_play));
        if !self.test_play.showing {
            let left = egui::Panel::left("palette").default_size(252.0).size_range(220.0..=480.0);
            left.frame(widgets::panel(10)).show(ui, |ui| self.side.show(ui, &mut scene));
            let right = egui::Panel::right("inspector").default_size(350.0).size_range(300.0..=640.0);
            right.frame(widgets::panel(12)).show(ui, |ui| inspector::show(ui, &mut scene, &mut self.picking));
        }
        self.dock.show(ui, &mut scene, (&self.test_play, &mut self.playtest), status);
        let heat = self.dock.is_showing(Tab::Playtest).then_some(&self.playtest.heat);
        match self.test_play.table.as_mut().filter(|_| self.test_play.showing) {
            Some(table) => scene.commands.extend((table.show(ui) == Stay::Leave).then_some(Command::Do(Action::Play))),
            None => {
                drop(egui::CentralPanel::default().frame(egui::Frame::new().fill(theme::BACKDROP)).show(ui, |ui| {
                    self.canvas.show(ui, &mut scene, &mut self.picking, heat);
                }))
            }
        }
        dialogs::show(&context, &mut scene, &mut self.dialog);
        for command in scene.commands {
            self.apply(&context, command);
            context.request_repaint();
        }
        self.typing = context.text_edit_focused() || egui::Popup::is_any_open(&context);
        self.age_notice(&context);
        self.closed
    }

    /// Looks at the disk, the workers, the file dialog, dropped files and the window's close button.
    fn follow_news(&mut self, context: &egui::Context) {
        let before = self.open_pack.blueprint.clone();
        let news = self.open_pack.poll();
        if !before.root.is(&self.open_pack.blueprint.root) {
            self.keep_selection(&before);
        }
        match news.reloaded {
            Some((names, true)) => self.tell(tr!("%s reloaded", names), theme::GOOD),
            Some((names, false)) => {
                self.tell(tr!("Errors after %s was saved; the last sound packs are in force", names), theme::BAD);
                self.dock.open(context, Tab::Problems);
            }
            None => {}
        }
        if let Some(problem) = news.trouble {
            self.tell(problem.message, theme::BAD);
        }
        if let Some(loaded) = news.adventure {
            self.take_adventure(loaded);
        }
        self.follow_files(context);
        match self.playtest.follow(&self.open_pack, &self.page).map(|bot_game| TableWindow::replaying(&bot_game, true))
        {
            Some(Err(problem)) => {
                self.dialog = Some(Dialog::Trouble(translatable!("That game fails as it begins"), vec![*problem]))
            }
            Some(Ok(table)) => self.replay = Some(table),
            None => {}
        }
        if context.input(|input| input.viewport().close_requested()) && !self.closed {
            if self.open_pack.is_unsaved() {
                context.send_viewport_cmd(egui::ViewportCommand::CancelClose);
                self.dialog = Some(Dialog::Unsaved { quit: true });
            } else {
                self.open_pack.close();
            }
        }
    }

    pub fn tell(&mut self, words: impl Into<String>, color: egui::Color32) {
        self.notice = Some((words.into(), color, None));
    }

    fn age_notice(&mut self, context: &egui::Context) {
        let now = context.input(|input| input.time);
        let Some((.., posted)) = &mut self.notice else { return };
        let left = *posted.get_or_insert(now) + NOTICE_SECONDS - now;
        self.notice.take_if(|_| left <= 0.0);
        context.request_repaint_after_secs(left.max(0.0) as f32);
    }
}

pub struct Nudge {
    pub from: (Arc<Blueprint>, Selection),
    pub by: (i32, i32),
    /// How it left things. If they are otherwise, the run is over.
    pub left: (Yaml, Selection),
    /// Its step of the history.
    pub key: u64,
}

/// What a file dialog is open for.
#[derive(Clone, Copy)]
pub enum FilePurpose {
    /// For this control of a form.
    Picture(Id),
    Background,
    Map,
}

/// A file for the pack, and its width and height in proportion.
pub struct Picture(pub (String, Body), pub [usize; 2]);
