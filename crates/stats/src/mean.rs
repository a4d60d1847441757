//! Means of games that come in clusters, such as the games of one array. The cluster is the sample.

use super::{Estimate, Z};

/// The total of a cluster, and the number of things that it is the total of.
pub type Cluster = (f64, f64);

struct Sums {
    clusters: f64,
    size: f64,
    mean: f64,
    /// The estimated variance of the grand total.
    scatter: f64,
}

impl Sums {
    fn of(clusters: &[Cluster]) -> Option<Self> {
        let (count, size) = (clusters.len() as f64, clusters.iter().map(|cluster| cluster.1).sum::<f64>());
        let mean = clusters.iter().map(|cluster| cluster.0).sum::<f64>() / size;
        let squares: f64 = clusters.iter().map(|(total, size)| (total - mean * size) * (total - mean * size)).sum();
        (size > 0.0).then_some(Self { clusters: count, size, mean, scatter: squares * count / (count - 1.0) })
    }

    /// The 97.5th percentile of Student's distribution, by its expansion in the degrees of freedom. The exact one would
    /// move the figures of stored studies that rest on a few games.
    fn reach(&self) -> f64 {
        let freedom = (self.clusters - 1.0).max(1.0);
        Z + 2.3723 / freedom + 2.8225 / (freedom * freedom) + 5.5 / (freedom * freedom * freedom)
    }
}

/// The mean of something that is never negative, with Student's interval.
pub fn mean(clusters: &[Cluster]) -> Estimate {
    let Some(sums) = Sums::of(clusters) else { return Estimate::UNKNOWN };
    if sums.mean == 0.0 {
        // What never happened has no scatter. Poisson's bound says how rare it is.
        return Estimate { value: 0.0, low: 0.0, high: 40_f64.ln() / sums.size };
    }
    let margin = if sums.clusters > 1.0 { sums.reach() * sums.scatter.sqrt() / sums.size } else { f64::INFINITY };
    Estimate::around(sums.mean, margin).map(|figure| figure.max(0.0))
}

/// A mean of scores from 0 to 1. It has Wilson's interval, for the number of decisive and independent games that would
/// scatter as these do.
pub fn share(clusters: &[Cluster]) -> Estimate {
    let Some(sums) = Sums::of(clusters) else { return Estimate::UNKNOWN };
    let (value, spread) = (sums.mean, sums.mean * (1.0 - sums.mean));
    // As if two decisive games were added, so that a few draws prove nothing.
    let games = match sums.clusters {
        ..=1.0 => 1.0,
        _ => sums.size * (sums.size * spread + 0.5) / (sums.scatter + 0.5),
    };
    let pull = sums.reach() * sums.reach() / games;
    let (middle, margin) = (value + pull / 2.0, (pull * spread + pull * pull / 4.0).sqrt());
    let end = |end: f64| end / (1.0 + pull);
    Estimate { value, low: end(middle - margin).clamp(0.0, value), high: end(middle + margin).clamp(value, 1.0) }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn the_interval_of_a_score_holds_the_truth_93_to_97_times_in_100() {
        const SIMULATIONS: usize = 4000;
        let mut random = ChaCha8Rng::seed_from_u64(1);
        // The last case is a shuffled game, in which each array moves the score of its eight games up or down.
        for (truth, draws, clusters, games, tilt) in
            [(0.55, 0.2, 540, 1, 0.0), (0.52, 0.88, 200, 1, 0.0), (0.85, 0.0, 100, 1, 0.0), (0.5, 0.2, 60, 8, 0.3)]
        {
            let mut cluster = |_| {
                let wins = truth - draws / 2.0 + if random.random() { tilt } else { -tilt };
                let score = |luck: f64| if luck < draws { 0.5 } else { f64::from(luck < draws + wins) };
                ((0..games).map(|_| score(random.random())).sum(), f64::from(games))
            };
            let found = (0..SIMULATIONS).map(|_| share(&(0..clusters).map(&mut cluster).collect::<Vec<_>>()));
            let held = found.filter(|it| (it.low..=it.high).contains(&truth)).count() as f64 / SIMULATIONS as f64;
            println!("a score of {truth}: {held}");
            assert!((0.93..=0.97).contains(&held), "{held} for a score of {truth}");
        }
    }

    #[test]
    fn a_mean_has_students_interval() {
        // The mean of 1 to 10 is 5.5, its standard error 0.9574, and Student's figure for 9 degrees 2.262.
        let found = mean(&(1..=10).map(|value| (value.into(), 1.0)).collect::<Vec<_>>());
        assert!((found.low - 3.334).abs() < 0.01 && (found.high - 7.666).abs() < 0.01, "{found:?}");
    }
}
