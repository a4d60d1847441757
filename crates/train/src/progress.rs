//! What a training tells of itself.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use oddchess_arena::Tally;
use oddchess_engine::Net;

use crate::schedule::Schedule;

/// What a training is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Reading the games of earlier runs.
    Reading,
    /// Playing itself.
    Playing,
    /// Fitting a net to the games.
    Fitting,
    /// Playing that net against the best so far.
    Testing,
    /// Playing the best net against the rule-derived evaluation, at equal time.
    Measuring,
}

/// News of a training.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// It comes several times a second.
    #[non_exhaustive]
    Progress {
        /// What is under way.
        stage: Stage,
        /// The time that it has read, and after that the time that it has trained.
        elapsed: Duration,
        /// The games that this run has played.
        games: u64,
    },
    /// A net has been fitted and tested.
    #[non_exhaustive]
    Round {
        /// From 1, in this run.
        number: u32,
        /// The positions that it was fitted to.
        positions: usize,
        /// Its results against the best so far.
        tally: Tally,
        /// Whether it won, and so has been saved.
        is_kept: bool,
    },
}

/// What a run has done.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// The games that it played and wrote down.
    pub games: u64,
    /// The nets that it fitted and tested.
    pub rounds: u32,
    /// Those of them that won.
    pub kept: u32,
    /// The best net now, if any has beaten the rule-derived evaluation.
    pub net: Option<Net>,
    /// That net's results against the rule-derived evaluation, in a match that decided nothing.
    pub gain: Option<Tally>,
    /// Whether it was broken off.
    pub is_interrupted: bool,
}

/// Hands the events on, and remembers whether the listener has broken off.
pub struct Reporter<'a> {
    pub started: Instant,
    pub summary: Summary,
    pub listener: &'a mut dyn FnMut(&Event) -> ControlFlow<()>,
}

impl Reporter<'_> {
    /// A run's time begins once the earlier games have been read, or a long window would leave none for its rounds.
    pub fn start_clock(&mut self, time: Duration) -> Schedule {
        self.started = Instant::now();
        Schedule::new(self.started, time)
    }

    /// Returns whether to go on.
    pub fn tell(&mut self, event: &Event) -> bool {
        self.summary.is_interrupted |= (self.listener)(event).is_break();
        !self.summary.is_interrupted
    }

    /// Returns whether to go on.
    pub fn tick(&mut self, stage: Stage) -> bool {
        self.tell(&Event::Progress { stage, elapsed: self.started.elapsed(), games: self.summary.games })
    }
}
