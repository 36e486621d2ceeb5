//! What one window keeps of a game between frames, and how a frame of it is laid out.

use delvekit_engine::Seat;
use delvekit_table::Update;
use eframe::egui::{self, Ui};

use super::animation::Timeline;
use super::scene::{Focus, Page, Request, Scene};
use super::{actions, board, company, hand, log, party, top};
use crate::options::Options;
use crate::{theme, widgets};

const NOTICE_SECONDS: f64 = 4.0;
/// A long notice stays for as long as it takes to read.
const LETTERS_A_SECOND: f64 = 12.0;
/// For so long after one creature's turn gives way to another's, keys and clicks are taken to be meant for the first.
const HANDOVER_SECONDS: f64 = 0.4;
/// A narrower window has no room for the log beside the board.
const ROOMY: f32 = 860.0;

#[derive(Default)]
pub struct Pane {
    pub timeline: Timeline,
    pub focus: Focus,
    pub page: Option<Page>,
    /// A passing message, and when it was posted.
    pub notice: Option<(String, f64)>,
    held_until: f64,
}

impl Pane {
    /// Starts the animation of what is new.
    pub fn follow(&mut self, before: Update, after: &Update, now: f64, options: &Options) {
        let actor = |update: &Update| update.decision.as_ref().map(|decision| decision.actor.clone());
        if !after.is_exploring() && !after.is_a_question() && actor(&before).is_some_and(|it| Some(it) != actor(after))
        {
            self.held_until = now + HANDOVER_SECONDS;
        }
        // The referee's picture of a thing must not linger on the players' screen.
        let is_safe = before.seat == after.seat || after.seat == Seat::Referee;
        let has_ended = before.ending.is_none() && after.ending.is_some();
        self.timeline =
            Timeline::of(if is_safe { before.view.things } else { Vec::new() }, after, has_ended, now, options);
        self.timeline.turns = (before.view.order, before.view.current);
        self.focus = Focus::default();
        if let Some(notice) = after.notices.last() {
            self.notice = Some((notice.clone(), now));
        }
    }

    pub fn advance(&mut self, now: f64) {
        self.timeline.advance(now);
        self.notice.take_if(|(text, posted)| {
            now > *posted + NOTICE_SECONDS.max(text.chars().count() as f64 / LETTERS_A_SECOND)
        });
    }

    /// Whether a turn has only just passed to another.
    pub fn is_held(&self, now: f64) -> bool {
        now < self.held_until
    }

    /// Carries out what is this window's own business, and gives back anything else.
    pub fn apply(&mut self, request: Request, now: f64) -> Option<Request> {
        match request {
            Request::Focus(focus) => self.focus = focus,
            Request::Page(page) => (self.page, self.focus) = (page, Focus::default()),
            Request::Cancel if !self.focus.is_nothing() => self.focus = Focus::default(),
            Request::Skip => self.timeline.hurry(now),
            Request::Notice(words) => self.notice = Some((words, now)),
            other => return Some(other),
        }
        None
    }
}

/// Draws the panels and the board. Gives where the board is.
pub fn lay_out(ui: &mut Ui, scene: &mut Scene, replay: Option<((usize, usize), bool)>) -> egui::Rect {
    let width = ui.available_width();
    let is_roomy = width >= ROOMY;
    let top = egui::Panel::top("top").exact_size(48.0).frame(widgets::panel(8));
    top.show(ui, |ui| top::show(ui, scene, replay.is_some(), is_roomy));
    let bar = |ui: &mut Ui, scene: &mut Scene| {
        let bar = egui::Panel::bottom("actions").exact_size(84.0).resizable(false).frame(widgets::panel(10));
        bar.show(ui, |ui| match replay {
            Some((progress, running)) => actions::replay(ui, scene, progress, running),
            None => actions::show(ui, scene),
        });
    };
    // With less room than this between the sides, the bar takes the whole width.
    let is_wide = width >= 1_200.0;
    if !is_wide {
        bar(ui, scene);
    }
    let left = egui::Panel::left("party").exact_size((width * 0.19).clamp(190.0, 250.0)).resizable(false);
    left.frame(widgets::panel(10)).show(ui, |ui| party::show(ui, scene));
    if is_roomy {
        let right = egui::Panel::right("log").exact_size((width * 0.24).clamp(210.0, 340.0)).resizable(false);
        right.frame(widgets::panel(12)).show(ui, |ui| {
            company::chat(ui, scene);
            log::show(ui, scene);
        });
    } else {
        let latest = egui::Panel::bottom("latest").exact_size(26.0).resizable(false);
        latest.frame(widgets::panel(4)).show(ui, |ui| log::latest(ui, scene));
    }
    if is_wide {
        bar(ui, scene);
    }
    if hand::is_wanted(scene) {
        let strip = egui::Panel::bottom("hand").exact_size(hand::HEIGHT).resizable(false);
        strip.frame(widgets::panel(6)).show(ui, |ui| hand::show(ui, scene));
    }
    let backdrop = egui::Frame::new().fill(theme::BACKDROP);
    egui::CentralPanel::default().frame(backdrop).show(ui, |ui| board::show(ui, scene)).response.rect
}
