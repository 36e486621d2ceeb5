//! The puzzle pipeline: step, misstep, solve, after. Its triggers do the summoning.

use super::{HookEvent, RuleResult, Rules};
use crate::pack::Puzzle;
use crate::pack::stages::{PUZZLE_AFTER, PUZZLE_MISSTEP, PUZZLE_SOLVE, PUZZLE_STEP};
use crate::translatable;
use crate::value::{ThingId, Value};

fn same(step: &Value, tried: &Value) -> bool {
    match (step.get("answer").as_str(), tried.get("answer").as_str()) {
        (Some(right), Some(given)) => right.to_lowercase() == given.trim().to_lowercase(),
        _ => step == tried,
    }
}

impl Rules<'_> {
    /// Tries a square or a thing's id on every puzzle that has it as a step.
    pub fn touch_puzzles(self, actor: ThingId, tried: &Value) -> RuleResult {
        for puzzle in self.state.dungeon.puzzles.iter().filter(|puzzle| puzzle.steps.contains(tried)) {
            self.try_step(puzzle, actor, tried)?;
        }
        Ok(())
    }

    /// Gives whether it was a right step. One already done is ignored, and any other starts the puzzle over.
    pub fn try_step(self, puzzle: &Puzzle, actor: ThingId, tried: &Value) -> RuleResult<bool> {
        let Some(next) = self.world().next_step(puzzle) else { return Ok(false) };
        let matching = || (0..puzzle.steps.len()).filter(|&step| same(&puzzle.steps[step], tried));
        let right =
            matching().find(|&step| if puzzle.ordered { step == next } else { !self.world().is_lit(puzzle, step) });
        if right.is_none() && matching().any(|step| self.world().is_lit(puzzle, step)) {
            return Ok(false);
        }
        let mut event =
            HookEvent::new(PUZZLE_STEP.hook, Some(actor), tried.as_name().and_then(|id| self.world().find(id)));
        event.id = Some(puzzle.id);
        event.at = tried.as_square();
        event.number = right.or(matching().next()).map(|step| step as u32 + 1);
        event.tags.add(puzzle.id);
        let event = self.open(event);
        let told = [Value::Thing(actor), Value::text(&puzzle.name)];
        let Some(step) = right else {
            self.tell("misstep", translatable!("%2: %1 makes a wrong move"), &told);
            if self.run(event, PUZZLE_MISSTEP)? {
                self.world_mut().edit_plot(|plot| drop(plot.puzzles.remove(&puzzle.id)));
            }
            self.tell_cancelled(event);
            return self.run(event, PUZZLE_AFTER).map(|_| false);
        };
        if !self.run(event, PUZZLE_STEP)? {
            self.tell_cancelled(event);
            return Ok(false);
        }
        let mut done = 0;
        self.world_mut().edit_plot(|plot| {
            let lit = plot.puzzles.entry(puzzle.id).or_default();
            lit.insert(step);
            done = lit.len();
        });
        let counts = [done, puzzle.steps.len()].map(|count| Value::Number(count as f64));
        self.tell("puzzle", translatable!("%2: %1 finds step %3 of %4"), &[told, counts].concat());
        if self.world().next_step(puzzle).is_none() {
            self.progress.set(true);
            if !self.run(event, PUZZLE_SOLVE)? {
                self.world_mut().edit_plot(|plot| drop(plot.puzzles.remove(&puzzle.id)));
                self.tell_cancelled(event);
            } else {
                self.count_part(super::PartKind::Puzzle, puzzle.id);
            }
        }
        self.run(event, PUZZLE_AFTER).map(|_| true)
    }
}
