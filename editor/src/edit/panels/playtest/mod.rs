//! The Playtest panel: what is asked of the `runner`, and its latest results. `verdict`, `pages`, `sweep` and `tune` draw them.

mod inputs;
mod pages;
mod plots;
mod runner;
mod sweep;
mod tune;
mod verdict;

use std::collections::BTreeMap;

use delvekit_document::Figure;
use delvekit_engine::Square;
use delvekit_game::game::BotGame;
use delvekit_tools::playtest::{Bots, Heat, Playtest};
use eframe::egui::{self, Align, Layout, Ui, vec2};

use crate::edit::state::command::Page;
use crate::edit::state::open_pack::OpenPack;
use crate::edit::state::scene::Scene;
use crate::worker::Worker;
use runner::{PlaytestRequest, Results, Runner};

const VERDICT_WIDTH: f32 = 228.0;

/// What the heat map on the board shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum HeatMap {
    Hurt,
    Falls,
    Off,
}

pub struct Playtesting {
    runner: Runner,
    /// It is running, or will again after the next edit.
    pub on: bool,
    bots: Bots,
    games: u64,
    /// In points. With one, the games stop once the win rate is known that well.
    precision: Option<u32>,
    with_expert: bool,
    overlay: Option<String>,
    sweep: sweep::Form,
    tune: tune::Form,
    /// What the runner was last given, with the revision of the files.
    asked: Option<(PlaytestRequest, u64)>,
    results: Results,
    /// The results are from before the latest edit or order.
    stale: bool,
    page: usize,
    heat_map: HeatMap,
    /// Each hot square's share of the hottest.
    pub heat: BTreeMap<Square, f64>,
    replayer: Worker<(Playtest, u64), BotGame>,
}

impl Playtesting {
    pub fn new(context: &egui::Context) -> Playtesting {
        Playtesting {
            runner: Runner::new(context),
            on: false,
            bots: Bots::default(),
            games: 10_000,
            precision: None,
            with_expert: false,
            tune: tune::Form::default(),
            overlay: None,
            sweep: sweep::Form::default(),
            asked: None,
            results: Results::default(),
            stale: false,
            page: 0,
            heat_map: HeatMap::Hurt,
            heat: BTreeMap::new(),
            replayer: Worker::new(context, |(playtest, seed): (Playtest, u64)| playtest.bot_game(seed)),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.runner.is_busy() || self.replayer.is_busy()
    }

    fn order(&self, open_pack: &OpenPack, page: &Page) -> Option<PlaytestRequest> {
        let (path, sweep): (_, Option<(Figure, Vec<i32>)>) = match page {
            Page::Campaign(path) => (path.clone(), None),
            _ => (open_pack.path.clone()?, self.sweep.running.clone()),
        };
        let Playtesting { games, precision, with_expert, .. } = *self;
        let (bots, overlay, tune) = (self.bots.clone(), self.overlay.clone(), self.tune.running);
        Some(PlaytestRequest { path, bots, games, precision, with_expert, overlay, sweep, tune })
    }

    /// Restarts the games if anything has changed, and takes in their results. Gives a replay once it is ready.
    pub fn follow(&mut self, open_pack: &OpenPack, page: &Page) -> Option<BotGame> {
        if self.asked.as_ref().is_some_and(|(_, revision)| *revision != open_pack.revision) {
            self.tune.outdate();
        }
        let wanted = self.order(open_pack, page).map(|order| (order, open_pack.revision));
        if wanted.as_ref().map(|(order, _)| &order.path) != self.asked.as_ref().map(|(order, _)| &order.path) {
            self.runner.stop();
            (self.results, self.sweep, self.tune, self.bots.pins, self.bots.goals, self.stale) = Default::default();
            self.asked = self.order(open_pack, page).map(|order| (order, open_pack.revision));
        } else if wanted != self.asked {
            self.runner.stop();
            self.asked = wanted;
            self.stale = true;
        }
        match &self.asked {
            _ if !self.on => self.runner.stop(),
            Some((order, _)) if !self.runner.is_busy() && (self.stale || !self.results.done) => {
                self.runner.start(open_pack.snapshot(), order.clone());
            }
            _ => {}
        }
        if let Some(results) = self.runner.take() {
            self.results = results;
            self.stale = false;
        }
        let of: fn(&Heat) -> u64 = if self.heat_map == HeatMap::Falls { |heat| heat.falls } else { |heat| heat.damage };
        let shown = self.results.main.as_ref().zip(open_pack.dungeon_id()).filter(|_| self.heat_map != HeatMap::Off);
        self.heat = shown.map(|((_, summary), dungeon)| summary.heat_shares(&dungeon, of)).unwrap_or_default();
        self.replayer.take()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        ui.add_space(6.0);
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = vec2(8.0, 4.0);
            let column = Layout::top_down(Align::Min);
            let height = ui.available_height();
            ui.add_space(7.0);
            ui.allocate_ui_with_layout(vec2(VERDICT_WIDTH, height), column, |ui| {
                ui.set_width(VERDICT_WIDTH);
                scrolling(ui, "verdict", |ui| self.verdict(ui));
            });
            ui.add_space(8.0);
            ui.allocate_ui_with_layout(vec2(ui.available_width(), height), column, |ui| self.pages(ui, scene));
        });
    }
}

fn scrolling(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(20.0).show(ui, contents);
}
