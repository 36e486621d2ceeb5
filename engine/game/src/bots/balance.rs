//! The balance of a fight, and so what anything that could happen in it is worth.
//!
//! A side's strength is the harm that it would do before it is all down, if the other took its members in the best
//! order: the most dangerous for their health first. So a hit point counts for more on a creature that is about to fall,
//! or that hits hard, and a plan is worth what it does to the difference between the sides. This is Lanchester's square
//! law, for creatures that are not alike.

use std::rc::Rc;

use smallvec::SmallVec;

use super::Thinker;
use super::bouts::{Menace, ROUNDS, Terms};
use super::outcome::{GONE, Lot, Outcome, Shift, Spend};
use super::survey::is_beside;
use super::traits::{Breed, Pair, Profile, Slot, names_things};
use crate::grid::Rect;
use crate::name::name;
use crate::rules::Seat;
use crate::value::{ThingId, Value};
use crate::world::Facts;

/// How many friends and foes a bot keeps in mind. They are the nearest.
const MOST_OF_A_SIDE: usize = 8;
/// The health that a creature which cannot be hurt is taken to have.
const UNHURTABLE: i32 = 1_000;
/// The share of its worth that a use still in hand is given. It is less than all, or it would never be spent.
const THRIFT: f64 = 0.6;
/// How many more rounds of fighting are expected while there is more of the dungeon to come.
const ROUNDS_TO_COME: f64 = 2.0;
/// The ratio of the foes' strength to its own side's at which a bot holds nothing back.
const DANGER: f64 = 0.3;
/// The same ratio, below which no thought could gain much: if there is more to come, and if there is not.
const WALKOVER: [f64; 2] = [0.03, 0.1];
const LONGEST_FIGHT: f64 = 10.0;
/// How much more a friend's wound counts for when the thinker deals it. A blast must do more than break even.
const REMORSE: f64 = 2.0;
/// How many times the attention of the others a creature gets for being beside a foe.
const FRONT_LINE: f64 = 3.0;

pub struct Fighter {
    pub thing: ThingId,
    pub profile: Rc<Profile>,
    pub body: Rect,
    /// 0 for a friend who has fallen.
    pub hp: i32,
    pub max_hp: i32,
    pub is_friend: bool,
    /// The harm that it does in a round.
    pub power: f64,
    /// What one of its hit points counts for, by how hard it is to hurt.
    toughness: f64,
    /// What merely standing counts for, in hit points: the last one takes a whole blow.
    stubbornness: f64,
    /// The share of the harm done to it that is not undone by another's taking its place.
    lasting: f64,
}

impl Fighter {
    pub fn breed(&self) -> &Breed {
        &self.profile.breed
    }

    fn bulk(&self, hp: i32) -> f64 {
        if hp > 0 { (f64::from(hp.min(self.max_hp)) + self.stubbornness) * self.toughness } else { 0.0 }
    }
}

/// What a plan comes to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    pub gain: f64,
    /// The part of it that is for using up what will be wanted after this fight. It is never above 0.
    pub waste: f64,
    /// The part of it that is for using up a trait of the thinker's own, such as a careful aim. It is never above 0.
    pub spent: f64,
    /// It costs a foe health.
    pub harms: bool,
    /// The chance that it fells the foe whom it is aimed at.
    pub fells: f64,
}

pub struct Balance<'a> {
    thinker: Thinker<'a>,
    pub seat: Seat,
    /// The one who is thinking is first.
    pub fighters: SmallVec<[Fighter; 8]>,
    /// By the places of the one who strikes and the one who is struck.
    menaces: Vec<Option<Rc<Option<Menace>>>>,
    /// What a hit point of a typical foe is worth.
    pub unit: f64,
    /// How many more rounds the fight should last.
    pub rounds: f64,
    /// How many the foes would, if the thinker's side did.
    pub rounds_of_foes: f64,
    /// As far as the thinker knows, nothing comes after this fight.
    pub is_last: bool,
    /// How much it should keep for later: 1 in a fight that is won anyway, and 0 in one that is in doubt or the last.
    thrift: f64,
    /// It looks only to harm its foes.
    pub is_careless: bool,
}

impl<'a> Balance<'a> {
    pub fn of(thinker: Thinker<'a>, actor: ThingId, is_careless: bool) -> Balance<'a> {
        let (fighters, is_last) = muster(thinker, actor);
        let count = fighters.len();
        let mut balance = Balance {
            thinker,
            seat: Seat::of(thinker.rules.world().stats(actor)),
            fighters,
            menaces: vec![None; count * count],
            unit: 1.0,
            rounds: 0.0,
            rounds_of_foes: 0.0,
            is_last,
            thrift: 0.0,
            is_careless,
        };
        if balance.is_fight() {
            balance.take_measure();
        }
        balance
    }

    pub fn is_fight(&self) -> bool {
        self.foes().next().is_some()
    }

    pub fn is_as_good_as_won(&self) -> bool {
        let danger = self.strength(false, |foe| foe.hp) / self.strength(true, |friend| friend.hp).max(0.01);
        danger < WALKOVER[usize::from(self.is_last)]
    }

    pub fn foes(&self) -> impl Iterator<Item = (usize, &Fighter)> + Clone {
        self.fighters.iter().enumerate().filter(|(_, fighter)| !fighter.is_friend)
    }

    /// The standing ones, the thinker among them.
    pub fn friends(&self) -> impl Iterator<Item = (usize, &Fighter)> + Clone {
        self.fighters.iter().enumerate().filter(|(_, fighter)| fighter.is_friend && fighter.hp > 0)
    }

    pub fn place_of(&self, thing: ThingId) -> Option<usize> {
        self.fighters.iter().position(|fighter| fighter.thing == thing)
    }

    pub fn menace(&self, striker: usize, struck: usize) -> Option<&Menace> {
        self.menaces[striker * self.fighters.len() + struck].as_deref()?.as_ref()
    }

    /// Where the arena could not tell, a creature is taken to be as dangerous as it is large.
    fn harm(&self, striker: usize, struck: usize) -> f64 {
        let guess = || f64::from(self.fighters[striker].max_hp.min(100)) / 5.0;
        self.menace(striker, struck).map_or_else(guess, |menace| menace.harm)
    }

    fn take_measure(&mut self) {
        let count = self.fighters.len();
        let opposed =
            |fighters: &[Fighter], one: usize, other: usize| fighters[one].is_friend != fighters[other].is_friend;
        // What each would lose in a round to all its foes, and the size of one of their blows.
        let mut exposed: SmallVec<[(f64, f64); 8]> = SmallVec::from_elem((0.0, 0.0), count);
        for one in 0..count {
            let (mut sum, mut foes) = (0.0, 0.0);
            for other in
                (0..count).filter(|other| opposed(&self.fighters, one, *other)).collect::<SmallVec<[usize; 8]>>()
            {
                let menace = self.thinker.menace(self.fighters[one].breed(), self.fighters[other].breed());
                self.menaces[one * count + other] = Some(menace);
                let harm = self.harm(one, other);
                (sum, foes) = (sum + harm, foes + 1.0);
                if self.fighters[one].hp > 0 {
                    exposed[other] = (exposed[other].0 + harm, exposed[other].1.max(harm));
                }
            }
            self.fighters[one].power = sum / foes;
        }
        let strongest = self.fighters.iter().map(|fighter| fighter.power).fold(0.1, f64::max);
        let mut lives = [0.0; 2];
        for is_friend in [true, false] {
            let side: SmallVec<[usize; 8]> =
                (0..count).filter(|one| self.fighters[*one].is_friend == is_friend).collect();
            let usual = side.iter().map(|one| exposed[*one].0).sum::<f64>().max(0.01) / side.len() as f64;
            for one in side {
                let fighter = &mut self.fighters[one];
                fighter.power = fighter.power.max(0.08 * strongest);
                fighter.toughness = (usual / exposed[one].0.max(0.01)).clamp(0.4, 2.5);
                fighter.stubbornness = 0.8 * exposed[one].1;
                if is_friend && !self.is_last {
                    fighter.stubbornness += 0.2 * f64::from(fighter.max_hp);
                }
                lives[usize::from(is_friend)] += fighter.bulk(fighter.hp) / usual;
            }
        }
        // A side that is losing can only hope that the fight goes on for longer than it seems likely to.
        self.rounds_of_foes = lives[0].clamp(0.5, LONGEST_FIGHT);
        self.rounds = self.rounds_of_foes.min(self.rounds_of_foes.midpoint(lives[1]));
        self.allow_for_replacements();
        let danger = self.strength(false, |foe| foe.hp) / self.strength(true, |friend| friend.hp).max(0.01);
        self.thrift = if self.is_last { 0.0 } else { (1.0 - danger / DANGER).max(0.0) };
        let foes = self.foes().map(|(place, _)| self.hit_point(place));
        self.unit = foes.clone().sum::<f64>() / foes.count() as f64;
    }

    /// A foe that is replaced whenever it falls is hardly worth felling.
    fn allow_for_replacements(&mut self) {
        let (world, rules) = (self.thinker.rules.world(), self.thinker.rules);
        let mut mind = rules.bots.borrow_mut();
        let (actor, is_alone) = (self.fighters[0].thing, self.foes().count() == 1);
        if is_alone || !world.stats(actor).in_party() {
            return;
        }
        for foe in self.fighters.iter_mut().filter(|fighter| !fighter.is_friend) {
            let is_alike =
                |(thing, facts): &(ThingId, Facts)| facts.def.id == foe.breed().is && world.party_knows(*thing);
            let (all, fallen) = world
                .awake()
                .filter(is_alike)
                .fold((0usize, 0), |(all, fallen), (_, it)| (all + 1, fallen + usize::from(!it.standing())));
            if fallen > 0 {
                let replaced = all.saturating_sub(*mind.toll.entry(foe.breed().is).or_insert(all));
                foe.lasting = 1.0 / ((1 + replaced) * (1 + replaced)) as f64;
            }
        }
    }

    /// The strength of the thinker's side, or of its foes, if each had the health given.
    pub fn strength(&self, is_friend: bool, hp: impl Fn(&Fighter) -> i32) -> f64 {
        let side = self.fighters.iter().filter(|fighter| fighter.is_friend == is_friend);
        let side: SmallVec<[(f64, f64); 8]> = side.map(|fighter| (fighter.power, fighter.bulk(hp(fighter)))).collect();
        let with_earlier = |(place, (power, bulk)): (usize, &(f64, f64))| {
            power * bulk + side[..place].iter().map(|other| (other.0 * bulk).min(power * other.1)).sum::<f64>()
        };
        side.iter().enumerate().map(with_earlier).sum()
    }

    /// What one of a fighter's hit points is worth to its side.
    pub fn hit_point(&self, place: usize) -> f64 {
        let one = &self.fighters[place];
        let later = self.fighters.iter().filter(|other| {
            other.is_friend == one.is_friend
                && other.hp > 0
                && other.power * one.bulk(one.hp) <= one.power * other.bulk(other.hp)
        });
        one.toughness * later.map(|other| other.power).sum::<f64>().max(one.power)
    }

    /// What these changes of a fighter's health are worth to the thinker's side.
    pub fn health(&self, place: usize, lot: &Lot) -> f64 {
        if lot.health.is_empty() {
            return 0.0;
        }
        let one = &self.fighters[place];
        let others = self.fighters.iter().filter(|other| other.is_friend == one.is_friend && other.thing != one.thing);
        let others: SmallVec<[(f64, f64); 8]> =
            others.map(|other| (other.power, one.power * other.bulk(other.hp))).collect();
        // What it adds to its side's strength, with so much health.
        let strength = |hp: i32| {
            let bulk = one.bulk(hp);
            others.iter().fold(one.power * bulk, |sum, (power, most)| {
                sum + if power * bulk < *most { power * bulk } else { *most }
            })
        };
        let now = strength(one.hp);
        let change = |&(change, chance): &(i32, f64)| chance * (strength(one.hp.saturating_add(change)) - now);
        lot.health.iter().map(change).sum::<f64>() * if one.is_friend { 1.0 } else { -one.lasting }
    }

    /// The chance that a friend falls before the thinker's next turn, if the foes that are near share themselves out.
    pub fn peril(&self, place: usize) -> f64 {
        let geometry = self.thinker.rules.world().board().geometry;
        let gap = |foe: &Fighter, friend: &Fighter| geometry.distance(foe.body, friend.body);
        let danger = |(striker, foe): (usize, &Fighter)| {
            let Some(menace) = self.menace(striker, place) else { return 0.0 };
            let reaches = |friend: &Fighter| gap(foe, friend) <= menace.range + menace.stride;
            let shared = self.friends().filter(|(_, friend)| reaches(friend)).count().max(1) as f64;
            let friend = &self.fighters[place];
            let share = if gap(foe, friend) <= 1 { 1.0 } else { f64::from(reaches(friend)) / shared.sqrt() };
            share * menace.blows.chance_of_losing(friend.hp)
        };
        self.foes().map(danger).sum::<f64>().min(1.0)
    }

    /// What a trait is worth to the thinker's side, for the rest of the fight or for so many `rounds`.
    pub fn bearing(&self, place: usize, against: usize, slot: Slot, value: &Value, rounds: f64) -> f64 {
        // There would be no end of learning what each hand of cards is worth.
        let is_many = matches!(value, Value::List(_) | Value::Map(_) | Value::Pairs(_));
        if value.is_nil() || is_many && !matches!(slot, Slot::Effect(_)) && slot != Slot::Field(name!("tags")) {
            return 0.0;
        }
        let (one, other) = (&self.fighters[place], &self.fighters[against]);
        let terms = if place == 0 { Terms::InOwnTurn } else { Terms::AfterOwnTurn };
        let more = self.thinker.bearing([one.breed(), other.breed()], slot, value, terms);
        if more.iter().flatten().all(|loss| *loss == 0.0) {
            return 0.0;
        }
        let count = |is_friend| self.fighters.iter().filter(|it| it.is_friend == is_friend && it.hp > 0).count() as f64;
        let attention = (count(other.is_friend) * self.exposure(one)).min(1.5);
        let lasting = [0, 1].map(|who| {
            if more[ROUNDS - 1][who] == 0.0 {
                0.0
            } else {
                more.iter().map(|round| round[who]).sum::<f64>() / ROUNDS as f64
            }
        });
        let rounds = match slot {
            Slot::Effect(_) => rounds.min(duration(value).max(ROUNDS as f64)),
            // What makes no difference at first is a store that runs out, and that only happens once.
            _ if more[0] == [0.0; 2] => rounds.min(ROUNDS as f64),
            _ => rounds,
        };
        let mut sums = [0.0; 2];
        for round in 0..rounds.ceil() as usize {
            let (lost, weight) = (more.get(round).unwrap_or(&lasting), (rounds - round as f64).min(1.0));
            sums = [sums[0] + weight * lost[0], sums[1] + weight * lost[1]];
        }
        let own = if sums[0] < 0.0 { sums[0] * attention } else { sums[0].min(f64::from(one.hp)) };
        let struck = self.typical_hit_point(other.is_friend);
        (sums[1] * struck - own * self.hit_point(place)) * if one.is_friend { 1.0 } else { -1.0 }
    }

    fn typical_hit_point(&self, is_friend: bool) -> f64 {
        let side = self.fighters.iter().enumerate().filter(|(_, it)| it.is_friend == is_friend && it.hp > 0);
        side.clone().map(|(place, _)| self.hit_point(place)).sum::<f64>() / side.count() as f64
    }

    /// The harm in a round that a lasting effect keeps a foe from doing, so long as nobody strikes it.
    fn hold(&self, place: usize, against: usize, slot: Slot, value: &Value) -> f64 {
        if !matches!(slot, Slot::Effect(_)) || value.is_nil() || duration(value) < ROUNDS as f64 {
            return 0.0;
        }
        let breeds = [place, against].map(|place| self.fighters[place].breed());
        let more = self.thinker.bearing(breeds, slot, value, Terms::LeftAlone);
        more.iter().map(|round| -round[1]).fold(f64::MAX, f64::min).max(0.0)
    }

    /// What such a hold on a foe is worth, while those that nothing holds are fought first.
    fn respite(&self, place: usize, against: usize, slot: Slot, value: &Value) -> Option<f64> {
        if self.fighters[place].is_friend || self.foes().count() < 2 {
            return None;
        }
        let hold = Some(self.hold(place, against, slot, value)).filter(|hold| *hold > 0.0)?;
        let is_free = |(other, foe): &(usize, &Fighter)| {
            let pair = Pair::new(foe.thing, self.fighters[against].thing);
            let effects = self.thinker.rules.world().effects(foe.thing).to_vec();
            *other != place
                && effects.iter().all(|effect| {
                    let value = pair.effect(&self.thinker.rules.world(), Some(effect));
                    2.0 * self.hold(*other, against, Slot::Effect(effect.is), &value) <= self.harm(*other, against)
                })
        };
        let bulk = |(_, foe): (usize, &Fighter)| foe.bulk(foe.hp);
        let share = self.foes().filter(is_free).map(bulk).sum::<f64>() / self.foes().map(bulk).sum::<f64>();
        Some(hold * (self.rounds * share).min(duration(value)) * self.typical_hit_point(true))
    }

    /// The share of the blows at its side that a fighter can expect.
    fn exposure(&self, one: &Fighter) -> f64 {
        let side = |is_friend| self.fighters.iter().filter(move |it| it.is_friend == is_friend && it.hp > 0);
        let draw = |it: &Fighter| {
            if side(!it.is_friend).any(|foe| is_beside(foe.body, it.body)) { FRONT_LINE } else { 1.0 }
        };
        draw(one) / side(one.is_friend).map(draw).sum::<f64>().max(1.0)
    }

    /// How many more rounds a fighter should be in the fight. Its foes take the softest first.
    fn life(&self, place: usize) -> f64 {
        let one = &self.fighters[place];
        let side = self.fighters.iter().filter(|other| other.is_friend == one.is_friend);
        let sooner = |other: &&Fighter| other.power * one.bulk(one.hp) >= one.power * other.bulk(other.hp);
        let share = side.clone().filter(sooner).map(|other| other.bulk(other.hp)).sum::<f64>()
            / side.map(|other| other.bulk(other.hp)).sum::<f64>().max(0.01);
        if one.is_friend { self.rounds } else { self.rounds * share }
    }

    /// The largest of one side, against whom the other's traits are tried when they are for nobody in particular.
    pub fn chief(&self, is_friend: bool) -> Option<usize> {
        let side = self.fighters.iter().enumerate().filter(|(_, it)| it.is_friend == is_friend && it.hp > 0);
        side.min_by_key(|(_, it)| (-it.max_hp, it.thing)).map(|(place, _)| place)
    }

    fn shift(&self, place: usize, against: usize, shift: &Shift) -> f64 {
        let pair = Pair::new(self.fighters[place].thing, self.fighters[against].thing);
        let now = pair.read(&self.thinker.rules.world(), shift.slot);
        // A count has been learned from its start, and says nothing of where it goes from here.
        let is_count = matches!((&now, &shift.after), (Value::Number(_), Value::Number(_))) && now != shift.before;
        if now == shift.after || is_count {
            return 0.0;
        }
        let over = |rounds: f64| {
            self.bearing(place, against, shift.slot, &shift.after, rounds)
                - self.bearing(place, against, shift.slot, &now, rounds)
        };
        // The turn in progress is one of a friend's rounds.
        let left = if self.fighters[place].is_friend { self.life(place) - 0.5 } else { self.life(place) };
        // An effect that is good for another round is better renewed after that.
        let renews = matches!(shift.slot, Slot::Effect(_)) && !shift.after.is_nil() && !now.is_nil();
        let with = |value: &Value| {
            let bearing = self.bearing(place, against, shift.slot, value, left.max(0.0));
            self.respite(place, against, shift.slot, value).map_or(bearing, |respite| respite.max(bearing))
        };
        match with(&shift.after) - with(&now) {
            gain if renews && over(1.0) <= 0.25 * self.bearing(place, against, shift.slot, &now, 1.0) => gain.min(0.0),
            gain if gain > 0.0 || place != 0 => gain,
            _ => THRIFT * over(left.max(0.0) + self.thrift * ROUNDS_TO_COME).min(0.0),
        }
    }

    /// Adds what befalls one fighter. `aim` is the place of the one that the action is aimed at, if any.
    pub fn weigh_lot(&self, worth: &mut Worth, place: usize, lot: &Lot, aim: Option<usize>, spend: Spend) {
        let one = &self.fighters[place];
        if self.is_careless {
            worth.gain += if one.is_friend { -lot.harm().max(0.0) } else { lot.harm().min(f64::from(one.max_hp)) };
            worth.harms |= !one.is_friend && lot.harm() > 0.0;
            return;
        }
        if lot.is_empty() {
            return;
        }
        let health = self.health(place, lot);
        let is_own_turn = || self.thinker.rules.world().clock().current == Some(self.fighters[0].thing);
        worth.gain +=
            if health < 0.0 && one.is_friend && place != 0 && is_own_turn() { REMORSE * health } else { health };
        worth.harms |= !one.is_friend && lot.harm() > 0.0;
        if !one.is_friend && aim == Some(place) {
            worth.fells = lot.chance_of_losing(one.hp);
        }
        let waste = self.waste(place, lot, spend);
        worth.gain -= waste;
        worth.waste -= if self.is_last { 0.0 } else { waste };
        let is_about_aim = |shift: &Shift| {
            aim.is_some_and(|aim| !self.fighters[aim].is_friend) && names_things(&shift.after) && place == 0
        };
        let against =
            if one.is_friend && lot.shifts.iter().any(is_about_aim) { aim } else { self.chief(!one.is_friend) };
        if let Some(against) = against.filter(|_| one.hp > 0) {
            let stands = 1.0 - lot.chance_of_losing(one.hp);
            for shift in &lot.shifts {
                let gain = stands * shift.chance * self.shift(place, against, shift);
                worth.gain += gain;
                worth.spent += if place == 0 && shift.after.is_nil() { gain.min(0.0) } else { 0.0 };
            }
        }
    }

    /// The cost of healing more than is needed or sooner, and of spending on a foe more than it takes or deserves.
    fn waste(&self, place: usize, lot: &Lot, spend: Spend) -> f64 {
        let uses_up = spend != Spend::Nothing;
        let one = &self.fighters[place];
        let beyond = |most: i32, sign: i32| -> f64 {
            let changes = lot.health.iter().filter(|(change, _)| *change > GONE);
            changes.map(|(change, chance)| f64::from((sign * change - most).max(0)) * chance).sum()
        };
        let (healed, needless) = (beyond(0, 1), beyond(one.max_hp - one.hp, 1));
        if !one.is_friend {
            let kept = 0.5 * beyond(one.hp, -1) + self.thrift * 0.7 * beyond(0, -1);
            return if uses_up && !self.is_last { kept * self.hit_point(place) } else { 0.0 };
        } else if healed == 0.0 {
            return 0.0;
        } else if !self.is_fight() {
            let health = f64::from(one.hp) / f64::from(one.max_hp);
            return self.hit_point(place)
                * match spend {
                    Spend::Item => needless + 1.2 * health * healed,
                    Spend::Use => needless,
                    Spend::Nothing => 0.3 * needless,
                };
        }
        // It could as well be done after the fight, if the patient lasts that long.
        let early = if uses_up && !self.is_last { 0.9 * healed } else { 0.0 };
        (needless + early) * self.hit_point(place) * (1.0 - 4.0 * self.peril(place)).max(0.0)
    }

    /// What an outcome does to creatures who are not in the fight. To bring one into it counts as harming it.
    pub fn bystanders(&self, outcome: &Outcome) -> f64 {
        let (world, actor) = (self.thinker.rules.world(), self.fighters[0].thing);
        let worth = |(thing, lot): &(ThingId, Lot)| {
            let other = world.facts(*thing);
            let counts = self.place_of(*thing).is_none() && other.is_creature() && world.knows(actor, *thing);
            let sign = if other.is_foe_of(world.stats(actor)) { 1.0 } else { -1.0 };
            let most = other.hp().filter(|_| counts).unwrap_or(0);
            let harm = lot.health.iter().map(|(change, chance)| f64::from((-change).clamp(0, most)) * chance);
            sign * self.unit * harm.sum::<f64>()
        };
        outcome.lots.iter().map(worth).sum()
    }

    /// What an outcome in the game itself is worth.
    pub fn weigh(&self, outcome: &Outcome, aim: Option<usize>) -> Worth {
        let mut worth = Worth::default();
        for (thing, lot) in &outcome.lots {
            if let Some(place) = self.place_of(*thing) {
                self.weigh_lot(&mut worth, place, lot, aim, outcome.spend);
            }
        }
        worth.gain += self.bystanders(outcome);
        let everything = self.strength(true, |friend| friend.hp) + self.strength(false, |foe| foe.hp);
        worth.gain += outcome.decides * everything.max(100.0) + (outcome.recruits + outcome.gain) * self.unit;
        worth
    }
}

/// The rounds that an effect has left.
fn duration(effect: &Value) -> f64 {
    let rounds = || effect.get("rounds").as_number().map(|rounds| rounds + 1.0);
    effect.get("turns").as_number().or_else(rounds).unwrap_or(f64::MAX)
}

/// Who is in a creature's fight as far as it knows, and whether that is the last fight.
fn muster(thinker: Thinker, actor: ThingId) -> (SmallVec<[Fighter; 8]>, bool) {
    let world = thinker.rules.world();
    let own = world.facts(actor);
    let home = own.body().unwrap_or(Rect::sized(Default::default(), 1));
    let is_party = Seat::of(&own) == Seat::Heroes;
    // A monster that the party can see does not give away one that it cannot.
    let is_open = is_party || world.party_knows(actor);
    let mut all: SmallVec<[(i32, ThingId, bool); 16]> = SmallVec::new();
    for (thing, facts) in world.awake().filter(|(thing, _)| *thing != actor) {
        let is_friend = facts.side == own.side;
        let counts = if is_friend { facts.standing() || is_party } else { facts.standing() && facts.is_foe_of(&own) };
        if let Some(body) = facts.body().filter(|_| counts && (!is_open || world.party_knows(thing))) {
            all.push((world.board().geometry.distance(home, body), thing, is_friend));
        }
    }
    if all.len() > MOST_OF_A_SIDE {
        all.sort_unstable();
        let mut counts = [1, 0];
        all.retain(|(.., is_friend)| {
            let count = &mut counts[usize::from(!*is_friend)];
            *count += 1;
            *count <= MOST_OF_A_SIDE
        });
    }
    let fighter = |(_, thing, is_friend): (i32, ThingId, bool)| {
        let facts = world.facts(thing);
        Fighter {
            thing,
            profile: thinker.notebook().profile(&world, thing),
            body: facts.body().unwrap_or(home),
            hp: facts.hp().unwrap_or(UNHURTABLE),
            max_hp: facts.max_hp.unwrap_or(UNHURTABLE),
            is_friend,
            power: 1.0,
            toughness: 1.0,
            stubbornness: 0.0,
            lasting: 1.0,
        }
    };
    let fighters: SmallVec<[Fighter; 8]> = [(0, actor, true)].into_iter().chain(all).map(fighter).collect();
    let is_fight = fighters.iter().any(|fighter| !fighter.is_friend);
    if !is_fight && is_party {
        thinker.rules.bots.borrow_mut().toll.clear();
    }
    let is_last = !is_party || is_fight && !thinker.rules.leads_on && !world.has_more_to_see();
    (fighters, is_last)
}
