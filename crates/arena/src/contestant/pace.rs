use std::ops::RangeInclusive;
use std::time::Duration;

use oddchess_engine::Limits;
use oddchess_table::TimeControl;

/// How long a contestant may think. Every limit that is given applies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pace {
    /// Nodes for each move.
    pub nodes: Option<u64>,
    /// Plies to look ahead.
    pub depth: Option<u32>,
    /// Time for each move.
    pub time: Option<Duration>,
    /// A clock, on which he can lose.
    pub clock: Option<TimeControl>,
}

impl Pace {
    /// The range of [`Self::nodes`].
    pub const NODES: RangeInclusive<u64> = 1..=1_000_000_000;

    pub(crate) fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        (limits.nodes, limits.depth, limits.time) = (self.nodes, self.depth, self.time);
        limits
    }
}
