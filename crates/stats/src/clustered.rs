//! Intervals for a fit whose rows come in clusters, such as the positions of one game. The noise is measured from
//! cluster to cluster (the sandwich estimator), so rows within one may depend on each other in any way.

use super::{Estimate, Fit, Row, Z};

/// A fit's unknowns, with the noise that its clusters show.
pub struct Clustered {
    /// The finite ones.
    values: Vec<Option<f64>>,
    covariance: Vec<Vec<f64>>,
}

impl Clustered {
    /// The clusters must hold the same games as the fit's rows.
    pub fn new(fit: &Fit, clusters: impl Iterator<Item = Vec<Row>>) -> Self {
        let size = fit.classes().len();
        let (mut covariance, mut count) = (vec![vec![0.0; size]; size], 0.0);
        for pull in clusters.map(|rows| fit.pull(&rows)) {
            count += 1.0;
            for (row, left) in covariance.iter_mut().zip(&pull) {
                row.iter_mut().zip(&pull).for_each(|(sum, right)| *sum += left * right);
            }
        }
        let values: Vec<_> = (0..size).map(|index| fit.value(&[(index, 1.0)])).collect();
        // The estimator runs low with few clusters for each unknown, and with very few it says nothing.
        let freedom = (count - 3.0 * values.iter().flatten().count() as f64).max(0.0);
        covariance.iter_mut().flatten().for_each(|sum| *sum *= count / freedom);
        Self { values: values.into_iter().map(|value| value.filter(|_| freedom > 0.0)).collect(), covariance }
    }

    /// One unknown.
    pub fn estimate(&self, index: usize) -> Estimate {
        let around = |value| Estimate::around(value, Z * self.covariance[index][index].sqrt());
        self.values[index].map_or(Estimate::UNKNOWN, around)
    }

    /// One unknown divided by another, with Fieller's interval. That is unbounded if the divisor could be zero.
    pub fn ratio(&self, dividend: usize, divisor: usize) -> Estimate {
        let (Some(top), Some(bottom)) = (self.values[dividend], self.values[divisor]) else { return Estimate::UNKNOWN };
        let noise = |one: usize, other: usize| Z * Z * self.covariance[one][other];
        // The ratios r for which `top - r * bottom` is within its noise lie between the roots of a quadratic.
        let a = bottom * bottom - noise(divisor, divisor);
        let (b, c) = (top * bottom - noise(dividend, divisor), top * top - noise(dividend, dividend));
        let (value, root) = (top / bottom, (b * b - a * c).max(0.0).sqrt());
        if a > 0.0 {
            Estimate { value, low: (b - root) / a, high: (b + root) / a }
        } else {
            Estimate { value, ..Estimate::UNKNOWN }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{Model, expected};

    #[test]
    fn the_interval_of_a_ratio_holds_the_truth_though_each_game_is_counted_many_times() {
        const SIMULATIONS: usize = 1000;
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut game = |_| {
            let (pawns, knights) = (f64::from(random.random_range(-4..=4)), f64::from(random.random_range(-1..=1)));
            let mut row = Row::new(vec![(0, pawns), (1, knights)], 0.0);
            let score = f64::from(random.random_bool(expected(0.5 * pawns + 1.5 * knights)));
            (0..random.random_range(1..=12)).for_each(|_| row.count(score));
            row
        };
        let holds = |_: &usize| {
            let rows: Vec<_> = (0..200).map(&mut game).collect();
            let fit = Fit::new(Model { size: 2, rows: rows.clone() });
            let found = Clustered::new(&fit, rows.into_iter().map(|row| vec![row])).ratio(1, 0);
            (found.low..=found.high).contains(&3.0)
        };
        let held = (0..SIMULATIONS).filter(holds).count() as f64 / SIMULATIONS as f64;
        println!("a ratio: {held}");
        assert!((0.93..=0.97).contains(&held), "{held}");
    }
}
