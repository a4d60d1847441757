//! What handlers take and give.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Request, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use crate::app::App;
use crate::limits;
use crate::web::Visitor;
use crate::wire::{ErrorCode, Failure};

pub type Shared = State<Arc<App>>;
pub type Answer<T> = Result<Json<T>, Failure>;

/// A JSON body, whose faults are refused in the API's own form.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync + Send> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self, Failure> {
        match tokio::time::timeout(limits::PATIENCE, Json::from_request(request, state)).await {
            Ok(Ok(Json(value))) => Ok(Self(value)),
            Ok(Err(fault)) if fault.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                Err(ErrorCode::TooLarge.because(format!("a request is limited to {} bytes", limits::BODY_BYTES)))
            }
            Ok(Err(fault)) => Err(Failure::bad(fault.body_text())),
            Err(_) => Err(Failure::bad("the request's body did not arrive in time")),
        }
    }
}

/// The parts of a route that vary, whose faults are refused likewise.
pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send, S: Sync + Send> FromRequestParts<S> for Path<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failure> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|fault| Failure::bad(fault.body_text()))
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failure> {
        parts.extensions.get().cloned().ok_or_else(|| Failure::internal("a request has not passed the gate"))
    }
}
