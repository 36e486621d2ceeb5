//! The menus of one action, and of one thing on the board.

use delvekit_engine::{Offer, Seat, Token};
use eframe::egui::{Response, Ui};

use super::view_model::{chance, untargeted};
use super::{Command, Focus, Page, Scene, board};
use crate::question::Row;
use crate::{theme, widgets};

/// The options of the action in focus, narrowed to one way of doing it if one has been picked.
pub fn in_focus<'a>(scene: &Scene<'a>) -> Vec<&'a Offer> {
    let Focus::Action { name, way, .. } = scene.focus else { return Vec::new() };
    let of_action = scene.shown.offers().filter(|offer| offer.action.as_ref() == Some(name));
    let mut offers: Vec<&Offer> =
        of_action.filter(|offer| way.as_ref().is_none_or(|way| *way == untargeted(offer))).collect();
    // Two potions of one sort are one option.
    let mut seen = std::collections::BTreeSet::new();
    offers.retain(|offer| seen.insert(&offer.label));
    offers
}

fn is_pointed_at(response: &Response) -> bool {
    response.hovered() || response.has_focus()
}

/// First what to do it with, if there is a choice, and then to what.
pub fn action(ui: &mut Ui, scene: &mut Scene) {
    let (Focus::Action { name, anchor, way: picked }, offers) = (scene.focus, in_focus(scene)) else { return };
    let mut ways: Vec<&Offer> = Vec::new();
    offers
        .iter()
        .for_each(|offer| ways.extend(ways.iter().all(|way| untargeted(way) != untargeted(offer)).then_some(*offer)));
    let idle = if picked.is_none() { scene.shown.idle_means(scene.game, name) } else { [].into() };
    let is_narrowed = ways.len() == 1 && idle.is_empty();
    if let ([way], true) = (&ways[..], is_narrowed) {
        widgets::text(ui, untargeted(way), theme::bold(14.0), theme::TEXT);
        way.help.iter().for_each(|help| drop(widgets::text(ui, help, theme::regular(12.0), theme::MUTED)));
        if offers.iter().any(|offer| offer.at.is_some()) {
            widgets::text(ui, "Pick a square on the board", theme::regular(13.0), theme::GOLD);
        }
    }
    let listed =
        if !is_narrowed { ways.clone() } else { offers.iter().copied().filter(|offer| offer.at.is_none()).collect() };
    for (place, offer) in listed.into_iter().enumerate() {
        let is_whole = offers.iter().filter(|other| untargeted(other) == untargeted(offer)).count() == 1 || is_narrowed;
        let target = offer.target.as_deref().and_then(|id| scene.shown.view.thing(id));
        let aimed = offer.label.strip_prefix(&offer.verb).unwrap_or_default().trim_start_matches([':', ' ']);
        let aimed =
            offer.with.as_ref().and_then(|with| aimed.strip_suffix(&format!("({with})"))).unwrap_or(aimed).trim();
        let way = offer.with.as_ref().unwrap_or(&offer.verb);
        let (label, look, help) = match is_narrowed {
            true => (
                if aimed.is_empty() { offer.verb.clone() } else { aimed.to_owned() },
                target.map(|token| &token.look),
                None,
            ),
            _ if is_whole && !aimed.is_empty() => {
                (format!("{way}: {aimed}"), offer.look.as_ref(), offer.help.as_deref())
            }
            _ => (way.clone(), offer.look.as_ref(), offer.help.as_deref()),
        };
        let forecast = scene.shown.forecast(scene.game, offer);
        let remark = if is_whole { chance(&forecast) } else { String::new() };
        let row = Row {
            label: &label,
            remark: &remark,
            help: help.unwrap_or_default(),
            look,
            place: Some(place),
            refused: false,
        };
        let (response, chosen) = row.show(ui, scene.art, ui.available_width());
        if is_whole && is_pointed_at(&response) {
            board::foretell(&response, target, None, &forecast);
        }
        scene.commands.extend(chosen.then(|| match is_whole {
            true => Command::Choose(offer.id.clone()),
            false => {
                Command::Focus(Focus::Action { name: name.clone(), way: Some(untargeted(offer)), anchor: *anchor })
            }
        }));
    }
    for offer in idle.iter() {
        let (label, help) = (offer.with.as_deref().unwrap_or_default(), offer.help.as_deref().unwrap_or_default());
        Row { label, help, look: offer.look.as_ref(), refused: true, ..Row::default() }.show(
            ui,
            scene.art,
            ui.available_width(),
        );
    }
}

pub fn thing(ui: &mut Ui, scene: &mut Scene, token: &Token) {
    let (shown, width, mut places) = (scene.shown, ui.available_width(), 0..);
    let plans = shown.plans(scene.game, token);
    widgets::text(ui, &token.name, theme::bold(14.0), theme::TEXT);
    for plan in &plans.open {
        let own = plan.offer.target.as_ref() == Some(&token.id);
        let (label, remark) =
            (if own { untargeted(&plan.offer) } else { plan.offer.label.clone() }, chance(&plan.forecast));
        let doer = shown.view.thing(&plan.doer).filter(|doer| shown.view.current.as_ref() != Some(&doer.id));
        let walk = plan.walk.as_ref().map(|_| format!("After a move of {}", plan.route.path.len()));
        let help = plan
            .route
            .danger
            .clone()
            .or(doer.map(|doer| format!("{} has the best chance", doer.name)).filter(|_| !remark.is_empty()));
        let help = help.or(doer.map(|doer| format!("{} can", doer.name))).or(walk).unwrap_or_default();
        let row = Row {
            label: &label,
            remark: &remark,
            help: &help,
            look: plan.offer.look.as_ref(),
            place: places.next(),
            refused: false,
        };
        let (response, chosen) = row.show(ui, scene.art, width);
        if is_pointed_at(&response) {
            board::foretell(
                &response,
                None,
                shown.view.thing(&plan.doer).map(|doer| (doer.at, plan.route.clone())),
                &plan.forecast,
            );
        }
        scene.commands.extend(chosen.then(|| Command::Do(Box::new(plan.clone()))));
    }
    let readable = token.creature && (token.in_party() || shown.seat == Seat::Referee);
    let may_lead = shown.is_exploring() && scene.game.leader(Some(&token.id)).as_ref() == Some(&token.id);
    let more = [
        (
            "Walk here",
            board::walk_to(scene, token.at).filter(|_| shown.current().is_some_and(|actor| actor.at != token.at)),
        ),
        (
            "Take the lead",
            (may_lead && shown.view.current.as_ref() != Some(&token.id)).then(|| Command::Lead(token.id.clone())),
        ),
        ("Character sheet", readable.then(|| Command::Page(Some(Page::Sheet(token.id.clone(), None))))),
    ];
    for (label, command) in more.into_iter().filter_map(|(label, command)| Some((label, command?))) {
        let chosen = Row { label, place: places.next(), ..Row::default() }.show(ui, scene.art, width).1;
        scene.commands.extend(chosen.then_some(command));
    }
    for (label, help) in &plans.refused {
        Row { label, help, refused: true, ..Row::default() }.show(ui, scene.art, width);
    }
    if places.start == 0 && plans.refused.is_empty() {
        widgets::text(ui, "There is nothing to do to it just now.", theme::regular(13.0), theme::MUTED);
    }
}
