//! Asks what sort of random dungeon is wanted, and has it made.

use std::collections::BTreeMap;
use std::path::PathBuf;

use delvekit_engine::Problems;
use delvekit_game::language::translate_name;
use delvekit_game::{tr, translatable};
use delvekit_tools::packages::{Setting, random_dungeon, random_options};
use eframe::egui::{Ui, vec2};

use super::parts::{back, title};
use super::scene::{Catalog, Command, Scene};
use super::tiles;
use crate::setup::Setup;
use crate::widgets::{self, Weight};
use crate::worker::Worker;
use crate::{modal, switches};

pub struct Random {
    /// Each rule set that has a generator: its id, its name, and the generator's choices.
    rule_sets: Vec<(String, String, Vec<Setting>)>,
    picked: usize,
    chosen: BTreeMap<String, String>,
    digging: Option<Worker<(), Result<PathBuf, Problems>>>,
}

impl Random {
    pub fn new(setup: &Setup, catalog: &Catalog) -> Random {
        let cards = catalog.cards.all.iter().filter(|card| card.is_rule_set());
        let rule_sets = cards
            .filter_map(|card| Some((card.id.clone(), card.name.clone(), random_options(&setup.library, &card.id)?)));
        Random { rule_sets: rule_sets.collect(), picked: 0, chosen: BTreeMap::new(), digging: None }
    }

    pub fn is_busy(&self) -> bool {
        self.digging.is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let (_, banner) = ui.allocate_space(vec2(ui.available_width(), 170.0));
        tiles::picture(ui, scene.art, scene.catalog.plain_cover(), banner);
        title(ui, &tr!("A random dungeon"));
        let names: Vec<String> = self.rule_sets.iter().map(|(_, name, _)| translate_name(name)).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        if let Some(place) = switches::one_of(ui, &tr!("Rules"), "", &names, Some(self.picked)) {
            self.picked = place;
            self.chosen = BTreeMap::new();
        }
        let (Some((rules, _, settings)), Some(home)) = (self.rule_sets.get(self.picked), &scene.setup.home) else {
            return modal::explain(
                ui,
                tr!("It takes a rule set with a generator, and a data folder to keep the dungeon in."),
            );
        };
        for setting in settings {
            self.chosen.extend(
                switches::setting(ui, setting, self.chosen.get(&setting.key)).map(|value| (setting.key.clone(), value)),
            );
        }
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            back(ui, scene);
            if widgets::button(ui, "pickaxe", &tr!("Dig it"), Weight::Primary.or_disabled(self.digging.is_none()))
                .clicked()
            {
                let library = scene.setup.library.clone();
                let home = home.clone();
                let rules = rules.clone();
                let wish = (scene.setup.seed, self.chosen.clone());
                self.digging
                    .insert(Worker::new(ui.ctx(), move |()| random_dungeon(&library, &home, &rules, wish.clone())))
                    .ask(());
            }
            if self.digging.is_some() {
                ui.spinner();
                modal::explain(ui, tr!("Bots are trying it, to see that it can be won."));
            }
        });
        if let Some(dug) = self.digging.as_mut().and_then(Worker::take) {
            self.digging = None;
            scene.commands.push(match dug {
                Ok(file) => Command::Prepare(file.to_string_lossy().into_owned(), Vec::new()),
                Err(problems) => Command::Trouble(translatable!("No dungeon was made"), problems.0),
            });
        }
    }
}
