//! What the commands that keep every core busy have in common.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// As many as were asked for, or one for each core.
pub fn threads(asked: Option<u16>) -> usize {
    asked.map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from)
}

/// From now on, Ctrl-C only sets [`is_interrupted`].
pub fn catch_interruptions() {
    // Without the handler an interruption only ends less politely: every finished game is already written.
    drop(ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed)));
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}
