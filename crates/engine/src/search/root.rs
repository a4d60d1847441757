//! The moves at the root, each with its own line and value.

use std::cmp::Reverse;
use std::collections::HashMap;

use oddchess_rules::Move;
use oddchess_rules::unstable::Bits;
use rand::seq::SliceRandom;

use super::Worker;
use super::node::Node;
use super::picker::Class;
use super::vote::Ballot;
use super::walls::{self, Forms};
use crate::Line;
use crate::eval::Errand;
use crate::level::Faults;
use crate::value::{self, DECISIVE, INFINITE, Value};

#[derive(Clone)]
pub struct RootMove {
    /// The move, and then the best line after it.
    pub line: Vec<Move>,
    /// With the misjudgement. It is known only for the moves that have been best.
    pub value: Value,
    misjudgement: Value,
    /// Spent on it in all iterations.
    pub nodes: u64,
}

#[derive(Clone)]
pub struct Root {
    /// The best first.
    pub moves: Vec<RootMove>,
    /// How many of them need an exact value.
    pub lines: usize,
}

impl Root {
    pub fn new(moves: &[Move], lines: usize, faults: &mut Faults) -> Self {
        let root_move = |&mv| RootMove { line: vec![mv], value: 0, misjudgement: faults.misjudge(), nodes: 0 };
        let mut moves: Vec<_> = moves.iter().map(root_move).collect();
        moves.shuffle(&mut faults.random);
        Self { lines: lines.min(moves.len()), moves }
    }

    pub fn best_lines(&self, draw: Value) -> Vec<Line> {
        self.moves[..self.lines].iter().map(|it| it.ballot(0).shown(draw)).collect()
    }

    pub fn ballot(&self, depth: i32) -> Ballot {
        self.moves[0].ballot(depth)
    }
}

impl RootMove {
    fn ballot(&self, depth: i32) -> Ballot {
        Ballot { line: self.line.clone(), value: shifted(self.value, -self.misjudgement), depth }
    }
}

/// A level misjudges estimates, but not results.
fn shifted(value: Value, by: Value) -> Value {
    if value::is_decisive(value) { value } else { value + by }
}

impl<B: Bits> Worker<'_, B> {
    /// The order for the first iteration: the table's move, captures, and then the moves that look best.
    pub(super) fn order_root(&mut self, root: &mut Root) {
        self.path[0].static_eval = self.evaluations(0, None).1;
        let (shared, board) = (self.shared, &self.path[0].board);
        let tt_move = shared.tt.probe(self.path[0].key, 0).and_then(|entry| entry.best);
        root.moves.sort_by_cached_key(|it| {
            let mv = it.line[0];
            let promise = shared.evaluator.gain(shared.tables, board, mv)
                + shared.evaluator.placement_gain(board, Errand::of(board, mv));
            Reverse((Some(mv) == tt_move, promise))
        });
    }

    /// The exact value of each of some legal moves at one depth. `None` if the budget ends first.
    pub fn appraise(&mut self, moves: &[Move], depth: i32) -> Option<Vec<Value>> {
        (self.iteration, self.path[0].static_eval) = (depth, self.evaluations(0, None).1);
        let value_of = |&mv| {
            let mut alone = [RootMove { line: vec![mv], value: 0, misjudgement: 0, nodes: 0 }];
            let value = self.search_root_moves(&mut alone, depth, -INFINITE, INFINITE, false);
            (!self.aborted).then_some(value)
        };
        let values = moves.iter().map(value_of).collect();
        self.report_nodes();
        values
    }

    /// Searches some moves, and brings the best to the front if it lies above `alpha`.
    pub(super) fn search_root(&mut self, moves: &mut [RootMove], depth: i32, alpha: Value, beta: Value) -> Value {
        let skips_forms = self.shared.techniques.walls;
        match self.search_root_moves(moves, depth, alpha, beta, skips_forms) {
            value if skips_forms && value <= -DECISIVE && !self.aborted => {
                self.search_root_moves(moves, depth, alpha, beta, false)
            }
            value => value,
        }
    }

    fn search_root_moves(
        &mut self,
        moves: &mut [RootMove],
        depth: i32,
        mut alpha: Value,
        beta: Value,
        skips_forms: bool,
    ) -> Value {
        let (mut best, mut tried, mut forms) = (-INFINITE, 0, HashMap::<Move, Forms<B>>::new());
        for index in 0..moves.len() {
            let split = walls::split(moves[index].line[0]).filter(|_| skips_forms);
            let earlier = split.and_then(|(stem, _)| forms.get(&stem).copied());
            if earlier.zip(split).is_some_and(|(forms, (_, cell))| !forms.open.has(cell)) {
                continue;
            }
            tried += 1;
            let (candidate, nodes_before) = (&mut moves[index], self.nodes);
            let (mv, error, frame) = (candidate.line[0], candidate.misjudgement, &self.path[0]);
            let changes_men = self.shared.tables.is_capture(&frame.board, mv) || mv.promotion().is_some();
            let node = Node {
                depth,
                alpha: shifted(alpha, -error),
                beta: shifted(beta, -error),
                is_pv: true,
                in_check: frame.in_check,
                is_tt_pv: true,
                raw_eval: frame.static_eval,
                static_eval: frame.static_eval,
                is_improving: true,
                best,
                tried,
                ..Node::default()
            };
            let class = if changes_men { Class::Forcing } else { Class::Quiet };
            let value = shifted(self.search_move(&node, self.candidate(0, mv, class), 0), error);
            if self.aborted {
                break;
            }
            forms.extend(Forms::after(earlier, self, 0, mv, Class::Quiet).map(|left| (left.stem, left)));
            candidate.nodes += self.nodes - nodes_before;
            best = best.max(value);
            if value > alpha {
                self.path.adopt(0, mv);
                candidate.line.clone_from(&self.path[0].pv);
                // A win above the window has no line yet, and the search may be stopped before it gets one.
                candidate.value = if value >= beta && value::is_decisive(value) { beta } else { value };
                alpha = value;
                moves[..=index].rotate_right(1);
                if value >= beta {
                    break;
                }
            }
        }
        best
    }
}
