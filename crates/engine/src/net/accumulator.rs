//! The hidden layer, kept up to date. A search judges one position after a near neighbour, so only the inputs in which
//! the two differ are added or taken off. Comparing positions, and not following moves, serves every mechanic.

use oddchess_rules::unstable::{Bits, Board, Rules};

use super::weights::BLOCK;
use super::{Inputs, Net};
use crate::eval::Terms;
use crate::hints;
use crate::value::Value;

pub struct Accumulator<B: Bits> {
    net: Net,
    inputs: Inputs,
    /// The position that the sums are for.
    board: Board<B>,
    units: Vec<i16>,
    direct: i32,
}

impl<B: Bits> Accumulator<B> {
    /// Sums all inputs of a position. The net must have been checked against the rules.
    pub fn new(net: &Net, rules: &Rules, board: &Board<B>) -> Self {
        let (weights, inputs) = (net.weights(), Inputs::new(rules));
        let (mut units, mut direct) = (weights.biases.clone(), 0);
        for input in inputs.active(rules, board) {
            add(&mut units, weights.row(input), 1);
            direct += i32::from(weights.direct[input]);
        }
        Self { net: net.clone(), inputs, board: board.clone(), units, direct }
    }

    /// What the net adds to the evaluation, for the side to move.
    #[inline]
    pub fn correction(&mut self, rules: &Rules, board: &Board<B>, terms: &Terms) -> Value {
        hints::with_wide_vectors(
            #[inline(always)]
            || self.portable_correction(rules, board, terms),
        )
    }

    #[inline(always)]
    pub fn portable_correction(&mut self, rules: &Rules, board: &Board<B>, terms: &Terms) -> Value {
        let (weights, units, direct) = (self.net.weights(), &mut self.units[..], &mut self.direct);
        self.inputs.changes(
            rules,
            &self.board,
            board,
            #[inline(always)]
            |input, sign| {
                add(units, weights.row(input), sign);
                *direct += i32::from(sign) * i32::from(weights.direct[input]);
            },
        );
        self.board.copy_from(board, rules);
        let for_first_side = weights.output(board.state.turn.index(), units, *direct);
        weights.reweigh(terms) + if terms.is_first_side_to_move { for_first_side } else { -for_first_side }
    }
}

/// A sum that wraps comes back exactly when the row is taken off again.
#[inline(always)]
fn add(units: &mut [i16], row: &[i16], sign: i16) {
    for (units, row) in units.as_chunks_mut::<BLOCK>().0.iter_mut().zip(row.as_chunks::<BLOCK>().0) {
        let before = *units;
        *units = std::array::from_fn(|lane| before[lane].wrapping_add(row[lane].wrapping_mul(sign)));
    }
}
