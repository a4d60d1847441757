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
//! table.play_text("Rb1")?;
//! table.pass_time(Duration::from_secs(300));
//! assert!(table.record().to_string().contains("1. Rb1 {[%clk 0:00:57]} 1-0"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game needs no table to be written as PGN, or to be read back:
//!
//! ```
//! use oddchess_rules::{Game, Variant};
//! use oddchess_table::Replayer;
//! use oddchess_table::pgn::{Reader, Record};
//!
//! let mut game = Game::new(Variant::built_in("atomic")?.start());
//! game.play_text("Nf3")?;
//! let mut record = Record::from(&game);
//! record.tags.set("White", "Ann");
//! let text = record.to_string();
//!
//! let mut replayer = Replayer::new();
//! for record in Reader::new(text.as_bytes()) {
//!     assert_eq!(replayer.replay(&record?)?, game);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! All that these pages show keeps working in later releases. What they hide does not, and messages may be reworded.

mod clock;
mod kif;
mod odds;
pub mod pair;
pub mod pgn;
mod save;
mod series;
mod setup;
pub mod stakes;
mod table;
mod team;
mod time_control;
mod touch;

// This comes last so that the page of `Table` does not start with it.
mod record;

use oddchess_rules::Seat;

pub use clock::Clock;
pub use odds::{NamedOdds, Odds, OddsError};
pub use record::{Reading, RecordError, RecordFault, Replayer};
pub use series::Match;
pub use setup::{Setup, SetupError};
pub use table::{Attempt, Event, Refusal, Table, Turn};
pub use team::{Member, Team, TeamError};
pub use time_control::{TimeControl, TimeControlError};
pub use touch::{Obligation, Touches};

/// What only the program's own crates need. **Anything here may change in any release.**
#[doc(hidden)]
pub mod unstable {
    pub mod men;
    pub mod words;

    pub use crate::kif::is_kif;
    pub use crate::odds::as_first_released;
    pub use crate::record::{in_usual_dialect, player_tag};
    pub use crate::save::{save, save_with};
}

/// Runs the programs of the manual's page with the tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;

/// The other of two seats.
fn opponent(seat: Seat) -> Seat {
    Seat::new(seat.index() ^ 1)
}
