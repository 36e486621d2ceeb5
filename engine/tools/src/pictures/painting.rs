//! Pictures made of pixels, decoded within limits.

use std::io::Cursor;

use delvekit_game::limits::PICTURE_SIDE;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

/// Whether the bytes begin as a picture made of pixels does, and not as an SVG. It may still fail to decode.
pub fn is_painting(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok()
}

/// Reads no more than the header.
fn open_painting(bytes: &[u8]) -> Result<impl ImageDecoder, String> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| error.to_string())?;
    let mut limits = image::Limits::default();
    // Four channels of sixteen bits.
    limits.max_alloc = Some(8 * u64::from(PICTURE_SIDE).pow(2));
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(|error| error.to_string())?;
    match decoder.dimensions() {
        (width, height) if width.max(height) <= PICTURE_SIDE => Ok(decoder),
        (width, height) => Err(format!("it is {width} by {height} pixels, and a side is at most {PICTURE_SIDE}")),
    }
}

/// A camera stores a photograph as its sensor lay, with a note of which way is up.
fn orientation(decoder: &mut impl ImageDecoder) -> Orientation {
    decoder.orientation().unwrap_or(Orientation::NoTransforms)
}

/// The width and height of a painting that is within the limits, once it is upright.
pub fn painting_size(bytes: &[u8]) -> Result<[u32; 2], String> {
    let mut decoder = open_painting(bytes)?;
    let (width, height) = decoder.dimensions();
    Ok(match orientation(&mut decoder) {
        Orientation::Rotate90 | Orientation::Rotate270 | Orientation::Rotate90FlipH | Orientation::Rotate270FlipH => {
            [height, width]
        }
        _ => [width, height],
    })
}

/// Decodes a painting that is within the limits, and turns it upright.
pub fn decode_painting(bytes: &[u8]) -> Result<DynamicImage, String> {
    let mut decoder = open_painting(bytes)?;
    let orientation = orientation(&mut decoder);
    let mut painting = DynamicImage::from_decoder(decoder).map_err(|error| error.to_string())?;
    painting.apply_orientation(orientation);
    Ok(painting)
}

/// Whether a painting is within the limits, and needs no turning by whatever shows it.
pub fn is_upright_painting(bytes: &[u8]) -> bool {
    open_painting(bytes).is_ok_and(|mut decoder| orientation(&mut decoder) == Orientation::NoTransforms)
}

/// A picture as the bytes of a PNG file, or the encoder's reason for failing.
pub fn encode_png(image: &RgbaImage) -> Result<Vec<u8>, String> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).map_err(|error| error.to_string())?;
    Ok(bytes.into_inner())
}
