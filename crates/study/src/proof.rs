//! What an exact search proves of the start.

use oddchess_engine::Control;
use oddchess_rules::{Game, Position};
use oddchess_solve::{Limits, Proved, solve};
use serde::{Deserialize, Serialize};

use crate::Settings;
use crate::probe::ForcedWin;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    /// With none, the game is a draw.
    pub win: Option<ForcedWin>,
    /// Of a win, in SAN.
    pub line: Vec<String>,
}

impl Proof {
    /// It costs about as much as a few games. A shuffled game has none, since one array says nothing of the others.
    pub fn seek(start: &Position, settings: &Settings, control: &Control) -> Option<Self> {
        let (variant, limits) = (start.variant(), Limits::nodes((500 * settings.nodes).clamp(100_000, 5_000_000)));
        if settings.is_shuffled(variant) {
            return None;
        }
        let solution = solve(&Game::new(start.clone()), &limits, control).ok()?;
        let (seat, has_two_seats) = (solution.seat.index(), variant.seats().len() == 2);
        let win = match solution.result {
            Proved::Win => Some(ForcedWin { seat, plies: solution.plies? }),
            Proved::Loss if has_two_seats => Some(ForcedWin { seat: seat ^ 1, plies: solution.plies? }),
            Proved::Draw if has_two_seats => None,
            _ => return None,
        };
        Some(Self { win, line: start.line(solution.line(), Position::san) })
    }
}
