//! `delvekit sim`: its figures, its formats, and that they depend only on the seed.

use serde_json::{Value, json};

use crate::support::{DUEL, GHOUL, MANIFEST, TestDir};

/// No die decides anything here. Regdar has 12 hit points; the pit takes 5, and the altar's first option the rest.
const SHRINE: &str = "\
map: |
  ########
  #....#.#
  ########
party: [{ is: basic-game:regdar, at: [1, 1], inventory: [] }]
things:
  - { id: pit, is: pit, at: [2, 1] }
  - { id: far-pit, is: pit, at: [6, 1] }
  - { id: sleeper, is: ghoul, at: [6, 1] }
triggers:
  - id: altar
    when: { entered: [3, 1] }
    run:
      - choose:
          text: The altar wants something.
          options:
            - { label: Give blood, run: [damage: 7] }
            - { label: Give thanks, run: [finish: victory] }
            - { label: Give gold, if: [gold: 999] }
  - { id: never, when: { defeated: sleeper }, run: [say: Oh.] }
";

fn shrine() -> TestDir {
    let dir = TestDir::with_crypt();
    dir.write("crypt/content/traps.yaml", "traps:\n  pit: { name: Pit, find: 99, run: [damage: 5] }\n");
    dir.write("crypt/dungeons/duel.yaml", SHRINE);
    dir
}

fn even_duel() -> TestDir {
    let dir = TestDir::with_crypt();
    dir.write("crypt/content/monsters.yaml", GHOUL.replace("40", "20"));
    dir
}

fn sim(dir: &TestDir, arguments: &[&str]) -> Value {
    let mut report = dir.run(&[&["sim", "crypt", "--json"], arguments].concat()).ok().last();
    report["seconds"].take();
    report
}

fn rows(dir: &TestDir, target: &str, arguments: &[&str]) -> Vec<String> {
    dir.run(&[&["sim", target], arguments, &["--csv"]].concat()).ok().out.lines().skip(1).map(str::to_owned).collect()
}

#[test]
fn every_figure_of_a_game_with_no_luck_in_it() {
    let report = sim(&shrine(), &["-n", "10"]);
    assert_eq!((&report["losses"], &report["win_rate"]), (&json!(10), &json!(0.0)));
    assert_eq!(report["falls"], json!([{ "name": "Regdar", "total": 10 }]));
    assert_eq!(
        report["damage_taken"],
        json!([{ "name": "When a hero enters [3, 1]", "total": 70 }, { "name": "Pit", "total": 50 }])
    );
    let heat = |x, damage, falls| json!({ "dungeon": "crypt:duel", "at": [x, 1], "damage": damage, "falls": falls });
    assert_eq!(report["heat"], json!([heat(2, 50, 0), heat(3, 70, 10)]));
    let parts = report["parts"].as_array().unwrap().iter().map(|part| json!([part["id"], part["games"]]));
    assert_eq!(
        parts.collect::<Value>(),
        json!([["pit", 10], ["far-pit", 0], ["sleeper", 0], ["altar", 10], ["never", 0]])
    );
    let options = json!([{ "name": "Give blood", "total": 10 }, { "name": "Give thanks", "total": 0 }, { "name": "Give gold", "total": 0 }]);
    assert_eq!(report["choices"], json!([{ "question": "The altar wants something.", "options": options }]));

    let text = shrine().run(&["sim", "crypt", "-n", "10"]).ok().out;
    for part in
        ["These are bots' results", "#.79.#.#  #..9.#.#", "Ghoul at [6, 1]", "When Ghoul falls", "--window --seed 0"]
    {
        assert!(text.contains(part), "no `{part}` in\n{text}");
    }
}

#[test]
fn a_pin_decides_a_choice_and_a_careless_party_takes_any() {
    let dir = shrine();
    for pin in ["ALTAR=thanks", "wants=2"] {
        assert_eq!(sim(&dir, &["-n", "5", "--pin", pin])["wins"], 5);
        assert_eq!(dir.run(&["play", "crypt", "--auto", "--json", "--pin", pin]).last()["outcome"], "victory");
    }
    assert!(
        dir.run(&["sim", "crypt", "-n", "2", "--pin", "altar=3"])
            .ok()
            .err
            .contains("--pin altar=3 did nothing; that option was never")
    );
    let both = sim(&dir, &["-n", "40", "--bots", "both"]);
    let careless = &both["careless"];
    assert!(both["wins"] == 0 && (1..40).contains(&careless["wins"].as_u64().unwrap()), "{both}");
    assert_eq!(careless["wins"], careless["choices"][0]["options"][1]["total"]);
}

#[test]
fn a_choice_that_is_made_together_can_be_pinned_and_is_reported() {
    let dir = TestDir::with_crypt();
    let options = "[{ label: Yield, run: [finish: defeat] }, { label: Hold, run: [finish: victory] }]";
    let trigger = format!("{{ when: round, run: [choose: {{ text: Pick, together: true, options: {options} }}] }}");
    dir.write("crypt/dungeons/duel.yaml", format!("{DUEL}triggers: [{trigger}]"));
    assert_eq!(
        [&[][..], &["--pin", "Pick=Hold"]].map(|pin| sim(&dir, &[&["-n", "2"], pin].concat())["wins"].clone()),
        [0, 2]
    );
    assert_eq!(sim(&dir, &["-n", "2"])["choices"][0]["options"][0]["total"], 2);
}

#[test]
fn only_a_careful_hero_drinks_its_potion() {
    let both = sim(&TestDir::with_crypt(), &["-n", "20", "--bots", "both"]);
    assert_eq!((&both["spent"][0]["name"], &both["careless"]["spent"]), (&json!("Healing potion"), &json!([])));
}

#[test]
fn no_result_depends_on_the_threads_and_each_game_is_that_of_auto() {
    let dir = even_duel();
    assert_eq!(sim(&dir, &["-n", "30", "--jobs", "1"]), sim(&dir, &["-n", "30", "--jobs", "3"]));
    for bots in ["careful", "careless"] {
        for (game, row) in (2..).zip(rows(&dir, "crypt", &["-n", "4", "--first", "2", "--seed", "5", "--bots", bots])) {
            let end = dir
                .run(&["play", "crypt", "--auto", "--json", "--bots", bots, "--seed", &(game + 5).to_string()])
                .last();
            let expected =
                format!("{bots},{game},{},{},{},", game + 5, end["outcome"].as_str().unwrap(), end["rounds"]);
            assert!(row.starts_with(&expected), "{row} against {expected}");
        }
    }
}

/// A thread goes back to the outset between games, and here it is compared with a fresh process for each.
#[test]
fn no_game_leaves_anything_behind_for_the_next() {
    let dir = even_duel();
    dir.write(
        "crypt/init.lua",
        "rules.on('spawn', { target = 'monster' }, function(s) s.target:set('max_hp', game.roll('3d10')) end)",
    );
    for target in ["crypt", "basic-game:encounter-3", "homebrew-counters:the-warrens"] {
        let apart = ["0", "1", "2"].map(|first| rows(&dir, target, &["-n", "1", "--first", first])).concat();
        assert_eq!(rows(&dir, target, &["-n", "3", "--jobs", "1"]), apart);
    }
}

#[test]
fn two_sets_of_packs_are_compared_on_the_same_seeds() {
    let dir = even_duel();
    dir.write("idle/pack.yaml", MANIFEST.replace("crypt", "idle"));
    dir.write("doom/pack.yaml", MANIFEST.replace("crypt", "doom"));
    dir.write(
        "doom/init.lua",
        "rules.on('damage', { stage = 'reduce', target = 'monster' }, function(hit) hit:immune('Doom') end)",
    );
    let same = sim(&dir, &["-n", "40", "--vs-with", "idle"]);
    assert_eq!(
        (&same["versus"]["difference"]["change"], &same["versus"]["difference"]["noise"]),
        (&json!(0.0), &json!(true))
    );
    let doomed = &sim(&dir, &["-n", "40", "--vs-with", "doom"])["versus"];
    assert_eq!((&doomed["wins"], &doomed["difference"]["lost"]), (&json!(0), &same["wins"]));
    assert_eq!(doomed["difference"]["noise"], false);
}

#[test]
fn each_value_of_a_sweep_plays_as_the_file_would_with_that_value() {
    let dir = even_duel();
    let sweep = sim(&dir, &["-n", "20", "--sweep", "foe.hp=1..201:100", "--want", "90"])["sweep"].take();
    assert_eq!((&sweep["now"], &sweep["nearest"]), (&json!(20), &json!(1)));
    let crowd = sim(&dir, &["-n", "20", "--sweep", "ghoul.count=2"])["sweep"].take();
    assert_eq!(dir.read("crypt/dungeons/duel.yaml"), DUEL);
    for (point, things) in [
        (&sweep["points"][1], "at: [2, 1], hp: 101 }"),
        (&crowd["points"][0], "at: [2, 1] }, { is: ghoul, at: [3, 1] }"),
    ] {
        dir.write("crypt/dungeons/duel.yaml", DUEL.replace("at: [2, 1] }", things));
        let edited = sim(&dir, &["-n", "20"]);
        assert_eq!((&point["turns"], &point["wins"]), (&edited["turns"], &edited["wins"]));
    }
    dir.run(&["sim", "crypt", "--sweep", "goul.hp=1..3"]).fails_with(&["did you mean `ghoul`"]);
    dir.run(&["sim", "crypt", "--sweep", "foe.health=1..3"]).fails_with(&["no figure `health`", "hp, count"]);
    dir.run(&["sim", "crypt", "--sweep", "ghoul.count=9"]).fails_with(&["no room for 9"]);
    assert_eq!(dir.run(&["sim", "crypt", "--sweep", "foe.hp=1..9999"]).status, 2);
}

#[test]
fn a_sweep_reaches_a_monster_that_a_trigger_brings_in() {
    let dir = even_duel();
    let summoned = |fields: &str| {
        DUEL.replace(
            "things: [{ id: foe, is: ghoul, at: [2, 1] }]",
            &format!("triggers: [{{ when: start, run: [spawn: {{ is: ghoul, at: [2, 1]{fields} }}] }}]"),
        )
    };
    dir.write("crypt/dungeons/duel.yaml", summoned(""));
    let swept = sim(&dir, &["-n", "20", "--sweep", "ghoul.hp=3"]);
    dir.write("crypt/dungeons/duel.yaml", summoned(", hp: 3"));
    assert_eq!(swept["sweep"]["points"][0]["turns"], sim(&dir, &["-n", "20"])["turns"]);
    assert_ne!(swept["sweep"]["points"][0]["turns"], swept["turns"]);
}

#[test]
fn a_packs_words_stay_words_in_the_page_and_the_rows() {
    let dir = shrine();
    dir.write(
        "crypt/dungeons/duel.yaml",
        SHRINE.replace("inventory: []", "inventory: [], name: '=1+<script>'") + "name: <img src=x>\n",
    );
    dir.run(&["sim", "crypt", "-n", "2", "--html", "page.html", "--csv", "rows.csv", "--sweep", "ghoul.hp=1,2"]).ok();
    let page = dir.read("page.html");
    assert!(page.contains("=1+&lt;script&gt; falls") && page.matches("<svg").count() == 4, "{page}");
    assert!(["<script", "<img", "<link", "http"].iter().all(|outside| !page.contains(outside)));
    assert!(dir.read("rows.csv").lines().nth(1).unwrap().ends_with(",12,0,'=1+<script>,,Give blood,"));
    assert_eq!(dir.run(&["sim", "crypt", "--json", "--csv"]).status, 2);
}

#[test]
fn a_failed_script_is_counted_and_named_with_a_game_to_watch() {
    let dir = even_duel();
    dir.write("crypt/init.lua", "\nrules.on('round', function() error('no more') end)");
    dir.run(&["sim", "crypt", "-n", "3", "--seed", "7"]).fails_with(&[
        "init.lua:2",
        "no more",
        "A script error",
        "--seed 7",
    ]);
}

#[test]
fn a_comparison_tells_of_the_other_runs_stalls() {
    let dir = shrine();
    dir.write("crypt/dungeons/maze.yaml", "map: '...'\nparty: [[0, 0]]\n");
    let text = dir.run(&["sim", "crypt:duel", "-n", "3", "--vs", "crypt:maze"]).ok().out;
    assert!(
        text.contains("Of these games, 3 stalled") && text.contains("A stall (crypt:maze) delvekit play crypt:maze"),
        "{text}"
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_there_is() {
    let dir = even_duel();
    let child = dir.spawn(&["sim", "crypt", "-n", "100000000", "--json", "--csv", "rows.csv"]);
    // The rows go into a draft, which gets its name only at the end.
    let has_rows = |file: std::fs::DirEntry| file.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    while !dir.path("").read_dir().unwrap().flatten().any(has_rows) {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(
        std::process::Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status().unwrap().success()
    );
    let report: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(
        (&report["interrupted"], &report["runs"]),
        (&json!(true), &json!(dir.read("rows.csv").lines().count() - 1))
    );
    assert_eq!(report["wins"], sim(&dir, &["-n", &report["runs"].to_string()])["wins"]);
}

#[test]
fn bots_may_take_long_over_a_large_place_and_a_stall_names_its_limit() {
    let dir = TestDir::with_crypt();
    let hall =
        |rows: &str, rest: &str| format!("map: |\n  {rows}\nparty: [{{ is: basic-game:regdar, at: [0, 0] }}]\n{rest}");
    // The lever at the far end opens the gate at the near one: 75 rounds' walk back, with nothing new to see.
    let rest = "\
things: [{ id: lever, is: core:lever, at: [600, 0] }, { id: gate, is: core:door, at: [0, 1], sealed: true }]
regions: { out: [0, 2] }
triggers: [{ when: { used: lever }, run: [open: gate] }, { when: { entered: out }, run: [finish: victory] }]";
    dir.write("crypt/dungeons/duel.yaml", hall(&format!("{}\n  .\n  .", ".".repeat(601)), rest));
    assert_eq!(dir.run(&["sim", "crypt", "-n", "1", "--json"]).ok().last()["wins"], 1);
    dir.write("crypt/dungeons/duel.yaml", hall("...", ""));
    for command in [&["sim", "crypt", "-n", "1"][..], &["play", "crypt", "--auto"]] {
        let told = dir.run(command).out;
        assert!(told.contains("limit of 50 rounds with no progress"), "{told}");
    }
}
