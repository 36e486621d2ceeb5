//! Outside a fight one order moves the whole party. It is carried out as the moves and ended turns that players would
//! otherwise choose one by one, so rounds pass, traps spring and triggers fire just as they would.

use std::collections::BTreeSet;

use super::plans::{Plan, forecast, walking};
use crate::game::bots::StallGuard;
use crate::game::{Failure, Game, Move};
use crate::grid::{Rect, Square};
use crate::problem::Problem;
use crate::rules::{Choice, Exemption, Player, Refusal, Target};
use crate::value::ThingId;

/// How near the others keep to the leader, if there is room, and how far back they may have to stay.
const CLOSE: i32 = 2;
const LOOSE: i32 = 5;
/// Past this many choices an errand is given up, since some rule must be undoing it.
const MOST_STEPS: u32 = 2_000;

#[derive(Clone, Debug)]
enum Goal {
    Square(Square),
    /// An option's id, and its target's.
    Deed(String, String),
    /// The leader's turn, with all of it left.
    Readiness,
}

#[derive(Clone, Debug)]
pub struct PartyOrder {
    pub leader: String,
    goal: Goal,
    together: bool,
    /// Its first step is still to be made a point to undo to.
    unmarked: bool,
    /// The leader has done nothing since last ending a turn.
    fresh: bool,
    /// The follower who has moved in the turn in progress, and those who have been unable to.
    moved: Option<ThingId>,
    stuck: BTreeSet<ThingId>,
    interrupted: bool,
    steps: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OrderStatus {
    /// A choice has been made, and there are more to come.
    On,
    /// Somebody else has to choose first.
    Waiting,
    Done,
    Stopped(String),
}

impl PartyOrder {
    fn new(leader: &str, goal: Goal, together: bool) -> PartyOrder {
        let (leader, stuck) = (leader.to_owned(), BTreeSet::new());
        PartyOrder {
            leader,
            goal,
            together,
            unmarked: true,
            fresh: false,
            moved: None,
            stuck,
            interrupted: false,
            steps: 0,
        }
    }

    pub fn walk(leader: &str, to: Square, together: bool) -> PartyOrder {
        PartyOrder::new(leader, Goal::Square(to), together)
    }

    pub fn carry_out(plan: &Plan, together: bool) -> PartyOrder {
        PartyOrder::new(
            &plan.doer,
            Goal::Deed(plan.offer.id.clone(), plan.offer.target.clone().unwrap_or_default()),
            together,
        )
    }

    /// Passes turns until it is this hero's. Unless a person has `asked` for it, it is undone with the choice before.
    pub fn ready(leader: &str, asked: bool) -> PartyOrder {
        PartyOrder { unmarked: asked, ..PartyOrder::new(leader, Goal::Readiness, false) }
    }

    /// The party stops where it is.
    pub fn halt(&mut self) {
        (self.goal, self.together) = (Goal::Readiness, false);
    }
}

impl Game {
    /// Whether the party is in a dungeon, and not before or after one.
    pub fn is_underway(&self) -> bool {
        let world = self.state().world();
        world.clock().outcome.is_none() && world.seen_count() > 0
    }

    /// Whether a dungeon is in play, and the party knows of no foe that stands.
    pub fn is_exploring(&self) -> bool {
        let world = self.state().world();
        let Some((_, hero)) = world.awake().find(|(_, facts)| facts.in_party() && facts.standing()) else {
            return false;
        };
        let threatens = |(thing, facts): (ThingId, crate::world::Facts)| {
            facts.standing() && facts.is_foe_of(&hero) && world.party_knows(thing)
        };
        self.is_underway() && !world.awake().any(threatens)
    }

    /// The hero who leads: the one preferred if a person plays it and it stands, or else the first such from this turn on.
    pub fn leader(&self, preferred: Option<&str>) -> Option<String> {
        let (world, seats) = (self.state().world(), self.seats());
        let able = |thing: &ThingId| {
            let facts = world.facts(*thing);
            facts.in_party() && facts.standing() && seats.player_of(&facts) == Player::Person
        };
        let mut all =
            preferred.and_then(|id| self.thing(id)).into_iter().chain(world.clock().current).chain(world.turn_order());
        all.find(able).map(|thing| world.stats(thing).id.to_string())
    }

    /// Makes an errand's next choice.
    pub fn follow_order(&mut self, order: &mut PartyOrder) -> Result<OrderStatus, Failure> {
        let leader = self.thing(&order.leader).filter(|leader| self.state().world().facts(*leader).standing());
        let current = self.state().world().clock().current;
        let Some(leader) = leader.filter(|_| self.is_exploring()) else { return Ok(OrderStatus::Done) };
        let is_ours = |actor: &ThingId| self.pending.is_none() && self.state().world().stats(*actor).in_party();
        let Some(actor) = current.filter(is_ours) else { return Ok(OrderStatus::Waiting) };
        order.steps += 1;
        let chosen = match actor == leader {
            _ if order.steps > MOST_STEPS => return Ok(OrderStatus::Stopped("The party is getting nowhere".into())),
            true => match self.lead(order, leader)? {
                Ok(chosen) => chosen,
                Err(going) => return Ok(going),
            },
            false => self.follow(order, actor, leader)?,
        };
        let (told, known) = (self.story.len(), self.known_creatures());
        let step = |game: &mut Game| game.make_move(Some(chosen), Vec::new(), 0);
        if std::mem::take(&mut order.unmarked) { self.as_person(step) } else { step(self) }?;
        self.stall_guard = StallGuard::since(self.round());
        order.fresh = if actor == leader { chosen == Move::EndTurn } else { order.fresh };
        let news = |event: &crate::rules::Event| {
            !event.secret && ["story", "damage", "trap", "cancel"].contains(&&*event.kind)
        };
        if self.story.iter().skip(told).any(news) || self.known_creatures() > known {
            order.interrupted |= match &order.goal {
                Goal::Square(square) => self.state().world().facts(leader).at() != Some(*square),
                goal => matches!(goal, Goal::Deed(..)),
            };
            order.halt();
        }
        Ok(OrderStatus::On)
    }

    pub(super) fn known_creatures(&self) -> usize {
        let world = self.state().world();
        world.awake().filter(|(thing, _)| world.party_knows(*thing)).count()
    }

    /// The leader's next move, or how the errand has ended.
    fn lead(&self, order: &mut PartyOrder, leader: ThingId) -> Result<Result<Move, OrderStatus>, Failure> {
        let (here, fresh) = (self.state().world().facts(leader).at(), order.fresh);
        let or_give_up = |reason: String| if fresh { Err(OrderStatus::Stopped(reason)) } else { Ok(Move::EndTurn) };
        let no_way = || OrderStatus::Stopped("There is no way there".into());
        let permit = |choice, exemption| {
            self.consult(|rules| rules.permit(leader, choice, exemption)).map(|(verdict, _)| verdict)
        };
        let (deed, destination) = match &order.goal {
            Goal::Readiness => (None, here),
            // One of the others may have stepped there meanwhile.
            Goal::Square(square) => (None, self.near(leader, *square, 0).or_else(|| self.near(leader, *square, 1))),
            Goal::Deed(id, target) => match (self.parse(id)?, self.thing(target)) {
                (Move::Act(choice), Some(target)) => match permit(choice, Exemption::Free)? {
                    Ok(_) => (Some(choice), here),
                    Err(_) => (Some(choice), self.way_to_touch(leader, target)),
                },
                _ => (None, None),
            },
        };
        let Some(destination) = destination else { return Ok(Err(no_way())) };
        if Some(destination) != here {
            let Some(route) = self.route_of(leader, destination) else { return Ok(Err(no_way())) };
            let stride = match self.stride(leader, &route.path, false)? {
                None if fresh => self.stride(leader, &route.path, true)?,
                stride => stride,
            };
            return Ok(stride.map_or_else(|| or_give_up("There is no way there".into()), Ok));
        }
        let party: Vec<ThingId> = self.state().world().turn_order();
        let lags = |other: &ThingId| {
            let follows = *other != leader && self.state().world().stats(*other).in_party();
            follows && !order.stuck.contains(other) && !self.trail(*other, leader).is_empty()
        };
        Ok(match deed {
            _ if order.together && party.iter().any(lags) => Ok(Move::EndTurn),
            // Whoever opens a door should have a whole turn left for what is behind it.
            Some(_) if !fresh && order.steps > 1 => Ok(Move::EndTurn),
            Some(choice) => match permit(choice, Exemption::None)? {
                Ok(_) => {
                    order.halt();
                    Ok(Move::Act(choice))
                }
                Err(refusal) => or_give_up(refusal.to_string()),
            },
            None if !fresh && self.is_spent(leader)? => Ok(Move::EndTurn),
            None if order.interrupted => {
                Err(OrderStatus::Stopped("The party stops short: something has happened".into()))
            }
            None => Err(OrderStatus::Done),
        })
    }

    fn follow(&self, order: &mut PartyOrder, follower: ThingId, leader: ThingId) -> Result<Move, Box<Problem>> {
        if !order.together || order.moved.take() == Some(follower) {
            return Ok(Move::EndTurn);
        }
        let trail = self.trail(follower, leader);
        let stride = self.stride(follower, &trail, true)?;
        order.stuck.extend((stride.is_none() && !trail.is_empty()).then_some(follower));
        order.moved = stride.map(|_| follower);
        Ok(stride.unwrap_or(Move::EndTurn))
    }

    /// The easiest square to stand on that is within so many squares of another, and in sight of it.
    fn near(&self, mover: ThingId, centre: Square, radius: i32) -> Option<Square> {
        let is_near = |world: &crate::world::World, at: Square| {
            Rect::sized(centre, 1).grown(radius).contains(at)
                && world.board().sees(at, centre)
                && (radius == 0 || world.facts(mover).at() == Some(at) || world.hazard_at(mover, at).is_none())
        };
        self.state().world_mut().nearest(mover, is_near).map(|(square, _)| square)
    }

    /// A follower's way to its place behind the leader, as far as it is safe. It never goes on past the leader.
    fn trail(&self, follower: ThingId, leader: ThingId) -> Vec<Square> {
        let Some(centre) = self.state().world().facts(leader).at() else { return Vec::new() };
        let paths = (CLOSE..=LOOSE).filter_map(|radius| self.near(follower, centre, radius));
        let mut paths = paths.map(|square| self.route_of(follower, square).unwrap_or_default().path);
        let mut path = paths.find(|path| !path.contains(&centre)).unwrap_or_default();
        let world = self.state().world();
        path.truncate(path.iter().take_while(|square| world.hazard_at(follower, **square).is_none()).count());
        while path
            .pop_if(|last| world.occupant(*last, 1, Some(follower)).is_some_and(|other| world.party_knows(other)))
            .is_some()
        {}
        path
    }

    /// The move that goes farthest along a path. Unless it may `hurry`, it leaves time for an action.
    fn stride(&self, mover: ThingId, path: &[Square], hurry: bool) -> Result<Option<Move>, Box<Problem>> {
        let found = self.consult(|rules| {
            for (action, square) in path.iter().rev().filter_map(|square| Some((walking(rules)?, *square))) {
                let choice = Choice { action, target: Target::Square(square), with: None };
                let Ok(deed) = rules.permit(mover, choice, Exemption::None)? else { continue };
                let forecast = forecast(rules, action, deed)?;
                // With too little movement for the careful way, a move would cut across what that goes round.
                let mut taken = forecast.iter().filter(|event| event.kind == "move").flat_map(|event| &event.path);
                let is_safe = taken.all(|at| path.contains(at) || rules.world().hazard_at(mover, *at).is_none());
                if is_safe && (hurry || forecast.iter().all(|event| event.kind != "spent")) {
                    return Ok(Some(Move::Act(choice)));
                }
            }
            Ok(None)
        });
        Ok(found?.0)
    }

    /// Whether so much of a turn is gone that it has no room for one of the actions.
    fn is_spent(&self, actor: ThingId) -> Result<bool, Box<Problem>> {
        let spent = self.consult(|rules| {
            for (index, action) in rules.actions().enumerate() {
                let blank = rules.action_event(
                    actor,
                    Choice { action: index, target: Target::Nothing, with: None },
                    Exemption::None,
                );
                if action.with.is_none()
                    && rules.is_offered(actor, action)?
                    && matches!(rules.afford(blank)?, Err(Refusal::Rule(_)))
                {
                    return Ok(true);
                }
            }
            Ok(false)
        });
        Ok(spent?.0)
    }
}
