//! The threads that play.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

use oddchess_engine::{Control, Net};
use oddchess_rules::Variant;
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Record;
use super::play::Bout;
use crate::TrainError;

const LONGEST_SILENCE: Duration = Duration::from_millis(100);

/// Who plays, and how.
pub struct Pairing<'a> {
    pub variant: &'a Variant,
    /// One evaluation that plays itself, or two that play each opening from both sides, the first as the first side
    /// first.
    pub nets: &'a [Option<Net>],
    pub nodes: u64,
    pub seed: u64,
}

/// Hands the games of each opening to `goes_on`, and an empty list whenever it has been waiting for a while.
/// Returns the games that were finished when it wanted no more.
pub fn play_while(
    pairing: &Pairing,
    threads: usize,
    mut goes_on: impl FnMut(&[Record]) -> Result<bool, TrainError>,
) -> Result<Vec<Record>, TrainError> {
    let (control, next) = (Control::default(), AtomicU64::new(0));
    thread::scope(|scope| {
        let (sender, finished) = mpsc::sync_channel::<Vec<Record>>(threads);
        let mut collect = |sender: SyncSender<_>| {
            for sender in std::iter::repeat_n(sender.clone(), threads) {
                let work = || pairing.work(&next, sender, &control);
                thread::Builder::new().spawn_scoped(scope, work).map_err(TrainError::Threads)?;
            }
            loop {
                let games = finished.recv_timeout(LONGEST_SILENCE).unwrap_or_default();
                if !goes_on(&games)? {
                    return Ok(());
                }
            }
        };
        let outcome = collect(sender);
        control.stop();
        let late = finished.iter().flatten().collect();
        outcome.map(|()| late)
    })
}

impl Pairing<'_> {
    fn work(&self, next: &AtomicU64, sender: SyncSender<Vec<Record>>, control: &Control) {
        let engine = |net: &Option<Net>| oddchess_arena::engine_for(self.nodes, 0, net.clone());
        let (mut engines, mut seeds): (Vec<_>, _) =
            (self.nets.iter().map(engine).collect(), ChaCha8Rng::seed_from_u64(self.seed));
        while !control.is_stopped() {
            seeds.set_word_pos(2 * u128::from(next.fetch_add(1, Relaxed)));
            let (seed, is_serious) = (seeds.next_u64(), self.nets.len() > 1);
            let bout = Bout { variant: self.variant, seed, nodes: self.nodes, is_serious };
            let play = |_| {
                let record = bout.play(&mut engines, control);
                engines.reverse();
                record
            };
            let games: Vec<_> = self.nets.iter().filter_map(play).collect();
            if !games.is_empty() && sender.send(games).is_err() {
                return;
            }
        }
    }
}
