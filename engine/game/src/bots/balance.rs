//! The balance of a fight, and so what health is worth in it.
//!
//! A side's strength is the harm that it would do before it is all down, if the other took its members in the best
//! order: the most dangerous for their health first. So a hit point counts for more on a creature that is about to fall,
//! or that hits hard, and a plan is worth what it does to the difference between the sides. This is Lanchester's square
//! law, for creatures that are not alike.

use std::rc::Rc;

use smallvec::SmallVec;

use super::Thinker;
use super::menace::Menace;
use super::outcome::{Lot, Outcome};
use super::traits::{Breed, Profile};
use crate::grid::Rect;
use crate::rules::Seat;
use crate::value::ThingId;
use crate::world::Facts;

/// How many friends and foes a bot keeps in mind. They are the nearest.
const MOST_OF_A_SIDE: usize = 8;
/// The health that a creature which cannot be hurt is taken to have.
const UNHURTABLE: i32 = 1_000;
/// The ratio of the foes' strength to its own side's at which a bot holds nothing back.
const DANGER: f64 = 0.3;
/// The same ratio, below which no thought could gain much: if there is more to come, and if there is not.
const WALKOVER: [f64; 2] = [0.03, 0.1];
/// The least share of the harm done to a creature that is expected to outlast its healing.
const LEAST_HEADWAY: f64 = 0.3;
const LONGEST_FIGHT: f64 = 10.0;

pub struct Fighter {
    pub thing: ThingId,
    pub profile: Rc<Profile>,
    pub body: Rect,
    /// 0 for a friend who has fallen. Both include the reserve.
    pub hp: i32,
    pub max_hp: i32,
    /// The health that would still have to be dealt with if it fell.
    pub reserve: i32,
    /// The health that it would get back if it were left alone.
    pub recharge: i32,
    /// What comes of its fall, if that may be more or less than its loss.
    pub fall: Option<Box<Outcome>>,
    /// The strength that its side would lose with it, besides its own, for each point of its bulk.
    legacy: f64,
    pub is_friend: bool,
    /// The harm that it does in a round, with what its support is as good as.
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

    pub fn bulk(&self, hp: i32) -> f64 {
        if hp > 0 { (f64::from(hp.min(self.max_hp)) + self.stubbornness) * self.toughness } else { 0.0 }
    }
}

pub struct Balance<'a> {
    pub thinker: Thinker<'a>,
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
    pub thrift: f64,
    /// The health that its side loses in a round to no foe. That goes on until the last of them is down.
    drain: f64,
    /// It looks only to harm its foes.
    pub is_careless: bool,
}

impl<'a> Balance<'a> {
    pub fn of(thinker: Thinker<'a>, actor: ThingId, is_careless: bool) -> Balance<'a> {
        let (mut fighters, is_last) = muster(thinker, actor);
        thinker.mind_tracks(&mut fighters);
        let count = fighters.len();
        let seat = Seat::of(thinker.rules.world().stats(actor));
        let mut balance = Balance {
            thinker,
            seat,
            fighters,
            menaces: vec![None; count * count],
            unit: 1.0,
            rounds: 0.0,
            rounds_of_foes: 0.0,
            is_last,
            thrift: 0.0,
            drain: if seat == Seat::Heroes { thinker.rules.bots.borrow().drain() } else { 0.0 },
            is_careless,
        };
        if balance.is_fight() {
            if !is_careless {
                balance.try_falls();
            }
            balance.take_measure();
        }
        balance
    }

    pub fn is_fight(&self) -> bool {
        self.foes().next().is_some()
    }

    pub fn is_own_turn(&self) -> bool {
        self.thinker.rules.world().clock().current == Some(self.fighters[0].thing)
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
    pub fn harm(&self, striker: usize, struck: usize) -> f64 {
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
        if !self.is_careless {
            let support: SmallVec<[f64; 8]> = (0..count).map(|place| self.support(place)).collect();
            self.fighters.iter_mut().zip(support).for_each(|(fighter, support)| fighter.power += support);
        }
        let strongest = self.fighters.iter().map(|fighter| fighter.power).fold(0.1, f64::max);
        let mut lives = [0.0; 2];
        for is_friend in [true, false] {
            let side: SmallVec<[usize; 8]> =
                (0..count).filter(|one| self.fighters[*one].is_friend == is_friend).collect();
            let usual = side.iter().map(|one| exposed[*one].0).sum::<f64>().max(0.01) / side.len() as f64;
            for one in side {
                // It heals once a round, however many strike it, and one of them may know how to stop that.
                let healing = (0..count).filter_map(|foe| Some(self.menace(foe, one)?.healing)).reduce(f64::min);
                let headway = (1.0 - healing.unwrap_or(0.0) / exposed[one].0.max(0.01)).max(LEAST_HEADWAY);
                let fighter = &mut self.fighters[one];
                fighter.power = fighter.power.max(0.08 * strongest);
                fighter.toughness = (usual / exposed[one].0.max(0.01)).clamp(0.4, 2.5);
                fighter.stubbornness = 0.8 * exposed[one].1;
                if is_friend && !self.is_last {
                    fighter.stubbornness += 0.2 * f64::from(fighter.max_hp);
                }
                lives[usize::from(is_friend)] += fighter.bulk(fighter.hp) / (usual * headway);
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
        for place in 0..count {
            let one = &self.fighters[place];
            self.fighters[place].legacy = self.legacy(place) / one.bulk(one.hp).max(0.01);
        }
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
            (power + self.drain_for(is_friend)) * bulk
                + side[..place].iter().map(|other| (other.0 * bulk).min(power * other.1)).sum::<f64>()
        };
        side.iter().enumerate().map(with_earlier).sum()
    }

    /// The same, where harm to a fighter whom others would go with counts as harm to them.
    pub fn strength_left(&self, is_friend: bool, hp: impl Fn(&Fighter) -> i32) -> f64 {
        let leaders = self.fighters.iter().filter(|it| it.is_friend == is_friend && it.legacy > 0.0 && hp(it) > 0);
        let lost: f64 = leaders.map(|it| it.legacy * (it.bulk(it.hp) - it.bulk(hp(it)))).sum();
        let whole = self.strength(is_friend, hp);
        (whole - lost).max(0.1 * whole)
    }

    /// What a side gains for each round that it lasts, besides its blows.
    fn drain_for(&self, is_friend: bool) -> f64 {
        if is_friend { 0.0 } else { self.drain }
    }

    /// What one of a fighter's hit points is worth to its side.
    pub fn hit_point(&self, place: usize) -> f64 {
        let one = &self.fighters[place];
        let later = self.fighters.iter().filter(|other| {
            other.is_friend == one.is_friend
                && other.hp > 0
                && other.power * one.bulk(one.hp) <= one.power * other.bulk(other.hp)
        });
        let power = later.map(|other| other.power).sum::<f64>().max(one.power);
        one.toughness * (power + one.legacy + self.drain_for(one.is_friend))
    }

    /// What a fighter's fall costs its side, besides the hit points.
    pub fn fall(&self, place: usize) -> f64 {
        self.fighters[place].stubbornness * self.hit_point(place)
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
            others.iter().fold((one.power + one.legacy + self.drain_for(one.is_friend)) * bulk, |sum, (power, most)| {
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
            let reaches = |friend: &Fighter| gap(foe, friend) <= menace.range.max(menace.reach) + menace.stride;
            let shared = self.friends().filter(|(_, friend)| reaches(friend)).count().max(1) as f64;
            let friend = &self.fighters[place];
            let share = if gap(foe, friend) <= 1 { 1.0 } else { f64::from(reaches(friend)) / shared.sqrt() };
            share * menace.blows.chance_of_losing(friend.hp)
        };
        self.foes().map(danger).sum::<f64>().min(1.0)
    }

    /// The largest of one side, against whom the other's traits are tried when they are for nobody in particular.
    pub fn chief(&self, is_friend: bool) -> Option<usize> {
        let side = self.fighters.iter().enumerate().filter(|(_, it)| it.is_friend == is_friend && it.hp > 0);
        side.min_by_key(|(_, it)| (-it.max_hp, it.thing)).map(|(place, _)| place)
    }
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
            reserve: 0,
            recharge: 0,
            fall: None,
            legacy: 0.0,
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
