use std::collections::BTreeMap;
use std::sync::Arc;

use super::*;

fn die(id: &str, faces: &[&str]) -> Arc<SymbolDie> {
    let face = |written: &&str| {
        let symbols: Vec<String> = written.split_whitespace().map(str::to_owned).collect();
        Arc::new(Face { value: symbols.len() as i32, symbols, ..Face::default() })
    };
    Arc::new(SymbolDie { id: format!("p:{id}"), faces: faces.iter().map(face).collect() })
}

fn read(text: &str) -> Result<Dice, DiceError> {
    let all = [
        die("combat", &["skull", "skull", "skull", "shield", "shield", "black-shield"]),
        die("skill-die", &["", "hit", "hit", "hit hit", "edge", "edge", "hit edge", "edge edge"]),
        die("doom", &["", "miss", "miss miss", "snag", "snag", "snag", "snag snag", "miss snag"]),
    ];
    let find = |name: &str| all.iter().find(|die| die.id == crate::name::qualify("p", name)).cloned().ok_or(None);
    Dice::read(text, &find)
}

fn chance_of(text: &str, wanted: impl Fn(i64) -> bool) -> f64 {
    read(text).unwrap().odds().unwrap().chances().filter(|(result, _)| wanted(*result)).map(|(_, chance)| chance).sum()
}

#[test]
fn reads_dice_as_people_type_them() {
    for (typed, written) in [
        ("1d8+-2", "d8-2"),
        ("3+d6", "d6+3"),
        ("2d4 - 3", "2d4-3"),
        ("3+2d20k", "2d20kh1+3"),
        (" D6 \u{2212} 1", "d6-1"),
        ("4d6KL3", "4d6kl3"),
        ("2 d6-d4+1", "2d6-d4+1"),
        ("-7", "-7"),
        ("4d6d1", "4d6dl1"),
        ("2d6r", "2d6r1"),
        ("2d6ro<3", "2d6ro<3"),
        ("6d10>=8f=1!", "6d10>=8f1!"),
        ("3d6!>4kh2>=3", "3d6>=3!>4kh2"),
        ("4df + 1", "4dF+1"),
        ("d{ 0, -1,2 }r=-1", "d{0,-1,2}r=-1"),
        ("2d6 x 10", "2d6*10"),
        ("10x(d4+1)", "10*(d4+1)"),
        ("(2*3)d6-(d4-1)", "6d6-d4+1"),
        ("3 combat.skull-2combat.black-shield-1", "3 p:combat.skull - 2 p:combat.black-shield - 1"),
        ("skill-die-doom+d6", "1 p:skill-die - 1 p:doom + d6"),
    ] {
        let dice = read(typed).unwrap();
        assert_eq!(dice.to_string(), written);
        assert_eq!(read(written).unwrap(), dice, "{typed}");
    }
    assert_eq!(format!("{:#}", read("2*(3 p:combat.skull+1)").unwrap()), "2*(3 combat.skull + 1)");
}

#[test]
fn names_the_position_and_the_cause_of_a_fault() {
    for (typed, position, cause) in [
        ("2d", 3, "faces"),
        ("1d6 junk", 5, "expected +"),
        ("1d0", 3, "faces"),
        ("999999999d6", 1, "dice"),
        ("", 1, "expected a number"),
        ("2d6kh3", 6, "keep 1 to 2"),
        ("2d6dl2", 6, "drop 1 to 1"),
        ("3d6kh1dh1", 4, "no die"),
        ("d6+", 4, "expected a number"),
        ("d1!", 3, "too often"),
        ("d6r<7", 3, "every face"),
        ("d6/2", 3, "divided"),
        ("d20+5>=15", 6, "straight after"),
        ("(d6", 4, ")"),
        ("d{1,}", 5, "a face"),
        ("d10000*d10000*d10000", 1, "too large"),
        ("2 combat.skul", 10, "did you mean `skull`"),
    ] {
        let error = read(typed).unwrap_err();
        assert!(error.position == position && error.cause.contains(cause), "{typed}: {error}");
    }
    assert!(read(&"(".repeat(100_000)).unwrap_err().cause.contains("brackets"));
}

/// Follows every order in which the dice can fall, until that is rarer than `least`.
fn by_counting(dice: &Dice, least: f64) -> BTreeMap<i64, f64> {
    let (mut open, mut chances) = (vec![(Vec::new(), 1.0)], BTreeMap::new());
    while let Some((faces, chance)) = open.pop() {
        let mut given = faces.iter().copied();
        match dice.roll(|size| given.next().ok_or(size)) {
            Ok(roll) => *chances.entry(roll.natural + dice.constant).or_default() += chance,
            Err(_) if chance < least => {}
            Err(size) => open.extend((1..=size).map(|face| ([&faces[..], &[face]].concat(), chance / f64::from(size)))),
        }
    }
    chances
}

#[test]
fn odds_and_falls_agree_with_rolling_every_way() {
    let typed = "d20; 2d6+3; 4d6kh3; 2d20kl1; 3d4kl2-d6; d8-3d4kh2+1; -2d6kl1; 5; 4d4dl1dh1; 5d3dh1; d6!; 2d4!; 2d4!1; \
        2d4!kh2; 2d4!dl1; 3d4!kl2; 2d4!!kh1; 2d4!!>=6; 2d6r1; 2d6ro<3; 2d4!ro1; 3d4ro1kh2; 3d6>=5f1; 2d4>2!; 3d4kh2<3; \
        4dF; 3dF.1kh1; 2d{0,0,1,5}; (d4+1)*(d3-2)-d2; d6*1000000+d4; 3 combat.skull - 2 combat.shield; 2*doom+skill-die";
    for typed in typed.split(';') {
        let dice = read(typed).unwrap();
        let (counted, odds, falls) = (by_counting(&dice, 1e-9), dice.odds().unwrap(), dice.falls().unwrap());
        assert!((odds.chances().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-12, "{typed}");
        for (result, chance) in odds.chances() {
            let fallen = falls.iter().filter(|(roll, _)| roll.natural + dice.constant == result).map(|fall| fall.1);
            assert!((chance - counted.get(&result).unwrap_or(&0.0)).abs() < 1e-5, "{typed} = {result}");
            assert!((chance - fallen.sum::<f64>()).abs() < 1e-12, "{typed} = {result}");
        }
        let (lowest, highest) = (*counted.keys().next().unwrap(), *counted.keys().next_back().unwrap());
        assert!(dice.min() <= lowest && highest <= dice.max(), "{typed}");
        assert!(dice.explodes() || (dice.min(), dice.max()) == (lowest, highest), "{typed}");
    }
}

#[test]
fn odds_are_those_worked_out_by_hand() {
    for (typed, mean) in [
        ("4d6dl1", 15_869.0 / 1296.0),
        ("d6!", 3.5 * 6.0 / 5.0),
        ("d6!r6", 3.0 * 6.0 / 5.0),
        ("2d6r1", 8.0),
        ("2d6ro<3", 2.0 * (3.5 / 3.0 + 4.5 * 2.0 / 3.0)),
        ("6d10>=8", 1.8),
        ("4dF", 0.0),
        ("3d{0,0,1}", 1.0),
        ("(d6+1)*d4", 4.5 * 2.5),
        ("100d6", 350.0),
    ] {
        assert!((read(typed).unwrap().odds().unwrap().mean() - mean).abs() < 1e-9, "{typed}");
    }
    assert_eq!(chance_of("d6!", |total| total == 6), 0.0);
    // No shield and a skull; one shield and two skulls; two shields and three.
    let wounds = 4.0 / 9.0 * 7.0 / 8.0 + 4.0 / 9.0 / 2.0 + 1.0 / 9.0 / 8.0;
    assert!((chance_of("3 combat.skull - 2 combat.shield", |total| total > 0) - wounds).abs() < 1e-12);
}

#[test]
fn a_mixed_pool_falls_once_for_each_count_of_symbols() {
    let falls = read("4 skill-die.hit - 4 doom.miss").unwrap().falls().unwrap();
    // Four dice of at most two symbols of two sorts come to 45 counts, of 8⁴ orders.
    assert_eq!(falls.len(), 45 * 45);
    let edges = |roll: &Roll| f64::from(roll.shown.iter().map(|face| face.count("edge")).sum::<u32>());
    assert!((falls.iter().map(|(roll, chance)| edges(roll) * chance).sum::<f64>() - 4.0 * 5.0 / 8.0).abs() < 1e-9);
}

#[test]
fn dice_that_always_fall_one_way_still_come_to_rest() {
    let top = |typed: &str| read(typed).unwrap().roll(Ok::<u32, ()>).unwrap().natural;
    // Sixteen sixes running are the first that are rarer than 1 in 10¹².
    assert_eq!([top("d6!"), top("d6!!"), top("d6r>4")], [96, 96, 4]);
}

#[test]
fn a_stepped_die_explodes_on_its_new_top_face() {
    let mut dice = read("d6!*2+d6r<5").unwrap();
    dice.step(-1, &[4, 6, 8]);
    assert_eq!(dice, read("d4!*2+d6r<5").unwrap());
}

#[test]
fn huge_pools_are_refused_odds() {
    for typed in ["1000d10000", "900d1000kh450", "500d100!>50", "d10000*d10000"] {
        assert!(read(typed).unwrap().odds().is_err(), "{typed}");
    }
}
