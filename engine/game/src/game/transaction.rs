//! One choice is one transaction: it is carried out whole, undone whole, or stopped at a question.

use std::cell::Cell;

use super::log::LogEntry;
use super::moves::{Move, Passage, Pending};
use super::{Failure, Game};
use crate::bots::Thinker;
use crate::pack::stages::{DUNGEON_BETWEEN, DUNGEON_MUSTER, DUNGEON_RECRUIT};
use crate::rules::{
    Access, Answer, Argument, Exemption, Halt, HookEvent, Player, Question, Record, Refusal, RuleResult, Rules,
};
use crate::value::Value;
use crate::world::{Outcome, Snapshot};

/// How many lines of a trace are kept from before the latest transaction.
const TRACE_KEPT: usize = 5_000;
/// A hash reads the whole world. One that has so many times this bulk is hashed at only one transaction in so many, or a round
/// would cost the square of its creatures.
const BULK_HASHED_A_CHOICE: usize = 256;

fn carry_out(rules: Rules, chosen: Move, passage: Option<&Passage>) -> RuleResult<Result<(), Refusal>> {
    let current = rules.world().clock().current;
    let over = rules.world().clock().outcome.is_some();
    match (chosen, current) {
        (Move::Begin { revealed }, _) => {
            if rules.world().clock().round == 0 {
                rules.set_out_things()?;
            }
            if rules.world().journey().arrival.as_ref().is_some_and(|arrival| arrival.journey.earlier_rounds == 0) {
                rules.announce(DUNGEON_MUSTER, None, None)?;
            }
            passage.map_or(Ok(()), |opening| opening.run(rules))?;
            rules.begin_dungeon(revealed)?;
        }
        (Move::SetAside(what), _) if rules.set_aside(what) => {}
        (Move::SetAside(what), _) => return Ok(Err(Refusal::Rule(format!("There is no rule `{what}` to set aside")))),
        (Move::Gather, _) => rules.set_out_things()?,
        (Move::Recruit, _) => {
            let at = rules.dungeon.things.iter().find(|thing| thing.in_party).map(|thing| thing.at);
            rules.world_mut().edit_clock(|clock| clock.round = 1);
            rules.run(
                rules.open(HookEvent { at, ..HookEvent::new(DUNGEON_RECRUIT.hook, None, None) }),
                DUNGEON_RECRUIT,
            )?;
        }
        (Move::Rejoin, _) => {
            let first = rules.world().count();
            rules.world_mut().follow_dungeon()?;
            rules.run_spawn(first)?;
            rules.settle()?;
        }
        (Move::GoOn | Move::GiveUp | Move::Skip, _) if over => {
            if let Some(passage) = passage {
                passage.run(rules)?;
                if passage.leads_on {
                    rules.announce(DUNGEON_BETWEEN, None, None)?;
                }
            }
            rules.world_mut().edit_clock(|clock| clock.closed = true);
        }
        (Move::Stall, _) => rules.world_mut().edit_clock(|clock| clock.outcome = Some(Outcome::Stalled)),
        (Move::GoOn | Move::GiveUp | Move::Enter | Move::Retry, _) | (_, None) => return Ok(Err(Refusal::GameOver)),
        _ if over => return Ok(Err(Refusal::GameOver)),
        (Move::Rule { ruling, thing, at, with }, _) => {
            let given = [thing.into(), at.map_or(Value::Nil, Value::Square), with.map_or(Value::Nil, Value::Def)];
            rules.call(rules.content.declared.rulings[ruling].run, &given.each_ref().map(Argument::Value), 0)?;
            rules.settle()?;
        }
        (Move::Act(choice), Some(actor)) => match rules.permit(actor, choice, Exemption::None)? {
            Ok(deed) => rules.perform(choice.action, deed).and_then(|()| rules.settle())?,
            Err(refusal) => return Ok(Err(refusal)),
        },
        (Move::March(choice, file), Some(actor)) => match rules.permit(actor, choice, Exemption::None)? {
            Ok(deed) => {
                rules.perform(choice.action, deed)?;
                rules.close_up(actor, file)?;
                rules.settle()?;
            }
            Err(refusal) => return Ok(Err(refusal)),
        },
        (Move::ActWithWhat(choice), Some(actor)) => {
            return rules.ask_instrument(actor, choice)?.map_or(Ok(Ok(())), |it| carry_out(rules, Move::Act(it), None));
        }
        (Move::EndTurn | Move::Skip, _) => {
            rules.silenced.set(chosen == Move::Skip);
            rules.end_turn()?;
        }
    }
    Ok(Ok(()))
}

/// Plays a move. At each question that a bot must think over, it is taken back and played again with the answer.
fn with_bots_answers<T>(thinker: Thinker, play: &dyn Fn() -> RuleResult<T>) -> RuleResult<T> {
    let rules = thinker.rules;
    loop {
        let (start, bookmark) = (rules.start_of_move(), rules.scripts.bookmark());
        rules.asking.borrow_mut().may_ponder = thinker.host.can_think();
        let played = play();
        rules.asking.borrow_mut().may_ponder = false;
        let is_a_bots =
            |question: &Question| !rules.asking.borrow().replaying && rules.answerer(question) == Player::Bot;
        match played {
            Err(Halt::Question(question)) if is_a_bots(&question) => {
                rules.take_back(start);
                rules.scripts.rewind(bookmark, 0..0);
                let taken = thinker.answer(&question, &|| play().map(drop));
                let answer = Answer { question: question.key(), answer: question.options[taken].id.clone() };
                rules.asking.borrow_mut().answers.push(answer);
            }
            other => return other,
        }
    }
}

impl Game {
    /// Runs a move, or with `None` whatever the bot chooses. `told` of its events are in the story from an earlier run.
    pub(super) fn make_move(&mut self, chosen: Option<Move>, answers: Vec<Answer>, told: usize) -> Result<(), Failure> {
        if let Some(chosen @ (Move::Enter | Move::Retry)) = chosen {
            self.set_out(chosen == Move::Retry)?;
            self.record(chosen, Vec::new());
            return Ok(());
        }
        let passage = self.passage(chosen);
        let chosen = Cell::new(chosen);
        let vm = self.vm.clone();
        let stopped = self.transact(answers, told, |rules| {
            let thinker = vm.thinker(rules);
            let current = rules.world().clock().current;
            let by_bot = match (chosen.get(), current) {
                (None, Some(actor)) => {
                    rules.count_choosing(actor);
                    Some(thinker.choose(actor)?.map_or(Move::EndTurn, Move::Act))
                }
                _ => None,
            };
            let next = by_bot.or(chosen.get()).unwrap_or(Move::EndTurn);
            chosen.set(Some(next));
            with_bots_answers(thinker, &|| carry_out(rules, next, passage.as_ref()))
        });
        let chosen = chosen.get().unwrap_or(Move::EndTurn);
        let answers = std::mem::take(&mut self.state().asking.borrow_mut().answers);
        match stopped {
            Ok(Progress::Done(())) => self.record(chosen, answers),
            Ok(Progress::Asked { before, question, told }) => {
                self.pending = Some(Pending { before: *before, chosen, answers, question: *question, told })
            }
            Err(failure) => {
                self.failures += u32::from(matches!(failure, Failure::Fault(_)));
                return Err(failure);
            }
        }
        self.failures = 0;
        Ok(())
    }

    fn record(&mut self, chosen: Move, answers: Vec<Answer>) {
        if !self.state().listening() || chosen == Move::Rejoin {
            return;
        }
        let is_hashed = self.log.entries.len().is_multiple_of(1 + self.state().world().bulk() / BULK_HASHED_A_CHOICE);
        let hash = if is_hashed { self.hash() } else { String::new() };
        self.log.entries.push(LogEntry { choice: self.id_of(chosen), answers, hash });
    }

    /// Runs the transaction of the open question again from its start, with one more answer if a person has given one.
    pub(super) fn run_again(&mut self, answer: Option<&str>) -> Result<(), Failure> {
        let offered = |pending: &mut Pending| answer.is_none_or(|id| pending.question.read(id).is_some());
        let Some(Pending { before, chosen, mut answers, question, told }) = self.pending.take_if(offered) else {
            return Err(Refusal::UnknownOption(answer.unwrap_or_default().to_owned()).into());
        };
        answers.extend(answer.map(|id| Answer { question: question.key(), answer: id.to_owned() }));
        if let Some(trace) = &mut self.trace {
            trace.truncate(trace.len().saturating_sub(self.traced));
        }
        self.restore(&before)?;
        self.make_move(Some(chosen), answers, told)
    }

    /// A transaction that is open at a question will be traced again when it is run again.
    pub(super) fn traced_before_the_transaction(&self) -> Option<Vec<crate::rules::Trace>> {
        let open = if self.pending.is_some() { self.traced } else { 0 };
        self.trace.as_ref().map(|trace| trace[..trace.len().saturating_sub(open)].to_vec())
    }

    /// Carries out something that is no choice, and that nobody can be asked about.
    pub(super) fn as_move<T>(&mut self, body: impl FnOnce(Rules) -> RuleResult<T>) -> Result<T, Failure> {
        self.aside(|rules| body(rules).and_then(|results| rules.settle().map(|()| results)))
    }

    /// Likewise, but no turn ends or begins by it.
    pub(super) fn aside<T>(&mut self, body: impl FnOnce(Rules) -> RuleResult<T>) -> Result<T, Failure> {
        match self.transact(Vec::new(), 0, |rules| body(rules).map(Ok))? {
            Progress::Done(results) => Ok(results),
            Progress::Asked { question, .. } => Err(Failure::Fault(Halt::Question(question).into_problem().into())),
        }
    }

    fn transact<T>(
        &mut self,
        answers: Vec<Answer>,
        told: usize,
        body: impl FnOnce(Rules) -> RuleResult<Result<T, Refusal>>,
    ) -> Result<Progress<T>, Failure> {
        let state = self.vm.game();
        let mark = state.world().mark();
        {
            let mut asking = state.asking.borrow_mut();
            asking.answers = answers;
            asking.asked = 0;
        }
        state.tracing.set(self.trace.is_some());
        let result = self.vm.enter(Access::Write, body);
        state.tracing.set(false);
        let traced = state.trace.take();
        if let Some(trace) = &mut self.trace {
            trace.drain(..trace.len().saturating_sub(TRACE_KEPT));
            self.traced = traced.len();
            trace.extend(traced);
        }
        state.silenced.set(false);
        let events = state.telling.borrow_mut().take_records();
        let (mut world, count) = (state.world_mut(), events.len());
        let progress = match result {
            Ok(Ok(done)) => Progress::Done(done),
            Err(Halt::Question(question)) => {
                let so_far = world.snapshot();
                world.roll_back(mark);
                let before = Box::new(world.snapshot());
                world.restore(&so_far).map_err(|cause| Failure::Fault(crate::problem::Problem::new(cause).into()))?;
                Progress::Asked { before, question, told: count }
            }
            Ok(Err(refusal)) => {
                world.roll_back(mark);
                return Err(refusal.into());
            }
            Err(halt) => {
                world.roll_back(mark);
                self.story.truncate(self.story.len().saturating_sub(told));
                return Err(Failure::Fault(self.note_failure(halt)));
            }
        };
        world.commit();
        self.story.extend(events.into_iter().filter(|record| record.made_after >= told));
        Ok(progress)
    }

    /// Looks at the game through its scripts, changing nothing and telling nothing.
    pub(super) fn consult<T>(
        &self,
        body: impl FnOnce(Rules) -> RuleResult<T>,
    ) -> Result<(T, Vec<Record>), Box<crate::problem::Problem>> {
        let result = self.vm.enter(Access::Read, body);
        let events = self.state().telling.borrow_mut().take_records();
        Ok((result.map_err(|halt| self.note_failure(halt))?, events))
    }

    /// Lets the players choose the remedies that come with a failure.
    fn note_failure(&self, halt: Halt) -> Box<crate::problem::Problem> {
        let problem = halt.into_problem();
        self.remedies.borrow_mut().extend(problem.remedies.iter().map(|remedy| remedy.id.clone()));
        Box::new(problem)
    }
}

enum Progress<T> {
    Done(T),
    Asked { before: Box<Snapshot>, question: Box<Question>, told: usize },
}
