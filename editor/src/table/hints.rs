//! A line of advice on the first turns. Each is shown until it has been followed once.

use delvekit_engine::Seat;
use delvekit_game::language::translate_own;
use delvekit_game::{tr, translatable};
use delvekit_table::Command;
use eframe::egui::{Align2, Context, Rect, Vec2, vec2};

use super::floating::{boxed, float};
use super::scene::Scene;
use crate::options::Options;
use crate::{controls, pictures, theme, widgets};

const WALK: (&str, &str) = ("walk", translatable!("Click the floor to walk there. The others follow."));
const HANDLE: (&str, &str) =
    ("handle", translatable!("Click a door, a chest or anything else to see what the party can do with it."));
const FIGHT: (&str, &str) = (
    "fight",
    translatable!(
        "A fight! Heroes now act one by one. Point at a foe to see your chance, and click to close in and strike."
    ),
);
const END: (&str, &str) = (
    "end",
    translatable!(
        "When a hero has done all it can, press End turn. Click any roll on the right to see why it fell so."
    ),
);
const REFEREE: (&str, &str) = (
    "referee",
    translatable!(
        "The referee plays the monsters as the players do their heroes. Drag anything to move it, and right-click for rulings."
    ),
);

fn learn(context: &Context, (id, _): (&str, &str)) {
    if Options::of(context).hints && !Options::of(context).hints_seen.contains(id) {
        Options::change(context, |options| _ = options.hints_seen.insert(id.to_owned()));
    }
}

pub fn follow(context: &Context, command: &Command, is_exploring: bool) {
    match (command, is_exploring) {
        (Command::Walk(_), true) => learn(context, WALK),
        (Command::Do { .. }, true) => {
            learn(context, WALK);
            learn(context, HANDLE);
        }
        (Command::Do { .. }, false) => learn(context, FIGHT),
        (Command::Choose(id), false) if id == "end-turn" && Options::of(context).hints_seen.contains(FIGHT.0) => {
            learn(context, END)
        }
        (Command::Rule { .. }, _) => learn(context, REFEREE),
        _ => {}
    }
}

pub fn show(context: &Context, scene: &Scene, board: Rect) {
    let due: &[(&str, &str)] = match scene.update {
        _ if scene.in_editor || !scene.options.hints || scene.update.decision.is_none() => &[],
        update if update.seat == Seat::Referee || scene.player != scene.reader => &[REFEREE],
        _ if scene.is_calm() => &[WALK, HANDLE],
        _ => &[FIGHT, END],
    };
    let Some(hint) = due.iter().find(|(id, _)| !scene.options.hints_seen.contains(*id)) else { return };
    let words = translate_own(hint.1);
    let width = (words.chars().count() as f32).mul_add(6.6, 100.0).min(board.width() - 24.0).min(560.0);
    let view = &scene.update.view;
    let last_row = view.ground.iter().map(|ground| ground.at.y).max();
    let would_hide_a_hero = view.things.iter().any(|token| token.in_party() && Some(token.at.y) == last_row);
    let place = match would_hide_a_hero {
        true => (Align2::CENTER_TOP, board.center_top() + vec2(0.0, 8.0)),
        false => (Align2::CENTER_BOTTOM, board.center_bottom() - vec2(0.0, 8.0)),
    };
    float(context, "hint", place, width, |ui| {
        boxed(ui, |ui| {
            ui.horizontal_top(|ui| {
                let (_, bulb) = ui.allocate_space(Vec2::splat(20.0));
                pictures::icon(ui.painter(), "lightbulb-on", bulb, theme::GOLD);
                ui.vertical(|ui| {
                    ui.set_width(ui.available_width() - 30.0);
                    widgets::announce(&widgets::text(ui, words, theme::regular(13.0), theme::TEXT));
                });
                if controls::small(ui, "close", &tr!("Dismiss this hint")).clicked() {
                    learn(context, *hint);
                }
            });
        })
    });
}
