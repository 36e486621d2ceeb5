//! The functions of `math` whose last digits differ from one system's C library to the next. These are the same on all.

use super::Run::Always;
use super::{Out, Table};
use crate::rules::RuleResult;
use crate::script::Running;
use crate::script::stack::{Height, Slot};

pub(super) const MATH: Table = &[
    ("acos", Always(|vm, _| of_one(vm, libm::acos))),
    ("asin", Always(|vm, _| of_one(vm, libm::asin))),
    ("atan", Always(|vm, given| push(vm, libm::atan2(number(vm, 1)?, second(vm, given)?.unwrap_or(1.0))))),
    ("atan2", Always(|vm, _| push(vm, libm::atan2(number(vm, 1)?, number(vm, 2)?)))),
    ("cos", Always(|vm, _| of_one(vm, libm::cos))),
    ("cosh", Always(|vm, _| of_one(vm, libm::cosh))),
    ("exp", Always(|vm, _| of_one(vm, libm::exp))),
    ("log", Always(log)),
    ("log10", Always(|vm, _| of_one(vm, libm::log10))),
    ("sin", Always(|vm, _| of_one(vm, libm::sin))),
    ("sinh", Always(|vm, _| of_one(vm, libm::sinh))),
    ("tan", Always(|vm, _| of_one(vm, libm::tan))),
    ("tanh", Always(|vm, _| of_one(vm, libm::tanh))),
];

/// Unlike the numbers of rules, it may be of any size, or text that spells one.
fn number(vm: &Running, place: u8) -> RuleResult<f64> {
    let slot = Slot::argument(place);
    let spelled = || vm.stack.text(slot, 64)?.trim().parse().ok();
    Ok(vm.stack.number(slot).or_else(spelled).ok_or_else(|| format!("argument {place} must be a number"))?)
}

fn second(vm: &Running, given: Height) -> RuleResult<Option<f64>> {
    (given >= Slot::argument(2).into() && vm.stack.is_true(Slot::argument(2))).then(|| number(vm, 2)).transpose()
}

fn push(vm: &Running, result: f64) -> RuleResult<Out> {
    vm.stack.push_number(result);
    Ok(Out::Pushed)
}

fn of_one(vm: &Running, function: fn(f64) -> f64) -> RuleResult<Out> {
    push(vm, function(number(vm, 1)?))
}

fn log(vm: &Running, given: Height) -> RuleResult<Out> {
    match second(vm, given)? {
        None => of_one(vm, libm::log),
        Some(2.0) => of_one(vm, libm::log2),
        Some(10.0) => of_one(vm, libm::log10),
        Some(base) => push(vm, libm::log(number(vm, 1)?) / libm::log(base)),
    }
}
