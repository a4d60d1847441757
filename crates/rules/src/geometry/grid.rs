//! The three tilings, and steps on them.

use std::ops::{Add, Mul, Neg, Sub};

/// A displacement in files (`x`) and rows (`y`). It also serves as a cell's place, measured from a1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    pub x: i32,
    pub y: i32,
}

impl Step {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The shortest step in the same direction, and how many of it make this one.
    pub fn reduced(self) -> (Self, i32) {
        let (mut a, mut b) = (self.x.abs(), self.y.abs());
        while b != 0 {
            (a, b) = (b, a % b);
        }
        if a == 0 { (self, 0) } else { (Self::new(self.x / a, self.y / a), a) }
    }

    /// Whether it leads to cells with higher numbers.
    pub fn ascends(self) -> bool {
        (self.y, self.x) > (0, 0)
    }

    fn cross(self, other: Self) -> i32 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Step {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Step {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Step {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i32> for Step {
    type Output = Self;
    fn mul(self, times: i32) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

/// How cells tile the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grid {
    /// Squares.
    Square,
    /// Hexagons with a corner at the top: ranks are level, and files lean to the left.
    HexLevel,
    /// Hexagons with a side at the top: files are upright.
    HexUpright,
}

impl Grid {
    /// How many neighbours a cell shares a side with.
    pub fn sides(self) -> u8 {
        if self == Self::Square { 4 } else { 6 }
    }

    /// Turns a step anticlockwise by so many quarters (squares) or sixths (hexagons).
    pub(crate) fn turned(self, step: Step, turns: u8) -> Step {
        (0..turns % self.sides()).fold(step, |Step { x, y }, _| match self {
            Self::Square => Step::new(-y, x),
            _ => Step::new(x - y, x),
        })
    }

    /// Every rotation and reflection of a step.
    pub(crate) fn symmetries(self, step: Step) -> Vec<Step> {
        let mirrored = Step::new(step.y, step.x);
        let mut steps: Vec<_> =
            (0..self.sides()).flat_map(|turns| [self.turned(step, turns), self.turned(mirrored, turns)]).collect();
        steps.sort();
        steps.dedup();
        steps
    }

    /// The steps to the cells that share a side: a rook's directions.
    pub(crate) fn orthogonals(self) -> Vec<Step> {
        self.symmetries(Step::new(0, 1))
    }

    /// The steps through a cell's corners: a bishop's directions.
    pub(crate) fn diagonals(self) -> Vec<Step> {
        self.symmetries(if self == Self::Square { Step::new(1, 1) } else { Step::new(1, 2) })
    }

    /// A step as it is drawn: `x` to the right and `y` upwards, each in its own whole units.
    pub(crate) fn drawn(self, Step { x, y }: Step) -> Step {
        match self {
            Self::Square => Step::new(x, y),
            Self::HexLevel => Step::new(2 * x - y, y),
            Self::HexUpright => Step::new(x, 2 * y - x),
        }
    }

    /// Twice the scalar product, which is whole on every grid.
    pub(crate) fn alignment(self, a: Step, b: Step) -> i32 {
        let skew = if self == Self::Square { 0 } else { a.x * b.y + a.y * b.x };
        2 * (a.x * b.x + a.y * b.y) - skew
    }

    /// Writes a step as orthogonal steps followed by diagonal ones, each as (direction, count).
    #[doc(hidden)]
    pub fn legs(self, step: Step) -> [(Step, i32); 2] {
        let diagonal = if self == Self::Square { Step::new(1, 1) } else { Step::new(1, 2) };
        for turns in 0..self.sides() {
            let straight = self.turned(Step::new(0, 1), turns);
            for slanted in (0..self.sides()).map(|turns| self.turned(diagonal, turns)) {
                let area = straight.cross(slanted);
                let counts = (step.cross(slanted) * area, straight.cross(step) * area);
                if self.alignment(straight, slanted) > 0 && area.abs() == 1 && counts.0 >= 0 && counts.1 >= 0 {
                    return [(straight, counts.0), (slanted, counts.1)];
                }
            }
        }
        [(step, 1), (step, 0)]
    }

    /// Whether a step lies clockwise of the nearest orthogonal, which tells an oblique leap from its mirror image.
    pub(crate) fn is_right_handed(self, step: Step) -> bool {
        let [(straight, _), _] = self.legs(step);
        straight.cross(step) < 0
    }
}
