//! The tables inside definitions never change, so each is converted once. A spell's steps cross the boundary at every cast.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Running;
use super::stack::{Anchor, Slot};
use crate::rules::RuleResult;
use crate::value::Value;

#[derive(Default)]
pub(super) struct Constants {
    /// A definition is being copied into Lua.
    noting: bool,
    /// By each table's address, with its value and weight once those have been asked for.
    tables: FxHashMap<usize, (Anchor, Option<(Value, usize)>)>,
    /// By the address of those values.
    values: FxHashMap<usize, Anchor>,
}

fn address(value: &Value) -> Option<usize> {
    match value {
        Value::List(items) => Some(Arc::as_ptr(items).addr()),
        Value::Map(fields) => Some(Arc::as_ptr(fields).addr()),
        _ => None,
    }
}

impl Running<'_> {
    /// Every table that `push` makes from a value is a constant.
    pub(super) fn noting_constants(&self, push: impl FnOnce() -> RuleResult) -> RuleResult {
        let outer = std::mem::replace(&mut self.constants.borrow_mut().noting, true);
        let pushed = push();
        self.constants.borrow_mut().noting = outer;
        pushed
    }

    pub(super) fn note_table(&self, table: Slot) {
        if self.constants.borrow().noting {
            let anchor = self.keep(table);
            self.constants.borrow_mut().tables.insert(self.stack.address(table), (anchor, None));
        }
    }

    /// A table's value, by `convert` unless it is a constant that has been converted before.
    pub(super) fn constant_value(&self, table: Slot, convert: impl FnOnce() -> RuleResult<Value>) -> RuleResult<Value> {
        let place = self.stack.address(table);
        let known = &self.constants;
        let found = known.borrow().tables.get(&place).cloned();
        let Some((anchor, value)) = found else { return convert() };
        // It is shared here, but a save or a hash spells out every copy.
        if let Some((value, weight)) = value {
            self.weigh(weight);
            return Ok(value);
        }
        let before = self.weigh(0);
        let (value, mut known) = (convert()?, known.borrow_mut());
        known.values.extend(address(&value).map(|address| (address, anchor)));
        known.tables.insert(place, (anchor, Some((value.clone(), self.weigh(0).saturating_sub(before)))));
        Ok(value)
    }

    /// Pushes a value, as the table that it came from if that is a constant.
    pub(super) fn push_argument(&self, value: &Value) -> RuleResult {
        let known = address(value).and_then(|address| self.constants.borrow().values.get(&address).copied());
        known.map_or_else(|| self.push_value(value), |anchor| Ok(self.stack.fetch(anchor)))
    }
}
