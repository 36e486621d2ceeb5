//! The runs that one `sim` command asks for, and playing them.

use std::time::Instant;

use delvekit_document::{Figure, Sweep};
use delvekit_engine::{Adventure, Problem, Problems};
use delvekit_tools::playtest::{
    Bots, Difference, Example, Playtest, Rate, Skill, Summary, doubt, grouped, nearest, percent,
};
use indicatif::{ProgressBar, ProgressStyle};

use super::Subject;
use super::flags::{SimFlags, SweepFlag};
use super::rows::Rows;
use crate::common::{Common, quoted};
use crate::{output, stopping};

const USUAL_GAMES: u64 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Main,
    /// The same with a party of another skill.
    Party(Skill),
    Versus,
    Value(i32),
}

pub struct Run {
    pub role: Role,
    pub label: String,
    pub playtest: Playtest,
    /// The target and flags that give its games to `play`. A swept dungeon is in no file, and has none.
    again: Option<String>,
    pub seconds: f64,
}

impl Run {
    /// The command that opens one of its games at the table, or what it takes to have one.
    pub fn command(&self, seed: u64) -> String {
        let bots = crate::bots::flags(&self.playtest.bots);
        match &self.again {
            Some(again) => format!("delvekit play {again}{bots} --auto --window --seed {seed}"),
            None => format!("seed {seed}, once it is kept with --into DIR"),
        }
    }
}

pub struct Swept {
    pub figure: Figure,
    pub now: i32,
    pub want: f64,
}

impl Swept {
    pub fn name(&self) -> String {
        format!("{}.{}", self.figure.of, self.figure.field)
    }
}

pub struct Runs {
    /// The main run is first.
    pub runs: Vec<Run>,
    pub sweep: Option<Swept>,
    pub seed: u64,
    pub first: u64,
    pub interrupted: bool,
}

impl Runs {
    /// Loads everything, so that no mistake shows itself only after a long wait.
    pub fn plan(sim: &SimFlags, subject: &Subject, common: &Common) -> Result<Runs, Problems> {
        let seed = common.seed.unwrap_or(0);
        let (party, other_parties) = sim.bots.parties();
        let run = |role, label: &str, adventure, again| {
            let bots = sim.bot_flags.bots(if let Role::Party(other) = role { other } else { party });
            let playtest = Playtest::new(adventure, bots, seed.wrapping_add(sim.first));
            Run { role, label: label.to_owned(), playtest, again, seconds: 0.0 }
        };
        let load = |common: &Common, other: Option<&String>| {
            let adventure = match other {
                Some(target) => Adventure::load(&common.library(), &common.request(target)),
                None => (subject.load)(common),
            };
            let again = other.or(subject.target.as_ref()).map(|target| quoted(target) + &common.packs_again());
            adventure.map(|adventure| (adventure, again))
        };
        let (adventure, again) = load(common, None)?;
        sim.bot_flags.check(&adventure)?;
        let mut runs = vec![run(Role::Main, party.word(), adventure.clone(), again.clone())];
        runs.extend(other_parties.iter().map(|&it| run(Role::Party(it), it.word(), adventure.clone(), again.clone())));
        if let Some(label) = versus_label(sim) {
            let other = common.and(&sim.vs_mods, &sim.vs_with, &sim.vs_set);
            let (adventure, again) = load(&other, sim.vs.as_ref())?;
            runs.push(run(Role::Versus, &label, adventure, again));
        }
        let mut runs = Runs { runs, sweep: None, seed, first: sim.first, interrupted: false };
        if let Some(SweepFlag { dungeon, figure, values }) = &sim.sweep {
            let sweep = Sweep::new(&adventure, dungeon.as_deref(), figure.clone())?;
            let swept = Swept { figure: sweep.figure.clone(), now: sweep.now, want: sim.want };
            for value in values.iter().filter_map(|written| sweep.figure.read(written)) {
                let label = format!("{}={}", swept.name(), sweep.figure.show(value));
                let varied = sweep.at(value).map_err(|mut problems| {
                    for problem in &mut problems.0 {
                        problem.message.insert_str(0, &format!("with {label}: "));
                    }
                    problems
                })?;
                runs.runs.push(run(Role::Value(value), &label, varied, None));
            }
            runs.sweep = Some(swept);
        }
        Ok(runs)
    }

    #[expect(clippy::disallowed_methods, reason = "the clock times the run, and no game sees it")]
    pub fn play(&mut self, sim: &SimFlags, mut rows: Option<&mut Rows>) -> Result<(), Box<Problem>> {
        stopping::take_time(|| ());
        let jobs = sim.threads();
        let style = ProgressStyle::with_template("{bar:30} {human_pos} of {human_len} games, {eta} left, {msg}");
        let bar = match rows.as_ref().is_some_and(|rows| rows.is_on_screen()) {
            true => ProgressBar::hidden(),
            false => ProgressBar::new(0),
        };
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        let wanted = |runs: &[Run]| match sim.precision {
            Some(precision) => runs.iter().map(|run| run.playtest.games_for(precision)).max().unwrap_or(0),
            None => sim.games.unwrap_or(USUAL_GAMES),
        };
        let mut games = 0;
        while !stopping::is_asked() && wanted(&self.runs) > games {
            games = wanted(&self.runs);
            bar.set_length(games.saturating_mul(self.runs.len() as u64));
            for run in self.runs.iter_mut().take_while(|_| !stopping::is_asked()) {
                let started = Instant::now();
                run.playtest.play(games, jobs, &stopping::ASKED, |so_far, played| {
                    if let Some(rows) = &mut rows {
                        rows.add(&run.label, played.seed.wrapping_sub(self.seed), played);
                    }
                    if so_far.games() % 16 == 1 && !bar.is_hidden() {
                        bar.set_message(format!("{:.0}% won", 100.0 * so_far.rate().share));
                    }
                    bar.inc(1);
                })?;
                run.seconds += started.elapsed().as_secs_f64();
            }
        }
        bar.finish_and_clear();
        self.interrupted = self.runs.iter().any(|run| run.playtest.games() < wanted(&self.runs));
        self.runs.retain(|run| run.role == Role::Main || run.playtest.games() > 0);
        Ok(())
    }

    pub fn main(&self) -> &Run {
        &self.runs[0]
    }

    /// The runs that are set beside the main one, each with a title and how it differs.
    pub fn others(&self) -> impl Iterator<Item = (&Run, String, Difference)> {
        self.runs.iter().filter_map(|run| {
            let title = match run.role {
                Role::Party(skill) => skill.party().replacen('a', "A", 1),
                Role::Versus => run.label.clone(),
                Role::Main | Role::Value(_) => return None,
            };
            Some((run, title, run.playtest.against(&self.main().playtest)?))
        })
    }

    pub fn points(&self) -> impl Iterator<Item = (i32, &Playtest)> {
        self.runs
            .iter()
            .filter_map(|run| if let Role::Value(value) = run.role { Some((value, &run.playtest)) } else { None })
    }

    pub fn nearest(&self) -> Option<(i32, Rate)> {
        let sweep = self.sweep.as_ref()?;
        nearest(self.points().map(|(value, playtest)| (value, playtest.rate())), sweep.want, sweep.now)
    }

    /// What a sweep has found, a sentence a line.
    pub fn verdict(&self) -> Option<Vec<String>> {
        let (sweep, (value, rate)) = self.sweep.as_ref().zip(self.nearest())?;
        let value = sweep.figure.show(value);
        let found =
            format!("Nearest to {}: {} = {value}, with {}.", percent(sweep.want), sweep.name(), percent(rate.share));
        let doubt =
            doubt(self.points().map(|(_, playtest)| playtest.rate()), sweep.want).map(|doubt| format!("But {doubt}."));
        let mishaps = self.points().filter_map(|(value, playtest)| {
            Some(format!("At {}, {}.", sweep.figure.show(value), playtest.report().mishaps()?))
        });
        Some([found].into_iter().chain(doubt).chain(mishaps).collect())
    }

    /// The games worth watching, each with a label: the main run's, and those of the others that went wrong.
    pub fn examples(&self) -> Vec<(&Run, Example, String)> {
        let own =
            self.main().playtest.summary().examples.into_iter().map(|one| (self.main(), one.label.to_owned(), one));
        let others = self.others().flat_map(|(run, title, _)| {
            let wrong =
                run.playtest.summary().examples.into_iter().filter(|one| matches!(one.outcome, "stalled" | "error"));
            wrong.map(move |one| (run, format!("{} ({title})", one.label), one))
        });
        own.chain(others).map(|(run, label, example)| (run, example, label)).collect()
    }

    /// What was played, in a line.
    pub fn heading(&self) -> String {
        let playtest = &self.main().playtest;
        let (games, first) = (playtest.games(), playtest.first_seed);
        let seeds = match games {
            0 => "games".to_owned(),
            1 => format!("game, of seed {first},"),
            _ => format!("games, of seeds {first} to {},", first.wrapping_add(games - 1)),
        };
        let Bots { party, monsters, .. } = playtest.bots;
        let monsters = (monsters != Skill::Careful).then(|| format!(" against {} monsters", monsters.word()));
        let pins = crate::bots::pins(&playtest.bots).map(|pin| format!(", pinning {pin}"));
        let terms: String = monsters.into_iter().chain(pins).collect();
        let stopped = if self.interrupted { "; stopped early, and any run that had not begun is left out" } else { "" };
        format!("{} {seeds} with {} of bots{terms}{stopped}", grouped(games), party.party())
    }

    /// The win rates from the worst party to the best, if all of them have played.
    pub fn range(&self) -> Option<String> {
        let rate = |skill| {
            let is_it = |run: &&Run| {
                run.role == Role::Party(skill) || run.role == Role::Main && run.playtest.bots.party == skill
            };
            self.runs.iter().find(is_it).map(|run| (run.playtest.rate().share, skill))
        };
        let mut rates = [rate(Skill::Careless)?, rate(Skill::Careful)?, rate(Skill::Expert)?];
        rates.sort_by(|a, b| a.0.total_cmp(&b.0));
        let [worst, _, best] = rates.map(|(share, skill)| format!("{} for {}", percent(share), skill.party()));
        Some(format!("From {worst} to {best}"))
    }

    /// A sentence for each pin that did nothing.
    pub fn idle_pins(&self, summary: &Summary) -> Vec<String> {
        let bots = &self.main().playtest.bots;
        let listed = |all: &mut dyn Iterator<Item = &str>| all.collect::<Vec<_>>().join(" | ");
        let choice = |(question, option): (&String, &String)| {
            let cause = match summary.choices.iter().find(|asked| Bots::names(question, &asked.question)) {
                Some(asked) => format!(
                    "that option was never on offer, only: {}",
                    listed(&mut asked.options.iter().map(|option| option.name.as_str()))
                ),
                None if summary.choices.is_empty() => "the party was given no choice".to_owned(),
                None => format!(
                    "the questions were: {}",
                    listed(&mut summary.choices.iter().map(|asked| asked.question.as_str()))
                ),
            };
            format!("--pin {} did nothing; {cause}", quoted(&format!("{question}={option}")))
        };
        let goal = |goal: &String| format!("--pin {} did nothing; the bots never brought it about", quoted(goal));
        summary.idle_pins(bots).into_iter().map(choice).chain(summary.idle_goals(bots).into_iter().map(goal)).collect()
    }

    /// Tells of failed scripts and of pins that did nothing. Gives whether no script failed.
    pub fn report_trouble(&self) -> bool {
        for pin in self.idle_pins(&self.main().playtest.summary()) {
            output::note(&format!("warning: {pin}"));
        }
        let failed = self.runs.iter().find_map(|run| Some((run, run.playtest.report().first_error.clone()?)));
        let Some((run, (seed, mut problem))) = failed else { return true };
        let which = if run.role == Role::Main { String::new() } else { format!(", in the run \"{}\"", run.label) };
        problem.message += &format!(" (first in the game of seed {seed}{which})");
        output::problem(&problem, false);
        false
    }
}

fn versus_label(sim: &SimFlags) -> Option<String> {
    let settings = sim.vs_set.iter().map(|(name, value)| format!("{name}={value}"));
    let folders = sim.vs_mods.iter().map(|folder| format!("the packs of {}", folder.display()));
    let changes = sim.vs_with.iter().cloned().chain(settings).chain(folders).collect::<Vec<_>>().join(", ");
    match &sim.vs {
        Some(target) if changes.is_empty() => Some(target.clone()),
        Some(target) => Some(format!("{target} with {changes}")),
        None => (!changes.is_empty()).then(|| format!("With {changes}")),
    }
}
