//! What is drawn over the board for a moment: dice, shots, spells, and the figures that rise from the hurt.

use std::f32::consts::TAU;

use delvekit_engine::Rolled;
use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::tokens;
use crate::board::Camera;
use crate::pictures::Art;
use crate::table::animation::Motion;
use crate::table::faces;
use crate::table::scene::Scene;
use crate::theme;

/// How far through its beat a die comes to rest.
const LANDS: f32 = 0.33;

pub fn paint(painter: &Painter, camera: Camera, scene: &Scene) {
    let place = |id: &str| scene.update.view.thing(id).map(|token| tokens::place(camera, scene, token));
    for (motion, done) in scene.timeline.motions() {
        match motion {
            Motion::Walk(..) | Motion::Appear(_) | Motion::Vanish(_) => {}
            Motion::Blow(actor, target) => {
                if let Some((from, to)) = place(actor).zip(place(target)) {
                    blow(painter, camera, from, to, done);
                }
            }
            Motion::Spell(caster, target) => {
                if let Some(from) = place(caster) {
                    spell(
                        painter,
                        camera,
                        from.center(),
                        target.as_deref().and_then(place).unwrap_or(from).center(),
                        done,
                    );
                }
            }
            Motion::Die(actor, roll) => {
                let over = actor.as_deref().and_then(place).map(|rect| rect.center_top() - vec2(0.0, 24.0));
                let over = over.unwrap_or(painter.clip_rect().center_top());
                if roll.shown.is_empty() && roll.opposing.is_empty() {
                    die(painter, painter.clip_rect().shrink(44.0).clamp(over), roll, done);
                } else {
                    own_dice(painter, scene.art, over, roll, done);
                }
            }
            Motion::Word(id, words, bad) => {
                let color = bad.map_or(theme::TEXT, |bad| if bad { theme::BAD } else { theme::GOOD });
                let at = place(id).map(|rect| rect.center_top() + vec2(0.0, 8.0 - done * 26.0));
                if let Some(at) = at {
                    outlined(painter, at, words, if bad.is_some() { 26.0 } else { 18.0 }, color, 1.0 - done.powi(3));
                }
            }
            Motion::Banner(words) => {
                let room = painter.clip_rect();
                let fade = (4.0 * done.min(1.0 - done)).min(1.0);
                let strip = Rect::from_center_size(room.center_top() + vec2(0.0, 90.0), vec2(room.width(), 56.0));
                painter.rect_filled(strip, 0, theme::BACKDROP.gamma_multiply(0.85 * fade));
                painter.text(
                    strip.center(),
                    Align2::CENTER_CENTER,
                    words,
                    theme::story(28.0),
                    theme::GOLD.gamma_multiply(fade),
                );
            }
        }
    }
}

fn outlined(painter: &Painter, at: Pos2, words: &str, size: f32, color: Color32, fade: f32) {
    for (offset, color) in [(vec2(1.5, 1.5), theme::BACKDROP), (vec2(-1.0, -1.0), theme::BACKDROP), (Vec2::ZERO, color)]
    {
        painter.text(at + offset, Align2::CENTER_CENTER, words, theme::bold(size), color.gamma_multiply(fade));
    }
}

/// A slash from close by, and a shot from farther off.
fn blow(painter: &Painter, camera: Camera, from: Rect, to: Rect, done: f32) {
    let stroke = Stroke::new(3.0, theme::TEXT);
    if from.expand(camera.size * 0.9).intersects(to) {
        let across = vec2(1.0, 0.8) * camera.size * 0.42;
        let at = |along: f32| to.center() + across * (2.0 * along.clamp(0.0, 1.0) - 1.0);
        painter.line_segment([at(2.0 * done - 1.0), at(2.0 * done)], stroke);
    } else {
        let tip = from.center().lerp(to.center(), (1.6 * done).min(1.0));
        let back = (from.center() - to.center()).normalized();
        painter.line_segment([tip, tip + back * camera.size * 0.5], stroke);
        painter.circle_filled(tip, 3.5, theme::GOLD);
    }
}

/// A mote that flies to its target, and bursts there.
fn spell(painter: &Painter, camera: Camera, from: Pos2, to: Pos2, done: f32) {
    let flown = (2.0 * done).min(1.0);
    let burst = (2.0 * done - 1.0).max(0.0);
    let glow = theme::MAGIC.gamma_multiply(1.0 - burst);
    painter.line_segment(
        [from.lerp(to, (flown - 0.4 + burst).clamp(0.0, 1.0)), from.lerp(to, flown)],
        Stroke::new(4.0, glow),
    );
    painter.circle(
        from.lerp(to, flown),
        camera.size * (0.14 + 0.6 * burst),
        glow.gamma_multiply(0.5),
        Stroke::new(2.0, glow),
    );
    for spark in 0..8 {
        let way = Vec2::angled((spark as f32 / 8.0 + done / 3.0) * TAU);
        painter.circle_filled(
            from.lerp(to, flown) + way * camera.size * (0.25 + 0.7 * burst),
            2.5,
            theme::TEXT.gamma_multiply(1.0 - burst),
        );
    }
}

/// It tumbles, and lands on what was rolled. Beside it then comes the total against what was needed.
fn die(painter: &Painter, centre: Pos2, roll: &Rolled, done: f32) {
    let digits =
        roll.dice.split('d').nth(1).and_then(|rest| rest.split(|letter: char| !letter.is_ascii_digit()).next());
    let faces: u32 = digits.and_then(|faces| faces.parse().ok()).unwrap_or(6);
    let spin = (1.0 - done / LANDS).max(0.0);
    let fade = (8.0 * (1.0 - done)).min(1.0);
    let (corners, tilt) = match faces {
        4 => (3, -0.25),
        6 => (4, 0.125),
        8 => (4, 0.0),
        10 | 12 => (5, -0.25),
        _ => (6, 0.25),
    };
    let color = match roll.success.filter(|_| spin == 0.0) {
        Some(success) => {
            if success {
                theme::GOOD
            } else {
                theme::BAD
            }
        }
        None => theme::GOLD,
    };
    let centre = centre - vec2(30.0 * spin * spin, 14.0 * (spin * TAU).sin().abs() * spin);
    let corner = |index: i32| {
        centre
            + Vec2::angled((index as f32 / corners as f32 + tilt - spin * spin) * TAU)
                * if corners < 5 { 23.0 } else { 20.0 }
    };
    let rim = Stroke::new(2.0, theme::BACKDROP.gamma_multiply(fade));
    painter.add(Shape::convex_polygon((0..corners).map(corner).collect(), color.gamma_multiply(fade), rim));
    let result = roll.result.unwrap_or_default();
    let face = if spin > 0.0 { (result + (spin * 9.0) as i64 * 7).rem_euclid(faces.max(1).into()) + 1 } else { result };
    painter.text(centre, Align2::CENTER_CENTER, face, theme::bold(17.0), theme::INK.gamma_multiply(fade));
    if let (Some(total), Some(against), true) = (roll.total, roll.against, spin == 0.0) {
        outlined(painter, centre - vec2(0.0, 32.0), &format!("{total} against {against}"), 14.0, theme::TEXT, fade);
    }
}

/// A pack's own dice bounce to rest in a row, and those that oppose them in a row above.
fn own_dice(painter: &Painter, art: Art, centre: Pos2, roll: &Rolled, done: f32) {
    const SIZE: f32 = 32.0;
    const MOST: usize = 12;
    let spin = (1.0 - done / LANDS).max(0.0);
    let fade = (8.0 * (1.0 - done)).min(1.0);
    let room = vec2(roll.shown.len().max(roll.opposing.len()).min(MOST) as f32 / 2.0 + 0.5, 2.5) * (SIZE + 4.0);
    let bounds = painter.clip_rect();
    let centre = bounds.shrink2(room.min(bounds.size() / 2.0)).clamp(centre);
    for (row, all) in [(0.0, &roll.shown), (-1.5, &roll.opposing)] {
        let count = all.len().min(MOST);
        for (place, face) in all.iter().take(MOST).enumerate() {
            let bounce = 14.0 * spin * ((spin + place as f32 / 3.0) * TAU).sin().abs();
            let offset = vec2(place as f32 - (count as f32 - 1.0) / 2.0, row) * (SIZE + 4.0) - vec2(0.0, bounce);
            faces::paint(painter, art, face, Rect::from_center_size(centre + offset, Vec2::splat(SIZE)), fade);
        }
    }
    if let (Some(total), Some(against), true) = (roll.total, roll.against, spin == 0.0) {
        outlined(painter, centre - vec2(0.0, 27.0), &format!("{total} against {against}"), 13.0, theme::TEXT, fade);
    }
}
