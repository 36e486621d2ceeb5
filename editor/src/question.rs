//! A question's dialog, drawn from nothing but the decision's own description.

use delvekit_engine::{Decision, Look, Offer, Several};
use delvekit_game::tr;
use eframe::egui::{self, Id, Key, Modifiers, Rect, Response, Ui, Vec2, vec2};

use crate::controls::TextBox;
use crate::pictures::Art;
use crate::widgets::{self, Weight};
use crate::{modal, theme};

/// The answer that ends a menu. It stays in view, however long the list above it.
const WAY_OUT: &str = "done";
/// With more options than these, a list has two columns; and a search box.
const ONE_COLUMN: usize = 6;
const UNSEARCHED: usize = 16;
pub const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

pub enum Reply {
    Choose(String),
    /// Several of the options at once.
    Pick(Vec<String>),
    /// Answer a reaction so, now and from now on.
    Always(bool),
    /// The player has a picture of their own to give.
    OwnPicture,
}

/// Whether a key has been pressed, and not into a text box or a dialog that lies over this.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    !ui.ctx().text_edit_focused()
        && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
        && ui.input_mut(|input| !input.modifiers.command && input.consume_key(Modifiers::NONE, key))
}

/// One line of a menu.
#[derive(Clone, Copy, Default)]
pub struct Row<'a> {
    pub label: &'a str,
    pub remark: &'a str,
    pub help: &'a str,
    pub look: Option<&'a Look>,
    /// Its place in its list, which gives it a digit.
    pub place: Option<usize>,
    pub refused: bool,
}

impl Row<'_> {
    /// Gives its response, and whether it is chosen.
    pub fn show(self, ui: &mut Ui, art: Art, width: f32) -> (Response, bool) {
        self.sized(ui, art, vec2(width, 0.0))
    }

    fn sized(self, ui: &mut Ui, art: Art, Vec2 { x: width, y: least }: Vec2) -> (Response, bool) {
        let key = self.place.and_then(|place| DIGITS.get(place).map(|key| (place + 1, *key)));
        let left = 12.0 + if self.place.is_some() { 14.0 } else { 0.0 } + if self.look.is_some() { 36.0 } else { 0.0 };
        let painter = ui.painter().clone();
        let ink = if self.refused { theme::MUTED } else { theme::TEXT };
        let remark = painter.layout_no_wrap(self.remark.to_owned(), theme::bold(13.0), theme::GOLD);
        // A long remark goes under the label, which it would squeeze.
        let is_under = remark.size().x > (width - left) * 0.45;
        let beside = if is_under { 0.0 } else { remark.size().x };
        let words = painter.layout(self.label.to_owned(), theme::regular(14.0), ink, width - left - beside - 20.0);
        let head = words.size().y + if is_under { remark.size().y } else { 0.0 };
        let help = (!self.help.is_empty())
            .then(|| painter.layout(self.help.to_owned(), theme::regular(12.0), theme::MUTED, width - left - 12.0));
        let tall = head + help.as_ref().map_or(0.0, |help| help.size().y + 2.0);
        let size = vec2(width, (tall + 16.0).max(least).max(if self.look.is_some() { 42.0 } else { 0.0 }));
        let response = widgets::pressable(ui, size, self.label, !self.refused);
        ui.ctx()
            .accesskit_node_builder(response.id, |node| node.set_description(format!("{} {}", self.remark, self.help)));
        let rect = response.rect;
        let top = response.rect.center().y - tall / 2.0;
        if ui.is_rect_visible(rect) {
            painter.rect_filled(rect, theme::CORNER, widgets::fill_of(&response));
            // While a text box has the keyboard, a digit is typed into it.
            if let Some((digit, _)) = key.filter(|_| !ui.ctx().text_edit_focused()) {
                painter.text(
                    rect.left_center() + vec2(13.0, 0.0),
                    egui::Align2::CENTER_CENTER,
                    digit,
                    theme::regular(11.0),
                    theme::MUTED,
                );
            }
            if let Some(look) = self.look {
                let place = Rect::from_center_size(rect.left_center() + vec2(left - 22.0, 0.0), Vec2::splat(24.0));
                art.paint(&painter, look, self.label, place, look.color.map_or(theme::GOLD, theme::rgb));
            }
            if let Some(help) = help {
                painter.galley(egui::pos2(rect.left() + left, top + head + 2.0), help, ink);
            }
            let (x, y) = if is_under { (left, words.size().y) } else { (rect.width() - 12.0 - beside, 1.0) };
            painter.galley(egui::pos2(rect.left() + x, top + y), remark, ink);
            painter.galley(egui::pos2(rect.left() + left, top), words, ink);
        }
        // The arrows enter a list at its top, and from there the focus follows them.
        let idle = self.place == Some(0) && ui.memory(|memory| memory.focused().is_none());
        if idle && (pressed(ui, Key::ArrowDown) || pressed(ui, Key::ArrowUp)) {
            response.request_focus();
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        let chosen = response.clicked() || !self.refused && key.is_some_and(|(_, key)| pressed(ui, key));
        (response, chosen)
    }
}

/// How wide a question's dialog would like to be.
pub fn width(decision: &Decision) -> f32 {
    if let Some(chart) = &decision.chart {
        return crate::chart::width(chart).max(440.0);
    }
    let listed = decision.options.iter().filter(|offer| offer.at.is_none()).count();
    if listed > ONE_COLUMN + 1 && !is_a_number(decision) { 660.0 } else { 440.0 }
}

fn is_a_number(decision: &Decision) -> bool {
    decision.options.iter().filter(|offer| offer.id != WAY_OUT).all(|offer| offer.label.parse::<i32>().is_ok())
}

/// `asked` is whoever it is put to, and `room` the height that its list may take.
pub fn show(ui: &mut Ui, art: Art, decision: &Decision, asked: Option<(&str, &Look)>, room: f32) -> Option<Reply> {
    let id = Id::unique(("question", &decision.question, decision.options.len()));
    heading(ui, art, decision, asked);
    ui.spacing_mut().item_spacing = Vec2::splat(5.0);
    let mut chosen = decision.typed.filter(|_| !decision.portrait).and_then(|most| typed(ui, id, most));
    let mut offers: Vec<&Offer> = decision.options.iter().collect();
    let pinned = offers.pop_if(|last| last.id == WAY_OUT);
    if let Some(several) = decision.several {
        return ticks(ui, art, id, &offers, several, room);
    }
    // A square is picked on the board, where it can be seen.
    if offers.extract_if(.., |offer| offer.at.is_some()).count() > 0 {
        widgets::text(ui, tr!("Pick a square on the board."), theme::regular(13.0), theme::GOLD);
    }
    let is_a_list = !is_a_number(decision) && !decision.portrait && decision.chart.is_none();
    if offers.len() > UNSEARCHED && is_a_list {
        let mut wanted: String = ui.data(|data| data.get_temp(id.with("search"))).unwrap_or_default();
        search_box(ui, id, &mut wanted);
        offers.retain(|offer| offer.label.to_lowercase().contains(&wanted.trim().to_lowercase()));
        ui.data_mut(|data| data.insert_temp(id.with("search"), wanted));
    }
    let listed = |ui: &mut Ui| match (is_a_list, decision.portrait) {
        (true, _) => list(ui, art, &offers, &[]),
        (_, true) => faces(ui, art, &offers),
        _ => numbers(ui, &offers, decision.typed.is_none()),
    };
    let picked = match &decision.chart {
        // It stays where it was scrolled to, while one thing after another is bought.
        Some(chart) => crate::chart::show(ui, art, Id::unique(("chart", &decision.title)), chart, room),
        None => {
            egui::ScrollArea::vertical().id_salt(id).max_height(room).min_scrolled_height(room).show(ui, listed).inner
        }
    };
    chosen = picked.or(chosen);
    if decision.portrait && widgets::button(ui, "image", &tr!("A picture of your own…"), Weight::Plain).clicked() {
        return Some(Reply::OwnPicture);
    }
    let mut always = None;
    if pinned.is_some() || decision.reaction.is_some() {
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            if let Some(offer) = pinned
                && (widgets::button(ui, "door-open", &offer.label, Weight::Plain)
                    .on_hover_text(tr!("0, or Escape"))
                    .clicked()
                    || pressed(ui, Key::Escape)
                    || pressed(ui, Key::Num0))
            {
                chosen = Some(offer.id.clone());
            }
            for (icon, label, take) in [("check", tr!("Always"), true), ("close", tr!("Never"), false)]
                .into_iter()
                .filter(|_| decision.reaction.is_some())
            {
                let button = widgets::button(ui, icon, &label, Weight::Plain);
                always = button
                    .on_hover_text(tr!("And do not ask again. Seats, in the menu, changes that."))
                    .clicked()
                    .then_some(take)
                    .or(always);
            }
        });
    }
    chosen.map(Reply::Choose).or(always.map(Reply::Always))
}

/// It takes the keyboard as soon as a letter is typed, and until then leaves digits to the options.
pub fn search_box(ui: &mut Ui, id: Id, wanted: &mut String) {
    let is_a_letter =
        |event: &egui::Event| matches!(event, egui::Event::Text(text) if text.contains(char::is_alphabetic));
    if ui.input(|input| input.events.iter().any(is_a_letter)) && !ui.ctx().text_edit_focused() {
        crate::controls::focus_soon(ui.ctx(), id.with("box"));
    }
    TextBox::new(id.with("box"), &tr!("Search")).hint(&tr!("Search")).show(ui, wanted);
}

fn heading(ui: &mut Ui, art: Art, decision: &Decision, asked: Option<(&str, &Look)>) {
    ui.horizontal_top(|ui| {
        if let Some(look) = decision.look.as_ref().or(asked.map(|(_, look)| look)) {
            let (_, place) = ui.allocate_space(Vec2::splat(52.0));
            ui.painter().circle(place.center(), 24.0, theme::TOKEN, egui::Stroke::new(2.0, theme::GOLD));
            if !art.fill(ui.painter(), look, place.shrink(3.0), 23.0, 1.0) {
                art.paint(ui.painter(), look, asked.map_or("?", |(name, _)| name), place.shrink(11.0), theme::GOLD);
            }
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let title: Vec<&str> = decision.title.as_deref().into_iter().chain(asked.map(|(name, _)| name)).collect();
            if !title.is_empty() {
                widgets::text(ui, title.join(" · ").to_uppercase(), theme::bold(11.0), theme::GOLD);
            }
            let words =
                widgets::text(ui, decision.question.as_deref().unwrap_or_default(), theme::story(17.0), theme::TEXT);
            widgets::announce(&words);
        });
    });
    ui.add_space(2.0);
}

fn typed(ui: &mut Ui, id: Id, most: usize) -> Option<String> {
    let mut text: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let entered = ui.horizontal(|ui| {
        let label = tr!("OK");
        let room = vec2(ui.available_width() - widgets::button_width(ui, &label) - 8.0, 32.0);
        let entered = ui.allocate_ui(room, |ui| modal::first_box(ui, &tr!("Type here"), &mut text)).inner;
        widgets::button(ui, "check", &label, Weight::Primary.or_disabled(!text.trim().is_empty())).clicked() || entered
    });
    text = text.chars().take(most).collect();
    let answer = (entered.inner && !text.trim().is_empty()).then(|| format!("={}", std::mem::take(&mut text)));
    ui.data_mut(|data| data.insert_temp(id, text));
    answer
}

fn faces(ui: &mut Ui, art: Art, offers: &[&Offer]) -> Option<String> {
    let face = |ui: &mut Ui, offer: &Offer| {
        let response = widgets::pressable(ui, Vec2::splat(72.0), &offer.label, true);
        let color = if widgets::fill_of(&response) == theme::CARD_HOVER { theme::GOLD } else { theme::HERO };
        let look = offer.look.as_ref().unwrap_or(&Look::NONE);
        crate::board::Figure { look, name: &offer.label, color, faint: false }.disc(
            ui.painter(),
            art,
            response.rect.center(),
            32.0,
        );
        response.on_hover_text(&offer.label).clicked().then(|| offer.id.clone())
    };
    ui.horizontal_wrapped(|ui| offers.iter().fold(None, |chosen, offer| face(ui, offer).or(chosen))).inner
}

fn numbers(ui: &mut Ui, offers: &[&Offer], by_key: bool) -> Option<String> {
    let chip = |ui: &mut Ui, offer: &Offer| {
        let response =
            widgets::pressable(ui, Vec2::splat(if offers.len() > 12 { 35.0 } else { 44.0 }), &offer.label, true);
        ui.painter().rect_filled(response.rect, theme::CORNER, widgets::fill_of(&response));
        ui.painter().text(
            response.rect.center(),
            egui::Align2::CENTER_CENTER,
            &offer.label,
            theme::bold(17.0),
            theme::TEXT,
        );
        (response.clicked() || by_key && Key::from_name(&offer.label).is_some_and(|key| pressed(ui, key)))
            .then(|| offer.id.clone())
    };
    ui.horizontal_wrapped(|ui| offers.iter().fold(None, |chosen, offer| chip(ui, offer).or(chosen))).inner
}

/// A list in which each click ticks an option or takes its tick away, and a button to be done.
fn ticks(ui: &mut Ui, art: Art, id: Id, offers: &[&Offer], several: Several, room: f32) -> Option<Reply> {
    let mut ticked: Vec<String> = ui.data(|data| data.get_temp(id.with("ticked"))).unwrap_or_default();
    ticked.retain(|one| offers.iter().any(|offer| offer.id == *one));
    let area = egui::ScrollArea::vertical().id_salt(id).max_height(room).min_scrolled_height(room);
    if let Some(clicked) = area.show(ui, |ui| list(ui, art, offers, &ticked)).inner {
        match ticked.iter().position(|one| *one == clicked) {
            Some(place) => drop(ticked.remove(place)),
            None => ticked.push(clicked),
        }
    }
    let is_ready = (several.least..=several.most).contains(&ticked.len());
    let is_done = ui.horizontal_wrapped(|ui| {
        let button = widgets::button(ui, "check", &tr!("Done"), Weight::Primary.or_disabled(is_ready))
            .on_hover_text(tr!("Enter"));
        widgets::text(ui, tr!("%s; %s {picked|picked}", several, ticked.len()), theme::regular(13.0), theme::MUTED);
        is_ready && (button.clicked() || ui.memory(|memory| memory.focused().is_none()) && pressed(ui, Key::Enter))
    });
    let reply = is_done.inner.then(|| Reply::Pick(std::mem::take(&mut ticked)));
    ui.data_mut(|data| data.insert_temp(id.with("ticked"), ticked));
    reply
}

fn list(ui: &mut Ui, art: Art, offers: &[&Offer], ticked: &[String]) -> Option<String> {
    let columns = if offers.len() > ONE_COLUMN && ui.available_width() > 520.0 { 2 } else { 1 };
    let width = (ui.available_width() + 5.0) / columns as f32 - 5.0;
    let mut chosen = None;
    for (line, offers) in offers.chunks(columns).enumerate() {
        // Those side by side are as tall as each other, once they have been drawn once.
        let key = ui.scope_id().with((line, offers.iter().map(|offer| &offer.id).collect::<Vec<_>>(), width as i32));
        let least = ui.data(|data| data.get_temp(key)).unwrap_or(0.0);
        let shown = ui.horizontal_top(|ui| {
            for (place, offer) in (line * columns..).zip(offers) {
                let remark = offer.remark.as_deref().unwrap_or_default();
                let label = offer.label.strip_suffix(remark).unwrap_or(&offer.label).trim_end_matches([' ', ',', ':']);
                let help = offer.help.as_deref().unwrap_or_default();
                let row = Row { label, remark, help, look: offer.look.as_ref(), place: Some(place), refused: false };
                let order = ticked
                    .iter()
                    .position(|id| *id == offer.id)
                    .map(|place| format!("{remark}  {}", tr!("Number %s", place + 1)));
                let row = Row { remark: order.as_deref().unwrap_or(remark), ..row };
                let (response, is_chosen) = row.sized(ui, art, vec2(width, least));
                if order.is_some() {
                    widgets::outline(ui.painter(), response.rect, theme::GOLD);
                }
                chosen = is_chosen.then(|| offer.id.clone()).or(chosen.take());
            }
        });
        ui.data_mut(|data| data.insert_temp(key, shown.response.rect.height()));
    }
    chosen
}
