//! The Luau stack, behind safe functions. This file holds all of the project's `unsafe`.
//!
//! A turn crosses into Lua dozens of times, and mlua's own values take a reference and a lock for each.
//! So mlua owns the state and caps its memory, and the bindings work on the stack directly.
//!
//! Each block below rests on these facts:
//! - **Alive.** `state` is the main thread of `lua`, which lives as long as this struct. Scripts get no coroutines.
//! - **In range.** A [`Slot`] is a positive index. Luau reads one past the top as "none", and grows the stack for a push.
//! - **Typed.** A function that needs a table checks that it has one, and one that pops checks the height.
//! - **Unwinding.** Luau raises errors as C++ exceptions, which run Rust's destructors through these `C-unwind`
//!   functions. Everything that can raise runs inside [`Stack::protect`].
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::{CStr, CString, c_int, c_void};
use std::rc::Rc;

use mlua::{Lua, LuaOptions, StdLib, ffi};

use super::Vm;

// Nothing names it, and it must be linked.
use delvekit_luau as _;

/// A place on the stack of the running call, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(c_int);

impl Slot {
    pub fn argument(number: u8) -> Slot {
        Slot(number.max(1).into())
    }

    /// The place under the first argument, to count from.
    pub fn before_arguments() -> Slot {
        Slot(0)
    }

    /// The slots above this one, up to `last`.
    pub fn until(self, last: Slot) -> impl Iterator<Item = Slot> {
        (self.0 + 1..=last.0).map(Slot)
    }
}

/// A value kept alive in the registry.
#[derive(Clone, Copy, Debug)]
pub struct Anchor(c_int);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Nil,
    Flag,
    Handle,
    Number,
    Vector,
    Text,
    Table,
    Function,
    Other,
}

/// Where a Lua function is: its chunk's name, and a line.
pub struct ChunkLine {
    pub chunk: String,
    pub line: u32,
}

/// Bindings can read this many arguments whether or not they were given.
const PADDED_ARGUMENTS: c_int = 5;

/// In place of the first byte of `__mode`, this gives a hash that differs from the old one in its lowest bit.
const WEAK_KEY_MARK: u8 = b'$';

pub struct Stack {
    state: *mut ffi::lua_State,
    lua: Lua,
    memory: Cell<usize>,
}

/// Calls a function of the Luau API on this stack.
macro_rules! api {
    ($stack:expr, $function:ident $(, $argument:expr)*) => {
        // SAFETY: alive and in range, as the top of this file explains; each caller checks the types it needs.
        unsafe { ffi::$function($stack.state $(, $argument)*) }
    };
}

impl Stack {
    pub fn new(memory: usize) -> Result<Stack, String> {
        let libraries = StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::UTF8 | StdLib::BIT;
        let make = || {
            let lua = Lua::new_with(libraries, LuaOptions::new().catch_rust_panics(true))?;
            lua.set_memory_limit(memory)?;
            Ok(Stack { state: lua.exec_raw_lua(|raw| raw.state()), lua, memory: Cell::new(memory) })
        };
        let stack = make().map_err(|error: mlua::Error| format!("Lua could not start: {error}"))?;
        stack.protect(|| stack.make_every_table_strong()).ok_or("Lua could not start")?;
        Ok(stack)
    }

    /// A weak table would show a script when the collector runs, which differs between a game and its replay. A script
    /// can write `__mode` into a metatable at any time, so no check of ours could catch it. Instead this respells the
    /// one string by which the collector looks for that key, and a script's `__mode` is then a key like any other.
    fn make_every_table_strong(&self) {
        self.push_text("__mode");
        let letters = api!(self, lua_tolstring, self.top().0, std::ptr::null_mut());
        // SAFETY: the string has six bytes, in memory that Luau allocated and never frees, and nothing else is reading
        // it. It stays filed under its old hash, where no string of the new spelling is sought.
        unsafe { letters.cast_mut().cast::<u8>().write(WEAK_KEY_MARK) };
    }

    pub fn limit_memory(&self, bytes: usize) {
        self.memory.set(bytes);
        self.lua.set_memory_limit(bytes).ok();
    }

    /// In bytes, garbage included.
    pub fn memory_used(&self) -> usize {
        (api!(self, lua_gc, ffi::LUA_GCCOUNT, 0) as usize) << 10
    }

    /// Lets the callbacks below find their `Vm`, and starts counting the budget.
    pub fn attach(vm: &Rc<Vm>) {
        // SAFETY: the `Vm` owns this state and never moves out of its `Rc`, so it outlives every callback.
        unsafe {
            ffi::lua_setthreaddata(vm.stack.state, Rc::as_ptr(vm).cast_mut().cast());
            (*ffi::lua_callbacks(vm.stack.state)).interrupt = Some(interrupt);
        }
    }

    /// Runs `body` so that an error raised in it stops here. Gives `None` if one was.
    pub fn protect<T>(&self, body: impl FnOnce() -> T) -> Option<T> {
        unsafe extern "C-unwind" fn run(state: *mut ffi::lua_State) -> c_int {
            // SAFETY: the one argument is the pointer below, to a closure that outlives this call.
            unsafe { (*ffi::lua_tolightuserdata(state, 1).cast::<&mut dyn FnMut()>())() };
            0
        }
        let (mut body, mut result, base) = (Some(body), None, self.top());
        let mut once: &mut dyn FnMut() = &mut || result = body.take().map(|body| body());
        api!(self, lua_cpcall, run, (&raw mut once).cast());
        self.truncate(base);
        result
    }

    pub fn top(&self) -> Slot {
        Slot(api!(self, lua_gettop))
    }

    /// Drops everything above a slot.
    pub fn truncate(&self, keep: Slot) {
        if keep < self.top() {
            api!(self, lua_settop, keep.0);
        }
    }

    pub fn kind(&self, slot: Slot) -> Kind {
        match api!(self, lua_type, slot.0) {
            ffi::LUA_TNIL | ffi::LUA_TNONE => Kind::Nil,
            ffi::LUA_TBOOLEAN => Kind::Flag,
            ffi::LUA_TLIGHTUSERDATA => Kind::Handle,
            ffi::LUA_TNUMBER => Kind::Number,
            ffi::LUA_TVECTOR => Kind::Vector,
            ffi::LUA_TSTRING => Kind::Text,
            ffi::LUA_TTABLE => Kind::Table,
            ffi::LUA_TFUNCTION => Kind::Function,
            _ => Kind::Other,
        }
    }

    fn is_table(&self, slot: Slot) -> bool {
        self.kind(slot) == Kind::Table
    }

    pub fn is_true(&self, slot: Slot) -> bool {
        api!(self, lua_toboolean, slot.0) != 0
    }

    pub fn number(&self, slot: Slot) -> Option<f64> {
        (self.kind(slot) == Kind::Number).then(|| api!(self, lua_tonumberx, slot.0, std::ptr::null_mut()))
    }

    /// A copy of a string, if it has at most `most` bytes.
    pub fn text(&self, slot: Slot, most: usize) -> Option<String> {
        let mut length = 0;
        let start = (self.kind(slot) == Kind::Text).then(|| api!(self, lua_tolstring, slot.0, &raw mut length))?;
        // SAFETY: Luau gave this pointer and length for a string that is on the stack, and nothing runs before the copy.
        (length <= most)
            .then(|| String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(start.cast(), length) }).into_owned())
    }

    pub fn vector(&self, slot: Slot) -> Option<[f32; 3]> {
        let parts = api!(self, lua_tovector, slot.0);
        // SAFETY: a pointer that is not null is to a vector's three floats.
        unsafe { parts.cast::<[f32; 3]>().as_ref().copied() }
    }

    pub fn handle(&self, slot: Slot) -> Option<usize> {
        api!(self, lua_tolightuserdata, slot.0).addr().checked_sub(1)
    }

    /// Tells one string, table or function from another, for as long as it is alive. Never shown to a script.
    /// Any other value gives 0, or a number too small to be an address.
    pub fn address(&self, slot: Slot) -> usize {
        api!(self, lua_topointer, slot.0).addr()
    }

    pub fn push_nil(&self) {
        api!(self, lua_pushnil);
    }

    pub fn push_flag(&self, flag: bool) {
        api!(self, lua_pushboolean, flag.into());
    }

    pub fn push_number(&self, number: f64) {
        api!(self, lua_pushnumber, number);
    }

    pub fn push_text(&self, text: &str) {
        api!(self, lua_pushlstring_, text.as_ptr().cast(), text.len());
    }

    pub fn push_vector(&self, x: f32, y: f32) {
        api!(self, lua_pushvector, x, y, 0.0);
    }

    /// A number that scripts can hold but not make.
    pub fn push_handle(&self, handle: usize) {
        api!(self, lua_pushlightuserdatatagged, std::ptr::without_provenance_mut::<c_void>(handle + 1), 0);
    }

    pub fn push_copy(&self, slot: Slot) -> Slot {
        api!(self, lua_pushvalue, slot.0);
        self.top()
    }

    pub fn push_globals(&self) -> Slot {
        api!(self, lua_pushvalue, ffi::LUA_GLOBALSINDEX);
        self.top()
    }

    /// Pops the table on top, to be the thread's globals.
    pub fn replace_globals(&self) {
        if self.is_table(self.top()) {
            api!(self, lua_replace, ffi::LUA_GLOBALSINDEX);
        }
    }

    pub fn push_table(&self, items: usize, fields: usize) -> Slot {
        api!(self, lua_createtable, items.min(1 << 20) as c_int, fields.min(1 << 20) as c_int);
        self.top()
    }

    /// A shallow copy that is not frozen.
    pub fn push_clone(&self, table: Slot) -> Slot {
        if !self.is_table(table) {
            return self.push_table(0, 0);
        }
        api!(self, lua_clonetable, table.0);
        self.top()
    }

    /// The function that runs the `Vm`'s binding of this index.
    pub fn push_binding(&self, index: usize, reads_events: bool) {
        self.push_handle(index);
        api!(self, lua_pushcclosurek, if reads_events { event_field } else { binding }, std::ptr::null(), 1, None);
    }

    pub fn push_error_handler(&self) {
        api!(self, lua_pushcclosurek, error_handler, std::ptr::null(), 0, None);
    }

    /// Loads bytecode as a function whose globals are `globals`, or else pushes why it could not.
    /// The bytecode must come from the compiler: Luau does not verify it.
    pub fn push_chunk(&self, name: &str, bytecode: &super::compile::Bytecode, globals: Slot) -> bool {
        let (name, code) = (CString::new(format!("={name}")).unwrap_or_default(), bytecode.bytes());
        self.is_table(globals) && api!(self, luau_load, name.as_ptr(), code.as_ptr().cast(), code.len(), globals.0) == 0
    }

    pub fn anchor(&self, slot: Slot) -> Anchor {
        Anchor(api!(self, lua_ref, slot.0))
    }

    pub fn release(&self, anchor: Anchor) {
        api!(self, lua_unref, anchor.0);
    }

    pub fn push_anchored(&self, anchor: Anchor) -> Slot {
        self.fetch(anchor);
        self.top()
    }

    /// As [`Stack::push_anchored`], where the slot is not wanted.
    pub fn fetch(&self, anchor: Anchor) {
        api!(self, lua_rawgeti_, ffi::LUA_REGISTRYINDEX, anchor.0);
    }

    /// Pushes one item of an anchored table.
    pub fn fetch_item(&self, table: Anchor, index: usize) {
        let table = self.push_anchored(table);
        self.get_item(table, index);
        api!(self, lua_replace, table.0);
    }

    /// Replaces the key on top with its value in a table, with no metamethods. Gives whether it has one.
    pub fn get(&self, table: Slot) -> bool {
        self.is_table(table) && api!(self, lua_rawget, table.0) != ffi::LUA_TNIL
    }

    /// Pushes a table's item. Gives whether it has one.
    pub fn get_item(&self, table: Slot, index: usize) -> bool {
        if !self.is_table(table) {
            self.push_nil();
            return false;
        }
        api!(self, lua_rawgeti_, table.0, index as c_int) != ffi::LUA_TNIL
    }

    /// Pops a value and the key under it into a table.
    pub fn set(&self, table: Slot) {
        if self.is_table(table) && self.top().0 >= table.0 + 2 {
            api!(self, lua_rawset, table.0);
        }
    }

    /// Pops a value into a table's item.
    pub fn set_item(&self, table: Slot, index: usize) {
        if self.is_table(table) {
            api!(self, lua_rawseti_, table.0, index as c_int);
        }
    }

    pub fn clear_table(&self, table: Slot) {
        if self.is_table(table) {
            api!(self, lua_cleartable, table.0);
        }
    }

    pub fn freeze(&self, table: Slot, frozen: bool) {
        if self.is_table(table) {
            api!(self, lua_setreadonly, table.0, frozen.into());
        }
    }

    /// Promises Luau that these globals' library functions never change, so that it may call them directly.
    pub fn trust(&self, globals: Slot) {
        if self.is_table(globals) {
            api!(self, lua_setsafeenv, globals.0, 1);
        }
    }

    /// Gives a table its metatable, or every handle theirs.
    pub fn set_metatable(&self, value: Slot, metatable: Slot) {
        if self.is_table(metatable) && matches!(self.kind(value), Kind::Table | Kind::Handle) {
            self.push_copy(metatable);
            api!(self, lua_setmetatable, value.0);
        }
    }

    pub fn push_metatable(&self, value: Slot) -> Option<Slot> {
        (api!(self, lua_getmetatable, value.0) != 0).then(|| self.top())
    }

    /// Visits each key and value of a table: its list in order, then the rest in no promised order.
    pub fn each<E>(&self, table: Slot, mut visit: impl FnMut(Slot, Slot) -> Result<(), E>) -> Result<(), E> {
        let (base, mut cursor) = (self.top(), 0);
        while self.is_table(table) {
            cursor = api!(self, lua_rawiter, table.0, cursor);
            if cursor < 0 {
                break;
            }
            visit(Slot(base.0 + 1), Slot(base.0 + 2))?;
            self.truncate(base);
        }
        Ok(())
    }

    /// Pushes a function's `index`th captured variable, counted from 1, and gives its name.
    pub fn push_captured(&self, function: Slot, index: c_int) -> Option<String> {
        copy(api!(self, lua_getupvalue, function.0, index))
    }

    /// Calls the function above `handler` with everything above that. Gives whether it returned.
    pub fn call(&self, handler: Slot, arguments: usize, results: Option<usize>) -> bool {
        let (arguments, results) =
            (arguments as c_int, results.map_or(ffi::LUA_MULTRET, |results| results.min(8) as c_int));
        self.top().0 == handler.0 + 1 + arguments
            && (results <= 1 || api!(self, lua_checkstack, results) != 0)
            && api!(self, lua_pcall, arguments, results, handler.0) == ffi::LUA_OK
    }

    /// Where the call `level` up from the running one has got to. A Rust function's line is 0.
    pub fn position(&self, level: c_int) -> Option<ChunkLine> {
        self.describe(level, |info| info.currentline)
    }

    /// Where a function is written.
    pub fn definition(&self, function: Slot) -> Option<ChunkLine> {
        (self.kind(function) == Kind::Function)
            .then(|| self.describe(function.0 - self.top().0 - 1, |info| info.linedefined))?
    }

    fn describe(&self, level: c_int, line: fn(&ffi::lua_Debug) -> c_int) -> Option<ChunkLine> {
        // SAFETY: the struct is only pointers and integers, for which zero is valid.
        let mut info: ffi::lua_Debug = unsafe { std::mem::zeroed() };
        let found = api!(self, lua_getinfo, level, c"sl".as_ptr(), &raw mut info) != 0;
        found.then(|| ChunkLine {
            chunk: copy(info.source).unwrap_or_default().trim_start_matches('=').to_owned(),
            line: line(&info).max(0) as u32,
        })
    }

    /// The cap is lifted meanwhile, since even a protected call needs memory, and there may be none.
    pub fn collect_garbage(&self) {
        self.lua.set_memory_limit(0).ok();
        self.protect(|| api!(self, lua_gc, ffi::LUA_GCCOLLECT, 0));
        self.lua.set_memory_limit(self.memory.get()).ok();
    }

    /// Raises an error with this text. The caller's own frame must hold nothing that needs dropping but the text.
    fn raise(&self, message: String) -> ! {
        api!(self, lua_rawcheckstack, 2);
        self.push_text(&message);
        drop(message);
        api!(self, lua_error)
    }
}

fn copy(text: *const std::ffi::c_char) -> Option<String> {
    // SAFETY: Luau gives null or a terminated string that lives as long as the function it describes.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}

/// # Safety
/// `state` must have been through [`Stack::attach`], as every state that runs these callbacks has.
unsafe fn vm_of<'a>(state: *mut ffi::lua_State) -> &'a Vm {
    // SAFETY: see `attach`. The `Vm` is only ever shared, so this aliases no `&mut`.
    unsafe { &*ffi::lua_getthreaddata(state).cast::<Vm>() }
}

unsafe extern "C-unwind" fn binding(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the state is attached.
    let vm = unsafe { vm_of(state) };
    let index = vm.stack.handle(Slot(ffi::lua_upvalueindex(1))).unwrap_or(usize::MAX);
    let given = vm.stack.top();
    if given.0 < PADDED_ARGUMENTS {
        // A C function's frame always has room for twenty values.
        api!(vm.stack, lua_settop, PADDED_ARGUMENTS);
    }
    match vm.dispatch(index, given) {
        Ok(results) => (results as c_int).min(vm.stack.top().0),
        Err(message) => vm.stack.raise(message),
    }
}

/// The `__index` of events, which is half of all calls to a binding.
unsafe extern "C-unwind" fn event_field(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the state is attached, and this closure has the same captured value as any binding.
    unsafe { if vm_of(state).push_usual_field().is_some() { 1 } else { binding(state) } }
}

unsafe extern "C-unwind" fn interrupt(state: *mut ffi::lua_State, collecting: c_int) {
    // The collector's interrupts cannot survive an error, and would not come alike in every process.
    // SAFETY: the state is attached.
    if let Some(vm) = (collecting < 0).then(|| unsafe { vm_of(state) }).filter(|vm| vm.tick()) {
        mind_budget(vm);
    }
}

#[cold]
#[inline(never)]
fn mind_budget(vm: &Vm) {
    if let Err(halt) = vm.look_at_budget() {
        vm.stack.raise(vm.hold(halt));
    }
}

unsafe extern "C-unwind" fn error_handler(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the state is attached.
    unsafe { vm_of(state) }.note_error(Slot(1));
    1
}
