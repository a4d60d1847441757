//! What is asked of the solver.

use oddchess_rules::Variant;

use crate::SolveError;

/// What is to be proved for the seat to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// Whether it wins, draws or loses.
    #[default]
    Result,
    /// Only whether it wins, by any ending.
    Win,
    /// Whether it wins by checkmate.
    Mate,
    /// Whether the army to move can be checkmated, if all help.
    Helpmate,
    /// Whether it can force the others to checkmate the army to move.
    Selfmate,
}

/// A question, and what it may cost. With no limit on plies or nodes, it may take until it is stopped.
///
/// ```
/// let mut limits = oddchess_solve::Limits::nodes(1_000_000);
/// limits.plies = Some(5);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// What is to be proved.
    pub aim: Aim,
    /// The game must end within so many moves of any army, at most [`Self::MOST_PLIES`]. A roll or a toss is no ply.
    /// With none, the whole game is asked about.
    pub plies: Option<u32>,
    /// Positions to visit.
    pub nodes: Option<u64>,
    /// Roughly the most memory to use (default 256). It is taken only as it is needed.
    pub megabytes: usize,
    /// The most [lines](crate::Solution::lines) to give (default 1).
    pub lines: usize,
}

impl Limits {
    /// The largest limit on plies.
    pub const MOST_PLIES: u32 = 200;

    /// Only a limit on plies.
    pub fn plies(plies: u32) -> Self {
        Self { plies: Some(plies), ..Self::default() }
    }

    /// Only a limit on nodes.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// The same with another aim.
    pub fn with_aim(self, aim: Aim) -> Self {
        Self { aim, ..self }
    }

    /// Whether the question makes sense in a game. [`solve`](crate::solve) asks this too.
    pub fn check(&self, variant: &Variant) -> Result<(), SolveError> {
        let title = || variant.about().title.clone();
        match () {
            () if variant.hides() => Err(SolveError::Hidden(title())),
            () if variant.has_two_boards() => Err(SolveError::TwoBoards(title())),
            () if self.plies.is_some_and(|plies| plies > Self::MOST_PLIES) => Err(SolveError::TooManyPlies),
            () => Ok(()),
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { aim: Aim::default(), plies: None, nodes: None, megabytes: 256, lines: 1 }
    }
}
