//! An action with its instrument and its target, and why one may be refused.

use crate::grid::Square;
use crate::language::translate;
use crate::value::{ThingId, Value};
use crate::world::Subject;
use crate::{tr, translatable};

/// What an action is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// No target, for an action that needs none or may go without.
    Nothing,
    /// A creature, an item or any other thing.
    Thing(ThingId),
    /// A square of the board, whatever stands on it.
    Square(Square),
}

impl Target {
    /// The target that a script's value names, where nil is no target. `None` unless it is nil, a thing or a square.
    pub fn of(value: &Value) -> Option<Target> {
        match value {
            Value::Nil => Some(Target::Nothing),
            Value::Thing(thing) => Some(Target::Thing(*thing)),
            Value::Square(square) => Some(Target::Square(*square)),
            _ => None,
        }
    }

    /// The target as a script is given it.
    pub fn value(self) -> Value {
        match self {
            Target::Nothing => Value::Nil,
            Target::Thing(thing) => Value::Thing(thing),
            Target::Square(square) => Value::Square(square),
        }
    }
}

/// Something that an actor might do: an action, its target and what it is done with. It may not be legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// An index into the declared actions.
    pub action: usize,
    /// What the action is aimed at.
    pub target: Target,
    /// Left out, it is the first that is legal.
    pub with: Option<Subject>,
}

/// Which of the usual demands a choice is spared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exemption {
    /// It is spared nothing: the target must be in reach, and the action is paid for.
    None,
    /// It need not be the actor's turn, and nothing is spent.
    Free,
    /// As `Free`, and the target need not be in reach: is it worth walking there?
    Anywhere,
}

/// Why a choice is not legal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("{}", translate(translatable!("The game is over")))]
    GameOver,
    /// The id is not an option's.
    #[error("{}", tr!("There is no option `%s`", .0))]
    UnknownOption(String),
    /// The actor is defeated, off the board, or does not have this action.
    #[error("{}", translate(translatable!("That is not something it can do")))]
    NotOffered,
    /// The actor has nothing to do it with, or not the thing named.
    #[error("{}", translate(translatable!("There is nothing to do that with")))]
    NothingToUse,
    /// The target is missing, unknown to the actor's side, or of the wrong sort.
    #[error("{}", translate(translatable!("That is not a target for this")))]
    WrongTarget,
    /// The target is not next to the actor.
    #[error("{}", translate(translatable!("Too far away")))]
    OutOfReach,
    /// A wall is in the way.
    #[error("{}", translate(translatable!("Out of sight")))]
    OutOfSight,
    /// A pack's rule forbids it, in that pack's words.
    #[error("{0}")]
    Rule(String),
}

impl Subject {
    /// The thing or definition as a value that a script can be given.
    pub fn value(self) -> Value {
        match self {
            Subject::Thing(thing) => Value::Thing(thing),
            Subject::Def(id) => Value::Def(id),
        }
    }

    /// The subject that a value names, or `None` if it is neither a thing nor a definition.
    pub fn of(value: &Value) -> Option<Subject> {
        match value {
            Value::Thing(thing) => Some(Subject::Thing(*thing)),
            Value::Def(id) => Some(Subject::Def(*id)),
            _ => None,
        }
    }
}
