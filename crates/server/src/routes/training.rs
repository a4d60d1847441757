//! A training's WebSocket.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::response::Response;

use super::exchange::Shared;
use super::line::{Call, End, Line};
use super::long_work::LongWork;
use crate::app::App;
use crate::limits;
use crate::web::{Usage, Visitor};
use crate::wire::{Failure, RulesRef, TrainingCommand, TrainingMessage};

pub async fn upgrade(State(app): Shared, visitor: Visitor, call: Call) -> Response {
    call.accept(limits::MESSAGE_BYTES, async move |mut line| {
        let attended = attend(&app, &visitor, &mut line).await;
        line.hang_up(attended, |error| TrainingMessage::Closed { error }).await;
    })
}

async fn attend(app: &Arc<App>, visitor: &Visitor, line: &mut Line) -> Result<(), End> {
    let _slot = app.gate.rates.allow_socket(visitor)?;
    let TrainingCommand::Start { training } = line.greeting().await? else {
        return Err(Failure::bad("the first message must be `start`").into());
    };
    app.gate.rates.allow(visitor, Usage::CostlyRequest)?;
    let planned = training.seconds.unwrap_or(limits::TRAINING_SECONDS);
    limits::at_most(limits::TRAINING_SECONDS as usize, "the seconds of a training", planned as usize)?;
    let find = move |app: &App| {
        let variant = app.rules(&RulesRef::Variant(training.variant))?.variant;
        Ok((app.evaluations.origin_for_training(&variant)?, variant))
    };
    let (from, variant) = app.work(find).await?;
    let time = Duration::from_secs(planned.into());
    let progress = move |elapsed: Duration, games: u64| {
        let seconds = planned.min(elapsed.as_secs() as u32);
        TrainingMessage::Progress { seconds, planned, games: games as u32 }
    };
    let work = LongWork {
        time: time + limits::TRAINING_GRACE,
        is_stop: |it| matches!(it, TrainingCommand::Stop),
        progress: Some(progress(Duration::ZERO, 0)),
    };
    let trained = work.attend(app, visitor, line, move |app, control, tell| {
        app.evaluations.trainings.run(variant, from, time, control, |elapsed, games| tell(progress(elapsed, games)))
    });
    let (report, _) = trained.await?;
    line.say(&TrainingMessage::Report { report }).await
}
