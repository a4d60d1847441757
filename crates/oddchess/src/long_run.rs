//! What the commands that run for long have in common: threads, minutes, and Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{process, thread};

use oddchess_engine::Control;

/// The status that shells give a program which Ctrl-C ended.
pub const INTERRUPTED: u8 = 130;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// As many as were asked for, or one for each core.
pub fn threads(asked: Option<u16>) -> usize {
    asked.map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from)
}

/// From now on, the first Ctrl-C only sets [`is_interrupted`].
pub fn catch_interruptions() {
    on_interruption(|| ());
}

/// A control that Ctrl-C stops.
pub fn control() -> Control {
    let control = Control::default();
    let remote = control.clone();
    on_interruption(move || remote.stop());
    control
}

/// A control that Ctrl-C stops, or else the end of some time.
pub fn control_for(time: Option<Duration>) -> Control {
    let control = control();
    if let Some((time, remote)) = time.zip(Some(control.clone())) {
        thread::spawn(move || {
            thread::sleep(time);
            remote.stop();
        });
    }
    control
}

/// From now on, the first Ctrl-C sets [`is_interrupted`] and calls `stop`. A second ends the program at once.
pub fn on_interruption(stop: impl Fn() + Send + 'static) {
    // Without the handler an interruption only ends less politely: every finished game is already written.
    drop(ctrlc::set_handler(move || {
        if IS_INTERRUPTED.swap(true, Relaxed) {
            process::exit(INTERRUPTED.into());
        }
        stop();
    }));
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}

pub fn minutes(text: &str) -> Result<Duration, &'static str> {
    let minutes = text.parse().ok().filter(|minutes: &f64| *minutes > 0.0 && *minutes <= 1e6);
    minutes
        .map(|it| Duration::from_secs_f64(60.0 * it))
        .ok_or("expected a number of minutes above 0 and up to a million, such as 20 or 0.5")
}
