//! What a referee adds to the generator: outcomes, and the rules in words.

mod admission;
mod material;
mod mating;
mod notices;
mod obstacles;
mod outcome;
mod refusal;
pub mod repetition;

pub use outcome::{Outcome, Reason};
pub use repetition::Visit;
