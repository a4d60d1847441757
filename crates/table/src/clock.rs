//! Clocks. They are told how much time has passed, and never look at a real one.

use std::fmt;
use std::time::Duration;

use crate::time_control::{TimeControl, period};

/// The clock of one seat, which its [`Table`](crate::Table) runs.
/// [`Display`](fmt::Display) writes the time left as PGN does: `0:04:58.25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    control: TimeControl,
    left: Duration,
    /// What remains of the delay on this move.
    grace: Duration,
}

impl Clock {
    /// A clock before the first move. With no base time, it starts with one increment.
    pub fn new(control: TimeControl) -> Self {
        let left = if control.base.is_zero() { control.increment } else { control.base };
        Self { control, left, grace: control.delay }
    }

    /// The control that it runs under.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// The time that it shows.
    pub fn left(&self) -> Duration {
        self.left
    }

    /// How much longer the seat may think on this move: the time left, and what remains of the delay.
    pub fn until_flag(&self) -> Duration {
        self.left.saturating_add(self.grace)
    }

    /// Lets time pass on this seat's move.
    pub fn run(&mut self, elapsed: Duration) {
        self.left = self.left.saturating_sub(elapsed.saturating_sub(self.grace));
        self.grace = self.grace.saturating_sub(elapsed);
    }

    /// Ends the move: adds the increment and renews the delay.
    pub fn press(&mut self) {
        self.left = self.left.saturating_add(self.control.increment);
        self.grace = self.control.delay;
    }

    /// Sets the time left from a clock comment such as `0:04:58.25`. Other text changes nothing.
    pub(crate) fn set(&mut self, reading: &str) {
        let seconds = reading.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?));
        self.left = seconds.and_then(|seconds| period(&seconds.to_string(), 1.0)).unwrap_or(self.left);
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.left.as_secs();
        let fraction = format!(".{:03}", self.left.subsec_millis());
        let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
        write!(f, "{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clock(control: &str) -> Clock {
        Clock::new(control.parse().unwrap())
    }

    #[test]
    fn an_increment_is_added_after_the_move() {
        let mut clock = clock("1+2");
        clock.run(Duration::from_millis(500));
        assert_eq!(clock.to_string(), "0:00:59.5");
        clock.press();
        assert_eq!(clock.to_string(), "0:01:01.5");
    }

    #[test]
    fn a_delay_is_spent_first_and_never_saved_up() {
        let mut clock = clock("1d5");
        clock.run(Duration::from_secs(2));
        clock.press();
        assert_eq!(clock.until_flag(), Duration::from_secs(65));
        clock.run(Duration::from_secs(4));
        clock.run(Duration::from_secs(4));
        assert_eq!(clock.left(), Duration::from_secs(57));
    }
}
