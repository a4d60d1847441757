//! Extra first moves, given as odds. They stay in the mover's own half and give no check.

use crate::geometry::Bits;
use crate::model::{Army, Rules};

/// The most moves that a head start can have.
pub const LONGEST: u8 = 16;

#[cold]
pub fn region<B: Bits>(rules: &Rules, army: Army) -> B {
    B::narrow(rules.own_half(army))
}
