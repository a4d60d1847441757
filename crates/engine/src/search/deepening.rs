//! Iterative deepening: one search after another, each a ply deeper and in a narrow window around the last value.

use std::cmp::Reverse;

use oddchess_rules::unstable::Bits;

use super::Worker;
use super::root::{Root, RootMove};
use crate::Analysis;
use crate::value::{self, INFINITE, Value, WIN};

const FIRST_MARGIN: Value = 20;

impl<B: Bits> Worker<'_, B> {
    /// The search of the thread whose result counts, and which decides when all stop.
    pub fn lead(&mut self, mut root: Root, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let (budget, draw) = (&self.shared.budget, self.shared.evaluator.value_of_a_draw());
        let analysis =
            |root: &Root, depth| Analysis::new(root.best_lines(draw), budget.nodes(), depth as u32, budget.elapsed());
        self.order_root(&mut root);
        let mut finished = 0;
        while finished < budget.depth {
            let previous = root.moves[0].value;
            self.iterate(&mut root, finished + 1);
            if self.aborted {
                break;
            }
            finished += 1;
            report(&analysis(&root, finished));
            if self.is_certain(&root) || budget.is_spent(finished + 1) || budget.is_enough(self.need(&root, previous)) {
                break;
            }
        }
        budget.finish();
        analysis(&root, finished)
    }

    /// Fills the hash table for the leader. Every other helper keeps a ply ahead, so that the threads diverge.
    pub fn help(&mut self, mut root: Root, index: usize) {
        self.order_root(&mut root);
        for depth in (1..=self.shared.budget.depth).skip(1 - index % 2) {
            if !self.aborted {
                self.iterate(&mut root, depth);
            }
        }
    }

    fn iterate(&mut self, root: &mut Root, depth: i32) {
        self.iteration = depth;
        for line in 0..root.lines {
            if !self.aborted {
                self.aspire(&mut root.moves[line..]);
            }
        }
        if !self.aborted {
            root.moves[..root.lines].sort_by_key(|it| Reverse(it.value));
        }
        self.report_nodes();
    }

    /// Finds the best of some moves, widening the window until its value falls inside.
    fn aspire(&mut self, moves: &mut [RootMove]) {
        let (expected, mut margin) = (moves[0].value, FIRST_MARGIN);
        let is_narrow = self.shared.techniques.selective && self.iteration >= 4 && !value::is_decisive(expected);
        let (mut alpha, mut beta) =
            if is_narrow { (expected - margin, expected + margin) } else { (-INFINITE, INFINITE) };
        loop {
            let value = self.search_root(moves, alpha, beta);
            margin = if margin > 400 || value::is_decisive(value) { 2 * INFINITE } else { 2 * margin };
            match value {
                _ if self.aborted => return,
                _ if value <= alpha => alpha = (value - margin).max(-INFINITE),
                _ if value >= beta => beta = (value + margin).min(INFINITE),
                _ => return,
            }
        }
    }

    /// Whether every line ends in a result, so near that a deeper search would hardly find a quicker one.
    fn is_certain(&self, root: &Root) -> bool {
        root.moves[..root.lines].iter().all(|it| 2 * (WIN - it.value.abs()) + 2 <= self.iteration)
    }

    /// How much time the move needs, where 1 is usual: more if the value falls or other moves take much refuting.
    fn need(&self, root: &Root, previous: Value) -> f64 {
        let [best, _, ..] = &root.moves[..] else { return 0.0 };
        let doubt = 1.0 - best.nodes as f64 / self.nodes.max(1) as f64;
        let fall = f64::from((previous - best.value).clamp(0, 60)) / 100.0;
        0.6 + 1.2 * doubt + fall
    }
}
