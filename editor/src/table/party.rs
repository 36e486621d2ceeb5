//! The left panel: the party and what the creature whose turn it is carries, and for the referee the rulings.

use delvekit_engine::{Player, Seat, Token};
use delvekit_game::tr;
use delvekit_table::{Aiming, Command};
use eframe::egui::{self, Rect, Ui, Vec2, vec2};

use super::scene::{Focus, Page, Request, Scene};
use super::{belongings, gauges, hand};
use crate::{controls, pictures, theme, widgets};

pub fn members<'a>(scene: &Scene<'a>) -> Vec<&'a Token> {
    scene.update.marching.iter().filter_map(|id| scene.update.view.thing(id)).collect()
}

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let update = scene.update;
    egui::ScrollArea::vertical().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        if !update.rulings.is_empty() {
            referee(ui, scene);
        }
        for note in &update.view.notes {
            widgets::heading(ui, &note.label);
            widgets::text(ui, &note.value, theme::regular(13.0), theme::TEXT);
        }
        for panel in hand::panels(scene) {
            gauges::panel(ui, scene.art, panel);
        }
        if let Some(monster) = scene
            .current()
            .filter(|token| !token.in_party() && (update.seat == Seat::Referee || scene.player != scene.reader))
        {
            widgets::heading(ui, &tr!("Its turn"));
            member(ui, scene, monster);
        }
        widgets::heading(ui, &tr!("Party"));
        for token in members(scene) {
            member(ui, scene, scene.as_seen(token));
        }
        if let Some(token) = scene.current().filter(|token| token.in_party()) {
            ui.add_space(4.0);
            widgets::heading(ui, &tr!("%s has", token.name));
            ui.spacing_mut().item_spacing.y = 2.0;
            for all in [&token.gear, &token.inventory, &token.effects] {
                belongings::show(ui, scene, all);
            }
        }
    });
}

fn referee(ui: &mut Ui, scene: &mut Scene) {
    widgets::heading(ui, &tr!("Rulings"));
    let asking = scene.update.is_a_question();
    ui.add_enabled_ui(!asking, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for ruling in &scene.update.rulings {
            let picked = matches!(&scene.focus.aiming, Aiming::Ruling { name, .. } if *name == ruling.name);
            let row = widgets::list_row(
                ui,
                (ruling.icon.as_deref().unwrap_or("gavel"), theme::GOLD),
                &ruling.label,
                "",
                picked,
            );
            if ruling.help.iter().fold(row, |row, help| row.on_hover_text(help)).clicked() {
                scene.requests.push(match ruling.thing || ruling.square {
                    true => Request::Focus(Focus {
                        aiming: Aiming::Ruling { name: ruling.name.clone(), thing: None },
                        ..Focus::default()
                    }),
                    false => {
                        Request::Send(Command::Rule { rule: ruling.name.clone(), target: None, at: None, with: None })
                    }
                });
            }
        }
    });
}

fn member(ui: &mut Ui, scene: &mut Scene, token: &Token) {
    let notes: Vec<&str> =
        token.effects.iter().map(|effect| &effect.name).chain(&token.status).map(String::as_str).collect();
    let line = if token.standing {
        notes
            .iter()
            .map(|note| if note.len() < 16 { note.replace(' ', "\u{a0}") } else { (*note).to_owned() })
            .collect::<Vec<_>>()
            .join(" · ")
    } else {
        tr!("Down")
    };
    let line = ui.painter().layout(line, theme::regular(12.0), theme::MUTED, ui.available_width() - 72.0);
    let is_current = scene.turns().1 == Some(&token.id);
    let label = tr!("%s, %s of %s", token.name, token.hp.unwrap_or(0), token.max_hp.unwrap_or(0));
    let response = widgets::pressable(ui, vec2(ui.available_width(), 52.0 + line.size().y), &label, true);
    let was_current = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(response.id, false), is_current));
    if is_current && !was_current {
        response.scroll_to_me(None);
    }
    let rect = response.rect;
    let painter = ui.painter_at(response.rect);
    painter.rect_filled(rect, theme::CORNER, widgets::fill_of(&response));
    if belongings::receive(&response, scene, &token.id) {
        widgets::outline(&painter, rect, theme::TEXT);
    } else if is_current {
        widgets::outline(&painter, rect, theme::GOLD);
    }
    widgets::portrait(&painter, scene.art, token, rect.min + vec2(31.0, 33.0), 19.0, false);
    let is_bot = token.in_party() && scene.update.seats.player_for(&token.id, Seat::Heroes) == Player::Bot;
    if is_bot {
        painter.circle_filled(rect.min + vec2(46.0, 48.0), 9.0, theme::PANEL);
        pictures::icon(
            &painter,
            "robot",
            Rect::from_center_size(rect.min + vec2(46.0, 47.0), Vec2::splat(14.0)),
            theme::TEXT,
        );
    }
    let guests = scene.hosting.iter().flat_map(|hosting| &hosting.attendees);
    let guest = guests.into_iter().find(|guest| guest.heroes.contains(&token.id));
    let title = guest.map_or(token.name.clone(), |guest| format!("{} · {}", token.name, guest.name));
    let beside = |health: String| {
        let health = painter.layout_no_wrap(health, theme::regular(13.0), theme::MUTED);
        (widgets::clipped(ui, &title, theme::bold(15.0), theme::TEXT, rect.width() - health.size().x - 76.0), health)
    };
    // Where the name needs the room, the bar alone tells of the most.
    let whole = beside(token.hp.zip(token.max_hp).map(|(hp, max)| format!("{hp} / {max}")).unwrap_or_default());
    let (name, health) = token.hp.filter(|_| whole.0.elided).map_or(whole, |hp| beside(hp.to_string()));
    painter.galley(
        rect.right_top() + vec2(-10.0 - health.size().x, 17.0 - health.size().y / 2.0),
        health,
        theme::MUTED,
    );
    painter.galley(rect.min + vec2(62.0, 17.0 - name.size().y / 2.0), name, theme::TEXT);
    widgets::health_bar(
        &painter,
        Rect::from_min_size(rect.min + vec2(62.0, 31.0), vec2(rect.width() - 72.0, 6.0)),
        token,
    );
    painter.galley(rect.min + vec2(62.0, 43.0), line, theme::MUTED);
    let place = scene.update.marching.iter().position(|id| *id == token.id).filter(|_| scene.update.is_exploring());
    let moves = [
        (-1, rect.left_top(), "chevron-up", tr!("%s walks farther ahead", token.name)),
        (1, rect.left_bottom() - vec2(0.0, 22.0), "chevron-down", tr!("%s walks farther back", token.name)),
    ];
    for (way, corner, icon, label) in moves {
        let other = place.and_then(|place| place.checked_add_signed(way));
        let Some((place, other)) = place.zip(other.filter(|other| *other < scene.update.marching.len())) else {
            continue;
        };
        let corner = egui::UiBuilder::new().max_rect(Rect::from_min_size(corner, Vec2::splat(22.0)));
        if controls::small(&mut ui.new_child(corner), icon, &label).clicked() {
            let mut order = scene.update.marching.clone();
            order.swap(place, other);
            scene.requests.push(Request::Send(Command::March(order)));
        }
    }
    let may_lead = !is_current && scene.update.leaders.contains(&token.id);
    let tip = if may_lead {
        tr!("Click to lead. The right button shows the sheet.")
    } else {
        tr!("Click for the character sheet")
    };
    let response = response.on_hover_text(notes.into_iter().chain([&*tip]).collect::<Vec<_>>().join("\n"));
    if may_lead && response.clicked() {
        scene.requests.push(Request::Send(Command::Lead(token.id.clone())));
    } else if response.clicked() || response.secondary_clicked() {
        scene.requests.push(Request::Page(Some(Page::Sheet(token.id.clone(), None))));
    }
}
