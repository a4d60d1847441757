//! What gets less depth than its turn would give it, or none, and what gets more.

use oddchess_rules::unstable::Bits;
use oddchess_rules::{Move, Phase};

use super::Worker;
use super::node::Node;
use super::picker::Class;
use crate::eval::Errand;
use crate::hash::{Bound, Entry};
use crate::value::{self, DECISIVE, Value};

const LOST: Value = -600;

/// Whole positions.
impl<B: Bits> Worker<'_, B> {
    /// A bound for a position that is so good that its moves need no search.
    #[inline]
    pub(super) fn cut_short(&mut self, node: &Node) -> Option<Value> {
        let Node { ply, depth, alpha, beta, .. } = *node;
        let techniques = self.shared.techniques;
        if node.is_pv || !self.is_calm(node) || value::is_decisive(beta) {
            return None;
        }
        let is_sharper = |entry: &Entry| entry.settles(node.estimate, node.estimate);
        let estimate = node.remembered.filter(is_sharper).map_or(node.estimate, |entry| entry.value);
        if value::is_decisive(estimate) {
            return None;
        }
        // With only pawns, or one piece in a lost game, having the move is too often a burden.
        let board = &self.path[ply].board;
        let pieces = self.shared.evaluator.pieces(board, board.state.turn);
        if pieces.is_empty() || !pieces.several() && beta < LOST {
            return None;
        }
        if techniques.futility && depth <= 7 && estimate - 80 * (depth - i32::from(node.is_improving)) - 10 >= beta {
            return Some(estimate);
        }
        if techniques.null_move && depth >= 3 && estimate >= beta && self.path[ply].arrival.is_some() {
            let reduction = 3 + depth / 4 + ((estimate - beta) / 200).min(2);
            self.path.extend(self.shared.tables, &self.shared.sides, ply, Move::PASS, None);
            let value = self.child_value(ply, (depth - 1 - reduction).max(0), alpha, beta);
            return (value >= beta).then_some(if value >= DECISIVE { beta } else { value });
        }
        None
    }

    /// Whether the static evaluation can be trusted.
    #[inline]
    fn is_calm(&self, node: &Node) -> bool {
        let frame = &self.path[node.ply];
        !frame.is_tense && frame.board.state.phase == Phase::Main
    }

    /// Without a remembered move the order is poor, so a cheaper search finds one for the next iteration.
    #[inline]
    pub(super) fn reduction_without_hint(&self, node: &Node) -> i32 {
        let has_hint = node.remembered.is_some_and(|entry| entry.best.is_some());
        i32::from(self.shared.techniques.selective && node.depth >= 4 && !has_hint)
    }
}

/// Single moves.
impl<B: Bits> Worker<'_, B> {
    /// Whether the quiet moves that remain can be left out.
    #[inline]
    pub(super) fn has_tried_enough(&self, node: &Node) -> bool {
        let enough = (4 + node.depth * node.depth) * if node.is_improving { 2 } else { 1 };
        self.shared.techniques.futility
            && node.best > -DECISIVE
            && node.tried >= enough
            && self.is_calm(node)
            && !node.is_pv
    }

    #[inline]
    pub(super) fn is_hopeless(&self, node: &Node, mv: Move, class: Class) -> bool {
        let (shared, board, depth) = (self.shared, &self.path[node.ply].board, node.depth);
        if !shared.techniques.selective || node.best <= -DECISIVE || class <= Class::Killer {
            return false;
        } else if class == Class::Crowd && node.crowd_tried > 2 + depth * depth {
            return !self.may_check(node.ply, mv);
        } else if !shared.techniques.futility || depth > 6 || !self.is_calm(node) {
            return false;
        }
        let loses = |margin: Value| shared.techniques.exchanges && !shared.wins_at_least(board, mv, -margin);
        if shared.tables.is_capture(board, mv) {
            return loses(100 * depth);
        }
        let hope = node.estimate + shared.evaluator.placement_gain(board, Errand::of(board, mv)) + 60 + 90 * depth;
        (hope <= node.alpha || loses(25 * depth * depth)) && !self.may_check(node.ply, mv)
    }

    /// Whether a move aims its man at a hostile royal man, whatever stands between them.
    #[inline]
    fn may_check(&self, ply: usize, mv: Move) -> bool {
        let (tables, board) = (self.shared.tables, &self.path[ply].board);
        let Errand { man: Some(man), end, .. } = Errand::of(board, mv) else { return false };
        let royals = board.kinds(tables.rules.royal) & board.armies(board.state.foes(&tables.rules, man.army()));
        royals
            .cells()
            .any(|royal| (tables.straight_aim.origins(man, royal) | tables.odd_aim.origins(man, royal)).has(end))
    }

    /// How many plies a late move loses. It has been played.
    #[inline]
    pub(super) fn reduction(&self, node: &Node, mv: Move, class: Class) -> i32 {
        if node.depth < 3 || class == Class::Forcing {
            return 0;
        }
        let board = &self.path[node.ply].board;
        let merit = self.memory.history.merit(board, self.path.recent(node.ply), Errand::of(board, mv));
        let is_urgent = [node.is_pv, class == Class::Killer, self.path[node.ply + 1].in_check];
        let is_dull = [!node.is_improving && !node.in_check, class == Class::Crowd];
        let count = |flags: &[bool]| flags.iter().map(|&flag| i32::from(flag)).sum::<i32>();
        let base = (150 + sixteenths_of_log2(node.depth) * sixteenths_of_log2(node.tried) / 5) / 256;
        (base + count(&is_dull) - count(&is_urgent) - merit / 6000).max(0)
    }

    /// A check that does not just lose its man, which has been played, is followed one ply further.
    #[inline]
    pub(super) fn deserves_extension(&self, node: &Node, class: Class) -> bool {
        let is_check = self.path[node.ply + 1].in_check && class != Class::LosingCapture && class != Class::Crowd;
        is_check && self.may_extend(node) && (node.depth <= 2 || node.is_pv || class <= Class::Killer)
    }

    #[inline]
    fn may_extend(&self, node: &Node) -> bool {
        self.shared.techniques.selective && (node.ply as i32) < 2 * self.iteration
    }

    /// Whether a move is the only one, where captures are forced, or the only good one.
    #[inline]
    pub(super) fn is_singular(&mut self, node: &Node, mv: Move) -> bool {
        if node.tried != 1 || node.ply == 0 || !self.may_extend(node) {
            return false;
        } else if !self.shared.techniques.stand_pat && self.shared.tables.count_moves(&self.path[node.ply].board) == 1 {
            return true;
        }
        let Some(entry) = node.remembered.filter(|entry| node.depth >= 7 && entry.best == Some(mv)) else {
            return false;
        };
        if entry.depth < node.depth - 3 || entry.bound == Bound::Upper || value::is_decisive(entry.value) {
            return false;
        }
        let bar = entry.value - 2 * node.depth;
        self.path[node.ply].excluded = Some(mv);
        let second_best = self.search(node.ply, (node.depth - 1) / 2, bar - 1, bar);
        self.path[node.ply].excluded = None;
        second_best < bar
    }
}

/// Exact at powers of two and straight between them. Whole numbers keep the search the same on every machine.
#[inline]
fn sixteenths_of_log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    16 * whole as i32 + ((number << 4) >> whole) - 16
}
