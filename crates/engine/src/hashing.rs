//! A quick hash of words and sets of cells, for tables that can bear a collision. Its high bits are the good ones.

use oddchess_rules::unstable::Bits;

#[inline(always)]
pub fn mixed(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[inline(always)]
pub fn with_cells<B: Bits>(hash: u64, cells: B) -> u64 {
    cells.widen().words().into_iter().take(B::CAPACITY / 64).fold(hash, mixed)
}
