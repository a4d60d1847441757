/// One cell of a board. Cells are numbered from 0 without gaps, row by row, so every straight line is monotone.
/// The board's [`Geometry`](crate::Geometry) knows their names and places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The most cells that a board can have. A later release may raise it.
    pub const LIMIT: usize = 256;

    /// The cell with this number. Which cell a number from [`Self::LIMIT`] on gives is not specified.
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn from_byte(index: u8) -> Self {
        Self(index)
    }

    /// This cell's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
