//! Plays a race's games. Each game follows from its version, its nodes and its number.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::mpsc::SyncSender;
use std::time::Instant;

use oddchess_engine::Control;

use super::form::{Form, Purpose};
use super::ledger::{Games, Ledger, Line, Results};
use super::original::Version;
use super::race::{Heat, Track};
use super::{Aim, Stage, Step, Sweep, SweepError};
use crate::games::{Director, GAMES_OF_ARRAY};
use crate::plan::{Key, Task};
use crate::proof::Proof;
use crate::{Part, crew};

/// In a field of no more versions than this, each is first tried by the exact search.
const MOST_SOLVED: usize = 16;
/// A thread compiles a version once for so many of its games.
const BATCH: u64 = 4;

pub struct Course<'a> {
    pub sweep: &'a Sweep,
    pub versions: Vec<Version>,
    pub results: Results,
    /// By version, once it has been sought.
    pub proofs: BTreeMap<usize, Option<Proof>>,
    pub ledger: Option<Ledger>,
    pub threads: usize,
    pub end: Option<Instant>,
    pub control: &'a Control,
    pub tell: &'a mut dyn FnMut(Step),
}

type Finished = Result<Line, SweepError>;

impl Track for Course<'_> {
    fn play(&mut self, heat: Heat) -> Result<Vec<Form>, SweepError> {
        if heat.entrants.len() <= MOST_SOLVED {
            heat.entrants.iter().try_for_each(|&entrant| self.seek_proof(entrant))?;
        }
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
        let is_balance = matches!(self.sweep.aim, Aim::Balance);
        let merit = if is_balance { form.merit_in_balance(self.versions[entrant].size) } else { form.merit() };
        // A forced win puts a version behind the others, whatever its games.
        merit - f64::from(self.proof(entrant).is_some_and(|proof| proof.win.is_some()))
    }
}

impl Course<'_> {
    pub fn proof(&self, version: usize) -> Option<&Proof> {
        self.proofs.get(&version)?.as_ref()
    }

    fn seek_proof(&mut self, version: usize) -> Result<(), SweepError> {
        if !self.proofs.contains_key(&version) && self.end.is_none_or(|end| Instant::now() < end) {
            let (settings, variant) = (&self.sweep.settings, self.sweep.load(&self.versions[version])?);
            self.proofs.insert(version, Proof::seek(&settings.start(&variant, 0)?, settings, self.control));
        }
        Ok(())
    }

    fn play_missing(&mut self, heat: Heat) -> Result<(), SweepError> {
        let Self { sweep, versions, results, ledger, threads, end, control, tell, .. } = self;
        let entrants: Vec<_> =
            heat.entrants.iter().map(|&it| &versions[it]).map(|it| (it, results.of(&it.name, heat.nodes))).collect();
        let (count, now) = (entrants.len() as u64, Instant::now());
        // No game begins after the heat's share of the time, but only the race's end breaks one off.
        let closing = end.map(|end| now + end.saturating_duration_since(now).mul_f64(heat.share));
        let known: usize = entrants.iter().map(|(_, games)| games.range(..heat.games).count()).sum();
        let stage = Stage::Heat { number: heat.number, versions: entrants.len() };
        let mut step = Step { stage, played: known as u64, planned: count * heat.games };
        // The versions take turns, so that all have about as many games when the time is up.
        let work = |job: u64, over: &_, sender: &_| {
            sweep.play_batch(heat, entrants[(job % count) as usize], job / count, closing, over, sender)
        };
        let mut fresh = Vec::new();
        let listen = |line: Option<Line>| {
            if let Some(line) = line {
                ledger.iter_mut().try_for_each(|ledger| ledger.add(&line))?;
                fresh.push(line);
                step.played += 1;
            }
            tell(step);
            let is_over = control.is_stopped() || end.is_some_and(|end| Instant::now() >= end);
            Ok(if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        };
        crew::run(*threads, count * heat.games.div_ceil(BATCH), work, listen).map(drop)?;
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
