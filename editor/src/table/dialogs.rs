//! What floats over the board: menus, questions, the referee's cover, and messages.

use delvekit_engine::{Decision, Problem};
use delvekit_game::language::translate_own;
use delvekit_game::tr;
use delvekit_table::{Aiming, Command, Menu};
use eframe::egui::{self, Align2, Context, Key, Rect, Ui, Vec2, vec2};

use super::floating::{boxed, float};
use super::scene::{MenuOf, Request, Scene};
use super::{hints, menus, summary};
use crate::question::{self, Reply};
use crate::widgets::{self, Weight};
use crate::{pictures, theme};

pub fn show(context: &Context, scene: &mut Scene, board: Rect) {
    let (update, focus) = (scene.update, scene.focus);
    if let Some(ending) = &update.ending {
        let middle = (Align2::CENTER_CENTER, board.center());
        return float(context, "ending", middle, 600.0, |ui| boxed(ui, |ui| summary::show(ui, scene, ending)));
    }
    let shared = update.party_question.as_ref().filter(|_| scene.table.is_shared());
    if let Some(decision) = scene.decision().filter(|decision| decision.question.is_some()).or(shared) {
        return ask(context, scene, decision, board);
    }
    let (anchor, menu) = match (&focus.menu_of, &focus.aiming) {
        (Some(of), _) => ((Align2::LEFT_TOP, focus.anchor), menu_of(scene, of)),
        (None, Aiming::Action { .. }) => (
            (Align2::LEFT_BOTTOM, focus.anchor - vec2(0.0, 16.0)),
            scene.table.action_menu(scene.player, &focus.aiming),
        ),
        (None, Aiming::Ruling { name, thing }) => {
            let wants_a_thing =
                update.rulings.iter().any(|ruling| ruling.name == *name && ruling.thing) && thing.is_none();
            let words = match wants_a_thing {
                true => tr!("Pick a thing on the board. Escape backs out."),
                false => tr!("Pick a square on the board. Escape backs out."),
            };
            let bottom = (Align2::CENTER_BOTTOM, board.center_bottom() - vec2(0.0, 8.0));
            return float(context, "ruling", bottom, 440.0, |ui| {
                boxed(ui, |ui| widgets::announce(&widgets::text(ui, words, theme::regular(14.0), theme::GOLD)))
            });
        }
        (None, Aiming::Nothing) => return hints::show(context, scene, board),
    };
    float(context, "menu", anchor, 340.0, |ui| {
        boxed(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            let room = board.height() - 60.0;
            egui::ScrollArea::vertical()
                .max_height(room)
                .min_scrolled_height(room)
                .show(ui, |ui| menus::show(ui, scene, menu));
        })
    });
}

fn menu_of(scene: &Scene, of: &MenuOf) -> Menu {
    match of {
        MenuOf::Item(item) => scene.table.item_menu(scene.player, item),
        MenuOf::Square(at) => scene.table.square_menu(scene.player, *at),
        MenuOf::Thing(thing) => scene.table.thing_menu(scene.player, thing),
    }
}

fn ask(context: &Context, scene: &mut Scene, decision: &Decision, board: Rect) {
    let asked = decision.actor.as_deref().and_then(|id| scene.update.view.thing(id));
    let listed = decision.options.iter().filter(|offer| offer.at.is_none()).count();
    let is_on_the_board = listed < decision.options.len();
    // A question about what is going on keeps out of its way.
    let is_passing = scene.is_underway()
        && decision.chart.is_none()
        && (decision.reaction.is_some() || !scene.is_calm() || is_on_the_board)
        && listed <= 21;
    // It lies over the idle bar of actions, but never over a hand.
    let overhang = if super::hand::is_wanted(scene) { -4.0 } else { 76.0 };
    let (anchor, room) = match is_passing {
        true => {
            ((Align2::CENTER_BOTTOM, board.center_bottom() + vec2(0.0, overhang)), (board.height() * 0.4).max(130.0))
        }
        false => {
            // One that is wider than the board leaves the story in view.
            let right = (board.center().x + question::width(decision) / 2.0).min(board.right() - 8.0);
            let tall = context.content_rect().bottom() - board.top();
            let around = if decision.chart.is_some() { 150.0 } else { 185.0 };
            ((Align2::RIGHT_CENTER, egui::pos2(right, board.top() + tall / 2.0)), tall - around)
        }
    };
    float(context, "question", anchor, question::width(decision), |ui| {
        boxed(ui, |ui| {
            let reply =
                question::show(ui, scene.art, decision, asked.map(|token| (&*token.name, &token.look)), room.max(90.0));
            super::company::wishes(ui, scene, decision);
            let reply = reply.filter(|_| !scene.is_held);
            scene.requests.extend(reply.map(|reply| match reply {
                Reply::Choose(id) => Request::choose(&id),
                Reply::Pick(ids) => Request::Send(Command::Pick(ids)),
                Reply::OwnPicture => Request::OwnPicture,
                Reply::Always(take) => Request::Send(Command::Always(take)),
            }));
        })
    });
}

/// Stands between the players and the referee's secrets.
pub fn cover(context: &Context, scene: &mut Scene) {
    crate::modal::sized(context, "cover", 400.0, |ui| {
        ui.vertical_centered(|ui| {
            let (_, emblem) = ui.allocate_space(Vec2::splat(56.0));
            pictures::icon(ui.painter(), "eye-off", emblem, theme::GOLD);
            widgets::announce(&widgets::text(
                ui,
                tr!("Pass the screen to the referee"),
                theme::bold(20.0),
                theme::TEXT,
            ));
            widgets::text(ui, tr!("Players, look away. What comes next is secret."), theme::story(16.0), theme::MUTED);
            ui.add_space(8.0);
            if widgets::button(ui, "gavel", &tr!("I am the referee"), Weight::Primary)
                .on_hover_text(tr!("Enter"))
                .clicked()
                || question::pressed(ui, Key::Enter)
            {
                scene.requests.push(Request::Uncover);
            }
            if scene.overruling
                && widgets::button(ui, "arrow-left", &tr!("Back to the players"), Weight::Plain).clicked()
            {
                scene.requests.push(Request::Overrule(false));
            }
        });
    });
}

pub fn messages(
    context: &Context,
    scene: &mut Scene,
    board: Rect,
    (trouble, problems): (&str, &[Problem]),
    notice: Option<&str>,
) {
    let width = match notice {
        _ if !problems.is_empty() => 620.0,
        Some(notice) => (notice.chars().count() as f32).mul_add(7.2, 30.0).min(620.0),
        None => return,
    };
    let top = (Align2::CENTER_TOP, board.center_top() + vec2(0.0, 12.0));
    float(context, "messages", top, width.min(board.width() - 40.0), |ui| {
        let is_free = match &scene.update.decision {
            Some(open) => open.question.is_none() || open.actor.is_none(),
            None => scene.hosting.is_some() && !scene.table.is_asking(),
        };
        let remedies = |ui: &mut Ui| {
            for remedy in problems.iter().take(1).flat_map(|problem| &problem.remedies).filter(|_| is_free) {
                if widgets::button(ui, "electric-switch", &remedy.label, Weight::Plain).clicked() {
                    scene.requests.extend([Request::DismissProblems, Request::choose(&remedy.id)]);
                }
            }
        };
        if !problems.is_empty() && widgets::problems_and(ui, &translate_own(trouble), problems, remedies) {
            scene.requests.push(Request::DismissProblems);
        }
        if let Some(notice) = notice {
            boxed(ui, |ui| widgets::announce(&widgets::text(ui, notice, theme::regular(14.0), theme::TEXT)));
        }
    });
}
