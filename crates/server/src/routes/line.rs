//! What all WebSockets share: their limits, the pings that find a dead one, and the way to hang up.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::FromRequestParts;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::response::Response;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, Interval, interval_at, sleep, timeout};

use crate::limits::PATIENCE;
use crate::wire::{ErrorCode, Failure};

const FAREWELL: Duration = Duration::from_secs(2);

/// A request for a socket.
pub struct Call(WebSocketUpgrade);

impl<S: Send + Sync> FromRequestParts<S> for Call {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failure> {
        let upgrade = WebSocketUpgrade::from_request_parts(parts, state).await;
        upgrade.map(Self).map_err(|fault| Failure::bad(fault.body_text()))
    }
}

impl Call {
    /// The line takes messages of up to so many bytes.
    pub fn accept<F>(self, most_bytes: usize, attend: impl FnOnce(Line) -> F + Send + 'static) -> Response
    where
        F: Future<Output = ()> + Send + 'static,
    {
        // The usual buffers would take more memory than all else together.
        let upgrade = self.0.read_buffer_size(1024).write_buffer_size(0);
        upgrade.max_message_size(most_bytes).max_frame_size(most_bytes).on_upgrade(move |socket| {
            let pings = interval_at(Instant::now() + PATIENCE, PATIENCE);
            attend(Line { socket, pings, heard: Instant::now(), most_bytes, is_unreadable: false })
        })
    }
}

pub struct Line {
    socket: WebSocket,
    pings: Interval,
    heard: Instant,
    most_bytes: usize,
    is_unreadable: bool,
}

/// Why a line ends.
pub enum End {
    /// There is nobody to tell, or nothing more to say.
    Silence,
    Refusal(Failure),
}

impl From<Failure> for End {
    fn from(failure: Failure) -> Self {
        Self::Refusal(failure)
    }
}

impl Line {
    /// The client's next message. Dropping the future loses none.
    pub async fn hear(&mut self) -> Result<Bytes, End> {
        loop {
            tokio::select! {
                _ = self.pings.tick() => match self.heard.elapsed() < PATIENCE * 3 {
                    true => self.send(Message::Ping(Bytes::new())).await?,
                    false => return Err(End::Silence),
                },
                message = self.socket.recv() => {
                    self.heard = Instant::now();
                    match message {
                        Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                        Some(Ok(Message::Close(_))) | None => return Err(End::Silence),
                        Some(Ok(message)) => return Ok(message.into_data()),
                        Some(Err(_)) => return Err(self.unreadable().into()),
                    }
                }
            }
        }
    }

    /// The first message, if it comes in time and is of this type.
    pub async fn greeting<T: DeserializeOwned>(&mut self) -> Result<T, End> {
        let late = |_| Failure::bad("the first message did not arrive in time");
        let json = timeout(PATIENCE, self.hear()).await.map_err(late)??;
        Ok(serde_json::from_slice(&json).map_err(Failure::bad)?)
    }

    fn unreadable(&mut self) -> Failure {
        self.is_unreadable = true;
        ErrorCode::TooLarge.because(format!("a message is limited to {} bytes, in valid frames", self.most_bytes))
    }

    pub async fn say(&mut self, message: &impl Serialize) -> Result<(), End> {
        self.pass_on(crate::live::encoded(message)).await
    }

    pub async fn pass_on(&mut self, json: Utf8Bytes) -> Result<(), End> {
        self.send(Message::Text(json)).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(PATIENCE, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(End::Silence)
    }

    /// Tells any refusal as `closed` puts it. Then it waits, since closing with unread input could cost the client that.
    pub async fn hang_up<T: Serialize + Sync>(mut self, attended: Result<(), End>, closed: impl FnOnce(Failure) -> T) {
        if let Err(End::Refusal(error)) = attended {
            let _ = self.say(&closed(error)).await;
        }
        if self.send(Message::Close(None)).await.is_err() {
            return;
        }
        if self.is_unreadable {
            sleep(FAREWELL).await;
        } else {
            let _ = timeout(FAREWELL, async { while let Some(Ok(_)) = self.socket.recv().await {} }).await;
        }
    }
}
