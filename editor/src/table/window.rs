//! A game in the window: the table behind it, and one frame of play.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use delvekit_engine::{Adventure, Failure, Game, Problem, Problems, Watcher};
use delvekit_game::game::{BotGame, adopt, evaluate};
use delvekit_game::name::Name;
use delvekit_game::{tr, translatable};
use delvekit_table::{Table, Update};
use eframe::egui::{self, Ui};

use super::advice::Advice;
use super::animation::Heard;
use super::autosave::Autosave;
use super::glancing::Glancing;
use super::hosting::Hosting;
use super::pane::{self, Pane};
use super::players_window::PlayersWindow;
use super::scene::{Request, Scene};
use super::screen::SharedScreen;
use super::thinking::Thinking;
use super::{company, dialogs, pages, top};
use crate::languages::{Reading, SavedTranslations};
use crate::options::Options;
use crate::pictures::{Art, next_edition};
use crate::portrait::OwnPicture;
use crate::sound::Speaker;
use crate::theme;

#[derive(PartialEq, Eq)]
pub enum Stay {
    Stay,
    Leave,
}

pub struct TableWindow {
    pub(super) screen: SharedScreen,
    /// The game itself, while its recording is on the screen.
    pub(super) behind: Option<SharedScreen>,
    /// A recording runs by itself.
    pub(super) is_running: bool,
    pub(super) pane: Pane,
    pub(super) players: Option<PlayersWindow>,
    speaker: Speaker,
    thinking: Thinking,
    pub(super) advice: Advice,
    pub(super) glancing: Glancing,
    /// An update has been taken in this frame.
    has_refreshed: bool,
    /// A command has been carried out, and a later frame is to take the update.
    pub(super) has_sent: bool,
    /// The last frame has left something for the next.
    has_chores: bool,
    pub(super) picture: OwnPicture,
    pub(super) problems: Vec<Problem>,
    /// What the problems are about. It is translated where it is shown.
    trouble: &'static str,
    pub(super) autosave: Option<Autosave>,
    pub(super) hosting: Option<Hosting>,
    /// The user's data folder, which has the key of the guests' links.
    pub(super) home: Option<PathBuf>,
    /// It has been on the screen since the guests were last served.
    pub(super) was_drawn: bool,
    pub(super) options: Arc<Options>,
    /// What the table was last told of the option to walk together.
    together: bool,
    pub(super) now: f64,
    files_changed: Arc<AtomicBool>,
    watcher: Option<Watcher>,
    /// None until it is first shown, and then if the system will not watch them.
    translations: Option<Option<SavedTranslations>>,
    pub(super) edition: u64,
    pub(super) in_editor: bool,
}

impl TableWindow {
    /// `from` is the save that it was opened from, if it was.
    pub fn new(context: &egui::Context, game: Game, home: Option<PathBuf>, from: Option<PathBuf>) -> TableWindow {
        let mut window = TableWindow::of(Table::new(game), false);
        window.home.clone_from(&home);
        window.autosave = home.map(|home| Autosave::new(context, home, window.screen.table.game(), from));
        window.watch(context);
        window
    }

    /// The editor watches the files and hands over the packs, and its games are not saved.
    pub fn in_editor(game: Game, home: Option<PathBuf>) -> TableWindow {
        TableWindow { home, ..TableWindow::of(Table::new(game), true) }
    }

    /// A game that bots have played, running from its start.
    pub fn replaying(played: &BotGame, in_editor: bool) -> Result<TableWindow, Box<Problem>> {
        let mut window = TableWindow::of(Table::replaying(played.open()?), in_editor);
        window.is_running = true;
        window.report(
            translatable!("This game ends in an error"),
            played.failure.iter().map(|problem| (**problem).clone()).collect(),
        );
        Ok(window)
    }

    fn of(table: Table, in_editor: bool) -> TableWindow {
        let mut window = TableWindow {
            screen: SharedScreen::new(table),
            behind: None,
            is_running: false,
            pane: Pane::default(),
            players: None,
            speaker: Speaker::default(),
            thinking: Thinking::default(),
            advice: Advice::default(),
            glancing: Glancing::default(),
            has_refreshed: false,
            has_sent: false,
            has_chores: false,
            picture: OwnPicture::default(),
            problems: Vec::new(),
            trouble: "",
            autosave: None,
            hosting: None,
            home: None,
            was_drawn: false,
            options: Arc::default(),
            together: true,
            now: 0.0,
            files_changed: Arc::default(),
            watcher: None,
            translations: None,
            edition: next_edition(),
            in_editor,
        };
        window.refresh();
        window
    }

    /// The game on the screen.
    pub fn game(&self) -> &Game {
        self.screen.table.game()
    }

    /// The game that is being played, whether or not its recording is on the screen.
    pub(super) fn played(&mut self) -> &mut Table {
        &mut self.behind.as_mut().unwrap_or(&mut self.screen).table
    }

    fn watch(&mut self, context: &egui::Context) {
        let changed = self.files_changed.clone();
        let context = context.clone();
        let wake = move || {
            changed.store(true, Ordering::Relaxed);
            context.request_repaint();
        };
        let watching = self.played().game().adventure().watch(wake);
        self.watcher =
            watching.map_err(|problem| self.report(translatable!("Changes will not reload"), vec![*problem])).ok();
    }

    pub(super) fn report(&mut self, trouble: &'static str, problems: Vec<Problem>) {
        self.trouble = trouble;
        self.problems = problems;
    }

    pub(super) fn tell(&mut self, notice: impl Into<String>) {
        self.pane.notice = Some((notice.into(), self.now));
    }

    pub(super) fn fail(&mut self, failure: Failure) {
        match failure {
            Failure::Fault(problem) => {
                self.report(translatable!("A rule failed, so that choice was undone"), vec![*problem])
            }
            refusal => self.tell(refusal.to_string()),
        }
    }

    /// Takes the table's update, and starts the animation of what is new.
    pub(super) fn refresh(&mut self) {
        (self.has_refreshed, self.has_sent) = (true, false);
        let (before, theirs) = self.screen.refresh(self.options.covers);
        let after = &self.screen.update;
        let is_own_turn = |update: &Update| update.decision.is_some() && !update.is_exploring();
        let has_come_round = !is_own_turn(&before) && is_own_turn(after) && !after.is_a_question();
        self.pane.follow(before, after, self.now, &self.options);
        if has_come_round {
            self.pane.timeline.end_with("your-turn");
        }
        self.players = theirs.map(|update| {
            let mut window =
                self.players.take().unwrap_or_else(|| PlayersWindow { pane: Pane::default(), update: update.clone() });
            let before = std::mem::replace(&mut window.update, update);
            window.pane.follow(before, &window.update, self.now, &self.options);
            window
        });
        let problems: Vec<Problem> = after.decision.iter().flat_map(|decision| decision.problems.clone()).collect();
        if !problems.is_empty() {
            self.report(translatable!("A rule has an error"), problems);
        }
    }

    /// The pane that the players watch. Sounds, and dice that wait for a click, go by it.
    pub(super) fn front(&self) -> &Pane {
        self.players.as_ref().map_or(&self.pane, |window| &window.pane)
    }

    /// Whether the screen has yet to show what has come of a command.
    pub fn is_answering(&self) -> bool {
        self.has_sent
    }

    /// Whether it will change by itself.
    pub fn is_busy(&self) -> bool {
        let plays_itself = self.is_running || self.screen.table.plays_itself();
        let Pane { timeline, page, .. } = self.front();
        self.has_chores
            || timeline.waiting().is_none()
                && (timeline.is_playing()
                    || self.screen.is_behind()
                    || self.advice.is_awaited()
                    || self.glancing.is_busy()
                    || self.front().is_held(self.now)
                    || plays_itself && page.is_none() && !self.screen.overruling)
    }

    fn make_sounds(&mut self, context: &egui::Context) {
        let (pane, update) = match &mut self.players {
            Some(window) => (&mut window.pane, &window.update),
            None => (&mut self.pane, &self.screen.update),
        };
        let table = &self.screen.table;
        self.speaker.follow(
            context,
            (table.game().adventure(), self.edition),
            &update.soundscape,
            self.options.loudness(),
        );
        for cue in pane.timeline.sounds_due() {
            let sound = match cue {
                Heard::Sound(sound) => Some(sound),
                Heard::Moment(moment) => table.sound_on(moment),
            };
            sound.into_iter().for_each(|sound| self.speaker.play(sound));
        }
    }

    /// Shows what has come of a command. What bots and guests have done waits until the last animation is over, and
    /// leaves a menu open if it still applies. Either waits for another thread to list the new turn's options.
    fn catch_up(&mut self) {
        if self.screen.wanting_a_decision().is_some() {
            return;
        }
        if self.has_sent {
            self.refresh();
        } else if self.screen.is_behind() && !self.front().timeline.is_playing() {
            let (focus, decision) = (self.pane.focus.clone(), self.screen.update.decision.clone());
            self.refresh();
            if decision == self.screen.update.decision {
                self.pane.focus = focus;
            }
        }
    }

    /// Each takes about as long as drawing does, so they get a frame each. Gives whether any may be left.
    fn do_chores(&mut self, context: &egui::Context) -> bool {
        let (table, has_refreshed) = (&self.screen.table, std::mem::take(&mut self.has_refreshed));
        let mut players = [self.screen.player()].into_iter().chain(self.players.as_ref().map(|_| self.screen.party));
        if self.has_sent || has_refreshed && self.front().timeline.is_playing() {
            return true;
        }
        // With no animation to think behind, the bots begin at once.
        if self.thinking.start(context, table)
            || has_refreshed
            || players.any(|player| self.glancing.ask(context, table, player, None))
        {
            return true;
        }
        let game = self.behind.as_ref().unwrap_or(&self.screen).table.game();
        let is_saving = self.autosave.as_ref().is_some_and(|autosave| autosave.is_due(game));
        self.autosave(false);
        if !is_saving {
            self.go_on();
        }
        is_saving
    }

    /// Takes a step that needs nobody. The next frame shows it.
    fn go_on(&mut self) {
        if !self.thinking.is_ready(&mut self.screen.table) || self.screen.is_behind() {
            return;
        }
        let plays_itself = self.is_running || self.screen.table.plays_itself();
        if self.front().timeline.is_playing() || !plays_itself || self.front().page.is_some() || self.screen.overruling
        {
            return;
        }
        if self.is_running {
            return self.step_replay(true);
        }
        self.thinking.go_on();
        if let Err(problem) = self.screen.table.step() {
            self.fail(problem.into());
        }
    }

    pub(super) fn step_replay(&mut self, forward: bool) {
        let stepped = self.screen.table.seek_news(forward);
        self.is_running &= stepped == Ok(true);
        if let Err(problem) = stepped {
            self.tell(problem.message);
        }
        self.refresh();
    }

    pub fn show(&mut self, ui: &mut Ui) -> Stay {
        let context = ui.ctx().clone();
        self.now = ui.input(|input| input.time);
        self.options = Options::of(&context);
        if std::mem::replace(&mut self.together, self.options.together) != self.options.together {
            self.behind.as_mut().unwrap_or(&mut self.screen).set_together(self.together);
        }
        self.was_drawn = true;
        theme::prepare_letters(&context);
        self.follow_files(&context);
        let _speaking = self.screen.table.language(self.screen.party).speak();
        self.pane.advance(self.now);
        if let Some(window) = &mut self.players {
            window.pane.advance(self.now);
            // Only the players throw dice.
            self.pane.timeline.throw_all();
        }
        self.make_sounds(&context);
        let has_worked = self.glancing.follow(&self.screen.table);
        if !has_worked {
            self.catch_up();
        }
        self.follow_advice(&context);

        let mut requests = self.draw(ui);
        // What is on the screen has been answered already.
        requests.retain(|request| !(self.has_sent && matches!(request, Request::Send(_))));
        self.show_players_window(&context);
        let has_requests = !requests.is_empty();
        let left = requests.into_iter().any(|request| self.apply(&context, request) == Stay::Leave);
        if left || context.input(|input| input.viewport().close_requested()) {
            self.autosave(true);
        } else {
            self.has_chores = has_worked || self.do_chores(&context);
            if let Some(player) = self.screen.wanting_a_decision() {
                self.glancing.ask(&context, &self.screen.table, player, None);
            }
        }
        let has_news = |hosting: &Hosting| self.behind.is_none() && hosting.host.is_behind(&self.screen.table);
        if self.is_busy()
            || has_requests
            || self.pane.timeline.is_showing()
            || self.front().timeline.is_showing()
            || self.hosting.as_ref().is_some_and(has_news)
        {
            context.request_repaint();
        } else if self.pane.notice.is_some() || self.front().notice.is_some() {
            context.request_repaint_after_secs(1.0);
        }
        if left { Stay::Leave } else { Stay::Stay }
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Request> {
        let context = ui.ctx().clone();
        let is_covered = self.screen.is_covered() && !self.pane.timeline.is_playing();
        let takes_a_picture = self.screen.update.decision.as_ref().is_some_and(|decision| decision.portrait);
        let mut requests = Vec::new();
        match takes_a_picture.then(|| self.picture.poll(&context)).flatten() {
            Some(Ok(answer)) => requests.push(Request::choose(&answer)),
            Some(Err(problem)) => self.report(translatable!("That did not work"), vec![*problem]),
            None => {}
        }
        let mut scene = Scene {
            table: &self.screen.table,
            player: self.screen.player(),
            party: self.screen.party,
            reader: self.screen.reader(),
            referee: self.screen.referee(),
            update: &self.screen.update,
            timeline: &self.pane.timeline,
            art: Art { gallery: self.screen.table.game().adventure(), edition: self.edition },
            focus: &self.pane.focus,
            options: &self.options,
            hosting: self.hosting.as_ref(),
            in_editor: self.in_editor,
            overruling: self.screen.overruling,
            is_split: self.screen.is_split,
            is_held: self.pane.is_held(self.now),
            keys: self.pane.page.is_none() && !is_covered,
            requests,
        };
        let replay = self.screen.table.progress().map(|progress| (progress, self.is_running));
        let board = pane::lay_out(ui, &mut scene, replay);
        match &mut self.pane.page {
            Some(page) => pages::show(&context, &mut scene, page),
            None if is_covered => dialogs::cover(&context, &mut scene),
            None if replay.is_some() || self.pane.timeline.is_playing() || self.picture.is_open() => {}
            None => dialogs::show(&context, &mut scene, board),
        }
        company::undo_request(&context, &mut scene, board);
        let notice = self.pane.notice.as_ref().map(|(text, _)| text.as_str());
        dialogs::messages(&context, &mut scene, board, (self.trouble, &self.problems), notice);
        top::shortcuts(ui, &mut scene);
        scene.requests
    }

    pub fn autosave(&mut self, at_once: bool) {
        let game = self.behind.as_ref().unwrap_or(&self.screen).table.game();
        if let Some(problem) = self.autosave.as_mut().and_then(|autosave| autosave.follow(game, at_once)) {
            self.report(translatable!("The game could not be saved automatically"), vec![*problem]);
        }
    }

    fn follow_language(&mut self, context: &egui::Context) {
        let table = &self.behind.as_ref().unwrap_or(&self.screen).table;
        let saved =
            self.translations.get_or_insert_with(|| SavedTranslations::watch(context, table.translations()).ok());
        let mut problems = Vec::new();
        if saved.as_ref().is_some_and(SavedTranslations::take) {
            problems = self.played().retranslate();
            self.take_up(Ok(()));
        }
        if self.screen.set_language(&Reading::of(context).wanted) {
            problems = self.screen.table.language(self.screen.party).problems().to_vec();
            self.refresh();
        }
        if !problems.is_empty() {
            self.report(translatable!("A translation has a mistake"), problems);
        }
    }

    pub(super) fn follow_files(&mut self, context: &egui::Context) {
        self.follow_language(context);
        if self.files_changed.swap(false, Ordering::Relaxed) {
            let reloaded = self.played().amend(Game::reload);
            if self.take_up(reloaded.unwrap_or(Ok(()))) {
                self.tell(tr!("Packs reloaded"));
                self.watch(context);
            }
        }
    }

    /// Goes on under other packs, if they are sound. Gives whether they are.
    pub fn adopt(
        &mut self,
        loaded: Result<Adventure, Problems>,
        renamed: &std::collections::BTreeMap<Name, Name>,
    ) -> bool {
        let adopted = loaded.and_then(|adventure| {
            Ok(self.played().amend(|game| adopt(game, &adventure, renamed)).unwrap_or(Ok(()))?)
        });
        self.take_up(adopted)
    }

    pub(super) fn take_up(&mut self, reloaded: Result<(), Problems>) -> bool {
        if let Err(problems) = reloaded {
            self.report(
                translatable!("The change was not loaded; the last sound packs are still in force"),
                problems.0,
            );
            return false;
        }
        self.edition = next_edition();
        self.problems.clear();
        self.hosting.iter_mut().for_each(|hosting| hosting.host.reloaded());
        self.refresh();
        true
    }

    /// Runs a line of the editor's console.
    pub fn evaluate(&mut self, pack: &str, code: &str) -> Result<Vec<String>, Box<Problem>> {
        let lines = self.played().amend(|game| evaluate(game, pack, code));
        self.refresh();
        lines.unwrap_or(Ok(Vec::new()))
    }
}
