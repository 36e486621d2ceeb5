//! Icons and packs' art as textures, drawn from their SVG at the size that they are shown.

use std::hash::Hash;

use eframe::egui::{self, Color32, Painter, Rect, TextureHandle};

use crate::icon_list::ICONS;

/// The SVG of an icon, by its name in the Material Design set, such as `bow-arrow`.
fn icon_svg(name: &str) -> Option<Vec<u8>> {
    let wanted = format!("mdi{}", name.replace('-', ""));
    let (_, icon) = ICONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&wanted))?;
    Some(
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="white">{}</svg>"#, icon.data)
            .into_bytes(),
    )
}

/// Draws an SVG that is made only the first time. Gives false if there is none, or it is broken.
fn paint(
    painter: &Painter,
    key: impl Hash + std::fmt::Debug,
    rect: Rect,
    tint: Color32,
    svg: impl FnOnce() -> Option<Vec<u8>>,
) -> bool {
    let context = painter.ctx();
    // Rounding the size up keeps a window that is being resized from making a texture for every pixel.
    let pixels = ((rect.width() * context.pixels_per_point()).ceil().clamp(4.0, 1024.0) as u32).next_multiple_of(4);
    let id = egui::Id::unique(("picture", key, pixels));
    let texture = context.data(|data| data.get_temp::<Option<TextureHandle>>(id)).unwrap_or_else(|| {
        let size = egui::SizeHint::Size { width: pixels, height: pixels, maintain_aspect_ratio: true };
        let image =
            svg().and_then(|svg| egui_extras::image::load_svg_bytes_with_size(&svg, size, &sealed_options()).ok());
        let texture = image.map(|image| context.load_texture("picture", image, egui::TextureOptions::LINEAR));
        context.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    let Some(texture) = texture else { return false };
    let fitted = Rect::from_center_size(
        rect.center(),
        texture.resolution_vec2() * (rect.width() / texture.resolution_vec2().max_elem()),
    );
    painter.image(texture.id(), fitted, Rect::from_min_max(egui::pos2(0.0, 0.0), egui::pos2(1.0, 1.0)), tint);
    true
}

/// A pack's SVG may not pull in any other file.
fn sealed_options() -> resvg::usvg::Options<'static> {
    let mut options = resvg::usvg::Options::default();
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    options
}

pub fn icon(painter: &Painter, name: &str, rect: Rect, color: Color32) -> bool {
    paint(painter, name, rect, color, || icon_svg(name))
}

/// The art of the packs now in force.
#[derive(Clone, Copy)]
pub struct Art<'a> {
    pub adventure: &'a delvekit_engine::Adventure,
    /// Goes up with each reload, so that a changed picture is drawn afresh.
    pub edition: u64,
}

impl Art<'_> {
    /// Draws a look: its art, or else its icon in a colour, or else the first letter of its name.
    pub fn paint(self, painter: &Painter, look: &delvekit_engine::Look, name: &str, rect: Rect, color: Color32) {
        let tint = Color32::WHITE.gamma_multiply(f32::from(color.a()) / 255.0);
        let art = look.art.as_deref().is_some_and(|art| {
            paint(painter, (art, self.edition), rect.expand(rect.width() * 0.2), tint, || self.adventure.art(art))
        });
        if !art && !look.icon.as_deref().is_some_and(|name| icon(painter, name, rect, color)) {
            let initial: String = name.chars().take(1).collect();
            painter.text(
                rect.center(),
                egui::Align2::CENTER_CENTER,
                initial,
                crate::theme::bold((rect.height() * 0.85).max(4.0)),
                color,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_icon_that_the_shipped_packs_name_can_be_drawn() {
        let mut named = 0;
        for (path, bytes) in
            delvekit_mods::FILES.iter().filter(|(path, _)| !path.contains("/tests/") && !path.ends_with(".md"))
        {
            let text = String::from_utf8_lossy(bytes);
            for rest in ["icon: ", "icon = \""].into_iter().flat_map(|mark| text.split(mark).skip(1)) {
                let name: String =
                    rest.chars().take_while(|letter| letter.is_alphanumeric() || *letter == '-').collect();
                assert!(super::icon_svg(&name).is_some(), "{path} names the icon `{name}`");
                named += 1;
            }
        }
        assert!(named > 40);
    }
}
