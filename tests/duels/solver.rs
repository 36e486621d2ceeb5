//! The exact win rates of the duels, against which bots are measured. This file is the method, and knows no duel.

use std::collections::BTreeMap;

#[path = "models.rs"]
mod models;

/// How often the heroes win one duel, from 0 to 1.
#[derive(Debug)]
pub struct Solved {
    /// The dungeon's id, such as `duels:free-blow`.
    pub dungeon: &'static str,
    /// With the best play by the side that has a choice. Where that is the monster, it is below `plain`.
    pub best: f64,
    /// When that side only attacks: with its first weapon, at the weakest foe, giving a question its first answer.
    pub plain: f64,
}

/// Every duel, solved.
pub fn all() -> Vec<Solved> {
    models::all()
}

/// All that the players know at one moment of a duel.
trait Position: Copy + Ord {
    /// Whether the heroes have won, once the duel is over.
    fn won(self) -> Option<bool>;
}

/// The positions that may come next, each with its chance.
struct Odds<P>(Vec<(f64, P)>);

impl<P: Position> Odds<P> {
    fn sure(position: P) -> Self {
        Self(vec![(1.0, position)])
    }

    /// Goes on from each position in which the duel is not over.
    fn then(self, step: impl Fn(P) -> Self) -> Self {
        let mut after = Vec::new();
        for (chance, position) in self.0 {
            if position.won().is_some() {
                after.push((chance, position));
            } else {
                after.extend(step(position).0.into_iter().map(|(share, next)| (chance * share, next)));
            }
        }
        Self(after)
    }
}

/// What can be done in a position, by name, and where each leads by the next decision. The plain choice is first.
type Choices<P> = Vec<(&'static str, Odds<P>)>;

/// Gives the heroes' chance in a position, from their chance after each of its choices.
type Policy = fn(&[f64]) -> f64;

const PLAIN: Policy = |chances| chances[0];
const BEST_FOR_HEROES: Policy = |chances| chances.iter().copied().fold(0.0, f64::max);
const BEST_FOR_MONSTERS: Policy = |chances| chances.iter().copied().fold(1.0, f64::min);

/// Every position that a duel can reach, numbered in the order found.
struct Graph<P> {
    numbers: BTreeMap<P, usize>,
    positions: Vec<P>,
    start: Vec<(f64, usize)>,
    /// For each position, the odds of each choice. A finished duel has none.
    choices: Vec<Vec<Vec<(f64, usize)>>>,
}

impl<P: Position> Graph<P> {
    fn explore(start: Odds<P>, choices: fn(P) -> Choices<P>) -> Self {
        let mut graph = Self { numbers: BTreeMap::new(), positions: vec![], start: vec![], choices: vec![] };
        graph.start = graph.number(start);
        while let Some(&position) = graph.positions.get(graph.choices.len()) {
            let open = if position.won().is_none() { choices(position) } else { vec![] };
            let numbered = open.into_iter().map(|(_, odds)| graph.number(odds)).collect();
            graph.choices.push(numbered);
        }
        graph
    }

    fn number(&mut self, odds: Odds<P>) -> Vec<(f64, usize)> {
        let mut numbered = Vec::new();
        for (chance, position) in odds.0 {
            let number = *self.numbers.entry(position).or_insert(self.positions.len());
            if number == self.positions.len() {
                self.positions.push(position);
            }
            numbered.push((chance, number));
        }
        numbered
    }

    /// The heroes' chance in each position. Misses and healing bring a position round again, so one pass from the end
    /// is not enough: it is repeated until only rounding is left.
    fn values(&self, policy: Policy) -> Vec<f64> {
        let mut values: Vec<f64> = self.positions.iter().map(|at| f64::from(at.won() == Some(true))).collect();
        let mut chances = Vec::new();
        loop {
            let mut settled = true;
            for (number, choices) in self.choices.iter().enumerate().rev().filter(|(_, open)| !open.is_empty()) {
                chances.clear();
                chances.extend(choices.iter().map(|odds| mean(odds, &values)));
                let value = policy(&chances);
                settled &= (value - values[number]).abs() < 1e-12;
                values[number] = value;
            }
            if settled {
                return values;
            }
        }
    }

    fn win_rate(&self, policy: Policy) -> f64 {
        mean(&self.start, &self.values(policy))
    }
}

fn mean(odds: &[(f64, usize)], values: &[f64]) -> f64 {
    odds.iter().map(|&(chance, number)| chance * values[number]).sum()
}

fn solve<P: Position>(dungeon: &'static str, start: Odds<P>, choices: fn(P) -> Choices<P>, best: Policy) -> Solved {
    let graph = Graph::explore(start, choices);
    Solved { dungeon, best: graph.win_rate(best), plain: graph.win_rate(PLAIN) }
}
