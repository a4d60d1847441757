//! What happens around a game: clocks and records.

mod clock;
pub mod pgn;
mod save;

pub use clock::{Clock, TimeControl, TimeControlError};
pub use save::save;
