//! What comes of doing something, found by doing it several times in a bot's head.

use smallvec::SmallVec;

use super::clarity::Misses;
use super::key::Key;
use super::traits::{Pair, Slot, duration};
use crate::dice::Sample;
use crate::grid::Square;
use crate::name::name;
use crate::rules::{Argument, Choice, Exemption, Imagining, RuleResult, Rules, Seat};
use crate::value::{ThingId, Value};
use crate::world::{Facts, Former, Outcome as Ending, Place, World};

/// The change of health that stands for leaving the fight by other means, such as surrender.
pub const GONE: i32 = -1_000_000;

/// What a rule puts off for no more than so many rounds is counted as if it came at once.
const SOON: u32 = 3;

/// With no dice, so many samples that all go alike are taken to show what always happens.
const SAMPLES_ALIKE: u32 = 5;

/// A trait that changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Shift {
    pub slot: Slot,
    pub before: Value,
    pub after: Value,
    pub chance: f64,
}

impl Shift {
    /// Whether it gives an effect that has no count of turns or rounds.
    pub fn is_for_good(&self) -> bool {
        matches!(self.slot, Slot::Effect(_)) && !self.after.is_nil() && duration(&self.after) == f64::MAX
    }
}

/// What befalls one creature.
#[derive(Clone, Debug, Default)]
pub struct Lot {
    /// Each change of health but none, with its chance. It takes no account of how much the creature has.
    pub health: SmallVec<[(i32, f64); 6]>,
    pub shifts: Vec<Shift>,
}

impl Lot {
    pub fn is_empty(&self) -> bool {
        self.health.is_empty() && self.shifts.is_empty()
    }

    /// Whether the same befalls each of two creatures, whatever they had before.
    pub fn is_like(&self, other: &Lot) -> bool {
        let changes = |lot: &Lot| SmallVec::<[_; 4]>::from_iter(lot.shifts.iter().map(|it| (it.slot, it.chance)));
        self.health == other.health && changes(self) == changes(other)
    }

    /// The mean loss of health.
    pub fn harm(&self) -> f64 {
        -self.health.iter().map(|(change, chance)| f64::from(*change) * chance).sum::<f64>()
    }

    /// The mean loss of one who has only so much to lose.
    pub fn loss_within(&self, health: i32) -> f64 {
        self.health.iter().map(|(change, chance)| f64::from((-change).clamp(0, health)) * chance).sum()
    }

    /// The chance of losing at least so much.
    pub fn chance_of_losing(&self, health: i32) -> f64 {
        self.health.iter().filter(|(change, _)| -change >= health).map(|(_, chance)| chance).sum()
    }

    pub fn add_health(&mut self, change: i32, chance: f64) {
        match self.health.iter_mut().find(|(known, _)| *known == change) {
            Some((_, sum)) => *sum += chance,
            None if change != 0 => self.health.push((change, chance)),
            None => {}
        }
    }

    /// Takes an effect that comes in many strengths at its middling one, so that only that need be learned.
    fn simplify(&mut self) {
        let strength =
            |shift: &Shift| shift.after.get("data").as_number().filter(|_| matches!(shift.slot, Slot::Effect(_)));
        while let Some(slot) =
            self.shifts.iter().filter(|shift| strength(shift).is_some()).map(|shift| shift.slot).find(|slot| {
                self.shifts.iter().filter(|shift| shift.slot == *slot && strength(shift).is_some()).count() > 1
            })
        {
            let mut all: Vec<Shift> =
                self.shifts.extract_if(.., |shift| shift.slot == slot && strength(shift).is_some()).collect();
            all.sort_by(|a, b| strength(a).unwrap_or(0.0).total_cmp(&strength(b).unwrap_or(0.0)));
            let chance = all.iter().map(|shift| shift.chance).sum();
            self.shifts.push(Shift { chance, ..all.swap_remove(all.len() / 2) });
        }
    }

    fn add_shift(&mut self, shift: Shift) {
        let is_alike = |known: &&mut Shift| known.slot == shift.slot && known.after == shift.after;
        match self.shifts.iter_mut().find(is_alike) {
            Some(known) => known.chance += shift.chance,
            None if shift.before != shift.after => self.shifts.push(shift),
            None => {}
        }
    }
}

/// What the actor is left without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spend {
    #[default]
    Nothing,
    /// The means to do the same again, which may come back.
    Use,
    /// Something that it carried.
    Item,
}

/// What some samples come to between them.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub lots: Vec<(ThingId, Lot)>,
    /// Where the actor ends up, if it has moved.
    pub lands: Option<Square>,
    /// Someone else has been moved.
    pub shoves: bool,
    /// The ground has been changed, or a thing made that is no creature and the first of its sort.
    builds: bool,
    /// A thing that somebody carries has been changed, or taken from another.
    changes_gear: bool,
    pub spend: Spend,
    /// The chance that it wins the game for the actor's side, less the chance that it loses it.
    pub decides: f64,
    /// The health of the friends that it brings, less that of the foes.
    pub recruits: f64,
    /// Each extra turn that it gives, with its chance.
    pub turns: Vec<(ThingId, f64)>,
    /// How much better the packs say that the position is.
    pub gain: f64,
    /// How many options the actor's side was asked to choose from, or 0.
    pub options: usize,
    /// Differs if any roll did.
    pub digest: Key,
    /// The faces of the first die that was rolled.
    pub first_die: Option<u32>,
    pub misses: Misses,
    /// A rule went by something that the actor cannot know.
    pub is_blurred: bool,
}

/// Who does something, and to whom.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub rules: Rules<'a>,
    pub actor: ThingId,
    pub other: Option<ThingId>,
    /// The option to take at the first question that is left open.
    pub answer: usize,
    /// It is a game that is being played, so that what the actor cannot know is blurred.
    pub is_blind: bool,
}

impl Rules<'_> {
    /// Takes an action at its usual cost, legal or not.
    pub(super) fn carry_out(self, actor: ThingId, choice: Choice) -> RuleResult {
        self.perform(choice.action, self.action_event(actor, choice, Exemption::None))?;
        if self.action(choice.action).tags.has(name!("spends")) && self.permit(actor, choice, Exemption::Free)?.is_err()
        {
            self.note_spent();
        }
        Ok(())
    }

    /// What the packs say that the position is worth to a creature's side, in hit points.
    pub(super) fn stated_worth(self, actor: ThingId) -> RuleResult<f64> {
        let mut sum = 0.0;
        for (worth, at) in self.content.declared.worths.iter().filter(|(_, at)| !self.is_set_aside(at, None)) {
            sum += match self.query(*worth, &[Argument::Thing(actor)])? {
                Value::Nil => 0.0,
                Value::Number(number) if number.is_finite() => number,
                other => return Err(self.blame(format!("`rules.worth` must give a number, not `{other}`").into(), at)),
            };
        }
        Ok(sum)
    }
}

impl Trial<'_> {
    pub fn seat(&self) -> Seat {
        Seat::of(self.rules.world().stats(self.actor))
    }

    /// Tries it with about `most` samples, or with one if nothing is left to chance.
    pub fn measure(&self, most: u32, seed: u64, run: &dyn Fn() -> RuleResult) -> RuleResult<Outcome> {
        let mut outcome = Outcome::default();
        self.sample(&mut outcome, Sample::Of { index: 0, count: most, seed }, 1.0, run)?;
        let count = match outcome.first_die {
            None if !outcome.is_blurred => return Ok(outcome),
            // The first die is most often the one that decides, so each of its faces gets the same share.
            Some(faces) if faces <= most + most / 4 => most.div_ceil(faces) * faces,
            _ => most,
        };
        let mut outcome = Outcome::default();
        for index in 0..count {
            self.sample(&mut outcome, Sample::Of { index, count, seed }, 1.0 / f64::from(count), run)?;
            // What was blurred has made no difference so far, and no die is rolled.
            if index + 1 == SAMPLES_ALIKE && outcome.first_die.is_none() && outcome.is_sure(index + 1, count) {
                outcome.scale(f64::from(count) / f64::from(SAMPLES_ALIKE));
                break;
            }
        }
        for (_, lot) in &mut outcome.lots {
            lot.simplify();
        }
        Ok(outcome)
    }

    /// Tries it once at each of these levels of luck.
    pub fn glance(&self, levels: &[f64], run: &dyn Fn() -> RuleResult) -> RuleResult<Outcome> {
        let mut outcome = Outcome::default();
        for level in levels {
            self.sample(&mut outcome, Sample::Level(*level), 1.0 / levels.len() as f64, run)?;
            if outcome.first_die.is_none() && !outcome.is_blurred {
                outcome.scale(levels.len() as f64);
                break;
            }
        }
        Ok(outcome)
    }

    /// Adds one sample to an outcome.
    fn sample(&self, outcome: &mut Outcome, sample: Sample, chance: f64, run: &dyn Fn() -> RuleResult) -> RuleResult {
        let imagine = || {
            if self.is_blind {
                self.rules.blur();
            }
            self.watch(outcome, chance, run)
        };
        let mut imagining = Imagining::tallied(self.seat(), sample).answering(self.answer);
        imagining.declines = self.rules.imagined().is_some_and(|outer| outer.declines);
        self.rules.imagine(imagining, imagine).0
    }

    /// In an imagining: runs something, and adds what it has done to an outcome.
    pub fn watch(&self, outcome: &mut Outcome, chance: f64, run: &dyn Fn() -> RuleResult) -> RuleResult {
        let rules = self.rules;
        let (since, things) = (rules.world().write_count(), rules.world().count());
        let (worth, extra_turns) = (rules.stated_worth(self.actor)?, rules.world().clock().extra.len());
        let most = |thing: ThingId| (thing, rules.world().stats(thing).max_hp.unwrap_or(0));
        let maxima = [Some(self.actor), self.other.filter(|other| *other != self.actor)].map(|thing| thing.map(most));
        let delayed = rules.world().plot().delayed.len();
        run()?;
        rules.hasten(delayed, SOON)?;
        outcome.gain += chance * (rules.stated_worth(self.actor)? - worth);
        let mut health = rules.take_tally(since);
        if let Some(imagining) = rules.imagined() {
            outcome.first_die = outcome.first_die.or(imagining.first_die());
            outcome.is_blurred |= imagining.is_blurred;
            outcome.spend = outcome.spend.max(if imagining.is_spent { Spend::Use } else { Spend::Nothing });
            outcome.options = outcome.options.max(imagining.options);
            outcome.digest = outcome.digest.number(imagining.digest);
        }
        let world = rules.world();
        let changes_gear = self.read_changes(&world, outcome, since, chance, &mut health);
        for (thing, before) in maxima.into_iter().flatten() {
            add_to(&mut health, thing, most(thing).1.saturating_sub(before));
        }
        outcome.changes_gear |= changes_gear;
        health.retain(|(_, change)| *change != 0);
        if let Some(imagining) = rules.imagined().filter(|_| health.is_empty()) {
            outcome.misses.add(&imagining, chance);
        }
        for (thing, change) in health {
            outcome.lot(thing).add_health(change.max(GONE), chance);
        }
        // What has been made in the imagining is gone with it.
        outcome.lots.retain(|(thing, _)| thing.index() < things);
        outcome.turns.extend(world.clock().extra.iter().skip(extra_turns).map(|taker| (*taker, chance)));
        let actor = world.stats(self.actor);
        for (_, new) in world.things().skip(things).filter(|(_, new)| new.is_creature() && new.standing()) {
            let sign = f64::from(new.side == actor.side) - f64::from(new.is_foe_of(actor));
            outcome.recruits += chance * sign * f64::from(new.max_hp.unwrap_or(0));
        }
        for (_, new) in world.things().skip(things).filter(|(_, new)| !new.is_creature()) {
            let is_alike = |(old, it): (ThingId, Facts)| it.def.id == new.def.id && world.place(old) != Place::Gone;
            outcome.builds |= !world.things().take(things).any(is_alike);
        }
        if let Some(ending @ (Ending::Victory | Ending::Defeat)) = world.clock().outcome {
            outcome.decides += if (ending == Ending::Victory) == actor.in_party() { chance } else { -chance };
        }
        Ok(())
    }

    /// Gives whether anybody's gear has changed.
    fn read_changes(
        &self,
        world: &World,
        outcome: &mut Outcome,
        since: usize,
        chance: f64,
        health: &mut Vec<(ThingId, i32)>,
    ) -> bool {
        let mut read: SmallVec<[(ThingId, Slot); 12]> = SmallVec::new();
        let mut is_first = |thing, slot| {
            let is_new = !read.contains(&(thing, slot));
            read.extend(is_new.then_some((thing, slot)));
            is_new
        };
        let mut tally = |thing: ThingId, change: i32| add_to(health, thing, change);
        let pair = |bearer| Pair::of(bearer, if bearer == self.actor { self.other } else { Some(self.actor) });
        let (mut shifts, mut changes_gear) = (Vec::new(), false);
        for former in world.formers(since) {
            match former {
                Former::Field(thing, key, old) if world.stats(thing).is_creature() => {
                    // Nothing tells when a thing's field is read, but to draw from a list is to write it.
                    outcome.is_blurred |= self.is_blind && key != name!("tags") && old.is_some_and(can_be_shuffled);
                    if key == name!("side") {
                        let stats = world.stats(thing);
                        let before = old.or(world.placed(thing).get(&key)).unwrap_or(stats.def.get(key));
                        if is_first(thing, Slot::Field(key)) && before.as_name() != stats.side {
                            tally(thing, GONE);
                        }
                    } else if is_first(thing, Slot::Field(key)) {
                        shifts.push((thing, Slot::Field(key), old.map_or(Value::Nil, |old| pair(thing).export(old))));
                    }
                }
                Former::Field(thing, key, old) => {
                    let now = || world.changes(thing).get(&key);
                    changes_gear |= world.holder(thing).is_some() && is_first(thing, Slot::Field(key)) && old != now();
                }
                Former::Effects(thing, old) if world.holder(thing).is_some() => {
                    changes_gear |= !old.iter().map(|it| it.is).eq(world.effects(thing).iter().map(|it| it.is));
                }
                Former::Stored(pack, key, old) if is_first(self.actor, Slot::Stored(pack, key)) => {
                    let before = old.map_or(Value::Nil, |old| pair(self.actor).export(old));
                    shifts.push((self.actor, Slot::Stored(pack, key), before));
                }
                Former::Stored(..) => {}
                Former::Effects(thing, old) => {
                    for is in old.iter().chain(world.effects(thing)).map(|effect| effect.is) {
                        if is_first(thing, Slot::Effect(is)) {
                            let before = pair(thing).effect(world, old.iter().find(|effect| effect.is == is));
                            shifts.push((thing, Slot::Effect(is), before));
                        }
                    }
                }
                Former::Health(thing, old) if is_first(thing, Slot::Field(name!("wounds"))) => {
                    let facts = world.facts(thing);
                    let before = if old.down { 0 } else { facts.max_hp.unwrap_or(0) - old.wounds };
                    tally(thing, facts.hp().unwrap_or(0) - before);
                }
                Former::Health(..) => {}
                Former::Place(thing, old) if is_first(thing, Slot::Item(thing)) => match (old, world.place(thing)) {
                    (old, new) if old == new => {}
                    (Place::Carried(holder), _) if holder == self.actor => outcome.spend = Spend::Item,
                    (Place::Carried(_), _) => changes_gear = true,
                    (Place::Board(_), Place::Board(at)) if thing == self.actor => outcome.lands = Some(at),
                    (Place::Board(_), Place::Board(_)) => outcome.shoves = true,
                    (Place::Board(_), _) if world.party_knows(thing) => tally(thing, GONE),
                    _ => {}
                },
                Former::Place(..) => {}
                Former::Terrain(square, old) => outcome.builds |= old != Some(world.terrain(square).def.id),
            }
        }
        for (thing, slot, before) in shifts {
            let after = pair(thing).read(world, slot);
            if after != before {
                outcome.lot(thing).add_shift(Shift { slot, before, after, chance });
            }
        }
        changes_gear
    }
}

fn add_to(health: &mut Vec<(ThingId, i32)>, thing: ThingId, change: i32) {
    match health.iter_mut().find(|(known, _)| *known == thing) {
        Some((_, sum)) => *sum = sum.saturating_add(change),
        None => health.extend((change != 0).then_some((thing, change))),
    }
}

fn can_be_shuffled(value: &Value) -> bool {
    match value {
        Value::List(items) => items.len() > 1,
        Value::Map(fields) => fields.values().any(can_be_shuffled),
        _ => false,
    }
}

impl Outcome {
    /// Whether it sets up something that only a bout would show the worth of. What a blow or a cure does to gear is left out.
    pub fn sets_up(&self) -> bool {
        self.builds || self.changes_gear && self.lots.iter().all(|(_, lot)| lot.health.is_empty())
    }

    /// Whether nothing has come of it but changes to creatures, and nothing hidden had a say in those.
    pub fn is_plain(&self) -> bool {
        !(self.is_blurred || self.sets_up())
            && self.turns.is_empty()
            && (self.options, self.decides, self.recruits, self.gain, self.lands) == (0, 0.0, 0.0, 0.0, None)
    }

    /// Whether all that has happened in so many samples of `count` has happened in each.
    fn is_sure(&self, taken: u32, count: u32) -> bool {
        let lots = self.lots.iter().map(|(_, lot)| lot);
        let chances = |lot: &'_ Lot| -> SmallVec<[f64; 8]> {
            lot.health.iter().map(|(_, chance)| *chance).chain(lot.shifts.iter().map(|shift| shift.chance)).collect()
        };
        lots.clone().any(|lot| !lot.health.is_empty())
            && lots.flat_map(chances).all(|chance| chance * f64::from(count) > f64::from(taken) - 0.5)
    }

    fn scale(&mut self, factor: f64) {
        for (_, lot) in &mut self.lots {
            let chances = lot.health.iter_mut().map(|(_, chance)| chance);
            for chance in chances.chain(lot.shifts.iter_mut().map(|shift| &mut shift.chance)) {
                *chance *= factor;
            }
        }
        let turns = self.turns.iter_mut().map(|(_, chance)| chance);
        for figure in turns.chain([&mut self.decides, &mut self.recruits, &mut self.gain]) {
            *figure *= factor;
        }
    }

    /// A digest of its rolls, and of who was touched.
    pub fn print(&self) -> Key {
        self.lots.iter().fold(self.digest, |key, (thing, _)| key.number(thing.0.into())).number(self.gain.to_bits())
    }

    fn lot(&mut self, thing: ThingId) -> &mut Lot {
        let place = self.lots.iter().position(|(known, _)| *known == thing).unwrap_or_else(|| {
            self.lots.push((thing, Lot::default()));
            self.lots.len() - 1
        });
        &mut self.lots[place].1
    }

    pub fn lot_of(&self, thing: ThingId) -> Option<&Lot> {
        self.lots.iter().find(|(known, _)| *known == thing).map(|(_, lot)| lot)
    }

    /// The mean loss of health of one thing.
    pub fn harm_to(&self, thing: ThingId) -> f64 {
        self.lot_of(thing).map_or(0.0, Lot::harm)
    }
}
