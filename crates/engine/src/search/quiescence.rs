//! Beyond the depth limit, forcing moves are followed until the position is quiet.

use oddchess_rules::Move;
use oddchess_rules::unstable::{Bits, MoveList, Wanted};

use super::picker::{Class, Picker};
use super::quiet_checks::CheckTest;
use super::walls::Forms;
use super::{Shared, Worker};
use crate::eval::Errand;
use crate::transposition::{Bound, Entry};
use crate::value::{self, DECISIVE, INFINITE, Value};

/// Forcing moves are followed for this many plies.
const DEEPEST: i32 = 16;
/// How many moves are tried at each ply beyond the limit. Without this, a crowded board would never come to rest.
const WIDTHS: [i32; 10] = [12, 6, 4, 3, 2, 2, 2, 2, 2, 1];

impl<B: Bits> Worker<'_, B> {
    /// `depth` is zero or less.
    pub(super) fn quiesce(&mut self, ply: usize, depth: i32, mut alpha: Value, beta: Value) -> Value {
        let (Shared { tt, techniques, margins, .. }, frame) = (self.shared, &self.path[ply]);
        if depth <= -DEEPEST || !techniques.quiescence && !frame.in_check {
            return self.leaf_eval(ply);
        }
        let tt_plies = if techniques.selective { margins.quiescence_tt_plies } else { 1 };
        let key = (-depth < tt_plies || !techniques.stand_pat).then_some(frame.key);
        let tt_entry = key.and_then(|key| tt.probe(key, ply));
        if let Some(entry) = tt_entry.filter(|entry| entry.settles(alpha, beta) && !entry.hides_line(alpha, beta)) {
            self.path[ply].best_move = entry.best;
            return entry.value;
        }
        let must_evade = self.must_evade(ply);
        let (raw_eval, static_eval) = self.evaluations(ply, tt_entry);
        let mut best = if must_evade { -INFINITE } else { self.value_of_declining(ply, static_eval) };
        if let Some(entry) = tt_entry.filter(|it| techniques.futility && !must_evade && it.improves_on(best))
            && !value::is_decisive(entry.value)
            && !value::is_decisive(best)
        {
            best = entry.value;
        }
        let (mut best_move, mut tried) = (None, 0);
        if best < beta {
            alpha = alpha.max(best);
            let (mut picker, mut forms) = (Picker::new(tt_entry.and_then(|entry| entry.best), !must_evade), None);
            picker.with_checks = techniques.quiet_checks && !must_evade && -depth < margins.quiet_check_plies;
            picker.with_effects = -depth < margins.effect_plies;
            while let Some((mv, class)) = self.next_move(&mut picker, &mut forms, ply, best) {
                if best > -DECISIVE {
                    picker.only_forcing = true;
                    if class > Class::Check || tried >= WIDTHS[(-depth as usize).min(WIDTHS.len() - 1)] {
                        break;
                    } else if !must_evade && let Some(gain) = self.falls_short(ply, mv, class, alpha - static_eval) {
                        best = best.max(static_eval + gain);
                        continue;
                    }
                }
                tried += 1;
                self.play(ply, mv, class);
                let value = self.child_value(ply, depth - 1, alpha, beta, false);
                if self.aborted {
                    return 0;
                }
                if techniques.walls && !picker.is_thorough {
                    forms = Forms::after(forms, self, ply, mv, class);
                }
                best = best.max(value);
                if value > alpha {
                    (alpha, best_move) = (value, Some(mv));
                    if value >= beta {
                        break;
                    } else if value::is_decisive(value) {
                        self.path.adopt(ply, mv);
                    } else {
                        self.path[ply].pv.clear();
                    }
                }
            }
        }
        if best == -INFINITE {
            return self.value_without_moves(ply);
        }
        self.path[ply].best_move = best_move;
        if let Some(key) = key {
            let bound = if best >= beta { Bound::Lower } else { Bound::Upper };
            let was_pv = tt_entry.is_some_and(|entry| entry.was_pv);
            tt.store(key, ply, Entry { best: best_move, value: best, raw_eval, depth: 0, bound, was_pv });
        }
        best
    }

    /// What the side to move can count on without capturing: nothing at all if it has to capture.
    #[inline]
    fn value_of_declining(&mut self, ply: usize, static_eval: Value) -> Value {
        let (Shared { tables, techniques, evaluator, .. }, board) = (self.shared, &self.path[ply].board);
        let rules = &tables.rules;
        if techniques.stand_pat && evaluator.has_pieces(board) {
            return static_eval;
        }
        let mut captures = MoveList::new();
        if rules.mechanics.must_capture(board) {
            tables.generate(board, Wanted::Captures, &mut captures);
        }
        let Some(&capture) = captures.first() else {
            let may_be_stuck = !evaluator.has_pieces(board) || evaluator.is_stalemate_decisive;
            return if may_be_stuck && tables.count_moves(board) == 0 {
                self.value_without_moves(ply)
            } else {
                static_eval
            };
        };
        if !rules.traits.has_fouls {
            return -INFINITE;
        }
        // A foul removes the same victim and leaves the opponent free, so the position after it is quiet.
        let after_foul = static_eval + evaluator.gain(tables, board, capture);
        self.play(ply, capture, Class::Forcing);
        if tables.sudden_end(&self.path[ply + 1].board).is_some() { -INFINITE } else { after_foul }
    }

    /// If a move cannot gain what is `needed`, loses its man, or is a quarrel among the engine's opponents: the most that
    /// it is taken to gain.
    #[inline]
    fn falls_short(&self, ply: usize, mv: Move, class: Class, needed: Value) -> Option<Value> {
        let (shared @ Shared { tables, evaluator, sides, techniques, .. }, frame) = (self.shared, &self.path[ply]);
        let board = &frame.board;
        let victim = board.man_at(mv.removal().unwrap_or(mv.target())).filter(|man| !man.is_neutral());
        let is_quarrel =
            frame.sign < 0 && sides.rivals > 1 && victim.is_some_and(|man| !sides.commands(&board.state, man.army()));
        let loses_its_man = || !tables.is_capture(board, mv) && !shared.see_at_least(board, mv, 0);
        if is_quarrel {
            return Some(-INFINITE);
        } else if !techniques.futility || !techniques.exchanges {
            return None;
        } else if class == Class::Check {
            return (!tables.rules.traits.counts_checks && loses_its_man()).then_some(-INFINITE);
        } else if evaluator.can_end_suddenly {
            return None;
        }
        // Delta pruning.
        let gain = evaluator.swing(tables, board, mv) + shared.margins.delta_margin;
        if gain <= needed && !CheckTest::new(tables, board).passes(Errand::of(board, mv)) {
            return Some(gain);
        }
        loses_its_man().then_some(-INFINITE)
    }
}
