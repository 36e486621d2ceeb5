//! A map's layers in one list, bottom first, each with what it inherits from its groups.

use std::rc::Rc;

use delvekit_game::grid::{Lattice, Square};
use resvg::tiny_skia::Transform;

use super::data::{self, Cells, Room};
use super::format::{self, Colour, Properties};
use super::meaning::{Convention, Labels, Meaning};
use super::shapes::Shape;
use super::tiles::{Files, Tile, Tileset};
use crate::import::json::{Flag, Number};
use crate::import::lines::Point;

/// How pixels come to squares.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The pixels of a square as it is drawn.
    pub tile: Point,
    pub is_isometric: bool,
    pub lattice: Lattice,
    /// The pixels along a hex's straight side.
    pub side: f64,
    /// Where Tiled's first cell goes.
    pub first: Square,
}

impl Grid {
    /// An object's position. An isometric map measures both axes in the tiles' height.
    pub fn squares(self, [x, y]: Point) -> Point {
        [x / self.tile[usize::from(self.is_isometric)], y / self.tile[1]]
    }

    /// Where a tile layer with this offset has its first cell. Hexes that are offset would be no map, and stay put.
    pub fn first_cell(self, offset: Point) -> Result<Square, String> {
        if self.lattice.is_hexes() { Ok(self.first) } else { data::nearest_square(self.shift(offset)) }
    }

    /// A pixel of a hexagonal map, as a point of its lattice's drawing.
    fn among_hexes(self, pixel: Point) -> Point {
        let across = usize::from(self.lattice == Lattice::HexRows);
        let mut point = [0, 1].map(|axis| pixel[axis] / self.tile[axis]);
        let lines = (pixel[across] - self.tile[across] / 2.0) / self.tile[across].midpoint(self.side);
        point[across] =
            f64::from(self.lattice.centre(self.first)[across]) + lines * f64::from(self.lattice.pitch()[across]);
        point
    }

    /// A layer's offset, which is in the picture's pixels.
    pub fn shift(self, [x, y]: Point) -> Point {
        let [across, down] = [x / self.tile[0], y / self.tile[1]];
        if self.is_isometric { [down + across, down - across] } else { [across, down] }
    }
}

#[derive(Clone)]
pub struct Style {
    pub meaning: Option<Meaning>,
    pub properties: Properties,
    pub is_shown: bool,
    /// In pixels.
    pub offset: Point,
    pub opacity: f32,
    pub tint: Colour,
    pub mode: Option<String>,
}

impl Default for Style {
    fn default() -> Style {
        Style {
            meaning: None,
            properties: Properties::default(),
            is_shown: true,
            offset: [0.0; 2],
            opacity: 1.0,
            tint: Colour([u8::MAX; 4]),
            mode: None,
        }
    }
}

pub struct Layer {
    pub name: String,
    pub style: Style,
    pub content: Content,
}

pub enum Content {
    Tiles(Cells),
    Objects { all: Vec<Object>, is_sorted: bool },
    Picture(Box<format::Layer>),
}

/// An object over its template and its tile.
pub struct Object {
    pub written: format::Object,
    /// Its own, or its tile's.
    pub meaning: Option<Meaning>,
    pub tile: Option<Tile>,
    /// In pixels.
    pub size: Point,
    /// From its own frame, whose top left is at 0, 0, to the pixels of its layer.
    pub frame: Transform,
    pub shape: Shape,
}

pub struct Reader<'a> {
    pub grid: Grid,
    pub convention: &'a Convention,
    pub tilesets: &'a [Rc<Tileset>],
    pub files: Files<'a>,
    pub room: Room,
    pub layers: Vec<Layer>,
    /// The names of layers that scroll at their own pace.
    pub drifting: Vec<String>,
}

impl Reader<'_> {
    pub fn read(&mut self, layers: Vec<format::Layer>, outer: &Style) -> Result<(), String> {
        for mut layer in layers {
            let name = layer.name.0.clone().unwrap_or_default();
            let style = self.style(&layer, outer);
            if style.meaning.as_deref() == Some("ignore") {
                continue;
            }
            if [layer.parallaxx, layer.parallaxy].iter().flatten().any(|pace| *pace != Number(1.0)) {
                self.drifting.push(name.clone());
            }
            let content = match layer.r#type.as_str() {
                "group" => {
                    self.read(std::mem::take(&mut layer.layers), &style)?;
                    continue;
                }
                "tilelayer" => Content::Tiles(
                    data::cells(&layer, &mut self.room).map_err(|cause| format!("the layer `{name}`: {cause}"))?,
                ),
                "objectgroup" => {
                    let is_sorted = layer.draworder.as_deref() != Some("index");
                    let all = layer.objects.into_iter().filter_map(|object| self.object(object, &style)).collect();
                    Content::Objects { all, is_sorted }
                }
                "imagelayer" => Content::Picture(Box::new(layer)),
                other => return Err(format!("the layer `{name}` is of the type `{other}`, which is not known")),
            };
            self.layers.push(Layer { name, style, content });
        }
        Ok(())
    }

    fn style(&self, layer: &format::Layer, outer: &Style) -> Style {
        let class = layer.class.0.as_deref();
        let name = layer.name.0.as_deref();
        let labels = Labels { class, name, properties: &layer.properties, is_layer: true };
        let Colour(tint) = layer.tintcolor.unwrap_or(Style::default().tint);
        Style {
            meaning: self.convention.of(&labels).or(outer.meaning.clone()),
            properties: layer.properties.over(&outer.properties),
            is_shown: outer.is_shown && layer.visible != Some(Flag(false)),
            offset: [outer.offset[0] + layer.offsetx.0, outer.offset[1] + layer.offsety.0],
            opacity: outer.opacity * layer.opacity.map_or(1.0, |share| share.0.clamp(0.0, 1.0) as f32),
            tint: Colour(std::array::from_fn(|channel| multiplied(tint[channel], outer.tint.0[channel]))),
            mode: layer.mode.clone().filter(|mode| mode != "normal").or(outer.mode.clone()),
        }
    }

    /// None if its template cannot be read.
    fn object(&mut self, mut written: format::Object, style: &Style) -> Option<Object> {
        let gid = written.gid.map(|gid| gid.0).filter(|gid| *gid != 0);
        let mut tile = gid.and_then(|gid| Tile::of(self.tilesets, gid));
        if let Some(source) = written.template.take() {
            let template = self.files.template(&source)?;
            written = written.over(&template.object);
            tile = tile.or_else(|| template.tile.clone().filter(|_| gid.is_none()));
        }
        let class = written.class.0.as_deref().or(written.r#type.0.as_deref());
        let name = written.name.0.as_deref();
        let meaning = (self.convention.of(&Labels { class, name, properties: &written.properties, is_layer: false }))
            .or_else(|| self.convention.of_tile(tile.as_ref(), gid))
            .or_else(|| written.text.is_some().then(|| "note".to_owned()));
        let inherited =
            tile.as_ref().map_or(style.properties.clone(), |tile| tile.properties().over(&style.properties));
        written.properties = written.properties.over(&inherited);

        let natural = tile.as_ref().map_or([0.0; 2], |tile| tile.size().map(f64::from));
        let stated = [written.width, written.height].map(|side| side.filter(|side| side.0 != 0.0));
        let size = [0, 1].map(|axis| stated[axis].map_or(natural[axis], |side| side.0));
        let is_tile = written.gid.is_some_and(|gid| gid.0 != 0);
        let anchor = if is_tile { anchor_of(tile.as_ref(), self.grid) } else { [0.0; 2] };
        // On an isometric map a tile stands upright, on the square whose bottom corner is at its foot.
        let stands = is_tile && self.grid.is_isometric;
        let (area, anchor) = if stands { ([self.grid.tile[1]; 2], [1.0; 2]) } else { (size, anchor) };
        let corner = [0, 1].map(|axis| -anchor[axis] * area[axis]);
        let shift = self.grid.shift(style.offset);
        let place = |[x, y]: Point| {
            let pixel = turned(&written, [x + corner[0], y + corner[1]]);
            if self.grid.lattice.is_hexes() {
                return self.grid.among_hexes([0, 1].map(|axis| pixel[axis] + style.offset[axis]));
            }
            let [x, y] = self.grid.squares(pixel);
            [x + shift[0], y + shift[1]]
        };
        let frame = Transform::from_translate(corner[0] as f32, corner[1] as f32)
            .post_rotate(written.rotation.unwrap_or_default().0 as f32)
            .post_translate(written.x.0 as f32, written.y.0 as f32);
        Some(Object {
            shape: Shape::of(&written, area, place).among(self.grid.lattice),
            written,
            meaning,
            tile,
            size,
            frame,
        })
    }
}

pub fn multiplied(a: u8, b: u8) -> u8 {
    (u16::from(a) * u16::from(b) / u16::from(u8::MAX)) as u8
}

/// From a point that is counted from an object's position, to the pixels of its layer.
pub fn turned(object: &format::Object, [x, y]: Point) -> Point {
    let (sine, cosine) = object.rotation.unwrap_or_default().0.to_radians().sin_cos();
    [object.x.0 + x * cosine - y * sine, object.y.0 + x * sine + y * cosine]
}

/// The point of a tile that is at its object's position, as shares of its width and height.
fn anchor_of(tile: Option<&Tile>, grid: Grid) -> Point {
    let stated =
        tile.and_then(|tile| tile.tileset.written.objectalignment.as_deref()).filter(|it| *it != "unspecified");
    let alignment = stated.unwrap_or(if grid.is_isometric { "bottom" } else { "bottomleft" });
    [["left", "right"], ["top", "bottom"]].map(|[near, far]| match alignment {
        _ if alignment.contains(near) => 0.0,
        _ if alignment.contains(far) => 1.0,
        _ => 0.5,
    })
}

impl Object {
    /// From the pixels of its tile, which has so many, to those of its layer.
    pub fn placing(&self, tile: &Tile, pixels: [f32; 2]) -> Transform {
        let size = self.size.map(|side| side as f32);
        tile.stretched(pixels, size).post_translate(0.0, size[1]).post_concat(self.frame)
    }
}
