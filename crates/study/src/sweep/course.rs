//! The threads that play a race's games. Each game follows from its version, its nodes and its number.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use oddchess_engine::Control;

use super::form::{Form, Purpose};
use super::ledger::{Games, Ledger, Line, Results};
use super::original::Version;
use super::race::{Heat, Track};
use super::{Aim, Stage, Step, Sweep, SweepError};
use crate::games::{Director, GAMES_OF_ARRAY};
use crate::plan::{Key, Task};
use crate::{Part, StudyError};

const LONGEST_SILENCE: Duration = Duration::from_millis(100);
/// A thread compiles a version once for so many of its games.
const BATCH: u64 = 4;

pub struct Course<'a> {
    pub sweep: &'a Sweep,
    pub versions: Vec<Version>,
    pub results: Results,
    pub ledger: Option<Ledger>,
    pub threads: usize,
    pub end: Option<Instant>,
    pub control: &'a Control,
    pub tell: &'a mut dyn FnMut(Step),
}

type Finished = Result<Line, SweepError>;

impl Track for Course<'_> {
    fn play(&mut self, heat: Heat) -> Result<Vec<Form>, SweepError> {
        if heat.number > self.results.last_closed && !self.control.is_stopped() {
            self.play_missing(heat)?;
        }
        let form = |&entrant: &usize| {
            let version = &self.versions[entrant];
            let games = self.results.of(&version.name, heat.nodes).range(..heat.games);
            let games = games
                .filter(|(_, (played_in, scores))| *played_in <= heat.number && scores.len() == version.seats.len());
            let games: Vec<_> =
                games.map(|(&game, (_, scores))| (self.sweep.purpose(version, game), &scores[..])).collect();
            Form::of(&games, version.seats.len(), &version.sides)
        };
        Ok(heat.entrants.iter().map(form).collect())
    }

    fn merit(&self, entrant: usize, form: &Form) -> f64 {
        if matches!(self.sweep.aim, Aim::Balance) {
            form.merit_in_balance(self.versions[entrant].size)
        } else {
            form.merit()
        }
    }
}

impl Course<'_> {
    fn play_missing(&mut self, heat: Heat) -> Result<(), SweepError> {
        let Self { sweep, versions, results, ledger, threads, end, control, tell } = self;
        let entrants: Vec<_> =
            heat.entrants.iter().map(|&it| &versions[it]).map(|it| (it, results.of(&it.name, heat.nodes))).collect();
        let (count, now) = (entrants.len() as u64, Instant::now());
        // No game begins after the heat's share of the time, but only the race's end breaks one off.
        let closing = end.map(|end| now + end.saturating_duration_since(now).mul_f64(heat.share));
        let known: usize = entrants.iter().map(|(_, games)| games.range(..heat.games).count()).sum();
        let stage = Stage::Heat { number: heat.number, versions: entrants.len() };
        let mut step = Step { stage, played: known as u64, planned: count * heat.games };
        let (jobs, next, over, mut fresh) =
            (count * heat.games.div_ceil(BATCH), AtomicU64::new(0), Control::default(), vec![]);
        // The versions take turns, so that all have about as many games when the time is up.
        let work = |sender: SyncSender<Finished>| {
            let mut mine = std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&job| job < jobs);
            mine.try_for_each(|job| {
                sweep.play_batch(heat, entrants[(job % count) as usize], job / count, closing, &over, &sender)
            })
        };
        let mut collect = |finished: mpsc::Receiver<Finished>| loop {
            tell(step);
            if control.is_stopped() || end.is_some_and(|end| Instant::now() >= end) {
                over.stop();
            }
            match finished.recv_timeout(LONGEST_SILENCE) {
                Ok(line) => {
                    let line = line?;
                    ledger.iter_mut().try_for_each(|ledger| ledger.add(&line))?;
                    fresh.push(line);
                    step.played += 1;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok::<_, SweepError>(()),
            }
        };
        thread::scope(|scope| {
            let (sender, finished) = mpsc::sync_channel(0);
            let start = |sender| thread::Builder::new().spawn_scoped(scope, || work(sender)).map(drop);
            let started = std::iter::repeat_n(sender, (*threads).min(jobs as usize).max(1)).try_for_each(start);
            let outcome = started.map_err(|error| StudyError::Threads(error).into()).and_then(|()| collect(finished));
            over.stop();
            outcome
        })?;
        if step.played < step.planned && !control.is_stopped() {
            ledger.iter_mut().try_for_each(|ledger| ledger.add(&Line::Closed { closed: heat.number }))?;
        }
        fresh.into_iter().for_each(|line| results.add(line));
        Ok(())
    }
}

impl Sweep {
    fn purpose(&self, version: &Version, game: u64) -> Purpose {
        let has_skill = self.settings.parts.contains(&Part::Skill) && !matches!(self.aim, Aim::Balance);
        Purpose::of(game, if has_skill { version.sides.len() } else { 0 })
    }

    /// `None` once the heat is over.
    fn play_batch(
        &self,
        heat: Heat,
        (version, known): (&Version, &Games),
        batch: u64,
        closing: Option<Instant>,
        over: &Control,
        sender: &SyncSender<Finished>,
    ) -> Option<()> {
        let numbers = batch * BATCH..((batch + 1) * BATCH).min(heat.games);
        let missing: Vec<_> = numbers.filter(|game| !known.contains_key(game)).collect();
        let go_on = || (!over.is_stopped() && closing.is_none_or(|closing| Instant::now() < closing)).then_some(());
        go_on()?;
        if missing.is_empty() {
            return Some(());
        }
        let study = match self.study_for_race(version, heat.nodes) {
            Ok(study) => study,
            Err(error) => return sender.send(Err(error)).ok(),
        };
        let director = Director::new(&study);
        for game in missing {
            let key = match self.purpose(version, game) {
                // In a shuffled game each gets an array of its own, and so the games are independent.
                Purpose::Balance => Key { task: Task::Balance, job: game as u32 * GAMES_OF_ARRAY, game: 0 },
                Purpose::Skill { round, side } => Key { task: Task::Skill, job: round as u32, game: side },
            };
            let line = director.play(key, &[], over).transpose()?.map(|entry| {
                let (version, scores) = (version.name.clone(), entry.summary.scores.clone());
                Line::Game { heat: heat.number, version, nodes: heat.nodes, game, scores }
            });
            sender.send(line.map_err(SweepError::from)).ok()?;
            go_on()?;
        }
        Some(())
    }
}
