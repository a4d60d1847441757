//! Ratings and the worth of odds, fitted together from results, and the odds that would make a game even.
//!
//! ```
//! use oddchess_club::ratings::{Figures, Ratings, Results};
//!
//! let sheet = "white,black,result,odds,giver\nAda,Ben,1-0,knight,white\nBen,Ada,1-0,knight,black";
//! let mut results = Results::default();
//! results.read(sheet.as_bytes())?;
//! let ratings = Ratings::fit(&results, &[("Ada".into(), 2000.0), ("Ben".into(), 1600.0)])?;
//! assert_eq!(ratings.odds[0].worth.value.round(), 400.0);
//!
//! assert_eq!(Figures::published().choices(400.0)[0].odds.as_deref(), Some("knight"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod doubts;
mod figures;
mod fitting;
mod harvest;
mod material;
mod offer;
mod records;
mod results;
mod sheet;
mod unknowns;

pub use figures::{Choice, Figures, FiguresError};
pub use fitting::{FitError, Odds, Player, Ratings};
pub use offer::Offer;
pub use results::{Meeting, ReadError, Results};
pub(crate) use results::{key as name_key, tidy as tidy_name};
