//! A character sheet: the lines that the packs write, and the effects and belongings that the engine knows of.

use delvekit_engine::{Panel, Seat};
use delvekit_game::rules::SheetLine;
use delvekit_game::tr;
use eframe::egui::{self, Ui, Vec2, vec2};

use super::scene::{Page, Request, Scene};
use crate::{question, theme, widgets};

pub fn show(ui: &mut Ui, scene: &mut Scene, id: &str, (lines, panels): &(Vec<SheetLine>, Vec<Panel>)) {
    let view = &scene.update.view;
    let Some(token) = view.thing(id) else { return };
    let readable = |other: &&delvekit_engine::Token| {
        other.creature
            && other.side == token.side
            && (token.in_party() || scene.update.seat == Seat::Referee && other.id == id)
    };
    let all: Vec<_> = view.things.iter().filter(readable).collect();
    let (names, place): (Vec<&str>, _) =
        (all.iter().map(|other| &*other.name).collect(), all.iter().position(|other| other.id == id));
    let next = question::pressed(ui, scene.options.key(crate::keys::Binding::Sheet))
        .then(|| place.map(|place| (place + 1) % all.len()))
        .flatten();
    let turned = ui.horizontal_wrapped(|ui| widgets::tabs(ui, &names, place)).inner.or(next);
    scene.requests.extend(turned.map(|place| Request::Page(Some(Page::Sheet(all[place].id.clone(), None)))));
    ui.horizontal_top(|ui| {
        let (_, place) = ui.allocate_space(Vec2::splat(84.0));
        widgets::portrait(ui.painter(), scene.art, token, place.center(), 34.0, false);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            widgets::text(ui, &token.name, theme::bold(22.0), theme::TEXT);
            if let Some(line) = &token.description {
                widgets::text(ui, line, theme::story(15.0), theme::MUTED);
            }
            if let Some((hp, most)) = token.hp.zip(token.max_hp) {
                ui.horizontal(|ui| {
                    let (_, bar) = ui.allocate_space(vec2(180.0, 8.0));
                    widgets::health_bar(ui.painter(), bar, token);
                    widgets::text(
                        ui,
                        tr!("%s of %s {hit points|hit points}", hp, most),
                        theme::regular(13.0),
                        theme::TEXT,
                    );
                });
            }
            widgets::text(ui, token.status.join(" · "), theme::regular(12.0), theme::MUTED);
        });
    });
    ui.spacing_mut().item_spacing = vec2(20.0, 4.0);
    ui.columns(3, |columns| {
        let mut heights = [0, 0];
        for section in lines.chunk_by(|a, b| a.section == b.section) {
            let shorter = usize::from(heights[1] < heights[0]);
            heights[shorter] += section.len() + 2;
            widgets::heading(&mut columns[shorter], &section[0].section);
            for line in section.iter() {
                figure(&mut columns[shorter], line);
            }
        }
        for panel in panels {
            let shorter = usize::from(heights[1] < heights[0]);
            heights[shorter] += panel.parts.len() + 3;
            super::gauges::panel(&mut columns[shorter], scene.art, panel);
        }
        let ui = &mut columns[2];
        ui.spacing_mut().item_spacing.x = 6.0;
        for (title, all) in
            [(tr!("Effects"), &token.effects), (tr!("Own gear"), &token.gear), (tr!("Carries"), &token.inventory)]
        {
            if !all.is_empty() {
                widgets::heading(ui, &title);
            }
            super::belongings::show(ui, scene, all);
        }
    });
}

fn figure(ui: &mut Ui, line: &SheetLine) {
    let value = ui.painter().layout(line.value.clone(), theme::bold(13.0), theme::GOLD, ui.available_width());
    // A long figure goes under its label.
    let is_under = value.size().x > ui.available_width() * 0.55;
    let label = ui.painter().layout(
        line.label.clone(),
        theme::regular(13.0),
        theme::TEXT,
        ui.available_width() - if is_under { 0.0 } else { value.size().x + 8.0 },
    );
    let below = if is_under { label.size().y } else { 0.0 };
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), label.size().y.max(below + value.size().y) + 2.0),
        egui::Sense::hover(),
    );
    response
        .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{} {}", line.label, line.value)));
    ui.painter().galley(rect.min, label, theme::TEXT);
    ui.painter().galley(rect.right_top() + vec2(-value.size().x, below), value, theme::GOLD);
    line.help.iter().fold(response, |response, help| response.on_hover_text(help));
}
