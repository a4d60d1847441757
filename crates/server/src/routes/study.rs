//! A study's WebSocket. The study lasts only as long as the connection.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{Message, WebSocket};
use axum::response::Response;
use oddchess_engine::Control;
use tokio::sync::watch;
use tokio::time::{MissedTickBehavior, interval, timeout};

use super::exchange::{Shared, Upgrade, hang_up, say, sized};
use crate::app::App;
use crate::limits::{self, PATIENCE};
use crate::studies;
use crate::web::{Usage, Visitor};
use crate::wire::{Failure, StudyCommand, StudyMessage, StudyReport};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

pub async fn upgrade(State(app): Shared, visitor: Visitor, upgrade: Upgrade) -> Result<Response, Failure> {
    Ok(sized(upgrade, limits::STUDY_MESSAGE_BYTES)?.on_upgrade(async move |mut socket| {
        let last = match attend(&app, &visitor, &mut socket).await {
            Ok(report) => StudyMessage::Report { report },
            Err(error) => StudyMessage::Closed { error },
        };
        say(&mut socket, &last).await;
        hang_up(socket).await;
    }))
}

async fn attend(app: &Arc<App>, visitor: &Visitor, socket: &mut WebSocket) -> Result<StudyReport, Failure> {
    let _token = app.gate.rates.allow_socket(visitor)?;
    let Some(StudyCommand::Start { study }) = timeout(PATIENCE, command(socket)).await.ok().transpose()? else {
        return Err(Failure::bad("the first message must be `start`"));
    };
    app.gate.rates.allow(visitor, Usage::CostlyRequest)?;
    let settings = studies::settings(&study)?;
    let (net, variant) =
        app.work(move |app| app.rules(&study.rules).map(|it| (app.evaluations.net(&it.variant), it.variant))).await?;
    let (place, stop, (sender, progress)) = (app.studies.admit(visitor)?, Control::default(), watch::channel(None));
    let (wish, mut ticks) = (stop.clone(), interval(PROGRESS_INTERVAL));
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    // Dropping this stops the pool's control, and with it the study.
    let mut report = std::pin::pin!(app.pools.studies.run(move |control| {
        place.run(variant, net, settings, [control, &wish], |now| {
            sender.send_replace(Some(now));
        })
    }));
    loop {
        tokio::select! {
            report = &mut report => return report,
            command = command(socket) => match command? {
                StudyCommand::Stop => app.gate.rates.allow(visitor, Usage::Message).map(|()| stop.stop())?,
                StudyCommand::Start { .. } => return Err(Failure::bad("`start` comes only once")),
            },
            _ = ticks.tick() => {
                let Some(now) = *progress.borrow() else { continue };
                let (played, planned) = (now.played as u32, now.planned as u32);
                if !say(socket, &StudyMessage::Progress { played, planned }).await {
                    return Err(gone());
                }
            }
        }
    }
}

async fn command(socket: &mut WebSocket) -> Result<StudyCommand, Failure> {
    loop {
        match socket.recv().await {
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
            Some(Ok(Message::Close(_)) | Err(_)) | None => return Err(gone()),
            Some(Ok(message)) => return serde_json::from_slice(&message.into_data()).map_err(Failure::bad),
        }
    }
}

fn gone() -> Failure {
    Failure::bad("the connection is broken, or a message is too long")
}
