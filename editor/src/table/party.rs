//! The left panel: the party, and what the creature whose turn it is carries.

use delvekit_engine::{Badge, Token};
use eframe::egui::{self, Align2, Rect, Sense, Ui, Vec2, vec2};

use super::Scene;
use crate::{theme, widgets};

/// A card shows this many rows of notes, so that four heroes fit. Pointing at it shows them all.
const NOTE_ROWS: usize = 4;

pub fn show(ui: &mut Ui, scene: &Scene) {
    let view = &scene.shown.view;
    let mut party: Vec<&Token> = view.things.iter().filter(|token| token.creature && token.in_party()).collect();
    party.sort_by_key(|token| view.order.iter().position(|id| *id == token.id).unwrap_or(usize::MAX));
    let picked = egui::Id::unique("picked hero");
    egui::ScrollArea::vertical().show(ui, |ui| {
        widgets::heading(ui, "Party");
        for token in &party {
            if member(ui, scene, token) {
                ui.data_mut(|data| data.insert_temp(picked, (token.id.clone(), view.current.clone())));
            }
        }
        // A hero that was clicked is shown until the turn passes.
        let clicked =
            ui.data(|data| data.get_temp::<(String, Option<String>)>(picked)).filter(|(_, turn)| *turn == view.current);
        let acting = scene.shown.decision.as_ref().and_then(|decision| decision.actor.clone());
        if let Some(token) = clicked.map(|(id, _)| id).or(acting).and_then(|id| view.thing(&id)) {
            ui.add_space(8.0);
            widgets::heading(ui, &format!("{} carries", token.name));
            for same in
                token.gear.chunk_by(|a, b| a.name == b.name).chain(token.inventory.chunk_by(|a, b| a.name == b.name))
            {
                carried(ui, scene, &same[0], same.len());
            }
        }
        if !view.notes.is_empty() {
            widgets::heading(ui, "Notes");
        }
        for note in &view.notes {
            widgets::text(ui, format!("{}: {}", note.label, note.value), theme::regular(13.0), theme::TEXT);
        }
    });
}

fn member(ui: &mut Ui, scene: &Scene, token: &Token) -> bool {
    let notes: Vec<&str> =
        token.effects.iter().map(|effect| &effect.name).chain(&token.status).map(String::as_str).collect();
    let line = if token.standing { notes.join(" · ") } else { "Down".to_owned() };
    let mut line = egui::text::LayoutJob::simple(line, theme::regular(12.0), theme::MUTED, ui.available_width() - 78.0);
    line.wrap.max_rows = NOTE_ROWS;
    let line = ui.painter().layout_job(line);
    let cut_short = if line.elided { notes.as_slice() } else { &[] };
    let label = format!("{}, {} of {}", token.name, token.hp.unwrap_or(0), token.max_hp.unwrap_or(0));
    let response = widgets::pressable(ui, vec2(ui.available_width(), 59.0 + line.size().y), &label, true);
    let (rect, painter) = (response.rect, ui.painter_at(response.rect));
    painter.rect_filled(rect, theme::CORNER, widgets::fill_of(&response));
    if scene.shown.view.current.as_ref() == Some(&token.id) {
        widgets::outline(&painter, rect, theme::GOLD);
    }
    widgets::portrait(&painter, scene.art, token, rect.min + vec2(33.0, 37.0), 20.0, false);
    let health = token.hp.zip(token.max_hp).map(|(hp, max)| format!("{hp} / {max}")).unwrap_or_default();
    let health = painter.text(
        rect.right_top() + vec2(-12.0, 19.0),
        Align2::RIGHT_CENTER,
        health,
        theme::regular(13.0),
        theme::MUTED,
    );
    let room = painter.with_clip_rect(rect.with_max_x(health.left() - 4.0));
    room.text(rect.min + vec2(66.0, 19.0), Align2::LEFT_CENTER, &token.name, theme::bold(15.0), theme::TEXT);
    widgets::health_bar(
        &painter,
        Rect::from_min_size(rect.min + vec2(66.0, 34.0), vec2(rect.width() - 78.0, 6.0)),
        token,
    );
    painter.galley(rect.min + vec2(66.0, 48.0), line, theme::MUTED);
    let tip: Vec<&str> = token.description.as_deref().into_iter().chain(cut_short.iter().copied()).collect();
    if tip.is_empty() { response } else { response.on_hover_text(tip.join("\n")) }.clicked()
}

fn carried(ui: &mut Ui, scene: &Scene, item: &Badge, count: usize) {
    let row = ui.horizontal(|ui| {
        ui.add_space(4.0);
        let (icon, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
        scene.art.paint(ui.painter(), &item.look, &item.name, icon, theme::GOLD);
        let name = if count > 1 { format!("{} × {count}", item.name) } else { item.name.clone() };
        ui.add(egui::Label::new(egui::RichText::new(name).font(theme::regular(13.0))).wrap());
    });
    if let Some(line) = &item.description {
        row.response.on_hover_text(line);
    }
}
