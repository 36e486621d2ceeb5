//! The end of a game: how it went for each hero, and what can be done now.

use delvekit_engine::Outcome;
use delvekit_game::language::translate_name;
use delvekit_game::tr;
use delvekit_table::{Command, Ending};
use eframe::egui::{self, Ui, Vec2};

use super::scene::{Replaying, Request, Scene};
use crate::widgets::{self, Weight};
use crate::{pictures, theme};

pub fn show(ui: &mut Ui, scene: &mut Scene, ending: &Ending) {
    let outcome = ending.outcome;
    let (icon, title, color) = match outcome {
        Outcome::Victory => ("trophy", tr!("Victory"), theme::GOLD),
        Outcome::Defeat => ("grave-stone", tr!("Defeat"), theme::BAD),
        _ => ("timer-sand", tr!("Nobody can go on"), theme::MUTED),
    };
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let (_, emblem) = ui.allocate_space(Vec2::splat(48.0));
        pictures::icon(ui.painter(), icon, emblem, color);
        widgets::announce(&widgets::text(ui, title, theme::bold(28.0), color));
        let line = match ending.is_final {
            true if outcome == Outcome::Victory => {
                tr!("%s, in round %s", translate_name(scene.adventure().name()), ending.rounds)
            }
            _ => tr!("%s, in round %s", scene.update.view.title, scene.update.view.round),
        };
        widgets::text(ui, line, theme::story(15.0), theme::MUTED);
    });
    ui.add_space(4.0);
    let room = (ui.ctx().content_rect().height() - 250.0).max(80.0);
    egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| scores(ui, scene, ending));
    ui.add_space(6.0);
    let won = outcome == Outcome::Victory;
    // In a campaign the way on is a choice.
    let onward = scene
        .decision()
        .into_iter()
        .flat_map(|decision| &decision.options)
        .map(|offer| ("flag", offer.label.clone(), Some(Request::choose(&offer.id))));
    let way_out = if scene.in_editor { tr!("Back to the map") } else { tr!("Back to the adventures") };
    let others = [
        ("arrow-left", way_out, ending.is_final.then_some(Request::Leave)),
        ("account-plus", tr!("Keep these heroes"), (won && !scene.in_editor).then_some(Request::KeepHeroes)),
        ("undo", tr!("Undo the last choice"), (!won && scene.update.may_undo).then_some(Request::Send(Command::Undo))),
        ("play", tr!("Step through the game"), Some(Request::Replay(Replaying::Open))),
    ];
    let buttons: Vec<_> = onward.chain(others).filter(|(.., command)| command.is_some()).collect();
    ui.horizontal_wrapped(|ui| {
        for (index, (icon, label, command)) in buttons.into_iter().enumerate() {
            let pressed =
                widgets::button(ui, icon, &label, if index == 0 { Weight::Primary } else { Weight::Plain }).clicked();
            let by_key = crate::question::DIGITS.get(index).is_some_and(|key| scene.pressed(ui, *key));
            scene.requests.extend(command.filter(|_| pressed || by_key));
        }
    });
}

fn scores(ui: &mut Ui, scene: &Scene, ending: &Ending) {
    egui::Grid::new("scores").spacing([22.0, 6.0]).min_col_width(56.0).min_row_height(28.0).show(ui, |ui| {
        for title in [String::new(), tr!("Foes felled"), tr!("Dealt"), tr!("Best blow"), tr!("Taken"), tr!("Falls")] {
            let title = widgets::wrapped(ui, &title, (theme::regular(12.0), theme::MUTED), 72.0, 3);
            ui.label(title);
        }
        ui.end_row();
        for token in scene.update.view.things.iter().filter(|token| token.creature && token.in_party()) {
            ui.allocate_ui_with_layout(
                egui::vec2(146.0, 28.0),
                egui::Layout::left_to_right(egui::Align::Center),
                |ui| {
                    let (_, place) = ui.allocate_space(Vec2::splat(28.0));
                    widgets::portrait(ui.painter(), scene.art, token, place.center(), 13.0, false);
                    let name = widgets::clipped(ui, &token.name, theme::bold(14.0), theme::TEXT, 110.0);
                    ui.label(name);
                },
            );
            let score = ending.scores.get(&token.id).copied().unwrap_or_default();
            for figure in [score.felled.into(), score.dealt, score.best_blow, score.taken, score.falls.into()] {
                widgets::text(ui, figure.to_string(), theme::regular(14.0), theme::TEXT);
            }
            ui.end_row();
        }
    });
}
