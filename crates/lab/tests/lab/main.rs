//! Matches, ratings and studies, through the library.

mod coverage;
mod ratings;
mod reading;
mod statistics;
