//! The positions and moves that get no search of their full depth at all.

use oddchess_rules::unstable::Bits;
use oddchess_rules::{Move, Phase};

use super::Worker;
use super::node::{Candidate, Node};
use super::picker::{Class, Picker};
use super::reductions::PLY;
use crate::eval::Errand;
use crate::transposition::{Bound, Entry};
use crate::value::{self, DECISIVE, INFINITE, Value};

const LOST: Value = -600;

/// Whole positions.
impl<B: Bits> Worker<'_, B> {
    /// A bound for a position that is so good or so bad that its moves need no search.
    #[inline]
    pub(super) fn prune_node(&mut self, node: &Node) -> Option<Value> {
        // Against several rivals all scores rise as the board empties, so none is a winning lead.
        let is_winning = node.beta >= self.shared.margins.winning_lead && self.shared.sides.rivals == 1;
        if node.is_pv || !self.is_calm(node) || is_winning || value::is_decisive(node.beta) {
            return None;
        }
        let sharper = node.tt_entry.filter(|entry| entry.improves_on(node.static_eval));
        let eval = sharper.map_or(node.static_eval, |entry| entry.value);
        // With only pawns, or one piece in a lost game, having the move is too often a burden.
        let board = &self.path[node.ply].board;
        let pieces = self.shared.evaluator.pieces(board, board.state.turn);
        let is_verifying = self.verification.is_some_and(|plies| plies.0 == node.ply);
        if value::is_decisive(eval) || pieces.is_empty() || !pieces.several() && node.beta < LOST || is_verifying {
            return None;
        }
        let fears_zugzwang = !pieces.several()
            && eval >= node.beta
            && self.shared.tables.count_moves(board) < self.shared.margins.zugzwang_moves as usize;
        let by_margins =
            self.reverse_futility(node, eval).filter(|_| !fears_zugzwang).or_else(|| self.razoring(node, eval));
        by_margins.or_else(|| self.null_move(node, eval, fears_zugzwang)).or_else(|| self.probcut(node))
    }

    /// Whether the static evaluation can be trusted. It knows nothing of what several moves in a row can do.
    #[inline]
    fn is_calm(&self, node: &Node) -> bool {
        let frame = &self.path[node.ply];
        !frame.is_tense && frame.board.state.phase == Phase::Main && frame.board.state.extra_moves == 0
    }

    #[inline]
    fn reverse_futility(&self, node: &Node, eval: Value) -> Option<Value> {
        let margins = &self.shared.margins;
        let margin = margins.reverse_futility_margin * (node.depth - i32::from(node.is_improving)) + 10
            - margins.reverse_futility_worsening * i32::from(node.windfall > Some(0) && node.depth > 1);
        let is_safe = node.depth <= margins.reverse_futility_depth && eval - margin >= node.beta;
        (self.shared.techniques.futility && is_safe).then_some((eval + node.beta) / 2)
    }

    /// Far below the window, only a forcing move could help.
    #[inline]
    fn razoring(&mut self, node: &Node, eval: Value) -> Option<Value> {
        let (&Node { ply, depth, alpha, beta, .. }, margins) = (node, &self.shared.margins);
        let is_hopeless = depth <= margins.razoring_depth && eval + margins.razoring_margin * depth <= alpha;
        if !self.shared.techniques.razoring || !is_hopeless {
            return None;
        }
        Some(self.quiesce(ply, 0, alpha, beta)).filter(|&value| value <= alpha)
    }

    /// A cutoff at great depth, or where a zugzwang is likely, is verified by a shallow search of the real moves.
    #[inline]
    fn null_move(&mut self, node: &Node, eval: Value, fears_zugzwang: bool) -> Option<Value> {
        let (&Node { ply, depth, alpha, beta, .. }, margins) = (node, &self.shared.margins);
        let may_pass = self.path[ply].arrival.is_some() && self.verification.is_none_or(|plies| ply > plies.1);
        if !self.shared.techniques.null_move || depth < 3 || eval < beta || !may_pass {
            return None;
        }
        let by_lead = ((eval - beta) / margins.null_move_lead_divisor).min(3);
        let rest = (depth - margins.null_move_reduction - depth / margins.null_move_depth_divisor - by_lead).max(0);
        self.path.extend(self.shared.tables, &self.shared.sides, ply, Move::PASS, None);
        let value = self.child_value(ply, rest, alpha, beta, !node.is_cut_node);
        if value < beta {
            return None;
        } else if (fears_zugzwang || depth >= margins.null_move_verification_depth) && self.verification.is_none() {
            self.verification = Some((ply, ply + 3 * rest as usize / 4));
            let verified = self.search(ply, rest.max(1), alpha, beta, false);
            self.verification = None;
            if verified < beta {
                return None;
            }
        }
        Some(if value >= DECISIVE { beta } else { value })
    }

    /// A capture that beats the window by far in a shallow search would beat it in a deep one.
    #[inline]
    fn probcut(&mut self, node: &Node) -> Option<Value> {
        let (shared, ply, depth) = (self.shared, node.ply, node.depth - 4);
        let (techniques, bar) = (shared.techniques, node.beta + shared.margins.probcut_margin);
        let is_doubted = node.tt_entry.is_some_and(|entry| entry.depth >= depth && entry.value < bar);
        let applies = techniques.futility && techniques.exchanges && !techniques.best_reply;
        if !applies || node.depth < shared.margins.probcut_depth || is_doubted || value::is_decisive(bar) {
            return None;
        }
        let mut picker = Picker::new(node.tt_entry.and_then(|entry| entry.best), true);
        while let Some((mv, Class::Forcing)) = picker.next(self, ply) {
            if !shared.see_at_least(&self.path[ply].board, mv, bar - node.static_eval) {
                continue;
            }
            self.play(ply, mv, Class::Forcing);
            let mut value = self.child_value(ply, 0, bar - 1, bar, false);
            if value >= bar {
                value = self.child_value(ply, depth, bar - 1, bar, !node.is_cut_node);
            }
            if value >= bar && !self.aborted {
                let (raw_eval, was_pv) = (node.raw_eval, node.is_tt_pv);
                let entry = Entry { best: Some(mv), value, raw_eval, depth: depth + 1, bound: Bound::Lower, was_pv };
                shared.tt.store(self.path[ply].key, ply, entry);
                self.path[ply].best_move = Some(mv);
                return Some(if value::is_decisive(value) { value } else { value - shared.margins.probcut_margin });
            }
        }
        None
    }
}

/// Single moves.
impl<B: Bits> Worker<'_, B> {
    /// Whether the quiet moves that remain can be left out (late move pruning).
    #[inline]
    pub(super) fn prunes_late_moves(&self, node: &Node) -> bool {
        let margins = &self.shared.margins;
        let enough = margins.lmp_base + node.depth * node.depth * margins.lmp_percent / 100;
        self.shared.techniques.futility
            && node.best > -DECISIVE
            && node.tried >= enough << i32::from(node.is_improving || node.is_pv) << i32::from(node.is_pv)
            && self.is_calm(node)
    }

    /// If a move is not worth a search, the most that it is taken to be worth.
    #[inline]
    pub(super) fn prune_move(&self, node: &Node, Candidate { mv, class, errand, history }: Candidate) -> Option<Value> {
        let (shared, margins, board) = (self.shared, &self.shared.margins, &self.path[node.ply].board);
        if !shared.techniques.selective || node.best <= -DECISIVE || class <= Class::Killer {
            return None;
        } else if class == Class::Crowd && node.crowd_tried > 2 + node.depth * node.depth {
            return (!self.may_check(node.ply, errand)).then_some(-INFINITE);
        } else if !shared.techniques.futility || !self.is_calm(node) {
            return None;
        }
        let loses = |margin: Value| shared.techniques.exchanges && !shared.see_at_least(board, mv, -margin);
        if shared.tables.is_capture(board, mv) {
            return (node.depth <= 8 && loses(margins.see_capture_margin * node.depth + history / 64))
                .then_some(-INFINITE);
        }
        let depth = (node.depth - self.base_reduction(node) / PLY + history / margins.lmr_history_divisor).max(1);
        let gain =
            shared.evaluator.placement_gain(board, errand) + margins.futility_base + margins.futility_margin * depth;
        let bound = if depth <= margins.futility_depth && node.static_eval + gain <= node.alpha {
            node.static_eval + gain
        } else if depth <= margins.history_pruning_depth && history < -margins.history_pruning_margin * node.depth
            || depth <= 8 && loses(margins.see_quiet_margin * depth * depth)
        {
            -INFINITE
        } else {
            return None;
        };
        (!self.may_check(node.ply, errand)).then_some(bound)
    }

    /// Whether a move aims its man at a hostile royal man, whatever stands between them.
    #[inline]
    fn may_check(&self, ply: usize, Errand { man, end, .. }: Errand) -> bool {
        let (tables, board) = (self.shared.tables, &self.path[ply].board);
        let Some(man) = man else { return false };
        let royals = board.kinds(tables.rules.royal) & board.armies(board.state.foes(&tables.rules, man.army()));
        royals
            .cells()
            .any(|royal| (tables.straight_aim.origins(man, royal) | tables.odd_aim.origins(man, royal)).has(end))
    }
}
