//! Delvekit's window: a launcher, the table at which a game is played, and the editor.
//!
//! It knows no game. The table draws a [`View`](delvekit_engine::View) and offers a
//! [`Decision`](delvekit_engine::Decision), and the editor makes its forms from what the packs declare.

mod board;
mod browse;
mod chart;
mod controls;
mod edit;
mod keys;
mod languages;
mod launcher;
mod modal;
mod options;
mod pictures;
mod portrait;
mod question;
mod setup;
mod sound;
mod switches;
mod table;
mod textures;
mod theme;
mod widgets;
mod worker;

use delvekit_engine::{Game, Square};
use delvekit_game::game::BotGame;
use eframe::egui;

use launcher::Launch;
pub use setup::Setup;
use table::TableWindow;

/// What the window shows first.
pub enum Opening {
    /// The list of adventures.
    Launcher,
    /// This game.
    Table(Box<Game>),
    /// A game that bots have played, to step through.
    Replay(Box<BotGame>),
    /// The editor, with a pack or one of its dungeons if one is named.
    Editor(Option<String>),
}

enum Screen {
    Launcher,
    Table(Box<TableWindow>),
    Start(Box<edit::Start>),
    Editor(Box<edit::Editor>),
}

/// The whole window.
pub struct App {
    context: egui::Context,
    setup: Setup,
    spoken: languages::Spoken,
    launcher: launcher::Launcher,
    screen: Screen,
}

impl App {
    /// Sets up the fonts and the first screen.
    pub fn new(context: &egui::Context, setup: Setup, opening: Opening) -> App {
        theme::install(context);
        options::Options::install(context, setup.home.as_deref());
        let mut spoken = languages::Spoken::default();
        let _speaking = spoken.speak(context, &setup);
        let screen = match opening {
            Opening::Launcher => Screen::Launcher,
            Opening::Table(game) => Screen::Table(TableWindow::new(context, *game, setup.home.clone(), None).into()),
            Opening::Replay(bot_game) => {
                TableWindow::replaying(&bot_game, false).map_or(Screen::Launcher, |table| Screen::Table(table.into()))
            }
            Opening::Editor(target) => Screen::Start(edit::Start::new(setup.clone(), target).into()),
        };
        let launcher = launcher::Launcher::new(context, setup.clone());
        App { context: context.clone(), launcher, setup, spoken, screen }
    }

    /// The game at the table, or the one being tried in the editor.
    pub fn game(&self) -> Option<&Game> {
        self.table().map(TableWindow::game)
    }

    fn table(&self) -> Option<&TableWindow> {
        match &self.screen {
            Screen::Table(table) => Some(table),
            Screen::Editor(editor) => editor.table(),
            _ => None,
        }
    }

    /// Where the middle of a square is on the editor's map. For tests and benchmarks, which have no eyes.
    pub fn place_of(&self, square: Square) -> Option<egui::Pos2> {
        if let Screen::Editor(editor) = &self.screen { editor.place_of(square) } else { None }
    }

    /// Whether it is still loading, checking, animating or playing something by itself.
    pub fn is_busy(&self) -> bool {
        textures::is_busy(&self.context)
            || match &self.screen {
                Screen::Launcher => self.launcher.is_busy(),
                Screen::Table(table) => table.is_busy(),
                Screen::Editor(editor) => editor.is_busy(),
                Screen::Start(_) => false,
            }
    }

    /// Whether the editor has yet to hear what is wrong with the last edit. The answer may move its forms.
    pub fn is_checking(&self) -> bool {
        matches!(&self.screen, Screen::Editor(editor) if editor.is_checking())
    }

    /// Whether the table has yet to show what has come of a command. It takes no other until it has.
    pub fn is_answering(&self) -> bool {
        self.table().is_some_and(TableWindow::is_answering)
    }

    /// Serves any guests. It is for before every frame, and for whenever the window is woken while it is hidden.
    pub fn serve(&mut self, context: &egui::Context) {
        let _speaking = self.spoken.speak(context, &self.setup);
        match &mut self.screen {
            Screen::Table(table) => table.serve(context),
            Screen::Editor(editor) => editor.test_play.table.iter_mut().for_each(|table| table.serve(context)),
            Screen::Launcher | Screen::Start(_) => {}
        }
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut egui::Ui) {
        let _speaking = self.spoken.speak(ui.ctx(), &self.setup);
        options::follow_fullscreen_key(ui);
        let start = |target| Screen::Start(edit::Start::new(self.setup.clone(), target).into());
        let next = match &mut self.screen {
            Screen::Launcher => self.launcher.show(ui).map(|launch| match launch {
                Launch::Game(game, from) => {
                    Screen::Table(TableWindow::new(ui.ctx(), *game, self.setup.home.clone(), from).into())
                }
                Launch::Editor(target) => start(target),
            }),
            Screen::Table(table) => (table.show(ui) == table::Stay::Leave).then_some(Screen::Launcher),
            Screen::Start(start) => start.show(ui).map(|editor| editor.map_or(Screen::Launcher, Screen::Editor)),
            Screen::Editor(editor) => editor.show(ui).then(|| start(None)),
        };
        if self.launcher.take_new_packs() {
            self.spoken.forget();
        }
        if let Some(next) = next {
            if matches!(next, Screen::Launcher) {
                self.launcher.refresh();
            }
            self.screen = next;
            ui.ctx().request_repaint();
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        self.serve(context);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// A system can end the program without asking the window: from the Dock, or while it is minimised.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        match &mut self.screen {
            Screen::Table(table) => table.autosave(true),
            Screen::Editor(editor) => editor.keep_unsaved_work(),
            Screen::Launcher | Screen::Start(_) => {}
        }
    }
}

/// Opens the window, and returns when it is closed.
///
/// # Errors
/// Why it could not open.
pub fn open(setup: Setup, opening: Opening) -> Result<(), String> {
    let unset = |variable: &str| std::env::var_os(variable).is_none_or(|value| value.is_empty());
    if cfg!(all(unix, not(target_os = "macos"))) && unset("DISPLAY") && unset("WAYLAND_DISPLAY") {
        return Err("there is no display".into());
    }
    let viewport = egui::ViewportBuilder::default()
        .with_inner_size([1440.0, 860.0])
        .with_min_inner_size([850.0, 480.0])
        .with_app_id("delvekit");
    // The usual menu's Quit ends the program at once. Without that menu, Cmd+Q asks to close the window, as Ctrl+Q does.
    #[cfg(target_os = "macos")]
    let event_loop_builder: Option<eframe::EventLoopBuilderHook> = Some(Box::new(|builder| {
        winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
    }));
    #[cfg(not(target_os = "macos"))]
    let event_loop_builder = None;
    let options = eframe::NativeOptions { viewport, event_loop_builder, ..Default::default() };
    eframe::run_native(
        "Delvekit",
        options,
        Box::new(|creation| {
            sound::allow(&creation.egui_ctx);
            Ok(Box::new(App::new(&creation.egui_ctx, setup, opening)))
        }),
    )
    .map_err(|error| format!("the display refused it ({error})"))
}
