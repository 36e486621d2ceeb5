//! What is under the pointer, or inside a box.

use std::collections::BTreeMap;

use delvekit_document::{Blueprint, Item, Piece, Section, Selection, Spot, SpotKind, Wiring};
use eframe::egui::{Pos2, Rect, vec2};

use super::Canvas;
use super::layers::{self, Layer};
use crate::board::Camera;
use crate::edit::state::command::Command;
use crate::edit::state::scene::Scene;

pub fn place(camera: Camera, piece: &Piece) -> Rect {
    camera.place(piece.at, piece.size, piece.edge)
}

/// A place that a step merely names shows only while its item is selected.
pub fn is_shown(scene: &Scene, spot: &Spot) -> bool {
    !matches!(spot.kind, SpotKind::Place) || scene.selection.only() == Some(spot.item.whole())
}

pub fn layer_of(spot: &Spot) -> Layer {
    match spot.item.section {
        Section::Links => Layer::Ground,
        Section::Rooms => Layer::Regions,
        _ => Layer::Triggers,
    }
}

impl Canvas {
    /// The things and places whose rectangles pass a test, topmost first.
    pub(super) fn tokens(&self, scene: &Scene, camera: Camera, passes: impl Fn(Rect) -> bool) -> Vec<Item> {
        let blueprint = &scene.open_pack.blueprint;
        let pieces = blueprint
            .pieces
            .iter()
            .rev()
            .filter(|piece| self.layers.is_free(layers::of_piece(piece)) && passes(place(camera, piece)));
        let spots = blueprint.spots.iter().filter(|spot| {
            self.layers.is_free(layer_of(spot)) && is_shown(scene, spot) && passes(camera.area(spot.rect))
        });
        pieces.filter_map(|piece| piece.item).chain(spots.map(|spot| spot.item)).collect()
    }

    /// What a press would take hold of, topmost first.
    pub(super) fn grabbed(&self, scene: &Scene, camera: Camera, at: Pos2) -> Vec<Item> {
        let badges = super::hits::badges(&scene.open_pack.blueprint, camera)
            .into_iter()
            .filter(|_| self.layers.is_free(Layer::Triggers));
        let badge =
            badges.filter(|(_, centre)| centre.distance(at) <= super::hits::badge_radius(camera)).map(|(item, _)| item);
        badge.take(1).chain(self.tokens(scene, camera, |rect| rect.contains(at))).collect()
    }

    /// The regions under a point, smallest first, and then the tiles.
    pub(super) fn zones(&self, scene: &Scene, camera: Camera, at: Pos2) -> Vec<Item> {
        let blueprint = &scene.open_pack.blueprint;
        let square = camera.square(at);
        let mut regions: Vec<_> = blueprint.regions.iter().filter(|_| self.layers.is_free(Layer::Regions)).collect();
        regions.sort_by_key(|region| {
            region.rects.iter().map(|rect| i64::from(rect.width()) * i64::from(rect.height())).sum::<i64>()
        });
        let all =
            regions.into_iter().chain(blueprint.stamps.iter().rev().filter(|_| self.layers.is_free(Layer::Ground)));
        all.filter(|zone| zone.rects.iter().any(|rect| rect.contains(square))).filter_map(|zone| zone.item).collect()
    }

    /// What a box holds: the things and places whose middles are in it, and the regions that are wholly.
    pub(super) fn boxed(&self, scene: &Scene, camera: Camera, band: Rect) -> Vec<Item> {
        let regions = scene.open_pack.blueprint.regions.iter().filter(|_| self.layers.is_free(Layer::Regions));
        let inside = regions.filter(|region| {
            region.rects.iter().all(|rect| band.contains_rect(camera.area(*rect).shrink(camera.size / 2.0)))
        });
        self.tokens(scene, camera, |rect| band.contains(rect.center()))
            .into_iter()
            .chain(inside.filter_map(|region| region.item))
            .collect()
    }

    /// The menu is about what was clicked, unless that is part of the selection already.
    pub(super) fn select_for_menu(&self, scene: &mut Scene, camera: Camera, pointer: Option<Pos2>) {
        let under = pointer.map(|at| self.grabbed(scene, camera, at)).unwrap_or_default();
        if scene.selection.area.is_none()
            && !under.is_empty()
            && under.iter().all(|item| !scene.selection.items.contains(item))
        {
            scene.ask(Command::Select(Selection::of([under[0]])));
        }
    }
}

pub fn badge_radius(camera: Camera) -> f32 {
    (camera.size * 0.2).clamp(6.0, 9.0)
}

/// Each trigger that waits on something with a place, and the middle of its badge there.
pub fn badges(blueprint: &Blueprint, camera: Camera) -> Vec<(Item, Pos2)> {
    let mut earlier = BTreeMap::new();
    let radius = badge_radius(camera);
    let badge = |wiring: &Wiring| {
        let source = wiring.from.first()?;
        let before = earlier.entry(source.min).and_modify(|count| *count += 1.0).or_insert(0.0);
        Some((wiring.item, camera.rect(source.min).min + vec2(radius * 0.4, radius * (0.4 + 2.1 * *before))))
    };
    blueprint
        .wirings
        .iter()
        .filter(|wiring| wiring.item.section == Section::Triggers && camera.size >= LEGIBLE)
        .filter_map(badge)
        .collect()
}

/// Below so many points a square there is no room for names, numbers and badges.
pub const LEGIBLE: f32 = 14.0;
