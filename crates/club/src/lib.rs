//! A club: its [`evening`]s, and the [`ratings`] of its people and their odds.
//!
//! This crate is a part of the `oddchess` program. Its API may change in any release.

pub mod evening;
pub mod ratings;
