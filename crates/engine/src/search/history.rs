//! Which moves have proved good: the butterfly, continuation and capture histories.

use oddchess_rules::Army;
use oddchess_rules::unstable::{Bits, Board, Rules};

use crate::eval::Errand;

const LIMIT: i32 = 8192;
/// How many plies back the move lies that each continuation history follows.
pub const CONTINUED: [usize; 3] = [1, 2, 4];
/// The most counters of one continuation history. In a large game several earlier moves share a row.
const MOST_COUNTERS: usize = 1 << 20;

/// A move's places in the histories.
#[derive(Clone, Copy)]
pub struct MoveKey {
    /// Which man went where.
    pub piece_to: u32,
    /// Which army went from where to where. A drop comes from its kind's place in the hand.
    butterfly: u32,
}

/// Where the row of each earlier move begins in its continuation history.
pub type Continuations = [u32; CONTINUED.len()];

pub struct History {
    kinds: usize,
    cells: usize,
    piece_tos: usize,
    /// Those of a continuation history, beside the first, which follows no move.
    rows: u32,
    butterfly: Vec<i16>,
    continuations: [Vec<i16>; CONTINUED.len()],
    /// By piece-to and the victim's kind.
    captures: Vec<i16>,
}

impl History {
    pub fn new(rules: &Rules) -> Self {
        let (armies, kinds, cells) = (rules.armies.len(), rules.kinds.len(), rules.geometry.cell_count());
        let piece_tos = armies * kinds * cells;
        let rows = piece_tos.min(MOST_COUNTERS / piece_tos);
        Self {
            kinds,
            cells,
            piece_tos,
            rows: rows as u32,
            butterfly: vec![0; armies * (cells + kinds) * cells],
            continuations: CONTINUED.map(|_| vec![0; (rows + 1) * piece_tos]),
            captures: vec![0; piece_tos * kinds],
        }
    }

    #[inline]
    pub fn key(&self, army: Army, Errand { man, origin, end, is_drop }: Errand) -> MoveKey {
        let (owner, kind) = man.map_or((army, 0), |man| (man.army(), man.kind().index()));
        let origin = if is_drop { self.cells + kind } else { origin.index() };
        MoveKey {
            piece_to: ((owner.index() * self.kinds + kind) * self.cells + end.index()) as u32,
            butterfly: ((army.index() * (self.cells + self.kinds) + origin) * self.cells + end.index()) as u32,
        }
    }

    /// Where the row of the moves that follow this one begins.
    #[inline]
    pub fn row_after(&self, key: MoveKey) -> u32 {
        (1 + key.piece_to % self.rows) * self.piece_tos as u32
    }

    /// Within four times [`LIMIT`] either way.
    #[inline]
    pub fn of_quiet(&self, key: MoveKey, rows: Continuations) -> i32 {
        let after = |table: usize| i32::from(self.continuations[table][(rows[table] + key.piece_to) as usize]);
        i32::from(self.butterfly[key.butterfly as usize]) + after(0) + after(1) + after(2) / 2
    }

    #[inline]
    pub fn reward_butterfly(&mut self, key: MoveKey, bonus: i32) {
        nudge(&mut self.butterfly[key.butterfly as usize], bonus, LIMIT);
    }

    #[inline]
    pub fn reward_quiet(&mut self, key: MoveKey, rows: Continuations, bonus: i32) {
        self.reward_butterfly(key, bonus);
        for (table, row) in self.continuations.iter_mut().zip(rows) {
            nudge(&mut table[(row + key.piece_to) as usize], bonus, LIMIT);
        }
    }

    #[inline]
    fn capture_place<B: Bits>(&self, board: &Board<B>, errand: Errand) -> usize {
        let victim = board.man_at(errand.end).map_or(0, |man| man.kind().index());
        self.key(board.state.turn, errand).piece_to as usize * self.kinds + victim
    }

    /// Within [`LIMIT`] either way.
    #[inline]
    pub fn of_capture<B: Bits>(&self, board: &Board<B>, errand: Errand) -> i32 {
        self.captures[self.capture_place(board, errand)].into()
    }

    #[inline]
    pub fn reward_capture<B: Bits>(&mut self, board: &Board<B>, errand: Errand, bonus: i32) {
        let place = self.capture_place(board, errand);
        nudge(&mut self.captures[place], bonus, LIMIT);
    }
}

/// The nearer a counter is to its limit, the less it moves towards it.
#[inline]
pub fn nudge(counter: &mut i16, bonus: i32, limit: i32) {
    let bonus = bonus.clamp(-limit, limit);
    *counter += (bonus - i32::from(*counter) * bonus.abs() / limit) as i16;
}
