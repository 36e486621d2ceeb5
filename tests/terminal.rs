//! `play --terminal`, and the story that `--auto` prints.

use crate::support::{GHOUL, TestDir};

#[test]
fn a_person_types_numbers_squares_and_words() {
    let dir = TestDir::new();
    let typed = "2,4\nundo\n99\n2, 5\n1\nsave game.json\nquit\n";
    let ran = dir.type_into(&["play", "basic-game:encounter-1", "--terminal", "--seed", "1"], typed).ok();
    for words in ["Cam moves to [2, 4]", "Cam moves to [2, 5]", "C Cam [2, 5], 9/9 hp", "Saved."] {
        assert!(ran.out.contains(words), "no `{words}` in:\n{}", ran.out);
    }
    assert!(ran.err.contains("there is no option 99"));
    assert!(dir.run(&["play", "--terminal", "--load", "game.json"]).ok().out.contains("C Cam [2, 5]"));
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/content/monsters.yaml", GHOUL.replace("name: Ghoul", r#"name: "Gh\e[2Joul %s""#));
    let story = dir.run(&["play", "crypt", "--auto"]).ok().out;
    assert!(story.contains("[2Joul %s") && !story.contains('\u{1b}'), "{story}");
}

#[test]
fn the_party_walks_and_fights_by_short_commands() {
    let typed = "2,4\n10\n7,4\nsheet regdar\nwhy\na w\nfly\n";
    let ran = TestDir::new().type_into(&["play", "basic-game:encounter-1", "--terminal", "--seed", "3"], typed).ok();
    for words in [
        "A fight begins",
        "Move 4, then Attack: Goblin Warrior",
        "Armor Class 17",
        "Attack: No foe is next to you",
        "+3 Attack bonus = ",
    ] {
        assert!(ran.out.contains(words), "no `{words}` in:\n{}", ran.out);
    }
    assert!(ran.out.contains("Cam hits Goblin Warrior") || ran.out.contains("Cam misses Goblin Warrior"));
    assert!(ran.err.contains("`fly` is no option or command"));
}

#[test]
fn colour_can_be_forced_and_no_color_wins() {
    let coloured = |variables: &[&str]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_delvekit"));
        command
            .args(["play", "basic-game:encounter-1", "--terminal"])
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE");
        command.envs(variables.iter().map(|variable| (variable, "1"))).output().unwrap().stdout.contains(&0x1b)
    };
    assert_eq!(
        [coloured(&[]), coloured(&["CLICOLOR_FORCE"]), coloured(&["CLICOLOR_FORCE", "NO_COLOR"])],
        [false, true, false]
    );
}

#[test]
fn a_failing_rule_can_be_skipped() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/init.lua", "rules.on('attack', { actor = 'hero' }, function() error('Broken') end)");
    let ran = dir.type_into(&["play", "crypt", "--terminal"], "a ghoul\nskip\na ghoul\n").ok();
    assert_eq!(ran.err.matches("Type `skip`").count(), 1, "{}", ran.err);
    assert!(ran.out.contains("crypt/init.lua:1 is skipped") && ran.out.contains("against"), "{}", ran.out);
}

#[test]
fn a_rule_that_fails_for_each_bot_is_told_once_a_round() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/init.lua", "rules.bot(function() error('Broken') end)");
    let two = crate::support::DUEL.replace("at: [2, 1] }", "at: [2, 1] }, { is: ghoul, at: [3, 1] }");
    dir.write("crypt/dungeons/duel.yaml", two);
    let ran = dir.type_into(&["play", "crypt", "--terminal"], "end\nend\n").ok();
    assert_eq!(ran.err.matches("error: Broken").count(), 2, "{}", ran.err);
}
