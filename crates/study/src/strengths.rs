//! The strengths at which equal players meet, and what the games at each show.

use oddchess_rules::unstable::mechanics::end::DRAW;
use oddchess_stats::{self as stats, Cluster, Estimate};
use serde::Serialize;

use crate::games::GAMES_OF_ARRAY;
use crate::plan::{Key, Task};
use crate::{Part, Study};

/// A game is lopsided if a seat surely scores this far from its share, and fair if none can be `SLIGHT` from it.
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

    pub fn fair_score(&self) -> f64 {
        fair_score(&self.scores)
    }

    /// The seat whose score is farthest from a fair share: of two, the one ahead.
    pub fn outlier(&self) -> usize {
        let distance = |score: &Estimate| match score.value - self.fair_score() {
            edge if self.scores.len() == 2 => edge,
            edge => edge.abs(),
        };
        let farthest = self.scores.iter().enumerate().rev().max_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
        farthest.map_or(0, |(seat, _)| seat)
    }

    pub fn is_outlier_behind(&self) -> bool {
        self.scores[self.outlier()].value < self.fair_score()
    }

    /// How far the outlier's score lies from a fair share, on its own side of that.
    pub fn edge(&self) -> Estimate {
        let (score, fair) = (self.scores[self.outlier()], Estimate::around(self.fair_score(), 0.0));
        if self.is_outlier_behind() { fair.minus(score) } else { score.minus(fair) }
    }
}

/// The score that every seat would have in a fair game.
pub fn fair_score(scores: &[Estimate]) -> f64 {
    scores.iter().map(|score| score.value).sum::<f64>() / scores.len() as f64
}

/// How far the farthest of some scores is from their mean: likeliest, at least, and at most.
pub fn tilt(scores: &[Estimate]) -> Estimate {
    let fair = fair_score(scores);
    let farthest = |gap: &dyn Fn(&Estimate) -> f64| scores.iter().map(gap).fold(0.0, f64::max);
    if fair.is_nan() {
        return Estimate::UNKNOWN;
    }
    Estimate {
        value: farthest(&|score| (score.value - fair).abs()),
        low: farthest(&|score| (score.low - fair).max(fair - score.high)),
        high: farthest(&|score| (score.high - fair).max(fair - score.low)),
    }
}
