//! The Sweep tab: one figure tried at several values, and the best of them put into the dungeon.

use std::collections::BTreeMap;

use delvekit_document::{Figure, Gauge, Piece};
use delvekit_game::language::{Language, translate_name};
use delvekit_game::{tr, translatable};
use delvekit_tools::playtest::{doubt, grouped, nearest};
use eframe::egui::{Align, Id, Layout, Ui, vec2};

use super::inputs::{field, number, pick, remark, wanted_rate};
use super::plots;
use super::runner::{Results, Version};
use crate::controls::{Choice, TextBox};
use crate::edit::state::scene::Scene;
use crate::theme;
use crate::widgets::{self, Weight};

const FORM_WIDTH: f32 = 226.0;
const MOST_VALUES: i64 = 9;

pub struct Form {
    figure: Option<Figure>,
    /// What the list of things called it, and in which language.
    name: String,
    language: Language,
    range: [i32; 2],
    /// In percent.
    want: i32,
    pub running: Option<(Figure, Vec<i32>)>,
}

impl Default for Form {
    fn default() -> Form {
        Form {
            figure: None,
            name: String::new(),
            language: Language::default(),
            range: [0; 2],
            want: 75,
            running: None,
        }
    }
}

/// Both ends, and evenly between them.
fn values([from, to]: [i32; 2]) -> Vec<i32> {
    let least = i64::from(from.min(to));
    let span = i64::from(from.abs_diff(to));
    let steps = span.clamp(1, MOST_VALUES - 1);
    let mut all: Vec<i32> = (0..=steps).map(|step| (least + (span * step + steps / 2) / steps) as i32).collect();
    all.dedup();
    all
}

/// Each sort of creature and trap, and where there are several of a sort, each one too. By label, with what it means.
fn subjects<'a>(scene: &'a Scene) -> Vec<(String, &'a str, &'a Piece)> {
    let mut sorts: BTreeMap<(bool, &str), Vec<&Piece>> = BTreeMap::new();
    for piece in scene.open_pack.blueprint.sweepable().filter(|piece| piece.creature || piece.hidden) {
        let is_hero = piece.side.is_some_and(|side| side == "heroes");
        if let Some(entry) = &piece.entry {
            sorts.entry((is_hero, entry.id.as_str())).or_default().push(piece);
        }
    }
    let listed = |((_, id), pieces): ((bool, &'a str), Vec<&'a Piece>)| {
        let (first, several) = (pieces[0], pieces.len() > 1);
        let name = first
            .entry
            .as_ref()
            .filter(|_| several)
            .map_or_else(|| first.shown_name(), |entry| tr!("Every %s", translate_name(&entry.name)));
        let each = pieces.into_iter().filter(move |_| several);
        [(name, id, first)]
            .into_iter()
            .chain(each.map(|one| (scene.open_pack.blueprint.label_of(one), one.id.as_str(), one)))
    };
    sorts.into_iter().flat_map(listed).collect()
}

/// The same change has already been made for the games that were played with it, so it cannot fail.
pub fn apply(scene: &mut Scene, figure: Figure, value: i32) {
    scene.edit(tr!("Set %s to %s", figure.label().to_lowercase(), figure.show(value)), move |edit| {
        drop(edit.vary(&figure, value))
    });
}

impl Form {
    /// Gives whether a sweep has just been asked for.
    pub(in crate::edit) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, results: &Results, height: f32) -> bool {
        let gauges = |of: &str| scene.open_pack.blueprint.gauges(&scene.open_pack.catalogue, of);
        let known = self.figure.as_ref().map(|figure| gauges(&figure.of)).unwrap_or_default();
        let now = self.figure.as_ref().and_then(|figure| {
            let gauge = known.iter().find(|gauge| gauge.figure.field == figure.field)?;
            figure.read(&gauge.figure.show(gauge.now))
        });
        let before = self.running.clone();
        ui.horizontal_top(|ui| {
            let column = Layout::top_down(Align::Min);
            ui.allocate_ui_with_layout(vec2(FORM_WIDTH, height), column, |ui| self.form(ui, scene, &known));
            self.running = self.figure.clone().map(|figure| (figure, values(self.range)));
            ui.allocate_ui_with_layout(vec2(ui.available_width(), height), column, |ui| {
                self.outcome(ui, scene, results, (now, height))
            });
        });
        self.running.is_some() && self.running != before
    }

    fn aim_at(&mut self, Gauge { figure, now, range, .. }: Gauge) {
        let least = if figure.field == "hp" { (now / 2).max(1) } else { *range.start() };
        self.range = [least, *range.end()];
        self.figure = Some(figure);
    }

    fn name_after(&mut self, scene: &Scene, of: &str) {
        self.name =
            subjects(scene).into_iter().find(|(_, known, _)| *known == of).map(|(name, ..)| name).unwrap_or_default();
        self.language = Language::spoken();
    }

    fn form(&mut self, ui: &mut Ui, scene: &Scene, known: &[Gauge]) {
        ui.set_width(FORM_WIDTH);
        if self.language != Language::spoken()
            && let Some(figure) = self.figure.clone()
        {
            self.name_after(scene, &figure.of);
        }
        let things = || {
            let all = subjects(scene)
                .into_iter()
                .map(|(name, of, piece)| Choice::new(of, &name).keywords(&piece.name).look(piece.look().clone()));
            self.figure.iter().map(|_| Choice::new("", &tr!("Nothing"))).chain(all).collect()
        };
        if let Some(of) = pick(ui, scene, (translatable!("Vary"), &self.name), things) {
            self.name_after(scene, &of);
            self.figure = None;
            let first = scene.open_pack.blueprint.gauges(&scene.open_pack.catalogue, &of).into_iter().next();
            if let Some(first) = first {
                self.aim_at(first);
            }
        }
        let Some(figure) = self.figure.clone() else { return };
        let choice =
            |Gauge { figure, now, .. }: &Gauge| Choice::new(&figure.field, &figure.label()).remark(&figure.show(*now));
        let picked = pick(ui, scene, (translatable!("Figure"), &figure.label()), || known.iter().map(choice).collect());
        if let Some(gauge) = known.iter().find(|gauge| Some(&gauge.figure.field) == picked.as_ref()) {
            self.aim_at(gauge.clone());
        } else if figure.dice.is_empty() {
            field(ui, &tr!("From"), |ui| {
                number(ui, translatable!("From"), &mut self.range[0]);
                remark(ui, &tr!("to"));
                number(ui, translatable!("To"), &mut self.range[1]);
            });
        } else {
            let typed = field(ui, &tr!("Dice"), |ui| {
                TextBox::new(Id::unique("swept dice"), &tr!("Dice")).over(ui, &figure.dice.join(", "))
            });
            let listed: Vec<String> =
                typed.iter().flat_map(|typed| typed.split(',')).map(|one| one.trim().to_owned()).collect();
            let now = known.iter().find(|gauge| gauge.figure.field == figure.field).map(|it| it.figure.show(it.now));
            if !listed.is_empty() {
                let figure = figure.with_dice(listed.iter().chain(&now));
                self.range = [0, figure.dice.len() as i32 - 1];
                self.figure = Some(figure);
            }
        }
        wanted_rate(ui, &mut self.want);
    }

    fn outcome(&self, ui: &mut Ui, scene: &mut Scene, results: &Results, (now, height): (Option<i32>, f32)) {
        let Some((figure, values)) = &self.running else {
            return remark(ui, &tr!("Pick a monster, to see how its hit points or its numbers change the win rate."));
        };
        let want = f64::from(self.want.clamp(0, 100)) / 100.0;
        let points = if results.swept.as_ref() == Some(figure) { &results.points[..] } else { &[] };
        let best = nearest(points.iter().copied(), want, now.unwrap_or(0));
        plots::curve(ui, (figure, values, points), want, best.map(|(value, _)| value), height - 42.0);
        ui.horizontal(|ui| {
            let (Some((value, rate)), [games, all]) = (best, results.games_each) else { return };
            let weight = if games < all { Weight::Plain } else { Weight::Primary };
            if widgets::button(
                ui,
                "check",
                &tr!("Apply %s", figure.show(value)),
                weight.or_disabled(now != Some(value)),
            )
            .clicked()
            {
                apply(scene, figure.clone(), value);
            }
            let status = match doubt(points.iter().map(|(_, rate)| *rate), want) {
                _ if games < all => tr!("so far: %s of %s games each", grouped(games), grouped(all)),
                Some(doubt) => doubt.to_owned(),
                None => now.map(|now| tr!("it is now %s", figure.show(now))).unwrap_or_default(),
            };
            widgets::text(ui, tr!("wins %s\n%s", rate.range(), status), theme::regular(11.0), theme::MUTED);
        });
        if let Some((value, mishaps)) = &results.sweep_mishaps {
            widgets::text(ui, tr!("At %s, %s", value, mishaps), theme::regular(12.0), theme::BAD);
        }
        for (version, problem) in &results.refusals {
            if let Version::Value(value) = version {
                widgets::text(
                    ui,
                    tr!("Not %s: %s", figure.show(*value), problem.message),
                    theme::regular(12.0),
                    theme::BAD,
                );
            }
        }
    }
}
