//! Values on their way into and out of Lua.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Running;
use super::stack::{Anchor, Kind, Slot};
use crate::dice::Dice;
use crate::grid::Square;
use crate::limits;
use crate::name::Name;
use crate::rules::RuleResult;
use crate::value::{Fields, FunctionId, ThingId, Value, round_down};
use crate::world::Subject;

/// Luau keeps one copy of each string, so once a name is anchored its address alone identifies it.
#[derive(Default)]
pub(super) struct Names {
    by_address: FxHashMap<usize, Name>,
    anchors: FxHashMap<Name, Anchor>,
    dice: FxHashMap<Name, Dice>,
    /// Those that the packs handed over as they loaded, by their ids.
    pub functions: Vec<Anchor>,
}

impl Running<'_> {
    pub(super) fn push_name(&self, name: Name) {
        let known = self.names.borrow().anchors.get(&name).copied();
        match known {
            Some(anchor) => self.stack.fetch(anchor),
            None => {
                self.stack.push_text(&name);
                self.learn(name, self.stack.top());
            }
        }
    }

    fn learn(&self, name: Name, slot: Slot) {
        let anchor = self.stack.anchor(slot);
        let mut names = self.names.borrow_mut();
        names.by_address.insert(self.stack.address(slot), name);
        names.anchors.entry(name).or_insert(anchor);
    }

    #[inline]
    pub(super) fn known_name(&self, slot: Slot) -> Option<Name> {
        self.names.borrow().by_address.get(&self.stack.address(slot)).copied()
    }

    /// A short string as a name.
    #[inline]
    pub(super) fn to_name(&self, slot: Slot) -> RuleResult<Option<Name>> {
        self.known_name(slot).map_or_else(|| self.to_new_name(slot), |name| Ok(Some(name)))
    }

    fn to_new_name(&self, slot: Slot) -> RuleResult<Option<Name>> {
        if self.stack.kind(slot) != Kind::Text {
            return Ok(None);
        }
        let text = self
            .stack
            .text(slot, limits::NAME_BYTES)
            .ok_or_else(|| format!("a name has at most {} bytes", limits::NAME_BYTES))?;
        if self.names.borrow().by_address.len() >= limits::NAMES {
            return Err(format!("scripts have used more than {} different names", limits::NAMES).into());
        }
        self.learn(Name::from(&text), slot);
        Ok(Some(Name::from(&text)))
    }

    /// A whole number or a dice expression.
    pub(super) fn to_dice(&self, slot: Slot) -> RuleResult<Option<Dice>> {
        let name = self.known_name(slot);
        let known = name.and_then(|name| self.names.borrow().dice.get(&name).cloned());
        let dice = match known {
            Some(dice) => dice,
            None => match self.to_text(slot)? {
                Some(text) => self.read_dice(&text, slot)?,
                None => return Ok(self.to_number(slot)?.map(|number| Dice::number(round_down(number) as i64))),
            },
        };
        self.charge(dice.count().into())?;
        Ok(Some(dice))
    }

    /// Remembers them too, unless they are long or depend on whose script is running.
    fn read_dice(&self, text: &str, slot: Slot) -> RuleResult<Dice> {
        let may_keep = std::cell::Cell::new(text.len() <= limits::NAME_BYTES);
        let writer = || {
            may_keep.set(false);
            self.caller().map(|at| at.pack())
        };
        let dice = self.rules()?.content.read_dice(text, writer);
        let dice = dice.map_err(|error| format!("`{text}` is not dice: {error}"))?;
        if may_keep.get()
            && let Some(name) = self.to_name(slot)?
        {
            self.names.borrow_mut().dice.insert(name, dice.clone());
        }
        Ok(dice)
    }

    /// A number that rules can work with.
    pub(super) fn to_number(&self, slot: Slot) -> RuleResult<Option<f64>> {
        match self.stack.number(slot) {
            Some(number) if !number.is_finite() => Err(format!("{number} is not a finite number").into()),
            Some(number) if number.abs() > limits::NUMBER => Err(format!("{number} is too large a number").into()),
            number => Ok(number.map(|number| number + 0.0)),
        }
    }

    pub(super) fn to_text(&self, slot: Slot) -> RuleResult<Option<String>> {
        let too_long = || format!("a text has at most {} bytes", limits::TEXT_BYTES);
        let text = (self.stack.kind(slot) == Kind::Text)
            .then(|| self.stack.text(slot, limits::TEXT_BYTES).ok_or_else(too_long))
            .transpose()?;
        let length = text.as_ref().map_or(0, String::len);
        self.weigh(length);
        self.charge(length as i64 / 8)?;
        Ok(text)
    }

    /// A square, or `{ column, row }`.
    pub(super) fn to_square(&self, slot: Slot) -> RuleResult<Option<Square>> {
        let parts = match self.stack.vector(slot) {
            Some([x, y, _]) => [x.into(), y.into()],
            None => {
                let part =
                    |index| self.stack.get_item(slot, index).then(|| self.stack.number(self.stack.top())).flatten();
                let Some((x, y)) = part(1).zip(part(2)) else { return Ok(None) };
                [x, y]
            }
        };
        Ok(Some(whole_square(parts)?))
    }

    /// Keeps a function for the engine to call: for good while packs load, and otherwise until the transaction ends.
    pub(super) fn keep_function(&self, slot: Slot) -> RuleResult<FunctionId> {
        let (id, base) = (self.functions.get(), self.stack.height());
        let functions = self.stack.push_anchored(self.anchors()?.functions);
        self.stack.push_copy(slot);
        self.stack.set_item(functions, id as usize + 1);
        self.stack.truncate(base);
        self.functions.set(id + 1);
        if self.state().is_none() {
            self.names.borrow_mut().functions.push(self.stack.anchor(slot));
        }
        Ok(FunctionId(id))
    }

    pub(super) fn push_function(&self, function: FunctionId) -> RuleResult {
        match self.names.borrow().functions.get(function.0 as usize) {
            Some(anchor) => self.stack.fetch(*anchor),
            None => self.stack.fetch_item(self.anchors()?.functions, function.0 as usize + 1),
        }
        Ok(())
    }

    #[inline]
    pub(super) fn to_value(&self, slot: Slot) -> RuleResult<Value> {
        if self.stack.kind(slot) == Kind::Nil { Ok(Value::Nil) } else { self.to_value_within(slot, 0) }
    }

    fn to_value_within(&self, slot: Slot, depth: usize) -> RuleResult<Value> {
        let lasting = || self.exporting.get() || self.state().is_none();
        Ok(match self.stack.kind(slot) {
            Kind::Nil => Value::Nil,
            Kind::Flag => Value::Flag(self.stack.is_true(slot)),
            Kind::Number => match self.stack.number(slot) {
                Some(number) if number.is_finite() => Value::Number(number + 0.0),
                _ => return Err("a number that is not finite cannot be kept".into()),
            },
            Kind::Text => Value::Text(self.to_text(slot)?.unwrap_or_default().into()),
            Kind::Vector => self.to_square(slot)?.map_or(Value::Nil, Value::Square),
            Kind::Table => match self.to_subject(slot) {
                Some(Subject::Thing(thing)) => Value::Thing(thing),
                Some(Subject::Def(id)) => Value::Def(id),
                // A test has a Lua state of its own, in which a phrase would be only a list.
                None if self.exporting.get() && self.is_phrase(slot) => {
                    Value::text(self.rules()?.world().source_words(&self.to_part(slot)))
                }
                None => self.constant_value(slot, || self.table_to_value(slot, depth))?,
            },
            Kind::Function if lasting() => Value::Function(self.keep_function(slot)?),
            Kind::Handle if self.exporting.get() && depth < limits::NESTING => {
                self.export_event(slot, |field| self.to_value_within(field, depth + 1))?
            }
            _ => return Err(
                "a function or an event cannot be kept; keep text, numbers, flags, squares, things and tables of them"
                    .into(),
            ),
        })
    }

    fn table_to_value(&self, table: Slot, depth: usize) -> RuleResult<Value> {
        if depth >= limits::NESTING {
            return Err(format!(
                "a table that holds itself, or is nested more than {} deep, cannot be kept",
                limits::NESTING
            )
            .into());
        }
        let mut items = Vec::new();
        let mut fields = Fields::new();
        let mut pairs = Vec::new();
        self.stack.each(table, |key, item| -> RuleResult {
            self.charge(limits::BUDGET / limits::VALUES as i64)?;
            self.weigh(size_of::<Value>());
            let item = self.to_value_within(item, depth + 1)?;
            if fields.is_empty() && self.stack.number(key) == Some(items.len() as f64 + 1.0) {
                return Ok(items.push(item));
            }
            match self.to_name(key)? {
                Some(name) => drop(fields.insert(name, item)),
                None => pairs.push((self.to_value_within(key, depth + 1)?, item)),
            }
            Ok(())
        })?;
        if pairs.is_empty() && (fields.is_empty() || items.is_empty()) {
            return Ok(if fields.is_empty() { Value::List(Arc::new(items)) } else { Value::Map(Arc::new(fields)) });
        }
        pairs.extend((1..).map(|index| Value::Number(f64::from(index))).zip(items));
        pairs.extend(fields.into_iter().map(|(name, item)| (Value::text(name), item)));
        from_pairs(pairs)
    }

    /// Tables arrive frozen, so that a write which would be lost is an error instead.
    pub(super) fn push_value(&self, value: &Value) -> RuleResult {
        let table = match value {
            Value::Nil => return Ok(self.stack.push_nil()),
            Value::Flag(flag) => return Ok(self.stack.push_flag(*flag)),
            Value::Number(number) => return Ok(self.stack.push_number(*number)),
            Value::Text(text) => return Ok(self.stack.push_text(text)),
            Value::Square(square) => return Ok(self.stack.push_vector(square.x as f32, square.y as f32)),
            Value::Thing(thing) => return self.push_thing(*thing),
            Value::Def(id) => return self.push_def(*id),
            Value::Function(function) => return self.push_function(*function),
            Value::List(items) => self.push_list(items)?,
            Value::Map(fields) => self.push_fields(fields.iter())?,
            Value::Pairs(pairs) => {
                let table = self.stack.push_table(0, pairs.len());
                for (key, item) in pairs.iter().filter(|(key, _)| !key.is_nil()) {
                    self.push_value(key)?;
                    self.push_value(item)?;
                    self.stack.set(table);
                }
                table
            }
        };
        self.stack.freeze(table, true);
        Ok(self.note_table(table))
    }

    /// A list that the script may sort or change.
    pub(super) fn push_things(&self, things: &[ThingId]) -> RuleResult {
        let table = self.stack.push_table(things.len(), 0);
        self.charge(things.len() as i64)?;
        (1..)
            .zip(things)
            .try_for_each(|(place, thing)| self.push_thing(*thing).map(|()| self.stack.set_item(table, place)))
    }

    pub(super) fn push_list(&self, items: &[Value]) -> RuleResult<Slot> {
        let table = self.stack.push_table(items.len(), 0);
        self.charge(items.len() as i64)?;
        for (index, item) in items.iter().enumerate() {
            self.push_value(item)?;
            self.stack.set_item(table, index + 1);
        }
        Ok(table)
    }

    pub(super) fn push_fields<'a>(&self, fields: impl Iterator<Item = (&'a Name, &'a Value)>) -> RuleResult<Slot> {
        let table = self.stack.push_table(0, fields.size_hint().1.unwrap_or(0));
        for (key, item) in fields {
            self.charge(1)?;
            self.push_name(*key);
            self.push_value(item)?;
            self.stack.set(table);
        }
        Ok(table)
    }
}

pub(super) fn whole_square([x, y]: [f64; 2]) -> Result<Square, String> {
    if [x, y].iter().all(|part| part.fract() == 0.0 && part.abs() <= 2.0 * f64::from(limits::COORDINATE)) {
        return Ok(Square::new(x as i32, y as i32));
    }
    Err(format!("[{x}, {y}] is not a square"))
}

/// One value for a table however it was built: sorted by key, and a list if its keys turn out to be 1 to n.
pub(super) fn from_pairs(mut pairs: Vec<(Value, Value)>) -> RuleResult<Value> {
    if pairs.iter().any(|(key, _)| matches!(key, Value::List(_) | Value::Map(_) | Value::Pairs(_))) {
        return Err("a table whose keys are plain tables cannot be kept".into());
    }
    pairs.sort_by(|(a, _), (b, _)| match (a.as_number(), b.as_number()) {
        (Some(a), Some(b)) => a.total_cmp(&b),
        (a_number, b_number) => {
            b_number.is_some().cmp(&a_number.is_some()).then_with(|| format!("{a:?}").cmp(&format!("{b:?}")))
        }
    });
    Ok(if (1..).zip(&pairs).all(|(index, (key, _))| key.as_number() == Some(f64::from(index))) {
        Value::list(pairs.into_iter().map(|(_, item)| item))
    } else if pairs.iter().all(|(key, _)| matches!(key, Value::Text(_))) {
        Value::Map(Arc::new(pairs.into_iter().filter_map(|(key, item)| Some((key.as_name()?, item))).collect()))
    } else {
        Value::Pairs(Arc::new(pairs))
    })
}
