use super::Army;
use crate::geometry::{Bits, Cell, CellSet};

/// A set of cells that may differ from army to army.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Zone([CellSet; Army::LIMIT]);

impl Zone {
    pub const NOWHERE: Self = Self([CellSet::EMPTY; Army::LIMIT]);
    pub const EVERYWHERE: Self = Self([CellSet::FULL; Army::LIMIT]);

    pub fn from_fn(mut cells_of: impl FnMut(Army) -> CellSet) -> Self {
        Self(std::array::from_fn(|index| cells_of(Army::new(index))))
    }

    #[inline(always)]
    pub fn of<B: Bits>(&self, army: Army) -> B {
        B::narrow(self.0[army.index()])
    }

    #[inline(always)]
    pub fn has(&self, army: Army, cell: Cell) -> bool {
        self.0[army.index()].has(cell)
    }

    /// The cells that belong to any army's part.
    pub fn anyones(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &part| all | part)
    }

    /// The first army whose part holds this cell.
    #[inline]
    pub fn owner_of(&self, cell: Cell) -> Option<Army> {
        self.0.iter().position(|part| part.has(cell)).map(Army::new)
    }
}
