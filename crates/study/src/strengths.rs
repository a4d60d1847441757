//! The strengths at which equal players meet, and what the games at each show.

use oddchess_rules::unstable::mechanics::end::DRAW;
use oddchess_stats::{self as stats, Cluster, Estimate};
use serde::Serialize;

use crate::games::GAMES_OF_ARRAY;
use crate::plan::{Key, Task};
use crate::{Part, Study};

/// A game is lopsided if a seat surely scores this much beyond its share, and fair if none can be beyond it by `SLIGHT`.
pub const LOPSIDED: f64 = 0.15;
pub const SLIGHT: f64 = 0.08;

#[derive(Clone, Copy, Debug)]
pub struct Strength {
    pub task: Task,
    pub nodes: u64,
}

/// The results of some games between equals.
#[derive(Clone, Debug, Serialize)]
pub struct Results {
    pub games: usize,
    /// By seat.
    pub scores: Vec<Estimate>,
    pub draw_rate: Estimate,
}

impl Study {
    /// The weakest first.
    pub(crate) fn strengths(&self) -> Vec<Strength> {
        let settings = self.settings();
        let others = settings.other_strengths().iter().zip(0..);
        let others = others.map(|(&nodes, index)| Strength { task: Task::Strength(index), nodes });
        let mut all: Vec<_> = others.chain([Strength { task: Task::Balance, nodes: settings.nodes }]).collect();
        all.retain(|_| settings.parts.contains(&Part::Balance));
        all.sort_by_key(|strength| strength.nodes);
        all
    }

    /// The games come in the order of their keys, each with its scores.
    pub(crate) fn results<'a>(&self, games: impl Iterator<Item = (Key, &'a [f64])>) -> Results {
        let together = if self.is_shuffled() { GAMES_OF_ARRAY } else { 1 };
        let games: Vec<_> = games.map(|(key, scores)| ((key.task, key.job / together), scores)).collect();
        let clusters = games.chunk_by(|a, b| a.0 == b.0).map(|games| games.iter().map(|game| game.1).collect());
        Results::of(&clusters.collect::<Vec<_>>(), self.variant.seats().len())
    }
}

impl Results {
    /// The games of one cluster are not independent.
    pub fn of(clusters: &[Vec<&[f64]>], seats: usize) -> Self {
        let share = |measure: &dyn Fn(&[f64]) -> f64| {
            let total = |games: &Vec<&[f64]>| (games.iter().map(|scores| measure(scores)).sum(), games.len() as f64);
            stats::share(&clusters.iter().map(total).collect::<Vec<Cluster>>())
        };
        Self {
            games: clusters.iter().map(Vec::len).sum(),
            scores: (0..seats).map(|seat| share(&|scores| scores[seat])).collect(),
            draw_rate: share(&|scores| scores.iter().all(|&score| score <= DRAW).into()),
        }
    }

    /// The score that every seat would have in a fair game.
    pub fn fair_score(&self) -> f64 {
        self.scores.iter().map(|score| score.value).sum::<f64>() / self.scores.len() as f64
    }

    /// The seat with the best score.
    pub fn leader(&self) -> usize {
        let best = self.scores.iter().enumerate().rev().max_by(|a, b| a.1.value.total_cmp(&b.1.value));
        best.map_or(0, |(seat, _)| seat)
    }

    /// The leader's score beyond a fair share.
    pub fn edge(&self) -> Estimate {
        self.scores[self.leader()].map(|score| score - self.fair_score())
    }
}
