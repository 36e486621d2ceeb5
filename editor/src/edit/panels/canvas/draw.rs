//! Paints the dungeon, and what the tool in hand would do to it.

use delvekit_document::{Blueprint, Piece, SpotKind};
use delvekit_engine::Square;
use delvekit_game::tr;
use eframe::egui::{self, Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind};

use super::drag::Kind;
use super::layers::{self, Layer};
use super::pieces::{color_of, paint_piece, terrain_color};
use super::{Canvas, Heat, gestures, hits, marks, paused};
use crate::board::{self, Camera, Floor, Squares};
use crate::edit::state::picking::{PickKind, Picking};
use crate::edit::state::scene::Scene;
use crate::edit::state::tool::Tool;
use crate::pictures::{self, Art};
use crate::theme;

/// Below so many points a square, the ground is one picture and things are dots.
const FAR: f32 = 10.0;
const TOKENS: f32 = 14.0;

fn ground(painter: &Painter, scene: &Scene, camera: Camera, blueprint: &Blueprint, within: Squares, pictured: bool) {
    let floor = |square| {
        blueprint.terrain.at(square).map(|kind| Floor {
            wall: kind.solid,
            blocks: kind.blocks,
            link: false,
            look: &kind.look,
        })
    };
    let background = blueprint.background.as_ref().filter(|_| pictured);
    let walls = |color: Color32, over_picture: bool| {
        let mut mesh = Mesh::default();
        let squares = camera.showing(painter.clip_rect(), within).squares();
        let is_wanted = |at: &Square| {
            floor(*at).is_some_and(|floor| floor.wall)
                && background.is_some_and(|picture| picture.area.contains(*at)) == over_picture
        };
        for at in squares.filter(is_wanted) {
            camera.fill_in_rows(&mut mesh, at, color);
        }
        painter.add(mesh);
    };
    walls(theme::ROCK, false);
    board::paint_ground(painter, (camera, scene.art), within, background, floor);
    if background.is_some() {
        walls(theme::DUSK, true);
    }
}

fn pieces<'a>(painter: &Painter, art: Art, camera: Camera, all: impl Iterator<Item = &'a Piece>) {
    let mut dots = Mesh::default();
    for (piece, rect) in
        all.map(|piece| (piece, hits::place(camera, piece))).filter(|(_, rect)| painter.clip_rect().intersects(*rect))
    {
        if camera.size < TOKENS {
            dots.add_colored_rect(rect.shrink(camera.size * 0.12), color_of(piece));
        } else {
            paint_piece(painter, art, piece, rect, piece.hidden && piece.blocks);
        }
    }
    painter.add(dots);
}

fn frame(painter: &Painter, rect: Rect, color: Color32) {
    painter.rect_stroke(rect, 3, Stroke::new(2.0, color), StrokeKind::Middle);
}

impl Canvas {
    pub(super) fn draw(&mut self, painter: &Painter, scene: &Scene, camera: Camera, heat: Option<&Heat>) {
        let blueprint = &*scene.open_pack.blueprint;
        let screen = painter.clip_rect();
        let (first, last, line) = (camera.square(screen.min), camera.square(screen.max), Stroke::new(1.0, theme::GRID));
        if camera.size >= TOKENS && camera.lattice.is_hexes() {
            for hex in Squares::spanning(first, last).grown(1).squares() {
                painter.line(camera.corners(hex, 0.0)[..4].to_vec(), line);
            }
        } else if camera.size >= TOKENS {
            (first.x..=last.x)
                .for_each(|x| _ = painter.vline(camera.rect(Square::new(x, 0)).left(), screen.y_range(), line));
            (first.y..=last.y)
                .for_each(|y| _ = painter.hline(screen.x_range(), camera.rect(Square::new(0, y)).top(), line));
        }
        // All of the picture shows faintly, to be traced over.
        let background = blueprint.background.as_ref().filter(|_| self.layers.is_shown(Layer::Background));
        if let Some((area, texture)) =
            background.and_then(|picture| Some((picture.area, scene.art.backdrop(painter.ctx(), &picture.art)?)))
        {
            painter.image(texture.id(), camera.area(area), pictures::WHOLE, Color32::WHITE.gamma_multiply(0.4));
        }
        if let Some(bounds) = blueprint.terrain.bounds().filter(|_| self.layers.is_shown(Layer::Ground)) {
            if camera.size < FAR {
                self.overview.paint(painter, camera, &blueprint.terrain, bounds)
            } else {
                ground(painter, scene, camera, blueprint, bounds, background.is_some())
            }
            board::paint_thin_walls(painter, camera, blueprint.terrain.walls.iter());
        }
        let mut hot = Mesh::default();
        for (square, share) in heat.into_iter().flatten() {
            camera.fill(&mut hot, *square, 0.0, theme::HEAT.gamma_multiply(0.1 + 0.75 * *share as f32));
        }
        painter.add(hot);
        self.paint_marks(painter, scene, camera, blueprint);
        let shown = || blueprint.pieces.iter().filter(|piece| self.layers.is_shown(layers::of_piece(piece)));
        let live = scene.paused.filter(|_| camera.size >= FAR && self.layers.is_shown(Layer::Creatures));
        let is_seen = |piece: &Piece| screen.intersects(hits::place(camera, piece));
        let has_left = |piece: &&Piece| {
            live.is_some_and(|view| piece.creature && is_seen(piece) && paused::has_left(view, &piece.id, piece.at))
        };
        let mut faint = painter.clone();
        faint.set_opacity(0.3);
        pieces(&faint, scene.art, camera, shown().filter(has_left));
        pieces(painter, scene.art, camera, shown().filter(|piece| !has_left(piece)));
        if let Some(view) = live {
            let starts: std::collections::BTreeSet<_> =
                shown().filter(|piece| piece.creature).map(|piece| (piece.id.as_str(), piece.at)).collect();
            paused::paint(painter, scene.art, camera, view, |id, at| starts.contains(&(id, at)));
        }
        if self.layers.is_shown(Layer::Triggers) {
            marks::wires(painter, scene, camera, blueprint, true);
        }
        let faulty = scene
            .open_pack
            .findings
            .iter()
            .filter(|finding| finding.problem.is_error() && finding.path == scene.open_pack.path);
        let faulty: std::collections::BTreeSet<_> = faulty.filter_map(|finding| finding.item).collect();
        let selected = &scene.selection.items;
        for piece in blueprint.pieces.iter().filter(|piece| screen.intersects(hits::place(camera, piece))) {
            let color = piece.item.and_then(|item| {
                if selected.contains(&item) { Some(theme::TEXT) } else { faulty.contains(&item).then_some(theme::BAD) }
            });
            if let Some(color) = color {
                frame(painter, hits::place(camera, piece), color);
            }
        }
        let zones = blueprint
            .stamps
            .iter()
            .chain(&blueprint.regions)
            .filter(|zone| zone.item.is_some_and(|item| selected.contains(&item)));
        let spots = blueprint.spots.iter().filter(|spot| selected.contains(&spot.item)).map(|spot| &spot.rect);
        for rect in zones.flat_map(|zone| &zone.rects).chain(spots) {
            frame(painter, camera.area(*rect), theme::TEXT);
        }
        if let Some(area) = scene.selection.area {
            marks::dashed(painter, camera.area(area), theme::TEXT);
        }
    }

    pub(super) fn preview(
        &self,
        painter: &Painter,
        scene: &Scene,
        picking: &Picking,
        camera: Camera,
        pointer: Option<Pos2>,
    ) {
        let blueprint = &*scene.open_pack.blueprint;
        let mut ghost = painter.clone();
        ghost.set_opacity(0.7);
        let paint = scene.open_pack.catalogue.entry(&scene.brush).map_or(theme::FLOOR, |kind| terrain_color(kind));
        let Some(gesture) = &self.gesture else {
            if let Some(from) = self.stairs {
                pictures::icon(painter, "stairs", camera.rect(from), theme::GOLD);
                if let Some(to) = pointer {
                    _ = painter.line_segment([camera.rect(from).center(), to], Stroke::new(1.5, theme::GOLD));
                }
            }
            return pointer.into_iter().for_each(|at| self.hover(&ghost, scene, picking, camera, at));
        };
        let area = camera.area(gesture.area());
        match &gesture.kind {
            Kind::Band => {
                _ = painter.rect(
                    gesture.band(camera),
                    0,
                    theme::NEAR,
                    Stroke::new(1.0, theme::HERO),
                    StrokeKind::Inside,
                )
            }
            Kind::Pick | Kind::Tool(Tool::Region | Tool::Ground) => {
                painter.rect_filled(area, 0, theme::MAGIC.gamma_multiply(0.15));
                marks::dashed(painter, area, theme::TEXT);
            }
            Kind::Move { .. } if gesture.offset() == (0, 0) => {}
            Kind::Move { .. } if let Some((target, _)) = &gesture.wire => {
                let ends = [camera.rect(gesture.ends().0).center(), camera.area(*target).center()];
                marks::wire(painter, ends, camera.size, theme::GOLD, true);
                frame(painter, camera.area(*target), theme::GOLD);
            }
            Kind::Move { zones, items, .. } => {
                let moved = camera.shifted(gesture.ends().0, gesture.ends().1);
                for zone in zones.iter().filter(|_| camera.size >= FAR) {
                    ground(&ghost, scene, moved, blueprint, *zone, false);
                }
                let spawns = blueprint.spots.iter().filter(|spot| items.contains(&spot.item));
                let spawns = spawns
                    .filter_map(|spot| if let SpotKind::Spawn(piece) = &spot.kind { Some(&**piece) } else { None });
                pieces(
                    &ghost,
                    scene.art,
                    moved,
                    blueprint
                        .pieces
                        .iter()
                        .filter(|piece| piece.item.is_some_and(|item| items.contains(&item)))
                        .chain(spawns),
                );
                let outlines = zones.iter().copied().chain(blueprint.rects(items).into_iter().take(200));
                for rect in outlines {
                    frame(painter, moved.area(rect), theme::GOLD);
                }
            }
            Kind::Tool(Tool::Wall) => {
                let color = if gesture.razes(scene) { theme::BAD } else { theme::GOLD };
                gesture
                    .edges()
                    .into_iter()
                    .for_each(|(at, edge)| _ = painter.rect_filled(camera.edge(at, edge, 4.0), 1, color));
            }
            Kind::Tool(Tool::Rectangle) if !camera.lattice.is_hexes() => {
                _ = ghost.rect(area, 0, paint, Stroke::new(1.5, theme::GOLD), StrokeKind::Inside)
            }
            Kind::Tool(tool) => {
                let mut mesh = Mesh::default();
                let color = if *tool == Tool::Erase {
                    theme::BAD.gamma_multiply(0.5)
                } else {
                    paint.lerp_to_gamma(theme::GOLD, 0.2)
                };
                for square in gesture.squares() {
                    camera.fill(&mut mesh, square, 0.0, color);
                }
                painter.add(mesh);
            }
        }
        if matches!(gesture.kind, Kind::Pick | Kind::Tool(Tool::Rectangle | Tool::Region | Tool::Ground)) {
            let size = tr!("%s by %s", gesture.area().width(), gesture.area().height());
            painter.text(
                area.center_top() - egui::vec2(0.0, 4.0),
                egui::Align2::CENTER_BOTTOM,
                size,
                theme::bold(12.0),
                theme::TEXT,
            );
        }
    }

    fn hover(&self, ghost: &Painter, scene: &Scene, picking: &Picking, camera: Camera, at: Pos2) {
        let square = camera.square(at);
        match (picking.wanted, scene.held, scene.tool) {
            (Some((_, PickKind::Thing)), ..) => {
                let under = scene
                    .open_pack
                    .blueprint
                    .all_pieces()
                    .map(|piece| hits::place(camera, piece))
                    .filter(|rect| rect.contains(at));
                if let Some(rect) = under.last() {
                    frame(ghost, rect, theme::GOLD);
                }
            }
            (None, Some(held), _) => {
                let point = camera.point(at);
                let held = &super::placing::fitted(scene, held, point);
                let blueprint = &*held.clip.blueprint;
                let camera = camera.shifted(held.clip.grip(), gestures::landing(camera.lattice, held, square));
                for bounds in blueprint.terrain.bounds().into_iter().filter(|_| camera.size >= FAR) {
                    ground(ghost, scene, camera, blueprint, bounds, false);
                }
                board::paint_thin_walls(ghost, camera, blueprint.terrain.walls.iter());
                self.paint_marks(ghost, scene, camera, blueprint);
                pieces(ghost, scene.art, camera, blueprint.pieces.iter());
                marks::wires(ghost, scene, camera, blueprint, false);
                let is_stranded = super::placing::stranded(scene, held, point) > 0;
                frame(ghost, camera.area(held.clip.area), if is_stranded { theme::BAD } else { theme::GOLD });
            }
            (None, None, Tool::Select) => {}
            (None, None, Tool::Wall) if camera.lattice.is_hexes() => {}
            (None, None, Tool::Wall) => {
                let (square, edge, _) = gestures::nearest_edge(camera.point(at));
                ghost.rect_filled(camera.edge(square, edge, 4.0), 1, theme::GOLD);
            }
            _ => camera.outline(ghost, square, Stroke::new(2.0, theme::GOLD)),
        }
    }
}
