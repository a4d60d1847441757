use std::path::PathBuf;

use oddchess_arena::files::FileError;

use crate::StudyError;

/// Why versions cannot be made or raced.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SweepError {
    /// A key or its values cannot be understood.
    #[error("cannot vary `{key}`: {cause}")]
    Axis {
        /// The key, as it was written.
        key: String,
        /// What is wrong.
        cause: String,
    },
    /// The values give only one version.
    #[error("there is only one version to try: give two or more values, as in KEY=A,B")]
    OneVersion,
    /// The values give too many versions.
    #[error("at most {0} versions can be tried at once, and these values make more")]
    TooMany(usize),
    /// No version is a game.
    #[error("none of the versions loads; with {name}: {cause}")]
    NoneLoads {
        /// The first of them.
        name: String,
        /// What is wrong with it.
        cause: String,
    },
    /// The game has no arrays to try.
    #[error("{0} has only one start array; a file with a `[shuffle]` table has many")]
    NotShuffled(String),
    /// The settings do not go with the aim.
    #[error("{0}")]
    Settings(&'static str),
    /// The file cannot be edited.
    #[error("cannot edit the variant file: {0}")]
    Text(String),
    /// A folder holds other work.
    #[error("{} holds another study, or other versions or settings", .0.display())]
    Unlike(PathBuf),
    /// It was stopped before any game was played.
    #[error("it was stopped before the first game")]
    Stopped,
    /// A game cannot be played.
    #[error(transparent)]
    Study(#[from] StudyError),
    /// A file cannot be used.
    #[error(transparent)]
    File(#[from] FileError),
}
