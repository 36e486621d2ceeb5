//! Unpacks the numbers of the tiles in a layer.

use std::io::Read;

use base64::Engine;
use delvekit_game::grid::Square;
use delvekit_game::limits;

use super::format::{Data, Layer};
use super::tiles::GID;
use crate::import::json::{ListOr, square};
use crate::import::lines::Point;

/// Squares, each with the number of its tile.
pub type Cells = Vec<(Square, u32)>;

/// How many more squares a map's layers and objects may cover.
pub struct Room(pub u64);

impl Room {
    pub fn take(&mut self, squares: u64) -> Result<(), String> {
        let full = || format!("a map's layers and objects may cover {} squares in all", limits::TILES);
        self.0 = self.0.checked_sub(squares).ok_or_else(full)?;
        Ok(())
    }
}

pub fn from_base64(text: &str) -> Result<Vec<u8>, String> {
    let letters: String = text.split_whitespace().collect();
    base64::engine::general_purpose::STANDARD.decode(letters).map_err(|_| "its data is not sound base64".to_owned())
}

fn unpack(layer: &Layer, data: &Data, count: u64) -> Result<Vec<u32>, String> {
    let text = match data {
        ListOr::List(gids) => return Ok(gids.iter().map(|gid| gid.0).collect()),
        ListOr::Other(text) => text,
    };
    if layer.encoding.as_deref() != Some("base64") {
        let each = text.split(',').map(str::trim).filter(|gid| !gid.is_empty());
        return each.map(|gid| gid.parse().map_err(|_| format!("`{gid}` is not a tile's number"))).collect();
    }
    let packed = from_base64(text)?;
    let unpacking: Box<dyn Read> = match layer.compression.as_deref().unwrap_or_default() {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|error| error.to_string())?),
        other => return Err(format!("its compression `{other}` is not known")),
    };
    let mut bytes = Vec::new();
    let read = unpacking.take(4 * count + 4).read_to_end(&mut bytes);
    read.map_err(|error| format!("its tiles do not unpack: {error}"))?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}

/// Each square of a layer that has a tile.
pub fn cells(layer: &Layer, room: &mut Room) -> Result<Cells, String> {
    let whole = layer.data.iter().map(|data| ([layer.x.0, layer.y.0], [layer.width, layer.height], data));
    let chunks = layer.chunks.iter().flatten().map(|one| ([one.x.0, one.y.0], [one.width, one.height], &one.data));
    let mut cells = Cells::new();
    for (corner, size, data) in whole.filter(|_| layer.chunks.is_none()).chain(chunks) {
        if matches!(data, ListOr::Other(text) if text.trim().is_empty()) {
            continue;
        }
        let [width, height] = size.map(|side| u64::from(side.0));
        room.take(width * height)?;
        let gids = unpack(layer, data, width * height)?;
        if gids.len() as u64 != width * height {
            return Err(format!("it is {width} by {height}, and its data is not {} tiles", width * height));
        }
        let corner = nearest_square(corner)?;
        let placed = (0..).zip(gids).filter(|(_, gid)| gid & GID != 0);
        cells.extend(
            placed.map(|(index, gid): (u64, u32)| (corner.offset((index % width) as i32, (index / width) as i32), gid)),
        );
    }
    Ok(cells)
}

pub fn nearest_square(point: Point) -> Result<Square, String> {
    square(point.map(f64::round)).ok_or_else(|| format!("it lies more than {} squares from [0, 0]", limits::COORDINATE))
}
