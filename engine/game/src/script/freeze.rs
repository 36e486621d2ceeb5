//! Leaves Lua no way to keep state once a pack has loaded.

use super::Running;
use super::faults::SANDBOX;
use super::stack::{Kind, Slot};
use crate::pack::Pack;

const UNSAVED: &str = "was made while the pack loaded, so a change to it would not be saved or undone";

impl Running<'_> {
    /// Freezes every table that can be reached from `roots`. Reports every function that writes to a variable which
    /// outlives a transaction, and every iterator, which does so by itself.
    pub(super) fn freeze_from(&self, roots: Slot, pack: &Pack) {
        let stack = &self.stack;
        let loading = &mut *self.loading.borrow_mut();
        let waiting = stack.push_table(0, 0);
        stack.push_copy(roots);
        stack.set_item(waiting, 1);
        // For each value met, the function that leads to it.
        let (mut holders, mut done) = (vec![pack.at.clone()], 0);
        while let Some(holder) = holders.get(done).cloned() {
            done += 1;
            stack.truncate(waiting);
            stack.get_item(waiting, done);
            let value = stack.top();
            let written = stack.definition(stack.top());
            let script = written.as_ref().and_then(|at| Some((self.program.scripts.get(&at.chunk)?, at.line)));
            let holder = script.map_or(holder, |(script, line)| script.source.at(line));
            let mut reach = |slot: Slot| {
                if matches!(stack.kind(slot), Kind::Table | Kind::Function)
                    && loading.frozen.insert(stack.address(slot))
                {
                    holders.push(holder.clone());
                    stack.push_copy(slot);
                    stack.set_item(waiting, holders.len());
                }
            };
            let Some(written) = written else {
                stack.freeze(value, true);
                stack.push_metatable(value).into_iter().for_each(&mut reach);
                stack.each(value, |key, item| Ok::<_, ()>([key, item].into_iter().for_each(&mut reach))).ok();
                continue;
            };
            for (variable, place) in (1..).map_while(|place| Some((stack.push_captured(value, place)?, place))) {
                let Some((script, line)) = script else {
                    // `pairs` counts in `walked`, and `gmatch` is the only library function to capture three values.
                    if written.chunk == SANDBOX && variable == "walked" || written.chunk != SANDBOX && place == 3 {
                        loading
                            .problems
                            .push(holder.problem(format!("an iterator {UNSAVED}; make it where it is used")));
                    }
                    continue;
                };
                reach(stack.top());
                let writes =
                    script.outer_writes.iter().filter(|write| write.function == line && write.variable == variable);
                loading.problems.extend(writes.map(|write| {
                    let advice = format!("`{variable}` {UNSAVED}; keep it in `storage.{variable}` instead");
                    script.source.at(write.line).problem(advice)
                }));
            }
        }
    }
}
