//! The key moves and the lines of a proof, whichever method made it.

use std::cmp::Reverse;

use oddchess_rules::Move;
use oddchess_rules::unstable::Bits;

use crate::Solution;
use crate::budget::Halt;
use crate::goal::{Goal, Party};
use crate::graph::Wins;
use crate::tree::Tree;

/// A line is cut off after so many moves.
const LONGEST_LINE: usize = 600;

/// A goal that is known to be met. The search is asked how, unless a graph has all the answers.
pub struct Proof<'a> {
    pub goal: Goal,
    pub wins: Option<&'a Wins<'a>>,
}

impl Proof<'_> {
    /// Fills in the moves and lines of a solution whose goal takes exactly so many plies. If it is halted, what it has
    /// filled in is true.
    pub fn explain<B: Bits>(
        &self,
        tree: &mut Tree<B>,
        plies: u32,
        most_lines: usize,
        solution: &mut Solution,
    ) -> Result<(), Halt> {
        let party = tree.party();
        for mv in tree.path.moves().into_iter().filter(|_| party != Party::Chance) {
            // The prover's moves must be as quick as any, and the defender's as slow.
            let is_key = match (self.goal.is_helped_by(party), plies.checked_sub(2)) {
                (true, _) => tree.after(mv, |tree| self.holds(tree, plies - 1))?,
                (false, Some(sooner)) => !tree.after(mv, |tree| self.holds(tree, sooner))?,
                (false, None) => true,
            };
            solution.moves.extend(is_key.then_some(mv));
        }
        // The lines only illustrate what has been proved, so it is no flaw if the nodes do not last for all.
        let _ = self.follow(tree, plies, &mut Vec::new(), most_lines, &mut solution.lines);
        Ok(())
    }

    fn holds<B: Bits>(&self, tree: &mut Tree<B>, plies: u32) -> Result<bool, Halt> {
        match self.wins {
            Some(wins) => Ok(wins.distance(&tree.path).is_some_and(|distance| distance <= plies)),
            None => tree.proves(self.goal, plies),
        }
    }

    /// The plies that the goal takes from the present position, where it takes at most so many.
    fn distance<B: Bits>(&self, tree: &mut Tree<B>, at_most: u32) -> Result<u32, Halt> {
        if let Some(wins) = self.wins {
            return Ok(wins.distance(&tree.path).unwrap_or(at_most));
        }
        for plies in 0..at_most {
            if tree.proves(self.goal, plies)? {
                return Ok(plies);
            }
        }
        Ok(at_most)
    }

    /// Adds the ways in which `line` goes on, from a position where the goal takes exactly so many plies.
    fn follow<B: Bits>(
        &self,
        tree: &mut Tree<B>,
        plies: u32,
        line: &mut Vec<Move>,
        most: usize,
        lines: &mut Vec<Vec<Move>>,
    ) -> Result<(), Halt> {
        if lines.len() >= most {
            return Ok(());
        } else if plies == 0 || line.len() >= LONGEST_LINE {
            lines.push(line.clone());
            return Ok(());
        }
        let (party, mut branches) = (tree.party(), Vec::new());
        let (rest, wants_all) = (plies - party.plies(), line.is_empty() || self.goal == Goal::Helpmate);
        for mv in tree.path.moves() {
            if !self.goal.is_helped_by(party) {
                branches.push((mv, tree.after(mv, |tree| self.distance(tree, rest))?));
            } else if (wants_all || branches.is_empty()) && tree.after(mv, |tree| self.holds(tree, rest))? {
                branches.push((mv, rest));
            }
        }
        branches.sort_by_key(|&(_, plies)| Reverse(plies));
        for (mv, plies) in branches {
            line.push(mv);
            tree.after(mv, |tree| self.follow(tree, plies, line, most, lines))?;
            line.pop();
        }
        Ok(())
    }
}
