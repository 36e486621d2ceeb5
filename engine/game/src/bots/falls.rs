//! What comes of a creature's fall: a second life, a blast, the end of its followers, or of the game.
//!
//! Nobody falls in a bot's other trials. The arena shows which falls bring anything, and those are tried in the game itself.

use std::rc::Rc;

use super::Thinker;
use super::arena::{Arena, Gear};
use super::balance::{Balance, Fighter};
use super::key::Key;
use super::lessons::HIGH_AND_LOW;
use super::outcome::{Outcome, Trial};
use super::traits::{Breed, Pair, Slot, ageless, duration};
use crate::grid::Square;
use crate::rules::{RuleResult, Rules};
use crate::value::{ThingId, Value};
use crate::world::Outcome as Ending;

/// The most of a finishing blow's worth that its price can take away, since the foe has to be finished some time.
const MOST_FEARED: f64 = 0.9;

/// A fall in the arena, with the other and a comrade close by.
#[derive(Clone, Copy, Default, PartialEq)]
struct Fall {
    /// The health that is still to be dealt with.
    reserve: f64,
    /// What the other loses, and what the comrade does.
    losses: [f64; 2],
    /// It is more or less to its side than the loss of one creature.
    is_weighty: bool,
}

/// A trait, and whether it is the one who falls that has it.
type Dressing<'a> = Option<(bool, Slot, &'a Value)>;

fn try_fall(rules: Rules, [victim, by]: [ThingId; 2], actor: ThingId, is_blind: bool) -> RuleResult<Outcome> {
    Trial { rules, actor, other: None, answer: 0, is_blind }.glance(&HIGH_AND_LOW, &|| rules.fell(victim, by))
}

/// The health that it gets up with and that of those who take its place, with one more `blow` to finish them.
fn reserve(rules: Rules, fall: &Outcome, [victim, actor]: [ThingId; 2], blow: f64) -> f64 {
    let world = rules.world();
    let hp = world.facts(victim).hp().unwrap_or(0);
    let lot = fall.lot_of(victim).cloned().unwrap_or_default();
    let gained: f64 = lot.health.iter().map(|(change, chance)| f64::from((*change).max(-hp)) * chance).sum();
    let heirs = if world.stats(victim).side == world.stats(actor).side { fall.recruits } else { -fall.recruits };
    f64::from(hp) + gained + blow * (1.0 - lot.chance_of_losing(hp)) + heirs.max(0.0)
}

fn fall_in(arena: Arena, dressing: Dressing) -> RuleResult<Fall> {
    let Arena { rules, one, other, foe, friend } = arena;
    if let Some((is_its_own, slot, value)) = dressing {
        (if is_its_own { arena.reversed() } else { arena.pair() }).write(&mut rules.world_mut(), slot, value)?;
    }
    arena.crowd(1);
    let are_foes = rules.world().stats(one).is_foe_of(rules.world().stats(other));
    let (by, comrade) = if are_foes { (one, foe) } else { (foe, friend) };
    let fall = try_fall(rules, [other, by], one, false)?;
    let reserve = reserve(rules, &fall, [other, one], 1.0);
    // Every fall may bring experience or gold, so changes of fields are no event.
    let is_touched = |thing: ThingId| {
        let mut shifts = fall.lot_of(thing).into_iter().flat_map(|lot| &lot.shifts);
        fall.harm_to(thing) != 0.0 || shifts.any(|shift| matches!(shift.slot, Slot::Effect(_)))
    };
    let is_weighty = reserve > 0.0 || fall.decides != 0.0 || is_touched(comrade) || {
        // A game that is won by felling all of its sort has two of them here.
        are_foes && {
            rules.fell(other, by).and_then(|()| rules.fell(foe, by))?;
            rules.world().clock().outcome == Some(Ending::Victory)
        }
    };
    Ok(Fall { reserve, losses: [by, comrade].map(|thing| fall.harm_to(thing)), is_weighty })
}

impl Thinker<'_> {
    /// The fall of the second of two. `None` if a rule fails, as one may that names a thing of its own dungeon.
    fn fall(self, breeds: [&Breed; 2], dressing: Dressing) -> Rc<Option<Fall>> {
        let key = Key::sort('X').and(breeds[0].key).and(breeds[1].key);
        let key = dressing
            .map_or(key, |(is_its_own, slot, value)| key.number(is_its_own.into()).and(slot.key()).value(value));
        self.notebook().recall(key, || self.in_arena(breeds, Gear::Own, |arena| fall_in(arena, dressing)))
    }
}

impl Balance<'_> {
    /// Who is taken to fell a fighter.
    fn feller(&self, place: usize) -> usize {
        if self.fighters[place].is_friend { self.chief(false).unwrap_or(0) } else { 0 }
    }

    /// Whether the arena has a fighter's fall pass a test: as it is, or with an effect that it or its feller is seen to have.
    fn is_foreseen(&self, place: usize, test: impl Fn(&Fall) -> bool) -> bool {
        let [victim, by] = [place, self.feller(place)].map(|place| &self.fighters[place]);
        let passes = |dressing: Dressing| {
            (*self.thinker.fall([by.breed(), victim.breed()], dressing)).as_ref().map_or(dressing.is_none(), &test)
        };
        let is_changed = |is_its_own: bool, [bearer, other]: [&Fighter; 2]| {
            let effects = self.seen_effects(Pair::new(bearer.thing, other.thing));
            effects.iter().any(|(slot, value)| passes(Some((is_its_own, *slot, value))))
        };
        passes(None) || is_changed(true, [victim, by]) || is_changed(false, [by, victim])
    }

    fn is_weighty(&self, place: usize) -> bool {
        let one = &self.fighters[place];
        let mut others =
            self.fighters.iter().filter(|it| it.is_friend == one.is_friend && it.breed().key != one.breed().key);
        self.is_foreseen(place, |fall| fall.is_weighty)
            || others
                .any(|other| self.thinker.fall([other.breed(), one.breed()], None).is_some_and(|fall| fall.is_weighty))
    }

    /// A fighter's fall in the game as it stands, with the thinker on a square.
    fn fall_here(&self, place: usize, at: Square) -> Option<Outcome> {
        let [actor, victim, by] = [0, place, self.feller(place)].map(|place| self.fighters[place].thing);
        self.thinker.supposing(actor, at, || try_fall(self.thinker.rules, [victim, by], actor, true)).ok()
    }

    fn reserve_in(&self, place: usize, fall: &Outcome) -> i32 {
        let [actor, victim, by] = [0, place, self.feller(place)].map(|place| &self.fighters[place]);
        let blow = (*self.thinker.menace(by.breed(), victim.breed())).as_ref().map_or(1.0, |menace| menace.harm);
        reserve(self.thinker.rules, fall, [victim.thing, actor.thing], blow).round() as i32
    }

    /// What is left of a fighter's reserve, in a fight that has been played on.
    pub fn reserve_left(&self, place: usize) -> i32 {
        let actor = self.fighters[0].thing;
        let at = self.thinker.rules.world().facts(actor).at().filter(|_| self.fighters[place].reserve > 0);
        at.and_then(|at| self.fall_here(place, at)).map_or(0, |fall| self.reserve_in(place, &fall))
    }

    /// Tries each weighty fall, and counts what would get up again as health.
    pub(super) fn try_falls(&mut self) {
        for place in 0..self.fighters.len() {
            if self.fighters[place].hp > 0
                && self.is_weighty(place)
                && let Some(fall) = self.fall_here(place, self.fighters[0].body.min)
            {
                let (reserve, one) = (self.reserve_in(place, &fall), &mut self.fighters[place]);
                (one.reserve, one.fall) = (reserve, Some(Box::new(fall)));
                (one.hp, one.max_hp) = (one.hp.saturating_add(reserve), one.max_hp.saturating_add(reserve));
            }
        }
    }

    /// The strength that a fighter's side would lose by its fall, besides its own.
    pub(super) fn legacy(&self, place: usize) -> f64 {
        let one = &self.fighters[place];
        let Some(fall) = &one.fall else { return 0.0 };
        let sign = if one.is_friend { -1.0 } else { 1.0 };
        let is_a_comrade = |other: &Fighter| other.is_friend == one.is_friend && other.thing != one.thing;
        let after = |other: &Fighter| match is_a_comrade(other) {
            true if sign * fall.decides > 0.5 => 0,
            true => other.hp - fall.lot_of(other.thing).map_or(0.0, |lot| lot.loss_within(other.hp)).round() as i32,
            false => other.hp,
        };
        let mut loss = self.strength(one.is_friend, |it| it.hp) - self.strength(one.is_friend, after);
        for (other, fighter) in self.fighters.iter().enumerate().filter(|(_, it)| is_a_comrade(it) && after(it) > 0) {
            let shifts = fall.lot_of(fighter.thing).into_iter().flat_map(|lot| &lot.shifts);
            let effects = shifts.filter(|shift| matches!(shift.slot, Slot::Effect(_)));
            loss +=
                effects.map(|shift| sign * shift.chance * self.shift(other, self.feller(place), shift)).sum::<f64>();
        }
        loss.max(0.0)
    }

    /// What the thinker gains or loses in health by felling a foe from a square, with a blow that is worth `gain`.
    pub fn spoils(&self, place: usize, at: Square, chance: f64, gain: f64) -> f64 {
        // One who can only strike from close by has no way round a blast.
        let has_a_choice = self.menace(0, place).is_some_and(|menace| menace.range > 1);
        let matters = |fall: &Fall| fall.losses[0] < 0.0 || fall.losses[0] > 0.0 && has_a_choice;
        let fall = self.is_foreseen(place, matters).then(|| self.fall_here(place, at)).flatten();
        let own = fall.and_then(|fall| Some(self.health(0, fall.lot_of(self.fighters[0].thing)?))).unwrap_or(0.0);
        (chance * own).max(if has_a_choice { -MOST_FEARED * gain.max(0.0) } else { 0.0 })
    }

    /// What a trait is worth for what it does at its bearer's fall, or at those of its foes. The parts are a bearing's.
    pub(super) fn bearing_at_falls(
        &self,
        [place, against]: [usize; 2],
        slot: Slot,
        value: &Value,
        rounds: f64,
    ) -> [f64; 2] {
        let [bearer, other] = [place, against].map(|place| &self.fighters[place]);
        let value = ageless(slot, value);
        let more = |breeds: [&Breed; 2], is_its_own: bool| {
            let with = (*self.thinker.fall(breeds, Some((is_its_own, slot, &value))))?;
            let without = (*self.thinker.fall(breeds, None))?;
            let losses = [0, 1].map(|who| with.losses[who] - without.losses[who]);
            (with != without).then_some(Fall { reserve: with.reserve - without.reserve, losses, ..with })
        };
        // The share of a fighter's health that it stands to lose while the trait lasts.
        let risk = |place: usize| {
            let lasts = if matches!(slot, Slot::Effect(_)) { duration(&value) } else { f64::MAX };
            let one = &self.fighters[place];
            let foes = self.fighters.iter().enumerate().filter(|(_, it)| it.is_friend != one.is_friend && it.hp > 0);
            let harm = self.exposure(one) * foes.map(|(foe, _)| self.harm(foe, place)).sum::<f64>();
            let rounds = if one.is_friend { rounds.max(self.rounds_of_foes) } else { f64::MAX };
            (harm * lasts.min(rounds) / f64::from((one.hp - one.reserve).max(1))).min(1.0).powi(2)
        };
        let mut parts = [0.0; 2];
        if let Some(fall) = more([other.breed(), bearer.breed()], true) {
            let is_alone = self.fighters.iter().filter(|it| it.is_friend == bearer.is_friend && it.hp > 0).count() < 2;
            let spared = fall.reserve - if is_alone { 0.0 } else { fall.losses[1] };
            let stands = if fall.reserve > 0.0 { self.fall(place) } else { 0.0 };
            parts = [spared * self.hit_point(place) + stands, fall.losses[0] * self.hit_point(against)]
                .map(|part| part * risk(place));
        }
        if let Some(fall) = more([bearer.breed(), other.breed()], false) {
            let standing =
                |is_friend| self.fighters.iter().filter(|it| it.is_friend == is_friend && it.hp > 0).count() as f64;
            // The last fall comes too late to be of use.
            let falls = risk(against) * (standing(other.is_friend) - 1.0) / standing(bearer.is_friend).max(1.0);
            parts[0] -= falls * fall.losses[0] * self.hit_point(place);
            parts[1] += falls * fall.losses[1] * self.hit_point(against);
        }
        parts.map(|part| if bearer.is_friend { part } else { -part })
    }
}
