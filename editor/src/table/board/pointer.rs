//! What a click on the board would do, shown before it is made.

use delvekit_engine::{Offer, Square, Token};
use eframe::egui::{self, Align2, Painter, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui};

use super::{Camera, tokens};
use crate::table::{Command, Focus, Scene};
use crate::{theme, widgets};

enum Intent<'a> {
    Nothing,
    Take(&'a Offer),
    /// Walk up to a thing that is out of reach.
    Approach(&'a Offer),
    Menu,
}

/// The options that the board answers to: those of the action in focus, or else walking and anything done to a thing.
fn in_play<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a Offer> + use<'a> {
    let (shown, focus) = (scene.shown, scene.focus);
    shown.offers().filter(move |offer| match focus {
        Focus::Action(name, _) => offer.action.as_ref() == Some(name),
        _ => offer.target.is_some() || offer.at.is_some() && offer.action.as_deref() == shown.walking_action(),
    })
}

pub fn paint_reach(painter: &Painter, camera: Camera, scene: &Scene) {
    let mut tinted = std::collections::BTreeSet::new();
    for offer in in_play(scene) {
        if let Some(at) = offer.at.filter(|at| tinted.insert(*at)) {
            let tint = if scene.shown.forecast(offer, "warning").is_some() { theme::FAR } else { theme::NEAR };
            painter.rect_filled(camera.rect(at).shrink(1.0), 2.0, tint);
        }
        if let (Some(target), Focus::Action(..)) =
            (offer.target.as_deref().and_then(|id| scene.shown.view.thing(id)), scene.focus)
        {
            painter.rect_stroke(camera.token(target), 4.0, Stroke::new(2.0, theme::GOLD), StrokeKind::Inside);
        }
    }
}

fn intent<'a>(scene: &Scene<'a>, square: Square, token: Option<&Token>) -> Intent<'a> {
    let shown = scene.shown;
    let onto = in_play(scene).find(|offer| offer.at == Some(square));
    let Some(token) = token else { return onto.map_or(Intent::Nothing, Intent::Take) };
    let aimed: Vec<&Offer> = in_play(scene).filter(|offer| offer.target.as_ref() == Some(&token.id)).collect();
    let in_the_way = token.blocks || token.creature && token.standing;
    let is_foe = token.creature && token.side.as_deref() != Some("neutral");
    match (&aimed[..], onto) {
        // A blow is the obvious thing to do; anything else that might use something up is confirmed.
        ([first, ..], _) if is_foe && shown.forecast(first, "damage").is_some() => Intent::Take(first),
        ([only], _) if matches!(scene.focus, Focus::Action(..)) => Intent::Take(only),
        ([only], None) if only.with.is_none() => Intent::Take(only),
        ([_, ..], _) => Intent::Menu,
        ([], Some(onto)) => Intent::Take(onto),
        ([], _) if (in_the_way || token.creature) && shown.view.current.as_ref() != Some(&token.id) => {
            let around = delvekit_engine::Rect::sized(token.at, token.size).grown(1);
            let already = shown
                .view
                .current
                .as_deref()
                .and_then(|id| shown.view.thing(id))
                .is_some_and(|actor| around.contains(actor.at));
            let beside = in_play(scene)
                .filter(|offer| !already && offer.at.is_some_and(|at| at != token.at && around.contains(at)));
            // Of equal walks, one that ends square on is the surest to have no wall between.
            let effort = |offer: &&Offer| {
                (shown.path(offer).len(), offer.at.is_some_and(|at| at.x != token.at.x && at.y != token.at.y))
            };
            beside.min_by_key(effort).map_or(Intent::Nothing, Intent::Approach)
        }
        ([], _) => Intent::Nothing,
    }
}

/// Gives each square and each thing a place for the pointer, the keyboard and screen readers.
pub fn interact(ui: &mut Ui, painter: &Painter, camera: Camera, scene: &mut Scene, backdrop: &Response) {
    let view = &scene.shown.view;
    let squares =
        view.ground.iter().filter(|ground| !ground.wall).map(|ground| (ground.at, None, camera.rect(ground.at)));
    let things = tokens::layered(scene).into_iter().map(|token| (token.at, Some(token), camera.token(token)));
    let places: Vec<(Square, Option<&Token>, Rect)> =
        squares.chain(things).filter(|(.., rect)| backdrop.rect.intersects(*rect)).collect();
    if backdrop.clicked() {
        scene.commands.push(Command::Focus(Focus::Nothing));
    }
    for (square, token, rect) in places {
        let id = egui::Id::unique(("board", square, token.map(|token| &token.id)));
        let response = ui.interact(rect.intersect(backdrop.rect), id, Sense::CLICK);
        let label = || format!("{} {square}", token.map_or("Square", |token| &token.name));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, label()));
        if !response.hovered() && !response.clicked() {
            continue;
        }
        let intent = intent(scene, square, token);
        let menu = || token.map_or(Focus::Nothing, |token| Focus::Thing(token.id.clone(), rect.right_top()));
        match &intent {
            // With a thing's menu open, a click elsewhere only closes it.
            _ if matches!(scene.focus, Focus::Thing(..)) => {
                scene.commands.extend(response.clicked().then_some(Command::Focus(Focus::Nothing)));
                continue;
            }
            _ if response.secondary_clicked() => scene.commands.push(Command::Focus(menu())),
            _ if !response.clicked() => {}
            Intent::Take(offer) | Intent::Approach(offer) => scene.commands.push(Command::Choose(offer.id.clone())),
            Intent::Menu => scene.commands.push(Command::Focus(menu())),
            Intent::Nothing => scene.commands.push(Command::Focus(Focus::Nothing)),
        }
        painter.rect_stroke(rect, 3.0, Stroke::new(1.5, theme::GLINT), StrokeKind::Inside);
        if let Intent::Take(offer) | Intent::Approach(offer) = intent {
            paint_path(painter, camera, scene, offer);
        }
        explain(&response, scene, square, token, &intent);
    }
}

fn paint_path(painter: &Painter, camera: Camera, scene: &Scene, offer: &Offer) {
    let (view, path) = (&scene.shown.view, scene.shown.path(offer));
    let (Some(actor), Some(end)) = (view.current.as_deref().and_then(|id| view.thing(id)), path.last()) else { return };
    let points: Vec<_> = [&actor.at].into_iter().chain(path).map(|square| camera.rect(*square).center()).collect();
    let dots = Shape::dotted_line(&points, theme::TEXT, 8.0, 1.7).into_iter();
    let (end, radius) = (camera.rect(*end).center(), camera.size * 0.23);
    let clear = |dot: &Shape| {
        let at = dot.visual_bounding_rect().center();
        at.distance(end) > radius && at.distance(points[0]) > camera.size * 0.5
    };
    painter.extend(dots.filter(clear));
    painter.circle(end, radius, theme::SHADOW, Stroke::new(1.5, theme::TEXT));
    painter.text(end, Align2::CENTER_CENTER, path.len().to_string(), theme::bold(13.0), theme::TEXT);
}

fn explain(response: &Response, scene: &Scene, square: Square, token: Option<&Token>, intent: &Intent) {
    let (shown, view) = (scene.shown, &scene.shown.view);
    let mark = view.marks.iter().find(|mark| mark.at == square).map(|mark| &mark.name);
    let ground = view.ground_at(square).filter(|ground| ground.look != delvekit_engine::Look::default());
    let offer = if let Intent::Take(offer) | Intent::Approach(offer) = intent { Some(*offer) } else { None };
    let warning = offer.and_then(|offer| shown.forecast(offer, "warning"));
    let title = token.map(|token| &token.name).or(mark).or(ground.map(|ground| &ground.name));
    if title.is_none() && warning.is_none() {
        return;
    }
    let mut tooltip = egui::Tooltip::for_widget(response).gap(10.0);
    tooltip.popup = tooltip.popup.align(egui::RectAlign::RIGHT_START);
    tooltip.show(|ui| {
        ui.set_max_width(250.0);
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(title) = title {
            let health = token.and_then(|token| token.hp.zip(token.max_hp)).map(|(hp, max)| format!("   {hp} / {max}"));
            widgets::text(ui, format!("{title}{}", health.unwrap_or_default()), theme::bold(14.0), theme::TEXT);
        }
        let effects = token.into_iter().flat_map(|token| token.effects.iter().map(|effect| &effect.name));
        let lines = token.into_iter().flat_map(|token| token.description.iter().chain(&token.status)).chain(effects);
        let underfoot = ground.and_then(|ground| {
            let line = ground.description.as_ref()?;
            Some(if title == Some(&ground.name) { line.clone() } else { format!("{}: {line}", ground.name) })
        });
        for line in lines.chain(&underfoot) {
            widgets::text(ui, line, theme::regular(12.0), theme::MUTED);
        }
        match intent {
            Intent::Take(offer) if offer.at.is_none() => forecast(ui, scene, offer),
            Intent::Approach(_) => drop(widgets::text(ui, "Click to walk up to it", theme::regular(13.0), theme::GOLD)),
            Intent::Menu => drop(widgets::text(ui, "Click for options", theme::regular(13.0), theme::GOLD)),
            _ => {}
        }
        if let Some(warning) = warning {
            widgets::text(ui, &warning.text, theme::regular(13.0), theme::BAD);
        }
    });
}

/// An option's exact chance, with the reasons for it.
fn forecast(ui: &mut Ui, scene: &Scene, offer: &Offer) {
    ui.separator();
    widgets::text(ui, scene.shown.untargeted(offer), theme::bold(13.0), theme::TEXT);
    let damage = scene.shown.forecast(offer, "damage");
    for event in [scene.shown.forecast(offer, "check"), damage].into_iter().flatten() {
        let Some(roll) = &event.roll else { continue };
        ui.horizontal(|ui| {
            let (headline, detail) = match event.mean {
                Some(mean) => (format!("{mean:.1} damage"), format!("on average, from {}", roll.dice)),
                None => {
                    let against = roll.against.map(|against| format!(" against {against}")).unwrap_or_default();
                    (
                        format!("{}{}", scene.shown.chance(offer), if damage.is_some() { " to hit" } else { "" }),
                        format!("{}{against}", roll.dice),
                    )
                }
            };
            widgets::text(ui, headline, theme::bold(if event.mean.is_some() { 14.0 } else { 18.0 }), theme::GOLD);
            widgets::text(ui, detail, theme::regular(12.0), theme::MUTED);
        });
        event.adjustments.iter().for_each(|adjustment| widgets::adjustment(ui, adjustment, false));
        if event.uncertain {
            widgets::text(ui, "A rule may yet change this", theme::regular(12.0), theme::MUTED);
        }
    }
}
