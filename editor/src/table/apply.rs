//! Carries out what the panels and the keys ask for.

use delvekit_game::game::{Hero, Recording, Roster, hosting};
use delvekit_game::{tr, translatable};
use delvekit_table::{Command, Table};
use eframe::egui::Context;

use super::advice::Asker;
use super::hints;
use super::scene::{Page, Replaying, Request};
use super::screen::SharedScreen;
use super::window::{Stay, TableWindow};

impl TableWindow {
    pub(super) fn apply(&mut self, context: &Context, request: Request) -> Stay {
        let Some(request) = self.pane.apply(request, self.now) else { return Stay::Stay };
        match request {
            Request::Send(command) => {
                hints::follow(context, &command, self.screen.update.is_exploring());
                self.send(command);
            }
            Request::Overrule(taking) => {
                self.screen.overruling = taking;
                self.refresh();
            }
            Request::Uncover => {
                self.screen.uncover();
                self.refresh();
            }
            Request::Focus(_) | Request::Page(_) | Request::Skip | Request::Notice(_) => {}
            Request::Cancel => self.cancel(),
            Request::Split(is_split) => self.split(is_split),
            Request::Set(key, is_on) => {
                let changed = self.played().amend(|game| hosting::change_setting(game, &key, &is_on.to_string()));
                self.take_up(changed.unwrap_or(Ok(())));
            }
            Request::OwnPicture => self.picture.ask(),
            Request::Hint => self.ask_advice(context, Asker::Main),
            Request::Foresee(player, thing) => _ = self.glancing.ask(context, &self.screen.table, player, Some(&thing)),
            Request::Save(name) => self.save(&name),
            Request::Invite(invite) => self.invite(context, invite),
            Request::KeepHeroes => self.keep_heroes(),
            // There is nothing behind it to go back to.
            Request::Replay(Replaying::Close) if self.behind.is_none() => return Stay::Leave,
            Request::Replay(order) => self.replay(order),
            Request::DismissProblems => self.problems.clear(),
            Request::Leave => return Stay::Leave,
        }
        Stay::Stay
    }

    fn send(&mut self, command: Command) {
        let is_undo = command == Command::Undo;
        if is_undo && self.screen.table.progress().is_some() {
            return;
        }
        self.screen.overruling &= !matches!(command, Command::Seats(_));
        match self.screen.submit(command) {
            Err(failure) if is_undo => self.tell(failure.into_problem().message),
            Err(failure) => self.fail(failure),
            Ok(()) => {}
        }
        if is_undo {
            self.refresh();
            self.pane.timeline.skip();
        } else {
            self.has_sent = true;
        }
    }

    fn cancel(&mut self) {
        if self.screen.update.is_a_question() || self.screen.submit(Command::Halt).is_err() {
            self.pane.page = (!self.in_editor).then_some(Page::Menu);
        }
    }

    fn save(&mut self, name: &str) {
        let game = self.behind.as_ref().unwrap_or(&self.screen).table.game();
        match self.autosave.as_ref().map(|autosave| autosave.save_as(game, name)) {
            Some(Ok(name)) => self.tell(tr!("Saved as %s", name)),
            Some(Err(problem)) => self.report(translatable!("The game was not saved"), vec![*problem]),
            None => self.tell(tr!("There is no data folder; set DELVEKIT_HOME to one")),
        }
    }

    fn keep_heroes(&mut self) {
        let game = self.screen.table.game();
        let Some(autosave) = &mut self.autosave else { return };
        if autosave.kept_heroes.replace(game.rounds()) == Some(game.rounds()) {
            return self.tell(tr!("They are in your roster already"));
        }
        let roster = Roster::at(&autosave.home);
        match Hero::party_of(game).iter().try_for_each(|hero| roster.keep(hero).map(drop)) {
            Ok(()) => self.tell(tr!("They are in your roster, for any adventure of these rules")),
            Err(problem) => {
                autosave.kept_heroes = None;
                self.report(translatable!("The heroes were not kept"), vec![*problem]);
            }
        }
    }

    fn replay(&mut self, order: Replaying) {
        let sought = match order {
            Replaying::Open => Recording::of(self.game()).map(|recording| {
                let recorded = SharedScreen::new(Table::replaying(recording));
                self.behind = Some(std::mem::replace(&mut self.screen, recorded));
            }),
            Replaying::Seek(place) => self.screen.table.seek(place),
            Replaying::Run(run) => return self.is_running = run,
            Replaying::Step(forward) => {
                self.is_running = false;
                return self.step_replay(forward);
            }
            Replaying::Close => {
                if let Some(played) = self.behind.take() {
                    self.screen = played;
                }
                self.is_running = false;
                Ok(())
            }
        };
        self.glancing.forget();
        if let Err(problem) = sought {
            self.tell(problem.message);
        }
        self.refresh();
        self.pane.timeline.skip();
    }
}
