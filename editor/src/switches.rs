//! Rows of a page of options: a name with a line of help, and a control at its right.

use delvekit_game::language::translate;
use delvekit_tools::packages::{Setting, SettingKind};
use eframe::egui::{self, Align, Color32, Layout, Rect, Ui, vec2};

use crate::controls::TextBox;
use crate::{theme, widgets};

pub fn row<T>(ui: &mut Ui, label: &str, help: &str, width: f32, control: impl FnOnce(&mut Ui) -> T) -> T {
    let beside = |ui: &mut Ui| {
        let room = (ui.available_width() - width - 12.0).max(90.0);
        ui.allocate_ui_with_layout(vec2(room, 30.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(room);
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add_space(if help.is_empty() { 6.0 } else { 0.0 });
            widgets::text(ui, label, theme::regular(14.0), theme::TEXT);
            if !help.is_empty() {
                widgets::text(ui, help, theme::regular(12.0), theme::MUTED);
            }
        });
        control(ui)
    };
    ui.horizontal_top(beside).inner
}

/// Gives whether it is clicked.
pub fn toggle(ui: &mut Ui, label: &str, help: &str, on: bool) -> bool {
    row(ui, label, help, 46.0, |ui| {
        let response = widgets::pressable(ui, vec2(46.0, 28.0), label, true);
        response.widget_info(|| egui::WidgetInfo::selected(egui::Role::CheckBox, true, on, label));
        let track = Rect::from_center_size(response.rect.center(), vec2(42.0, 22.0));
        let along = f32::from(u8::from(on));
        ui.painter().rect_filled(track, 11, if on { theme::GOLD } else { theme::RULE });
        let knob = track.left_center() + vec2(11.0 + 20.0 * along, 0.0);
        ui.painter().circle_filled(knob, 8.0, if on { theme::INK } else { theme::MUTED });
        response.clicked()
    })
}

/// A slider from 0 to 1. Gives its new value.
pub fn share(ui: &mut Ui, label: &str, mut value: f32) -> Option<f32> {
    row(ui, label, "", 180.0, |ui| {
        ui.spacing_mut().slider_width = 176.0;
        let slider =
            ui.add(egui::Slider::new(&mut value, 0.0..=1.0).step_by(0.05).show_value(false).trailing_fill(true));
        ui.ctx().accesskit_node_builder(slider.id, |node| node.set_label(label));
        slider.changed().then_some(value)
    })
}

/// Gives the place of one that is pressed.
pub fn one_of(ui: &mut Ui, label: &str, help: &str, names: &[&str], current: Option<usize>) -> Option<usize> {
    let lay_out =
        |name: &&str| ui.painter().layout_no_wrap((*name).to_owned(), theme::regular(13.0), Color32::PLACEHOLDER);
    let words: Vec<_> = names.iter().map(lay_out).collect();
    row(ui, label, help, words.iter().map(|words| words.size().x + 22.0).sum(), |ui| {
        let mut pressed = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (place, words) in words.into_iter().enumerate() {
                let name = format!("{label}: {}", names[place]);
                let on = current == Some(place);
                let response = widgets::pressable(ui, vec2(words.size().x + 20.0, 30.0), &name, true);
                response.widget_info(|| egui::WidgetInfo::selected(egui::Role::RadioButton, true, on, &name));
                ui.painter().rect_filled(response.rect, 6, if on { theme::GOLD } else { widgets::fill_of(&response) });
                ui.painter().galley(
                    response.rect.center() - words.size() / 2.0,
                    words,
                    if on { theme::INK } else { theme::TEXT },
                );
                pressed = response.clicked().then_some(place).or(pressed);
            }
        });
        pressed
    })
}

/// One of a pack's settings. Gives its new value.
pub fn setting(ui: &mut Ui, setting: &Setting, chosen: Option<&String>) -> Option<String> {
    let value = chosen.unwrap_or(&setting.default);
    let (label, help) = (&translate(&setting.label), &translate(setting.help.as_deref().unwrap_or_default()));
    match &setting.kind {
        SettingKind::Flag => {
            let on = ["true", "yes", "on"].contains(&&*value.to_lowercase());
            toggle(ui, label, help, on).then(|| (!on).to_string())
        }
        SettingKind::Choice(options) => {
            let titles: Vec<String> =
                options.iter().map(|option| translate(&delvekit_game::name::title(option))).collect();
            let names: Vec<&str> = titles.iter().map(String::as_str).collect();
            one_of(ui, label, help, &names, options.iter().position(|option| option == value))
                .map(|place| options[place].clone())
        }
        SettingKind::Written => row(ui, label, help, 150.0, |ui| {
            let text_box = TextBox::new(egui::Id::unique(&setting.key), label).hint(&setting.default);
            text_box.over(ui, chosen.map_or("", String::as_str))
        }),
    }
}
