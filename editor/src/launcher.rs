//! The first screen: pick a dungeon, or go on from a save.

use std::path::PathBuf;

use delvekit_engine::{Adventure, Game, Listing, Problems, Save, Seats};
use eframe::egui::Ui;

use crate::{Setup, widgets};

/// How many of the latest saves are offered.
const SAVES_SHOWN: usize = 4;

pub enum Launch {
    Game(Box<Game>),
    Editor,
}

pub struct Launcher {
    setup: Setup,
    dungeons: Vec<Listing>,
    saves: Vec<PathBuf>,
    problems: Problems,
}

impl Launcher {
    pub fn new(setup: Setup) -> Launcher {
        let mut launcher = Launcher { setup, dungeons: Vec::new(), saves: Vec::new(), problems: Problems::default() };
        launcher.refresh();
        launcher
    }

    pub fn refresh(&mut self) {
        self.dungeons = self.setup.library.dungeons();
        let files = self.setup.saves().into_iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
        self.saves = files
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
            .collect();
        self.saves.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok()));
        self.saves.truncate(SAVES_SHOWN);
    }

    /// Gives a game once one has been picked and has loaded.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Launch> {
        let mut picked = None;
        widgets::front_page(ui, ("dice-d20", "Delvekit", "Light a torch and pick a door."), |ui| {
            let to_editor = widgets::entry(ui, "pencil", "Editor", "Build dungeons of your own.", "").clicked();
            let game = self.menu(ui).map(|game| game.map(|game| Launch::Game(Box::new(game))));
            picked = if to_editor { Some(Ok(Launch::Editor)) } else { game };
        });
        picked?.map_err(|problems| self.problems = problems).ok()
    }

    fn menu(&mut self, ui: &mut Ui) -> Option<Result<Game, Problems>> {
        if !self.problems.0.is_empty() && widgets::problems(ui, "That could not be opened", &self.problems.0) {
            self.problems.0.clear();
        }
        let mut picked = None;
        if !self.saves.is_empty() {
            widgets::heading(ui, "Continue");
        }
        for path in &self.saves {
            if widgets::entry(
                ui,
                "content-save",
                &path.file_stem().unwrap_or_default().to_string_lossy(),
                "Go on from where it was saved.",
                "",
            )
            .clicked()
            {
                picked = Some(Save::read(path).map_err(Problems::from).and_then(|save| save.open(&self.setup.library)));
            }
        }
        widgets::heading(ui, "Adventures");
        for dungeon in &self.dungeons {
            if widgets::entry(
                ui,
                if dungeon.campaign { "map" } else { "door-open" },
                &dungeon.name,
                dungeon.description.as_deref().unwrap_or(&dungeon.target),
                &dungeon.pack,
            )
            .clicked()
            {
                let adventure = Adventure::load(&self.setup.library, &self.setup.request.clone().at(&dungeon.target));
                picked = Some(
                    adventure.and_then(|adventure| Ok(Game::start(&adventure, self.setup.seed, Seats::default())?)),
                );
                self.setup.seed = self.setup.seed.wrapping_add(1);
            }
        }
        picked
    }
}
