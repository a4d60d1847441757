//! The folder in which a training keeps its games. Each stretch of play has a file of its own, so the files of several
//! machines can be copied together, and the oldest can be deleted.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use oddchess_arena::files::{self, FileError};
use oddchess_engine::Net;
use oddchess_nets::Nets;
use oddchess_rules::Variant;

use super::Volume;
use crate::TrainError;

const EXTENSION: &str = "jsonl";
const ORIGIN: &str = "origin.net";

pub struct Archive {
    folder: PathBuf,
    pub variant: Variant,
    /// Who writes: a shard, or the run that fits.
    writer: String,
    _lock: File,
}

impl Archive {
    pub fn open(folder: &Path, variant: &Variant, writer: &str) -> Result<Self, TrainError> {
        fs::create_dir_all(folder).map_err(FileError::at(folder))?;
        let path = folder.join(format!("{writer}.lock"));
        let lock = File::create(&path).map_err(FileError::at(&path))?;
        files::lock(&lock, folder)?;
        Ok(Self { folder: folder.to_owned(), variant: variant.clone(), writer: writer.to_owned(), _lock: lock })
    }

    /// The net that the training began from. That is `best`, unless these games have already led to it.
    pub fn origin(&self, best: Option<&Net>, is_saved: bool) -> Result<Option<Net>, TrainError> {
        let path = self.folder.join(ORIGIN);
        if is_saved && !self.own_files()?.is_empty() {
            let origin = path.exists().then(|| oddchess_nets::read(&path)).transpose()?;
            return Ok(Nets::from(origin).find(&self.variant)?);
        }
        match best {
            Some(net) => oddchess_table::unstable::save(&path, net.to_bytes()).map_err(FileError::at(&path))?,
            None => delete(&path)?,
        }
        Ok(best.cloned())
    }

    /// Its files, the oldest first.
    pub fn files(&self) -> Result<Vec<PathBuf>, TrainError> {
        files_in(&self.folder)
    }

    /// Those of them that this run, or an earlier one in its place, wrote.
    pub fn own_files(&self) -> Result<Vec<PathBuf>, TrainError> {
        Ok(self.files()?.into_iter().filter(|path| self.number_of(path).is_some()).collect())
    }

    fn number_of(&self, path: &Path) -> Option<u64> {
        path.file_stem()?.to_str()?.strip_prefix(&self.writer)?.strip_prefix('.')?.split('.').next()?.parse().ok()
    }

    /// The next file. Its name, which has the seed and the player in it, tells its games from all others. The count
    /// is kept apart, since the files may be moved away.
    pub fn begin(&self, seed: u64, player: u32) -> Result<Volume, TrainError> {
        let counter = self.folder.join(format!("{}.count", self.writer));
        let counted = fs::read_to_string(&counter).ok().and_then(|text| text.trim().parse().ok());
        let last = self.files()?.iter().filter_map(|path| self.number_of(path)).chain(counted).max();
        let number = last.unwrap_or(0).saturating_add(1);
        fs::write(&counter, format!("{number}\n")).map_err(FileError::at(&counter))?;
        let name = format!("{}.{number:05}.{seed}-{player:08x}.{EXTENSION}", self.writer);
        Ok(Volume::new(self.folder.join(name), &self.variant))
    }
}

/// It may be gone already.
pub fn delete(path: &Path) -> Result<(), TrainError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(FileError::at(path)(error).into()),
        _ => Ok(()),
    }
}

/// The files of games in a folder, the oldest first.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, TrainError> {
    let entries = fs::read_dir(folder).map_err(FileError::at(folder))?;
    let paths = entries.flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|it| it == EXTENSION)).collect();
    paths.sort_by_cached_key(|path| (path.metadata().and_then(|it| it.modified()).ok(), path.clone()));
    Ok(paths)
}
