//! The top bar: the dungeon and round, the order of turns, and the buttons of the table. Also their keys.

use delvekit_engine::{Player, Seat};
use delvekit_game::tr;
use delvekit_table::Command;
use eframe::egui::{Align, Key, Layout, Modifiers, Sense, Ui, Vec2};

use super::party;
use super::scene::{Page, Request, Scene};
use crate::keys::Binding;
use crate::options::Options;
use crate::theme;
use crate::widgets::{self, Weight};

const SPACING: std::ops::RangeInclusive<f32> = 18.0..=42.0;

pub fn show(ui: &mut Ui, scene: &mut Scene, replaying: bool, has_log: bool) {
    let (view, width) = (&scene.update.view, ui.available_width());
    ui.horizontal_centered(|ui| {
        ui.add_space(8.0);
        let title = widgets::clipped(ui, &view.title, theme::bold(17.0), theme::TEXT, width * 0.22);
        ui.label(title);
        let (round, color) = match scene.update.seat == Seat::Referee {
            true => (tr!("Referee · Round %s", view.round), theme::GOLD),
            false => (tr!("Round %s", view.round), theme::MUTED),
        };
        widgets::text(ui, round, theme::regular(14.0), color);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            buttons(ui, scene, replaying, width, has_log);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| order(ui, scene));
        });
    });
}

fn order(ui: &mut Ui, scene: &Scene) {
    let view = &scene.update.view;
    if scene.is_calm() && scene.update.seat == Seat::Heroes {
        ui.centered_and_justified(|ui| widgets::text(ui, tr!("Exploring"), theme::story(16.0), theme::MUTED));
        return;
    }
    let (all, current) = scene.turns();
    // They close up before any is left out.
    let spacing = (ui.available_width() / all.len().max(1) as f32).clamp(*SPACING.start(), *SPACING.end()).floor();
    let most = (ui.available_width() / spacing) as usize;
    let place = all.iter().position(|id| current == Some(id)).unwrap_or(0);
    let ids = all.iter().skip((place + 1).saturating_sub(most)).take(most);
    let order: Vec<_> = ids.filter_map(|id| view.thing(id)).collect();
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.add_space((ui.available_width() - order.len() as f32 * spacing) / 2.0);
    for token in order {
        let (rect, response) = ui.allocate_exact_size(Vec2::new(spacing, 32.0), Sense::hover());
        let painter = ui.painter().with_clip_rect(rect.expand(8.0));
        widgets::portrait(
            &painter,
            scene.art,
            scene.as_seen(token),
            rect.center(),
            (spacing / 2.2).min(14.0),
            current == Some(&token.id),
        );
        response.on_hover_text(&token.name);
    }
}

/// Whether the referee can take the screen, or hand it back.
fn may_overrule(scene: &Scene) -> bool {
    let is_a_person = scene.update.seats.player(Seat::Referee) == Player::Person;
    is_a_person
        && scene.hosting.zip(scene.table.referee()).is_none_or(|(hosting, referee)| hosting.name_of(referee).is_none())
        && !scene.is_split
        && scene.is_underway()
        && !scene.update.is_a_question()
        && (scene.overruling || scene.update.seat == Seat::Heroes)
}

fn is_a_fighting_turn(scene: &Scene) -> bool {
    scene.update.decision.is_some() && scene.is_underway() && !scene.is_calm() && !scene.update.is_a_question()
}

fn buttons(ui: &mut Ui, scene: &mut Scene, replaying: bool, width: f32, has_log: bool) {
    let key = |binding| scene.options.key_name(binding);
    let overrule = if scene.overruling { tr!("Hand back") } else { tr!("Referee") };
    let all = [
        ("menu", tr!("Menu"), tr!("Escape"), Some(Request::Page(Some(Page::Menu)))),
        (
            "content-save",
            tr!("Save"),
            tr!("Ctrl+S"),
            (!scene.in_editor && !replaying && has_log).then(|| Request::Page(Some(scene.save_page()))),
        ),
        (
            "account-group",
            if scene.hosting.is_some() { tr!("Guests") } else { tr!("Invite") },
            tr!("Play together, by a link"),
            (!replaying && has_log).then(|| scene.invite()),
        ),
        ("undo", tr!("Undo"), tr!("Ctrl+Z"), (!replaying).then_some(Request::Send(Command::Undo))),
        ("book-open-page-variant", tr!("Journal"), key(Binding::Journal), Some(Request::Page(Some(Page::Journal)))),
        (
            "format-list-bulleted",
            tr!("Log"),
            tr!("The story and the rolls"),
            (!has_log).then_some(Request::Page(Some(Page::Log))),
        ),
        (
            "lightbulb-on",
            tr!("Hint"),
            key(Binding::Hint),
            (is_a_fighting_turn(scene) && !replaying).then_some(Request::Hint),
        ),
        (
            "gavel",
            overrule,
            key(Binding::Referee),
            (may_overrule(scene) && !replaying).then_some(Request::Overrule(!scene.overruling)),
        ),
    ];
    let all: Vec<_> = all.into_iter().filter(|(.., command)| command.is_some()).collect();
    // Long labels would leave no room for the order of turns.
    let roomy =
        width > 1320.0 && all.iter().map(|(_, label, ..)| widgets::button_width(ui, label)).sum::<f32>() < width * 0.55;
    for (icon, label, key, command) in all {
        let weight = match command {
            Some(Request::Overrule(false)) => Weight::Primary,
            Some(Request::Send(Command::Undo)) => {
                Weight::Plain.or_disabled(scene.update.may_undo || scene.update.may_ask_undo)
            }
            _ => Weight::Plain,
        };
        let button = if roomy {
            widgets::button(ui, icon, &label, weight)
        } else {
            widgets::icon_button(ui, icon, &label, 32.0, weight)
        };
        scene.requests.extend(command.filter(|_| button.on_hover_text(key).clicked()));
    }
}

/// Last of all, so that a dialog has had the first of any key.
pub fn shortcuts(ui: &Ui, scene: &mut Scene) {
    let update = scene.update;
    let chord = |key| {
        scene.keys && !ui.ctx().text_edit_focused() && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key))
    };
    let party = party::members(scene);
    let after_leader = party.iter().cycle().skip_while(|token| update.view.current.as_ref() != Some(&token.id));
    let next = scene
        .current()
        .filter(|token| token.creature && token.in_party())
        .and_then(|_| after_leader.skip(1).take(party.len()).find(|token| update.leaders.contains(&token.id)));
    let reader =
        scene.current().filter(|token| token.in_party() || update.seat == Seat::Referee).or(party.first().copied());
    let all = [
        chord(Key::Z).then_some(Request::Send(Command::Undo)),
        (!scene.in_editor && chord(Key::S)).then(|| Request::Page(Some(scene.save_page()))),
        scene.pressed(ui, Key::Escape).then_some(Request::Cancel),
        (scene.timeline.is_playing() && scene.bound(ui, Binding::Skip)).then_some(Request::Skip),
        scene.pressed(ui, Key::F1).then_some(Request::Page(Some(Page::Keys))),
        scene.bound(ui, Binding::Journal).then_some(Request::Page(Some(Page::Journal))),
        (is_a_fighting_turn(scene) && scene.bound(ui, Binding::Hint)).then_some(Request::Hint),
        reader
            .filter(|_| scene.bound(ui, Binding::Sheet))
            .map(|token| Request::Page(Some(Page::Sheet(token.id.clone(), None)))),
        next.filter(|_| update.is_exploring() && scene.bound(ui, Binding::Lead))
            .map(|token| Request::Send(Command::Lead(token.id.clone()))),
        (may_overrule(scene) && scene.bound(ui, Binding::Referee)).then_some(Request::Overrule(!scene.overruling)),
    ];
    scene.requests.extend(all.into_iter().flatten());
    if scene.bound(ui, Binding::Mute) {
        Options::change(ui.ctx(), |options| options.muted ^= true);
        scene.requests.push(Request::Notice(if scene.options.muted { tr!("Sound on") } else { tr!("Sound off") }));
    }
}
