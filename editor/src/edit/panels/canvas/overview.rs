//! The whole map as one picture, for when its squares are too small to paint singly.

use std::sync::Arc;

use delvekit_document::Terrain;
use eframe::egui::{self, Color32, ColorImage, Painter, TextureHandle};

use super::pieces::terrain_color;
use crate::board::{Camera, Squares};
use crate::pictures;

/// The ground at one pixel a square.
#[derive(Default)]
pub struct Overview(Option<(Arc<Terrain>, TextureHandle)>);

impl Overview {
    pub fn paint(&mut self, painter: &Painter, camera: Camera, terrain: &Arc<Terrain>, bounds: Squares) {
        self.0.take_if(|(of, _)| !Arc::ptr_eq(of, terrain));
        let (_, texture) = self.0.get_or_insert_with(|| {
            let pixels =
                bounds.squares().map(|square| terrain.at(square).map_or(Color32::TRANSPARENT, terrain_color)).collect();
            let image = ColorImage::new([bounds.width() as usize, bounds.height() as usize], pixels);
            (terrain.clone(), painter.ctx().load_texture("overview", image, egui::TextureOptions::NEAREST))
        });
        painter.image(texture.id(), camera.area(bounds), pictures::WHOLE, Color32::WHITE);
    }
}
