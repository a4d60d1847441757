use std::io;
use std::path::PathBuf;

use oddchess_engine::NetError;

/// Why the net for a game cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FindError {
    /// Its file cannot be read.
    #[error("cannot read the net {}: {cause}", path.display())]
    #[non_exhaustive]
    Unreadable {
        /// Which.
        path: PathBuf,
        /// Why.
        cause: io::Error,
    },
    /// Its file holds no sound net.
    #[error("cannot use the net {}: {cause}", path.display())]
    #[non_exhaustive]
    Unsound {
        /// Which.
        path: PathBuf,
        /// Why.
        cause: NetError,
    },
    /// It does not fit the game.
    #[error("cannot use the net for {title}: {cause}")]
    #[non_exhaustive]
    Unfit {
        /// The game's title.
        title: String,
        /// Why.
        cause: NetError,
    },
}
