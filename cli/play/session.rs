//! The loop that the terminal and the JSON lines share: let the bots play, show what happened, wait for a line.

use std::io::BufRead;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;

use delvekit_engine::{Decision, Event, Failure, Game, Outcome, Player, Problem, Seat, View};

use crate::common::Done;

/// What a line of input asks for.
pub enum Order {
    Choose(String),
    Undo,
    Save(PathBuf),
    Inspect,
    Quit,
    /// The front end has dealt with the line itself.
    Nothing,
}

/// One way of talking to whoever is playing.
pub trait Front {
    fn begin(&mut self, _game: &Game) {}
    fn event(&mut self, event: &Event);
    fn problem(&mut self, problem: &Problem);
    fn decision(&mut self, game: &Game, decision: &Decision);
    /// Called just before waiting for a line.
    fn prompt(&mut self) {}
    fn read(&mut self, line: &str, game: &Game, decision: &Decision) -> Result<Order, String>;
    fn state(&mut self, game: &Game, view: &View);
    /// `saved` or `reloaded`.
    fn confirm(&mut self, what: &str);
    fn end(&mut self, game: &Game, outcome: Outcome);
}

enum Input {
    Line(String),
    Changed,
    Closed,
}

pub struct Session<F> {
    game: Game,
    front: F,
}

impl<F: Front> Session<F> {
    pub fn new(game: Game, front: F) -> Session<F> {
        Session { game, front }
    }

    pub fn run(mut self, options: &super::Play) -> Done {
        let played = self.play(options.auto, options.watch);
        options.save.iter().try_for_each(|path| self.game.save().write(path))?;
        played
    }

    /// With `auto` nobody is there to go on after a script's error, so it ends the run.
    fn play(&mut self, auto: bool, watch: bool) -> Done {
        let (sender, inputs) = mpsc::channel();
        let watcher = |game: &Game| {
            let changes = sender.clone();
            watch.then(|| game.adventure().watch(move || drop(changes.send(Input::Changed)))).transpose()
        };
        let mut _watching = watcher(&self.game)?;
        if !auto {
            read_lines(sender.clone());
        }
        self.front.begin(&self.game);
        loop {
            self.let_bots_play(auto)?;
            let Some(decision) = self.game.decision() else {
                self.game.outcome().into_iter().for_each(|outcome| self.front.end(&self.game, outcome));
                return Ok(ExitCode::SUCCESS);
            };
            decision.problems.iter().for_each(|problem| self.front.problem(problem));
            self.front.decision(&self.game, &decision);
            // Saving and looking change nothing, so they are answered without the decision being put again.
            loop {
                self.front.prompt();
                let order = match inputs.recv().unwrap_or(Input::Closed) {
                    Input::Line(line) => self.front.read(&line, &self.game, &decision),
                    Input::Closed => Ok(Order::Quit),
                    Input::Changed if self.reload() => {
                        _watching = watcher(&self.game)?;
                        break;
                    }
                    Input::Changed => continue,
                };
                if let Ok(Order::Quit) = order {
                    return Ok(ExitCode::SUCCESS);
                }
                if self.obey(order) {
                    break;
                }
            }
        }
    }

    fn let_bots_play(&mut self, auto: bool) -> Result<(), Box<Problem>> {
        loop {
            let played = self.game.advance();
            // Where one person is the referee, the screen is theirs too.
            let seat =
                if self.game.seats().player(Seat::Referee) == Player::Person { Seat::Referee } else { Seat::Heroes };
            self.game.take_events(seat).iter().for_each(|event| self.front.event(event));
            match played {
                Err(problem) if !auto => self.front.problem(&problem),
                played => return played,
            }
        }
    }

    fn reload(&mut self) -> bool {
        let reloaded = self.game.reload();
        match &reloaded {
            Ok(()) => self.front.confirm("reloaded"),
            Err(problems) => problems.0.iter().for_each(|problem| self.front.problem(problem)),
        }
        reloaded.is_ok()
    }

    /// Gives whether the decision should be put again.
    fn obey(&mut self, order: Result<Order, String>) -> bool {
        let (done, again) = match order {
            Ok(Order::Choose(id)) => {
                let explain = |failure| {
                    if let Failure::Fault(problem) = failure {
                        problem
                    } else {
                        Problem::new(failure.to_string()).into()
                    }
                };
                (self.game.choose(&id).map_err(explain), true)
            }
            Ok(Order::Undo) => (self.game.undo(), true),
            Ok(Order::Save(path)) => (self.game.save().write(&path).map(|()| self.front.confirm("saved")), false),
            Ok(Order::Inspect) => {
                self.front.state(&self.game, &self.game.view(Seat::Referee));
                (Ok(()), false)
            }
            Ok(Order::Nothing | Order::Quit) => (Ok(()), false),
            Err(message) => (Err(Problem::new(message).into()), true),
        };
        done.err().into_iter().for_each(|problem| self.front.problem(&problem));
        again
    }
}

fn read_lines(sender: mpsc::Sender<Input>) {
    std::thread::spawn(move || {
        for line in std::io::stdin().lock().split(b'\n').map_while(Result::ok) {
            let line = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned();
            sender.send(Input::Line(line)).ok();
        }
        sender.send(Input::Closed).ok();
    });
}
