use std::io;
use std::path::PathBuf;

use oddchess_table::{OddsError, SetupError};

use oddchess_arena::files::FileError;

/// Why a study cannot be played, resumed or merged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StudyError {
    /// A setting is out of range.
    #[error("{0}")]
    Settings(String),
    /// None of the chosen parts applies.
    #[error("there is nothing to play: piece values need two players, and two kinds of men besides the royal ones")]
    NothingToPlay,
    /// The net does not fit the game.
    #[error("cannot use the net: {0}")]
    Net(#[from] oddchess_engine::NetError),
    /// The odds do not fit the game.
    #[error(transparent)]
    Odds(#[from] OddsError),
    /// The terms give no game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The terms give no game on two boards.
    #[error(transparent)]
    Pair(#[from] oddchess_table::pair::PairError),
    /// The system refuses a thread.
    #[error("cannot start that many threads: {0}")]
    Threads(io::Error),
    /// A file cannot be used.
    #[error(transparent)]
    File(#[from] FileError),
    /// A journal belongs to another study.
    #[error("{} belongs to another study: {difference}", path.display())]
    Unlike {
        /// Which.
        path: PathBuf,
        /// How it differs.
        difference: String,
    },
    /// A folder that should have journals has none.
    #[error("{} has no journal of a study", .0.display())]
    NoJournal(PathBuf),
}
