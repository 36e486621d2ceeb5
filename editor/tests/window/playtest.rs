//! The Playtest panel.

use eframe::egui::Key;

use crate::support::Window;

/// The party always beats a goblin with one hit point and no hope of hitting, and never opens the cell.
const DUEL: &str = "\
map: |
  ########
  #....#.#
  ########
party: [{ is: basic-game:regdar, at: [1, 1] }]
things:
  - { id: foe, is: basic-game:goblin-warrior, at: [2, 1], hp: 1, attack: -20 }
  - { id: sleeper, is: basic-game:orc-mauler, at: [6, 1] }
triggers:
  - id: spoils
    when: { defeated: foe }
    run:
      - choose:
          text: A ring glints.
          options: [{ label: Leave it, run: [finish: victory] }, { label: Wear it, run: [finish: defeat] }]
";

fn playtested() -> Window<'static> {
    let mut window = Window::on(DUEL);
    window.click("Playtest");
    window.click("Options");
    window.enter("Games", "100");
    window.pick("Start the playtest");
    assert!(
        window.shows("100 games") && window.shows("100%") && window.shows("These are bots' results"),
        "{:?}",
        window.labels()
    );
    window
}

#[test]
fn it_starts_again_after_an_edit_and_says_what_that_changed() {
    let mut window = playtested();
    assert!(window.shows("with a careless party") && !window.shows("before the last edit"));
    std::fs::write(window.path("dungeons/hall.yaml"), DUEL.replace("victory", "defeat")).unwrap();
    window.until("it has played the new file", |window| {
        window.shows("was 100% before the last edit") && window.shows("100 games")
    });
    window.settle();
    assert!(window.shows("0% to 3.7%") && !window.shows("noise"));
    window.tap(6, 1);
    window.enter("Hit points", "30");
    window.until("it has played the edit", |window| window.shows("was 0% before the last edit: no change"));
    window.click("Stop the playtest");
    window.enter("Hit points", "31");
    assert!(window.shows("Out of date"));
}

#[test]
fn an_unused_monster_leads_to_the_map_and_a_pin_changes_the_games() {
    let mut window = playtested();
    window.click("Unused 1");
    assert!(window.shows("Never came into play: Orc Mauler at [6, 1]"));
    window.click("Orc Mauler at [6, 1]");
    assert_eq!(window.value("Id"), "sleeper");
    window.click("Choices");
    window.pick("Pin Wear it");
    assert!(window.shows("Wear it: 100%") && window.shows("0% to 3.7%"));
}

/// A run with no loss is known to five points within the first hundred games.
#[test]
fn a_playtest_can_stop_once_its_rate_is_known() {
    let mut window = Window::on(DUEL);
    window.click("Playtest");
    window.click("Options");
    window.enter("Games", "until known to 5 points");
    window.pick("Start the playtest");
    assert!(window.shows("100%") && !window.shows("100,000"), "{:?}", window.labels());
}

#[test]
fn a_typical_win_opens_at_the_table_and_leaves_the_editor_as_it_was() {
    let mut window = playtested();
    window.click("Replays");
    window.click_containing("A typical win");
    window.settle();
    window.press(Key::End);
    assert_eq!(window.game().outcome(), Some(delvekit_engine::Outcome::Victory));
    window.pick("Done");
    assert!(window.shows("100 games"));
}

#[test]
fn the_value_of_a_sweep_that_is_nearest_the_wanted_rate_is_one_click_and_one_undo() {
    let mut window = playtested();
    window.click("Sweep");
    window.enter("Vary", "Goblin");
    window.enter("Figure", "Attack");
    for (label, typed) in [("From", "-20"), ("To", "-19"), ("Wanted win rate", "0")] {
        window.enter(label, typed);
    }
    window.settle();
    assert!(window.shows("At -19: 100%") && window.shows("Apply -20"), "{:?}", window.labels());
    window.enter("From", "-19");
    window.settle();
    window.click("Apply -19");
    assert_eq!(window.saved(), DUEL.replace("-20", "-19"));
    window.click("Undo");
    assert_eq!(window.saved(), DUEL);
}

#[test]
fn tuning_finds_a_change_and_a_click_applies_it() {
    let sudden_death = DUEL.replace("attack: -20", "attack: 30, damage: d4+40");
    let mut window = Window::on(&sudden_death);
    window.click("Playtest");
    window.click("Options");
    window.enter("Games", "100");
    window.click("Tune");
    window.enter("Wanted win rate", "25");
    window.pick("Find changes");
    assert!(window.shows("Any one of these"), "{:?}", window.labels());
    window.saved();
    window.settle();
    assert!(window.shows("Any one of these"), "a save is no edit: {:?}", window.labels());
    window.click_containing("Apply Goblin Warrior: hit points from 1 to");
    let saved = window.saved();
    assert!(saved.contains("hp: ") && !saved.contains("hp: 1,"), "{saved}");
    window.click("Undo");
    assert_eq!(window.saved(), sudden_death);
}
