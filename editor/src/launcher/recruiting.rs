//! The packs' questions about a new hero, who then joins the roster.

use delvekit_engine::{Adventure, Failure, Game, Problem};
use delvekit_game::game::{Hero, Roster, hosting};
use delvekit_game::{tr, translatable};
use eframe::egui::{Context, Ui};

use super::scene::{Command, Scene};
use crate::modal;
use crate::portrait::OwnPicture;
use crate::question::{self, Reply};
use crate::widgets::{self, Weight};

#[derive(Default)]
pub struct Recruiting {
    questions: Option<Game>,
    /// How many heroes have been begun, so that each rolls other dice.
    begun: u64,
    picture: OwnPicture,
}

impl Recruiting {
    pub fn is_open(&self) -> bool {
        self.questions.is_some()
    }

    /// The button, and the questions that it opens. Gives the heroes who have just been made.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, adventure: &Adventure) -> Vec<Hero> {
        let mut made = || {
            if adventure.can_recruit()
                && ui
                    .horizontal(|ui| widgets::button(ui, "account-plus", &tr!("New hero"), Weight::Plain))
                    .inner
                    .clicked()
            {
                self.begun += 1;
                self.questions = Some(Hero::recruit(adventure, scene.setup.seed.wrapping_add(self.begun << 32))?);
            }
            let roster = scene.setup.home.as_deref().map(Roster::at);
            let keep = |hero: Hero| roster.as_ref().map_or(Ok(hero.clone()), |roster| roster.keep(&hero));
            self.ask(ui.ctx(), scene)?.into_iter().map(keep).collect::<Result<_, _>>()
        };
        made().unwrap_or_else(|problem: Box<Problem>| {
            scene.commands.push(Command::Trouble(translatable!("That did not work"), vec![*problem]));
            Vec::new()
        })
    }

    fn ask(&mut self, context: &Context, scene: &mut Scene) -> Result<Vec<Hero>, Box<Problem>> {
        let Some(mut game) = self.questions.take() else { return Ok(Vec::new()) };
        let Some(decision) = game.decision().filter(|decision| decision.question.is_some()) else {
            return Ok(Hero::party_of(&game));
        };
        let (mut reply, mut back) = (None, false);
        let dismissed = modal::sized(context, "recruit", question::width(&decision), |ui| {
            reply =
                question::show(ui, scene.art, &decision, None, (context.content_rect().height() - 330.0).max(120.0));
            let label = if game.can_undo() { tr!("Go back") } else { tr!("Cancel") };
            back = widgets::button(ui, "arrow-left", &label, Weight::Plain).clicked();
        });
        match decision.portrait.then(|| self.picture.poll(context)).flatten() {
            Some(Ok(answer)) => reply = Some(Reply::Choose(answer)),
            Some(Err(problem)) => {
                scene.commands.push(Command::Trouble(translatable!("That did not work"), vec![*problem]))
            }
            None => {}
        }
        match reply {
            Some(Reply::OwnPicture) => self.picture.ask(),
            // A stray click outside costs one answer, and not a whole sheet.
            _ if (back || dismissed) && game.can_undo() => game.undo()?,
            _ if back || dismissed => return Ok(Vec::new()),
            Some(Reply::Choose(id)) => game.choose(&id).map_err(Failure::into_problem)?,
            Some(Reply::Pick(ids)) => hosting::pick(&mut game, &ids).map_err(Failure::into_problem)?,
            _ => {}
        }
        if game.decision() != Some(decision) {
            context.request_repaint();
        }
        self.questions = Some(game);
        Ok(Vec::new())
    }
}
