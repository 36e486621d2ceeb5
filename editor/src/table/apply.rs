//! Carries out what the panels and the keys ask for.

use delvekit_engine::{Failure, Game};
use delvekit_game::game::host::{PartyOrder, Recording, Roster};
use eframe::egui::Context;

use super::animation::Timeline;
use super::{Command, Focus, Page, Replaying, Stay, Table, hints};

impl Table {
    pub(super) fn apply(&mut self, context: &Context, command: Command) -> Stay {
        hints::follow(context, &command, self.shown.calm);
        match command {
            Command::Choose(id) => self.play(|game| game.choose(&id)),
            Command::Always(take) => {
                if let Some(reaction) = self.shown.decision.as_ref().and_then(|decision| decision.reaction.clone()) {
                    let mut seats = self.game.seats();
                    seats.standing.insert(reaction.key, take);
                    self.game.set_seats(seats);
                    self.play(|game| game.choose(if take { &reaction.yes } else { &reaction.no }));
                }
            }
            Command::Do(plan) if self.shown.is_exploring() => {
                self.set_out(PartyOrder::carry_out(&plan, self.options.together))
            }
            Command::Do(plan) => self.play(|game| game.carry_out(&plan)),
            Command::March(square) => {
                let leader = self.order.as_ref().map(|order| order.leader.clone()).or(self.shown.view.current.clone());
                self.set_out(PartyOrder::walk(&leader.unwrap_or_default(), square, self.options.together));
            }
            Command::Lead(hero) => self.set_out(PartyOrder::ready(&hero, true)),
            Command::Rule(name, thing, at) => self.play(|game| game.rule(&name, thing.as_deref(), at)),
            Command::Overrule(taking) => {
                self.overruling = taking;
                self.refresh();
            }
            Command::Uncover => {
                self.uncovered = true;
                self.refresh();
            }
            Command::Seat(seats) => {
                self.game.set_seats(seats);
                (self.overruling, self.order) = (false, None);
                self.refresh();
            }
            Command::Focus(focus) => self.focus = focus,
            Command::Page(page) => (self.page, self.focus) = (page, Focus::Nothing),
            Command::Cancel => self.cancel(),
            Command::Skip => self.timeline.skip(),
            Command::Notice(words) => self.tell(words),
            Command::Undo if self.replay.is_some() => {}
            Command::Undo => {
                self.game.undo().err().into_iter().for_each(|problem| self.tell(problem.message));
                (self.order, self.leader, self.timeline) = (None, None, Timeline::still(self.game.events().len()));
                self.refresh();
                self.timeline.skip();
            }
            Command::Save(name) => match self.autosave.as_ref().map(|autosave| autosave.save_as(&self.game, &name)) {
                Some(Ok(name)) => self.tell(format!("Saved as {name}")),
                Some(Err(problem)) => self.report("The game was not saved", vec![*problem]),
                None => self.tell("There is no data folder; set DELVEKIT_HOME to one"),
            },
            Command::KeepHeroes => self.keep_heroes(),
            Command::Replay(Replaying::Close) if self.only_replay => return Stay::Leave,
            Command::Replay(order) => self.replay(order),
            Command::DismissProblems => self.problems.clear(),
            Command::Leave => return Stay::Leave,
        }
        Stay::Stay
    }

    fn play(&mut self, choose: impl FnOnce(&mut Game) -> Result<(), Failure>) {
        if self.shown.is_exploring() {
            self.leader = self.order.take().map(|order| order.leader).or(self.shown.view.current.clone());
        }
        match choose(&mut self.game) {
            Ok(()) if self.order.is_none() => {
                self.game.end_spent_turn().err().into_iter().for_each(|failure| self.fail(failure));
                self.come_round(false);
            }
            Ok(()) => {}
            Err(failure) => self.fail(failure),
        }
        self.refresh();
    }

    fn set_out(&mut self, order: PartyOrder) {
        (self.leader, self.focus) = (Some(order.leader.clone()), Focus::Nothing);
        self.order = Some(order);
        self.timeline.skip();
    }

    fn cancel(&mut self) {
        match &mut self.order {
            _ if self.focus != Focus::Nothing => self.focus = Focus::Nothing,
            Some(order) if !self.shown.is_a_question() => order.halt(),
            _ => self.page = (!self.in_editor).then_some(Page::Menu),
        }
    }

    fn keep_heroes(&mut self) {
        let Some(autosave) = &mut self.autosave else { return };
        if autosave.kept_heroes.replace(self.game.rounds()) == Some(self.game.rounds()) {
            return self.tell("They are in your roster already");
        }
        let roster = Roster::at(&autosave.home);
        match self.game.heroes().iter().try_for_each(|hero| roster.keep(hero).map(drop)) {
            Ok(()) => self.tell("They are in your roster, for any adventure of these rules"),
            Err(problem) => {
                autosave.kept_heroes = None;
                self.report("The heroes were not kept", vec![*problem]);
            }
        }
    }

    fn replay(&mut self, order: Replaying) {
        let sought = match (order, &mut self.replay) {
            (Replaying::Open, _) => Recording::of(&self.game).map(|recording| self.replay = Some((recording, false))),
            (Replaying::Seek(place), Some((recording, _))) => recording.seek(place),
            (Replaying::Run(run), Some((_, running))) => return *running = run,
            (Replaying::Step(forward), Some((_, running))) => {
                *running = false;
                return self.step_replay(forward);
            }
            _ => {
                (self.replay, self.overruling) = (None, false);
                Ok(())
            }
        };
        sought.err().into_iter().for_each(|problem| self.tell(problem.message));
        self.timeline = Timeline::still(self.game().events().len());
        self.refresh();
        self.timeline.skip();
    }
}
