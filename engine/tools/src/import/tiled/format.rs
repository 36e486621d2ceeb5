//! Tiled's files as types, under the names of its JSON format. What only serves Tiled's own editing tools is not here.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value as Json;

use crate::import::json::{Count, Flag, JsonPoint, ListOr, Number, Words, or_empty};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map {
    pub orientation: Option<String>,
    pub staggeraxis: Option<String>,
    pub staggerindex: Option<String>,
    pub hexsidelength: Count,
    pub renderorder: Option<String>,
    pub width: Count,
    pub height: Count,
    pub tilewidth: Count,
    pub tileheight: Count,
    pub infinite: Flag,
    pub backgroundcolor: Option<Colour>,
    #[serde(deserialize_with = "or_empty")]
    pub properties: Properties,
    #[serde(deserialize_with = "or_empty")]
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
}

/// Red, green, blue and opacity. It is written `#RRGGBB` or `#AARRGGBB`, perhaps without the `#`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 4]);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Colour, String> {
        let digits = text.trim_start_matches('#');
        match (u32::from_str_radix(digits, 16).map(u32::to_be_bytes), digits.len()) {
            (Ok([_, red, green, blue]), 6) => Ok(Colour([red, green, blue, u8::MAX])),
            (Ok([opacity, red, green, blue]), 8) => Ok(Colour([red, green, blue, opacity])),
            _ => Err(format!("`{text}` is not a colour")),
        }
    }
}

/// Custom properties, by their names in lower case.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "ListOr<Property, BTreeMap<String, Json>>")]
pub struct Properties(BTreeMap<String, Json>);

#[derive(Deserialize)]
pub struct Property {
    name: String,
    #[serde(default)]
    value: Json,
}

/// They have been a list since Tiled 1.2.
impl From<ListOr<Property, BTreeMap<String, Json>>> for Properties {
    fn from(written: ListOr<Property, BTreeMap<String, Json>>) -> Properties {
        let all: Vec<(String, Json)> = match written {
            ListOr::List(all) => all.into_iter().map(|one| (one.name, one.value)).collect(),
            ListOr::Other(all) => all.into_iter().collect(),
        };
        Properties(all.into_iter().map(|(name, value)| (name.trim().to_lowercase(), value)).collect())
    }
}

impl Properties {
    pub fn is_true(&self, name: &str) -> bool {
        self.0.get(name).and_then(Flag::of) == Some(Flag(true))
    }

    pub fn words(&self, name: &str) -> Option<String> {
        Words::of(self.0.get(name)?.as_str()?).0
    }

    /// These, and those of `base` that they do not overrule.
    pub fn over(&self, base: &Properties) -> Properties {
        Properties(base.0.clone().into_iter().chain(self.0.clone()).collect())
    }
}

/// A tileset, or in a map perhaps only the `source` of one.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: Count,
    pub source: Option<String>,
    pub class: Words,
    pub tilewidth: Count,
    pub tileheight: Count,
    pub margin: Count,
    pub spacing: Count,
    pub image: Option<String>,
    /// A picture that is held in the file, as base64.
    pub imagedata: Option<String>,
    pub transparentcolor: Option<Colour>,
    pub tileoffset: Option<Offset>,
    pub objectalignment: Option<String>,
    pub tilerendersize: Option<String>,
    pub fillmode: Option<String>,
    #[serde(deserialize_with = "or_empty")]
    pub properties: Properties,
    /// Before Tiled 1.2 these were by their ids, and had their properties apart.
    #[serde(deserialize_with = "or_empty")]
    pub tiles: ListOr<Tile, BTreeMap<Count, Tile>>,
    #[serde(deserialize_with = "or_empty")]
    pub tileproperties: BTreeMap<Count, Properties>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Offset {
    pub x: Number,
    pub y: Number,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: Count,
    /// Tiled 1.9 calls it `class`, and the others `type`.
    pub class: Words,
    pub r#type: Words,
    #[serde(deserialize_with = "or_empty")]
    pub properties: Properties,
    pub image: Option<String>,
    pub imagedata: Option<String>,
    pub transparentcolor: Option<Colour>,
    pub imagewidth: Option<Count>,
    pub imageheight: Option<Count>,
    /// The part of its own picture that it shows.
    pub x: Count,
    pub y: Count,
    pub width: Option<Count>,
    pub height: Option<Count>,
    /// Its collision shapes.
    pub objectgroup: Option<Layer>,
    #[serde(deserialize_with = "or_empty")]
    pub animation: Vec<Frame>,
}

#[derive(Clone, Deserialize)]
pub struct Frame {
    pub tileid: Count,
}

/// The numbers of tiles: a list, or text in the layer's `encoding`.
pub type Data = ListOr<Count, String>;

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    /// `tilelayer`, `objectgroup`, `imagelayer` or `group`.
    pub r#type: String,
    pub name: Words,
    pub class: Words,
    #[serde(deserialize_with = "or_empty")]
    pub properties: Properties,
    pub visible: Option<Flag>,
    pub opacity: Option<Number>,
    pub tintcolor: Option<Colour>,
    /// How it is blended with what lies below.
    pub mode: Option<String>,
    pub offsetx: Number,
    pub offsety: Number,
    pub parallaxx: Option<Number>,
    pub parallaxy: Option<Number>,
    /// In squares for tiles. In pixels for a picture, where it is the older form of the offset.
    pub x: Number,
    pub y: Number,

    pub width: Count,
    pub height: Count,
    pub data: Option<Data>,
    pub chunks: Option<Vec<Chunk>>,
    pub encoding: Option<String>,
    pub compression: Option<String>,

    #[serde(deserialize_with = "or_empty")]
    pub objects: Vec<Object>,
    pub draworder: Option<String>,

    pub image: Option<String>,
    pub imagedata: Option<String>,
    pub transparentcolor: Option<Colour>,
    pub repeatx: Flag,
    pub repeaty: Flag,

    #[serde(deserialize_with = "or_empty")]
    pub layers: Vec<Layer>,
}

#[derive(Clone, Deserialize)]
pub struct Chunk {
    pub x: Number,
    pub y: Number,
    pub width: Count,
    pub height: Count,
    pub data: Data,
}

/// What an object leaves out, it takes from its template.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub id: Count,
    pub template: Option<String>,
    pub name: Words,
    pub class: Words,
    pub r#type: Words,
    #[serde(deserialize_with = "or_empty")]
    pub properties: Properties,
    pub x: Number,
    pub y: Number,
    pub width: Option<Number>,
    pub height: Option<Number>,
    pub rotation: Option<Number>,
    pub visible: Option<Flag>,
    pub opacity: Option<Number>,
    pub gid: Option<Count>,
    pub ellipse: Option<Flag>,
    pub capsule: Option<Flag>,
    pub polygon: Option<Vec<JsonPoint>>,
    pub polyline: Option<Vec<JsonPoint>>,
    pub text: Option<Text>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Text {
    pub text: Words,
}

#[derive(Deserialize)]
pub struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

impl Object {
    pub fn over(self, template: &Object) -> Object {
        let base = template.clone();
        Object {
            name: Words(self.name.0.or(base.name.0)),
            class: Words(self.class.0.or(self.r#type.0).or(base.class.0)),
            r#type: base.r#type,
            properties: self.properties.over(&base.properties),
            width: self.width.or(base.width),
            height: self.height.or(base.height),
            rotation: self.rotation.or(base.rotation),
            visible: self.visible.or(base.visible),
            opacity: self.opacity.or(base.opacity),
            gid: self.gid.or(base.gid),
            ellipse: self.ellipse.or(base.ellipse),
            capsule: self.capsule.or(base.capsule),
            polygon: self.polygon.or(base.polygon),
            polyline: self.polyline.or(base.polyline),
            text: self.text.or(base.text),
            ..self
        }
    }
}
