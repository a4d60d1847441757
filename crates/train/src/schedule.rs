//! How a run's time is shared out, so that its last games are still fitted, tested and measured before it ends.

use std::time::{Duration, Instant};

/// Each round adds this share to the positions, so that fitting takes a steady share of the time.
const GROWTH: f64 = 0.4;
const FIRST_POSITIONS: usize = 30_000;
/// The most of the whole time that one fit, one test and the closing match may take.
const FITTING: f64 = 0.3;
const TESTING: f64 = 0.12;
const MEASURING: f64 = 0.07;
const LONGEST_MEASURING: Duration = Duration::from_secs(90);
/// How long past its end a run may go on for the sake of a test.
const GRACE: Duration = Duration::from_secs(30);
const LONGEST: Duration = Duration::from_secs(1 << 30);

pub struct Schedule {
    time: Duration,
    pub end: Instant,
    /// What a round is expected to take once its games are played.
    reserve: Duration,
}

impl Schedule {
    pub fn new(started: Instant, time: Duration) -> Self {
        let time = time.min(LONGEST);
        Self { time, end: started + time, reserve: time.mul_f64(2.0 * TESTING) }
    }

    /// How many positions to add to so many.
    pub fn quota(positions: usize, window: u64) -> usize {
        ((positions as f64 * GROWTH) as usize).max(FIRST_POSITIONS.min(window as usize / 4))
    }

    /// After this, a round's games could no longer be used.
    fn last_call(&self) -> Instant {
        self.end - (self.measuring_time() + self.reserve).min(self.time)
    }

    fn measuring_time(&self) -> Duration {
        self.time.mul_f64(MEASURING).min(LONGEST_MEASURING)
    }

    /// For a closing match that begins now.
    pub fn end_of_measuring(&self) -> Instant {
        self.end.min(Instant::now() + 2 * self.measuring_time())
    }

    pub fn has_time_for_a_round(&self) -> bool {
        Instant::now() < self.last_call()
    }

    /// Whether a round that began to play at `since` goes on. It does so past its quota if the next would be a stub.
    pub fn may_play_on(&self, since: Instant, has_quota: bool) -> bool {
        let left = self.last_call().saturating_duration_since(Instant::now());
        !left.is_zero() && (!has_quota || left < self.reserve + since.elapsed() / 2)
    }

    pub fn is_overdue(&self) -> bool {
        Instant::now() > self.end + GRACE
    }

    pub fn fitting_time(&self) -> Duration {
        self.time.mul_f64(FITTING)
    }

    pub fn testing_time(&self) -> Duration {
        self.time.mul_f64(TESTING)
    }

    pub fn note_round(&mut self, fitting: Duration, testing: Duration) {
        self.reserve = fitting.mul_f64(1.0 + 1.5 * GROWTH) + testing;
    }
}
