use std::fmt;

use smallvec::SmallVec;

use crate::geometry::Cell;
use crate::model::{Army, Kind, Seat};

/// Moves on the stack, or on the heap when a position has hundreds.
pub type MoveList = SmallVec<[Move; 256]>;

/// What sort of move a [`Move`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveKind {
    /// A man goes to another cell, and captures whoever stands there.
    Step,
    /// A man captures one who has just skipped the cell that he goes to.
    EnPassant,
    /// A man goes to a portal, and on from there.
    Portal,
    /// Castling, or a king's special leap.
    Castle,
    /// A man is placed from the hand.
    Drop,
    /// Nothing moves.
    Pass,
    /// The referee's coin decides which army moves next.
    Toss,
    /// A player leaves the game.
    Resign,
}

/// A move. It has a meaning only in the position that it came from, which also gives it its text: see
/// [`Position::san`](crate::Position::san) and [`Position::parse_move`](crate::Position::parse_move).
// From the lowest bit: origin (8), target (8), third cell XOR target (8), detail (5), kind (3).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u32);

impl Move {
    /// The move of an army that passes.
    pub const PASS: Self = Self::new(MoveKind::Pass, Cell::new(0), Cell::new(0), 0);

    #[inline(always)]
    const fn new(kind: MoveKind, from: Cell, to: Cell, detail: usize) -> Self {
        Self((from.index() | to.index() << 8 | detail << 24 | (kind as usize) << 29) as u32)
    }

    /// The move by which a seat, with its team, leaves the game. It may be played out of turn.
    pub const fn resign(seat: Seat) -> Self {
        Self::new(MoveKind::Resign, Cell::new(0), Cell::new(0), seat.index())
    }

    /// What sort of move it is.
    #[inline(always)]
    pub const fn kind(self) -> MoveKind {
        use MoveKind::*;
        [Step, EnPassant, Portal, Castle, Drop, Pass, Toss, Resign][(self.0 >> 29) as usize]
    }

    /// The cell that the man leaves, if a man on the board moves. In castling it is the king's.
    #[inline(always)]
    pub fn from(self) -> Option<Cell> {
        (self.0 >> 29 <= MoveKind::Castle as u32).then_some(self.origin())
    }

    /// The cell that the man goes to, or is dropped on. In castling it is the king's; with a portal, the portal.
    #[inline(always)]
    pub fn to(self) -> Option<Cell> {
        (self.0 >> 29 <= MoveKind::Drop as u32).then_some(self.target())
    }

    /// The kind that the man becomes.
    #[inline(always)]
    pub fn promotion(self) -> Option<Kind> {
        let may_promote = self.0 >> 29 <= MoveKind::EnPassant as u32;
        (may_promote && self.detail() != 0).then(|| Kind::new(self.detail() - 1))
    }

    /// The kind that is dropped.
    #[inline(always)]
    pub fn dropped(self) -> Option<Kind> {
        (self.kind() == MoveKind::Drop).then(|| Kind::new(self.detail()))
    }

    /// The cell of another man whom the move removes, by a foul or a strike.
    #[inline(always)]
    pub fn removal(self) -> Option<Cell> {
        (self.third() != self.target() && self.kind() != MoveKind::Portal).then_some(self.third())
    }

    /// The cell that the man goes on to from a portal.
    #[inline(always)]
    pub fn exit(self) -> Option<Cell> {
        (self.kind() == MoveKind::Portal).then_some(self.third())
    }

    /// The army that a toss gives the move to.
    pub fn tossed(self) -> Option<Army> {
        (self.kind() == MoveKind::Toss).then(|| Army::new(self.detail()))
    }

    /// The seat that resigns.
    pub fn resigner(self) -> Option<Seat> {
        (self.kind() == MoveKind::Resign).then(|| Seat::new(self.detail()))
    }
}

/// Unchecked access, for the generator and for searches. It is as unstable as the `unstable` module.
#[doc(hidden)]
impl Move {
    #[inline(always)]
    pub const fn step(from: Cell, to: Cell) -> Self {
        Self::new(MoveKind::Step, from, to, 0)
    }

    pub const fn en_passant(from: Cell, to: Cell) -> Self {
        Self::new(MoveKind::EnPassant, from, to, 0)
    }

    #[inline(always)]
    pub const fn castle(from: Cell, to: Cell, row: usize) -> Self {
        Self::new(MoveKind::Castle, from, to, row)
    }

    #[inline(always)]
    pub const fn drop(kind: Kind, to: Cell) -> Self {
        Self::new(MoveKind::Drop, to, to, kind.index())
    }

    pub const fn toss(army: Army) -> Self {
        Self::new(MoveKind::Toss, Cell::new(0), Cell::new(0), army.index())
    }

    #[inline(always)]
    pub const fn promoting(self, kind: Kind) -> Self {
        Self(self.0 | (kind.index() as u32 + 1) << 24)
    }

    #[inline(always)]
    pub const fn removing(self, victim: Cell) -> Self {
        Self(self.0 | ((victim.index() ^ self.target().index()) as u32) << 16)
    }

    #[inline(always)]
    pub const fn going_on_to(self, exit: Cell) -> Self {
        Self::new(MoveKind::Portal, self.origin(), self.target(), 0).removing(exit)
    }

    #[inline(always)]
    pub const fn origin(self) -> Cell {
        Cell::from_byte(self.0 as u8)
    }

    #[inline(always)]
    pub const fn target(self) -> Cell {
        Cell::from_byte((self.0 >> 8) as u8)
    }

    /// The removal or the exit; the target if there is neither.
    #[inline(always)]
    pub const fn third(self) -> Cell {
        Cell::from_byte((self.0 >> 16 ^ self.0 >> 8) as u8)
    }

    #[inline(always)]
    pub const fn detail(self) -> usize {
        (self.0 >> 24 & 31) as usize
    }

    /// No move has the bits 0.
    #[inline(always)]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to, third] = [self.origin(), self.target(), self.third()].map(Cell::index);
        write!(f, "{:?}({from} to {to}, third {third}, detail {})", self.kind(), self.detail())
    }
}
