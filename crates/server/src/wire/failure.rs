//! Refusals.

use serde::Serialize;
use ts_rs::TS;

use super::Problem;

/// The body of every response whose status is 400 or more.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ErrorBody {
    pub error: Failure,
}

/// Why a request was refused. Nothing has changed.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Failure {
    pub code: ErrorCode,
    /// The cause, as plain text for people.
    pub message: String,
    /// With `invalidRules`, the mistakes in the file.
    pub problems: Vec<Problem>,
}

/// The sort of refusal. More may be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ErrorCode {
    BadRequest,
    InvalidRules,
    InvalidPosition,
    IllegalMove,
    NotFound,
    /// The Host or Origin is foreign, or no secret that was given holds the seat.
    Forbidden,
    /// The game does not allow it now: it is over, or has moved on, or the turn is another's.
    Conflict,
    TooLarge,
    TooFast,
    /// A queue or the number of games is at its limit. Try again later.
    Busy,
    /// It could not be stored, as on a full disk or at the database's limit.
    Storage,
    Internal,
}
