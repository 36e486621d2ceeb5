//! Draws a Tiled map's layers into one picture, as Tiled does, but for what the players are not to see.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::rc::Rc;

use delvekit_game::grid::{Edge, Rect, Square};
use delvekit_game::limits::PICTURE_SIDE;
use image::{RgbaImage, imageops};
use resvg::tiny_skia::{BlendMode, Color, ColorU8, FilterQuality, Pixmap, PixmapPaint, Transform};

use super::data::{Cells, from_base64};
use super::format::{self, Colour};
use super::layers::{Content, Layer, Object, Style, multiplied};
use super::meaning::{Convention, is_left_to_the_game};
use super::tiles::{GID, Tile, Tileset};
use crate::import::folders::Folders;
use crate::import::json::Flag;
use crate::pictures::{decode_painting, encode_png, is_painting, painting_size};

/// A larger map is drawn at a smaller scale.
const MOST_PIXELS: f32 = 64e6;
/// The most pixels that the layers may draw in all, and that their pictures may hold.
const MOST_DRAWN: f64 = 2e9;
const MOST_HELD: f64 = 6e8;

const MODES: [(&str, BlendMode); 12] = [
    ("add", BlendMode::Plus),
    ("multiply", BlendMode::Multiply),
    ("screen", BlendMode::Screen),
    ("overlay", BlendMode::Overlay),
    ("darken", BlendMode::Darken),
    ("lighten", BlendMode::Lighten),
    ("color-dodge", BlendMode::ColorDodge),
    ("color-burn", BlendMode::ColorBurn),
    ("hard-light", BlendMode::HardLight),
    ("soft-light", BlendMode::SoftLight),
    ("difference", BlendMode::Difference),
    ("exclusion", BlendMode::Exclusion),
];

pub struct Painter<'a> {
    map: &'a format::Map,
    folders: &'a Folders,
    convention: &'a Convention,
    tilesets: &'a [Rc<Tileset>],
    /// The pixels of a square.
    grid: [f32; 2],
    /// The map's own pixels: the top left, and how many there are.
    corner: [f32; 2],
    size: [f32; 2],
    /// From those to the canvas.
    view: Transform,
    canvas: Option<Pixmap>,
    /// By their files' paths, or their base64.
    sheets: BTreeMap<String, Option<Rc<RgbaImage>>>,
    /// By the address of the tileset, the tile's id and its tint.
    tiles: BTreeMap<(usize, u32, Colour), Option<Rc<Pixmap>>>,
    drawn: f64,
    held: f64,
    /// Why a picture or a tile is missing.
    pub unread: BTreeSet<String>,
    pub is_animated: bool,
}

impl<'a> Painter<'a> {
    pub fn new(
        map: &'a format::Map,
        folders: &'a Folders,
        convention: &'a Convention,
        tilesets: &'a [Rc<Tileset>],
        bounds: Rect,
    ) -> Painter<'a> {
        let grid = [map.tilewidth, map.tileheight].map(|side| side.0.max(1) as f32);
        let corner = [bounds.min.x as f32 * grid[0], bounds.min.y as f32 * grid[1]];
        let size = [bounds.width() as f32 * grid[0], bounds.height() as f32 * grid[1]];
        let scale = (MOST_PIXELS / (size[0] * size[1])).sqrt().min(PICTURE_SIDE as f32 / size[0].max(size[1])).min(1.0);
        // A square has a whole number of pixels, or seams would show.
        let [across, down] = grid.map(|side| (side * scale).floor().max(1.0) / side);
        Painter {
            map,
            folders,
            convention,
            tilesets,
            grid,
            corner,
            size,
            view: Transform::from_translate(-corner[0], -corner[1]).post_scale(across, down),
            canvas: None,
            sheets: BTreeMap::new(),
            tiles: BTreeMap::new(),
            drawn: 0.0,
            held: 0.0,
            unread: BTreeSet::new(),
            is_animated: false,
        }
    }

    /// Gives a PNG, or none if there is nothing to draw.
    pub fn paint(&mut self, layers: &[Layer]) -> Option<Result<Vec<u8>, String>> {
        for layer in layers.iter().filter(|layer| layer.style.is_shown) {
            match &layer.content {
                Content::Tiles(cells) => self.paint_tiles(cells, &layer.style),
                Content::Objects { all, is_sorted } => self.paint_objects(all, *is_sorted, &layer.style),
                Content::Picture(written) => self.paint_picture(written, &layer.style),
            }
        }
        if self.drawn > MOST_DRAWN {
            return Some(Err(format!("its layers draw more than {MOST_DRAWN} pixels")));
        }
        let canvas = self.canvas.take()?;
        Some(encode_png(&RgbaImage::from_raw(canvas.width(), canvas.height(), canvas.take_demultiplied())?))
    }

    fn paint_tiles(&mut self, cells: &Cells, style: &Style) {
        let mut cells = self.disguised(cells, style);
        let order = self.map.renderorder.as_deref().unwrap_or_default();
        let sign = |is_reversed: bool| if is_reversed { -1 } else { 1 };
        cells.sort_by_key(|(at, _)| (at.y * sign(order.ends_with("up")), at.x * sign(order.starts_with("left"))));
        for (at, gid) in cells {
            let Some(tile) = Tile::of(self.tilesets, gid) else {
                self.unread.insert(format!("tile {} is in no tileset", gid & GID));
                continue;
            };
            if let Some(pixels) = self.pixels_of(&tile, style.tint) {
                let placing = tile.in_a_square(size_of(&pixels), self.grid);
                self.draw(
                    &pixels,
                    placing.post_translate(at.x as f32 * self.grid[0], at.y as f32 * self.grid[1]),
                    style,
                );
            }
        }
    }

    /// A trap or a secret door takes the look of the wall or floor beside it in its layer, or a gap would give it away.
    fn disguised(&self, cells: &Cells, style: &Style) -> Cells {
        let mut meanings = BTreeMap::new();
        for &(_, gid) in cells {
            meanings.entry(gid).or_insert_with(|| {
                let tile = Tile::of(self.tilesets, gid);
                let meaning = self.convention.of_tile(tile.as_ref(), Some(gid)).or(style.meaning.clone());
                let properties = tile.map(|tile| tile.properties()).unwrap_or_default().over(&style.properties);
                let meaning = meaning.unwrap_or_else(|| "floor".to_owned());
                (is_left_to_the_game(&meaning, &properties), meaning)
            });
        }
        if meanings.values().all(|(is_hidden, _)| !is_hidden) {
            return cells.clone();
        }
        let by_square: BTreeMap<Square, u32> = cells.iter().copied().collect();
        let disguise = |&(at, gid): &(Square, u32)| match &meanings[&gid] {
            (false, _) => Some((at, gid)),
            (true, meaning) => {
                let wanted = if meaning.ends_with("door") { "wall" } else { "floor" };
                let mut beside = Edge::ALL.into_iter().filter_map(|edge| by_square.get(&edge.beyond(at)));
                beside.find(|other| meanings[other].1 == wanted).map(|other| (at, *other))
            }
        };
        cells.iter().filter_map(disguise).collect()
    }

    fn paint_objects(&mut self, all: &[Object], is_sorted: bool, style: &Style) {
        let is_shown = |object: &&Object| {
            let meaning = object.meaning.as_ref().or(style.meaning.as_ref());
            let is_secret =
                meaning.is_some_and(|it| it == "ignore" || is_left_to_the_game(it, &object.written.properties));
            object.written.visible != Some(Flag(false)) && !is_secret
        };
        let mut shown: Vec<&Object> = all.iter().filter(is_shown).collect();
        if is_sorted {
            shown.sort_by(|a, b| a.written.y.0.total_cmp(&b.written.y.0));
        }
        for object in shown {
            let Some(tile) = &object.tile else { continue };
            if let Some(pixels) = self.pixels_of(tile, style.tint) {
                let opacity = style.opacity * object.written.opacity.map_or(1.0, |share| share.0 as f32);
                self.draw(&pixels, object.placing(tile, size_of(&pixels)), &Style { opacity, ..style.clone() });
            }
        }
    }

    fn paint_picture(&mut self, layer: &format::Layer, style: &Style) {
        let folders = self.folders;
        let Some(sheet) = self.sheet(&folders.own, layer.image.as_deref(), layer.imagedata.as_deref()) else { return };
        let Some(pixels) = self.prepared(&sheet, layer.transparentcolor, style.tint) else { return };
        let [across, down] =
            [(0, layer.x.0, layer.repeatx.0), (1, layer.y.0, layer.repeaty.0)].map(|(axis, start, repeats)| {
                let (step, start) = (size_of(&pixels)[axis], start as f32);
                let near = self.corner[axis] - style.offset[axis] as f32;
                let first = if repeats { near - (near - start).rem_euclid(step) } else { start };
                let count = if repeats { ((near + self.size[axis] - first) / step).ceil() as u32 } else { 1 };
                (0..count).map(move |copy| first + copy as f32 * step)
            });
        for (x, y) in across.flat_map(|x| down.clone().map(move |y| (x, y))) {
            if self.drawn > MOST_DRAWN {
                return;
            }
            self.draw(&pixels, Transform::from_translate(x, y), style);
        }
    }

    fn draw(&mut self, pixels: &Pixmap, placing: Transform, style: &Style) {
        /// What drawing anything costs, in pixels.
        const LEAST: f32 = 100.0;
        let placing = placing.post_translate(style.offset[0] as f32, style.offset[1] as f32).post_concat(self.view);
        let [width, height] = size_of(pixels);
        let (across, down) = placing.get_scale();
        self.drawn += f64::from((width * across * height * down).clamp(LEAST, MOST_PIXELS));
        if self.canvas.is_none() {
            let size = [self.size[0] * self.view.sx, self.size[1] * self.view.sy].map(|side| side.round() as u32);
            self.canvas = Pixmap::new(size[0], size[1]);
            if let Some((canvas, Colour([red, green, blue, opacity]))) =
                self.canvas.as_mut().zip(self.map.backgroundcolor)
            {
                canvas.fill(Color::from_rgba8(red, green, blue, opacity));
            }
        }
        let mode = MODES.iter().find(|(name, _)| style.mode.as_deref() == Some(name));
        let blend_mode = mode.map_or(BlendMode::SourceOver, |(_, mode)| *mode);
        let quality = if across.min(down) < 0.99 { FilterQuality::Bilinear } else { FilterQuality::Nearest };
        if let Some(canvas) = self.canvas.as_mut().filter(|_| self.drawn <= MOST_DRAWN) {
            let paint = PixmapPaint { opacity: style.opacity.clamp(0.0, 1.0), blend_mode, quality };
            canvas.draw_pixmap(0, 0, pixels.as_ref(), &paint, placing, None);
        }
    }

    fn pixels_of(&mut self, tile: &Tile, tint: Colour) -> Option<Rc<Pixmap>> {
        self.is_animated |= tile.written().is_some_and(|tile| !tile.animation.is_empty());
        let tile = tile.shown();
        let key = (Rc::as_ptr(&tile.tileset).addr(), tile.id, tint);
        if !self.tiles.contains_key(&key) {
            let cut = self.cut(&tile).and_then(|(image, clear)| self.prepared(&image, clear, tint));
            self.tiles.insert(key, cut.map(Rc::new));
        }
        self.tiles[&key].clone()
    }

    /// A tile's part of its picture, and the colour that is clear in it.
    fn cut(&mut self, tile: &Tile) -> Option<(RgbaImage, Option<Colour>)> {
        let set = &tile.tileset.written;
        let folder = &tile.tileset.folder;
        if let Some(own) = tile.written().filter(|own| own.image.is_some() || own.imagedata.is_some()) {
            let sheet = self.sheet(folder, own.image.as_deref(), own.imagedata.as_deref())?;
            let [width, height] = [own.width, own.height].map(|side| side.map_or(u32::MAX, |side| side.0));
            return Some((
                imageops::crop_imm(&*sheet, own.x.0, own.y.0, width, height).to_image(),
                own.transparentcolor,
            ));
        }
        let sheet = self.sheet(folder, set.image.as_deref(), set.imagedata.as_deref())?;
        let [wide, high, margin, spacing] =
            [set.tilewidth, set.tileheight, set.margin, set.spacing].map(|it| u64::from(it.0));
        let columns = ((u64::from(sheet.width()) + spacing).saturating_sub(margin) / (wide + spacing).max(1)).max(1);
        let id = u64::from(tile.id);
        let [x, y] = [id % columns * (wide + spacing), id / columns * (high + spacing)]
            .map(|along| (margin + along).min(u32::MAX.into()) as u32);
        if y >= sheet.height() {
            self.unread
                .insert(format!("tile {} is past the end of its tileset's picture", tile.tileset.first + tile.id));
        }
        Some((imageops::crop_imm(&*sheet, x, y, wide as u32, high as u32).to_image(), set.transparentcolor))
    }

    fn sheet(&mut self, folder: &Path, name: Option<&str>, data: Option<&str>) -> Option<Rc<RgbaImage>> {
        let file = name.filter(|name| !name.is_empty()).map(|name| Folders::locate(folder, name));
        let key = file.as_ref().map(|file| file.to_string_lossy().into_owned()).or(data.map(str::to_owned))?;
        if !self.sheets.contains_key(&key) {
            let bytes = file.map_or_else(|| from_base64(&key), |file| self.folders.read(&file));
            let decoded =
                bytes.and_then(|bytes| self.decoded(&bytes).map_err(|cause| format!("cannot be drawn: {cause}")));
            let name = name.unwrap_or("a picture in the map");
            let sheet = decoded.map_err(|cause| self.unread.insert(format!("`{name}` {cause}"))).ok();
            self.sheets.insert(key.clone(), sheet.map(Rc::new));
        }
        self.sheets[&key].clone()
    }

    fn decoded(&mut self, bytes: &[u8]) -> Result<RgbaImage, String> {
        if !is_painting(bytes) {
            return Err("it is not a PNG, JPEG or WebP".to_owned());
        }
        self.hold(painting_size(bytes)?)?;
        Ok(decode_painting(bytes)?.into_rgba8())
    }

    fn hold(&mut self, [width, height]: [u32; 2]) -> Result<(), String> {
        self.held += f64::from(width) * f64::from(height);
        if self.held > MOST_HELD { Err(format!("the map's pictures hold over {MOST_HELD} pixels")) } else { Ok(()) }
    }

    fn prepared(&mut self, image: &RgbaImage, clear: Option<Colour>, Colour(tint): Colour) -> Option<Pixmap> {
        self.hold(image.dimensions().into()).map_err(|cause| self.unread.insert(cause)).ok()?;
        let mut pixels = Pixmap::new(image.width(), image.height())?;
        for (to, from) in pixels.pixels_mut().iter_mut().zip(image.pixels()) {
            if clear.is_none_or(|Colour(clear)| clear[..3] != from.0[..3]) {
                let [red, green, blue, opacity] =
                    std::array::from_fn(|channel| multiplied(from.0[channel], tint[channel]));
                *to = ColorU8::from_rgba(red, green, blue, opacity).premultiply();
            }
        }
        Some(pixels)
    }
}

fn size_of(pixels: &Pixmap) -> [f32; 2] {
    [pixels.width() as f32, pixels.height() as f32]
}
