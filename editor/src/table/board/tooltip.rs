//! What is said of the square or the option that is pointed at: what it is, and the exact chance with its reasons.

use delvekit_engine::{Event, Square, Token};
use delvekit_game::game::host::Route;
use eframe::egui::{self, Color32, Context, Id, Response, Ui};

use super::intent::Intent;
use crate::table::Scene;
use crate::table::view_model::{chance, untargeted};
use crate::{theme, widgets};

/// A target's square and size, a route with its start, and a forecast.
type Foretold = (Option<(Square, i32)>, Option<(Square, Route)>, Vec<Event>);

fn beside(response: &Response, contents: impl FnOnce(&mut Ui)) {
    let mut tooltip = egui::Tooltip::for_widget(response).gap(12.0);
    tooltip.popup = tooltip.popup.align(egui::RectAlign::RIGHT_START).interactable(false);
    tooltip.show(|ui| {
        ui.set_max_width(260.0);
        ui.spacing_mut().item_spacing.y = 4.0;
        contents(ui);
    });
}

/// For a line of a menu that is pointed at: gives its reasons, and has the board show where it leads.
pub fn foretell(response: &Response, target: Option<&Token>, route: Option<(Square, Route)>, forecast: &[Event]) {
    let foretold: Foretold = (target.map(|token| (token.at, token.size)), route, forecast.to_vec());
    let is_new = response.ctx.data(|data| data.get_temp(Id::unique("foretold by"))) != Some(response.id);
    response.ctx.data_mut(|data| {
        data.insert_temp(Id::unique("foretold"), foretold);
        data.insert_temp(Id::unique("foretold by"), response.id);
    });
    if is_new {
        response.ctx.request_repaint();
    }
    if forecast.iter().any(|event| event.roll.is_some() || event.kind == "warning") {
        beside(response, |ui| odds(ui, forecast));
    }
}

/// What a menu foretold in the last frame, since menus are drawn after the board.
pub fn foretold(context: &Context) -> Option<Foretold> {
    context.data_mut(|data| data.remove_temp(Id::unique("foretold")))
}

fn note(ui: &mut Ui, words: impl Into<String>, color: Color32) {
    widgets::text(ui, words, theme::regular(13.0), color);
}

/// With `aloud`, it is read out too.
pub fn explain(
    response: &Response,
    scene: &Scene,
    (square, token): (Square, Option<&Token>),
    intent: &Intent,
    forecast: &[Event],
    aloud: bool,
) {
    let view = &scene.shown.view;
    let mark = view.marks.iter().find(|mark| mark.at == square).map(|mark| &mark.name);
    let ground = view.ground_at(square).filter(|ground| ground.look != delvekit_engine::Look::default() || aloud);
    let title = token.map(|token| &token.name).or(mark).or(ground.map(|ground| &ground.name));
    let danger = intent.route().and_then(|route| route.danger.as_ref());
    let (line, color) = match intent {
        Intent::Nothing(reason) => (reason.clone().filter(|_| title.is_some()).unwrap_or_default(), theme::MUTED),
        Intent::Take(offer) => {
            (if offer.verb.is_empty() { offer.label.clone() } else { untargeted(offer) }, theme::TEXT)
        }
        Intent::Move((.., true)) => ("Too far to act afterwards".into(), theme::GOLD),
        Intent::Move(_) | Intent::March(..)
            if token.is_some_and(|token| token.standing && (token.creature || token.blocks)) =>
        {
            ("Click to go nearer".into(), theme::GOLD)
        }
        Intent::Do(plan) => {
            let doer = view
                .thing(&plan.doer)
                .filter(|_| view.current.as_ref() != Some(&plan.doer))
                .map(|doer| format!(" ({})", doer.name));
            let first =
                plan.walk.as_ref().map(|_| format!("Move {}, then ", plan.route.path.len())).unwrap_or_default();
            (format!("{first}{}{}", untargeted(&plan.offer), doer.unwrap_or_default()), theme::TEXT)
        }
        Intent::Menu(_) => ("Click for options".into(), theme::GOLD),
        Intent::Lead(_) => ("Click to take the lead".into(), theme::GOLD),
        _ => (String::new(), theme::TEXT),
    };
    if title.is_none() && danger.is_none() && line.is_empty() {
        return;
    }
    beside(response, |ui| {
        if let Some(title) = title {
            let health = token.and_then(|token| token.hp.zip(token.max_hp)).map(|(hp, max)| format!("   {hp} / {max}"));
            let heading = format!("{title}{}", health.unwrap_or_default());
            let shown = widgets::text(ui, &heading, theme::bold(14.0), theme::TEXT);
            if aloud {
                let words =
                    format!("{heading} {square}. {line} {} {}", chance(forecast), danger.map_or("", |danger| danger));
                ui.ctx().accesskit_node_builder(shown.id, |node| node.set_value(words));
                widgets::announce(&shown);
            }
        }
        about(ui, scene, square, token, title);
        if !line.is_empty() {
            if title.is_some() {
                ui.separator();
            }
            widgets::text(ui, line, if color == theme::TEXT { theme::bold(13.0) } else { theme::regular(13.0) }, color);
        }
        odds(ui, forecast);
        danger.into_iter().for_each(|danger| note(ui, danger, theme::BAD));
    });
}

fn about(ui: &mut Ui, scene: &Scene, square: Square, token: Option<&Token>, title: Option<&String>) {
    let view = &scene.shown.view;
    let effects = token.iter().flat_map(|token| &token.effects).map(|effect| {
        effect.remaining.as_ref().map_or(effect.name.clone(), |remaining| format!("{} ({remaining})", effect.name))
    });
    let hidden = token.filter(|token| token.hidden).map(|_| "The party does not know of it".to_owned());
    let others =
        view.things.iter().filter(|other| other.at == square && token.is_some_and(|token| token.id != other.id));
    let underfoot = view.ground_at(square).and_then(|ground| {
        let line = ground.description.as_ref()?;
        Some(if title == Some(&ground.name) { line.clone() } else { format!("{}: {line}", ground.name) })
    });
    let own =
        token.iter().flat_map(|token| token.description.clone().into_iter().chain(Some(token.status.join(" · "))));
    for line in own
        .chain(effects)
        .chain(hidden)
        .chain(others.map(|other| format!("Also here: {}", other.name)))
        .chain(underfoot)
    {
        if !line.is_empty() {
            widgets::text(ui, line, theme::regular(12.0), theme::MUTED);
        }
    }
}

/// An option's exact chance, with the reasons for it.
fn odds(ui: &mut Ui, forecast: &[Event]) {
    let of_kind = |kind: &str| forecast.iter().find(|event| event.kind == kind);
    for (event, roll) in [of_kind("check"), of_kind("damage")]
        .into_iter()
        .flatten()
        .filter_map(|event| Some((event, event.roll.as_ref()?)))
    {
        ui.horizontal(|ui| {
            let (headline, detail) = match event.mean {
                Some(mean) => (format!("{mean:.1} damage"), format!("on average, from {}", roll.dice)),
                None => {
                    let against = roll.against.map(|against| format!(" against {against}")).unwrap_or_default();
                    (
                        format!("{}{}", chance(forecast), if of_kind("damage").is_some() { " to hit" } else { "" }),
                        format!("{}{against}", roll.dice),
                    )
                }
            };
            widgets::text(ui, headline, theme::bold(if event.mean.is_some() { 14.0 } else { 18.0 }), theme::GOLD);
            widgets::text(ui, detail, theme::regular(12.0), theme::MUTED);
        });
        event.adjustments.iter().for_each(|adjustment| widgets::adjustment(ui, adjustment, false));
    }
    if forecast.iter().any(|event| event.uncertain) {
        widgets::text(ui, "A rule may yet change this", theme::regular(12.0), theme::MUTED);
    }
    of_kind("warning").into_iter().for_each(|warning| note(ui, &warning.text, theme::BAD));
}
