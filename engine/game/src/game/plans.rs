//! What could be done to a thing, the walk up to it included, worked out before anything is done.

use serde::{Deserialize, Serialize};

use super::hosting::{self, Phase};
use super::options::{Words, list};
use super::{Game, Move, Offer, Preview};
use crate::grid::{Rect, Square};
use crate::language::{translate, translate_name};
use crate::pack::Aim;
use crate::problem::Problem;
use crate::rules::{Choice, Exemption, Refusal, RuleResult, Rules, Target};
use crate::tr;
use crate::value::ThingId;
use crate::world::{Place, Subject};

/// How many squares are tried for a clear sight of a target.
const VANTAGES: usize = 6;

/// A way across the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    /// Where it starts.
    pub from: Square,
    /// Without its start.
    pub path: Vec<Square>,
    /// What the mover knows to be on the way.
    pub danger: Option<String>,
}

/// Something to do to a thing, with the way there.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The id of whoever would do it.
    pub doer: String,
    /// How they would get there.
    pub route: Route,
    /// In a fight: the id of the move that comes first, if one does.
    pub walk: Option<String>,
    /// What they would do there.
    pub offer: Offer,
    /// What would come of it.
    pub preview: Preview,
}

/// All that could be done to one thing.
#[derive(Clone, Debug, Default)]
pub struct Plans {
    /// What is allowed.
    pub open: Vec<Plan>,
    /// The label of each action that a rule forbids, and its reason.
    pub refused: Vec<(String, String)>,
}

impl Route {
    /// The whole way that a creature knows to a square, however many turns it takes.
    pub fn find(game: &Game, mover: &str, to: Square) -> Option<Route> {
        game.route_of(game.thing(mover)?, to)
    }

    /// The way of a move that is on offer.
    pub fn of_move(game: &Game, preview: &Preview) -> Option<Route> {
        let mover = game.state().world().clock().current?;
        Some(game.route_in(mover, preview))
    }
}

impl Plans {
    /// In a fight, what the creature whose turn it is could do to a thing this turn. Outside one, what any of the party could.
    ///
    /// # Errors
    /// When a rule fails as it is asked.
    pub fn toward(game: &Game, target: &str) -> Result<Plans, Box<Problem>> {
        game.plans(target)
    }

    /// What a hero could do with something that it carries, to itself or to a friend. In a fight, only in its turn.
    ///
    /// # Errors
    /// When a rule fails as it is asked.
    pub fn with_item(game: &Game, item: &str) -> Result<Plans, Box<Problem>> {
        game.item_plans(item)
    }

    /// The blow that is safest to go for and then does most, of those that use something up or of those that do not.
    pub fn best_blow(&self, costly: bool) -> Option<&Plan> {
        let blows = self.open.iter().filter(|plan| plan.preview.worth().is_some() && plan.preview.costly == costly);
        let merit = |plan: &Plan| (plan.route.danger.is_none(), plan.preview.worth());
        blows.reduce(|best, other| if merit(other) > merit(best) { other } else { best })
    }
}

/// A deed's forecast, or why it is refused.
type Tried = (Choice, Result<(Words, Preview), Refusal>);

/// Every way of aiming an action at a thing, from where the actor is.
fn try_all(rules: Rules, actor: ThingId, target: ThingId, exemption: Exemption) -> RuleResult<Vec<Tried>> {
    try_some(rules, actor, &[Target::Thing(target)], |_| true, exemption)
}

/// The same at any of some targets, with only some of what it could be done with.
fn try_some(
    rules: Rules,
    actor: ThingId,
    targets: &[Target],
    is_wanted: impl Fn(Option<Subject>) -> bool,
    exemption: Exemption,
) -> RuleResult<Vec<Tried>> {
    let mut tried = Vec::new();
    for (index, action) in rules.actions().enumerate() {
        let fits = |target: &&Target| match target {
            Target::Nothing => action.aim == Aim::Nothing || action.optional,
            _ => action.aim == Aim::Thing,
        };
        if !targets.iter().any(|target| fits(&target)) || !rules.is_offered(actor, action)? {
            continue;
        }
        let instruments = rules.instruments(actor, action)?.into_iter().filter(|with| is_wanted(*with));
        for (with, &target) in instruments.flat_map(|with| targets.iter().filter(fits).map(move |it| (with, it))) {
            let choice = Choice { action: index, target, with };
            tried.push(match rules.check_target(actor, choice, exemption)? {
                Ok(deed) => {
                    let words = Words { verb: rules.verb(action, deed)?, remark: rules.remark(actor, action, with)? };
                    (choice, Ok((words, Preview::foreseen(rules, index, deed)?)))
                }
                Err(refusal) => (choice, Err(refusal)),
            });
        }
    }
    Ok(tried)
}

impl Game {
    pub(super) fn thing(&self, id: &str) -> Option<ThingId> {
        self.state().world().find_text(id)
    }

    fn plans(&self, target: &str) -> Result<Plans, Box<Problem>> {
        let current =
            self.state().world().clock().current.filter(|_| self.pending.is_none() && self.outcome().is_none());
        let (Some(actor), Some(target)) = (current, self.thing(target)) else { return Ok(Plans::default()) };
        if !self.state().world().knows(actor, target) {
            return Ok(Plans::default());
        }
        let mut plans = Plans::default();
        if hosting::phase(self) == Phase::Exploring && self.state().world().stats(actor).in_party() {
            self.plan_orders(&mut plans, actor, target)?;
        } else {
            self.plan_turn(&mut plans, actor, target)?;
        }
        let is_open =
            |label: &String| plans.open.iter().any(|plan| self.action_label(&plan.offer) == Some(label.clone()));
        plans.refused.retain(|(label, _)| !is_open(label));
        Ok(plans)
    }

    fn item_plans(&self, item: &str) -> Result<Plans, Box<Problem>> {
        let mut plans = Plans::default();
        let found = self.thing(item).and_then(|item| Some((item, self.state().world().holder(item)?)));
        let Some((item, doer)) = found.filter(|_| self.pending.is_none()) else { return Ok(plans) };
        let exemption = match hosting::phase(self) {
            Phase::Exploring => Exemption::Anywhere,
            Phase::Fighting if self.state().world().clock().current == Some(doer) => Exemption::None,
            _ => return Ok(plans),
        };
        let friends = hosting::heroes(self).into_iter().filter_map(|id| self.thing(&id)).map(Target::Thing);
        let targets: Vec<Target> = [Target::Nothing].into_iter().chain(friends).collect();
        let is_alike = |with: Option<Subject>| {
            let world = self.state().world();
            let sort = |thing: ThingId| (world.stats(thing).def.id, &world.stats(thing).name);
            matches!(with, Some(Subject::Thing(other)) if sort(other) == sort(item))
        };
        let (tried, _) = self.consult(|rules| try_some(rules, doer, &targets, is_alike, exemption))?;
        self.weigh(&mut plans, tried, &Way { doer, route: Route::default(), walk: None }, |_, _| false);
        let is_open =
            |label: &String| plans.open.iter().any(|plan| self.action_label(&plan.offer).as_ref() == Some(label));
        plans.refused.retain(|(label, _)| !is_open(label));
        Ok(plans)
    }

    /// What an action could be done with but for now cannot, each as an option with the reason for its help.
    pub(super) fn idle_instruments(&self, action: &str) -> Vec<Offer> {
        let current = self.state().world().clock().current;
        let Some((actor, action)) = current.zip(self.state().find_action(action).ok()) else { return Vec::new() };
        let idle = self.consult(|rules| {
            let mut idle = Vec::new();
            for with in rules.instruments(actor, rules.action(action))?.into_iter().filter(Option::is_some) {
                let blank = Choice { action, target: Target::Nothing, with };
                let targets = rules.candidates(actor, blank)?.into_iter().chain([Target::Nothing]);
                let verdicts: RuleResult<Vec<_>> = targets
                    .map(|target| rules.check_target(actor, Choice { target, ..blank }, self.exemption()))
                    .collect();
                if let Some(refusals) = verdicts?.into_iter().map(Result::err).collect::<Option<Vec<Refusal>>>() {
                    idle.push((blank, refusals.into_iter().find(|refusal| matches!(refusal, Refusal::Rule(_)))));
                }
            }
            Ok(idle)
        });
        let offer = |(blank, refusal): (Choice, Option<Refusal>)| Offer {
            help: Some(refusal.map_or(tr!("It has no target from here"), |refusal| refusal.to_string())),
            ..self.offer(blank, &Words::default())
        };
        idle.map(|(idle, _)| idle).unwrap_or_default().into_iter().map(offer).collect()
    }

    fn action_label(&self, offer: &Offer) -> Option<String> {
        let mut actions = self.state().actions();
        actions.find(|action| offer.action.as_deref() == Some(&action.name)).map(|action| translate(&action.label))
    }

    /// Adds what has been tried. Of two ways to do the same, the new one is kept only if it is `better`.
    fn weigh(&self, plans: &mut Plans, tried: Vec<Tried>, like: &Way, better: impl Fn(&Plan, &Plan) -> bool) {
        for (choice, verdict) in tried {
            match verdict {
                Ok((words, preview)) => {
                    let doer = self.state().world().stats(like.doer).id.to_string();
                    let offer = self.offer(choice, &words);
                    let plan = Plan { doer, route: like.route.clone(), walk: like.walk.clone(), offer, preview };
                    match plans.open.iter_mut().find(|known| known.offer.label == plan.offer.label) {
                        Some(known) if better(&plan, known) => *known = plan,
                        Some(_) => {}
                        None => plans.open.push(plan),
                    }
                }
                Err(Refusal::Rule(reason)) => {
                    let label = &translate(&self.state().action(choice.action).label);
                    if plans.refused.iter().all(|(known, _)| known != label) {
                        plans.refused.push((label.clone(), reason));
                    }
                }
                Err(_) => {}
            }
        }
    }

    fn plan_orders(&self, plans: &mut Plans, leader: ThingId, target: ThingId) -> Result<(), Box<Problem>> {
        let others: Vec<ThingId> = {
            let world = self.state().world();
            let party = world.awake().filter(|(other, facts)| *other != leader && facts.in_party() && facts.standing());
            let party = party.filter(|(_, facts)| self.plans_for(facts));
            party.map(|(thing, _)| thing).filter(|_| !world.stats(target).in_party()).collect()
        };
        for doer in [leader].into_iter().chain(others) {
            let Some(route) =
                self.way_to_touch(doer, target).map(|square| self.route_of(doer, square).unwrap_or_default())
            else {
                continue;
            };
            let (mut tried, _) = self.consult(|rules| try_all(rules, doer, target, Exemption::Anywhere))?;
            // Another's weapons and potions would only crowd the list.
            tried.retain(|(choice, _)| doer == leader || choice.with.is_none());
            self.weigh(plans, tried, &Way { doer, route, walk: None }, |new, old| {
                new.preview.chance() > old.preview.chance()
            });
        }
        Ok(())
    }

    fn plan_turn(&self, plans: &mut Plans, doer: ThingId, target: ThingId) -> Result<(), Box<Problem>> {
        let (tried, _) = self.consult(|rules| try_all(rules, doer, target, Exemption::None))?;
        self.weigh(plans, tried, &Way { doer, route: Route::default(), walk: None }, |_, _| false);
        let (moves, _) = self.consult(|rules| {
            Ok(rules
                .content
                .declared
                .walking()
                .map(|walk| list(rules, doer, walk, Exemption::None))
                .transpose()?
                .flatten())
        })?;
        for (choice, at) in self.vantages(doer, target, moves.into_iter().flatten().flatten().map(|(choice, _)| choice))
        {
            let (found, _) = self.consult(|rules| {
                let walk = Preview::foreseen(rules, choice.action, rules.action_event(doer, choice, Exemption::None))?;
                if walk.spent {
                    return Ok(None);
                }
                let mark = rules.world().mark();
                rules.world_mut().set_place(doer, Place::Board(at));
                let tried = try_all(rules, doer, target, Exemption::None);
                rules.world_mut().roll_back(mark);
                Ok(Some((walk, tried?)))
            })?;
            let Some((walk, tried)) = found else { continue };
            let way = Way { doer, route: self.route_in(doer, &walk), walk: Some(self.id_of(Move::Act(choice))) };
            // Nobody is sent round a foe for a better angle if they can strike from where they stand.
            self.weigh(plans, tried, &way, |new, old| {
                let merit =
                    |plan: &Plan| (plan.route.danger.is_none(), plan.preview.chance(), -(plan.route.path.len() as i64));
                old.walk.is_some() && merit(new) > merit(old)
            });
        }
        Ok(())
    }

    /// The moves that end next to a thing, and if it is out of sight, the nearest few that bring it into sight, or
    /// within a long weapon's reach.
    fn vantages(&self, mover: ThingId, target: ThingId, moves: impl Iterator<Item = Choice>) -> Vec<(Choice, Square)> {
        let world = self.state().world();
        let Some((from, body)) = world.facts(mover).at().zip(world.facts(target).body()) else { return Vec::new() };
        let place = |at: Square| Rect::sized(at, world.stats(mover).size);
        let squares =
            moves.filter_map(|choice| if let Target::Square(at) = choice.target { Some((choice, at)) } else { None });
        let (near, mut far): (Vec<_>, Vec<_>) = squares.partition(|(_, at)| world.touches(place(*at), target));
        let length = world.engine_stat(mover, crate::name::name!("melee_reach")).as_whole().unwrap_or(1).max(2);
        let is_near = |at: Square| near.is_empty() && world.board().geometry.distance(place(at), body) <= length;
        let is_in_sight = world.can_aim(mover, place(from), target);
        far.retain(|(_, at)| (!is_in_sight || is_near(*at)) && world.can_aim(mover, place(*at), target));
        far.sort_by_key(|(_, at)| (at.x - from.x).pow(2) + (at.y - from.y).pow(2));
        far.into_iter().take(VANTAGES).chain(near).collect()
    }

    /// The easiest square from which a thing can be touched.
    pub(super) fn way_to_touch(&self, mover: ThingId, target: ThingId) -> Option<Square> {
        let size = self.state().world().stats(mover).size;
        let mut world = self.state().world_mut();
        let body = |at| Rect::sized(at, size);
        let (any, least) = world.nearest(mover, |world, at| world.touches(body(at), target))?;
        // Square on to a door, its opener sees what is behind it.
        let facing = world.facts(target).at().and_then(|to| {
            world.nearest(mover, |world, at| (at.x == to.x || at.y == to.y) && world.touches(body(at), target))
        });
        Some(facing.filter(|(_, cost)| least > 0 && *cost <= least + 2).map_or(any, |(square, _)| square))
    }

    /// The route that a move's preview tells of.
    fn route_in(&self, mover: ThingId, preview: &Preview) -> Route {
        let route = self.route_along(mover, preview.path.clone());
        Route { danger: preview.danger.clone().or(route.danger), ..route }
    }

    fn route_along(&self, mover: ThingId, path: Vec<Square>) -> Route {
        let hazard = path.iter().find_map(|square| self.state().world().hazard_at(mover, *square));
        Route {
            from: self.state().world().facts(mover).at().unwrap_or_default(),
            path,
            danger: hazard.map(|name| tr!("The way crosses: %s", translate_name(&name))),
        }
    }

    pub(super) fn route_of(&self, mover: ThingId, to: Square) -> Option<Route> {
        let walk = self.state().world_mut().walk_to(mover, to, None)?;
        Some(self.route_along(mover, walk.into_iter().map(|stride| stride.to).collect()))
    }
}

/// Who would go, and how.
struct Way {
    doer: ThingId,
    route: Route,
    walk: Option<String>,
}
