//! A script that misbehaves is stopped, blamed and undone.

use std::collections::BTreeSet;

use delvekit_engine::{Failure, Game, Player, Problem, Request, Seat, Seats};
use delvekit_game::game::evaluate;

use crate::history::through_text;
use crate::support::{DUEL, Pack, choose};

/// Runs one line of Lua, on line 4, after a write that has to be taken back.
fn run(line: &str) -> Result<Vec<String>, String> {
    let script = format!(
        "local loaded = {{}}\nrules.on('attack', {{ actor = 'hero' }}, function(attack)\n  storage.touched = true\n  {line}\nend)"
    );
    let pack = Pack::new(DUEL, &script);
    let mut game = pack.game(1);
    let before = game.hash();
    match choose(&mut game, "attack") {
        Ok(events) => Ok(events.into_iter().filter(|event| event.kind == "print").map(|event| event.text).collect()),
        Err(Failure::Fault(problem)) => {
            assert_eq!((problem.pack.as_deref(), problem.line), (Some("own"), Some(4)), "{line}: {problem}");
            assert_eq!(game.hash(), before, "{line}");
            choose(&mut game, "end-turn").unwrap();
            game.advance().unwrap();
            Err(problem.message)
        }
        Err(refusal) => panic!("{refusal}"),
    }
}

#[track_caller]
fn assert_stopped(line: &str, words: &str) {
    let message = run(line).unwrap_err();
    assert!(message.contains(words), "{line}: {message}");
}

#[test]
fn runaway_scripts_are_stopped() {
    assert_stopped("while true do end", "budget");
    assert_stopped("while true do pcall(function() while true do end end) end", "budget");
    assert_stopped("string.find(string.rep('a', 3000), string.rep('a-', 30) .. 'b')", "budget");
    assert_stopped("local function down() return 1 + down() end down()", "overflow");
    assert_stopped(
        "local all = {} for i = 1, 1e6 do pcall(function() all[i] = string.rep('x', 1e6) .. i end) end",
        "memory",
    );
    assert_stopped("local all = {} while true do all[#all + 1] = { #all } end", "memory");
    assert_stopped("attack.actor:act('attack', attack.target)", "deep");
}

#[test]
fn no_state_is_kept_outside_the_world() {
    for line in ["loaded.count = 1", "count = 1", "attack.actor.hp = 99", "attack.actor.stats.ac = 99", "string.x = 1"]
    {
        assert_stopped(line, "frozen");
    }
    assert_stopped("storage.next = function() end", "cannot be kept");
    assert_stopped("local loop = {} loop.self = loop storage.loop = loop", "holds itself");
}

#[test]
fn the_outside_is_not_there() {
    let printed = run("print(io, os, debug, load, loadstring, getfenv, setfenv, coroutine, math.random)").unwrap();
    assert_eq!(printed, [["nil"; 9].join(" ")]);
    assert_stopped("require('../x')", "no Lua file");
}

#[test]
fn a_fast_call_reaches_no_more_than_the_list_allows() {
    for line in [
        "print(typeof(1))",
        "print(vector.create(1, 2, 3))",
        "print(bit32.extract(255, 1, 3))",
        "if false then extract = 1 end print(bit32.extract(255, 1, 3))",
        "local function join(...) return .....typeof(1) end print(join('a'))",
        "print(buffer.readu8(1, 0))",
    ] {
        assert!(run(line).is_err(), "{line}");
    }
    assert_eq!(run("local sine = math.sin print(sine(1) == math.sin(1))").unwrap(), ["true"]);
}

#[test]
fn a_table_is_never_weak() {
    let fill = "for i = 1, 20000 do weak[i] = { i } end for i = 1, 2000 do local _ = ('x'):rep(1e5) .. i end";
    let count = "local held = 0 for i = 1, 20000 do held = held + (weak[i] and 1 or 0) end print(held)";
    for metatable in ["{ __mode = 'v' }", "{ ['__' .. ('MODE'):lower()] = 'v' }"] {
        assert_eq!(run(&format!("local weak = setmetatable({{}}, {metatable}) {fill} {count}")).unwrap(), ["20000"]);
    }
}

#[test]
fn a_search_that_could_not_be_interrupted_is_refused() {
    for call in ["find(long, 1, true)", "gsub(long, '')", "split(long)", "match(long)"] {
        assert_stopped(&format!("local long = ('a'):rep(4e6) .. 'b' local _ = ('a'):rep(8e6):{call}"), "in one search");
    }
}

#[test]
fn garbage_does_not_count_against_memory() {
    let hold = "local kept = {} for i = 1, 520 do kept[i] = ('x'):rep(1e5) .. i end";
    assert_eq!(
        run(&format!("{hold} for i = 1, 1000 do local _ = ('y'):rep(5e4) .. i end print(#kept)")).unwrap(),
        ["520"]
    );
}

#[test]
fn wrong_arguments_are_named() {
    assert_stopped("attack:add(0 / 0, 'Nonsense')", "not a finite number");
    assert_stopped("game.damage({ target = 'foe', amount = 1 })", "`target` must be a thing");
    assert_stopped("game.damage({ target = attack.target, amont = 1 })", "did you mean `amount`");
    assert_stopped("game:say('Hello')", "with a dot");
    assert_stopped("attack.add(1, 'One')", "with a colon");
    assert_stopped("attack.target:set('ac', 'high')", "must be a number");
    assert_stopped("game.ask({ text = 'Which?', options = {} })", "1 to 1000 options");
    assert_stopped("math.random(6)", "use `game.random`");
    assert_stopped("game.roll('999999999d6')", "is not dice");
    assert_stopped("game.spawn('basic-game:skelton', { 3, 1 })", "did you mean");
    assert_stopped("game.check({ dice = 'd6', modify = function() game.roll('d6') end })", "preview");
}

#[test]
fn tables_are_walked_in_the_order_of_their_keys() {
    let walk = "for key in WALK({ z = 1, a = 1, [attack.target] = 1, [attack.actor] = 1, [2] = 1 }) do print(key) end";
    for how in ["pairs", ""] {
        assert_eq!(run(&walk.replace("WALK", how)).unwrap(), ["2", "a", "z", "foe", "regdar"]);
    }
    assert_eq!(run("print(tostring({}), tostring(print), tostring(-0))").unwrap(), ["table function 0"]);
}

/// Gives the path of every function and table that can be reached from the globals and from each sort of value.
const WALK: &str = r#"
local met, paths, queue = {}, {}, {}
local function meet(path, value)
  if (type(value) == "table" or type(value) == "function") and not met[value] then
    met[value], paths[#paths + 1], queue[#queue + 1] = true, path, { path, value }
    assert(type(value) ~= "table" or not pcall(rawset, value, "spoilt", true), path .. " can be written to")
  end
end
meet("", _G)
for name, value in pairs({ text = "", number = 1, flag = true, square = game.square(1, 1), call = print, thing = game.thing("foe"), event = attack }) do
  meet("<" .. name .. ">", getmetatable(value))
end
for _, entry in ipairs(queue) do
  if type(entry[2]) == "table" then
    meet(entry[1] .. "<>", getmetatable(entry[2]))
    for key, value in next, entry[2] do meet(entry[1] == "" and key or entry[1] .. "." .. key, value) end
  end
end
for _, path in ipairs(paths) do print(path) end
"#;

const ALLOWED: &str = "\
    assert error getmetatable ipairs next pairs pcall print rawequal rawget rawlen rawset require select setmetatable \
    settings storage tonumber tostring type unpack xpcall __each game rules \
    math: acos asin atan atan2 cos cosh deg frexp ldexp log10 rad sin sinh tan tanh \
    abs ceil clamp exp floor fmod log max min modf pow round sign sqrt \
    table: clone concat find insert move pack remove sort unpack \
    string: byte char find format gmatch gsub len lower match rep reverse split sub upper \
    utf8: char codepoint codes len offset \
    bit32: band bnot bor btest bxor lshift rshift \
    storage<>: __index __newindex __pairs <text>: <event>: __index __newindex <thing>: __index";

/// The functions that the API's definitions give a class.
fn documented(class: &str) -> Vec<&'static str> {
    let mut lines = include_str!("../../game/types/delvekit.lua").lines();
    lines.find(|line| line.strip_prefix("---@class ").is_some_and(|rest| rest.split([' ', ':']).next() == Some(class)));
    let fields = lines.map_while(|line| line.strip_prefix("---@field ")?.split_once(' '));
    fields.filter(|(_, kind)| kind.starts_with("fun(")).map(|(name, _)| name).collect()
}

#[test]
fn all_that_a_pack_can_reach_is_on_the_list_and_frozen() {
    let (mut allowed, mut owner) = (BTreeSet::from([String::new()]), String::new());
    for word in ALLOWED.split_whitespace() {
        allowed.insert(word.strip_suffix(':').map_or_else(|| format!("{owner}{word}"), str::to_owned));
        owner = word.strip_suffix(':').map_or(owner, |name| format!("{name}."));
    }
    for (owner, class) in [("game", "game"), ("rules", "rules"), ("<thing>.__index", "Thing")] {
        allowed.extend(documented(class).into_iter().map(|name| format!("{owner}.{name}")));
    }
    let reached = BTreeSet::from_iter(run(&WALK.replace('\n', " ")).unwrap());
    assert_eq!(Vec::from_iter(reached.symmetric_difference(&allowed)), [&""; 0]);
}

#[test]
fn no_pack_can_change_another_even_as_it_loads() {
    for line in [
        "require('core').who = nil",
        "rawset(require('core'), 'who', 1)",
        "setmetatable(require('core'), {})",
        "game.roll = nil",
        "getmetatable('').__index.rep = nil",
        "table.insert(string, 1)",
    ] {
        let problems = delvekit_engine::check(&Pack::new(DUEL, line).library(), &Request::new("own"));
        assert!(problems.iter().any(|problem| problem.message.contains("frozen")), "{line}: {problems:?}");
    }
    let script = "pairs, tostring, game = nil, nil, nil\nrules.on('round', function() storage.gold = 'mine' end)";
    let mut game = Pack::new(DUEL, script).game(1);
    choose(&mut game, "attack").unwrap();
    assert_eq!(evaluate(&mut game, "core", "storage.gold ~= 'mine' and type(pairs)").unwrap(), ["\"function\""]);
}

#[test]
fn state_cannot_hide_in_an_iterator_or_behind_a_loops_variable() {
    for (script, words) in [
        ("local it = ('abc'):gmatch('.')\nrules.on('round', function() it() end)", "an iterator"),
        ("local all = { pairs({ 1, 2 }) }\nrules.on('round', function() all[1]() end)", "an iterator"),
        (
            "local n = 0\nrules.on('round', function() for n = (function() n = n + 1 return 1 end)(), 1 do end end)",
            "`n`",
        ),
        ("repeat local n = 0\nuntil not rules.on('round', function() n = n + 1 end)", "`n`"),
        ("local n = 0\n_G.t = setmetatable({}, { __index = function() n = 1 end })", "`n`"),
    ] {
        let problems = delvekit_engine::check(&Pack::new(DUEL, script).library(), &Request::new("own"));
        let is_it = |problem: &Problem| problem.message.contains(words) && problem.line == Some(2);
        assert!(problems.iter().any(is_it), "{script}: {problems:?}");
    }
}

#[test]
fn a_script_cannot_fill_the_engines_own_memory() {
    assert_stopped(
        "local long = ('x'):rep(60000) while true do game.report('x', ('%1'):rep(20000), long) end",
        "story",
    );
    let mut game = Pack::new(DUEL, "").game(1);
    // One write ends each step, so that a slow weighing cannot meet the limit on time first.
    let line = |step| format!("local long = ('\\1'):rep(60000) storage.k{step} = {{ {} }}", "long,".repeat(150));
    let refusal = (0..6).find_map(|step| evaluate(&mut game, "own", &line(step)).err()).unwrap();
    assert!(refusal.message.contains("128 MB"), "{refusal}");
}

/// Wrong, huge, cyclic, stale and not-a-number, among a few that are right, so that later arguments are reached.
const ABUSE: &str = r#"
local function values(event)
  local loop, deep, foe, hero = {}, {}, game.thing("foe"), game.thing("regdar")
  loop.self, loop[1] = loop, loop
  for _ = 1, 200 do deep = { deep } end
  local gone = game.spawn("basic-game:skeleton", { 3, 1 })
  gone:remove()
  local far = game.square(199999, -199999)
  return { false, 0 / 0, -1 / 0, 1e9, -1e9, 2 ^ 53, 0, 0.5, "", "\255\0", ("x"):rep(70000), "1000d10000", "size", "max_hp",
    "side", "initiative", "attack", "move", "core:stunned", "wall", loop, deep, {}, print, event, foe, hero, gone, game.def("core:door"),
    far, far * 1e30, game.square(3, 1), { 1e9, 0 / 0 }, { from = far, to = -far }, { actor = gone, target = gone, dice = 1e9, at = far },
    { is = "core:chest", size = 16, at = far }, { text = "?", min = -1e9, max = 1e9, turns = 1e9, rounds = 1e9 } }
end
rules.hook("abuse", { stages = { "modify" } })
local function abuse(owner, name, round)
  local event = game.event("abuse", { actor = game.thing("foe") })
  local all = values(event)
  local self = ({ Thing = all[26 + round % 3], Event = event, Check = event })[owner]
  local call = (self or game)[name]
  for count = 0, 40 do
    local first, second, third = all[(round * 41 + count) % (#all + 1)], all[game.random(#all + 1)], all[game.random(#all + 1)]
    if self then pcall(call, self, first, second, third) else pcall(call, first, second, third) end
    pcall(call, first, second)
    pcall(function() event[first] = second end)
  end
end
return abuse
"#;

#[test]
fn no_argument_crashes_a_binding_or_spoils_the_game() {
    let pack = Pack::new(DUEL, ABUSE);
    let adventure = pack.adventure();
    let (mut calls, mut finished) = (0, 0);
    for owner in ["game", "Thing", "Event", "Check"] {
        for name in documented(owner) {
            let mut game = Game::start(&adventure, calls, Seats::new(Player::Bot, Player::Bot)).unwrap();
            for round in 0..12 {
                println!("{owner}.{name}, round {round}");
                let ran = evaluate(&mut game, "own", &format!("require('init')('{owner}', '{name}', {round})"));
                (calls, finished) = (calls + 1, finished + u64::from(ran.is_ok()));
            }
            drop((game.view(Seat::Heroes), game.decision(), game.step_bot()));
            assert_eq!(through_text(&game).open(&pack.library()).map(drop), Ok(()), "{owner}.{name}");
        }
    }
    assert!(calls > 1000 && finished > calls / 2, "{finished} of {calls}");
}
