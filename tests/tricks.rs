//! The careful bot, on the tricks of `duels/tricks`, against the plain way to play each.

use crate::support::{TestDir, project};

const MANIFEST: &str = "id: ring\nversion: 1.0.0\napi: 1\nrequires: { tricks: ^1 }\n";

/// Each thing is its definition, its square and any more of its fields. A map has a hill `h`, a thicket `t` or lava `l`.
struct Fight<'a> {
    map: &'a [&'a str],
    party: &'a [(&'a str, [u8; 2], &'a str)],
    things: &'a [(&'a str, [u8; 2], &'a str)],
}

const CELL: &[&str] = &["..", ".."];
const ROOM: &[&str] = &["......", ".h....", ".t....", "......"];

impl Fight<'_> {
    /// The playtest's figures. `orders` go to the whole party.
    fn report(&self, orders: &str) -> serde_json::Value {
        let list = |things: &[(&str, [u8; 2], &str)], orders: &str| -> String {
            let more = |fields: &str| if fields.is_empty() { String::new() } else { format!("{fields}, ") };
            things
                .iter()
                .map(|(is, at, fields)| format!("{{ is: tricks:{is}, at: {at:?}, {}{orders} }}, ", more(fields)))
                .collect()
        };
        let (map, party, things) = (self.map.join("\n  "), list(self.party, orders), list(self.things, ""));
        let legend = "legend: { h: tricks:hill, t: tricks:thicket, l: tricks:lava }";
        let dungeon =
            format!("map: |\n  {map}\n{legend}\nparty: [{party}]\nthings: [{things}]\nvictory: all-defeated\n");
        let dir = TestDir::new();
        dir.write("ring/pack.yaml", MANIFEST);
        dir.write("ring/dungeons/bout.yaml", &dungeon);
        let report = dir.run(&["sim", "ring", "--mods", &project("tests/duels"), "-n", "150", "--json"]).ok().last();
        assert!(report["stalled"] == 0 && report["errors"] == 0, "{dungeon}: {report}");
        report
    }

    /// The share won.
    fn rate(&self, orders: &str) -> f64 {
        self.report(orders)["win_rate"].as_f64().unwrap()
    }

    /// `least` is what the book must win for the trick to be worth a test.
    fn assert_as_good_as_the_book(&self, least: f64) {
        let (book, bot) = (self.rate("tactics: [tricks:by-the-book]"), self.rate(""));
        assert!(
            book >= least && bot >= book - 0.1,
            "{:?} against {:?}: {bot}, and {book} by the book",
            self.party,
            self.things
        );
    }
}

/// In an even fight, where with no trick the hero wins a little over half.
fn assert_as_good_as_the_book(tricks: &[&str], has_a_mate: bool, least: f64) {
    for trick in tricks {
        let hero = format!("speed: {}, tags: [{trick}]", i32::from(*trick == "sidestep"));
        if has_a_mate {
            let party = &[("hero", [0, 0], &*format!("hp: 30, {hero}")), ("mate", [0, 1], "")];
            let things = &[("ogre", [1, 0], "hp: 30"), ("ogre", [1, 1], "hp: 30")];
            Fight { map: CELL, party, things }.assert_as_good_as_the_book(least);
        } else {
            Fight { map: CELL, party: &[("hero", [0, 0], &hero)], things: &[("ogre", [1, 0], "")] }
                .assert_as_good_as_the_book(least);
        }
    }
}

#[test]
fn it_takes_what_pays_only_rounds_later() {
    assert_as_good_as_the_book(&["fuse", "timer", "overreach", "heave", "wither"], false, 0.75);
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
    assert_as_good_as_the_book(&["aura", "inspire", "expose", "oil", "urge", "arm"], true, 0.75);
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

fn caster(spell: &str, uses: u8, hp: u8) -> String {
    format!("hp: {hp}, spells: [{{ spell: tricks:{spell}, uses: {uses} }}]")
}

#[test]
fn it_casts_a_spell_that_builds_up_or_lands_later() {
    for spell in ["hex", "meteor"] {
        let party = &[("hero", [0, 0], &*caster(spell, 99, 40))];
        Fight { map: CELL, party, things: &[("ogre", [1, 0], "")] }.assert_as_good_as_the_book(0.9);
    }
}

#[test]
fn it_casts_a_lasting_spell_once_and_gives_its_life_for_a_great_blast() {
    for (spell, hp) in [("doom", 25), ("burst", 5)] {
        let party = &[("hero", [0, 0], &*caster(spell, 99, hp)), ("mate", [0, 1], "")];
        Fight { map: CELL, party, things: &[("ogre", [1, 0], "hp: 55, damage: d12")] }.assert_as_good_as_the_book(0.3);
    }
}

#[test]
fn it_uses_the_one_spell_that_can_win_against_a_foe_whom_no_weapon_hurts() {
    let things = &[("ogre", [1, 0], "hp: 25, tags: [ghost]"), ("ogre", [1, 1], "hp: 10, tags: [first]")];
    for spell in ["bless", "dart"] {
        let party = &[("hero", [0, 0], &*caster(spell, 5, 40)), ("mate", [0, 1], "hp: 50")];
        Fight { map: CELL, party, things }.assert_as_good_as_the_book(0.8);
    }
}

#[test]
fn it_draws_blows_off_a_frail_friend_and_not_off_an_equal() {
    for trick in ["taunt", "bond"] {
        let hero = format!("hp: 60, damage: 1, tags: [{trick}]");
        let party = &[("hero", [0, 0], &*hero), ("mate", [0, 1], "hp: 10, damage: 2d8")];
        Fight { map: CELL, party, things: &[("ogre", [1, 0], "")] }.assert_as_good_as_the_book(0.8);
    }
    assert_as_good_as_the_book(&["cover"], true, 0.4);
}

#[test]
fn it_takes_what_pays_only_when_somebody_falls() {
    assert_as_good_as_the_book(&["be-undying", "be-deathless"], false, 0.75);
    for (hero, ogre) in [("hp: 30, tags: [be-thirsty]", "hp: 6"), ("hp: 50, tags: [prime]", "hp: 15")] {
        let things = &[[1, 0], [1, 1], [0, 1]].map(|at| ("ogre", at, ogre));
        Fight { map: CELL, party: &[("hero", [0, 0], hero)], things }.assert_as_good_as_the_book(0.4);
    }
}

#[test]
fn it_goes_for_the_foe_whose_fall_ends_the_fight() {
    let thrall = "hp: 18, tags: [thrall]";
    for chief in ["hp: 22, tags: [first, necromancer]", "hp: 22, tags: [first], win_when_it_falls: true"] {
        let things = &[("ogre", [1, 0], thrall), ("ogre", [1, 1], thrall), ("ogre", [0, 1], chief)];
        Fight { map: CELL, party: &[("hero", [0, 0], "hp: 70")], things }.assert_as_good_as_the_book(0.5);
    }
}

#[test]
fn it_leaves_for_last_a_foe_who_will_get_up_again() {
    let things = &[("ogre", [1, 0], "hp: 18, tags: [phoenix]"), ("ogre", [1, 1], "hp: 20, tags: [first]")];
    Fight { map: CELL, party: &[("hero", [0, 0], "hp: 85")], things }.assert_as_good_as_the_book(0.5);
}

#[test]
fn it_strikes_first_at_a_foe_who_helps_the_others() {
    for (help, hero) in [("mend", 50), ("spur", 55), ("drums", 55), ("shields", 50), ("summon", 70), ("nest", 70)] {
        let (hero, helper) = (format!("hp: {hero}"), format!("hp: 10, damage: 1, tags: [first, {help}]"));
        let things = &[("ogre", [1, 0], "hp: 25"), ("ogre", [2, 1], &helper)];
        Fight { map: &["..."; 3], party: &[("hero", [1, 1], &hero)], things }.assert_as_good_as_the_book(0.25);
    }
}

#[test]
fn it_stands_where_it_strikes_harder_or_is_harder_to_strike() {
    let archer = ("ogre", [5, 0], "weapons: [tricks:bow]");
    for tag in ["climbs", "lurks", "rallies"] {
        let hero = format!("speed: 2, weapons: [tricks:bow], tags: [{tag}]");
        let things = &[archer, ("banner", [3, 0], "")];
        Fight { map: ROOM, party: &[("hero", [0, 0], &hero)], things }.assert_as_good_as_the_book(0.75);
    }
    let hero = "hp: 20, speed: 2, weapons: [tricks:bow], tags: [huddles]";
    let party = &[("hero", [0, 0], hero), ("mate", [0, 3], hero)];
    Fight { map: ROOM, party, things: &[("ogre", [5, 0], "hp: 70, damage: d12, weapons: [tricks:bow]")] }
        .assert_as_good_as_the_book(0.3);
}

#[test]
fn it_walks_round_a_foe_for_a_better_blow() {
    for hero in ["speed: 4, tags: [stabs]", "speed: 4, tags: [runs-up]"] {
        Fight { map: ROOM, party: &[("hero", [2, 1], hero)], things: &[("ogre", [3, 1], "speed: 4")] }
            .assert_as_good_as_the_book(0.75);
    }
}

#[test]
fn it_keeps_clear_of_a_blast_a_stench_and_a_shorter_reach() {
    for (hero, ogre) in [
        ("hp: 36, weapons: [tricks:sword, tricks:bow], tags: [shy]", "hp: 30, speed: 4, tags: [bomb]"),
        (
            "weapons: [tricks:sword, tricks:bow], tags: [keeps-off]",
            "weapons: [tricks:sword, tricks:bow], tags: [stinks]",
        ),
        ("hp: 15, weapons: [tricks:pike], tags: [keeps-off]", ""),
    ] {
        let hero = format!("speed: 2, {hero}");
        Fight { map: ROOM, party: &[("hero", [2, 1], &hero)], things: &[("ogre", [3, 1], ogre)] }
            .assert_as_good_as_the_book(0.4);
    }
}

#[test]
fn it_snares_a_foe_whom_it_can_shoot_meanwhile() {
    let hero = ("hero", [0, 0], "hp: 30, weapons: [tricks:sword, tricks:bow], tags: [snare]");
    Fight { map: ROOM, party: &[hero], things: &[("ogre", [5, 0], "speed: 6")] }.assert_as_good_as_the_book(0.35);
}

#[test]
fn it_betters_its_own_weapon_and_takes_away_a_foes() {
    for trick in ["whet", "coat", "unarm"] {
        let party = &[("hero", [0, 0], &*format!("inventory: [tricks:sword], tags: [{trick}]"))];
        let things = &[("ogre", [1, 0], "damage: d4, inventory: [tricks:sword]")];
        Fight { map: CELL, party, things }.assert_as_good_as_the_book(0.75);
    }
}

#[test]
fn it_makes_ready_for_a_foe_who_is_on_its_way() {
    for hero in ["tags: [watch]", "tags: [strew]"] {
        Fight { map: &["........."], party: &[("hero", [0, 0], hero)], things: &[("ogre", [8, 0], "speed: 4")] }
            .assert_as_good_as_the_book(0.55);
    }
}

#[test]
fn it_walks_round_a_foe_to_push_it_into_harm() {
    let party = &[("hero", [2, 0], "speed: 3, tags: [push]")];
    Fight { map: &["......", ".l....", "......"], party, things: &[("ogre", [2, 1], "speed: 1")] }
        .assert_as_good_as_the_book(0.7);
}

/// One miss is as good to roll again as another, so nothing is gained by waiting.
#[test]
fn it_spends_its_luck_in_the_last_fight() {
    let party = &[("hero", [0, 0], "hp: 20, damage: 2d6, luck: 4, tags: [lucky]")];
    let fight = Fight { map: CELL, party, things: &[("ogre", [1, 0], "")] };
    let (book, bot) = (fight.rate("tactics: [tricks:by-the-book]"), fight.rate(""));
    assert!(book > 0.5 && bot >= book - 0.03, "{bot}, and {book} by the book");
}

#[test]
fn it_pushes_its_luck_as_far_as_pays() {
    for hero in ["tags: [press]", "tags: [dare]"] {
        Fight { map: CELL, party: &[("hero", [0, 0], hero)], things: &[("ogre", [1, 0], "hp: 90")] }
            .assert_as_good_as_the_book(0.75);
    }
}

#[test]
fn it_saves_up_for_a_far_better_blow() {
    let party = &[("hero", [0, 0], "hp: 22, damage: d2, tags: [mage]")];
    Fight { map: CELL, party, things: &[("ogre", [1, 0], "")] }.assert_as_good_as_the_book(0.6);
}

#[test]
fn it_takes_boxes_of_stress_for_health() {
    let stressed = "hp: 1, boxes: 30, tags: [stressed]";
    // The book strikes with the sword, which is all that it has.
    let rate = |weapons: &str, orders: &str| {
        let party = &[("hero", [0, 0], &*format!("{stressed}, weapons: [{weapons}]"))];
        Fight { map: CELL, party, things: &[("ogre", [1, 0], stressed)] }.rate(orders)
    };
    let (book, bot) = (rate("tricks:sword", "tactics: [tricks:by-the-book]"), rate("tricks:knife, tricks:sword", ""));
    assert!(book > 0.4 && bot >= book - 0.1, "{bot}, and {book} by the book");
}

#[test]
fn it_frightens_off_one_foe_at_a_time() {
    let party = &[[0, 0], [0, 1]].map(|at| ("hero", at, "hp: 12, tags: [cow]"));
    let things = &[[1, 0], [1, 1], [1, 2]].map(|at| ("ogre", at, "damage: d12, weapons: [tricks:sling]"));
    Fight { map: &[".."; 3], party, things }.assert_as_good_as_the_book(0.3);
}

#[test]
fn it_takes_a_scratch_rather_than_give_up_the_cards_that_keep_it_going() {
    let party = &[("hero", [0, 0], "tags: [tiring]")];
    Fight { map: CELL, party, things: &[("ogre", [1, 0], "hp: 25, damage: d2")] }.assert_as_good_as_the_book(0.7);
}

#[test]
fn it_takes_aim_at_a_foe_who_will_come_within_range_and_no_nearer() {
    let party = &[("hero", [0, 0], "hp: 25, weapons: [tricks:sling], tags: [aim]")];
    let things = &[("ogre", [6, 0], "speed: 2, weapons: [tricks:sling]")];
    Fight { map: &["........."], party, things }.assert_as_good_as_the_book(0.4);
}

#[test]
fn it_shoots_through_a_shield_that_an_action_keeps_count_of() {
    let party = &[("hero", [0, 0], "damage: 0, tags: [gunner]")];
    Fight { map: CELL, party, things: &[("ogre", [1, 0], "hp: 20, shield: 80")] }.assert_as_good_as_the_book(0.75);
}

#[test]
fn it_raises_a_shield_for_the_block_that_it_allows() {
    Fight { map: CELL, party: &[("hero", [0, 0], "tags: [raise]")], things: &[("ogre", [1, 0], "hp: 60")] }
        .assert_as_good_as_the_book(0.3);
}

#[test]
fn it_expects_a_foe_to_get_up_and_to_strike_again_once_a_guard_is_down() {
    assert_as_good_as_the_book(&["trip"], false, 0.4);
    let things = &[("ogre", [1, 0], "hp: 60, damage: 0, tags: [maul]")];
    Fight { map: CELL, party: &[("hero", [0, 0], "hp: 60, tags: [hunker]")], things }.assert_as_good_as_the_book(0.4);
}

#[test]
fn it_looks_at_every_foe_for_a_blow_that_asks_how() {
    let idle = [[1, 2], [2, 0]].map(|at| ("ogre", at, "hp: 8, damage: 0"));
    let weak = [[0, 0], [0, 1], [0, 2], [1, 0]].map(|at| ("ogre", at, "hp: 20, damage: 1"));
    let things = &[&idle[..], &weak, &[("ogre", [2, 2], "hp: 14, damage: 2d8, tags: [first]")]].concat();
    Fight { map: &["..."; 3], party: &[("hero", [1, 1], "damage: 1, tags: [flourish]")], things }
        .assert_as_good_as_the_book(0.3);
}

#[test]
fn it_keeps_at_a_foe_whose_shield_would_recharge() {
    let things = &[[1, 0], [1, 1]].map(|at| ("ogre", at, "hp: 16, shield: 18, tags: [recharges]"));
    Fight { map: CELL, party: &[("hero", [0, 0], "hp: 50, damage: 0, tags: [gunner]")], things }
        .assert_as_good_as_the_book(0.5);
}

#[test]
fn it_lays_itself_open_where_the_foe_can_strike_only_one_of_many() {
    let party = &[[0, 1], [1, 0], [2, 1], [1, 2]].map(|at| ("hero", at, "hp: 12, tags: [reckless]"));
    Fight { map: &["..."; 3], party, things: &[("ogre", [1, 1], "hp: 150, damage: d12")] }
        .assert_as_good_as_the_book(0.6);
}

#[test]
fn it_takes_no_guard_that_only_puts_the_fight_off() {
    let things = &[("ogre", [1, 0], "tags: [stuns]")];
    let fight = Fight { map: CELL, party: &[("hero", [0, 0], "tags: [cower]")], things };
    let [book, bot] = ["tactics: [tricks:by-the-book]", ""].map(|it| fight.report(it)["rounds"].as_f64().unwrap());
    assert!(bot < 1.05 * book, "{bot} rounds, and {book} by the book");
}

#[test]
fn it_takes_a_defence_that_costs_nothing() {
    let things = &[("ogre", [1, 0], "damage: 0, tags: [lunge]")];
    let fight = Fight { map: CELL, party: &[("hero", [0, 0], "hp: 70")], things };
    let (book, bot) = (fight.rate("tactics: [tricks:by-the-book]"), fight.rate(""));
    assert!(book > 0.5 && bot >= book - 0.02, "{bot}, and {book} by the book");
}

#[test]
fn it_walks_into_a_range_that_only_a_refusal_tells_of() {
    let party = &[("hero", [0, 0], "hp: 1, speed: 2, damage: 0, tags: [bolt]")];
    let mark = ("ogre", [5, 0], "hp: 6, weapons: [tricks:sling], win_when_it_falls: true");
    Fight { map: &["............"], party, things: &[mark, ("ogre", [11, 0], "weapons: [tricks:bow]")] }
        .assert_as_good_as_the_book(1.0);
}

#[test]
fn it_stays_where_it_lies_in_wait_and_two_who_wait_do_come_to_blows() {
    let shooter = "speed: 2, damage: 0, tags: [bolt, aim]";
    Fight { map: &["........."], party: &[("hero", [0, 0], shooter)], things: &[("ogre", [6, 0], shooter)] }
        .assert_as_good_as_the_book(1.0);
}

#[test]
fn it_keeps_its_one_grenade_until_a_foe_is_within_a_throw() {
    let party = &[("hero", [0, 1], "hp: 20, grenades: 1, tags: [grenadier]")];
    Fight { map: &["............"; 3], party, things: &[("ogre", [6, 1], "speed: 2")] }.assert_as_good_as_the_book(0.3);
}

#[test]
fn it_knows_the_odds_of_a_blow_that_takes_many_dice() {
    assert_as_good_as_the_book(&["bell-curve"], false, 0.65);
    assert_as_good_as_the_book(&["hopeless"], false, 0.4);
}

#[test]
fn it_sees_a_bonus_to_a_roll_that_is_no_check() {
    for blow in ["open-ended", "one-die"] {
        let party = &[("hero", [0, 0], &*format!("damage: 1, tags: [{blow}, hone]"))];
        Fight { map: CELL, party, things: &[("ogre", [1, 0], "hp: 60")] }.assert_as_good_as_the_book(0.7);
    }
}
