//! One way of moving in one direction. A kind of man is a list of these.

use super::{Army, Zone};
use crate::geometry::{Bits, Cell, CellSet, Geometry, Step};

/// The range of a rider that goes as far as the board allows.
pub const UNLIMITED: usize = usize::MAX;

/// How a gait gets from cell to cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    /// Repeats the step over empty cells. With a range of 1 it is a leap.
    Ride,
    /// The same, but each step is walked, orthogonally and then diagonally, and can be blocked on the way.
    Lame,
    /// Rides over exactly one man, and lands anywhere beyond him.
    Cannon,
    /// Rides over exactly one man, and lands right behind him.
    Grasshopper,
    /// Makes the step once, and then rides on in another direction. It cannot stop at the bend.
    Bent(Step),
}

/// What a gait may do on the cell where it ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Uses {
    pub moves: bool,
    pub captures: bool,
    pub captures_en_passant: bool,
    /// It counts as an attack but is never played.
    pub only_threatens: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gait {
    /// As seen by an army that faces up the board.
    pub step: Step,
    pub path: Path,
    /// How often the step may be repeated.
    pub range: usize,
    pub uses: Uses,
    pub first_move_only: bool,
    /// The man may be captured en passant on the cells that he skips.
    pub exposes: bool,
    pub from: Option<Zone>,
    pub to: Option<Zone>,
}

/// The board as one man finds it.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub geometry: &'a Geometry,
    pub army: Army,
    /// How far the army is turned from facing up.
    pub turns: u8,
    /// Cells that he can neither enter nor pass through, but only leap over.
    pub barred: CellSet,
}

impl Terrain<'_> {
    pub fn facing(&self, step: Step) -> Step {
        self.geometry.grid().turned(step, self.turns)
    }
}

impl Gait {
    pub fn new(step: Step, path: Path, range: usize, uses: Uses) -> Self {
        Self { step, path, range, uses, first_move_only: false, exposes: false, from: None, to: None }
    }

    pub fn hops(&self) -> bool {
        matches!(self.path, Path::Cannon | Path::Grasshopper)
    }

    /// Calls `reach` with each cell that the gait leads to, and the cells on the way there. Those must be empty,
    /// or hold exactly one man if the gait hops.
    pub fn walk(&self, terrain: &Terrain, from: Cell, mut reach: impl FnMut(Cell, CellSet)) {
        if self.from.is_some_and(|zone| !zone.has(terrain.army, from)) {
            return;
        }
        let enter = |cell, step| terrain.geometry.offset(cell, step).filter(|&next| !terrain.barred.has(next));
        let (mut here, mut passed, mut step) = (from, CellSet::EMPTY, terrain.facing(self.step));
        if let Path::Bent(then) = self.path {
            let Some(bend) = enter(from, step) else { return };
            (here, passed, step) = (bend, CellSet::single(bend), terrain.facing(then));
        }
        let legs = if self.path == Path::Lame { terrain.geometry.grid().legs(step) } else { [(step, 1), (step, 0)] };
        for _ in 0..self.range {
            for (leg, count) in legs {
                for _ in 0..count {
                    let Some(next) = enter(here, leg) else { return };
                    passed.insert(next);
                    here = next;
                }
            }
            if self.to.as_ref().is_none_or(|zone| zone.has(terrain.army, here)) {
                reach(here, passed ^ CellSet::single(here));
            }
        }
    }
}
