//! Threads for work that would hold up the sockets.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};

use oddchess_engine::Control;
use tokio::sync::oneshot;

use crate::wire::{ErrorCode, Failure};

const STACK_BYTES: usize = 16 << 20;

type Job = Box<dyn FnOnce() + Send>;

/// A fixed number of threads behind a queue of fixed length.
pub struct Pool {
    name: &'static str,
    queue: SyncSender<Job>,
}

/// Stops a search when nobody waits for it any more.
#[derive(Default)]
pub struct StopOnDrop(pub Control);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Pool {
    /// `niceness` is how far its threads give way to the others, from 0 to 19.
    pub fn new(name: &'static str, threads: usize, queue_length: usize, niceness: i32) -> io::Result<Self> {
        let (queue, jobs) = sync_channel(queue_length);
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..threads {
            let jobs = Arc::clone(&jobs);
            std::thread::Builder::new().name(name.into()).stack_size(STACK_BYTES).spawn(move || {
                give_way(niceness);
                while let Some(job) = next(&jobs) {
                    // A panic has been printed, and fails only its own request.
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            })?;
        }
        Ok(Self { name, queue })
    }

    /// Refuses at once if the queue is full. Dropping the future skips the job, or stops its control if it has begun.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Control) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let (guard, (reply, answer)) = (StopOnDrop::default(), oneshot::channel());
        let control = guard.0.clone();
        let job = move || {
            if !control.is_stopped() {
                let _ = reply.send(job(&control));
            }
        };
        let busy = |_| ErrorCode::Busy.because(format!("the server's queue for {} is full; try again soon", self.name));
        self.queue.try_send(Box::new(job)).map_err(busy)?;
        answer.await.map_err(|_| Failure::internal(format_args!("a job for {} has failed", self.name)))?
    }
}

fn next(jobs: &Mutex<Receiver<Job>>) -> Option<Job> {
    jobs.lock().ok()?.recv().ok()
}

#[cfg(target_os = "linux")]
fn give_way(niceness: i32) {
    // Without it moves are only slower under load.
    let _ = rustix::process::nice(niceness);
}

/// Elsewhere niceness belongs to the whole process.
#[cfg(not(target_os = "linux"))]
fn give_way(_: i32) {}
