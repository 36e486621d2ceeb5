//! Outside a fight one order moves the whole party. It is carried out as moves and ended turns that are logged
//! like any others, so rounds pass, traps spring and triggers fire just as they would.

use std::collections::BTreeSet;

use super::hosting::{self, Phase};
use super::stall_guard::StallGuard;
use super::{Failure, Game, Move, Preview};
use crate::grid::Square;
use crate::problem::Problem;
use crate::rules::{Choice, Event, Exemption, Refusal, Target, Viewer};
use crate::tr;
use crate::value::ThingId;

/// One who is farther than this from the one ahead catches up in its own turn.
const CLOSE: i32 = 2;
/// Past this many choices an order is given up, since some rule must be undoing it.
const MOST_STEPS: u32 = 2_000;

#[derive(Clone, Debug)]
enum Goal {
    Square(Square),
    /// An option's id.
    Option(String),
    /// The id of something that is simply chosen when the leader's turn comes.
    Choice(String),
    /// The leader's turn, with all of it left.
    Readiness,
}

/// Where the party is going, and how far it has got.
#[derive(Clone, Debug)]
pub struct PartyOrder {
    /// The id of the hero who goes first.
    pub leader: String,
    /// The ids of heroes who stay where they are.
    pub staying: BTreeSet<String>,
    /// Once it is carried out, turns pass until the leader has a whole one. That is of no use where others lead too.
    pub comes_round: bool,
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

/// How an order stands after one more choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OrderStatus {
    /// A choice has been made, and there are more to come.
    On,
    /// Somebody else has to choose first.
    Waiting,
    /// It has been carried out, or a fight has begun.
    Done,
    /// It has been given up, for this reason.
    Stopped(String),
}

impl PartyOrder {
    fn new(leader: &str, goal: Goal, together: bool) -> PartyOrder {
        let (leader, stuck) = (leader.to_owned(), BTreeSet::new());
        PartyOrder {
            leader,
            staying: BTreeSet::new(),
            comes_round: true,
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

    /// Walks to a square.
    pub fn walk(leader: &str, to: Square, together: bool) -> PartyOrder {
        PartyOrder::new(leader, Goal::Square(to), together)
    }

    /// Walks up to the thing that an option is aimed at, if it is, and takes it.
    ///
    /// # Errors
    /// When the doer could have no such option.
    pub fn carry_out(game: &Game, doer: &str, option: &str, together: bool) -> Result<PartyOrder, Refusal> {
        match game.parse_for(game.thing(doer), option)? {
            Move::Act(_) => Ok(PartyOrder::new(doer, Goal::Option(option.to_owned()), together)),
            Move::EndTurn | Move::ActWithWhat(_) => Ok(PartyOrder::new(doer, Goal::Choice(option.to_owned()), false)),
            _ => Err(Refusal::UnknownOption(option.to_owned())),
        }
    }

    /// Passes turns until it is this hero's. Unless a person has `asked` for it, it is undone with the choice before.
    pub fn ready(leader: &str, asked: bool) -> PartyOrder {
        PartyOrder { unmarked: asked, ..PartyOrder::new(leader, Goal::Readiness, false) }
    }

    /// Makes its next choice.
    ///
    /// # Errors
    /// As for [`Game::choose`].
    pub fn advance(&mut self, game: &mut Game) -> Result<OrderStatus, Failure> {
        game.follow_order(self)
    }

    /// Whether it goes anywhere or does anything, and does not merely pass turns.
    pub fn has_a_goal(&self) -> bool {
        !matches!(self.goal, Goal::Readiness)
    }

    /// The party stops where it is.
    pub fn halt(&mut self) {
        self.goal = Goal::Readiness;
        self.together = false;
    }
}

impl Game {
    fn follow_order(&mut self, order: &mut PartyOrder) -> Result<OrderStatus, Failure> {
        let leader = self.thing(&order.leader).filter(|leader| self.state().world().facts(*leader).standing());
        let current = self.state().world().clock().current;
        let Some(leader) = leader.filter(|_| hosting::phase(self) == Phase::Exploring) else {
            return Ok(OrderStatus::Done);
        };
        let is_ours = |actor: &ThingId| self.pending.is_none() && self.state().world().stats(*actor).in_party();
        let Some(actor) = current.filter(is_ours) else { return Ok(OrderStatus::Waiting) };
        order.steps += 1;
        let chosen = match actor == leader {
            _ if order.steps > MOST_STEPS => return Ok(OrderStatus::Stopped(tr!("The party is getting nowhere"))),
            true => match self.lead(order, leader)? {
                Ok(chosen) => chosen,
                Err(going) => return Ok(going),
            },
            false => self.follow(order, actor, leader)?,
        };
        let file = self.file(order, leader);
        let chosen = match chosen {
            Move::Act(walk) if actor == leader && self.is_a_walk(walk) && !file.is_empty() => {
                Move::March(walk, file.into_iter().collect())
            }
            other => other,
        };
        let told = self.story.len();
        let known = hosting::known_creatures(self);
        let step = |game: &mut Game| game.make_move(Some(chosen), Vec::new(), 0);
        if std::mem::take(&mut order.unmarked) { self.as_person(step) } else { step(self) }?;
        self.stall_guard = StallGuard::since(self.round());
        order.fresh = actor != leader || chosen == Move::EndTurn;
        // What is told on arrival does not call off what the leader has come to do.
        let has_arrived = self.is_at_its_errand(order, leader);
        let halts = |event: &Event| {
            self.state().content.declared.event_kind(&event.kind).halts && !(has_arrived && event.kind == "story")
        };
        if self.told_to(&Viewer::ONLOOKER, self.story.since(told)).iter().any(halts)
            || hosting::known_creatures(self) > known
        {
            order.interrupted |= match &order.goal {
                Goal::Square(square) => self.state().world().facts(leader).at() != Some(*square),
                goal => matches!(goal, Goal::Option(_)),
            };
            order.halt();
        }
        Ok(OrderStatus::On)
    }

    /// The leader's next move, or how the order has ended.
    fn lead(&self, order: &mut PartyOrder, leader: ThingId) -> Result<Result<Move, OrderStatus>, Failure> {
        let here = self.state().world().facts(leader).at();
        let fresh = order.fresh;
        let or_give_up = |reason: String| if fresh { Err(OrderStatus::Stopped(reason)) } else { Ok(Move::EndTurn) };
        let no_way = || OrderStatus::Stopped(tr!("There is no way there"));
        let permit = |choice, exemption| {
            self.consult(|rules| rules.permit(leader, choice, exemption)).map(|(verdict, _)| verdict)
        };
        let (deed, destination) = match &order.goal {
            Goal::Readiness => (None, here),
            Goal::Choice(id) => {
                let chosen = self.parse(id)?;
                if chosen != Move::EndTurn && !fresh {
                    return Ok(Ok(Move::EndTurn));
                }
                order.halt();
                return Ok(Ok(chosen));
            }
            // One of the others may have stepped there meanwhile.
            Goal::Square(square) => {
                (None, (0..=1).find_map(|radius| self.state().world_mut().place_near(leader, *square, radius)))
            }
            Goal::Option(id) => match self.parse(id)? {
                Move::Act(choice @ Choice { target: Target::Thing(target), .. }) => {
                    match permit(choice, Exemption::Free)? {
                        Ok(_) => (Some(choice), here),
                        Err(_) => (Some(choice), self.way_to_touch(leader, target)),
                    }
                }
                Move::Act(choice) => (Some(choice), here),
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
            return Ok(stride.map_or_else(|| or_give_up(tr!("There is no way there")), Ok));
        }
        let file = self.file(order, leader);
        let lags = |other: &ThingId| !order.stuck.contains(other) && !self.trail(&file, *other, leader).is_empty();
        Ok(match deed {
            _ if file.iter().any(lags) => Ok(Move::EndTurn),
            // Whoever opens a door should have a whole turn left for what is behind it.
            Some(_) if !fresh && order.steps > 1 => Ok(Move::EndTurn),
            Some(choice) => match permit(choice, Exemption::None)? {
                Ok(_) => {
                    order.halt();
                    Ok(Move::Act(choice))
                }
                Err(refusal) => or_give_up(refusal.to_string()),
            },
            None if order.comes_round && !fresh && self.is_spent(leader)? => Ok(Move::EndTurn),
            None if order.interrupted => {
                Err(OrderStatus::Stopped(tr!("The party stops short: something has happened")))
            }
            None => Err(OrderStatus::Done),
        })
    }

    fn is_at_its_errand(&self, order: &PartyOrder, leader: ThingId) -> bool {
        let Goal::Option(id) = &order.goal else { return false };
        let Ok(Move::Act(Choice { target: Target::Thing(target), .. })) = self.parse(id) else { return false };
        let world = self.state().world();
        world.facts(leader).body().is_some_and(|body| world.touches(body, target))
    }

    fn is_a_walk(&self, choice: Choice) -> bool {
        self.state().content.declared.walking() == Some(choice.action)
    }

    /// Those who follow the leader, in their marching order.
    fn file(&self, order: &PartyOrder, leader: ThingId) -> Vec<ThingId> {
        let ids = hosting::marching_order(self).into_iter().filter(|id| order.together && !order.staying.contains(id));
        let follows = |member: &ThingId| *member != leader && self.state().world().facts(*member).standing();
        ids.filter_map(|id| self.thing(&id)).filter(follows).collect()
    }

    fn follow(&self, order: &mut PartyOrder, follower: ThingId, leader: ThingId) -> Result<Move, Box<Problem>> {
        if order.moved.take() == Some(follower) {
            return Ok(Move::EndTurn);
        }
        let trail = self.trail(&self.file(order, leader), follower, leader);
        let stride = self.stride(follower, &trail, true)?;
        order.stuck.extend((stride.is_none() && !trail.is_empty()).then_some(follower));
        order.moved = stride.map(|_| follower);
        Ok(stride.unwrap_or(Move::EndTurn))
    }

    /// The way of one of a file to the one ahead of it, if it has fallen behind.
    fn trail(&self, file: &[ThingId], follower: ThingId, leader: ThingId) -> Vec<Square> {
        let Some(place) = file.iter().position(|member| *member == follower) else { return Vec::new() };
        self.state().world_mut().trail(follower, place.checked_sub(1).map_or(leader, |ahead| file[ahead]), CLOSE)
    }

    /// The move that goes farthest along a path. Unless it may `hurry`, it leaves time for an action.
    fn stride(&self, mover: ThingId, path: &[Square], hurry: bool) -> Result<Option<Move>, Box<Problem>> {
        let found = self.consult(|rules| {
            for (action, square) in
                path.iter().rev().filter_map(|square| Some((rules.content.declared.walking()?, *square)))
            {
                let choice = Choice { action, target: Target::Square(square), with: None };
                let Ok(deed) = rules.permit(mover, choice, Exemption::None)? else { continue };
                let preview = Preview::foreseen(rules, action, deed)?;
                // With too little movement for the careful way, a move would cut across what that goes round.
                let mut taken = preview.path.iter();
                let is_safe = taken.all(|at| path.contains(at) || rules.world().hazard_at(mover, *at).is_none());
                if is_safe && (hurry || !preview.spent) {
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
