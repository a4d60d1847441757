//! The sequential probability ratio test: a match that stops as soon as it has shown enough.

use crate::Tally;

/// The chance of each wrong decision.
const ERROR_RATE: f64 = 0.05;

/// A test between two leads in Elo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    /// The lead that would not be worth having.
    pub low: f64,
    /// The lead that would.
    pub high: f64,
}

/// Which lead the results support.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// [`Sprt::high`].
    Passed,
    /// [`Sprt::low`].
    Failed,
}

impl Sprt {
    /// The test ends once the log-likelihood ratio lies this far from 0.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The log-likelihood ratio, with the rounds' mean taken to be normal.
    pub fn ratio(&self, tally: &Tally) -> f64 {
        let Some((mean, variance)) = tally.moments() else { return 0.0 };
        let (low, high) = (tally.expected_share(self.low), tally.expected_share(self.high));
        tally.rounds as f64 * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// `None` while more games are needed.
    pub fn decision(&self, tally: &Tally) -> Option<Decision> {
        let ratio = self.ratio(tally);
        (ratio.abs() >= Self::bound()).then_some(if ratio > 0.0 { Decision::Passed } else { Decision::Failed })
    }
}
