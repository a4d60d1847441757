//! A depth-first AND/OR search to a fixed depth. It leaves out a move only once another has settled the position.

use oddchess_rules::Move;
use oddchess_rules::unstable::{Bits, MoveList};

use crate::budget::{Budget, Halt};
use crate::goal::{Goal, Party};
use crate::path::{Path, scrambled};
use crate::referee::Referee;
use crate::transposition::TranspositionTable;

/// From this depth on it pays to play every move first, and to begin with those that leave the fewest replies.
const LOOKING_DEPTH: u32 = 3;

pub struct Tree<'a, B: Bits> {
    pub path: Path<'a, B>,
    pub referee: Referee,
    pub budget: Budget<'a>,
    tt: TranspositionTable,
    /// By ply, the last two moves that settled a position.
    killers: Vec<[Option<Move>; 2]>,
    /// Lists that are not in use. On the stack they would limit the depth.
    #[expect(clippy::vec_box, reason = "a list is large, and is moved in and out at every node")]
    spare_lists: Vec<Box<MoveList>>,
}

impl<'a, B: Bits> Tree<'a, B> {
    pub fn new(path: Path<'a, B>, referee: Referee, budget: Budget<'a>, bytes: usize) -> Self {
        Self { path, referee, budget, tt: TranspositionTable::new(bytes), killers: Vec::new(), spare_lists: Vec::new() }
    }

    #[inline]
    pub fn party(&self) -> Party {
        self.referee.party(&self.path.present().state)
    }

    /// Does some work on the position after a move.
    #[inline]
    pub fn after<T>(&mut self, mv: Move, work: impl FnOnce(&mut Self) -> T) -> T {
        self.path.enter(mv);
        let result = work(self);
        self.path.leave();
        result
    }

    /// Whether the prover can force the game to end as he wants, within so many plies from the present position.
    pub fn proves(&mut self, goal: Goal, plies: u32) -> Result<bool, Halt> {
        self.budget.spend(1)?;
        let party = self.party();
        if let Some(end) = self.referee.end(&self.path, goal) {
            return Ok(goal.is_met(end));
        } else if plies < party.plies() {
            return Ok(false);
        }
        let key = self.path.key() ^ self.referee.history.context(&self.path, plies) ^ scrambled((goal as u64) << 40);
        let entry = self.tt.get(key);
        if let Some(is_met) = entry.answer(plies) {
            return Ok(is_met);
        }
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        self.path.list(&mut moves);
        let settling = self.settling_move(goal, plies, &mut moves, entry.hint());
        self.spare_lists.push(moves);
        let settling = settling?;
        let is_met = settling.is_some() == goal.is_helped_by(party);
        self.tt.store(key, plies, is_met, settling);
        Ok(is_met)
    }

    /// A move that gives the party to move what it wants. Those that did so before are tried before any is sorted.
    fn settling_move(
        &mut self,
        goal: Goal,
        plies: u32,
        moves: &mut [Move],
        hint: Option<Move>,
    ) -> Result<Option<Move>, Halt> {
        let (party, ply) = (self.party(), self.path.ply());
        if self.killers.len() <= ply {
            self.killers.resize(ply + 1, [None; 2]);
        }
        let [first, second] = self.killers[ply];
        let mut favoured = 0;
        for favourite in [hint, first, second].into_iter().flatten() {
            if let Some(offset) = moves[favoured..].iter().position(|&mv| mv == favourite) {
                moves.swap(favoured, favoured + offset);
                favoured += 1;
            }
        }
        for index in 0..moves.len() {
            if index == favoured {
                self.sort(&mut moves[index..], plies)?;
            }
            let mv = moves[index];
            if self.after(mv, |tree| tree.proves(goal, plies - party.plies()))? == goal.is_helped_by(party) {
                if first != Some(mv) {
                    self.killers[ply] = [Some(mv), first];
                }
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    #[inline(never)]
    fn sort(&mut self, moves: &mut [Move], plies: u32) -> Result<(), Halt> {
        let (tables, party) = (self.path.tables, self.party());
        if plies < LOOKING_DEPTH {
            moves.sort_by_key(|&mv| !tables.is_capture(self.path.present(), mv));
            return Ok(());
        }
        let mut keyed = Vec::with_capacity(moves.len());
        for &mv in &*moves {
            self.budget.spend(1)?;
            let is_quiet = !tables.is_capture(self.path.present(), mv);
            let replies = |tree: &mut Self| (tree.party() != party).then(|| tables.count_moves(tree.path.present()));
            keyed.push((self.after(mv, replies).unwrap_or(usize::MAX), is_quiet, mv));
        }
        keyed.sort_unstable();
        moves.iter_mut().zip(keyed).for_each(|(slot, (.., mv))| *slot = mv);
        Ok(())
    }
}
