//! Evenings and ratings, through the library.

mod coverage;
mod evenings;
mod ratings;
mod reading;
