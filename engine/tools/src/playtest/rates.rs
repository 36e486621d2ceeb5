//! A win rate with its uncertainty, and whether two of them really differ.

use std::fmt;

use serde::Serialize;

/// Standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.959_964;

/// A share as people read it. Only all and none are shown as 100% and 0%.
pub fn percent(share: f64) -> String {
    match share {
        0.0 | 1.0 => format!("{:.0}%", 100.0 * share),
        _ => format!("{:.1}%", (100.0 * share).clamp(0.1, 99.9)),
    }
}

/// A win rate, with the range in which the true rate is likely to lie.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rate {
    /// The share of the games that were won, from 0 to 1.
    #[serde(rename = "win_rate")]
    pub share: f64,
    /// Wilson's 95% interval, which stays honest near 0 and 1.
    #[serde(rename = "win_interval")]
    pub interval: [f64; 2],
}

impl Rate {
    /// The rate of so many wins in so many games. With no games the share is 0, and the interval is from 0 to 1.
    pub fn of(wins: u64, games: u64) -> Rate {
        if games == 0 {
            return Rate { share: 0.0, interval: [0.0, 1.0] };
        }
        let (won, all) = (wins as f64, games as f64);
        let centre = won + Z * Z / 2.0;
        let reach = Z * (won * (all - won) / all + Z * Z / 4.0).sqrt();
        let [low, high] = [centre - reach, centre + reach].map(|end| end / (all + Z * Z));
        Rate { share: won / all, interval: [if wins == 0 { 0.0 } else { low }, if wins == games { 1.0 } else { high }] }
    }

    /// The interval as people read it, such as `40.4% to 59.6%`.
    pub fn range(&self) -> String {
        format!("{} to {}", percent(self.interval[0]), percent(self.interval[1]))
    }
}

/// The value whose rate is nearest to the one wanted; of several, the one nearest to `now`.
pub fn nearest(points: impl IntoIterator<Item = (i32, Rate)>, wanted: f64, now: i32) -> Option<(i32, Rate)> {
    let miss = |(value, rate): &(i32, Rate)| ((rate.share - wanted).abs(), value.abs_diff(now));
    points.into_iter().min_by(|a, b| miss(a).0.total_cmp(&miss(b).0).then(miss(a).1.cmp(&miss(b).1)))
}

/// Why a sweep's nearest value is no answer, if it is not.
pub fn doubt(rates: impl IntoIterator<Item = Rate>, wanted: f64) -> Option<&'static str> {
    let rates: Vec<Rate> = rates.into_iter().collect();
    let all = |holds: &dyn Fn([f64; 2]) -> bool| rates.iter().all(|rate| holds(rate.interval));
    match rates.first()?.share {
        first if rates.len() > 1 && rates.iter().all(|rate| rate.share == first) => Some("every value wins as often"),
        _ if all(&|[low, _]| low > wanted) => Some("every value is easier than wanted"),
        _ if all(&|[_, high]| high < wanted) => Some("every value is harder than wanted"),
        _ => None,
    }
}

/// How one run's win rate differs from another's on the same seeds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Difference {
    /// How many seeds both runs played.
    pub games: u64,
    /// The other run's rate over those games.
    pub from: f64,
    /// This run's rate less the other's, from -1 to 1.
    pub change: f64,
    /// Agresti and Min's 95% interval for paired games.
    pub interval: [f64; 2],
    /// Games that only this run won.
    pub gained: u64,
    /// Games that only the other run won.
    pub lost: u64,
    /// The interval holds zero.
    pub noise: bool,
}

impl Difference {
    /// Each pair says whether this run won a game, and whether the other did.
    pub fn of(pairs: impl Iterator<Item = (bool, bool)>) -> Difference {
        let mut games = 0u64;
        let mut won = 0u64;
        let mut gained = 0u64;
        let mut lost = 0u64;
        for (own, other) in pairs {
            games += 1;
            won += u64::from(other);
            gained += u64::from(own && !other);
            lost += u64::from(other && !own);
        }
        let all = games as f64 + 2.0;
        let lead = gained as f64 - lost as f64;
        let reach = Z * ((gained + lost + 1) as f64 - lead * lead / all).sqrt();
        let interval = [lead - reach, lead + reach].map(|end| (end / all).clamp(-1.0, 1.0));
        let [from, change] = [won as f64, lead].map(|count| count / games.max(1) as f64);
        Difference { games, from, change, interval, gained, lost, noise: interval[0] <= 0.0 && interval[1] >= 0.0 }
    }
}

impl Difference {
    /// Why it is not to be believed, if it is not. Noise that is ten points wide may well hide a real change.
    pub fn doubt(&self) -> Option<&'static str> {
        let is_wide = self.interval[1] - self.interval[0] > 0.1;
        self.noise.then_some(if is_wide { "too few games to tell from noise" } else { "no more than noise" })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [change, low, high] = [self.change, self.interval[0], self.interval[1]].map(|share| 100.0 * share);
        if self.gained + self.lost == 0 {
            return write!(out, "no difference: the same games are won");
        }
        let verdict = self.doubt().unwrap_or("a real difference");
        write!(out, "{change:+.1} points (95% interval {low:+.1} to {high:+.1}): {verdict}")
    }
}

/// 10000 as `10,000`.
pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn near(found: [f64; 2], expected: [f64; 2]) -> bool {
        found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-4)
    }

    /// The roots of (p - 0.5)² = 3.8415 p (1 - p) / 100, and 3.8415 / (20 + 3.8415).
    #[test]
    fn wilson_intervals() {
        assert!(near(Rate::of(50, 100).interval, [0.4038, 0.5962]));
        assert!(near(Rate::of(0, 20).interval, [0.0, 0.1611]));
        assert!(near(Rate::of(20, 20).interval, [0.8389, 1.0]));
    }

    fn paired(both: usize, gained: usize, lost: usize) -> Difference {
        let run = |count, pair| std::iter::repeat_n(pair, count);
        Difference::of(run(both, (true, true)).chain(run(gained, (true, false))).chain(run(lost, (false, true))))
    }

    /// (20 ± 1.96 √(31 - 400 / 102)) / 102
    #[test]
    fn a_difference_is_noise_when_its_interval_holds_zero() {
        let real = paired(70, 25, 5);
        assert!(near(real.interval, [0.0961, 0.2961]) && !real.noise, "{real:?}");
        assert_eq!((real.from, real.change), (0.75, 0.2));
        assert!(paired(70, 17, 13).noise && paired(100, 0, 0).noise);
    }

    #[test]
    fn a_rare_loss_is_not_rounded_away() {
        assert_eq!([0.9999, 1.0, 0.0001, 0.0].map(percent), ["99.9%", "100%", "0.1%", "0%"]);
    }
}
