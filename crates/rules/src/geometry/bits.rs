//! Sets of cells in three widths, behind one trait.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Index, IndexMut, Not};

use super::{Cell, CellSet};

/// A set of cells, one bit each.
pub trait Bits:
    'static
    + Copy
    + Eq
    + Debug
    + Default
    + Send
    + Sync
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
{
    const CAPACITY: usize;
    const EMPTY: Self;
    const FULL: Self;

    /// An array with an entry for every cell that fits, which therefore needs no bounds checks.
    type PerCell<T: Copy + Send + Sync>: Copy + Send + Sync + Index<Cell, Output = T> + IndexMut<Cell>;

    fn per_cell<T: Copy + Send + Sync>(fill: T) -> Self::PerCell<T>;
    fn single(cell: Cell) -> Self;
    fn narrow(set: CellSet) -> Self;
    fn widen(self) -> CellSet;
    fn count(self) -> u32;
    /// The lowest cell of a set that is not empty.
    fn lowest(self) -> Cell;
    /// The highest cell of a set that is not empty.
    fn highest(self) -> Cell;
    fn without_lowest(self) -> Self;
    fn wrapping_minus(self, other: Self) -> Self;
    /// Adds `by` to every cell's number. What becomes of cells that leave the range is unspecified.
    fn shifted(self, by: i16) -> Self;

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    #[inline(always)]
    fn several(self) -> bool {
        self.without_lowest().any()
    }

    #[inline(always)]
    fn has(self, cell: Cell) -> bool {
        (self & Self::single(cell)).any()
    }

    #[inline(always)]
    fn insert(&mut self, cell: Cell) {
        *self |= Self::single(cell);
    }

    #[inline(always)]
    fn erase(&mut self, cell: Cell) {
        *self &= !Self::single(cell);
    }

    #[inline(always)]
    fn cells(self) -> Cells<Self> {
        Cells(self)
    }

    /// The cells of a line that a rider reaches, up to and including the first man each way (obstruction difference).
    #[inline(always)]
    fn slide(below: Self, above: Self, occupied: Self) -> Self {
        let floor = Self::single(((below & occupied) | Self::single(Cell::new(0))).highest());
        let ceilings = above & occupied;
        (ceilings ^ ceilings.wrapping_minus(floor)) & (below | above)
    }
}

/// The cells of a set, lowest first.
#[derive(Clone, Debug)]
pub struct Cells<B>(B);

impl<B: Bits> Iterator for Cells<B> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.0.is_empty() {
            return None;
        }
        let cell = self.0.lowest();
        self.0 = self.0.without_lowest();
        Some(cell)
    }
}

/// See [`Bits::PerCell`]. `N` is a power of two.
#[derive(Clone, Copy, Debug)]
pub struct CellArray<T, const N: usize>(pub(super) [T; N]);

impl<T, const N: usize> Index<Cell> for CellArray<T, N> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index() % N]
    }
}

impl<T, const N: usize> IndexMut<Cell> for CellArray<T, N> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index() % N]
    }
}

macro_rules! machine_word_bits {
    ($word:ty) => {
        impl Bits for $word {
            const CAPACITY: usize = <$word>::BITS as usize;
            const EMPTY: Self = 0;
            const FULL: Self = !0;

            type PerCell<T: Copy + Send + Sync> = CellArray<T, { <$word>::BITS as usize }>;

            fn per_cell<T: Copy + Send + Sync>(fill: T) -> Self::PerCell<T> {
                CellArray([fill; <$word>::BITS as usize])
            }

            #[inline(always)]
            fn single(cell: Cell) -> Self {
                1 << (cell.index() % Self::CAPACITY)
            }

            #[inline(always)]
            fn narrow(set: CellSet) -> Self {
                set.low_half() as Self
            }

            #[inline(always)]
            fn widen(self) -> CellSet {
                CellSet::from_halves(u128::from(self), 0)
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> Cell {
                Cell::from_byte(self.trailing_zeros() as u8)
            }

            #[inline(always)]
            fn highest(self) -> Cell {
                Cell::from_byte((self.leading_zeros() ^ (Self::BITS - 1)) as u8)
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn wrapping_minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn shifted(self, by: i16) -> Self {
                self.rotate_left(by as u32)
            }
        }
    };
}

machine_word_bits!(u64);
machine_word_bits!(u128);
