//! The positions from the start of the game to the one being looked at. What needs a board or a list on the stack is
//! never inlined, so that a deep search takes little of it.

use std::borrow::Cow;

use oddchess_rules::unstable::{self, Bits, Board, MoveList, Past, Tables, Visit, Wanted};
use oddchess_rules::{Game, Move};

pub struct Path<'a, B: Bits> {
    pub tables: &'a Tables<B>,
    /// One for each ply from the root. Those beyond `ply` are kept only for their memory.
    boards: Vec<Board<B>>,
    ply: usize,
    /// The game's positions, and then one for each ply after the root.
    visits: Vec<Visit>,
    /// The positions before the root, the latest first, if a rule may ask for them.
    earlier: Vec<Board<B>>,
}

impl<'a, B: Bits> Path<'a, B> {
    pub fn of_game(tables: &'a Tables<B>, root: &Board<B>, game: &Game) -> Self {
        let looks_back = tables.rules.mechanics.end.looks_back();
        let earlier = if looks_back { unstable::earlier_boards(tables, game, usize::MAX) } else { Vec::new() };
        Self { visits: unstable::visits(game).to_vec(), earlier, ..Self::new(tables, root) }
    }

    /// One with no past.
    pub fn new(tables: &'a Tables<B>, root: &Board<B>) -> Self {
        Self { tables, boards: vec![root.clone()], ply: 0, visits: vec![Visit::of(tables, root)], earlier: Vec::new() }
    }

    #[inline]
    pub fn ply(&self) -> usize {
        self.ply
    }

    #[inline]
    pub fn present(&self) -> &Board<B> {
        &self.boards[self.ply]
    }

    pub fn set_quiet_plies(&mut self, plies: u16) {
        self.boards[self.ply].state.quiet_plies = plies;
    }

    /// The key by which the present position repeats another.
    #[inline]
    pub fn repetition_key(&self) -> u64 {
        self.visits[self.visits.len() - 1].key
    }

    /// That key with all else that bears on the future, but for the move count and the earlier positions.
    #[inline]
    pub fn key(&self) -> u64 {
        let state = &self.present().state;
        let counts = u64::from(state.passes) << 32 | u64::from(state.tally.limit) << 16 | u64::from(state.tally.plies);
        self.repetition_key() ^ scrambled(counts)
    }

    pub fn has_moves(&self) -> bool {
        let (tables, board) = (self.tables, self.present());
        // Counting all is quicker than looking for one, as long as none has to be played or dropped.
        let is_cheap = tables.shortcuts.pins && tables.shortcuts.plain_lists && tables.program.is_none();
        if is_cheap && !tables.walkers.any() && !tables.rules.traits.has_hands {
            tables.count_moves(board) > 0
        } else {
            tables.has_moves(board)
        }
    }

    /// Replaces a list by the moves that the players have, a declaration among them.
    #[inline(never)]
    pub fn list(&self, moves: &mut MoveList) {
        moves.clear();
        self.tables.generate(self.present(), Wanted::All, moves);
        if self.tables.may_declare(self.present()) {
            moves.push(Move::DECLARE);
        }
    }

    #[inline(never)]
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = MoveList::new();
        self.list(&mut moves);
        moves.into_vec()
    }

    #[inline(never)]
    pub fn enter(&mut self, mv: Move) {
        if self.boards.len() == self.ply + 1 {
            self.boards.push(self.present().clone());
        }
        let [parent, child] = &mut self.boards[self.ply..self.ply + 2] else { return };
        child.copy_from(parent, &self.tables.rules);
        child.play(self.tables, mv);
        self.visits.push(Visit::of(self.tables, child));
        self.ply += 1;
    }

    #[inline]
    pub fn leave(&mut self) {
        self.visits.pop();
        self.ply -= 1;
    }
}

impl<B: Bits> Past<B> for Path<'_, B> {
    fn visits(&self) -> &[Visit] {
        &self.visits
    }

    fn board(&self, back: usize) -> Option<Cow<'_, Board<B>>> {
        let ply = self.ply;
        if back <= ply { self.boards.get(ply - back) } else { self.earlier.get(back - ply - 1) }.map(Cow::Borrowed)
    }
}

/// Spreads a number over all bits, one to one. Zero stays zero.
#[inline]
pub fn scrambled(value: u64) -> u64 {
    let value = (value ^ value >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (value ^ value >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
