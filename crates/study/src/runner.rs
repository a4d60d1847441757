//! Plays a study's jobs: the pilot, and then the rest.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::mpsc::SyncSender;

use oddchess_engine::Control;

use super::games::{Director, Entry, Summaries, games_of};
use super::plan::{Key, Plan};
use super::strengths::Strength;
use super::{Study, StudyError, allotment, crew};
use oddchess_arena::Shard;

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
        let (plan, mut progress) = (self.plan(), Progress { played: 0, planned: 0 });
        for is_pilot in [true, false].into_iter().skip(usize::from(plan.spare() == 0)) {
            let own = plan.jobs(shard, &self.allotment(&plan, summaries));
            let keys = || own.iter().flat_map(|&job| plan.games_of(job));
            let played = keys().filter(|key| summaries.contains_key(key)).count() as u64;
            progress = Progress { played, planned: keys().count() as u64 };
            let own_pilot: BTreeSet<_> = own.iter().filter(|&&key| plan.is_pilot(key)).copied().collect();
            let (director, known, mut fresh) = (Director::new(self), &*summaries, Vec::new());
            let listen = |entry: Option<Entry>| {
                if let Some(entry) = entry {
                    keep(&entry)?;
                    progress.played += u64::from(!plan.is_pilot(entry.key) || own_pilot.contains(&entry.key));
                    // A copy, since the original would pin the freed memory of its game's engines all round it.
                    fresh.push((entry.key, entry.summary.clone()));
                }
                Ok(report(progress))
            };
            let jobs = if is_pilot { plan.first_jobs(shard) } else { own };
            let work = |job: u64, control: &_, sender: &_| {
                play_job(&director, plan.games_of(jobs[job as usize]), known, control, sender)
            };
            let flow = crew::run(threads, jobs.len() as u64, work, listen);
            summaries.extend(fresh);
            if flow?.is_break() {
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
