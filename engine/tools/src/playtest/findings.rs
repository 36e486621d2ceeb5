//! One game's facts, and their sum over many games.

use std::collections::BTreeMap;
use std::sync::Arc;

use delvekit_game::game::{Game, GameInternals};
use delvekit_game::name::Name;
use delvekit_game::problem::Problem;
use delvekit_game::rules::{Fact, Locus, Member, PartKind};
use delvekit_game::world::Outcome;

use super::omissions::ConductFindings;
use super::report::Report;
use super::toll::Toll;

/// A script can make up names without end, so a list stops growing here.
const MOST_NAMES: usize = 2_000;

/// How one game of a playtest ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The party won.
    Victory,
    /// The party lost.
    Defeat,
    /// The game was given up with no winner, for this reason.
    Stalled(String),
    /// The game was stopped by this problem, such as a script's failure.
    Error(Box<Problem>),
}

impl Ending {
    pub(super) fn of(game: &Game) -> Ending {
        match game.outcome() {
            Some(Outcome::Victory) => Ending::Victory,
            Some(Outcome::Defeat) => Ending::Defeat,
            _ => Ending::Stalled(game.stall_cause()),
        }
    }

    /// The ending as reports name it: `victory`, `defeat`, `stalled` or `error`.
    pub fn word(&self) -> &'static str {
        match self {
            Ending::Victory => "victory",
            Ending::Defeat => "defeat",
            Ending::Stalled(_) => "stalled",
            Ending::Error(_) => "error",
        }
    }
}

/// The record of one game that bots played.
#[derive(Debug)]
pub struct Played {
    /// The seed with which the same bots play this game again.
    pub seed: u64,
    /// Whether it was won, lost, given up or stopped by an error.
    pub ending: Ending,
    /// The rounds that were played, in all its dungeons.
    pub rounds: u32,
    /// The turns that standing creatures began, on every side.
    pub turns: u64,
    /// The heroes who fell, and were not on their feet again at its end.
    pub deaths: u32,
    /// Some hero was on its feet at its end.
    pub(super) has_survivors: bool,
    /// The health that the party set out with.
    pub(super) health: u64,
    /// The dungeon that it ended in.
    pub(super) dungeon: Name,
    pub(super) facts: Vec<Fact>,
}

impl Played {
    /// The health that the party lost, and that it took from others.
    pub fn damage(&self) -> (u64, u64) {
        self.facts.iter().fold((0, 0), |(taken, dealt), fact| match fact {
            Fact::Hurt(_, amount, _) => (taken + u64::from(*amount), dealt),
            Fact::Dealt(_, amount) => (taken, dealt + u64::from(*amount)),
            _ => (taken, dealt),
        })
    }

    fn party(&self) -> impl Iterator<Item = (&Member, bool)> {
        let fell = |id: Name| self.facts.iter().any(|fact| matches!(fact, Fact::Fell(fallen, _) if *fallen == id));
        self.facts
            .iter()
            .filter_map(move |fact| if let Fact::Joined(one) = fact { Some((one, fell(one.0))) } else { None })
    }

    /// The names of the heroes who fell, once or more.
    pub fn fallen(&self) -> impl Iterator<Item = &str> {
        self.party().filter(|(_, fell)| *fell).map(|((_, name), _)| &**name)
    }

    /// The name of each spell or item that the party spent, once for each use.
    pub fn spent(&self) -> impl Iterator<Item = &str> {
        self.facts.iter().filter_map(|fact| if let Fact::Spent(what) = fact { Some(&**what) } else { None })
    }

    /// The label of each option of the story that was taken.
    pub fn chosen(&self) -> impl Iterator<Item = &str> {
        self.facts
            .iter()
            .filter_map(|fact| if let Fact::Chose(_, all, taken) = fact { Some(&*all[*taken]) } else { None })
    }
}

/// The games of one length and one ending.
#[derive(Clone, Copy, Debug)]
pub struct OutcomeBucket {
    pub games: u64,
    pub first_seed: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub report: Report,
    /// One bit a game.
    won: Vec<u64>,
    /// By ending and rounds.
    pub lengths: BTreeMap<(&'static str, u32), OutcomeBucket>,
    /// The games that were not won, by the dungeon that they ended in.
    pub ended_in: BTreeMap<Name, u64>,
    /// The games in which each hero fell.
    pub falls: BTreeMap<Member, u64>,
    pub taken: BTreeMap<Arc<str>, u64>,
    pub dealt: BTreeMap<Arc<str>, u64>,
    pub spent: BTreeMap<Arc<str>, u64>,
    /// The damage and the falls on each square.
    pub heat: BTreeMap<Locus, (u64, u64)>,
    pub parts: BTreeMap<(Name, PartKind, Name), u64>,
    pub conduct: ConductFindings,
    pub toll: Toll,
    /// Each question's options, in the order first offered.
    pub choices: BTreeMap<String, Vec<(String, u64)>>,
}

pub(super) fn entry<'a, K: Ord + Clone, V: Default>(all: &'a mut BTreeMap<K, V>, key: &K) -> Option<&'a mut V> {
    if !all.contains_key(key) && all.len() < MOST_NAMES {
        all.insert(key.clone(), V::default());
    }
    all.get_mut(key)
}

fn add<K: Ord + Clone>(all: &mut BTreeMap<K, u64>, key: &K, amount: u32) {
    if let Some(total) = entry(all, key) {
        *total += u64::from(amount);
    }
}

impl Findings {
    pub fn won(&self, game: u64) -> bool {
        self.won.get((game / 64) as usize).is_some_and(|bits| bits >> (game % 64) & 1 == 1)
    }

    pub fn add(&mut self, played: &Played) {
        self.add_ending(played);
        self.conduct.add(played);
        self.toll.add(played);
        for (hero, fell) in played.party() {
            add(&mut self.falls, hero, fell.into());
        }
        for fact in &played.facts {
            match fact {
                Fact::Joined(_) | Fact::Fell(_, None) => {}
                Fact::Played(_) | Fact::Could(_) | Fact::Did(_) | Fact::Retreated | Fact::Unplayed(..) => {}
                Fact::Met(dungeon, kind, id) => *self.parts.entry((*dungeon, *kind, *id)).or_default() += 1,
                Fact::Hurt(source, amount, locus) => {
                    add(&mut self.taken, source, *amount);
                    for locus in locus.iter() {
                        self.heat.entry(*locus).or_default().0 += u64::from(*amount);
                    }
                }
                Fact::Dealt(hero, amount) => add(&mut self.dealt, hero, *amount),
                Fact::Fell(_, Some(locus)) => self.heat.entry(*locus).or_default().1 += 1,
                Fact::Spent(what) => add(&mut self.spent, what, 1),
                Fact::Chose(question, options, taken) => self.add_choice(question, options, *taken),
            }
        }
    }

    fn add_ending(&mut self, played: &Played) {
        let (game, report) = (self.report.runs, &mut self.report);
        self.won.resize((game / 64 + 1) as usize, 0);
        match &played.ending {
            Ending::Victory => {
                report.wins += 1;
                self.won[(game / 64) as usize] |= 1 << (game % 64);
            }
            Ending::Defeat => report.losses += 1,
            Ending::Stalled(cause) => {
                report.stalled += 1;
                report.first_stall.get_or_insert(played.seed);
                report.stall_cause.get_or_insert_with(|| cause.clone());
            }
            Ending::Error(problem) => {
                report.errors += 1;
                report.first_error.get_or_insert_with(|| (played.seed, (**problem).clone()));
            }
        }
        *self.ended_in.entry(played.dungeon).or_default() += u64::from(played.ending != Ending::Victory);
        report.runs += 1;
        report.turns += played.turns;
        report.rounds += u64::from(played.rounds);
        let alike = self.lengths.entry((played.ending.word(), played.rounds));
        alike.or_insert(OutcomeBucket { games: 0, first_seed: played.seed }).games += 1;
    }

    fn add_choice(&mut self, question: &String, options: &[String], taken: usize) {
        let Some(known) = entry(&mut self.choices, question) else { return };
        for (index, label) in options.iter().enumerate() {
            let times = u64::from(index == taken);
            match known.iter().position(|(other, _)| other == label) {
                Some(place) => known[place].1 += times,
                None if known.len() < MOST_NAMES => known.push((label.clone(), times)),
                None => {}
            }
        }
    }
}
