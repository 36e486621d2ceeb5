//! The board: where each square is on the screen, and the order in which its layers are drawn.

pub mod dice;
mod effects;
mod flourishes;
mod ground;
mod pointer;
mod tokens;
mod tooltip;

use delvekit_game::tr;
use eframe::egui::{self, Rect, Sense, Ui, Vec2, vec2};

use super::animation::Motion;
use super::scene::{Scene, own_id};
use crate::board::{Camera, centre, extent};
pub use pointer::mark;
pub use tooltip::foretell;

/// A square's size on the screen, in points. A map too large for the least is followed instead of fitted.
const SQUARE_SIZES: std::ops::RangeInclusive<f32> = 40.0..=68.0;

impl Camera {
    fn frame(ui: &Ui, scene: &Scene, room: Rect, drag: Vec2) -> Option<Camera> {
        let (view, context) = (&scene.update.view, ui.ctx());
        let [zoom_id, followed_id, pan_id] = ["table zoom", "followed", "pan"].map(|name| own_id(context, name));
        let bounds = extent(view.grid, view.bounds()?);
        let squares = bounds.size();
        let wheel = if ui.rect_contains_pointer(room) { ui.input(|input| input.smooth_scroll_delta.y) } else { 0.0 };
        let zoom = context.data_mut(|data| {
            let zoom = data.get_temp_mut_or(zoom_id, 1.0f32);
            *zoom = (*zoom * (wheel / 400.0).exp()).clamp(0.4, 2.0);
            *zoom
        });
        let fitted = (room.size() / squares).min_elem().clamp(*SQUARE_SIZES.start(), *SQUARE_SIZES.end());
        let size = (fitted * zoom).floor();
        let whole = bounds.center().to_vec2();
        let slack = ((squares - room.size() / size) / 2.0).max(Vec2::ZERO);
        // It follows whoever is seen to act, and else stays where it was.
        let acting = scene.timeline.motions().find_map(|(motion, _)| match motion {
            Motion::Walk(id, _) | Motion::Die(Some(id), _) | Motion::Spell(id, ..) if !scene.is_calm() => {
                view.thing(id)
            }
            _ => None,
        });
        let waiting = scene.current().filter(|_| !scene.timeline.is_playing() || scene.is_calm());
        let span = room.size() / size;
        // Whoever else is in sight is kept in the picture too, as far as that can be done.
        let is_in_sight = |at| view.ground_at(at).is_some_and(|ground| ground.in_sight);
        let company = view.things.iter().filter(|token| token.creature && token.standing && is_in_sight(token.at));
        let company: Vec<_> = company.map(|token| centre(view.grid, token.at).to_pos2()).collect();
        let with_company = |at: Vec2| match company[..] {
            [] => at,
            _ => Rect::from_points(&company).center().to_vec2().clamp(at - span * 0.3, at + span * 0.3),
        };
        let followed = pointer::cursor(context).or(acting.or(waiting).map(|token| token.at));
        let followed = followed.map(|at| with_company(centre(view.grid, at)));
        let actor = context.data_mut(|data| {
            let last = data.get_temp_mut_or(followed_id, whole);
            // It need not move for what is well within view.
            *last = followed.map_or(*last, |at| last.clamp(at - span * 0.1, at + span * 0.1));
            *last
        });
        // Dragging looks elsewhere until the game next changes.
        let moment = scene.update.revision;
        let pan = context.data_mut(|data| {
            let (since, pan) = data.get_temp_mut_or_default::<(u64, Vec2)>(pan_id);
            *pan = if *since == moment { *pan - drag / size } else { Vec2::ZERO };
            *since = moment;
            *pan
        });
        let wanted = (actor + pan).clamp(whole - slack, whole + slack);
        let seconds = if pan == Vec2::ZERO && !scene.options.still { 0.3 * scene.options.pace.min(1.0) } else { 0.0 };
        let eased = |name: &str, value: f32| {
            context.animate_value_with_time(own_id(context, "camera").with(name), value, seconds)
        };
        let size = eased("size", size);
        Some(Camera {
            origin: (room.center() - vec2(eased("x", wanted.x), eased("y", wanted.y)) * size).round(),
            size,
            lattice: view.grid,
        })
    }
}

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let (room, backdrop) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
    backdrop.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, tr!("Board")));
    // Before and between a campaign's dungeons the party is not on any board.
    let is_away = !scene.is_underway() && scene.update.is_a_question() && scene.update.ending.is_none();
    if is_away && scene.adventure().cover().is_some_and(|cover| scene.art.cover(ui.painter(), cover, room)) {
        ui.painter().rect_filled(room, 0, crate::theme::DUSK);
        return;
    }
    let Some(camera) = Camera::frame(ui, scene, room, backdrop.drag_delta()) else { return };
    let painter = ui.painter_at(room);
    ground::paint(&painter, camera, scene);
    pointer::paint_reach(&painter, camera, scene);
    // What is pointed at is known only once the tokens are drawn, and its threat goes under them.
    let threats = painter.add(egui::Shape::Noop);
    tokens::paint(&painter, camera, scene);
    pointer::interact(ui, &painter, camera, scene, &backdrop, threats);
    effects::paint(&painter, camera, scene);
    super::company::paint_pointings(&painter, camera, scene);
}
