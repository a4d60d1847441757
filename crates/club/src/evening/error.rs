use oddchess_table::stakes::{SchemeError, StakesError};

use super::{Entrant, Evening};

/// Why an evening cannot be held, or changed as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClubError {
    /// The game has more than two seats.
    #[error("an evening needs a game for two players")]
    NotForTwo,
    /// There is nobody to pair.
    #[error("an evening needs at least two players")]
    TooFew,
    /// The roster is full.
    #[error("an evening has room for {} players", Evening::MOST_PLAYERS)]
    TooMany,
    /// A name is blank, or is the `?` by which records mean that it is unknown.
    #[error("every player needs a name")]
    Nameless,
    /// Two names differ at most in letter case or spacing.
    #[error("two players are called {0}; tell them apart, as with an initial")]
    Namesakes(String),
    /// A rating is out of range.
    #[error("the rating of {0} must be from 0 to {best}", best = Entrant::BEST_RATING)]
    Rating(String),
    /// An index names no player or pairing.
    #[error("there is no such {0}")]
    Unknown(&'static str),
    /// The game has no room for the odds, or the giver does not play in it.
    #[error("those odds cannot be given in this game")]
    Odds,
    /// A score is out of range.
    #[error("a score lies between 0 and 1")]
    Score,
    /// The pairing has a game, whose start is fixed.
    #[error("a game has been opened for this pairing; discard that first")]
    HasGame,
    /// The pairing has a result, or one of its players has left.
    #[error("this pairing is not waiting for a game")]
    NotDue,
    /// New pairings would lose games or results.
    #[error("the players cannot be paired afresh once there is a game or a result")]
    Begun,
    /// The counters are out of range.
    #[error(transparent)]
    Stakes(#[from] StakesError),
    /// The scheme of stakes is missing.
    #[error(transparent)]
    Scheme(#[from] SchemeError),
}
