//! Hands out a position's moves, the likeliest first, and generates each group only when its turn comes.

use oddchess_rules::unstable::{Bits, Board, MoveList, Wanted};
use oddchess_rules::{Move, MoveKind};
use smallvec::SmallVec;

use super::quiet_checks::{CheckTest, Sieve};
use super::{Worker, walls};
use crate::eval::{Errand, WORTH_FOLLOWING};

/// Why a move has its place in the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// A capture, promotion, strike or arrival at a goal that seems to pay.
    Forcing,
    /// In quiescence, a quiet move that gives check.
    Check,
    /// A quiet move that has just refuted a neighbouring position, or is the transposition table's.
    Killer,
    Quiet,
    /// One of a crowd of moves that differ little: a foul, or an exit from a portal.
    Crowd,
    LosingCapture,
}

impl Class {
    #[inline]
    pub fn is_quiet(self) -> bool {
        !matches!(self, Self::Forcing | Self::LosingCapture)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TtMove,
    GenerateCaptures,
    Captures,
    Quiets,
    LosingCaptures,
}

const FORCING: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;

const CROWD: i32 = -(1 << 20);
/// A longer list is sorted once, since looking through it for each move would take quadratic time.
const LONGEST_UNSORTED: usize = 256;

pub struct Picker {
    stage: Stage,
    tt_move: Option<Move>,
    /// The present stage's moves.
    moves: MoveList,
    /// Those still to come, each as its index in the low half of a number that ranks it.
    ranked: SmallVec<[i64; 96]>,
    losing: SmallVec<[Move; 16]>,
    /// Leaves out the quiet moves that are not forcing.
    pub only_forcing: bool,
    /// Of those, it still gives the checks.
    pub with_checks: bool,
    /// Whether it looks for quiet moves that are forcing by their effects alone.
    pub with_effects: bool,
    /// Gives every form of a move that places a wall, and not just one.
    pub is_thorough: bool,
}

impl Picker {
    /// The table's move is trusted to be legal, since the table checks 48 bits of its position's key.
    #[inline]
    pub fn new(tt_move: Option<Move>, only_forcing: bool) -> Self {
        let (moves, ranked, losing) = (MoveList::new(), SmallVec::new(), SmallVec::new());
        Self {
            stage: Stage::TtMove,
            tt_move,
            moves,
            ranked,
            losing,
            only_forcing,
            with_checks: false,
            with_effects: true,
            is_thorough: false,
        }
    }

    #[inline]
    pub fn next<B: Bits>(&mut self, worker: &Worker<B>, ply: usize) -> Option<(Move, Class)> {
        let (shared, board) = (worker.shared, &worker.path[ply].board);
        loop {
            match self.stage {
                Stage::TtMove => {
                    self.stage = Stage::GenerateCaptures;
                    match self.tt_move {
                        Some(mv) if shared.tables.is_capture(board, mv) || worker.is_forcing(board, mv) => {
                            return Some((mv, Class::Forcing));
                        }
                        Some(mv) if !self.only_forcing => return Some((mv, Class::Killer)),
                        _ => self.tt_move = None,
                    }
                }
                Stage::GenerateCaptures => {
                    self.stage = Stage::Captures;
                    shared.tables.generate(board, Wanted::Captures, &mut self.moves);
                    self.rank(worker, ply, |mv| Some(worker.capture_rank(board, mv)));
                }
                Stage::Captures => match self.take_best() {
                    Some((mv, _)) if shared.techniques.exchanges && !shared.see_at_least(board, mv, 0) => {
                        self.losing.push(mv);
                    }
                    Some((mv, _)) if worker.gains_nothing(board, mv) => self.losing.push(mv),
                    Some((mv, _)) => {
                        return Some((
                            mv,
                            if mv.exit().is_some() && worker.has_crowds() { Class::Crowd } else { Class::Forcing },
                        ));
                    }
                    None => {
                        self.stage = Stage::Quiets;
                        self.generate_quiets(worker, ply);
                    }
                },
                Stage::Quiets => match self.take_best() {
                    Some((mv, rank)) if rank > FORCING / 2 => return Some((mv, Class::Forcing)),
                    Some((mv, rank)) if !self.only_forcing => {
                        let ordinary = if rank < CROWD / 2 { Class::Crowd } else { Class::Quiet };
                        return Some((mv, if rank > KILLER / 2 { Class::Killer } else { ordinary }));
                    }
                    Some((mv, _)) if self.with_checks => return Some((mv, Class::Check)),
                    _ => {
                        self.stage = Stage::LosingCaptures;
                        self.losing.reverse();
                    }
                },
                Stage::LosingCaptures => return self.losing.pop().map(|mv| (mv, Class::LosingCapture)),
            }
        }
    }

    /// Ranks the moves that have just been generated, and leaves out those that get no rank.
    #[inline]
    fn rank<B: Bits>(&mut self, worker: &Worker<B>, ply: usize, rank: impl Fn(Move) -> Option<i32>) {
        let frame = &worker.path[ply];
        if worker.shared.techniques.walls && !self.is_thorough {
            let favoured = frame.killers[0].and_then(walls::split).map(|(_, cell)| cell);
            walls::thin(&mut self.moves, favoured, self.tt_move);
        }
        for (index, &mv) in self.moves.iter().enumerate().filter(|&(_, &mv)| Some(mv) != self.tt_move) {
            if let Some(rank) = rank(mv) {
                self.ranked.push(i64::from(rank) << 32 | index as i64);
            }
        }
        if self.ranked.len() > LONGEST_UNSORTED {
            self.ranked.sort_unstable();
        }
    }

    fn generate_quiets<B: Bits>(&mut self, worker: &Worker<B>, ply: usize) {
        let (shared, frame, rows) = (worker.shared, &worker.path[ply], worker.path.continuations(ply));
        let (tables, evaluator, margins, board) = (shared.tables, shared.evaluator, &shared.margins, &frame.board);
        let (only_forcing, with_checks, history) = (self.only_forcing, self.with_checks, &worker.memory.history);
        let may_force = evaluator.has_ripe_men(board) || self.with_effects && evaluator.has_forceful_men(tables, board);
        if only_forcing && !may_force && !with_checks {
            return;
        }
        let test = CheckTest::new(tables, board);
        let fears_pawns = !only_forcing && shared.techniques.exchanges && shared.techniques.futility;
        let threats =
            if fears_pawns { evaluator.hostile_pawn_threats(&tables.rules, board, board.state.turn) } else { B::EMPTY };
        self.moves.clear();
        if only_forcing && !may_force {
            tables.generate(board, Wanted::Quiets, &mut Sieve { test, moves: &mut self.moves });
        } else {
            tables.generate(board, Wanted::Quiets, &mut self.moves);
        }
        self.rank(worker, ply, |mv| {
            let errand = Errand::of(board, mv);
            match mv {
                _ if worker.is_forcing(board, mv) => Some(FORCING + evaluator.gain(tables, board, mv)),
                _ if only_forcing && !(with_checks && test.passes(errand)) => None,
                _ if !shared.techniques.selective => Some(0),
                _ if frame.killers.contains(&Some(mv)) => Some(KILLER + i32::from(frame.killers[0] == Some(mv))),
                _ => {
                    let is_crowd = (mv.kind() == MoveKind::Portal || mv.removal().is_some()) && worker.has_crowds();
                    let is_piece = errand.man.is_some_and(|man| !evaluator.worth.is_pawn(man));
                    let relief =
                        i32::from(threats.has(errand.origin) && !errand.is_drop) - i32::from(threats.has(errand.end));
                    let promise = margins.threat_priority * relief * i32::from(is_piece)
                        + margins.placement_priority * evaluator.placement_gain(board, errand)
                        + margins.check_priority * i32::from(test.passes(errand));
                    Some(
                        history.of_quiet(history.key(board.state.turn, errand), rows)
                            + promise
                            + if is_crowd { CROWD } else { 0 },
                    )
                }
            }
        });
    }

    #[inline]
    fn take_best(&mut self) -> Option<(Move, i32)> {
        let index = match self.ranked.len() {
            length if length > LONGEST_UNSORTED => length - 1,
            _ => self.ranked.iter().enumerate().max_by_key(|&(_, &ranked)| ranked)?.0,
        };
        let ranked = self.ranked.swap_remove(index);
        Some((self.moves[ranked as u32 as usize], (ranked >> 32) as i32))
    }
}

impl<B: Bits> Worker<'_, B> {
    /// The greatest gain first, and for like gains the best capture history and the cheapest man.
    #[inline]
    pub(super) fn capture_rank(&self, board: &Board<B>, mv: Move) -> i32 {
        let (evaluator, errand) = (self.shared.evaluator, Errand::of(board, mv));
        let stake = errand.man.map_or(0, |man| evaluator.worth.at_stake(man.kind()).min(1500));
        32 * evaluator.gain(self.shared.tables, board, mv) - stake
            + self.memory.history.of_capture(board, errand)
            + if mv.exit().is_some() && self.has_crowds() { CROWD } else { 0 }
    }

    /// Whether moves with a further part are mostly alike. Of those that own rules or routes give, nothing is known.
    #[inline]
    fn has_crowds(&self) -> bool {
        self.shared.tables.program.is_none() && !self.shared.tables.walkers.any()
    }

    /// Whether a capture's effects take back what it wins.
    #[inline]
    fn gains_nothing(&self, board: &Board<B>, mv: Move) -> bool {
        self.shared.evaluator.gain_by_effects(self.shared.tables, board, mv).is_some_and(|gain| gain < WORTH_FOLLOWING)
    }

    /// Whether a move that captures nothing changes as much as a capture would.
    #[inline]
    fn is_forcing(&self, board: &Board<B>, mv: Move) -> bool {
        let evaluator = self.shared.evaluator;
        if let Some(gain) = evaluator.gain_by_effects(self.shared.tables, board, mv) {
            return gain >= WORTH_FOLLOWING || evaluator.reaches_goal(board, mv);
        }
        let changes_men = mv.promotion().is_some() || mv.removal().is_some();
        changes_men && evaluator.is_best_of_its_kind(self.shared.tables, board, mv) || evaluator.reaches_goal(board, mv)
    }
}
