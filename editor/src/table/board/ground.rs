//! Floors, walls, terrain and the marks of puzzles.

use delvekit_engine::{Ground, Mark};
use eframe::egui::{Align2, Color32, Painter, Shape, Stroke, vec2};

use super::Camera;
use crate::table::Scene;
use crate::{pictures, theme};

pub fn paint(painter: &Painter, camera: Camera, scene: &Scene) {
    let view = &scene.shown.view;
    let on_screen = || {
        view.ground.iter().filter(|ground| painter.clip_rect().expand(camera.size).intersects(camera.rect(ground.at)))
    };
    let floors = || on_screen().filter(|ground| !ground.wall);
    // A wall shows only as a rim on the floor beside it, so where the floor meets the unknown there is none.
    let rim = camera.size * 0.26;
    for (color, reach) in [(theme::WALL, rim), (theme::BACKDROP, rim * 0.28)] {
        for wall in on_screen().filter(|ground| ground.wall) {
            let within = painter.with_clip_rect(camera.rect(wall.at).expand(0.5).intersect(painter.clip_rect()));
            let color = wall.look.color.filter(|_| color == theme::WALL).map_or(color, theme::rgb);
            for square in delvekit_engine::Rect::sized(wall.at, 1).grown(1).squares() {
                if view.ground_at(square).is_some_and(|ground| !ground.wall) {
                    within.rect_filled(camera.rect(square).expand(reach), reach * 0.4, color);
                }
            }
        }
    }
    floors().for_each(|ground| flagstone(painter, camera, scene, ground));
    view.marks.iter().for_each(|one| mark(painter, camera, scene, one));
    for ground in floors().filter(|ground| !ground.in_sight) {
        painter.rect_filled(camera.rect(ground.at), 0.0, theme::DUSK);
    }
    for (color, thickness) in [(theme::BACKDROP, 0.18), (theme::WALL, 0.11)] {
        for &(square, edge) in &view.walls {
            painter.rect_filled(camera.edge(square, edge, camera.size * thickness), 1.0, color);
        }
    }
}

/// Each stone has a shade, and perhaps a crack, that follow from where it is.
fn flagstone(painter: &Painter, camera: Camera, scene: &Scene, ground: &Ground) {
    let (rect, size) = (camera.rect(ground.at), camera.size);
    let grain = ((ground.at.x.wrapping_mul(73_856_093) ^ ground.at.y.wrapping_mul(19_349_663)) as u32)
        .wrapping_mul(2_654_435_761)
        >> 16;
    let base = ground.look.color.map_or(theme::FLOOR, theme::rgb);
    painter.rect_filled(
        rect,
        0.0,
        ground.look.color.map_or(theme::GROUT, |_| base.lerp_to_gamma(theme::BACKDROP, 0.25)),
    );
    painter.rect_filled(rect.shrink(1.0), 2.0, base.lerp_to_gamma(theme::BACKDROP, (grain % 8) as f32 * 0.011));
    if ground.link {
        pictures::icon(painter, "stairs", rect.shrink(size * 0.2), theme::PARCHMENT);
    } else if ground.look.icon.is_some() || ground.look.art.is_some() {
        let (margin, ink) = if ground.blocks { (0.1, theme::MUTED) } else { (0.28, theme::GLINT) };
        scene.art.paint(
            painter,
            &ground.look,
            "",
            rect.shrink(size * margin),
            if ground.look.art.is_some() { Color32::WHITE } else { ink },
        );
    } else if grain % 7 == 3 {
        let start = rect.min + vec2(0.15 + (grain % 5) as f32 * 0.08, 0.2 + (grain % 3) as f32 * 0.12) * size;
        painter.add(Shape::line(
            vec![start, start + vec2(0.2, 0.13) * size, start + vec2(0.26, 0.36) * size],
            Stroke::new(1.0, theme::GROUT),
        ));
    }
}

fn mark(painter: &Painter, camera: Camera, scene: &Scene, mark: &Mark) {
    let (rect, color) =
        (camera.rect(mark.at), if mark.lit { theme::GOLD } else { theme::PARCHMENT.gamma_multiply(0.6) });
    painter.circle(
        rect.center(),
        camera.size * 0.42,
        if mark.lit { theme::GOLD.gamma_multiply(0.3) } else { theme::SHADOW },
        Stroke::new(1.5, color),
    );
    match mark.look.icon {
        _ if mark.number.is_some() => {
            let number = mark.number.unwrap_or_default().to_string();
            painter.circle_filled(rect.center(), camera.size * 0.26, theme::TOKEN);
            painter.text(rect.center(), Align2::CENTER_CENTER, number, theme::bold(camera.size * 0.36), color);
        }
        Some(_) => scene.art.paint(painter, &mark.look, &mark.name, rect.shrink(camera.size * 0.24), color),
        None => {
            _ = pictures::icon(
                painter,
                if mark.lit { "fire" } else { "star-four-points" },
                rect.shrink(camera.size * 0.24),
                color,
            )
        }
    }
}
