//! The ground that the seat knows, the dusk over what it only remembers, and the marks of puzzles.

use delvekit_engine::{Mark, Token};
use eframe::egui::{Align2, Mesh, Painter, Pos2, Rect, Stroke};

use crate::board::{self, Camera, Floor};
use crate::table::scene::Scene;
use crate::{pictures, theme};

pub fn paint(painter: &Painter, camera: Camera, scene: &Scene) {
    let view = &scene.update.view;
    let Some(bounds) = view.bounds() else { return };
    board::paint_ground(painter, (camera, scene.art), bounds, view.background.as_ref(), |square| {
        view.ground_at(square).map(|ground| Floor {
            wall: ground.wall,
            blocks: ground.blocks,
            link: ground.link,
            look: &ground.look,
        })
    });
    for one in &view.marks {
        mark(painter, camera, scene, one);
    }
    let mut veil = Mesh::default();
    for ground in
        view.ground.iter().filter(|ground| !ground.wall && painter.clip_rect().intersects(camera.rect(ground.at)))
    {
        let shades = [(ground.dark, theme::GLOOM), (!ground.in_sight, theme::DUSK)].into_iter().filter(|(on, _)| *on);
        for (_, color) in shades {
            camera.fill_in_rows(&mut veil, ground.at, color);
        }
    }
    torchlight(&mut veil, camera, scene, painter.clip_rect());
    painter.add(veil);
    board::paint_thin_walls(painter, camera, view.walls.iter());
    for trigger in &view.triggers {
        let things = trigger.things.iter().filter_map(|id| view.thing(id)).map(|token| camera.token(token));
        for rect in trigger.areas.iter().map(|area| camera.area(*area)).chain(things) {
            let rim = Stroke::new(1.5, theme::MAGIC);
            painter.rect(rect, 4.0, theme::MAGIC.gamma_multiply(0.1), rim, eframe::egui::StrokeKind::Inside);
        }
    }
}

/// A warm glow on the ground in sight of each light, and a fainter one about the heroes. It is only for show.
fn torchlight(mesh: &mut Mesh, camera: Camera, scene: &Scene, room: Rect) {
    let view = &scene.update.view;
    let lamps =
        view.things.iter().filter(|token| token.standing && (token.light > 0 || token.creature && token.in_party()));
    let lamp = |token: &Token| {
        let (reach, strength) = if token.light > 0 { (token.light.min(6) as f32 + 0.8, 0.3) } else { (3.2, 0.11) };
        (super::tokens::place(camera, scene, token).center(), reach * camera.size, strength)
    };
    let lamps: Vec<(Pos2, f32, f32)> =
        lamps.map(lamp).filter(|(at, reach, _)| room.expand(*reach).contains(*at)).collect();
    let glow = |at: Pos2| {
        let each = lamps.iter().map(|(lamp, reach, strength)| strength * (1.0 - lamp.distance(at) / reach).max(0.0));
        each.fold(0.0, |most: f32, one| most.max(one) + 0.3 * most.min(one)).min(0.36)
    };
    for ground in view.ground.iter().filter(|ground| ground.in_sight && !ground.wall && !ground.dark) {
        let rect = camera.rect(ground.at);
        if room.intersects(rect) && lamps.iter().any(|(lamp, reach, _)| rect.distance_to_pos(*lamp) < *reach) {
            let first = mesh.vertices.len();
            camera.fill(mesh, ground.at, 0.0, theme::TORCH);
            for corner in &mut mesh.vertices[first..] {
                corner.color = theme::TORCH.gamma_multiply(glow(corner.pos));
            }
        }
    }
}

fn mark(painter: &Painter, camera: Camera, scene: &Scene, mark: &Mark) {
    let rect = camera.rect(mark.at);
    let color = if mark.lit { theme::GOLD } else { theme::PARCHMENT.gamma_multiply(0.6) };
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
