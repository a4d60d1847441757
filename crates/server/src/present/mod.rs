//! The rules crate's values as the wire has them.

mod board;
mod cast;
mod moves;
mod page;
mod problems;
mod view;

pub use board::board;
pub use moves::{legal, line, ply};
pub use page::rules_page;
pub use problems::problems;
pub use view::{men, outcome, position, view};
