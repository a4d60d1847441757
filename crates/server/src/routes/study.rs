//! A study's WebSocket.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;

use super::exchange::Shared;
use super::line::{Call, End, Line};
use super::long_work::LongWork;
use crate::app::App;
use crate::limits;
use crate::studies::Test;
use crate::web::{Usage, Visitor};
use crate::wire::{Failure, StudyCommand, StudyMessage};

pub async fn upgrade(State(app): Shared, visitor: Visitor, call: Call) -> Response {
    call.accept(limits::STUDY_MESSAGE_BYTES, async move |mut line| {
        let attended = attend(&app, &visitor, &mut line).await;
        line.hang_up(attended, |error| StudyMessage::Closed { error }).await;
    })
}

async fn attend(app: &Arc<App>, visitor: &Visitor, line: &mut Line) -> Result<(), End> {
    let _slot = app.gate.rates.allow_socket(visitor)?;
    let StudyCommand::Start { study } = line.greeting().await? else {
        return Err(Failure::bad("the first message must be `start`").into());
    };
    app.gate.rates.allow(visitor, Usage::CostlyRequest)?;
    let test = app.work(move |app| Test::new(app, &study)).await?;
    let work = LongWork { time: test.longest(), is_stop: |it| matches!(it, StudyCommand::Stop), progress: None };
    let (mut report, was_cut) =
        work.attend(app, visitor, line, |app, control, tell| test.run(app, control, tell)).await?;
    report.is_out_of_time |= was_cut && !report.is_complete;
    line.say(&StudyMessage::Report { report }).await
}
