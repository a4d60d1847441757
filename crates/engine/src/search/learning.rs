//! What the killers and the histories learn from a searched position.

use oddchess_rules::unstable::Bits;
use smallvec::SmallVec;

use super::Worker;
use super::node::{Candidate, Node};
use crate::eval::Errand;
use crate::transposition::{Bound, Entry};
use crate::value;

/// The first moves that were searched in vain.
#[derive(Default)]
pub struct Failures {
    quiets: SmallVec<[Errand; 32]>,
    captures: SmallVec<[Errand; 16]>,
}

impl Failures {
    #[inline]
    pub fn add(&mut self, Candidate { class, errand, .. }: Candidate) {
        match class.is_quiet() {
            true if self.quiets.len() < self.quiets.inline_size() => self.quiets.push(errand),
            false if self.captures.len() < self.captures.inline_size() => self.captures.push(errand),
            _ => {}
        }
    }
}

impl<B: Bits> Worker<'_, B> {
    #[inline]
    fn history_step(&self, per_ply: i32, depth: i32) -> i32 {
        (per_ply * depth - per_ply / 2).min(self.shared.margins.history_step_limit)
    }

    /// Credits the move that refuted a position, and debits those that were tried before it.
    pub(super) fn learn_from_cutoff(&mut self, node: &Node, refuter: Candidate, failures: &Failures) {
        if !self.shared.techniques.selective {
            return;
        }
        let bonus = self.history_step(self.shared.margins.history_bonus, node.depth);
        let malus = self.history_step(self.shared.margins.history_malus, node.depth);
        let rows = self.path.continuations(node.ply);
        let (frame, history) = (&mut self.path[node.ply], &mut self.memory.history);
        if refuter.class.is_quiet() {
            if frame.killers[0] != Some(refuter.mv) {
                frame.killers = [Some(refuter.mv), frame.killers[0]];
            }
            for (errand, step) in
                failures.quiets.iter().map(|&errand| (errand, -malus)).chain([(refuter.errand, bonus)])
            {
                history.reward_quiet(history.key(frame.board.state.turn, errand), rows, step);
            }
        } else {
            history.reward_capture(&frame.board, refuter.errand, bonus);
        }
        failures.captures.iter().for_each(|&errand| history.reward_capture(&frame.board, errand, -malus));
    }

    /// Credits the quiet move that led here with what it did to the static evaluation.
    #[inline]
    pub(super) fn learn_from_evaluation(&mut self, node: &Node) {
        if let Some((windfall, arrival)) = node.windfall.zip(self.path[node.ply].arrival.filter(|it| it.is_quiet)) {
            let gain = (self.shared.evaluator.worth_of_both_tempi() - windfall).clamp(-150, 150);
            self.memory.history.reward_butterfly(arrival.key, gain * self.shared.margins.evaluation_bonus);
        }
    }

    #[inline]
    pub(super) fn learn_from_result(&mut self, node: &Node, entry: Entry) {
        let (ply, margins) = (node.ply, &self.shared.margins);
        if !self.shared.techniques.selective {
            return;
        }
        // A cutoff was expected here, so the move before was better than its rank.
        if entry.bound == Bound::Upper
            && (node.is_cut_node || node.is_pv)
            && let Some(arrival) = self.path[ply].arrival.filter(|arrival| arrival.is_quiet)
            && self.path[ply - 1].sign != self.path[ply].sign
        {
            let bonus = self.history_step(margins.history_bonus, node.depth) * margins.fail_low_percent / 100;
            self.memory.history.reward_quiet(arrival.key, self.path.continuations(ply - 1), bonus);
        }
        let is_by_capture = entry.best.is_some_and(|mv| self.shared.tables.is_capture(&self.path[ply].board, mv));
        if !node.in_check && !is_by_capture && !value::is_decisive(entry.value) && entry.improves_on(node.static_eval) {
            let places = self.path[ply].correction_places;
            self.memory.corrections.learn(places, entry.value - node.static_eval, node.depth);
        }
    }
}
