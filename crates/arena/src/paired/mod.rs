//! How the computer behaves at a [`Pair`] of boards, in a terminal, a study or a browser alike.
//!
//! It searches its own board as if no man would come. Of the other it heeds only a player who waits in a mate.

mod timeline;

use oddchess_engine::{Clock, Limits, Score};
use oddchess_rules::{Game, Move};
use oddchess_table::pair::{Board, Pair, Place};
pub use timeline::Timeline;

use crate::seated;

/// Whether the computer has a move to make on a board, and should make it. It sits still while an opponent waits in a
/// mate with less time than its own: if it moved, it could lose the man that he needs.
pub fn would_move(pair: &Pair, board: Board) -> bool {
    let Some((own, other)) = pair.turn(board).zip(pair.turn(board.other())) else { return false };
    let outlasts = pair.time_of(other).is_some_and(|theirs| pair.time_of(own).is_none_or(|mine| mine > theirs));
    let sits = pair.is_waiting(board.other()) && other.team() != own.team() && outlasts;
    !pair.is_waiting(board) && !sits
}

/// Whether the partner of the player to move on a board waits for a man.
pub fn is_needed(pair: &Pair, board: Board) -> bool {
    pair.is_waiting(board.other()) && pair.turn(board).map(Place::partner) == pair.turn(board.other())
}

/// What the pair sets for the search on a board: the mover's clock, and the captures that free a waiting partner.
pub fn limits(pair: &Pair, board: Board) -> Limits {
    let mut limits = Limits::default();
    let clock = pair.turn(board).and_then(|place| pair.clocks()[place.index()]);
    limits.clock = clock.map(|it| Clock::new(it.until_flag(), it.control().increment + it.control().delay));
    if is_needed(pair, board) {
        let position = pair.game(board).position();
        let frees = |&mv: &Move| {
            let mut after = pair.clone();
            after.play(board, mv).is_ok() && !after.is_waiting(board.other()) && after.verdict().is_none()
        };
        let wins = |&mv: &Move| {
            let mut after = position.clone();
            after.play(mv).is_ok() && after.outcome().is_some()
        };
        let captures = position.legal_moves().into_iter().filter(|&mv| !position.casualties(mv).is_empty());
        limits.moves = captures.filter(frees).collect();
        if !limits.moves.is_empty() {
            limits.moves.extend(position.legal_moves().into_iter().filter(wins));
        }
    }
    limits
}

/// Whether the computer in a place takes a draw for its team. `judge` gives a board's score for the side to move.
pub fn takes_draw(pair: &Pair, place: Place, mut judge: impl FnMut(&Game) -> Score) -> bool {
    let lead_on = |board| {
        let score = if pair.is_waiting(board) { Score::Loss { plies: 0 } } else { judge(pair.game(board)) };
        let movers = i64::from(seated::lead(score));
        if pair.turn(board).map(Place::team) == Some(place.team()) { movers } else { -movers }
    };
    let lead: i64 = Board::BOTH.into_iter().map(lead_on).sum();
    lead <= seated::draw_margin(pair.game(place.board()).position().move_number()).into()
}
