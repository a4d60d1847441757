//! What handlers take and give.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{FromRequest, FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::app::App;
use crate::limits;
use crate::web::Visitor;
use crate::wire::{ErrorCode, Failure};

const FAREWELL: Duration = Duration::from_secs(2);

pub type Shared = State<Arc<App>>;
pub type Answer<T> = Result<Json<T>, Failure>;
pub type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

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

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failure> {
        parts.extensions.get().cloned().ok_or_else(|| Failure::internal("a request has not passed the gate"))
    }
}

/// A name that is safe in a header and on every file system.
pub fn file_name(stem: &str, extension: &str) -> String {
    let words: Vec<_> = stem.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let stem = if words.is_empty() { "variant".to_owned() } else { words.join("-").to_lowercase() };
    format!("{stem:.80}.{extension}")
}

pub fn download(name: &str, media_type: &str, text: String) -> Response {
    let headers = [
        (header::CONTENT_TYPE, format!("{media_type}; charset=utf-8")),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    (headers, text).into_response()
}

/// A socket that takes messages of up to so many bytes.
pub fn sized(upgrade: Upgrade, bytes: usize) -> Result<WebSocketUpgrade, Failure> {
    let upgrade = upgrade.map_err(|fault| Failure::bad(fault.body_text()))?;
    // The usual buffers would take more memory than all else together.
    Ok(upgrade.read_buffer_size(1024).write_buffer_size(0).max_message_size(bytes).max_frame_size(bytes))
}

/// Whether the socket is still open.
pub async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(tokio::time::timeout(limits::PATIENCE, socket.send(message)).await, Ok(Ok(())))
}

/// Sends JSON. The wire's types have nothing that it cannot hold.
pub async fn say(socket: &mut WebSocket, message: &impl Serialize) -> bool {
    send(socket, Message::text(serde_json::to_string(message).unwrap_or_default())).await
}

/// Waits for the client's farewell, since closing with unread input could cost him the last message.
pub async fn hang_up(mut socket: WebSocket) {
    if send(&mut socket, Message::Close(None)).await {
        let farewell = async { while let Some(Ok(_)) = socket.recv().await {} };
        let _ = tokio::time::timeout(FAREWELL, farewell).await;
    }
}
