//! The parts of a board that its rules single out.

use oddchess_rules::unstable::Bits;
use oddchess_rules::{Army, Cell, Landmark, Variant, unstable};

/// Cells with a rule of their own. No cell is in two zones.
pub struct Zone {
    /// Such as `portal`, `goal`, `palace`, `stronghold`, or a name from the file.
    pub name: String,
    /// Their indices.
    pub cells: Vec<usize>,
    /// The army whose colour it has, if it is one army's.
    pub army: Option<usize>,
}

/// A division of the board that the game's rules speak of.
pub struct Region {
    /// As in the file.
    pub name: String,
    /// The cells of each part.
    pub parts: Vec<Vec<usize>>,
}

/// All zones of a game.
pub fn zones(variant: &Variant) -> Vec<Zone> {
    variant.landmarks().iter().flat_map(|landmark| split(variant, landmark)).collect()
}

/// A closed zone or a stronghold is split by the armies that its parts belong to.
fn split(variant: &Variant, landmark: &Landmark) -> Vec<Zone> {
    let mechanics = &unstable::rules(variant).mechanics;
    let closed = mechanics.closed.iter().flat_map(|closed| &closed.areas).map(|area| &area.zone);
    let owned: Vec<_> = closed.chain(mechanics.stronghold.iter().map(|stronghold| &stronghold.zone)).collect();
    let armies = || 0..variant.armies().len();
    let owner = |cell| {
        let mut owners = armies().filter(|&army| owned.iter().any(|zone| zone.has(Army::new(army), cell)));
        owners.next().filter(|_| owners.next().is_none())
    };
    let zone = |army| {
        let cells: Vec<_> = landmark.cells.iter().filter(|&&cell| owner(cell) == army).map(|c| c.index()).collect();
        (!cells.is_empty()).then(|| Zone { name: landmark.name.clone(), cells, army })
    };
    armies().map(Some).chain([None]).filter_map(zone).collect()
}

/// All regions of a game.
pub fn regions(variant: &Variant) -> Vec<Region> {
    let regions = unstable::rules(variant).mechanics.rulebook.iter().flat_map(|book| &book.regions);
    let region = |region: &unstable::language::Region| Region {
        name: region.name.clone(),
        parts: region.parts.iter().map(|part| part.cells().map(Cell::index).collect()).collect(),
    };
    regions.map(region).collect()
}
