//! Scores that differ between a full board and an empty one.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};

use crate::value::Value;

/// How full the board is runs from 0 to this.
pub const FULL: Value = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tapered {
    pub early: Value,
    pub late: Value,
}

impl Tapered {
    pub const ZERO: Self = Self::both(0);

    pub const fn new(early: Value, late: Value) -> Self {
        Self { early, late }
    }

    pub const fn both(value: Value) -> Self {
        Self::new(value, value)
    }

    pub fn rounded(early: f64, late: f64) -> Self {
        Self::new(early.round() as Value, late.round() as Value)
    }

    #[inline]
    pub fn at(self, fullness: Value) -> Value {
        (self.early * fullness + self.late * (FULL - fullness)) / FULL
    }
}

impl Add for Tapered {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.early + other.early, self.late + other.late)
    }
}

impl AddAssign for Tapered {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Tapered {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self + other * -1
    }
}

impl Mul<Value> for Tapered {
    type Output = Self;

    #[inline]
    fn mul(self, times: Value) -> Self {
        Self::new(self.early * times, self.late * times)
    }
}

impl Sum for Tapered {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}
