use std::io;
use std::path::PathBuf;

use oddchess_arena::ContestError;
use oddchess_arena::files::FileError;
use oddchess_engine::NetError;
use oddchess_nets::FindError;

/// Why a net cannot be trained.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TrainError {
    /// The game has this many sides.
    #[error("a net needs a game of two sides, and this one has {0}")]
    Sides(usize),
    /// The game hides men.
    #[error("a net judges whole positions, and the players of this game do not see those")]
    Hidden,
    /// The games have nothing to teach.
    #[error("its games have no quiet positions to learn from; `oddchess lab` may show why")]
    NothingToLearn,
    /// A setting is out of range.
    #[error("{0}")]
    Settings(String),
    /// The net to begin from cannot be used.
    #[error(transparent)]
    Find(#[from] FindError),
    /// The file for the net holds one that must not be replaced.
    #[error("{} is in the way: {cause}", path.display())]
    InTheWay {
        /// Which.
        path: PathBuf,
        /// Why its net cannot be trained further.
        cause: NetError,
    },
    /// The fitted weights make no net.
    #[error("cannot make the net: {0}")]
    Net(#[from] NetError),
    /// The closing match cannot be played.
    #[error(transparent)]
    Contest(#[from] ContestError),
    /// The system refuses a thread.
    #[error("cannot start that many threads: {0}")]
    Threads(io::Error),
    /// A file cannot be used.
    #[error(transparent)]
    File(#[from] FileError),
    /// A file of games is for other rules, or cannot be understood.
    #[error("{0}; move the file away to go on without its games")]
    Games(FileError),
}
