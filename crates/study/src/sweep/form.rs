//! What a version's games in a race show, and the merit that follows.

use oddchess_arena::Tally;
use oddchess_stats::Estimate;
use serde::Serialize;

use crate::strengths::{Results, tilt};

/// Between two rounds for skill there are so many games for balance.
const RUN: u64 = 8;
/// What fairness, decisiveness and skill count for.
const WEIGHTS: [f64; 3] = [0.6, 0.2, 0.2];
/// In balancing, what each change costs, and what a game of nothing but draws does, as shares of the points.
const COST_OF_CHANGE: f64 = 0.01;
const COST_OF_DRAWS: f64 = 0.05;

/// What one of a version's numbered games is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Equal players meet.
    Balance,
    /// One side searches twice as much.
    Skill {
        /// The games of a round share an opening.
        round: u64,
        /// The stronger side.
        side: u8,
    },
}

impl Purpose {
    /// With `sides` to take turns at being stronger, which are none if skill is not measured.
    pub fn of(game: u64, sides: usize) -> Self {
        let period = RUN + sides as u64;
        (game % period)
            .checked_sub(RUN)
            .map_or(Self::Balance, |side| Self::Skill { round: game / period, side: side as u8 })
    }
}

/// The figures of one version at one strength.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Form {
    /// All that were played.
    pub games: u64,
    /// By seat.
    pub scores: Vec<Estimate>,
    /// The share of games that nobody won.
    pub draw_rate: Estimate,
    /// The gain from a doubled search.
    pub doubling_elo: Option<Estimate>,
    /// The scores of one seat of each team.
    #[serde(skip)]
    pub(crate) sides: Vec<Estimate>,
    /// From 0 if a doubled search gains nothing, to 1 if it always wins.
    #[serde(skip)]
    skill: f64,
}

impl Form {
    /// From each game's scores by seat, in the order of their numbers. `sides` has a seat of each team.
    pub fn of(games: &[(Purpose, &[f64])], seats: usize, sides: &[usize]) -> Self {
        let level: Vec<_> = games.iter().filter(|game| game.0 == Purpose::Balance).map(|game| vec![game.1]).collect();
        let Results { scores, draw_rate, .. } = Results::of(&level, seats);
        let stronger = games.iter().filter_map(|&(purpose, scores)| {
            let Purpose::Skill { round, side } = purpose else { return None };
            let total: f64 = sides.iter().map(|&seat| scores[seat]).sum();
            Some((round, scores[sides[usize::from(side)]] / total.max(1.0)))
        });
        let (stronger, mut tally, count): (Vec<_>, _, _) =
            (stronger.collect(), Tally::new(sides.len()), sides.len() as f64);
        for round in stronger.chunk_by(|a, b| a.0 == b.0).filter(|round| round.len() == sides.len()) {
            tally.add_round(round.iter().map(|game| game.1).sum::<f64>() / count);
        }
        Self {
            games: games.len() as u64,
            sides: sides.iter().map(|&seat| scores[seat]).collect(),
            scores,
            draw_rate,
            doubling_elo: (tally.rounds > 0).then(|| tally.elo()),
            skill: if tally.rounds > 0 { (count * tally.score().value - 1.0) / (count - 1.0) } else { 0.0 },
        }
    }

    /// Fairness, decisiveness and skill together, which each run up to 1.
    pub fn merit(&self) -> f64 {
        let count = self.sides.len() as f64;
        let fairness = 1.0 - tilt(&self.sides).value * count / (count - 1.0);
        [fairness, 1.0 - self.draw_rate.value, self.skill].iter().zip(WEIGHTS).map(|(it, weight)| it * weight).sum()
    }

    /// Fairness, less a little for each of so many changes and for draws.
    pub fn merit_in_balance(&self, changes: usize) -> f64 {
        merit_in_balance(&self.sides, self.draw_rate.value, changes)
    }
}

pub fn merit_in_balance(sides: &[Estimate], draw_rate: f64, changes: usize) -> f64 {
    1.0 - 2.0 * (tilt(sides).value + COST_OF_CHANGE * changes as f64 + COST_OF_DRAWS * draw_rate)
}
