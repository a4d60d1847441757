//! From a model to a net's whole numbers, and back.

use oddchess_engine::unstable::{Head, Terms, Weights};

use super::model::Model;
use super::shape::Shape;
use crate::samples::LOGIT;

const UNIT: f32 = Weights::UNIT as f32;
const WORTH: f32 = LOGIT * Weights::CENTIPAWN as f32;
const TERM: f32 = Weights::TERM as f32;

fn whole(numbers: &[f32], scale: f32) -> impl Iterator<Item = i16> {
    numbers.iter().map(move |number| (number * scale).round() as i16)
}

fn fractions(numbers: &[i16], scale: f32) -> impl Iterator<Item = f32> {
    numbers.iter().map(move |&number| f32::from(number) / scale)
}

impl Model {
    /// The engine knows nothing of views, so each gets units of its own, and the second army a head of its own.
    pub fn to_weights(&self, shape: &Shape) -> Weights {
        let image = |input: usize| Some(shape.symmetries.exchange.as_ref()?.get(input).map_or(input, |&it| it.into()));
        let row = |input| {
            let views = [input].into_iter().chain(image(input));
            views.flat_map(|input| whole(&self.rows[input * shape.units..][..shape.units], UNIT))
        };
        let direct = |input| self.direct[input] - image(input).map_or(0.0, |image| self.direct[image]);
        let head = |numbers: &[f32]| {
            let bias = numbers[shape.width()] + direct(shape.inputs);
            Head { bias: (bias * WORTH).round() as i16, units: whole(&numbers[..shape.width()], WORTH).collect() }
        };
        let mut heads: Vec<_> = self.heads.chunks(shape.width() + 1).map(head).collect();
        if shape.symmetries.exchange.is_some() {
            let mut units: Vec<_> = heads[0].units.iter().map(|weight| weight.saturating_neg()).collect();
            units.rotate_left(shape.units);
            heads.push(Head { bias: heads[0].bias.saturating_neg(), units });
        }
        let mut terms = [[0; Terms::COUNT]; 2];
        terms.as_flattened_mut().iter_mut().zip(whole(&self.terms, TERM)).for_each(|(term, weight)| *term = weight);
        Weights {
            biases: row(shape.inputs).collect(),
            rows: (0..shape.inputs).flat_map(row).collect(),
            direct: whole(&(0..shape.inputs).map(direct).collect::<Vec<_>>(), WORTH).collect(),
            heads,
            terms,
        }
    }

    /// The net must be for the shape's game, and as wide.
    pub fn from_weights(weights: &Weights, shape: &Shape) -> Self {
        let rows = weights.rows.chunks(shape.width()).chain([&weights.biases[..]]);
        let heads = weights.heads.iter().take(shape.heads);
        Self {
            rows: rows.flat_map(|row| fractions(&row[..shape.units], UNIT)).collect(),
            direct: fractions(&weights.direct, WORTH * shape.views().count() as f32).chain([0.0]).collect(),
            heads: heads.flat_map(|it| fractions(&it.units, WORTH).chain([f32::from(it.bias) / WORTH])).collect(),
            terms: fractions(weights.terms.as_flattened(), TERM).collect(),
        }
    }
}
