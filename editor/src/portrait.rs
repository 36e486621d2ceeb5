//! A picture of the player's own, made small enough to be kept in a hero and its saves.

use std::path::Path;
use std::task::Poll;

use base64::Engine;
use delvekit_engine::Problem;
use delvekit_game::limits::{PICTURE_BYTES, PORTRAIT_LETTERS};
use delvekit_game::pack::read_bytes;
use delvekit_tools::pictures::draw_picture;
use eframe::egui::Context;
use image::imageops::{self, FilterType};

use crate::browse::Browse;
use crate::theme;

/// Pixels along each side, the largest first.
const SIDES: [u32; 3] = [192, 128, 64];

#[derive(Default)]
pub struct OwnPicture(Option<Browse>);

impl OwnPicture {
    pub fn ask(&mut self) {
        self.0 = Some(Browse::picture());
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// For while a question takes a portrait. Gives its answer, once a file has been chosen or dropped on the window.
    pub fn poll(&mut self, context: &Context) -> Option<Result<String, Box<Problem>>> {
        let dropped = context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        let file = match self.0.as_mut().map(|browse| browse.poll(context)) {
            Some(Poll::Ready(file)) => self.0.take().and(file),
            _ => dropped.inspect(|_| self.0 = None),
        }?;
        let fail = |cause| Problem::new(format!("this picture cannot be used: {cause}")).in_file(file.display()).into();
        Some(address(&file).map(|address| format!("={address}")).map_err(fail))
    }
}

/// The square in the middle of a picture, as a `data:` address.
fn address(file: &Path) -> Result<String, String> {
    let whole = draw_picture(&read_bytes(file, PICTURE_BYTES).map_err(|error| error.to_string())?, 1_024)?;
    let side = whole.width().min(whole.height());
    let middle = imageops::crop_imm(&whole, (whole.width() - side) / 2, (whole.height() - side) / 2, side, side);
    let mut flat = image::RgbaImage::from_pixel(side, side, theme::TOKEN.to_array().into());
    imageops::overlay(&mut flat, &*middle, 0, 0);
    for side in SIDES {
        let small = image::DynamicImage::from(imageops::resize(&flat, side, side, FilterType::Triangle)).into_rgb8();
        let mut bytes = Vec::new();
        let encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut bytes, 82);
        small.write_with_encoder(encoder).map_err(|error| error.to_string())?;
        let address = format!("data:image/jpeg;base64,{}", base64::prelude::BASE64_STANDARD.encode(bytes));
        if address.len() <= PORTRAIT_LETTERS {
            return Ok(address);
        }
    }
    Err("it will not shrink far enough".into())
}
