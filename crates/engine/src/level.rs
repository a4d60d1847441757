//! The ten levels. The lower ones err as people do: they look less far, misjudge moves, and overlook replies.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::value::Value;
use crate::{Limits, Options};

struct Level {
    depth: u32,
    nodes: u64,
    /// The most by which it misjudges a move, either way.
    misjudgement: Value,
    /// On how many moves in a hundred it does not ask what can be captured at the end of a line.
    carelessness: u32,
}

const BELOW_FULL_STRENGTH: [Level; 9] = [
    Level { depth: 1, nodes: 500, misjudgement: 250, carelessness: 60 },
    Level { depth: 1, nodes: 500, misjudgement: 160, carelessness: 20 },
    Level { depth: 2, nodes: 1_000, misjudgement: 120, carelessness: 5 },
    Level { depth: 3, nodes: 2_000, misjudgement: 80, carelessness: 0 },
    Level { depth: 4, nodes: 4_000, misjudgement: 50, carelessness: 0 },
    Level { depth: 6, nodes: 7_000, misjudgement: 30, carelessness: 0 },
    Level { depth: 8, nodes: 12_000, misjudgement: 15, carelessness: 0 },
    Level { depth: 12, nodes: 22_000, misjudgement: 8, carelessness: 0 },
    Level { depth: 16, nodes: 40_000, misjudgement: 4, carelessness: 0 },
];

/// A level's faults on one move. They follow from the seed and the position alone.
pub struct Faults {
    level: Option<&'static Level>,
    pub is_careless: bool,
    pub random: ChaCha8Rng,
}

impl Faults {
    pub fn new(options: &Options, position_key: u64) -> Self {
        let level = BELOW_FULL_STRENGTH.get(usize::from(options.level) - 1);
        let mut random = ChaCha8Rng::seed_from_u64(options.seed);
        random.set_stream(position_key);
        Self { level, is_careless: level.is_some_and(|level| random.random_ratio(level.carelessness, 100)), random }
    }

    pub fn narrow(&self, limits: &Limits) -> Limits {
        let Some(level) = self.level else { return limits.clone() };
        Limits {
            depth: Some(limits.depth.map_or(level.depth, |depth| depth.min(level.depth))),
            nodes: Some(limits.nodes.map_or(level.nodes, |nodes| nodes.min(level.nodes))),
            ..limits.clone()
        }
    }

    /// How much better than it is the next move looks. Small errors are the commonest.
    pub fn misjudge(&mut self) -> Value {
        let most = self.level.map_or(0, |level| level.misjudgement);
        self.random.random_range(0..=most) - self.random.random_range(0..=most)
    }
}
