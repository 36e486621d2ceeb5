//! A pack's pictures are a stranger's files. Whatever draws one decodes it through here.
//!
//! A painting is a PNG, a JPEG or a WebP. Anything else is taken for an SVG.

mod painting;
mod svg;

use image::RgbaImage;

pub use painting::{decode_painting, encode_png, is_painting, is_upright_painting, painting_size};
pub use svg::draw_trusted_svg;

/// Pixels along a side, when an SVG is drawn only to see that it can be.
const TRIAL_SIDE: u32 = 32;

/// Any picture, with at most so many pixels along a side.
pub fn draw_picture(bytes: &[u8], side: u32) -> Result<RgbaImage, String> {
    if !is_painting(bytes) {
        return Ok(svg::draw(bytes, side)?.image);
    }
    let whole = decode_painting(bytes)?;
    Ok(if whole.width().max(whole.height()) > side { whole.thumbnail(side, side) } else { whole }.into_rgba8())
}

/// Why a picture of any sort cannot be drawn, or not all of it.
pub fn picture_fault(bytes: &[u8]) -> Option<String> {
    if is_painting(bytes) {
        return painting_size(bytes).err();
    }
    svg::draw(bytes, TRIAL_SIDE).map_or_else(Some, |drawn| drawn.missing_letters)
}
