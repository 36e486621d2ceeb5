//! The right of the Playtest panel: its tabs, and the findings under each.

use std::collections::BTreeSet;

use delvekit_document::{Item, Section};
use delvekit_game::language::{self, translate_name, translate_own};
use delvekit_game::{tr, translatable};
use delvekit_tools::packages::Cards;
use delvekit_tools::playtest::{Part, PartKind, Ranking, Skill, Summary, grouped};
use eframe::egui::Ui;

use super::inputs::{pick, remark};
use super::{HeatMap, Playtesting, plots, scrolling};
use crate::controls::{self, Choice};
use crate::edit::state::command::Command;
use crate::edit::state::open_pack::position_of;
use crate::edit::state::scene::Scene;
use crate::theme;
use crate::widgets::{self, Weight};

fn table(ui: &mut Ui, table: &Ranking) {
    widgets::heading(ui, table.title);
    for bar in &table.bars {
        plots::bar(ui, bar, if table.harms { theme::BAD } else { theme::HERO });
    }
}

/// Gives whether it is clicked.
fn pin(ui: &mut Ui, what: &str, is_pinned: bool) -> bool {
    let (label, weight) =
        if is_pinned { (tr!("Unpin %s", what), Weight::Primary) } else { (tr!("Pin %s", what), Weight::Plain) };
    widgets::icon_button(ui, "pin", &label, 22.0, weight).clicked()
}

fn skill_name(skill: Skill) -> String {
    match skill {
        Skill::Careless => tr!("careless"),
        Skill::Careful => tr!("careful"),
        Skill::Expert => tr!("expert"),
    }
}

/// A choice whose value is its words as they are written here.
fn worded(words: &str) -> Choice {
    Choice::new(words, &translate_own(words))
}

impl Playtesting {
    pub(super) fn pages(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let seldom = self.results.main.as_ref().map_or(0, |(_, summary)| summary.seldom().len());
        let seldom = if seldom > 0 { tr!("Unused %s", seldom) } else { tr!("Unused") };
        let tabs = [
            tr!("Overview"),
            tr!("Damage"),
            seldom,
            tr!("Choices"),
            tr!("Replays"),
            tr!("Sweep"),
            tr!("Tune"),
            tr!("Options"),
        ];
        let pressed = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            widgets::tabs(ui, &tabs.each_ref().map(String::as_str), Some(self.page))
        });
        self.page = pressed.inner.unwrap_or(self.page);
        let height = (ui.available_height() - 6.0).max(90.0);
        scrolling(ui, &format!("page {}", self.page), |ui| match (self.page, &self.results.main) {
            (5, _) => self.on |= self.sweep.show(ui, scene, &self.results, height),
            (6, _) => self.on |= self.tune.show(ui, scene, self.results.tuning.as_ref().filter(|_| !self.stale)),
            (7, _) => self.options(ui, scene),
            (_, None) => remark(
                ui,
                &if self.on { tr!("No game has ended yet.") } else { tr!("Start the playtest to fill this in.") },
            ),
            (0, Some((_, summary))) => overview(ui, summary, height),
            (1, Some((_, summary))) => ui.columns(2, |columns| {
                let rankings = summary.rankings();
                let told = rankings.iter().filter(|one| !one.is_of_games).enumerate();
                for (place, one) in told {
                    table(&mut columns[place % 2], one);
                }
            }),
            (2, Some((_, summary))) => self.on |= unused(ui, scene, summary, &mut self.bots.goals),
            (3, _) => self.choices(ui),
            _ => self.replays(ui, scene),
        });
    }

    fn choices(&mut self, ui: &mut Ui) {
        let asked = self.results.main.as_ref().map(|(_, summary)| &summary.choices[..]).unwrap_or_default();
        match asked {
            [] => remark(ui, &tr!("No Choose step has come up. In a conversation, bots take each option once.")),
            _ => remark(
                ui,
                &tr!("A careful party takes the first option, and a careless one any. Pin one to have it taken."),
            ),
        }
        for one in asked {
            widgets::text(ui, &one.question, theme::story(14.0), theme::PARCHMENT);
            for bar in one.bars() {
                let is_pinned = self.bots.pins.get(&one.question) == Some(&bar.label);
                ui.horizontal(|ui| {
                    if pin(ui, &bar.label, is_pinned) {
                        self.bots.pins.remove(&one.question);
                        self.bots.pins.extend((!is_pinned).then(|| (one.question.clone(), bar.label.clone())));
                        self.on = true;
                    }
                    plots::bar(ui, &bar, theme::MAGIC);
                });
            }
        }
    }

    fn replays(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let Some((playtest, summary)) = &self.results.main else { return };
        for example in &summary.examples {
            let color = if example.outcome == "victory" { theme::GOOD } else { theme::BAD };
            if widgets::list_row(ui, ("play", color), example.label, &tr!("seed %s", example.seed), false).clicked() {
                self.replayer.ask((playtest.clone(), example.seed));
            }
            if let Some(cause) = &example.cause {
                remark(ui, &format!("There {cause}."));
            }
            if let Some(problem) = &example.error {
                remark(ui, &problem.message);
                if let Some(at) = position_of(problem) {
                    let place = format!("{}:{}", at.file, at.line);
                    scene.commands.extend(controls::link(ui, &place, &place).clicked().then_some(Command::Source(at)));
                }
            }
        }
        remark(
            ui,
            &if self.replayer.is_busy() {
                tr!("Playing it again…")
            } else {
                tr!("Each opens at the table, to step through.")
            },
        );
    }

    fn options(&mut self, ui: &mut Ui, scene: &Scene) {
        ui.set_max_width(360.0);
        let skills = || {
            Skill::ALL
                .map(|skill| Choice::new(skill.word(), &skill_name(skill)).help(Some(&translate_own(skill.help()))))
                .into()
        };
        for (label, skill) in
            [(translatable!("Party"), &mut self.bots.party), (translatable!("Monsters"), &mut self.bots.monsters)]
        {
            *skill = pick(ui, scene, (label, &skill_name(*skill)), skills)
                .and_then(|word| Skill::named(&word))
                .unwrap_or(*skill);
        }
        let ranges = [translatable!("from a careless party"), translatable!("from careless to expert")];
        let picked =
            pick(ui, scene, (translatable!("Range"), &translate_own(ranges[usize::from(self.with_expert)])), || {
                ranges.map(worded).into()
            });
        self.with_expert = picked.map_or(self.with_expert, |picked| picked == ranges[1]);
        let counts = [100, 1000, 10_000, 100_000].map(|games| (games, None));
        let lengths: Vec<_> = counts.into_iter().chain([5, 2, 1].map(|points| (100_000, Some(points)))).collect();
        let words = |(games, precision): (u64, Option<u32>)| match precision {
            Some(points) => tr!("until known to %s {point|points}", points),
            None => grouped(games),
        };
        let choices = || {
            lengths
                .iter()
                .enumerate()
                .map(|(place, length)| Choice::new(&format!("#{place}"), &words(*length)))
                .collect()
        };
        let picked = pick(ui, scene, (translatable!("Games"), &words((self.games, self.precision))), choices);
        let picked = picked.and_then(|place| lengths.get(place.strip_prefix('#')?.parse::<usize>().ok()?));
        (self.games, self.precision) = picked.copied().unwrap_or((self.games, self.precision));
        let heat_maps = [
            (HeatMap::Hurt, translatable!("where heroes are hurt")),
            (HeatMap::Falls, translatable!("where heroes fall")),
            (HeatMap::Off, translatable!("none")),
        ];
        let picked =
            pick(ui, scene, (translatable!("Heat map"), &translate_own(heat_maps[self.heat_map as usize].1)), || {
                heat_maps.map(|(_, words)| worded(words)).into()
            });
        self.heat_map = heat_maps
            .iter()
            .find(|(_, words)| picked.as_deref() == Some(words))
            .map_or(self.heat_map, |(heat_map, _)| *heat_map);
        let overlays = || {
            let cards = Cards::of(scene.open_pack.library()).map(|cards| cards.all).unwrap_or_default();
            let is_active = |id: &str| scene.open_pack.catalogue.packs().any(|(active, _)| active == id);
            let others = cards.iter().filter(|card| card.overlay && !is_active(&card.id));
            [Choice::new("", &tr!("no other pack"))]
                .into_iter()
                .chain(others.map(|card| Choice::new(&card.id, &translate_name(&card.name)).keywords(&card.name)))
                .collect()
        };
        if let Some(pack) = pick(
            ui,
            scene,
            (translatable!("Also with"), self.overlay.as_deref().unwrap_or(&tr!("no other pack"))),
            overlays,
        ) {
            self.overlay = Some(pack).filter(|pack| !pack.is_empty());
        }
    }
}

fn overview(ui: &mut Ui, summary: &Summary, height: f32) {
    ui.columns(2, |columns| {
        widgets::heading(&mut columns[0], &tr!("Rounds: median %s", summary.spread.median));
        plots::columns(&mut columns[0], &summary.rounds(10), height - 28.0);
        for one in summary.rankings().iter().filter(|one| one.is_of_games) {
            table(&mut columns[1], one);
        }
    });
}

fn item_of(scene: &Scene, part: &Part) -> Option<Item> {
    let blueprint = Some(&scene.open_pack.blueprint)
        .filter(|_| scene.open_pack.dungeon_id().is_some_and(|id| part.dungeon == id))?;
    match part.kind {
        PartKind::Trigger => (blueprint.root.get("triggers").items().position(|one| part.id == one.get("id").word()))
            .map(|index| Item::new(Section::Triggers, index)),
        PartKind::Puzzle => (blueprint.root.get("puzzles").items().position(|one| part.id == one.get("id").word()))
            .map(|index| Item::new(Section::Puzzles, index)),
        _ => blueprint.pieces.iter().find(|piece| piece.id == part.id)?.item,
    }
}

/// Gives whether a pin has changed.
fn unused(ui: &mut Ui, scene: &mut Scene, summary: &Summary, goals: &mut BTreeSet<String>) -> bool {
    let before = goals.clone();
    let mut parts = summary.seldom();
    parts.retain(|part| !before.contains(part.id.as_str()));
    let pinned = summary.parts.iter().filter(|part| before.contains(part.id.as_str()));
    if parts.is_empty() && before.is_empty() {
        remark(ui, &tr!("Every monster, trap, trigger and puzzle comes into play."));
    }
    for part in pinned.chain(parts) {
        let icon = match part.kind {
            PartKind::Monster => ("skull", theme::BAD),
            PartKind::Trap => ("alert-octagram", theme::GOLD),
            PartKind::Trigger => ("lightning-bolt", theme::MAGIC),
            PartKind::Puzzle => ("puzzle", theme::MAGIC),
        };
        let when = if part.games == 0 { tr!("never came into play") } else { summary.how_often(part) };
        ui.horizontal(|ui| {
            let is_pinned = before.contains(part.id.as_str());
            if !part.can_be_pinned() {
                ui.add_space(30.0);
            } else if pin(ui, &part.label, is_pinned) && !goals.remove(part.id.as_str()) {
                goals.insert(part.id.to_string());
            }
            if widgets::list_row(ui, icon, &part.label, &when, false).clicked() {
                scene.commands.extend(item_of(scene, part).map(Command::Reveal));
            }
        });
    }
    for (place, (label, doers)) in summary.omissions.unused_by_label().into_iter().enumerate() {
        if place == 0 {
            widgets::heading(ui, &tr!("Legal, and never chosen"));
        }
        remark(ui, &format!("{label}: {}", language::listed(&doers)));
    }
    before != *goals
}
