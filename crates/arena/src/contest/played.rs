use oddchess_table::Table;
use oddchess_table::pgn::Record;

use crate::{Contest, Fault};

/// A finished game of a match.
#[derive(Debug)]
#[non_exhaustive]
pub struct Played {
    /// Its place in the match, from 1.
    pub number: u64,
    /// The game, with its players and its outcome.
    pub table: Table,
    /// The first contestant's score.
    pub score: f64,
    /// His share of all sides' points. It differs from his score only when three or more sides draw.
    pub share: f64,
    /// The players who could not go on.
    pub forfeits: Vec<Forfeit>,
}

/// A player's exit from a game through a fault of his own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// 0 for the first contestant, and 1 for the second.
    pub contestant: usize,
    /// What went wrong.
    pub fault: Fault,
}

impl Played {
    /// The forfeits in words, if there were any.
    pub fn describe_forfeits(&self, contest: &Contest) -> Option<String> {
        let describe = |it: &Forfeit| format!("{} {}", contest.contestants[it.contestant].name, it.fault);
        Some(self.forfeits.iter().map(describe).collect::<Vec<_>>().join("; ")).filter(|text| !text.is_empty())
    }

    /// The game as PGN, with any forfeits in a `Forfeit` tag.
    pub fn record(&self, contest: &Contest) -> Record {
        let mut record = self.table.record();
        self.describe_forfeits(contest).into_iter().for_each(|text| record.tags.set("Forfeit", text));
        record
    }
}
