//! What floats over the board: menus of options, questions, the end of the game, and messages.

use delvekit_engine::{Offer, Outcome, Problem};
use eframe::egui::{self, Align2, Context, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use super::{Command, Focus, Scene};
use crate::widgets::{self, Weight};
use crate::{pictures, theme};

fn float(context: &Context, name: &str, (pivot, at): (Align2, Pos2), width: f32, contents: impl FnOnce(&mut Ui)) {
    egui::Area::new(egui::Id::unique(name)).order(egui::Order::Foreground).pivot(pivot).fixed_pos(at).show(
        context,
        |ui| {
            ui.set_width(width);
            contents(ui);
        },
    );
}

fn boxed(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    widgets::card(theme::PANEL)
        .inner_margin(12)
        .stroke(Stroke::new(1.0, theme::RULE))
        .shadow(ui.visuals().popup_shadow)
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui);
        });
}

/// The answer that ends a menu. It stays in view, however long the list above it.
const WAY_OUT: &str = "done";

fn options<'a>(ui: &mut Ui, scene: &mut Scene, offers: impl Iterator<Item = &'a Offer>) {
    ui.spacing_mut().item_spacing.y = 5.0;
    let mut offers: Vec<&Offer> = offers.collect();
    let pinned = offers.pop_if(|last| last.id == WAY_OUT);
    // Each list of options starts at its top, wherever the last was scrolled to.
    let list = egui::ScrollArea::vertical().id_salt(offers.iter().map(|offer| &offer.id).collect::<Vec<_>>());
    list.max_height(420.0).min_scrolled_height(420.0).show(ui, |ui| {
        offers.iter().for_each(|offer| option(ui, scene, offer));
    });
    if let Some(offer) = pinned {
        ui.separator();
        option(ui, scene, offer);
    }
}

fn option(ui: &mut Ui, scene: &mut Scene, offer: &Offer) {
    let beside_thing = matches!(scene.focus, Focus::Thing(..));
    let label = if beside_thing { scene.shown.untargeted(offer) } else { offer.label.clone() };
    let row = widgets::row_button(ui, &label, &scene.shown.chance(offer));
    // An answer is weighed against the others, so its line is not hidden in a tooltip.
    let (tip, line) = if offer.action.is_some() { (offer.help.as_ref(), None) } else { (None, offer.help.as_ref()) };
    if let Some(line) = line {
        egui::Frame::new()
            .inner_margin(egui::Margin { left: 12, right: 12, top: 0, bottom: 4 })
            .show(ui, |ui| widgets::text(ui, line, theme::regular(12.0), theme::MUTED));
    }
    if tip.into_iter().fold(row, |row, help| row.on_hover_text(help)).clicked() {
        scene.commands.push(Command::Choose(offer.id.clone()));
    }
}

pub fn show(context: &Context, scene: &mut Scene, board: Rect) {
    let shown = scene.shown;
    let middle = (Align2::CENTER_CENTER, board.center());
    if let Some(outcome) = scene.game.outcome() {
        return float(context, "ending", middle, 360.0, |ui| boxed(ui, |ui| ending(ui, scene, outcome)));
    }
    if let Some(question) = shown.decision.as_ref().and_then(|decision| decision.question.as_ref()) {
        let asked = shown.decision.as_ref().and_then(|decision| shown.view.thing(decision.actor.as_deref()?));
        let contents = |ui: &mut Ui| {
            asked.into_iter().for_each(|token| widgets::heading(ui, &token.name));
            widgets::text(ui, question, theme::story(17.0), theme::TEXT);
            options(ui, scene, shown.offers());
        };
        return float(context, "question", middle, 420.0, |ui| boxed(ui, contents));
    }
    let (anchor, offers): (_, Vec<&Offer>) = match scene.focus {
        Focus::Nothing => return,
        Focus::Action(name, at) => {
            let listed = shown.offers().filter(|offer| offer.action.as_ref() == Some(name) && offer.at.is_none());
            ((Align2::LEFT_BOTTOM, *at - vec2(0.0, 16.0)), listed.collect())
        }
        Focus::Thing(id, at) => {
            let square = shown.view.thing(id).map(|token| token.at);
            let about = |offer: &&Offer| offer.target.as_ref() == Some(id) || offer.at.is_some() && offer.at == square;
            ((Align2::LEFT_TOP, *at), shown.offers().filter(about).collect())
        }
    };
    if !offers.is_empty() {
        float(context, "menu", anchor, 340.0, |ui| boxed(ui, |ui| options(ui, scene, offers.into_iter())));
    }
}

fn ending(ui: &mut Ui, scene: &mut Scene, outcome: Outcome) {
    let (icon, title, color) = match outcome {
        Outcome::Victory => ("trophy", "Victory", theme::GOLD),
        Outcome::Defeat => ("grave-stone", "Defeat", theme::BAD),
        _ => ("timer-sand", "Nobody can go on", theme::MUTED),
    };
    ui.vertical_centered(|ui| {
        ui.add_space(8.0);
        let (_, emblem) = ui.allocate_space(Vec2::splat(56.0));
        pictures::icon(ui.painter(), icon, emblem, color);
        widgets::text(ui, title, theme::bold(28.0), color);
        widgets::text(
            ui,
            format!("{}, in round {}", scene.game.adventure().name(), scene.game.rounds()),
            theme::regular(14.0),
            theme::MUTED,
        );
        ui.add_space(8.0);
        let way_back = if scene.in_editor { "Back to the map" } else { "Back to the adventures" };
        if widgets::button(ui, "arrow-left", way_back, Weight::Primary).clicked() {
            scene.commands.push(Command::Leave);
        }
        ui.add_space(8.0);
    });
}

pub fn messages(
    context: &Context,
    scene: &mut Scene,
    board: Rect,
    (trouble, problems): (&str, &[Problem]),
    notice: Option<&str>,
) {
    if problems.is_empty() && notice.is_none() {
        return;
    }
    float(
        context,
        "messages",
        (Align2::CENTER_TOP, board.center_top() + vec2(0.0, 12.0)),
        (board.width() - 40.0).min(match notice {
            Some(notice) if problems.is_empty() => (notice.len() as f32).mul_add(7.5, 30.0).min(620.0),
            _ => 620.0,
        }),
        |ui| {
            if !problems.is_empty() && widgets::problems(ui, trouble, problems) {
                scene.commands.push(Command::DismissProblems);
            }
            if let Some(notice) = notice {
                boxed(ui, |ui| drop(widgets::text(ui, notice, theme::regular(14.0), theme::TEXT)));
            }
        },
    );
}
