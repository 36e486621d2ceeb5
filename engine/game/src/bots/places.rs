//! The squares that a creature thinks of walking to, and what each is worth: for its ground, for the blows that can reach
//! it, and for the blow that could be struck from there next turn.

use smallvec::SmallVec;

use super::balance::Fighter;
use super::lessons::HIGH_AND_LOW;
use super::menace::Menace;
use super::outcome::Trial;
use super::surroundings::Boon;
use super::survey::{Opening, Plan, Spot, Survey, is_beside};
use crate::grid::{Rect, Square};
use crate::rules::{RuleResult, Seat};
use crate::value::ThingId;
use crate::world::{Place, World};

/// What each square walked is held to cost, in a foe's hit points, so that nobody walks for nothing.
const EFFORT: f64 = 0.01;
/// The share of its blow that a creature must gain to leave a square that it can fight from.
const RESTLESSNESS: f64 = 0.12;
/// How near a creature with no way to strike waits for one.
const QUEUE: i32 = 3;
/// How far it looks for a better square, unless it is in peril.
const SIDESTEP: i32 = 3;
/// The chance of falling at which it thinks of running: with nothing else to do, and with a blow to strike.
const PERIL: [f64; 2] = [0.15, 0.3];
/// The turns with no blow after which a monster wonders whether it ever will strike one.
const LONG_WAIT: u32 = 3;
/// How many squares the packs are asked the worth of.
const MOST_STATED: usize = 200;

impl Survey<'_> {
    pub fn spot(&self, at: Square, cost: i32) -> Spot {
        let world = self.thinker.rules.world();
        let body = Rect::sized(at, self.balance.fighters[0].body.width());
        let (step, stay) = self.footing.terrain(world.terrain(at).def.id);
        let entry = if cost > 0 { step + self.footing.hazard(&world, body) } else { 0.0 };
        let stated = self.stated.iter().find(|(known, _)| *known == at).map_or(0.0, |(_, worth)| *worth);
        // After a long wait, even the poorest blow is worth the walk to it.
        let effort = EFFORT / f64::from(self.waited.saturating_sub(LONG_WAIT).max(1));
        let Boon { shelter, vantage } = self.surroundings.at(&world, body);
        let ground =
            stated + self.footing.caution * shelter - stay - entry - effort * self.balance.unit * f64::from(cost);
        Spot { body, cost, ground, rough: ground + vantage - self.footing.roughly(world.board(), body), vantage }
    }

    /// Asks the packs about the nearest squares that it could walk to, if they say what a position is worth.
    pub fn stated_squares(&self) -> RuleResult<Vec<(Square, f64)>> {
        let (rules, mut stated) = (self.thinker.rules, Vec::new());
        if rules.content.declared.worths.is_empty() || self.balance.is_careless || self.pace == 0 {
            return Ok(stated);
        }
        let here = rules.stated_worth(self.actor)?;
        let squares = self.listed.clone().unwrap_or_else(|| rules.world_mut().within(self.actor, self.pace));
        for (at, _) in squares.into_iter().take(MOST_STATED) {
            let worth = self.thinker.supposing(self.actor, at, || rules.stated_worth(self.actor))? - here;
            stated.extend((worth != 0.0).then_some((at, worth * self.balance.unit)));
        }
        Ok(stated)
    }

    /// The squares that are marked as its own is, if a round's wait on that would hurt. A mark is whatever has been set
    /// down since a foe came, such as the shadow of a falling rock.
    pub fn marked_squares(&self) -> Vec<(Square, f64)> {
        let (rules, balance) = (self.thinker.rules, self.balance);
        let oldest = balance.foes().map(|(_, foe)| foe.thing).min().filter(|_| !balance.is_careless && self.pace > 0);
        let is_a_mark = |thing: &ThingId| {
            let world = rules.world();
            oldest.is_some_and(|foe| *thing > foe)
                && !world.stats(*thing).is_creature()
                && world.knows(self.actor, *thing)
        };
        let Some(mark) = rules.world().things_at(balance.fighters[0].body.min).iter().copied().find(is_a_mark) else {
            return Vec::new();
        };
        let [staying, spared] = [false, true].map(|is_lifted| {
            let wait = || {
                if is_lifted {
                    rules.world_mut().set_place(mark, Place::Gone);
                }
                let is_over =
                    || rules.world().clock().outcome.is_some() || rules.world().clock().current == Some(self.actor);
                rules.end_turn()?;
                (0..2 * balance.fighters.len()).take_while(|_| !is_over()).try_for_each(|_| rules.end_turn())
            };
            let trial = Trial { rules, actor: self.actor, other: None, answer: 0, is_blind: true };
            let outcome = trial.glance(&HIGH_AND_LOW, &wait).unwrap_or_default();
            outcome.lot_of(self.actor).map_or(0.0, |lot| balance.health(0, lot))
        });
        let world = rules.world();
        let alike =
            world.known().filter(|thing| staying < spared && world.stats(*thing).def.id == world.stats(mark).def.id);
        alike.filter_map(|thing| Some((world.facts(thing).at()?, staying - spared))).collect()
    }

    pub fn restlessness(&self) -> f64 {
        RESTLESSNESS * self.balance.fighters[0].power * self.balance.unit
    }

    /// Adds every square that it can walk to for so much.
    pub fn flood(&mut self, limit: i32) {
        if limit <= std::mem::replace(&mut self.flooded, limit) {
            return;
        }
        let squares = self.listed.clone().unwrap_or_else(|| self.thinker.rules.world_mut().within(self.actor, limit));
        let known = self.spots.len();
        for (at, cost) in squares {
            if self.spots[..known].iter().all(|spot| spot.body.min != at) {
                self.spots.push(self.spot(at, cost));
            }
        }
    }

    /// The place in `spots` of a square, if it can be walked to for so much.
    pub fn spot_within(&mut self, at: Square, limit: i32) -> Option<usize> {
        if let Some(place) = self.spots.iter().position(|spot| spot.body.min == at) {
            return (self.spots[place].cost <= limit).then_some(place);
        }
        let cost = match &self.listed {
            Some(listed) => listed.iter().find(|(known, cost)| *known == at && *cost <= limit)?.1,
            None => self.thinker.rules.world_mut().cost_within(self.actor, at, limit)?,
        };
        self.spots.push(self.spot(at, cost));
        Some(self.spots.len() - 1)
    }

    /// How much of the way a foe will come by itself: one who has to, and has nobody nearer to go for. So the first
    /// through a door waits there for its friends, though only for a turn.
    fn approach(&self, foe: usize) -> i32 {
        let (balance, geometry) = (self.balance, self.thinker.rules.world().board().geometry);
        let gap = |friend: &Fighter| geometry.distance(friend.body, balance.fighters[foe].body);
        let is_first = || balance.friends().all(|(_, friend)| gap(friend) + 1 >= gap(&balance.fighters[0]).max(3));
        let comes = |menace: &&Menace| self.waited == 0 && !balance.is_careless && menace.range <= 1 && is_first();
        balance.menace(foe, 0).filter(comes).map_or(0, |menace| menace.stride)
    }

    /// What it is worth to be so many squares' walk from a blow, at the end of this turn.
    fn prospect(&self, opening: &Opening, gap: i32) -> f64 {
        let menace = self.balance.menace(0, opening.foe);
        let (stride, pace) = menace.map_or((self.stride, self.pace), |menace| (menace.stride, menace.pace));
        let share = match gap - stride - self.approach(opening.foe) {
            ..=0 => 1.0 - 0.01 * f64::from(gap.max(0)),
            beyond => 0.35 - 0.6 * f64::from(beyond) / f64::from(pace.max(1)),
        };
        share * opening.gain
    }

    /// The best blow that it could expect next turn from a square, going by distances alone.
    fn outlook(&self, world: &World, body: Rect) -> f64 {
        let gap = |opening: &Opening| {
            world.board().geometry.distance(body, self.balance.fighters[opening.foe].body) - opening.range.1
        };
        self.openings.iter().map(|opening| self.prospect(opening, gap(opening))).reduce(f64::max).unwrap_or(0.0)
    }

    /// Looks closely at the squares of the plans that might be best.
    pub fn settle_places(&mut self) {
        let close_looks = if self.is_thorough { 20 } else { 3 };
        if self.plans.is_empty() {
            return;
        }
        let world = self.thinker.rules.world();
        self.plans.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
        let mut seen: SmallVec<[(Square, f64); 12]> = SmallVec::new();
        let mut plans = std::mem::take(&mut self.plans);
        plans.retain_mut(|plan| {
            let known = seen.iter().find(|(at, _)| *at == plan.to).map(|(_, place)| *place);
            let spot = || self.spots.iter().find(|spot| spot.body.min == plan.to);
            let place = known.or_else(|| {
                let spot = spot().filter(|_| seen.len() < close_looks || plan.cost == 0)?;
                let place = spot.ground - self.footing.closely(&world, spot.body) + self.outlook(&world, spot.body);
                seen.push((plan.to, place));
                Some(place)
            });
            let vantage = spot().filter(|_| plan.gain.harms).map_or(0.0, |spot| spot.vantage);
            plan.place = place.unwrap_or_default() + vantage;
            plan.arrival = plan.place;
            place.is_some()
        });
        self.plans = plans;
    }

    /// Adds the plans that only walk, and the one that does nothing.
    pub fn weigh_walks(&mut self) {
        let (rules, balance) = (self.thinker.rules, self.balance);
        let can_strike = self.plans.iter().any(|plan| plan.gain.harms);
        // With nothing to be saved for, or nobody to fight on, a creature that runs only puts off its end.
        let is_last_stand = balance.is_last || balance.friends().count() == 1;
        let has_a_future = !(balance.is_careless || is_last_stand && can_strike);
        let (here, is_in_peril) = (self.spots[0], has_a_future && balance.peril(0) > PERIL[usize::from(can_strike)]);
        self.is_in_peril = is_in_peril;
        let looks_everywhere = is_in_peril || self.is_thorough || self.stated.iter().any(|(_, worth)| *worth > 0.0);
        if can_strike && !looks_everywhere {
            return;
        } else if !can_strike && self.is_being_picked_off() {
            return self.weigh_hiding();
        } else if self.openings.is_empty() {
            let opening = |(foe, _)| {
                let menace = balance.menace(0, foe);
                let gain = menace.map_or(0.0, |menace| balance.health(foe, &menace.blows)).max(0.3 * balance.unit);
                Opening { foe, range: (0, menace.map_or(1, |menace| menace.best_range)), gain }
            };
            self.openings.extend(balance.foes().filter(|(_, foe)| self.orders.allow(foe.thing)).map(opening));
        }
        let blocked = if balance.is_careless { 0.0 } else { self.footing.blocked_blow(&rules.world()) };
        let mut way = if can_strike { Vec::new() } else { self.way_in() };
        // It has long been where it thought that it could strike from afar, so it goes closer.
        if self.waited >= LONG_WAIT && matches!(way[..], [(_, _, Opening { range: (_, 2..), .. })]) {
            for opening in &mut self.openings {
                opening.range = (0, 1);
            }
            way = self.way_in();
        }
        let outlook = |survey: &Survey, spot: &Spot| match way.last() {
            Some((_, total @ 1.., opening)) => {
                let walked = way.iter().find(|(at, ..)| *at == spot.body.min).map_or(-spot.cost, |(_, cost, _)| *cost);
                survey.prospect(opening, total - walked)
            }
            _ => survey.outlook(&rules.world(), spot.body),
        };
        let is_uneasy = || {
            here.ground < 0.0
                || !self.surroundings.is_empty()
                || blocked > 0.0
                || self.footing.is_bunched()
                || self.is_soft_mark()
        };
        let roam = match balance.is_careless {
            false if looks_everywhere => self.pace,
            false if self.pace > 0 && is_uneasy() => self.pace.min(SIDESTEP),
            _ => 0,
        };
        let mut spots = vec![here];
        if roam > 0 {
            self.flood(roam);
            let mut others: Vec<(f64, Spot)> =
                self.spots[1..].iter().map(|spot| (spot.rough + outlook(self, spot), *spot)).collect();
            others.sort_by(|a, b| b.0.total_cmp(&a.0));
            // The best by distances, and then every few of the rest, in case one is behind a wall.
            let [best, rest] = if self.is_thorough { [8, 16] } else { [3, 4] };
            let later = others.iter().skip(best).step_by(others.len() / rest + 1);
            spots.extend(others.iter().take(best).chain(later).map(|(_, spot)| *spot));
        }
        let is_listed =
            |at: Square| self.listed.as_ref().is_none_or(|listed| listed.iter().any(|(known, _)| *known == at));
        for &(at, cost, _) in way.iter().filter(|(at, cost, _)| (1..=self.pace).contains(cost) && is_listed(*at)) {
            if rules.world().could_stop(self.actor, at) {
                spots.push(self.spot(at, cost));
            }
        }
        let is_placed = way.last().is_none_or(|(_, total, _)| *total == 0);
        let ready = if self.pace > 0 && self.waited < LONG_WAIT { balance.lying_in_wait() } else { 0.0 };
        let leaving = blocked - ready - if is_placed { self.restlessness() } else { 0.0 };
        let (first, mut best_place) = (self.plans.len(), f64::MIN);
        for spot in spots {
            let closely = self.footing.closely(&rules.world(), spot.body);
            let place = spot.ground - closely + outlook(self, &spot) + if spot.cost > 0 { leaving } else { 0.0 };
            if spot.cost <= self.stride {
                best_place = best_place.max(place);
            }
            self.plans.push(Plan::walk(spot, place));
        }
        let staying = self.plans[first].place;
        // What is done first leaves the walk still to be made.
        for plan in self.plans[..first].iter_mut().filter(|plan| plan.cost == 0) {
            plan.arrival = staying;
            plan.place = if can_strike { staying.midpoint(best_place) } else { best_place };
        }
    }

    /// Whether it is a monster that has long struck no blow, and has no way to foes who have a way to it.
    fn is_being_picked_off(&self) -> bool {
        let (rules, balance) = (self.thinker.rules, self.balance);
        let has_a_way = |one: &Fighter, other: &Fighter| {
            let touches = |world: &World, at| world.touches(Rect::sized(at, one.body.width()), other.thing);
            let has_room = |world: &World| {
                let mut around = other.body.grown(one.body.width()).squares();
                around.any(|at| world.could_stop(one.thing, at) && touches(world, at))
            };
            rules.world_mut().nearest_if(one.thing, has_room, touches).is_some()
        };
        let own = &balance.fighters[0];
        self.waited >= LONG_WAIT
            && balance.seat == Seat::Referee
            && !balance.is_careless
            && balance.foes().all(|(_, foe)| !has_a_way(own, foe))
            && balance.foes().any(|(_, foe)| has_a_way(foe, own))
    }

    /// Adds a walk to the nearest square that the fewest foes can see, so that they have to come for it.
    fn weigh_hiding(&mut self) {
        self.flood(self.pace);
        let world = self.thinker.rules.world();
        let watchers = |spot: &&Spot| {
            (self.balance.foes().filter(|(_, foe)| world.board().sees_any(foe.body, spot.body)).count(), spot.cost)
        };
        self.plans.extend(self.spots.iter().min_by_key(watchers).map(|spot| Plan::walk(*spot, 0.0)));
    }

    /// The worth of ending the turn where it stands.
    pub fn staying(&self) -> f64 {
        let (world, here) = (self.thinker.rules.world(), self.spots[0]);
        let idle = self.plans.iter().find(|plan| plan.deed.is_none() && plan.cost == 0);
        idle.map_or_else(
            || here.ground - self.footing.closely(&world, here.body) + self.outlook(&world, here.body),
            |plan| plan.place,
        )
    }

    /// Whether it can strike from afar, and is where a foe who cannot would soon have it.
    fn is_soft_mark(&self) -> bool {
        let (balance, geometry) = (self.balance, self.thinker.rules.world().board().geometry);
        balance.foes().any(|(place, foe)| {
            let both = balance.menace(0, place).zip(balance.menace(place, 0));
            both.is_some_and(|(own, theirs)| {
                own.best_range.max(own.reach) > theirs.reach
                    && theirs.range <= 1
                    && geometry.distance(foe.body, balance.fighters[0].body) <= 2
            })
        })
    }

    /// The way to the nearest square from which it could harm a foe, with the cost so far at each square. If every
    /// such square is taken, it leads to where it can wait for one.
    fn way_in(&mut self) -> Vec<(Square, i32, Opening)> {
        let (rules, balance, size) = (self.thinker.rules, self.balance, self.spots[0].body.width());
        // A much better blow is worth the walk to it.
        let best = self.openings.iter().map(|opening| opening.gain).fold(0.0, f64::max);
        let tiers = [(0.4 * best, 0), (0.0, 0), (0.0, QUEUE)];
        for (least_gain, slack) in tiers {
            let opening_from = |world: &World, at: Square| {
                let body = Rect::sized(at, size);
                self.openings.iter().copied().find(|opening| {
                    let foe = &balance.fighters[opening.foe];
                    let distance = world.board().geometry.distance(body, foe.body);
                    opening.gain >= least_gain
                        && match opening.range.1.max(slack) {
                            ..=1 => is_beside(body, foe.body) && world.touches(body, foe.thing),
                            most => {
                                (opening.range.0..=most).contains(&distance)
                                    && world.can_aim(self.actor, body, foe.thing)
                            }
                        }
                })
            };
            let has_room = |world: &World| {
                self.openings.iter().any(|opening| {
                    let around =
                        balance.fighters[opening.foe].body.grown(opening.range.1.clamp(slack.max(1), 8) + size - 1);
                    around.squares().any(|at| world.could_stop(self.actor, at) && opening_from(world, at).is_some())
                })
            };
            let mut world = rules.world_mut();
            let Some((end, _)) = world.nearest_if(self.actor, has_room, |world, at| opening_from(world, at).is_some())
            else {
                continue;
            };
            let Some(opening) = opening_from(&world, end) else { continue };
            let path = world.walk_to(self.actor, end, None).unwrap_or_default();
            // With no friend in the way to wait behind, it is the place itself that keeps a hero from its foes.
            let is_joined = |friend: &Fighter| balance.foes().any(|(_, foe)| world.touches(friend.body, foe.thing));
            let is_barred = || balance.seat == Seat::Heroes && !balance.friends().any(|(_, friend)| is_joined(friend));
            self.is_cut_off = slack > 0 && (path.is_empty() || is_barred());
            let start = (self.spots[0].body.min, 0, opening);
            return [start]
                .into_iter()
                .chain(path.into_iter().map(|stride| (stride.to, stride.cost, opening)))
                .collect();
        }
        self.is_cut_off = true;
        Vec::new()
    }
}
