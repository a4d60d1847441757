//! The search of one position to some depth (principal variation search).

use oddchess_rules::Move;
use oddchess_rules::unstable::Bits;

use super::extensions::Singularity;
use super::learning::Failures;
use super::path::Arrival;
use super::picker::{Class, Picker};
use super::walls::Forms;
use super::{Worker, keys};
use crate::eval::Errand;
use crate::transposition::{Bound, Entry};
use crate::value::{self, DECISIVE, INFINITE, Value};

/// What is known of the position being searched.
#[derive(Default)]
pub struct Node {
    pub ply: usize,
    pub depth: i32,
    pub alpha: Value,
    pub beta: Value,
    /// Its exact value is wanted, not just a bound.
    pub is_pv: bool,
    /// That is so, or was in an earlier search.
    pub is_tt_pv: bool,
    /// Some move is expected to reach `beta`.
    pub is_cut_node: bool,
    pub in_check: bool,
    pub raw_eval: Value,
    pub static_eval: Value,
    /// The static evaluation is better than at this army's last turn.
    pub is_improving: bool,
    pub tt_entry: Option<Entry>,
    /// How much better the position is for the mover than its static evaluation promised a ply before.
    pub windfall: Option<Value>,
    pub has_forcing_tt_move: bool,
    pub best: Value,
    /// How many moves have been looked at, and how many of those were of a crowd.
    pub tried: i32,
    pub crowd_tried: i32,
}

/// A move whose turn has come.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    pub class: Class,
    pub errand: Errand,
    pub history: i32,
}

impl<B: Bits> Worker<'_, B> {
    /// A value at or below `alpha` is an upper bound, and one at or above `beta` a lower bound.
    pub(super) fn search(&mut self, ply: usize, depth: i32, alpha: Value, beta: Value, is_cut_node: bool) -> Value {
        if let Some(value) = self.ending(ply) {
            return value;
        } else if self.path[ply].board.state.phase.is_chance() {
            return self.expectation(ply, depth, alpha, beta);
        } else if depth <= 0 {
            return self.quiesce(ply, depth, alpha, beta);
        }
        let is_pv = beta - alpha > 1;
        let (alpha, beta) = (alpha.max(-value::win_at(ply)), beta.min(value::win_at(ply + 1)));
        if alpha >= beta {
            return alpha;
        }
        let frame = &self.path[ply];
        let (in_check, is_whole) = (frame.in_check, frame.excluded.is_none());
        let tt_entry = self.shared.tt.probe(frame.key, ply);
        if let Some(entry) = tt_entry.filter(|entry| is_whole && entry.depth >= depth && entry.settles(alpha, beta))
            && (!is_pv || !self.shared.techniques.selective && !entry.hides_line(alpha, beta))
        {
            self.path[ply].best_move = entry.best;
            return entry.value;
        }
        let (raw_eval, static_eval) = self.evaluations(ply, tt_entry);
        self.path[ply].static_eval = static_eval;
        (self.path[ply + 1].killers, self.path[ply + 1].cutoffs) = ([None; 2], 0);

        let mut node = Node {
            ply,
            depth,
            alpha,
            beta,
            is_pv,
            is_tt_pv: is_pv || tt_entry.is_some_and(|entry| entry.was_pv),
            is_cut_node,
            in_check,
            raw_eval,
            static_eval,
            is_improving: !in_check && self.is_improving(ply),
            tt_entry: tt_entry.filter(|_| is_whole),
            windfall: self.windfall(ply),
            best: -INFINITE,
            ..Node::default()
        };
        if is_whole {
            self.learn_from_evaluation(&node);
            node.depth += self.hindsight(&node);
            if let Some(value) = self.prune_node(&node) {
                return value;
            }
            node.depth -= self.internal_iterative_reduction(&node);
        }
        self.search_moves(node)
    }

    #[inline]
    fn windfall(&self, ply: usize) -> Option<Value> {
        let (before, now) = (&self.path[ply.checked_sub(1)?], &self.path[ply]);
        let is_known = self.shared.techniques.futility && !before.in_check && !now.in_check && before.sign != now.sign;
        is_known.then_some(now.static_eval + before.static_eval)
    }

    /// An evaluation in check says nothing, so the turn before that is asked.
    #[inline]
    fn is_improving(&self, ply: usize) -> bool {
        let round = self.shared.tables.rules.armies.len();
        let mut earlier = [round, 2 * round].into_iter().filter_map(|back| Some(&self.path[ply.checked_sub(back)?]));
        earlier
            .find(|frame| !frame.in_check && frame.sign == self.path[ply].sign)
            .is_none_or(|frame| self.path[ply].static_eval > frame.static_eval)
    }

    fn search_moves(&mut self, mut node: Node) -> Value {
        let (ply, excluded) = (node.ply, self.path[node.ply].excluded);
        let tt_move = node.tt_entry.and_then(|entry| entry.best);
        let (mut picker, mut best_move, mut failures, mut forms) =
            (Picker::new(tt_move, false), None, Failures::default(), None);
        while let Some((mv, class)) = self.next_move(&mut picker, &mut forms, ply, node.best) {
            if Some(mv) == excluded {
                continue;
            }
            let candidate = self.candidate(ply, mv, class);
            self.shared.tt.prefetch(keys::guess(&self.shared.tables.rules, &self.path[ply].board, candidate.errand));
            node.tried += 1;
            node.crowd_tried += i32::from(class == Class::Crowd);
            node.has_forcing_tt_move |= class == Class::Forcing && Some(mv) == tt_move;
            picker.only_forcing |= self.prunes_late_moves(&node);
            if let Some(bound) = self.prune_move(&node, candidate) {
                node.best = node.best.max(bound);
                continue;
            }
            let extension = match self.singularity(&node, mv) {
                Singularity::Extension(plies) => plies,
                Singularity::MultiCut(value) => return value,
            };
            self.path[ply].departs = self.shared.techniques.best_reply && node.tried > 1;
            let value = self.search_move(&node, candidate, extension);
            self.path[ply].departs = false;
            if self.aborted {
                return 0;
            }
            if self.shared.techniques.walls && !picker.is_thorough {
                forms = Forms::after(forms, self, ply, mv, class);
            }
            node.best = node.best.max(value);
            if value > node.alpha {
                (node.alpha, best_move) = (value, Some(mv));
                if node.is_pv {
                    self.path.adopt(ply, mv);
                }
                if value >= node.beta {
                    self.path[ply].cutoffs += 1;
                    self.learn_from_cutoff(&node, candidate, &failures);
                    break;
                }
            } else {
                failures.add(candidate);
            }
            if self.path[ply].must_conform && node.best > -DECISIVE {
                break;
            }
        }
        self.path[ply].best_move = best_move;
        match (node.tried, excluded) {
            (0, None) => self.value_without_moves(ply),
            (0, Some(_)) => node.alpha,
            (_, Some(_)) => node.best,
            _ => self.conclude(&node, best_move),
        }
    }

    /// Stores what the search of all moves has found, and learns from it.
    #[inline]
    fn conclude(&mut self, node: &Node, best_move: Option<Move>) -> Value {
        let Node { ply, depth, raw_eval, best: value, is_tt_pv: was_pv, .. } = *node;
        let within = if best_move.is_some() { Bound::Exact } else { Bound::Upper };
        let bound = if value >= node.beta { Bound::Lower } else { within };
        let entry = Entry { best: best_move, value, raw_eval, depth, bound, was_pv };
        self.shared.tt.store(self.path[ply].key, ply, entry);
        self.learn_from_result(node, entry);
        value
    }

    /// The picker's moves, each followed by its other forms. A loss is believed only once all of those have been tried.
    #[inline(always)]
    pub(super) fn next_move(
        &self,
        picker: &mut Picker,
        forms: &mut Option<Forms<B>>,
        ply: usize,
        best: Value,
    ) -> Option<(Move, Class)> {
        loop {
            let form = forms.as_mut().and_then(|forms| forms.next(self.shared.tables, &self.path[ply].board));
            let next = form.or_else(|| picker.next(self, ply));
            if next.is_some() || !self.shared.techniques.walls || best > -DECISIVE || picker.is_thorough {
                return next;
            }
            *picker = Picker::new(None, false);
            picker.is_thorough = true;
        }
    }

    #[inline]
    pub(super) fn candidate(&self, ply: usize, mv: Move, class: Class) -> Candidate {
        let (board, histories) = (&self.path[ply].board, &self.memory.history);
        let errand = Errand::of(board, mv);
        let history = match class.is_quiet() {
            true => histories.of_quiet(histories.key(board.state.turn, errand), self.path.continuations(ply)),
            false => histories.of_capture(board, errand),
        };
        Candidate { mv, class, errand, history }
    }

    /// Later moves are expected to fail, so they get a null window and less depth until they prove otherwise.
    #[inline]
    pub(super) fn search_move(&mut self, node: &Node, candidate: Candidate, extension: i32) -> Value {
        let Node { ply, alpha, beta, .. } = *node;
        self.play(ply, candidate.mv, candidate.class);
        self.path[ply + 1].double_extensions += u8::from(extension > 1);
        let extension = if extension == 0 { self.check_extension(node, candidate.class) } else { extension };
        let mut depth = node.depth - 1 + extension;
        if node.tried == 1 || !self.shared.techniques.selective {
            return self.child_value(ply, depth, alpha, beta, !node.is_cut_node);
        }
        let reduced = (depth - self.late_move_reduction(node, candidate)).max(1).min(depth);
        self.path[ply].reduction = depth - reduced;
        let mut value = self.child_value(ply, reduced, alpha, alpha + 1, reduced < depth || !node.is_cut_node);
        self.path[ply].reduction = 0;
        if value > alpha && reduced < depth {
            depth += i32::from(ply > 0 && value > node.best + self.shared.margins.deeper_margin + 2 * depth);
            value = self.child_value(ply, depth, alpha, alpha + 1, !node.is_cut_node);
        }
        if value > alpha && value < beta {
            value = self.child_value(ply, depth, alpha, beta, false);
        }
        value
    }

    #[inline]
    pub(super) fn play(&mut self, ply: usize, mv: Move, class: Class) {
        let (board, history) = (&self.path[ply].board, &self.memory.history);
        let key = history.key(board.state.turn, Errand::of(board, mv));
        let arrival = Arrival { key, row: history.row_after(key), is_quiet: class.is_quiet() };
        self.path.extend(self.shared.tables, &self.shared.sides, ply, mv, Some(arrival));
    }
}
