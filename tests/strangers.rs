//! Packs whose authors never met, loaded together.

use crate::support::TestDir;

/// The crypt builds on `ann` and `bob`, which each have the script, with their own name for `ME`.
fn with_strangers(script: &str) -> TestDir {
    let dir = TestDir::with_crypt();
    dir.write("crypt/pack.yaml", "id: crypt\nversion: 1.0.0\napi: 1\nrequires: [basic-game, ann, bob]\n");
    for pack in ["ann", "bob"] {
        dir.write(&format!("mods/{pack}/pack.yaml"), format!("id: {pack}\nversion: 1.0.0\napi: 1\nrequires: [core]\n"));
        dir.write(&format!("mods/{pack}/init.lua"), script.replace("ME", pack));
    }
    dir
}

fn passes(dir: &TestDir, test: &str) {
    let scene = r#"local scene = t:scene({ map = "RG", cast = { R = "basic-game:regdar", G = "ghoul" } })"#;
    dir.write("crypt/tests/it.lua", format!("test('it', function(t)\n{scene}\n{test}\nend)"));
    dir.run(&["test", "crypt", "--mods", "mods"]).ok();
}

#[test]
fn each_keeps_its_own_hook_and_step_of_one_name() {
    let dir = with_strangers(
        r#"
        rules.hook("omen", { stages = { "seen" } })
        rules.on("omen", function(omen) omen.actor:set("heard", (omen.actor.stats.heard or "") .. "ME") end)
        rules.step("foretell", { run = function(_, context) game.event("omen", { actor = context.actor }):run() end })"#,
    );
    for pack in ["ann", "bob"] {
        dir.write(&format!("mods/{pack}/content/all.yaml"), "routines: { rite: { run: [foretell] } }");
    }
    dir.write("crypt/content/rites.yaml", "routines: { both: { run: [bob:foretell, ann:foretell, foretell] } }");
    let told = dir.run(&["check", "crypt", "--mods", "mods", "--hook", "ann:omen"]).ok().out;
    assert!(told.contains("ann/init.lua") && !told.contains("bob/init.lua"), "{told}");
    passes(
        &dir,
        r#"for routine, heard in pairs({ ["ann:rite"] = "ann", ["bob:rite"] = "bob", ["crypt:both"] = "bobannbob" }) do
          scene.R:set("heard", "")
          game.run(game.def(routine).stats.run, { actor = scene.R })
          t:equal(scene.R.stats.heard, heard)
        end"#,
    );
}

#[test]
fn state_of_one_name_is_a_clash_that_names_both() {
    let dir = with_strangers(r#"rules.state("creature", { rage = "whole" })"#);
    let clash = ["bob/init.lua:1", "`ann` already keeps `rage`", "ann/init.lua:1"];
    dir.run(&["check", "crypt", "--mods", "mods"]).fails_with(&clash);
}

#[test]
fn misspelt_state_is_pointed_out_and_its_default_is_there_from_the_start() {
    let dir = with_strangers("");
    let script = r#"rules.state("creature", { rage = { type = "whole", default = 2 } })
        rules.on("turn", function(turn) turn.actor:set("rage", turn.actor.stats.rgae or 2) end)"#;
    dir.write("crypt/init.lua", script);
    let problems = dir.run(&["check", "crypt", "--mods", "mods", "--json"]).ok().last()["problems"].clone();
    assert_eq!((problems.as_array().unwrap().len(), &problems[0]["line"]), (1, &2.into()), "{problems}");
    assert!(problems.to_string().contains("`rgae` as a field or as state; did you mean `rage`"), "{problems}");
    passes(&dir, "t:equal(scene.G.stats.rage, 2)");
}

#[test]
fn an_action_is_renamed_or_taken_away_without_being_written_again() {
    let dir = TestDir::with_crypt();
    let labels = |script: &str| {
        dir.write("crypt/init.lua", script);
        let decision = dir.play(&["crypt"]).decision.clone();
        let attacks = decision["options"].as_array().unwrap().iter().filter(|it| it["action"] == "attack");
        attacks.map(|option| option["label"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert!(labels(r#"rules.amend("attack", { label = "Smite" })"#)[0].starts_with("Smite"));
    assert_eq!(labels(r#"rules.amend("attack", { offered = false })"#), [""; 0]);
    dir.write("crypt/init.lua", r#"rules.amend("atack", { label = "Smite" })"#);
    dir.run(&["check", "crypt"]).fails_with(&["init.lua:1", "`atack`", "`attack`"]);
}
