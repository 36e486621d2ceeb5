//! Tilesets and templates, which may be in files of their own, and where a tile's pixels go when it is put down.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use delvekit_game::pack::decode;
use resvg::tiny_skia::Transform;
use serde::de::DeserializeOwned;

use super::format;
use crate::import::folders::Folders;
use crate::import::json::ListOr;
use crate::import::parse::parse;

/// The bits of a tile's number above these say how it is flipped.
pub const GID: u32 = (1 << 28) - 1;
const FLIPPED_ACROSS: u32 = 1 << 31;
const FLIPPED_DOWN: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;

pub struct Tileset {
    pub first: u32,
    pub written: format::Tileset,
    /// What its pictures' names start from.
    pub folder: PathBuf,
    /// Those that have anything said of them.
    tiles: BTreeMap<u32, format::Tile>,
}

/// One tile, as it is flipped in one place.
#[derive(Clone)]
pub struct Tile {
    pub tileset: Rc<Tileset>,
    pub id: u32,
    flips: u32,
}

pub struct Template {
    pub object: format::Object,
    pub tile: Option<Tile>,
}

/// Reads the files that a map refers to, each once.
pub struct Files<'a> {
    folders: &'a Folders,
    templates: BTreeMap<PathBuf, Option<Rc<Template>>>,
    /// Each that could not be read, and why.
    pub unread: Vec<String>,
}

impl<'a> Files<'a> {
    pub fn new(folders: &'a Folders) -> Files<'a> {
        Files { folders, templates: BTreeMap::new(), unread: Vec::new() }
    }

    /// Also gives the file's folder.
    fn open<T: DeserializeOwned>(&mut self, folder: &Path, source: &str) -> Option<(T, PathBuf)> {
        let file = Folders::locate(folder, source);
        let parse = |bytes: Vec<u8>| {
            parse(&decode(&bytes)).map_err(|problem| match problem.line {
                Some(line) => format!("at line {line}: {}", problem.message),
                None => format!("is not Tiled's: {}", problem.message),
            })
        };
        let read = self.folders.read(&file).and_then(parse);
        let written = read.map_err(|cause| self.unread.push(format!("`{source}` {cause}"))).ok()?;
        Some((written, file.parent().unwrap_or(folder).to_owned()))
    }

    /// One that cannot be read has nothing in it.
    pub fn tileset(&mut self, named: format::Tileset, folder: &Path) -> Rc<Tileset> {
        let first = named.firstgid.0;
        let (mut written, folder) = match &named.source {
            Some(source) => self.open(folder, source).unwrap_or_default(),
            None => (named, folder.to_owned()),
        };
        let mut tiles: BTreeMap<u32, format::Tile> = match std::mem::take(&mut written.tiles) {
            ListOr::List(all) => all.into_iter().map(|tile| (tile.id.0, tile)).collect(),
            ListOr::Other(all) => all.into_iter().map(|(id, tile)| (id.0, tile)).collect(),
        };
        for (id, properties) in std::mem::take(&mut written.tileproperties) {
            tiles.entry(id.0).or_default().properties = properties;
        }
        Rc::new(Tileset { first, written, folder, tiles })
    }

    pub fn template(&mut self, source: &str) -> Option<Rc<Template>> {
        let own = &self.folders.own;
        let file = Folders::locate(own, source);
        if !self.templates.contains_key(&file) {
            let template = self.open(own, source).map(|(format::Template { tileset, object }, folder)| {
                let tilesets = Vec::from_iter(tileset.map(|named| self.tileset(named, &folder)));
                Rc::new(Template { tile: object.gid.and_then(|gid| Tile::of(&tilesets, gid.0)), object })
            });
            self.templates.insert(file.clone(), template);
        }
        self.templates[&file].clone()
    }
}

impl Tile {
    /// By its number in a map.
    pub fn of(tilesets: &[Rc<Tileset>], gid: u32) -> Option<Tile> {
        let number = Some(gid & GID).filter(|number| *number != 0)?;
        let tileset = tilesets.iter().filter(|tileset| tileset.first <= number).max_by_key(|tileset| tileset.first)?;
        Some(Tile { tileset: tileset.clone(), id: number - tileset.first, flips: gid & !GID })
    }

    pub fn written(&self) -> Option<&format::Tile> {
        self.tileset.tiles.get(&self.id)
    }

    /// Its own properties, over its tileset's.
    pub fn properties(&self) -> format::Properties {
        let shared = &self.tileset.written.properties;
        self.written().map_or_else(|| shared.clone(), |tile| tile.properties.over(shared))
    }

    /// What is shown for it: the first frame, if it is animated.
    pub fn shown(&self) -> Tile {
        let frame = self.written().and_then(|tile| tile.animation.first());
        Tile { id: frame.map_or(self.id, |frame| frame.tileid.0), ..self.clone() }
    }

    /// In pixels, as the files state it.
    pub fn size(&self) -> [f32; 2] {
        let set = &self.tileset.written;
        let own = self.written().and_then(|it| it.width.or(it.imagewidth).zip(it.height.or(it.imageheight)));
        <[_; 2]>::from(own.unwrap_or((set.tilewidth, set.tileheight))).map(|side| side.0.max(1) as f32)
    }

    /// From its own pixels, of which it has `size`, to those of a square of `grid` pixels whose top left is at 0, 0.
    pub fn in_a_square(&self, size: [f32; 2], grid: [f32; 2]) -> Transform {
        let fits_the_grid = self.tileset.written.tilerendersize.as_deref() == Some("grid");
        self.stretched(size, if fits_the_grid { grid } else { size }).post_translate(0.0, grid[1])
    }

    /// From its own pixels to those of a box of `wanted` pixels, whose bottom left is at 0, 0.
    pub fn stretched(&self, size: [f32; 2], wanted: [f32; 2]) -> Transform {
        let set = &self.tileset.written;
        let mut scale = [wanted[0] / size[0], wanted[1] / size[1]];
        if set.fillmode.as_deref().is_some_and(|mode| mode.starts_with("preserve-aspect")) {
            scale = [scale[0].min(scale[1]); 2];
        }
        let mut placing = Transform::from_translate(-size[0] / 2.0, -size[1] / 2.0).post_scale(scale[0], scale[1]);
        let mut half = [wanted[0] / 2.0, wanted[1] / 2.0];
        if self.flips & FLIPPED_DIAGONALLY != 0 {
            placing = placing.post_concat(Transform::from_row(0.0, 1.0, 1.0, 0.0, 0.0, 0.0));
            half.reverse();
        }
        let sign = |flip: u32| if self.flips & flip == 0 { 1.0 } else { -1.0 };
        let offset = set.tileoffset.unwrap_or_default();
        placing
            .post_scale(sign(FLIPPED_ACROSS), sign(FLIPPED_DOWN))
            .post_translate(half[0] + offset.x.0 as f32 * scale[0], offset.y.0 as f32 * scale[1] - half[1])
    }
}
