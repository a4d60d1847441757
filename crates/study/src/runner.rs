//! The threads that play a study's jobs.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use oddchess_engine::Control;

use super::games::{Director, Entry, Summaries};
use super::plan::Key;
use super::{Study, StudyError};
use oddchess_arena::Shard;

const LONGEST_SILENCE: Duration = Duration::from_millis(100);

/// How far a study, or a shard of one, has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The finished games, with those of earlier runs.
    pub played: u64,
    /// All its games.
    pub planned: u64,
}

impl Study {
    /// Plays the games of a shard that `summaries` lacks, and hands each to `keep` before it counts as played.
    pub(super) fn play(
        &self,
        shard: Shard,
        threads: usize,
        summaries: &mut Summaries,
        mut keep: impl FnMut(&Entry) -> Result<(), StudyError>,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Progress, StudyError> {
        let (plan, director, control, next) =
            (self.plan(), Director::new(self), Control::default(), AtomicUsize::new(0));
        let (jobs, known, mut fresh) = (plan.jobs(shard), &*summaries, Vec::new());
        let keys = || jobs.iter().flat_map(|&job| plan.games_of(job));
        let played = keys().filter(|key| known.contains_key(key)).count() as u64;
        let mut progress = Progress { played, planned: keys().count() as u64 };
        let work = |sender: SyncSender<_>| {
            let mut mine = std::iter::from_fn(|| jobs.get(next.fetch_add(1, Relaxed)));
            mine.try_for_each(|&job| play_job(&director, plan.games_of(job), known, &control, &sender))
        };
        let mut collect = |finished: mpsc::Receiver<Result<Entry, StudyError>>| loop {
            if !control.is_stopped() && report(progress).is_break() {
                control.stop();
            }
            match finished.recv_timeout(LONGEST_SILENCE) {
                Ok(entry) => {
                    let entry = entry?;
                    keep(&entry)?;
                    // A copy, since the original would pin the freed memory of its game's engines all round it.
                    fresh.push((entry.key, entry.summary.clone()));
                    progress.played += 1;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        };
        let outcome = thread::scope(|scope| {
            let (sender, finished) = mpsc::sync_channel(0);
            let start = |sender| thread::Builder::new().spawn_scoped(scope, || work(sender)).map(drop);
            let started = std::iter::repeat_n(sender, threads.min(jobs.len()).max(1)).try_for_each(start);
            let outcome = started.map_err(StudyError::Threads).and_then(|()| collect(finished));
            control.stop();
            outcome
        });
        summaries.extend(fresh);
        outcome.map(|()| progress)
    }
}

/// `None` once the run is over.
fn play_job(
    director: &Director,
    keys: impl Iterator<Item = Key>,
    known: &Summaries,
    control: &Control,
    sender: &SyncSender<Result<Entry, StudyError>>,
) -> Option<()> {
    let mut earlier = Vec::new();
    for key in keys {
        if let Some(summary) = known.get(&key) {
            earlier.push(summary.clone());
            continue;
        }
        let played = director.play(key, &earlier, control).transpose()?;
        let summary = played.as_ref().ok().map(|entry| entry.summary.clone());
        sender.send(played).ok()?;
        earlier.push(summary?);
    }
    Some(())
}
