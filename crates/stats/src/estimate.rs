/// A normal variable lies within this many standard deviations of its mean 95 times in 100.
pub const Z: f64 = 1.959_964;

/// A figure with its 95% interval. Each may be infinite, and a value that the games leave open is not a number. JSON
/// has `null` for either.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Estimate {
    /// The likeliest value.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Estimate {
    /// A figure about which the games say nothing.
    pub const UNKNOWN: Self = Self { value: f64::NAN, low: f64::NEG_INFINITY, high: f64::INFINITY };

    /// Whether the value and both ends of its interval are finite.
    pub fn is_bounded(&self) -> bool {
        [self.value, self.low, self.high].iter().all(|figure| figure.is_finite())
    }

    /// The interval in words, such as `204 to 905` or `at least 30`. One with no width has none.
    pub fn interval(&self, write: impl Fn(f64) -> String) -> String {
        match [self.low, self.high].map(|end| end.is_finite().then(|| write(end))) {
            _ if self.low == self.high => String::new(),
            [Some(low), Some(high)] => format!("{low} to {high}"),
            [Some(low), None] => format!("at least {low}"),
            [None, Some(high)] => format!("at most {high}"),
            [None, None] => "unknown".to_owned(),
        }
    }

    /// With the same margin on each side.
    pub fn around(value: f64, margin: f64) -> Self {
        Self { value, low: value - margin, high: value + margin }
    }

    /// The sum with an independent estimate. The margins on each side add as squares.
    pub fn plus(self, other: Self) -> Self {
        let value = self.value + other.value;
        let low = value - (self.value - self.low).hypot(other.value - other.low);
        let high = value + (self.high - self.value).hypot(other.high - other.value);
        if value.is_finite() { Self { value, low, high } } else { Self::UNKNOWN }
    }

    /// The difference from an independent estimate.
    pub fn minus(self, other: Self) -> Self {
        self.plus(Self { value: -other.value, low: -other.high, high: -other.low })
    }

    /// The same on another scale, which must rise with this one.
    pub fn map(self, scale: impl Fn(f64) -> f64) -> Self {
        Self { value: scale(self.value), low: scale(self.low), high: scale(self.high) }
    }
}
