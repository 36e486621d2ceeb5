//! The flags of `delvekit sim`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use delvekit_document::Figure;

use crate::common::setting;

/// The most values in one sweep.
const MOST_VALUES: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum BotStyle {
    Careful,
    Careless,
    Both,
}

#[derive(Args)]
pub struct Sim {
    /// A dungeon or a campaign: pack:id, or the path of its file
    pub target: String,
    /// How many games to play; game k has the seed --seed plus k
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1000, value_parser = games)]
    pub games: u64,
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
    pub pins: crate::bots::Pins,
    /// Write a row for each game, to this file or else in place of the report
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    pub csv: Option<PathBuf>,
    /// Write the report as one web page, to this file or else in place of the text
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    pub html: Option<PathBuf>,
    /// Let --csv and --html replace files that are no earlier reports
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
    /// Try each value of one figure, as in orc.hp=10..30:5 or goblin.count=1,2,4
    #[arg(long, value_name = "THING.FIELD=VALUES", value_parser = sweep, help_heading = "Comparing")]
    pub sweep: Option<(Figure, Vec<i32>)>,
    /// The win rate that a sweep looks for, in percent
    #[arg(long, value_name = "RATE", default_value = "75", requires = "sweep", value_parser = rate, help_heading = "Comparing")]
    pub want: f64,
}

fn games(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|games| *games > 0).ok_or("write a whole number, 1 or more")
}

fn rate(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').parse().ok().filter(|percent| (0.0..=100.0).contains(percent));
    percent.map(|percent: f64| percent / 100.0).ok_or("write a number from 0 to 100")
}

fn sweep(text: &str) -> Result<(Figure, Vec<i32>), String> {
    let misshapen = || "write it as thing.field=from..to, from..to:step or a,b,c".to_owned();
    let (figure, values) = text.split_once('=').ok_or_else(misshapen)?;
    let (of, field) = figure.rsplit_once('.').ok_or_else(misshapen)?;
    let whole = |text: &str| text.trim().parse::<i32>().map_err(|_| format!("`{text}` is not a whole number"));
    let mut values: Vec<i32> = match values.split_once("..") {
        Some((from, rest)) => {
            let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
            let step = usize::try_from(whole(step)?).ok().filter(|step| *step > 0).ok_or("a step is at least 1")?;
            let (from, to) = (whole(from)?, whole(to)?);
            (from.min(to)..=from.max(to)).step_by(step).take(MOST_VALUES + 1).collect()
        }
        None => values.split(',').map(whole).collect::<Result<_, _>>()?,
    };
    values.sort_unstable();
    values.dedup();
    if values.len() > MOST_VALUES {
        return Err(format!("a sweep has at most {MOST_VALUES} values; give it a step, as in 10..500:50"));
    }
    Ok((Figure { of: of.trim().to_owned(), field: field.trim().to_owned() }, values))
}
