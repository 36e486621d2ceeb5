//! Tiled's maps, as XML or JSON. The `tiled` crate reads only the first, so both are read here.
//!
//! A file is read into the types of `format`, and its `layers` into one list. `laying` then gives each square its
//! `meaning`, and `picture` draws them.

mod data;
mod format;
mod layers;
mod laying;
mod meaning;
mod picture;
mod shapes;
mod tiles;
pub mod xml;

use std::collections::BTreeMap;

use delvekit_game::grid::{Lattice, Rect, Square};
use delvekit_game::limits;

use super::folders::Folders;
use super::imported_map::{ImportedMap, Surface};
use crate::pictures::painting_size;
use data::Room;
use layers::{Content, Grid, Layer, Reader, Style};
use laying::Laying;
use meaning::Convention;
pub use meaning::meanings;
use picture::Painter;
use tiles::Files;

pub fn read(mut map: format::Map, folders: &Folders, given: &BTreeMap<String, String>) -> Result<ImportedMap, String> {
    let orientation = map.orientation.clone().unwrap_or_else(|| "orthogonal".to_owned());
    if !["orthogonal", "isometric", "oblique", "hexagonal"].contains(&orientation.as_str()) {
        return Err(format!("this map is {orientation}, and only squares and hexes can be imported"));
    }
    let tile = [map.tilewidth, map.tileheight].map(|side| f64::from(side.0.max(1)));
    let lattice = match map.staggeraxis.as_deref() {
        _ if orientation != "hexagonal" => Lattice::Squares,
        Some("x") => Lattice::HexColumns,
        _ => Lattice::HexRows,
    };
    // Here it is always the odd rows or columns that are shifted, so a map that shifts the even ones starts at 1.
    let first = match (map.staggerindex.as_deref(), lattice) {
        (Some("even"), Lattice::HexRows) => Square::new(0, 1),
        (Some("even"), Lattice::HexColumns) => Square::new(1, 0),
        _ => Square::default(),
    };
    let side = f64::from(map.hexsidelength.0);
    let grid = Grid { tile, is_isometric: orientation == "isometric", lattice, side, first };
    let convention = Convention::new(given)?;
    let mut files = Files::new(folders);
    let tilesets: Vec<_> = map.tilesets.drain(..).map(|named| files.tileset(named, &folders.own)).collect();
    let mut reader = Reader {
        grid,
        convention: &convention,
        tilesets: &tilesets,
        files,
        room: Room(limits::TILES),
        layers: Vec::new(),
        drifting: Vec::new(),
    };
    reader.read(std::mem::take(&mut map.layers), &Style::default())?;
    let Reader { files, mut room, layers, drifting, .. } = reader;
    // These say what is wall, so without them the dungeon would be another.
    if !folders.withheld().is_empty() {
        return Err(files.unread.join("; "));
    }

    let bounds = bounds_of(&map, &layers, grid)?;
    let mut imported_map = ImportedMap::new(bounds, Surface::Nothing)?;
    imported_map.lattice = lattice;
    imported_map.layers = convention.layers.take();
    imported_map.title = map.properties.words("name");
    imported_map.story = map.properties.words("description");
    Laying::new(&mut imported_map, grid, &convention, &tilesets, &mut room).lay(&layers)?;
    if lattice.is_hexes() {
        imported_map.warn("left out: the picture, which is not yet drawn for hexes");
    } else if orientation != "orthogonal" {
        imported_map.warn("left out: the picture, since it is not seen from above");
    } else if let Some(bytes) = plain_backdrop(&map, &layers, folders, bounds) {
        imported_map.hang(Ok(bytes), bounds);
    } else {
        let mut painter = Painter::new(&map, folders, &convention, &tilesets, bounds);
        if let Some(painted) = painter.paint(&layers) {
            imported_map.hang(painted, bounds);
        }
        imported_map.drop_named("part(s) of the picture", &Vec::from_iter(painter.unread));
        if painter.is_animated {
            imported_map.warn("left out: the animation of tiles, which show their first frame");
        }
    }
    imported_map.drop_named("layer(s)' parallax", &drifting);
    imported_map.drop_named("tileset(s) or template(s)", &files.unread);
    for key in convention.unused() {
        imported_map.warn(format!("no layer, class or tile is called `{key}`, so its meaning was not used"));
    }
    Ok(imported_map)
}

/// An infinite map's stated size is not its extent.
fn bounds_of(map: &format::Map, layers: &[Layer], grid: Grid) -> Result<Rect, String> {
    if !map.infinite.0 {
        let [width, height] = [map.width, map.height].map(|side| side.0.min(limits::COORDINATE as u32) as i32);
        return Ok(Rect { min: grid.first, max: grid.first.offset(width - 1, height - 1) });
    }
    let mut areas = Vec::new();
    for layer in layers {
        match &layer.content {
            Content::Tiles(cells) => {
                let shift = grid.first_cell(layer.style.offset)?;
                areas.extend(
                    cells.iter().map(|(at, _)| Rect::sized(at.offset(shift.x, shift.y), 1)).reduce(Rect::union),
                );
            }
            Content::Objects { all, .. } => {
                let ground =
                    all.iter().filter(|it| laying::is_ground(it.meaning.as_deref().or(layer.style.meaning.as_deref())));
                areas.extend(ground.filter_map(|object| object.shape.bounds()));
            }
            Content::Picture(_) => {}
        }
    }
    Ok(areas.into_iter().reduce(Rect::union).ok_or("this map is empty")?)
}

/// A map that shows one picture and no more, unchanged and exactly over it, keeps that file as it is.
fn plain_backdrop(map: &format::Map, layers: &[Layer], folders: &Folders, bounds: Rect) -> Option<Vec<u8>> {
    let draws = |layer: &&Layer| match &layer.content {
        Content::Tiles(cells) => !cells.is_empty(),
        Content::Objects { all, .. } => all.iter().any(|object| object.tile.is_some()),
        Content::Picture(_) => true,
    };
    let shown: Vec<&Layer> = layers.iter().filter(|layer| layer.style.is_shown).filter(draws).collect();
    let [Layer { style, content: Content::Picture(picture), .. }] = shown[..] else { return None };
    let is_unmoved = style.offset == [-picture.x.0, -picture.y.0] && bounds.min == Square::default();
    let is_unchanged =
        style.opacity == 1.0 && style.tint == Style::default().tint && picture.transparentcolor.is_none();
    let bytes = folders.read(&Folders::locate(&folders.own, picture.image.as_deref()?)).ok()?;
    let size = [(bounds.width(), map.tilewidth), (bounds.height(), map.tileheight)];
    let fits = painting_size(&bytes).ok()? == size.map(|(squares, pixels)| pixels.0.saturating_mul(squares as u32));
    (is_unmoved && is_unchanged && fits).then_some(bytes)
}
