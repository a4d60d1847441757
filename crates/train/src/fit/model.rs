//! A net in floating point, its loss on one sample, and the gradient of that loss.

use oddchess_engine::unstable::Terms;

use super::shape::{Shape, View};
use crate::samples::{LOGIT, Sample, chances};

/// The units that are worked on together.
const BLOCK: usize = 32;

/// A net's numbers, or their gradient. All that is a worth is in logits.
#[derive(Clone)]
pub struct Model {
    /// For each input and then for the bias: a weight for each unit of one view.
    pub rows: Vec<f32>,
    /// For the same.
    pub direct: Vec<f32>,
    /// For each head: a weight for each unit of each view, and then its bias.
    pub heads: Vec<f32>,
    /// For an empty board, and then for a full one.
    pub terms: Vec<f32>,
}

/// A sample as the model takes it, perhaps mirrored or with the armies exchanged.
pub struct Lesson<'a> {
    pub sample: &'a Sample,
    pub head: usize,
    /// 1 if the first side is to move, and -1 otherwise.
    pub sign: f32,
    /// For each view, the inputs that it sees, and the bias.
    pub views: [Vec<u16>; 2],
}

impl Model {
    pub fn zeros(shape: &Shape, rows: usize) -> Self {
        Self {
            rows: vec![0.0; rows * shape.units],
            direct: vec![0.0; rows],
            heads: vec![0.0; shape.heads * (shape.width() + 1)],
            terms: vec![0.0; 2 * Terms::COUNT],
        }
    }

    pub fn parts_mut(&mut self) -> [&mut Vec<f32>; 4] {
        [&mut self.rows, &mut self.direct, &mut self.heads, &mut self.terms]
    }

    /// The lead of the side to move. `hidden` is left holding the units, clipped.
    #[inline(always)]
    pub fn predict(&self, shape: &Shape, lesson: &Lesson, hidden: &mut [f32]) -> f32 {
        let head = &self.heads[lesson.head * (shape.width() + 1)..][..=shape.width()];
        let (mut worth, mut sums) = (head[shape.width()], [0.0; BLOCK]);
        for View { index, sign } in shape.views() {
            let inputs = &lesson.views[index];
            worth += sign * inputs.iter().map(|&input| self.direct[usize::from(input)]).sum::<f32>();
            for first in (0..shape.units).step_by(BLOCK) {
                let mut units = [0.0_f32; BLOCK];
                for &input in inputs {
                    let row = &self.rows[usize::from(input) * shape.units + first..][..BLOCK];
                    units = std::array::from_fn(|lane| units[lane] + row[lane]);
                }
                let (units, place) = (units.map(|unit| unit.clamp(0.0, 1.0)), index * shape.units + first);
                hidden[place..][..BLOCK].copy_from_slice(&units);
                let weights = &head[place..][..BLOCK];
                sums = std::array::from_fn(|lane| sums[lane] + units[lane] * units[lane] * weights[lane]);
            }
        }
        let reweighed: f32 = features(&lesson.sample.terms).iter().zip(&self.terms).map(|(a, b)| a * b).sum();
        let whole = lesson.sample.terms.whole() as f32 / LOGIT;
        whole + reweighed + lesson.sign * (worth + sums.iter().sum::<f32>())
    }

    /// Adds the gradient of the cross-entropy between the expected score and the target.
    #[inline(always)]
    pub fn learn(&self, shape: &Shape, lesson: &Lesson, hidden: &mut [f32], gradient: &mut Self) {
        let error = chances(LOGIT * self.predict(shape, lesson, hidden)) - lesson.sample.target;
        gradient.terms.iter_mut().zip(features(&lesson.sample.terms)).for_each(|(slope, term)| *slope += error * term);
        let (error, start) = (lesson.sign * error, lesson.head * (shape.width() + 1));
        let (head, head_slopes) = (&self.heads[start..][..shape.width()], &mut gradient.heads[start..]);
        head_slopes[shape.width()] += error;
        head_slopes.iter_mut().zip(&*hidden).for_each(|(slope, unit)| *slope += error * unit * unit);
        for View { index, sign } in shape.views() {
            let inputs = &lesson.views[index];
            inputs.iter().for_each(|&input| gradient.direct[usize::from(input)] += sign * error);
            for first in (0..shape.units).step_by(BLOCK) {
                let place = index * shape.units + first;
                let (units, weights) = (&hidden[place..][..BLOCK], &head[place..][..BLOCK]);
                let slope =
                    |lane: usize| if units[lane] < 1.0 { 2.0 * error * weights[lane] * units[lane] } else { 0.0 };
                let slopes: [f32; BLOCK] = std::array::from_fn(slope);
                for &input in inputs {
                    let row = &mut gradient.rows[usize::from(input) * shape.units + first..][..BLOCK];
                    let sums: [f32; BLOCK] = std::array::from_fn(|lane| row[lane] + slopes[lane]);
                    row.copy_from_slice(&sums);
                }
            }
        }
    }
}

/// Each term in logits, as far as the board is empty, and then as far as it is full.
#[inline(always)]
fn features(terms: &Terms) -> [f32; 2 * Terms::COUNT] {
    let full = terms.fullness as f32 / Terms::FULL as f32;
    let shares = [(1.0 - full) / LOGIT, full / LOGIT];
    std::array::from_fn(|index| f32::from(terms.values[index % Terms::COUNT]) * shares[index / Terms::COUNT])
}
