//! Reads words that only a reader needs. It charges nothing and never fails, so a game runs alike whoever is listening.

use super::Running;
use super::stack::{Kind, Slot};
use crate::limits;
use crate::value::Value;
use crate::world::Subject;

/// How deep phrases are read, and how much of one. What is past either shows as an ellipsis.
const DEEPEST: usize = 8;
const MOST_BYTES: usize = 4 * limits::TEXT_BYTES;

impl Running<'_> {
    /// Whether it has the shape of what `game.text` and `game.list` make.
    pub(super) fn is_phrase(&self, slot: Slot) -> bool {
        let (stack, base) = (self.stack, self.stack.height());
        let has = |index, kind| stack.get_item(slot, index) && stack.kind(stack.top()) == kind;
        let is_one = stack.kind(slot) == Kind::Table && has(1, Kind::Flag) && has(2, Kind::Text);
        stack.truncate(base);
        is_one
    }

    /// Anything that a sentence might name.
    pub(super) fn to_part(&self, slot: Slot) -> Value {
        self.to_part_within(slot, 0, &mut { MOST_BYTES })
    }

    fn to_part_within(&self, slot: Slot, depth: usize, room: &mut usize) -> Value {
        let stack = self.stack;
        *room = room.saturating_sub(size_of::<Value>());
        match (self.to_subject(slot), stack.number(slot), stack.kind(slot)) {
            _ if depth > DEEPEST || *room == 0 => "…".into(),
            (Some(Subject::Thing(thing)), ..) => Value::Thing(thing),
            (Some(Subject::Def(id)), ..) => Value::Def(id),
            (_, Some(number), _) => Value::Number(number),
            (.., Kind::Nil) => Value::Nil,
            (.., Kind::Flag) if depth > 0 => stack.is_true(slot).into(),
            (.., Kind::Vector) if depth > 0 => self.to_square(slot).ok().flatten().into(),
            _ if self.is_phrase(slot) => {
                let (base, mut items) = (stack.height(), Vec::new());
                while (items.len() < 2 || *room > 0) && stack.get_item(slot, items.len() + 1) {
                    items.push(self.to_part_within(stack.top(), depth + 1, room));
                    stack.truncate(base);
                }
                stack.truncate(base);
                Value::list(items)
            }
            _ => {
                let text = stack.text(slot, limits::TEXT_BYTES).unwrap_or_else(|| self.describe(slot));
                *room = room.saturating_sub(text.len());
                Value::text(text)
            }
        }
    }
}
