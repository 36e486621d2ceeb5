//! The show that goes with what happens: sparks, a trap's blast, a summoning's ring, a find held up, and confetti.

use std::f32::consts::TAU;

use delvekit_engine::Look;
use eframe::egui::{Align, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, text::LayoutJob, vec2};

use crate::pictures::Art;
use crate::theme;

/// From 0 to 1. It looks random, and is the same in every frame.
fn scatter(index: usize, salt: usize) -> f32 {
    ((index * 37 + salt * 101 + 11) as f32 * 12.9898).sin().mul_add(43_758.547, 0.5).rem_euclid(1.0)
}

/// Specks that fly out from a point to about `reach`, and die.
pub fn sparks(painter: &Painter, centre: Pos2, reach: f32, color: Color32, done: f32) {
    let flown = 1.0 - (1.0 - done).powi(3);
    for index in (0..10).filter(|_| done < 1.0) {
        let way =
            Vec2::angled((index as f32 + scatter(index, 1)) / 10.0 * TAU) * reach * (0.6 + 0.6 * scatter(index, 2));
        let stroke = Stroke::new(2.5 * (1.0 - done) + 0.5, color.gamma_multiply(1.0 - done * done));
        painter.line_segment([centre + way * flown * 0.7, centre + way * flown], stroke);
    }
}

pub fn blast(painter: &Painter, centre: Pos2, size: f32, done: f32) {
    let grown = 1.0 - (1.0 - done).powi(2);
    let rim = Stroke::new(4.0 * (1.0 - done), theme::BAD.gamma_multiply(1.0 - done));
    painter.circle(centre, size * (0.2 + 0.9 * grown), theme::GOLD.gamma_multiply(0.55 * (1.0 - done).powi(2)), rim);
    sparks(painter, centre, size * 1.3, theme::GOLD, done);
}

/// A ring that closes in on what is appearing, with motes that rise from it.
pub fn summoning(painter: &Painter, rect: Rect, done: f32) {
    let glow = theme::MAGIC.gamma_multiply((4.0 * done * (1.0 - done)).min(1.0));
    let radius = rect.width() * (0.95 - 0.45 * done);
    painter.circle(rect.center(), radius, glow.gamma_multiply(0.25), Stroke::new(2.0, glow));
    for index in 0..12 {
        let round = Vec2::angled((index as f32 / 12.0 + done / 2.0) * TAU) * radius;
        painter.circle_filled(
            rect.center() + round - vec2(0.0, done * rect.width() * 0.5 * scatter(index, 3)),
            2.2,
            glow,
        );
    }
}

/// A card over the board, with a picture and a line. With `is_still` it neither grows nor shines.
pub fn moment(painter: &Painter, art: Art, (look, words): (&Look, &str), done: f32, is_still: bool) {
    let (room, fade) = (painter.clip_rect(), (8.0 * done.min(1.0 - done)).min(1.0));
    let mut job =
        LayoutJob::simple(words.to_owned(), theme::story(21.0), Color32::PLACEHOLDER, room.width().min(400.0) - 60.0);
    job.halign = Align::Center;
    let line = painter.layout_job(job);
    let size = vec2(line.size().x.max(160.0) + 48.0, line.size().y + 128.0);
    let card = Rect::from_center_size(room.center() - vec2(0.0, room.height() * 0.12), size);
    let rim = Stroke::new(2.0, theme::GOLD.gamma_multiply(fade));
    painter.rect(card, 14, theme::PANEL.gamma_multiply(0.96 * fade), rim, StrokeKind::Inside);
    let centre = card.center_top() + vec2(0.0, 56.0);
    let grown = if is_still { 1.0 } else { (done * 7.0).min(1.0) };
    for ray in (0..12).filter(|_| !is_still) {
        let way = Vec2::angled((ray as f32 / 12.0 + done / 8.0) * TAU);
        let far = if ray % 2 == 0 { 50.0 } else { 44.0 };
        painter.line_segment([centre + way * 38.0, centre + way * (38.0 + (far - 38.0) * grown)], rim);
    }
    painter.circle(centre, 33.0, theme::TOKEN.gamma_multiply(fade), rim);
    if !art.fill(painter, look, Rect::from_center_size(centre, Vec2::splat(64.0)), 32.0, fade) {
        art.paint(painter, look, words, Rect::from_center_size(centre, Vec2::splat(40.0)), rim.color);
    }
    painter.galley(card.center_top() + vec2(0.0, 112.0), line, theme::TEXT.gamma_multiply(fade));
}

pub fn confetti(painter: &Painter, done: f32) {
    let (room, colors) = (painter.clip_rect(), [theme::GOLD, theme::HERO, theme::GOOD, theme::MAGIC, theme::PARCHMENT]);
    for index in 0..120 {
        let fallen = done * (1.1 + scatter(index, 4)) - 0.5 * scatter(index, 5);
        let sway = 0.02 * ((done * 6.0 + scatter(index, 6)) * TAU).sin();
        let at = room.lerp_inside(vec2(scatter(index, 7) + sway, fallen));
        let turn = Vec2::angled((done * 5.0 + scatter(index, 8)) * TAU) * 4.5;
        let color = colors[index % colors.len()].gamma_multiply((5.0 * (1.0 - done)).min(1.0));
        painter.line_segment([at - turn, at + turn], Stroke::new(4.0, color));
    }
}
