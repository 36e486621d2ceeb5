//! The bottom panel: the playtest, problems, the trace, the Lua console, and the latest message.

use delvekit_document::{Item, Section};
use delvekit_engine::Problem;
use delvekit_game::rules::{SourceLine, Trace, TraceKind};
use delvekit_game::tr;
use eframe::egui::{self, Align, Color32, FontId, Id, Key, Layout, Rect, Ui, Vec2, vec2};

use super::playtest::Playtesting;
use crate::controls::{self, TextBox};
use crate::edit::state::actions::Tab;
use crate::edit::state::command::Command;
use crate::edit::state::open_pack::position_of;
use crate::edit::state::scene::Scene;
use crate::edit::state::test_play::TestPlay;
use crate::widgets::{self, Weight};
use crate::{pictures, theme};

const ROW: f32 = 22.0;

#[derive(Default)]
pub struct Dock {
    tab: Tab,
    shut: bool,
    /// Whether it is open beside the table, which needs the room.
    open_in_play: bool,
    every_pack: bool,
    filter: String,
    line: String,
    history: Vec<String>,
    /// How many lines back in the history the console's box is.
    back: usize,
    output: Vec<(String, Color32)>,
}

fn console_box() -> Id {
    Id::unique("console")
}

impl Dock {
    pub fn open(&mut self, context: &egui::Context, tab: Tab) {
        self.tab = tab;
        self.shut = false;
        self.open_in_play = true;
        if tab == Tab::Console {
            controls::focus_soon(context, console_box());
        }
    }

    pub fn is_showing(&self, tab: Tab) -> bool {
        self.tab == tab && !self.shut
    }

    pub fn print(&mut self, code: &str, result: Result<Vec<String>, Box<Problem>>) {
        self.output.push((format!("> {code}"), theme::MUTED));
        match result {
            Ok(lines) => self.output.extend(lines.into_iter().map(|line| (line, theme::TEXT))),
            Err(problem) => self.output.push((problem.to_string(), theme::BAD)),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene,
        (test_play, playtest): (&TestPlay, &mut Playtesting),
        status: Option<(&str, Color32)>,
    ) {
        let is_open = if test_play.showing { self.open_in_play } else { !self.shut };
        let panel = match is_open {
            true if self.tab == Tab::Playtest => {
                egui::Panel::bottom("dock-playtest").resizable(true).default_size(264.0).size_range(160.0..=560.0)
            }
            true => egui::Panel::bottom("dock").resizable(true).default_size(170.0).size_range(120.0..=520.0),
            false => egui::Panel::bottom("dock-tabs").resizable(false).exact_size(44.0),
        };
        panel.frame(widgets::panel(8)).show(ui, |ui| {
            ui.horizontal(|ui| self.tabs(ui, scene, (is_open, test_play.showing), status));
            ui.spacing_mut().item_spacing.y = 0.0;
            match (self.tab, &test_play.table) {
                _ if !is_open => {}
                (Tab::Playtest, _) => playtest.show(ui, scene),
                (Tab::Problems, _) => problems(ui, scene),
                (Tab::Trace, Some(table)) => self.trace(ui, scene, delvekit_game::game::trace(table.game())),
                (Tab::Console, Some(_)) => self.console(ui, scene),
                (Tab::Trace | Tab::Console, None) => {
                    remark(ui, &tr!("This works on a running game. Press F5 to start one."))
                }
            }
            ui.take_available_space();
        });
    }

    fn tabs(&mut self, ui: &mut Ui, scene: &Scene, (is_open, playing): (bool, bool), status: Option<(&str, Color32)>) {
        let count = tr!("Problems %s", scene.open_pack.findings.len());
        let tabs = [
            (Tab::Playtest, tr!("Playtest")),
            (Tab::Problems, count),
            (Tab::Trace, tr!("Hook trace")),
            (Tab::Console, tr!("Lua console")),
        ];
        let open = tabs.iter().position(|(tab, _)| is_open && *tab == self.tab);
        if let Some(place) = widgets::tabs(ui, &tabs.each_ref().map(|(_, label)| label.as_str()), open) {
            self.open(ui.ctx(), tabs[place].0);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (icon, label) =
                if is_open { ("chevron-down", tr!("Hide this panel")) } else { ("chevron-up", tr!("Show this panel")) };
            if widgets::icon_button(ui, icon, &label, 24.0, Weight::Plain).clicked() {
                if playing { self.open_in_play = !is_open } else { self.shut = is_open }
            }
            if let Some((words, color)) = status {
                ui.add(egui::Label::new(egui::RichText::new(words).font(theme::regular(13.0)).color(color)).truncate());
            }
        });
    }

    fn trace(&mut self, ui: &mut Ui, scene: &mut Scene, all: &[Trace]) {
        ui.horizontal(|ui| {
            ui.allocate_ui(vec2(240.0, 28.0), |ui| {
                let label = tr!("Filter");
                TextBox::new(Id::unique("trace"), &label).hint(&label).show(ui, &mut self.filter)
            });
            self.every_pack ^= controls::tick(ui, &tr!("Every pack's handlers"), self.every_pack, false);
            widgets::text(ui, tr!("Show the handlers of every pack"), theme::regular(13.0), theme::MUTED);
        });
        ui.add_space(4.0);
        let own = scene.open_pack.catalogue.pack;
        let wanted = self.filter.trim();
        let is_shown = |line: &&Trace| {
            let is_handler = matches!(line.passed, TraceKind::Handled | TraceKind::Cancelled);
            (self.every_pack || !is_handler || line.position.as_ref().is_some_and(|at| own == at.pack.as_str()))
                && (line.what.contains(wanted) || line.about.contains(wanted))
        };
        let lines: Vec<&Trace> = all.iter().filter(is_shown).collect();
        if lines.is_empty() {
            return remark(ui, &tr!("No trigger, and no handler of this pack, has run yet."));
        }
        let list = egui::ScrollArea::vertical().id_salt("trace").auto_shrink(false).min_scrolled_height(ROW);
        list.stick_to_bottom(true).show_rows(ui, ROW, lines.len(), |ui, rows| {
            for line in &lines[rows] {
                let (icon, color, words) = match &line.passed {
                    TraceKind::Handled => ("code-braces", theme::MUTED, format!("{}  {}", line.what, line.about)),
                    TraceKind::Cancelled => {
                        ("close", theme::GOLD, tr!("%s  %s: cancelled here", line.what, line.about))
                    }
                    TraceKind::Fired => ("lightning-bolt", theme::MAGIC, tr!("%s fires", line.what)),
                    TraceKind::Stopped(number, condition) => (
                        "lightning-bolt",
                        theme::BAD,
                        tr!("%s is stopped by condition %s, %s", line.what, number, condition),
                    ),
                    TraceKind::Step => ("chevron-right", theme::MAGIC, line.what.clone()),
                };
                let indent = 14.0 * (line.depth + u32::from(line.passed == TraceKind::Step)).min(12) as f32;
                if row(ui, scene, (&tr!("R%s", line.round), indent), (icon, color), &words, line.position.clone()) {
                    let place = scene
                        .open_pack
                        .blueprint
                        .root
                        .get("triggers")
                        .items()
                        .position(|one| one.get("id").word() == line.what);
                    let trigger = place.map(|index| Command::Reveal(Item::new(Section::Triggers, index)));
                    scene.commands.extend(trigger.or(line.position.clone().map(Command::Source)));
                }
            }
        });
    }

    fn console(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let output = egui::ScrollArea::vertical()
            .id_salt("console")
            .auto_shrink(false)
            .stick_to_bottom(true)
            .min_scrolled_height(20.0);
        output.max_height(ui.available_height() - 34.0).show(ui, |ui| {
            if self.output.is_empty() {
                remark(ui, &tr!("Lua, with this pack's rights and storage. Try game.current(). The table's Undo takes a change back."));
            }
            for (words, color) in &self.output[self.output.len().saturating_sub(200)..] {
                ui.add(egui::Label::new(egui::RichText::new(words).font(FontId::monospace(12.0)).color(*color)).selectable(true));
            }
        });
        ui.add_space(4.0);
        let response = TextBox::new(console_box(), "Lua").hint("Lua").show(ui, &mut self.line);
        let pressed = |key| ui.input(|input| input.key_pressed(key));
        if response.has_focus() && pressed(Key::ArrowUp) != pressed(Key::ArrowDown) {
            self.back = if pressed(Key::ArrowUp) {
                (self.back + 1).min(self.history.len())
            } else {
                self.back.saturating_sub(1)
            };
            self.line = self.history.get(self.history.len() - self.back).cloned().unwrap_or_default();
        }
        if response.lost_focus() && pressed(Key::Enter) && !self.line.trim().is_empty() {
            self.history.push(self.line.clone());
            self.back = 0;
            scene.ask(Command::Evaluate(std::mem::take(&mut self.line)));
            response.request_focus();
        }
    }
}

fn remark(ui: &mut Ui, words: &str) {
    egui::Frame::new().inner_margin(7).show(ui, |ui| widgets::text(ui, words, theme::regular(13.0), theme::MUTED));
}

fn problems(ui: &mut Ui, scene: &mut Scene) {
    let findings = &scene.open_pack.findings;
    if findings.is_empty() {
        return remark(ui, &tr!("No problems in this pack."));
    }
    egui::ScrollArea::vertical().id_salt("problems").auto_shrink(false).show_rows(
        ui,
        ROW,
        findings.len(),
        |ui, rows| {
            for (index, problem) in rows.map(|index| (index, &findings[index].problem)) {
                let words = scene.open_pack.words_of(&findings[index]);
                let icon = if problem.is_error() { ("alert-circle", theme::BAD) } else { ("alert", theme::GOLD) };
                if row(ui, scene, ("", 0.0), icon, &words, position_of(problem)) {
                    scene.ask(Command::Finding(index));
                }
            }
        },
    );
}

/// One line, whose source position opens the text editor. Gives whether the rest of it is clicked.
fn row(
    ui: &mut Ui,
    scene: &mut Scene,
    (margin, indent): (&str, f32),
    (icon, color): (&str, Color32),
    words: &str,
    at: Option<SourceLine>,
) -> bool {
    let short = |at: &SourceLine| format!("{}:{}", at.file.rsplit(['/', '\\']).next().unwrap_or_default(), at.line);
    let link = at.as_ref().map(|at| ui.painter().layout_no_wrap(short(at), theme::regular(12.0), Color32::PLACEHOLDER));
    let shown =
        ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW), Layout::left_to_right(Align::Center), |ui| {
            let width = ui.available_width() - link.as_ref().map_or(0.0, |link| link.size().x + 22.0);
            let response = widgets::pressable(ui, vec2(width, ROW), words, true);
            let rect = response.rect;
            let left = indent + if margin.is_empty() { 7.0 } else { 40.0 };
            if response.hovered() {
                ui.painter().rect_filled(rect, 4, theme::CARD);
            }
            ui.painter().text(
                rect.left_center() + vec2(7.0, 0.0),
                egui::Align2::LEFT_CENTER,
                margin,
                theme::regular(11.0),
                theme::MUTED,
            );
            pictures::icon(
                ui.painter(),
                icon,
                Rect::from_center_size(rect.left_center() + vec2(left + 8.0, 0.0), Vec2::splat(16.0)),
                color,
            );
            let line = widgets::clipped(ui, words, theme::regular(13.0), theme::TEXT, width - left - 26.0);
            let response = if line.elided { response.on_hover_text(words) } else { response };
            ui.painter().galley(rect.left_center() + vec2(left + 24.0, -line.size().y / 2.0), line, theme::TEXT);
            if let Some((link, at)) = link.zip(at) {
                let source = widgets::pressable(ui, vec2(link.size().x, ROW), &short(&at), true)
                    .on_hover_text(tr!("Open %s in your text editor", at.file));
                ui.painter().galley(
                    source.rect.left_center() - vec2(0.0, link.size().y / 2.0),
                    link,
                    if source.hovered() { theme::GOLD } else { theme::HERO },
                );
                scene.commands.extend(source.clicked().then_some(Command::Source(at)));
            }
            response.clicked()
        });
    shown.inner
}
