//! A pack's own dice: declaring them, rolling them, and the odds of mixed and opposed pools.

use serde_json::{Value, json};

use crate::support::{MANIFEST, TestDir};

const DICE: &str = "\
dice:
  skill: { faces: [{}, hit, hit, [hit, hit], edge, edge, [hit, edge], [edge, edge]] }
  doom: { faces: [{}, miss, [miss, miss], { symbols: snag, times: 3 }, [snag, snag], [miss, snag]] }
  red: { color: \"#aa2222\", faces: [1, 2, { value: 3, symbols: surge, icon: flash }] }
";

fn with_dice(script: &str, test: &str) -> TestDir {
    let dir = TestDir::with_crypt();
    dir.write("crypt/content/dice.yaml", DICE);
    dir.write("crypt/init.lua", script);
    let scene = r#"local scene = t:scene({ map = "RG", cast = { R = "basic-game:regdar", G = "ghoul" } })"#;
    dir.write("crypt/tests/dice.lua", format!("test('it', function(t)\n{scene}\n{test}\nend)"));
    dir
}

#[test]
fn eight_mixed_dice_have_exact_odds_and_added_dice_join_the_pool() {
    let script = r#"
        rules.on("check", { tag = "pool" }, function(check) check:add("4 doom", "Peril") end)
        rules.on("check", { tag = "pool", stage = "outcome" }, function(check)
          check.success = check.symbols.hit == 8 and check.symbols.miss == 0 and check.symbols.surge == 0
        end)"#;
    // One face in eight has two hits, and five have no miss.
    let test = r#"t:near(game.preview_check({ dice = "4 crypt:skill", tags = "pool" }) * 8 ^ 8, 5 ^ 4)
        scene:dice(4, 4, 4, 4, 1, 4, 5, 7)
        local check = game.check({ dice = "4 skill", tags = "pool" })
        t:equal({ check.success, check.symbols.snag }, { true, 4 })"#;
    with_dice(script, test).run(&["test", "crypt"]).ok();
}

#[test]
fn numbered_dice_can_be_opposed_by_several_rules() {
    let script = r#"
        rules.on("check", { tag = "tug" }, function(check)
          check:oppose("d6", "Rope")
          check:oppose(1, "Mud")
        end)"#;
    // Of the 36 pairs, the first die is the higher in 15.
    let test = r#"t:near(game.preview_check({ dice = "d6", tags = "tug" }), 15 / 36)
        scene:dice(4, 4)
        local check = game.check({ dice = "d6", tags = "tug" })
        t:equal({ check.success, check.against, check.margin }, { false, 5, -1 })"#;
    with_dice(script, test).run(&["test", "crypt"]).ok();
}

#[test]
fn a_script_gets_the_symbols_of_a_roll_and_keeps_its_own_field_of_that_name() {
    let test = r#"scene:dice(3, 1)
        local total, faces, symbols = game.roll("2 red + 1")
        t:equal({ total, faces, symbols.surge }, { 5, { 3, 1 }, 1 })
        t:equal(game.check({ dice = "red", symbols = "mine" }).symbols, "mine")"#;
    with_dice("", test).run(&["test", "crypt"]).ok();
}

#[test]
fn the_log_and_the_json_lines_show_the_faces() {
    let dir = with_dice("", "");
    dir.write("crypt/content/more.yaml", "patches: { red: { faces: { value: 2, symbols: surge, icon: flash } } }");
    let trigger = "triggers: [{ when: fight-starts, run: [damage: { amount: 2 red, who: foe }] }]";
    dir.write("crypt/dungeons/blast.yaml", format!("{}{trigger}", crate::support::DUEL));
    let play = ["play", "crypt:blast", "--auto", "--seed", "1"];
    assert!(dir.run(&play).ok().out.contains("takes 4 damage  (2 red: [2 + surge, 2 + surge])"));
    let lines = dir.run(&[&play[..], &["--json"]].concat()).ok().lines();
    let shown = lines.iter().find_map(|line| line["roll"].get("shown")).unwrap_or(&Value::Null);
    let face = json!({
        "die": "crypt:red", "name": "2 + surge", "symbols": ["surge"], "value": 2, "icon": "flash", "color": [170, 34, 34]
    });
    assert_eq!(*shown, json!([face, face]));
}

#[test]
fn a_slip_in_a_die_or_its_use_is_reported_with_its_line() {
    for (content, cause) in [
        ("monsters: { imp: { extends: ghoul, damage: 2 rde } }", "unknown die `rde`"),
        ("monsters: { imp: { extends: ghoul, damage: 2 red.surg } }", "did you mean `surge`"),
        ("dice: { d7: { faces: [1] } }", "another id"),
        ("dice: { void: { name: Void } }", "needs `faces`"),
        ("dice: { void: { faces: [] } }", "face"),
    ] {
        let dir = with_dice("", "");
        dir.write("crypt/content/slip.yaml", content);
        dir.run(&["check", "crypt"]).fails_with(&["slip.yaml:1", cause]);
    }
}

#[test]
fn two_packs_each_roll_their_own_die_of_one_name() {
    let roll = r#"rules.on("dungeon", { stage = "start" }, function() game.say("top " .. game.roll("red")) end)"#;
    let dir = with_dice(roll, "");
    dir.write("crypt/content/dice.yaml", "dice: { red: { faces: 11 } }");
    dir.write("other/pack.yaml", MANIFEST.replace("crypt", "other"));
    dir.write("other/content/dice.yaml", "dice: { red: { faces: 22 } }");
    dir.write("other/init.lua", roll);
    let told = dir.run(&["play", "crypt", "--with", "other", "--auto"]).ok().out;
    assert!(told.contains("top 11") && told.contains("top 22"), "{told}");
}

#[test]
fn a_pack_that_has_a_kind_of_its_own_called_dice_keeps_it() {
    let dir =
        with_dice(r#"rules.kind("dice", { fields = { pips = "whole" } })"#, "t:equal(game.def('red').stats.pips, 3)");
    dir.write("crypt/content/dice.yaml", "dice: { red: { pips: 3 } }");
    dir.run(&["test", "crypt"]).ok();
}
