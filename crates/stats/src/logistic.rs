//! Logistic regression of scores: the expected score follows from a lead, which is a sum of unknowns.

use super::expected;
use super::matrix::{Matrix, Terms, dense, dot, total};

const MOST_STEPS: usize = 200;
/// Newton's steps are damped so that none moves an unknown by much more than this.
const LONGEST_STEP: f64 = 5.0;

/// Games with the same lead.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The unknowns in the lead, each with its factor.
    pub terms: Vec<(usize, f64)>,
    /// The known part of the lead.
    pub offset: f64,
    /// How many.
    pub games: f64,
    /// The sum of their scores.
    pub points: f64,
    /// By how much draws have lessened the scatter of the scores: a quarter for each.
    pub calm: f64,
}

impl Row {
    /// With no games yet.
    pub fn new(terms: Vec<(usize, f64)>, offset: f64) -> Self {
        Self { terms, offset, ..Self::default() }
    }

    /// Adds a game.
    pub fn count(&mut self, score: f64) {
        self.games += 1.0;
        self.points += score;
        self.calm += score * (1.0 - score);
    }

    /// In log-odds.
    pub fn lead(&self, values: &[f64]) -> f64 {
        self.offset + total(&self.terms, values)
    }

    /// The points beyond those expected.
    pub fn surprise(&self, values: &[f64]) -> f64 {
        let lead = self.lead(values);
        self.points * expected(-lead) - (self.games - self.points) * expected(lead)
    }

    /// The variance of the points if there were no draws.
    pub fn weight(&self, values: &[f64]) -> f64 {
        let lead = self.lead(values);
        self.games * expected(lead) * expected(-lead)
    }
}

/// Games, and the unknowns that their leads are made of.
#[derive(Clone, Debug)]
pub struct Model {
    /// The number of unknowns.
    pub size: usize,
    /// The games.
    pub rows: Vec<Row>,
}

impl Model {
    pub(crate) fn log_likelihood(&self, values: &[f64]) -> f64 {
        let cost = |lead: f64| (-lead).max(0.0) + (-lead.abs()).exp().ln_1p();
        let of = |row: &Row, lead| row.points * cost(lead) + (row.games - row.points) * cost(-lead);
        -self.rows.iter().map(|row| of(row, row.lead(values))).sum::<f64>()
    }

    pub(crate) fn matrix(&self, diagonal: f64, weight: impl Fn(&Row) -> f64) -> Matrix {
        let mut matrix = Matrix::diagonal(self.size, diagonal);
        self.rows.iter().for_each(|row| matrix.add_square(&row.terms, weight(row)));
        matrix
    }

    /// Climbs to the likeliest values, without changing the sum `held`, until a step promises less than `tolerance`.
    /// An unknown whose best value is infinite stops at one that is merely large.
    pub fn maximise(&self, values: &mut Vec<f64>, held: &Terms, tolerance: f64) {
        let held = dense(held, self.size);
        for _ in 0..MOST_STEPS {
            let (step, promise) = self.newton_step(values, &held);
            let moved =
                |share: f64| -> Vec<_> { values.iter().zip(&step).map(|(value, by)| value + share * by).collect() };
            // Near the peak a step is always good, and its gain may be lost in rounding.
            let before = if promise < 1e-4 { f64::NEG_INFINITY } else { self.log_likelihood(values) };
            let mut tries = (0..30).map(|halvings| moved(0.5_f64.powi(halvings)));
            let Some(better) = tries.find(|next| self.log_likelihood(next) >= before) else { return };
            *values = better;
            if promise < tolerance {
                return;
            }
        }
    }

    fn newton_step(&self, values: &[f64], held: &[f64]) -> (Vec<f64>, f64) {
        let mut slope = slope(&self.rows, values);
        cancel(&mut slope, held, held);
        let damping = slope.iter().fold(0.0, |most: f64, slope| most.max(slope.abs())) / LONGEST_STEP;
        let curvature = self.matrix(damping, |row| row.weight(values)).factor(1e-13);
        let mut step = curvature.solve(slope.clone());
        cancel(&mut step, held, &curvature.solve(held.to_vec()));
        // Rounding, or an unknown that the solver has dropped, must not let the sum drift.
        cancel(&mut step, held, held);
        let promise = dot(&step, &slope);
        (step, promise)
    }
}

/// The gradient of the log-likelihood of some rows.
pub fn slope(rows: &[Row], values: &[f64]) -> Vec<f64> {
    let mut slope = vec![0.0; values.len()];
    for row in rows {
        let surprise = row.surprise(values);
        row.terms.iter().for_each(|&(index, factor)| slope[index] += factor * surprise);
    }
    slope
}

/// Moves a vector along a direction until it leaves the sum `held` unchanged.
fn cancel(vector: &mut [f64], held: &[f64], along: &[f64]) {
    let share = dot(held, vector) / dot(held, along);
    if share.is_finite() {
        vector.iter_mut().zip(along).for_each(|(value, along)| *value -= share * along);
    }
}
