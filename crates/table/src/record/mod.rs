//! Records: PGN to and from a refereed game.

mod error;
mod head_start;
mod replay;
mod resume;
mod tags;
mod variants;
mod write;

pub use error::{RecordError, RecordFault};
pub use replay::Replayer;
pub use tags::of_player as player_tag;
pub(crate) use tags::{MATCH_GAMES, MATCH_POINTS, ROUND};
