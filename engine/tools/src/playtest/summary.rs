//! A playtest's findings as they are reported. Its serialised form is what `sim --json` prints.

use std::collections::BTreeMap;
use std::sync::Arc;

use delvekit_game::game::{AdventureInternals, Chapter};
use delvekit_game::grid::Square;
use delvekit_game::name::{Name, name};
use delvekit_game::pack::{Base, Mentioned};
use delvekit_game::problem::Problem;
use delvekit_game::translatable;
use delvekit_game::value::{Fields, field};
use delvekit_game::world::party;
use serde::Serialize;

use super::findings::Findings;
use super::playing::Playtest;
use super::report::Report;
use super::{Bots, Omissions, PartKind, Rate, Toll, percent};

/// Every report says so.
pub const CAVEAT: &str = translatable!("These are bots' results. People plan better, and make other mistakes.");

/// All that a playtest found, ready to be shown or written as JSON. Its totals are over all the games.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// The counts of endings, rounds and turns.
    #[serde(flatten)]
    pub report: Report,
    /// How the bots played the party: `careless`, `careful` or `expert`.
    pub bots: &'static str,
    /// The share of the games that were won, with its interval.
    #[serde(flatten)]
    pub rate: Rate,
    /// What that figure leaves out.
    #[serde(flatten)]
    pub omissions: Omissions,
    /// What the games cost the party.
    #[serde(flatten)]
    pub toll: Toll,
    /// How many rounds the games lasted.
    pub spread: Spread,
    /// The games in which each hero fell.
    pub falls: Vec<Total>,
    /// For a campaign: the games that each of its dungeons ended, other than by victory.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lost_in: Vec<Total>,
    /// The health that the party lost, by what caused it, largest first.
    pub damage_taken: Vec<Total>,
    /// The health that each hero took from those outside the party, largest first.
    pub damage_dealt: Vec<Total>,
    /// How many times the party spent each spell or item, largest first.
    pub spent: Vec<Total>,
    /// Each square on which a hero was hurt or fell.
    pub heat: Vec<Heat>,
    /// The dungeons' monsters, traps, triggers and puzzles, those that came into no game included.
    pub parts: Vec<Part>,
    /// Each question of the story that was asked, with how the bots answered.
    pub choices: Vec<Asked>,
    /// One game for each sort of ending that came about.
    pub examples: Vec<Example>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Total {
    pub name: String,
    pub total: u64,
}

/// How many rounds the games last.
#[derive(Clone, Debug, Serialize)]
pub struct Spread {
    /// The rounds within which half of the games ended. It is 0 if there are no games.
    pub median: u32,
    /// Nine games in ten lie between these.
    pub usual: [u32; 2],
    /// For each number of rounds, how many games lasted exactly that long.
    pub games: BTreeMap<u32, u64>,
}

/// What the party suffered on one square, over all the games.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Heat {
    /// The id of the dungeon that has the square.
    pub dungeon: Name,
    /// The square on which the heroes stood.
    pub at: Square,
    /// The health that heroes lost there.
    pub damage: u64,
    /// How many times a hero fell there.
    pub falls: u64,
}

/// A monster, a trap, a trigger or a puzzle of a dungeon's file, and the games in which it came into play.
#[derive(Clone, Debug, Serialize)]
pub struct Part {
    /// The id of the dungeon that has it.
    pub dungeon: Name,
    /// What sort of part it is, which decides what counts as coming into play.
    pub kind: PartKind,
    /// Its id within its dungeon.
    pub id: Name,
    /// What people see it called, such as a monster's name and square. In a campaign it names the dungeon too.
    pub label: String,
    /// The number of games in which it came into play.
    pub games: u64,
}

/// One question of the story, with the bots' answers over all the games.
#[derive(Clone, Debug, Serialize)]
pub struct Asked {
    /// The question's text.
    pub question: String,
    /// Each option's label and the times that it was taken, in the order first offered.
    pub options: Vec<Total>,
}

/// A game that is worth watching.
#[derive(Clone, Debug, Serialize)]
pub struct Example {
    /// How it ended: `victory`, `defeat`, `stalled` or `error`.
    pub outcome: &'static str,
    /// What people see it called, such as "A typical win".
    pub label: &'static str,
    /// The seed that [`Playtest::bot_game`] takes to play it again.
    pub seed: u64,
    /// The problem that stopped it. None unless the outcome is `error`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Problem>,
    /// Why a stalled game was given up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
}

/// A list of figures, as every front end shows it.
pub struct Ranking {
    /// The heading over the list, such as "Falls in".
    pub title: &'static str,
    /// It is of what befalls the party, and not of what it does.
    pub harms: bool,
    /// Its figures are shares of the games, and not amounts.
    pub is_of_games: bool,
    /// The rows of the list. There is at least one.
    pub bars: Vec<Bar>,
}

/// One bar of a chart.
pub struct Bar {
    /// What is measured, such as a hero's name or a range of rounds.
    pub label: String,
    /// From 0 to 1.
    pub length: f64,
    /// Its value as it is printed: a percentage, or a mean for one game.
    pub figure: String,
}

/// The item at a share of the way through counted items.
fn quantile<T>(counted: impl Iterator<Item = (T, u64)> + Clone, share: f64) -> Option<T> {
    let mut left = (counted.clone().map(|(_, count)| count).sum::<u64>() as f64 * share).ceil().max(1.0) as u64;
    let mut reaches = |(_, count): &(T, u64)| {
        left = left.saturating_sub(*count);
        left == 0
    };
    counted.into_iter().find(&mut reaches).map(|(item, _)| item)
}

impl Spread {
    fn of(findings: &Findings) -> Spread {
        let mut games = BTreeMap::new();
        for ((_, rounds), alike) in &findings.lengths {
            *games.entry(*rounds).or_default() += alike.games;
        }
        let mut spread = Spread { median: 0, usual: [0; 2], games };
        (spread.median, spread.usual) = (spread.at(0.5), [spread.at(0.05), spread.at(0.95)]);
        spread
    }

    fn at(&self, share: f64) -> u32 {
        quantile(self.games.iter().map(|(rounds, games)| (*rounds, *games)), share).unwrap_or(0)
    }

    /// At most so many columns of one width. The last takes in the longest hundredth of the games.
    fn bins(&self, most: u32) -> Vec<Total> {
        let Some((&least, &longest)) = self.games.keys().next().zip(self.games.keys().next_back()) else {
            return Vec::new();
        };
        let span = self.at(0.99) - least + 1;
        let width = span.div_ceil(most.max(1));
        let count = span.div_ceil(width);
        let bin = |index: u32| {
            let from = least + index * width;
            let to = least + (index + 1) * width - 1;
            let (label, to) = match width {
                _ if index + 1 == count && longest > to => (format!("{from}+"), longest),
                1 => (from.to_string(), to),
                _ => (format!("{from}–{to}"), to),
            };
            Total { name: label, total: self.games.range(from..=to).map(|(_, games)| games).sum() }
        };
        (0..count).map(bin).collect()
    }
}

impl std::fmt::Display for Spread {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.usual {
            [low, high] if low == high => write!(out, "median {}", self.median),
            [low, high] => write!(out, "median {}, and {low} to {high} in nine games of ten", self.median),
        }
    }
}

fn ranked<'a>(all: impl IntoIterator<Item = (&'a Arc<str>, &'a u64)>) -> Vec<Total> {
    let mut totals: Vec<Total> =
        all.into_iter().map(|(name, total)| Total { name: name.to_string(), total: *total }).collect();
    totals.sort_by_key(|one| std::cmp::Reverse(one.total));
    totals
}

fn parts(Chapter { packs, dungeon }: &Chapter, in_campaign: bool, findings: &Findings) -> Vec<Part> {
    let part = |kind, id, label| {
        let label = if in_campaign { format!("{label}, in {}", dungeon.name) } else { label };
        let games = findings.parts.get(&(dungeon.id, kind, id)).copied().unwrap_or(0);
        Part { dungeon: dungeon.id, kind, id, label, games }
    };
    let of_placement = |id: Name, is: Name, fields: &Fields, at: Option<Square>| {
        let def = packs.content.def(is)?;
        let own = |key| Some(field(fields, key)).filter(|own| !own.is_nil()).unwrap_or(def.get(key));
        let kind = match def.base {
            Base::Trap => PartKind::Trap,
            Base::Creature if own(name!("side")).as_name() != Some(party()) => PartKind::Monster,
            _ => return None,
        };
        let name = own(name!("name")).as_str().unwrap_or(&def.name);
        Some(part(
            kind,
            id,
            at.map_or_else(|| format!("{name}, once it is brought in"), |at| format!("{name} at {at}")),
        ))
    };
    let placed = dungeon.things.iter().filter(|one| !one.in_party);
    let placed = placed.filter_map(|one| of_placement(one.id, one.is, &one.fields, Some(one.at)));
    let spawned = dungeon.all_mentions().filter_map(|mention| {
        let Mentioned::Placement(fields) = &mention.what else { return None };
        let id = field(fields, name!("id")).as_name()?;
        Some((id, of_placement(id, field(fields, name!("is")).as_name()?, fields, None)?))
    });
    let placed = placed.chain(spawned.collect::<BTreeMap<_, _>>().into_values());
    let triggers =
        dungeon.triggers.iter().map(|one| part(PartKind::Trigger, one.id, dungeon.label_of(one, &packs.content)));
    let puzzles = dungeon.puzzles.iter().map(|one| part(PartKind::Puzzle, one.id, format!("Puzzle: {}", one.name)));
    placed.chain(triggers).chain(puzzles).collect()
}

/// The typical game of an ending is the first of median length.
fn examples(findings: &Findings) -> Vec<Example> {
    let typical = |outcome: &'static str| {
        let alike = findings.lengths.range((outcome, 0)..=(outcome, u32::MAX));
        quantile(alike.map(|(_, alike)| (alike.first_seed, alike.games)), 0.5)
    };
    let (failed, error) = findings.report.first_error.clone().unzip();
    let all = [
        ("victory", "A typical win", typical("victory"), None),
        ("defeat", "A typical loss", typical("defeat"), None),
        ("stalled", "A stall", findings.report.first_stall, None),
        ("error", "A script error", failed, error),
    ];
    all.into_iter()
        .filter_map(|(outcome, label, seed, error)| {
            let cause = findings.report.stall_cause.clone().filter(|_| outcome == "stalled");
            Some(Example { outcome, label, seed: seed?, error, cause })
        })
        .collect()
}

impl Playtest {
    /// The findings of the games played so far, sorted and labelled for a report.
    pub fn summary(&self) -> Summary {
        let findings = &self.findings;
        let chapters = &self.adventure.chapters();
        let asked = |(question, options): (&String, &Vec<(String, u64)>)| Asked {
            question: question.clone(),
            options: options.iter().map(|(name, total)| Total { name: name.clone(), total: *total }).collect(),
        };
        Summary {
            report: findings.report.clone(),
            bots: self.bots.party.word(),
            rate: self.rate(),
            omissions: findings.conduct.omissions(),
            toll: findings.toll,
            spread: Spread::of(findings),
            falls: ranked(findings.falls.iter().map(|((_, name), games)| (name, games))),
            lost_in: (chapters.iter().filter(|_| chapters.len() > 1))
                .map(|Chapter { dungeon, .. }| Total {
                    name: dungeon.name.clone(),
                    total: findings.ended_in.get(&dungeon.id).copied().unwrap_or(0),
                })
                .collect(),
            damage_taken: ranked(&findings.taken),
            damage_dealt: ranked(&findings.dealt),
            spent: ranked(&findings.spent),
            heat: (findings.heat.iter())
                .map(|(&(dungeon, at), &(damage, falls))| Heat { dungeon, at, damage, falls })
                .collect(),
            parts: chapters.iter().flat_map(|chapter| parts(chapter, chapters.len() > 1, findings)).collect(),
            choices: findings.choices.iter().map(asked).collect(),
            examples: examples(findings),
        }
    }
}

impl Part {
    /// Whether the party can be sent to do it, by [`Bots::goals`].
    pub fn can_be_pinned(&self) -> bool {
        matches!(self.kind, PartKind::Trigger | PartKind::Puzzle)
    }
}

impl Asked {
    /// One bar for each option, whose length is its share of the answers.
    pub fn bars(&self) -> Vec<Bar> {
        shares(&self.options, self.options.iter().map(|option| option.total).sum())
    }
}

fn shares(totals: &[Total], of: u64) -> Vec<Bar> {
    let bar = |one: &Total| {
        let length = one.total as f64 / of.max(1) as f64;
        Bar { label: one.name.clone(), length, figure: percent(length) }
    };
    totals.iter().map(bar).collect()
}

impl Summary {
    /// Those that have anything in them.
    pub fn rankings(&self) -> Vec<Ranking> {
        let means = |totals: &[Total]| {
            let most = totals.first().map_or(1, |first| first.total.max(1));
            let bar = |one: &Total| {
                let mean = one.total as f64 / self.report.runs as f64;
                let figure = if mean < 0.95 { format!("{:.2}", mean.max(0.01)) } else { format!("{mean:.1}") };
                Bar { label: one.name.clone(), length: one.total as f64 / most as f64, figure }
            };
            totals.iter().map(bar).collect()
        };
        let all = [
            ("Falls in", true, shares(&self.falls, self.report.runs)),
            ("Lost in", true, shares(&self.lost_in, self.report.runs)),
            ("Damage to the party, a game", true, means(&self.damage_taken)),
            ("Damage by the party, a game", false, means(&self.damage_dealt)),
            ("Spells and items used, a game", false, means(&self.spent)),
        ];
        all.into_iter()
            .filter(|(.., bars)| !bars.is_empty())
            .map(|(title, harms, bars)| Ranking { title, harms, is_of_games: title.ends_with(" in"), bars })
            .collect()
    }

    /// A histogram of rounds, of at most so many columns.
    pub fn rounds(&self, most: u32) -> Vec<Bar> {
        let mut bars = shares(&self.spread.bins(most), self.report.runs);
        let longest = bars.iter().map(|bar| bar.length).fold(f64::MIN_POSITIVE, f64::max);
        for bar in &mut bars {
            bar.length /= longest;
        }
        bars
    }

    /// One dungeon's heat map: each square's share of the hottest.
    pub fn heat_shares(&self, dungeon: &str, of: fn(&Heat) -> u64) -> BTreeMap<Square, f64> {
        let here = || self.heat.iter().filter(|heat| heat.dungeon == dungeon && of(heat) > 0);
        let most = here().map(of).max().unwrap_or(1);
        here().map(|heat| (heat.at, of(heat) as f64 / most as f64)).collect()
    }

    /// The goals that came into no game.
    pub fn idle_goals<'a>(&self, bots: &'a Bots) -> Vec<&'a String> {
        let is_met = |goal: &String| self.parts.iter().any(|it| it.can_be_pinned() && it.id == **goal && it.games > 0);
        bots.goals.iter().filter(|goal| !is_met(goal)).collect()
    }

    /// The pins that no bot ever followed, which are likely to be slips.
    pub fn idle_pins<'a>(&self, bots: &'a Bots) -> Vec<(&'a String, &'a String)> {
        let is_followed = |(question, wanted): &(&String, &String)| {
            let is_it = |option: &Total| option.total > 0 && Bots::names(wanted, &option.name);
            let mut asked = self.choices.iter().filter(|asked| Bots::names(question, &asked.question));
            let numbered =
                |asked: &Asked| Some(asked.options.get(wanted.parse::<usize>().ok()?.checked_sub(1)?)?.total > 0);
            asked.any(|asked| numbered(asked).unwrap_or(false) || asked.options.iter().any(is_it))
        };
        bots.pins.iter().filter(|pin| !is_followed(pin)).collect()
    }
}
