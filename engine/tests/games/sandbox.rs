//! A script that misbehaves is stopped, blamed and undone.

use delvekit_engine::Failure;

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
