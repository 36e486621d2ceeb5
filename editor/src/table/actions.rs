//! The bottom bar: a button for each action, and one to end the turn.

use delvekit_engine::{Button, Offer};
use eframe::egui::{self, Align, Align2, Key, Layout, Rect, Ui, Vec2, vec2};

use super::{Command, Focus, Scene};
use crate::widgets::{self, Weight};
use crate::{pictures, theme};

const KEYS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
const HEIGHT: f32 = 64.0;

/// A key that is typed into the editor's console is not meant for the game.
fn pressed(ui: &Ui, key: Key) -> bool {
    !ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(key))
}

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let shown = scene.shown;
    let Some(decision) = shown.decision.as_ref().filter(|decision| decision.question.is_none()) else {
        let acting = shown.view.current.as_deref().and_then(|id| shown.view.thing(id));
        let line = match acting {
            _ if shown.decision.is_some() || scene.game.outcome().is_some() => String::new(),
            Some(token) => format!("{}'s turn…", token.name),
            None => "Something stirs…".to_owned(),
        };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, line, theme::story(17.0), theme::MUTED);
        return;
    };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), HEIGHT), Layout::right_to_left(Align::Center), |ui| {
        ui.add_space(10.0);
        // The engine's own options have no action: ending the turn, and a way past a rule that keeps failing.
        for (index, offer) in decision.options.iter().filter(|offer| offer.action.is_none()).rev().enumerate() {
            let (icon, weight) = if index == 0 { ("check", Weight::Primary) } else { ("alert", Weight::Plain) };
            let by_key = index == 0 && pressed(ui, Key::E);
            if widgets::button(ui, icon, &offer.label, weight)
                .on_hover_text(if index == 0 { "E" } else { "Use this if ending the turn fails" })
                .clicked()
                || by_key
            {
                scene.commands.push(Command::Choose(offer.id.clone()));
            }
        }
        let buttons: Vec<&Button> =
            decision.actions.iter().filter(|button| shown.walking_action() != Some(&button.name)).collect();
        let width = ((ui.available_width() - 10.0) / buttons.len().max(1) as f32 - 8.0).clamp(40.0, 88.0);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add_space(10.0);
            egui::ScrollArea::horizontal().show(ui, |ui| {
                buttons.iter().enumerate().for_each(|(index, button)| action(ui, scene, button, index, width))
            });
        });
    });
}

fn action(ui: &mut Ui, scene: &mut Scene, button: &Button, index: usize, width: f32) {
    let enabled = button.refusal.is_none();
    let response = widgets::pressable(ui, vec2(width, HEIGHT), &button.label, enabled);
    let (rect, painter) = (response.rect, ui.painter_at(response.rect));
    let ink = if enabled { theme::TEXT } else { theme::MUTED.gamma_multiply(0.7) };
    let focused = matches!(scene.focus, Focus::Action(name, _) if *name == button.name);
    painter.rect_filled(rect, theme::CORNER, widgets::fill_of(&response));
    if focused {
        widgets::outline(&painter, rect, theme::GOLD);
    }
    let icon = Rect::from_center_size(rect.center_top() + vec2(0.0, 22.0), Vec2::splat(24.0));
    if !button.icon.as_deref().is_some_and(|name| pictures::icon(&painter, name, icon, ink)) {
        pictures::icon(&painter, "gesture-tap", icon, ink);
    }
    let mut label = egui::text::LayoutJob::simple(button.label.clone(), theme::regular(12.0), ink, width - 4.0);
    (label.halign, label.wrap.max_rows) = (Align::Center, 2);
    let label = painter.layout_job(label);
    painter.galley(rect.center_bottom() - vec2(0.0, 15.0 + label.size().y / 2.0), label, ink);
    if index < KEYS.len() {
        painter.text(
            rect.min + vec2(8.0, 6.0),
            Align2::LEFT_TOP,
            (index + 1).to_string(),
            theme::regular(10.0),
            theme::MUTED,
        );
    }
    let hint = button.refusal.as_ref().or(button.help.as_ref()).filter(|_| !focused);
    let response = hint.into_iter().fold(response, |response, line| response.on_hover_text(line));

    if enabled && (response.clicked() || KEYS.get(index).is_some_and(|key| pressed(ui, *key))) {
        let offers: Vec<&Offer> =
            scene.shown.offers().filter(|offer| offer.action.as_ref() == Some(&button.name)).collect();
        scene.commands.push(match offers[..] {
            _ if focused => Command::Focus(Focus::Nothing),
            // With nothing to choose between, and nothing to be used up unawares, it is simply done.
            [only] if only.with.is_none() || scene.shown.forecast(only, "check").is_some() => {
                Command::Choose(only.id.clone())
            }
            _ => Command::Focus(Focus::Action(button.name.clone(), rect.left_top())),
        });
    }
}
