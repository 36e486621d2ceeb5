//! What is drawn over the board for a moment: each motion of the timeline, and the blows, spells and figures among them.

use std::f32::consts::TAU;

use delvekit_engine::Look;
use delvekit_game::game::hosting;
use eframe::egui::{Color32, FontId, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use super::{dice, flourishes, tokens};
use crate::board::Camera;
use crate::table::animation::Motion;
use crate::table::scene::Scene;
use crate::theme;

pub fn paint(painter: &Painter, camera: Camera, scene: &Scene) {
    let place = |id: &str| scene.update.view.thing(id).map(|token| tokens::place(camera, scene, token));
    let over = |id: Option<&str>| {
        id.and_then(place).map_or(painter.clip_rect().center_top(), |rect| rect.center_top() - vec2(0.0, 24.0))
    };
    let look_of = |def: &Option<String>| Some(hosting::definition(scene.table.game(), def.as_deref()?)?.1);
    let is_still = scene.options.still;
    if let Some((actor, roll)) = scene.timeline.waiting() {
        dice::waiting(painter, over(actor), roll);
    }
    for (motion, done) in scene.timeline.motions() {
        match motion {
            Motion::Walk(..) | Motion::Vanish(_) => {}
            Motion::Blow(..) | Motion::Spell(..) | Motion::Burst(_) | Motion::Appear(_) if is_still => {}
            Motion::Appear(id) => {
                if let Some(rect) = place(id).filter(|_| scene.update.view.thing(id).is_some_and(|it| it.creature)) {
                    flourishes::summoning(painter, rect, done);
                }
            }
            Motion::Blow(actor, target) => {
                if let Some((from, to)) = place(actor).zip(place(target)) {
                    blow(painter, camera, from, to, done);
                }
            }
            Motion::Spell(caster, target, with) => {
                if let Some(from) = place(caster) {
                    let to = target.as_deref().and_then(place).unwrap_or(from);
                    spell(painter, camera, scene, [from.center(), to.center()], look_of(with), done);
                }
            }
            Motion::Burst(id) => {
                if let Some(rect) = place(id) {
                    flourishes::blast(painter, rect.center(), camera.size, done);
                }
            }
            Motion::Die(actor, roll) if roll.shown.is_empty() && roll.opposing.is_empty() => {
                dice::numbered(painter, over(actor.as_deref()), roll, done, is_still);
            }
            Motion::Die(actor, roll) => dice::own(painter, scene.art, over(actor.as_deref()), roll, done, is_still),
            Motion::Moment(words, with, actor) => {
                let actor = actor.as_deref().and_then(|id| scene.update.view.thing(id)).map(|token| token.look.clone());
                let look = look_of(with).or(actor).unwrap_or_else(|| Look::of_icon("treasure-chest"));
                flourishes::moment(painter, scene.art, (&look, words), done, is_still);
            }
            Motion::Confetti => flourishes::confetti(painter, done),
            Motion::Word(id, words, bad) => {
                let color = bad.map_or(theme::TEXT, |bad| if bad { theme::BAD } else { theme::GOOD });
                if let Some(rect) = place(id) {
                    if bad.is_some() && !is_still {
                        flourishes::sparks(painter, rect.center(), camera.size * 0.8, color, 3.0 * done);
                    }
                    let at = rect.center_top() + vec2(0.0, if is_still { 0.0 } else { 8.0 - done * 26.0 });
                    outlined(painter, at, words, if bad.is_some() { 26.0 } else { 18.0 }, color, 1.0 - done.powi(3));
                }
            }
            Motion::Banner(words) => {
                let room = painter.clip_rect();
                let fade = (4.0 * done.min(1.0 - done)).min(1.0);
                let strip = Rect::from_center_size(room.center_top() + vec2(0.0, 90.0), vec2(room.width(), 56.0));
                painter.rect_filled(strip, 0, theme::BACKDROP.gamma_multiply(0.85 * fade));
                centred(painter, strip.center(), words, theme::story(28.0), theme::GOLD.gamma_multiply(fade));
            }
        }
    }
}

/// Text that is laid out once, however its colour changes from frame to frame.
pub fn centred(painter: &Painter, at: Pos2, words: &str, font: FontId, color: Color32) {
    let galley = painter.layout_no_wrap(words.to_owned(), font, Color32::PLACEHOLDER);
    painter.galley(at - galley.size() / 2.0, galley, color);
}

pub fn outlined(painter: &Painter, at: Pos2, words: &str, size: f32, color: Color32, fade: f32) {
    for (offset, color) in [(vec2(1.5, 1.5), theme::BACKDROP), (vec2(-1.0, -1.0), theme::BACKDROP), (Vec2::ZERO, color)]
    {
        centred(painter, at + offset, words, theme::bold(size), color.gamma_multiply(fade));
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
fn spell(painter: &Painter, camera: Camera, scene: &Scene, [from, to]: [Pos2; 2], look: Option<Look>, done: f32) {
    let flown = (2.0 * done).min(1.0);
    let burst = (2.0 * done - 1.0).max(0.0);
    let glow = look.as_ref().and_then(|look| look.color).map_or(theme::MAGIC, theme::rgb).gamma_multiply(1.0 - burst);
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
    if let Some(look) = look.filter(|look| !look.is_none()) {
        let rect = Rect::from_center_size(from.lerp(to, flown), Vec2::splat(camera.size * 0.45));
        scene.art.paint(painter, &look, "", rect, theme::TEXT.gamma_multiply(1.0 - burst));
    }
    for spark in 0..8 {
        let way = Vec2::angled((spark as f32 / 8.0 + done / 3.0) * TAU);
        painter.circle_filled(
            from.lerp(to, flown) + way * camera.size * (0.25 + 0.7 * burst),
            2.5,
            theme::TEXT.gamma_multiply(1.0 - burst),
        );
    }
}
