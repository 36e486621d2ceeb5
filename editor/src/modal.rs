//! Boxes that stop the window to ask or tell something.

use eframe::egui::{self, Context, Id, Key, Ui};

use crate::controls::TextBox;
use crate::theme;
use crate::widgets::{self, Weight};

/// A box over the window. Gives whether the user has tried to dismiss it.
pub fn show(context: &Context, title: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    sized(context, title, 480.0, |ui| {
        widgets::text(ui, title, theme::bold(18.0), theme::TEXT);
        contents(ui);
    })
}

/// As [`show`], with no heading: `name` is only its id. What is too tall for the window scrolls.
pub fn sized(context: &Context, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let room = context.content_rect().size();
    let frame = widgets::card(theme::PANEL).inner_margin(20).stroke(egui::Stroke::new(1.0, theme::RULE));
    let id = Id::unique(("dialog", name));
    let area = egui::Modal::default_area(id)
        .anchor(egui::Align2::CENTER_TOP, [0.0, (room.y - 620.0).clamp(16.0, room.y.max(100.0) * 0.16)]);
    let shown = egui::Modal::new(id).area(area).frame(frame).show(context, |ui| {
        ui.set_width(width.min(room.x - 60.0));
        let tallest = room.y - ui.cursor().top() - 36.0;
        egui::ScrollArea::vertical()
            .max_height(tallest)
            .min_scrolled_height(tallest)
            .auto_shrink([false, true])
            .show(ui, contents);
    });
    shown.should_close()
}

pub fn explain(ui: &mut Ui, words: impl Into<String>) {
    widgets::text(ui, words, theme::regular(13.0), theme::MUTED);
}

/// A row of buttons, of which the first is the usual one. Gives the place of one that is pressed.
pub fn buttons(ui: &mut Ui, all: &[(&str, &str)], ready: bool) -> Option<usize> {
    ui.add_space(8.0);
    let layout = egui::Layout::right_to_left(egui::Align::Center).with_main_wrap(true);
    let row = ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 32.0), layout, |ui| {
        let weight = |index| if index == 0 { Weight::Primary.or_disabled(ready) } else { Weight::Plain };
        (0..all.len()).fold(None, |pressed, index| {
            widgets::button(ui, all[index].0, all[index].1, weight(index)).clicked().then_some(index).or(pressed)
        })
    });
    row.inner
}

/// The box that a dialog opens with the keyboard in. Gives whether Enter was pressed there.
#[track_caller]
pub fn first_box(ui: &mut Ui, label: &str, text: &mut String) -> bool {
    // Its label changes with the language, so it is known by where it is asked for.
    let id = Id::unique(("first", std::panic::Location::caller()));
    let response = TextBox::new(id, label).hint(label).show(ui, text);
    if ui.memory(|memory| memory.focused().is_none()) && !response.lost_focus() && !egui::Popup::is_any_open(ui.ctx()) {
        response.request_focus();
        // What it opens with is only a suggestion, so typing replaces it.
        let mut state = egui::TextEdit::load_state(ui.ctx(), response.id).unwrap_or_default();
        let ends = [0, text.chars().count()].map(egui::text::CCursor::new);
        state.cursor.set_char_range(Some(egui::text::CCursorRange::two(ends[0], ends[1])));
        state.store(ui.ctx(), response.id);
    }
    response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}
