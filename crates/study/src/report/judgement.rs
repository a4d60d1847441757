//! Which verdict the evidence gives on a game's balance.

use serde::Serialize;

use super::Report;
use crate::Study;
use crate::strengths::{LOPSIDED, Results, SLIGHT};

/// With fewer games between equals there is no verdict.
pub const FEWEST_GAMES: usize = 30;

/// The verdict on a game's balance, as a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Judgement {
    /// A seat wins whatever the others do.
    ForcedWin,
    /// Neither seat can force a win.
    ProvedDraw,
    /// The games are too few to tell anything.
    TooFewGames,
    /// Stronger players get other scores than weaker ones.
    DependsOnStrength,
    /// A seat surely scores 15 points of percentage from its share.
    Lopsided,
    /// A seat surely scores more or less than its share, and likely by 8 points or more.
    FavoursOne,
    /// A seat surely scores more or less than its share, but likely by less.
    SmallEdge,
    /// No seat can be 8 points from its share.
    Fair,
    /// More games are needed.
    Open,
}

impl Judgement {
    /// A proof counts for more than any games.
    pub(super) fn of(report: &Report, study: &Study) -> Option<Self> {
        let (trend, games) = (&report.trend, report.trend.all_strengths.games);
        Some(match study.header.forced_win().filter(|_| !study.is_shuffled()) {
            _ if report.balance_at_odds.is_some() || study.strengths().is_empty() => return None,
            Some(_) => Self::ForcedWin,
            None if study.header.proof.is_some() => Self::ProvedDraw,
            None if games < FEWEST_GAMES => Self::TooFewGames,
            None if trend.unsteady_seat().is_some() => Self::DependsOnStrength,
            None => Self::by_results(&trend.all_strengths),
        })
    }

    /// Whether it outweighs all that the games say.
    pub(super) fn is_certain(self) -> bool {
        matches!(self, Self::ForcedWin | Self::ProvedDraw)
    }

    pub(super) fn by_results(results: &Results) -> Self {
        match results.edge() {
            edge if edge.low > LOPSIDED => Self::Lopsided,
            edge if edge.low > 0.0 && edge.value < SLIGHT => Self::SmallEdge,
            edge if edge.low > 0.0 => Self::FavoursOne,
            edge if edge.high < SLIGHT => Self::Fair,
            _ => Self::Open,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_that_never_wins_among_four_makes_a_game_lopsided() {
        let wins = [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0]];
        let results =
            Results::of(&wins.iter().cycle().take(120).map(|scores| vec![&scores[..]]).collect::<Vec<_>>(), 4);
        assert_eq!((Judgement::by_results(&results), results.outlier()), (Judgement::Lopsided, 3));
    }
}
