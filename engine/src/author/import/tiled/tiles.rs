//! The tiles of a Tiled map: its tilesets, and the numbers in its layers.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use base64::Engine;
use serde_json::Value as Json;

use super::super::json::{self, list, number, square};
use crate::grid::Square;
use crate::limits;
use crate::pack::decode;

/// The bits of a tile's number above these say how it is flipped.
pub const GID: u32 = (1 << 28) - 1;

pub fn whole(value: &Json) -> u32 {
    number(value).unwrap_or(0.0) as u32
}

/// A tileset or a template that is in a file of its own, and that file's folder.
pub fn open(folder: &Path, source: &str) -> Result<(Json, PathBuf), String> {
    let file = folder.join(source.replace('\\', "/"));
    let root = json::parse(&decode(&super::super::read_file(&file)?)).map_err(|problem| problem.message)?;
    Ok((root, file.parent().unwrap_or(folder).to_owned()))
}

pub struct Tileset {
    pub first: u32,
    pub root: Json,
    pub folder: PathBuf,
    /// The place in `tiles` of each that has anything said of it.
    described: BTreeMap<u32, usize>,
}

impl Tileset {
    /// One that cannot be read has nothing in it, and comes with the cause.
    pub fn read(named: &Json, folder: &Path) -> (Tileset, Option<String>) {
        let own = || Ok((named.clone(), folder.to_owned()));
        let opened = named["source"]
            .as_str()
            .map_or_else(own, |source| open(folder, source).map_err(|cause| format!("{source}, {cause}")));
        let (trouble, (root, folder)) = (opened.as_ref().err().cloned(), opened.unwrap_or_default());
        let described =
            list(&root["tiles"]).iter().enumerate().map(|(place, tile)| (whole(&tile["id"]), place)).collect();
        (Tileset { first: whole(&named["firstgid"]), root, folder, described }, trouble)
    }

    /// What is said of a tile, by its number in the map.
    pub fn tile(&self, gid: u32) -> &Json {
        let place = (gid & GID).checked_sub(self.first).and_then(|id| self.described.get(&id));
        place.map_or(&Json::Null, |place| &self.root["tiles"][place])
    }
}

pub fn tileset_of(all: &[Tileset], gid: u32) -> Option<&Tileset> {
    all.iter().filter(|tileset| tileset.first <= gid & GID).max_by_key(|tileset| tileset.first)
}

fn unpack(layer: &Json, text: &str, count: u64) -> Result<Vec<u32>, String> {
    if layer["encoding"] != "base64" {
        let each = text.split(',').map(str::trim).filter(|gid| !gid.is_empty());
        return each.map(|gid| gid.parse().map_err(|_| format!("`{gid}` is not a tile's number"))).collect();
    }
    let packed = base64::engine::general_purpose::STANDARD.decode(text.split_whitespace().collect::<String>());
    let packed = packed.map_err(|_| "its tiles are not sound base64")?;
    let unpacking: Box<dyn Read> = match layer["compression"].as_str().unwrap_or_default() {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|error| error.to_string())?),
        other => return Err(format!("its compression `{other}` is not known")),
    };
    let mut bytes = Vec::new();
    unpacking
        .take(4 * count + 4)
        .read_to_end(&mut bytes)
        .map_err(|error| format!("its tiles do not unpack: {error}"))?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}

/// Each square of a layer that has a tile, moved by so many squares. `room` is how many more the map may have.
pub fn cells(layer: &Json, [right, down]: [f64; 2], room: &mut u64) -> Result<Vec<(Square, u32)>, String> {
    let (chunks, mut cells) =
        (layer["chunks"].as_array().map_or(std::slice::from_ref(layer), Vec::as_slice), Vec::new());
    for chunk in chunks.iter().filter(|chunk| chunk["data"].as_str().is_none_or(|text| !text.trim().is_empty())) {
        let (width, height) = (u64::from(whole(&chunk["width"])), u64::from(whole(&chunk["height"])));
        *room = room
            .checked_sub(width * height)
            .ok_or(format!("a map's layers may have {} squares in all", limits::TILES))?;
        let listed = || Ok(list(&chunk["data"]).iter().map(whole).collect());
        let gids = chunk["data"].as_str().map_or_else(listed, |text| unpack(layer, text, width * height))?;
        if gids.len() as u64 != width * height {
            return Err(format!("it is {width} by {height}, and its data is not {} tiles", width * height));
        }
        let [x, y] = json::point(chunk).unwrap_or_default();
        let corner = square([x + right.round(), y + down.round()]).ok_or("it lies too far from the map's corner")?;
        let placed = (0..).zip(gids).filter(|(_, gid)| gid & GID != 0);
        cells.extend(
            placed.map(|(index, gid): (u64, u32)| (corner.offset((index % width) as i32, (index / width) as i32), gid)),
        );
    }
    Ok(cells)
}
