//! The ids that name moves, in options and in the log.

use super::{Game, Move};
use crate::grid::Square;
use crate::limits;
use crate::rules::{Choice, Refusal, SET_ASIDE, Target};
use crate::value::ThingId;
use crate::world::Subject;

/// The ids of the engine's own moves. None can be a pack's action.
const OWN_MOVES: [(&str, Move); 11] = [
    ("end-turn", Move::EndTurn),
    ("go-on", Move::GoOn),
    ("retry", Move::Retry),
    ("give-up", Move::GiveUp),
    ("!enter", Move::Enter),
    ("!skip", Move::Skip),
    ("!begin", Move::Begin { revealed: false }),
    ("!stall", Move::Stall),
    ("!rejoin", Move::Rejoin),
    ("!gather", Move::Gather),
    ("!recruit", Move::Recruit),
];

/// Ends an id in place of what it is done with, so that the player is asked.
pub const WITH_WHAT: &str = " with ?";

/// Begins the id of a walk that others follow. Their ids come next, and then the walk's.
const MARCH: &str = "!march ";

impl Game {
    /// `action`, then its target if it has one, then `with` and what it is done with.
    pub(super) fn id_of(&self, chosen: Move) -> String {
        if let Move::Rule { ruling, thing, at, with } = chosen {
            let world = self.state().world();
            let thing = thing.map(|thing| format!(" {}", world.stats(thing).id)).unwrap_or_default();
            let at = at.map(|at| format!(" {},{}", at.x, at.y)).unwrap_or_default();
            let with = with.map(|with| format!(" {with}")).unwrap_or_default();
            return format!("!rule {}{thing}{at}{with}", world.content.declared.rulings[ruling].name);
        }
        if let Move::March(choice, file) = chosen {
            let ids = Vec::from_iter(file.members().map(|member| self.state().world().stats(member).id.as_str()));
            return format!("{MARCH}{} {}", ids.join(","), self.id_of(Move::Act(choice)));
        }
        if let Move::SetAside(what) = chosen {
            return format!("{SET_ASIDE}{what}");
        }
        if let Move::ActWithWhat(choice) = chosen {
            return format!("{}{WITH_WHAT}", self.id_of(Move::Act(choice)));
        }
        let Move::Act(choice) = chosen else {
            return OWN_MOVES.iter().find(|(_, own)| *own == chosen).map_or("!begin", |(id, _)| id).to_owned();
        };
        let world = self.state().world();
        let target = match choice.target {
            Target::Nothing => String::new(),
            Target::Thing(thing) => format!(" {}", world.stats(thing).id),
            Target::Square(square) => format!(" {},{}", square.x, square.y),
        };
        let with = choice.with.map(|with| match with {
            Subject::Thing(thing) => world.stats(thing).id,
            Subject::Def(id) => id,
        });
        format!(
            "{}{target}{}",
            world.content.declared.actions[choice.action].name,
            with.map(|with| format!(" with {with}")).unwrap_or_default()
        )
    }

    /// Reads an id that a person may choose.
    pub(super) fn parse(&self, id: &str) -> Result<Move, Refusal> {
        let current = self.state().world().clock().current;
        self.parse_for(current, id)
    }

    /// An id that names something unknown to the actor's side is refused as if there were no such thing.
    pub(super) fn parse_for(&self, actor: Option<ThingId>, id: &str) -> Result<Move, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        match self.parse_logged(id)? {
            chosen @ (Move::Act(choice) | Move::ActWithWhat(choice))
                if actor.is_some_and(|actor| self.can_name(actor, choice)) =>
            {
                Ok(chosen)
            }
            Move::EndTurn => Ok(Move::EndTurn),
            chosen @ Move::SetAside(_) if self.remedies.borrow().contains(id) => Ok(chosen),
            Move::Skip if self.failures > 0 => Ok(Move::Skip),
            chosen if self.campaign_choices().iter().any(|(open, _)| *open == chosen) => Ok(chosen),
            _ => Err(Refusal::UnknownOption(id.to_owned())),
        }
    }

    fn can_name(&self, actor: ThingId, choice: Choice) -> bool {
        let world = self.state().world();
        let target = if let Target::Thing(thing) = choice.target { Some(thing) } else { None };
        let with = if let Some(Subject::Thing(thing)) = choice.with { Some(thing) } else { None };
        target.is_none_or(|thing| world.knows(actor, thing))
            && with.is_none_or(|thing| world.knows(actor, thing) || world.holder(thing) == Some(actor))
    }

    /// Reads an id from the log, which may be one of the engine's own moves.
    pub(super) fn parse_logged(&self, id: &str) -> Result<Move, Refusal> {
        if let Some(Ok(Move::Act(choice @ Choice { with: None, .. }))) =
            id.strip_suffix(WITH_WHAT).filter(|rest| !rest.ends_with('?')).map(|rest| self.parse_logged(rest))
        {
            return Ok(Move::ActWithWhat(choice));
        }
        let world = self.state().world();
        let thing = |id: &str| world.find_text(id);
        if let Some((file, walk)) = id.strip_prefix(MARCH).and_then(|rest| rest.split_once(' '))
            && let Some(file) = file.split(',').map(thing).collect()
            && !walk.starts_with('!')
            && let Ok(Move::Act(choice)) = self.parse_logged(walk)
        {
            return Ok(Move::March(choice, file));
        }
        let square = |text: &str| {
            let part = |part: &str| {
                part.parse().ok().filter(|number| (-limits::COORDINATE..=limits::COORDINATE).contains(number))
            };
            text.split_once(',').and_then(|(x, y)| Some(Square::new(part(x)?, part(y)?)))
        };
        let read = || {
            let (name, target, with) = match id.split_whitespace().collect::<Vec<_>>()[..] {
                [name] => (name, None, None),
                [name, target] => (name, Some(target), None),
                [name, "with", with] => (name, None, Some(with)),
                [name, target, "with", with] => (name, Some(target), Some(with)),
                _ => return None,
            };
            let target = target.map_or(Some(Target::Nothing), |text| {
                square(text).map(Target::Square).or(thing(text).map(Target::Thing))
            })?;
            let def = |id: &str| Some(Subject::Def(world.content.def(ustr::existing_ustr(id)?)?.id));
            let with = with.map_or(Some(None), |id| thing(id).map(Subject::Thing).or(def(id)).map(Some))?;
            Some(Move::Act(Choice {
                action: world.content.declared.actions.iter().position(|action| action.name == name)?,
                target,
                with,
            }))
        };
        let rule = || {
            let mut words = id.strip_prefix("!rule ")?.split_whitespace();
            let name = words.next()?;
            let rulings = &world.content.declared.rulings;
            let ruling = rulings.iter().position(|ruling| ruling.name == name)?;
            let thing = if rulings[ruling].thing { Some(thing(words.next()?)?) } else { None };
            let at = if rulings[ruling].square { Some(square(words.next()?)?) } else { None };
            let def = |id: &str| Some(world.content.def(ustr::existing_ustr(id)?)?.id);
            let with = if rulings[ruling].with.is_some() { Some(def(words.next()?)?) } else { None };
            words.next().is_none().then_some(Move::Rule { ruling, thing, at, with })
        };
        let own = OWN_MOVES.iter().find(|(known, _)| *known == id.trim()).map(|(_, own)| *own);
        own.or_else(|| Some(Move::SetAside(id.strip_prefix(SET_ASIDE)?.into())))
            .or_else(rule)
            .or_else(read)
            .ok_or_else(|| Refusal::UnknownOption(id.to_owned()))
    }
}
