//! The estimates and intervals that ratings and studies share.
//!
//! This crate is a part of the `oddchess` program. Its API may change in any release.

mod clustered;
mod estimate;
mod fit;
mod logistic;
mod matrix;
mod mean;
mod profile;

pub use clustered::Clustered;
pub use estimate::{Estimate, Z};
pub use fit::Fit;
pub use logistic::{Model, Row};
pub use mean::{Cluster, mean, share};

/// The Elo points in one unit of log-odds.
pub const ELO: f64 = 400.0 / std::f64::consts::LN_10;

/// The expected score with a lead in log-odds.
pub fn expected(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}
