//! Creatures and counters on the board, and the figures that rise from them when they are hurt.

use delvekit_engine::Token;
use eframe::egui::{self, Align2, Painter, Rect, Vec2, vec2};

use super::{Camera, corner};
use crate::table::Scene;
use crate::{theme, widgets};

const SLIDE_SECONDS: f32 = 0.2;
const FIGURE_SECONDS: f64 = 1.1;

/// The things in the order that they are drawn, so that the last on a square is the one to point at.
pub fn layered<'a>(scene: &Scene<'a>) -> Vec<&'a Token> {
    let mut things: Vec<&Token> = scene.shown.view.things.iter().collect();
    things.sort_by_key(|token| (token.creature && token.standing, token.blocks));
    things
}

pub fn paint(painter: &Painter, camera: Camera, scene: &Scene) {
    let things = layered(scene);
    for token in &things {
        let eased = |axis: &str, value: f32| {
            painter.ctx().animate_value_with_time(egui::Id::unique((&token.id, axis)), value, SLIDE_SECONDS)
        };
        let slide = vec2(eased("x", token.at.x as f32), eased("y", token.at.y as f32)) - corner(token.at);
        let rect = camera.token(token).translate(slide * camera.size);
        match (token.creature, painter.clip_rect().intersects(rect)) {
            (true, true) => creature(painter, scene, token, rect),
            (false, true) => counter(painter, scene, token, rect),
            (_, false) => {}
        }
    }
    things.iter().for_each(|token| rising_figure(painter, token, camera.token(token)));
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
        scene.shown.view.current.as_ref() == Some(&token.id),
    );
    if token.standing {
        widgets::health_bar(
            painter,
            Rect::from_center_size(rect.center() + vec2(0.0, radius), vec2(radius * 1.6, 5.0)),
            token,
        );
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

/// Shows how a thing's health has just changed. The game does not wait for it.
fn rising_figure(painter: &Painter, token: &Token, rect: Rect) {
    let (context, Some(hp)) = (painter.ctx(), token.hp) else { return };
    let now = context.input(|input| input.time);
    let (change, age) = context.data_mut(|data| {
        let (last, change, since) = data.get_temp_mut_or(egui::Id::unique((&token.id, "hp")), (hp, 0, now));
        if *last != hp {
            (*change, *since, *last) = (hp - *last, now, hp);
        }
        (*change, ((now - *since) / FIGURE_SECONDS) as f32)
    });
    if change != 0 && age < 1.0 {
        let (at, fade) = (rect.center_top() - vec2(0.0, age * 22.0), 1.0 - age.powi(3));
        for (offset, color) in [(1.5, theme::BACKDROP), (0.0, if change < 0 { theme::BAD } else { theme::GOOD })] {
            painter.text(
                at + Vec2::splat(offset),
                Align2::CENTER_CENTER,
                format!("{change:+}"),
                theme::bold(24.0),
                color.gamma_multiply(fade),
            );
        }
        context.request_repaint();
    }
}
