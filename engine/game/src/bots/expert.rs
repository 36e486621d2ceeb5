//! The expert: it plays the fight on from each of the careful bot's best plans, with careful bots in every seat.
//!
//! All plans meet the same luck, and one that falls clearly behind is dropped. The careful bot's own choice stands
//! unless another does better by more than chance.

use super::Thinker;
use super::balance::{Balance, Fighter};
use super::survey::{Orders, Plan, Survey};
use super::traits::{Pair, Slot};
use crate::dice::Sample;
use crate::grid::Square;
use crate::limits;
use crate::name::Name;
use crate::rules::{Choice, Exemption, Imagining, RuleResult, Seat, Skill};
use crate::value::ThingId;
use crate::world::Outcome;

const MOST_PLANS: usize = 6;
/// The samples of one batch.
const BATCH: u32 = 8;
/// About how many turns a fight is played on for.
const TURNS_AHEAD: usize = 18;
const CHOICES_A_TURN: usize = 12;
/// How many standard errors behind a plan is dropped, and how many ahead it is preferred.
const DROPPED_AT: f64 = 2.0;
const PREFERRED_AT: f64 = 0.8;
/// What a party that is whole counts for beside a win, if there is more to come and if there is not.
const WORTH_OF_HEALTH: [f64; 2] = [0.6, 0.05];
/// How steeply the chance of a win rises with the ratio of the sides' strengths.
const STEEPNESS: f64 = 2.2;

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

struct Contender {
    plan: Plan,
    /// Of each sample: the chance of a win, and the whole score.
    results: Vec<(f64, f64)>,
}

impl Contender {
    /// By how much it leads another over the samples that both have, and the standard error of that.
    fn lead(&self, other: &Contender) -> (f64, f64) {
        let leads = || self.results.iter().zip(&other.results).map(|(own, theirs)| own.1 - theirs.1);
        let count = leads().count().max(2) as f64;
        let mean = leads().sum::<f64>() / count;
        let variance = leads().map(|lead| (lead - mean) * (lead - mean)).sum::<f64>() / (count - 1.0);
        (mean, (variance / count).sqrt())
    }
}

/// The plans that differ most: the best of each ability and the best walk, and then the rest in order.
fn contenders(plans: &[Plan]) -> Vec<Contender> {
    type Differs<'a> = &'a dyn Fn(&Plan, &Plan) -> bool;
    let mut chosen: Vec<Plan> = Vec::new();
    let ability = |plan: &Plan| plan.deed.map(|deed| (deed.action, deed.with, plan.answer));
    let differs: [Differs; 3] = [
        &|one, other| ability(one) != ability(other),
        &|one, other| (one.deed, one.answer) != (other.deed, other.answer),
        &|one, other| (one.deed, one.answer, one.to) != (other.deed, other.answer, other.to),
    ];
    for (most, differs) in [MOST_PLANS - 2, MOST_PLANS - 1, MOST_PLANS].into_iter().zip(differs) {
        for plan in plans {
            // To do nothing where it could do something is not worth the samples.
            let is_idle =
                plan.deed.is_none() && plan.cost == 0 && chosen.iter().any(|known| known.cost == 0 && known.gain.harms);
            if chosen.len() < most && !is_idle && chosen.iter().all(|known| differs(known, plan)) {
                chosen.push(*plan);
            }
        }
    }
    chosen.into_iter().map(|plan| Contender { plan, results: Vec::new() }).collect()
}

impl Thinker<'_> {
    /// Puts first the plan that does best when the fight is played on. Gives its chance of a win.
    pub(super) fn play_out(self, survey: &Survey, plans: &mut [Plan]) -> Option<f64> {
        let mut all = contenders(plans);
        if all.len() < 2 || !survey.balance.is_fight() {
            return None;
        }
        let seed = self.seed(survey.actor);
        let begun = self.rules.deeds_imagined.get();
        let is_spent = || self.rules.deeds_imagined.get() - begun > limits::EXPERT_STEPS || self.host.strain() > 0.6;
        let mut live: Vec<usize> = (0..all.len()).collect();
        let mut count = 0;
        while live.len() > 1 && !is_spent() {
            let sample = Sample::Of {
                index: count % BATCH,
                count: BATCH,
                seed: seed.wrapping_add(u64::from(count / BATCH) << 32),
            };
            for &place in &live {
                // If a rule fails on the way, the careful bot's choice stands.
                let result = self.play_on(survey.balance, &all[place].plan, sample).ok()?;
                all[place].results.push(result);
            }
            count += 1;
            if count % BATCH == 0 {
                let best = leader(&all, &live);
                live.retain(|&place| {
                    let (lead, error) = all[best].lead(&all[place]);
                    place == best || lead < DROPPED_AT * error || lead < 1e-9 && count < 2 * BATCH
                });
            }
        }
        let best = leader(&all, &live);
        let (lead, error) = all[best].lead(&all[0]);
        let Contender { plan, results } =
            &all[if lead > PREFERRED_AT * error + 1e-4 && count >= BATCH / 2 { best } else { 0 }];
        plans[0] = *plan;
        (count > 0).then(|| results.iter().map(|(wins, _)| wins).sum::<f64>() / results.len() as f64)
    }

    /// One sample of the fight from a plan on.
    fn play_on(self, balance: &Balance, plan: &Plan, sample: Sample) -> RuleResult<(f64, f64)> {
        let (rules, actor) = (self.rules, balance.fighters[0].thing);
        let seat = Seat::of(rules.world().stats(actor));
        let standing = balance.fighters.iter().filter(|fighter| fighter.hp > 0).count();
        let turns = standing * (TURNS_AHEAD / standing).max(2);
        let play = || {
            rules.blur();
            let first = rules.turns.get();
            if self.act_out(actor, plan)? && plan.deed.is_none() && plan.cost == 0 {
                rules.end_turn()?;
            }
            let (mut turn, mut choices) = (first, 0);
            while rules.turns.get() - first < turns as u64 && is_on(self, balance) {
                let Some(current) = rules.world().clock().current else { break };
                choices = if std::mem::replace(&mut turn, rules.turns.get()) == turn { choices + 1 } else { 0 };
                let choice = if choices < CHOICES_A_TURN { self.choose(current)? } else { None };
                match choice
                    .map(|choice| rules.permit(current, choice, Exemption::None))
                    .transpose()?
                    .and_then(Result::ok)
                    .zip(choice)
                {
                    Some((deed, choice)) => rules.perform(choice.action, deed).and_then(|()| rules.settle())?,
                    None => rules.end_turn()?,
                }
            }
            Ok(score(self, balance, plan))
        };
        rules.imagine(Imagining::new(seat, sample), play).0
    }

    /// What the expert would have a creature do in its turn. `None` unless it is in a fight.
    pub fn advise(self, actor: ThingId) -> RuleResult<Option<Advice>> {
        self.notebook().trials.forget();
        let advise = |survey: &mut Survey| {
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
            let lost = |(change, chance): &(i32, f64)| {
                f64::from((-change).clamp(fighter.hp - fighter.max_hp, fighter.hp)) * chance
            };
            let mut effects: Vec<(Name, f64)> = Vec::new();
            for shift in lot.shifts.iter().filter(|shift| !shift.after.is_nil()) {
                match (shift.slot, effects.iter().position(|(is, _)| Slot::Effect(*is) == shift.slot)) {
                    (_, Some(place)) => effects[place].1 += shift.chance,
                    (Slot::Effect(is), None) if !rules.world().is_secret_effect(is) => effects.push((is, shift.chance)),
                    _ => {}
                }
            }
            let (loss, falls) = (lot.health.iter().map(lost).sum(), lot.chance_of_losing(fighter.hp.max(1)));
            Some(Prospect { thing: fighter.thing, loss, falls, effects })
        };
        Ok(survey.balance.fighters.iter().filter_map(lot).collect())
    }
}

fn leader(all: &[Contender], live: &[usize]) -> usize {
    live.iter()
        .copied()
        .reduce(|best, other| if all[other].lead(&all[best]).0 > 0.0 { other } else { best })
        .unwrap_or(0)
}

/// A fighter's health now, if it is still in the fight on the side that it was on.
fn health(thinker: Thinker, fighter: &Fighter) -> i32 {
    let world = thinker.rules.world();
    let facts = world.facts(fighter.thing);
    if facts.standing() && facts.side == fighter.breed().side { facts.hp().unwrap_or(fighter.hp) } else { 0 }
}

fn is_on(thinker: Thinker, balance: &Balance) -> bool {
    let stands = |is_friend| balance.fighters.iter().any(|it| it.is_friend == is_friend && health(thinker, it) > 0);
    thinker.rules.world().clock().outcome.is_none() && stands(true) && stands(false)
}

/// The chance of a win from where an imagined fight has got to, and that with what would be left of the side.
fn score(thinker: Thinker, balance: &Balance, plan: &Plan) -> (f64, f64) {
    let [mut own, mut theirs] = [true, false].map(|is_friend| balance.strength(is_friend, |it| health(thinker, it)));
    let whole = balance.strength(true, |friend| friend.max_hp);
    let is_party = thinker.rules.world().stats(balance.fighters[0].thing).in_party();
    let outcome = thinker.rules.world().clock().outcome;
    if own > 0.0 && theirs > 0.0 && outcome.is_none() {
        let borne = effects(thinker, balance);
        *(if borne > 0.0 { &mut own } else { &mut theirs }) += borne.abs();
    }
    let wins = match outcome {
        Some(ending @ (Outcome::Victory | Outcome::Defeat)) => f64::from((ending == Outcome::Victory) == is_party),
        _ if own <= 0.0 => 0.0,
        _ => 1.0 / (1.0 + libm::pow(theirs / own, STEEPNESS)),
    };
    let left = (own - theirs + plan.gain.waste) / whole;
    // What a pack says is worth having is so however the fight has gone.
    let stated = thinker.rules.stated_worth(balance.fighters[0].thing).unwrap_or(0.0) * balance.unit / whole;
    (wins, wins + WORTH_OF_HEALTH[usize::from(balance.is_last)] * left + stated)
}

/// What the effects that fighters now bear are worth to the thinker's side, for the little of the fight that is left.
fn effects(thinker: Thinker, balance: &Balance) -> f64 {
    let mut sum = 0.0;
    for (place, fighter) in balance.fighters.iter().enumerate().filter(|(_, it)| health(thinker, it) > 0) {
        let Some(against) = balance.chief(!fighter.is_friend) else { continue };
        let pair = Pair::new(fighter.thing, balance.fighters[against].thing);
        let borne: Vec<_> =
            thinker.rules.world().effects(fighter.thing).iter().map(|effect| Slot::Effect(effect.is)).collect();
        for slot in borne {
            let value = pair.read(&thinker.rules.world(), slot);
            sum += balance.bearing(place, against, slot, &value, (balance.rounds - 2.0).clamp(1.0, 4.0));
        }
    }
    sum
}
