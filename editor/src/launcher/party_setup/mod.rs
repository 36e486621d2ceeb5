//! The page between picking an adventure and playing it: who goes, who plays them, and under what rules.

mod loading;
mod party;

use delvekit_engine::{Game, Player, Problems, Seat, Seats};
use delvekit_game::game::Hero;
use delvekit_game::language::{joined, translate, translate_name};
use delvekit_game::{tr, translatable};
use delvekit_tools::packages::SettingKind;
use eframe::egui::{self, Context, Key, Ui, vec2};

use super::parts::{back, scrolled};
use super::scene::{Catalog, Command, Launch, Scene};
use super::{packs, tiles};
use crate::options::Options;
use crate::setup::Setup;
use crate::widgets::{self, Weight};
use crate::{modal, question, switches, theme};
use loading::{Extra, Loaded};
use party::Party;

pub struct PartySetup {
    target: String,
    loaded: Loaded,
    party: Party,
    refereed: bool,
}

impl PartySetup {
    pub fn new(context: &Context, setup: &Setup, catalog: &Catalog, target: String) -> Result<PartySetup, Problems> {
        let loaded = loading::load(setup, &catalog.cards, &Options::of(context), &target, &[])?;
        Ok(PartySetup { party: Party::new(setup, &loaded.adventure)?, target, loaded, refereed: false })
    }

    pub fn bring(&mut self, heroes: Vec<Hero>) {
        heroes.into_iter().for_each(|hero| self.party.enlist(hero));
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let frame = egui::Frame::new().inner_margin(egui::Margin { left: 0, right: 20, top: 10, bottom: 12 });
        egui::Panel::bottom("set out").exact_size(62.0).frame(frame).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                let ready = self.party.has_anyone();
                let idle = ui.memory(|memory| memory.focused().is_none()) && !self.party.is_recruiting();
                let play = widgets::button(ui, "play", &tr!("Play"), Weight::Primary.or_disabled(ready))
                    .on_hover_text(if ready { tr!("Enter") } else { tr!("Pick a hero first") });
                if play.clicked() || ready && idle && question::pressed(ui, Key::Enter) {
                    let started = self.start(ui.ctx(), scene);
                    let failed = |problems: Problems| Command::Trouble(translatable!("It could not begin"), problems.0);
                    scene
                        .commands
                        .push(started.map_or_else(failed, |game| Command::Launch(Launch::Game(game.into(), None))));
                }
                back(ui, scene);
            });
        });
        scrolled(ui, "muster", 1100.0, |ui| {
            self.heading(ui, scene);
            if ui.available_width() > 820.0 {
                ui.spacing_mut().item_spacing.x = 28.0;
                ui.columns(2, |columns| {
                    for ui in columns.iter_mut() {
                        ui.spacing_mut().item_spacing.x = 8.0;
                    }
                    self.party.show(&mut columns[0], scene, &self.loaded.adventure);
                    self.rules(&mut columns[1], scene);
                });
            } else {
                self.party.show(ui, scene, &self.loaded.adventure);
                self.rules(ui, scene);
            }
        });
    }

    fn heading(&self, ui: &mut Ui, scene: &Scene) {
        let adventure = &self.loaded.adventure;
        ui.horizontal_top(|ui| {
            let width = (ui.available_width() * 0.36).min(380.0);
            let (_, place) = ui.allocate_space(vec2(width, width / 2.0));
            tiles::picture(ui, scene.art, scene.catalog.cover(adventure.id()), place);
            ui.add_space(12.0);
            ui.vertical(|ui| {
                let rules = scene.catalog.cards.get(adventure.rules()).map_or("", |card| &card.name);
                widgets::heading(ui, &translate_name(rules));
                widgets::text(ui, translate_name(adventure.name()), theme::bold(28.0), theme::TEXT);
                let listing = scene.catalog.listings.iter().find(|listing| listing.target == adventure.id());
                if let Some(line) = listing.and_then(|listing| listing.description.as_ref()) {
                    widgets::text(ui, translate(line), theme::story(17.0), theme::MUTED);
                }
            });
        });
        ui.add_space(8.0);
        for (what, problems) in &self.loaded.left_out {
            let words = match what {
                Extra::Pack(name) => tr!("%s is left out, because it will not load.", translate_name(name)),
                Extra::Setting(label) => tr!("The setting %s is left out, because it will not load.", translate(label)),
            };
            widgets::text(ui, words, theme::bold(14.0), theme::BAD);
            for problem in problems.iter().take(2) {
                widgets::problem(ui, problem);
            }
        }
    }

    fn rules(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let cards = &scene.catalog.cards;
        let options = Options::of(ui.ctx());
        let adventure = &self.loaded.adventure;
        widgets::heading(ui, &tr!("The game"));
        // An overlay's own settings are many, and are on its page under Packs.
        let basic = adventure
            .packs()
            .filter_map(|(id, ..)| cards.get(id))
            .filter(|card| card.foundation || adventure.id().starts_with(&format!("{}:", card.id)) && !card.overlay);
        let settings = basic.flat_map(|card| &card.settings).filter(|setting| setting.kind != SettingKind::Written);
        let mut changed = false;
        for setting in settings {
            match &adventure.setting(&setting.key)[..] {
                [only] if *only == setting.default => changed |= packs::setting(ui, setting),
                _ if options.settings.contains_key(&setting.key) => changed |= packs::setting(ui, setting),
                own => modal::explain(
                    ui,
                    tr!(
                        "%s: %s, as this adventure asks. Packs can overrule that.",
                        translate(&setting.label),
                        joined(translatable!("%s, then %s"), own)
                    ),
                ),
            }
        }
        let referee = switches::one_of(
            ui,
            &tr!("Referee"),
            &tr!("Plays the monsters, and knows the secrets."),
            &[&tr!("Bot"), &tr!("Person")],
            Some(self.refereed.into()),
        );
        self.refereed = referee.map_or(self.refereed, |place| place == 1);
        for (index, card) in loading::overlays(cards, adventure.rules(), &self.loaded.own_packs).enumerate() {
            if index == 0 {
                widgets::heading(ui, &tr!("Extra rules"));
            }
            if switches::toggle(
                ui,
                &translate_name(&card.name),
                &translate(card.description.as_deref().unwrap_or_default()),
                options.overlays.contains(&card.id),
            ) {
                packs::switch(ui.ctx(), &card.id);
                changed = true;
            }
        }
        for id in self.party.packs().iter().filter(|id| adventure.packs().all(|(active, ..)| active != **id)) {
            modal::explain(
                ui,
                tr!(
                    "The party carries things from %s, so that pack comes along.",
                    translate_name(cards.get(id).map_or(id, |card| &card.name))
                ),
            );
        }
        if changed {
            let reloaded = loading::load(scene.setup, cards, &Options::of(ui.ctx()), &self.target, &[]);
            match reloaded.and_then(|loaded| Ok(self.party.renew(&loaded.adventure).map(|()| loaded)?)) {
                Ok(loaded) => self.loaded = loaded,
                Err(problems) => {
                    scene.commands.push(Command::Trouble(translatable!("That could not be opened"), problems.0))
                }
            }
        }
    }

    fn start(&self, context: &Context, scene: &Scene) -> Result<Game, Problems> {
        let brought = self.party.packs();
        let adventure = match brought.iter().all(|id| self.loaded.adventure.packs().any(|(active, ..)| active == id)) {
            true => self.loaded.adventure.clone(),
            false => {
                loading::load(scene.setup, &scene.catalog.cards, &Options::of(context), &self.target, &brought)?
                    .adventure
            }
        };
        let seats = Seats::default().seat(Seat::Referee, if self.refereed { Player::Person } else { Player::Bot });
        Ok(self.party.set_out(&adventure, scene.setup.seed, seats)?)
    }
}
