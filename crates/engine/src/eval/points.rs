//! The points of a game that is scored.

use oddchess_rules::unstable::{Bits, Board, Tables};

use crate::sides::Sides;
use crate::value::Value;

/// A point is kept for good, while men are only a means to more. It counts as much as a pawn's full value.
const POINT: Value = 100;

/// How far the engine's side is ahead: half against the best of its rivals, and half against their mean.
#[inline(never)]
pub fn lead<B: Bits>(tables: &Tables<B>, board: &Board<B>, sides: &Sides) -> Value {
    let (rules, mut teams) = (&tables.rules, [None; oddchess_rules::Seat::LIMIT]);
    for army in rules.army_ids() {
        *teams[usize::from(rules.team(rules.army(army).owner))].get_or_insert(0) +=
            Value::from(tables.points(board, army));
    }
    let own = teams[usize::from(rules.team(sides.seat))].take().unwrap_or(0);
    let rivals = || teams.iter().flatten().map(|points| POINT * points);
    POINT * own - (rivals().max().unwrap_or(0) + rivals().sum::<Value>() / rivals().count().max(1) as Value) / 2
}
