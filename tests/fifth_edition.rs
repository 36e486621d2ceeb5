//! Fifth-edition duels against their exact chances, which are worked out here from the printed stat blocks.

use crate::support::TestDir;

/// A bonus to hit, and the damage as so many dice of so many faces, and a bonus.
type Attack = (i32, [usize; 3]);

struct Block {
    id: &'static str,
    armour: i32,
    health: usize,
    initiative: i32,
    attacks: &'static [Attack],
}

const BEAR: Block =
    Block { id: "brown-bear", armour: 11, health: 34, initiative: 0, attacks: &[(5, [1, 8, 4]), (5, [2, 6, 4])] };
const OGRE: Block = Block { id: "ogre", armour: 11, health: 59, initiative: -1, attacks: &[(6, [2, 8, 4])] };
const OWLBEAR: Block =
    Block { id: "owlbear", armour: 13, health: 59, initiative: 1, attacks: &[(7, [1, 10, 5]), (7, [2, 8, 5])] };
const GIANT: Block =
    Block { id: "hill-giant", armour: 13, health: 105, initiative: -1, attacks: &[(8, [3, 8, 5]), (8, [3, 8, 5])] };
const ETTIN: Block =
    Block { id: "ettin", armour: 12, health: 85, initiative: -1, attacks: &[(7, [2, 8, 5]), (7, [2, 8, 5])] };

/// The chances of each sum of two figures, from the chances of each.
fn sum(one: &[f64], other: &[f64]) -> Vec<f64> {
    let mut all = vec![0.0; one.len() + other.len()];
    for (a, b) in (0..one.len()).flat_map(|a| (0..other.len()).map(move |b| (a, b))) {
        all[a + b] += one[a] * other[b];
    }
    all
}

/// The chance of each damage. A 1 misses, and a 20 hits with twice the dice.
fn blow(&(bonus, [count, faces, plus]): &Attack, armour: i32) -> Vec<f64> {
    let die = Vec::from_iter((0..=faces).map(|face| f64::from(face > 0) / faces as f64));
    let rolled = |count| (0..count).fold([vec![0.0; plus], vec![1.0]].concat(), |so_far, _| sum(&so_far, &die));
    let hits = (2..20).filter(|roll| roll + bonus >= armour).count() as f64 / 20.0;
    let mut all = Vec::from_iter(rolled(2 * count).iter().map(|chance| chance / 20.0));
    for (total, chance) in rolled(count).into_iter().enumerate() {
        all[total] += hits * chance;
    }
    all[0] += 0.95 - hits;
    all
}

/// The chance that one has felled the other within 0, 1, 2… turns.
fn felled_within(one: &Block, other: &Block) -> Vec<f64> {
    let turn = one.attacks.iter().fold(vec![1.0], |so_far, attack| sum(&so_far, &blow(attack, other.armour)));
    let standing = std::iter::successors(Some(vec![1.0]), |dealt| {
        Some(sum(dealt, &turn).into_iter().take(other.health).collect())
    });
    standing.take(40).map(|dealt| 1.0 - dealt.iter().sum::<f64>()).collect()
}

fn exact(one: &Block, other: &Block) -> f64 {
    let (ours, theirs) = (felled_within(one, other), felled_within(other, one));
    let wins =
        |late: usize| (1..40).map(|turn| (ours[turn] - ours[turn - 1]) * (1.0 - theirs[turn - 1 + late])).sum::<f64>();
    let leads = (1..=20).flat_map(|a| (1..=20).map(move |b| a + one.initiative - b - other.initiative));
    let first = leads.map(|lead| f64::from(lead.signum() + 1) / 800.0).sum::<f64>();
    first * wins(0) + (1.0 - first) * wins(1)
}

#[test]
fn duels_are_won_as_often_as_the_stat_blocks_say() {
    let games = std::env::var("DELVEKIT_SEEDS").unwrap_or_else(|_| "300".into());
    for (one, other) in [(BEAR, OGRE), (OGRE, OWLBEAR), (ETTIN, GIANT)] {
        let fight = ["fight", "--rules", "fifth-edition", "--party", one.id, "--foes", other.id, "--distance", "1"];
        let report = TestDir::new().run(&[&fight[..], &["-n", &games, "--json"]].concat()).ok().last();
        let (rate, exact) = (report["win_rate"].as_f64().unwrap(), exact(&one, &other));
        let error = (exact * (1.0 - exact) / report["runs"].as_f64().unwrap()).sqrt();
        println!("{} against {}: {rate:.3}, and exactly {exact:.3}", one.id, other.id);
        assert!((rate - exact).abs() < 3.0 * error, "{} against {}: {rate}, not {exact}", one.id, other.id);
    }
}
