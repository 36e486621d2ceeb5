//! Adjustments, handler order and previews, with rules that no shipped pack has.

use delvekit_engine::{Event, Seat};

use crate::support::{DUEL, Pack, choose, option, thing};

fn of_kind<'a>(events: &'a [Event], kind: &str) -> &'a Event {
    events.iter().find(|event| event.kind == kind).unwrap()
}

const SURE: &str = "rules.on('check', function(check) check:add(50, 'Sure') end)\n";

#[test]
fn adjustments_apply_in_one_order_whoever_makes_them_first() {
    for (calls, total) in [
        ("hit:multiply(2, 'b') hit:add(3, 'a') hit:replace(10, 'r')", 26),
        ("hit:at_least(9, 'c') hit:multiply(0.5, 'b') hit:replace(7, 'r')", 9),
        ("hit:multiply(0.5, 'b') hit:replace(7, 'r')", 3),
        ("hit:immune('i') hit:at_least(9, 'c')", 0),
        ("hit:replace(1, 'r') hit:add(-5, 'a')", 0),
        (
            "hit:replace(1, 'r') hit:add(2, 'a', { key = 'k' }) hit:add(4, 'b', { key = 'k' }) hit:add(3, 'c', { key = 'k' })",
            5,
        ),
    ] {
        let pack = Pack::new(DUEL, &format!("{SURE}rules.on('damage', function(hit) {calls} end)"));
        let mut game = pack.game(1);
        choose(&mut game, "attack").unwrap();
        assert_eq!(thing(&game, "foe").hp, Some(100 - total), "{calls}");
    }
}

#[test]
fn handlers_run_by_priority_then_pack_and_can_be_replaced() {
    let script = "
        rules.on('check', { priority = 5 }, function(check) check:add(1, 'Last') end)
        rules.on('check', function(check) check:add(1, 'Middle') end)
        rules.on('check', { priority = -500 }, function(check) check:add(1, 'First') end)
        rules.on('check', { replaces = 'basic-game:flanking' }, function(check) check:add(1, 'Instead') end)";
    let pack = Pack::new(DUEL, script);
    let events = choose(&mut pack.game(1), "attack").unwrap();
    let labels: Vec<&str> = of_kind(&events, "check").adjustments.iter().map(|part| part.label.as_str()).collect();
    assert_eq!(labels, ["First", "Attack bonus", "Middle", "Instead", "Last"]);
}

#[test]
fn a_preview_is_exact_face_by_face_and_changes_nothing() {
    // Regdar's +3 needs an 11 against AC 14, and d8+2 averages 6.5. An added d4 makes 12.5 faces in 20.
    let on_one = "rules.on('check', { stage = 'outcome' }, function(check) if check.natural == 1 then check.success = true end end)";
    for (script, chance, uncertain) in [
        ("", 0.5, false),
        ("rules.on('check', function(check) check:add('d4', 'Aid') end)", 0.625, false),
        (on_one, 0.55, false),
        ("rules.on('check', function(check) check:add(-5, 'Curse', { secret = true }) end)", 0.5, false),
        ("rules.on('check', { stage = 'judge' }, function() end)", 0.5, true),
    ] {
        let pack = Pack::new(DUEL, script);
        let game = pack.game(1);
        let before = game.hash();
        let events = game.preview(&option(&game, "attack")).unwrap();
        let check = of_kind(&events, "check");
        assert!((check.chance.unwrap() - chance).abs() < 1e-12, "{script}: {check:?}");
        assert_eq!((check.uncertain, of_kind(&events, "damage").mean, game.hash()), (uncertain, Some(6.5), before));
    }
}

#[test]
fn a_source_is_spent_only_by_a_roll_that_is_made() {
    let script = "rules.on('check', { actor = 'hero' }, function(check)
        check:add(2, 'Charm', { spend = check.actor.inventory[1] })
    end)";
    let pack = Pack::new(&DUEL.replace("inventory: []", "inventory: [core:key]"), script);
    let mut game = pack.game(1);
    game.preview(&option(&game, "attack")).unwrap();
    assert_eq!(thing(&game, "regdar").inventory.len(), 1);
    choose(&mut game, "attack").unwrap();
    assert_eq!(thing(&game, "regdar").inventory.len(), 0);
}

#[test]
fn the_referee_can_interrupt_a_spell_from_a_hidden_hand() {
    let script = r#"
        rules.on("dungeon", { stage = "start" }, function()
          storage.dispels = 1
          game.publish("dispels", "Dispels", true)
        end)
        rules.on("cast", { stage = "before", actor = "hero" }, function(cast)
          if storage.dispels > 0 and game.ask({ referee = true, text = "Dispel?", bot = function() return true end }) then
            storage.dispels = 0
            cast:cancel("The spell comes apart")
          end
        end)"#;
    let pack = Pack::new(&DUEL.replace("regdar", "lanin"), script);
    let mut game = pack.game(1);
    let is_told = |seat| game.view(seat).notes.iter().any(|note| note.label == "Dispels");
    assert_eq!([Seat::Heroes, Seat::Referee].map(is_told), [false, true]);
    let events = choose(&mut game, "cast foe with basic-game:magic-missile").unwrap();
    assert_eq!(
        (of_kind(&events, "cancel").text.as_str(), thing(&game, "foe").hp),
        ("The spell comes apart", Some(100))
    );
}

#[test]
fn a_product_is_rounded_down_as_on_paper() {
    let scale = "rules.on('damage', { stage = 'reduce' }, function(hit) hit:multiply(hit.factor, 'Hide') end)";
    let mut game = Pack::new(&DUEL.replace("hp: 100", "hp: 1000"), scale).game(1);
    for (amount, factor, total) in [(90, 0.7, "63"), (100, 1.15, "115"), (45, 1.4, "63"), (7, 0.5, "3")] {
        let line = format!("game.damage({{ target = game.thing('foe'), amount = {amount}, factor = {factor} }}).total");
        assert_eq!(delvekit_game::game::evaluate(&mut game, "own", &line).unwrap(), [total]);
    }
}
