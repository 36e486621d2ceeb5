//! Plans for the actions that have been learned in the arena. No rule is run to make them.

use std::cell::OnceCell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::areas::Area;
use super::footprint::Footprint;
use super::key::Key;
use super::lessons::{Ability, Aims, Effects, Lesson, Pupil, Spread, Stance};
use super::outcome::Spend;
use super::survey::{Opening, Survey, is_beside};
use super::traits::{Marks, Pair, Slot};
use super::weighing::Worth;
use crate::grid::{Rect, Square};
use crate::name::name;
use crate::pack::{Aim, Reach};
use crate::rules::{Exemption, Target};
use crate::world::World;

/// How many offers are given squares, the best first, unless the survey is thorough.
const MOST_PLACED: usize = 3;
/// The most that a friend's help is expected to multiply a blow by.
const HELP: f64 = 2.2;
/// How near to its taker another is taken to be within an area that has no aim.
const AREA: i32 = 2;

/// What an action is worth in one stance, and the distances that it can be taken from.
type Terms = Option<(Worth, (i32, i32))>;

/// An ability at one fighter, before any thought of where from.
pub struct Offer {
    ability: Ability,
    key: Key,
    target: Target,
    other: usize,
    apart: Terms,
    beside: Terms,
    /// It is a long shot, which is learned in no crowd.
    is_far: bool,
    /// The terms of each stance that has a third creature in it, once they have been wanted.
    crowded: [OnceCell<Option<Terms>>; 4],
}

/// What the lessons make of an ability.
#[expect(clippy::large_enum_variant, reason = "it is taken apart at once")]
pub enum Offering {
    /// Its offers, if it has any, have been added.
    Plain,
    Area(Area),
    /// They will not do, so it has to be tried.
    Unknown,
}

impl Offer {
    fn gain(&self) -> f64 {
        self.apart.iter().chain(&self.beside).map(|(worth, _)| worth.gain).fold(0.0, f64::max)
    }
}

impl Survey<'_> {
    /// Calls `with` on the thinker and another fighter, as the arena is to be told of them.
    fn with_pupils<T>(&self, other: usize, with: impl FnOnce([Pupil; 2]) -> T) -> T {
        let fighters = [0, other].map(|place| &self.balance.fighters[place]);
        let pairs = [Pair::new(self.actor, fighters[1].thing), Pair::new(fighters[1].thing, self.actor)];
        let plain =
            fighters.map(|fighter| fighter.profile.marks(self.thinker.rules.state, fighter.thing, self.balance.seat));
        let personal = self.personal[other].get_or_init(|| {
            [0, 1].map(|who| {
                plain[who]
                    .may_name(fighters[1 - who].thing)
                    .then(|| Box::new(Marks::of(&self.thinker.rules.world(), pairs[who], self.balance.seat)))
            })
        });
        with([0, 1].map(|who| Pupil {
            pair: pairs[who],
            breed: fighters[who].breed(),
            marks: personal[who].as_deref().unwrap_or(plain[who]),
        }))
    }

    /// A digest of the thinker's traits and another's.
    pub fn traits_key(&self, other: usize) -> Key {
        self.with_pupils(other, |[own, theirs]| own.marks.key.and(theirs.marks.key))
    }

    pub fn lesson(&self, ability: Ability, key: Key, other: usize, stance: Stance) -> Rc<Lesson> {
        self.with_pupils(other, |pupils| self.thinker.lesson(ability, key, pupils, stance))
    }

    pub fn footprint(&self, ability: Ability, key: Key, other: usize, stance: Stance) -> Option<Footprint> {
        self.with_pupils(other, |pupils| self.thinker.footprint(ability, key, pupils, stance))
    }

    /// How a body would stand to another fighter.
    pub fn stance(&self, world: &World, body: Rect, other: usize) -> Stance {
        let target = &self.balance.fighters[other];
        if other == 0 {
            return Stance::Alone;
        }
        let friends = self.balance.friends().skip(1);
        let mut helpers = friends.filter(|(_, friend)| !target.is_friend && is_beside(friend.body, target.body));
        if !is_beside(body, target.body) || !world.touches(body, target.thing) {
            if !target.is_friend && self.balance.foes().any(|(place, foe)| place != other && is_beside(body, foe.body))
            {
                return Stance::Pressed;
            }
            return if helpers.next().is_some() { Stance::Engaged } else { Stance::Apart };
        }
        let mut stance = Stance::Beside;
        for (_, friend) in helpers {
            let (near, far, middle) = (body, friend.body, target.body);
            let opposite = |axis: fn(Square) -> i32| {
                let side = |body: Rect| {
                    i32::from(axis(body.min) > axis(middle.max)) - i32::from(axis(body.max) < axis(middle.min))
                };
                side(near) == -side(far)
            };
            if opposite(|at| at.x) && opposite(|at| at.y) {
                return Stance::Opposite;
            }
            stance = Stance::Helped;
        }
        stance
    }

    /// What a lesson's figures are worth here.
    pub fn weigh(&self, other: usize, effects: &Effects) -> Worth {
        let mut worth = Worth::default();
        self.balance.weigh_lot(&mut worth, 0, &effects.own, Some(other), effects.spend);
        if other != 0 && !effects.is_unaimed {
            self.balance.weigh_lot(&mut worth, other, &effects.other, Some(other), effects.spend);
        }
        worth
    }

    /// Whether an ability is known to give its taker an effect and heal nothing, which is worth nothing with no foe about.
    pub fn is_only_for_fights(&self, ability: Ability) -> bool {
        let key = ability.key(&self.thinker.rules.world());
        let is_a_boost = |effects: &Effects| {
            effects.spread == Spread::Even
                && effects.own.health.is_empty()
                && effects.own.shifts.iter().any(|shift| matches!(shift.slot, Slot::Effect(_)))
        };
        self.lesson(ability, key, 0, Stance::Alone).effects().is_some_and(is_a_boost)
    }

    /// Adds what an ability has to offer.
    pub fn make_offers(&self, ability: Ability, offers: &mut Vec<Offer>) -> Offering {
        let (rules, balance) = (self.thinker.rules, self.balance);
        let (action, key) = (rules.action(ability.action), ability.key(&rules.world()));
        let as_an_area = || match self.area_of(ability, key) {
            Ok(area) => area.map_or(Offering::Plain, Offering::Area),
            Err(()) => Offering::Unknown,
        };
        if action.aim == Aim::Square {
            return as_an_area();
        }
        let mut offer = |target: Target, other: usize, [apart, beside]: [Terms; 2], is_far: bool| {
            if apart.is_some() || beside.is_some() {
                offers.push(Offer { ability, key, target, other, apart, beside, is_far, crowded: Default::default() });
            }
        };
        let here = |worth: Worth| (worth.gain > 0.0).then_some((worth, (0, 0)));
        let aims = match &*self.lesson(ability, key, 0, Stance::Alone) {
            Lesson::Unknown => return Offering::Unknown,
            Lesson::Known(effects) if effects.spread == Spread::Odd => return Offering::Unknown,
            // It may be for some sorts of foe only, as may one that is refused here.
            Lesson::Known(effects) if effects.is_unaimed && effects.is_idle() => Aims::default(),
            Lesson::Known(effects) if effects.is_unaimed => {
                let worth = (effects.spread == Spread::Even).then(|| self.weigh_unaimed(ability, key, effects));
                let Some(worth) = worth.flatten() else {
                    return if self.is_foe_near() { Offering::Unknown } else { Offering::Plain };
                };
                if self.orders.targets.is_none() {
                    offer(Target::Nothing, 0, [here(worth), None], false);
                }
                return Offering::Plain;
            }
            Lesson::Known(effects) if effects.spread == Spread::Area && !effects.aims.friends && !effects.aims.foes => {
                return if self.is_foe_near() { Offering::Unknown } else { Offering::Plain };
            }
            Lesson::Known(effects) => {
                if self.orders.allow(self.actor) {
                    offer(Target::Thing(self.actor), 0, [here(self.weigh(0, effects)), None], false);
                }
                effects.aims
            }
            Lesson::Refused(aims) => *aims,
        };
        let must_touch = rules.must_touch(self.actor, ability.action, ability.with);
        for (other, fighter) in balance.fighters.iter().enumerate().skip(1) {
            let is_aimed_at =
                if fighter.is_friend { aims.friends && !balance.is_careless } else { aims.foes || !aims.friends };
            let has_tags = || action.needs.iter().all(|tag| rules.world().stats(fighter.thing).tags.has(tag));
            if !is_aimed_at || !self.orders.allow(fighter.thing) || !has_tags() {
                continue;
            }
            let (own, target) = (balance.fighters[0].body, Target::Thing(fighter.thing));
            let (mut terms, mut goes_farther) = ([None; 2], false);
            for (index, stance) in [Stance::Apart, Stance::Beside].into_iter().enumerate().skip(must_touch.into()) {
                // What can be done from afar is looked at close up only by one who is.
                if terms[0].is_some() && !self.is_thorough && !is_beside(own, fighter.body) {
                    break;
                }
                match &*self.lesson(ability, key, other, stance) {
                    Lesson::Known(effects) if effects.is_unaimed && effects.other.is_empty() => {}
                    Lesson::Known(effects) if effects.is_unaimed => return Offering::Unknown,
                    Lesson::Known(effects) if effects.spread == Spread::Even => {
                        terms[index] = self.terms(other, effects);
                        goes_farther |= effects.goes_farther;
                    }
                    Lesson::Known(effects) if effects.spread == Spread::Area => return as_an_area(),
                    Lesson::Refused(_) => {}
                    _ => return Offering::Unknown,
                }
            }
            offer(target, other, terms, false);
            let distance = || rules.world().board().geometry.distance(own, fighter.body);
            if goes_farther && terms[0].is_some_and(|(_, (_, most))| distance() > most) {
                let far = self.terms_of(ability, key, other, Stance::far(distance())).flatten();
                offer(target, other, [far.map(|(worth, _)| (worth, (distance(), distance()))), None], true);
            }
        }
        Offering::Plain
    }

    /// `None` if the lesson will not do.
    fn terms_of(&self, ability: Ability, key: Key, other: usize, stance: Stance) -> Option<Terms> {
        match &*self.lesson(ability, key, other, stance) {
            Lesson::Known(effects) if effects.spread != Spread::Odd => Some(self.terms(other, effects)),
            Lesson::Refused(_) => Some(None),
            _ => None,
        }
    }

    fn terms(&self, other: usize, effects: &Effects) -> Terms {
        let (balance, mut worth) = (self.balance, self.weigh(other, effects));
        if !effects.spill.is_empty() {
            let is_seen = |body| self.thinker.rules.world().board().sees_any(balance.fighters[0].body, body);
            // With nobody to spill over on, it all goes to the one.
            match balance.foes().find(|(place, foe)| *place != other && is_seen(foe.body)) {
                Some((place, _)) => balance.weigh_lot(&mut worth, place, &effects.spill, None, Spend::Nothing),
                None => worth.gain += balance.health(other, &effects.spill).min(0.5 * worth.gain),
            }
        }
        (worth.gain > 0.0).then_some((worth, effects.range))
    }

    /// Of the openings on each foe, keeps those that no other outdoes from as far.
    pub fn keep_best_openings(&mut self) {
        let all = std::mem::take(&mut self.openings);
        for opening in all {
            let outdoes = |other: &Opening| {
                other.foe == opening.foe && other.gain >= opening.gain && other.range.1 >= opening.range.1
            };
            if !self.openings.iter().any(outdoes) {
                self.openings.push(opening);
            }
        }
    }

    /// For an action with no target, which may do the same to every friend or to every foe in sight.
    fn weigh_unaimed(&self, ability: Ability, key: Key, effects: &Effects) -> Option<Worth> {
        let (rules, balance) = (self.thinker.rules, self.balance);
        let mut worth = self.weigh(0, effects);
        for (place, other) in balance.fighters.iter().enumerate().skip(1).filter(|(_, other)| other.hp > 0) {
            let is_in_sight = || rules.world().board().sees_any(balance.fighters[0].body, other.body);
            let is_touched = if other.is_friend { effects.aims.friends } else { effects.aims.foes && is_in_sight() };
            match is_touched.then(|| self.lesson(ability, key, place, Stance::Apart)).as_deref() {
                Some(Lesson::Known(effects)) => {
                    balance.weigh_lot(&mut worth, place, &effects.other, None, Spend::Nothing)
                }
                Some(Lesson::Unknown) => return None,
                Some(Lesson::Refused(_)) | None => {}
            }
        }
        Some(worth)
    }

    /// Whether the thinker could get to a foe's side this turn, going by distances.
    fn is_foe_near(&self) -> bool {
        let (geometry, own) = (self.thinker.rules.world().board().geometry, self.spots[0].body);
        self.balance.foes().any(|(_, foe)| geometry.distance(own, foe.body) <= self.stride + AREA)
    }

    /// Keeps what runs out for a foe whom nothing else on its side can harm.
    pub fn reserve_for_the_immune(&self, offers: &mut Vec<Offer>) {
        let (balance, rules) = (self.balance, self.thinker.rules);
        let runs_out = |offer: &Offer| rules.action(offer.ability.action).tags.has(name!("spends"));
        let harms = |offer: &Offer, foe: usize| {
            offer.other == foe && offer.apart.iter().chain(&offer.beside).any(|(worth, _)| worth.harms)
        };
        let is_proof = |foe: &usize| {
            balance.friends().skip(1).all(|(friend, _)| balance.harm(friend, *foe) == 0.0)
                && offers.iter().all(|offer| !harms(offer, *foe) || runs_out(offer))
        };
        let proof: SmallVec<[usize; 2]> = balance.foes().map(|(foe, _)| foe).filter(is_proof).collect();
        let is_needed = |offer: &&Offer| proof.iter().any(|foe| harms(offer, *foe));
        let kept: SmallVec<[Ability; 2]> = offers.iter().filter(is_needed).map(|offer| offer.ability).collect();
        offers.retain(|offer| balance.is_careless || proof.contains(&offer.other) || !kept.contains(&offer.ability));
    }

    /// Finds squares for the best offers, and adds their plans. Gives the most that one of them gains.
    pub fn place_offers(&mut self, offers: &[Offer]) -> f64 {
        let mut offers: SmallVec<[(f64, &Offer); 16]> = offers.iter().map(|offer| (offer.gain(), offer)).collect();
        offers.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut placed, mut best) = (0, 0.0);
        for (_, offer) in offers {
            let (planned, is_wanted) =
                (self.plans.len(), self.is_thorough || placed < MOST_PLACED && HELP * offer.gain() > best);
            let is_served = self.place_here(offer);
            if is_wanted && (!is_served || self.is_thorough) && self.stride > 0 && offer.other != 0 {
                if offer.beside.is_some() {
                    self.place_beside(offer);
                }
                if offer.apart.is_some() {
                    self.place_apart(offer);
                }
            }
            placed += usize::from(self.plans.len() > planned);
            // It is no use to wait in range for a shot that the rules forbid.
            let apart = offer.apart.filter(|_| !self.orders.is_wary || self.plans.len() > planned);
            let harms = |(worth, _): &(Worth, _)| worth.harms && offer.other != 0;
            for (worth, range) in apart.into_iter().chain(offer.beside).filter(harms) {
                self.openings.push(Opening { foe: offer.other, range, gain: worth.gain });
            }
            best = self.plans[planned..].iter().map(|plan| plan.gain.gain).fold(best, f64::max);
        }
        best
    }

    fn terms_from(&self, offer: &Offer, body: Rect) -> Option<Worth> {
        let stance = self.stance(&self.thinker.rules.world(), body, offer.other);
        self.terms_in(offer, stance, body).filter(|_| !self.is_forbidden(offer, body.min))
    }

    fn terms_in(&self, offer: &Offer, stance: Stance, body: Rect) -> Option<Worth> {
        let (rules, target) = (self.thinker.rules, self.balance.fighters[offer.other].body);
        let reach = rules.action(offer.ability.action).reach;
        let in_a_crowd = |index: usize, plain: Terms| {
            let terms = || self.terms_of(offer.ability, offer.key, offer.other, stance);
            offer.crowded[index].get_or_init(terms).unwrap_or(plain)
        };
        let terms = match stance {
            Stance::Alone => offer.apart,
            Stance::Apart | Stance::Far(_) | Stance::Pressed | Stance::Engaged => {
                let terms = offer.apart.filter(|(_, (least, most))| {
                    let world = rules.world();
                    (*least..=*most).contains(&world.board().geometry.distance(body, target))
                        && (reach == Reach::Anywhere
                            || world.can_aim(self.actor, body, self.balance.fighters[offer.other].thing))
                });
                match terms {
                    _ if offer.is_far => terms.filter(|_| stance != Stance::Pressed),
                    Some(_) if stance == Stance::Pressed => in_a_crowd(0, terms),
                    Some(_) if stance == Stance::Engaged => in_a_crowd(1, terms),
                    _ => terms,
                }
            }
            Stance::Helped | Stance::Opposite if matches!(reach, Reach::Touch | Reach::Melee) => {
                in_a_crowd(2 + usize::from(stance == Stance::Opposite), offer.beside)
            }
            _ => offer.beside,
        };
        terms.map(|(worth, _)| worth)
    }

    fn is_forbidden(&self, offer: &Offer, at: Square) -> bool {
        let ask = || self.thinker.rules.check_target(self.actor, offer.ability.at(offer.target), Exemption::Free);
        self.orders.is_wary && matches!(self.thinker.supposing(self.actor, at, ask), Ok(Err(_)))
    }

    /// Gives whether it can be done where the thinker stands as well as it could anywhere.
    fn place_here(&mut self, offer: &Offer) -> bool {
        let Some(worth) = self.terms_from(offer, self.spots[0].body) else { return false };
        self.add(0, offer.ability.at(offer.target), worth);
        // Whoever shoots from here can walk afterwards.
        offer.apart.is_some() && worth.gain >= offer.gain() && self.surroundings.is_empty()
    }

    /// Adds the best square beside the target that it can get to, and the best that is one step away. The expert has them all.
    fn place_beside(&mut self, offer: &Offer) {
        let (own, target) = (self.spots[0].body, &self.balance.fighters[offer.other]);
        let mut ring: SmallVec<[(f64, Square, Worth); 8]> = SmallVec::new();
        let corners = Rect::spanning(target.body.min.offset(-own.width(), -own.width()), target.body.max.offset(1, 1));
        for at in corners.squares().filter(|at| *at != own.min) {
            let (world, body) = (self.thinker.rules.world(), Rect::sized(at, own.width()));
            let distance = world.board().geometry.distance(Rect::sized(own.min, 1), Rect::sized(at, 1));
            if distance > self.stride || !world.could_stop(self.actor, at) {
                continue;
            }
            let stance = self.stance(&world, body, offer.other);
            if !stance.is_apart()
                && let Some(worth) = self.terms_in(offer, stance, body)
            {
                ring.push((worth.gain + self.spot(at, distance).rough, at, worth));
            }
        }
        ring.sort_by(|a, b| b.0.total_cmp(&a.0));
        let staying = self
            .plans
            .last()
            .filter(|plan| plan.deed == Some(offer.ability.at(offer.target)))
            .map(|plan| plan.worth() + self.restlessness());
        let mut most = self.stride;
        for (merit, at, worth) in ring {
            if !self.is_thorough && (staying.is_some_and(|staying| merit <= staying) || most == 0) {
                break;
            } else if let Some(spot) = self.spot_within(at, most).filter(|_| !self.is_forbidden(offer, at)) {
                self.add(spot, offer.ability.at(offer.target), worth);
                if !self.is_thorough {
                    most = i32::from(self.spots[spot].cost > 1 && self.footing.is_pinned());
                }
            }
        }
    }

    /// Adds the best square in range of the target, and the best that is one step away.
    fn place_apart(&mut self, offer: &Offer) {
        self.flood(self.stride);
        let target = self.balance.fighters[offer.other].body;
        let mut spots: Vec<usize> =
            (1..self.spots.len()).filter(|spot| self.spots[*spot].cost <= self.stride).collect();
        spots.retain(|spot| !is_beside(self.spots[*spot].body, target));
        spots.sort_by(|a, b| self.spots[*b].rough.total_cmp(&self.spots[*a].rough));
        let mut most = self.stride;
        for spot in spots {
            let worth =
                (self.spots[spot].cost <= most).then(|| self.terms_from(offer, self.spots[spot].body)).flatten();
            if let Some(worth) = worth {
                self.add(spot, offer.ability.at(offer.target), worth);
                most = i32::from(self.spots[spot].cost > 1 && self.footing.is_pinned());
            }
        }
    }
}
