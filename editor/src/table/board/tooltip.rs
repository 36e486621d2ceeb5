//! Draws what is said of the square or the option that is pointed at, and the exact chance with its reasons.

use delvekit_engine::{Square, Token};
use delvekit_game::game::{Preview, Route};
use delvekit_game::tr;
use delvekit_table::{Click, Pointer, Tone};
use eframe::egui::{self, Color32, Context, Response, Ui};

use crate::table::scene::own_id;
use crate::{theme, widgets};

/// A target's square and size, a route, and a forecast.
type Foretold = (Option<(Square, i32)>, Option<Route>, Preview);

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
pub fn foretell(response: &Response, target: Option<&Token>, route: Option<Route>, preview: Preview) {
    let foretold: Foretold = (target.map(|token| (token.at, token.size)), route, preview.clone());
    let [id, by] = ["foretold", "foretold by"].map(|name| own_id(&response.ctx, name));
    let is_new = response.ctx.data(|data| data.get_temp(by)) != Some(response.id);
    response.ctx.data_mut(|data| {
        data.insert_temp(id, foretold);
        data.insert_temp(by, response.id);
    });
    if is_new {
        response.ctx.request_repaint();
    }
    if preview.check.is_some() || preview.damage.is_some() || preview.warning.is_some() {
        beside(response, |ui| odds(ui, &preview));
    }
}

/// What a menu foretold in the last frame, since menus are drawn after the board.
pub fn foretold(context: &Context) -> Option<Foretold> {
    let id = own_id(context, "foretold");
    context.data_mut(|data| data.remove_temp(id))
}

fn note(ui: &mut Ui, words: impl Into<String>, color: Color32) {
    widgets::text(ui, words, theme::regular(13.0), color);
}

pub fn explain(response: &Response, click: &Click, pointer: &Pointer) {
    let Some(tooltip) = &click.tooltip else { return };
    let danger = click.route.as_ref().and_then(|route| route.danger.as_deref());
    beside(response, |ui| {
        if let Some(title) = &tooltip.title {
            let shown = widgets::text(ui, title, theme::bold(14.0), theme::TEXT);
            if pointer.aloud {
                let line = tooltip.line.as_ref().map_or("", |(_, line)| line);
                let words = format!(
                    "{title} {}. {line} {} {}",
                    pointer.at,
                    click.preview.percent(),
                    danger.unwrap_or_default()
                );
                ui.ctx().accesskit_node_builder(shown.id, |node| node.set_value(words));
                widgets::announce(&shown);
            }
        }
        for line in &tooltip.about {
            widgets::text(ui, line, theme::regular(12.0), theme::MUTED);
        }
        for (label, value) in &tooltip.figures {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                widgets::text(ui, label, theme::bold(12.0), theme::TEXT);
                widgets::text(ui, value, theme::regular(12.0), theme::PARCHMENT);
            });
        }
        if let Some((tone, line)) = &tooltip.line {
            if tooltip.title.is_some() {
                ui.separator();
            }
            match tone {
                Tone::Action => drop(widgets::text(ui, line, theme::bold(13.0), theme::TEXT)),
                Tone::Hint => note(ui, line, theme::GOLD),
                Tone::Refusal => note(ui, line, theme::MUTED),
            }
        }
        odds(ui, &click.preview);
        if let Some(danger) = danger {
            note(ui, danger, theme::BAD);
        }
    });
}

/// An option's exact chance, with the reasons for it.
fn odds(ui: &mut Ui, preview: &Preview) {
    for (event, roll) in
        [&preview.check, &preview.damage].into_iter().flatten().filter_map(|event| Some((event, event.roll.as_ref()?)))
    {
        ui.horizontal_wrapped(|ui| {
            let (headline, detail) = match event.mean {
                Some(mean) => (tr!("%s damage", format!("{mean:.1}")), tr!("on average, from %s", roll.dice)),
                None => {
                    let is_opposed = event.adjustments.iter().any(|adjustment| adjustment.change == "oppose");
                    let against = roll.against.filter(|_| !is_opposed);
                    let dice =
                        against.map_or_else(|| roll.dice.clone(), |against| tr!("%s against %s", roll.dice, against));
                    let chance = preview.percent();
                    match (preview.resisted, &preview.damage) {
                        (true, _) => {
                            let detail = match &roll.label {
                                Some(label) => tr!("unless it makes %s: %s", label, dice),
                                None => tr!("unless it makes its roll: %s", dice),
                            };
                            (tr!("%s that it works", chance), detail)
                        }
                        (false, Some(_)) => (tr!("%s to hit", chance), dice),
                        (false, None) => (chance, dice),
                    }
                }
            };
            widgets::text(ui, headline, theme::bold(if event.mean.is_some() { 14.0 } else { 18.0 }), theme::GOLD);
            widgets::text(ui, detail, theme::regular(12.0), theme::MUTED);
        });
        for adjustment in &event.adjustments {
            widgets::adjustment(ui, adjustment, false);
        }
    }
    if preview.uncertain {
        widgets::text(ui, tr!("A rule may yet change this"), theme::regular(12.0), theme::MUTED);
    }
    if let Some(warning) = &preview.warning {
        note(ui, warning, theme::BAD);
    }
}
