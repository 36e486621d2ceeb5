//! The first screen: go on from a save, pick an adventure and a party, try a fight, and manage packs.

mod fight;
mod home;
mod markdown;
mod packs;
mod parts;
mod party_setup;
mod random;
mod recruiting;
mod saved;
mod saves;
mod scene;
mod tiles;
mod upgrading;

use delvekit_engine::{Problem, Problems, Save};
use delvekit_game::game::{migrate, upgrades};
use delvekit_game::language::translate_own;
use delvekit_game::{tr, translatable};
use delvekit_tools::packages::Cards;
use delvekit_tools::packages::replacement;
use eframe::egui::{self, Context, Key, Ui, Vec2, vec2};

use crate::options::Options;
use crate::pictures::{self, Art, next_edition};
use crate::setup::Setup;
use crate::{question, theme, widgets};
use parts::{scrolled, title};
pub use scene::Launch;
use scene::{Catalog, Command, Scene, Section};

enum Page {
    Section(Section),
    PartySetup(Box<party_setup::PartySetup>),
    Random(Box<random::Random>),
    Fight(Box<fight::FightPage>),
}

pub struct Launcher {
    setup: Setup,
    /// Read when it is first shown.
    catalog: Option<Catalog>,
    has_new_packs: bool,
    page: Page,
    manager: packs::Manager,
    trouble: Option<(&'static str, Vec<Problem>)>,
    outdated: Option<upgrading::Outdated>,
    update: Option<upgrading::Update>,
}

impl Launcher {
    pub fn new(context: &Context, setup: Setup) -> Launcher {
        Launcher {
            manager: packs::Manager::new(context, &setup),
            setup,
            catalog: None,
            has_new_packs: false,
            page: Page::Section(Section::Home),
            trouble: None,
            outdated: None,
            update: None,
        }
    }

    pub fn refresh(&mut self) {
        self.catalog = None;
        self.has_new_packs = true;
        self.manager.forget();
    }

    /// Whether packs may have come or gone since this was last asked.
    pub fn take_new_packs(&mut self) -> bool {
        std::mem::take(&mut self.has_new_packs)
    }

    pub fn is_busy(&self) -> bool {
        match &self.page {
            Page::Section(Section::Packs) => self.manager.is_busy(),
            Page::Random(random) => random.is_busy(),
            Page::Fight(fight) => fight.is_busy(),
            _ => false,
        }
    }

    fn read_catalog(&mut self) -> Catalog {
        let cards = Cards::of(&self.setup.library)
            .map_err(|problem| self.trouble = Some((translatable!("Packs cannot be read"), vec![*problem])));
        let saves = self.setup.home.as_deref().map(saved::all).unwrap_or_default();
        Catalog {
            cards: cards.unwrap_or_default(),
            listings: self.setup.library.dungeons(),
            saves,
            deleted_saves: self.setup.home.as_deref().map(saved::deleted).unwrap_or_default(),
            edition: next_edition(),
        }
    }

    /// Gives a game once one has been picked and has loaded.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Launch> {
        let catalog = self.catalog.take().unwrap_or_else(|| self.read_catalog());
        let art = Art { gallery: &catalog.cards, edition: catalog.edition };
        let mut scene = Scene { setup: &self.setup, catalog: &catalog, art, commands: Vec::new() };
        let dropped =
            ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect::<Vec<_>>());
        scene.commands.extend(dropped.into_iter().map(Command::Install));
        let rail =
            egui::Panel::left("rail").exact_size(rail_width(ui, &self.page)).resizable(false).frame(widgets::panel(14));
        rail.show(ui, |ui| navigation(ui, &mut scene, &self.page));
        let frame = egui::Frame::new().fill(theme::BACKDROP).inner_margin(egui::Margin {
            left: 28,
            right: 8,
            top: 0,
            bottom: 0,
        });
        egui::CentralPanel::default().frame(frame).show(ui, |ui| {
            if let Some((title, problems)) = &self.trouble {
                let shown = egui::Frame::new().inner_margin(egui::Margin { left: 0, right: 20, top: 16, bottom: 0 });
                let dismissed = shown.show(ui, |ui| widgets::problems(ui, &translate_own(title), problems)).inner;
                self.trouble.take_if(|_| dismissed);
            }
            match &mut self.page {
                Page::Section(Section::Home) => scrolled(ui, "home", f32::INFINITY, |ui| home::show(ui, &mut scene)),
                Page::Section(Section::Saves) => scrolled(ui, "saves", 760.0, |ui| saves::show(ui, &mut scene)),
                Page::Section(Section::Packs) => self.manager.show(ui, &mut scene),
                Page::Section(Section::Options) => scrolled(ui, "options", 560.0, |ui| {
                    title(ui, &tr!("Options"));
                    Options::form(ui);
                }),
                Page::PartySetup(party_setup) => party_setup.show(ui, &mut scene),
                Page::Random(random) => scrolled(ui, "random", 560.0, |ui| random.show(ui, &mut scene)),
                Page::Fight(fight) => fight.show(ui, &mut scene),
            }
        });
        self.update.take_if(|update| update.ask(ui.ctx(), &mut scene));
        if self.outdated.is_some() {
            self.outdated.take_if(|outdated| outdated.ask(ui.ctx(), &mut scene));
        } else if !matches!(self.page, Page::Section(Section::Home)) && question::pressed(ui, Key::Escape) {
            scene.commands.push(Command::Show(Section::Home));
        }
        let commands = scene.commands;
        self.catalog = Some(catalog);
        commands.into_iter().find_map(|command| {
            ui.ctx().request_repaint();
            self.apply(ui.ctx(), command)
                .unwrap_or_else(|(title, problems)| self.trouble.replace((title, problems.0)).and(None))
        })
    }

    fn apply(&mut self, context: &Context, command: Command) -> Result<Option<Launch>, (&'static str, Problems)> {
        let unopened = |problems| (translatable!("That could not be opened"), problems);
        let Some(catalog) = &self.catalog else { return Ok(None) };
        match command {
            Command::Show(section) => {
                self.page = Page::Section(section);
                self.trouble = None;
            }
            Command::Prepare(target, heroes) => {
                let mut party_setup =
                    party_setup::PartySetup::new(context, &self.setup, catalog, target).map_err(unopened)?;
                party_setup.bring(heroes);
                self.page = Page::PartySetup(party_setup.into());
                self.trouble = None;
            }
            Command::Random => self.page = Page::Random(random::Random::new(&self.setup, catalog).into()),
            Command::Fight(rules) => {
                self.page =
                    Page::Fight(fight::FightPage::new(context, &self.setup, catalog, rules).map_err(unopened)?.into());
                self.trouble = None;
            }
            Command::Open(path) => {
                let newer = Save::read(&path).map(|save| upgrades(&save, &self.setup.library)).unwrap_or_default();
                if newer.is_empty() {
                    return self.apply(context, Command::Resume(path));
                }
                self.outdated = Some(upgrading::Outdated { path, newer });
            }
            Command::Migrate(path) => {
                let migrated =
                    Save::read(&path).map_err(Problems::from).and_then(|save| migrate(&save, &self.setup.library));
                let (game, _) = migrated.map_err(|problems| {
                    (translatable!("It could not be migrated. The save is as it was."), problems)
                })?;
                // With no file of its own, it is saved as a new game is.
                return self.apply(context, Command::Launch(Launch::Game(game.into(), None)));
            }
            Command::Resume(path) => {
                let game = Save::read(&path).map_err(Problems::from).and_then(|save| save.open(&self.setup.library));
                return self.apply(context, Command::Launch(Launch::Game(game.map_err(unopened)?.into(), Some(path))));
            }
            Command::Install(zip) => {
                match self.setup.home.as_deref().and_then(|home| replacement(&self.setup.library, home, &zip)) {
                    Some(replacement) => self.update = Some(upgrading::Update { zip, replacement }),
                    None => return self.apply(context, Command::InstallOver(zip, false)),
                }
            }
            Command::InstallOver(zip, force) => {
                let homeless = || Problem::new("there is no data folder; set DELVEKIT_HOME to one").into();
                let installed = self
                    .setup
                    .home
                    .as_deref()
                    .ok_or_else(homeless)
                    .and_then(|home| delvekit_tools::packages::install(&self.setup.library, home, &zip, force));
                self.manager.show_installed(
                    installed.map_err(|problems| (translatable!("Nothing was installed"), problems))?.id,
                );
                self.page = Page::Section(Section::Packs);
                self.trouble = None;
                self.refresh();
            }
            Command::Launch(launch) => {
                self.page = Page::Section(Section::Home);
                self.trouble = None;
                self.setup.seed = self.setup.seed.wrapping_add(1);
                return Ok(Some(launch));
            }
            Command::Trouble(title, problems) => return Err((title, Problems(problems))),
            Command::Refresh => self.refresh(),
        }
        Ok(None)
    }
}

/// The rail's lines: each an icon, a label, whether it is the page that is open, and what it does.
fn destinations(page: &Page) -> [(&'static str, String, bool, Command); 6] {
    [
        (
            "sword-cross",
            tr!("Adventures"),
            matches!(page, Page::Section(Section::Home) | Page::PartySetup(_) | Page::Random(_)),
            Command::Show(Section::Home),
        ),
        ("scale-balance", tr!("Try a fight"), matches!(page, Page::Fight(_)), Command::Fight(None)),
        (
            "content-save",
            tr!("Saved games"),
            matches!(page, Page::Section(Section::Saves)),
            Command::Show(Section::Saves),
        ),
        ("puzzle", tr!("Packs"), matches!(page, Page::Section(Section::Packs)), Command::Show(Section::Packs)),
        ("cog", tr!("Options"), matches!(page, Page::Section(Section::Options)), Command::Show(Section::Options)),
        ("pencil", tr!("Editor"), false, Command::Launch(Launch::Editor(None))),
    ]
}

/// The rail widens for a long label.
fn rail_width(ui: &Ui, page: &Page) -> f32 {
    let width = |label| ui.painter().layout_no_wrap(label, theme::regular(15.0), theme::TEXT).size().x.ceil() + 80.0;
    destinations(page).into_iter().map(|(_, label, ..)| width(label)).fold(196.0, f32::max)
}

fn navigation(ui: &mut Ui, scene: &mut Scene, page: &Page) {
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        let (_, emblem) = ui.allocate_space(Vec2::splat(36.0));
        pictures::icon(ui.painter(), "dice-d20", emblem, theme::GOLD);
        widgets::text(ui, "Delvekit", theme::bold(26.0), theme::TEXT);
    });
    widgets::text(ui, tr!("Light a torch and pick a door."), theme::story(12.0), theme::MUTED);
    ui.add_space(16.0);
    for (icon, label, here, command) in destinations(page) {
        let response = widgets::pressable(ui, vec2(ui.available_width(), 38.0), &label, true);
        let rect = response.rect;
        let ink = if here { theme::GOLD } else { theme::TEXT };
        if here || response.hovered() {
            ui.painter().rect_filled(rect, theme::CORNER, widgets::fill_of(&response));
        }
        pictures::icon(
            ui.painter(),
            icon,
            egui::Rect::from_center_size(rect.left_center() + vec2(22.0, 0.0), Vec2::splat(20.0)),
            ink,
        );
        ui.painter().text(
            rect.left_center() + vec2(44.0, 0.0),
            egui::Align2::LEFT_CENTER,
            label,
            theme::regular(15.0),
            ink,
        );
        scene.commands.extend(response.clicked().then_some(command));
    }
}
