//! Positions that occur again, and perpetual check.

use super::{Outcome, Reason};
use crate::geometry::Bits;
use crate::mechanics::end::{DRAW, LOSS, Verdict};
use crate::model::{Army, Rules};
use crate::movegen::{Board, State, Tables};

/// What repetition needs to know of a position that has occurred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub key: u64,
    turn: Army,
    /// Whether the army to move was in check. It is worked out only where perpetual check matters.
    in_check: bool,
}

impl Visit {
    pub fn of<B: Bits>(tables: &Tables<B>, board: &Board<B>) -> Self {
        let (rules, turn) = (&tables.rules, board.state.turn);
        let matters = rules.mechanics.end.repetition.as_ref().is_some_and(|rule| rule.perpetual_check_loses);
        Self { key: board.hash(rules), turn, in_check: matters && tables.in_check(board, turn) }
    }
}

/// The end of a game whose last visit repeats earlier ones often enough.
pub fn outcome(rules: &Rules, state: &State, visits: &[Visit]) -> Option<Outcome> {
    let (rule, present) = (rules.mechanics.end.repetition.as_ref()?, visits.last()?);
    let mut occurrences = (0..visits.len()).rev().filter(|&index| visits[index].key == present.key);
    let cycles = &visits[occurrences.nth(rule.count as usize - 1)? + 1..];
    let checks_throughout = |&army: &Army| {
        let mut replies = cycles.iter().filter(|visit| visit.turn == rules.next(army)).peekable();
        replies.peek().is_some() && replies.all(|visit| visit.in_check)
    };
    let verdict = |reason, army, score| Outcome::of(rules, state, Verdict::new(rules, state, reason, army, score));
    Some(match rules.army_ids().filter(checks_throughout).collect::<Vec<_>>()[..] {
        [checker] => verdict(Reason::PerpetualCheck, checker, LOSS),
        _ if rule.score == DRAW => Outcome::shared_draw(rules, state, Reason::Repetition),
        _ => verdict(Reason::Repetition, rule.score_for.unwrap_or(rules.previous(state.turn)), rule.score),
    })
}
