//! The game that is paused, drawn over the dungeon that it is a game of.

use delvekit_engine::{Square, View};
use eframe::egui::{Painter, Stroke};

use crate::board::Camera;
use crate::pictures::Art;
use crate::{theme, widgets};

/// Whether a creature that begins on a square is now elsewhere, or gone.
pub fn has_left(view: &View, id: &str, start: Square) -> bool {
    view.thing(id).is_some_and(|token| token.at != start || !token.standing)
}

/// Each creature where it now is, with its health. A ring marks one that cannot be edited there.
pub fn paint(painter: &Painter, art: Art, camera: Camera, view: &View, is_at_its_start: impl Fn(&str, Square) -> bool) {
    for token in view.things.iter().filter(|token| token.creature) {
        let rect = camera.place(token.at, token.size, None);
        let has_moved = !is_at_its_start(&token.id, token.at);
        if !painter.clip_rect().intersects(rect) || !has_moved && token.hp == token.max_hp {
            continue;
        }
        widgets::portrait(painter, art, token, rect.center(), rect.width() * 0.39, false);
        if has_moved && token.standing {
            painter.circle_stroke(rect.center(), rect.width() * 0.47, Stroke::new(1.5, theme::GOOD));
        }
        let foot = rect.shrink(rect.width() * 0.1);
        widgets::health_bar(painter, foot.with_min_y(foot.bottom() - 3.0), token);
    }
}
