use std::sync::Arc;

use oddchess_engine::unstable::{Accumulator, Appraiser, Inputs};
use oddchess_rules::Variant;
use oddchess_rules::unstable::{Bits, Board, Tables, Visitor, visit};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::model::Lesson;
use super::*;
use crate::samples::LOGIT;

/// With the armies' exchange, without it, and with four armies.
const GAMES: [&str; 6] = ["chess", "crazyhouse", "reverse", "de-vasa", "horde", "chess-wars-2"];

fn random_model(shape: &Shape, random: &mut impl Rng) -> Model {
    let mut model = Model::zeros(shape, shape.inputs + 1);
    model.parts_mut().into_iter().for_each(|part| part.fill_with(|| random.random_range(-0.05..0.05)));
    model.rows[shape.inputs * shape.units..].fill(0.4);
    model
}

/// The positions of a random game, each with its inputs and what a net, if there is one, adds to its evaluation.
struct Walk<'a>(Option<&'a Net>);

impl Visitor for Walk<'_> {
    type Output = Vec<(Sample, Vec<u16>, i32)>;

    fn visit<B: Bits>(self, tables: &Arc<Tables<B>>, start: &Board<B>) -> Self::Output {
        let (rules, mut board, mut random) = (&tables.rules, start.clone(), ChaCha8Rng::seed_from_u64(1));
        let (mut appraiser, mut positions) = (Appraiser::new(tables), Vec::new());
        while let Some(&mv) = tables.legal_moves(&board).choose(&mut random).filter(|_| positions.len() < 40) {
            let terms = appraiser.terms(tables, &board);
            let inputs = Inputs::new(rules).active(rules, &board).into_iter().map(|input| input as u16).collect();
            let correction =
                self.0.map_or(0, |net| Accumulator::new(net, rules, &board).correction(rules, &board, &terms));
            // One that may castle is never mirrored.
            positions.push((Sample::unplaced(board.state.turn, true, terms, 0.3), inputs, correction));
            board.play(tables, mv);
        }
        positions
    }
}

fn logit(model: &Model, shape: &Shape, lesson: &Lesson) -> f32 {
    model.predict(shape, lesson, &mut vec![0.0; shape.width()])
}

fn loss(model: &Model, shape: &Shape, lesson: &Lesson) -> f64 {
    let (logit, target) = (f64::from(logit(model, shape, lesson)), f64::from(lesson.sample.target));
    logit.exp().ln_1p() - target * logit
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    const NUDGE: f32 = 0.004;
    let mut random = ChaCha8Rng::seed_from_u64(0);
    for name in GAMES {
        let variant = Variant::built_in(name).unwrap();
        let shape = Shape::new(&variant, 64);
        let mut model = random_model(&shape, &mut random);
        for (sample, inputs, _) in &visit(&variant.start(), Walk(None))[10..14] {
            let lesson = shape.lesson((sample, inputs), Default::default(), &mut random);
            let mut gradient = Model::zeros(&shape, shape.inputs + 1);
            model.learn(&shape, &lesson, &mut [0.0; 64], &mut gradient);
            for (part, slopes) in gradient.parts_mut().into_iter().enumerate() {
                let steep: Vec<_> = (0..slopes.len()).filter(|&index| slopes[index].abs() > 1e-3).collect();
                assert!(!steep.is_empty(), "{name}: part {part} has no slope");
                let any: Vec<_> = (0..20).map(|_| random.random_range(0..slopes.len())).collect();
                for &index in steep.choose_multiple(&mut random, 20).chain(&any) {
                    let kept = model.parts_mut()[part][index];
                    let [below, above, _] = [-NUDGE, NUDGE, 0.0].map(|nudge| {
                        model.parts_mut()[part][index] = kept + nudge;
                        loss(&model, &shape, &lesson)
                    });
                    let (measured, slope) = ((above - below) as f32 / (2.0 * NUDGE), slopes[index]);
                    assert!(
                        (measured - slope).abs() < 1e-4 + 0.02 * slope.abs(),
                        "{name}, {part}, {index}: {slope}, not {measured}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_step_moves_an_inputs_families_with_it() {
    let (variant, mut random) = (Variant::built_in("chess").unwrap(), ChaCha8Rng::seed_from_u64(0));
    let shape = Shape::new(&variant, 64);
    let mut gradient = Model::zeros(&shape, shape.inputs + 1);
    let mut learner = Learner::new(&shape, Some(gradient.clone()), &mut random);
    gradient.direct[0] = -1.0;
    learner.step(&shape, &mut gradient, 0.0, 0.01);
    // Adam's first step is as long as the rate. The man on a1 shares three families with himself, two with b1 and a2,
    // one with b2, and none with the next kind.
    let steps = [0, 1, 8, 9, 64].map(|input| (learner.model.direct[input] / 0.01).round() as i32);
    assert_eq!(steps, [4, 2, 2, 1, 0]);
}

#[test]
fn the_engine_reckons_as_the_model_does() {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    for name in GAMES {
        let variant = Variant::built_in(name).unwrap();
        let shape = Shape::new(&variant, 128);
        let model = random_model(&shape, &mut random);
        let net = unstable::net(&variant, model.to_weights(&shape), String::new()).unwrap();
        let restored = Model::from_weights(unstable::weights(&net), &shape);
        for (sample, inputs, correction) in visit(&variant.start(), Walk(Some(&net))) {
            let lesson = shape.lesson((&sample, &inputs), Default::default(), &mut random);
            for model in [&model, &restored] {
                let expected = LOGIT * logit(model, &shape, &lesson) - sample.terms.whole() as f32;
                // The rounding of a term's weight grows with the term.
                let rounding =
                    4.0 + sample.terms.values.iter().map(|&term| f32::from(term).abs()).sum::<f32>() / 1024.0;
                assert!((expected - correction as f32).abs() < rounding, "{name}: {correction}, not {expected}");
            }
        }
    }
}
