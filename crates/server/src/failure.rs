//! How the other crates' errors become refusals, and refusals responses.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use oddchess_rules::{FenError, MoveError};
use oddchess_table::Refusal;

use crate::wire::{ErrorBody, ErrorCode, Failure};

/// A message may quote its request, which can be of any length.
const LONGEST_MESSAGE: usize = 1000;

impl ErrorCode {
    pub fn because(self, cause: impl Display) -> Failure {
        Failure { code: self, message: abridged(cause.to_string()), problems: Vec::new() }
    }

    fn status(self) -> StatusCode {
        match self {
            Self::BadRequest => StatusCode::BAD_REQUEST,
            Self::InvalidRules | Self::InvalidPosition | Self::IllegalMove => StatusCode::UNPROCESSABLE_ENTITY,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::Forbidden => StatusCode::FORBIDDEN,
            Self::Conflict => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::Storage => StatusCode::INSUFFICIENT_STORAGE,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

/// The middle goes, since a place comes before a quotation and a cause after it.
fn abridged(mut message: String) -> String {
    if message.len() > LONGEST_MESSAGE {
        let [from, to] = [LONGEST_MESSAGE / 2, message.len() - LONGEST_MESSAGE / 2];
        message.replace_range(message.floor_char_boundary(from)..message.ceil_char_boundary(to), "…");
    }
    message
}

impl Failure {
    pub fn bad(cause: impl Display) -> Self {
        ErrorCode::BadRequest.because(cause)
    }

    pub fn conflict(cause: impl Display) -> Self {
        ErrorCode::Conflict.because(cause)
    }

    /// The cause goes to the log, and not to the client.
    pub fn internal(cause: impl Display) -> Self {
        crate::log(cause);
        ErrorCode::Internal.because("the server has met a fault, which is in its log")
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.code.status(), Json(ErrorBody { error: self })).into_response()
    }
}

impl From<MoveError> for Failure {
    fn from(error: MoveError) -> Self {
        ErrorCode::IllegalMove.because(error)
    }
}

impl From<FenError> for Failure {
    fn from(error: FenError) -> Self {
        ErrorCode::InvalidPosition.because(error)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Move(_) | Refusal::Touched(_) => ErrorCode::IllegalMove.because(refusal),
            _ => Self::conflict(refusal),
        }
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        crate::log(format_args!("the database cannot be read: {error}"));
        ErrorCode::Storage.because("the server cannot read its database")
    }
}
