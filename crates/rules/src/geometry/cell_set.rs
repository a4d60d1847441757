use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::bits::CellArray;
use super::{Bits, Cell};

/// The widest set of cells. It holds any board, so rules use it whatever width the generator runs in.
#[derive(Clone, Copy, Debug, Default, Eq)]
#[repr(align(16))]
pub struct CellSet([u64; 4]);

/// Looking a single cell up is faster than building it word by word.
static SINGLES: [CellSet; Cell::LIMIT] = {
    let mut sets = [CellSet([0; 4]); Cell::LIMIT];
    let mut cell = 0;
    while cell < Cell::LIMIT {
        sets[cell].0[cell / 64] = 1 << (cell % 64);
        cell += 1;
    }
    sets
};

impl CellSet {
    #[inline(always)]
    pub(super) fn from_halves(low: u128, high: u128) -> Self {
        Self([low as u64, (low >> 64) as u64, high as u64, (high >> 64) as u64])
    }

    #[inline(always)]
    pub(super) fn low_half(self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 64
    }

    #[inline(always)]
    fn high_half(self) -> u128 {
        u128::from(self.0[2]) | u128::from(self.0[3]) << 64
    }

    #[inline(always)]
    pub fn words(self) -> [u64; 4] {
        self.0
    }
}

impl PartialEq for CellSet {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        let [a, b, c, d] = (*self ^ *other).0;
        a | b | c | d == 0
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::single(cell))
    }
}

macro_rules! wordwise {
    ($operator:ident, $method:ident, $assigning:ident, $assign:ident) => {
        impl $operator for CellSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let (a, b) = (self.0, other.0);
                Self([a[0].$method(b[0]), a[1].$method(b[1]), a[2].$method(b[2]), a[3].$method(b[3])])
            }
        }

        impl $assigning for CellSet {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

wordwise!(BitAnd, bitand, BitAndAssign, bitand_assign);
wordwise!(BitOr, bitor, BitOrAssign, bitor_assign);
wordwise!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl Not for CellSet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::FULL
    }
}

impl Bits for CellSet {
    const CAPACITY: usize = Cell::LIMIT;
    const EMPTY: Self = Self([0; 4]);
    const FULL: Self = Self([!0; 4]);

    type PerCell<T: Copy + Send + Sync> = CellArray<T, { Cell::LIMIT }>;

    fn per_cell<T: Copy + Send + Sync>(fill: T) -> Self::PerCell<T> {
        CellArray([fill; Cell::LIMIT])
    }

    #[inline(always)]
    fn single(cell: Cell) -> Self {
        SINGLES[cell.index()]
    }

    #[inline(always)]
    fn narrow(set: CellSet) -> Self {
        set
    }

    #[inline(always)]
    fn widen(self) -> CellSet {
        self
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let [a, b, c, d] = self.0;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    #[inline(always)]
    fn lowest(self) -> Cell {
        let low = self.low_half();
        let index = if low != 0 { low.trailing_zeros() } else { 128 + self.high_half().trailing_zeros() };
        Cell::from_byte(index as u8)
    }

    #[inline(always)]
    fn highest(self) -> Cell {
        let high = self.high_half();
        let zeros = if high != 0 { high.leading_zeros() } else { 128 + self.low_half().leading_zeros() };
        Cell::from_byte(!(zeros as u8))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.wrapping_minus(Self([1, 0, 0, 0]))
    }

    #[inline(always)]
    fn wrapping_minus(self, other: Self) -> Self {
        let (low, borrow) = self.low_half().overflowing_sub(other.low_half());
        Self::from_halves(low, self.high_half().wrapping_sub(other.high_half()).wrapping_sub(u128::from(borrow)))
    }

    #[inline(always)]
    fn shifted(self, by: i16) -> Self {
        let (words, bits) = (usize::from(by as u8 / 64), by as u8 % 64);
        let word = |index: usize| self.0[(index + 8 - words) % 4];
        let joined =
            |index: usize| ((u128::from(word(index)) << 64 | u128::from(word(index + 3))) << bits >> 64) as u64;
        Self([joined(0), joined(1), joined(2), joined(3)])
    }
}
