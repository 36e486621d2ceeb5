//! The flags of `delvekit sim`, which `fight` has too.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use delvekit_document::Figure;
use delvekit_game::dice::Dice;
use delvekit_tools::playtest::Skill;

use crate::common::setting;

/// The most values in one sweep.
const MOST_VALUES: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum BotStyle {
    Careless,
    Careful,
    Expert,
    /// Careful, beside careless
    Both,
    /// Careful, within the range from careless to expert
    All,
}

impl BotStyle {
    /// The party of the main run, and those that are set beside it.
    pub fn parties(self) -> (Skill, &'static [Skill]) {
        match self {
            BotStyle::Careless => (Skill::Careless, &[]),
            BotStyle::Careful => (Skill::Careful, &[]),
            BotStyle::Expert => (Skill::Expert, &[]),
            BotStyle::Both => (Skill::Careful, &[Skill::Careless]),
            BotStyle::All => (Skill::Careful, &[Skill::Careless, Skill::Expert]),
        }
    }
}

#[derive(Args)]
pub struct Sim {
    /// A dungeon or a campaign: pack:id, or the path of its file
    #[arg(required_unless_present_any = ["csv", "html"])]
    pub target: Option<String>,
    #[command(flatten)]
    pub flags: SimFlags,
}

#[derive(Args)]
pub struct SimFlags {
    /// How many games to play; game k has the seed --seed plus k [default: 1000, and for `fight`, --precision 5]
    #[arg(short = 'n', long, value_name = "N", value_parser = games)]
    pub games: Option<u64>,
    /// In place of -n: play until the 95% interval reaches no farther than this from the win rate
    #[arg(long, value_name = "POINTS", conflicts_with = "games", value_parser = precision)]
    pub precision: Option<f64>,
    /// Begin with game K, to share a run among machines
    #[arg(long, value_name = "K", default_value_t = 0)]
    pub first: u64,
    /// How many threads to use [default: one for each core]
    #[arg(short, long, value_name = "J")]
    pub jobs: Option<NonZeroUsize>,
    /// How the bots play the party
    #[arg(long, value_enum, default_value_t = BotStyle::Careful)]
    pub bots: BotStyle,
    #[command(flatten)]
    pub bot_flags: crate::bots::BotFlags,
    /// Write a row for each game, to this file or else in place of the report
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    pub csv: Option<PathBuf>,
    /// Write the report as one web page, to this file or else in place of the text
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    pub html: Option<PathBuf>,
    /// Also list what each of the packs' handlers, actions and tactics costs. The games then run more slowly
    #[arg(long, conflicts_with = "tune")]
    pub profile: bool,
    /// Let --csv and --html replace files that are no earlier reports, and --into a dungeon
    #[arg(long)]
    pub force: bool,
    /// Compare with another dungeon or campaign, on the same seeds
    #[arg(long, value_name = "TARGET", help_heading = "Comparing")]
    pub vs: Option<String>,
    /// Compare with one more pack in play; repeatable
    #[arg(long, value_name = "PACK", help_heading = "Comparing")]
    pub vs_with: Vec<String>,
    /// Compare with a setting changed; repeatable
    #[arg(long, value_name = "PACK.SETTING=VALUE", value_parser = setting, help_heading = "Comparing")]
    pub vs_set: Vec<(String, String)>,
    /// Compare with the packs of this folder in place of those with the same ids; repeatable
    #[arg(long, value_name = "DIR", help_heading = "Comparing")]
    pub vs_mods: Vec<PathBuf>,
    /// Try each value of one figure, as in orc.hp=10..30:5, goblin.count=1,2,4 or orc.damage=d6,2d6
    #[arg(long, value_name = "THING.FIELD=VALUES", value_parser = sweep, group = "seeking", help_heading = "Comparing")]
    pub sweep: Option<SweepFlag>,
    /// Look for a few small changes that each reach the wanted win rate. It changes no file
    #[arg(long, group = "seeking", conflicts_with_all = ["games", "precision", "csv", "html", "vs", "vs_with", "vs_set", "vs_mods"], help_heading = "Comparing")]
    pub tune: bool,
    /// The win rate that a sweep or --tune looks for, in percent
    #[arg(long, value_name = "RATE", default_value = "75", requires = "seeking", value_parser = wanted_rate, help_heading = "Comparing")]
    pub want: f64,
}

impl SimFlags {
    pub fn threads(&self) -> usize {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }
}

impl Sim {
    /// In `sim --csv TARGET`, the word after the flag is no file's name.
    pub fn take_target(&mut self) -> Option<String> {
        let outputs = [(&mut self.flags.csv, "csv"), (&mut self.flags.html, "html")];
        let mut files = outputs.into_iter().filter_map(|(file, ending)| {
            file.as_mut().filter(|file| !is_stdout(file) && file.extension().is_none_or(|own| own != ending))
        });
        self.target.take().or_else(|| Some(std::mem::replace(files.next()?, "-".into()).to_string_lossy().into_owned()))
    }
}

pub fn is_stdout(file: &Path) -> bool {
    file == Path::new("-")
}

fn games(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|games| *games > 0).ok_or("write a whole number, 1 or more")
}

fn precision(text: &str) -> Result<f64, &'static str> {
    rate(text).ok().filter(|share| (0.001..=0.5).contains(share)).ok_or("write a number of points from 0.1 to 50")
}

fn wanted_rate(text: &str) -> Result<f64, &'static str> {
    let is_plain = |share: &f64| *share == 0.0 || *share >= 0.01 || text.ends_with('%');
    Some(rate(text)?).filter(is_plain).ok_or("this is in percent: write 60 for 60%, or 0.6% if that is meant")
}

fn rate(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').parse().ok().filter(|percent| (0.0..=100.0).contains(percent));
    percent.map(|percent: f64| percent / 100.0).ok_or("write a number from 0 to 100")
}

/// What `--sweep` asks for.
#[derive(Clone)]
pub struct SweepFlag {
    pub dungeon: Option<String>,
    pub figure: Figure,
    /// As they are written, from the least.
    pub values: Vec<String>,
}

fn sweep(text: &str) -> Result<SweepFlag, String> {
    let misshapen = || "write it as thing.field=from..to, from..to:step or a,b,c".to_owned();
    let (figure, values) = text.split_once('=').ok_or_else(misshapen)?;
    let (dungeon, figure) =
        figure.split_once('/').map_or((None, figure), |(id, rest)| (Some(id.trim().to_owned()), rest));
    let (of, field) = figure.split_once('.').ok_or_else(misshapen)?;
    let figure = Figure { of: of.trim().to_owned(), field: field.trim().to_owned(), dice: Vec::new() };
    let listed: Vec<String> = values.split(',').map(|value| value.trim().to_owned()).collect();
    let is_dice = |value: &String| value.contains(['d', 'D']) && value.contains(|sign: char| sign.is_ascii_digit());
    let (figure, values) = if listed.iter().any(is_dice) {
        listed.iter().try_for_each(|value| {
            value.parse::<Dice>().map(drop).map_err(|_| format!("`{value}` is not dice; list them as in d6,d8+1,2d6"))
        })?;
        let figure = figure.with_dice(&listed);
        (figure.clone(), figure.dice)
    } else {
        (figure, numbers(values)?.iter().map(i32::to_string).collect())
    };
    if values.len() > MOST_VALUES {
        return Err(format!("a sweep has at most {MOST_VALUES} values; give it a step, as in 10..500:50"));
    }
    Ok(SweepFlag { dungeon, figure, values })
}

fn numbers(values: &str) -> Result<BTreeSet<i32>, String> {
    let whole = |text: &str| text.trim().parse::<i32>().map_err(|_| format!("`{text}` is not a whole number"));
    let Some((from, rest)) = values.split_once("..") else { return values.split(',').map(whole).collect() };
    let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let step = usize::try_from(whole(step)?).ok().filter(|step| *step > 0).ok_or("a step is at least 1")?;
    let (from, to) = (whole(from)?, whole(to)?);
    Ok((from.min(to)..=from.max(to)).step_by(step).take(MOST_VALUES + 1).collect())
}
