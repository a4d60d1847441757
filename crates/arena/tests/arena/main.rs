//! Players and matches, through the library.

mod matches;
mod pairs;
mod statistics;
