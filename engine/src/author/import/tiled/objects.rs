//! The objects of a Tiled map.

use serde_json::Value as Json;

use super::super::json::{is_true, list, number, point, square, words};
use super::super::lines::{Point, parted};
use super::super::survey::{Feature, Survey};
use super::meaning::{Meaning, property};
use super::tiles::{Tileset, open, tileset_of, whole};
use super::{Map, apply};
use crate::grid::{Edge, Rect};
use crate::name::id_from;

/// An object over its template, with its tile if it has one, and its outline in squares.
pub struct Object {
    fields: Json,
    meaning: Option<Meaning>,
    outline: Vec<Point>,
}

impl Object {
    /// `of_layer` is its layer's meaning, and `shift` that layer's offset in squares.
    pub fn read(written: &Json, map: &Map, shift: Point, of_layer: Option<&Meaning>) -> Result<Object, String> {
        let (mut fields, mut own_tileset) = (written.clone(), None);
        if let (Some(source), Some(fields)) = (written["template"].as_str(), fields.as_object_mut()) {
            let (template, folder) = open(map.folder, source).map_err(|cause| format!("{source}, {cause}"))?;
            own_tileset = (!fields.contains_key("gid")).then(|| Tileset::read(&template["tileset"], &folder).0);
            let properties = [list(&written["properties"]), list(&template["object"]["properties"])].concat();
            template["object"]
                .as_object()
                .into_iter()
                .flatten()
                .for_each(|(key, value)| _ = fields.entry(key).or_insert(value.clone()));
            fields.insert("properties".into(), properties.into());
        }
        let gid = whole(&fields["gid"]);
        let tile = own_tileset
            .as_ref()
            .or(tileset_of(&map.tilesets, gid))
            .filter(|_| gid != 0)
            .map(|tileset| tileset.tile(gid));
        let meaning = (map.convention.of(&fields, false))
            .or_else(|| map.convention.of_number(gid).filter(|_| gid != 0 && own_tileset.is_none()))
            .or_else(|| map.convention.of(tile?, false))
            .or_else(|| fields["text"].is_object().then(|| "note".to_owned()))
            .or(of_layer.cloned());

        let [width, height, degrees] = ["width", "height", "rotation"].map(|key| number(&fields[key]).unwrap_or(0.0));
        // A tile stands on its bottom left corner, and anything else hangs from its top left.
        let top = if gid == 0 { 0.0 } else { -height };
        let mut outline: Vec<Point> = list(&fields["polyline"]).iter().filter_map(point).collect();
        let corners = list(&fields["polygon"]);
        outline.extend(corners.iter().chain(corners.first()).filter_map(point));
        if outline.is_empty() {
            outline = vec![[0.0, top], [width, top], [width, top + height], [0.0, top + height]];
        }
        let ([x, y], (sine, cosine)) = (point(&fields).unwrap_or_default(), degrees.to_radians().sin_cos());
        let placed = |[dx, dy]: Point| {
            [
                (x + dx * cosine - dy * sine) / map.unit[0] + shift[0],
                (y + dx * sine + dy * cosine) / map.unit[1] + shift[1],
            ]
        };
        Ok(Object { fields, meaning, outline: outline.into_iter().map(placed).collect() })
    }

    fn span(&self) -> [Point; 2] {
        [f64::min, f64::max]
            .map(|end| [0, 1].map(|axis| self.outline.iter().map(|point| point[axis]).reduce(end).unwrap_or(0.0)))
    }

    /// The squares whose centres it covers, or else the one that its middle is in.
    pub fn area(&self) -> Option<Rect> {
        let [least, most] = self.span();
        let ends = |axis: usize| match ((least[axis] - 0.5).ceil(), (most[axis] - 0.5).ceil() - 1.0) {
            (first, last) if first <= last => [first, last],
            _ => [((least[axis] + most[axis]) / 2.0).floor(); 2],
        };
        Some(Rect::spanning(square([ends(0)[0], ends(1)[0]])?, square([ends(0)[1], ends(1)[1]])?))
    }

    /// The edges that it lies along, if it is a line or a sliver.
    fn edges(&self, bounds: Rect) -> Vec<(crate::grid::Square, Edge)> {
        let [least, most] = self.span();
        let thin = (0..2).find(|axis| most[*axis] - least[*axis] < 0.45 && most[1 - axis] - least[1 - axis] > 0.6);
        match thin {
            _ if self.fields["polyline"].is_array() || self.fields["polygon"].is_array() => {
                self.outline.windows(2).flat_map(|ends| parted(ends[0], ends[1], bounds)).collect()
            }
            Some(axis) => {
                let [mut from, mut to] = [least, most];
                from[axis] = (least[axis] + most[axis]) / 2.0;
                to[axis] = from[axis];
                parted(from, to, bounds)
            }
            None => Vec::new(),
        }
    }

    pub fn is_ground(&self) -> bool {
        matches!(self.meaning.as_deref(), Some("floor" | "water" | "wall"))
    }

    /// Gives what to call it, if it had to be left out.
    pub fn add_to(&self, survey: &mut Survey) -> Option<String> {
        let (bounds, name) = (survey.ground.bounds(), words(&self.fields["name"]));
        let called = || {
            name.clone()
                .or(words(&self.fields["type"]))
                .unwrap_or_else(|| format!("number {}", whole(&self.fields["id"])))
        };
        let area = self.area().map(|area| area.clipped(bounds)).filter(|area| area.squares().next().is_some());
        let text = || {
            [&self.fields["text"]["text"], property(&self.fields, "text"), property(&self.fields, "note")]
                .into_iter()
                .find_map(words)
        };
        let marks = ["locked", "secret", "open"].into_iter().filter(|mark| is_true(property(&self.fields, mark)));
        let model = Feature { marks: marks.collect(), description: text(), ..Feature::default() };
        match (self.meaning.as_deref(), area, self.edges(bounds)) {
            (Some("ignore" | "decoration"), ..) => {}
            (Some("wall"), _, edges) if !edges.is_empty() => survey.walls.extend(edges),
            (Some(door), _, edges) if door.ends_with("door") && !edges.is_empty() => {
                edges
                    .into_iter()
                    .for_each(|(at, edge)| apply(survey, door, Feature { at, edge: Some(edge), ..model.clone() }));
            }
            (Some("note"), Some(area), _) => survey.notes.push((area, text().or(name.clone()).unwrap_or_else(called))),
            (Some("region") | None, Some(area), _)
                if name.is_some() && self.fields["gid"].is_null() && area.min != area.max =>
            {
                survey.regions.insert(id_from(&called(), "region"), area);
                survey.notes.extend(text().map(|text| (area, text)));
            }
            (Some("region") | None, ..) | (_, None, _) => return Some(called()),
            (Some(thing), Some(area), _) if thing.contains(':') => {
                apply(survey, thing, Feature { at: area.min, ..model })
            }
            (Some(meaning), Some(area), _) => {
                area.squares().for_each(|at| apply(survey, meaning, Feature { at, ..model.clone() }))
            }
        }
        None
    }
}
