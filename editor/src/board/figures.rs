//! The token of a creature or a counter.

use delvekit_engine::Look;
use eframe::egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::pictures::Art;
use crate::theme;

#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub look: &'a Look,
    pub name: &'a str,
    /// Its side's colour, or a counter's.
    pub color: Color32,
    pub faint: bool,
}

impl Figure<'_> {
    fn fade(self) -> f32 {
        if self.faint { 0.5 } else { 1.0 }
    }

    fn ink(self) -> Color32 {
        self.look.color.map_or(self.color, theme::rgb).gamma_multiply(self.fade())
    }

    /// A creature's round token.
    pub fn disc(self, painter: &Painter, art: Art, centre: Pos2, radius: f32) {
        self.outline(painter, centre, radius);
        // A portrait has no ink to take its colour, so the ground does.
        let own = self.look.color.filter(|_| self.look.art.is_some() && self.color == theme::HERO);
        let ground = own.map_or(theme::TOKEN, |own| theme::TOKEN.lerp_to_gamma(theme::rgb(own), 0.5));
        painter.circle_filled(centre, radius, ground.gamma_multiply(self.fade()));
        if !art.fill(painter, self.look, Rect::from_center_size(centre, Vec2::splat(radius * 2.0)), radius, self.fade())
        {
            art.paint(
                painter,
                self.look,
                self.name,
                Rect::from_center_size(centre, Vec2::splat(radius * 1.2)),
                self.ink(),
            );
        }
        painter.circle_stroke(centre, radius, Stroke::new(radius * 0.13, self.color.gamma_multiply(self.fade())));
    }

    /// Sides differ in shape as well as in colour: a foe's token has spikes, and a neutral one has corners.
    fn outline(self, painter: &Painter, centre: Pos2, radius: f32) {
        let color = self.color.gamma_multiply(self.fade());
        if self.color == theme::NEUTRAL {
            painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(radius * 2.05)), radius * 0.3, color);
        } else if self.color == theme::BAD {
            let at = |turn: f32, reach: f32| centre + Vec2::angled(turn * std::f32::consts::TAU / 8.0) * radius * reach;
            for spike in (0..8).map(|spike| spike as f32 + 0.5) {
                let points = vec![at(spike - 0.28, 1.0), at(spike, 1.3), at(spike + 0.28, 1.0)];
                painter.add(eframe::egui::Shape::convex_polygon(points, color, Stroke::NONE));
            }
        }
    }

    /// What blocks the way is a solid chit. What can be walked over is only its picture.
    pub fn chit(self, painter: &Painter, art: Art, rect: Rect, blocks: bool) {
        let chit = rect.shrink(rect.width() * 0.12);
        let corner = (rect.width() * 0.12).min(6.0);
        if blocks {
            painter.rect_filled(chit.translate(vec2(1.0, 2.0)), corner, theme::SHADOW);
            let rim = Stroke::new(1.5, self.ink());
            painter.rect(chit, corner, theme::COUNTER.gamma_multiply(self.fade()), rim, StrokeKind::Inside);
        }
        if !art.fill(painter, self.look, chit.shrink(1.5), corner, self.fade()) {
            let ink = self.ink().gamma_multiply(if blocks { 1.0 } else { 0.8 });
            art.paint(painter, self.look, self.name, chit.shrink(chit.width() * 0.17), ink);
        }
    }
}
