//! The hand of whoever is to act, as cards that can be read and played.

use delvekit_engine::{Card, Panel};
use delvekit_game::tr;
use delvekit_table::{Aiming, Intent};
use eframe::egui::{self, Align, Rect, Stroke, StrokeKind, Ui, Vec2, text::LayoutJob, vec2};

use super::scene::{Request, Scene};
use crate::{theme, widgets};

const CARD: Vec2 = vec2(112.0, 140.0);
/// The height of the strip that holds them, with room for one to be lifted.
pub const HEIGHT: f32 = CARD.y + 24.0;

/// The creature whose hand and piles are shown: the one who is to choose, or else the first whose hand can be seen.
pub fn holder<'a>(scene: &Scene<'a>) -> Option<&'a String> {
    let view = &scene.update.view;
    let acting = scene.decision().and_then(|decision| decision.actor.as_ref()).or(view.current.as_ref());
    let owners = || view.panels.iter().filter(|panel| panel.hand().next().is_some()).filter_map(|it| it.owner.as_ref());
    let is_choosing = scene.decision().is_some();
    acting.filter(|acting| is_choosing || owners().any(|owner| owner == *acting)).or_else(|| owners().next()).or(acting)
}

/// The panels that are nobody's, and the holder's.
pub fn panels<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a Panel> + use<'a> {
    let holder = holder(scene);
    scene.update.view.panels.iter().filter(move |panel| panel.owner.is_none() || panel.owner.as_ref() == holder)
}

/// Whether any hand can be seen. The strip stays while one can, so that the board does not jump at each turn.
pub fn is_wanted(scene: &Scene) -> bool {
    scene.update.view.panels.iter().any(|panel| panel.hand().next().is_some())
}

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let cards: Vec<&Card> = panels(scene).flat_map(Panel::hand).collect();
    ui.style_mut().always_scroll_the_only_direction = true;
    let margin = (ui.available_width() - cards.len() as f32 * (CARD.x + 8.0)) / 2.0;
    egui::ScrollArea::horizontal().show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 8.0;
            ui.add_space(margin.max(0.0));
            for (place, card) in cards.iter().enumerate() {
                ui.push_id(place, |ui| offer(ui, scene, card));
            }
        });
    });
}

fn offer(ui: &mut Ui, scene: &mut Scene, card: &Card) {
    let is_playable = scene.table.is_playable(scene.player, &card.id) && !scene.timeline.is_playing();
    let aimed = scene.table.targets(scene.player, &scene.focus.aiming);
    let is_picked = matches!(scene.focus.aiming, Aiming::Action { way: Some(_), .. })
        && aimed.first().is_some_and(|offer| offer.split_id().1 == Some(&card.id));
    // One that cannot be played can still be pressed, to hear why.
    let response = widgets::pressable(ui, CARD + vec2(0.0, 8.0), &tr!("Card: %s", card.name), true);
    let lift = if is_picked || is_playable && response.hovered() { 0.0 } else { 8.0 };
    let rect = Rect::from_min_size(response.rect.min + vec2(0.0, lift), CARD);
    face(ui, scene, card, rect, is_playable);
    if is_picked {
        widgets::outline(ui.painter(), rect, theme::GOLD);
    }
    let words = card.description.as_deref().unwrap_or_default();
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(words));
    if response.on_hover_text(format!("{}\n{words}", card.name).trim_end()).clicked() {
        let intent =
            if is_picked { Intent::Aim(Aiming::Nothing) } else { scene.table.press_card(scene.player, &card.id) };
        scene.requests.push(Request::of(intent, rect.left_top()));
    }
}

fn face(ui: &Ui, scene: &Scene, card: &Card, rect: Rect, is_playable: bool) {
    let painter = ui.painter().with_clip_rect(rect.expand(1.0).intersect(ui.clip_rect()));
    let color = card.look.color.map_or(theme::GOLD, theme::rgb);
    painter.rect(rect, theme::CORNER, theme::PARCHMENT, Stroke::new(2.0, color), StrokeKind::Inside);
    let window = Rect::from_min_size(rect.min + vec2(6.0, 24.0), vec2(CARD.x - 12.0, 48.0));
    painter.rect_filled(window, 3, theme::TOKEN.lerp_to_gamma(color, 0.18));
    if !scene.art.fill(&painter, &card.look, window, 3.0, 1.0) {
        scene.art.paint(
            &painter,
            &card.look,
            &card.name,
            Rect::from_center_size(window.center(), Vec2::splat(32.0)),
            color,
        );
    }
    let name = widgets::clipped(ui, &card.name, theme::bold(12.0), theme::INK, CARD.x - 12.0);
    painter.galley(rect.center_top() + vec2(-name.size().x / 2.0, 6.0), name, theme::INK);
    let words = card.description.clone().unwrap_or_default();
    let mut words = LayoutJob::simple(words, theme::regular(11.0), theme::INK, CARD.x - 12.0);
    words.halign = Align::Center;
    words.wrap.max_rows = 4;
    painter.galley(window.center_bottom() + vec2(0.0, 5.0), painter.layout_job(words), theme::INK);
    if !is_playable {
        painter.rect_filled(rect, theme::CORNER, theme::BACKDROP.gamma_multiply(0.35));
    }
}
