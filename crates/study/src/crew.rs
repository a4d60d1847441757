//! The threads that play numbered jobs, and hand their games to the caller's.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use oddchess_engine::Control;

use crate::StudyError;

const LONGEST_SILENCE: Duration = Duration::from_millis(100);

/// `work` plays one job, and returns `None` once the run is over. `listen` is told of each finished game, and of none at
/// first and at least ten times a second. If it breaks off, the threads stop after their present moves.
pub fn run<T: Send, E: From<StudyError> + Send>(
    threads: usize,
    jobs: u64,
    work: impl Fn(u64, &Control, &SyncSender<Result<T, E>>) -> Option<()> + Sync,
    mut listen: impl FnMut(Option<T>) -> Result<ControlFlow<()>, E>,
) -> Result<ControlFlow<()>, E> {
    let (control, next, mut flow) = (Control::default(), AtomicU64::new(0), listen(None)?);
    let work = |sender| {
        let mut mine = std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&job| job < jobs);
        mine.try_for_each(|job| work(job, &control, &sender))
    };
    let mut collect = |finished: mpsc::Receiver<Result<T, E>>| loop {
        if flow.is_break() {
            control.stop();
        }
        let game = match finished.recv_timeout(LONGEST_SILENCE) {
            Ok(game) => Some(game?),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return Ok(flow),
        };
        if listen(game)?.is_break() {
            flow = ControlFlow::Break(());
        }
    };
    thread::scope(|scope| {
        let (sender, finished) = mpsc::sync_channel(0);
        let start = |sender| thread::Builder::new().spawn_scoped(scope, || work(sender)).map(drop);
        let started = std::iter::repeat_n(sender, threads.min(jobs as usize).max(1)).try_for_each(start);
        let outcome = started.map_err(|error| StudyError::Threads(error).into()).and_then(|()| collect(finished));
        control.stop();
        outcome
    })
}
