//! The latest games, on disk and as samples in memory. Older ones are deleted, which bounds both.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use crate::games::{self, Archive, Record, Volume};
use crate::progress::Reporter;
use crate::samples::{Sampler, Samples, Window};
use crate::{Settings, Stage, TrainError};

/// A file is closed at this share of the window, so that the window moves in small steps.
pub const VOLUMES: u64 = 16;

pub struct Library {
    archive: Archive,
    sampler: Sampler,
    /// A shard keeps no samples, and looks after its own files only.
    is_shard: bool,
    most_moves: u64,
    /// In the order of the window.
    files: VecDeque<Shelved>,
    pub window: Window,
}

struct Shelved {
    path: PathBuf,
    moves: u64,
    /// Its size when it was read.
    bytes: Option<u64>,
}

fn size_of_file(path: &Path) -> Option<u64> {
    path.metadata().ok().map(|metadata| metadata.len())
}

/// Games that are on disk, and not yet in the window.
pub struct Intake {
    volume: Volume,
    sampler: Option<Sampler>,
    samples: Samples,
    moves: u64,
    most_moves: u64,
}

impl Library {
    pub fn new(archive: Archive, settings: &Settings) -> Self {
        let (sampler, is_shard, most_moves) =
            (Sampler::new(&archive.variant), settings.shard.is_some(), settings.window);
        Self { archive, sampler, is_shard, most_moves, files: VecDeque::new(), window: Window::new() }
    }

    pub fn positions(&self) -> usize {
        self.window.iter().map(Samples::len).sum()
    }

    /// Reads the files that it does not know: those of earlier runs, and any that shards have added since.
    pub fn catch_up(&mut self, reporter: &mut Reporter) -> Result<(), TrainError> {
        // A shard may have been writing a file when it was read.
        while let Some(index) = self.files.iter().position(|file| size_of_file(&file.path) != file.bytes) {
            self.files.remove(index);
            self.window.remove(index);
        }
        let mut paths = self.archive.files()?;
        paths.retain(|path| self.files.iter().all(|file| file.path != *path));
        for path in paths.into_iter().rev() {
            let (mut samples, mut moves, bytes) = (Samples::default(), 0, size_of_file(&path));
            let is_wanted = !self.is_shard || self.archive.has_written(&path);
            games::read(&self.archive.variant, &path, |record| {
                if !self.is_shard {
                    self.sampler.add(record, &mut samples);
                }
                moves += record.moves.len() as u64;
                reporter.tick(Stage::Reading) && is_wanted
            })?;
            if reporter.summary.is_interrupted {
                break;
            } else if is_wanted && moves > 0 {
                self.shelve(Shelved { path, moves, bytes }, samples)?;
            }
        }
        Ok(())
    }

    /// A new file for the games of a player, whom the checksum of his net stands for.
    pub fn begin(&self, seed: u64, player: u32) -> Result<Intake, TrainError> {
        let (volume, sampler) =
            (self.archive.begin(seed, player)?, (!self.is_shard).then(|| Sampler::new(&self.archive.variant)));
        Ok(Intake { volume, sampler, samples: Samples::default(), moves: 0, most_moves: self.most_moves / VOLUMES })
    }

    pub fn take(&mut self, intake: Intake) -> Result<(), TrainError> {
        let Intake { volume: Volume { path, .. }, moves, samples, .. } = intake;
        if moves == 0 { Ok(()) } else { self.shelve(Shelved { bytes: size_of_file(&path), path, moves }, samples) }
    }

    fn shelve(&mut self, file: Shelved, mut samples: Samples) -> Result<(), TrainError> {
        samples.shrink_to_fit();
        self.files.push_back(file);
        self.window.push_back(samples);
        while self.files.len() > 1 && self.files.iter().map(|file| file.moves).sum::<u64>() > self.most_moves {
            self.window.pop_front();
            self.files.pop_front().map_or(Ok(()), |file| games::delete(&file.path))?;
        }
        Ok(())
    }
}

impl Intake {
    pub fn seed(&self) -> u64 {
        self.volume.seed()
    }

    pub fn positions(&self) -> usize {
        self.samples.len()
    }

    pub fn is_full(&self) -> bool {
        self.moves >= self.most_moves
    }

    pub fn add(&mut self, records: &[Record]) -> Result<(), TrainError> {
        for record in records.iter().filter(|record| !record.moves.is_empty()) {
            self.volume.write(record)?;
            self.moves += record.moves.len() as u64;
            self.sampler.iter_mut().for_each(|sampler| sampler.add(record, &mut self.samples));
        }
        Ok(())
    }
}
