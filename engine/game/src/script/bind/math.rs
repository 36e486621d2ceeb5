//! The functions of `math` whose last digits differ from one system's C library to the next. These are the same on all.

use super::Run::Always;
use super::{Out, Table};
use crate::rules::RuleResult;
use crate::script::Vm;
use crate::script::stack::Slot;

pub(super) const MATH: Table = &[
    ("acos", Always(|vm, _| of_one(vm, libm::acos))),
    ("asin", Always(|vm, _| of_one(vm, libm::asin))),
    ("atan", Always(|vm, last| push(vm, libm::atan2(number(vm, 1)?, second(vm, last)?.unwrap_or(1.0))))),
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
fn number(vm: &Vm, place: u8) -> RuleResult<f64> {
    let slot = Slot::argument(place);
    let spelled = || vm.stack.text(slot, 64)?.trim().parse().ok();
    Ok(vm.stack.number(slot).or_else(spelled).ok_or_else(|| format!("argument {place} must be a number"))?)
}

fn second(vm: &Vm, last: Slot) -> RuleResult<Option<f64>> {
    (last >= Slot::argument(2) && vm.stack.is_true(Slot::argument(2))).then(|| number(vm, 2)).transpose()
}

fn push(vm: &Vm, result: f64) -> RuleResult<Out> {
    vm.stack.push_number(result);
    Ok(Out::Pushed)
}

fn of_one(vm: &Vm, function: fn(f64) -> f64) -> RuleResult<Out> {
    push(vm, function(number(vm, 1)?))
}

fn log(vm: &Vm, last: Slot) -> RuleResult<Out> {
    match second(vm, last)? {
        None => of_one(vm, libm::log),
        Some(2.0) => of_one(vm, libm::log2),
        Some(10.0) => of_one(vm, libm::log10),
        Some(base) => push(vm, libm::log(number(vm, 1)?) / libm::log(base)),
    }
}
