//! How well a fight has gone that has been played on in a bot's head, and how much of that was luck.

use super::Thinker;
use super::balance::{Balance, Fighter};
use super::traits::{Pair, Slot};
use crate::rules::{Expectation, RuleResult, Target};
use crate::world::Outcome;

/// What a party that is whole counts for beside a win, if there is more to come and if there is not.
const WORTH_OF_HEALTH: [f64; 2] = [0.6, 0.05];
/// How steeply the chance of a win rises with the ratio of the sides' strengths.
const STEEPNESS: f64 = 2.2;
/// The stakes from which a fight is in doubt.
const IN_DOUBT: f64 = 0.5;
/// How much of what looks like luck is taken to be so, outside a duel. The rest may be a reaction, or a friend's help, that
/// the arena has not shown, and which is the very thing that the expert plays on to find.
const LUCK_IN_A_CROWD: f64 = 0.5;

/// The chance of a win from where a sample has ended, and its whole score.
pub type Ending = (f64, f64);

fn chance_of_a_win(own: f64, theirs: f64) -> f64 {
    1.0 / (1.0 + libm::pow(theirs / own, STEEPNESS))
}

/// How far a fight is in doubt: 0 if it is sure to be won, and 1 if it is even or worse.
pub fn stakes(balance: &Balance) -> f64 {
    let [own, theirs] = [true, false].map(|is_friend| balance.strength(is_friend, |it| it.hp));
    let wins = chance_of_a_win(own, theirs).max(0.5);
    4.0 * wins * (1.0 - wins)
}

pub fn is_a_crowd_in_doubt(balance: &Balance) -> bool {
    balance.fighters.len() > 2 && balance.is_fight() && stakes(balance) >= IN_DOUBT
}

/// A fighter's health now, if it is still in the fight on the side that it was on.
fn health(thinker: Thinker, fighter: &Fighter) -> i32 {
    let world = thinker.rules.world();
    let facts = world.facts(fighter.thing);
    let is_in = facts.standing() && facts.side == fighter.breed().side;
    if is_in { thinker.rules.whole_health(fighter.thing).map_or(fighter.hp, |(hp, _)| hp) } else { 0 }
}

/// The same, with what is left of its reserve.
fn whole_health(balance: &Balance, fighter: &Fighter) -> i32 {
    let hp = health(balance.thinker, fighter);
    let place = balance.place_of(fighter.thing).filter(|_| hp > 0 && fighter.reserve > 0);
    hp.saturating_add(place.map_or(0, |place| balance.reserve_left(place)))
}

pub fn is_on(thinker: Thinker, balance: &Balance) -> bool {
    let stands = |is_friend| balance.fighters.iter().any(|it| it.is_friend == is_friend && health(thinker, it) > 0);
    thinker.rules.world().clock().outcome.is_none() && stands(true) && stands(false)
}

/// The chance of a win from where an imagined fight has got to, and that with what would be left of the side.
pub fn score(thinker: Thinker, balance: &Balance, outlay: f64) -> Ending {
    let left = |is_friend| balance.strength_left(is_friend, |it| whole_health(balance, it));
    let [mut own, mut theirs] = [true, false].map(left);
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
        _ => chance_of_a_win(own, theirs),
    };
    // What is kept for later is of no use to a side that loses now.
    let left = (own - theirs - outlay * (1.0 - stakes(balance))) / whole;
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

/// Has a blow struck, and gives by how much more than was expected it has raised the score.
///
/// That comes to nothing on average, whatever the plan. So a score less its luck needs fewer than half the samples.
pub fn with_luck<T>(
    balance: &Balance,
    expected: Option<Expectation>,
    strike: impl FnOnce() -> RuleResult<T>,
) -> RuleResult<(T, f64)> {
    let struck = expected.and_then(|expected| match expected.deed.target {
        Target::Thing(thing) => Some((balance.place_of(thing)?, expected)),
        _ => None,
    });
    let Some((place, expected)) = struck else { return Ok((strike()?, 0.0)) };
    let fighter = &balance.fighters[place];
    let before = whole_health(balance, fighter);
    let result = strike()?;
    let after = whole_health(balance, fighter);
    let lost = (f64::from(before - after) - expected.wounds) * balance.hit_point(place)
        + (f64::from(after == 0) - expected.fells) * balance.fall(place);
    // What that side's strength did to the score when the fight was taken up.
    let [own, theirs] = [true, false].map(|is_friend| balance.strength(is_friend, |it| it.hp));
    let wins = chance_of_a_win(own, theirs);
    let slope = STEEPNESS * wins * (1.0 - wins) / if fighter.is_friend { own } else { theirs }
        + WORTH_OF_HEALTH[usize::from(balance.is_last)] / balance.strength(true, |friend| friend.max_hp);
    let share = if balance.fighters.len() > 2 { LUCK_IN_A_CROWD } else { 1.0 };
    Ok((result, share * slope * if fighter.is_friend { -lost } else { lost }))
}
