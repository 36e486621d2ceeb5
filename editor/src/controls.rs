//! The inputs that forms are made of: text boxes, ticks, and lists to choose from.

use delvekit_engine::Look;
use delvekit_game::tr;
use eframe::egui::{self, Color32, Context, Id, Key, Modifiers, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::pictures::{self, Art};
use crate::theme;
use crate::widgets::{self, Weight};

pub const HEIGHT: f32 = 28.0;
const CORNER: u8 = 6;

/// Gives a text box the keyboard when it is next drawn.
pub fn focus_soon(context: &Context, id: Id) {
    context.data_mut(|data| data.insert_temp(id.with("wanted"), true));
}

pub struct TextBox<'a> {
    id: Id,
    label: &'a str,
    hint: &'a str,
    pub prose: bool,
    /// The colour of its rim, if there is something wrong with it.
    pub alarm: Option<Color32>,
}

impl<'a> TextBox<'a> {
    pub fn new(id: Id, label: &'a str) -> TextBox<'a> {
        TextBox { id, label, hint: "", prose: false, alarm: None }
    }

    #[must_use]
    pub fn hint(self, hint: &'a str) -> TextBox<'a> {
        TextBox { hint, ..self }
    }

    pub fn show(self, ui: &mut Ui, text: &mut String) -> Response {
        if ui.data_mut(|data| data.remove_temp::<bool>(self.id.with("wanted"))).is_some() {
            ui.memory_mut(|memory| memory.request_focus(self.id));
        }
        let focused = ui.memory(|memory| memory.has_focus(self.id));
        let rim = Stroke::new(1.0, self.alarm.unwrap_or(if focused { theme::MUTED } else { theme::RULE }));
        let frame = egui::Frame::new()
            .fill(theme::BACKDROP)
            .corner_radius(CORNER)
            .stroke(rim)
            .inner_margin(egui::Margin::symmetric(8, 5));
        // Prose wraps, and takes a new line only with Shift.
        let new_line = egui::KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter);
        let edit = if self.prose {
            egui::TextEdit::multiline(text).desired_rows(1).return_key(new_line)
        } else {
            egui::TextEdit::singleline(text)
        };
        let hint = egui::RichText::new(self.hint).font(theme::regular(13.0)).color(theme::MUTED);
        let edit = edit
            .id(self.id)
            .font(theme::regular(13.0))
            .hint_text(hint)
            .frame(frame)
            .desired_width(ui.available_width());
        let mut output = edit.show(ui);
        let response = Response::clone(&output.response);
        if self.prose && focused && ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift) {
            response.surrender_focus();
        }
        // A short value is more often replaced than amended.
        if !self.prose && !focused && response.has_focus() {
            output.state.cursor.set_char_range(Some(egui::text::CCursorRange::select_all(&output.galley)));
            output.state.store(ui.ctx(), self.id);
        }
        ui.ctx().accesskit_node_builder(self.id, |node| node.set_label(self.label));
        response
    }

    /// For a value that is kept elsewhere. While the box has the keyboard it shows what was typed, right or wrong.
    pub fn over(self, ui: &mut Ui, value: &str) -> Option<String> {
        let key = self.id.with("typed");
        let mut text = TextBox::typing(ui, self.id).unwrap_or_else(|| value.to_owned());
        let response = self.show(ui, &mut text);
        match response.has_focus() {
            true => _ = ui.data_mut(|data| data.insert_temp(key, text.clone())),
            false => ui.data_mut(|data| data.remove::<String>(key)),
        }
        response.changed().then_some(text)
    }

    /// What has been typed into a box that still has the keyboard.
    pub fn typing(ui: &Ui, id: Id) -> Option<String> {
        ui.data(|data| data.get_temp(id.with("typed"))).filter(|_| ui.memory(|memory| memory.has_focus(id)))
    }
}

/// Gives whether it is clicked.
pub fn tick(ui: &mut Ui, label: &str, on: bool, faint: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(20.0, HEIGHT), egui::Sense::click());
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::CheckBox, true, on, label));
    let square = Rect::from_center_size(rect.center(), Vec2::splat(18.0));
    let fill = if faint { theme::MUTED } else { theme::GOLD };
    let rim = Stroke::new(1.0, if response.hovered() || response.has_focus() { theme::TEXT } else { theme::RULE });
    ui.painter().rect(square, 4, if on { fill } else { theme::BACKDROP }, rim, StrokeKind::Inside);
    if on {
        pictures::icon(ui.painter(), "check", square.shrink(1.0), theme::INK);
    }
    response.clicked()
}

/// A few words that can be clicked.
pub fn link(ui: &mut Ui, words: &str, label: &str) -> Response {
    let words = ui.painter().layout_no_wrap(words.to_owned(), theme::regular(12.0), Color32::PLACEHOLDER);
    let response = widgets::pressable(ui, words.size() + vec2(6.0, 2.0), label, true);
    ui.painter().galley(
        response.rect.min + vec2(3.0, 1.0),
        words,
        if response.hovered() || response.has_focus() { theme::GOLD } else { theme::MUTED },
    );
    response
}

/// A small button with a plus. `label` says what it adds to.
pub fn add_button(ui: &mut Ui, (icon, words): (&str, &str), label: &str) -> Response {
    let words = ui.painter().layout_no_wrap(words.to_owned(), theme::regular(13.0), theme::TEXT);
    let response = widgets::pressable(ui, vec2(words.size().x + 40.0, 26.0), label, true);
    let rect = response.rect;
    let rim = Stroke::new(1.0, theme::RULE);
    ui.painter().rect(rect, CORNER, widgets::fill_of(&response), rim, StrokeKind::Inside);
    pictures::icon(
        ui.painter(),
        icon,
        Rect::from_center_size(rect.left_center() + vec2(15.0, 0.0), Vec2::splat(16.0)),
        theme::TEXT,
    );
    ui.painter().galley(rect.left_center() + vec2(28.0, -words.size().y / 2.0), words, theme::TEXT);
    response
}

pub fn small(ui: &mut Ui, icon: &str, label: &str) -> Response {
    widgets::icon_button(ui, icon, label, 22.0, Weight::Plain)
}

/// A box that shows a choice, for [`choose`] to open a list under.
pub fn choice_box(ui: &mut Ui, label: &str, (words, color): (&str, Color32), alarm: Option<Color32>) -> Response {
    let (value, words) =
        (words, widgets::wrapped(ui, words, (theme::regular(13.0), color), ui.available_width() - 32.0, 3));
    let size = vec2(ui.available_width(), HEIGHT.max(words.size().y + 8.0));
    let (rect, response) = ui.allocate_exact_size(size, egui::Sense::click());
    response.widget_info(|| egui::WidgetInfo {
        current_text_value: Some(value.to_owned()),
        ..egui::WidgetInfo::labeled(egui::Role::ComboBox, true, label)
    });
    let rim = alarm.unwrap_or(if response.hovered() || response.has_focus() { theme::MUTED } else { theme::RULE });
    ui.painter().rect(rect, CORNER, theme::BACKDROP, Stroke::new(1.0, rim), StrokeKind::Inside);
    ui.painter().galley(rect.left_center() + vec2(9.0, -words.size().y / 2.0), words, color);
    pictures::icon(
        ui.painter(),
        "chevron-down",
        Rect::from_center_size(rect.right_center() - vec2(13.0, 0.0), Vec2::splat(16.0)),
        theme::MUTED,
    );
    response
}

#[derive(Default)]
pub struct Choice {
    value: String,
    label: String,
    remark: String,
    help: String,
    look: Option<Look>,
    keywords: String,
    /// It is listed only for someone who searches.
    is_unlikely: bool,
}

impl Choice {
    pub fn new(value: &str, label: &str) -> Choice {
        Choice { value: value.to_owned(), label: label.to_owned(), ..Choice::default() }
    }

    pub fn word(word: &str) -> Choice {
        Choice::new(word, word)
    }

    #[must_use]
    pub fn remark(self, remark: &str) -> Choice {
        Choice { remark: remark.to_owned(), ..self }
    }

    #[must_use]
    pub fn help(self, help: Option<&str>) -> Choice {
        Choice { help: help.unwrap_or_default().replace('`', ""), ..self }
    }

    #[must_use]
    pub fn keywords(self, keywords: &str) -> Choice {
        Choice { keywords: keywords.to_owned(), ..self }
    }

    #[must_use]
    pub fn likely(self, is_likely: bool) -> Choice {
        Choice { is_unlikely: !is_likely, ..self }
    }

    #[must_use]
    pub fn look(self, look: Look) -> Choice {
        Choice { look: Some(look), ..self }
    }
}

/// Opens a list under a button when that is clicked. Gives the value that is chosen.
pub fn choose(button: &Response, id: Id, art: Art, choices: impl FnOnce() -> Vec<Choice>) -> Option<String> {
    let popup = egui::Popup::from_toggle_button_response(button).id(id.with("popup")).gap(2.0);
    let popup = popup.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    let chosen = popup.show(|ui| {
        ui.set_width(button.rect.width().clamp(290.0, 400.0));
        list(ui, id, art, choices())
    });
    chosen?.inner.inspect(|_| egui::Popup::close_id(&button.ctx, id.with("popup")))
}

/// How well something answers a search in small letters, the best lowest. None if a word of the search is nowhere in it.
/// Its name may hold a word anywhere; its `others`, the most telling first, only at the start of one of their own.
pub fn relevance(wanted: &str, name: &str, others: &[&str]) -> Option<usize> {
    let name = name.to_lowercase();
    let begins =
        |text: &str, word: &str| text.to_lowercase().split([' ', '-', ':', ',']).any(|own| own.starts_with(word));
    let rank = |word: &str| {
        let word = word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word);
        let named = [name.starts_with(word), begins(&name, word)];
        named
            .into_iter()
            .chain(others.iter().map(|text| begins(text, word)))
            .chain([name.contains(word)])
            .position(|fits| fits)
    };
    let ranks: Option<Vec<usize>> = wanted.split_whitespace().map(rank).collect();
    Some(if name == wanted { 0 } else { 1 + ranks?.into_iter().max().unwrap_or(0) })
}

/// A list that narrows as the user types. The arrows move in it, and Enter takes the lit row.
pub fn list(ui: &mut Ui, id: Id, art: Art, mut choices: Vec<Choice>) -> Option<String> {
    let key = id.with("list");
    let pass = ui.ctx().cumulative_pass_nr();
    let kept = ui.data(|data| data.get_temp::<(u64, String, usize)>(key)).filter(|(last, ..)| last + 1 >= pass);
    let (_, mut search, mut lit) = kept.unwrap_or_default();
    let take = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
    let down = take(Key::ArrowDown);
    let up = take(Key::ArrowUp);
    let entered = take(Key::Enter) > 0;
    let label = tr!("Search");
    let typed = TextBox { prose: true, ..TextBox::new(key, &label).hint(&label) }.show(ui, &mut search);
    if !typed.has_focus() {
        typed.request_focus();
    }
    let wanted = search.trim().to_lowercase();
    let rank = |choice: &Choice| {
        let others = [&*choice.keywords, &choice.value, &choice.remark, &choice.help];
        Some((relevance(&wanted, &choice.label, &others)?, choice.is_unlikely))
    };
    let narrows = wanted.is_empty() && choices.iter().any(|choice| !choice.is_unlikely);
    let is_partial = narrows && choices.iter().any(|choice| choice.is_unlikely);
    choices.retain(|choice| rank(choice).is_some() && !(narrows && choice.is_unlikely));
    choices.sort_by_cached_key(rank);
    lit = if typed.changed() { 0 } else { (lit + down).saturating_sub(up).min(choices.len().saturating_sub(1)) };
    ui.data_mut(|data| data.insert_temp(key, (pass, search, lit)));
    let mut chosen = entered.then_some(lit);
    ui.spacing_mut().item_spacing.y = 1.0;
    egui::ScrollArea::vertical().id_salt(&wanted).max_height(340.0).min_scrolled_height(340.0).show(ui, |ui| {
        for (index, choice) in choices.iter().enumerate() {
            let response = row(ui, art, choice, index == lit);
            if index == lit && down != up {
                response.scroll_to_me(None);
            }
            chosen = response.clicked().then_some(index).or(chosen);
        }
        if choices.is_empty() {
            widgets::text(ui, tr!("There is nothing to choose."), theme::regular(13.0), theme::MUTED);
        } else if is_partial {
            widgets::text(ui, tr!("Type to find any other."), theme::regular(12.0), theme::MUTED);
        }
    });
    Some(choices.into_iter().nth(chosen?)?.value)
}

fn row(ui: &mut Ui, art: Art, choice: &Choice, lit: bool) -> Response {
    let width = ui.available_width();
    let left = if choice.look.is_some() { 32.0 } else { 8.0 };
    let help = (!choice.help.is_empty())
        .then(|| ui.painter().layout(choice.help.clone(), theme::regular(11.5), theme::MUTED, width - left - 12.0));
    let response = widgets::pressable(
        ui,
        vec2(width, 26.0 + help.as_ref().map_or(0.0, |help| help.size().y)),
        &choice.label,
        true,
    );
    let (rect, painter) = (response.rect, ui.painter());
    if ui.is_rect_visible(rect) {
        if lit || response.hovered() {
            painter.rect_filled(rect, CORNER, if response.hovered() { theme::CARD_HOVER } else { theme::CARD });
        }
        if let Some(look) = &choice.look {
            art.paint(
                painter,
                look,
                &choice.label,
                Rect::from_center_size(rect.min + vec2(16.0, 13.0), Vec2::splat(16.0)),
                theme::GOLD,
            );
        }
        let remark = widgets::clipped(ui, &choice.remark, theme::regular(12.0), theme::MUTED, width * 0.4);
        painter.galley(
            rect.min + vec2(left, 5.0),
            widgets::clipped(
                ui,
                &choice.label,
                theme::regular(13.0),
                theme::TEXT,
                width - left - remark.size().x - 16.0,
            ),
            theme::TEXT,
        );
        painter.galley(rect.right_top() + vec2(-10.0 - remark.size().x, 6.0), remark, theme::MUTED);
        if let Some(help) = help {
            painter.galley(rect.min + vec2(left, 22.0), help, theme::MUTED);
        }
    }
    response
}
