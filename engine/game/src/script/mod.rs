//! The Lua state, its sandbox and the bindings. Nothing else names mlua.
#![expect(clippy::unit_arg, reason = "a binding that gives nothing ends with `done(its last call)`")]

mod allowed;
mod arguments;
mod bind;
mod compile;
mod console;
mod constants;
mod convert;
mod faults;
mod freeze;
mod load;
mod mirror;
mod profile;
mod scan;
mod stack;
mod testing;
mod thinking;
mod wording;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use crate::bots::Notebook;
use crate::limits;
use crate::name::Name;
use crate::rules::{Access, Argument, Bookmark, GameState, Halt, Returned, RuleResult, Rules, Scripts};
use crate::value::{FunctionId, Value};
pub use compile::{Program, check_syntax};
pub use profile::Cost;
use stack::{Anchor, LuaState, Stack};
pub use testing::{Scenes, TestFile};

/// What packs may call, as LuaLS definitions.
pub const API_DEFINITIONS: &str = include_str!("../../types/delvekit.lua");
/// The same for packs' tests.
pub const TEST_DEFINITIONS: &str = include_str!("../../types/tests.lua");
/// The definitions of what a pack has of Lua's own functions, as annotated Lua.
pub const LIBRARY_DEFINITIONS: &str = include_str!("../../types/libraries.lua");

/// One Lua state with every pack loaded and frozen, and the game that it is playing.
pub struct Vm {
    lua: LuaState,
    program: Arc<Program>,
    bindings: Vec<bind::Binding>,
    /// Set once the packs have loaded.
    state: OnceCell<GameState>,
    loading: RefCell<load::Loading>,
    anchors: OnceCell<Anchors>,
    /// The functions that the packs handed over at load, then those lent for the transaction in progress.
    functions: Cell<u32>,
    lasting_functions: Cell<u32>,
    /// A test is reading results, so functions and events may be copied out.
    exporting: Cell<bool>,
    /// The place of the pack that a line of the console is running as.
    console: Cell<Option<usize>>,
    names: RefCell<convert::Names>,
    mirror: RefCell<mirror::Mirror>,
    constants: RefCell<constants::Constants>,
    budget: faults::Budget,
    /// A stop that is on its way up through Lua. `pcall` cannot hold it.
    halt: RefCell<Option<Halt>>,
    /// The hook events of the transaction in progress that have fields of the packs' own.
    with_extras: RefCell<Vec<usize>>,
    notebook: OnceCell<Notebook>,
    arena: OnceCell<Option<Rc<Vm>>>,
}

/// The engine's own tables inside the Lua state.
struct Anchors {
    /// Every function that the engine may call, by its id.
    functions: Anchor,
    /// For each hook event of the transaction in progress: the fields that the engine itself does not know.
    extras: Anchor,
    thing_metatable: Anchor,
    event_methods: Vec<(Name, Anchor)>,
    on_error: Anchor,
    /// What `sandbox.lua` gives back.
    sandbox: Anchor,
}

impl Vm {
    fn new(program: Arc<Program>) -> Result<Rc<Vm>, String> {
        let vm = Rc::new(Vm {
            lua: LuaState::new(faults::ROOM_FOR_GARBAGE * limits::MEMORY)?,
            notebook: OnceCell::new(),
            arena: OnceCell::new(),
            with_extras: RefCell::default(),
            program,
            bindings: bind::all(),
            state: OnceCell::new(),
            loading: RefCell::default(),
            anchors: OnceCell::new(),
            functions: Cell::new(0),
            lasting_functions: Cell::new(0),
            exporting: Cell::new(false),
            console: Cell::new(None),
            names: RefCell::default(),
            mirror: RefCell::default(),
            constants: RefCell::default(),
            budget: faults::Budget::default(),
            halt: RefCell::new(None),
        });
        LuaState::attach(&vm);
        Ok(vm)
    }

    /// The game of a state made by [`Vm::start`].
    #[expect(clippy::expect_used, reason = "`start` is the only way out of this module, and it sets the game")]
    pub fn game(&self) -> &GameState {
        self.state().expect("a started state has its game")
    }

    /// None while the packs load.
    fn state(&self) -> Option<&GameState> {
        self.state.get()
    }

    fn anchors(&self) -> RuleResult<&Anchors> {
        Ok(self.anchors.get().ok_or("the sandbox is not ready")?)
    }

    /// Runs one move of the game with a fresh budget. Everything that reaches a script starts here.
    pub fn enter<T>(&self, access: Access, run: impl FnOnce(Rules) -> RuleResult<T>) -> RuleResult<T> {
        let (state, anchors) = (self.game(), self.anchors()?);
        state.begin(access);
        // Before a dungeon has been set out, its things and what they carry are still to come.
        self.allow_for(state.world().count().max(3 * state.dungeon.things.len()));
        self.functions.set(self.lasting_functions.get());
        self.with_extras.borrow_mut().clear();
        let result = self.guarded(|vm| {
            vm.stack.clear_table(vm.stack.push_anchored(anchors.extras));
            run(Rules { state, scripts: vm })
        });
        if let Err(Halt::Fault(..)) = result {
            // Running out of memory can leave a copy half made, and the heap full of garbage.
            self.forget_copies();
            self.lua.collect_garbage();
        }
        result
    }
}

/// A `Vm` inside a protected call. Only this has the stack, so nothing that can raise an error runs outside one.
struct Running<'call> {
    vm: &'call Vm,
    stack: Stack<'call>,
}

impl std::ops::Deref for Running<'_> {
    type Target = Vm;

    fn deref(&self) -> &Vm {
        self.vm
    }
}

impl Running<'_> {
    fn rules(&self) -> RuleResult<Rules<'_>> {
        let state = self.state.get().ok_or("there is no game yet while packs load; do this inside a handler")?;
        Ok(Rules { state, scripts: self })
    }
}

impl Scripts for Running<'_> {
    fn remote(&self, helper: &str, arguments: &[Value]) -> RuleResult<Vec<Value>> {
        let base = self.stack.height();
        self.sync()?;
        let sandbox = self.stack.push_anchored(self.anchors()?.sandbox);
        let results = self.protected_call(None, || {
            self.stack.push_text(helper);
            self.stack.get(sandbox);
            arguments.iter().try_for_each(|argument| self.push_value(argument))?;
            Ok(arguments.len())
        })?;
        self.exporting.set(true);
        let values = results.map(|slot| self.to_value(slot)).collect();
        self.exporting.set(false);
        self.lasting_functions.set(self.functions.get());
        self.stack.truncate(base);
        values
    }

    fn bookmark(&self) -> Bookmark {
        self.mark_place()
    }

    fn rewind(&self, bookmark: Bookmark, events: std::ops::Range<usize>) {
        self.go_back(bookmark, events);
    }

    fn evaluate(&self, pack: Name, code: &str) -> RuleResult<String> {
        self.run_line(pack, code)
    }

    fn call(&self, function: FunctionId, arguments: &[Argument], results: usize) -> RuleResult<Returned> {
        self.sync()?;
        let base = self.stack.height();
        let timed_depth = self.program.timed.get().map(|_| profile::depth());
        let slots = self.protected_call(Some(results), || {
            self.push_function(function)?;
            for argument in arguments {
                match *argument {
                    Argument::HookEvent(event) => self.stack.push_handle(event.0),
                    Argument::Thing(thing) => self.push_thing(thing)?,
                    Argument::Value(value) => self.push_argument(value)?,
                }
            }
            Ok(arguments.len())
        });
        if let Some(depth) = timed_depth {
            profile::unwind(&self.program, depth);
        }
        let mut values = Returned::new();
        let read = slots.and_then(|mut slots| slots.try_for_each(|slot| Ok(values.push(self.to_value(slot)?))));
        self.stack.truncate(base);
        read.map(|()| values)
    }
}
