//! What is asked of a training.

use std::ops::RangeInclusive;
use std::time::Duration;

use oddchess_arena::Shard;
use oddchess_engine::unstable::Architecture;
use oddchess_nets::Nets;

use crate::TrainError;

/// How a net is trained.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// How long the run lasts once it has read the earlier games (default 20 minutes).
    pub time: Duration,
    /// Ends it earlier, after so many rounds.
    pub rounds: Option<u32>,
    /// How many games are played at once (default 1).
    pub threads: usize,
    /// A search begins no further iteration once it has looked at so many positions.
    pub nodes: u64,
    /// The hidden units of a new net, one of [`Self::UNITS`].
    pub units: usize,
    /// The moves of the latest games that are kept, on disk and in memory.
    pub window: u64,
    /// Decides the openings, and all else that is random.
    pub seed: u64,
    /// The net to improve on, unless the run's own file already has one.
    pub from: Nets,
    /// Only plays games, as this share of a run that is spread over machines.
    pub shard: Option<Shard>,
}

impl Settings {
    /// The range of [`Self::nodes`].
    pub const NODES: RangeInclusive<u64> = 1..=10_000_000;
    /// The range of [`Self::window`].
    pub const WINDOW: RangeInclusive<u64> = 1_000..=500_000_000;
    /// The choices for [`Self::units`].
    pub const UNITS: &[usize] = &Architecture::WIDTHS;

    pub(crate) fn check(&self) -> Result<(), TrainError> {
        let refuse = |cause| Err(TrainError::Settings(cause));
        for (name, value, range) in [("nodes", self.nodes, Self::NODES), ("moves kept", self.window, Self::WINDOW)] {
            if !range.contains(&value) {
                return refuse(format!("the number of {name} must be from {} to {}", range.start(), range.end()));
            }
        }
        if !Self::UNITS.contains(&self.units) {
            return refuse(format!("the number of units must be one of {:?}", Self::UNITS));
        }
        Ok(())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(20 * 60),
            rounds: None,
            threads: 1,
            nodes: 120,
            units: 128,
            window: 6_000_000,
            seed: 0,
            from: Nets::Auto,
            shard: None,
        }
    }
}
