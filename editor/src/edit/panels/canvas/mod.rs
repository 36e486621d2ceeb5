//! The map: the view of it, and what floats over it. `draw` and `marks` paint it, and `gestures` works the tools.

mod drag;
mod draw;
mod gestures;
mod hits;
mod layers;
mod marks;
mod overview;
mod paused;
mod pieces;
mod placing;

use delvekit_document::{Blueprint, Piece, Selection};
use delvekit_engine::{Lattice, Square};
use delvekit_game::language::translate_name;
use delvekit_game::tr;
use eframe::egui::{self, Align2, Event, Id, MouseWheelUnit, PointerButton, Pos2, Rect, Sense, Ui, Vec2, vec2};

use crate::board::{Camera, Squares, extent};
use crate::edit::state::actions::{self, Action};
use crate::edit::state::command::Command;
use crate::edit::state::picking::{PickKind, Picking};
use crate::edit::state::scene::Scene;
use crate::edit::state::tool::Tool;
use crate::theme;
use crate::widgets::{self, Weight};
use drag::Gesture;
use layers::Layers;
use overview::Overview;
pub use pieces::{paint_piece, terrain_color};

/// Points along one side of a square.
const SIZES: std::ops::RangeInclusive<f32> = 0.25..=160.0;
const FITTED: f32 = 52.0;
/// Both sides' together, around a fitted map. Above and below it there is room for the hint and the buttons.
const MARGINS: Vec2 = vec2(40.0, 100.0);
const FLASH_SECONDS: f64 = 1.5;

/// A playtest's hot squares, each with its share of the hottest.
type Heat = std::collections::BTreeMap<Square, f64>;

#[derive(Default)]
pub struct Canvas {
    /// The point of the map in the middle, and the size of a square. None until the map is next fitted.
    view: Option<(Vec2, f32)>,
    room: Option<Rect>,
    lattice: Lattice,
    gesture: Option<Gesture>,
    /// The first end of stairs that are being made.
    stairs: Option<Square>,
    pub pointed: Option<Square>,
    /// Where the menu of the right button was opened.
    menu: Square,
    layers: Layers,
    flash: Option<(Squares, f64)>,
    overview: Overview,
}

impl Canvas {
    pub fn camera(&self) -> Option<Camera> {
        let ((centre, size), room) = self.view.zip(self.room)?;
        Some(Camera { origin: (room.center() - centre * size).round(), size, lattice: self.lattice })
    }

    pub fn fit(&mut self) {
        self.view = None;
    }

    /// Keeps the point of the map that is at `about` there.
    pub fn zoom(&mut self, factor: f32, about: Option<Pos2>) {
        let (Some((centre, size)), Some(room)) = (&mut self.view, self.room) else { return };
        let new = (*size * factor).clamp(*SIZES.start(), *SIZES.end());
        let offset = about.map_or(Vec2::ZERO, |about| about - room.center());
        *centre = *centre + offset / *size - offset / new;
        *size = new;
    }

    fn pan(&mut self, by: Vec2) {
        if let Some((centre, size)) = &mut self.view {
            *centre -= by / *size;
        }
    }

    pub fn bring_into_view(&mut self, squares: Option<Squares>) {
        let (Some(squares), Some(camera), Some(room)) = (squares, self.camera(), self.room) else { return };
        if !room.contains_rect(camera.area(squares)) {
            self.pan(room.center() - camera.area(squares).center());
        }
    }

    pub fn flash(&mut self, context: &egui::Context, squares: Option<Squares>) {
        self.bring_into_view(squares);
        self.flash = squares.map(|squares| (squares, context.input(|input| input.time)));
    }

    /// Drops a drag or half-made stairs. Gives whether there was one.
    pub fn cancel(&mut self) -> bool {
        self.gesture.take().is_some() | self.stairs.take().is_some()
    }

    pub fn everything(&self, blueprint: &Blueprint) -> Selection {
        Selection::of(
            blueprint.everything().into_iter().filter(|item| self.layers.is_free(layers::of_item(blueprint, *item))),
        )
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, picking: &mut Picking, heat: Option<&Heat>) {
        let (room, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, tr!("Map")));
        let blueprint = &*scene.open_pack.blueprint;
        let painter = ui.painter_at(room);
        self.room = Some(room);
        self.lattice = blueprint.terrain.lattice;
        self.view.get_or_insert_with(|| {
            let Some(bounds) = blueprint.bounds() else { return (vec2(12.0, 8.0), 30.0) };
            let bounds = extent(self.lattice, bounds);
            let squares = bounds.size();
            let size = ((room.size() - MARGINS) / squares).min_elem().clamp(*SIZES.start(), FITTED);
            (bounds.center().to_vec2(), if size > 8.0 { size.floor() } else { size })
        });
        self.steer(ui, &response);
        let Some(camera) = self.camera() else { return };
        let pointer = response.hover_pos().or(ui
            .input(|input| input.pointer.latest_pos())
            .filter(|at| response.contains_pointer() && room.contains(*at)));
        self.pointed = pointer.map(|at| camera.square(at));
        self.stairs.take_if(|_| scene.tool != Tool::Stairs);
        if scene.open_pack.has_map() {
            self.follow_pointer(ui, scene, picking, camera);
        }
        self.draw(&painter, scene, camera, heat);
        self.preview(&painter, scene, picking, camera, pointer);
        let now = ui.input(|input| input.time);
        if let Some((squares, since)) = self.flash.filter(|(_, since)| now < since + FLASH_SECONDS) {
            let age = ((now - since) / FLASH_SECONDS) as f32;
            widgets::outline(&painter, camera.area(squares).expand(4.0 + 30.0 * (1.0 - age).powi(3)), theme::GOLD);
            ui.ctx().request_repaint();
        }
        if let Some(at) = self.pointed.filter(|_| response.secondary_clicked()) {
            self.menu = at;
            self.select_for_menu(scene, camera, pointer);
        }
        if scene.held.is_none() {
            egui::Popup::context_menu(&response).show(|ui| self.context_menu(ui, scene));
        } else if response.secondary_clicked() {
            scene.ask(Command::Do(Action::Cancel));
        }
        self.overlays(ui, scene, picking, room);
    }

    /// A wheel zooms and a touchpad pans. So do the middle and right buttons, and the left with Space.
    fn steer(&mut self, ui: &Ui, response: &egui::Response) {
        let space = ui.input(|input| input.key_down(egui::Key::Space)) && self.gesture.is_none();
        if response.dragged_by(PointerButton::Middle)
            || response.dragged_by(PointerButton::Secondary)
            || response.dragged() && space
        {
            self.pan(response.drag_delta());
        }
        let Some(pointer) = response.hover_pos() else { return };
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::MouseWheel { unit: MouseWheelUnit::Point, delta, modifiers, .. } if !modifiers.command => {
                    self.pan(delta)
                }
                Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                    self.zoom((delta.y / 200.0).exp(), Some(pointer))
                }
                Event::MouseWheel { delta, modifiers, .. } if modifiers.shift => {
                    self.pan(vec2(40.0 * (delta.x + delta.y), 0.0))
                }
                Event::MouseWheel { delta, .. } => {
                    self.pan(vec2(40.0 * delta.x, 0.0));
                    self.zoom(1.15f32.powf(delta.y), Some(pointer));
                }
                Event::Zoom(factor) => self.zoom(factor, Some(pointer)),
                _ => {}
            }
        }
    }

    fn context_menu(&self, ui: &mut Ui, scene: &mut Scene) {
        ui.set_width(250.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        if widgets::list_row(ui, ("play", theme::GOLD), &tr!("Play from here"), "F6", false).clicked() {
            scene.ask(Command::PlayFrom(self.menu));
        }
        let extras = actions::listed()
            .filter(|listed| matches!(listed.action, Action::SaveTile | Action::RetouchTile | Action::SaveDefinition));
        let offered: Vec<_> =
            actions::EDITS[2..].iter().chain(extras).filter(|listed| scene.enabled.contains(&listed.action)).collect();
        for listed in offered {
            listed.row(ui, scene);
        }
    }

    fn overlays(&mut self, ui: &mut Ui, scene: &mut Scene, picking: &Picking, room: Rect) {
        let painter = ui.painter_at(room);
        let label = |at: Pos2, anchor: Align2, words: String, color| {
            let words = painter.layout(words, theme::regular(13.0), color, room.width() - 60.0);
            let rect = anchor.anchor_size(at, words.size());
            painter.rect_filled(rect.expand2(vec2(10.0, 6.0)), 6, theme::PANEL.gamma_multiply(0.94));
            painter.galley(rect.min, words, color);
        };
        if let Some((_, wire)) = self.gesture.as_ref().and_then(|gesture| gesture.wire.as_ref()) {
            label(room.center_top() + vec2(0.0, 16.0), Align2::CENTER_TOP, wire.words.clone(), theme::GOLD);
        } else if let Some(hint) = self.hint(scene, picking) {
            label(
                room.center_top() + vec2(0.0, 16.0),
                Align2::CENTER_TOP,
                hint,
                if picking.wanted.is_some() { theme::GOLD } else { theme::MUTED },
            );
        }
        if let Some(at) = self.pointed {
            let blueprint = &scene.open_pack.blueprint;
            let things = blueprint.all_pieces().filter(|piece| piece.rect().contains(at)).map(Piece::shown_name);
            let names: Vec<String> = blueprint
                .terrain
                .at(at)
                .map(|kind| translate_name(&kind.name))
                .into_iter()
                .chain(things.take(4))
                .collect();
            label(
                room.left_bottom() + vec2(18.0, -16.0),
                Align2::LEFT_BOTTOM,
                format!("{at}  {}", names.join(" · ")),
                theme::MUTED,
            );
        }
        let corner = egui::Area::new(Id::unique("view"))
            .pivot(Align2::RIGHT_BOTTOM)
            .fixed_pos(room.right_bottom() - vec2(10.0, 8.0));
        corner.show(ui.ctx(), |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for action in [Action::Zoom(-1), Action::Zoom(1), Action::Fit] {
                    super::buttons::icon(ui, scene, action, Weight::Plain);
                }
                self.layers.show(ui);
            });
        });
    }

    fn hint(&self, scene: &Scene, picking: &Picking) -> Option<String> {
        Some(match (picking.wanted.map(|(_, wants)| wants), scene.tool) {
            _ if scene.open_pack.unreadable => {
                tr!("This file has been saved with an error. It can be edited again once that is mended.")
            }
            _ if !scene.open_pack.has_map() => tr!("No dungeon is open. Ctrl+N makes one."),
            (Some(PickKind::Thing), _) => tr!("Click a thing. Esc cancels."),
            (Some(PickKind::Square), _) => tr!("Click a square. Esc cancels."),
            (Some(PickKind::Area), _) => tr!("Drag out an area. Esc cancels."),
            (Some(PickKind::Squares), _) => tr!("Click each square in order, and then press Esc."),
            (Some(PickKind::SquaresOrThings), _) => tr!("Click each square or counter in order, and then press Esc."),
            _ if scene.held.is_some() => tr!("Click to put it down. T turns it, X flips it, and Esc lets go."),
            (_, Tool::Wall) if self.lattice.is_hexes() => {
                tr!("Hexes have no thin walls yet. Paint a wall as a whole hex.")
            }
            (_, Tool::Wall) => tr!("Drag along the lines between squares. Start on a wall to take it down."),
            (_, Tool::Region) => tr!("Drag out a region. With Shift, add to the selected one."),
            (_, Tool::Room) => tr!("Click in a room, to give it a name and notes."),
            (_, Tool::Stairs) if self.stairs.is_none() => tr!("Click one end of the stairs."),
            (_, Tool::Stairs) => tr!("Now click the other end. Another floor is another part of this map."),
            (_, Tool::Ground) => tr!("Drag over ground to move, turn, copy or save it with all that is on it."),
            _ if scene.open_pack.blueprint.bounds().is_none() => {
                tr!("Stamp a tile from the palette, or press R and drag out a room's floor. Its walls go outside that.")
            }
            _ if scene.selection.only().is_some_and(|item| scene.open_pack.blueprint.can_be_wired(item)) => {
                tr!(
                    "Drag it onto what it should open, spring or summon. With Shift, a key goes into a chest, a hiding place or a creature."
                )
            }
            _ if scene.paused.is_some() => tr!("The game is paused. A green ring is where someone now stands."),
            _ => return None,
        })
    }
}
