//! Runs a pack's test file in a Lua state of its own.
//!
//! Each scene is a whole game with its own packs and settings. A test holds its things and functions as handles,
//! so it can use all of `game` on any of them.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{
    AnyUserData, Function, IntoLua, Lua, LuaOptions, MetaMethod, MultiValue, StdLib, Table, UserData, UserDataMethods,
    VmState,
};

use super::compile::check_syntax;
use super::convert::{from_pairs, whole_square};
use super::faults::{check_search, memory_message, spent_message, split_position};
use crate::limits;
use crate::pack::{Origin, Pack};
use crate::problem::Problem;
use crate::value::Value;

/// How much of a search of text costs a test as much of its budget as one call.
const COMPARISONS_A_CALL: f64 = 1_000.0;

/// What a test can ask of the games behind its scenes.
pub trait Scenes {
    /// Sets up a scene, and gives its number.
    fn open(&self, spec: &Value, at: &Origin) -> Result<usize, String>;
    /// Does what `verb` names, such as `choose` or `dice`, to the scene with this number, and gives the results.
    /// The error is a message, which is raised in the test.
    fn request(&self, scene: usize, verb: &str, arguments: &[Value]) -> Result<Vec<Value>, String>;
    /// Takes a line that the test has printed.
    fn print(&self, line: String);
}

/// A thing, definition or function of one scene.
struct Handle {
    scene: usize,
    value: Value,
    scenes: Rc<dyn Scenes>,
}

impl Handle {
    fn id(&self) -> String {
        let id = self.scenes.request(self.scene, "index", &[self.value.clone(), Value::text("id")]);
        id.ok().and_then(|mut id| id.pop()).unwrap_or(self.value.clone()).to_string()
    }
}

impl UserData for Handle {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::Index, |lua, this, key: String| {
            request(lua, &this.scenes, this.scene, "index", &[this.value.clone(), Value::text(key)])
        });
        methods.add_meta_method(MetaMethod::NewIndex, |_, _, _: MultiValue| -> mlua::Result<()> {
            Err(mlua::Error::runtime("a thing is read-only; change it with `thing:set` or `thing:set_hp`"))
        });
        methods.add_meta_method(MetaMethod::ToString, |_, this, ()| Ok(this.id()));
        methods.add_meta_method(MetaMethod::Eq, |_, this, other: AnyUserData| {
            Ok(other.borrow::<Handle>().is_ok_and(|other| (other.scene, &other.value) == (this.scene, &this.value)))
        });
    }
}

fn request(
    lua: &Lua,
    scenes: &Rc<dyn Scenes>,
    scene: usize,
    verb: &str,
    arguments: &[Value],
) -> mlua::Result<MultiValue> {
    let results = scenes.request(scene, verb, arguments).map_err(mlua::Error::runtime)?;
    results.iter().map(|value| import(lua, scenes, scene, value)).collect()
}

fn import(lua: &Lua, scenes: &Rc<dyn Scenes>, scene: usize, value: &Value) -> mlua::Result<mlua::Value> {
    let inner = |value: &Value| import(lua, scenes, scene, value);
    let table = |entries: Vec<(Value, &Value)>| {
        let entries: mlua::Result<Vec<_>> = entries.iter().map(|(key, item)| Ok((inner(key)?, inner(item)?))).collect();
        lua.create_table_from(entries?)?.into_lua(lua)
    };
    match value {
        Value::Nil => Ok(mlua::Nil),
        Value::Flag(flag) => flag.into_lua(lua),
        Value::Number(number) => number.into_lua(lua),
        Value::Text(text) => (**text).into_lua(lua),
        Value::Square(square) => mlua::Vector::new(square.x as f32, square.y as f32, 0.0).into_lua(lua),
        Value::List(items) => table((1..).map(|index: i32| index.into()).zip(items.iter()).collect()),
        Value::Map(fields) => table(fields.iter().map(|(key, item)| (Value::text(key), item)).collect()),
        Value::Pairs(pairs) => table(pairs.iter().map(|(key, item)| (key.clone(), item)).collect()),
        Value::Thing(_) | Value::Def(_) => Handle { scene, value: value.clone(), scenes: scenes.clone() }.into_lua(lua),
        Value::Function(_) => {
            let (function, scenes) = (value.clone(), scenes.clone());
            let call = move |lua: &Lua, given: MultiValue| {
                request(
                    lua,
                    &scenes,
                    scene,
                    "call",
                    &[vec![function.clone()], export_all(given, Some(scene))?].concat(),
                )
            };
            lua.create_function(call)?.into_lua(lua)
        }
    }
}

fn export_all(values: MultiValue, scene: Option<usize>) -> mlua::Result<Vec<Value>> {
    let room = Cell::new(limits::VALUES);
    values.iter().map(|value| export(value, scene, 0, &room)).collect()
}

/// With no scene, a handle becomes its id.
fn export(value: &mlua::Value, scene: Option<usize>, depth: usize, room: &Cell<usize>) -> mlua::Result<Value> {
    let refuse = |cause: &str| Err(mlua::Error::runtime(cause));
    room.set(room.get().saturating_sub(1));
    Ok(match value {
        _ if depth > limits::NESTING || room.get() == 0 => return refuse("this table holds itself, or is too large"),
        mlua::Value::Nil => Value::Nil,
        mlua::Value::Boolean(flag) => Value::Flag(*flag),
        mlua::Value::Integer(number) => Value::Number(*number as f64),
        mlua::Value::Number(number) => Value::Number(*number),
        mlua::Value::String(text) => Value::text(text.to_string_lossy()),
        mlua::Value::Vector(vector) => {
            Value::Square(whole_square([vector.x().into(), vector.y().into()]).map_err(mlua::Error::runtime)?)
        }
        mlua::Value::Table(table) => {
            let entry = |(key, item): (mlua::Value, mlua::Value)| {
                Ok((export(&key, scene, depth + 1, room)?, export(&item, scene, depth + 1, room)?))
            };
            let pairs: mlua::Result<Vec<_>> = table.pairs().map(|pair| pair.and_then(entry)).collect();
            from_pairs(pairs?).map_err(|halt| mlua::Error::runtime(halt.into_problem().message))?
        }
        mlua::Value::UserData(handle) => match (&*handle.borrow::<Handle>()?, scene) {
            (handle, None) => Value::text(handle.id()),
            (handle, Some(scene)) if handle.scene == scene => handle.value.clone(),
            _ => return refuse("this thing belongs to another scene"),
        },
        _ => return refuse("a test cannot hand a function to its scene; put that rule in the pack"),
    })
}

/// One test file, run as far as declaring its tests.
pub struct TestFile {
    pack: Arc<Pack>,
    path: String,
    tests: Vec<(String, Function)>,
    attempt: Function,
    budget: Rc<Cell<i64>>,
    lua: Lua,
}

impl TestFile {
    /// Runs the file at `path` in the pack, which declares its tests and runs none of them.
    /// Fails if it cannot be read, has a syntax error or raises an error.
    pub fn load(pack: &Arc<Pack>, path: &str, scenes: &Rc<dyn Scenes>) -> Result<TestFile, Box<Problem>> {
        let source = pack.files.source(pack.id, path)?;
        check_syntax(&source)?;
        let broken = |error: mlua::Error| source.at(1).problem(cause_of(&error));
        let (mut file, globals, tests) = TestFile::prepare(pack, path, scenes).map_err(broken)?;
        file.attempt(&chunk(&file.lua, pack, path, globals).map_err(broken)?)?;
        let entry = |test: mlua::Result<Table>| test.and_then(|test| Ok((test.get("name")?, test.get("body")?)));
        file.tests = tests.sequence_values().map(entry).collect::<mlua::Result<_>>().map_err(broken)?;
        Ok(file)
    }

    fn prepare(pack: &Arc<Pack>, path: &str, scenes: &Rc<dyn Scenes>) -> mlua::Result<(TestFile, Table, Table)> {
        let lua = Lua::new_with(StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::UTF8, LuaOptions::new())?;
        lua.set_memory_limit(limits::MEMORY)?;
        let budget = Rc::new(Cell::new(limits::BUDGET));
        let left = budget.clone();
        lua.set_interrupt(move |lua| {
            left.set(left.get() - 1);
            // The helpers must still be able to report the failure.
            let in_test = || {
                lua.inspect_stack(0, |call| call.source().source.is_some_and(|name| name.contains("tests/")))
                    == Some(true)
            };
            if left.get() < 0 && in_test() { Err(mlua::Error::runtime(spent_message())) } else { Ok(VmState::Continue) }
        });
        let (host, left) = (host(&lua, pack, scenes)?, budget.clone());
        let search = move |_: &Lua, comparisons: f64| {
            left.set(left.get() - (comparisons / COMPARISONS_A_CALL) as i64);
            check_search(comparisons).map_err(mlua::Error::runtime)
        };
        host.set("search", lua.create_function(search)?)?;
        let (globals, tests, attempt) = lua.load(include_str!("testing.lua")).set_name("=testing").call(host)?;
        Ok((
            TestFile { pack: pack.clone(), path: path.to_owned(), tests: Vec::new(), attempt, budget, lua },
            globals,
            tests,
        ))
    }

    /// The tests' names in the order declared, which is the order of the indices that [`TestFile::run`] takes.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.tests.iter().map(|(name, _)| name.as_str())
    }

    /// Runs one test, and gives why it failed if it did.
    pub fn run(&self, index: usize) -> Result<(), Box<Problem>> {
        self.attempt(&self.tests[index].1)
    }

    fn attempt(&self, body: &Function) -> Result<(), Box<Problem>> {
        self.budget.set(limits::BUDGET);
        let (path, line, cause) = match self.attempt.call::<(Option<String>, Option<u32>, mlua::Value)>(body) {
            Ok((None, ..)) => return Ok(()),
            Ok((Some(path), line, mlua::Value::Error(error))) => (path, line, cause_of(&error)),
            Ok((Some(path), line, raised)) => (path, line, raised.to_string().unwrap_or_default()),
            Err(error) => (String::new(), None, cause_of(&error)),
        };
        self.lua.gc_collect().ok();
        let cause = split_position(&cause)
            .filter(|(chunk, ..)| chunk.starts_with("tests/") || *chunk == "testing")
            .map_or(&*cause, |(.., cause)| cause);
        Err(self
            .pack
            .files
            .source(self.pack.id, if path.is_empty() { &self.path } else { &path })?
            .at(line.unwrap_or(1))
            .problem(cause)
            .into())
    }
}

fn cause_of(error: &mlua::Error) -> String {
    match error {
        mlua::Error::CallbackError { cause, .. } => cause_of(cause),
        mlua::Error::RuntimeError(message) => message.clone(),
        mlua::Error::MemoryError(_) => memory_message(),
        other => other.to_string(),
    }
}

fn chunk(lua: &Lua, pack: &Pack, path: &str, globals: Table) -> mlua::Result<Function> {
    let source = pack.files.source(pack.id, path).map_err(mlua::Error::runtime)?;
    lua.load(&source.text)
        .set_mode(mlua::chunk::ChunkMode::Text)
        .set_name(format!("={path}"))
        .set_environment(globals)
        .into_function()
}

/// The innermost line of a test file that is running.
fn position(lua: &Lua) -> Option<(String, u32)> {
    let at = |call: &mlua::debug::Debug| {
        Some((call.source().source?.strip_prefix('=')?.to_owned(), call.current_line()? as u32))
    };
    (0..200).map_while(|level| lua.inspect_stack(level, at)).flatten().find(|(path, _)| path.starts_with("tests/"))
}

/// The functions that `testing.lua` is given.
fn host(lua: &Lua, pack: &Arc<Pack>, scenes: &Rc<dyn Scenes>) -> mlua::Result<Table> {
    let host = lua.create_table()?;
    let (own, all) = (pack.clone(), scenes.clone());
    let open = move |lua: &Lua, spec: MultiValue| {
        let (path, line) = position(lua).unwrap_or_default();
        let at = own.files.source(own.id, &path).map_err(mlua::Error::runtime)?.at(line);
        all.open(&export_all(spec, None)?.pop().unwrap_or_default(), &at).map_err(mlua::Error::runtime)
    };
    host.set("open", lua.create_function(open)?)?;
    let all = scenes.clone();
    let ask = move |lua: &Lua, (scene, verb, given): (usize, String, MultiValue)| {
        request(lua, &all, scene, &verb, &export_all(given, Some(scene))?)
    };
    host.set("request", lua.create_function(ask)?)?;
    let own = pack.clone();
    let load = move |lua: &Lua, (name, globals): (String, Table)| {
        let path = format!("{}.lua", name.trim_start_matches(&format!("{}.", own.id)).replace('.', "/"));
        if !path.starts_with("tests/") {
            return Err(mlua::Error::runtime(
                "a test can require only files under `tests`; for a pack's module use `scene:require`",
            ));
        }
        chunk(lua, &own, &path, globals)
    };
    host.set("load", lua.create_function(load)?)?;
    let all = scenes.clone();
    host.set("print", lua.create_function(move |_, line: String| Ok(all.print(line)))?)?;
    host.set("where", lua.create_function(|lua, ()| Ok(position(lua).unzip()))?)?;
    let show = |_: &Lua, value: mlua::Value| {
        Ok(export(&value, None, 0, &Cell::new(1000)).map_or(value.type_name().to_owned(), |value| value.to_string()))
    };
    host.set("show", lua.create_function(show)?)?;
    Ok(host)
}
