//! A sequential probability ratio test on paired wins and losses.
//!
//! The *gain* is the share of deals that the new version wins, less the old one's share. The test
//! weighs a low gain against a high one. How often the two versions differ is not known, so each
//! hypothesis gets the rate that suits it best: this is the generalised test.

use std::fmt;
use std::str::FromStr;

/// How often a gain at the low bound passes, and how often one at the high bound is refused.
pub const ERROR_RATE: f64 = 0.05;

/// The two gains that are told apart, as shares of the deals.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    low: f64,
    high: f64,
}

/// From two numbers of points, such as `0,2`.
impl FromStr for Bounds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Bounds, Self::Err> {
        let share = |points: &str| points.trim().parse::<f64>().ok().map(|points| points / 100.0);
        let bounds = text
            .split_once(',')
            .and_then(|(low, high)| Some(Bounds { low: share(low)?, high: share(high)? }));
        bounds
            .filter(|&Bounds { low, high }| -0.5 <= low && low < high && high <= 0.5)
            .ok_or("give a low gain and a higher one, in points from -50 to 50, such as 0,2")
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+.1} against {:+.1} points", 100.0 * self.low, 100.0 * self.high)
    }
}

/// Deals, by who won them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub only_old: u64,
    pub only_new: u64,
    pub both: u64,
    pub neither: u64,
}

impl Tally {
    pub fn add(&mut self, old_won: bool, new_won: bool) {
        *match (old_won, new_won) {
            (true, false) => &mut self.only_old,
            (false, true) => &mut self.only_new,
            (true, true) => &mut self.both,
            (false, false) => &mut self.neither,
        } += 1;
    }

    pub fn deals(&self) -> u64 {
        self.only_old + self.only_new + self.both + self.neither
    }

    /// The logarithm of the greatest likelihood that these results have under a gain.
    fn log_likelihood(&self, gain: f64) -> f64 {
        let (ahead, behind) = if gain < 0.0 {
            (self.only_old, self.only_new)
        } else {
            (self.only_new, self.only_old)
        };
        let [ahead, behind, alike, deals] =
            [ahead, behind, self.both + self.neither, self.deals()].map(|count| count as f64);
        // The three outcomes have chances q + gain, q and 1 - 2q - gain. The likelihood's slope in q
        // is zero at the larger root of a quadratic.
        let gain = gain.abs();
        let linear = (ahead + behind) * (1.0 - gain) - 2.0 * gain * (behind + alike);
        let q = (linear + (linear.powi(2) + 8.0 * deals * behind * gain * (1.0 - gain)).sqrt())
            / (4.0 * deals);
        let term = |count: f64, chance: f64| if count > 0.0 { count * chance.ln() } else { 0.0 };
        term(ahead, q + gain) + term(behind, q) + term(alike, 1.0 - 2.0 * q - gain)
    }

    /// The log-likelihood ratio of the high gain to the low one, scaled so that the new version
    /// passes at 1 and is refused at -1.
    pub fn evidence(&self, bounds: Bounds) -> f64 {
        let ratio = self.log_likelihood(bounds.high) - self.log_likelihood(bounds.low);
        ratio / ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// Whether the new version passes. `None` while more deals are needed.
    pub fn decision(&self, bounds: Bounds) -> Option<bool> {
        let evidence = self.evidence(bounds);
        (evidence.abs() >= 1.0).then_some(evidence > 0.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally { only_old, only_new, both, .. } = *self;
        let [old, new] =
            [only_old, only_new].map(|only| 100.0 * (both + only) as f64 / self.deals() as f64);
        write!(
            f,
            "{} deals: old {old:.1}%, new {new:.1}%; only the old won {only_old}, only the new {only_new}",
            self.deals()
        )
    }
}
