//! The threads that play a study's jobs.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use oddchess_engine::Control;

use super::games::{Director, Entry, Summaries, games_of};
use super::plan::{Key, Plan};
use super::strengths::Strength;
use super::{Study, StudyError, allotment};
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

/// Told of each finished game, or of none at least ten times a second.
type Listener<'a> = &'a mut dyn FnMut(Option<&Entry>) -> Result<ControlFlow<()>, StudyError>;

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
        let (plan, mut progress) = (self.plan(), Progress { played: 0, planned: 0 });
        for is_pilot in [true, false].into_iter().skip(usize::from(plan.spare() == 0)) {
            let own = plan.jobs(shard, &self.allotment(&plan, summaries));
            let keys = || own.iter().flat_map(|&job| plan.games_of(job));
            let played = keys().filter(|key| summaries.contains_key(key)).count() as u64;
            progress = Progress { played, planned: keys().count() as u64 };
            let own_pilot: BTreeSet<_> = own.iter().filter(|&&key| plan.is_pilot(key)).copied().collect();
            let mut listen = |entry: Option<&Entry>| {
                if let Some(entry) = entry {
                    keep(entry)?;
                    progress.played += u64::from(!plan.is_pilot(entry.key) || own_pilot.contains(&entry.key));
                }
                Ok(report(progress))
            };
            let jobs = if is_pilot { plan.first_jobs(shard) } else { own };
            if self.play_jobs(&plan, &jobs, threads, summaries, &mut listen)?.is_break() {
                break;
            }
        }
        Ok(progress)
    }

    /// The spare games of each strength. They are final once all pilot games are there.
    fn allotment(&self, plan: &Plan, summaries: &Summaries) -> Vec<u64> {
        let results = |strength: &Strength| {
            let games = games_of(summaries, strength.task).take_while(|game| plan.is_pilot(*game.0));
            self.results(games.map(|(&key, summary)| (key, &summary.scores[..])))
        };
        let strengths = self.strengths();
        allotment::spare(plan.spare(), &strengths, &strengths.iter().map(results).collect::<Vec<_>>())
    }

    fn play_jobs(
        &self,
        plan: &Plan,
        jobs: &[Key],
        threads: usize,
        summaries: &mut Summaries,
        listen: Listener,
    ) -> Result<ControlFlow<()>, StudyError> {
        let (director, control, next) = (Director::new(self), Control::default(), AtomicUsize::new(0));
        let (known, mut fresh, mut flow) = (&*summaries, Vec::new(), listen(None)?);
        let work = |sender: SyncSender<_>| {
            let mut mine = std::iter::from_fn(|| jobs.get(next.fetch_add(1, Relaxed)));
            mine.try_for_each(|&job| play_job(&director, plan.games_of(job), known, &control, &sender))
        };
        let mut collect = |finished: mpsc::Receiver<Result<Entry, StudyError>>| loop {
            if flow.is_break() {
                control.stop();
            }
            let entry = match finished.recv_timeout(LONGEST_SILENCE) {
                Ok(entry) => Some(entry?),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return Ok(flow),
            };
            if listen(entry.as_ref())?.is_break() {
                flow = ControlFlow::Break(());
            }
            // A copy, since the original would pin the freed memory of its game's engines all round it.
            fresh.extend(entry.as_ref().map(|entry| (entry.key, entry.summary.clone())));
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
        outcome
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
