//! Draws a Tiled map's tiles into one picture.

use std::collections::BTreeMap;
use std::path::PathBuf;

use image::{RgbaImage, imageops};

use super::tiles::{GID, Tileset, tileset_of, whole};
use crate::grid::{Rect, Square};

/// Pixels along a side of the largest picture that is made, and that is read.
const LARGEST: u64 = 8_192;

/// Gives a PNG. `cells` are in the order that they are drawn.
pub fn paint(
    cells: &[(Square, u32)],
    tilesets: &[Tileset],
    bounds: Rect,
    [wide, high]: [u32; 2],
) -> Result<Vec<u8>, String> {
    let [width, height] =
        [(bounds.width(), wide), (bounds.height(), high)].map(|(squares, pixels)| squares as u64 * u64::from(pixels));
    if width.max(height) > LARGEST {
        return Err(format!("it would be {width} by {height} pixels"));
    }
    let (mut canvas, mut sheets, mut tiles) = (None, BTreeMap::new(), BTreeMap::new());
    for (at, gid) in cells {
        if !tiles.contains_key(gid) {
            tiles.insert(*gid, cut(*gid, tilesets, &mut sheets)?);
        }
        let (tile, canvas) = (&tiles[gid], canvas.get_or_insert_with(|| RgbaImage::new(width as u32, height as u32)));
        // A tile that is larger than a square stands on its bottom left corner.
        let (x, y) =
            (i64::from(at.x - bounds.min.x) * i64::from(wide), i64::from(at.y - bounds.min.y + 1) * i64::from(high));
        imageops::overlay(canvas, tile, x, y - i64::from(tile.height()));
    }
    let mut bytes = std::io::Cursor::new(Vec::new());
    canvas
        .ok_or("no layer has a tile")?
        .write_to(&mut bytes, image::ImageFormat::Png)
        .map_err(|error| error.to_string())?;
    Ok(bytes.into_inner())
}

fn cut(gid: u32, tilesets: &[Tileset], sheets: &mut BTreeMap<PathBuf, RgbaImage>) -> Result<RgbaImage, String> {
    let tileset = tileset_of(tilesets, gid).ok_or_else(|| format!("tile {} is in no tileset", gid & GID))?;
    let own = tileset.tile(gid)["image"].as_str();
    let name = own.or(tileset.root["image"].as_str()).ok_or("a tileset has no picture")?;
    let file = tileset.folder.join(name.replace('\\', "/"));
    if !sheets.contains_key(&file) {
        let decoded = super::super::read_file(&file).and_then(|bytes| crate::pack::decode_painting(&bytes));
        sheets.insert(file.clone(), decoded.map_err(|cause| format!("`{name}` cannot be read: {cause}"))?.into_rgba8());
    }
    let sheet = &sheets[&file];
    let [wide, high, margin, spacing] =
        ["tilewidth", "tileheight", "margin", "spacing"].map(|key| u64::from(whole(&tileset.root[key])));
    let (id, across) =
        (u64::from((gid & GID) - tileset.first), (u64::from(sheet.width()) + spacing).saturating_sub(margin));
    let columns = (across / (wide + spacing).max(1)).max(1);
    let [x, y] = [id % columns * (wide + spacing), id / columns * (high + spacing)]
        .map(|along| (margin + along).min(u32::MAX.into()) as u32);
    let mut tile = if own.is_some() {
        sheet.clone()
    } else {
        imageops::crop_imm(sheet, x, y, wide as u32, high as u32).to_image()
    };
    if gid & 1 << 29 != 0 {
        tile = imageops::flip_horizontal(&imageops::rotate90(&tile));
    }
    if gid & 1 << 31 != 0 {
        imageops::flip_horizontal_in_place(&mut tile);
    }
    if gid & 1 << 30 != 0 {
        imageops::flip_vertical_in_place(&mut tile);
    }
    Ok(tile)
}
