//! The counts of both sides, and how events change them.

use oddchess_rules::Seat;

use super::{Class, Scheme};

/// What one member has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Count {
    left: u8,
    start: u8,
}

impl Count {
    /// The highest count that a player may start with, and the usual one.
    pub const MAX: u8 = 10;

    /// A count that stands at `left` and began the match at `start`, which is from 1 to [`Self::MAX`].
    pub fn new(left: u8, start: u8) -> Result<Self, StakesError> {
        let is_valid = (1..=Self::MAX).contains(&start) && left <= start;
        if is_valid { Ok(Self { left, start }) } else { Err(StakesError::BadCount) }
    }

    /// The count now.
    pub fn left(self) -> u8 {
        self.left
    }

    /// The count at the start of the match. No gain lifts it higher.
    pub fn start(self) -> u8 {
        self.start
    }
}

impl Default for Count {
    fn default() -> Self {
        Self { left: Self::MAX, start: Self::MAX }
    }
}

/// Why stakes cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StakesError {
    /// A count is out of range.
    #[error("a count starts at 1 to {} and never rises above its start", Count::MAX)]
    BadCount,
    /// The scheme has no `optional-draw`.
    #[error("the scheme `{0}` has no option by which draws cost")]
    NoDrawOption(String),
}

/// The winner's decision, in a scheme that gives him one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// The loser pays.
    Loses,
    /// The loser wins some back.
    Gains,
}

/// The event behind a [`Change`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// One of the side's men left the board.
    LostMan,
    /// The member captured with a man that gains by it.
    Capture,
    /// The member castled.
    Castling,
    /// The side lost the game.
    LostGame,
    /// The game was drawn.
    Draw,
    /// The winner let the loser gain.
    Mercy,
}

/// The effect of one event on one count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Change {
    /// The seat.
    pub seat: Seat,
    /// The index of the member in that seat's team.
    pub member: usize,
    /// The event.
    pub cause: Cause,
    /// The count before it.
    pub before: u8,
    /// The count after it: the same, if the floor or the ceiling took all of the effect.
    pub after: u8,
}

/// A scheme, and a count for each member of the two sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stakes {
    scheme: Scheme,
    counter: String,
    draws_cost: bool,
    counts: [Vec<Count>; 2],
}

impl Stakes {
    /// What the counters are called unless [`with_counter`](Self::with_counter) renames them.
    pub const COUNTER: &str = "tokens";

    /// Stakes with these counts, by seat and then by member.
    pub fn new(scheme: Scheme, counts: [Vec<Count>; 2]) -> Self {
        Self { scheme, counter: Self::COUNTER.to_owned(), draws_cost: false, counts }
    }

    /// Renames the counters.
    pub fn with_counter(self, name: impl Into<String>) -> Self {
        Self { counter: name.into(), ..self }
    }

    /// Takes the scheme's option by which a draw costs both sides.
    pub fn with_costly_draws(self) -> Result<Self, StakesError> {
        match self.scheme.game().optional_draw {
            Some(_) => Ok(Self { draws_cost: true, ..self }),
            None => Err(StakesError::NoDrawOption(self.scheme.name().to_owned())),
        }
    }

    /// The scheme.
    pub fn scheme(&self) -> &Scheme {
        &self.scheme
    }

    /// What the counters are called.
    pub fn counter(&self) -> &str {
        &self.counter
    }

    /// Whether the option by which a draw costs is taken.
    pub fn draws_cost(&self) -> bool {
        self.draws_cost
    }

    /// The counts, by seat and then by member.
    pub fn counts(&self) -> &[Vec<Count>; 2] {
        &self.counts
    }

    /// Counts a game of which only the first side's score is known. A winner who has a choice lets the loser pay.
    #[doc(hidden)]
    pub fn count_result(&mut self, score: f64) {
        self.settle((score != 0.5).then_some(usize::from(score > 0.5)), Choice::Loses);
    }

    /// Which sides have every member at 0. That ends a match only at the end of a game.
    pub(crate) fn spent(&self) -> [bool; 2] {
        self.counts.each_ref().map(|side| side.iter().all(|count| count.left == 0))
    }

    pub(crate) fn winner_chooses(&self) -> bool {
        self.scheme.game().mercy.is_some()
    }

    /// The same stakes with every count back at its start.
    pub(crate) fn renewed(&self) -> Self {
        let mut stakes = self.clone();
        stakes.counts.iter_mut().flatten().for_each(|count| count.left = count.start);
        stakes
    }

    pub(crate) fn swap_sides(&mut self) {
        self.counts.reverse();
    }

    /// A man of `owner` leaves the board on a move by `mover`. Each is a side and a member.
    pub(crate) fn lose_man(
        &mut self,
        owner: (usize, usize),
        victim: Class,
        mover: (usize, usize),
        capturer: Option<Class>,
    ) -> Vec<Change> {
        let loss = self.change(owner, Cause::LostMan, self.scheme.cost(victim, capturer));
        let gains = mover.0 != owner.0 && capturer.is_some_and(|class| self.scheme.gain().capturers.contains(&class));
        let spoils = loss.filter(|_| gains).map_or(0, |loss| loss.before - loss.after);
        loss.into_iter().chain(self.change(mover, Cause::Capture, spoils)).collect()
    }

    pub(crate) fn castle(&mut self, mover: (usize, usize)) -> Option<Change> {
        self.change(mover, Cause::Castling, self.scheme.gain().castling)
    }

    /// Ends a game that `loser` lost, or that was drawn.
    pub(crate) fn settle(&mut self, loser: Option<usize>, choice: Choice) -> Vec<Change> {
        let rules = self.scheme.game();
        let (cause, amount) = match (loser, rules.mercy) {
            (None, _) => (Cause::Draw, rules.optional_draw.filter(|_| self.draws_cost).unwrap_or(rules.draw)),
            (Some(_), Some(mercy)) if choice == Choice::Gains => (Cause::Mercy, mercy),
            (Some(_), _) => (Cause::LostGame, rules.loss),
        };
        let mut changes = Vec::new();
        for side in (0..2).filter(|&side| loser.is_none_or(|loser| loser == side)) {
            let members = 0..self.counts[side].len();
            changes.extend(members.filter_map(|member| self.change((side, member), cause, amount)));
        }
        changes
    }

    fn change(&mut self, (side, member): (usize, usize), cause: Cause, amount: u8) -> Option<Change> {
        let count = self.counts.get_mut(side)?.get_mut(member).filter(|_| amount > 0)?;
        let before = count.left;
        count.left = match cause {
            Cause::LostMan | Cause::LostGame | Cause::Draw => before.saturating_sub(amount),
            Cause::Capture | Cause::Castling | Cause::Mercy => before.saturating_add(amount).min(count.start),
        };
        Some(Change { seat: Seat::new(side), member, cause, before, after: count.left })
    }
}
