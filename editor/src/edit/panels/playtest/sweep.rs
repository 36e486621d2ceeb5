//! The Sweep tab: one figure tried at several values, and the best of them put into the dungeon.

use std::collections::BTreeMap;

use delvekit_document::{Figure, Piece};
use delvekit_game::name::title;
use delvekit_tools::playtest::{doubt, grouped, nearest};
use eframe::egui::{Align, Id, Layout, Ui, vec2};

use super::inputs::{field, pick, remark};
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
    /// What the list of things called it.
    name: String,
    range: [i32; 2],
    /// In percent.
    want: i32,
    pub running: Option<(Figure, Vec<i32>)>,
}

impl Default for Form {
    fn default() -> Form {
        Form { figure: None, name: String::new(), range: [0; 2], want: 75, running: None }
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
            .map_or(first.name.to_string(), |entry| format!("Every {}", entry.name));
        let each = pieces.into_iter().filter(move |_| several);
        [(name, id, first)]
            .into_iter()
            .chain(each.map(|one| (format!("{} at {}", one.name, one.at), one.id.as_str(), one)))
    };
    sorts.into_iter().flat_map(listed).collect()
}

fn number(ui: &mut Ui, label: &str, value: &mut i32) {
    let typed = ui.allocate_ui(vec2(58.0, 26.0), |ui| {
        TextBox::new(Id::unique(("sweep", label)), label).over(ui, &value.to_string())
    });
    *value = typed.inner.and_then(|typed| typed.trim().parse().ok()).unwrap_or(*value);
}

impl Form {
    /// Gives whether a sweep has just been asked for.
    pub(in crate::edit) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, results: &Results, height: f32) -> bool {
        let figures = |of: &str| scene.open_pack.blueprint.figures(&scene.open_pack.catalogue, of);
        let known = self.figure.as_ref().map(|figure| figures(&figure.of)).unwrap_or_default();
        let now = known
            .iter()
            .find(|(key, _)| self.figure.as_ref().is_some_and(|figure| figure.field == *key))
            .map(|(_, now)| *now);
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

    fn aim_at(&mut self, of: String, (field, now): (String, i32)) {
        self.range = match now {
            _ if field == Figure::COUNT => [1, (2 * now).max(5)],
            _ if field == "hp" => [(now / 2).max(1), now.saturating_mul(3).max(8)],
            _ => [now.saturating_sub(4).max(now.min(0)), now.saturating_add(4)],
        };
        self.figure = Some(Figure { of, field });
    }

    fn form(&mut self, ui: &mut Ui, scene: &Scene, known: &[(String, i32)]) {
        ui.set_width(FORM_WIDTH);
        let things = || {
            let all =
                subjects(scene).into_iter().map(|(name, of, piece)| Choice::new(of, &name).look(piece.look().clone()));
            self.figure.iter().map(|_| Choice::new("", "Nothing")).chain(all).collect()
        };
        if let Some(of) = pick(ui, scene, ("Vary", &self.name), things) {
            self.name = subjects(scene)
                .into_iter()
                .find(|(_, known, _)| *known == of)
                .map(|(name, ..)| name)
                .unwrap_or_default();
            self.figure = None;
            let first = scene.open_pack.blueprint.figures(&scene.open_pack.catalogue, &of).into_iter().next();
            if let Some(first) = first {
                self.aim_at(of.clone(), first);
            }
        }
        let Some(figure) = self.figure.clone() else { return };
        let label = |key: &str| match key {
            "hp" => "Hit points".to_owned(),
            Figure::COUNT => "How many".to_owned(),
            _ => title(key),
        };
        let fields = || known.iter().map(|(key, now)| Choice::new(key, &label(key)).remark(&now.to_string())).collect();
        let picked = pick(ui, scene, ("Figure", &label(&figure.field)), fields);
        for one in known.iter().filter(|(key, _)| Some(key) == picked.as_ref()) {
            self.aim_at(figure.of.clone(), one.clone());
        }
        field(ui, "From", |ui| {
            number(ui, "From", &mut self.range[0]);
            remark(ui, "to");
            number(ui, "To", &mut self.range[1]);
        });
        field(ui, "Want", |ui| {
            number(ui, "Wanted win rate", &mut self.want);
            remark(ui, "% won");
        });
    }

    fn outcome(&self, ui: &mut Ui, scene: &mut Scene, results: &Results, (now, height): (Option<i32>, f32)) {
        let Some((figure, values)) = &self.running else {
            return remark(ui, "Pick a monster, to see how its hit points or its numbers change the win rate.");
        };
        let want = f64::from(self.want.clamp(0, 100)) / 100.0;
        let points = if results.swept.as_ref() == Some(figure) { &results.points[..] } else { &[] };
        let best = nearest(points.iter().copied(), want, now.unwrap_or(0));
        plots::curve(ui, (values, points), want, best.map(|(value, _)| value), height - 42.0);
        ui.horizontal(|ui| {
            let (Some((value, rate)), [games, all]) = (best, results.games_each) else { return };
            let weight = if games < all { Weight::Plain } else { Weight::Primary };
            if widgets::button(ui, "check", &format!("Apply {value}"), weight.or_disabled(now != Some(value))).clicked()
            {
                let figure = figure.clone();
                // The same change has already been made for the games that were played with it.
                scene.edit(format!("Set {} to {value}", figure.field), move |edit| drop(edit.vary(&figure, value)));
            }
            let status = match doubt(points.iter().map(|(_, rate)| *rate), want) {
                _ if games < all => format!("so far: {} of {} games each", grouped(games), grouped(all)),
                Some(doubt) => doubt.to_owned(),
                None => format!("it is now {}", now.unwrap_or(0)),
            };
            widgets::text(ui, format!("wins {}\n{status}", rate.range()), theme::regular(11.0), theme::MUTED);
        });
        results.sweep_mishaps.iter().for_each(|words| _ = widgets::text(ui, words, theme::regular(12.0), theme::BAD));
        for (version, problem) in &results.refusals {
            if let Version::Value(value) = version {
                widgets::text(ui, format!("Not {value}: {}", problem.message), theme::regular(12.0), theme::BAD);
            }
        }
    }
}
