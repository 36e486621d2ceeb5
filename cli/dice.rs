//! `delvekit roll` and `delvekit odds`

use std::process::ExitCode;

use clap::Args;
use delvekit_engine::{Dice, DiceError, Face, Problem, Problems};
use delvekit_game::game::Loader;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::common::{Common, Done};
use crate::output;

const MOST_ROWS: usize = 40;
const BAR: f64 = 40.0;
/// In a long histogram, totals at either end that are together rarer than this share a row.
const TAIL: f64 = 0.000_5;

#[derive(Args)]
pub struct Expression {
    /// One sum of dice, such as 2d6+1, 4d6dl1, d6! or 6d10>=8. For a pack's own dice, name the pack in --with
    #[arg(required = true, value_name = "EXPR", allow_negative_numbers = true)]
    words: Vec<String>,
}

impl Expression {
    fn refuse(&self, error: &DiceError) -> Problems {
        Problem::new(format!("`{}`: {error}", self.words.join(" "))).into()
    }

    fn dice(&self, common: &Common) -> Result<Dice, Problems> {
        let request = common.request("");
        let content = match request.with.last() {
            Some(pack) => Loader::content(&common.library(), &request.clone().at(pack))?.1,
            None => Default::default(),
        };
        content.read_dice(&self.words.join(" "), || None).map_err(|error| self.refuse(&error))
    }

    pub fn odds(self, common: &Common) -> Done {
        let dice = self.dice(common)?;
        let odds = dice.odds().map_err(|error| self.refuse(&error))?;
        let chances = odds.chances().collect();
        let told = Told { min: dice.min(), max: dice.max(), mean: odds.mean(), cut_off: dice.explodes(), chances };
        if common.json {
            output::json(&told);
        } else {
            output::line(format!("{dice:#}: from {} to {}, {} on average", told.min, told.max, trimmed(told.mean)));
            if told.cut_off {
                output::line(
                    "Runs of explosions are cut off where a longer one is rarer than one in a million million.",
                );
            }
            histogram(&told.chances);
        }
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(Serialize)]
struct Told {
    min: i64,
    max: i64,
    mean: f64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    cut_off: bool,
    #[serde(serialize_with = "in_order")]
    chances: Vec<(i64, f64)>,
}

fn in_order<S: Serializer>(chances: &[(i64, f64)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(chances.iter().copied())
}

fn trimmed(number: f64) -> String {
    format!("{number:.3}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// Never 0% or 100% for what is not.
fn percent(chance: f64, is_certain: bool) -> String {
    match chance * 100.0 {
        _ if is_certain => "100%".to_owned(),
        ..0.01 => "<0.01%".to_owned(),
        99.99.. => ">99.99%".to_owned(),
        share => format!("{share:.2}%"),
    }
}

/// How many totals, from the first on, are together too rare for rows of their own.
fn tail<'a>(chances: impl Iterator<Item = &'a (i64, f64)>) -> usize {
    let mut sum = 0.0;
    let is_rare = |(_, chance): &&(i64, f64)| {
        sum += chance;
        sum < TAIL
    };
    chances.take_while(is_rare).count()
}

fn histogram(chances: &[(i64, f64)]) {
    let is_long = chances.len() > MOST_ROWS;
    let [low, high] = if is_long { [tail(chances.iter()), tail(chances.iter().rev())] } else { [0, 0] };
    let (first, rest) = chances.split_at(low);
    let (middle, last) = rest.split_at(rest.len() - high);
    let step = middle.len().div_ceil(MOST_ROWS - if is_long { 2 } else { 0 }).max(1);
    let row = |totals: &[(i64, f64)]| {
        let (from, to) = (totals.first()?.0, totals.last()?.0);
        let label = if from == to { from.to_string() } else { format!("{from} to {to}") };
        Some((label, totals.iter().map(|(_, chance)| chance).sum::<f64>()))
    };
    let rows: Vec<(String, f64)> =
        [first].into_iter().chain(middle.chunks(step)).chain([last]).filter_map(row).collect();
    let width = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0).max("Total".len());
    let tallest = rows.iter().map(|(_, chance)| *chance).fold(0.0, f64::max);
    output::line(format!("{:>width$} {:>8} {:>9}", "Total", "Chance", "At least"));
    for (index, (label, chance)) in rows.iter().enumerate() {
        let at_least = percent(rows[index..].iter().map(|(_, chance)| chance).sum(), index == 0);
        let exactly = percent(*chance, rows.len() == 1);
        let bar = "#".repeat((chance / tallest * BAR).round() as usize);
        output::line(format!("{label:>width$} {exactly:>8} {at_least:>9}  {bar}").trim_end());
    }
}

#[derive(Args)]
pub struct Roll {
    #[command(flatten)]
    expression: Expression,
    /// How many times
    #[arg(short = 'n', long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    times: u32,
}

impl Roll {
    pub fn run(self, common: &Common) -> Done {
        let dice = self.expression.dice(common)?;
        let seed = common.seed_or_fresh();
        for roll in delvekit_game::dice::rolls(&dice, seed).take(self.times as usize) {
            let total = roll.natural + dice.constant();
            let faces = roll.faces.iter().map(i32::to_string).collect::<Vec<_>>().join(", ");
            if common.json {
                let mut told = json!({ "dice": dice.to_string(), "total": total, "faces": roll.faces, "seed": seed });
                if !roll.shown.is_empty() {
                    told["shown"] = json!(roll.shown);
                }
                output::json(&told);
            } else if !roll.shown.is_empty() {
                output::line(format!("{dice:#}: {total} {}", Face::list(roll.shown.iter().map(|face| &**face))));
            } else if faces.is_empty() || faces == total.to_string() {
                output::line(format!("{dice}: {total}"));
            } else {
                output::line(format!("{dice}: {total} (rolled {faces})"));
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
