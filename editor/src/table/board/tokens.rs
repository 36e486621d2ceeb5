//! Creatures and counters on the board.

use delvekit_engine::Token;
use eframe::egui::{Align2, Painter, Rect, Vec2, vec2};

use crate::board::{Camera, centre};
use crate::table::animation::Motion;
use crate::table::scene::Scene;
use crate::{theme, widgets};

/// A thing that is coming into view is drawn once it has grown to this much of its size.
const SMALLEST: f32 = 0.3;

impl Camera {
    pub(super) fn token(self, token: &Token) -> Rect {
        self.place(token.at, token.size, token.edge)
    }
}

/// The things in the order that they are drawn, so that the last on a square is the one to point at.
pub fn layered<'a>(scene: &Scene<'a>) -> Vec<&'a Token> {
    let mut things: Vec<&Token> = scene.update.view.things.iter().collect();
    things.sort_by_key(|token| (token.creature && token.standing, token.blocks));
    things
}

/// Where a thing is drawn just now: on its way along a walk, or leaning into a blow.
pub fn place(camera: Camera, scene: &Scene, token: &Token) -> Rect {
    let middle = |at| centre(camera.lattice, at);
    let is_still = scene.options.still;
    let walked = scene.timeline.walk_of(&token.id).and_then(|(path, done)| {
        let along = if is_still { done.ceil() } else { done } * path.len().checked_sub(1)? as f32;
        let from = middle(*path.get(along as usize)?);
        let to = middle(*path.get(along.ceil() as usize)?);
        Some(from + (to - from) * along.fract())
    });
    let lean = scene.timeline.motions().find_map(|(motion, done)| match motion {
        Motion::Blow(actor, target) if *actor == token.id => {
            let toward = middle(scene.update.view.thing(target)?.at) - middle(token.at);
            Some(
                toward.normalized()
                    * (done * std::f32::consts::PI).sin()
                    * if toward.length() < 2.0 { 0.45 } else { -0.1 },
            )
        }
        Motion::Word(id, _, Some(true)) if *id == token.id && done < 0.25 => {
            Some(vec2((done * 75.0).sin() * 0.06, 0.0))
        }
        _ => None,
    });
    let offset = walked.map_or(Vec2::ZERO, |at| at - middle(token.at)) + lean.filter(|_| !is_still).unwrap_or_default();
    camera.token(token).translate(offset * camera.size)
}

pub fn paint(painter: &Painter, camera: Camera, scene: &Scene) {
    let things = layered(scene);
    let leaving = scene.timeline.leaving().filter(|token| scene.update.view.thing(&token.id).is_none());
    let near = painter.clip_rect().expand(12.0 * camera.size);
    for token in things.iter().copied().chain(leaving).filter(|token| near.intersects(camera.token(token))) {
        let scale = scene.timeline.scale_of(&token.id);
        if scale < SMALLEST {
            continue;
        }
        let mut rect = place(camera, scene, token).scale_from_center(if scene.options.still { 1.0 } else { scale });
        // A pet, or anything else that a creature stands over and that has a picture of its own, peeps out.
        let is_over = |other: &&Token| other.creature && other.standing && other.at == token.at;
        if !token.creature && token.edge.is_none() && token.look.art.is_some() && things.iter().any(is_over) {
            rect = Rect::from_center_size(rect.left_bottom() + vec2(0.12, -0.14) * camera.size, rect.size() * 0.55);
        }
        match (token.creature, painter.clip_rect().intersects(rect)) {
            (true, true) => creature(painter, scene, scene.as_seen(token), rect),
            (false, true) => counter(painter, scene, token, rect),
            (_, false) => {}
        }
    }
    // What lies under a chest or a door, such as a trap that has been found, shows at its corner.
    let flat = things.iter().filter(|token| !token.creature && !token.blocks && !token.spent);
    for token in flat.filter(|token| painter.clip_rect().intersects(camera.token(token))) {
        if things
            .iter()
            .any(|other| other.blocks && !other.creature && (other.at, other.edge) == (token.at, token.edge))
        {
            let badge = Rect::from_center_size(
                camera.token(token).left_top() + Vec2::splat(camera.size * 0.2),
                Vec2::splat(camera.size * 0.3),
            );
            painter.circle_filled(badge.center(), badge.width() * 0.65, theme::TOKEN);
            scene.art.paint(painter, &token.look, &token.name, badge, theme::BAD);
        }
    }
}

fn creature(painter: &Painter, scene: &Scene, token: &Token, rect: Rect) {
    let radius = rect.width() * if token.standing { 0.39 } else { 0.29 };
    if token.standing {
        painter.circle_filled(rect.center() + vec2(1.0, 3.0), radius * 1.08, theme::SHADOW);
    }
    widgets::portrait(
        painter,
        scene.art,
        token,
        rect.center(),
        radius,
        scene.update.view.current.as_ref() == Some(&token.id) && !scene.timeline.is_playing(),
    );
    if token.standing {
        widgets::health_bar(
            painter,
            Rect::from_center_size(rect.center() + vec2(0.0, radius), vec2(radius * 1.6, 5.0)),
            token,
        );
        if let Some(number) = token.number {
            let at = rect.left_top() + Vec2::splat(rect.width() * 0.17);
            painter.circle_filled(at, rect.width().min(68.0) * 0.14, theme::TOKEN);
            painter.text(
                at,
                Align2::CENTER_CENTER,
                number,
                theme::bold((rect.width().min(68.0) * 0.2).round()),
                theme::TEXT,
            );
        }
        for (index, effect) in token.effects.iter().take(3).enumerate() {
            let badge = Rect::from_center_size(
                rect.right_top() + vec2(-0.15, 0.15 + 0.26 * index as f32) * rect.width(),
                Vec2::splat(rect.width() * 0.19),
            );
            painter.circle_filled(badge.center(), badge.width() * 0.7, theme::TOKEN);
            scene.art.paint(painter, &effect.look, &effect.name, badge, theme::GOLD);
        }
    }
}

fn counter(painter: &Painter, scene: &Scene, token: &Token, rect: Rect) {
    let chit = rect.shrink(rect.width() * 0.12);
    widgets::figure(token).chit(painter, scene.art, rect, token.blocks);
    if token.hp != token.max_hp {
        widgets::health_bar(
            painter,
            Rect::from_center_size(chit.center_bottom(), vec2(chit.width() * 0.8, 5.0)),
            token,
        );
    }
}
