//! The grain of floors and walls: one grey texture, made here, that each terrain's colour is laid over.

use delvekit_engine::Square;
use eframe::egui::emath::RectTransform;
use eframe::egui::{Color32, ColorImage, Id, Mesh, Painter, Rect, TextureHandle, TextureOptions, pos2, vec2};

use super::Camera;

/// The texture is so many patches along a side, each of so many pixels. The first is blank and the second is masonry.
const PATCHES: u32 = 4;
const PIXELS: u32 = 64;

#[derive(Clone, Copy)]
pub enum Surface {
    Plain,
    /// Any number, which picks one of the stones.
    Flagstone(u32),
    /// Courses that line up with this square.
    Masonry(Rect),
}

pub struct Stonework {
    mesh: Mesh,
    /// Grain is lost on very small squares, and would only shimmer.
    grained: bool,
}

fn noise(x: u32, y: u32) -> f32 {
    let mixed = (x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca6b)).wrapping_mul(0xc2b2_ae35);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x27d4_eb2f) >> 8) as f32 / (1 << 24) as f32
}

/// Noise that changes smoothly over so many pixels.
fn cloud(x: u32, y: u32, scale: u32) -> f32 {
    let (column, row) = (x / scale, y / scale);
    let [across, down] = [x, y].map(|at| (at % scale) as f32 / scale as f32);
    let along = |row| eframe::egui::lerp(noise(column, row)..=noise(column + 1, row), across);
    eframe::egui::lerp(along(row)..=along(row + 1), down)
}

fn shade(x: u32, y: u32) -> f32 {
    let patch = y / PIXELS * PATCHES + x / PIXELS;
    let u = x % PIXELS;
    let v = y % PIXELS;
    let grain = 0.8 + 0.09 * cloud(x, y, 20) + 0.06 * cloud(x, y, 6) + 0.05 * noise(x, y);
    let (course, along) = (v / 13, u + v / 13 % 2 * 16);
    match patch {
        0 => 1.0,
        1 if v % 13 == 12 || along % 32 == 31 => 0.5,
        1 => grain - 0.16 * noise(along / 32 % 2, course),
        _ if u.max(v) >= PIXELS - 2 => grain - 0.12,
        _ if u.min(v) < 2 => grain + 0.08,
        _ => grain,
    }
}

impl Stonework {
    /// It has room for so many rectangles, since a mesh that grows leaves copies of itself behind.
    pub fn new(painter: &Painter, camera: Camera, room: usize) -> Stonework {
        let context = painter.ctx();
        let id = Id::unique("stone");
        let side = PATCHES * PIXELS;
        let texture = context.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
            let greys: Vec<u8> =
                (0..side * side).map(|index| (255.0 * shade(index % side, index / side)) as u8).collect();
            let made = context.load_texture(
                "stone",
                ColorImage::from_gray([side as usize; 2], &greys),
                TextureOptions::LINEAR,
            );
            context.data_mut(|data| data.insert_temp(id, made.clone()));
            made
        });
        let mut mesh = Mesh::with_texture(texture.id());
        mesh.reserve_vertices(4 * room);
        mesh.reserve_triangles(2 * room);
        Stonework { mesh, grained: camera.size >= 16.0 }
    }

    pub fn lay(&mut self, rect: Rect, color: Color32, surface: Surface) {
        self.mesh.add_rect_with_uv(rect, self.part(rect, surface), color);
    }

    /// Lays a whole square or hex, so many points in from its sides.
    pub fn lay_whole(&mut self, camera: Camera, at: Square, inset: f32, color: Color32, surface: Surface) {
        if !camera.lattice.is_hexes() {
            return self.lay(camera.rect(at).shrink(inset), color, surface);
        }
        let corners = camera.corners(at, inset);
        let rect = Rect::from_points(&corners);
        // A stone's bevel is for a square, so a hex has only its middle.
        let part = self.part(rect, surface);
        let part = if matches!(surface, Surface::Flagstone(_)) { part.scale_from_center(0.9) } else { part };
        super::add_polygon(&mut self.mesh, &corners, color, |at| RectTransform::from_to(rect, part).transform_pos(at));
    }

    /// The part of the texture that covers a rectangle.
    fn part(&self, rect: Rect, surface: Surface) -> Rect {
        let patch = |number: u32| {
            let corner = pos2((number % PATCHES) as f32, (number / PATCHES) as f32);
            let side = 1.0 / PATCHES as f32;
            Rect::from_min_size(corner * side, vec2(side, side)).shrink(0.5 * side / PIXELS as f32)
        };
        match surface {
            Surface::Flagstone(number) if self.grained => patch(2 + number % (PATCHES * PATCHES - 2)),
            Surface::Masonry(square) if self.grained => RectTransform::from_to(square, patch(1)).transform_rect(rect),
            _ => Rect::from_center_size(patch(0).center(), vec2(0.0, 0.0)),
        }
    }

    pub fn finish(self) -> Mesh {
        self.mesh
    }
}
