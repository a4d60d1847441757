//! The inside of a [`Net`], for its trainer. **Anything here may change in any release.**

use oddchess_rules::unstable::{Bits, Board, Tables};
use oddchess_rules::{Seat, Variant};

pub use crate::eval::Terms;
use crate::eval::{Evaluator, PawnCache};
pub use crate::hints::with_wide_vectors;
pub use crate::net::{Accumulator, Head, Input, Inputs, Weights, file};
use crate::sides::Sides;
use crate::value::DRAW;
use crate::{Net, NetError};

/// A net with these weights. `history` says how it was trained.
pub fn net(variant: &Variant, weights: Weights, history: String) -> Result<Net, NetError> {
    Net::new(variant, weights, history)
}

/// A net's numbers.
pub fn weights(net: &Net) -> &Weights {
    net.weights()
}

/// The rule-derived evaluation, apart from any search.
pub struct Appraiser<B: Bits> {
    evaluator: Evaluator<B>,
    pawns: PawnCache<B>,
}

impl<B: Bits> Appraiser<B> {
    /// Derives the evaluation.
    pub fn new(tables: &Tables<B>) -> Self {
        Self { evaluator: Evaluator::new(tables, false), pawns: PawnCache::new() }
    }

    /// What a net is told of a position.
    pub fn terms(&mut self, tables: &Tables<B>, board: &Board<B>) -> Terms {
        let sides = Sides::new(&tables.rules, &board.state, Seat::new(0), DRAW, None);
        self.evaluator.terms(tables, board, &sides, &mut self.pawns)
    }
}
