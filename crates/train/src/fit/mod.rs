//! Fits a net to the samples. Every fit begins anew, so that no early game is learned by heart over many rounds, and
//! so that a run can resume from its games alone.

mod learner;
mod model;
mod quantise;
mod shape;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use oddchess_engine::unstable::{self, Weights, with_wide_vectors};
use oddchess_engine::{Control, Net};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

pub use shape::Shape;

use crate::samples::{Sample, Samples};
use learner::Learner;
use model::Model;

const EPOCHS: usize = 12;
const BATCH: usize = 1024;
/// The size of the first steps. It falls evenly to nothing.
const RATE: f32 = 0.003;

pub struct Fit<'a> {
    pub shape: &'a Shape,
    /// The samples of each file of games.
    pub window: Vec<&'a Samples>,
    /// The net to begin from, and to stay near.
    pub start: Option<&'a Net>,
    pub seed: u64,
    /// It takes fewer steps if they would take longer than this.
    pub time: Duration,
}

impl Fit<'_> {
    /// `None` if it was stopped.
    pub fn run(&self, control: &Control) -> Option<Weights> {
        let (shape, started, mut random) = (self.shape, Instant::now(), ChaCha8Rng::seed_from_u64(self.seed));
        let start = self.start.map(|net| Model::from_weights(unstable::weights(net), shape));
        let (mut learner, mut gradient) =
            (Learner::new(shape, start, &mut random), Model::zeros(shape, shape.inputs + 1));
        let places_in = |(samples, file): (&Samples, u32)| (0..samples.len() as u32).map(move |nth| (file, nth));
        let mut places: Vec<_> = self.window.iter().copied().zip(0..).flat_map(places_in).collect();
        let (count, batches) = (places.len(), places.len().div_ceil(BATCH));
        for step in 0..EPOCHS * batches {
            let done = (step as f32 / (EPOCHS * batches) as f32).max(started.elapsed().div_duration_f32(self.time));
            if control.is_stopped() {
                return None;
            } else if done >= 1.0 {
                break;
            } else if step % batches == 0 {
                places.shuffle(&mut random);
            }
            let batch = self.fetch(places.chunks(BATCH).nth(step % batches).unwrap_or_default());
            with_wide_vectors(
                #[inline(always)]
                || {
                    let (mut views, mut hidden) = (Default::default(), vec![0.0; shape.width()]);
                    for &sample in &batch {
                        let lesson = shape.lesson(sample, views, &mut random);
                        learner.model.learn(shape, &lesson, &mut hidden, &mut gradient);
                        views = lesson.views;
                    }
                    learner.step(shape, &mut gradient, batch.len() as f32 / count as f32, RATE * (1.0 - done));
                },
            );
        }
        Some(learner.model.to_weights(shape))
    }

    /// The samples at some places, each with its inputs. Touching them all now lets the waits for memory overlap.
    fn fetch(&self, places: &[(u32, u32)]) -> Vec<(&Sample, &[u16])> {
        let batch: Vec<_> = places.iter().map(|&(file, nth)| self.window[file as usize].get(nth as usize)).collect();
        std::hint::black_box(batch.iter().filter_map(|(_, inputs)| Some(inputs.first()? ^ inputs.last()?)).max());
        batch
    }
}
