//! Draws icons and packs' art, from textures of about the size that they are shown.

use std::sync::atomic::{AtomicU64, Ordering};

use delvekit_document::Catalogue;
use delvekit_engine::{Adventure, Look};
use delvekit_tools::icons::icon_paths;
use eframe::egui::{self, Color32, Context, Painter, Rect, TextureHandle, pos2};

use crate::textures::texture;

pub const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
/// Pixels along a side.
const LARGEST_TEXTURE: usize = 4_096;

fn icon_svg(name: &str) -> Option<Vec<u8>> {
    let paths = icon_paths(name)?;
    Some(
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="white">{paths}</svg>"#)
            .into_bytes(),
    )
}

/// Rounding the size up keeps a view that is being zoomed from making a texture for every pixel.
fn pixels(painter: &Painter, width: f32) -> u32 {
    let exact = (width * painter.pixels_per_point()).ceil().clamp(4.0, 1024.0) as u32;
    if exact <= 64 { exact.next_multiple_of(4) } else { exact.next_power_of_two() }
}

fn fit(painter: &Painter, texture: Option<TextureHandle>, rect: Rect, tint: Color32) -> bool {
    let Some(texture) = texture else { return false };
    let size = texture.resolution_vec2() * (rect.width() / texture.resolution_vec2().max_elem());
    painter.image(texture.id(), Rect::from_center_size(rect.center(), size), WHOLE, tint);
    true
}

pub fn icon(painter: &Painter, name: &str, rect: Rect, color: Color32) -> bool {
    fit(painter, texture(painter.ctx(), (name, 0), pixels(painter, rect.width()), || icon_svg(name)), rect, color)
}

/// Loaded packs, as a source of pictures.
pub trait Gallery {
    fn picture(&self, name: &str) -> Option<Vec<u8>>;
}

impl Gallery for Adventure {
    fn picture(&self, name: &str) -> Option<Vec<u8>> {
        self.art(name)
    }
}

impl Gallery for delvekit_game::pack::Content {
    fn picture(&self, name: &str) -> Option<Vec<u8>> {
        self.file(name)
    }
}

impl Gallery for Catalogue {
    fn picture(&self, name: &str) -> Option<Vec<u8>> {
        self.file(name)
    }
}

impl Gallery for delvekit_tools::packages::Cards {
    fn picture(&self, name: &str) -> Option<Vec<u8>> {
        Self::picture(self, name)
    }
}

/// A number for packs that have just loaded, so that their pictures are read again.
pub fn next_edition() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(1);
    LAST.fetch_add(1, Ordering::Relaxed)
}

/// The art of the packs now in force.
#[derive(Clone, Copy)]
pub struct Art<'a> {
    pub gallery: &'a dyn Gallery,
    pub edition: u64,
}

impl Gallery for () {
    fn picture(&self, _: &str) -> Option<Vec<u8>> {
        None
    }
}

impl Art<'_> {
    /// For where there are no pictures.
    pub const NONE: Art<'static> = Art { gallery: &(), edition: 0 };

    fn texture(self, context: &Context, art: &str, pixels: u32) -> Option<TextureHandle> {
        texture(context, (art, self.edition), pixels, || {
            delvekit_game::pack::own_picture(art).or_else(|| self.gallery.picture(art))
        })
    }

    /// A picture as large as it can be shown.
    pub fn backdrop(self, context: &Context, art: &str) -> Option<TextureHandle> {
        self.texture(context, art, context.input(|input| input.max_texture_side).min(LARGEST_TEXTURE) as u32)
    }

    /// Draws a look: its art, or else its icon in a colour, or else the first letter of its name.
    pub fn paint(self, painter: &Painter, look: &Look, name: &str, rect: Rect, color: Color32) {
        let tint = Color32::WHITE.gamma_multiply(f32::from(color.a()) / 255.0);
        let wider = rect.expand(rect.width() * 0.2);
        let art = look.art.as_deref().and_then(|art| self.texture(painter.ctx(), art, pixels(painter, wider.width())));
        if !fit(painter, art, wider, tint) && !look.icon.as_deref().is_some_and(|name| icon(painter, name, rect, color))
        {
            let initial: String = name.chars().take(1).collect();
            let font = crate::theme::bold((rect.height() * 0.85).round().max(4.0));
            painter.text(rect.center(), egui::Align2::CENTER_CENTER, initial, font, color);
        }
    }

    /// Covers a rounded square with the middle of a look's art, if that is a painting or a photograph and not a drawing.
    pub fn fill(self, painter: &Painter, look: &Look, rect: Rect, corner: f32, fade: f32) -> bool {
        let art = look
            .art
            .as_deref()
            .filter(|art| !art.rsplit('.').next().is_some_and(|end| end.eq_ignore_ascii_case("svg")));
        art.is_some_and(|art| self.crop(painter, art, rect, corner, fade))
    }

    /// Covers a rectangle with the middle of any picture.
    pub fn cover(self, painter: &Painter, art: &str, rect: Rect) -> bool {
        self.crop(painter, art, rect, crate::theme::CORNER.into(), 1.0)
    }

    fn crop(self, painter: &Painter, art: &str, rect: Rect, corner: f32, fade: f32) -> bool {
        // A square is cut from the middle of a picture that may well be twice as wide.
        let wanted = pixels(painter, rect.width().max(2.0 * rect.height()));
        let Some(texture) = self.texture(painter.ctx(), art, wanted) else { return false };
        let share = rect.size() / texture.resolution_vec2();
        let middle = Rect::from_center_size(WHOLE.center(), share / share.max_elem());
        painter.add(
            egui::epaint::RectShape::filled(rect, corner, Color32::WHITE.gamma_multiply(fade))
                .with_texture(texture.id(), middle),
        );
        true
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

    #[test]
    fn every_shipped_picture_can_be_drawn_and_everything_on_a_board_has_one() {
        use delvekit_engine::{Adventure, Game, Library, Request, Seat, Seats};
        for (path, bytes) in delvekit_mods::FILES.iter().filter(|(path, _)| path.ends_with(".svg")) {
            let drawn = crate::textures::decode(bytes, 32)
                .is_some_and(|image| image.pixels().iter().any(|pixel| pixel.a() > 0));
            assert!(drawn, "{path}");
        }
        let library = Library::new(delvekit_mods::FILES);
        for listing in library.dungeons().iter().filter(|listing| !listing.campaign) {
            let adventure = Adventure::load(&library, &Request::new(&listing.target)).unwrap();
            for token in Game::start(&adventure, 1, Seats::default()).unwrap().view(Seat::Referee).things {
                assert!(token.look.art.is_some() || token.look.icon.is_some(), "{} of {}", token.name, listing.target);
            }
        }
    }
}
