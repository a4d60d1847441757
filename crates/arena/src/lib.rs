//! Computer players in any variant. A [`Contest`] is a match between two of them, and [`seated`] and [`paired`] are
//! their manners at a table. Long runs share their work by [`Shard`] and keep it in [`files`].
//!
//! This crate is a part of the `oddchess` program. Its API may change in any release.
//!
//! ```
//! use oddchess_arena::Contest;
//! use oddchess_rules::Variant;
//!
//! let mut contest = Contest::new(Variant::built_in("losalamos")?, ["nodes=1000".parse()?, "random".parse()?])?;
//! contest.games = 4;
//! let tally = contest.run(&Default::default(), |_, _| std::ops::ControlFlow::Continue(()))?;
//! assert_eq!(tally.wins, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contest;
mod contestant;
pub mod files;
pub mod paired;
mod players;
pub mod seated;
mod shard;
mod sprt;
mod tally;
mod unattended;

pub use contest::{Contest, ContestError, Forfeit, Played};
pub use contestant::{Contestant, Pace, SettingError};
pub use players::Fault;
pub use shard::Shard;
pub use sprt::{Decision, Sprt};
pub use tally::Tally;
pub use unattended::{call_off, engine_for};
