//! Every question is a game of two parties: a prover wants some sort of end, and all others resist.

use std::cmp::Ordering;

use crate::Aim;

/// Who decides a move, as the seat that is asked about sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    Own,
    Others,
    Chance,
}

impl Party {
    /// The plies that its move counts for.
    #[inline]
    pub fn plies(self) -> u32 {
        u32::from(self != Self::Chance)
    }
}

/// The end of a game, for that seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    /// Its team's score beside the best of the others'.
    pub standing: Ordering,
    pub is_mate: bool,
    /// Whether the side that was to move at first is the one that is mated.
    pub is_mated: bool,
}

impl End {
    pub const DRAW: Self = Self { standing: Ordering::Equal, is_mate: false, is_mated: false };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// The others prove it.
    Loss,
    AtLeastDraw,
    /// The others prove it.
    AtMostDraw,
    /// A win with chance on the prover's side. Where there is none, the others are safe whatever is rolled.
    LuckyWin,
    LuckyLoss,
    Mate,
    Helpmate,
    Selfmate,
}

impl Goal {
    pub fn of(aim: Aim) -> Self {
        match aim {
            Aim::Result | Aim::Win => Self::Win,
            Aim::Mate => Self::Mate,
            Aim::Helpmate => Self::Helpmate,
            Aim::Selfmate => Self::Selfmate,
        }
    }

    #[inline]
    pub fn is_met(self, end: End) -> bool {
        match self {
            Self::Win | Self::LuckyWin => end.standing.is_gt(),
            Self::Loss | Self::LuckyLoss => end.standing.is_lt(),
            Self::AtLeastDraw => end.standing.is_ge(),
            Self::AtMostDraw => end.standing.is_le(),
            Self::Mate => end.is_mate && end.standing.is_gt(),
            Self::Helpmate | Self::Selfmate => end.is_mated,
        }
    }

    /// Whether one good move of this party's is enough. Otherwise all its moves must be.
    #[inline]
    pub fn is_helped_by(self, party: Party) -> bool {
        match party {
            Party::Own => !matches!(self, Self::Loss | Self::LuckyLoss | Self::AtMostDraw),
            Party::Others => matches!(self, Self::Loss | Self::LuckyLoss | Self::AtMostDraw | Self::Helpmate),
            Party::Chance => matches!(self, Self::LuckyWin | Self::LuckyLoss),
        }
    }

    /// Whether only a checkmate meets it.
    pub fn needs_mate(self) -> bool {
        self == Self::Mate || self.seeks_own_mate()
    }

    pub fn seeks_own_mate(self) -> bool {
        matches!(self, Self::Helpmate | Self::Selfmate)
    }
}
