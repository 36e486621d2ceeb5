//! Runs a line that a creator has typed, under the same guards as a pack's own code.

use super::Running;
use super::compile::Bytecode;
use super::faults::CONSOLE;
use super::scan::scan;
use crate::name::Name;
use crate::rules::RuleResult;
use crate::value::Value;

impl Running<'_> {
    /// Gives its results as text. It has globals of its own, as `pack` began with, which last for this line.
    pub(super) fn run_line(&self, pack: Name, code: &str) -> RuleResult<String> {
        let as_value = format!("return {code}");
        let text = if Bytecode::compile(&as_value).is_ok() { &as_value } else { code };
        let compile = |text: &str| {
            Bytecode::compile(text).and_then(|_| Bytecode::compile(&super::compile::deeply(|| scan(text))??.text))
        };
        let bytecode = compile(text).map_err(|(_, cause)| format!("Lua syntax error: {cause}"))?;
        let place = self.program.packs.iter().position(|known| known.id == pack);
        let settings = place.and_then(|place| self.program.settings.get(place)).cloned().unwrap_or_default();
        self.sync()?;
        let base = self.stack.height();
        let sandbox = self.stack.push_anchored(self.anchors()?.sandbox);
        let globals = self.push_environment(pack, &Value::Map(settings.into()))?;
        self.console.set(place);
        let shown = self.protected_call(Some(1), || {
            self.stack.push_text("show");
            self.stack.get(sandbox);
            if self.stack.push_chunk(CONSOLE, &bytecode, globals) {
                Ok(1)
            } else {
                Err(super::faults::memory_message().into())
            }
        });
        self.console.set(None);
        let text = shown?.next().and_then(|slot| self.stack.text(slot, crate::limits::TEXT_BYTES));
        self.stack.truncate(base);
        Ok(text.unwrap_or_default())
    }
}
