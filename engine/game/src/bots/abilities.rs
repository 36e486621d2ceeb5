//! What a creature has the means and the time for, and how far it can walk.

use smallvec::SmallVec;

use super::lessons::{ANYWHERE, Ability};
use crate::grid::Square;
use crate::pack::Action;
use crate::pack::stages::ACTION_AFFORD;
use crate::rules::{Argument, Choice, Exemption, PartsRead, RuleResult, Rules, Target};
use crate::value::ThingId;

/// Whether a turn has room for an action.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Room {
    None,
    /// On what it is done with, or aimed at.
    Depends,
    Some,
}

/// A digest of the rules that an action's tags call on, and what those rules said.
type Verdicts = SmallVec<[(u64, Room); 4]>;

impl Rules<'_> {
    /// Each action that it has time for, with each thing that it could be done with. Walking is left out.
    pub(super) fn abilities(
        self,
        actor: ThingId,
        wanted: impl Fn(usize, &Action) -> bool,
    ) -> RuleResult<SmallVec<[Ability; 12]>> {
        let mut abilities = SmallVec::new();
        let (walking, mut verdicts) = (self.content.declared.walking(), SmallVec::new());
        for (index, action) in self.state.actions().enumerate() {
            if walking == Some(index) || !wanted(index, action) || !self.is_for(actor, action) {
                continue;
            }
            let room = self.room_for(actor, index, &mut verdicts);
            if room == Room::None || !self.is_offered(actor, action)? {
                continue;
            }
            for ability in self.instruments(actor, action)?.into_iter().map(|with| Ability { action: index, with }) {
                let is_refused = || self.refusal(actor, ability) == Some(true);
                abilities.extend((room == Room::Some || !is_refused()).then_some(ability));
            }
        }
        Ok(abilities)
    }

    /// If a rule says no without having looked at what an action is done with or aimed at, the same rules would say the
    /// same of any other action, so that is kept.
    fn room_for(self, actor: ThingId, action: usize, verdicts: &mut Verdicts) -> Room {
        let rules = self.listeners(&self.state.action(action).tags, ACTION_AFFORD);
        if let Some(&(_, room)) = verdicts.iter().find(|(known, _)| *known == rules) {
            return room;
        }
        let is_refused = self.refusal(actor, Ability { action, with: None }).is_some();
        let is_general = self.parts_read.get() == PartsRead::None;
        let room = match is_refused {
            true if is_general => Room::None,
            true => Room::Depends,
            false => Room::Some,
        };
        verdicts.extend(is_general.then_some((rules, room)));
        room
    }

    /// If the turn has no room for an ability with no target: whether that is so with any.
    fn refusal(self, actor: ThingId, ability: Ability) -> Option<bool> {
        let deed = self.action_event(actor, ability.at(Target::Nothing), Exemption::None);
        self.parts_read.set(PartsRead::None);
        matches!(self.afford(deed), Ok(Err(_))).then(|| self.parts_read.get() < PartsRead::Target)
    }

    /// What the walking action says of how far it can go this turn, and how far before its main action.
    pub(super) fn allowance(self, actor: ThingId) -> RuleResult<Option<(i32, Option<i32>)>> {
        let Some(walking) = self.content.declared.walking() else { return Ok(Some((0, None))) };
        let action = self.action(walking);
        let Some(allowance) = action.allowance else { return Ok(None) };
        let given =
            self.with_access(crate::rules::Access::Read, || self.call(allowance, &[Argument::Thing(actor)], 2))?;
        let squares = |place: usize| {
            given.get(place).and_then(|value| value.as_whole()).map(|squares| squares.clamp(0, ANYWHERE))
        };
        Ok(Some((squares(0).unwrap_or(0), squares(1))))
    }

    /// The same, whether the walking action says so or has to be asked about each square.
    pub(super) fn gait(self, actor: ThingId) -> RuleResult<(i32, i32)> {
        let (pace, stride) = match self.allowance(actor)? {
            Some(allowance) => allowance,
            None => (self.walks(actor)?.into_iter().map(|(_, cost)| cost).max().unwrap_or(0), None),
        };
        Ok((pace, stride.unwrap_or(pace)))
    }

    /// The choice that walks to a square.
    pub(crate) fn walk_choice(self, to: Square) -> Option<Choice> {
        Some(Choice { action: self.content.declared.walking()?, target: Target::Square(to), with: None })
    }

    /// Every square that the walking action would take it to, with the cost. This is the slow way, for an action that
    /// gives no `allowance`.
    pub(super) fn walks(self, actor: ThingId) -> RuleResult<Vec<(Square, i32)>> {
        let Some(action) = self.content.declared.walking() else { return Ok(Vec::new()) };
        let mut walks = Vec::new();
        if !self.is_offered(actor, self.action(action))?
            || self.room_for(actor, action, &mut SmallVec::new()) == Room::None
        {
            return Ok(walks);
        }
        for with in self.instruments(actor, self.action(action))? {
            for target in self.candidates(actor, Choice { action, target: Target::Nothing, with })? {
                let Target::Square(to) = target else { continue };
                let is_new = walks.iter().all(|(known, _)| *known != to);
                if is_new && self.check_target(actor, Choice { action, target, with }, Exemption::None)?.is_ok() {
                    let path = self.world_mut().walk_to(actor, to, None);
                    walks.extend(path.and_then(|path| Some((to, path.last()?.cost))));
                }
            }
        }
        Ok(walks)
    }
}
