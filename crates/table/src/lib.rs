//! What happens around a game of any variant: teams, clocks, odds, stakes, touch-move and records.
//!
//! A [`Table`] runs one game and a [`Match`] several. Neither prints nor looks at a clock, so a terminal, a server and
//! a match runner can all drive them. [`pgn`] reads and writes records, and a [`Replayer`] checks them.
//!
//! ```
//! use std::time::Duration;
//! use oddchess_rules::Variant;
//! use oddchess_table::{Odds, Setup, Table};
//!
//! let mut setup = Setup::new(Variant::built_in("chess")?);
//! setup.odds = Odds::parse(&setup.variant, "knight")?;
//! setup.clocks = vec![Some("1+2".parse()?), Some("5".parse()?)];
//! let mut table = Table::new(setup)?;
//!
//! table.pass_time(Duration::from_secs(5));
//! table.play(table.game().position().parse_move("Rb1")?)?;
//! table.pass_time(Duration::from_secs(300));
//! assert!(table.record().to_string().contains("1. Rb1 {[%clk 0:00:57]} 1-0"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod odds;
pub mod pgn;
mod record;
mod save;
mod series;
mod setup;
pub mod stakes;
mod table;
mod team;
mod touch;

use oddchess_rules::unstable::capitalised;
use oddchess_rules::{Seat, Variant};

pub use clock::{Clock, TimeControl, TimeControlError};
pub use odds::{NamedOdds, Odds, OddsError};
pub use record::{RecordError, RecordFault, Replayer};
pub use save::save;
pub use series::Match;
pub use setup::{Setup, SetupError};
pub use table::{Event, Refusal, Table, Turn};
pub use team::{Member, Team, TeamError};
pub use touch::{Obligation, Touches};

/// The seats of a game, in order.
pub fn seats(variant: &Variant) -> impl Iterator<Item = Seat> + use<> {
    (0..variant.seats().len()).map(Seat::new)
}

/// A seat's name with a capital, as in "White". It is also the tag that holds its player's name.
pub fn seat_title(variant: &Variant, seat: Seat) -> String {
    capitalised(variant.seats().get(seat.index()).map_or("", |seat| &seat.name))
}

/// The other of two seats.
fn opponent(seat: Seat) -> Seat {
    Seat::new(seat.index() ^ 1)
}
