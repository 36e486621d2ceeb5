//! The loop that the terminal and the JSON lines share: let the bots play, show what happened, wait for a line.

use std::io::BufRead;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;

use delvekit_engine::{Decision, Event, Failure, Game, Outcome, Player, Problem, Reaction, Save, Seat, Square, View};
use delvekit_game::game::host::{OrderStatus, PartyOrder, Plan};
use delvekit_game::pack::Output;

use crate::common::Done;
use crate::stopping;

/// What a line of input asks for.
pub enum Order {
    Choose(String),
    /// As a choice, after which the turn comes round to the same hero if there is no fight.
    Act(String),
    Do(Box<Plan>),
    PartyOrder(PartyOrder),
    /// A ruling's name, and its thing and square.
    Rule(String, Option<String>, Option<Square>),
    /// A standing answer to the open reaction.
    Always(Reaction, bool),
    Undo,
    Save(PathBuf),
    Inspect,
    Quit,
    /// A rule failed while the line was being worked out.
    Report(Box<Problem>),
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
    order: Option<PartyOrder>,
    /// Why it was given up.
    stopped: Option<String>,
    /// A save may replace any file.
    force: bool,
}

impl<F: Front> Session<F> {
    pub fn new(game: Game, front: F) -> Session<F> {
        Session { game, front, order: None, stopped: None, force: false }
    }

    pub fn run(mut self, options: &super::Play, save: Option<Output>) -> Done {
        self.force = options.force;
        let (sender, inputs) = mpsc::channel();
        if save.is_some() {
            let sender = sender.clone();
            stopping::take_time(move || drop(sender.send(Input::Closed)));
        }
        let played = self.play(options, &sender, &inputs);
        if let Some(output) = save {
            self.game.save().write_to(&output)?;
        }
        if stopping::was_signalled() { Ok(stopping::INTERRUPTED.into()) } else { played }
    }

    /// With `auto` nobody is there to go on after a script's error, so it ends the run.
    fn play(&mut self, options: &super::Play, sender: &mpsc::Sender<Input>, inputs: &mpsc::Receiver<Input>) -> Done {
        let &super::Play { auto, watch, .. } = options;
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
            if stopping::is_asked() {
                return Ok(ExitCode::SUCCESS);
            }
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
                if self.apply(order) {
                    break;
                }
            }
        }
    }

    fn let_bots_play(&mut self, auto: bool) -> Result<(), Box<Problem>> {
        loop {
            let played = self.advance();
            // Where one person is the referee, the screen is theirs too.
            let seat =
                if self.game.seats().player(Seat::Referee) == Player::Person { Seat::Referee } else { Seat::Heroes };
            self.game.take_events(seat).iter().for_each(|event| self.front.event(event));
            self.stopped.take().into_iter().for_each(|reason| crate::output::line(format!("{reason}.")));
            match played {
                Err(problem) if !auto => self.front.problem(&problem),
                played => return played,
            }
        }
    }

    /// Makes every choice that needs nobody: the bots', and those of an errand.
    fn advance(&mut self) -> Result<(), Box<Problem>> {
        loop {
            if let Some(mut order) = self.order.take() {
                match self.game.follow_order(&mut order).map_err(explain)? {
                    going @ (OrderStatus::On | OrderStatus::Waiting) => {
                        self.order = Some(order);
                        if going == OrderStatus::On {
                            continue;
                        }
                    }
                    OrderStatus::Done => {}
                    OrderStatus::Stopped(reason) => self.stopped = Some(reason),
                }
            }
            if stopping::is_asked() || !self.game.step_bot()? {
                return Ok(());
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
    fn apply(&mut self, order: Result<Order, String>) -> bool {
        let (done, again) = match order {
            Ok(Order::Choose(id)) => (self.game.choose(&id).map_err(explain), true),
            Ok(Order::Act(id)) => {
                let leader = self.game.leader(None).filter(|_| self.game.is_exploring() && self.order.is_none());
                let chosen = self.game.choose(&id).map_err(explain);
                self.order = leader
                    .filter(|_| chosen.is_ok())
                    .map(|leader| PartyOrder::ready(&leader, false))
                    .or(self.order.take());
                (chosen, true)
            }
            Ok(Order::Do(plan)) => (self.game.carry_out(&plan).map_err(explain), true),
            Ok(Order::PartyOrder(order)) => {
                self.order = Some(order);
                (Ok(()), true)
            }
            Ok(Order::Rule(name, thing, at)) => (self.game.rule(&name, thing.as_deref(), at).map_err(explain), true),
            Ok(Order::Always(reaction, take)) => {
                let mut seats = self.game.seats();
                seats.standing.insert(reaction.key, take);
                self.game.set_seats(seats);
                (self.game.choose(if take { &reaction.yes } else { &reaction.no }).map_err(explain), true)
            }
            Ok(Order::Undo) => {
                self.order = None;
                (self.game.undo(), true)
            }
            Ok(Order::Save(path)) => {
                let saved =
                    Output::claim(&path, Save::OUTPUT, self.force).and_then(|it| self.game.save().write_to(&it));
                (saved.map(|()| self.front.confirm("saved")), false)
            }
            Ok(Order::Inspect) => {
                self.front.state(&self.game, &self.game.view(Seat::Referee));
                (Ok(()), false)
            }
            Ok(Order::Nothing | Order::Quit) => (Ok(()), false),
            Ok(Order::Report(problem)) => (Err(problem), false),
            Err(message) => (Err(Problem::new(message).into()), true),
        };
        done.err().into_iter().for_each(|problem| self.front.problem(&problem));
        again
    }
}

fn explain(failure: Failure) -> Box<Problem> {
    if let Failure::Fault(problem) = failure { problem } else { Problem::new(failure.to_string()).into() }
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
