//! Pointing at the board with the mouse or the arrows, and what is drawn to show where a click would lead.

use delvekit_engine::{Seat, Square, Token};
use delvekit_game::game::{Preview, Route};
use delvekit_game::tr;
use delvekit_table::{Aiming, Intent, Pointer, Update};
use eframe::egui::layers::ShapeIdx;
use eframe::egui::{
    self, Align2, Context, Id, Key, Mesh, Painter, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui,
};

use super::{tokens, tooltip};
use crate::board::Camera;
use crate::keys::Binding;
use crate::table::belongings;
use crate::table::scene::{Focus, MenuOf, Request, Scene, own_id};
use crate::theme;

const ARROWS: [(Key, (i32, i32)); 4] =
    [(Key::ArrowLeft, (-1, 0)), (Key::ArrowRight, (1, 0)), (Key::ArrowUp, (0, -1)), (Key::ArrowDown, (0, 1))];

/// The square that the keyboard points at, until the mouse moves.
pub fn cursor(context: &Context) -> Option<Square> {
    let id = own_id(context, "cursor");
    context.data(|data| data.get_temp(id)).flatten()
}

/// Marks a square until the game next changes.
pub fn mark(context: &Context, &Update { seat, revision, .. }: &Update, at: Square) {
    context.data_mut(|data| data.insert_temp(Id::unique("mark"), ((seat, revision), at)));
}

pub fn paint_reach(painter: &Painter, camera: Camera, scene: &Scene) {
    let mut mesh = Mesh::default();
    if scene.focus.is_nothing() && !scene.timeline.is_playing() && !scene.table.wants_foresight(scene.player, None) {
        for walk in scene.table.walks(scene.player) {
            let tint = match walk.route.danger {
                Some(_) => theme::PERIL,
                None if walk.spent => theme::FAR,
                None => theme::NEAR,
            };
            camera.fill(&mut mesh, walk.at, 1.0, tint);
        }
    }
    let question = scene.decision().filter(|_| scene.update.is_a_question() && scene.is_underway());
    let answers = question.into_iter().flat_map(|question| &question.options);
    for offer in scene.table.targets(scene.player, &scene.focus.aiming).into_iter().chain(answers) {
        if let Some(at) = offer.at {
            camera.fill(&mut mesh, at, 1.0, theme::NEAR);
        }
        if let Some(target) = offer.target.as_deref().and_then(|id| scene.update.view.thing(id)) {
            painter.rect_stroke(camera.token(target), 4.0, Stroke::new(2.0, theme::GOLD), StrokeKind::Inside);
        }
    }
    painter.add(mesh);
    let marked = painter.ctx().data(|data| data.get_temp::<((Seat, u64), Square)>(Id::unique("mark")));
    if let Some((_, at)) = marked.filter(|(moment, _)| *moment == (scene.update.seat, scene.update.revision)) {
        camera.outline(painter, at, Stroke::new(3.0, theme::GOLD));
    }
}

/// Moves the keyboard's pointer. Gives where it is.
fn follow_keys(ui: &Ui, scene: &Scene) -> Option<Square> {
    let update = scene.update;
    let view = &scene.update.view;
    let mut at = cursor(ui.ctx());
    let aiming = scene.table.targets(scene.player, &scene.focus.aiming).iter().any(|offer| offer.at.is_some());
    let is_free = scene.focus.is_nothing() || matches!(scene.focus.aiming, Aiming::Ruling { .. }) || aiming;
    if is_free && !update.is_a_question() && !scene.is_over() && ui.memory(|memory| memory.focused().is_none()) {
        let home = scene.current().map(|token| token.at).or(view.things.first().map(|token| token.at))?;
        for (_, (dx, dy)) in ARROWS.into_iter().filter(|(key, _)| scene.pressed(ui, *key)) {
            at = Some(at.unwrap_or(home).offset(dx, dy))
                .filter(|next| view.bounds().is_some_and(|all| all.contains(*next)))
                .or(at);
        }
        if scene.bound(ui, Binding::Next) {
            let side = scene.current().and_then(|actor| actor.side.as_ref());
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
    let [cursor_id, turn_id] = ["cursor", "cursor's turn"].map(|name| own_id(ui.ctx(), name));
    // Each turn of a fight starts it afresh.
    let turn = (!scene.is_calm()).then(|| (view.round, view.current.clone()));
    let is_same_turn =
        ui.data(|data| data.get_temp(turn_id)).is_none_or(|last: Option<(u32, Option<String>)>| last == turn);
    let at = at.filter(|_| is_same_turn && ui.input(|input| input.pointer.delta() == egui::Vec2::ZERO));
    ui.data_mut(|data| {
        data.insert_temp(cursor_id, at);
        data.insert_temp(turn_id, turn);
    });
    at.filter(|_| scene.keys && !scene.is_over())
}

/// Gives each square and each thing a place for the pointer, the keyboard and screen readers.
pub fn interact(
    ui: &mut Ui,
    painter: &Painter,
    camera: Camera,
    scene: &mut Scene,
    backdrop: &Response,
    threats: ShapeIdx,
) {
    let view = &scene.update.view;
    let keyed = follow_keys(ui, scene);
    let things = tokens::layered(scene);
    let squares =
        view.ground.iter().filter(|ground| !ground.wall).map(|ground| (ground.at, None, camera.cell(ground.at)));
    let all = squares.chain(things.iter().map(|token| (token.at, Some(*token), camera.token(token))));
    let mut pointed: Option<(Square, Option<&Token>, Rect, Response)> = None;
    for (square, token, rect) in all.filter(|(.., rect)| backdrop.rect.intersects(*rect)) {
        let id = Id::unique(("board", square, token.map(|token| &token.id)));
        let response = ui.interact(rect.intersect(backdrop.rect), id, Sense::CLICK);
        let response = token.map_or(response.clone(), |token| handle(painter, camera, scene, token, response));
        let label = || token.map_or_else(|| tr!("Square %s", square), |token| format!("{} {square}", token.name));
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
    if let Some(at) = keyed {
        camera.outline(painter, at, Stroke::new(2.5, theme::TEXT));
    }
    if let Some((target, route, preview)) = tooltip::foretold(ui.ctx()) {
        paint_forecast(painter, camera, route.as_ref(), &preview);
        if let Some((at, size)) = target {
            _ = painter.rect_stroke(
                camera.place(at, size, None),
                4.0,
                Stroke::new(3.0, theme::TEXT),
                StrokeKind::Outside,
            );
        }
    }
    let Some((square, token, rect, response)) = pointed else {
        let request = if scene.timeline.is_playing() { Request::Skip } else { Request::Focus(Focus::default()) };
        return scene.requests.extend(backdrop.clicked().then_some(request));
    };
    if scene.hosting.is_some() && scene.bound(ui, Binding::Point) {
        scene.requests.push(Request::Invite(crate::table::hosting::Invite::Point(square)));
    }
    let by_key = |key| {
        keyed.is_some()
            && ui.memory(|memory| memory.focused().is_none())
            && !scene.update.is_a_question()
            && scene.pressed(ui, key)
    };
    let chosen = response.clicked() || by_key(Key::Enter);
    let wants_menu = response.secondary_clicked() || by_key(scene.options.key(Binding::Menu));
    // What is clicked in mid-animation may not be where it seems.
    if scene.timeline.is_playing() && !scene.update.is_exploring() || scene.timeline.is_in_the_way() {
        return scene.requests.extend(chosen.then_some(Request::Skip));
    } else if scene.is_held {
        return;
    }
    let pointer = Pointer {
        at: square,
        thing: token.map(|token| token.id.clone()),
        aiming: scene.focus.aiming.clone(),
        aloud: keyed.is_some(),
    };
    // Merely to point can wait a frame or two for another thread. While a menu is open, a click elsewhere only closes it.
    let is_awaited = scene.table.wants_foresight(scene.player, pointer.thing.as_deref());
    let is_moving_on = scene.timeline.is_playing() || scene.table.plays_itself() && !scene.overruling;
    let is_wanted = scene.focus.menu_of.is_none() && (chosen || !is_awaited && !is_moving_on);
    let click = is_wanted.then(|| scene.table.click(scene.player, &pointer));
    let awaited = pointer.thing.clone().filter(|_| is_awaited && !chosen && !scene.timeline.is_playing());
    scene.requests.extend(awaited.map(|thing| Request::Foresee(scene.player, thing)));
    if let Some(click) = click.as_ref().filter(|_| !scene.timeline.is_playing()) {
        match camera.lattice.is_hexes() {
            true => camera.outline(painter, square, Stroke::new(1.5, theme::GLINT)),
            false => _ = painter.rect_stroke(rect, 3.0, Stroke::new(1.5, theme::GLINT), StrokeKind::Inside),
        }
        paint_forecast(painter, camera, click.route.as_ref(), &click.preview);
        let mut mesh = Mesh::default();
        for (squares, tint) in click.threatens.iter().zip([theme::THREAT, theme::SHOT]) {
            squares.iter().for_each(|square| camera.fill(&mut mesh, *square, 1.0, tint));
        }
        painter.set(threats, Shape::mesh(mesh));
        // It would cover the question.
        if !scene.update.is_a_question() {
            tooltip::explain(&response, click, &pointer);
        }
    }
    let anchor = rect.right_top();
    if wants_menu {
        let ground = scene.referee.map(|_| MenuOf::Square(square));
        let menu = pointer.thing.map(MenuOf::Thing).or(ground).map(|of| Request::menu(of, anchor));
        scene.requests.push(menu.unwrap_or(Request::Focus(Focus::default())));
    } else if chosen {
        scene.requests.push(Request::of(click.map_or(Intent::Aim(Aiming::Nothing), |click| click.intent), anchor));
    }
}

/// Lets an item be dropped on a token, and a person who referees drag it.
fn handle(painter: &Painter, camera: Camera, scene: &mut Scene, token: &Token, response: Response) -> Response {
    if token.creature && belongings::receive(&response, scene, &token.id) {
        painter.rect_stroke(response.rect, 4.0, Stroke::new(2.5, theme::GOLD), StrokeKind::Inside);
    }
    let Some(referee) = scene.referee else { return response };
    let response = response.interact(Sense::click_and_drag());
    let held = response.interact_pointer_pos().filter(|_| response.dragged() || response.drag_stopped());
    let Some((at, to)) = held.map(|at| (at, camera.square(at))) else { return response };
    let is_open = scene.update.view.ground_at(to).is_some_and(|ground| !ground.wall) && to != token.at;
    let command = scene.table.drag(referee, &token.id, to).filter(|_| is_open);
    if command.is_some() {
        camera.outline(painter, to, Stroke::new(2.5, theme::GOLD));
    }
    crate::board::Figure { faint: true, ..crate::widgets::figure(token) }.disc(
        painter,
        scene.art,
        at,
        camera.size * 0.36,
    );
    scene.requests.extend(command.filter(|_| response.drag_stopped()).map(Request::Send));
    response
}

/// A template, and a route.
fn paint_forecast(painter: &Painter, camera: Camera, route: Option<&Route>, preview: &Preview) {
    for square in &preview.area {
        painter.add(Shape::convex_polygon(
            camera.corners(*square, 1.5),
            theme::TEMPLATE,
            Stroke::new(1.0, theme::GOLD),
        ));
    }
    let Some((route, end)) = route.and_then(|route| Some((route, route.path.last()?))) else {
        return;
    };
    let points: Vec<_> =
        [&route.from].into_iter().chain(&route.path).map(|square| camera.rect(*square).center()).collect();
    let end = camera.rect(*end).center();
    let radius = camera.size * 0.23;
    let ink = if route.danger.is_some() { theme::BAD } else { theme::TEXT };
    let clear = |dot: &Shape| {
        let at = dot.visual_bounding_rect().center();
        at.distance(end) > radius && at.distance(points[0]) > camera.size * 0.5
    };
    painter.extend(Shape::dotted_line(&points, ink, 8.0, 1.9).into_iter().filter(clear));
    painter.circle(end, radius, theme::SHADOW, Stroke::new(1.5, ink));
    let figure = if route.danger.is_some() { "!".to_owned() } else { route.path.len().to_string() };
    painter.text(end, Align2::CENTER_CENTER, figure, theme::bold(13.0), theme::TEXT);
}
