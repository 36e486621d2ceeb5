//! What only the editor shows: regions, where things will appear, the order of puzzles, and what each trigger reaches.

use delvekit_document::{Blueprint, Section, SpotKind};
use delvekit_game::pack::Yaml;
use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::hits::{self, LEGIBLE, badge_radius, badges};
use super::layers::Layer;
use super::{Canvas, paint_piece};
use crate::board::{Camera, Squares};
use crate::edit::state::scene::Scene;
use crate::{pictures, theme};

pub fn dashed(painter: &Painter, rect: Rect, color: Color32) {
    let rect = rect.intersect(painter.clip_rect().expand(4.0));
    if rect.is_positive() {
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
        painter.extend(Shape::dashed_line(&corners, Stroke::new(1.5, color), 5.0, 4.0));
    }
}

/// Its number and name, with marks for notes, darkness and a sound.
fn room_label(painter: &Painter, square: Rect, room: &Yaml) {
    let words = format!("{} {}", room.get("number").word(), room.get("name").word());
    let words = painter.layout_no_wrap(words.trim().to_owned(), theme::bold(12.0), theme::INK);
    let has = |key: &str| !room.get(key).is_empty() && room.get(key).as_flag() != Some(false);
    let marks = [("notes", "script-text"), ("dark", "weather-night"), ("sound", "volume-high")];
    let mut icons: Vec<&str> = marks.into_iter().filter(|(key, _)| has(key)).map(|(_, icon)| icon).collect();
    icons.extend((icons.is_empty() && words.is_empty()).then_some("label"));
    let plate = Rect::from_center_size(square.center(), vec2(words.size().x + 15.0 * icons.len() as f32 + 10.0, 19.0));
    painter.rect_filled(plate, 5, theme::PARCHMENT.gamma_multiply(0.9));
    for (place, icon) in (0u8..).zip(icons) {
        let middle = plate.left_center() + vec2(words.size().x + 13.0 + 15.0 * f32::from(place), 0.0);
        pictures::icon(painter, icon, Rect::from_center_size(middle, Vec2::splat(13.0)), theme::INK);
    }
    painter.galley(plate.left_center() + vec2(5.0, -words.size().y / 2.0), words, theme::INK);
}

impl Canvas {
    /// What goes under the things.
    pub(super) fn paint_marks(&self, painter: &Painter, scene: &Scene, camera: Camera, blueprint: &Blueprint) {
        let is_seen = |rect: &Squares| painter.clip_rect().intersects(camera.area(*rect));
        for region in blueprint.regions.iter().filter(|_| self.layers.is_shown(Layer::Regions)) {
            // A tile's own regions are many, and are not the creator's, so they keep in the background.
            let is_own = region.item.is_some();
            let rects = region.rects.iter().copied().filter(is_seen);
            for (index, rect) in rects.map(|rect| camera.area(rect).shrink(1.0)).enumerate() {
                let wash = if rect.area() > 12.0 * camera.size.powi(2) { 0.05 } else { 0.16 };
                painter.rect_filled(rect, 2, theme::MAGIC.gamma_multiply(if is_own { wash } else { 0.0 }));
                if camera.size >= LEGIBLE {
                    dashed(painter, rect, theme::MAGIC.gamma_multiply(if is_own { 1.0 } else { 0.25 }));
                }
                if index == 0 && camera.size >= LEGIBLE {
                    let ink =
                        theme::MAGIC.lerp_to_gamma(theme::TEXT, 0.6).gamma_multiply(if is_own { 1.0 } else { 0.45 });
                    let (at, anchor) = if is_own {
                        (rect.left_bottom() + vec2(6.0, -3.0), Align2::LEFT_BOTTOM)
                    } else {
                        (rect.right_top() + vec2(-6.0, 3.0), Align2::RIGHT_TOP)
                    };
                    painter.text(at, anchor, delvekit_game::name::title(&region.name), theme::bold(12.0), ink);
                }
            }
        }
        for spot in
            blueprint.spots.iter().filter(|spot| self.layers.is_shown(hits::layer_of(spot)) && is_seen(&spot.rect))
        {
            let rect = camera.area(spot.rect);
            match &spot.kind {
                SpotKind::Spawn(piece) => paint_piece(painter, scene.art, piece, hits::place(camera, piece), true),
                SpotKind::Stairs => {
                    _ = pictures::icon(painter, "stairs", rect.shrink(camera.size * 0.15), theme::PARCHMENT)
                }
                SpotKind::PuzzleSquare(icon) => {
                    painter.rect(
                        rect.shrink(camera.size * 0.12),
                        5,
                        theme::COUNTER,
                        Stroke::new(1.5, theme::MAGIC),
                        StrokeKind::Inside,
                    );
                    pictures::icon(
                        painter,
                        icon.as_deref().unwrap_or("star-four-points"),
                        rect.shrink(camera.size * 0.24),
                        theme::MAGIC,
                    );
                }
                SpotKind::Room(room) if camera.size >= LEGIBLE => room_label(painter, rect, room),
                SpotKind::Room(_) => {}
                SpotKind::Place if hits::is_shown(scene, spot) => {
                    _ = painter.rect_filled(rect, 2, theme::GOLD.gamma_multiply(0.14))
                }
                SpotKind::Place => {}
            }
        }
    }
}

/// What goes over the things. `selectable` is false for a plan that is not the dungeon's own.
pub fn wires(painter: &Painter, scene: &Scene, camera: Camera, blueprint: &Blueprint, selectable: bool) {
    let selected = scene.selection.only().filter(|_| selectable);
    let name = selected.and_then(|item| blueprint.name_of(item));
    let radius = badge_radius(camera);
    let centre = |rect: &Squares| camera.area(*rect).center();
    for wiring in &blueprint.wirings {
        let names_it = |(sort, name): &(_, String)| {
            wiring.references.iter().any(|(refers, part)| refers == sort && part.word() == name)
        };
        let is_lit = !selectable || selected == Some(wiring.item) || name.as_ref().is_some_and(names_it);
        let targets = || wiring.to.iter().flatten();
        if matches!(wiring.item.section, Section::Puzzles | Section::Links) {
            let color = if wiring.item.section == Section::Links { theme::PARCHMENT } else { theme::MAGIC };
            for (from, to) in targets().zip(targets().skip(1)) {
                wire(painter, [centre(from), centre(to)], camera.size, color, is_lit);
            }
        } else {
            for to in targets() {
                for from in &wiring.from {
                    wire(painter, [centre(from), centre(to)], camera.size, theme::GOLD, is_lit);
                }
                if selected == Some(wiring.item) {
                    dashed(painter, camera.area(*to), theme::GOLD);
                }
            }
        }
    }
    for wiring in
        blueprint.wirings.iter().filter(|wiring| wiring.item.section == Section::Puzzles && camera.size >= LEGIBLE)
    {
        for (number, step) in (1..).zip(&wiring.to).filter_map(|(number, step)| Some((number, (*step)?))) {
            let at = camera.area(step).right_top() + vec2(-0.5, 0.5) * radius;
            painter.circle_filled(at, radius, theme::MAGIC);
            painter.text(at, Align2::CENTER_CENTER, format!("{number}"), theme::bold(11.0), theme::INK);
        }
    }
    for (item, at) in badges(blueprint, camera).into_iter().filter(|(_, at)| painter.clip_rect().contains(*at)) {
        let (fill, ink) = if selected == Some(item) { (theme::GOLD, theme::INK) } else { (theme::TOKEN, theme::GOLD) };
        painter.circle(at, radius, fill, Stroke::new(1.0, theme::GOLD));
        pictures::icon(painter, "lightning-bolt", Rect::from_center_size(at, Vec2::splat(radius * 1.5)), ink);
    }
}

/// A line between two tokens that stops short of both. A lit one is dashed, and has a head.
pub fn wire(painter: &Painter, [from, to]: [Pos2; 2], size: f32, color: Color32, is_lit: bool) {
    let way = (to - from).normalized();
    let length = from.distance(to);
    if length < size * 0.9 || !painter.clip_rect().intersects(Rect::from_two_pos(from, to)) {
        return;
    }
    let ends = [from + way * size * 0.36, to - way * size * 0.4];
    if !is_lit || length > 4000.0 {
        painter.line_segment(ends, Stroke::new(1.2, color.gamma_multiply(0.4)));
        return;
    }
    painter.extend(Shape::dashed_line(&ends, Stroke::new(2.0, color), 7.0, 5.0));
    let barb = |side: f32| ends[1] - way * 9.0 + way.rot90() * 4.5 * side;
    painter.add(Shape::convex_polygon(vec![ends[1], barb(1.0), barb(-1.0)], color, Stroke::NONE));
}
