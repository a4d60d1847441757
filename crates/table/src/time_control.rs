//! Time controls, as people and PGN write them.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

/// No period may pass a year, which keeps all sums far from overflow.
const LONGEST: Duration = Duration::from_secs(366 * 24 * 3600);

/// The time that a seat has for a game.
///
/// People write it in minutes and seconds, as in `5+3`. [`FromStr`] reads that, and what [`Display`](fmt::Display)
/// writes. PGN's form is all in seconds, with no unit.
///
/// ```
/// let control: oddchess_table::TimeControl = "5+3".parse()?;
/// assert_eq!((control.to_string(), control.to_pgn()), ("300s+3".into(), "300+3".into()));
/// # Ok::<(), oddchess_table::TimeControlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TimeControl {
    /// The time at the start.
    pub base: Duration,
    /// The time added after each move.
    pub increment: Duration,
    /// How long the clock waits on each move before it runs.
    pub delay: Duration,
}

/// Text that is no [`TimeControl`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is no time control: write 5 (minutes), 90s, 5+3 (3 seconds added a move) or 5d3 (3 seconds of delay)")]
pub struct TimeControlError(String);

impl TimeControl {
    /// This much time for the whole game, with no increment and no delay.
    pub fn new(base: Duration) -> Self {
        Self { base, increment: Duration::ZERO, delay: Duration::ZERO }
    }

    /// Reads PGN's form, in which the base too is in seconds.
    pub fn from_pgn(text: &str) -> Result<Self, TimeControlError> {
        Self::parse(text, 1.0).ok_or_else(|| TimeControlError(text.to_owned()))
    }

    /// Writes PGN's form.
    pub fn to_pgn(self) -> String {
        self.written_with("")
    }

    fn written_with(self, base_unit: &str) -> String {
        let seconds = |period: Duration| period.as_millis() as f64 / 1000.0;
        let part = |sign, period: Duration| {
            if period.is_zero() { String::new() } else { format!("{sign}{}", seconds(period)) }
        };
        format!("{}{base_unit}{}{}", seconds(self.base), part('+', self.increment), part('d', self.delay))
    }

    fn parse(text: &str, base_unit: f64) -> Option<Self> {
        let (text, delay) = text.split_once('d').unwrap_or((text, "0"));
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        let control =
            Self { base: period(base, base_unit)?, increment: period(increment, 1.0)?, delay: period(delay, 1.0)? };
        (control != Self::new(Duration::ZERO)).then_some(control)
    }
}

/// A number with a unit, or without one in `default_unit` seconds, to the nearest millisecond.
pub(crate) fn period(text: &str, default_unit: f64) -> Option<Duration> {
    let text = text.trim();
    let with_unit = |(suffix, unit)| Some((text.strip_suffix(suffix)?, unit));
    let (number, unit) =
        [('s', 1.0), ('m', 60.0), ('h', 3600.0)].into_iter().find_map(with_unit).unwrap_or((text, default_unit));
    let seconds = number.parse::<f64>().ok()? * unit;
    (0.0..=LONGEST.as_secs_f64()).contains(&seconds).then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text, 60.0).ok_or_else(|| TimeControlError(text.to_owned()))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written_with("s"))
    }
}
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_survive_pgn() {
        for (typed, written) in [("5", "300"), ("90s+0.05", "90+0.05"), ("1.5hd10", "5400d10"), ("0+1d2", "0+1d2")] {
            let control: TimeControl = typed.parse().unwrap();
            assert_eq!((control.to_pgn(), control.to_string().parse()), (written.to_owned(), Ok(control)));
            assert_eq!(TimeControl::from_pgn(written), Ok(control));
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["", "0", "-1", "NaN", "inf", "1e99", "5+", "five", "5+3+1"] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }
}
