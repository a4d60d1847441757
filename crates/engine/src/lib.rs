//! A computer player for any variant. It needs no tuning: what it knows of a game, it works out from the rules.
//! A [`Net`] that has been trained on the game makes it stronger.
//!
//! It plays for the *seat* that is to move, which need not own the army that it moves.
//!
//! ```
//! use oddchess_engine::{Engine, Limits, Options, Score};
//! use oddchess_rules::{Game, Variant};
//!
//! let game = Game::new(Variant::built_in("chess")?.position("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")?);
//! let analysis = Engine::new(Options::default()).search(&game, &Limits::nodes(10_000));
//! assert_eq!(analysis.best.map(|mv| game.position().san(mv)).as_deref(), Some("Ra8#"));
//! assert_eq!(analysis.score, Score::Win { plies: 1 });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Later releases keep this API, apart from the hidden module `unstable`. They may choose other moves and scores.

mod analysis;
mod blind;
mod board;
mod engine;
#[expect(missing_docs, reason = "reachable only through `unstable`")]
mod eval;

mod hashing;
mod hints;
mod level;
mod limits;
#[expect(missing_docs, reason = "most of it is reachable only through `unstable`")]
mod net;
mod options;
#[expect(missing_docs, reason = "its margins are reachable only through `unstable`")]
mod search;
mod session;
mod sides;
mod transposition;
mod tuning;
#[doc(hidden)]
pub mod unstable;
mod value;

pub use analysis::{Analysis, Line, Score};
pub use engine::Engine;
pub use limits::{Clock, Control, Limits};
pub use net::{Net, NetError};
pub use options::Options;
