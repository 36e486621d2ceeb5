//! Zipping, installing and upgrading packs, and what becomes of their saves.

use serde_json::{Value, json};

use crate::support::{DUEL, GHOUL, MANIFEST, TestDir};

fn bytes(dir: &TestDir, path: &str) -> Vec<u8> {
    std::fs::read(dir.path(path)).unwrap()
}

fn listed(dir: &TestDir) -> Option<Value> {
    let all = dir.run(&["list", "--json"]).ok().last();
    all["packs"].as_array().unwrap().iter().find(|pack| pack["id"] == "crypt").cloned()
}

#[test]
fn the_same_files_give_the_same_zip() {
    let (first, second) = (TestDir::with_crypt(), TestDir::with_crypt());
    ["crypt/.git/HEAD", "crypt/pack.yaml~", "crypt/old.zip"].iter().for_each(|litter| second.write(litter, "x"));
    let file = std::fs::File::options().append(true).open(second.path("crypt/pack.yaml")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    first.run(&["pack", "crypt"]).ok();
    second.run(&["pack", "crypt", "-o", "out.zip"]).ok();
    assert_eq!(bytes(&first, "crypt-1.0.0.zip"), bytes(&second, "out.zip"));
}

#[test]
fn a_friend_installs_plays_and_uninstalls_it() {
    let (maker, friend) = (TestDir::with_crypt(), TestDir::new());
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
    let dir = TestDir::with_crypt();
    dir.run(&["install", "crypt"]).ok();
    let before = bytes(&dir, "home/packs/crypt.zip");
    dir.write("crypt/content/monsters.yaml", GHOUL.replace("40", "41"));
    dir.run(&["install", "crypt"]).fails_with(&["already installed, with other files"]);
    dir.write("crypt/pack.yaml", MANIFEST.replace("1.0.0", "1.1.0"));
    dir.write("crypt/init.lua", "\nrules.on(");
    dir.run(&["install", "crypt"]).fails_with(&["init.lua:2"]);
    dir.run(&["pack", "crypt"]).fails_with(&["init.lua:2"]);
    assert_eq!(bytes(&dir, "home/packs/crypt.zip"), before);
    let names = dir.path("home/packs").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(Vec::from_iter(names.filter(|name| name != ".lock")), ["crypt.zip"]);
}

#[test]
fn installs_at_once_lose_no_version() {
    let dir = TestDir::new();
    let versions = ["1.0.0", "2.0.0", "3.0.0", "4.0.0"];
    for version in versions {
        dir.write(&format!("{version}/pack.yaml"), MANIFEST.replace("1.0.0", version));
    }
    for mut install in versions.map(|version| dir.spawn(&["install", version, "--force"])) {
        assert!(install.wait().unwrap().success());
    }
    let pack = listed(&dir).unwrap();
    let mut held: Vec<_> = pack["kept"].as_array().unwrap().iter().chain([&pack["version"]]).collect();
    held.sort_by_key(|version| version.as_str());
    assert_eq!(held, Vec::from_iter(&versions.map(Value::from)));
}

#[test]
fn a_zip_holds_the_pack_and_none_of_what_lies_about_in_it() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/README.md", "# Crypt\n![A duel](shot.png)");
    ["crypt/shot.png", "crypt/referee.png"].iter().for_each(|path| dir.write(path, crate::support::png(2, 2)));
    ["crypt/game.json", "crypt/game.txt"].iter().for_each(|path| dir.play(&["crypt"]).save(path));
    let strays =
        ["old/duel.yaml", "scraps/a.md", "dungeons/duel.yaml.bak", "init.lua.orig", "Thumbs.db", "budget.xlsx", ".env"];
    strays.iter().for_each(|stray| dir.write(&format!("crypt/{stray}"), "private"));
    #[cfg(unix)]
    std::os::unix::fs::symlink(".env", dir.path("crypt/notes.txt")).unwrap();
    let told = dir.run(&["pack", "crypt", "-o", "out.zip"]).ok().out;
    let zip = zip::ZipArchive::new(std::fs::File::open(dir.path("out.zip")).unwrap()).unwrap();
    let mut names = Vec::from_iter(zip.file_names().map(Result::unwrap));
    names.sort_unstable();
    assert_eq!(names, ["README.md", "content/monsters.yaml", "dungeons/duel.yaml", "pack.yaml", "shot.png"]);
    assert!(told.contains("game.json") && told.contains("budget.xlsx"), "{told}");
}

#[test]
fn a_pre_release_is_its_version_to_those_who_need_it_or_shun_it() {
    let dir = TestDir::with_crypt();
    dir.write("mods/beta/pack.yaml", "id: beta\nversion: 1.2.0-beta.1\napi: 1\n");
    dir.write("crypt/pack.yaml", MANIFEST.replace("^1", "^1, beta: ^1"));
    dir.run(&["check", "crypt", "--mods", "mods"]).ok();
    dir.write("crypt/pack.yaml", MANIFEST.replace("^1", "^1, beta: ^2"));
    dir.run(&["check", "crypt", "--mods", "mods"]).fails_with(&["1.2.0-beta.1"]);
    dir.write("crypt/pack.yaml", format!("{MANIFEST}conflicts: [beta]\n"));
    dir.run(&["play", "crypt", "--with", "beta", "--mods", "mods", "--auto"]).fails_with(&["conflict"]);
}

#[test]
fn an_installed_zip_is_not_unpacked_until_it_is_used() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/art/ghoul.png", crate::support::png(300, 300));
    dir.run(&["install", "crypt"]).ok();
    let mut zipped = bytes(&dir, "home/packs/crypt.zip");
    let name = zipped.windows(13).position(|window| window == b"art/ghoul.png").unwrap();
    zipped[name + 60..name + 80].fill(0xff);
    dir.write("home/packs/crypt.zip", zipped);
    let all = dir.run(&["list", "--json"]).ok();
    assert!(all.err.is_empty() && listed(&dir).is_some(), "the damage inside its picture is not come upon");
}

/// Version 2 calls the ghoul a wight, and has a migration.
fn upgrade(dir: &TestDir, aliases: &str) {
    dir.write("crypt/pack.yaml", MANIFEST.replace("1.0.0", "2.0.0") + aliases);
    dir.write("crypt/content/monsters.yaml", GHOUL.replace("ghoul", "wight").replace("40", "60"));
    dir.write("crypt/dungeons/duel.yaml", DUEL.replace("ghoul", "wight"));
    let migration = "rules.migration('2.0.0', 'The foe is winded.', function() game.thing('foe'):set_hp(7) end)";
    dir.write("crypt/init.lua", migration);
}

#[test]
fn a_save_stays_on_its_version_until_a_copy_is_migrated() {
    let dir = TestDir::with_crypt();
    dir.run(&["install", "crypt"]).ok();
    dir.play(&["home/packs/crypt.zip", "--seed", "1"]).save("game.json");
    let saved = dir.read("game.json");
    upgrade(&dir, "aliases: { ghoul: wight }\n");
    dir.run(&["install", "crypt"]).ok();
    assert_eq!(listed(&dir).unwrap()["kept"], json!(["1.0.0"]));

    let old = dir.play(&["--load", "game.json"]).thing("foe");
    assert_eq!((&old["is"], &old["max_hp"]), (&json!("crypt:ghoul"), &json!(40)));
    dir.run(&["replay", "game.json"]).ok();
    let told = dir.run(&["migrate", "game.json"]).ok().out;
    assert!(["1.0.0", "2.0.0", "The foe is winded.", "crypt:wight"].iter().all(|words| told.contains(words)), "{told}");
    let new = dir.play(&["--load", "game-migrated.json"]).thing("foe");
    assert_eq!((&new["is"], &new["hp"], &new["max_hp"]), (&json!("crypt:wight"), &json!(7), &json!(60)));
    dir.run(&["migrate", "game.json", "-o", "GAME.json", "--force"]).fails_with(&["the save itself"]);
    assert_eq!(dir.read("game.json"), saved);
    dir.run(&["migrate", "game.json"]).fails_with(&["--force"]);
    assert_eq!(dir.run(&["migrate", "game-migrated.json", "--json"]).ok().last()["changes"], json!([]));
}

#[test]
fn a_renamed_id_with_no_alias_is_named_with_its_pack_and_version() {
    let dir = TestDir::with_crypt();
    dir.play(&["crypt"]).save("game.json");
    let saved = dir.read("game.json");
    upgrade(&dir, "");
    dir.run(&["play", "--load", "game.json", "--auto"]).fails_with(&["crypt:ghoul", "2.0.0"]);
    upgrade(&dir, "aliases: { ghoul: wigth }\n");
    dir.run(&["check", "crypt"]).fails_with(&["pack.yaml:5", "wight"]);
    assert_eq!(dir.read("game.json"), saved);
}

#[test]
fn a_renamed_id_that_only_storage_holds_is_noticed() {
    let dir = TestDir::with_crypt();
    let with_items = |version: &str, item: &str, aliases: &str| {
        dir.write("crypt/pack.yaml", MANIFEST.replace("1.0.0", version) + aliases);
        dir.write("crypt/content/items.yaml", format!("items:\n  {item}: {{}}\n"));
        let keep = format!("storage.prizes = {{ first = game.def('crypt:{item}') }}");
        dir.write("crypt/init.lua", format!("rules.on('dungeon', {{ stage = 'start' }}, function() {keep} end)"));
    };
    with_items("1.0.0", "cup", "");
    dir.play(&["crypt"]).save("game.json");
    with_items("2.0.0", "chalice", "");
    dir.run(&["migrate", "game.json"]).fails_with(&["crypt:cup", "2.0.0"]);
    with_items("2.0.0", "chalice", "aliases: { cup: chalice }\n");
    dir.run(&["migrate", "game.json"]).ok();
    assert!(dir.read("game-migrated.json").contains("crypt:chalice"));
}

#[test]
fn a_pack_is_shared_with_its_sounds_and_translations() {
    let dir = TestDir::with_crypt();
    let sound = std::fs::read_dir(crate::support::project("mods/core/sounds")).unwrap().map(|it| it.unwrap().path());
    let sound = sound.filter(|file| file.extension().is_some_and(|ending| ending == "ogg")).min().unwrap();
    dir.write("crypt/sounds/groan.ogg", std::fs::read(sound).unwrap());
    dir.write("crypt/lang/fr.po", "msgctxt \"name\"\nmsgid \"Ghoul\"\nmsgstr \"Goule\"\n");
    dir.write("crypt/lang/fr.mo", "What a translator's program leaves beside it");
    let left_out = dir.run(&["pack", "crypt", "-o", "out.zip", "--json"]).ok().last()["left_out"].clone();
    assert_eq!(left_out, json!(["lang/fr.mo"]));
    assert!(dir.run(&["play", "out.zip", "--auto", "--lang", "fr"]).ok().out.contains("Goule"));
}
