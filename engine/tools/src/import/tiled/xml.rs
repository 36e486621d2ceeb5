//! Tiled's XML files, given the shape of its JSON ones so that one set of types serves both.

use delvekit_game::large_stack::on_large_stack;
use delvekit_game::limits;
use delvekit_game::problem::Problem;
use roxmltree::{Document, Node, ParsingOptions};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json, json};
use serde_path_to_error::Segment;

use crate::import::json::at_line;

/// The key under which each element keeps the byte that it starts at.
const START: &str = "@start";

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Box<Problem>> {
    let root = on_large_stack(|| shaped(text)).map_err(|error| Problem::new(error.to_string()))??;
    serde_path_to_error::deserialize(&root).map_err(|failed| {
        let mut value = &root;
        let mut start = 0;
        let mut key = "";
        for segment in failed.path() {
            start = value[START].as_u64().unwrap_or(start);
            match segment {
                Segment::Seq { index } => value = &value[index],
                Segment::Map { key: inner } => {
                    value = &value[inner];
                    key = inner;
                }
                _ => {}
            }
        }
        at_line(line_of(text, start as usize), format!("`{key}` cannot be read: {}", failed.inner()))
    })
}

fn line_of(text: &str, byte: usize) -> usize {
    let skipped = text.len() - text.trim_start().len();
    1 + text.bytes().take(skipped + byte).filter(|byte| *byte == b'\n').count()
}

fn shaped(text: &str) -> Result<Json, Box<Problem>> {
    // Old files name a DTD. None declares an entity, and those can expand without end.
    if text.contains("<!ENTITY") {
        return Err(at_line(1, "a map's XML may not declare entities".to_owned()));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options).map_err(|error| match error {
        roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
            at_line(text.lines().count(), "this map is cut short".to_owned())
        }
        error => at_line(error.pos().row as usize, format!("this is not sound XML: {error}")),
    })?;
    if let Some(deep) = document.descendants().find(|node| node.ancestors().nth(limits::NESTING).is_some()) {
        let cause = format!("this XML is nested more than {} deep", limits::NESTING);
        return Err(at_line(line_of(text, deep.range().start), cause));
    }
    Ok(convert(document.root_element()).into())
}

fn convert(node: Node) -> Map<String, Json> {
    let mut all: Map<String, Json> = node.attributes().map(|one| (one.name().to_owned(), one.value().into())).collect();
    all.insert(START.into(), node.range().start.into());
    let text = node.text().unwrap_or_default();
    match node.tag_name().name() {
        "map" => _ = all.insert("layers".into(), json!([])),
        "layer" => _ = all.insert("type".into(), "tilelayer".into()),
        sort @ ("objectgroup" | "imagelayer" | "group") => _ = all.insert("type".into(), sort.into()),
        "property" => _ = all.entry("value").or_insert(text.into()),
        "text" => _ = all.insert("text".into(), text.into()),
        "data" | "chunk" => {
            let tiles = node.children().filter(|child| child.has_tag_name("tile"));
            let gids: Vec<Json> = tiles.map(|tile| tile.attribute("gid").unwrap_or("0").into()).collect();
            all.insert("data".into(), if gids.is_empty() { text.into() } else { gids.into() });
        }
        _ => {}
    }
    for child in node.children().filter(Node::is_element) {
        match list_of(node, child) {
            Some(list) => {
                if let Json::Array(items) = all.entry(list).or_insert(json!([])) {
                    items.push(convert(child).into());
                }
            }
            None => add_single(&mut all, child),
        }
    }
    all
}

/// The key of the list that an element is one of, if it is.
fn list_of(parent: Node, child: Node) -> Option<&'static str> {
    match (parent.tag_name().name(), child.tag_name().name()) {
        ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group") => Some("layers"),
        ("map", "tileset") => Some("tilesets"),
        ("tileset", "tile") => Some("tiles"),
        ("objectgroup", "object") => Some("objects"),
        ("data", "chunk") => Some("chunks"),
        _ => None,
    }
}

fn add_single(all: &mut Map<String, Json>, child: Node) {
    let inner = || child.children().filter(Node::is_element);
    let name = child.tag_name().name();
    let value = match name {
        "tile" => return,
        "data" => return all.extend(convert(child)),
        "image" => {
            let keys = [
                ("source", "image"),
                ("trans", "transparentcolor"),
                ("width", "imagewidth"),
                ("height", "imageheight"),
            ];
            all.extend(keys.into_iter().filter_map(|(own, key)| Some((key.to_owned(), child.attribute(own)?.into()))));
            return all.extend(inner().filter_map(|data| Some(("imagedata".to_owned(), data.text()?.into()))));
        }
        "properties" | "animation" => inner().map(convert).map(Json::from).collect(),
        "ellipse" | "capsule" => true.into(),
        "polygon" | "polyline" => {
            let point = |pair: &str| {
                let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
                json!({ "x": x, "y": y })
            };
            child.attribute("points").unwrap_or_default().split_whitespace().map(point).collect()
        }
        _ => convert(child).into(),
    };
    all.insert(name.to_owned(), value);
}
