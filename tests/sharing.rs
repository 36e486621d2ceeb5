//! Zipping, installing and upgrading packs, and what becomes of their saves.

use serde_json::{Value, json};

use crate::support::{DUEL, Desk, GHOUL, MANIFEST};

fn bytes(desk: &Desk, path: &str) -> Vec<u8> {
    std::fs::read(desk.path(path)).unwrap()
}

fn listed(desk: &Desk) -> Option<Value> {
    let all = desk.run(&["list", "--json"]).ok().last();
    all["packs"].as_array().unwrap().iter().find(|pack| pack["id"] == "crypt").cloned()
}

#[test]
fn the_same_files_give_the_same_zip() {
    let (first, second) = (Desk::with_crypt(), Desk::with_crypt());
    ["crypt/.git/HEAD", "crypt/pack.yaml~", "crypt/old.zip"].iter().for_each(|litter| second.write(litter, "x"));
    let file = std::fs::File::options().append(true).open(second.path("crypt/pack.yaml")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    first.run(&["pack", "crypt"]).ok();
    second.run(&["pack", "crypt", "-o", "out.zip"]).ok();
    assert_eq!(bytes(&first, "crypt-1.0.0.zip"), bytes(&second, "out.zip"));
}

#[test]
fn a_friend_installs_plays_and_uninstalls_it() {
    let (maker, friend) = (Desk::with_crypt(), Desk::new());
    maker.run(&["pack", "crypt", "-o", "out.zip"]).ok();
    friend.write("download (1).zip", bytes(&maker, "out.zip"));
    assert!(friend.run(&["install", "download (1).zip"]).ok().out.contains("delvekit play crypt:duel"));
    assert_eq!(listed(&friend).unwrap()["source"], "installed");
    assert_eq!(friend.play(&["crypt:duel"]).thing("foe")["max_hp"], 40);
    assert_eq!(friend.run(&["install", "download (1).zip", "--json"]).ok().last()["changed"], false);

    friend.write("sequel/pack.yaml", "id: sequel\nversion: 1.0.0\napi: 1\nrequires: [crypt]\n");
    friend.run(&["install", "sequel"]).ok();
    friend.run(&["uninstall", "crypt"]).fails_with(&["needed by `sequel`"]);
    friend.run(&["uninstall", "core"]).fails_with(&["built in"]);
    ["sequel", "crypt"].iter().for_each(|id| _ = friend.run(&["uninstall", id]).ok());
    assert_eq!(listed(&friend), None);
    assert_eq!(bytes(&friend, "home/removed/crypt.zip"), bytes(&maker, "out.zip"));
}

#[test]
fn a_failed_install_changes_nothing() {
    let desk = Desk::with_crypt();
    desk.run(&["install", "crypt"]).ok();
    let before = bytes(&desk, "home/packs/crypt.zip");
    desk.write("crypt/content/monsters.yaml", GHOUL.replace("40", "41"));
    desk.run(&["install", "crypt"]).fails_with(&["already installed, with other files"]);
    desk.write("crypt/pack.yaml", MANIFEST.replace("1.0.0", "1.1.0"));
    desk.write("crypt/init.lua", "\nrules.on(");
    desk.run(&["install", "crypt"]).fails_with(&["init.lua:2"]);
    desk.run(&["pack", "crypt"]).fails_with(&["init.lua:2"]);
    assert_eq!(bytes(&desk, "home/packs/crypt.zip"), before);
    assert_eq!(desk.path("home/packs").read_dir().unwrap().count(), 1);
}

/// Version 2 calls the ghoul a wight, and has a migration.
fn upgrade(desk: &Desk, aliases: &str) {
    desk.write("crypt/pack.yaml", MANIFEST.replace("1.0.0", "2.0.0") + aliases);
    desk.write("crypt/content/monsters.yaml", GHOUL.replace("ghoul", "wight").replace("40", "60"));
    desk.write("crypt/dungeons/duel.yaml", DUEL.replace("ghoul", "wight"));
    let migration = "rules.migration('2.0.0', 'The foe is winded.', function() game.thing('foe'):set_hp(7) end)";
    desk.write("crypt/init.lua", migration);
}

#[test]
fn a_save_stays_on_its_version_until_a_copy_is_migrated() {
    let desk = Desk::with_crypt();
    desk.run(&["install", "crypt"]).ok();
    desk.play(&["home/packs/crypt.zip", "--seed", "1"]).save("game.json");
    let saved = desk.read("game.json");
    upgrade(&desk, "aliases: { ghoul: wight }\n");
    desk.run(&["install", "crypt"]).ok();
    assert_eq!(listed(&desk).unwrap()["kept"], json!(["1.0.0"]));

    let old = desk.play(&["--load", "game.json"]).thing("foe");
    assert_eq!((&old["is"], &old["max_hp"]), (&json!("crypt:ghoul"), &json!(40)));
    desk.run(&["replay", "game.json"]).ok();
    let told = desk.run(&["migrate", "game.json"]).ok().out;
    assert!(["1.0.0", "2.0.0", "The foe is winded.", "crypt:wight"].iter().all(|words| told.contains(words)), "{told}");
    let new = desk.play(&["--load", "game-migrated.json"]).thing("foe");
    assert_eq!((&new["is"], &new["hp"], &new["max_hp"]), (&json!("crypt:wight"), &json!(7), &json!(60)));
    assert_eq!(desk.read("game.json"), saved);
    desk.run(&["migrate", "game.json"]).fails_with(&["--force"]);
    assert_eq!(desk.run(&["migrate", "game-migrated.json", "--json"]).ok().last()["changes"], json!([]));
}

#[test]
fn a_renamed_id_with_no_alias_is_named_with_its_pack_and_version() {
    let desk = Desk::with_crypt();
    desk.play(&["crypt"]).save("game.json");
    let saved = desk.read("game.json");
    upgrade(&desk, "");
    desk.run(&["play", "--load", "game.json", "--auto"]).fails_with(&["crypt:ghoul", "2.0.0"]);
    upgrade(&desk, "aliases: { ghoul: wigth }\n");
    desk.run(&["check", "crypt"]).fails_with(&["pack.yaml:5", "wight"]);
    assert_eq!(desk.read("game.json"), saved);
}
