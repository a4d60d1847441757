//! The likeliest values of a model, with no prior, and what the games can and cannot tell about them.

use std::collections::HashMap;

use super::logistic::{Model, Row, slope};
use super::matrix::{Factor, Terms, dense, total};
use super::profile::Profile;
use super::{Estimate, Z};

/// With more unknowns than this, profiles take too long, and a finite estimate gets Wald's interval.
const MOST_PROFILED: usize = 100;

/// The likeliest values of the unknowns of a [`Model`].
pub struct Fit {
    model: Model,
    values: Vec<f64>,
    /// The variance of a score, as a share of what it would be without draws.
    dispersion: f64,
    information: Factor,
    /// The directions in which the unknowns can move without changing any lead.
    unseen: Vec<Vec<f64>>,
    /// The same, but for the leads that are infinite.
    unbounded: Vec<Vec<f64>>,
    classes: Vec<usize>,
}

impl Fit {
    /// Unknowns that the games leave open or infinite are allowed.
    pub fn new(model: Model) -> Self {
        let mut values = vec![0.0; model.size];
        model.maximise(&mut values, &[], 1e-11);
        let is_certain = |row: &Row| [0.0, row.games].contains(&row.points) && row.weight(&values) < 1e-8;
        let open = |row: &Row| f64::from(!is_certain(row));
        let unbounded = model.matrix(0.0, open).factor(1e-9).null_space();
        let sum = |figure: &dyn Fn(&Row) -> f64| model.rows.iter().map(|row| open(row) * figure(row)).sum::<f64>();
        let (games, fitted) = (sum(&|row| row.games), (model.size - unbounded.len()) as f64);
        // A fit understates the scatter by a game for each unknown. Two decisive games more keep a few draws from
        // proving anything.
        let scatter = sum(&|row| row.weight(&values)) * games / (games - fitted).max(0.5) + 0.5;
        Self {
            dispersion: (1.0 - sum(&|row| row.calm) / scatter).max(1.0 / (games + 1.0)),
            information: model.matrix(0.0, |row| open(row) * row.weight(&values)).factor(1e-11),
            unseen: model.matrix(0.0, |_| 1.0).factor(1e-9).null_space(),
            classes: classes(model.size, &unbounded),
            unbounded,
            values,
            model,
        }
    }

    /// For each unknown, the first of those from which it lies at a known and finite distance.
    pub fn classes(&self) -> &[usize] {
        &self.classes
    }

    /// Whether a sum could be told at all from games like these, whatever their results.
    pub fn sees(&self, sum: &Terms) -> bool {
        is_steady(sum, &self.unseen)
    }

    /// The likeliest value of a sum, if it is finite.
    pub fn value(&self, sum: &Terms) -> Option<f64> {
        is_steady(sum, &self.unbounded).then(|| total(sum, &self.values))
    }

    /// A sum of unknowns with its interval. If the sum is infinite, the interval is a one-sided bound.
    pub fn estimate(&self, sum: &Terms) -> Estimate {
        let Some(value) = self.value(sum) else { return self.bound(sum).unwrap_or(Estimate::UNKNOWN) };
        let variance = self.information.inverse_square(dense(sum, self.model.size));
        let margin = Z * (self.dispersion * variance).sqrt();
        if self.model.size > MOST_PROFILED || margin < 1e-6 {
            return Estimate::around(value, margin);
        }
        let profile = Profile::new(&self.model, &self.values, sum, self.dispersion * Z * Z / 2.0);
        Estimate { value, low: profile.end(-margin), high: profile.end(margin) }
    }

    /// By how much some of the model's rows have moved each unknown.
    pub(super) fn pull(&self, rows: &[Row]) -> Vec<f64> {
        self.information.solve(slope(rows, &self.values))
    }

    /// The bound lies where results like these would come once in twenty times.
    fn bound(&self, sum: &Terms) -> Option<Estimate> {
        let free = self.entangled(sum.first().filter(|_| self.sees(sum))?.0)?;
        let split = |terms: &Terms| {
            let place = |&(index, factor): &(usize, f64)| Some((free.binary_search(&index).ok()?, factor));
            let held: Vec<_> = terms.iter().copied().filter(|term| place(term).is_none()).collect();
            (terms.iter().filter_map(place).collect::<Vec<_>>(), total(&held, &self.values))
        };
        let narrow = |row: &Row| {
            let (terms, held) = split(&row.terms);
            (!terms.is_empty()).then_some(Row { terms, offset: row.offset + held, ..*row })
        };
        let model = Model { size: free.len(), rows: self.model.rows.iter().filter_map(narrow).collect() };
        let (values, (sum, held)): (Vec<_>, _) = (free.iter().map(|&index| self.values[index]).collect(), split(sum));
        let profile = Profile::new(&model, &values, &sum, 20_f64.ln());
        let (low, high) = (held + profile.end(-8.0), held + profile.end(8.0));
        (low.is_finite() != high.is_finite()).then_some(Estimate { value: low + high, low, high })
    }

    /// The unknowns that are fitted anew in the search for one's bound, in order. In a large model the largest class
    /// stays where it is.
    fn entangled(&self, unknown: usize) -> Option<Vec<usize>> {
        let all = 0..self.model.size;
        if self.model.size <= MOST_PROFILED {
            return Some(all.collect());
        }
        let mut sizes = vec![0; self.model.size];
        self.classes.iter().for_each(|&class| sizes[class] += 1);
        let largest = all.max_by_key(|&class| sizes[class]).filter(|&class| class != self.classes[unknown]);
        let (mut found, mut next) = (vec![unknown], 0);
        while let Some(&current) = found.get(next) {
            let rows = self.model.rows.iter().filter(|row| row.terms.iter().any(|term| term.0 == current));
            for &(index, _) in rows.flat_map(|row| &row.terms) {
                if Some(self.classes[index]) != largest && !found.contains(&index) {
                    found.push(index);
                }
            }
            next = Some(next + 1).filter(|_| found.len() <= MOST_PROFILED)?;
        }
        found.sort_unstable();
        Some(found)
    }
}

fn is_steady(sum: &Terms, directions: &[Vec<f64>]) -> bool {
    directions.iter().all(|direction| total(sum, direction).abs() < 1e-6)
}

fn classes(size: usize, directions: &[Vec<f64>]) -> Vec<usize> {
    let mut first = HashMap::new();
    let motion = |index: usize| directions.iter().map(|it| (it[index] * 1e4).round() as i64).collect::<Vec<_>>();
    (0..size).map(|index| *first.entry(motion(index)).or_insert(index)).collect()
}
