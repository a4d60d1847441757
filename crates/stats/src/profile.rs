//! Intervals by profile likelihood: a sum is moved, and all else fitted anew, until the games have become too unlikely.

use super::logistic::Model;
use super::matrix::{Terms, dense, dot, total};

pub struct Profile<'a> {
    model: &'a Model,
    best: &'a [f64],
    sum: &'a Terms,
    peak: f64,
    /// How far the log-likelihood has fallen at an end of the interval.
    fall: f64,
}

/// A value of the sum, and how far it lies beyond the end, on a scale that is nearly linear.
#[derive(Clone, Copy)]
struct Probe {
    at: f64,
    excess: f64,
}

impl<'a> Profile<'a> {
    pub fn new(model: &'a Model, best: &'a [f64], sum: &'a Terms, fall: f64) -> Self {
        Self { model, best, sum, peak: model.log_likelihood(best), fall }
    }

    /// The end that lies in the direction of a first stride. It may be infinite.
    pub fn end(&self, mut stride: f64) -> f64 {
        let farthest = 40.0 + 4.0 * self.best.iter().fold(0.0, |most: f64, value| most.max(value.abs()));
        let (mut values, start) = (self.best.to_vec(), total(self.sum, self.best));
        let mut inside = Probe { at: start, excess: -1.0 };
        let mut outside = loop {
            let probe = self.probe(&mut values, start + stride);
            if probe.excess >= 0.0 {
                break probe;
            } else if stride.abs() > farthest || stride.is_nan() {
                return f64::INFINITY.copysign(stride);
            }
            (inside, stride) = (probe, 2.0 * stride);
        };
        // False position, with every third step a bisection, since the curve may be flat on one side.
        for step in 1..60 {
            let share = if step % 3 == 0 { 0.5 } else { inside.excess / (inside.excess - outside.excess) };
            let probe = self.probe(&mut values, inside.at + share * (outside.at - inside.at));
            if probe.excess.abs() < 1e-4 {
                return probe.at;
            }
            *(if probe.excess < 0.0 { &mut inside } else { &mut outside }) = probe;
        }
        outside.at
    }

    fn probe(&self, values: &mut Vec<f64>, at: f64) -> Probe {
        let direction = dense(self.sum, values.len());
        let shift = (at - total(self.sum, values)) / dot(&direction, &direction);
        values.iter_mut().zip(direction).for_each(|(value, factor)| *value += shift * factor);
        self.model.maximise(values, self.sum, 1e-5 * self.fall);
        Probe { at, excess: ((self.peak - self.model.log_likelihood(values)).max(0.0) / self.fall).sqrt() - 1.0 }
    }
}
