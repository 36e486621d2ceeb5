//! Carries lines between standard input and a table, for the terminal and the JSON lines alike.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;

use delvekit_engine::{Event, Game, Player, Problem, Save, Seat};
use delvekit_game::game::SaveInternals;
use delvekit_game::pack::Output;
use delvekit_table::{Command, Holding, PlayerId, Table, Update};

use super::flags::Play;
use crate::common::{Common, Done};
use crate::stopping;

/// What a line of input asks for.
pub enum Asked {
    /// With the revision that it was meant for, if it says.
    Command(Command, Option<u64>),
    Save(PathBuf),
    Quit,
    /// The front end has dealt with the line itself.
    Nothing,
}

/// One way of talking to whoever is playing.
pub trait Front {
    /// Whether the table at first ends spent turns and brings the leader's round again.
    const IS_ASSISTED: bool;

    fn begin(&mut self, _game: &Game) {}
    fn event(&mut self, event: &Event);
    fn notice(&mut self, notice: &str);
    fn problem(&mut self, problem: &Problem);
    fn decision(&mut self, table: &Table, player: PlayerId, update: &Update);
    /// Called just before waiting for a line.
    fn prompt(&mut self) {}
    fn read(&mut self, line: &str, table: &Table, player: PlayerId, update: &Update) -> Result<Asked, Box<Problem>>;
    /// `saved` or `reloaded`.
    fn confirm(&mut self, what: &str);
    fn end(&mut self, game: &Game, update: &Update);
}

enum Input {
    Line(String),
    Changed,
    Translated,
    Closed,
}

pub struct Session<F> {
    table: Table,
    player: PlayerId,
    front: F,
    /// How many of the player's events were told before the game was saved.
    told_before: usize,
    /// A save may replace any file.
    force: bool,
}

impl<F: Front> Session<F> {
    pub fn new(mut game: Game, front: F) -> Session<F> {
        // Where a person is the referee, the screen is theirs too.
        let (seat, holding) = match game.seats().player(Seat::Referee) {
            Player::Person => (Seat::Referee, Holding::Everything),
            Player::Bot => (Seat::Heroes, Holding::Party),
        };
        let told_before = game.story(seat).len() - game.take_events(seat).len();
        let mut table = Table::new(game);
        let player = table.join(holding);
        table.submit(player, Command::Assist(F::IS_ASSISTED), None).ok();
        Session { table, player, front, told_before, force: false }
    }

    pub fn run(mut self, options: &Play, common: &Common, save: Option<Output>) -> Done {
        self.table.set_language(self.player, &common.languages());
        common.warn_of(self.table.language(self.player));
        self.force = options.force;
        let (sender, inputs) = mpsc::channel();
        if save.is_some() {
            let sender = sender.clone();
            stopping::take_time(move || drop(sender.send(Input::Closed)));
        }
        let played = self.play(options, &sender, &inputs);
        if let Some(output) = save {
            self.table.game().save().write_to(&output)?;
        }
        if stopping::was_signalled() { Ok(stopping::INTERRUPTED.into()) } else { played }
    }

    fn play(&mut self, options: &Play, sender: &mpsc::Sender<Input>, inputs: &mpsc::Receiver<Input>) -> Done {
        let watcher = |game: &Game| {
            let changes = sender.clone();
            options.watch.then(|| game.adventure().watch(move || drop(changes.send(Input::Changed)))).transpose()
        };
        let mut _watching = watcher(self.table.game())?;
        let saved = sender.clone();
        let translations = || self.table.translations().watch(move || drop(saved.send(Input::Translated)));
        let _translations = options.watch.then(translations).transpose()?;
        if !options.auto {
            let sender = sender.clone();
            crate::input::read_lines(move |line| drop(sender.send(line.map_or(Input::Closed, Input::Line))));
        }
        let _speaking = self.table.language(self.player).speak();
        self.front.begin(self.table.game());
        loop {
            let _speaking = self.table.language(self.player).speak();
            let update = self.catch_up(options.auto)?;
            if stopping::is_asked() {
                return Ok(ExitCode::SUCCESS);
            }
            let Some(decision) = &update.decision else {
                self.front.end(self.table.game(), &update);
                return Ok(ExitCode::SUCCESS);
            };
            for problem in &decision.problems {
                self.front.problem(problem);
            }
            self.front.decision(&self.table, self.player, &update);
            // Saving and looking change nothing, so they are answered without the decision being put again.
            loop {
                self.front.prompt();
                let asked = match inputs.recv().unwrap_or(Input::Closed) {
                    Input::Line(line) => self.front.read(&line, &self.table, self.player, &update),
                    Input::Closed => Ok(Asked::Quit),
                    Input::Changed if self.reload() => {
                        _watching = watcher(self.table.game())?;
                        break;
                    }
                    Input::Changed => Ok(Asked::Nothing),
                    Input::Translated => {
                        self.table.retranslate().iter().for_each(|problem| self.front.problem(problem));
                        self.front.confirm("reloaded");
                        break;
                    }
                };
                let done = match asked {
                    Ok(Asked::Quit) => return Ok(ExitCode::SUCCESS),
                    Ok(Asked::Nothing) => continue,
                    Ok(Asked::Save(path)) => {
                        self.save(&path);
                        continue;
                    }
                    Ok(Asked::Command(command, revision)) => {
                        self.table.submit(self.player, command, revision).map_err(|failure| failure.into_problem())
                    }
                    Err(problem) => Err(problem),
                };
                if let Err(problem) = done {
                    self.front.problem(&problem);
                }
                break;
            }
        }
    }

    /// Lets the table play on, and tells what has happened. With `auto` nobody is there to go on after a script's
    /// error, so it ends the run.
    fn catch_up(&mut self, auto: bool) -> Result<Update, Box<Problem>> {
        loop {
            let mut played = Ok(true);
            while played == Ok(true) && !stopping::is_asked() {
                played = self.table.step();
            }
            let update = self.table.update(self.player);
            for event in update.events.iter().skip(std::mem::take(&mut self.told_before)) {
                self.front.event(event);
            }
            for notice in &update.notices {
                self.front.notice(notice);
            }
            match played {
                Err(problem) if !auto => self.front.problem(&problem),
                played => return played.map(|_| update),
            }
        }
    }

    fn reload(&mut self) -> bool {
        let reloaded = self.table.amend(Game::reload).unwrap_or(Ok(()));
        match &reloaded {
            Ok(()) => self.front.confirm("reloaded"),
            Err(problems) => {
                for problem in &problems.0 {
                    self.front.problem(problem);
                }
            }
        }
        reloaded.is_ok()
    }

    fn save(&mut self, path: &std::path::Path) {
        match Output::claim(path, Save::OUTPUT, self.force)
            .and_then(|output| self.table.game().save().write_to(&output))
        {
            Ok(()) => self.front.confirm("saved"),
            Err(problem) => self.front.problem(&problem),
        }
    }
}
