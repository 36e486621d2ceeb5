//! The expert: it plays the fight on from each of the careful bot's best plans, with careful bots in every seat.
//!
//! All plans meet the same dice, and what luck is left is taken out of their scores. The careful bot's figures are what the expert believes at first, and samples move it
//! from those only as far as they agree among themselves.

use super::Thinker;
use super::balance::{Balance, Fighter};
use super::scoring::{Ending, is_a_crowd_in_doubt, is_on, score, stakes, with_luck};
use super::survey::{Orders, Plan, Survey};
use super::traits::Slot;
use crate::dice::Sample;
use crate::grid::Square;
use crate::limits;
use crate::name::Name;
use crate::rules::{Choice, Exemption, Imagining, RuleResult, Skill};
use crate::value::ThingId;

/// The samples that cover the dice evenly between them, and how often it looks for plans to drop.
const BATCH: u32 = 8;
const REVIEW: u32 = 4;
/// A fight is played on for about so many turns, and to the end of so many rounds at least. After one round, a blow
/// that has only been put off looks like one that has been avoided.
const TURNS_AHEAD: usize = 12;
const ROUNDS_AHEAD: usize = 3;
/// In a horde it stops short of that.
const MOST_TURNS: u64 = 48;
/// The scripts' work that it stops at, as a share of what a real choice may take: as a rule, and in a crowd in doubt.
const MOST_STRAIN: [f64; 2] = [0.6, 1.5];
const CHOICES_A_TURN: usize = 12;
/// How far out the careful bot's figures are expected to be, as a chance of a win.
const DOUBT: f64 = 0.06;
/// The least that the careful bot's own choice is believed to lead by, and a lead that is not worth finding out about.
const HEAD_START: f64 = 0.003;
const TRIFLE: f64 = 0.003;

/// What the expert would do.
#[derive(Clone, Debug)]
pub struct Advice {
    /// Where to walk first, if anywhere.
    pub to: Option<Square>,
    /// What to do there, if anything.
    pub deed: Option<Choice>,
    /// What that does to each creature.
    pub prospects: Vec<Prospect>,
    /// The chance that the one who is advised falls before its next turn, if it stays where it is.
    pub peril: f64,
    /// The chance of winning the fight, as far as playing on can tell. `None` if there was nothing to choose between.
    pub chance: Option<f64>,
}

/// What a deed is likely to do to one creature.
#[derive(Clone, Debug)]
pub struct Prospect {
    /// Whom it befalls.
    pub thing: ThingId,
    /// Its mean loss of health.
    pub loss: f64,
    /// The chance that it falls.
    pub falls: f64,
    /// Each effect that it may get, with the chance.
    pub effects: Vec<(Name, f64)>,
}

/// One of the things that the expert chooses between. The first is the careful bot's choice.
struct Contender {
    /// How far it is believed to trail the first, before any sample.
    handicap: f64,
    endings: Vec<Ending>,
}

impl Contender {
    /// By how much it is believed to lead the first, and how far out that may be.
    fn lead(&self, first: &Contender) -> (f64, f64) {
        let leads = || self.endings.iter().zip(&first.endings).map(|(own, theirs)| own.1 - theirs.1);
        let count = leads().count() as f64;
        if count < 2.0 || std::ptr::eq(self, first) {
            return (-self.handicap, if count < 2.0 { DOUBT } else { 0.0 });
        }
        let mean = leads().sum::<f64>() / count;
        // One sample more is supposed, which went otherwise, since a few may well agree by chance.
        let spread = leads().map(|lead| (lead - mean) * (lead - mean)).sum::<f64>() + DOUBT * DOUBT;
        let error = spread / (count * (count - 1.0));
        let trust = DOUBT * DOUBT / (DOUBT * DOUBT + error);
        (trust * mean - (1.0 - trust) * self.handicap, (trust * error).sqrt())
    }
}

impl Thinker<'_> {
    /// Puts first the plan that does best when the fight is played on. Gives its chance of a win.
    pub(super) fn play_out(self, survey: &Survey, plans: &mut [Plan]) -> Option<f64> {
        let (rules, actor, all) = (self.rules, survey.actor, self.contenders(survey, plans));
        let worths: Vec<f64> = all.iter().map(Plan::worth).collect();
        let round = rules.world().clock().round;
        let (best, chance) = self.race(survey.balance, &worths, &|place, sample| {
            let plan = &all[place];
            let play = || {
                rules.blur();
                if plan.deed.is_none() {
                    // It is held to a walk in its head as it will be in the game, or it would set a bad one right with another.
                    self.adopt(survey, Some(plan));
                }
                let (goes_on, luck) = with_luck(survey.balance, plan.expectation(), || self.act_out(actor, plan))?;
                if goes_on && plan.deed.is_none() && plan.cost == 0 {
                    rules.end_turn()?;
                }
                let (wins, score) = self.play_on(survey.balance, round, plan.gain.outlay)?;
                Ok(Some((wins, score - luck)))
            };
            rules.imagine(Imagining::new(survey.balance.seat, sample), play).0
        })?;
        plans[0] = all[best];
        Some(chance)
    }

    /// Finds the best of some choices, given what the careful bot makes of each. Gives its place and its chance of a win.
    ///
    /// `play` gives nothing for a sample that has no bearing on the choice. If a rule fails in one, no choice is made.
    pub(super) fn race(
        self,
        balance: &Balance,
        worths: &[f64],
        play: &dyn Fn(usize, Sample) -> RuleResult<Option<Ending>>,
    ) -> Option<(usize, f64)> {
        if worths.len() < 2 || !balance.is_fight() {
            return None;
        }
        let stake = balance.strength(true, |friend| friend.hp) + balance.strength(false, |foe| foe.hp);
        let contender = |(place, worth): (usize, &f64)| Contender {
            handicap: if place == 0 { 0.0 } else { HEAD_START + (worths[0] - worth).clamp(0.0, stake) / stake },
            endings: Vec::new(),
        };
        let mut all: Vec<Contender> = worths.iter().enumerate().map(contender).collect();
        let mut live: Vec<usize> = (0..all.len()).collect();
        // An action costs more to think about in a crowd, which gets a duel's share only if much is at stake.
        let share = (stakes(balance) * stakes(balance)).max(1.0 / (balance.fighters.len() - 1) as f64);
        let most = (limits::EXPERT_STEPS as f64 * share) as u64;
        let most_strain = MOST_STRAIN[usize::from(is_a_crowd_in_doubt(balance))];
        let (begun, seed) = (self.rules.deeds_imagined.get(), self.seed(balance.fighters[0].thing));
        let is_spent = |count| {
            count >= BATCH && self.rules.deeds_imagined.get() - begun > most || self.host.strain() > most_strain
        };
        let lead = |all: &[Contender], place: usize| all[place].lead(&all[0]);
        let leader = |all: &[Contender], live: &[usize]| {
            live.iter()
                .copied()
                .fold(0, |best, other| if lead(all, other).0 > lead(all, best).0 { other } else { best })
        };
        for count in (0..most as u32).take_while(|count| !is_spent(*count)) {
            let sample = Sample::Of {
                index: count % BATCH,
                count: BATCH,
                seed: seed.wrapping_add(u64::from(count / BATCH) << 32),
            };
            let endings: Option<Vec<Ending>> =
                live.iter().map(|place| play(*place, sample)).collect::<RuleResult<_>>().ok()?;
            for (place, ending) in live.iter().zip(endings.into_iter().flatten()) {
                all[*place].endings.push(ending);
            }
            if (count + 1) % REVIEW == 0 {
                let best = leader(&all, &live);
                let (most, doubt) = lead(&all, best);
                // The first stays, as the others are measured against it.
                live.retain(|&place| {
                    let (lead, error) = lead(&all, place);
                    place == 0 || place == best || lead + 1.3 * error.max(doubt) > most + TRIFLE
                });
                // Part of a batch may be all hits, which is no ground for overruling the careful bot.
                let is_sure = (count + 1) % BATCH == 0 && most + TRIFLE > 1.3 * doubt;
                if live.iter().all(|place| *place == best || *place == 0 && is_sure) {
                    break;
                }
            }
        }
        let best = leader(&all, &live);
        let endings = Some(&all[best].endings).filter(|endings| !endings.is_empty())?;
        Some((best, endings.iter().map(|(wins, _)| wins).sum::<f64>() / endings.len() as f64))
    }

    /// In an imagining: plays the fight on, to some rounds after `round`. `outlay` is the worth of what has been used up so far.
    ///
    /// Every plan is judged at the ends of the same two rounds, so that none gains by having a turn more or fewer counted.
    pub(super) fn play_on(self, balance: &Balance, round: u32, outlay: f64) -> RuleResult<Ending> {
        let standing = balance.fighters.iter().filter(|fighter| fighter.hp > 0).count();
        let least = ROUNDS_AHEAD + usize::from(is_a_crowd_in_doubt(balance));
        let last = round + (TURNS_AHEAD / standing).max(least) as u32;
        let (most_turns, mut luck, mut sum) = (self.rules.turns.get() + MOST_TURNS, 0.0, (0.0, 0.0));
        for round in [last - 1, last] {
            luck += self.play_until(balance, round, most_turns)?;
            let since = self.rules.imagined().map_or(0.0, |imagining| imagining.outlay);
            let (wins, score) = score(self, balance, outlay + since);
            sum = (wins, sum.1 + 0.5 * (score - luck));
        }
        Ok(sum)
    }

    /// In an imagining: has careful bots fight until a round begins, or a count of turns is reached. Gives their luck.
    fn play_until(self, balance: &Balance, round: u32, most_turns: u64) -> RuleResult<f64> {
        let rules = self.rules;
        let (mut turn, mut choices, mut luck) = (rules.turns.get(), 0, 0.0);
        while rules.world().clock().round < round && rules.turns.get() < most_turns && is_on(self, balance) {
            let Some(current) = rules.world().clock().current else { break };
            choices = if std::mem::replace(&mut turn, rules.turns.get()) == turn { choices + 1 } else { 0 };
            let choice = if choices < CHOICES_A_TURN { self.choose(current)? } else { None };
            let deed = choice.map(|choice| rules.permit(current, choice, Exemption::None)).transpose()?;
            match deed.and_then(Result::ok).zip(choice) {
                Some((deed, choice)) => {
                    let expected = rules.imagined().and_then(|mut it| it.expected.take_if(|it| it.deed == choice));
                    let perform = || rules.perform(choice.action, deed).and_then(|()| rules.settle());
                    luck += with_luck(balance, expected, perform)?.1;
                }
                None => rules.end_turn()?,
            }
        }
        Ok(luck)
    }

    /// What the expert would have a creature do in its turn. `None` unless it is in a fight.
    pub fn advise(self, actor: ThingId) -> RuleResult<Option<Advice>> {
        self.notebook().trials.forget();
        let advise = |survey: &mut Survey| {
            // It says nothing of a way out, which would give a trigger away.
            let mut plans = self.shortlist(survey, true, true)?;
            let chance = self.play_out(survey, &mut plans);
            let Some(plan) = plans.first().filter(|plan| survey.balance.is_fight() || plan.deed.is_some()) else {
                return Ok(None);
            };
            let prospects = plan.deed.map(|deed| self.prospects(survey, plan, deed)).transpose()?.unwrap_or_default();
            Ok(Some(Advice {
                to: (plan.cost > 0).then_some(plan.to),
                deed: plan.deed,
                prospects,
                peril: survey.balance.peril(0),
                chance,
            }))
        };
        Ok(self.survey(actor, &Orders::default(), Skill::Expert, advise)?.flatten())
    }

    fn prospects(self, survey: &Survey, plan: &Plan, deed: Choice) -> RuleResult<Vec<Prospect>> {
        let (rules, actor) = (self.rules, survey.actor);
        let trial = super::outcome::Trial { rules, actor, other: None, answer: plan.answer, is_blind: true };
        let outcome = self.supposing(actor, plan.to, || trial.measure(100, 0, &|| rules.carry_out(actor, deed)))?;
        let lot = |fighter: &Fighter| {
            let lot = outcome.lot_of(fighter.thing)?;
            let (hp, wounds) = (fighter.hp - fighter.reserve, fighter.max_hp - fighter.hp);
            let lost = |(change, chance): &(i32, f64)| f64::from((-change).clamp(-wounds, hp)) * chance;
            let mut effects: Vec<(Name, f64)> = Vec::new();
            for shift in lot.shifts.iter().filter(|shift| !shift.after.is_nil()) {
                match (shift.slot, effects.iter().position(|(is, _)| Slot::Effect(*is) == shift.slot)) {
                    (_, Some(place)) => effects[place].1 += shift.chance,
                    (Slot::Effect(is), None) if !rules.world().is_secret_effect(is) => effects.push((is, shift.chance)),
                    _ => {}
                }
            }
            let (loss, falls) = (lot.health.iter().map(lost).sum(), lot.chance_of_losing(hp.max(1)));
            Some(Prospect { thing: fighter.thing, loss, falls, effects })
        };
        Ok(survey.balance.fighters.iter().filter_map(lot).collect())
    }
}
