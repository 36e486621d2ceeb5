//! The first screen: pick a dungeon, or go on from a save.

use std::path::PathBuf;

use delvekit_engine::{Adventure, Game, Listing, Problems, Save, Seats};
use eframe::egui::{self, Rect, Ui, Vec2, vec2};

use crate::{Setup, pictures, theme, widgets};

/// How many of the latest saves are offered.
const SAVES_SHOWN: usize = 4;
const WIDTH: f32 = 640.0;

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

    pub fn saves_folder(&self) -> Option<PathBuf> {
        self.setup.saves.clone()
    }

    pub fn refresh(&mut self) {
        self.dungeons = self.setup.library.dungeons();
        let files = self.setup.saves.iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
        self.saves = files
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
            .collect();
        self.saves.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok()));
        self.saves.truncate(SAVES_SHOWN);
    }

    /// Gives a game once one has been picked and has loaded.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Game> {
        let mut picked = None;
        egui::CentralPanel::default().frame(egui::Frame::new().fill(theme::BACKDROP)).show(ui, |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let column = Rect::from_center_size(ui.max_rect().center(), vec2(WIDTH, ui.max_rect().height()));
                ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| picked = self.menu(ui));
            });
        });
        picked?.map_err(|problems| self.problems = problems).ok()
    }

    fn menu(&mut self, ui: &mut Ui) -> Option<Result<Game, Problems>> {
        ui.add_space(48.0);
        ui.horizontal(|ui| {
            let (_, emblem) = ui.allocate_space(Vec2::splat(56.0));
            pictures::icon(ui.painter(), "dice-d20", emblem, theme::GOLD);
            widgets::text(ui, "Delvekit", theme::bold(44.0), theme::TEXT);
        });
        widgets::text(ui, "Light a torch and pick a door.", theme::story(18.0), theme::MUTED);
        ui.add_space(20.0);
        if !self.problems.0.is_empty() && widgets::problems(ui, "That could not be opened", &self.problems.0) {
            self.problems.0.clear();
        }
        let mut picked = None;
        if !self.saves.is_empty() {
            widgets::heading(ui, "Continue");
        }
        for path in &self.saves {
            if entry(
                ui,
                "content-save",
                &path.file_stem().unwrap_or_default().to_string_lossy(),
                "Go on from where it was saved.",
                "",
            ) {
                picked = Some(Save::read(path).map_err(Problems::from).and_then(|save| save.open(&self.setup.library)));
            }
        }
        widgets::heading(ui, "Adventures");
        for dungeon in &self.dungeons {
            if entry(
                ui,
                if dungeon.campaign { "map" } else { "door-open" },
                &dungeon.name,
                dungeon.description.as_deref().unwrap_or(&dungeon.target),
                &dungeon.pack,
            ) {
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

fn entry(ui: &mut Ui, icon: &str, name: &str, line: &str, remark: &str) -> bool {
    let line = ui.painter().layout(line.to_owned(), theme::regular(13.0), theme::MUTED, WIDTH - 96.0);
    let response = widgets::pressable(ui, vec2(WIDTH, 56.0 + line.size().y), name, true);
    let (rect, painter) = (response.rect, ui.painter_at(response.rect));
    painter.rect_filled(rect, theme::CORNER, widgets::fill_of(&response));
    pictures::icon(
        &painter,
        icon,
        Rect::from_center_size(rect.left_center() + vec2(36.0, 0.0), Vec2::splat(32.0)),
        theme::GOLD,
    );
    painter.text(rect.min + vec2(72.0, 14.0), egui::Align2::LEFT_TOP, name, theme::bold(17.0), theme::TEXT);
    painter.text(
        rect.right_top() + vec2(-16.0, 18.0),
        egui::Align2::RIGHT_TOP,
        remark,
        theme::regular(12.0),
        theme::MUTED,
    );
    painter.galley(rect.min + vec2(72.0, 40.0), line, theme::MUTED);
    response.clicked()
}
