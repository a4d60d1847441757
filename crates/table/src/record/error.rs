//! Why a record is not a game.

use oddchess_rules::{FenError, MoveError, VariantError};

use crate::SetupError;
use crate::pgn::{self, Record};

/// A fault in one game of a file, and where it is.
#[derive(Debug, thiserror::Error)]
#[error("game {game}, line {line}: {fault}")]
#[non_exhaustive]
pub struct RecordError {
    /// The game's place in the file, from 1.
    pub game: u64,
    /// The line of the faulty move, or else the game's first.
    pub line: u64,
    /// The cause.
    pub fault: RecordFault,
}

/// The cause of a [`RecordError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordFault {
    /// The text is not PGN.
    #[error(transparent)]
    Syntax(pgn::ErrorKind),
    /// The variant is unknown, or the definition that the record carries has a mistake.
    #[error(transparent)]
    Variant(VariantError),
    /// The set-up position is impossible.
    #[error("the FEN tag's {0}")]
    Fen(#[from] FenError),
    /// A move is unreadable, illegal or ambiguous.
    #[error("move {number}{}: {error}", if *.in_variation { ", in a variation" } else { "" })]
    #[non_exhaustive]
    Move {
        /// The move's number.
        number: u32,
        /// Whether it is off the main line.
        in_variation: bool,
        /// What is wrong with it.
        error: MoveError,
    },
    /// A tag's value cannot be used.
    #[error("the tag {name}: {cause}")]
    #[non_exhaustive]
    Tag {
        /// The tag.
        name: String,
        /// What is wrong with it.
        cause: String,
    },
    /// The tags do not fit the game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The game is not between the players of its match, who are named here.
    #[error("the file must be one match, but this game is not between {0} and {1}")]
    Strangers(String, String),
}

impl RecordFault {
    pub(crate) fn tag(name: &str, cause: impl ToString) -> Self {
        Self::Tag { name: name.to_owned(), cause: cause.to_string() }
    }

    pub(crate) fn of(self, record: &Record) -> RecordError {
        RecordError { game: record.number, line: record.line, fault: self }
    }
}

impl From<pgn::Error> for RecordError {
    fn from(pgn::Error { game, line, kind }: pgn::Error) -> Self {
        Self { game, line, fault: RecordFault::Syntax(kind) }
    }
}
