//! The estimates and intervals that ratings and studies share.

mod clustered;
mod fit;
mod logistic;
mod matrix;
mod mean;
mod profile;

pub use clustered::Clustered;
pub use fit::Fit;
pub use logistic::{Model, Row};
pub use mean::{Cluster, mean, share};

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

    /// The sum with an independent estimate. The margins on each side add as squares.
    pub(crate) fn plus(self, other: Self) -> Self {
        let value = self.value + other.value;
        let low = value - (self.value - self.low).hypot(other.value - other.low);
        let high = value + (self.high - self.value).hypot(other.high - other.value);
        if value.is_finite() { Self { value, low, high } } else { Self::UNKNOWN }
    }

    pub(crate) fn minus(self, other: Self) -> Self {
        self.plus(Self { value: -other.value, low: -other.high, high: -other.low })
    }

    /// The same on another scale, which must rise with this one.
    pub(crate) fn map(self, scale: impl Fn(f64) -> f64) -> Self {
        Self { value: scale(self.value), low: scale(self.low), high: scale(self.high) }
    }
}
