//! Fouls: quiet moves that ignore a forced capture, and remove one of its victims anyway.

use crate::geometry::Bits;
use crate::movegen::{Board, Move, MoveList, Scope, Sink, Tables};

/// The men whom a foul may remove.
pub fn victims<B: Bits>(tables: &Tables<B>, board: &Board<B>, captures: &[Move]) -> B {
    captures.iter().fold(B::EMPTY, |men, &capture| men | tables.victims(board, capture))
}

/// Only the position after both the move and the removal is judged, so fouls start from candidates, not legal moves.
pub fn emit<B: Bits>(tables: &Tables<B>, board: &Board<B>, quiet: Scope<B>, captures: &[Move], sink: &mut impl Sink) {
    let mut moves = MoveList::new();
    tables.candidates(board, quiet, &mut moves);
    let fouls =
        victims(tables, board, captures).cells().flat_map(|victim| moves.iter().map(move |mv| mv.removing(victim)));
    tables.emit_unvetoed(board, fouls, sink);
}
