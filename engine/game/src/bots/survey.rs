//! Everything that a creature could do next, and where from, each with its worth.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::Thinker;
use super::balance::Balance;
use super::footing::Footing;
use super::lessons::{self, Ability};
use super::offers::Offering;
use super::surroundings::Surroundings;
use super::traits::Marks;
use super::weighing::Worth;
use crate::grid::{Rect, Square};
use crate::pack::{Aim, Learning};
use crate::rules::{Choice, Expectation, RuleResult, Target};
use crate::value::ThingId;

/// An area is tried if its footprint promises this share of the best plain offer.
const DOUBT: f64 = 0.8;

/// How freely a creature may walk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Walking {
    /// Toward its foes, away from them, or to better ground.
    #[default]
    Freely,
    /// Only to where it can act this turn.
    ToAct,
    /// Not at all.
    Never,
}

/// What a tactic leaves open.
#[derive(Clone, Debug, Default)]
pub struct Orders {
    /// Only these actions, by their indices.
    pub actions: Option<SmallVec<[usize; 4]>>,
    /// Aimed only at these.
    pub targets: Option<SmallVec<[ThingId; 8]>>,
    /// How it may walk.
    pub walking: Walking,
    /// The rules are asked about each square, since they have just forbidden what the arena allowed.
    pub is_wary: bool,
}

impl Orders {
    pub(super) fn allow(&self, target: ThingId) -> bool {
        self.targets.as_ref().is_none_or(|targets| targets.contains(&target))
    }
}

/// A walk, an action, both or neither.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub to: Square,
    /// Squares of movement.
    pub cost: i32,
    pub deed: Option<Choice>,
    /// The option to take at the first question that the deed leaves open.
    pub answer: usize,
    pub gain: Worth,
    /// The worth of the square that it expects to end its turn on.
    pub place: f64,
    /// The worth of the square that it walks to, and of the one that it sets out from.
    pub arrival: f64,
    pub staying: f64,
    /// The deed has been tried in the game itself, and may be of a sort that leads on to another.
    pub is_tried: bool,
    /// The deed plays something out of a hand, so that the next turn will have less to choose from.
    pub is_from_hand: bool,
}

impl Plan {
    /// What it gains over doing nothing. Two surveys may count a square's worth from different marks, but not this.
    pub fn progress(&self) -> f64 {
        self.gain.gain + self.place - self.staying
    }

    /// A walk with no deed, to a square of such worth.
    pub fn walk(spot: Spot, place: f64) -> Plan {
        Plan {
            to: spot.body.min,
            cost: spot.cost,
            deed: None,
            answer: 0,
            gain: Worth::default(),
            place,
            arrival: place,
            staying: 0.0,
            is_tried: false,
            is_from_hand: false,
        }
    }

    /// What its deed does to a foe on average, if the arena has shown that.
    pub fn expectation(&self) -> Option<Expectation> {
        let Worth { wounds, fells, .. } = self.gain;
        self.deed.filter(|_| !self.is_tried && wounds > 0.0).map(|deed| Expectation { deed, wounds, fells })
    }

    pub fn worth(&self) -> f64 {
        self.gain.gain + self.place
    }
}

/// A square to stand on.
#[derive(Clone, Copy)]
pub struct Spot {
    pub body: Rect,
    pub cost: i32,
    /// What the ground and the walk cost, and that with the foes' blows as far as distances tell.
    pub ground: f64,
    pub rough: f64,
    /// What a blow gains by being struck from there. `rough` includes it.
    pub vantage: f64,
}

/// A way to harm a foe, wherever it might be taken from.
#[derive(Clone, Copy)]
pub struct Opening {
    pub foe: usize,
    pub range: (i32, i32),
    pub gain: f64,
}

pub struct Survey<'a> {
    pub thinker: Thinker<'a>,
    pub balance: &'a Balance<'a>,
    pub footing: Footing<'a>,
    pub surroundings: Surroundings,
    pub orders: &'a Orders,
    pub actor: ThingId,
    /// Where it stands is first. The rest are those that it has thought of walking to.
    pub spots: Vec<Spot>,
    pub plans: Vec<Plan>,
    /// It looks at every square and every way to act, and not only at the likeliest.
    pub is_thorough: bool,
    /// How far `spots` has been filled with every square.
    pub flooded: i32,
    pub openings: SmallVec<[Opening; 12]>,
    /// Every square that it can walk to, if the walking action had to be asked about each.
    pub listed: Option<Vec<(Square, i32)>>,
    /// How far it can go this turn, and how far before acting.
    pub pace: i32,
    pub stride: i32,
    /// The turns in a row that it has ended with foes about and no blow struck.
    pub waited: u32,
    /// It knows of no way to get at any foe.
    pub is_cut_off: bool,
    /// A blow that it had planned has turned out not to be legal.
    pub is_balked: bool,
    /// It is so likely to fall that it thinks of running.
    pub is_in_peril: bool,
    /// Something that it has would harm a foe, from somewhere.
    pub has_means: bool,
    /// The squares that are marked for harm, or that the packs say are better or worse than its own, and by how much.
    pub stated: Vec<(Square, f64)>,
    /// By each fighter's place: the thinker's traits and that one's, where they name each other.
    pub personal: Vec<OnceCell<[Option<Box<Marks>>; 2]>>,
}

impl<'a> Survey<'a> {
    pub fn new(
        thinker: Thinker<'a>,
        balance: &'a Balance<'a>,
        orders: &'a Orders,
        allowance: Option<(i32, Option<i32>)>,
        waited: u32,
        is_thorough: bool,
    ) -> RuleResult<Survey<'a>> {
        let actor = balance.fighters[0].thing;
        let listed = allowance.is_none().then(|| thinker.rules.walks(actor)).transpose()?;
        let farthest = listed.iter().flatten().map(|(_, cost)| *cost).max().unwrap_or(0);
        let (pace, stride) = allowance.unwrap_or((farthest, None));
        let mut survey = Survey {
            thinker,
            balance,
            footing: Footing::new(thinker, balance, waited),
            surroundings: Surroundings::of(balance, pace),
            waited,
            orders,
            actor,
            spots: Vec::new(),
            plans: Vec::new(),
            is_thorough,
            flooded: 0,
            openings: SmallVec::new(),
            listed,
            pace,
            stride: stride.unwrap_or(pace),
            is_cut_off: false,
            is_balked: false,
            is_in_peril: false,
            has_means: false,
            stated: Vec::new(),
            personal: vec![OnceCell::new(); balance.fighters.len()],
        };
        survey.stated = [survey.marked_squares(), survey.stated_squares()?].concat();
        survey.spots = vec![survey.spot(balance.fighters[0].body.min, 0)];
        Ok(survey)
    }

    /// Adds the plans of every ability.
    pub fn weigh_abilities(&mut self, abilities: &[Ability]) -> RuleResult {
        let (rules, is_fight) = (self.thinker.rules, self.balance.is_fight());
        let (mut to_try, mut idle) = (SmallVec::<[Ability; 8]>::new(), SmallVec::<[Ability; 8]>::new());
        let (mut offers, mut areas) = (Vec::with_capacity(3 * abilities.len()), Vec::new());
        let minds_its_way = self.minds_its_way();
        for &ability in abilities {
            let (action, offered) = (rules.action(ability.action), offers.len());
            // The arena has a fight on, and a rule may be another outside one.
            let is_learned = action.learning == Learning::Once
                && rules.content.declared.worths.is_empty()
                && lessons::can_be_learned(&rules.world(), self.actor, ability);
            if is_learned && !is_fight && self.is_only_for_fights(ability) {
                continue;
            }
            match if is_learned && is_fight { self.make_offers(ability, &mut offers) } else { Offering::Unknown } {
                Offering::Plain if minds_its_way && action.aim == Aim::Thing => to_try.push(ability),
                Offering::Plain => idle.extend((offers.len() == offered).then_some(ability)),
                Offering::Area(area) => areas.push(area),
                Offering::Unknown => {
                    offers.truncate(offered);
                    to_try.push(ability);
                }
            }
        }
        self.reserve_for_the_immune(&mut offers);
        let best = self.place_offers(&offers);
        let mut layings = Vec::new();
        for area in &areas {
            layings.extend(self.layings(area, DOUBT * best).into_iter().map(|laying| (area, laying)));
        }
        self.keep_best_openings();
        // A rule may forbid in the arena what it allows here.
        if self.openings.is_empty() && self.orders.targets.is_none() {
            to_try.extend(idle);
        }
        self.try_abilities(&to_try, layings)?;
        self.has_means = !self.openings.is_empty();
        self.settle_places();
        Ok(())
    }

    /// Whether it can walk, and has a blow that hangs on how it does.
    pub fn minds_its_way(&self) -> bool {
        let minds = |(foe, _)| self.balance.menace(0, foe).is_some_and(|menace| menace.minds_its_way);
        self.stride > 0 && !self.balance.is_careless && self.balance.foes().any(minds)
    }

    pub fn add(&mut self, spot: usize, deed: Choice, mut gain: Worth) -> &mut Plan {
        let spot = self.spots[spot];
        // Two who only ever guard themselves would wait for each other for ever. One who backs up a fighter is not waiting.
        let is_backing = || {
            matches!(deed.target, Target::Thing(thing) if thing != self.actor)
                && self.balance.friends().any(|(_, friend)| self.thinker.has_just_struck(friend.thing))
        };
        if !gain.harms && self.waited > 1 && self.balance.is_fight() && !is_backing() {
            gain.gain = gain.gain.min(gain.gain / f64::from(self.waited).powi(3));
        }
        // To fell a foe is as good a way out of its reach as to run.
        if let (Target::Thing(foe), true) = (deed.target, gain.fells > 0.0) {
            let place = self.balance.place_of(foe);
            gain.gain += place.map_or(0.0, |place| self.balance.spoils(place, spot.body.min, gain.fells, gain.gain));
            let world = self.thinker.rules.world();
            let dread = world.facts(foe).body().map_or(0.0, |foe| self.footing.dread(world.board(), foe, spot.body));
            gain.gain += gain.fells * dread;
        }
        self.plans.push_mut(Plan { deed: Some(deed), gain, ..Plan::walk(spot, spot.rough) })
    }
}

#[inline]
pub fn is_beside(one: Rect, other: Rect) -> bool {
    let (across, down) = one.gap(other);
    across <= 1 && down <= 1
}
