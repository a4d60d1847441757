//! What a game's past can do to a result, and so when two ways to one position may share what is known of it.
//!
//! Where a repetition is a plain draw, it can be left out. A quickest win comes nearer to its end with every move, so
//! it repeats nothing, and only the positions that have all but drawn the game already are closed to it. Everywhere
//! else the referee judges each line as it is, and lines share a result only if no repetition fits into the plies that
//! are left.

use oddchess_rules::unstable::mechanics::end::DRAW;
use oddchess_rules::unstable::{Bits, Past};
use oddchess_rules::{Move, Phase};

use crate::path::{Path, scrambled};

pub struct History {
    /// How often a position must occur to end the game.
    pub repeats: Option<usize>,
    /// The plies without progress that end it.
    pub quiet_limit: Option<u32>,
    /// Whether what the rules call a draw is one, and is not decided by points.
    pub draws_are_level: bool,
    /// Whether a position can recur with another count of passes, and be worth more for it.
    pub counts_passes: bool,
    /// The most times that one position has occurred before the root.
    pub most_earlier: usize,
    /// Whether the search leaves out all repetitions but those of [`Self::is_spent`].
    pub ignores_cycles: bool,
    /// Whether an end can depend on earlier positions although nothing repeats.
    pub always_matters: bool,
    /// The keys of the positions that end the game if they occur once more, sorted.
    spent: Vec<u64>,
    /// The fewest plies after which a position can recur.
    shortest_cycle: usize,
    /// The move count at the root.
    first_count: u32,
}

impl History {
    pub fn new<B: Bits>(root: &Path<B>) -> Self {
        let (rules, end) = (&root.tables.rules, &root.tables.rules.mechanics.end);
        let rule = end.repetition.as_ref();
        let repeats = rule.map(|rule| rule.count as usize);
        let mut earlier: Vec<_> = root.visits().iter().rev().skip(1).map(|visit| visit.key).collect();
        earlier.sort_unstable();
        let runs = || earlier.chunk_by(u64::eq);
        let (draws_are_level, counts_passes) = (end.points.is_none() && !rules.traits.is_scored, counts_passes(root));
        // A move that is taken back brings its count with it.
        let always_matters = end.mate.is_some() || rule.is_some_and(|it| it.shuffling_loses) || rules.keeps_previous();
        let is_plain_draw = draws_are_level && rule.is_some_and(|it| it.score == DRAW && !it.perpetual_check_loses);
        // A count of moves restarts only when the men change, and where they never come back it only grows.
        let tally_grows = end.counting.is_none() || root.tables.shortcuts.repetition_window;
        Self {
            repeats,
            quiet_limit: end.quiet_plies.map(u32::from),
            draws_are_level,
            counts_passes,
            most_earlier: runs().map(<[_]>::len).max().unwrap_or(0),
            ignores_cycles: is_plain_draw && tally_grows && !counts_passes && !always_matters && !end.looks_back(),
            always_matters,
            spent: runs().filter(|run| repeats.is_some_and(|count| run.len() + 1 >= count)).map(|run| run[0]).collect(),
            shortest_cycle: if rules.is_duel() && rules.traits.longest_turn <= 1 { 2 } else { 1 },
            first_count: root.present().state.quiet_plies.into(),
        }
    }

    /// Whether a game that ends within so many plies of the root cannot be drawn by the move count first.
    pub fn has_time_for(&self, plies: u32) -> bool {
        self.quiet_limit.is_none_or(|limit| self.first_count + plies <= limit)
    }

    /// Gets ready for a search of so many plies, which must be no fewer than before. With the move count in reach, a
    /// winner may have to come back to a position, to have it with a lower count.
    pub fn deepen(&mut self, plies: u32) {
        self.ignores_cycles &= self.has_time_for(plies);
    }

    #[inline]
    pub fn is_spent(&self, key: u64) -> bool {
        !self.spent.is_empty() && self.spent.binary_search(&key).is_ok()
    }

    /// A hash of as much of the past as can bear on the next so many plies. It is 0 if nothing can.
    pub fn context<B: Bits>(&self, path: &Path<B>, plies: u32) -> u64 {
        let (quiet, looks_back) = (path.present().state.quiet_plies, path.tables.rules.mechanics.end.looks_back());
        let may_run_out = self.quiet_limit.is_some_and(|limit| u32::from(quiet) + plies >= limit);
        let matters = self.always_matters || looks_back && may_run_out || self.may_repeat(path, plies);
        let count = if may_run_out || matters { u64::from(quiet) + 1 } else { 0 };
        let line = path.visits().iter().rev().take(if matters { path.ply() + 1 } else { 0 });
        line.fold(scrambled(count << 48), |hash, visit| scrambled(hash ^ visit.key))
    }

    fn may_repeat<B: Bits>(&self, path: &Path<B>, plies: u32) -> bool {
        let Some(count) = self.repeats.filter(|_| !self.ignores_cycles) else { return false };
        // A roll can complete a repetition without taking a ply.
        let first = usize::from(!path.tables.rules.traits.has_dice);
        let Some(later) = (plies as usize).checked_sub(first) else { return false };
        let (lacking, visits) = (count.saturating_sub(1 + later / self.shortest_cycle), path.visits());
        let occurs_enough = |key| visits.iter().filter(|visit| visit.key == key).count() >= lacking;
        self.most_earlier >= lacking || visits.iter().rev().take(path.ply() + 1).any(|visit| occurs_enough(visit.key))
    }
}

fn counts_passes<B: Bits>(path: &Path<B>) -> bool {
    let mut board = path.present().clone();
    (board.state.phase, board.state.passes) = (Phase::Main, 0);
    board.play(path.tables, Move::PASS);
    board.state.passes > 0
}
