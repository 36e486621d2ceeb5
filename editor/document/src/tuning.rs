//! The search for small changes to a dungeon that each bring it to a wanted win rate.
//!
//! The figures of the monsters that hurt the party most are tried one at a time, by halving their range. The value that
//! is found has been picked for its luck too, so its rate is then measured on seeds that the search never saw.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use delvekit_game::game::{Adventure, AdventureInternals};
use delvekit_game::language::translate_name;
use delvekit_game::name::{Name, bare};
use delvekit_game::problem::Problem;
use delvekit_game::tr;
use delvekit_game::world::party;
use delvekit_tools::playtest::{Bots, Playtest, Rate, grouped, percent};

use crate::sweep::Draft;
use crate::{Figure, Gauge};

const MOST_SORTS: usize = 3;
const MOST_FIGURES: usize = 18;
const MOST_CHANGES: usize = 4;
/// A value is played in batches until it is clearly too hard or too easy, or has had its share.
const BATCH: u64 = 40;
const SEARCH_GAMES: u64 = 240;
const CHECK_GAMES: u64 = 500;
/// How near to the wanted rate a change must come.
const NEAR: f64 = 0.05;

/// A stall is no defeat, so no change counts with which more than this share of the games stall, and one game besides.
const STALLING: f64 = 0.02;

fn stalls(playtest: &Playtest) -> bool {
    playtest.report().stalled as f64 > 1.0 + STALLING * playtest.games() as f64
}

/// One change to a dungeon, with the rate that it gave on fresh seeds.
#[derive(Clone, Debug)]
pub struct Adjustment {
    /// The id of the dungeon.
    pub dungeon: Name,
    /// What people see the things called.
    pub name: String,
    /// What is changed.
    pub figure: Figure,
    /// Its value now.
    pub from: i32,
    /// Its new value.
    pub to: i32,
    /// The win rate with that value.
    pub rate: Rate,
    /// The seeds on which that was measured.
    pub seeds: std::ops::Range<u64>,
    /// Its share of the range that was worth trying.
    size: f64,
}

impl Adjustment {
    /// What to do, in a few words.
    pub fn words(&self) -> String {
        let Adjustment { name, figure, from, to, .. } = self;
        tr!(
            "%s: %s from %s to %s",
            translate_name(name),
            figure.label().to_lowercase(),
            figure.show(*from),
            figure.show(*to)
        )
    }
}

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct Tuning {
    /// The wanted rate, from 0 to 1.
    pub want: f64,
    /// The rate with no change.
    pub now: Rate,
    /// The share of the games that stall with no change, if it is too large for there to be a search.
    pub stalling: Option<f64>,
    /// Each reaches the wanted rate by itself. The smallest is first.
    pub changes: Vec<Adjustment>,
    /// If none does: the one that came nearest.
    pub nearest: Option<Adjustment>,
    /// The games that have been played.
    pub games: u64,
    /// Which of the figures is being tried, from 1, and how many there are. The search ends sooner if enough are found.
    pub progress: [usize; 2],
    /// The search has come to its end.
    pub is_done: bool,
}

impl Tuning {
    fn reaches(&self, rate: Rate) -> bool {
        (rate.share - self.want).abs() <= NEAR + 1e-9
    }

    /// What it comes to, in a sentence.
    pub fn verdict(&self) -> String {
        let (want, now, points) = (percent(self.want), percent(self.now.share), 100.0 * NEAR);
        if let Some(share) = self.stalling.filter(|_| self.is_done) {
            return tr!(
                "%s of its games stall, which says nothing of how hard it is. Mend that first.",
                percent(share)
            );
        }
        match self.changes.len() {
            _ if !self.is_done => tr!("The search is not finished, after %s games.", grouped(self.games)),
            0 if self.reaches(self.now) => {
                tr!("It wins %s as it is, which is within %s {point|points} of %s.", now, points, want)
            }
            0 => tr!(
                "It wins %s, and no one small change brings that within %s {point|points} of %s.",
                now,
                points,
                want
            ),
            _ => {
                tr!(
                    "It wins %s. Any one of these brings that within %s {point|points} of %s, on fresh seeds.",
                    now,
                    points,
                    want
                )
            }
        }
    }
}

/// How a search is played.
pub struct Tuner<'a> {
    /// How the bots play.
    pub bots: &'a Bots,
    /// The first seed of the search. The checks have later ones.
    pub seed: u64,
    /// How many threads to use. What is found does not depend on it.
    pub threads: usize,
    /// Ends the search early.
    pub stop: &'a AtomicBool,
}

struct Search<'a> {
    tuner: &'a Tuner<'a>,
    found: Tuning,
    fresh_seed: u64,
    told: &'a mut dyn FnMut(&Tuning),
}

type Failed = Box<Problem>;

impl Tuner<'_> {
    /// Looks for changes that reach a win rate. `told` hears of its progress.
    pub fn tune(&self, adventure: &Adventure, want: f64, told: &mut dyn FnMut(&Tuning)) -> Result<Tuning, Failed> {
        let mut plain = Playtest::new(adventure.clone(), self.bots.clone(), self.seed);
        plain.play(CHECK_GAMES, self.threads, self.stop, |_, _| {})?;
        let found = Tuning {
            want,
            now: plain.rate(),
            stalling: stalls(&plain).then(|| plain.report().stalled as f64 / plain.games() as f64),
            changes: Vec::new(),
            nearest: None,
            games: plain.games(),
            progress: [0; 2],
            is_done: false,
        };
        let mut search = Search { tuner: self, found, fresh_seed: self.seed.wrapping_add(CHECK_GAMES), told };
        let drafts = (0..adventure.chapters().len()).map(|chapter| Draft::of(adventure, chapter));
        let drafts = drafts.collect::<Result<Vec<_>, _>>()?;
        let is_wanted = !search.found.reaches(plain.rate()) && !stalls(&plain);
        let candidates = if is_wanted { candidates(&drafts, &plain) } else { Vec::new() };
        let count = candidates.len();
        for (number, (draft, name, gauge)) in (1..).zip(candidates) {
            if search.found.changes.len() < MOST_CHANGES && !search.is_stopped() {
                search.found.progress = [number, count];
                search.vary(draft, name, &gauge)?;
            }
        }
        Ok(Tuning { is_done: !search.is_stopped(), ..search.found })
    }
}

/// The figures of the worst monsters, the likeliest to matter first.
fn candidates<'a>(drafts: &'a [Draft], plain: &Playtest) -> Vec<(&'a Draft, String, Gauge)> {
    let summary = plain.summary();
    let harm = |name: &str| summary.damage_taken.iter().find(|one| one.name == name).map_or(0, |one| one.total);
    let mut sorts = BTreeMap::new();
    for (chapter, draft) in drafts.iter().enumerate() {
        for piece in draft.blueprint.sweepable().filter(|it| it.creature && it.side != Some(party())) {
            let Some(entry) = &piece.entry else { continue };
            let (name, worst) = sorts.entry((chapter, entry.id)).or_insert((piece.name.to_string(), 0));
            if *name != *piece.name {
                *name = entry.name.to_string();
            }
            *worst = harm(&piece.name).max(*worst);
        }
    }
    let mut sorts: Vec<_> = sorts.into_iter().collect();
    sorts.sort_by_key(|(_, (_, harm))| std::cmp::Reverse(*harm));
    let mut all = Vec::new();
    for ((chapter, id), (name, _)) in sorts.into_iter().take(MOST_SORTS) {
        let draft = &drafts[chapter];
        // A thing's id may be the same word as its sort's.
        let of = if draft.blueprint.sweepable().any(|piece| piece.id == bare(&id)) { id.as_str() } else { bare(&id) };
        let gauges = draft.blueprint.gauges(&draft.catalogue, of).into_iter();
        let gauges =
            gauges.filter(|gauge| gauge.is_set && !gauge.figure.field.contains('.') && gauge.figure.field != "size");
        // To more than double their number is no small change.
        let gauges = gauges.map(|gauge| match gauge.figure.field == Figure::COUNT {
            true => Gauge { range: 1..=2 * gauge.now, ..gauge },
            false => gauge,
        });
        all.extend(gauges.enumerate().map(|(rank, gauge)| (rank, (draft, name.clone(), gauge))));
    }
    all.sort_by_key(|(rank, _)| *rank);
    all.into_iter().map(|(_, one)| one).take(MOST_FIGURES).collect()
}

impl Search<'_> {
    fn is_stopped(&self) -> bool {
        self.tuner.stop.load(Ordering::Relaxed)
    }

    /// The rate over at most so many games, or until `is_enough`. None if a game failed, many stalled, or the search was stopped.
    fn rate(
        &mut self,
        adventure: Adventure,
        seed: u64,
        most: u64,
        is_enough: &dyn Fn(Rate) -> bool,
    ) -> Result<Option<Rate>, Failed> {
        let Tuner { bots, threads, stop, .. } = *self.tuner;
        let mut playtest = Playtest::new(adventure, bots.clone(), seed);
        while !self.is_stopped() && playtest.games() < most && !is_enough(playtest.rate()) && !stalls(&playtest) {
            let before = playtest.games();
            playtest.play((before + BATCH).min(most), threads, stop, |_, _| {})?;
            self.found.games += playtest.games() - before;
            (self.told)(&self.found);
        }
        Ok((playtest.report().errors == 0 && !stalls(&playtest) && !self.is_stopped()).then(|| playtest.rate()))
    }

    /// The share of games won with a value, as far as it takes to tell on which side of the wanted rate it is.
    fn probe(&mut self, draft: &Draft, figure: &Figure, value: i32) -> Result<Option<f64>, Failed> {
        let Ok(adventure) = draft.at(figure, value) else { return Ok(None) };
        let want = self.found.want;
        let is_clear = |Rate { interval: [low, high], .. }| !(low..=high).contains(&want);
        Ok(self.rate(adventure, self.tuner.seed, SEARCH_GAMES, &is_clear)?.map(|rate| rate.share))
    }

    /// The values of a figure that come nearest to the wanted rate, the better first, each with its rate in the search.
    fn bracket(&mut self, draft: &Draft, Gauge { figure, now, range, .. }: &Gauge) -> Result<Vec<(i32, f64)>, Failed> {
        let (want, start) = (self.found.want, self.found.now.share);
        let is_past = |share: f64| (share - want) * (start - want) <= 0.0;
        let miss = |(_, share): &(i32, f64)| (share - want).abs();
        // More of a monster's figure is usually harder, but only play can tell.
        let ends = if start > want { [*range.end(), *range.start()] } else { [*range.start(), *range.end()] };
        for end in ends.into_iter().filter(|end| end != now) {
            let Some(share) = self.probe(draft, figure, end)? else { continue };
            let (mut near, mut far) = ((*now, start), (end, share));
            while is_past(far.1) && near.0.abs_diff(far.0) > 1 {
                let middle = near.0.midpoint(far.0);
                let Some(share) = self.probe(draft, figure, middle)? else { break };
                *(if is_past(share) { &mut far } else { &mut near }) = (middle, share);
            }
            if is_past(far.1) || miss(&far) < miss(&(*now, start)) - NEAR {
                let mut both: Vec<_> = [near, far].into_iter().filter(|(value, _)| value != now).collect();
                both.sort_by(|one, other| miss(one).total_cmp(&miss(other)));
                return Ok(both);
            }
        }
        Ok(Vec::new())
    }

    fn vary(&mut self, draft: &Draft, name: String, gauge: &Gauge) -> Result<(), Failed> {
        let want = self.found.want;
        let miss = |share: f64| (share - want).abs();
        for (to, share) in self.bracket(draft, gauge)? {
            let best = self.found.nearest.as_ref().map_or(self.found.now, |nearest| nearest.rate);
            let is_hopeful =
                miss(share) < 2.0 * NEAR || self.found.changes.is_empty() && miss(share) < miss(best.share);
            let Some(adventure) = draft.at(&gauge.figure, to).ok().filter(|_| is_hopeful) else { continue };
            let seeds = self.fresh_seed..self.fresh_seed.wrapping_add(CHECK_GAMES);
            self.fresh_seed = seeds.end;
            let Some(rate) = self.rate(adventure, seeds.start, CHECK_GAMES, &|_| false)? else { continue };
            let size =
                f64::from(to.abs_diff(gauge.now)) / f64::from(gauge.range.end().abs_diff(*gauge.range.start()).max(1));
            let (figure, dungeon) = (gauge.figure.clone(), draft.dungeon().id);
            let change = Adjustment { dungeon, name: name.clone(), figure, from: gauge.now, to, rate, seeds, size };
            if self.found.reaches(rate) {
                self.found.nearest = None;
                self.found.changes.push(change);
                self.found.changes.sort_by(|one, other| one.size.total_cmp(&other.size));
                break;
            } else if self.found.changes.is_empty() && miss(rate.share) < miss(best.share) {
                self.found.nearest = Some(change);
            }
        }
        Ok(())
    }
}
