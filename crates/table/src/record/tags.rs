//! The names of the tags that are both written and read. `docs/pgn.md` explains them.

use oddchess_rules::{Seat, Variant};

/// The version of these tags that this library writes, and the highest that it reads.
pub const VERSION: u32 = 1;

pub const FORMAT: &str = "OddchessFormat";
pub const VARIANT: &str = "Variant";
pub const VARIANT_FILE: &str = "VariantFile";
pub const FEN: &str = "FEN";
pub const SEED: &str = "Seed";
pub const ODDS: &str = "Odds";
pub const FEN_BEFORE_ODDS: &str = "BeforeOdds";
pub const HEAD_START_FEN: &str = "HeadStartFrom";
pub const HEAD_START_MOVES: &str = "HeadStartMoves";
pub const TIME_CONTROL: &str = "TimeControl";
pub const TOUCH_MOVE: &str = "TouchMove";
pub const TYPE: &str = "Type";
pub const TERMINATION: &str = "Termination";
pub const REASON: &str = "Reason";
pub const STAKES: &str = "Stakes";
pub const STAKES_FILE: &str = "StakesFile";
pub const STAKES_COUNTER: &str = "StakesCounter";
pub const STAKES_DRAWS: &str = "StakesDrawsCost";
pub const STAKES_CHOICE: &str = "StakesChoice";
pub const ROUND: &str = "Round";
pub const MATCH_GAMES: &str = "MatchGames";
pub const MATCH_POINTS: &str = "MatchPoints";

/// The standard's word for a member who is no person.
pub const PROGRAM: &str = "program";

/// A tag that each seat has: `White` for no suffix, `WhiteType` for `Type`.
pub fn of_seat(variant: &Variant, seat: Seat, suffix: &str) -> String {
    crate::seat_title(variant, seat).replace(|c: char| !c.is_ascii_alphanumeric(), "_") + suffix
}
