//! XBoard's time controls.

use std::time::Duration;

use oddchess_engine::{Clock, Limits};

#[derive(Default)]
pub struct Timing {
    /// How many moves each period has, if time is given again after them.
    period: Option<u32>,
    base: Option<Duration>,
    increment: Duration,
    per_move: Option<Duration>,
    /// The engine's clock, as it was last told.
    remaining: Option<Duration>,
    depth: Option<u32>,
}

/// With no time control at all, a move takes this long.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

impl Timing {
    /// Obeys `level`, `st`, `sd` or `time`. `None` if the arguments are wrong.
    pub fn set(&mut self, command: &str, arguments: &str) -> Option<()> {
        match (command, &arguments.split_whitespace().collect::<Vec<_>>()[..]) {
            ("level", [moves, base, increment]) => {
                let (minutes, rest) = base.split_once(':').unwrap_or((base, "0"));
                let base = seconds(minutes)?.checked_mul(60)?.checked_add(seconds(rest)?)?;
                let period = Some(moves.parse().ok()?).filter(|&moves| moves > 0);
                *self = Self {
                    period,
                    base: Some(base),
                    increment: seconds(increment)?,
                    depth: self.depth,
                    ..Self::default()
                };
            }
            ("st", [time]) => *self = Self { per_move: Some(seconds(time)?), depth: self.depth, ..Self::default() },
            ("sd", [depth]) => self.depth = Some(depth.parse().ok()?),
            ("time", [hundredths]) => {
                self.remaining = Some(Duration::from_millis(
                    hundredths.parse::<i64>().ok()?.max(0).unsigned_abs().saturating_mul(10),
                ));
            }
            _ => return None,
        }
        Some(())
    }

    pub fn begin_game(&mut self) {
        (self.remaining, self.depth) = (None, None);
    }

    /// For the engine's next move, when it has made so many.
    pub fn limits(&self, moves_made: u32) -> Limits {
        let mut limits = match (self.per_move, self.remaining.or(self.base)) {
            // A move that takes all of its time would come too late.
            (Some(time), _) => Limits::time(time - (time / 10).min(Duration::from_millis(50))),
            (None, Some(remaining)) => {
                let (mut limits, mut clock) = (Limits::default(), Clock::new(remaining, self.increment));
                clock.moves_to_go = self.period.map(|period| period - moves_made % period);
                limits.clock = Some(clock);
                limits
            }
            (None, None) if self.depth.is_some() => Limits::default(),
            (None, None) => Limits::time(DEFAULT_TIME),
        };
        limits.depth = self.depth;
        limits
    }
}
