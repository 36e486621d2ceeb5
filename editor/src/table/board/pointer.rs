//! Pointing at the board with the mouse or the arrows, and what is drawn to show where a click would lead.

use delvekit_engine::{Event, Square, Token};
use delvekit_game::game::host::Route;
use eframe::egui::{
    self, Align2, Context, Id, Key, Mesh, Painter, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui,
};

use super::intent::Intent;
use super::{Camera, tokens, tooltip};
use crate::table::{Command, Focus, Scene, menus};
use crate::theme;

const ARROWS: [(Key, (i32, i32)); 4] =
    [(Key::ArrowLeft, (-1, 0)), (Key::ArrowRight, (1, 0)), (Key::ArrowUp, (0, -1)), (Key::ArrowDown, (0, 1))];

/// The square that the keyboard points at, until the mouse moves.
pub fn cursor(context: &Context) -> Option<Square> {
    context.data(|data| data.get_temp(Id::unique("cursor"))).flatten()
}

pub fn paint_reach(painter: &Painter, camera: Camera, scene: &Scene) {
    let (shown, mut mesh) = (scene.shown, Mesh::default());
    if matches!(scene.focus, Focus::Nothing) && !scene.timeline.is_playing() {
        for (at, (_, route, spent)) in &shown.moves {
            let tint = if route.danger.is_some() {
                theme::PERIL
            } else if *spent {
                theme::FAR
            } else {
                theme::NEAR
            };
            mesh.add_colored_rect(camera.rect(*at).shrink(1.0), tint);
        }
    }
    let answers = shown.offers().filter(|_| shown.is_a_question() && scene.game.is_underway());
    for offer in menus::in_focus(scene).into_iter().chain(answers) {
        offer.at.into_iter().for_each(|at| mesh.add_colored_rect(camera.rect(at).shrink(1.0), theme::NEAR));
        if let Some(target) = offer.target.as_deref().and_then(|id| shown.view.thing(id)) {
            painter.rect_stroke(camera.token(target), 4.0, Stroke::new(2.0, theme::GOLD), StrokeKind::Inside);
        }
    }
    painter.add(mesh);
}

/// Moves the keyboard's pointer. Gives where it is.
fn follow_keys(ui: &Ui, scene: &Scene) -> Option<Square> {
    let (shown, view, mut at) = (scene.shown, &scene.shown.view, cursor(ui.ctx()));
    let aiming = menus::in_focus(scene).iter().any(|offer| offer.at.is_some());
    let is_free = matches!(scene.focus, Focus::Nothing | Focus::Ruling(..)) || aiming;
    if is_free
        && !shown.is_a_question()
        && scene.game.outcome().is_none()
        && ui.memory(|memory| memory.focused().is_none())
    {
        let home = shown.current().map(|token| token.at).or(view.things.first().map(|token| token.at))?;
        for (_, (dx, dy)) in ARROWS.into_iter().filter(|(key, _)| scene.pressed(ui, *key)) {
            at = Some(at.unwrap_or(home).offset(dx, dy))
                .filter(|next| view.bounds().is_some_and(|all| all.contains(*next)))
                .or(at);
        }
        if scene.pressed(ui, Key::N) {
            let side = shown.current().and_then(|actor| actor.side.as_ref());
            let mut things: Vec<&Token> =
                view.things.iter().filter(|token| token.standing && token.at != home).collect();
            things.sort_by_key(|token| {
                (
                    token.side.as_ref() == side,
                    !token.creature,
                    (token.at.x - home.x).pow(2) + (token.at.y - home.y).pow(2),
                    token.at,
                )
            });
            things.dedup_by_key(|token| token.at);
            let next =
                things.iter().position(|token| Some(token.at) == at).map_or(0, |place| (place + 1) % things.len());
            at = things.get(next).map(|token| token.at).or(at);
        }
    }
    // Each turn of a fight starts it afresh.
    let turn = (!shown.calm).then(|| (view.round, view.current.clone()));
    let is_same_turn = ui
        .data(|data| data.get_temp(Id::unique("cursor's turn")))
        .is_none_or(|last: Option<(u32, Option<String>)>| last == turn);
    let at = at.filter(|_| is_same_turn && ui.input(|input| input.pointer.delta() == egui::Vec2::ZERO));
    ui.data_mut(|data| {
        data.insert_temp(Id::unique("cursor"), at);
        data.insert_temp(Id::unique("cursor's turn"), turn);
    });
    at.filter(|_| scene.keys && scene.game.outcome().is_none())
}

/// Gives each square and each thing a place for the pointer, the keyboard and screen readers.
pub fn interact(ui: &mut Ui, painter: &Painter, camera: Camera, scene: &mut Scene, backdrop: &Response) {
    let (view, keyed, things) = (&scene.shown.view, follow_keys(ui, scene), tokens::layered(scene));
    let squares =
        view.ground.iter().filter(|ground| !ground.wall).map(|ground| (ground.at, None, camera.rect(ground.at)));
    let all = squares.chain(things.iter().map(|token| (token.at, Some(*token), camera.token(token))));
    let mut pointed: Option<(Square, Option<&Token>, Rect, Response)> = None;
    for (square, token, rect) in all.filter(|(.., rect)| backdrop.rect.intersects(*rect)) {
        let id = Id::unique(("board", square, token.map(|token| &token.id)));
        let response = ui.interact(rect.intersect(backdrop.rect), id, Sense::CLICK);
        let label = || format!("{} {square}", token.map_or("Square", |token| &token.name));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, label()));
        let is_keyed = keyed.is_some_and(|at| {
            at == square || token.is_some_and(|token| token.size > 1) && rect.contains(camera.rect(at).center())
        });
        if response.clicked() || if keyed.is_some() { is_keyed } else { response.hovered() } {
            pointed = Some((square, token, rect, response))
                .filter(|_| pointed.as_ref().is_none_or(|(.., other)| !other.clicked()))
                .or(pointed);
        }
    }
    keyed.into_iter().for_each(|at| {
        _ = painter.rect_stroke(camera.rect(at), 3.0, Stroke::new(2.5, theme::TEXT), StrokeKind::Outside)
    });
    if let Some((target, route, forecast)) = tooltip::foretold(ui.ctx()) {
        paint_forecast(painter, camera, route.as_ref().map(|(from, route)| (*from, route)), &forecast);
        target.into_iter().for_each(|(at, size)| {
            _ = painter.rect_stroke(
                camera.place(at, size, None),
                4.0,
                Stroke::new(3.0, theme::TEXT),
                StrokeKind::Outside,
            )
        });
    }
    let Some((square, token, rect, response)) = pointed else {
        return scene.commands.extend(backdrop.clicked().then_some(Command::Focus(Focus::Nothing)));
    };
    let by_key = |key| {
        keyed.is_some()
            && ui.memory(|memory| memory.focused().is_none())
            && !scene.shown.is_a_question()
            && scene.pressed(ui, key)
    };
    let (chosen, wants_menu) =
        (response.clicked() || by_key(Key::Enter), response.secondary_clicked() || by_key(Key::M));
    // What is clicked in mid-animation may not be where it seems.
    if scene.timeline.is_playing() && !scene.shown.is_exploring() {
        return scene.commands.extend(chosen.then_some(Command::Skip));
    }
    let intent = Intent::at(scene, square, token);
    if !matches!(scene.focus, Focus::Thing(..)) && !scene.timeline.is_playing() {
        painter.rect_stroke(rect, 3.0, Stroke::new(1.5, theme::GLINT), StrokeKind::Inside);
        let (doer, forecast) = match &intent {
            Intent::Do(plan) => (view.thing(&plan.doer), plan.forecast.clone().into()),
            Intent::Take(offer) => (None, scene.shown.forecast(scene.game, offer)),
            _ => (scene.shown.current(), Vec::new().into()),
        };
        paint_forecast(painter, camera, doer.map(|doer| doer.at).zip(intent.route()), &forecast);
        tooltip::explain(&response, scene, (square, token), &intent, &forecast, keyed.is_some());
    }
    if wants_menu {
        scene.commands.push(token.map_or(Intent::Nothing(None), Intent::Menu).command(scene, rect.right_top()));
    } else if chosen {
        scene.commands.push(intent.command(scene, rect.right_top()));
    }
}

/// A template, and a route from a square.
fn paint_forecast(painter: &Painter, camera: Camera, route: Option<(Square, &Route)>, forecast: &[Event]) {
    for square in forecast.iter().filter(|event| event.kind == "area").flat_map(|event| &event.path) {
        painter.rect(
            camera.rect(*square).shrink(1.0),
            2,
            theme::TEMPLATE,
            Stroke::new(1.0, theme::GOLD),
            StrokeKind::Inside,
        );
    }
    let Some((from, route, end)) = route.and_then(|(from, route)| Some((from, route, route.path.last()?))) else {
        return;
    };
    let points: Vec<_> = [&from].into_iter().chain(&route.path).map(|square| camera.rect(*square).center()).collect();
    let (end, radius, ink) =
        (camera.rect(*end).center(), camera.size * 0.23, if route.danger.is_some() { theme::BAD } else { theme::TEXT });
    let clear = |dot: &Shape| {
        let at = dot.visual_bounding_rect().center();
        at.distance(end) > radius && at.distance(points[0]) > camera.size * 0.5
    };
    painter.extend(Shape::dotted_line(&points, ink, 8.0, 1.9).into_iter().filter(clear));
    painter.circle(end, radius, theme::SHADOW, Stroke::new(1.5, ink));
    let figure = if route.danger.is_some() { "!".to_owned() } else { route.path.len().to_string() };
    painter.text(end, Align2::CENTER_CENTER, figure, theme::bold(13.0), theme::TEXT);
}
