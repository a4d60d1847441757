//! Exact results in any variant: [`solve`] proves forced wins, whole small games, helpmates and selfmates, [`Puzzles`]
//! finds problems in self-play, and [`small_forces`] tells which men can mate. The crate does no I/O, and the same
//! question with the same limits always gets the same answer.
//!
//! This crate is a part of the `oddchess` program. Its API may change in any release.
//!
//! ```
//! use oddchess_rules::{Game, Position, Variant};
//! use oddchess_solve::{Limits, Proved, solve};
//!
//! let game = Game::new(Variant::built_in("chess")?.position("kbK5/pp6/1P6/8/8/8/8/R7 w")?);
//! let solution = solve(&game, &Limits::plies(3), &Default::default())?;
//! assert_eq!((solution.result, solution.plies), (Proved::Win, Some(3)));
//! assert_eq!(game.position().san_of_each(&solution.moves), ["Ra6"]);
//! assert!(game.position().line(solution.line(), Position::san)[2].ends_with('#'));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod forces;
mod goal;
mod graph;
mod history;
mod limits;
mod lines;
mod path;
mod puzzles;
mod referee;
mod solution;
mod solver;
mod transposition;
mod tree;

pub use forces::{Census, Force, Power, small_forces};
pub use limits::{Aim, Limits};
pub use puzzles::{Puzzle, PuzzleSettings, Puzzles};
pub use solution::{Obstacle, Proved, Solution, SolveError};
pub use solver::solve;
