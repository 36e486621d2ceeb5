//! The editor. Its panels only draw and ask; every change is a [`Command`], carried out in `apply`.

mod actions;
mod answers;
mod apply;
mod canvas;
mod dialogs;
mod dock;
mod external_editor;
mod file_drop;
mod form;
mod import_export;
mod inspector;
mod nudge;
mod open_pack;
mod outline;
mod palette;
mod playtest;
mod prefs;
mod sources;
mod start;
mod test_play;
mod top;

use delvekit_document::{Abandoned, Clip, DungeonEdit, Item, Selection};
use delvekit_engine::{Game, Square};
use delvekit_game::name::Name;
use delvekit_game::pack::Yaml;
use delvekit_game::rules::Position;
use eframe::egui::{self, Ui};

use crate::pictures::Art;
use crate::table::{Stay, TableWindow};
use crate::{Setup, theme, widgets};
use actions::Action;
use canvas::{Canvas, Tool};
use dialogs::Dialog;
use dock::Tab;
use open_pack::OpenPack;
pub use start::Start;
use test_play::TestPlay;

const NOTICE_SECONDS: f64 = 6.0;

enum Command {
    Do(Action),
    /// One step of the history, with its label. Steps with the same key run together.
    Edit(String, Option<u64>, Box<dyn FnOnce(&mut DungeonEdit)>),
    /// A whole file's new contents: its path, the step's key, and those.
    Rewrite(String, Option<u64>, Yaml),
    Select(Selection),
    /// Selects something, and brings it into view.
    Reveal(Item),
    Show(Page),
    Brush(Name),
    Hold(canvas::Held),
    Paste(String),
    Answer(dialogs::Answer),
    Finding(usize),
    Source(Position),
    PlayFrom(Square),
    Evaluate(String),
    /// Asks for a picture's file, for the control with this id.
    Browse(egui::Id),
    Notice(String),
}

/// What the inspector shows when nothing is selected.
#[derive(Clone, Debug, PartialEq)]
enum Page {
    /// The dungeon at this path, which is then the one on the map.
    Dungeon(String),
    Pack,
    Campaign(String),
    Definition(Name),
}

/// What every panel is given.
struct Scene<'a> {
    open_pack: &'a OpenPack,
    selection: &'a Selection,
    page: &'a Page,
    art: Art<'a>,
    tool: Tool,
    brush: Name,
    held: Option<&'a canvas::Held>,
    enabled: &'a [Action],
    commands: Vec<Command>,
}

impl Scene<'_> {
    fn edit(&mut self, label: impl Into<String>, change: impl FnOnce(&mut DungeonEdit) + 'static) {
        self.commands.push(Command::Edit(label.into(), None, Box::new(change)));
    }

    fn ask(&mut self, command: Command) {
        self.commands.push(command);
    }
}

pub struct Editor {
    setup: Setup,
    open_pack: OpenPack,
    selection: Selection,
    page: Page,
    tool: Tool,
    brush: Name,
    held: Option<canvas::Held>,
    /// For a Paste from a menu, which cannot ask the system's clipboard.
    copied: Option<Clip>,
    canvas: Canvas,
    picking: form::Picking,
    side: outline::Side,
    dock: dock::Dock,
    dialog: Option<Dialog>,
    test_play: TestPlay,
    playtest: playtest::Playtesting,
    /// One of the playtest's games, which has the whole window while it is watched.
    replay: Option<TableWindow>,
    /// A passing message with its colour, and when it was posted.
    notice: Option<(String, egui::Color32, Option<f64>)>,
    browsing: Option<(file_drop::FilePurpose, crate::browse::Browse)>,
    /// A text box or a list had the keyboard when the last frame ended.
    typing: bool,
    /// The key of the latest edit that was typed.
    typed: Option<u64>,
    nudge: Option<nudge::Nudge>,
    closed: bool,
}

impl Editor {
    fn new(setup: Setup, open_pack: OpenPack) -> Editor {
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
            picking: form::Picking::default(),
            side: outline::Side::default(),
            dock: dock::Dock::default(),
            dialog: left.map(Dialog::Recover),
            notice: None,
            browsing: None,
            typing: false,
            typed: None,
            nudge: None,
            closed: false,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.replay.as_ref().or(self.test_play.table.as_ref()).map(TableWindow::game)
    }

    pub fn place_of(&self, square: Square) -> Option<egui::Pos2> {
        self.canvas.camera().map(|camera| camera.rect(square).center())
    }

    pub fn is_busy(&self) -> bool {
        self.open_pack.is_busy() || self.playtest.is_busy() || matches!(self.dialog, Some(Dialog::Working(..)))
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
        let (enabled, art) =
            (&self.enabled_actions(), Art { gallery: &*self.open_pack.catalogue, edition: self.open_pack.edition });
        let (open_pack, selection, page, held) = (&self.open_pack, &self.selection, &self.page, self.held.as_ref());
        let mut scene = Scene {
            open_pack,
            selection,
            page,
            art,
            tool: self.tool,
            brush: self.brush,
            held,
            enabled,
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
            Some((names, true)) => self.tell(format!("{names} reloaded"), theme::GOOD),
            Some((names, false)) => {
                self.tell(format!("Errors after {names} was saved; the last sound packs are in force"), theme::BAD);
                self.dock.open(context, Tab::Problems);
            }
            None => {}
        }
        news.trouble.into_iter().for_each(|problem| self.tell(problem.message, theme::BAD));
        news.adventure.into_iter().for_each(|loaded| self.take_adventure(loaded));
        self.follow_files(context);
        match self.playtest.follow(&self.open_pack, &self.page).map(|bot_game| TableWindow::replaying(&bot_game, true))
        {
            Some(Err(problem)) => self.dialog = Some(Dialog::Trouble("That game fails as it begins", vec![*problem])),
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

    fn tell(&mut self, words: impl Into<String>, color: egui::Color32) {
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
