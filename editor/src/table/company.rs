//! What the window shows of the people who play from elsewhere: their chat, where they point, and what they ask for.

use delvekit_game::tr;
use delvekit_table::Command;
use eframe::egui::{self, Align2, Context, Id, Key, Painter, Rect, Stroke, Ui, vec2};

use super::floating::{boxed, float};
use super::hosting::{HOST, Invite, POINTING_SECONDS};
use super::scene::{Request, Scene};
use crate::board::Camera;
use crate::controls::TextBox;
use crate::widgets::{self, Weight};
use crate::{modal, theme};

/// Whom the game is waiting for, in words, unless that is whoever has this screen.
pub fn waiting(scene: &Scene) -> Option<String> {
    let player = scene.update.waiting_for.filter(|player| *player != scene.player)?;
    let guest = scene.hosting.and_then(|hosting| hosting.attendees.iter().find(|guest| guest.player == Some(player)));
    match guest {
        Some(guest) if guest.present => Some(tr!("Waiting for %s…", guest.name)),
        Some(guest) => Some(tr!("Waiting for %s, who is away", guest.name)),
        None => (scene.table.referee() == Some(player)).then(|| tr!("Waiting for the referee…")),
    }
}

/// Under a question for the whole party: who answers it, and what the others are for.
pub fn wishes(ui: &mut Ui, scene: &Scene, question: &delvekit_engine::Decision) {
    if let Some(waiting) = waiting(scene) {
        modal::explain(ui, waiting);
    }
    for guest in scene.hosting.iter().flat_map(|hosting| &hosting.attendees) {
        if let Some(offer) = question.options.iter().find(|offer| Some(&offer.id) == guest.wish.as_ref()) {
            widgets::text(ui, tr!("%s is for: %s", guest.name, offer.label), theme::regular(13.0), theme::GOLD);
        }
    }
}

fn shown_name(name: &str) -> String {
    if name == HOST { tr!("Host") } else { name.to_owned() }
}

pub fn chat(ui: &mut Ui, scene: &mut Scene) {
    let Some(hosting) = scene.hosting else { return };
    let frame = egui::Frame::new().inner_margin(egui::Margin { top: 8, ..Default::default() });
    egui::Panel::bottom("chat").resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        egui::ScrollArea::vertical().max_height(110.0).auto_shrink([false, true]).stick_to_bottom(true).show(
            ui,
            |ui| {
                for said in hosting.host.chat() {
                    widgets::text(
                        ui,
                        format!("{}: {}", shown_name(&said.name), said.text),
                        theme::regular(13.0),
                        theme::HERO,
                    );
                }
            },
        );
        let id = Id::unique("chat line");
        let mut line: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let response = TextBox::new(id.with("box"), &tr!("Chat")).hint(&tr!("Say something")).show(ui, &mut line);
        if response.lost_focus() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter)) {
            scene.requests.push(Request::Invite(Invite::Say(std::mem::take(&mut line))));
        }
        ui.data_mut(|data| data.insert_temp(id, line));
    });
}

pub fn paint_pointings(painter: &Painter, camera: Camera, scene: &Scene) {
    let now = painter.ctx().input(|input| input.time);
    for (name, at, since) in scene.hosting.iter().flat_map(|hosting| &hosting.pointings) {
        let done = ((now - since) / POINTING_SECONDS) as f32;
        let pulse = if scene.options.still { 0.5 } else { (done * 3.0).fract() };
        let centre = painter.clip_rect().shrink(24.0).clamp(camera.rect(*at).center());
        painter.circle_stroke(
            centre,
            camera.size * (0.3 + 0.5 * pulse),
            Stroke::new(3.0, theme::GOLD.gamma_multiply(1.0 - pulse)),
        );
        let words = painter.layout_no_wrap(shown_name(name), theme::bold(13.0), theme::INK);
        let place = Align2::CENTER_BOTTOM.anchor_size(centre - vec2(0.0, camera.size * 0.55), words.size());
        painter.rect_filled(place.expand2(vec2(6.0, 2.0)), 6, theme::GOLD);
        painter.galley(place.min, words, theme::INK);
        painter.ctx().request_repaint();
    }
}

pub fn undo_request(context: &Context, scene: &mut Scene, board: Rect) {
    let Some((asker, may_agree)) = scene.update.undo_request else { return };
    let (words, buttons) = match scene.hosting.and_then(|hosting| hosting.name_of(asker)) {
        Some(name) if may_agree => (
            tr!("%s asks to undo the last choice.", name),
            vec![("undo", tr!("Undo it"), true), ("close", tr!("It stands"), false)],
        ),
        Some(_) => return,
        None => (tr!("You have asked to undo another's choice."), vec![("close", tr!("Never mind"), false)]),
    };
    float(context, "undo request", (Align2::CENTER_TOP, board.center_top() + vec2(0.0, 64.0)), 340.0, |ui| {
        boxed(ui, |ui| {
            widgets::announce(&widgets::text(ui, words, theme::regular(14.0), theme::TEXT));
            ui.horizontal_wrapped(|ui| {
                for (icon, label, is_given) in buttons {
                    let is_pressed = widgets::button(ui, icon, &label, Weight::Plain).clicked();
                    scene.requests.extend(is_pressed.then_some(Request::Send(Command::Consent(is_given))));
                }
            });
        })
    });
}
