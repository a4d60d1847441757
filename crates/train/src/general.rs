//! Fits the weights of the rule-derived evaluation to the self-play of many games at once, by Gauss-Newton steps on the
//! cross-entropy. A slope is found by moving one weight and judging all positions again, so any term can be fitted.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use oddchess_engine::Options;
use oddchess_engine::unstable::{Appraiser, Tuning, Weights, board_of};
use oddchess_rules::Variant;
use oddchess_rules::unstable::{self, Bits, Board, Tables, Visitor};
use rayon::prelude::*;

use crate::TrainError;
use crate::games::{self, Record};
use crate::targets::{self, LOGIT, chances};

/// The latest games of each variant give about so many moves, of whose quiet positions every third is taken.
const MOVES: usize = 120_000;
const THINNING: usize = 3;
/// Few weights can bear more of the results' noise than a net can.
const FORESIGHT: f32 = 0.96;
/// Against one position's pull, that on a weight which has moved by its whole range, and on the logarithm of a scale.
const PULL: f64 = 150.0;
const SCALE_PULL: f64 = 100.0;
/// Weights that are not moved. This one keeps a pawn at a hundred.
const DUEL_ANCHORS: &[&str] = &["worth_per_move"];
/// These keep a man's value, which players are shown. The games have two teams, whose discounts are fitted in their place.
const MANY_ANCHORS: &[&str] = &[
    "worth_per_move",
    "worth_compound",
    "worth_base",
    "colourbound_percent",
    "promotion_share",
    "pawn_early",
    "pawn_late",
    "piece_early_percent",
    "piece_late_percent",
];

type Judge = Box<dyn Fn(&Weights) -> Vec<f32> + Send + Sync>;

/// One variant's positions.
struct Corpus {
    judge: Judge,
    targets: Vec<f32>,
    /// A pawn's lead wins more often in some games than in others.
    scale: f32,
    is_duel: bool,
}

struct Gather(Vec<Record>);

impl Visitor for Gather {
    type Output = Corpus;

    fn visit<B: Bits>(self, tables: &Arc<Tables<B>>, _: &Board<B>) -> Corpus {
        let (tables, is_duel, mut positions) = (tables.clone(), tables.rules.is_duel(), Vec::new());
        for record in &self.0 {
            let keep = |board: &Board<B>, target| positions.push((board.clone(), target));
            targets::quiet_positions(&tables, &board_of(&record.start), record, FORESIGHT, keep);
        }
        let (boards, targets): (Vec<_>, _) = positions.into_iter().step_by(THINNING).unzip();
        let judge = move |weights: &Weights| {
            let mut options = Options::default();
            let tuning = Arc::make_mut(&mut options.tuning);
            (tuning.weights, tuning.many_weights) = (*weights, *weights);
            let mut appraiser = Appraiser::new(&tables, &options);
            boards.iter().map(|board| appraiser.lead(&tables, board) as f32).collect()
        };
        Corpus { judge: Box::new(judge), targets, scale: 1.0, is_duel }
    }
}

/// A quadratic model of a loss. Its unknowns are the weights, each in units of its range, and then scales' logarithms.
struct Bowl {
    slopes: Vec<f64>,
    curvature: Vec<Vec<f64>>,
    squared_error: f64,
}

impl Corpus {
    fn read(variant: &Variant, folder: &Path) -> Result<Self, TrainError> {
        let records = games::latest(variant, &games::files_in(folder)?, MOVES)?;
        Ok(unstable::visit(&variant.start(), Gather(records)))
    }

    fn bowl(&self, weights: &Weights) -> Bowl {
        let leads = (self.judge)(weights);
        let expected: Vec<_> = leads.iter().map(|lead| chances(self.scale * lead)).collect();
        let column = |index: usize| {
            let mut moved = *weights;
            let entry = moved.entries().swap_remove(index);
            let (span, is_high) =
                (entry.range.end() - entry.range.start(), 2 * *entry.value > entry.range.start() + entry.range.end());
            let step = (span / 12).max(1) * if is_high { -1 } else { 1 };
            *entry.value += step;
            let factor = self.scale / LOGIT * span as f32 / step as f32;
            (self.judge)(&moved).iter().zip(&leads).map(|(after, before)| factor * (after - before)).collect()
        };
        let by_scale = leads.iter().map(|lead| self.scale * lead / LOGIT).collect();
        let columns: Vec<Vec<f32>> = (0..weights.clone().entries().len()).map(column).chain([by_scale]).collect();
        let errors: Vec<_> = expected.iter().zip(&self.targets).map(|(expected, target)| expected - target).collect();
        let curvature = columns.iter().map(|column| {
            let weighted: Vec<_> =
                column.iter().zip(&expected).map(|(slope, share)| slope * share * (1.0 - share)).collect();
            columns.iter().map(|other| dot(&weighted, other)).collect()
        });
        let (slopes, squared_error) =
            (columns.iter().map(|it| dot(it, &errors)).collect(), dot(&errors, &errors) / errors.len().max(1) as f64);
        Bowl { slopes, curvature: curvature.collect(), squared_error }
    }
}

fn dot(first: &[f32], second: &[f32]) -> f64 {
    let mut sums = [0.0; 16];
    for (first, second) in first.chunks(16).zip(second.chunks(16)) {
        sums.iter_mut().zip(first.iter().zip(second)).for_each(|(sum, (a, b))| *sum += a * b);
    }
    sums.into_iter().map(f64::from).sum()
}

impl Bowl {
    /// The lowest point within some bounds, by descent along one unknown after another.
    fn bottom(&self, bounds: &[(f64, f64)]) -> Vec<f64> {
        let mut point = vec![0.0; bounds.len()];
        for index in (0..bounds.len()).cycle().take(3000 * bounds.len()) {
            let row = &self.curvature[index];
            let slope = self.slopes[index] + row.iter().zip(&point).map(|(a, b)| a * b).sum::<f64>();
            point[index] = (point[index] - slope / row[index]).clamp(bounds[index].0, bounds[index].1);
        }
        point
    }
}

/// Takes so many steps from today's weights, on the games in each variant's folder. Duels move one table, and games of
/// more armies the other. Before each step, `report` gets every variant's mean squared error and scale.
pub fn fit_weights(
    sources: &[(Variant, PathBuf)],
    steps: u32,
    mut report: impl FnMut(&[(f64, f32)]),
) -> Result<Tuning, TrainError> {
    let mut corpora =
        sources.par_iter().map(|(variant, folder)| Corpus::read(variant, folder)).collect::<Result<Vec<_>, _>>()?;
    let (mut tuning, first) = (Tuning::default(), Tuning::default());
    for _ in 0..steps {
        let bowl = |corpus: &Corpus| corpus.bowl(if corpus.is_duel { &tuning.weights } else { &tuning.many_weights });
        let bowls: Vec<_> = corpora.par_iter().map(bowl).collect();
        report(
            &bowls.iter().zip(&corpora).map(|(bowl, corpus)| (bowl.squared_error, corpus.scale)).collect::<Vec<_>>(),
        );
        let (duels, others) = corpora.iter_mut().zip(bowls).partition(|(corpus, _)| corpus.is_duel);
        take_step(&mut tuning.weights, first.weights, DUEL_ANCHORS, duels);
        take_step(&mut tuning.many_weights, first.many_weights, MANY_ANCHORS, others);
    }
    Ok(tuning)
}

/// Moves a table, which is pulled towards its `first` values, and the scales of the variants that use it.
fn take_step(weights: &mut Weights, mut first: Weights, anchors: &[&str], fits: Vec<(&mut Corpus, Bowl)>) {
    let (corpora, bowls): (Vec<_>, Vec<_>) = fits.into_iter().unzip();
    let (entries, mut bounds, mut pulls) = (weights.entries(), Vec::new(), Vec::new());
    for (entry, first) in entries.iter().zip(first.entries()) {
        let offset = |to: i32| f64::from(to - *entry.value) / f64::from(entry.range.end() - entry.range.start());
        let (low, high) = (offset(*entry.range.start()).max(-0.3), offset(*entry.range.end()).min(0.3));
        bounds.push(if anchors.contains(&entry.name) { (0.0, 0.0) } else { (low, high) });
        pulls.push((PULL, -offset(*first.value)));
    }
    bounds.extend(corpora.iter().map(|_| (-0.4, 0.4)));
    pulls.extend(corpora.iter().map(|corpus| (SCALE_PULL, f64::from(corpus.scale.ln()))));
    let step = together(&bowls, &pulls).bottom(&bounds);
    corpora.into_iter().zip(&step[entries.len()..]).for_each(|(corpus, step)| corpus.scale *= step.exp() as f32);
    for (entry, step) in entries.into_iter().zip(step) {
        *entry.value += (step * f64::from(entry.range.end() - entry.range.start())).round() as i32;
    }
}

/// The sum of the variants' bowls, each with a scale of its own. Each unknown has a pull, and an offset that it acts on.
fn together(bowls: &[Bowl], pulls: &[(f64, f64)]) -> Bowl {
    let diagonal =
        |index: usize| (0..pulls.len()).map(|other| if other == index { pulls[index].0 } else { 0.0 }).collect();
    let mut curvature: Vec<Vec<_>> = (0..pulls.len()).map(diagonal).collect();
    let mut slopes: Vec<_> = pulls.iter().map(|(pull, offset)| pull * offset).collect();
    for (nth, bowl) in bowls.iter().enumerate() {
        let place = |index: usize| if index + 1 == bowl.slopes.len() { index + nth } else { index };
        for (index, row) in bowl.curvature.iter().enumerate() {
            slopes[place(index)] += bowl.slopes[index];
            row.iter().enumerate().for_each(|(other, term)| curvature[place(index)][place(other)] += term);
        }
    }
    Bowl { slopes, curvature, squared_error: bowls.iter().map(|bowl| bowl.squared_error).sum() }
}
