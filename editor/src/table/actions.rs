//! The bottom bar: a button for each action and one to end the turn, or else the controls of a replay.

use delvekit_engine::{Button, Seat};
use delvekit_game::tr;
use delvekit_table::{Aiming, Intent};
use eframe::egui::{self, Align, Align2, Key, Layout, Rect, Ui, Vec2, vec2};

use super::scene::{Replaying, Request, Scene};
use crate::keys::Binding;
use crate::options::Options;
use crate::question::DIGITS;
use crate::widgets::{self, Weight};
use crate::{pictures, theme};

const HEIGHT: f32 = 64.0;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let update = scene.update;
    // The player's buttons wait until the monsters are seen to have finished.
    let acting = scene.turns().1.and_then(|id| update.view.thing(id));
    let is_due = acting.is_some_and(|token| token.side == scene.current().and_then(|actor| actor.side.clone()))
        || !scene.timeline.is_playing();
    let Some(decision) = update.decision.as_ref().filter(|decision| decision.question.is_none() && is_due) else {
        let line = match acting {
            _ if scene.overruling && update.decision.is_none() => {
                tr!("Pick a ruling on the left, or hand the screen back.")
            }
            _ if let Some(waiting) = super::company::waiting(scene).filter(|_| !scene.timeline.is_playing()) => waiting,
            Some(token) if !update.is_a_question() && !scene.is_over() && !scene.is_calm() => {
                tr!("%s's turn…", token.name)
            }
            _ => String::new(),
        };
        ui.centered_and_justified(|ui| widgets::text(ui, line, theme::story(17.0), theme::MUTED));
        return;
    };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), HEIGHT), Layout::right_to_left(Align::Center), |ui| {
        // The engine's own options have no action: ending the turn, and a way past a rule that keeps failing.
        for (index, offer) in decision.options.iter().filter(|offer| offer.action.is_none()).rev().enumerate() {
            let key = scene.options.key_name(Binding::EndTurn);
            let (icon, label, weight, tip) = match (index, update.is_exploring()) {
                (0, true) => ("timer-sand", tr!("Wait"), Weight::Plain, tr!("Let a round go by (%s)", key)),
                (0, false) => ("check", offer.label.clone(), Weight::Primary, key),
                _ => ("alert", offer.label.clone(), Weight::Plain, tr!("Use this if ending the turn fails")),
            };
            let is_pressed = widgets::button(ui, icon, &label, weight).on_hover_text(tip).clicked()
                || index == 0 && scene.bound(ui, Binding::EndTurn);
            if is_pressed && !scene.is_between_turns() {
                scene.requests.push(Request::choose(&offer.id));
            }
        }
        if update.is_exploring() {
            let (icon, label) = if scene.options.together {
                ("account-group", tr!("Moving together"))
            } else {
                ("walk", tr!("Moving alone"))
            };
            if widgets::icon_button(ui, icon, &label, 32.0, Weight::Plain).clicked()
                || scene.bound(ui, Binding::Together)
            {
                Options::change(ui.ctx(), |options| options.together ^= true);
            }
        }
        let digit = |button: &Button| update.hotkeys.iter().position(|name| *name == button.name);
        let mut buttons: Vec<&Button> = decision.actions.iter().filter(|button| !button.walks).collect();
        buttons.sort_by_key(|button| digit(button).unwrap_or(usize::MAX));
        let width = (ui.available_width() / buttons.len().max(1) as f32 - 6.0).clamp(52.0, 88.0);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.style_mut().always_scroll_the_only_direction = true;
            egui::ScrollArea::horizontal().show(ui, |ui| {
                for button in &buttons {
                    action(ui, scene, button, digit(button).unwrap_or(usize::MAX), width);
                }
            });
        });
    });
}

fn action(ui: &mut Ui, scene: &mut Scene, button: &Button, index: usize, width: f32) {
    let enabled = button.refusal.is_none();
    // No word is broken in two.
    let wide = |word: &str| ui.painter().layout_no_wrap(word.to_owned(), theme::regular(12.0), theme::TEXT).size().x;
    let width = button.label.split(' ').map(|word| (wide(word) + 8.0).min(120.0)).fold(width, f32::max);
    // A greyed one can still be pressed, to hear why.
    let response = widgets::pressable(ui, vec2(width, HEIGHT), &button.label, true);
    let rect = response.rect;
    let painter = ui.painter_at(response.rect);
    let ink = if enabled { theme::TEXT } else { theme::MUTED.gamma_multiply(0.7) };
    let focused = matches!(&scene.focus.aiming, Aiming::Action { name, .. } if *name == button.name);
    painter.rect_filled(rect, theme::CORNER, if enabled { widgets::fill_of(&response) } else { theme::CARD });
    if focused {
        widgets::outline(&painter, rect, theme::GOLD);
    }
    let icon = Rect::from_center_size(rect.center_top() + vec2(0.0, 22.0), Vec2::splat(24.0));
    if !button.icon.as_deref().is_some_and(|name| pictures::icon(&painter, name, icon, ink)) {
        pictures::icon(&painter, "gesture-tap", icon, ink);
    }
    let mut label = egui::text::LayoutJob::simple(button.label.clone(), theme::regular(12.0), ink, width - 4.0);
    label.halign = Align::Center;
    label.wrap.max_rows = 2;
    let label = widgets::fitted(ui, label);
    painter.galley(rect.center_bottom() - vec2(0.0, 15.0 + label.size().y / 2.0), label, ink);
    if index < DIGITS.len() {
        painter.text(rect.min + vec2(6.0, 5.0), Align2::LEFT_TOP, index + 1, theme::regular(10.0), theme::MUTED);
    }
    let offers = || {
        scene.decision().into_iter().flat_map(|it| &it.options).filter(|it| it.action.as_ref() == Some(&button.name))
    };
    let remark =
        offers().next().and_then(|first| first.remark.as_ref().filter(|_| offers().all(|it| it.with == first.with)));
    let hint =
        button.refusal.iter().chain(&button.help).chain(remark).cloned().reduce(|all, line| format!("{all}\n{line}"));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(hint.clone().unwrap_or_default()));
    let response = hint.into_iter().filter(|_| !focused).fold(response, |response, line| response.on_hover_text(line));

    let by_key = scene.focus.is_nothing() && DIGITS.get(index).is_some_and(|key| scene.pressed(ui, *key));
    if (response.clicked() || by_key) && !scene.is_between_turns() {
        let intent = if focused { Intent::Aim(Aiming::Nothing) } else { scene.table.press(scene.player, &button.name) };
        scene.requests.push(Request::of(intent, rect.left_top()));
    }
}

pub fn replay(ui: &mut Ui, scene: &mut Scene, (place, last): (usize, usize), running: bool) {
    let run = if running { ("pause", tr!("Pause (Space)")) } else { ("play", tr!("Play (Space)")) };
    let controls = [
        (("skip-previous", tr!("To the start (Home)")), Key::Home, Replaying::Seek(0)),
        (("step-backward", tr!("Step back (Left)")), Key::ArrowLeft, Replaying::Step(false)),
        (run, Key::Space, Replaying::Run(!running)),
        (("step-forward", tr!("Step on (Right)")), Key::ArrowRight, Replaying::Step(true)),
        (("skip-next", tr!("To the end (End)")), Key::End, Replaying::Seek(last)),
    ];
    ui.horizontal_centered(|ui| {
        let idle = ui.memory(|memory| memory.focused().is_none());
        for ((icon, label), key, order) in controls {
            if widgets::icon_button(ui, icon, &label, 36.0, Weight::Plain).clicked() || idle && scene.pressed(ui, key) {
                scene.requests.push(Request::Replay(order));
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if widgets::button(ui, "check", &tr!("Done"), Weight::Primary).clicked() {
                scene.requests.push(Request::Replay(Replaying::Close));
            }
            let all = scene.update.seat == Seat::Referee;
            let (icon, label) =
                if all { ("eye-off", tr!("Show what the party knew")) } else { ("eye", tr!("Show everything")) };
            if widgets::icon_button(ui, icon, &label, 36.0, Weight::Plain).clicked() {
                scene.requests.push(Request::Overrule(!all));
            }
            ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(20.0);
            let mut sought = place;
            let slider = ui.add(egui::Slider::new(&mut sought, 0..=last).show_value(false).trailing_fill(true));
            ui.ctx().accesskit_node_builder(slider.id, |node| node.set_label(tr!("Step")));
            scene.requests.extend((sought != place).then_some(Request::Replay(Replaying::Seek(sought))));
        });
    });
}
