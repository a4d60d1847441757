//! What the first release promised. Add to these tests and their samples, but change nothing that is there.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[macro_use]
mod promises;

mod api;
mod files;
mod foreign;
