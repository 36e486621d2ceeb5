//! Plans for the actions that have to be tried in the game itself, since they may depend on anything in it.
//!
//! Each is first glanced at, with good luck and with bad. If it goes just as it did in the arena, the arena's figures
//! are taken. If not, the most promising few get more samples.

use std::rc::Rc;

use xxhash_rust::xxh3::xxh3_64;

use super::areas::{Area, Laying};
use super::balance::Fighter;
use super::key::Key;
use super::lessons::{self, Ability, HIGH_AND_LOW};
use super::outcome::{Outcome, Trial};
use super::survey::{Opening, Plan, Survey, is_beside};
use super::weighing::Worth;
use super::{MOST_ANSWERS, Thinker};
use crate::dice::Sample;
use crate::grid::{Rect, Square};
use crate::pack::{Aim, Learning};
use crate::rules::{Choice, Exemption, Imagining, Refusal, RuleResult, Target};
use crate::value::{ThingId, Value};
use crate::world::{Place, Subject};

/// The most that are glanced at in one choice, the most that get a closer look, the most of those glanced at that are
/// learned areas, and the samples that the closer looks share.
const MOST_GLANCES: usize = 40;
const MOST_MEASURED: usize = 5;
const MOST_LAID: usize = 3;
const SAMPLES: u32 = 60;
/// How many answers to what an action asks get a closer look.
const ANSWERS_MEASURED: usize = 3;

/// One way to take an action.
struct Attempt {
    spot: usize,
    choice: Choice,
    answer: usize,
    /// The place of the fighter that it is aimed at.
    aim: Option<usize>,
    key: Key,
    outcome: Rc<RuleResult<Outcome>>,
    worth: Worth,
    is_exact: bool,
}

impl Thinker<'_> {
    /// Looks at the game as it would be with a creature on another square.
    pub(super) fn supposing<T>(self, actor: ThingId, at: Square, look: impl FnOnce() -> T) -> T {
        if self.rules.world().facts(actor).at() == Some(at) {
            return look();
        }
        let mark = self.rules.world().mark();
        self.rules.world_mut().set_place(actor, Place::Board(at));
        let seen = look();
        self.rules.world_mut().roll_back(mark);
        seen
    }

    /// Another for each turn, and the same in every process. It has nothing to do with the game's dice.
    pub(super) fn seed(self, actor: ThingId) -> u64 {
        let world = self.rules.world();
        xxh3_64(world.stats(actor).id.as_bytes()) ^ u64::from(world.clock().round)
    }
}

impl Survey<'_> {
    pub(super) fn try_abilities(&mut self, abilities: &[Ability], layings: Vec<(&Area, Laying)>) -> RuleResult {
        if abilities.is_empty() && layings.is_empty() {
            return Ok(());
        }
        let mut attempts = self.glance_at_areas(layings)?;
        for &ability in abilities {
            let ways = |attempts: &[Attempt]| attempts.iter().filter(|attempt| attempt.answer == 0).count();
            let most = ways(&attempts) + (MOST_GLANCES / abilities.len()).max(3);
            for target in self.targets(ability)? {
                if ways(&attempts) < most {
                    self.glance_at(ability, target, &mut attempts)?;
                }
            }
        }
        attempts.sort_by(|a, b| {
            (b.worth.gain + self.spots[b.spot].rough).total_cmp(&(a.worth.gain + self.spots[a.spot].rough))
        });
        let is_new = |attempt: &Attempt| self.thinker.rules.action(attempt.choice.action).learning == Learning::Always;
        // What the arena knows most of needs fewer samples, and so does what is done at leisure.
        let (most, samples) = match attempts.iter().filter(|attempt| !attempt.is_exact && is_new(attempt)).count() {
            count @ 1.. if self.balance.is_fight() && !self.thinker.rules.is_imagined() => {
                (MOST_MEASURED, (SAMPLES / count.min(MOST_MEASURED) as u32).min(20))
            }
            1.. if self.balance.is_fight() => (MOST_MEASURED, 4),
            _ => (2, 6),
        };
        // The answers to one way share a place among them, or they would crowd out every other target.
        let mut measured: Vec<((Choice, usize), usize)> = Vec::new();
        for mut attempt in attempts {
            if !attempt.is_exact {
                let (way, is_full) = ((attempt.choice, attempt.spot), measured.len() == most);
                match measured.iter_mut().find(|(known, _)| *known == way) {
                    Some((_, answers)) if *answers < ANSWERS_MEASURED => *answers += 1,
                    None if !is_full => measured.push((way, 1)),
                    _ => continue,
                }
                self.measure(&mut attempt, Some(samples));
            }
            self.add_attempt(&attempt);
        }
        Ok(())
    }

    /// Glances at the most promising ways to lay an area, until one has done as well as the rest could. One that needs
    /// no walk is among them, since a walk may turn out to cost more than was thought.
    fn glance_at_areas(&self, mut layings: Vec<(&Area, Laying)>) -> RuleResult<Vec<Attempt>> {
        layings.sort_by(|a, b| b.1.promise.total_cmp(&a.1.promise));
        let mut attempts: Vec<Attempt> = Vec::new();
        for (area, laying) in layings.into_iter().take(MOST_GLANCES) {
            let rivals = attempts.iter().filter(|known| laying.spot != 0 || known.spot == 0);
            let gain = |known: &Attempt| known.worth.gain + self.spots[known.spot].rough - self.spots[0].rough;
            let most = MOST_LAID * (1 + usize::from(self.is_thorough));
            if rivals.clone().count() < most && (self.is_thorough || rivals.map(gain).all(|gain| gain < laying.promise))
            {
                self.glance_from(laying.spot, area.ability, laying.target, Some(area), &mut attempts)?;
            }
        }
        Ok(attempts)
    }

    fn add_attempt(&mut self, attempt: &Attempt) {
        let geometry = self.thinker.rules.world().board().geometry;
        let from = self.spots[attempt.spot].body;
        let (mut worth, mut moved) = (attempt.worth, 0.0);
        match &*attempt.outcome {
            // A rule that fails is let fail in earnest, so that its maker hears of it, unless it may only have missed a
            // value that the bot is not to see.
            Err(_) if self.thinker.rules.hides_values() => return,
            Err(_) => worth.gain = f64::from(f32::MAX),
            Ok(outcome) => {
                if let Some(at) = outcome.lands {
                    moved = self.shift_of_place(from, Rect::sized(at, from.width()));
                }
            }
        }
        let foe = attempt.aim.or(self.balance.chief(false)).filter(|_| worth.harms && worth.gain > 0.0);
        if let Some(foe) = foe.filter(|foe| !self.balance.fighters[*foe].is_friend) {
            let range = (0, geometry.distance(from, self.balance.fighters[foe].body));
            self.openings.push(Opening { foe, range, gain: worth.gain });
        }
        worth.gain += moved;
        let own = attempt.outcome.iter().filter_map(|outcome| outcome.lot_of(self.actor));
        let is_from_hand = attempt.choice.with.is_some_and(|with| {
            let held = |hand: &Value| hand.items().iter().filter(|card| Subject::of(card) == Some(with)).count();
            own.flat_map(|lot| &lot.shifts).any(|shift| held(&shift.after) < held(&shift.before))
        });
        let is_tried = self.thinker.rules.action(attempt.choice.action).learning == Learning::Always || !worth.harms;
        let plan = self.add(attempt.spot, attempt.choice, worth);
        (plan.answer, plan.is_tried, plan.is_from_hand) = (attempt.answer, is_tried, is_from_hand);
    }

    /// What it is worth to be carried from one square to another by an action, such as a leap.
    fn shift_of_place(&self, from: Rect, to: Rect) -> f64 {
        let (world, balance) = (self.thinker.rules.world(), self.balance);
        let gap = |body: Rect| {
            let gap = |(place, foe): (usize, &Fighter)| {
                let range = balance.menace(0, place).map_or(1, |menace| menace.range);
                let walls = if world.board().sees_any(body, foe.body) { 0 } else { 3 };
                (world.board().geometry.distance(body, foe.body) - range).max(0) + walls
            };
            balance.foes().map(gap).min().unwrap_or(0)
        };
        let blow = balance.fighters[0].power * balance.unit;
        let nearer = f64::from(gap(from) - gap(to)) / 4.0 + 0.5 * (f64::from(gap(to) == 0) - f64::from(gap(from) == 0));
        nearer * blow + self.footing.closely(&world, from) - self.footing.closely(&world, to)
    }

    fn glance_at(&mut self, ability: Ability, target: Target, attempts: &mut Vec<Attempt>) -> RuleResult {
        let (rules, choice) = (self.thinker.rules, ability.at(target));
        let aim = if let Target::Thing(thing) = target { self.balance.place_of(thing) } else { None };
        // A plain no is for the wrong sort of target. One with a reason may be for the distance.
        match rules.check_target(self.actor, choice, Exemption::Anywhere)? {
            Err(Refusal::Rule(_)) if self.stride > 0 && target != Target::Nothing => {}
            Err(Refusal::WrongTarget)
                if self.stride > 0
                    && rules.action(ability.action).learning == Learning::Always
                    && self.is_far_off(aim) => {}
            Err(_)
                if target != Target::Nothing
                    || rules.action(ability.action).aim != Aim::Nothing
                    || self.stride == 0 =>
            {
                return Ok(());
            }
            _ => {}
        }
        if self.balance.is_fight() || aim.is_some_and(|aim| aim > 0) {
            self.flood(self.stride);
        }
        let must_touch = rules.must_touch(self.actor, ability.action, ability.with);
        let (mut stands, first) = (self.stands(must_touch, target), attempts.len());
        if let Some(foe) = aim.filter(|aim| !self.balance.fighters[*aim].is_friend) {
            let is_in_doubt = self.orders.is_wary || self.waited > 0 || self.thinker.has_been_caught_out(self.actor);
            let range = self.balance.menace(0, foe).map(|it| it.range).filter(|range| *range > 1 && !must_touch);
            let range = if is_in_doubt { Some(i32::MAX) } else { range };
            let nearest = range.and_then(|range| self.nearest_stand(choice, &self.balance.fighters[foe], range));
            stands.extend(nearest.filter(|spot| !stands.contains(spot)));
        }
        for &spot in &stands {
            self.glance_from(spot, ability, target, None, attempts)?;
            if attempts.last().is_some_and(|last| last.choice == choice && last.outcome.is_err()) {
                return Ok(());
            }
        }
        let Some(foe) = aim.map(|aim| &self.balance.fighters[aim]).filter(|it| !it.is_friend) else { return Ok(()) };
        let shoves = attempts[first..].iter().flat_map(|attempt| attempt.outcome.iter()).any(|outcome| outcome.shoves);
        if self.minds_its_way() || shoves && self.is_near_harm(foe) {
            for spot in self.ring(foe).into_iter().filter(|spot| !stands.contains(spot)) {
                let known = attempts.len();
                self.glance_from(spot, ability, target, None, attempts)?;
                let print = |attempt: &Attempt| attempt.outcome.iter().map(Outcome::print).next();
                if attempts
                    .get(known)
                    .is_some_and(|new| attempts[first..known].iter().any(|old| print(old) == print(new)))
                {
                    attempts.truncate(known);
                }
            }
        }
        Ok(())
    }

    /// Adds an attempt for each answer to what the action asks, if it is legal from a square.
    fn glance_from(
        &self,
        spot: usize,
        ability: Ability,
        target: Target,
        area: Option<&Area>,
        attempts: &mut Vec<Attempt>,
    ) -> RuleResult {
        let (rules, choice) = (self.thinker.rules, ability.at(target));
        let aim = if let Target::Thing(thing) = target { self.balance.place_of(thing) } else { None };
        let permit = || rules.check_target(self.actor, choice, Exemption::None);
        if self.thinker.supposing(self.actor, self.spots[spot].body.min, permit)?.is_err() {
            return Ok(());
        }
        let (mut answer, mut options) = (0, 1);
        while answer < options.min(MOST_ANSWERS) {
            let key = self.situation(ability, target, spot, aim).number(answer as u64);
            let outcome = Rc::new(Ok(Outcome::default()));
            let mut attempt =
                Attempt { spot, choice, answer, aim, key, outcome, worth: Worth::default(), is_exact: true };
            self.measure(&mut attempt, None);
            // A chore is taken up only for what the packs say that it is worth.
            let is_worth_having = attempt.outcome.iter().any(|outcome| outcome.gain > 0.0);
            if rules.action(ability.action).learning == Learning::Never && !is_worth_having {
                break;
            }
            let Ok(outcome) = &*attempt.outcome.clone() else {
                attempts.push(attempt);
                break;
            };
            // What does the same from anywhere is done from here.
            let is_alike = |known: &Attempt| {
                (known.choice, known.answer) == (choice, 0)
                    && known.outcome.iter().any(|known| known.print() == outcome.print())
            };
            if [Target::Nothing, Target::Thing(self.actor)].contains(&target)
                && answer == 0
                && attempts.iter().any(is_alike)
            {
                break;
            }
            (answer, options) = (answer + 1, options.max(outcome.options));
            if outcome.first_die.is_some() || outcome.is_blurred {
                let learned = match area {
                    _ if !outcome.is_plain() => None,
                    Some(area) => area.explain(self, outcome),
                    None => self.take_lesson(ability, &attempt, outcome),
                };
                (attempt.worth, attempt.is_exact) = (learned.unwrap_or(attempt.worth), learned.is_some());
            }
            attempts.push(attempt);
        }
        Ok(())
    }

    fn is_far_off(&self, aim: Option<usize>) -> bool {
        aim.is_some_and(|aim| !is_beside(self.spots[0].body, self.balance.fighters[aim].body))
    }

    /// A digest of most of what an attempt could depend on.
    fn situation(&self, ability: Ability, target: Target, spot: usize, aim: Option<usize>) -> Key {
        let (world, fighters) = (self.thinker.rules.world(), &self.balance.fighters);
        let square = |key: Key, at: Square| key.number(at.x as u64).number(at.y as u64);
        let key = square(ability.key(&world).number(self.actor.0.into()), self.spots[spot].body.min);
        let key = match target {
            Target::Thing(thing) => key.number(1).number(thing.0.into()),
            Target::Square(at) => square(key, at),
            Target::Nothing => key,
        };
        let other = aim.or(self.balance.chief(false)).unwrap_or(0);
        let key = key.and(self.traits_key(other)).number(fighters[0].hp as u64).number(fighters[other].hp as u64);
        let key = fighters[1..].iter().fold(key, |key, fighter| square(key, fighter.body.min));
        world.storage().0.values().fold(key, Key::fields)
    }

    /// Tries an attempt with so many samples, or else only glances at it.
    fn measure(&self, attempt: &mut Attempt, samples: Option<u32>) {
        let (thinker, rules) = (self.thinker, self.thinker.rules);
        let other = attempt.aim.or(self.balance.chief(false)).map(|other| self.balance.fighters[other].thing);
        attempt.outcome = thinker.notebook().trials.recall(attempt.key.number(samples.is_some().into()), || {
            let trial = Trial { rules, actor: self.actor, other, answer: attempt.answer, is_blind: true };
            let run = || rules.carry_out(self.actor, attempt.choice);
            let look = || match samples {
                Some(samples) => trial.measure(samples, thinker.seed(self.actor), &run),
                None => trial.glance(&HIGH_AND_LOW, &run),
            };
            let spot = self.spots[attempt.spot];
            if spot.cost == 0 || !self.minds_its_way() {
                return thinker.supposing(self.actor, spot.body.min, look);
            }
            let walk = || {
                rules.blur();
                thinker.act_out(self.actor, &Plan::walk(spot, 0.0))?;
                thinker.supposing(self.actor, spot.body.min, look)
            };
            rules.imagine(Imagining::tallied(trial.seat(), Sample::Level(0.6)), walk).0
        });
        if let Ok(outcome) = &*attempt.outcome {
            attempt.worth = self.balance.weigh(outcome, attempt.aim);
            if outcome.sets_up() {
                attempt.worth.gain += self.balance.works(attempt.choice, attempt.aim);
            }
        }
    }

    /// The arena's figures for an attempt, if a glance here has gone just as one did there.
    fn take_lesson(&self, ability: Ability, attempt: &Attempt, glance: &Outcome) -> Option<Worth> {
        let world = self.thinker.rules.world();
        let other = attempt.aim.unwrap_or(0);
        let pair = [0, other].map(|place| self.balance.fighters[place].thing);
        let is_a_duel = !matches!(attempt.choice.target, Target::Square(_))
            && glance.lots.iter().all(|(thing, _)| pair.contains(thing))
            && lessons::can_be_learned(&world, self.actor, ability);
        if !is_a_duel {
            return None;
        }
        let stance = self.stance(&world, self.spots[attempt.spot].body, other);
        let key = ability.key(&world);
        drop(world);
        let lesson = self.lesson(ability, key, other, stance);
        lesson.effects().filter(|effects| effects.print == glance.digest).map(|effects| self.weigh(other, effects))
    }
}
