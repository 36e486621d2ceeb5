//! Builds a Lua state: the sandbox, then each pack's `init.lua`, each frozen before the next begins.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use super::allowed::LUAUS_OWN;
use super::compile::Bytecode;
use super::faults::SANDBOX;
use super::stack::{Anchor, Slot};
use super::{Anchors, Program, Running, Vm};
use crate::name::Name;
use crate::pack::{Declarations, Pack, Source};
use crate::problem::{Problem, suggest};
use crate::rules::{Blame, GameState, Halt, RuleResult};
use crate::value::Value;

#[derive(Default)]
pub(super) struct Loading {
    /// None when this state is a later copy, and the declarations are already known.
    pub declared: Option<Declarations>,
    pub problems: Vec<Problem>,
    environments: BTreeMap<Name, Anchor>,
    /// What each file returned; None while it is still running.
    modules: BTreeMap<String, Option<Anchor>>,
    pub frozen: BTreeSet<usize>,
}

/// What the first load of a set of packs finds out.
pub struct Loaded {
    pub declared: Declarations,
    /// The scripts of packs that failed, whose declarations may be missing.
    pub unread: Vec<Arc<Source>>,
}

impl Vm {
    /// Runs the packs' Lua to learn what they declare.
    pub fn discover(program: &Arc<Program>, problems: &mut Vec<Problem>) -> Loaded {
        let mut loaded = Loaded { declared: Declarations::default(), unread: Vec::new() };
        match Vm::boot(program, Some(Declarations::default())) {
            Ok((vm, failed)) => {
                let mut loading = vm.loading.take();
                problems.append(&mut loading.problems);
                loaded.declared = loading.declared.unwrap_or_default();
                let sources = program.scripts.values().map(|script| script.source.clone());
                loaded.unread = sources.filter(|source| failed.contains(&source.pack)).collect();
            }
            Err(halt) => problems.push(halt.into_problem()),
        }
        loaded
    }

    /// A state of packs that are known to be sound.
    pub fn start(program: &Arc<Program>, state: GameState) -> Result<Rc<Vm>, Box<Problem>> {
        let (vm, _) = Vm::boot(program, None).map_err(Halt::into_problem)?;
        vm.guarded(|vm| vm.time_functions()).map_err(Halt::into_problem)?;
        vm.state.get_or_init(|| state);
        let problem = vm.loading.borrow_mut().problems.pop();
        problem.map_or(Ok(vm), |problem| Err(problem.into()))
    }

    /// Gives the state, and the packs that failed or build on one that did.
    fn boot(program: &Arc<Program>, declared: Option<Declarations>) -> RuleResult<(Rc<Vm>, Vec<Name>)> {
        let vm = Vm::new(program.clone())?;
        vm.loading.borrow_mut().declared = declared;
        vm.guarded(|vm| vm.build_sandbox())?;
        let mut failed = Vec::new();
        for (pack, settings) in program.packs.iter().zip(&program.settings) {
            if pack.requires.iter().any(|dependency| failed.contains(&dependency.id)) {
                failed.push(pack.id);
            } else if let Err(halt) = vm.guarded(|vm| vm.load_pack(pack, &Value::Map(Arc::new(settings.clone())))) {
                // A syntax error has been reported by the compiler.
                vm.loading
                    .borrow_mut()
                    .problems
                    .extend(Some(halt.into_problem()).filter(|problem| !problem.message.is_empty()));
                vm.lua.collect_garbage();
                failed.push(pack.id);
            }
        }
        vm.lasting_functions.set(vm.functions.get());
        Ok((vm, failed))
    }
}

impl Running<'_> {
    /// Runs `sandbox.lua`, which is given the bindings by group.
    fn build_sandbox(&self) -> RuleResult {
        static CODE: LazyLock<Result<Bytecode, (u32, String)>> =
            LazyLock::new(|| Bytecode::compile(include_str!("sandbox.lua")));
        let stack = self.stack;
        let groups =
            ["game", "rules", "host", "math", "thing", "event-meta"].map(|group| (group, self.push_bindings(group)));
        let [.., (_, thing_methods), (_, event_metatable)] = groups;
        let thing_metatable = stack.push_table(0, 2);
        self.set_field(thing_metatable, "__index", thing_methods);
        for table in [thing_methods, thing_metatable, event_metatable] {
            stack.freeze(table, true);
        }
        stack.push_handle(0);
        stack.set_metatable(stack.top(), event_metatable);

        stack.push_error_handler();
        let (handler, globals) = (stack.top(), stack.push_globals());
        let on_error = stack.push_copy(handler);
        let loaded = CODE.as_ref().is_ok_and(|code| stack.push_chunk(SANDBOX, code, globals));
        let engine = stack.push_table(0, groups.len());
        for (group, table) in &groups {
            self.set_field(engine, group, *table);
        }
        stack.push_text("allowed");
        self.push_value(&Value::map(LUAUS_OWN.map(|(library, members)| (library, members.into()))))?;
        stack.set(engine);
        if !loaded || !stack.call(on_error, 1, Some(1)) {
            return Err(self.halt.take().unwrap_or("the sandbox could not be built".into()));
        }
        let sandbox = stack.top();
        // Luau looks `game.roll` and its like up once, at load, in the thread's own globals. Those must be the safe ones.
        stack.push_text("globals");
        stack.get(sandbox);
        stack.trust(stack.top());
        stack.replace_globals();
        self.anchors.get_or_init(|| Anchors {
            functions: stack.anchor(stack.push_table(0, 0)),
            extras: stack.anchor(stack.push_table(16, 0)),
            thing_metatable: stack.anchor(thing_metatable),
            event_methods: (self.bindings.iter().enumerate().filter(|(_, binding)| binding.group == "event"))
                .map(|(index, binding)| {
                    stack.push_binding(index, false);
                    (binding.name.into(), stack.anchor(stack.top()))
                })
                .collect(),
            on_error: stack.anchor(handler),
            sandbox: stack.anchor(sandbox),
        });
        Ok(())
    }

    fn push_bindings(&self, group: &str) -> Slot {
        let table = self.stack.push_table(0, 0);
        for (index, binding) in self.bindings.iter().enumerate().filter(|(_, binding)| binding.group == group) {
            self.stack.push_text(binding.name);
            self.stack.push_binding(index, binding.name == "__index");
            self.stack.set(table);
        }
        table
    }

    fn set_field(&self, table: Slot, key: &str, value: Slot) {
        self.stack.push_text(key);
        self.stack.push_copy(value);
        self.stack.set(table);
    }

    pub(super) fn push_environment(&self, pack: Name, settings: &Value) -> RuleResult<Slot> {
        let sandbox = self.stack.push_anchored(self.anchors()?.sandbox);
        let mut made = self.protected_call(Some(1), || {
            self.stack.push_text("environment");
            self.stack.get(sandbox);
            self.stack.push_text(&pack);
            self.push_value(settings).map(|()| 2)
        })?;
        Ok(made.next().ok_or("the sandbox gave no globals")?)
    }

    fn load_pack(&self, pack: &Pack, settings: &Value) -> RuleResult {
        let environment = self.push_environment(pack.id, settings)?;
        self.stack.trust(environment);
        self.loading.borrow_mut().environments.insert(pack.id, self.stack.anchor(environment));
        let init = format!("{}/init.lua", pack.id);
        if self.program.scripts.contains_key(&init) {
            self.push_module(&init)?;
        }
        let roots = self.stack.push_clone(self.stack.push_anchored(self.anchors()?.functions));
        let modules: Vec<Anchor> = self.loading.borrow().modules.values().flatten().copied().collect();
        for (index, module) in modules.into_iter().enumerate() {
            self.stack.fetch(module);
            self.stack.set_item(roots, self.functions.get() as usize + 1 + index);
        }
        self.set_field(roots, "globals", environment);
        self.freeze_from(roots, pack);
        Ok(())
    }

    /// Pushes what a file returns: one of the pack's own, or as `pack.file` one of a pack that it builds on.
    pub(super) fn push_required(&self, pack: Name, name: &str) -> RuleResult {
        let path = name.trim_end_matches(".lua").replace(['.', ':'], "/");
        let own = [format!("{pack}/{path}.lua"), format!("{pack}/{path}/init.lua")];
        let candidates = own.into_iter().chain([format!("{path}.lua"), format!("{path}/init.lua")]);
        let Some((chunk, script)) = candidates.into_iter().find_map(|chunk| self.program.scripts.get_key_value(&chunk))
        else {
            let known =
                self.program.scripts.keys().map(|chunk| {
                    chunk.trim_start_matches(&format!("{pack}/")).trim_end_matches(".lua").replace('/', ".")
                });
            return Err(format!(
                "there is no Lua file `{name}` in this pack or those it requires{}",
                suggest(name, known)
            )
            .into());
        };
        if !self.builds_on(pack, script.source.pack) {
            return Err(
                format!("`{pack}` does not require the pack `{}`; add it to pack.yaml", script.source.pack).into()
            );
        }
        self.push_module(chunk)
    }

    fn builds_on(&self, pack: Name, other: Name) -> bool {
        let mut reached = vec![pack];
        for known in self.program.packs.iter().rev() {
            if reached.contains(&known.id) {
                reached.extend(known.requires.iter().chain(&known.optional).map(|dependency| dependency.id));
            }
        }
        reached.contains(&other)
    }

    fn push_module(&self, chunk: &str) -> RuleResult {
        match self.loading.borrow().modules.get(chunk) {
            Some(Some(module)) => return Ok(self.stack.fetch(*module)),
            Some(None) => {
                return Err(
                    format!("`{chunk}` is required while it is still loading; two files require each other").into()
                );
            }
            None if self.state().is_some() => {
                return Err(format!("`{chunk}` was not loaded with its pack; require it at the top of a file").into());
            }
            None => {}
        }
        let script = &self.program.scripts[chunk];
        let bytecode = script.bytecode.as_ref().ok_or(Halt::Fault(Problem::new("").into(), Blame::Settled))?;
        let environment = self.loading.borrow().environments.get(&script.source.pack).copied();
        let environment = self.stack.push_anchored(environment.ok_or("that pack has not loaded")?);
        self.loading.borrow_mut().modules.insert(chunk.to_owned(), None);
        let load = || {
            if self.stack.push_chunk(chunk, bytecode, environment) {
                Ok(0)
            } else {
                Err(super::faults::memory_message().into())
            }
        };
        let mut returned = self.protected_call(Some(1), load)?;
        let module = returned.next().map(|module| self.stack.anchor(module));
        self.loading.borrow_mut().modules.insert(chunk.to_owned(), module);
        Ok(())
    }
}
