//! Fouls: quiet moves that ignore a forced capture, and remove one of its victims anyway.

use crate::geometry::Bits;
use crate::movegen::{Board, Move, Scope, Sink, Tables};

/// The men whom a foul may remove.
pub fn victims<B: Bits>(tables: &Tables<B>, board: &Board<B>, captures: &[Move]) -> B {
    captures.iter().fold(B::EMPTY, |men, &capture| men | tables.victims(board, capture))
}

/// Only the position after both the move and the removal is judged, so fouls start from candidates, not legal moves.
pub fn emit<B: Bits>(
    tables: &Tables<B>,
    board: &Board<B>,
    quiet: Scope<B>,
    captures: &[Move],
    sink: &mut impl Sink<B>,
) {
    tables.lawful_by_screen(board, quiet, victims(tables, board, captures), sink);
}
