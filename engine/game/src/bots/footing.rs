//! What it costs to end a turn on a square: the blows that can reach it, the ground, and the friend who needs it.

use smallvec::SmallVec;

use super::Thinker;
use super::balance::{Balance, Fighter};
use crate::grid::{Board, Rect, Square};
use crate::name::{Name, name};
use crate::world::World;

/// How much a creature minds being struck. Each turn that it has gone without striking makes it bolder, so that two
/// careful sides never wait for each other for long.
const CAUTION: f64 = 0.6;
/// How much likelier a foe is to strike someone who is next to it than someone whom it must walk to: if it can walk
/// away freely, and if it would be struck for that.
const NEARNESS: [f64; 2] = [1.2, 3.0];
/// How likely it still is to get at someone whom it cannot see.
const COVER: f64 = 0.35;
/// How much of a foe's harm is taken to spill over on a friend who is in the way of its breath or blast.
const SPILL: f64 = 0.3;
/// The hit points that each point of a thing's `hazard` is taken for.
const HAZARD: f64 = 0.2;

/// What one foe may do before the thinker's next turn.
struct Threat {
    body: Rect,
    /// The greatest distance that it can strike at, walk included.
    reach: i32,
    is_melee: bool,
    nearness: f64,
    sweeps: bool,
    /// What its turn would cost the thinker's side, if it went for the thinker.
    loss: f64,
    /// How strongly the others draw it, and the same times what it would cost.
    drawn: f64,
    drawn_loss: f64,
}

impl Threat {
    #[inline]
    fn draw(&self, distance: i32) -> f64 {
        match distance {
            ..=1 if self.is_melee => self.nearness,
            _ => f64::from(distance <= self.reach),
        }
    }

    /// What it is expected to cost the side, if the thinker draws it so strongly.
    #[inline]
    fn cost(&self, draw: f64) -> f64 {
        (draw * self.loss + self.drawn_loss) / (draw + self.drawn).max(1.0)
    }
}

pub struct Footing<'a> {
    thinker: Thinker<'a>,
    balance: &'a Balance<'a>,
    threats: SmallVec<[Threat; 8]>,
    /// How much it minds being struck, from 0 to 1.
    pub caution: f64,
    hit_point: f64,
}

impl<'a> Footing<'a> {
    pub fn new(thinker: Thinker<'a>, balance: &'a Balance<'a>, waited: u32) -> Footing<'a> {
        let geometry = thinker.rules.world().board().geometry;
        let threat = |(striker, foe): (usize, &Fighter)| {
            let menace = balance.menace(striker, 0)?;
            let mut threat = Threat {
                body: foe.body,
                reach: menace.range.max(menace.reach) + menace.stride,
                is_melee: menace.best_range <= 1,
                nearness: NEARNESS
                    [usize::from(balance.menace(0, striker).is_some_and(|own| own.parting_blow.is_some()))],
                sweeps: menace.sweeps,
                loss: -balance.health(0, &menace.blows),
                drawn: 0.0,
                drawn_loss: 0.0,
            };
            for (place, friend) in balance.friends().skip(1) {
                let draw = threat.draw(geometry.distance(foe.body, friend.body));
                if let Some(menace) = balance.menace(striker, place).filter(|_| draw > 0.0) {
                    threat.drawn += draw;
                    threat.drawn_loss -= draw * balance.health(place, &menace.blows);
                }
            }
            Some(threat)
        };
        let threats = balance.foes().filter(|_| !balance.is_careless).filter_map(threat).collect();
        let hit_point = if balance.is_careless { 0.0 } else { balance.hit_point(0) };
        let caution = CAUTION / (1.0 + f64::from(waited) * f64::from(waited));
        Footing { thinker, balance, threats, caution, hit_point }
    }

    /// What a terrain costs to step on, and to stay on.
    pub fn terrain(&self, id: Name) -> (f64, f64) {
        if id == name!("floor") || self.balance.is_careless {
            return (0.0, 0.0);
        }
        let (step, stay) = self.thinker.footing(self.balance.fighters[0].breed(), id);
        (step * self.hit_point, stay * self.hit_point)
    }

    /// The cost of a square, going by distances alone.
    #[inline]
    pub fn roughly(&self, board: &Board, body: Rect) -> f64 {
        let cost = |threat: &Threat| threat.cost(threat.draw(board.geometry.distance(threat.body, body)));
        self.caution * self.threats.iter().map(cost).sum::<f64>()
    }

    /// What it would save by being out of one foe's reach, and not on a square.
    pub fn dread(&self, board: &Board, foe: Rect, body: Rect) -> f64 {
        let saved = |threat: &Threat| threat.cost(threat.draw(board.geometry.distance(foe, body))) - threat.cost(0.0);
        self.caution * self.threats.iter().find(|threat| threat.body == foe).map_or(0.0, saved).max(0.0)
    }

    /// The cost of a square, with walls and friends taken into account.
    pub fn closely(&self, world: &World, body: Rect) -> f64 {
        let board = world.board();
        let draw = |threat: &Threat| match threat.draw(board.geometry.distance(threat.body, body)) {
            0.0 => 0.0,
            draw if board.sees_any(threat.body, body) => draw,
            draw => draw.min(1.0) * COVER,
        };
        let draws: SmallVec<[f64; 8]> = self.threats.iter().map(draw).collect();
        let is_coming = |(threat, draw): &(&Threat, &f64)| threat.is_melee && **draw > 0.0 && **draw < threat.nearness;
        let coming = self.threats.iter().zip(&draws).filter(is_coming).count();
        // In a doorway there is room for only so many.
        let room = if coming < 2 { 1.0 } else { (self.open_sides(world, body) as f64 / coming as f64).min(1.0) };
        let cost = |(threat, draw): (&Threat, &f64)| {
            let cost = threat.cost(if is_coming(&(threat, draw)) { draw * room } else { *draw });
            cost + if threat.sweeps && *draw > 0.0 { SPILL * threat.loss * self.bunching(threat, body) } else { 0.0 }
        };
        self.caution * self.threats.iter().zip(&draws).map(cost).sum::<f64>()
    }

    /// The free squares beside a body that foes would come to: those no farther from the nearest of them than it is.
    fn open_sides(&self, world: &World, body: Rect) -> usize {
        let (board, actor) = (world.board(), self.balance.fighters[0].thing);
        let nearest = |body: Rect| self.threats.iter().map(|threat| board.geometry.distance(threat.body, body)).min();
        let own = nearest(body);
        let is_open = |square: &Square| {
            let beside = Rect::sized(*square, 1);
            !body.contains(*square)
                && nearest(beside) <= own
                && world.could_stop(actor, *square)
                && board.touching(body, beside)
        };
        body.grown(1).squares().filter(is_open).count()
    }

    /// How many friends are beside a body, or in line with it as a foe sees them.
    fn bunching(&self, threat: &Threat, body: Rect) -> f64 {
        let is_caught = |(_, friend): &(usize, &Fighter)| {
            let (across, down) = friend.body.gap(body);
            across.max(down) <= 1 || are_in_line(threat.body, body, friend.body)
        };
        self.balance.friends().skip(1).filter(is_caught).count().min(2) as f64
    }

    /// What the thinker knows to lie on the squares of a body, and would rather keep off.
    pub fn hazard(&self, world: &World, body: Rect) -> f64 {
        let actor = self.balance.fighters[0].thing;
        let things = body.squares().flat_map(|square| world.things_at(square));
        let known = things.filter(|thing| world.stats(**thing).hazard > 0 && world.knows(actor, **thing));
        HAZARD * self.hit_point * known.map(|thing| f64::from(world.stats(*thing).hazard)).sum::<f64>()
    }

    /// The blow of a friend who has nowhere to strike from but where the thinker stands.
    pub fn blocked_blow(&self, world: &World) -> f64 {
        let (balance, board) = (self.balance, world.board());
        let own = balance.fighters[0].body;
        let Some((struck, foe)) = balance.foes().find(|(_, foe)| world.touches(own, foe.thing)) else { return 0.0 };
        let blow = |(place, friend): (usize, &'a Fighter)| {
            let menace = balance.menace(place, struck)?;
            let is_near = board.geometry.distance(friend.body, own) <= menace.stride;
            let is_busy = balance.foes().any(|(_, foe)| world.touches(friend.body, foe.thing));
            // One who has had its turn comes after the foe's next.
            let is_next = world.turns_before(friend.thing, foe.thing);
            (menace.best_range <= 1 && is_near && !is_busy && is_next)
                .then(|| (balance.health(struck, &menace.blows), friend))
        };
        let Some((blow, friend)) = balance.friends().skip(1).filter_map(blow).max_by(|a, b| a.0.total_cmp(&b.0)) else {
            return 0.0;
        };
        let is_room = |square: Square| {
            let body = Rect::sized(square, friend.body.width());
            board.geometry.distance(body, own) <= 2
                && world.could_stop(friend.thing, square)
                && world.touches(body, foe.thing)
                && board.sees_any(body, own)
                && board.geometry.distance(body, friend.body) <= board.geometry.distance(foe.body, friend.body)
        };
        if foe.body.grown(1).squares().any(is_room) { 0.0 } else { blow }
    }

    /// Whether a foe may strike it for walking by.
    pub fn is_pinned(&self) -> bool {
        let punishes = |(place, _)| self.balance.menace(place, 0).is_none_or(|menace| menace.parting_blow.is_some());
        !self.balance.is_careless && self.balance.foes().any(punishes)
    }

    /// Whether a foe that catches several could do so where the thinker stands.
    pub fn is_bunched(&self) -> bool {
        self.threats.iter().any(|threat| threat.sweeps && self.bunching(threat, self.balance.fighters[0].body) > 0.0)
    }
}

/// Whether two bodies lie within about 20 degrees of each other, seen from a third.
pub fn are_in_line(from: Rect, one: Rect, other: Rect) -> bool {
    let middle = |body: Rect| [body.min.x + body.max.x, body.min.y + body.max.y].map(i64::from);
    let [a, b] = [one, other].map(|body| [0, 1].map(|axis| middle(body)[axis] - middle(from)[axis]));
    let (along, aside) = (a[0] * b[0] + a[1] * b[1], a[0] * b[1] - a[1] * b[0]);
    along > 0 && 11 * aside.abs() <= 4 * along
}
