//! Being told to stop. The signals are caught from the call on, and not only once the future is awaited.

use std::io;
use std::pin::Pin;

pub type Told = Pin<Box<dyn Future<Output = ()> + Send>>;

#[cfg(unix)]
pub fn told_to_end() -> io::Result<Told> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // A limit on the size of files must fail the write, and not end the process. The handler outlives its stream.
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    Ok(Box::pin(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }))
}

#[cfg(windows)]
pub fn told_to_end() -> io::Result<Told> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(Box::pin(async move {
        interrupt.recv().await;
    }))
}
