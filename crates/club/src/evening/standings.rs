//! The table of an evening, with what the stakes have left each player.

use std::cmp::Ordering;
use std::sync::LazyLock;

use oddchess_table::stakes::{Count, Scheme, SchemeError, Stakes};
use serde::{Deserialize, Serialize};

use super::{ClubError, Evening};

/// It needs only results, which are all that a real board gives.
static SCHEME: LazyLock<Result<Scheme, SchemeError>> = LazyLock::new(|| Scheme::named("per-game"));

/// Stakes per game: a lost game costs one counter. A player who has none left plays on.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Counters {
    /// What they are called.
    pub name: String,
    /// How many each player starts with.
    pub start: u8,
    /// Whether a draw costs both players one.
    pub draws_cost: bool,
}

impl Counters {
    pub(super) fn check(&self) -> Result<(), ClubError> {
        self.left_after([]).map(drop)
    }

    /// What a player has left after games with these scores.
    fn left_after(&self, scores: impl IntoIterator<Item = f64>) -> Result<u8, ClubError> {
        let mut stakes = Stakes::new(SCHEME.clone()?, [vec![Count::new(self.start, self.start)?], Vec::new()]);
        if self.draws_cost {
            stakes = stakes.with_costly_draws()?;
        }
        scores.into_iter().for_each(|score| stakes.count_result(score));
        Ok(stakes.counts()[0][0].left())
    }
}

/// A player's line in the table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Players who are level in points and tie-break share it.
    pub place: usize,
    /// His index.
    pub player: usize,
    /// The sum of his scores. A bye gives nothing.
    pub points: f64,
    /// Sonneborn-Berger: each opponent's points, times his score against that opponent.
    pub tie_break: f64,
    /// The games in which he had the higher score.
    pub wins: usize,
    /// Those with equal scores.
    pub draws: usize,
    /// Those with the lower score.
    pub losses: usize,
    /// With stakes, the counters that he has left.
    pub counters: Option<u8>,
}

impl Evening {
    /// The leader first.
    pub fn standings(&self) -> Vec<Standing> {
        // For each player, his opponents with his scores.
        let mut games = vec![Vec::new(); self.players.len()];
        for (pairing, score) in self.pairings.iter().filter_map(|pairing| Some((pairing, self.score(pairing)?))) {
            let [first, second] = pairing.players;
            games[first].push((second, score));
            games[second].push((first, 1.0 - score));
        }
        let scores = |player: usize| games[player].iter().map(|&(_, score)| score);
        let count = |player, order| scores(player).filter(|score| score.total_cmp(&0.5) == order).count();
        let standing = |player: usize| Standing {
            place: 1,
            player,
            points: total(scores(player)),
            tie_break: total(games[player].iter().map(|&(opponent, score)| score * total(scores(opponent)))),
            wins: count(player, Ordering::Greater),
            draws: count(player, Ordering::Equal),
            losses: count(player, Ordering::Less),
            counters: self.format.stakes.as_ref().and_then(|stakes| stakes.left_after(scores(player)).ok()),
        };
        let unplaced: Vec<_> = (0..self.players.len()).map(standing).collect();
        let merit = |line: &Standing| (line.points, line.tie_break);
        let placed = |line: &Standing| {
            let ahead = unplaced.iter().filter(|other| merit(other) > merit(line)).count();
            Standing { place: ahead + 1, ..line.clone() }
        };
        let mut table: Vec<_> = unplaced.iter().map(placed).collect();
        table.sort_by_key(|line| line.place);
        table
    }
}

/// Rounded, so that the order of adding thirds decides no place.
fn total(numbers: impl Iterator<Item = f64>) -> f64 {
    (numbers.fold(0.0, |sum, number| sum + number) * 1e6).round() / 1e6
}
