//! Delvekit's window: a launcher, and the table at which a game is played.
//!
//! It knows no game. It draws a [`View`](delvekit_engine::View) and offers a [`Decision`](delvekit_engine::Decision).

mod icon_list;
mod launcher;
mod pictures;
mod table;
mod theme;
mod widgets;

use std::path::PathBuf;

use delvekit_engine::{Game, Library, Request};
use eframe::egui;

/// What the launcher starts games with.
#[derive(Clone, Debug)]
pub struct Setup {
    /// Where to find packs.
    pub library: Library,
    /// Further packs and settings for every game. Its target is not used.
    pub request: Request,
    /// The first game's seed. Each later game takes the next.
    pub seed: u64,
    /// The folder for saves, if there is one.
    pub saves: Option<PathBuf>,
}

/// The whole window.
pub struct App {
    launcher: launcher::Launcher,
    table: Option<table::Table>,
}

impl App {
    /// Opens at the table if there is a game, and otherwise at the launcher.
    pub fn new(context: &egui::Context, setup: Setup, game: Option<Game>) -> App {
        theme::install(context);
        let table = game.map(|game| table::Table::new(context, game, setup.saves.clone()));
        App { launcher: launcher::Launcher::new(setup), table }
    }

    /// The game at the table.
    pub fn game(&self) -> Option<&Game> {
        self.table.as_ref().map(table::Table::game)
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        if let Some(table) = &mut self.table {
            if table.show(ui) == table::Stay::Leave {
                self.table = None;
                self.launcher.refresh();
            }
        } else if let Some(game) = self.launcher.show(ui) {
            self.table = Some(table::Table::new(ui.ctx(), game, self.launcher.saves_folder()));
        }
    }
}

/// Opens the window, and returns when it is closed.
///
/// # Errors
/// Why it could not open.
pub fn open(setup: Setup, game: Option<Game>) -> Result<(), String> {
    let unset = |variable: &str| std::env::var_os(variable).is_none_or(|value| value.is_empty());
    if cfg!(all(unix, not(target_os = "macos"))) && unset("DISPLAY") && unset("WAYLAND_DISPLAY") {
        return Err("there is no display".into());
    }
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([1440.0, 860.0]).with_min_inner_size([1000.0, 620.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        "Delvekit",
        options,
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, setup, game)))),
    )
    .map_err(|error| format!("the display refused it ({error})"))
}
