//! Simulated time, for players who in truth think one after the other.

use std::time::Duration;

use oddchess_table::pair::{Board, Pair};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A move takes about this share of the time that is left, or without a clock about this long.
const MOVES_TO_GO: u32 = 40;
const UNTIMED: Duration = Duration::from_secs(2);
/// Keeps its draws apart from others with the same seed.
const STREAM: u64 = 2;

/// Decides in which order the moves of two boards fall, and runs the clocks in between. A seed repeats it.
#[derive(Clone, Debug)]
pub struct Timeline {
    /// By board, how much longer the mover thinks. `None` if he has not begun.
    due: [Option<Duration>; 2],
    random: ChaCha8Rng,
}

impl Timeline {
    /// With nobody thinking.
    pub fn new(seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(STREAM);
        Self { due: [None; 2], random }
    }

    /// Whether a move is on its way on a board.
    pub fn is_thinking(&self, board: Board) -> bool {
        self.due[board.index()].is_some()
    }

    /// Says how long a person has taken for his move.
    pub fn set(&mut self, board: Board, time: Duration) {
        self.due[board.index()] = Some(time);
    }

    /// Lets the mover on a board think for a usual time, if he has not begun. One who will not move stops.
    pub fn plan(&mut self, pair: &Pair, board: Board, moves: bool) {
        let share = pair.turn(board).and_then(|place| pair.time_of(place)).map_or(UNTIMED, |left| left / MOVES_TO_GO);
        let mut usual =
            || Duration::from_millis((share.as_millis() as u64 * self.random.random_range(50..150) / 100).max(1));
        self.due[board.index()] = moves.then(|| self.due[board.index()].unwrap_or_else(&mut usual));
    }

    /// Lets time pass until a move is due, and names its board. `None` if a flag falls first.
    pub fn advance(&mut self, pair: &mut Pair) -> Option<Board> {
        let next = Board::BOTH.into_iter().filter_map(|board| Some((self.due[board.index()]?, board)));
        let next = next.min_by_key(|&(time, _)| time);
        pair.pass_time(next.map_or(Duration::MAX, |(time, _)| time));
        let (time, board) = next.filter(|_| pair.verdict().is_none())?;
        self.due = self.due.map(|due| due.map(|due| due - time));
        self.due[board.index()] = None;
        Some(board)
    }
}
