//! What the solver answers.

use std::fmt;

use oddchess_rules::{Move, Seat};

use crate::Limits;

/// What has been proved. A win is a higher score than any other team's, against all of them together and whatever is
/// rolled. It is displayed in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Proved {
    /// The seat wins by force, or achieves its [`Aim`](crate::Aim).
    Win,
    /// The seat can avoid losing, and the others can keep it from winning. Play that never ends counts as a draw.
    Draw,
    /// The others can force one of their teams ahead of it.
    Loss,
    /// An aim other than [`Aim::Result`](crate::Aim::Result) cannot be achieved in any number of plies.
    Impossible,
    /// Nothing, because of an [`Obstacle`].
    Unknown,
}

impl fmt::Display for Proved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
            Self::Impossible => "impossible",
            Self::Unknown => "unknown",
        })
    }
}

/// What kept an answer from being complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// The limit on plies.
    Plies,
    /// The limit on nodes.
    Nodes,
    /// The search was stopped.
    Stopped,
    /// The whole game is known, and its result depends on a roll or a toss.
    Chance,
}

/// The answer to a question.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The seat that the result is for: the one to move, or the one for which the dice are about to be rolled.
    pub seat: Seat,
    /// What has been proved. It holds whatever the [`Self::obstacle`].
    pub result: Proved,
    /// Of a win or a loss, the plies to the end if the winner hurries and the loser holds out. It is 0 in a game that
    /// is over.
    pub plies: Option<u32>,
    /// Every first move that achieves the result in those plies. There are none if chance moves first.
    pub moves: Vec<Move>,
    /// Of a win or a loss, lines of play to the end, the longest defence first. Together they hold every key move,
    /// every defence and one quickest answer to each, as far as [`Limits::lines`] and the nodes allow.
    pub lines: Vec<Vec<Move>>,
    /// Why the result is unknown. Beside another result, it says that there may be further moves, or a quicker end.
    pub obstacle: Option<Obstacle>,
    /// If the result is unknown, neither the aim nor a loss can be forced within so many plies.
    pub depth: u32,
    /// Positions visited.
    pub nodes: u64,
}

impl Solution {
    pub(crate) fn unknown(seat: Seat) -> Self {
        let (moves, lines) = Default::default();
        Self { seat, result: Proved::Unknown, plies: None, moves, lines, obstacle: None, depth: 0, nodes: 0 }
    }

    /// The main line, if there is one.
    pub fn line(&self) -> &[Move] {
        self.lines.first().map_or(&[], Vec::as_slice)
    }
}

/// Why a question makes no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The players do not see the whole position.
    #[error("{0} hides men, and a proof needs players who see the whole position")]
    Hidden(String),
    /// Men arrive from a second board.
    #[error("{0} is played on two boards, and nothing can be proved while men may arrive from the other")]
    TwoBoards(String),
    /// Mates were asked for.
    #[error("no game of {0} is won by checkmate")]
    NoMates(String),
    /// The limit on plies is too high.
    #[error("a limit on plies can be at most {}", Limits::MOST_PLIES)]
    TooManyPlies,
}
