//! The board as a shape in the plane, in which neighbouring cells lie 1 apart.

use oddchess_rules::unstable::{Bits, Rules};
use oddchess_rules::{Army, Cell, Grid};

pub struct Layout {
    points: Vec<(f64, f64)>,
    remoteness: Vec<f64>,
    /// By army and cell.
    progress: Vec<Vec<f64>>,
    /// The distance from the middle to the furthest cell.
    pub radius: f64,
}

impl Layout {
    pub fn new(rules: &Rules) -> Self {
        let (geometry, row) = (&rules.geometry, 0.75_f64.sqrt());
        let (across, up) = match geometry.grid() {
            Grid::HexLevel => (0.5, row),
            Grid::HexUpright => (row, 0.5),
            _ => (1.0, 1.0),
        };
        let centres = geometry.cells().map(|cell| geometry.centre(cell));
        let points: Vec<_> = centres.map(|(x, y)| (f64::from(x) * across, f64::from(y) * up)).collect();
        let count = points.len() as f64;
        let middle = points.iter().fold((0.0, 0.0), |(x, y), point| (x + point.0 / count, y + point.1 / count));
        let radius = points.iter().map(|&point| apart(point, middle)).fold(1.0, f64::max);
        let progress = |army| {
            let advances = geometry.cells().map(move |cell| f64::from(rules.advance(army, cell)));
            let (least, most) = (advances.clone().fold(f64::MAX, f64::min), advances.clone().fold(f64::MIN, f64::max));
            advances.map(|advance| (advance - least) / (most - least).max(1.0)).collect()
        };
        Self {
            remoteness: points.iter().map(|&point| apart(point, middle) / radius).collect(),
            progress: rules.army_ids().map(progress).collect(),
            points,
            radius,
        }
    }

    #[inline]
    pub fn distance(&self, a: Cell, b: Cell) -> f64 {
        apart(self.points[a.index()], self.points[b.index()])
    }

    /// From 0 in the middle to 1 in the furthest corner.
    #[inline]
    pub fn remoteness(&self, cell: Cell) -> f64 {
        self.remoteness[cell.index()]
    }

    /// From 0 at an army's own edge to 1 at the far one.
    pub fn progress(&self, army: Army, cell: Cell) -> f64 {
        self.progress[army.index()][cell.index()]
    }

    /// The other cells within a distance.
    pub fn around<B: Bits>(&self, centre: Cell, distance: f64) -> B {
        let cells = (0..self.points.len()).map(Cell::new);
        set_of(cells.filter(|&cell| cell != centre && self.distance(centre, cell) <= distance))
    }
}

#[inline]
fn apart(a: (f64, f64), b: (f64, f64)) -> f64 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

pub fn set_of<B: Bits>(cells: impl Iterator<Item = Cell>) -> B {
    cells.fold(B::EMPTY, |set, cell| set | B::single(cell))
}

/// `base` to the power of `exponent`. Unlike `powi`, it is the same on every machine.
pub fn power(base: f64, exponent: usize) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}
