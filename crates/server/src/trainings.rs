//! The nets that the server trains for its visitors' variants, and the bounds on that.

use std::cmp::Reverse;
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use oddchess_engine::{Control, Net};
use oddchess_nets::FindError;
use oddchess_rules::Variant;
use oddchess_train::{Event, Settings, TrainError, Training};

use crate::wire::{ErrorCode, Failure, TrainingReport};
use crate::{limits, studies};

/// The folder of those nets, each of which is named after its rules and its start.
pub struct Trainings(PathBuf);

impl Trainings {
    /// Games that a crash has left behind are deleted.
    pub fn open(data: &Path) -> Self {
        let folder = data.join("trained");
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
        entries
            .filter(|path| path.extension().is_some_and(|it| it == "games"))
            .for_each(|path| drop(fs::remove_dir_all(path)));
        Self(folder)
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    fn path(&self, variant: &Variant) -> PathBuf {
        self.0.join(format!("{:016x}{}", variant.fingerprint(), oddchess_nets::unstable::ending(variant)))
    }

    pub fn net(&self, variant: &Variant) -> Result<Option<Net>, FindError> {
        let path = self.path(variant);
        Ok(path.exists().then(|| oddchess_nets::read(&path)).transpose()?.filter(|net| net.knows_start_of(variant)))
    }

    /// Deletes the oldest nets beyond the limit.
    fn make_room(&self) {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut files: Vec<_> =
            entries.filter_map(|it| Some((it.metadata().ok().filter(fs::Metadata::is_file)?, it.path()))).collect();
        files.sort_by_key(|(file, _)| Reverse(file.modified().ok()));
        let mut bytes = 0;
        for (file, path) in files {
            bytes += file.len();
            if bytes > limits::NETS_BYTES {
                drop(fs::remove_file(path));
            }
        }
    }

    /// Trains until the time is up or the control is stopped, and keeps only the net. `tell` gets the time that has
    /// passed and the games played. Its threads are as nice as the caller.
    pub fn run(
        &self,
        variant: Variant,
        from: Option<Net>,
        time: Duration,
        control: &Control,
        tell: impl Fn(Duration, u64),
    ) -> Result<TrainingReport, Failure> {
        let (path, mut settings) = (self.path(&variant), Settings::default());
        (settings.time, settings.threads, settings.from) = (time, studies::threads(), from.into());
        settings.window = limits::TRAINING_MOVES;
        let mut training = Training::open(variant, &path, settings).map_err(refusal)?;
        let summary = training.run(|event| {
            if let Event::Progress { elapsed, games, .. } = event {
                tell(*elapsed, *games);
            }
            if control.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        // Still under the training's lock, so no other has begun to use it.
        drop(fs::remove_dir_all(Training::folder(&path)));
        self.make_room();
        let summary = summary.map_err(refusal)?;
        let score = summary.gain.map(|tally| tally.score().value);
        Ok(TrainingReport { games: summary.games as u32, is_improved: summary.kept > 0, score })
    }
}

/// What concerns the server's files is not for its visitors.
fn refusal(error: TrainError) -> Failure {
    match error {
        TrainError::Sides(_) | TrainError::Hidden | TrainError::NothingToLearn | TrainError::Net(_) => {
            Failure::bad(error)
        }
        TrainError::File(oddchess_arena::files::FileError::Busy(_)) => {
            ErrorCode::Busy.because("this game is being trained already")
        }
        _ => Failure::internal(error),
    }
}
