//! Files past the limits, or made to do harm. Each is refused with its cause, under a cap on memory and CPU time.
#![cfg(unix)]

use std::io::Write;

use crate::support::{DUEL, MANIFEST, TestDir, png};

/// The caps only keep a failure from taking the machine with it.
const CAPS: &str = "ulimit -v 4000000; ulimit -t 120";

#[track_caller]
fn refused(files: &[(&str, String)], words: &str) {
    let dir = TestDir::with_crypt();
    files.iter().for_each(|(path, text)| dir.write(&format!("crypt/{path}"), text));
    dir.run_under(CAPS, &["check", "crypt"]).fails_with(&[words]);
}

#[test]
fn yaml_past_a_limit() {
    let content = |text: String| [("content/more.yaml", text)];
    refused(&content("#".repeat(17 << 20)), "larger than 16 MB");
    refused(&content("[".repeat(100_000)), "more.yaml:1");
    refused(&content("- ".repeat(100_000)), "levels deep");
    let laughs = (1..12).map(|level| format!("a{level}: &a{level} [{}]\n", format!("*a{},", level - 1).repeat(9)));
    refused(&content(format!("a0: &a0 x\n{}", laughs.collect::<String>())), "aliases repeat");
    refused(&content(format!("a: &a {}\nb: [{}]", "x".repeat(1 << 20), "*a,".repeat(5000))), "aliases repeat");
    refused(&content("a: 1\n".repeat(200_000)), "the rest are not listed");
    let things = "  - { is: gohul, at: [1, 1] }\n".repeat(50_000);
    refused(&[("dungeons/duel.yaml", format!("map: ...\nthings:\n{things}"))], "the rest are not listed");
}

#[test]
fn maps_past_a_limit() {
    let map = |letter: &str, side: usize| format!("map: |\n{}", format!("  {}\n", letter.repeat(side)).repeat(side));
    refused(&[("dungeons/duel.yaml", map(".", 2001))], "at most 2000 by 2000");
    refused(&[("dungeons/duel.yaml", map("g", 2000) + "legend: { g: ghoul }")], "100000 things");
    let walls = format!("{DUEL}walls:\n{}", "  - { at: [1, 1], edge: north, length: 2000 }\n".repeat(8_002));
    refused(&[("dungeons/duel.yaml", walls)], "draw more than");
}

#[test]
fn scripts_past_a_limit() {
    for nested in ["(", "{", "not ", "function() return ", "1 + ", "a .. "] {
        refused(&[("init.lua", format!("return {} 1", nested.repeat(200_000)))], "init.lua:1");
    }
    refused(&[("init.lua", format!("return a{}", ".b".repeat(200_000)))], "init.lua:1");
    refused(&[("init.lua", "\nwhile true do end".into())], "init.lua:2");
    refused(&[("init.lua", "\u{6}\u{3}\u{1}\u{5}print\0\u{1}".into())], "zero byte");
    let ring = "triggers:\n  - { when: start, run: [signal: a] }\n  - { when: { signal: a }, repeats: true, run: [signal: b] }\n  - { when: { signal: b }, repeats: true, run: [signal: a] }\n";
    let dir = TestDir::with_crypt();
    dir.write("crypt/dungeons/duel.yaml", format!("{DUEL}{ring}"));
    dir.run_under(CAPS, &["play", "crypt", "--auto"]).fails_with(&["set each other off", "duel.yaml:1", "crypt"]);
}

#[test]
fn a_zip_that_leads_out_or_is_too_large_installs_nothing() {
    type Zip = zip::ZipWriter<std::fs::File>;
    let options = zip::write::SimpleFileOptions::default();
    let install = |fill: &dyn Fn(&mut Zip), spoil: fn(&mut [u8]), words: &str| {
        let dir = TestDir::new();
        let mut zip = Zip::new(std::fs::File::create(dir.path("pack.zip")).unwrap());
        zip.start_file("crypt/pack.yaml", options).unwrap();
        zip.write_all(MANIFEST.as_bytes()).unwrap();
        fill(&mut zip);
        zip.finish().unwrap();
        let mut bytes = std::fs::read(dir.path("pack.zip")).unwrap();
        spoil(&mut bytes);
        dir.write("pack.zip", bytes);
        dir.run_under(CAPS, &["install", "pack.zip"]).fails_with(&[words]);
        assert_eq!(dir.path("").read_dir().unwrap().count(), 1);
    };
    for (name, words) in [
        ("crypt/../../x", "leads out"),
        ("/x", "leads out"),
        ("crypt\\..\\..\\x", "leads out"),
        ("crypt/C:/x", "leads out"),
        ("crypt/Pack.yaml", "only by case"),
        ("other/pack.yaml", "more than one pack"),
    ] {
        install(&|zip| zip.start_file(name, options).unwrap(), |_| {}, words);
    }
    install(&|zip| zip.add_symlink("crypt/art", "..", options).unwrap(), |_| {}, "leads out");
    let claim_a_gigabyte = |bytes: &mut [u8]| {
        let entry = bytes.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
        bytes[entry + 24..][..4].copy_from_slice(&(1u32 << 30).to_le_bytes());
    };
    install(&|_| {}, claim_a_gigabyte, "more than 512 MB");
}

#[test]
fn art_reaches_no_file_outside_its_pack() {
    let dir = TestDir::with_crypt();
    dir.write("secret.png", png(8, 8));
    let with_art = |art: &str| dir.write("crypt/dungeons/duel.yaml", format!("{DUEL}background: {art}\n"));
    with_art("../secret.png");
    dir.run(&["check", "crypt"]).fails_with(&["duel.yaml:8", "secret.png"]);

    with_art("art/floor.svg");
    let drawn = |inside: &str| {
        dir.write(
            "crypt/art/floor.svg",
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">{inside}</svg>"#),
        );
        dir.run_under(CAPS, &["render", "crypt", "-o", "map.png", "--scale", "10"]).ok();
        std::fs::read(dir.path("map.png")).unwrap()
    };
    let image = |href: &str| format!(r#"<image width="8" height="8" href="{href}"/>"#);
    let own = base64::Engine::encode(&base64::engine::general_purpose::STANDARD, png(8, 8));
    assert!(drawn(&image(&format!("data:image/png;base64,{own}"))) != drawn(""));
    assert!(drawn(&image(&dir.path("secret.png").to_string_lossy())) == drawn(""));
    for depth in [1000, 100_000] {
        drawn(&("<g opacity=\".9\">".repeat(depth) + "<rect width=\"4\" height=\"4\"/>" + &"</g>".repeat(depth)));
    }
    dir.write("crypt/art/wide.png", png(16_385, 1));
    let told = dir.run(&["check", "crypt"]).ok().out;
    assert!(told.contains("16385 by 1 pixels") && told.contains("floor.svg"), "{told}");

    std::os::unix::fs::symlink(dir.path("secret.png"), dir.path("crypt/art/link.png")).unwrap();
    dir.run(&["check", "crypt"]).fails_with(&["leads out of the pack"]);
}

#[test]
fn a_map_nested_without_end_is_refused() {
    let dir = TestDir::with_crypt();
    dir.write("deep.tmx", format!("<map>{}{}</map>", "<group a='/>'>".repeat(100_000), "</group>".repeat(100_000)));
    dir.run_under(CAPS, &["import", "deep.tmx", "--into", "crypt"]).fails_with(&["deep.tmx:1", "nested"]);
}

/// A cap on a file's size kills the program at that very byte or, with the signal ignored, fails as a full disk does.
#[test]
fn a_write_that_is_killed_or_finds_no_room_leaves_the_old_file_whole() {
    let dir = TestDir::with_crypt();
    let rooms = (0..40).map(|index| serde_json::json!({ "x": index, "y": index, "w": 2, "h": 2 }));
    dir.write("map.json", serde_json::json!({ "rects": Vec::from_iter(rooms) }).to_string());
    let save = ["play", "crypt", "--json", "--save", "game.json", "--force"];
    let import = ["import", "map.json", "--into", "crypt", "--name", "duel", "--force"];
    for (command, file) in [(&save[..], "game.json"), (&import, "crypt/dungeons/duel.yaml")] {
        dir.run(command).ok();
        let blocks = dir.read(file).len() / 512;
        assert!(blocks > 1);
        dir.write(file, DUEL);
        for cap in (0..blocks).map(|blocks| format!("ulimit -c 0; ulimit -f {blocks}")) {
            assert_eq!(dir.run_under(&cap, command).status, -1, "killed");
            dir.run_under(&format!("trap '' XFSZ; {cap}"), command).fails_with(&["cannot write", file]);
            assert_eq!(dir.read(file), DUEL);
        }
        assert_eq!(dir.run(&["check", "crypt"]).ok().out, "crypt: no problems\n", "what is left over does no harm");
    }
}
