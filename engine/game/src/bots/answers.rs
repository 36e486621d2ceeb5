//! A bot's answer to a question in a fight, where the rule that asks gives none.
//!
//! The move is taken back and played again in the bot's head, as it was up to the question, and on from there with
//! each answer in turn.

use super::balance::{Balance, Fighter};
use super::lessons::EXTREMES;
use super::outcome::{Outcome, Shift, Spend, Trial};
use super::traits::{Pair, Slot};
use super::{MOST_ANSWERS, Thinker};
use crate::dice::Sample;
use crate::rules::{Crossroads, Habit, Imagining, JUST_ONCE, Question, RuleResult, Seat, Skill};
use crate::value::ThingId;

const SAMPLES: u32 = 12;
/// How many more such batches must bear out an answer that has a cost. An answer's own dice upset the luck that all
/// would share, and where a question comes often, one batch in a few would have it pay for nothing.
const CHECKS: u32 = 3;
/// How many more are taken at once if only some samples come to the question, since those no longer cover the dice evenly.
const MORE_BATCHES: u32 = 3;
/// How many samples go on to the next turn of the one who is asked, where that is needed.
const SAMPLES_AHEAD: usize = 2;
/// With fewer samples than this that come to the same question, the way to it is taken as it really was.
const FEWEST: usize = 4;
/// The samples that show what a question is usually worth. Only some of them come to it.
const SAMPLES_OF_OTHER_TIMES: u32 = 24;
/// What another such time counts for beside this one. It may not come, and one that is merely as good is no reason to wait.
const WORTH_OF_A_WAIT: f64 = 0.6;
/// How many answers the expert plays the fight on from, besides the careful one.
const MOST_RACED: usize = 2;
/// How many rounds more it plays on for than after a plan. A use that is kept shows its worth only once it is needed.
const ROUNDS_MORE: u32 = 2;

impl Thinker<'_> {
    /// The best option of a question that `play` has come to, after the answers that are to hand.
    pub fn answer(self, question: &Question, play: &dyn Fn() -> RuleResult) -> usize {
        let rules = self.rules;
        let actor = {
            let world = rules.world();
            let standing = world.awake().filter(|(_, facts)| facts.standing()).map(|(thing, _)| thing);
            let mut all = question.actor.into_iter().chain(world.clock().current).chain(standing);
            all.find(|thing| {
                thing.index() < world.count()
                    && Seat::of(world.stats(*thing)) == question.seat
                    && world.facts(*thing).at().is_some()
            })
        };
        let count = question.options.len();
        let weighed = count.min(MOST_ANSWERS);
        let answers = (0..weighed).map(|step| step * (count - 1) / (weighed - 1).max(1));
        let Some(actor) = actor else {
            // The move itself brings in the one who is asked, as the start of a dungeon does.
            let Some(actor) = question.actor else { return 0 };
            let samples = [0, 1].map(|index| Sample::Of { index, count: 2, seed: 0 });
            let all = answers.map(|answer| (self.turn_ahead(question, actor, answer, &samples, false, play), answer));
            return all
                .reduce(|best, other| if other.0 > best.0 + 1e-6 { other } else { best })
                .map_or(0, |best| best.1);
        };
        let balance = Balance::of(self, actor, false);
        let mut fork = Fork { balance: &balance, question, play, blurs: true };
        // What a script rolled or drew before asking is no more known than the question shows it to be.
        let mut samples = fork.samples(0);
        if (FEWEST..SAMPLES as usize).contains(&samples.len()) {
            samples.extend((1..=MORE_BATCHES).flat_map(|batch| fork.samples(CHECKS + batch)));
        } else if samples.len() < FEWEST {
            fork.blurs = false;
            samples = fork.samples(0);
        }
        let (place, blurs) = (rules.asking.borrow().answers.len(), fork.blurs);
        let mut tried: Vec<Tried> = answers.filter_map(|answer| fork.try_answer(answer, &samples)).collect();
        // To go on is as good as to go on once more and stop, even if to go on for ever is not.
        if let [first, _] = &mut tried[..]
            && count == 2
            && first.asks_again
            && let Some(once) = fork.try_answer(JUST_ONCE, &samples).filter(|once| once.gain > first.gain)
        {
            *first = Tried { answer: first.answer, is_chancy: false, ..once };
        }
        // Answers that make no difference yet, such as the cards for a round, are judged by the turn that they lead to.
        let is_a_tie = tried.windows(2).all(|pair| (pair[0].gain - pair[1].gain).abs() < 1e-6 * balance.unit);
        for one in tried.iter_mut().filter(|_| is_a_tie && question.reaction.is_none()) {
            one.gain += self.turn_ahead(question, actor, one.answer, &samples[..SAMPLES_AHEAD], blurs, play);
        }
        let best = |all: &mut dyn Iterator<Item = &'_ Tried>| {
            all.reduce(|best, other| if other.gain > best.gain + 1e-6 * balance.unit { other } else { best }).cloned()
        };
        let Some(greedy) = best(&mut tried.iter()) else { return 0 };
        let is_cheaper = |other: &&Tried| other.spent.len() < greedy.spent.len();
        let thrifty = best(&mut tried.iter().filter(is_cheaper)).filter(|thrifty| {
            // What has been counted against it already is not counted twice.
            let waiting = self.worth_of_waiting(&balance, question, [&greedy, thrifty], play);
            let least = (waiting - (greedy.price - thrifty.price).max(0.0)).max(0.0);
            greedy.gain - thrifty.gain < least || !is_a_tie && !fork.bears_out([&greedy, thrifty], least)
        });
        let careful = thrifty.map_or(greedy.answer, |thrifty| thrifty.answer);
        if self.skill(actor) != Skill::Expert || balance.is_as_good_as_won() {
            return careful;
        }
        // What is kept now is worth something only if it is used later, so each answer is tried with two habits.
        let others = tried.iter().map(|one| one.answer).filter(|other| *other != careful).take(MOST_RACED);
        let outlay = |answer| tried.iter().find(|one| one.answer == answer).map_or(0.0, |one| one.outlay);
        let answers: Vec<(usize, usize)> =
            [careful].into_iter().chain(others).flat_map(|answer| [(answer, 0), (answer, usize::MAX)]).collect();
        let worths: Vec<f64> = answers.iter().map(|(answer, _)| f64::from(*answer == careful) * balance.unit).collect();
        let round = rules.world().clock().round + ROUNDS_MORE;
        let raced = self.race(&balance, &worths, &|contender, sample| {
            let (answer, otherwise) = answers[contender];
            let mut imagining = Imagining::new(question.seat, sample).answering(answer);
            imagining.crossroads = Some(Crossroads { question: question.as_shown(), place, blurs });
            let (ending, _) = rules.imagine(imagining, || {
                rules.asking.borrow_mut().asked = 0;
                if blurs {
                    rules.stir();
                }
                play()?;
                let Some(mut imagining) = rules.imagined() else { return Ok(None) };
                imagining.habit = Some(Habit { question: question.key(), answer: careful, otherwise });
                drop(imagining);
                self.play_on(&balance, round, outlay(answer)).map(Some)
            });
            ending
        });
        raced.map_or(careful, |(best, _)| answers[best].0)
    }

    /// Imagines the move with an answer to its question. Nothing if it fails, or does not come to the question.
    fn with_answer<T>(
        self,
        question: &Question,
        answer: usize,
        sample: Sample,
        blurs: bool,
        run: impl FnOnce() -> RuleResult<T>,
    ) -> Option<T> {
        let rules = self.rules;
        let (mut imagining, place) =
            (Imagining::tallied(question.seat, sample).answering(answer), rules.asking.borrow().answers.len());
        imagining.crossroads = Some(Crossroads { question: question.as_shown(), place, blurs });
        let (result, imagining) = rules.imagine(imagining, || {
            rules.asking.borrow_mut().asked = 0;
            if blurs {
                rules.stir();
            }
            run()
        });
        result.ok().filter(|_| imagining.is_some_and(|imagining| imagining.crossroads.is_none()))
    }

    /// What the one who is asked can expect to gain in its next turn, after an answer.
    fn turn_ahead(
        self,
        question: &Question,
        actor: ThingId,
        answer: usize,
        samples: &[Sample],
        blurs: bool,
        play: &dyn Fn() -> RuleResult,
    ) -> f64 {
        let gain = |sample: &Sample| {
            self.with_answer(question, answer, *sample, blurs, || play().and_then(|()| self.next_turn(actor)))
        };
        samples.iter().filter_map(gain).sum::<f64>() / samples.len() as f64
    }

    /// What an answer that uses something up could be expected to gain over a cheaper one, another time. It is nothing
    /// if there are uses enough for every time to come.
    fn worth_of_waiting(
        self,
        balance: &Balance,
        question: &Question,
        tried: [&Tried; 2],
        play: &dyn Fn() -> RuleResult,
    ) -> f64 {
        let (rules, actor) = (self.rules, balance.fighters[0].thing);
        let mut asked = 0;
        let [dear, cheap] = tried.map(|tried| {
            let mut outcome = Outcome::default();
            for index in 0..SAMPLES_OF_OTHER_TIMES {
                let sample = Sample::Of { index, count: SAMPLES_OF_OTHER_TIMES, seed: self.seed(actor) };
                let trial = Trial { rules, actor, other: None, answer: tried.answer, is_blind: true };
                let (_, imagining) =
                    rules.imagine(Imagining::tallied(question.seat, sample).answering(tried.answer), || {
                        rules.blur();
                        trial.watch(&mut outcome, 1.0 / f64::from(SAMPLES_OF_OTHER_TIMES), play)
                    });
                asked += u32::from(imagining.is_some_and(|imagining| imagining.options > 0));
            }
            // By the hit point, since the balance will be another by then.
            let harm = |(place, fighter): (usize, &Fighter)| {
                let lost = outcome.harm_to(fighter.thing).clamp(-f64::from(fighter.max_hp), f64::from(fighter.max_hp));
                lost * balance.hit_point(place) * if fighter.is_friend { -1.0 } else { 1.0 }
            };
            balance.fighters.iter().enumerate().map(harm).sum::<f64>()
        });
        let chance = f64::from(asked) / f64::from(2 * SAMPLES_OF_OTHER_TIMES);
        let left = tried[0]
            .spent
            .iter()
            .filter(|count| !tried[1].spent.contains(count))
            .map(|(_, left)| *left)
            .fold(f64::MAX, f64::min);
        let times_to_come = chance * (balance.rounds_of_foes + if balance.is_last { -1.0 } else { 2.0 });
        if left + 1.0 > times_to_come { 0.0 } else { WORTH_OF_A_WAIT * (dear - cheap) / chance }
    }
}

/// A question, and the move that comes to it.
struct Fork<'a> {
    balance: &'a Balance<'a>,
    question: &'a Question,
    play: &'a dyn Fn() -> RuleResult,
    /// The way to the question is imagined too.
    blurs: bool,
}

impl Fork<'_> {
    /// Adds a sample to an outcome. Gives whether it came to the question, and went well.
    fn watch(&self, answer: usize, sample: Sample, outcome: &mut Outcome, chance: f64) -> bool {
        let (thinker, actor) = (self.balance.thinker, self.balance.fighters[0].thing);
        let trial = Trial { rules: thinker.rules, actor, other: None, answer, is_blind: false };
        let run = || trial.watch(outcome, chance, self.play);
        thinker.with_answer(self.question, answer, sample, self.blurs, run).is_some()
    }

    /// Those of a batch that come to the question.
    fn samples(&self, batch: u32) -> Vec<Sample> {
        let seed = self.balance.thinker.seed(self.balance.fighters[0].thing).wrapping_add(u64::from(batch) << 32);
        let all = (0..SAMPLES).map(|index| Sample::Of { index, count: SAMPLES, seed });
        all.filter(|sample| !self.blurs || self.watch(0, *sample, &mut Outcome::default(), 0.0)).collect()
    }

    fn try_answer(&self, answer: usize, samples: &[Sample]) -> Option<Tried> {
        let (mut outcome, chance) = (Outcome::default(), 1.0 / samples.len() as f64);
        let went_well = samples.iter().all(|sample| self.watch(answer, *sample, &mut outcome, chance));
        let worth = (went_well && !samples.is_empty()).then(|| self.balance.weigh(&outcome, None))?;
        Some(Tried {
            answer,
            gain: worth.gain - self.balance.unlived(&outcome),
            outlay: worth.outlay,
            spent: self.counts(&outcome, samples[0]),
            price: self.price(&outcome),
            is_chancy: outcome.first_die.is_some(),
            asks_again: outcome.options > 2,
        })
    }

    fn price(&self, outcome: &Outcome) -> f64 {
        let (balance, Some(foe)) = (self.balance, self.balance.chief(false)) else { return 0.0 };
        let shifts = outcome.lot_of(balance.fighters[0].thing).into_iter().flat_map(|lot| &lot.shifts);
        let counts = shifts.filter(|shift| shift.after.as_number().is_some());
        counts.map(|shift| -shift.chance * balance.shift(0, foe, shift).min(0.0)).sum()
    }

    /// What an outcome uses up: each count of the actor's that it changes, with how many uses are surely left.
    fn counts(&self, outcome: &Outcome, sample: Sample) -> Vec<(Option<Slot>, f64)> {
        let (thinker, actor) = (self.balance.thinker, self.balance.fighters[0].thing);
        // A number counts uses only if the question stops coming once it has run down, or up.
        let stops_at = |slot: Slot, count: f64| {
            let run = || {
                Pair::of(actor, None).write(&mut thinker.rules.world_mut(), slot, &count.into())?;
                (self.play)()
            };
            thinker.with_answer(self.question, 0, sample, self.blurs, run).is_none()
        };
        let count = |shift: &Shift| {
            let left = match (self.balance.count_before(shift), shift.after.as_number()?) {
                (Some(before), after) if after < before => after,
                _ if EXTREMES.iter().any(|count| stops_at(shift.slot, *count)) => 0.0,
                _ => f64::MAX,
            };
            Some((Some(shift.slot), left))
        };
        let shifts = outcome.lot_of(actor).into_iter().flat_map(|lot| &lot.shifts);
        let counts = shifts.filter(|shift| !matches!(shift.slot, Slot::Effect(_))).filter_map(count);
        counts.chain((outcome.spend != Spend::Nothing).then_some((None, 0.0))).collect()
    }

    /// Whether one answer goes on leading another by at least so much, as fresh samples are added.
    fn bears_out(&self, [dear, cheap]: [&Tried; 2], least: f64) -> bool {
        let mut margin = dear.gain - cheap.gain - least;
        (1..=CHECKS).take_while(|_| dear.is_chancy).all(|batch| {
            let samples = self.samples(batch);
            let both = self.try_answer(dear.answer, &samples).zip(self.try_answer(cheap.answer, &samples));
            margin += both.map_or(0.0, |(dear, cheap)| dear.gain - cheap.gain - least);
            margin >= 0.0
        })
    }
}

#[derive(Clone)]
struct Tried {
    answer: usize,
    gain: f64,
    /// What it uses up would be worth this much after the fight.
    outlay: f64,
    spent: Vec<(Option<Slot>, f64)>,
    /// What has been taken off the gain for the counts that it runs down.
    price: f64,
    /// Dice are rolled after it.
    is_chancy: bool,
    asks_again: bool,
}
