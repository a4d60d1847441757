//! Club evenings.

use std::sync::Arc;

use axum::Json;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State};
use axum::response::Response;
use tokio::time::{Instant, interval_at};

use super::exchange::{Answer, Body, Shared, Upgrade, download, file_name, hang_up, say, send, sized};
use crate::app::App;
use crate::evening::{self, Event};
use crate::limits::{self, PATIENCE};
use crate::random;
use crate::web::{Usage, Visitor};
use crate::wire::{Access, AccessRequest, ChangeRequest, CreatedEvening, Evening, EveningMessage, Failure, NewEvening};

pub async fn create(State(app): Shared, visitor: Visitor, Body(request): Body<NewEvening>) -> Answer<CreatedEvening> {
    app.gate.rates.allow(&visitor, Usage::Creation)?;
    let (event, rules) = app
        .work(move |app| {
            let rules = app.rules(&request.rules)?;
            Ok((Event::new(&request, &rules)?, rules.variant.to_toml()))
        })
        .await?;
    let id = random::id()?;
    app.store.add_evening(id.clone(), &event, rules).await?;
    Ok(Json(CreatedEvening { id, secret: event.secret }))
}

pub async fn evening(State(app): Shared, visitor: Visitor, Path(id): Path<String>) -> Answer<Evening> {
    app.work(move |app| shown(app, &id, &visitor).map(Json)).await
}

fn shown(app: &App, id: &str, visitor: &Visitor) -> Result<Evening, Failure> {
    app.store.evening(id).map(|(event, revision)| event.shown(id, revision, visitor))
}

/// In a pool with room for all the watchers of a change, so that they hold up no other work.
async fn shown_surely(app: &Arc<App>, id: &str, visitor: &Visitor) -> Result<Evening, Failure> {
    let (shared, id, visitor) = (Arc::clone(app), id.to_owned(), visitor.clone());
    app.pools.evenings.run(move |_| shown(&shared, &id, &visitor)).await
}

pub async fn access(
    State(app): Shared,
    visitor: Visitor,
    Path(id): Path<String>,
    Body(request): Body<AccessRequest>,
) -> Answer<Access> {
    app.work(move |app| app.store.evening(&id)?.0.access(&id, &request.secrets, &visitor).map(Json)).await
}

pub async fn change(
    State(app): Shared,
    visitor: Visitor,
    Path(id): Path<String>,
    Body(request): Body<ChangeRequest>,
) -> Answer<Evening> {
    app.gate.rates.allow(&visitor, Usage::CostlyRequest)?;
    evening::change(Arc::clone(&app), visitor.clone(), id.clone(), request).await?;
    shown_surely(&app, &id, &visitor).await.map(Json)
}

pub async fn csv(State(app): Shared, Path(id): Path<String>) -> Result<Response, Failure> {
    app.work(move |app| {
        let (event, _) = app.store.evening(&id)?;
        // Without the byte order mark some spreadsheets garble names with accents.
        let sheet = format!("\u{feff}{}", event.evening.results().to_csv());
        Ok(download(&file_name(&format!("{} {id}", event.title), "csv"), "text/csv", sheet))
    })
    .await
}

pub async fn socket(
    State(app): Shared,
    visitor: Visitor,
    Path(id): Path<String>,
    upgrade: Upgrade,
) -> Result<Response, Failure> {
    Ok(sized(upgrade, limits::MESSAGE_BYTES)?.on_upgrade(async move |mut socket| {
        if let Err(error) = attend(&app, &visitor, &id, &mut socket).await {
            say(&mut socket, &EveningMessage::Closed { error }).await;
        }
        hang_up(socket).await;
    }))
}

/// Sends the evening at once, and again after every change.
async fn attend(app: &Arc<App>, visitor: &Visitor, id: &str, socket: &mut WebSocket) -> Result<(), Failure> {
    let (_token, mut changes) = (app.gate.rates.allow_socket(visitor)?, app.evenings.watch(id)?);
    let (mut pings, mut heard) = (interval_at(Instant::now() + PATIENCE, PATIENCE), Instant::now());
    changes.mark_changed();
    loop {
        let is_open = tokio::select! {
            Ok(()) = changes.changed() => {
                let evening = Box::new(shown_surely(app, id, visitor).await?);
                say(socket, &EveningMessage::Evening { evening }).await
            }
            _ = pings.tick() => heard.elapsed() < PATIENCE * 3 && send(socket, Message::Ping(Default::default())).await,
            message = socket.recv() => {
                heard = Instant::now();
                matches!(message, Some(Ok(Message::Ping(_) | Message::Pong(_))))
            }
        };
        if !is_open {
            return Ok(());
        }
    }
}
