//! The estimates and intervals that ratings and studies share.

mod fit;
mod logistic;
mod matrix;
mod profile;

pub use fit::Fit;
pub use logistic::{Model, Row};

use crate::Estimate;

/// The Elo points in one unit of log-odds.
pub const ELO: f64 = 400.0 / std::f64::consts::LN_10;

/// The expected score with a lead in log-odds.
pub fn expected(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

impl Estimate {
    /// A figure about which the games say nothing.
    pub(crate) const UNKNOWN: Self = Self { value: f64::NAN, low: f64::NEG_INFINITY, high: f64::INFINITY };

    /// Whether the value and both ends of its interval are finite.
    pub fn is_bounded(&self) -> bool {
        [self.value, self.low, self.high].iter().all(|figure| figure.is_finite())
    }

    pub(crate) fn around(value: f64, margin: f64) -> Self {
        Self { value, low: value - margin, high: value + margin }
    }

    /// The same on another scale, which must rise with this one.
    pub(crate) fn map(self, scale: impl Fn(f64) -> f64) -> Self {
        Self { value: scale(self.value), low: scale(self.low), high: scale(self.high) }
    }
}
