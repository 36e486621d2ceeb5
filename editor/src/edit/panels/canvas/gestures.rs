//! The tools. A drag only shows what it would do; letting go makes one edit.

use std::collections::BTreeSet;

use delvekit_document::{DungeonEdit, Item, Motion, Section, Selection};
use delvekit_engine::{Edge, Lattice, Square};
use delvekit_game::grid::Geometry;
use delvekit_game::pack::Yaml;
use delvekit_game::tr;
use eframe::egui::{self, Event, Modifiers, PointerButton, Pos2, Rect, Ui, Vec2};

use super::drag::{Gesture, Kind};
use super::layers::{self, Layer};
use super::{Canvas, hits};
use crate::board::{Camera, Squares};
use crate::edit::state::actions::Action;
use crate::edit::state::command::Command;
use crate::edit::state::picking::{PickKind, Picking};
use crate::edit::state::scene::Scene;
use crate::edit::state::tool::{Held, Tool};

/// Where a drawing that is held by one square can be put down, near another. On hexes it keeps its shape only if it
/// moves by an even number of rows, or of columns.
pub fn keeping_shape(lattice: Lattice, from: Square, to: Square) -> Square {
    let is_alike = |at: &Square| lattice.is_shifted(*at) == lattice.is_shifted(from);
    let back = [to.offset((from.x - to.x).signum(), 0), to.offset(0, (from.y - to.y).signum())];
    [to].into_iter().chain(back).find(is_alike).unwrap_or(to)
}

/// Where what is held would be put down, with the pointer on a square.
pub fn landing(lattice: Lattice, held: &Held, at: Square) -> Square {
    if held.clip.area.min == held.clip.area.max { at } else { keeping_shape(lattice, held.clip.grip(), at) }
}

/// The squares from one to another. Each shares a side with the last, so that a corridor can be walked.
pub fn line(lattice: Lattice, from: Square, to: Square) -> Vec<Square> {
    if lattice.is_hexes() {
        let (geometry, [first, last]) =
            (Geometry { lattice, ..Geometry::default() }, [from, to].map(|at| Squares::sized(at, 1)));
        let steps = geometry.onward(from, first, last).take(geometry.distance(first, last) as usize);
        return [from].into_iter().chain(steps).collect();
    }
    let dx = i64::from(to.x - from.x);
    let dy = i64::from(to.y - from.y);
    let next = |at: &Square| {
        let across = i64::from(at.x - from.x).abs();
        let down = i64::from(at.y - from.y).abs();
        let sideways = (1 + 2 * across) * dy.abs() < (1 + 2 * down) * dx.abs();
        (*at != to).then(|| if sideways { at.offset(dx.signum() as i32, 0) } else { at.offset(0, dy.signum() as i32) })
    };
    std::iter::successors(Some(from), next).collect()
}

/// The edge of its square that a point is nearest to, and how far from it it is.
pub fn nearest_edge(point: Vec2) -> (Square, Edge, f32) {
    let inside = point - point.floor();
    let gaps = [inside.y, 1.0 - inside.x, 1.0 - inside.y, inside.x];
    let (edge, gap) = Edge::ALL.into_iter().zip(gaps).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Edge::North, 0.0));
    (Lattice::Squares.square_at(point.into()), edge, gap)
}

impl Gesture {
    /// Where it began and where it has got to. A move of more than one thing keeps its shape.
    pub fn ends(&self) -> (Square, Square) {
        let [from, to] = [self.from, self.to].map(|point| self.lattice.square_at(point.into()));
        match &self.kind {
            Kind::Move { zones, items, .. } if !zones.is_empty() || items.len() > 1 => {
                (from, keeping_shape(self.lattice, from, to))
            }
            _ => (from, to),
        }
    }

    pub fn area(&self) -> Squares {
        let (from, to) = self.ends();
        Squares::spanning(from, to)
    }

    pub fn offset(&self) -> (i32, i32) {
        let (from, to) = self.ends();
        (to.x - from.x, to.y - from.y)
    }

    pub fn squares(&self) -> Vec<Square> {
        match self.kind {
            Kind::Tool(Tool::Line) => line(self.lattice, self.ends().0, self.ends().1),
            Kind::Tool(Tool::Rectangle) => self.area().squares().collect(),
            _ => self.trail.iter().copied().collect(),
        }
    }

    /// The edges along the line of the grid that the drag began on, or for a click the nearest.
    pub fn edges(&self) -> Vec<(Square, Edge)> {
        let span = (self.to - self.from).abs();
        let start = self.from.round();
        let along = |from: f32, to: f32| (from.min(to) + 0.25).floor() as i32..(from.max(to) - 0.25).ceil() as i32;
        match nearest_edge(self.from) {
            (at, edge, _) if span.max_elem() < 0.6 => vec![(at, edge)],
            _ if span.x > span.y => {
                along(self.from.x, self.to.x).map(|x| (Square::new(x, start.y as i32), Edge::North)).collect()
            }
            _ => along(self.from.y, self.to.y).map(|y| (Square::new(start.x as i32, y), Edge::West)).collect(),
        }
    }

    pub fn band(&self, camera: Camera) -> Rect {
        Rect::from_two_pos(camera.origin + self.from * camera.size, camera.origin + self.to * camera.size)
    }
}

impl Canvas {
    /// Goes by each event, since a quick stroke has many in one frame.
    pub(super) fn follow_pointer(&mut self, ui: &Ui, scene: &mut Scene, picking: &mut Picking, camera: Camera) {
        let context = ui.ctx();
        let room = self.room.unwrap_or(Rect::NOTHING);
        let is_ours = |at: Pos2| {
            room.shrink(4.0).contains(at) && context.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
        };
        let (events, panning) = ui.input(|input| (input.events.clone(), input.key_down(egui::Key::Space)));
        for event in events {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, modifiers }
                    if is_ours(pos) && !panning && !egui::Popup::is_any_open(context) =>
                {
                    context.memory_mut(|memory| memory.stop_text_input());
                    self.press(scene, picking, camera, pos, modifiers);
                }
                Event::PointerMoved(pos) => self.drag(camera.point(pos)),
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, modifiers } => {
                    self.drag(camera.point(pos));
                    self.aim_wire(scene, camera, modifiers.shift);
                    match (self.gesture.take(), scene.held) {
                        (Some(gesture), _) => self.release(scene, picking, camera, gesture),
                        (None, Some(held)) if held.dragged && is_ours(pos) => {
                            self.put_down(scene, held, camera.point(pos))
                        }
                        (None, Some(held)) if held.dragged => {
                            scene.ask(Command::Hold(Held { dragged: false, ..held.clone() }))
                        }
                        (None, _) => {}
                    }
                }
                _ => {}
            }
        }
        self.aim_wire(scene, camera, ui.input(|input| input.modifiers.shift));
    }

    /// Works out whether the one thing that is being dragged is over something that it would be joined to.
    fn aim_wire(&mut self, scene: &Scene, camera: Camera, inside: bool) {
        let Some(gesture @ Gesture { kind: Kind::Move { selection, .. }, .. }) = &self.gesture else { return };
        let (blueprint, at) = (&scene.open_pack.blueprint, camera.origin + gesture.to * camera.size);
        let source = selection.only().filter(|_| gesture.offset() != (0, 0));
        let join = |target: Item| {
            let wire = scene.open_pack.catalogue.wire(blueprint, source?, target, inside)?;
            Some((blueprint.piece(target)?.rect(), wire))
        };
        let wire = self.tokens(scene, camera, |rect| rect.expand(2.0).contains(at)).into_iter().find_map(join);
        self.gesture.iter_mut().zip([wire]).for_each(|(gesture, wire)| gesture.wire = wire);
    }

    fn drag(&mut self, to: Vec2) {
        let Some(gesture) = &mut self.gesture else { return };
        if matches!(gesture.kind, Kind::Tool(Tool::Brush | Tool::Erase)) {
            gesture.trail.extend(line(gesture.lattice, gesture.ends().1, gesture.lattice.square_at(to.into())));
        }
        gesture.to = to;
    }

    fn press(&mut self, scene: &mut Scene, picking: &mut Picking, camera: Camera, pos: Pos2, modifiers: Modifiers) {
        let blueprint = &*scene.open_pack.blueprint;
        let at = camera.square(pos);
        let point = camera.point(pos);
        let brush = scene.brush;
        let layer = if matches!(scene.tool, Tool::Region | Tool::Room) { Layer::Regions } else { Layer::Ground };
        let kind = match (picking.wanted, scene.held, scene.tool) {
            (Some((_, PickKind::Area)), ..) => Kind::Pick,
            (Some((_, wants)), ..) => {
                let under = blueprint.all_pieces().filter(|piece| {
                    self.layers.is_shown(layers::of_piece(piece)) && hits::place(camera, piece).contains(pos)
                });
                let thing = under
                    .filter(|piece| wants == PickKind::Thing || wants == PickKind::SquaresOrThings && !piece.creature)
                    .last();
                return thing
                    .map(|piece| Yaml::text(piece.id))
                    .or((wants != PickKind::Thing).then(|| at.into()))
                    .into_iter()
                    .for_each(|value| picking.give(value));
            }
            (_, Some(held), _) => return self.put_down(scene, held, point),
            (.., tool) if tool == Tool::Pick || tool.paints() && modifiers.alt => {
                return scene.commands.extend(blueprint.terrain.at(at).map(|kind| Command::Brush(kind.id)));
            }
            (.., Tool::Select) => self.take_hold(scene, camera, pos, modifiers.shift || modifiers.command),
            (.., Tool::Ground) if scene.selection.area.is_some_and(|area| area.contains(at)) => {
                self.take_hold(scene, camera, pos, false)
            }
            (.., tool) if tool != Tool::Erase && !self.layers.is_free(layer) => {
                return scene.commands.extend(self.layers.refusal(layer).map(Command::Notice));
            }
            (.., Tool::Wall) if camera.lattice.is_hexes() => return,
            (.., Tool::Fill) => return scene.edit(tr!("Fill"), move |edit| edit.fill(at, brush)),
            (.., Tool::Room) => return super::placing::label_room(scene, at, Yaml::empty()),
            (.., Tool::Stairs) => return self.stairs_end(scene, at),
            (.., tool) => Kind::Tool(tool),
        };
        self.gesture = Some(Gesture {
            lattice: camera.lattice,
            from: point,
            to: point,
            trail: [at].into(),
            kind,
            shift: modifiers.shift || modifiers.command,
            wire: None,
        });
    }

    /// A press on a token or inside the selection begins a move. Any other begins a box.
    fn take_hold(&self, scene: &mut Scene, camera: Camera, pos: Pos2, adding: bool) -> Kind {
        let old = scene.selection;
        let tokens = self.grabbed(scene, camera, pos);
        let under = if tokens.is_empty() { self.zones(scene, camera, pos) } else { tokens.clone() };
        let is_selected =
            |item: &Item| old.items.contains(item) || old.only().is_none() && old.items.contains(&item.whole());
        let held = under.iter().position(is_selected);
        let in_area = old.area.is_some_and(|area| area.contains(camera.square(pos)));
        let (selection, clicked) = match (held, tokens.first()) {
            // Shift also puts a key into what it is dragged to.
            (None, Some(&top)) if adding => (Selection::of([top]), None),
            (_, None) if adding => return Kind::Band,
            _ if in_area => (old.clone(), tokens.first().copied()),
            // Clicking again goes on to what lies under it.
            (Some(place), _) => (old.clone(), Some(under[(place + usize::from(old.items.len() == 1)) % under.len()])),
            (None, Some(&top)) => {
                scene.ask(Command::Select(Selection::of([top])));
                (Selection::of([top]), None)
            }
            (None, None) => return Kind::Band,
        };
        let (zones, items) =
            DungeonEdit::new(&scene.open_pack.catalogue, &scene.open_pack.blueprint, selection.clone()).moving();
        Kind::Move { selection, zones, items, clicked }
    }

    fn stairs_end(&mut self, scene: &mut Scene, at: Square) {
        let Some(from) = self.stairs.replace(at).filter(|from| *from != at) else { return };
        scene.edit(tr!("Stairs"), move |edit| {
            edit.add(Section::Links, Yaml::map([("from", from.into()), ("to", at.into())]))
        });
        scene.ask(Command::Do(Action::Use(Tool::Select)));
    }

    fn release(&self, scene: &mut Scene, picking: &mut Picking, camera: Camera, gesture: Gesture) {
        let area = gesture.area();
        let brush = scene.brush;
        let band = gesture.band(camera);
        let by = gesture.offset();
        match gesture.kind {
            Kind::Pick => picking.give(area.into()),
            Kind::Move { .. } if by == (0, 0) && gesture.shift => {
                self.release(scene, picking, camera, Gesture { kind: Kind::Band, to: gesture.from, ..gesture })
            }
            Kind::Move { clicked, .. } if by == (0, 0) => {
                scene.commands.extend(clicked.map(|item| Command::Select(Selection::of([item]))))
            }
            Kind::Move { .. } if let Some((_, wire)) = gesture.wire => {
                scene.ask(Command::Tell(wire.words.clone()));
                scene.edit(tr!("Wire"), move |edit| edit.wire(wire));
            }
            Kind::Move { selection, .. } => scene.edit(tr!("Move"), move |edit| {
                edit.selection = selection;
                edit.shift(Motion::shift(by));
            }),
            Kind::Band => {
                let under = || {
                    self.grabbed(scene, camera, band.min)
                        .into_iter()
                        .chain(self.zones(scene, camera, band.min))
                        .take(1)
                        .collect()
                };
                let is_click = band.size().max_elem() < 5.0;
                let new: BTreeSet<Item> =
                    if is_click { under() } else { self.boxed(scene, camera, band).into_iter().collect() };
                let old = if gesture.shift { scene.selection.items.clone() } else { BTreeSet::new() };
                scene.ask(Command::Select(Selection::of(if is_click { &old ^ &new } else { &old | &new })));
            }
            Kind::Tool(Tool::Ground) => {
                scene.ask(Command::Select(Selection { items: BTreeSet::new(), area: Some(area) }))
            }
            Kind::Tool(Tool::Region) => {
                let to = scene.selection.only().filter(|item| gesture.shift && item.section == Section::Regions);
                scene.edit(tr!("Region"), move |edit| edit.add_region(area, to));
            }
            Kind::Tool(Tool::Wall) => {
                let edges = gesture.edges();
                let razes = gesture.razes(scene);
                scene.edit(
                    tr!("Thin wall"),
                    move |edit| if razes { edit.raze_walls(&edges) } else { edit.build_walls(edges) },
                );
            }
            Kind::Tool(Tool::Erase) => self.erase(scene, gesture),
            Kind::Tool(_) => {
                let squares = gesture.squares();
                scene.edit(tr!("Paint"), move |edit| edit.paint(&squares, brush));
            }
        }
    }

    /// A stroke that begins on a thing erases things alone. Any other erases ground, with what stood on it.
    fn erase(&self, scene: &mut Scene, gesture: Gesture) {
        let pieces = scene
            .open_pack
            .blueprint
            .pieces
            .iter()
            .filter(|piece| self.layers.is_free(layers::of_piece(piece)) && piece.item.is_some());
        let struck: Vec<_> =
            pieces.filter(|piece| piece.rect().squares().any(|square| gesture.trail.contains(&square))).collect();
        let digs =
            !struck.iter().any(|piece| piece.rect().contains(gesture.ends().0)) && self.layers.is_free(Layer::Ground);
        let selection = Selection::of(struck.into_iter().filter_map(|piece| piece.item));
        let squares = gesture.squares();
        scene.edit(tr!("Erase"), move |edit| {
            edit.selection = selection;
            edit.delete();
            edit.erase(if digs { &squares } else { &[] });
        });
    }
}

impl Gesture {
    /// Whether it began on a thin wall, and so takes walls down.
    pub(super) fn razes(&self, scene: &Scene) -> bool {
        let edges = self.edges();
        let first = if (self.to - self.from).dot(Vec2::splat(1.0)) < 0.0 { edges.last() } else { edges.first() };
        first.is_some_and(|&(at, edge)| scene.open_pack.blueprint.terrain.has_wall(at, edge))
    }
}
