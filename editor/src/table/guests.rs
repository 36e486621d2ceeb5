//! The page on which the host hands out links, and sees who has come.

use delvekit_engine::{Player, Seat};
use delvekit_game::tr;
use delvekit_server::{Owner, Place, PublicUrl, QrCode, Role, local_addresses};
use eframe::egui::{self, Color32, Id, Rect, Ui, Vec2, vec2};

use super::hosting::{Hosting, Invite};
use super::scene::{Request, Scene};
use crate::controls::{self, Choice, TextBox};
use crate::widgets::{self, Weight};
use crate::{modal, switches, theme};

const CODE_SIDE: f32 = 230.0;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let Some(hosting) = scene.hosting else { return modal::explain(ui, tr!("Nobody is invited.")) };
    let mut asked = None;
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(CODE_SIDE + 16.0);
            link(ui, scene, hosting);
        });
        ui.vertical(|ui| {
            asked = reach(ui, hosting);
            asked = heroes(ui, scene, hosting).or(asked.take());
            asked = attendees(ui, hosting).or(asked.take());
        });
    });
    ui.add_space(6.0);
    ui.horizontal_wrapped(|ui| {
        if widgets::button(ui, "check", &tr!("Back to the game"), Weight::Primary).clicked() {
            scene.requests.push(Request::Page(None));
        }
        let renew = widgets::button(ui, "reload", &tr!("New links"), Weight::Plain);
        if renew.on_hover_text(tr!("The old links stop working. Those who have joined stay.")).clicked() {
            asked = Some(Invite::RenewLinks);
        }
        if widgets::button(ui, "wifi-off", &tr!("Stop hosting"), Weight::Plain).clicked() {
            asked = Some(Invite::Stop);
        }
    });
    scene.requests.extend(asked.map(Request::Invite));
}

/// One link at a time, since the players may be looking on.
fn link(ui: &mut Ui, scene: &Scene, hosting: &Hosting) {
    let (links, id) = (hosting.host.links(scene.table), Id::unique("link shown"));
    let all = [
        Some((tr!("Players"), links.players, tr!("Each scans it or opens it, and picks a hero."))),
        Some((tr!("Screen"), links.screen, tr!("The party's view with no controls, for a television."))),
        links.referee.map(|link| (tr!("Referee"), link, tr!("It shows every secret. Give it to the referee alone."))),
    ];
    let all: Vec<_> = all.into_iter().flatten().collect();
    // It goes back to the players' whenever the page has been closed.
    let pass = ui.ctx().cumulative_pass_nr();
    let kept = ui
        .data(|data| data.get_temp::<(u64, usize)>(id))
        .filter(|(last, place)| last + 1 >= pass && *place < all.len());
    let labels: Vec<&str> = all.iter().map(|(label, ..)| label.as_str()).collect();
    let place = kept.map_or(0, |(_, place)| place);
    let place = ui.horizontal_wrapped(|ui| widgets::tabs(ui, &labels, Some(place))).inner.unwrap_or(place);
    ui.data_mut(|data| data.insert_temp(id, (pass, place)));
    let (label, link, help) = &all[place];
    let (_, rect) = ui.allocate_space(Vec2::splat(CODE_SIDE));
    match QrCode::of(link).filter(|_| hosting.place != Place::ThisMachine || hosting.public_url.is_some()) {
        Some(code) => paint_code(ui, rect, &code),
        None => {
            ui.painter().rect_filled(rect, theme::CORNER, theme::CARD);
            let words = tr!("For a code that phones can scan, choose Local network.");
            let words = ui.painter().layout(words, theme::regular(14.0), theme::MUTED, CODE_SIDE - 48.0);
            ui.painter().galley(rect.center() - words.size() / 2.0, words, theme::MUTED);
        }
    }
    modal::explain(ui, help);
    ui.horizontal(|ui| {
        let is_copied = ui.data(|data| data.get_temp::<String>(id.with("copied"))).as_ref() == Some(link);
        let (icon, words) = if is_copied { ("check", tr!("Copied")) } else { ("content-copy", tr!("Copy the link")) };
        if widgets::button(ui, icon, &words, Weight::Plain).clicked() {
            ui.ctx().copy_text(link.clone());
            ui.data_mut(|data| data.insert_temp(id.with("copied"), link.clone()));
        }
    });
    let shown = widgets::text(ui, link, theme::regular(11.0), theme::MUTED);
    shown.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, tr!("%s link: %s", label, link)));
}

/// A camera wants black on white, and every square as large as every other.
fn paint_code(ui: &Ui, rect: Rect, QrCode(rows): &QrCode) {
    let scale = ui.pixels_per_point();
    let size = (rect.width() * scale / rows.len() as f32).floor() / scale;
    let corner = ((rect.center() - Vec2::splat(size * rows.len() as f32 / 2.0)) * scale).round() / scale;
    ui.painter().rect_filled(rect, theme::CORNER, Color32::WHITE);
    let mut mesh = egui::Mesh::default();
    for (y, row) in rows.iter().enumerate() {
        for (x, _) in row.iter().enumerate().filter(|(_, is_dark)| **is_dark) {
            let place = Rect::from_min_size(corner + vec2(x as f32, y as f32) * size, Vec2::splat(size));
            mesh.add_colored_rect(place, Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}

fn reach(ui: &mut Ui, hosting: &Hosting) -> Option<Invite> {
    let listen = |place| Invite::Listen(place, hosting.public_url.clone());
    let is_open = hosting.place != Place::ThisMachine;
    let picked = switches::one_of(
        ui,
        &tr!("Let in"),
        "",
        &[&tr!("This machine"), &tr!("Local network")],
        Some(usize::from(is_open)),
    );
    let mut asked = picked.map(|place| listen([Place::ThisMachine, Place::LocalNetwork(None)][place].clone()));
    if let Place::LocalNetwork(chosen) = hosting.place {
        let all =
            ui.data_mut(|data| data.get_temp_mut_or_insert_with(Id::unique("addresses"), local_addresses).clone());
        let names: Vec<&str> = all.iter().map(|(name, _)| name.as_str()).collect();
        match all.len() {
            0 => modal::explain(ui, tr!("This machine is on no network.")),
            1 => {}
            _ => {
                let now = all.iter().position(|(_, ip)| Some(*ip) == chosen).unwrap_or(0);
                let picked = switches::one_of(ui, &tr!("Network"), "", &names, Some(now));
                asked = picked.map(|place| listen(Place::LocalNetwork(Some(all[place].1)))).or(asked);
            }
        }
    } else {
        ui.data_mut(|data| data.remove::<Vec<(String, std::net::IpAddr)>>(Id::unique("addresses")));
    }
    let id = Id::unique("public address");
    let now = hosting.public_url.as_ref().map(ToString::to_string).unwrap_or_default();
    let mut typed = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| now.clone());
    let response = TextBox::new(id.with("box"), &tr!("Public address"))
        .hint(&tr!("Public address, if any: https://…"))
        .show(ui, &mut typed);
    let parsed = Some(typed.trim()).filter(|typed| !typed.is_empty()).map(str::parse::<PublicUrl>).transpose();
    ui.data_mut(|data| data.insert_temp(id, typed));
    match parsed {
        Ok(url) if response.lost_focus() && url != hosting.public_url => {
            asked = Some(Invite::Listen(hosting.place.clone(), url))
        }
        Err(why) if !response.has_focus() => drop(widgets::text(ui, why, theme::regular(12.0), theme::BAD)),
        _ => {
            let port = hosting.host.address().port();
            modal::explain(
                ui,
                tr!("For friends elsewhere, point a tunnel or a proxy at 127.0.0.1:%s, and give its address.", port),
            );
        }
    }
    asked
}

fn heroes(ui: &mut Ui, scene: &Scene, hosting: &Hosting) -> Option<Invite> {
    widgets::heading(ui, &tr!("Heroes"));
    let players = hosting.attendees.iter().filter(|guest| guest.role == Role::Player);
    let guests = players.map(|guest| (Owner::Guest(guest.id), guest.name.as_str()));
    let (me, unpicked, bot) = (tr!("Me"), tr!("Me, until a guest picks it"), tr!("A bot"));
    let owners: Vec<(Owner, &str)> =
        [(Owner::Host(scene.party), &*me), (Owner::Nobody, &*unpicked), (Owner::Bot, &*bot)]
            .into_iter()
            .chain(guests)
            .collect();
    let mut asked = None;
    for hero in super::party::members(scene) {
        let owner = hosting.attendees.iter().find(|guest| guest.heroes.contains(&hero.id));
        let now = match (owner, scene.update.seats.player_for(&hero.id, Seat::Heroes)) {
            (Some(guest), Player::Bot) => tr!("A bot, for %s", guest.name),
            (Some(guest), Player::Person) => guest.name.clone(),
            (None, Player::Bot) => bot.clone(),
            (None, Player::Person) if scene.table.claimant(&hero.id).is_some() => me.clone(),
            (None, Player::Person) => unpicked.clone(),
        };
        ui.horizontal(|ui| {
            let (_, place) = ui.allocate_space(vec2(140.0, 28.0));
            widgets::portrait(ui.painter(), scene.art, hero, place.left_center() + vec2(13.0, 0.0), 12.0, false);
            let name = widgets::clipped(ui, &hero.name, theme::bold(14.0), theme::TEXT, 106.0);
            ui.painter().galley(place.left_center() + vec2(34.0, -name.size().y / 2.0), name, theme::TEXT);
            let button = controls::choice_box(ui, &tr!("Who plays %s", hero.name), (&now, theme::TEXT), None);
            let choices =
                || (0..).zip(&owners).map(|(place, (_, name))| Choice::new(&format!("{place}"), name)).collect();
            let picked = controls::choose(&button, Id::unique(("owner", &hero.id)), scene.art, choices);
            if let Some((owner, _)) = picked.and_then(|place| owners.get(place.parse::<usize>().ok()?)) {
                asked = Some(Invite::Give(hero.id.clone(), *owner));
            }
        });
    }
    asked
}

fn attendees(ui: &mut Ui, hosting: &Hosting) -> Option<Invite> {
    widgets::heading(ui, &tr!("Who is here"));
    if hosting.attendees.is_empty() {
        modal::explain(ui, tr!("Nobody yet."));
    }
    let mut asked = None;
    for guest in &hosting.attendees {
        let doing = match guest.role {
            _ if !guest.present => tr!("away"),
            _ if guest.recruiting => tr!("making a hero"),
            Role::Referee => tr!("refereeing"),
            _ if guest.heroes.is_empty() => tr!("watching"),
            _ => tr!("playing"),
        };
        ui.horizontal(|ui| {
            if controls::small(ui, "account-off", &tr!("Remove %s", guest.name)).clicked() {
                asked = Some(Invite::Remove(guest.id));
            }
            widgets::text(ui, &guest.name, theme::bold(14.0), theme::TEXT);
            widgets::text(ui, doing, theme::regular(13.0), if guest.present { theme::GOOD } else { theme::MUTED });
        });
    }
    asked
}
