//! The first contestant's results, and the difference in strength that they show.

use oddchess_stats::Estimate;
use oddchess_stats::Z;

/// Results so far. The games of one round share an opening and are not independent, so the round is the unit of every
/// interval: with two sides, that is the pentanomial model.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// Games in which the first contestant scored 1.
    pub wins: u64,
    /// Games in which he scored something between.
    pub draws: u64,
    /// Games in which he scored 0.
    pub losses: u64,
    /// Games that each contestant lost on time or by a [`Fault`](crate::Fault).
    pub forfeits: [u64; 2],
    /// The number of teams in a game, and so of games in a round.
    pub sides: usize,
    /// How many whole rounds have been added.
    pub rounds: u64,
    /// The sum of his shares of their points, and of the squares of those shares.
    shares: f64,
    squares: f64,
}

impl Tally {
    /// No results yet, for a game of this many sides.
    pub fn new(sides: usize) -> Self {
        Self { wins: 0, draws: 0, losses: 0, forfeits: [0; 2], sides, rounds: 0, shares: 0.0, squares: 0.0 }
    }

    /// Counts a game by the first contestant's score. Its round is added apart.
    pub fn count(&mut self, score: f64) {
        *match score {
            1.0.. => &mut self.wins,
            ..=0.0 => &mut self.losses,
            _ => &mut self.draws,
        } += 1;
    }

    /// Adds a round by the first contestant's share of its points.
    pub fn add_round(&mut self, share: f64) {
        (self.rounds, self.shares, self.squares) = (self.rounds + 1, self.shares + share, self.squares + share * share);
    }

    /// How many games have been counted.
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// His share of all points. Among equals it is one over the number of sides.
    pub fn score(&self) -> Estimate {
        let Some((mean, variance)) = self.moments() else { return Estimate { value: 0.5, low: 0.0, high: 1.0 } };
        let (value, margin) = (self.shares / self.rounds as f64, Z * (variance / self.rounds as f64).sqrt());
        Estimate { value, low: (mean - margin).clamp(0.0, value), high: (mean + margin).clamp(value, 1.0) }
    }

    /// How many Elo points stronger he is than the other contestant.
    pub fn elo(&self) -> Estimate {
        let Estimate { value, low, high } = self.score();
        let elo = |share: f64| 400.0 * (self.rivals() * share / (1.0 - share)).log10();
        Estimate { value: elo(value), low: elo(low), high: elo(high) }
    }

    /// The share of the points that a lead in Elo promises.
    pub(crate) fn expected_share(&self, elo: f64) -> f64 {
        1.0 / (1.0 + self.rivals() * 10_f64.powf(-elo / 400.0))
    }

    fn rivals(&self) -> f64 {
        self.sides.max(2) as f64 - 1.0
    }

    /// The mean and variance of a round. Half a round lost and half a round won are added, since a few equal
    /// rounds have no variance and would otherwise prove anything.
    pub(crate) fn moments(&self) -> Option<(f64, f64)> {
        let count = self.rounds as f64 + 1.0;
        let mean = (self.shares + 0.5) / count;
        let variance = (self.squares + 0.5) / count - mean * mean;
        (self.rounds > 0).then_some((mean, variance))
    }
}
