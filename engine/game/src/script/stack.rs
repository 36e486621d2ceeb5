//! The Luau stack, behind safe functions. This file holds all of the project's `unsafe`.
//!
//! A turn crosses into Lua dozens of times, and mlua's own values take a reference and a lock for each.
//! So mlua owns the state and caps its memory, and the bindings work on the stack directly.
//!
//! The types carry what the calls need:
//! - A [`Stack`] exists only inside a protected call on a live state: [`LuaState::protect`] and the callbacks below lend
//!   one, and nothing else can make one. So whatever it does may raise an error. Luau raises it as a C++ exception,
//!   which runs Rust's destructors on its way through these `C-unwind` functions. A push grows the stack, or raises.
//! - A [`Slot`] is a positive index. Luau reads one above the top as "none".
//! - Only a [`Lease`] can be released, and releasing it uses it up.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::{CStr, CString, c_int, c_void};
use std::marker::PhantomData;
use std::num::NonZero;
use std::rc::Rc;

use mlua::{Lua, LuaOptions, StdLib, ffi};

use super::{Running, Vm};

// Nothing names it, and it must be linked.
use delvekit_luau as _;

/// A place on the stack of the running call, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(NonZero<c_int>);

/// How many values are on the stack of the running call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Height(c_int);

impl Slot {
    /// The first slot stands in for any number below 1.
    #[inline]
    fn numbered(number: c_int) -> Slot {
        const FIRST: NonZero<c_int> = NonZero::new(1).expect("1 is not 0");
        Slot(NonZero::new(number.max(1)).unwrap_or(FIRST))
    }

    pub fn argument(number: u8) -> Slot {
        Slot::numbered(number.into())
    }

    fn index(self) -> c_int {
        self.0.get()
    }

    /// The slots above this one, in a stack of that height.
    pub fn until(self, height: Height) -> impl Iterator<Item = Slot> {
        (self.index()..height.0).map(|below| Slot::numbered(below + 1))
    }
}

impl Height {
    pub fn slots(self) -> impl Iterator<Item = Slot> {
        (1..=self.0).map(Slot::numbered)
    }
}

impl From<Slot> for Height {
    fn from(top: Slot) -> Height {
        Height(top.index())
    }
}

/// A value kept alive in the registry.
#[derive(Clone, Copy, Debug)]
pub struct Anchor(c_int);

/// The right to let go of an anchor. A copy of that anchor then fetches some other value, and harms no memory.
#[derive(Debug)]
pub struct Lease(Anchor);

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

/// A Lua state. Nothing that can be done with it alone raises an error.
pub struct LuaState {
    /// The main thread of `lua`. Scripts get no coroutines.
    state: *mut ffi::lua_State,
    lua: Lua,
    memory: Cell<usize>,
}

/// The stack of a protected call.
#[derive(Clone, Copy)]
pub struct Stack<'call> {
    state: *mut ffi::lua_State,
    call: PhantomData<&'call LuaState>,
}

impl LuaState {
    pub fn new(memory: usize) -> Result<LuaState, String> {
        let libraries = StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::UTF8 | StdLib::BIT;
        let make = || {
            let lua = Lua::new_with(libraries, LuaOptions::new().catch_rust_panics(true))?;
            lua.set_memory_limit(memory)?;
            Ok(LuaState { state: lua.exec_raw_lua(|raw| raw.state()), lua, memory: Cell::new(memory) })
        };
        let lua = make().map_err(|error: mlua::Error| format!("Lua could not start: {error}"))?;
        lua.protect(|stack| stack.make_every_table_strong()).ok_or("Lua could not start")?;
        Ok(lua)
    }

    pub fn limit_memory(&self, bytes: usize) {
        self.memory.set(bytes);
        self.lua.set_memory_limit(bytes).ok();
    }

    /// In bytes, garbage included.
    pub fn memory_used(&self) -> usize {
        // SAFETY: the state lives as long as `self`, and this only reads a counter.
        (unsafe { ffi::lua_gc(self.state, ffi::LUA_GCCOUNT, 0) } as usize) << 10
    }

    /// Lets the callbacks below find their `Vm`, and starts counting the budget.
    pub fn attach(vm: &Rc<Vm>) {
        // SAFETY: the `Vm` owns this state and never moves out of its `Rc`, so it outlives every callback.
        unsafe {
            ffi::lua_setthreaddata(vm.lua.state, Rc::as_ptr(vm).cast_mut().cast());
            (*ffi::lua_callbacks(vm.lua.state)).interrupt = Some(interrupt);
        }
    }

    /// Runs `body` so that an error raised in it stops here. Gives `None` if one was.
    pub fn protect<T>(&self, body: impl FnOnce(Stack<'_>) -> T) -> Option<T> {
        unsafe extern "C-unwind" fn run(state: *mut ffi::lua_State) -> c_int {
            // SAFETY: the one argument is the pointer below, to a closure that outlives this call.
            unsafe { (*ffi::lua_tolightuserdata(state, 1).cast::<&mut dyn FnMut()>())() };
            0
        }
        let mut body = Some(body);
        let mut result = None;
        let mut once: &mut dyn FnMut() =
            &mut || result = body.take().map(|body| body(Stack { state: self.state, call: PhantomData }));
        // SAFETY: `lua_cpcall` catches whatever is raised. It leaves at most an error on the stack, which is dropped.
        unsafe {
            let height = ffi::lua_gettop(self.state);
            ffi::lua_cpcall(self.state, run, (&raw mut once).cast());
            ffi::lua_settop(self.state, height);
        }
        result
    }

    pub fn release(&self, Lease(anchor): Lease) {
        // SAFETY: a lease is made once for each reference, so none is freed twice. Freeing one allocates nothing.
        unsafe { ffi::lua_unref(self.state, anchor.0) };
    }

    /// The cap is lifted meanwhile, since even a protected call needs memory, and there may be none.
    pub fn collect_garbage(&self) {
        self.lua.set_memory_limit(0).ok();
        // SAFETY: it may raise, and is protected.
        self.protect(|stack| unsafe { ffi::lua_gc(stack.state, ffi::LUA_GCCOLLECT, 0) });
        self.lua.set_memory_limit(self.memory.get()).ok();
    }
}

impl Stack<'_> {
    /// A weak table would show a script when the collector runs, which differs between a game and its replay. A script
    /// can write `__mode` into a metatable at any time, so no check of ours could catch it. Instead this respells the
    /// one string by which the collector looks for that key, and a script's `__mode` is then a key like any other.
    fn make_every_table_strong(self) {
        self.push_text("__mode");
        // SAFETY: the string has six bytes, in memory that Luau allocated and never frees, and nothing else is reading
        // it. It stays filed under its old hash, where no string of the new spelling is sought.
        unsafe {
            ffi::lua_tolstring(self.state, -1, std::ptr::null_mut()).cast_mut().cast::<u8>().write(WEAK_KEY_MARK)
        };
    }

    pub fn height(self) -> Height {
        // SAFETY: it only reads the state.
        Height(unsafe { ffi::lua_gettop(self.state) })
    }

    /// The slot of the last value pushed.
    pub fn top(self) -> Slot {
        Slot::numbered(self.height().0)
    }

    /// Drops everything above a slot or a height.
    pub fn truncate(self, keep: impl Into<Height>) {
        let keep = keep.into();
        if keep < self.height() {
            // SAFETY: a height is never negative, and this one is below the top.
            unsafe { ffi::lua_settop(self.state, keep.0) };
        }
    }

    pub fn kind(self, slot: Slot) -> Kind {
        // SAFETY: any slot may be asked.
        match unsafe { ffi::lua_type(self.state, slot.index()) } {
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

    fn is_table(self, slot: Slot) -> bool {
        self.kind(slot) == Kind::Table
    }

    pub fn is_true(self, slot: Slot) -> bool {
        // SAFETY: any slot may be asked.
        unsafe { ffi::lua_toboolean(self.state, slot.index()) != 0 }
    }

    pub fn number(self, slot: Slot) -> Option<f64> {
        // SAFETY: it is a number, and the flag that says so may be null.
        (self.kind(slot) == Kind::Number)
            .then(|| unsafe { ffi::lua_tonumberx(self.state, slot.index(), std::ptr::null_mut()) })
    }

    /// A copy of a string, if it has at most `most` bytes.
    pub fn text(self, slot: Slot, most: usize) -> Option<String> {
        if self.kind(slot) != Kind::Text {
            return None;
        }
        let mut length = 0;
        // SAFETY: Luau gives the pointer and length of a string that is on the stack, and nothing runs before the copy.
        let bytes = unsafe {
            let start = ffi::lua_tolstring(self.state, slot.index(), &raw mut length);
            std::slice::from_raw_parts(start.cast(), length)
        };
        (length <= most).then(|| String::from_utf8_lossy(bytes).into_owned())
    }

    pub fn vector(self, slot: Slot) -> Option<[f32; 3]> {
        // SAFETY: any slot may be asked, and a pointer that is not null is to a vector's three floats.
        unsafe { ffi::lua_tovector(self.state, slot.index()).cast::<[f32; 3]>().as_ref().copied() }
    }

    pub fn handle(self, slot: Slot) -> Option<usize> {
        // SAFETY: any slot may be asked. The pointer is only a number.
        unsafe { ffi::lua_tolightuserdata(self.state, slot.index()) }.addr().checked_sub(1)
    }

    /// Tells one string, table or function from another, for as long as it is alive. Never shown to a script.
    /// Any other value gives 0, or a number too small to be an address.
    pub fn address(self, slot: Slot) -> usize {
        // SAFETY: any slot may be asked. The pointer is never followed.
        unsafe { ffi::lua_topointer(self.state, slot.index()) }.addr()
    }

    pub fn push_nil(self) {
        // SAFETY: a plain push.
        unsafe { ffi::lua_pushnil(self.state) };
    }

    pub fn push_flag(self, flag: bool) {
        // SAFETY: a plain push.
        unsafe { ffi::lua_pushboolean(self.state, flag.into()) };
    }

    pub fn push_number(self, number: f64) {
        // SAFETY: a plain push.
        unsafe { ffi::lua_pushnumber(self.state, number) };
    }

    pub fn push_text(self, text: &str) {
        // SAFETY: the pointer and the length are one slice's, which Luau copies.
        unsafe { ffi::lua_pushlstring_(self.state, text.as_ptr().cast(), text.len()) };
    }

    pub fn push_vector(self, x: f32, y: f32) {
        // SAFETY: a plain push.
        unsafe { ffi::lua_pushvector(self.state, x, y, 0.0) };
    }

    /// A number that scripts can hold but not make.
    pub fn push_handle(self, handle: usize) {
        // SAFETY: Luau never follows the pointer, and 0 is a valid tag.
        unsafe {
            ffi::lua_pushlightuserdatatagged(self.state, std::ptr::without_provenance_mut::<c_void>(handle + 1), 0)
        };
    }

    pub fn push_copy(self, slot: Slot) -> Slot {
        // SAFETY: a slot above the top copies as nil.
        unsafe { ffi::lua_pushvalue(self.state, slot.index()) };
        self.top()
    }

    pub fn push_globals(self) -> Slot {
        // SAFETY: every thread has globals.
        unsafe { ffi::lua_pushvalue(self.state, ffi::LUA_GLOBALSINDEX) };
        self.top()
    }

    /// Pops the table on top, to be the thread's globals.
    pub fn replace_globals(self) {
        if self.is_table(self.top()) {
            // SAFETY: there is a value to pop, and it is a table.
            unsafe { ffi::lua_replace(self.state, ffi::LUA_GLOBALSINDEX) };
        }
    }

    pub fn push_table(self, items: usize, fields: usize) -> Slot {
        // SAFETY: neither size is negative.
        unsafe { ffi::lua_createtable(self.state, items.min(1 << 20) as c_int, fields.min(1 << 20) as c_int) };
        self.top()
    }

    /// A shallow copy that is not frozen.
    pub fn push_clone(self, table: Slot) -> Slot {
        if !self.is_table(table) {
            return self.push_table(0, 0);
        }
        // SAFETY: it is a table.
        unsafe { ffi::lua_clonetable(self.state, table.index()) };
        self.top()
    }

    /// The function that runs the `Vm`'s binding of this index.
    pub fn push_binding(self, index: usize, reads_events: bool) {
        self.push_handle(index);
        let function = if reads_events { event_field } else { binding };
        // SAFETY: the one value that it captures has just been pushed.
        unsafe { ffi::lua_pushcclosurek(self.state, function, std::ptr::null(), 1, None) };
    }

    pub fn push_error_handler(self) {
        // SAFETY: it captures nothing.
        unsafe { ffi::lua_pushcclosurek(self.state, error_handler, std::ptr::null(), 0, None) };
    }

    /// Loads bytecode as a function whose globals are `globals`, or else pushes why it could not.
    pub fn push_chunk(self, name: &str, bytecode: &super::compile::Bytecode, globals: Slot) -> bool {
        let name = CString::new(format!("={name}")).unwrap_or_default();
        let code = bytecode.bytes();
        // SAFETY: the globals are a table. Luau does not verify bytecode, and only its compiler can make a `Bytecode`.
        self.is_table(globals)
            && unsafe {
                ffi::luau_load(self.state, name.as_ptr(), code.as_ptr().cast(), code.len(), globals.index()) == 0
            }
    }

    /// Keeps a value for as long as the state lives.
    pub fn anchor(self, slot: Slot) -> Anchor {
        // SAFETY: a slot above the top is nil, which needs no reference.
        Anchor(unsafe { ffi::lua_ref(self.state, slot.index()) })
    }

    /// Keeps a value until the lease is released.
    pub fn lease(self, slot: Slot) -> (Anchor, Lease) {
        let anchor = self.anchor(slot);
        (anchor, Lease(anchor))
    }

    pub fn push_anchored(self, anchor: Anchor) -> Slot {
        self.fetch(anchor);
        self.top()
    }

    /// As [`Stack::push_anchored`], where the slot is not wanted.
    pub fn fetch(self, anchor: Anchor) {
        // SAFETY: the registry is a table, and any number may be looked up in it.
        unsafe { ffi::lua_rawgeti_(self.state, ffi::LUA_REGISTRYINDEX, anchor.0) };
    }

    /// Pushes one item of an anchored table.
    pub fn fetch_item(self, table: Anchor, index: usize) {
        let table = self.push_anchored(table);
        self.get_item(table, index);
        // SAFETY: the two values have just been pushed.
        unsafe { ffi::lua_replace(self.state, table.index()) };
    }

    /// Replaces the key on top with its value in a table, with no metamethods. Gives whether it has one.
    pub fn get(self, table: Slot) -> bool {
        // SAFETY: it is a table, so the stack has a top to take for the key.
        self.is_table(table) && unsafe { ffi::lua_rawget(self.state, table.index()) != ffi::LUA_TNIL }
    }

    /// Pushes a table's item. Gives whether it has one.
    pub fn get_item(self, table: Slot, index: usize) -> bool {
        if !self.is_table(table) {
            self.push_nil();
            return false;
        }
        // SAFETY: it is a table.
        unsafe { ffi::lua_rawgeti_(self.state, table.index(), index as c_int) != ffi::LUA_TNIL }
    }

    /// Pops a value and the key under it into a table.
    pub fn set(self, table: Slot) {
        if self.is_table(table) && self.height().0 >= table.index() + 2 {
            // SAFETY: it is a table, with two values above it.
            unsafe { ffi::lua_rawset(self.state, table.index()) };
        }
    }

    /// Pops a value into a table's item.
    pub fn set_item(self, table: Slot, index: usize) {
        if self.is_table(table) {
            // SAFETY: it is a table, so the stack has a top to pop.
            unsafe { ffi::lua_rawseti_(self.state, table.index(), index as c_int) };
        }
    }

    pub fn clear_table(self, table: Slot) {
        if self.is_table(table) {
            // SAFETY: it is a table.
            unsafe { ffi::lua_cleartable(self.state, table.index()) };
        }
    }

    pub fn freeze(self, table: Slot, frozen: bool) {
        if self.is_table(table) {
            // SAFETY: it is a table, and no slot holds the registry.
            unsafe { ffi::lua_setreadonly(self.state, table.index(), frozen.into()) };
        }
    }

    /// Promises Luau that these globals' library functions never change, so that it may call them directly.
    pub fn trust(self, globals: Slot) {
        if self.is_table(globals) {
            // SAFETY: it is a table.
            unsafe { ffi::lua_setsafeenv(self.state, globals.index(), 1) };
        }
    }

    /// Gives a table its metatable, or every handle theirs.
    pub fn set_metatable(self, value: Slot, metatable: Slot) {
        if self.is_table(metatable) && matches!(self.kind(value), Kind::Table | Kind::Handle) {
            self.push_copy(metatable);
            // SAFETY: the value exists, and a table is on top.
            unsafe { ffi::lua_setmetatable(self.state, value.index()) };
        }
    }

    pub fn push_metatable(self, value: Slot) -> Option<Slot> {
        // SAFETY: any slot may be asked.
        (unsafe { ffi::lua_getmetatable(self.state, value.index()) } != 0).then(|| self.top())
    }

    /// Visits each key and value of a table: its list in order, then the rest in no promised order.
    pub fn each<E>(self, table: Slot, mut visit: impl FnMut(Slot, Slot) -> Result<(), E>) -> Result<(), E> {
        let base = self.height();
        let mut cursor = 0;
        while self.is_table(table) {
            // SAFETY: it is a table, and the cursor is not negative. One past the table's end ends the walk.
            cursor = unsafe { ffi::lua_rawiter(self.state, table.index(), cursor) };
            if cursor < 0 {
                break;
            }
            visit(Slot::numbered(base.0 + 1), Slot::numbered(base.0 + 2))?;
            self.truncate(base);
        }
        Ok(())
    }

    /// Pushes a function's `index`th captured variable, counted from 1, and gives its name.
    pub fn push_captured(self, function: Slot, index: c_int) -> Option<String> {
        // SAFETY: what is no function, or has no such variable, gives null. A name lives as long as its function.
        unsafe { copy(ffi::lua_getupvalue(self.state, function.index(), index)) }
    }

    /// Calls the function above `handler` with everything above that. Gives whether it returned.
    pub fn call(self, handler: Slot, arguments: usize, results: Option<usize>) -> bool {
        let arguments = arguments as c_int;
        let results = results.map_or(ffi::LUA_MULTRET, |results| results.min(8) as c_int);
        if self.height().0 != handler.index() + 1 + arguments {
            return false;
        }
        // SAFETY: the handler, the function and its arguments are on the stack, and there is room for the results.
        unsafe {
            (results <= 1 || ffi::lua_checkstack(self.state, results) != 0)
                && ffi::lua_pcall(self.state, arguments, results, handler.index()) == ffi::LUA_OK
        }
    }

    /// Where the call `level` up from the running one has got to. A Rust function's line is 0.
    pub fn position(self, level: u8) -> Option<ChunkLine> {
        self.describe(level.into(), |info| info.currentline)
    }

    /// Where a function is written.
    pub fn definition(self, function: Slot) -> Option<ChunkLine> {
        (self.kind(function) == Kind::Function)
            .then(|| self.describe(function.index() - self.height().0 - 1, |info| info.linedefined))?
    }

    fn describe(self, level: c_int, line: fn(&ffi::lua_Debug) -> c_int) -> Option<ChunkLine> {
        // SAFETY: the struct is only pointers and integers, for which zero is valid. A level is a call, which need not
        // exist, or below zero a function on the stack. The source's name lives as long as its function.
        let (info, source) = unsafe {
            let mut info: ffi::lua_Debug = std::mem::zeroed();
            (ffi::lua_getinfo(self.state, level, c"sl".as_ptr(), &raw mut info) != 0).then(|| {
                let source = copy(info.source);
                (info, source)
            })?
        };
        Some(ChunkLine {
            chunk: source.unwrap_or_default().trim_start_matches('=').to_owned(),
            line: line(&info).max(0) as u32,
        })
    }

    /// Raises an error with this text.
    fn raise(self, message: String) -> ! {
        // SAFETY: an interrupt may come when the running function has no room left, so this makes some.
        unsafe { ffi::lua_rawcheckstack(self.state, 2) };
        self.push_text(&message);
        drop(message);
        // SAFETY: the error is on top.
        unsafe { ffi::lua_error(self.state) }
    }
}

/// # Safety
/// `text` is null, or a terminated string.
unsafe fn copy(text: *const std::ffi::c_char) -> Option<String> {
    // SAFETY: the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}

/// # Safety
/// Luau must be calling back with `state`, which must have been through [`LuaState::attach`]. The result must not
/// outlive that call.
unsafe fn running<'call>(state: *mut ffi::lua_State) -> Running<'call> {
    // SAFETY: see `attach`. The `Vm` is only ever shared, so this aliases no `&mut`.
    let vm = unsafe { &*ffi::lua_getthreaddata(state).cast::<Vm>() };
    Running { vm, stack: Stack { state, call: PhantomData } }
}

unsafe extern "C-unwind" fn binding(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: only an attached state is given this function, with its index as its one captured value.
    let (vm, index) = unsafe { (running(state), ffi::lua_tolightuserdata(state, ffi::lua_upvalueindex(1))) };
    let given = vm.stack.height();
    if given.0 < PADDED_ARGUMENTS {
        // SAFETY: a C function's frame always has room for twenty values.
        unsafe { ffi::lua_settop(state, PADDED_ARGUMENTS) };
    }
    match vm.dispatch(index.addr().wrapping_sub(1), given) {
        Ok(results) => (results as c_int).min(vm.stack.height().0),
        Err(message) => vm.stack.raise(message),
    }
}

/// The `__index` of events, which is half of all calls to a binding.
unsafe extern "C-unwind" fn event_field(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the state is attached, and this closure has the same captured value as any binding.
    unsafe { if running(state).push_usual_field().is_some() { 1 } else { binding(state) } }
}

unsafe extern "C-unwind" fn interrupt(state: *mut ffi::lua_State, collecting: c_int) {
    // The collector's interrupts cannot survive an error, and would not come alike in every process.
    // SAFETY: `attach` sets this callback.
    if let Some(vm) = (collecting < 0).then(|| unsafe { running(state) }).filter(|vm| vm.tick()) {
        mind_budget(vm);
    }
}

#[cold]
#[inline(never)]
fn mind_budget(vm: Running) {
    if let Err(halt) = vm.look_at_budget() {
        vm.stack.raise(vm.hold(halt));
    }
}

unsafe extern "C-unwind" fn error_handler(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: only an attached state is given this function.
    unsafe { running(state) }.note_error(Slot::argument(1));
    1
}
