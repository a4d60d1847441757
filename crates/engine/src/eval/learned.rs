//! The evaluation as a net corrects it.

use oddchess_rules::unstable::{Bits, Board, Tables};
use oddchess_rules::{Army, Seat};

use super::lead::{HUGE, faded};
use super::terms::{Ledger, Terms};
use super::{Evaluator, PawnCache};
use crate::hints;
use crate::net::Accumulator;
use crate::sides::Sides;
use crate::value::Value;

impl<B: Bits> Evaluator<B> {
    /// The estimate for the engine's side.
    #[inline]
    pub fn evaluate_with_net(
        &self,
        tables: &Tables<B>,
        board: &Board<B>,
        sides: &Sides,
        cache: &mut PawnCache<B>,
        net: &mut Accumulator<B>,
    ) -> Value {
        let (terms, draw) = (self.terms(tables, board, sides, cache), self.value_of_a_draw());
        let lead = sides.sign(&board.state) * (terms.whole() + net.correction(&tables.rules, board, &terms));
        draw + faded(&tables.rules, &board.state, lead.clamp(-2 * HUGE, 2 * HUGE) - draw)
    }

    /// What a net is told of a position. It is the same whichever side the engine plays.
    #[inline]
    pub fn terms(&self, tables: &Tables<B>, board: &Board<B>, sides: &Sides, cache: &mut PawnCache<B>) -> Terms {
        hints::with_bit_instructions(
            #[inline(always)]
            || {
                let (rules, state, mut waits) = (&tables.rules, &board.state, [false; Army::LIMIT]);
                let is_to_move = |seat| sides.includes(seat) == sides.commands(state, state.turn);
                for army in rules.army_ids() {
                    waits[army.index()] = !is_to_move(self.beneficiary(rules, state, army));
                }
                let mut ledger = Ledger::new(waits);
                let lead = self.lead_over(0, tables, board, sides, cache, &mut ledger);
                ledger.terms(sides.sign(state) * lead, is_to_move(Some(Seat::new(0))))
            },
        )
    }
}
