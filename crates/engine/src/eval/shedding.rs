//! Games in which a player wants to be rid of the men that he moves. Their strength then means something else.

use oddchess_rules::Army;
use oddchess_rules::unstable::{Bits, Board, Rules, Tables};

use crate::value::Value;

const PER_MOVE: Value = 3;
const PER_THREAT: Value = -2;

/// Whether an army's commander gains by losing its men: because that wins, or because the army is his opponent's.
pub fn is_about_shedding(rules: &Rules) -> bool {
    let is_crossed = rules.mechanics.turns.as_ref().is_some_and(|turns| turns.crossed);
    is_crossed != rules.mechanics.end.rewards_losses()
}

/// For an army's commander: moves are ways to offer a man, and threats are ways to be made to capture one.
#[inline]
pub fn leeway<B: Bits>(tables: &Tables<B>, board: &Board<B>, army: Army) -> Value {
    let (occupied, mut moves, mut threats) = (board.occupied(), B::EMPTY, B::EMPTY);
    for mover in tables.movers(army) {
        for cell in board.men_like(mover.man).cells() {
            moves |= mover.usual.quiet.from(cell, occupied);
            threats |= mover.usual.capture().from(cell, occupied);
        }
    }
    PER_MOVE * (moves & !occupied).count() as Value + PER_THREAT * (threats & !occupied).count() as Value
}
