//! What the sockets of a test and of a training share. The work lasts only as long as the connection.

use std::sync::Arc;
use std::time::Duration;

use oddchess_engine::Control;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval};

use super::line::{End, Line};
use crate::app::App;
use crate::pool::StopOnDrop;
use crate::web::{Usage, Visitor};
use crate::wire::Failure;

/// How often a client is told how far the work has got.
const TICK: Duration = Duration::from_millis(250);

/// The terms of one piece of work, on a socket with commands `C` and messages `M`.
pub struct LongWork<C, M> {
    /// After this it is stopped.
    pub time: Duration,
    /// Any other command is a second `start`.
    pub is_stop: fn(&C) -> bool,
    /// What the client is told until the work has news.
    pub progress: Option<M>,
}

impl<C: DeserializeOwned, M: Clone + Serialize + Send + Sync + 'static> LongWork<C, M> {
    /// Does the work in one of the places for tests, and passes on its latest news. Returns its result, and whether it
    /// was stopped for lack of time.
    pub async fn attend<R: Send + 'static>(
        self,
        app: &Arc<App>,
        visitor: &Visitor,
        line: &mut Line,
        work: impl FnOnce(&App, &Control, &dyn Fn(M)) -> Result<R, Failure> + Send + 'static,
    ) -> Result<(R, bool), End> {
        let (place, guard) = (app.studies.admit(visitor)?, StopOnDrop::default());
        // Not the pool's control, which is stopped only when no report is wanted.
        let (control, worker, (sender, progress)) = (guard.0.clone(), Arc::clone(app), watch::channel(self.progress));
        let mut result = std::pin::pin!(app.pools.studies.run(move |_| {
            let _place = place;
            work(&worker, &control, &|news| drop(sender.send_replace(Some(news))))
        }));
        let (end, mut is_out_of_time, mut ticks) = (Instant::now() + self.time, false, interval(TICK));
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                result = &mut result => return Ok((result?, is_out_of_time)),
                json = line.hear() => {
                    if !(self.is_stop)(&serde_json::from_slice(&json?).map_err(Failure::bad)?) {
                        return Err(Failure::bad("`start` comes only once").into());
                    }
                    app.gate.rates.allow(visitor, Usage::Message)?;
                    guard.0.stop();
                }
                _ = ticks.tick() => {
                    if Instant::now() >= end && !guard.0.is_stopped() {
                        is_out_of_time = true;
                        guard.0.stop();
                    }
                    let Some(news) = progress.borrow().clone() else { continue };
                    line.say(&news).await?;
                }
            }
        }
    }
}
