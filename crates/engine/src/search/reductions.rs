//! What gets less depth than its turn would give it.

use oddchess_rules::unstable::Bits;

use super::Worker;
use super::node::{Candidate, Node};
use super::picker::Class;

/// A ply, in the unit of reductions.
pub const PLY: i32 = 1024;

impl<B: Bits> Worker<'_, B> {
    /// Without a move from the table the order is poor, so a cheaper search finds one for the next iteration.
    #[inline]
    pub(super) fn internal_iterative_reduction(&self, node: &Node) -> i32 {
        let has_tt_move = node.tt_entry.is_some_and(|entry| entry.best.is_some());
        i32::from(self.shared.techniques.selective && node.depth >= self.shared.margins.iir_depth && !has_tt_move)
    }

    /// The plies that a position gains or loses once the evaluation shows what a reduced move has done.
    #[inline]
    pub(super) fn hindsight(&self, node: &Node) -> i32 {
        let Some(windfall) = node.windfall else { return 0 };
        match self.path[node.ply - 1].reduction {
            3.. if windfall < 0 => 1,
            1.. if windfall > self.shared.margins.hindsight_margin && node.depth >= 2 => -1,
            _ => 0,
        }
    }

    /// What any move loses that comes so late at this depth.
    #[inline]
    pub(super) fn base_reduction(&self, node: &Node) -> i32 {
        let margins = &self.shared.margins;
        margins.lmr_base + sixteenths_of_log2(node.depth) * sixteenths_of_log2(node.tried) * margins.lmr_slope / 256
    }

    /// How many plies a late move loses (LMR). It has been played.
    #[inline]
    pub(super) fn late_move_reduction(&self, node: &Node, Candidate { class, history, .. }: Candidate) -> i32 {
        if node.depth < 3 || class == Class::Forcing {
            return 0;
        }
        let margins = &self.shared.margins;
        let terms = [
            (node.is_cut_node && self.path[node.ply].sign != self.path[node.ply + 1].sign, margins.lmr_cut_node),
            (!node.is_improving && !node.in_check, margins.lmr_not_improving),
            (node.has_forcing_tt_move, margins.lmr_forcing_tt_move),
            (class == Class::Crowd, margins.lmr_crowd),
            (self.path[node.ply + 1].cutoffs > 3, margins.lmr_cutoffs),
            (node.is_pv, -margins.lmr_pv),
            (node.is_tt_pv, -margins.lmr_tt_pv),
            (class == Class::Killer, -margins.lmr_killer),
            (self.path[node.ply + 1].in_check, -margins.lmr_check),
        ];
        let adjustment: i32 = terms.into_iter().map(|(holds, term)| i32::from(holds) * term).sum();
        let doubt = margins.lmr_correction * (node.static_eval - node.raw_eval).abs().min(150) / 100;
        (self.base_reduction(node) + adjustment - doubt - history * PLY / margins.lmr_history_divisor).max(0) / PLY
    }
}

/// Exact at powers of two and straight between them. Whole numbers keep the search the same on every machine.
#[inline]
fn sixteenths_of_log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    16 * whole as i32 + ((number << 4) >> whole) - 16
}
