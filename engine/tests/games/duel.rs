//! A duel's simulated win rate, against its chance worked out from the rulebook's figures alone.

use crate::support::{DUEL, Pack};

/// The chance of each amount of damage from one attack: d20 + bonus against an armour class, then a die + extra.
fn blows(bonus: i32, armour: i32, faces: i32, extra: i32) -> (f64, Vec<(usize, f64)>) {
    let hit = f64::from(21 - (armour - bonus)) / 20.0;
    (1.0 - hit, (1..=faces).map(|face| ((face + extra) as usize, hit / f64::from(faces))).collect())
}

/// Regdar (12 hit points, AC 17, +3, d8+2) strikes first against an orc (12, AC 13, +4, d8+2).
fn exact_chance() -> f64 {
    let ((hero_misses, hero_hits), (orc_misses, orc_hits)) = (blows(3, 13, 8, 2), blows(4, 17, 8, 2));
    // By the hero's and the orc's health: the chance of a win when the hero is to strike, and when the orc is.
    let mut wins = [[(0.0, 0.0); 13]; 13];
    for hero in 1..=12 {
        for orc in 1..=12 {
            let landed: f64 = hero_hits
                .iter()
                .map(|&(damage, chance)| chance * if damage >= orc { 1.0 } else { wins[hero][orc - damage].1 })
                .sum();
            let survived: f64 =
                orc_hits.iter().map(|&(damage, chance)| chance * wins[hero.saturating_sub(damage)][orc].0).sum();
            let striking = (landed + hero_misses * survived) / (1.0 - hero_misses * orc_misses);
            wins[hero][orc] = (striking, survived + orc_misses * striking);
        }
    }
    wins[12][12].0
}

#[test]
fn the_win_rate_agrees_with_the_exact_chance() {
    const GAMES: u64 = 6000;
    let pack = Pack::new(&DUEL.replace("goblin-warrior", "orc-mauler").replace(", hp: 100", ""), "");
    let report = delvekit_engine::simulate(&pack.adventure(), 0, GAMES, 2).unwrap();
    assert_eq!(report.wins + report.losses, GAMES);
    let (rate, exact) = (report.wins as f64 / GAMES as f64, exact_chance());
    let standard_error = (exact * (1.0 - exact) / GAMES as f64).sqrt();
    println!("simulated {rate}, exact {exact}");
    assert!((rate - exact).abs() < 3.0 * standard_error, "simulated {rate}, exact {exact}");
}
