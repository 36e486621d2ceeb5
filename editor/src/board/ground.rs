//! Floors, walls and terrain. The plain parts go into one mesh, since a map may show thousands of squares.

use delvekit_engine::{Background, Edge, Look, Square};
use eframe::egui::emath::RectTransform;
use eframe::egui::{Color32, Mesh, Painter, Rect, Shape, Stroke, vec2};

use super::stone::{Stonework, Surface};
use super::{Camera, Squares};
use crate::pictures::{self, Art};
use crate::theme;

/// Below this many points a square, cracks and icons are left out.
const DETAIL: f32 = 16.0;

#[derive(Clone, Copy)]
pub struct Floor<'a> {
    pub wall: bool,
    pub blocks: bool,
    pub link: bool,
    pub look: &'a Look,
}

/// Draws the squares within `bounds` that `ground` knows.
pub fn paint_ground<'a>(
    painter: &Painter,
    (camera, art): (Camera, Art),
    bounds: Squares,
    background: Option<&Background>,
    ground: impl Fn(Square) -> Option<Floor<'a>>,
) {
    let showing = camera.showing(painter.clip_rect(), bounds);
    let mut known: Vec<(Square, Floor)> =
        Vec::with_capacity((showing.width().max(0) * showing.height().max(0)) as usize);
    known.extend(showing.squares().filter_map(|at| Some((at, ground(at)?))));
    let picture = background.and_then(|picture| Some((picture.area, art.backdrop(painter.ctx(), &picture.art)?)));
    let is_pictured = |at: Square| picture.as_ref().is_some_and(|(area, _)| area.contains(at));
    if let Some((area, texture)) = &picture {
        // It shows wherever the picture is clear.
        let mut beneath = Mesh::default();
        for (at, _) in known.iter().filter(|(at, floor)| is_pictured(*at) && !floor.wall) {
            camera.fill_in_rows(&mut beneath, *at, theme::FLOOR);
        }
        painter.add(beneath);
        let mut mesh = Mesh::with_texture(texture.id());
        let within = RectTransform::from_to(camera.area(*area), pictures::WHOLE);
        for (at, _) in known.iter().filter(|(at, _)| is_pictured(*at)) {
            super::add_polygon(&mut mesh, &camera.corners(*at, 0.0), Color32::WHITE, |at| within.transform_pos(at));
        }
        painter.add(mesh);
    }
    let (mut grout, mut mesh) = (Mesh::default(), Stonework::new(painter, camera, 2 * known.len()));
    for &(at, floor) in &known {
        let rect = camera.rect(at);
        let own = floor.look.color.map(theme::rgb);
        if is_pictured(at) {
            if let Some(color) = own {
                mesh.lay_whole(camera, at, 0.0, color.gamma_multiply(0.5), Surface::Plain);
            }
        } else if floor.wall {
            rim(&mut mesh, camera, at, own.unwrap_or(theme::WALL), |square| {
                ground(square).is_some_and(|other| !other.wall)
            });
        } else {
            camera.fill_in_rows(
                &mut grout,
                at,
                own.map_or(theme::GROUT, |own| own.lerp_to_gamma(theme::BACKDROP, 0.25)),
            );
            let stone = own.unwrap_or(theme::FLOOR).lerp_to_gamma(theme::BACKDROP, (grain(at) % 8) as f32 * 0.011);
            mesh.lay_whole(
                camera,
                at,
                if camera.size < DETAIL { 0.5 } else { 1.0 },
                stone,
                Surface::Flagstone(grain(at)),
            );
            if camera.size >= DETAIL
                && !camera.lattice.is_hexes()
                && ground(at.offset(0, -1)).is_some_and(|above| above.wall)
            {
                mesh.lay(rect.with_max_y(rect.top() + camera.size * 0.14), theme::SHADOW, Surface::Plain);
            }
        }
    }
    painter.add(grout);
    painter.add(mesh.finish());
    for &(at, floor) in known.iter().filter(|(_, floor)| camera.size >= DETAIL && !floor.wall) {
        detail(painter, art, camera.rect(at), floor, Some(grain(at)).filter(|_| !is_pictured(at)));
    }
}

/// A wall shows only as a rim on the floor beside it, so where the floor meets the unknown there is none.
fn rim(mesh: &mut Stonework, camera: Camera, at: Square, color: Color32, is_floor: impl Fn(Square) -> bool) {
    if camera.lattice.is_hexes() {
        if camera.lattice.sides(at).any(is_floor) {
            mesh.lay_whole(camera, at, 1.0, color, Surface::Masonry(camera.area(Squares::sized(at, 1))));
        }
        return;
    }
    for (color, reach, surface) in
        [(color, 0.5, Surface::Masonry(camera.rect(at))), (theme::BACKDROP, 0.05, Surface::Plain)]
    {
        for beside in Squares::sized(at, 1).grown(1).squares().filter(|square| is_floor(*square)) {
            mesh.lay(
                camera.rect(beside).expand((camera.size * reach).round().max(1.0)).intersect(camera.rect(at)),
                color,
                surface,
            );
        }
    }
}

/// Each stone has a shade, and perhaps a crack, that follow from where it is.
fn grain(at: Square) -> u32 {
    ((at.x.wrapping_mul(73_856_093) ^ at.y.wrapping_mul(19_349_663)) as u32).wrapping_mul(2_654_435_761) >> 16
}

fn detail(painter: &Painter, art: Art, rect: Rect, floor: Floor, grain: Option<u32>) {
    let (size, look) = (rect.width(), floor.look);
    if floor.link {
        pictures::icon(painter, "stairs", rect.shrink(size * 0.2), theme::PARCHMENT);
    } else if look.icon.is_some() || look.art.is_some() {
        let (margin, ink) = if floor.blocks { (0.1, theme::MUTED) } else { (0.28, theme::GLINT) };
        if !art.fill(painter, look, rect, 0.0, 1.0) {
            art.paint(
                painter,
                look,
                "",
                rect.shrink(size * margin),
                if look.art.is_some() { Color32::WHITE } else { ink },
            );
        }
    } else if let Some(grain) = grain.filter(|grain| grain % 7 == 3) {
        let start = rect.min + vec2(0.15 + (grain % 5) as f32 * 0.08, 0.2 + (grain % 3) as f32 * 0.12) * size;
        let crack = vec![start, start + vec2(0.2, 0.13) * size, start + vec2(0.26, 0.36) * size];
        painter.add(Shape::line(crack, Stroke::new(1.0, theme::GROUT)));
    }
}

pub fn paint_thin_walls<'a>(
    painter: &Painter,
    camera: Camera,
    walls: impl Iterator<Item = &'a (Square, Edge)> + Clone,
) {
    let mut mesh = Mesh::default();
    let screen = painter.clip_rect().expand(camera.size);
    for (color, thickness) in [(theme::BACKDROP, 0.18), (theme::THIN_WALL, 0.1)] {
        for &(square, edge) in walls.clone().filter(|(square, _)| screen.intersects(camera.rect(*square))) {
            mesh.add_colored_rect(camera.edge(square, edge, (camera.size * thickness).max(1.0)), color);
        }
    }
    painter.add(mesh);
}
