//! A pack's pictures are a stranger's files. Whatever draws one decodes it through here.

use std::io::Cursor;
use std::sync::Arc;

use image::{DynamicImage, ImageFormat, ImageReader};
use resvg::usvg::{ImageKind, Options, Tree};

use super::decode;
use crate::limits::PICTURE_SIDE;

/// Why a PNG, JPEG or WebP is not to be decoded, going by its header.
fn painting_fault(bytes: &[u8]) -> Option<String> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    match reader.into_dimensions() {
        Ok((width, height)) if width.max(height) <= PICTURE_SIDE => None,
        Ok((width, height)) => Some(format!("it is {width} by {height} pixels, and a side is at most {PICTURE_SIDE}")),
        Err(error) => Some(error.to_string()),
    }
}

/// Decodes a PNG, JPEG or WebP that is within the limits.
pub fn decode_painting(bytes: &[u8]) -> Result<DynamicImage, String> {
    painting_fault(bytes).map_or_else(|| image::load_from_memory(bytes).map_err(|error| error.to_string()), Err)
}

/// Why a picture of any sort cannot be drawn, if it cannot.
pub fn picture_fault(bytes: &[u8]) -> Option<String> {
    match image::guess_format(bytes) {
        Ok(_) => painting_fault(bytes),
        Err(_) => Tree::from_str(&decode(bytes), &svg_options(false)).err().map(|error| error.to_string()),
    }
}

/// An SVG may refer to no file, and hold only paintings. Our own drawing of a map also holds the packs' SVGs.
pub fn svg_options(holds_drawings: bool) -> Options<'static> {
    let mut options = Options::default();
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    options.image_href_resolver.resolve_data =
        Box::new(move |_, bytes: Arc<Vec<u8>>, _| match image::guess_format(&bytes) {
            Ok(_) if painting_fault(&bytes).is_some() => None,
            Ok(ImageFormat::Png) => Some(ImageKind::PNG(bytes)),
            Ok(ImageFormat::Jpeg) => Some(ImageKind::JPEG(bytes)),
            Ok(ImageFormat::WebP) => Some(ImageKind::WEBP(bytes)),
            _ if holds_drawings => Tree::from_str(&decode(&bytes), &svg_options(false)).ok().map(ImageKind::SVG),
            _ => None,
        });
    options
}
