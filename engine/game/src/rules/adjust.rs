//! Labelled adjustments, and the one order in which they apply.

use super::adjustment::{Change, PendingAdjustment};
use super::{Adjustment, GameState, HookEvent, HookEventId, RollState, Rolled, RuleResult, Rules};
use crate::dice::{Dice, Face, Odds};
use crate::limits;
use crate::name::{Name, name};
use crate::pack::Origin;
use crate::pack::stages::CHECK_BEFORE;
use crate::value::{ThingId, Value, round_down};
use crate::world::World;
use crate::world::{Place, Subject};

/// One stage's adjustments to a number: add, then multiply, then at least, then immune.
fn apply(stage: &[PendingAdjustment], start: i64) -> i64 {
    let mut rolling = start as f64;
    let mut factor = 1.0;
    let mut least = f64::MIN;
    let mut immune = false;
    for adjusting in stage {
        match adjusting.change {
            Change::Add(number) => rolling += number,
            Change::AddDice(_) => rolling += adjusting.rolled.unwrap_or(0) as f64,
            Change::Multiply(number) => factor *= number,
            Change::AtLeast(number) => least = least.max(number),
            Change::Immune => immune = true,
            Change::Resize(_) | Change::Replace(_) | Change::Join(_) | Change::Oppose(_) | Change::Note => {}
        }
    }
    if immune { 0 } else { round_down((rolling * factor).max(least).clamp(-limits::NUMBER, limits::NUMBER)) as i64 }
}

impl RollState {
    fn stages(&self) -> impl Iterator<Item = &[PendingAdjustment]> {
        self.adjustments.chunk_by(|a, b| a.stage == b.stage)
    }

    /// Applies the adjustments that change which dice fall. A pack's own dice that are added to a check join its pool.
    fn choose_dice(&mut self, ladder: &[u32], is_check: bool) {
        let mut dice = std::mem::take(&mut self.dice);
        for stage in self.stages() {
            let mut steps = 0;
            for adjusting in stage {
                match &adjusting.change {
                    Change::Replace(other) => dice = other.clone(),
                    Change::Resize(more) => steps += more,
                    _ => {}
                }
            }
            dice.step(steps, ladder);
        }
        for adjusting in self.adjustments.iter_mut().filter(|adjusting| is_check && !adjusting.secret) {
            if let Change::AddDice(more) = &adjusting.change
                && more.has_symbols()
            {
                dice.add(more, 1);
                adjusting.change = Change::Join(more.clone());
            }
        }
        self.dice = dice;
    }

    /// All the dice that are rolled against it.
    pub(super) fn opposition(&self) -> Option<Dice> {
        let mut all =
            self.adjustments.iter().filter(|adjusting| adjusting.opposes()).filter_map(PendingAdjustment::dice);
        let mut sum = all.next()?.clone();
        all.for_each(|dice| sum.add(dice, 1));
        Some(sum)
    }

    /// What the total must meet, with what has been rolled against it so far.
    pub fn to_meet(&self) -> Option<f64> {
        let rolled = self.adjustments.iter().filter(|adjusting| adjusting.opposes()).filter_map(|one| one.rolled);
        rolled.fold(self.against, |sum, rolled| Some(sum.unwrap_or(0.0) + rolled as f64))
    }

    /// The faces of the packs' own dice: those that are rolled for it, or those against it.
    pub fn shown(&self, against: bool, with_secrets: bool) -> impl Iterator<Item = &Face> {
        let own = self.roll.iter().filter(move |_| !against).flat_map(|roll| &roll.shown);
        let wanted = move |one: &&PendingAdjustment| one.opposes() == against && (with_secrets || !one.secret);
        own.chain(self.adjustments.iter().filter(wanted).flat_map(|one| &one.shown)).map(|face| &**face)
    }

    /// What the dice come to with every adjustment so far. Dice that have not fallen count as nothing.
    pub fn add_up(&self, floor: i64) -> i64 {
        let start = self.roll.as_ref().map_or(0, |roll| roll.natural) + self.dice.constant();
        self.stages().fold(start.max(floor), |total, stage| apply(stage, total).max(floor))
    }

    /// The chance of each total, given the chance of each result of the main dice.
    pub(super) fn spread(&self, start: impl Iterator<Item = (i64, f64)>, floor: i64) -> RuleResult<Vec<(i64, f64)>> {
        let mut totals: Vec<(i64, f64)> = start.map(|(total, chance)| (total.max(floor), chance)).collect();
        for stage in self.stages() {
            for adjusting in stage {
                let Change::AddDice(dice) = &adjusting.change else { continue };
                let sum = dice.odds().and_then(|odds| Odds::of(totals).plus(&odds));
                totals = sum.map_err(|error| error.cause)?.chances().collect();
            }
            for (total, _) in &mut totals {
                *total = apply(stage, *total).max(floor);
            }
        }
        Ok(totals)
    }

    pub(crate) fn described(&self, world: &World) -> Vec<Adjustment> {
        self.adjustments.iter().filter_map(|adjusting| adjusting.describe(world)).collect()
    }

    pub(super) fn rolled(&self, world: &World) -> Rolled {
        let (label, phrase) = self.label.as_ref().map(|label| world.label(label)).unzip();
        Rolled {
            dice: format!("{:#}", self.dice),
            shown: self.shown(false, false).cloned().collect(),
            opposing: self.shown(true, false).cloned().collect(),
            faces: self.roll.iter().flat_map(|roll| roll.faces.iter().copied()).collect(),
            result: self.roll.as_ref().map(|roll| roll.natural + self.dice.constant()),
            total: self.total,
            counted: self.counted,
            against: self.to_meet().map(|against| against.ceil() as i64),
            success: self.success,
            label,
            phrase: phrase.flatten(),
        }
    }
}

impl GameState {
    /// Adds an adjustment at the hook event's present stage.
    pub fn adjust(&self, event: HookEventId, mut adjusting: PendingAdjustment) -> RuleResult {
        let hook = self.hook_event(event).hook;
        let stage = self.hook_event(event).stage;
        let fallen = self.roll_state(event).roll.is_some();
        let stage_name = self.content.declared.hooks.hook(hook).stages[stage].name;
        let too_late = fallen && (stage_name == name!("after") || stage_name == name!("outcome"));
        match &adjusting.change {
            Change::Note => {}
            _ if too_late => {
                return Err(format!("it is too late to adjust the roll at the stage `{stage_name}`").into());
            }
            Change::Resize(_) | Change::Replace(_) if fallen => return Err("the dice have already fallen".into()),
            Change::Oppose(_) if hook != CHECK_BEFORE.hook => {
                return Err("only a check can be opposed; to lessen a hit, `add` dice with a minus".into());
            }
            Change::Oppose(_) if adjusting.secret => return Err("an opposing roll cannot be secret".into()),
            Change::AddDice(dice) | Change::Oppose(dice) if fallen => {
                let roll = self.roll_about(self.secret_subject(event), self.thrower(event).as_ref(), dice)?;
                adjusting.let_fall(roll);
            }
            _ => {}
        }
        adjusting.stage = stage;
        let adjustments = &mut self.roll_state(event).adjustments;
        if let Some(rival) = adjusting.key.and_then(|key| adjustments.iter().position(|other| other.key == Some(key))) {
            if adjustments[rival].figure().abs() >= adjusting.figure().abs() {
                return Ok(());
            }
            adjustments.remove(rival);
        }
        adjustments.push(adjusting);
        Ok(())
    }

    /// Adds a stat as its base and then each modifier, under its own label.
    pub fn add_stat(
        &self,
        event: HookEventId,
        thing: ThingId,
        stat: Name,
        credit: Option<(Value, Option<Origin>)>,
    ) -> RuleResult {
        let base = match self.world().base_stat(thing, stat) {
            Value::Nil => None,
            Value::Number(number) => (number != 0.0).then_some(Change::Add(number)),
            other => Some(Change::AddDice(
                other
                    .as_str()
                    .and_then(|text| self.content.read_dice(text, || None).ok())
                    .ok_or(format!("the stat `{stat}` is not a number or dice"))?,
            )),
        };
        let listening = credit.is_some();
        if let Some(change) = base {
            self.adjust(event, PendingAdjustment { credit, ..PendingAdjustment::new(change) })?;
        }
        for modifier in self.world().stats(thing).modifiers.iter().filter(|modifier| modifier.stat == stat) {
            let from = &modifier.from;
            let adjusting = PendingAdjustment {
                spend: from.get(name!("once")).is_true().then_some((Some(thing), Subject::Def(from.id))),
                secret: from.get(name!("secret")).is_true(),
                credit: listening.then(|| (Value::Text(modifier.label.clone()), from.origin.clone())),
                ..PendingAdjustment::new(Change::Add(modifier.amount))
            };
            self.adjust(event, adjusting)?;
        }
        Ok(())
    }

    /// Settles which dice will fall.
    pub(super) fn choose_dice(&self, event: HookEventId) {
        let is_check = self.hook_event(event).hook == CHECK_BEFORE.hook;
        self.roll_state(event).choose_dice(&self.content.declared.die_sizes, is_check);
    }

    /// Rolls the main dice, unless they are shared with an earlier hit, and then each adjustment's.
    pub(super) fn let_dice_fall(&self, event: HookEventId) -> RuleResult {
        let secret = self.secret_subject(event);
        let earlier = self.roll_state(event).same_roll;
        let shared = earlier.and_then(|earlier| {
            self.hook_event(earlier)
                .rolling
                .as_ref()
                .and_then(|rolling| Some((rolling.dice.clone(), rolling.roll.clone()?)))
        });
        let secretly_for = self.hook_event(event).actor;
        let thrower = self.thrower(event);
        self.choose_dice(event);
        let mut rolling = self.roll_state(event);
        match shared {
            Some((dice, roll)) => {
                rolling.dice = dice;
                rolling.roll = Some(roll);
            }
            None => rolling.roll = Some(self.roll_about(secret, thrower.as_ref(), &rolling.dice)?),
        }
        for adjusting in &mut rolling.adjustments {
            if let Some(dice) = adjusting.dice() {
                let roll = self.roll_about(
                    secret.or(secretly_for.filter(|_| adjusting.secret)),
                    thrower.as_ref().filter(|_| !adjusting.opposes()),
                    dice,
                )?;
                adjusting.let_fall(roll);
            }
        }
        Ok(())
    }
}

impl Rules<'_> {
    /// Uses up what the hook event's adjustments were marked to spend.
    pub(super) fn spend(self, event: HookEventId) -> RuleResult {
        let spent: Vec<_> =
            self.roll_state(event).adjustments.iter_mut().filter_map(|adjusting| adjusting.spend.take()).collect();
        for (bearer, source) in spent {
            match source {
                Subject::Thing(item) => self.relocate(item, Place::Gone),
                Subject::Def(effect) => {
                    let HookEvent { actor, target, .. } = *self.hook_event(event);
                    let bears = |thing: &ThingId| self.world().effects(*thing).iter().any(|known| known.is == effect);
                    if let Some(bearer) = [bearer, actor, target].into_iter().flatten().find(bears) {
                        self.end_effects(bearer, |known| known.is == effect)?;
                    }
                }
            }
        }
        Ok(())
    }
}
