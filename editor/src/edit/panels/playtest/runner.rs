//! The thread that plays the editor's playtests. It keeps every run that an edit has not outdated.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use delvekit_document::{Figure, Sweep, Tuner, Tuning, UnsavedPack};
use delvekit_engine::{Adventure, Problem, Problems};
use delvekit_tools::playtest::{Bots, Difference, Playtest, Rate, Skill, Summary};
use eframe::egui;

/// Edits that follow each other this closely are played as one.
const SETTLING: Duration = Duration::from_millis(300);
const BETWEEN_REPORTS: Duration = Duration::from_millis(150);
/// Every run gets so many games before any gets more. A version with fewer is not worth comparing with.
const FIRST_GAMES: u64 = 25;
/// The most games for each value of a sweep.
const SWEEP_GAMES: u64 = 1000;
/// The most for an expert party that is only there to compare with.
const EXPERT_GAMES: u64 = 100;

#[derive(Clone, PartialEq)]
pub struct PlaytestRequest {
    pub path: String,
    pub bots: Bots,
    pub games: u64,
    /// In points.
    pub precision: Option<u32>,
    /// An expert party plays it too.
    pub with_expert: bool,
    /// A pack to try it with as well.
    pub overlay: Option<String>,
    pub sweep: Option<(Figure, Vec<i32>)>,
    /// The win rate to find changes for, in percent.
    pub tune: Option<i32>,
}

#[derive(Default)]
pub struct Results {
    pub main: Option<(Playtest, Summary)>,
    /// With the other sorts of party. Here and below, the text tells of any stalls and errors.
    pub others: Vec<(Skill, Rate, Option<String>)>,
    pub tuning: Option<Tuning>,
    pub since_edit: Option<Difference>,
    pub with_overlay: Option<(Rate, Difference, Option<String>)>,
    pub swept: Option<Figure>,
    pub points: Vec<(i32, Rate)>,
    /// The games that every value has had, and will have.
    pub games_each: [u64; 2],
    /// The first value at which games went wrong, as it is shown, and how they did.
    pub sweep_mishaps: Option<(String, String)>,
    /// Why the dungeon cannot be played.
    pub problems: Vec<Problem>,
    /// Why the overlay or a value of the sweep cannot.
    pub refusals: Vec<(Version, Problem)>,
    pub done: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Now,
    Before,
    /// With another sort of party.
    Other(Skill),
    Overlaid,
    Value(i32),
}

struct Job {
    snapshot: UnsavedPack,
    order: PlaytestRequest,
    stop: Arc<AtomicBool>,
    results: Sender<Results>,
}

pub struct Runner {
    jobs: Sender<Job>,
    running: Option<(Arc<AtomicBool>, Receiver<Results>)>,
}

impl Runner {
    pub fn new(context: &egui::Context) -> Runner {
        let (jobs, waiting) = mpsc::channel::<Job>();
        let context = context.clone();
        std::thread::spawn(move || {
            let mut runs = Runs::default();
            while let Ok(mut job) = waiting.recv() {
                while let Ok(later) = waiting.recv_timeout(SETTLING) {
                    job = later;
                }
                runs.work(&job, &|results| job.results.send(results).map_or((), |()| context.request_repaint()));
            }
        });
        Runner { jobs, running: None }
    }

    pub fn start(&mut self, snapshot: UnsavedPack, order: PlaytestRequest) {
        self.stop();
        let stop = Arc::<AtomicBool>::default();
        let (results, receiver) = mpsc::channel();
        self.jobs.send(Job { snapshot, order, stop: stop.clone(), results }).ok();
        self.running = Some((stop, receiver));
    }

    pub fn stop(&mut self) {
        if let Some((stop, _)) = self.running.take() {
            stop.store(true, Ordering::Relaxed);
        }
    }

    pub fn take(&mut self) -> Option<Results> {
        let results = self.running.as_ref()?.1.try_iter().last()?;
        self.running.take_if(|_| results.done);
        Some(results)
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Runs that nobody wants just now are kept for an undo, or for a sweep's value being applied.
const MOST_KEPT: usize = 40;

#[derive(Default)]
struct Runs {
    /// The file that is being played, and its version now and before the last edit, each with its fingerprint.
    path: String,
    now: Option<(u64, Adventure)>,
    before: Option<(u64, Adventure)>,
    /// By fingerprint, the longest unused first.
    all: Vec<(u64, Playtest)>,
    /// The order's runs, the most urgent first, each with its place in `all`.
    wanted: Vec<(Version, usize)>,
    refusals: Vec<(Version, Problem)>,
    /// The latest search, with the fingerprint, the bots and the rate that it is for.
    tuning: Option<((u64, Bots, i32), Tuning)>,
}

impl Runs {
    #[expect(clippy::disallowed_methods, reason = "the clock spaces the reports, and no game sees it")]
    fn work(&mut self, Job { snapshot, order, stop, .. }: &Job, report: &(impl Fn(Results) + Sync)) {
        if let Err(problems) = self.prepare(snapshot, order) {
            return report(Results { problems: problems.0, done: true, ..Results::default() });
        }
        // One core is left to the window.
        let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
        let mut goal = FIRST_GAMES / 2;
        let mut reported = Instant::now();
        while goal < self.games_wanted(order) {
            if goal >= FIRST_GAMES
                && let Err(problem) = self.tune(order, threads, stop, report)
            {
                return report(Results { problems: vec![*problem], done: true, ..Results::default() });
            }
            goal = (2 * goal).max(FIRST_GAMES).min(self.games_wanted(order));
            for (version, index) in self.wanted.clone() {
                let games = match version {
                    Version::Value(_) => goal.min(SWEEP_GAMES),
                    Version::Other(Skill::Expert) => (goal / 8).min(EXPERT_GAMES),
                    _ => goal,
                };
                let mut playtest = self.all[index].1.clone();
                let played = playtest.play(games, threads, stop, |so_far, _| {
                    if reported.elapsed() > BETWEEN_REPORTS {
                        self.all[index].1.clone_from(so_far);
                        report(self.results(order));
                        reported = Instant::now();
                    }
                });
                self.all[index].1 = playtest;
                match played {
                    Err(problem) => {
                        return report(Results { problems: vec![*problem], done: true, ..Results::default() });
                    }
                    Ok(()) if stop.load(Ordering::Relaxed) => return,
                    Ok(()) => {}
                }
            }
        }
        report(Results { done: true, ..self.results(order) });
    }

    /// As far as the games so far can tell.
    fn games_wanted(&self, order: &PlaytestRequest) -> u64 {
        let main = self.wanted.first().map(|(_, index)| &self.all[*index].1);
        let wanted = |(points, main): (u32, &Playtest)| main.games_for(f64::from(points) / 100.0).max(2 * FIRST_GAMES);
        order.precision.zip(main).map_or(order.games, wanted)
    }

    /// Makes the search that the order asks for, unless that has been done.
    fn tune(
        &mut self,
        order: &PlaytestRequest,
        threads: usize,
        stop: &AtomicBool,
        report: &impl Fn(Results),
    ) -> Result<(), Box<Problem>> {
        let (Some(want), Some((print, adventure))) = (order.tune, self.now.clone()) else { return Ok(()) };
        if self.tuning.is_none() {
            let key = (print, order.bots.clone(), want);
            let tuner = Tuner { bots: &order.bots, seed: 0, threads, stop };
            let told = &mut |so_far: &Tuning| report(Results { tuning: Some(so_far.clone()), ..self.results(order) });
            let tuning = tuner.tune(&adventure, f64::from(want) / 100.0, told)?;
            self.tuning = tuning.is_done.then_some((key, tuning));
            report(self.results(order));
        }
        Ok(())
    }

    /// Loads what the order needs.
    fn prepare(&mut self, snapshot: &UnsavedPack, order: &PlaytestRequest) -> Result<(), Problems> {
        let mut review = snapshot.review();
        let marked = |adventure: Adventure| (adventure.fingerprint(), adventure);
        let now = marked(review.adventure(&order.path)?);
        self.turn_to(&order.path, &now);
        let in_use: Vec<usize> = self.wanted.drain(..).map(|(_, index)| index).collect();
        let mut all: Vec<_> =
            self.all.drain(..).enumerate().filter(|(_, (_, run))| run.games() <= order.games).collect();
        all.sort_by_key(|(index, _)| in_use.contains(index));
        self.all = all.drain(all.len().saturating_sub(MOST_KEPT)..).map(|(_, run)| run).collect();
        self.refusals.clear();
        self.tuning
            .take_if(|((print, bots, want), _)| (*print, &*bots, Some(*want)) != (now.0, &order.bots, order.tune));

        self.want(Version::Now, &order.bots, Ok(now.clone()));
        if let Some(before) = self.before.clone() {
            self.want(Version::Before, &order.bots, Ok(before));
        }
        let is_wanted = |party: &Skill| *party != order.bots.party && (*party != Skill::Expert || order.with_expert);
        for party in Skill::ALL.into_iter().filter(is_wanted) {
            self.want(Version::Other(party), &Bots { party, ..order.bots.clone() }, Ok(now.clone()));
        }
        if let Some(pack) = &order.overlay {
            review.request = review.request.clone().with(pack);
            self.want(Version::Overlaid, &order.bots, review.adventure(&order.path).map(marked));
        }
        if let Some((figure, values)) = &order.sweep {
            let sweep = Sweep::new(&now.1, None, figure.clone());
            for &value in values {
                let varied = sweep.as_ref().map_err(|problem| problem.clone().into()).and_then(|sweep| sweep.at(value));
                self.want(Version::Value(value), &order.bots, varied.map(marked));
            }
        }
        Ok(())
    }

    /// After an edit, what was now is before.
    fn turn_to(&mut self, path: &str, now: &(u64, Adventure)) {
        let was_played = |(print, _): &(u64, Adventure)| {
            self.all.iter().any(|(own, run)| own == print && run.games() >= FIRST_GAMES)
        };
        let old = self.now.replace(now.clone()).filter(|old| old.0 != now.0 && was_played(old));
        self.before = old.or(self.before.take()).filter(|before| self.path == path && before.0 != now.0);
        path.clone_into(&mut self.path);
    }

    fn want(&mut self, version: Version, bots: &Bots, loaded: Result<(u64, Adventure), Problems>) {
        let (print, adventure) = match loaded {
            Ok(loaded) => loaded,
            Err(problems) => return self.refusals.extend(problems.0.into_iter().take(1).map(|first| (version, first))),
        };
        let is_it =
            |(own, run): &(u64, Playtest)| *own == print && run.bots == *bots && run.adventure.id() == adventure.id();
        let place = self.all.iter().position(is_it).unwrap_or(self.all.len());
        self.all.extend((place == self.all.len()).then(|| (print, Playtest::new(adventure, bots.clone(), 0))));
        self.wanted.push((version, place));
    }

    fn results(&self, order: &PlaytestRequest) -> Results {
        let runs = || self.wanted.iter().map(|(version, index)| (*version, &self.all[*index].1));
        let run = |wanted| runs().find(|(version, run)| *version == wanted && run.games() > 0).map(|(_, run)| run);
        let main = run(Version::Now);
        let swept = || {
            runs().filter_map(
                |(version, run)| if let Version::Value(value) = version { Some((value, run)) } else { None },
            )
        };
        Results {
            main: main.map(|main| (main.clone(), main.summary())),
            others: (Skill::ALL.into_iter())
                .filter_map(|party| Some((party, run(Version::Other(party))?)))
                .filter(|(party, run)| *party == Skill::Expert || run.games() >= FIRST_GAMES)
                .map(|(party, run)| (party, run.rate(), run.report().mishaps()))
                .collect(),
            tuning: self.tuning.as_ref().map(|(_, tuning)| tuning.clone()),
            since_edit: main.zip(run(Version::Before)).and_then(|(main, before)| main.against(before)),
            with_overlay: run(Version::Overlaid).zip(main).and_then(|(overlaid, main)| {
                Some((overlaid.rate(), overlaid.against(main)?, overlaid.report().mishaps()))
            }),
            swept: order.sweep.as_ref().map(|(figure, _)| figure.clone()),
            points: swept().filter(|(_, run)| run.games() > 0).map(|(value, run)| (value, run.rate())).collect(),
            games_each: [
                swept().map(|(_, run)| run.games()).min().unwrap_or(0),
                self.games_wanted(order).min(SWEEP_GAMES),
            ],
            sweep_mishaps: swept()
                .find_map(|(value, run)| Some((order.sweep.as_ref()?.0.show(value), run.report().mishaps()?))),
            refusals: self.refusals.clone(),
            ..Results::default()
        }
    }
}
