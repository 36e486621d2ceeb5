//! The pages that pause the game: its menu, seats, saving, the journal and the keys.

use delvekit_engine::{Player, Seat};
use delvekit_game::language::{translate, translate_name};
use delvekit_game::tr;
use delvekit_table::Command;
use delvekit_tools::packages::Setting;
use delvekit_tools::playtest::Skill;
use eframe::egui::{self, Context, Ui};

use super::scene::{Page, Request, Scene};
use super::{log, sheet};
use crate::options::Options;
use crate::widgets::{self, Weight};
use crate::{modal, switches, theme};

pub fn show(context: &Context, scene: &mut Scene, page: &mut Page) {
    let (name, title, width) = match page {
        Page::Menu => ("menu", if scene.hosting.is_some() { tr!("Menu") } else { tr!("Paused") }, 300.0),
        Page::Seats => ("seats", tr!("Seats"), 500.0),
        Page::Guests => ("guests", tr!("Play together"), 680.0),
        Page::Options => ("options", tr!("Options"), 500.0),
        Page::Keys => ("keys", tr!("Keys"), 540.0),
        Page::Journal => ("journal", tr!("Journal"), 560.0),
        Page::Log => ("log", String::new(), 420.0),
        Page::Rules => ("rules", tr!("Rules"), 500.0),
        Page::Packs => ("packs", tr!("Packs, in load order"), 400.0),
        Page::Save(_) => ("save", tr!("Save the game"), 440.0),
        Page::Sheet(..) => ("sheet", String::new(), 700.0),
    };
    let mut closed = false;
    let dismissed = modal::sized(context, name, width, |ui| {
        let corner =
            egui::Rect::from_min_size(ui.max_rect().right_top() - egui::vec2(34.0, 0.0), egui::Vec2::splat(28.0));
        closed = widgets::icon_button(
            &mut ui.new_child(egui::UiBuilder::new().max_rect(corner)),
            "close",
            &tr!("Close"),
            28.0,
            Weight::Plain,
        )
        .clicked();
        if !title.is_empty() {
            widgets::text(ui, title, theme::bold(20.0), theme::TEXT);
            ui.add_space(4.0);
        }
        match page {
            Page::Menu => menu(ui, scene),
            Page::Seats => seats(ui, scene),
            Page::Guests => super::guests::show(ui, scene),
            Page::Options => Options::form(ui),
            Page::Keys => crate::keys::form(ui),
            Page::Log => {
                drop(ui.allocate_ui(egui::vec2(ui.available_width(), context.content_rect().height() - 130.0), |ui| {
                    log::show(ui, scene)
                }))
            }
            Page::Rules => rules(ui, scene),
            Page::Journal => journal(ui, scene),
            Page::Packs => {
                let packs = scene
                    .adventure()
                    .packs()
                    .map(|(id, name, version)| (translate_name(name), format!("{id} {version}")));
                pairs(ui, packs.chain([(tr!("Seed"), scene.table.game().seed().to_string())]));
            }
            Page::Save(name) => {
                modal::explain(ui, tr!("The game also saves itself after every turn."));
                let entered = modal::first_box(ui, &tr!("Its name"), name);
                if modal::buttons(ui, &[("content-save", &tr!("Save it"))], true).is_some() || entered {
                    scene.requests.extend([Request::Save(name.clone()), Request::Page(None)]);
                }
            }
            Page::Sheet(id, lines) => sheet::show(
                ui,
                scene,
                id,
                lines.get_or_insert_with(|| {
                    (scene.table.sheet(scene.player, id), scene.table.sheet_panels(scene.player, id))
                }),
            ),
        }
    });
    scene.requests.extend((dismissed || closed).then_some(Request::Page(None)));
}

fn pairs(ui: &mut Ui, all: impl Iterator<Item = (String, String)>) {
    egui::Grid::new("pairs").spacing([16.0, 6.0]).show(ui, |ui| {
        for (name, about) in all {
            widgets::text(ui, name, theme::bold(13.0), theme::GOLD);
            widgets::text(ui, about, theme::regular(13.0), theme::TEXT);
            ui.end_row();
        }
    });
}

fn menu(ui: &mut Ui, scene: &mut Scene) {
    let page = |page| Request::Page(Some(page));
    let has_a_referee = scene.update.seats.player(Seat::Referee) == Player::Person;
    let window = if scene.is_split { tr!("Close the players' window") } else { tr!("A window for the players") };
    let all = [
        Some((tr!("Go on"), Request::Page(None))),
        (!scene.in_editor).then(|| (tr!("Save"), page(scene.save_page()))),
        Some((tr!("Seats"), page(Page::Seats))),
        (!scene.in_editor).then(|| (tr!("Rules"), page(Page::Rules))),
        Some((tr!("Options"), page(Page::Options))),
        Some((tr!("Keys"), page(Page::Keys))),
        Some((tr!("Packs"), page(Page::Packs))),
        (has_a_referee || scene.is_split).then_some((window, Request::Split(!scene.is_split))),
        scene
            .table
            .progress()
            .is_none()
            .then(|| (if scene.hosting.is_some() { tr!("Guests") } else { tr!("Invite") }, scene.invite())),
        Some((if scene.in_editor { tr!("Back to the map") } else { tr!("Leave the game") }, Request::Leave)),
    ];
    for (place, (label, command)) in all.into_iter().flatten().enumerate() {
        let row = crate::question::Row { label: &label, place: Some(place), ..Default::default() };
        scene.requests.extend(row.show(ui, scene.art, ui.available_width()).1.then_some(command));
    }
}

fn rules(ui: &mut Ui, scene: &mut Scene) {
    modal::explain(ui, tr!("The game goes on from where it stands, and its save keeps the change."));
    for setting in Setting::switches_of(scene.adventure()) {
        let is_on = scene.adventure().setting(&setting.key) == ["true"];
        if switches::toggle(
            ui,
            &translate(&setting.label),
            &translate(setting.help.as_deref().unwrap_or_default()),
            is_on,
        ) {
            scene.requests.push(Request::Set(setting.key, !is_on));
        }
    }
}

fn seats(ui: &mut Ui, scene: &mut Scene) {
    let before = scene.update.seats.clone();
    let players = [Player::Person, Player::Bot];
    let mut seats = before.clone();
    let pick = |ui: &mut Ui, label: &str, help: &str, now: Player| {
        switches::one_of(ui, label, help, &[&tr!("Person"), &tr!("Bot")], Some(usize::from(now == Player::Bot)))
            .map(|place| players[place])
    };
    for token in scene.update.view.things.iter().filter(|token| token.creature && token.in_party()) {
        seats = pick(ui, &token.name, "", seats.player_for(&token.id, Seat::Heroes))
            .into_iter()
            .fold(seats, |seats, player| seats.give(&token.id, player));
    }
    ui.separator();
    let picked =
        pick(ui, &tr!("Referee"), &tr!("Sees the whole map, and may overrule anything."), seats.player(Seat::Referee));
    seats = picked.into_iter().fold(seats, |seats, player| seats.seat(Seat::Referee, player));
    if seats.player(Seat::Referee) == Player::Person {
        let moved = pick(
            ui,
            &tr!("Monsters"),
            &tr!("A bot can move them for the referee."),
            players[usize::from(seats.assisted)],
        );
        seats.assisted = moved.map_or(seats.assisted, |player| player == Player::Bot);
    }
    seats.real_dice ^= switches::toggle(
        ui,
        &tr!("Real dice"),
        &tr!("Roll on the table, and type what the dice show."),
        seats.real_dice,
    );
    let (skills, now) = ([&*tr!("Careless"), &*tr!("Careful"), &*tr!("Expert")], seats.bots.monsters);
    let picked = switches::one_of(ui, &tr!("Monsters' skill"), &translate(now.help()), &skills, Some(now as usize));
    seats.bots.monsters = picked.map_or(now, |place| Skill::ALL[place]);
    for (index, (key, take)) in before.standing.iter().enumerate() {
        if index == 0 {
            widgets::heading(ui, &tr!("Reactions"));
        }
        let label = delvekit_engine::Reaction::label(key);
        match switches::one_of(
            ui,
            &label,
            "",
            &[&tr!("Ask"), &tr!("Always"), &tr!("Never")],
            Some(2 - usize::from(*take)),
        ) {
            Some(0) => drop(seats.standing.remove(key)),
            Some(place) => drop(seats.standing.insert(key.clone(), place == 1)),
            None => {}
        }
    }
    scene.requests.extend((seats != before).then_some(Request::Send(Command::Seats(seats))));
}

fn journal(ui: &mut Ui, scene: &Scene) {
    let view = &scene.update.view;
    for note in &view.notes {
        widgets::text(ui, format!("{}: {}", note.label, note.value), theme::regular(14.0), theme::GOLD);
    }
    let mut entries = scene.table.story(scene.reader).iter().filter(|event| event.journal).peekable();
    if entries.peek().is_none() {
        modal::explain(ui, tr!("What the party is told, and the clues that it finds, are written here."));
    }
    for event in entries {
        log::line(ui, view, event);
    }
}
