//! Chess variants as data. A [`Variant`] is read from a short TOML file, a [`Position`] knows its legal moves and
//! their notation, and a [`Game`] adds the history that repetition needs. The crate does no I/O.
//!
//! ```
//! use oddchess_rules::{Game, Reason, Variant};
//!
//! let chess = Variant::built_in("chess")?;
//! let mut game = Game::new(chess.start());
//! for text in ["f3", "e5", "g2g4", "Qh4#"] {
//!     game.play_text(text)?;
//! }
//! let outcome = game.outcome().expect("fool's mate");
//! assert_eq!((outcome.reason, outcome.scores), (Reason::Checkmate, vec![0.0, 1.0]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explain;
mod file;
mod game;
#[expect(missing_docs, reason = "reachable only through `unstable`")]
mod geometry;
#[expect(missing_docs, reason = "reachable only through `unstable`")]
mod mechanics;
#[expect(missing_docs, reason = "reachable only through `unstable`")]
mod model;
#[expect(missing_docs, reason = "reachable only through `unstable`")]
mod movegen;
mod notation;
mod position;
mod referee;
pub mod unstable;
mod variant;
mod width;
mod words;

pub use explain::{Diagram, RulesPage, Section, Sign};
pub use file::{FORMAT, FileKey, Problem, Severity, Source, VariantError, file_keys, file_schema};
pub use game::Game;
pub use geometry::{Cell, Geometry, Grid};
pub use model::{About, Army, ArmyInfo, Kind, KindInfo, Landmark, Man, Seat, SeatInfo};
pub use movegen::{Move, MoveKind, Phase};
pub use notation::{FenError, MoveError};
pub use position::{Position, SetUpError};
pub use referee::{Outcome, Reason};
pub use variant::{Listing, Variant};
