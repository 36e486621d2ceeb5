//! Tiled's XML files, given the shape of its JSON ones so that one reader serves both.

use roxmltree::{Document, Node, ParsingOptions};
use serde_json::{Map, Value as Json, json};

use crate::limits;

/// Gives the line and cause if it is not XML.
pub fn parse(text: &str) -> Result<Json, (usize, String)> {
    // Old files name a DTD. None declares an entity, and those can expand without end.
    if text.contains("<!ENTITY") {
        return Err((1, "a map's XML may not declare entities".to_owned()));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options).map_err(|error| match error {
        roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
            (text.lines().count(), "this map is cut short".to_owned())
        }
        error => (error.pos().row as usize, format!("this is not sound XML: {error}")),
    })?;
    match document.descendants().find(|node| node.ancestors().nth(limits::NESTING).is_some()) {
        Some(deep) => {
            let line = document.text_pos_at(deep.range().start).row as usize;
            Err((line, format!("this XML is nested more than {} deep", limits::NESTING)))
        }
        None => Ok(convert(document.root_element())),
    }
}

fn convert(node: Node) -> Json {
    let mut all: Map<String, Json> = node.attributes().map(|one| (one.name().to_owned(), one.value().into())).collect();
    let named = |name: &'static str| node.children().filter(move |child| child.has_tag_name(name));
    let text = node.text().unwrap_or_default();
    match node.tag_name().name() {
        "map" => drop(all.insert("layers".into(), json!([]))),
        "layer" => drop(all.insert("type".into(), "tilelayer".into())),
        sort @ ("objectgroup" | "imagelayer" | "group") => drop(all.insert("type".into(), sort.into())),
        "property" => drop(all.entry("value").or_insert(text.into())),
        "text" => drop(all.insert("text".into(), text.into())),
        "data" | "chunk" => {
            let gids: Vec<Json> = named("tile").map(|tile| tile.attribute("gid").unwrap_or("0").into()).collect();
            all.insert("data".into(), if gids.is_empty() { text.into() } else { gids.into() });
        }
        _ => {}
    }
    for child in node.children().filter(Node::is_element) {
        let point = |pair: &str| pair.split_once(',').map(|(x, y)| json!({ "x": x, "y": y }));
        let list = match child.tag_name().name() {
            "layer" | "objectgroup" | "imagelayer" | "group" => "layers",
            "tile" if !node.has_tag_name("tileset") => continue,
            "tile" => "tiles",
            "tileset" if node.has_tag_name("map") => "tilesets",
            "object" if !node.has_tag_name("template") => "objects",
            "chunk" => "chunks",
            name => {
                match name {
                    "data" => all.extend(convert(child).as_object().cloned().unwrap_or_default()),
                    "image" => drop(all.insert("image".into(), child.attribute("source").into())),
                    "properties" => {
                        drop(all.insert(name.into(), child.children().filter(Node::is_element).map(convert).collect()))
                    }
                    "polygon" | "polyline" => {
                        let points = child.attribute("points").unwrap_or_default().split_whitespace();
                        all.insert(name.into(), points.filter_map(point).collect());
                    }
                    _ => drop(all.insert(name.into(), convert(child))),
                }
                continue;
            }
        };
        all.entry(list).or_insert(json!([])).as_array_mut().into_iter().for_each(|list| list.push(convert(child)));
    }
    all.into()
}
