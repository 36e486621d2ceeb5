//! A party that walks in file. Those who follow move within the leader's choice, so that whatever the leader walks into
//! finds them all together.

use std::ops::RangeInclusive;

use super::{Choice, Exemption, RuleResult, Rules, Target};
use crate::grid::{Rect, Square};
use crate::value::ThingId;
use crate::world::World;

/// How far back one may have to stay, where there is no room nearer.
const LOOSE: i32 = 5;

/// Who follows a leader, the nearest first. Any more than fit come after in their own turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct File([Option<ThingId>; 11]);

impl File {
    /// Its members, in order.
    pub fn members(self) -> impl Iterator<Item = ThingId> {
        self.0.into_iter().flatten()
    }
}

impl FromIterator<ThingId> for File {
    fn from_iter<All: IntoIterator<Item = ThingId>>(all: All) -> File {
        let mut all = all.into_iter().fuse();
        File(std::array::from_fn(|_| all.next()))
    }
}

impl World {
    /// The easiest square to stand on that is within so many squares of another, and in sight of it.
    pub(crate) fn place_near(&mut self, mover: ThingId, centre: Square, radius: i32) -> Option<Square> {
        let is_near = |world: &World, at: Square| {
            Rect::sized(centre, 1).grown(radius).contains(at)
                && world.board().sees(at, centre)
                && (radius == 0 || world.facts(mover).at() == Some(at) || world.hazard_at(mover, at).is_none())
        };
        self.nearest(mover, is_near).map(|(square, _)| square)
    }

    /// A follower's way to within `close` of the one ahead, as far as it is safe. It never goes on past that one.
    pub(crate) fn trail(&mut self, follower: ThingId, ahead: ThingId, close: i32) -> Vec<Square> {
        let Some(centre) = self.facts(ahead).at() else { return Vec::new() };
        let way = |radius: i32| {
            let square = self.place_near(follower, centre, radius)?;
            let strides = self.walk_to(follower, square, None).unwrap_or_default();
            Some(Vec::from_iter(strides.into_iter().map(|stride| stride.to))).filter(|path| !path.contains(&centre))
        };
        let mut path = RangeInclusive::new(close, LOOSE).find_map(way).unwrap_or_default();
        path.truncate(path.iter().take_while(|square| self.hazard_at(follower, **square).is_none()).count());
        let is_taken =
            |last: &mut Square| self.occupant(*last, 1, Some(follower)).is_some_and(|it| self.party_knows(it));
        while path.pop_if(is_taken).is_some() {}
        path
    }
}

impl Rules<'_> {
    /// Has each close up on the one ahead, by a free use of the walking action.
    pub(crate) fn close_up(self, leader: ThingId, file: File) -> RuleResult {
        let Some(action) = self.content.declared.walking() else { return Ok(()) };
        let mut ahead = leader;
        for follower in file.members() {
            if self.world().clock().outcome.is_some() || !self.world().facts(follower).standing() {
                continue;
            }
            let trail = self.world_mut().trail(follower, ahead, 1);
            for square in trail.iter().rev() {
                let choice = Choice { action, target: Target::Square(*square), with: None };
                if let Ok(deed) = self.permit(follower, choice, Exemption::Free)? {
                    self.perform(action, deed)?;
                    break;
                }
            }
            ahead = follower;
        }
        Ok(())
    }
}
