//! One module for each command, with its arguments and a `run`.

pub mod analyse;
pub mod bench;
pub mod check;
pub mod contest;
pub mod import;
pub mod lab;
pub mod new;
pub mod odds;
pub mod perft;
pub mod play;
pub mod protocols;
pub mod rate;
pub mod replay;
pub mod rules;
pub mod schema;
#[cfg(feature = "server")]
pub mod serve;
pub mod show;
pub mod train;
pub mod variants;
