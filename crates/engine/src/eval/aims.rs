//! How near an army is to an end other than mate: by checks, or by losing its men.

use oddchess_rules::Army;
use oddchess_rules::unstable::mechanics::end::DRAW;
use oddchess_rules::unstable::{Bits, Board, Rules};

use crate::value::Value;

/// For the army's owner. Each step towards an end counts for more than the one before.
#[inline]
pub fn nearness<B: Bits>(rules: &Rules, board: &Board<B>, army: Army) -> Value {
    let end = &rules.mechanics.end;
    let towards =
        |score: f64, weight: f64, steps: u32| (2.0 * (score - DRAW) * weight) as Value / steps.max(1) as Value;
    let checks_left = u32::from(board.state.checks_left[army.index()]);
    let mut total = end.checks.as_ref().map_or(0, |checks| towards(checks.score, 900.0, checks_left));
    for rule in [&end.extinction, &end.bare].into_iter().flatten() {
        let spare = |&group| rule.men(rules, board, army, group).saturating_sub(rule.count);
        total += rule.groups.iter().map(|group| towards(rule.score, 300.0, spare(group))).sum::<Value>();
    }
    total
}
