//! The search. A value is always that of the side which chooses the next move, so it changes sign when that side
//! changes, and not with every ply.

mod budget;
mod chance;
mod correction;
mod deepening;
mod endings;
mod exchange;
mod extensions;
mod history;
mod keys;
mod learning;
mod margins;
mod node;
mod path;
mod picker;
mod pruning;
mod quiescence;
mod quiet_checks;
mod reductions;
mod root;
mod techniques;
mod vote;
mod walls;

use oddchess_rules::unstable::{Bits, Board, Tables};

pub use budget::Budget;
pub use margins::Margins;
pub use path::Path;
pub use root::Root;
pub use techniques::Techniques;
pub use vote::elect;

use crate::Net;
use crate::eval::{Evaluator, PawnCache};
use crate::net::Accumulator;
use crate::sides::Sides;
use crate::transposition::{Entry, TranspositionTable};
use crate::value::Value;
use correction::Corrections;
use history::History;

/// What all threads of one search have in common.
pub struct Shared<'a, B: Bits> {
    pub tables: &'a Tables<B>,
    pub evaluator: &'a Evaluator<B>,
    pub tt: &'a TranspositionTable,
    pub sides: Sides,
    pub techniques: Techniques,
    pub margins: Margins,
    pub budget: Budget,
}

/// What one thread keeps from search to search.
pub struct Memory<B: Bits> {
    history: History,
    corrections: Corrections,
    pawns: PawnCache<B>,
    net: Option<Accumulator<B>>,
}

impl<B: Bits> Memory<B> {
    pub fn new(tables: &Tables<B>, evaluator: &Evaluator<B>, net: Option<&Net>, board: &Board<B>) -> Self {
        let net = net.map(|net| Accumulator::new(net, tables, evaluator, board));
        Self { history: History::new(&tables.rules), corrections: Corrections::new(), pawns: PawnCache::new(), net }
    }
}

/// One thread's search.
pub struct Worker<'a, B: Bits> {
    shared: &'a Shared<'a, B>,
    memory: &'a mut Memory<B>,
    path: Path<B>,
    /// The depth of the iteration under way.
    iteration: i32,
    /// The ply at which a null move's cutoff is being verified, and the last that has no null move meanwhile.
    verification: Option<(usize, usize)>,
    nodes: u64,
    /// How many of them the budget has been told of.
    nodes_reported: u64,
    /// Once this is set, values mean nothing and must not be stored.
    aborted: bool,
}

impl<'a, B: Bits> Worker<'a, B> {
    pub fn new(shared: &'a Shared<'a, B>, memory: &'a mut Memory<B>, path: Path<B>) -> Self {
        Self { shared, memory, path, iteration: 0, verification: None, nodes: 0, nodes_reported: 0, aborted: false }
    }

    /// The value, for the side to move at `ply`, of the position that the path has been extended to. `should_fail`
    /// says that it is expected to be at most `alpha`.
    #[inline]
    fn child_value(&mut self, ply: usize, depth: i32, alpha: Value, beta: Value, should_fail: bool) -> Value {
        self.count_node();
        let is_null_window = beta - alpha == 1;
        if self.path[ply].sign == self.path[ply + 1].sign {
            self.search(ply + 1, depth, alpha, beta, is_null_window && !should_fail)
        } else {
            -self.search(ply + 1, depth, -beta, -alpha, is_null_window && should_fail)
        }
    }

    #[inline]
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes - self.nodes_reported >= Budget::NODES_BETWEEN_CHECKS {
            self.report_nodes();
            self.aborted |= self.shared.budget.is_spent(self.iteration);
        } else if !self.shared.tables.shortcuts.quick_lists {
            self.aborted |= self.shared.budget.is_overdue(self.iteration);
        }
    }

    fn report_nodes(&mut self) {
        self.shared.budget.add_nodes(self.nodes - self.nodes_reported);
        self.nodes_reported = self.nodes;
    }

    /// Whether the side to move is in check and may not stay so.
    #[inline]
    fn must_evade(&self, ply: usize) -> bool {
        let frame = &self.path[ply];
        frame.in_check && !self.shared.tables.rules.royals_are_capturable(&frame.board.state)
    }

    /// The raw evaluation and the static one. Nothing is decided by either where a check must be answered.
    #[inline]
    fn evaluations(&mut self, ply: usize, tt_entry: Option<Entry>) -> (Value, Value) {
        if self.must_evade(ply) {
            return (0, 0);
        }
        let raw = tt_entry.map_or_else(|| self.raw_eval(ply), |entry| entry.raw_eval);
        if !self.shared.techniques.selective {
            return (raw, self.faded(ply, raw));
        }
        self.path[ply].correction_places = self.correction_places(ply);
        (raw, self.faded(ply, raw) + self.correction(self.path[ply].correction_places))
    }

    /// The evaluation of a position at which the search goes no further, for the side to move.
    #[inline]
    fn leaf_eval(&mut self, ply: usize) -> Value {
        let raw = self.raw_eval(ply);
        self.faded(ply, raw)
    }

    #[inline]
    fn faded(&self, ply: usize, raw: Value) -> Value {
        let (Shared { tables, evaluator, .. }, frame) = (self.shared, &self.path[ply]);
        frame.sign * evaluator.faded(&tables.rules, &frame.board.state, frame.sign * raw)
    }

    /// What follows from the position's key alone, so that it can be stored.
    #[inline]
    fn raw_eval(&mut self, ply: usize) -> Value {
        let (Shared { tables, evaluator, sides, .. }, frame) = (self.shared, &self.path[ply]);
        let (board, Memory { pawns, net, .. }) = (&frame.board, &mut *self.memory);
        frame.sign
            * match net {
                Some(net) => evaluator.unfaded_with_net(tables, board, sides, pawns, net),
                None => evaluator.unfaded(tables, board, sides, pawns),
            }
    }
}
