//! Plans for the actions that have been learned in the arena. No rule is run to make them.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use smallvec::SmallVec;

use super::balance::Worth;
use super::footing::are_in_line;
use super::key::Key;
use super::lessons::{Ability, Effects, Lesson, Pupil, Spread, Stance};
use super::outcome::Spend;
use super::survey::{Opening, Survey, is_beside};
use super::traits::{Marks, Pair};
use crate::grid::{Rect, Square};
use crate::pack::Reach;
use crate::rules::Target;
use crate::world::World;

/// How many offers are given squares, the best first, unless the survey is thorough.
const MOST_PLACED: usize = 3;
/// The most that a friend's help is expected to multiply a blow by.
const HELP: f64 = 2.2;
/// How near to its target, or its taker, another is taken to be within an area.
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
    /// The terms of each stance that has a friend in it, once they have been wanted.
    helped: [OnceCell<Option<Terms>>; 3],
    /// It catches others too, so that these terms only say whether it is worth trying.
    is_area: bool,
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

    /// How a body would stand to another fighter.
    pub fn stance(&self, world: &World, body: Rect, other: usize) -> Stance {
        let target = &self.balance.fighters[other];
        if other == 0 {
            return Stance::Alone;
        }
        let friends = self.balance.friends().skip(1);
        let mut helpers = friends.filter(|(_, friend)| !target.is_friend && is_beside(friend.body, target.body));
        if !is_beside(body, target.body) || !world.touches(body, target.thing) {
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

    /// Adds what an ability has to offer. Gives false if its lessons will not do, so that it has to be tried.
    pub fn make_offers(&self, ability: Ability, offers: &mut Vec<Offer>) -> bool {
        let (rules, balance) = (self.thinker.rules, self.balance);
        let (action, key) = (rules.action(ability.action), ability.key(&rules.world()));
        let mut offer_here = |target: Target, worth: Worth| {
            let apart = Some((worth, (0, 0)));
            offers.extend((worth.gain > 0.0).then_some(Offer {
                ability,
                key,
                target,
                other: 0,
                apart,
                beside: None,
                helped: Default::default(),
                is_area: false,
            }));
        };
        let aims = match &*self.lesson(ability, key, 0, Stance::Alone) {
            Lesson::Unknown => return false,
            Lesson::Known(effects) if effects.spread == Spread::Odd => return false,
            Lesson::Known(effects) if effects.is_unaimed => {
                let Some(worth) = self.weigh_unaimed(ability, key, effects).filter(|_| effects.spread == Spread::Even)
                else {
                    return !self.is_foe_near();
                };
                if self.orders.targets.is_none() {
                    offer_here(Target::Nothing, worth);
                }
                return true;
            }
            Lesson::Known(effects) => {
                if self.orders.allow(self.actor) {
                    offer_here(Target::Thing(self.actor), self.weigh(0, effects));
                }
                effects.aims
            }
            Lesson::Refused(aims) => *aims,
        };
        let (is_area, must_touch) = (Cell::new(false), rules.must_touch(self.actor, ability.action, ability.with));
        for (other, fighter) in balance.fighters.iter().enumerate().skip(1) {
            let is_aimed_at =
                if fighter.is_friend { aims.friends && !balance.is_careless } else { aims.foes || !aims.friends };
            let has_tags = || action.needs.iter().all(|tag| rules.world().stats(fighter.thing).tags.has(tag));
            if !is_aimed_at || !self.orders.allow(fighter.thing) || !has_tags() {
                continue;
            }
            let apart = if must_touch { Some(None) } else { self.terms(ability, key, other, Stance::Apart, &is_area) };
            // What can be done from afar is looked at close up only by one who is.
            let is_far = matches!(apart, Some(Some(_)))
                && !self.is_thorough
                && !is_beside(balance.fighters[0].body, fighter.body);
            let beside = if is_far { Some(None) } else { self.terms(ability, key, other, Stance::Beside, &is_area) };
            let Some((apart, beside)) = apart.zip(beside) else { return false };
            let is_area = is_area.take();
            if apart.is_some() || beside.is_some() {
                offers.push(Offer {
                    ability,
                    key,
                    target: Target::Thing(fighter.thing),
                    other,
                    apart,
                    beside,
                    helped: Default::default(),
                    is_area,
                });
            }
        }
        true
    }

    /// `None` if the lesson will not do.
    fn terms(&self, ability: Ability, key: Key, other: usize, stance: Stance, is_area: &Cell<bool>) -> Option<Terms> {
        let lesson = self.lesson(ability, key, other, stance);
        let effects = match &*lesson {
            Lesson::Known(effects) if effects.spread != Spread::Odd => effects,
            Lesson::Refused(_) => return Some(None),
            _ => return None,
        };
        let (balance, mut worth) = (self.balance, self.weigh(other, effects));
        let (own, target) = (balance.fighters[0].body, balance.fighters[other].body);
        let mut others = balance.foes().filter(|(place, _)| *place != other);
        if effects.spread == Spread::Area {
            is_area.set(true);
            let geometry = self.thinker.rules.world().board().geometry;
            for (place, _) in others
                .filter(|(_, foe)| geometry.distance(foe.body, target) <= AREA || are_in_line(own, target, foe.body))
            {
                worth.gain += 0.7 * balance.health(place, &effects.other);
            }
        } else if !(effects.spill.health.is_empty() && effects.spill.shifts.is_empty()) {
            // With nobody to spill over on, it all goes to the one.
            let second = others.find(|(_, foe)| self.thinker.rules.world().board().sees_any(own, foe.body));
            match second {
                Some((place, _)) => balance.weigh_lot(&mut worth, place, &effects.spill, None, Spend::Nothing),
                None => worth.gain += balance.health(other, &effects.spill).min(0.5 * worth.gain),
            }
        }
        Some((worth.gain > 0.0).then_some((worth, effects.range)))
    }

    /// Of the openings on each foe, keeps those that no other outdoes from as far.
    fn keep_best_openings(&mut self) {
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

    /// Finds squares for the best offers, and adds their plans. Gives the choices that have to be tried instead.
    pub fn place_offers(&mut self, offers: &[Offer]) -> SmallVec<[(Ability, Target); 2]> {
        let mut offers: SmallVec<[(f64, &Offer); 16]> = offers.iter().map(|offer| (offer.gain(), offer)).collect();
        offers.sort_by(|a, b| b.0.total_cmp(&a.0));
        let offers = offers.iter().map(|(_, offer)| *offer);
        let mut to_try = SmallVec::new();
        let (mut placed, mut best) = (0, 0.0);
        for offer in offers.clone().filter(|offer| !offer.is_area) {
            for (worth, range) in
                offer.apart.into_iter().chain(offer.beside).filter(|(worth, _)| worth.harms && offer.other != 0)
            {
                self.openings.push(Opening { foe: offer.other, range, gain: worth.gain });
            }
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
            best = self.plans[planned..].iter().map(|plan| plan.gain.gain).fold(best, f64::max);
        }
        let geometry = self.thinker.rules.world().board().geometry;
        for offer in offers.filter(|offer| offer.is_area) {
            let distance = geometry.distance(self.spots[0].body, self.balance.fighters[offer.other].body);
            let range = offer.apart.or(offer.beside).map_or((0, 1), |(_, range)| range);
            self.openings.push(Opening { foe: offer.other, range, gain: offer.gain() });
            if offer.gain() > best && distance - self.stride <= range.1 && to_try.len() < MOST_PLACED {
                to_try.push((offer.ability, offer.target));
            }
        }
        self.keep_best_openings();
        to_try
    }

    fn terms_from(&self, offer: &Offer, body: Rect) -> Option<Worth> {
        let stance = self.stance(&self.thinker.rules.world(), body, offer.other);
        self.terms_in(offer, stance, body)
    }

    fn terms_in(&self, offer: &Offer, stance: Stance, body: Rect) -> Option<Worth> {
        let (rules, target) = (self.thinker.rules, self.balance.fighters[offer.other].body);
        let reach = rules.action(offer.ability.action).reach;
        let with_help = |plain: Terms| {
            let terms = || self.terms(offer.ability, offer.key, offer.other, stance, &Cell::default());
            offer.helped[stance as usize - Stance::Engaged as usize].get_or_init(terms).unwrap_or(plain)
        };
        let terms = match stance {
            Stance::Alone => offer.apart,
            Stance::Apart | Stance::Engaged => {
                let terms = offer.apart.filter(|(_, (least, most))| {
                    let world = rules.world();
                    (*least..=*most).contains(&world.board().geometry.distance(body, target))
                        && (reach == Reach::Anywhere
                            || world.can_aim(self.actor, body, self.balance.fighters[offer.other].thing))
                });
                if terms.is_some() && stance == Stance::Engaged { with_help(terms) } else { terms }
            }
            Stance::Helped | Stance::Opposite if matches!(reach, Reach::Touch | Reach::Melee) => {
                with_help(offer.beside)
            }
            _ => offer.beside,
        };
        terms.map(|(worth, _)| worth)
    }

    /// Gives whether it can be done where the thinker stands as well as it could anywhere.
    fn place_here(&mut self, offer: &Offer) -> bool {
        let Some(worth) = self.terms_from(offer, self.spots[0].body) else { return false };
        self.add(0, offer.ability.at(offer.target), worth);
        // Whoever shoots from here can walk afterwards.
        let is_afar = !is_beside(self.spots[0].body, self.balance.fighters[offer.other].body);
        offer.apart.is_some() && (worth.gain >= offer.gain() || is_afar && offer.beside.is_none())
    }

    /// Adds the best square beside the target that it can get to, and the best that is one step away.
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
            if staying.is_some_and(|staying| merit <= staying) || most == 0 {
                break;
            } else if let Some(spot) = self.spot_within(at, most) {
                self.add(spot, offer.ability.at(offer.target), worth);
                most = i32::from(self.spots[spot].cost > 1 && self.footing.is_pinned());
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
