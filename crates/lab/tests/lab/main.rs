//! Matches, ratings and studies, through the library.

mod club;
mod coverage;
mod folders;
mod ratings;
mod reading;
mod statistics;
mod studies;
