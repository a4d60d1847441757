//! A game's WebSocket: it carries messages between one client and the game's room.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State};
use axum::response::Response;
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

use super::exchange::{Shared, Upgrade, send, sized};
use crate::app::App;
use crate::limits::{self, PATIENCE};
use crate::live::{self, Door, Guest, Notice, encoded};
use crate::web::{Usage, Visitor};
use crate::wire::{ClientMessage, Command, Failure, ServerMessage};

const OUTBOX_LENGTH: usize = 128;

static SOCKETS_SO_FAR: AtomicU64 = AtomicU64::new(0);

pub async fn upgrade(
    State(app): Shared,
    visitor: Visitor,
    Path(id): Path<String>,
    upgrade: Upgrade,
) -> Result<Response, Failure> {
    Ok(sized(upgrade, limits::MESSAGE_BYTES)?.on_upgrade(async move |socket| {
        let mut line = Line { app, visitor, socket, number: SOCKETS_SO_FAR.fetch_add(1, Ordering::Relaxed) };
        if let Err(error) = line.attend(&id).await {
            line.send(Message::Text(encoded(&ServerMessage::Closed { error }))).await;
        }
        line.send(Message::Close(None)).await;
    }))
}

struct Line {
    app: Arc<App>,
    visitor: Visitor,
    socket: WebSocket,
    number: u64,
}

impl Line {
    async fn attend(&mut self, id: &str) -> Result<(), Failure> {
        let secrets = self.hello().await.ok_or_else(|| Failure::bad("the first message must be `hello`"))?;
        let (_token, door) = (self.app.gate.rates.allow_socket(&self.visitor)?, live::door(&self.app, id)?);
        let (outbox, mut inbox) = mpsc::channel(OUTBOX_LENGTH);
        let guest = Guest { number: self.number, visitor: self.visitor.clone(), secrets, outbox };
        // A room that has gone drops the guest, and so ends the loop.
        let _ = door.send(Notice::Enter(guest)).await;
        let (mut pings, mut heard) = (interval_at(Instant::now() + PATIENCE, PATIENCE), Instant::now());
        loop {
            let is_open = tokio::select! {
                biased;
                text = inbox.recv() => match text {
                    Some(text) => self.send(Message::Text(text)).await,
                    None => false,
                },
                _ = pings.tick() => heard.elapsed() < PATIENCE * 3 && self.send(Message::Ping(Default::default())).await,
                message = self.socket.recv() => {
                    heard = Instant::now();
                    match message {
                        Some(Ok(Message::Text(text))) => self.pass_on(&door, text.as_bytes()).await,
                        Some(Ok(Message::Binary(bytes))) => self.pass_on(&door, &bytes).await,
                        Some(Ok(Message::Ping(_) | Message::Pong(_))) => true,
                        _ => false,
                    }
                }
            };
            if !is_open {
                let _ = door.send(Notice::Leave(self.number)).await;
                return Ok(());
            }
        }
    }

    async fn hello(&mut self) -> Option<Vec<String>> {
        let message = timeout(PATIENCE, self.socket.recv()).await.ok()??.ok()?;
        match serde_json::from_slice::<ClientMessage>(&message.into_data()).ok()?.command {
            Command::Hello { secrets } => Some(secrets),
            _ => None,
        }
    }

    /// Whether the line is still open.
    async fn pass_on(&mut self, door: &Door, json: &[u8]) -> bool {
        #[derive(Deserialize)]
        struct Numbered {
            id: u32,
        }
        let allowed = self.app.gate.rates.allow(&self.visitor, Usage::Message);
        match allowed.and_then(|()| serde_json::from_slice(json).map_err(Failure::bad)) {
            Ok(message) => door.send(Notice::Command(self.number, message)).await.is_ok(),
            Err(error) => {
                let id = serde_json::from_slice(json).ok().map(|Numbered { id }| id);
                self.send(Message::Text(encoded(&ServerMessage::Refused { id, error }))).await
            }
        }
    }

    async fn send(&mut self, message: Message) -> bool {
        send(&mut self.socket, message).await
    }
}
