//! The positions from the start of the game to the one being searched.

use std::borrow::Cow;
use std::ops::{Index, IndexMut};

use oddchess_rules::unstable::{self, Bits, Board, Past, Tables, Visit};
use oddchess_rules::{Game, Move};

use super::correction::Places;
use super::endings::CYCLE_WITH_CAPTURES;
use super::history::{CONTINUED, Continuations, MoveKey};
use super::keys;
use crate::sides::Sides;
use crate::value::{MAX_PLY, Value};

/// The move that led to a position, as the histories know it.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub key: MoveKey,
    /// See [`History::row_after`](super::history::History::row_after).
    pub row: u32,
    pub is_quiet: bool,
}

/// One ply of the search.
#[derive(Clone)]
pub struct Frame<B: Bits> {
    pub board: Board<B>,
    /// 1 if the engine's side is to move, and -1 otherwise.
    pub sign: Value,
    /// The key for the transposition table.
    pub key: u64,
    pub in_check: bool,
    /// Some army is in check. Among more than two, it need not be the one to move.
    pub is_tense: bool,
    /// Best-reply search: of the rivals who move in a row, only one departs from his likeliest move. These say that the
    /// move being searched from here is such a departure, and that an earlier rival has made one.
    pub departs: bool,
    pub must_conform: bool,
    /// There is none at the root and after a null move.
    pub arrival: Option<Arrival>,
    /// How many the line has had.
    pub double_extensions: u8,
    /// How many plies back a repetition may be looked for.
    pub horizon: usize,
    pub static_eval: Value,
    pub correction_places: Places,
    /// The plies that the move being searched from here has lost, and how many searches of such positions have lately
    /// ended in a cutoff.
    pub reduction: i32,
    pub cutoffs: u32,
    pub killers: [Option<Move>; 2],
    /// A move to leave out, to see whether any other is nearly as good.
    pub excluded: Option<Move>,
    /// What the search of this position has found, even if it only refutes the move before.
    pub best_move: Option<Move>,
    /// The best line from here.
    pub pv: Vec<Move>,
}

pub struct Path<B: Bits> {
    /// They are made as the search gets deeper, since a short search needs few.
    frames: Vec<Frame<B>>,
    /// The game's positions, and then one for each frame after the root.
    visits: Vec<Visit>,
    root_index: usize,
    /// The positions before the root, the latest first, if a rule may ask for them.
    earlier: Vec<Board<B>>,
}

/// The part of a path that leads to one ply.
pub struct Line<'a, B: Bits> {
    path: &'a Path<B>,
    ply: usize,
}

impl<B: Bits> Past<B> for Line<'_, B> {
    fn visits(&self) -> &[Visit] {
        self.path.visits(self.ply)
    }

    fn board(&self, back: usize) -> Option<Cow<'_, Board<B>>> {
        let Self { path, ply } = *self;
        let board = if back <= ply { Some(&path[ply - back].board) } else { path.earlier.get(back - ply - 1) };
        board.filter(|_| back <= path[ply].horizon).map(Cow::Borrowed)
    }
}

impl<B: Bits> Path<B> {
    pub fn new(tables: &Tables<B>, sides: &Sides, game: &Game, board: &Board<B>) -> Self {
        let mut visits = unstable::visits(game).to_vec();
        let (root_index, in_check) = (visits.len() - 1, tables.in_check(board, board.state.turn));
        visits.resize(root_index + MAX_PLY + 2, Visit::default());
        let root = Frame {
            board: board.clone(),
            sign: 1,
            key: keys::of(board, visits[root_index].key ^ sides.salt),
            in_check,
            is_tense: in_check,
            departs: false,
            must_conform: false,
            arrival: None,
            horizon: root_index,
            static_eval: 0,
            correction_places: Places::default(),
            reduction: 0,
            cutoffs: 0,
            double_extensions: 0,
            killers: [None; 2],
            excluded: None,
            best_move: None,
            pv: Vec::new(),
        };
        let reach = usize::from(board.state.quiet_plies).max(CYCLE_WITH_CAPTURES) + 1;
        let looks_back = tables.rules.mechanics.end.looks_back();
        let earlier = if looks_back { unstable::earlier_boards(tables, game, reach) } else { Vec::new() };
        Self { frames: vec![root; 2], visits, root_index, earlier }
    }

    /// Plays a move from `ply`. Without an arrival it is a null move.
    #[inline]
    pub fn extend(&mut self, tables: &Tables<B>, sides: &Sides, ply: usize, mv: Move, arrival: Option<Arrival>) {
        if self.frames.len() < ply + 3 {
            self.grow();
        }
        let [parent, child] = &mut self.frames[ply..ply + 2] else { return };
        child.board.copy_from(&parent.board, &tables.rules);
        child.board.play(tables, mv);
        let key = child.board.hash(&tables.rules);
        child.sign = sides.sign(&child.board.state);
        (child.departs, child.reduction) = (false, 0);
        child.must_conform = (parent.departs || parent.must_conform) && parent.sign < 0 && child.sign < 0;
        // A value from one move alone must not be taken for the position's own.
        child.key = keys::of(&child.board, key ^ sides.salt ^ u64::from(child.must_conform));
        child.in_check = tables.in_check(&child.board, child.board.state.turn);
        child.is_tense = child.in_check
            || !tables.rules.is_duel()
                && tables
                    .rules
                    .army_ids()
                    .any(|army| !tables.is_out(&child.board, army) && tables.in_check(&child.board, army));
        (child.arrival, child.double_extensions) = (arrival, parent.double_extensions);
        child.horizon = if arrival.is_some() { parent.horizon + 1 } else { 0 };
        child.best_move = None;
        child.pv.clear();
        self.visits[self.root_index + ply + 1] = Visit { key, turn: child.board.state.turn, in_check: child.in_check };
    }

    #[cold]
    fn grow(&mut self) {
        self.frames.push(Frame { excluded: None, killers: [None; 2], pv: Vec::new(), ..self.frames[0].clone() });
    }

    /// The positions up to and including the one at `ply`.
    #[inline]
    pub fn visits(&self, ply: usize) -> &[Visit] {
        &self.visits[..=self.root_index + ply]
    }

    #[inline]
    pub fn up_to(&self, ply: usize) -> Line<'_, B> {
        Line { path: self, ply }
    }

    /// Makes a move, and the best line after it, the best line at `ply`.
    pub fn adopt(&mut self, ply: usize, mv: Move) {
        let [parent, child] = &mut self.frames[ply..ply + 2] else { return };
        parent.pv.clear();
        parent.pv.push(mv);
        parent.pv.extend_from_slice(&child.pv);
    }

    /// For the moves from `ply`.
    #[inline]
    pub fn continuations(&self, ply: usize) -> Continuations {
        CONTINUED.map(|back| self.frames[(ply + 1).saturating_sub(back)].arrival.map_or(0, |it| it.row))
    }
}

impl<B: Bits> Index<usize> for Path<B> {
    type Output = Frame<B>;

    #[inline]
    fn index(&self, ply: usize) -> &Frame<B> {
        &self.frames[ply]
    }
}

impl<B: Bits> IndexMut<usize> for Path<B> {
    #[inline]
    fn index_mut(&mut self, ply: usize) -> &mut Frame<B> {
        &mut self.frames[ply]
    }
}
