//! What a man is worth on each cell, whatever else is on the board.

use oddchess_rules::unstable::{Bits, Giving, Rules};
use oddchess_rules::{Cell, Man};

use super::goal::Course;
use super::layout::{Layout, power};
use super::survey::{Survey, ring_of};
use super::tapered::Tapered;
use super::weights::{Weights, hundredths, thousandths};
use super::worth::Worth;

pub struct Placer<'a, B> {
    pub rules: &'a Rules,
    pub layout: &'a Layout,
    pub worth: &'a Worth,
    pub weights: &'a Weights,
    pub survey: &'a Survey<B>,
    pub man: Man,
}

impl<B: Bits> Placer<'_, B> {
    /// By cell, without the man's own value.
    pub fn table(&self, course: Option<&Course<B>>) -> B::PerCell<Tapered> {
        let Self { rules, worth, weights, survey, man, .. } = *self;
        let to_promotion =
            rules.promotion(man.kind()).map(|it| survey.rings(it.zone.of(man.army()))).unwrap_or_default();
        let mut table = B::per_cell(Tapered::ZERO);
        for cell in rules.geometry.cells() {
            table[cell] = match man {
                _ if rules.royal.has(man.kind()) => self.royal(cell, course.is_some()),
                _ if worth.is_pawn(man) => self.pawn(cell),
                _ => self.piece(cell),
            };
            if let Some(further) = ring_of(&to_promotion, cell) {
                let prospect =
                    f64::from(worth.promotion_gain(rules, man)) * power(hundredths(weights.promotion_decay), further);
                let [early, late] = [weights.promotion_early, weights.promotion_late].map(thousandths);
                table[cell] += Tapered::rounded(early * prospect, late * prospect);
            }
            if let Some(course) = course {
                let pull = course.moves_from(cell).map_or(0.0, |moves| self.pull_of_goal(moves, course.furthest()))
                    * course.gain
                    * 2.0;
                table[cell] += Tapered::rounded(pull, pull);
            }
        }
        table
    }

    /// Hidden at home while the board is full, and in the middle once it is empty.
    fn royal(&self, cell: Cell, has_goal: bool) -> Tapered {
        let (weights, remoteness, army) = (self.weights, self.layout.remoteness(cell), self.man.army());
        let progress = self.layout.progress(army, cell).min(0.6);
        let exposure =
            f64::from(if has_goal { weights.royal_exposure_with_goal } else { weights.royal_exposure }) * progress;
        let is_sheltered = self.rules.mechanics.sanctuary::<B>(army).has(cell);
        let cornered = f64::from(weights.royal_corner) * (remoteness.clamp(0.6, 0.87) - 0.75);
        let late = sum([(weights.royal_centre_late, 0.6 - remoteness), (weights.royal_progress_late, progress)]);
        Tapered::rounded(if is_sheltered { 40.0 } else { cornered - exposure }, late)
    }

    fn pawn(&self, cell: Cell) -> Tapered {
        let (weights, centrality) = (self.weights, (0.55 - self.layout.remoteness(cell)).max(0.0));
        let progress = self.layout.progress(self.man.army(), cell) - 0.25;
        let early = sum([(weights.pawn_centre, centrality), (weights.pawn_progress_early, progress)]) - 18.0;
        Tapered::rounded(early, f64::from(weights.pawn_progress_late) * progress)
            + Tapered::new(weights.pawn_early, weights.pawn_late)
    }

    fn piece(&self, cell: Cell) -> Tapered {
        let (weights, value) = (self.weights, self.worth.of(self.man.kind()));
        let scope = self.survey.mobility[cell.index()] / self.survey.mean_mobility.max(1.0) - 1.0;
        let (centrality, progress) = (0.6 - self.layout.remoteness(cell), self.layout.progress(self.man.army(), cell));
        let premium = Tapered::new(value * weights.piece_early_percent / 100, value * weights.piece_late_percent / 100);
        if self.worth.is_minor(self.man.kind()) {
            let development = if progress < 0.05 {
                weights.minor_at_home.into()
            } else {
                f64::from(weights.minor_progress) * progress.min(0.7) - 4.0
            };
            let early = sum([(weights.minor_scope_early, scope), (weights.minor_centre_early, centrality)]);
            let late = sum([(weights.minor_scope_late, scope), (weights.minor_centre_late, centrality)]);
            premium
                + Tapered::rounded(early + development, late)
                + Tapered::new(weights.minor_early, weights.minor_late)
        } else {
            let early = [
                (weights.major_scope_early, scope),
                (weights.major_centre_early, centrality),
                (weights.major_progress_early, progress),
            ];
            let late = [
                (weights.major_scope_late, scope),
                (weights.major_centre_late, centrality),
                (weights.major_progress_late, progress),
            ];
            premium + Tapered::rounded(sum(early), sum(late))
        }
    }

    fn pull_of_goal(&self, moves: usize, furthest: usize) -> f64 {
        // Where nobody can be checked, nothing matters but the race.
        let (weights, is_race) = (self.weights, self.rules.traits.giving == Giving::Never);
        let runners = f64::from(self.rules.start.men_like(self.man).count().max(1));
        let steady = (if is_race { weights.goal_race } else { weights.goal_steady }, (furthest - moves) as f64);
        sum([steady, (weights.goal_reached, power(hundredths(weights.goal_decay), moves))]) / runners.sqrt()
    }
}

fn sum<const N: usize>(terms: [(i32, f64); N]) -> f64 {
    terms.into_iter().fold(0.0, |sum, (weight, term)| sum + f64::from(weight) * term)
}
