//! Dice that tumble over the board.

use std::f32::consts::TAU;

use delvekit_engine::Rolled;
use delvekit_game::tr;
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::effects::{centred, outlined};
use crate::pictures::Art;
use crate::table::faces;
use crate::theme;

/// How far through its beat a die comes to rest.
const LANDS: f32 = 0.4;
/// More numbered dice than these are shown as one, with what they came to.
const MOST_NUMBERED: usize = 8;

/// The faces of the first die that a roll names.
pub fn sides(roll: &Rolled) -> u32 {
    let digits =
        roll.dice.split('d').nth(1).and_then(|rest| rest.split(|letter: char| !letter.is_ascii_digit()).next());
    digits.and_then(|faces| faces.parse().ok()).unwrap_or(6)
}

/// One numbered die, showing some text. It is turned by `turn` of a circle.
pub fn solid(
    painter: &Painter,
    (centre, radius): (Pos2, f32),
    sides: u32,
    turn: f32,
    face: &str,
    [fill, ink]: [Color32; 2],
) {
    let (corners, tilt) = match sides {
        4 => (3, -0.25),
        6 => (4, 0.125),
        8 => (4, 0.0),
        10 | 12 => (5, -0.25),
        _ => (6, 0.25),
    };
    let reach = radius * if corners < 5 { 1.15 } else { 1.0 };
    let corner = |index: i32| centre + Vec2::angled((index as f32 / corners as f32 + tilt + turn) * TAU) * reach;
    painter.add(Shape::convex_polygon((0..corners).map(corner).collect(), fill, Stroke::new(radius / 12.0, ink)));
    centred(painter, centre, face, theme::bold((radius * 0.85).round().max(11.0)), ink);
}

/// How far a die has yet to tumble, from 1 to 0, and how plainly it is seen.
fn progress(done: f32, is_still: bool) -> (f32, f32) {
    (if is_still { 0.0 } else { (1.0 - done / LANDS).max(0.0) }, (8.0 * (1.0 - done)).min(1.0))
}

fn verdict(painter: &Painter, at: Pos2, roll: &Rolled, fade: f32) {
    if let (Some(total), Some(against)) = (roll.total, roll.against) {
        outlined(painter, at, &tr!("%s against %s", total, against), 14.0, theme::TEXT, fade);
    }
}

/// Dice that wait for a click. Nothing of how they fall is shown.
pub fn waiting(painter: &Painter, centre: Pos2, roll: &Rolled) {
    let centre = painter.clip_rect().shrink2(vec2(70.0, 50.0)).clamp(centre);
    solid(painter, (centre, 24.0), sides(roll), 0.0, "?", [theme::GOLD, theme::INK]);
    outlined(painter, centre - vec2(0.0, 38.0), &tr!("Click to roll %s", roll.dice), 15.0, theme::TEXT, 1.0);
}

/// They tumble, and land on what was rolled. Over them then comes the total against what was needed.
pub fn numbered(painter: &Painter, centre: Pos2, roll: &Rolled, done: f32, is_still: bool) {
    let ((spin, fade), sides) = (progress(done, is_still), sides(roll));
    let each: Vec<i64> = match roll.faces.len() {
        1..=MOST_NUMBERED => roll.faces.iter().map(|face| i64::from(*face)).collect(),
        _ => vec![roll.result.unwrap_or_default()],
    };
    let (radius, count) = (if each.len() > 2 { 15.0 } else { 20.0 }, each.len() as f32);
    let room = vec2(count * radius * 1.15 + 24.0, 48.0).min(painter.clip_rect().size() / 2.0);
    let centre = painter.clip_rect().shrink2(room).clamp(centre);
    let color = match roll.success.filter(|_| spin == 0.0) {
        Some(true) => theme::GOOD,
        Some(false) => theme::BAD,
        None => theme::GOLD,
    };
    for (place, result) in each.into_iter().enumerate() {
        let bounce = 22.0 * spin * ((1.5 * spin + place as f32 / 5.0) * TAU).sin().abs();
        let at = centre + vec2((place as f32 - (count - 1.0) / 2.0) * radius * 2.3 - 56.0 * spin * spin, -bounce);
        let tumbling = (result + ((spin * 9.0) as i64 + 1) * 7).rem_euclid(sides.max(1).into()) + 1;
        let face = if spin > 0.0 { tumbling } else { result }.to_string();
        let colors = [color, theme::INK].map(|color| color.gamma_multiply(fade));
        solid(painter, (at, radius), sides, -1.5 * spin * spin, &face, colors);
    }
    if spin == 0.0 {
        verdict(painter, centre - vec2(0.0, 32.0), roll, fade);
    }
}

/// A pack's own dice bounce to rest in a row, and those that oppose them in a row above.
pub fn own(painter: &Painter, art: Art, centre: Pos2, roll: &Rolled, done: f32, is_still: bool) {
    const SIZE: f32 = 32.0;
    const MOST: usize = 12;
    let (spin, fade) = progress(done, is_still);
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
    if spin == 0.0 {
        verdict(painter, centre - vec2(0.0, 27.0), roll, fade);
    }
}
