//! Events are data: what they carry, and who is told.

use delvekit_game::game::evaluate;
use delvekit_game::pack::{Animation, Style};
use delvekit_game::rules::{Event, Seats};
use delvekit_table::{Command, Holding, PlayerId, Table};
use serde_json::json;

use crate::support::{DUEL, Room, choose, give};

/// What a player is told of a line of Lua.
fn told(table: &mut Table, player: PlayerId, code: &str) -> Vec<Event> {
    table.amend(|game| evaluate(game, "own", code)).unwrap().unwrap();
    table.update(player).events
}

#[test]
fn a_blow_names_its_weapon_and_is_a_template_with_arguments() {
    let (mut table, player) = Room::new(&DUEL.replace("hp: 100", "hp: 100, ac: -20"), "").alone();
    let events = give(&mut table, player, choose("attack foe")).unwrap().events;
    let hit = events.iter().find(|event| event.kind == "damage").unwrap();
    let total = hit.roll.as_ref().unwrap().total.unwrap();
    assert_eq!((hit.with.as_deref(), hit.health), (Some("basic-game:longsword"), Some(-total)));
    let arguments = json!([
        { "thing": { "id": "regdar", "name": "Regdar" } },
        { "thing": { "id": "foe", "name": "Goblin Warrior" } },
        { "number": total },
    ]);
    assert_eq!(json!(hit.message), json!({ "template": "%2 takes %3 damage", "arguments": arguments }));
    assert_eq!(hit.text, format!("Goblin Warrior takes {total} damage"));
}

#[test]
fn an_item_is_named_in_the_move_that_uses_it_up_if_the_party_had_it() {
    let (mut table, player) = Room::new(DUEL, "").alone();
    for (holder, name) in [("regdar", "Longsword"), ("foe", "Something")] {
        let code = format!(
            "local item = game.spawn({{ is = 'basic-game:longsword' }}, game.thing('{holder}')); item:remove()
             game.report('item', '%s breaks: %s', game.thing('regdar'), item)"
        );
        assert_eq!(told(&mut table, player, &code).last().unwrap().text, format!("Regdar breaks: {name}"));
    }
}

#[test]
fn every_coming_going_and_change_of_health_is_told() {
    let (mut table, player) = Room::new(DUEL, "").alone();
    for (code, kind, health, at) in [
        ("game.thing('foe'):set_hp(40)", "health", Some(-60), None),
        ("game.thing('foe'):heal(5)", "heal", Some(5), None),
        ("game.thing('foe'):set_hp(47)", "health", Some(2), None),
        ("game.spawn({ is = 'core:chest', id = 'box' }, { 4, 0 })", "spawn", None, Some([4, 0])),
        ("game.thing('box'):put({ 5, 0 })", "put", None, Some([5, 0])),
        ("game.thing('box'):remove()", "remove", None, Some([5, 0])),
    ] {
        let events = told(&mut table, player, code);
        let facts: Vec<_> =
            events.iter().map(|event| (&*event.kind, event.health, event.at.map(<[i32; 2]>::from))).collect();
        assert_eq!(facts, [(kind, health, at)], "{code}");
    }
    assert_eq!(told(&mut table, player, "game.spawn('core:trap', { 4, 0 }):remove()"), []);
}

#[test]
fn a_pack_declares_how_its_kinds_are_shown_and_to_whom() {
    let script = "rules.report('omen', { style = 'story', animation = 'banner', journal = true, audience = 'actor' })";
    let room = "map: ....\nparty: [{ is: basic-game:cam, at: [0, 0] }, { is: basic-game:regdar, at: [1, 0] }]";
    let mut table = Room::new(room, script).table(Seats::default());
    let [host, guest, onlooker, referee] =
        [Holding::Party, Holding::Nothing, Holding::Nothing, Holding::Referee].map(|one| table.join(one));
    table.submit(guest, Command::Claim("cam".into()), None).unwrap();
    let omen = told(&mut table, guest, "game.report('omen', '%s dreams of fire', game.thing('cam'))").pop().unwrap();
    assert_eq!(
        (&*omen.text, omen.style, omen.animation, omen.journal),
        ("Cam dreams of fire", Style::Story, Animation::Banner, true)
    );
    let knows = |player| table.story(player).iter().any(|event| event.kind == "omen");
    assert_eq!([host, onlooker, referee].map(knows), [false, false, true]);
}

#[test]
fn a_creature_is_seen_to_walk_off_into_the_unexplored() {
    let room = "sight: 3\nmap: ...........\nparty: [{ is: basic-game:regdar, at: [0, 0] }]
things: [{ id: foe, is: basic-game:goblin-warrior, at: [2, 0] }]";
    let (mut table, player) = Room::new(room, "").alone();
    let walk = told(&mut table, player, "game.thing('foe'):walk({ 8, 0 })").remove(0);
    assert_eq!((&*walk.text, walk.at), ("Goblin Warrior moves to somewhere unseen", None));
    assert_eq!(json!(walk.path), json!([[2, 0], [3, 0]]));
}

#[test]
fn a_secret_adjustment_is_not_in_the_total_that_the_heroes_are_shown() {
    let script = "rules.on('check', { tag = 'omen' }, function(check) check:add(100, 'Doom', { secret = true }) end)";
    let (mut table, player) = Room::new(DUEL, script).alone();
    let referee = table.join(Holding::Referee);
    let check = told(
        &mut table,
        player,
        "game.check({ actor = game.thing('regdar'), dice = 5, tags = 'omen', label = 'Fate' })",
    )
    .remove(0);
    assert_eq!(
        (&*check.text, check.roll.unwrap().total, check.adjustments.len()),
        ("Regdar: Fate comes to 5", Some(5), 0)
    );
    assert_eq!(table.story(referee).last().unwrap().roll.as_ref().unwrap().total, Some(105));
}

#[test]
fn a_secret_check_that_is_cancelled_is_not_told_of() {
    let script = "rules.on('check', { stage = 'before', tag = 'hunch' }, function(check) check:cancel('No hunch') end)";
    let (mut table, player) = Room::new(DUEL, script).alone();
    let mut texts = |secret: bool| {
        let code = format!(
            "game.check({{ actor = game.thing('regdar'), dice = 'd20', tags = {{ 'hunch' }}, secret = {secret} }})"
        );
        told(&mut table, player, &code).into_iter().map(|event| event.text).collect::<Vec<_>>()
    };
    assert_eq!(texts(false), ["No hunch"]);
    assert_eq!(texts(true), [""; 0]);
}

#[test]
fn a_creature_that_nobody_knows_of_is_not_in_the_line_of_fire() {
    for (hidden, is_clear) in [(false, "false"), (true, "true")] {
        let third = format!("at: [4, 0] }}, {{ is: basic-game:goblin-warrior, at: [2, 0], hidden: {hidden} }}");
        let (mut table, _) = Room::new(&DUEL.replace("at: [1, 0], hp: 100 }", &third), "").alone();
        let code = format!("assert(game.clear_shot({{ 0, 0 }}, {{ 4, 0 }}) == {is_clear})");
        table.amend(|game| evaluate(game, "own", &code)).unwrap().unwrap();
    }
}

#[test]
fn a_question_in_the_middle_of_a_walk_loses_no_event_and_tells_none_twice() {
    let hall =
        "map: ......\nparty: [[0, 0]]\ntriggers: [{ when: { entered: [2, 0] }, run: [say: A bell rings., knock] }]";
    let room = Room::new(hall, "rules.step('knock', { run = function() game.ask({ text = 'Answer it?' }) end })");
    let (mut table, player) = room.alone();
    for id in ["move 2,0", "no"] {
        give(&mut table, player, choose(id)).unwrap();
    }
    let count = |kind: &str| table.story(player).iter().filter(|event| event.kind == kind).count();
    assert_eq!(["story", "move"].map(count), [1, 1]);
}
