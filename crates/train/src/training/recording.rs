//! Games that are played into a file.

use std::slice;

use oddchess_engine::Net;

use super::Training;
use crate::games::{Pairing, Record, play_while};
use crate::library::{Digest, Intake};
use crate::progress::Reporter;
use crate::{Stage, TrainError};

impl Training {
    /// The best net plays itself on all threads, until a file is full or `goes_on` wants no more.
    pub(super) fn self_play<D: Digest>(
        &self,
        reporter: &mut Reporter,
        mut goes_on: impl FnMut(&Intake<D>, &[Record]) -> bool,
    ) -> Result<Intake<D>, TrainError> {
        let (best, threads) = (slice::from_ref(&self.best), self.settings.threads.max(1));
        self.record(best, threads, (reporter, Stage::Playing), |intake, new| goes_on(intake, new) && !intake.is_full())
    }

    /// Plays games into a new file, for as long as `goes_on` wants them.
    pub(super) fn record<D: Digest>(
        &self,
        nets: &[Option<Net>],
        threads: usize,
        (reporter, stage): (&mut Reporter, Stage),
        mut goes_on: impl FnMut(&Intake<D>, &[Record]) -> bool,
    ) -> Result<Intake<D>, TrainError> {
        let volume = self.archive.begin(self.settings.seed, nets[0].as_ref().map_or(0, Net::checksum))?;
        let pairing = Pairing { variant: &self.variant, nets, nodes: self.settings.nodes, seed: volume.seed() };
        let mut intake = Intake::new(volume, self.settings.window);
        let late = play_while(&pairing, threads, |games| {
            intake.add(games)?;
            reporter.summary.games += games.len() as u64;
            Ok(goes_on(&intake, games) && reporter.tick(stage))
        })?;
        // At other times they are dropped, since their number is a matter of luck and the rounds should not be.
        if reporter.summary.is_interrupted {
            intake.add(&late)?;
            reporter.summary.games += late.len() as u64;
        }
        Ok(intake)
    }
}
