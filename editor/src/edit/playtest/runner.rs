//! The thread that plays the editor's playtests. It keeps every run that an edit has not outdated.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use delvekit_engine::edit::{Figure, Snapshot, Sweep};
use delvekit_engine::host::playtest::{Bots, Difference, Playtest, Rate, Summary};
use delvekit_engine::{Adventure, Problem, Problems};
use eframe::egui;

/// Edits that follow each other this closely are played as one.
const SETTLING: Duration = Duration::from_millis(300);
const BETWEEN_REPORTS: Duration = Duration::from_millis(150);
/// Every run gets so many games before any gets more. A version with fewer is not worth comparing with.
const FIRST_GAMES: u64 = 25;
/// The most games for each value of a sweep.
const SWEEP_GAMES: u64 = 1000;

#[derive(Clone, PartialEq)]
pub struct Order {
    pub path: String,
    pub bots: Bots,
    pub games: u64,
    /// A pack to try it with as well.
    pub overlay: Option<String>,
    pub sweep: Option<(Figure, Vec<i32>)>,
}

#[derive(Default)]
pub struct Results {
    pub main: Option<(Playtest, Summary)>,
    /// With the other sort of party.
    pub other: Option<Rate>,
    pub since_edit: Option<Difference>,
    pub with_overlay: Option<(Rate, Difference)>,
    pub swept: Option<Figure>,
    pub points: Vec<(i32, Rate)>,
    /// Why the dungeon cannot be played.
    pub problems: Vec<Problem>,
    /// Why the overlay or a value of the sweep cannot.
    pub refusals: Vec<(Version, Problem)>,
    pub done: bool,
}

#[derive(Clone, PartialEq)]
pub enum Version {
    Now,
    Before,
    With(String),
    Value(Figure, i32),
}

struct Job {
    snapshot: Snapshot,
    order: Order,
    stop: Arc<AtomicBool>,
    results: Sender<Results>,
}

pub struct Runner {
    jobs: Sender<Job>,
    running: Option<(Arc<AtomicBool>, Receiver<Results>)>,
}

impl Runner {
    pub fn new(context: &egui::Context) -> Runner {
        let ((jobs, waiting), context) = (mpsc::channel::<Job>(), context.clone());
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

    pub fn start(&mut self, snapshot: Snapshot, order: Order) {
        self.stop();
        let (stop, (results, receiver)) = (Arc::<AtomicBool>::default(), mpsc::channel());
        self.jobs.send(Job { snapshot, order, stop: stop.clone(), results }).ok();
        self.running = Some((stop, receiver));
    }

    pub fn stop(&mut self) {
        self.running.take().into_iter().for_each(|(stop, _)| stop.store(true, Ordering::Relaxed));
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

#[derive(Default)]
struct Runs {
    /// The file that is being played, and the fingerprint of its packs.
    of: Option<(String, u64)>,
    before: Option<Adventure>,
    all: Vec<(Version, Playtest)>,
    refusals: Vec<(Version, Problem)>,
}

impl Runs {
    #[expect(clippy::disallowed_methods, reason = "the clock spaces the reports, and no game sees it")]
    fn work(&mut self, Job { snapshot, order, stop, .. }: &Job, report: &(impl Fn(Results) + Sync)) {
        let wanted = match self.prepare(snapshot, order) {
            Ok(wanted) => wanted,
            Err(problems) => return report(Results { problems: problems.0, done: true, ..Results::default() }),
        };
        // One core is left to the window.
        let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
        let (mut goal, mut reported) = (FIRST_GAMES / 2, Instant::now());
        while goal < order.games {
            goal = (2 * goal).max(FIRST_GAMES).min(order.games);
            for &index in &wanted {
                let (version, mut playtest) = self.all[index].clone();
                let games = if let Version::Value(..) = version { goal.min(SWEEP_GAMES) } else { goal };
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

    /// Loads what the order needs, and gives the places of its runs, the most urgent first.
    fn prepare(&mut self, snapshot: &Snapshot, order: &Order) -> Result<Vec<usize>, Problems> {
        let mut review = snapshot.review();
        let now = review.adventure(&order.path)?;
        self.turn_to((order.path.clone(), now.fingerprint()));
        self.all.retain(|(_, playtest)| playtest.games() <= order.games);
        self.refusals.clear();
        let mut wanted = Vec::from_iter(self.want(Version::Now, &order.bots, || Ok(now.clone())));
        if let Some(before) = self.before.clone() {
            wanted.extend(self.want(Version::Before, &order.bots, || Ok(before)));
        }
        wanted.extend(self.want(Version::Now, &opposite(&order.bots), || Ok(now.clone())));
        if let Some(pack) = &order.overlay {
            review.request = review.request.clone().with(pack);
            wanted.extend(self.want(Version::With(pack.clone()), &order.bots, || review.adventure(&order.path)));
        }
        if let Some((figure, values)) = &order.sweep {
            let sweep = Sweep::new(&now, figure.clone());
            for &value in values {
                let load = || sweep.as_ref().map_err(Clone::clone)?.at(value);
                wanted.extend(self.want(Version::Value(figure.clone(), value), &order.bots, load));
            }
        }
        Ok(wanted)
    }

    /// After an edit, what was now is before.
    fn turn_to(&mut self, of: (String, u64)) {
        match self.of.replace(of.clone()) {
            Some(old) if old == of => {}
            Some((path, _)) if path == of.0 => {
                let tried =
                    self.all.iter().find(|(version, run)| *version == Version::Now && run.games() >= FIRST_GAMES);
                let kept = if tried.is_some() { Version::Now } else { Version::Before };
                self.before = tried.map(|(_, run)| run.adventure.clone()).or(self.before.take());
                self.all.retain(|(version, _)| *version == kept);
                self.all.iter_mut().for_each(|(version, _)| *version = Version::Before);
            }
            _ => (self.before, self.all) = (None, Vec::new()),
        }
    }

    fn place(&self, version: &Version, bots: &Bots) -> Option<usize> {
        self.all.iter().position(|(known, playtest)| known == version && playtest.bots == *bots)
    }

    fn want(
        &mut self,
        version: Version,
        bots: &Bots,
        load: impl FnOnce() -> Result<Adventure, Problems>,
    ) -> Option<usize> {
        if self.place(&version, bots).is_none() {
            match load() {
                Ok(adventure) => self.all.push((version.clone(), Playtest::new(adventure, bots.clone(), 0))),
                Err(problems) => self.refusals.extend(problems.0.into_iter().take(1).map(|one| (version.clone(), one))),
            }
        }
        self.place(&version, bots)
    }

    fn results(&self, order: &Order) -> Results {
        let run =
            |version, bots| self.place(&version, bots).map(|index| &self.all[index].1).filter(|run| run.games() > 0);
        let (bots, other_bots) = (&order.bots, opposite(&order.bots));
        let (main, overlaid) =
            (run(Version::Now, bots), order.overlay.clone().and_then(|pack| run(Version::With(pack), bots)));
        let values = order.sweep.iter().flat_map(|(figure, values)| values.iter().map(move |value| (figure, *value)));
        Results {
            main: main.map(|main| (main.clone(), main.summary())),
            other: run(Version::Now, &other_bots).map(Playtest::rate),
            since_edit: main.zip(run(Version::Before, bots)).and_then(|(main, before)| main.against(before)),
            with_overlay: overlaid
                .zip(main)
                .and_then(|(overlaid, main)| Some((overlaid.rate(), overlaid.against(main)?))),
            swept: order.sweep.as_ref().map(|(figure, _)| figure.clone()),
            points: values
                .filter_map(|(figure, value)| Some((value, run(Version::Value(figure.clone(), value), bots)?.rate())))
                .collect(),
            refusals: self.refusals.clone(),
            ..Results::default()
        }
    }
}

fn opposite(bots: &Bots) -> Bots {
    Bots { careless: !bots.careless, ..bots.clone() }
}
