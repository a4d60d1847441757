//! Gradient descent by Adam. What is learned is a change to a starting model, in which an input's weights are the sum of
//! its own and its families'. Each number is pulled towards no change, so what the games say little about stays small.

use rand::Rng;

use super::model::Model;
use super::shape::Shape;

/// How hard an input's own weights, a family's, and all others are pulled back. One sample pulls with a force of one.
const OWN_PULL: f32 = 150.0;
const FAMILY_PULL: f32 = 30.0;
const PULL: f32 = 10.0;
/// What Adam keeps of the mean and of the mean square of the gradient.
const MEMORY: [f32; 2] = [0.9, 0.995];

pub struct Learner {
    start: Model,
    /// Its rows are the inputs', the bias's, and then the families'. The next three have the same form.
    change: Model,
    slopes: Model,
    means: Model,
    squares: Model,
    steps: i32,
    /// The start with the change.
    pub model: Model,
}

impl Learner {
    pub fn new(shape: &Shape, start: Option<Model>, random: &mut impl Rng) -> Self {
        let (rows, is_new) = (shape.inputs + 1, start.is_none());
        let (mut start, zeros) =
            (start.unwrap_or_else(|| Model::zeros(shape, rows)), Model::zeros(shape, rows + shape.family_count));
        let mut change = zeros.clone();
        if is_new {
            // Units must differ to learn different things, and be above zero to learn at all.
            start.rows[shape.inputs * shape.units..].fill(0.25);
            change.rows[rows * shape.units..].fill_with(|| random.random_range(-0.03..0.03));
            change.heads.fill_with(|| random.random_range(-0.1..0.1));
        }
        let (model, [slopes, means, squares]) = (start.clone(), [(); 3].map(|()| zeros.clone()));
        let mut learner = Self { start, change, slopes, means, squares, steps: 0, model };
        learner.compose(shape);
        learner
    }

    /// Takes a step down a batch's gradient, and clears that. `share` is the batch's share of all samples.
    #[inline(always)]
    pub fn step(&mut self, shape: &Shape, gradient: &mut Model, share: f32, rate: f32) {
        self.gather(shape, gradient);
        self.steps = self.steps.saturating_add(1);
        let rate = rate * (1.0 - MEMORY[1].powi(self.steps)).sqrt() / (1.0 - MEMORY[0].powi(self.steps));
        let own = [(shape.inputs + 1) * shape.units, shape.inputs + 1, 0, 0];
        let parts = self.change.parts_mut().into_iter().zip(self.slopes.parts_mut());
        let moments = self.means.parts_mut().into_iter().zip(self.squares.parts_mut());
        for (((numbers, slopes), (means, squares)), own) in parts.zip(moments).zip(own) {
            for (range, pull) in [(0..own, OWN_PULL), (own..numbers.len(), if own > 0 { FAMILY_PULL } else { PULL })] {
                let moments = means[range.clone()].iter_mut().zip(&mut squares[range.clone()]);
                for ((number, slope), (mean, square)) in
                    numbers[range.clone()].iter_mut().zip(&slopes[range]).zip(moments)
                {
                    // The tiny amounts keep numbers from becoming subnormal, which is very slow.
                    let slope = slope + pull * share * *number + 1e-12;
                    *mean += (1.0 - MEMORY[0]) * (slope - *mean);
                    *square += (1.0 - MEMORY[1]) * (slope * slope + 1e-8 - *square);
                    *number -= rate * *mean / square.sqrt();
                }
            }
        }
        self.compose(shape);
    }

    /// From the model's gradient to that of the change.
    #[inline(always)]
    fn gather(&mut self, shape: &Shape, gradient: &mut Model) {
        for ((slopes, found), stride) in
            self.slopes.parts_mut().into_iter().zip(gradient.parts_mut()).zip(strides(shape))
        {
            let (own, shared) = slopes.split_at_mut(found.len());
            own.copy_from_slice(found);
            shared.fill(0.0);
            let has_families = !shared.is_empty();
            for (row, families) in found.chunks(stride).zip(&shape.families).filter(|_| has_families) {
                families.iter().for_each(|family| add(&mut shared[family * stride..][..stride], row));
            }
            found.fill(0.0);
        }
    }

    #[inline(always)]
    fn compose(&mut self, shape: &Shape) {
        let sources = self.start.parts_mut().into_iter().zip(self.change.parts_mut());
        for ((numbers, (start, change)), stride) in self.model.parts_mut().into_iter().zip(sources).zip(strides(shape))
        {
            let (own, shared) = change.split_at(start.len());
            numbers.copy_from_slice(start);
            add(numbers, own);
            for (row, families) in numbers.chunks_mut(stride).zip(&shape.families).filter(|_| !shared.is_empty()) {
                families.iter().for_each(|family| add(row, &shared[family * stride..][..stride]));
            }
        }
    }
}

/// How many numbers an input has in each part of a model. The last two parts have no families.
fn strides(shape: &Shape) -> [usize; 4] {
    [shape.units, 1, 1, 1]
}

#[inline(always)]
fn add(sums: &mut [f32], numbers: &[f32]) {
    sums.iter_mut().zip(numbers).for_each(|(sum, number)| *sum += number);
}
