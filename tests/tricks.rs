//! The careful bot, on the tricks of `duels/tricks`, against the plain way to play each.

use crate::support::{TestDir, project};

const MANIFEST: &str = "id: ring\nversion: 1.0.0\napi: 1\nrequires: { tricks: ^1 }\n";

/// The share won of a fight where the hero has a trick. `orders` go to the whole party.
fn rate(trick: &str, has_a_mate: bool, orders: &str) -> f64 {
    let speed = i32::from(trick == "sidestep");
    let hero = format!("is: tricks:hero, at: [0, 0], speed: {speed}, tags: [{trick}], {orders}");
    let cast = match has_a_mate {
        false => format!("party: [{{ {hero} }}]\nthings: [{{ is: tricks:ogre, at: [1, 0] }}]"),
        true => format!(
            "party: [{{ hp: 30, {hero} }}, {{ is: tricks:mate, at: [0, 1], {orders} }}]
things: [{{ is: tricks:ogre, at: [1, 0], hp: 30 }}, {{ is: tricks:ogre, at: [1, 1], hp: 30 }}]"
        ),
    };
    let dir = TestDir::new();
    dir.write("ring/pack.yaml", MANIFEST);
    dir.write("ring/dungeons/bout.yaml", format!("map: |\n  ..\n  ..\n{cast}\nvictory: all-defeated\n"));
    let report = dir.run(&["sim", "ring", "--mods", &project("tests/duels"), "-n", "150", "--json"]).ok().last();
    assert!(report["stalled"] == 0 && report["errors"] == 0, "{trick}: {report}");
    report["win_rate"].as_f64().unwrap()
}

/// `least` is what the book must win for the trick to be worth a test. With no trick, it wins a little over half.
fn assert_as_good_as_the_book(tricks: &[&str], has_a_mate: bool, least: f64) {
    let rates = tricks
        .iter()
        .map(|trick| (trick, rate(trick, has_a_mate, "tactics: [tricks:by-the-book]"), rate(trick, has_a_mate, "")));
    let short: Vec<_> = rates.filter(|(_, book, bot)| *book < least || *bot < book - 0.1).collect();
    assert!(short.is_empty(), "{short:?}");
}

#[test]
fn it_takes_what_pays_only_rounds_later() {
    assert_as_good_as_the_book(&["fuse", "timer", "overreach", "heave"], false, 0.75);
}

#[test]
fn it_keeps_at_what_takes_several_turns() {
    assert_as_good_as_the_book(&["charge", "ritual", "grow", "stagger", "forms", "brand", "pool", "tide"], false, 0.75);
}

#[test]
fn it_pays_no_price_that_comes_rounds_later() {
    assert_as_good_as_the_book(&["loan", "rage", "pact", "ward", "douse"], false, 0.3);
}

#[test]
fn it_takes_what_only_a_friend_gains_by() {
    assert_as_good_as_the_book(&["aura", "inspire", "expose", "oil", "urge"], true, 0.75);
}

#[test]
fn it_leaves_a_sleeper_alone_and_braces_for_a_blow_that_it_sees_coming() {
    assert_as_good_as_the_book(&["lull", "brace"], true, 0.75);
}

#[test]
fn it_sets_up_what_will_fight_for_it() {
    assert_as_good_as_the_book(&["turret", "kindle", "conjure"], false, 0.75);
}

#[test]
fn it_steps_off_a_square_that_is_about_to_be_struck() {
    assert_as_good_as_the_book(&["sidestep"], false, 0.3);
}
