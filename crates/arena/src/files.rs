//! What studies and trainings need of their files: lines of JSON that are only ever added to, and locks.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Why a file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    /// It cannot be read or written.
    #[error("cannot use {}: {cause}", path.display())]
    Io {
        /// Which.
        path: PathBuf,
        /// Why.
        cause: io::Error,
    },
    /// Another process is doing the same work.
    #[error("{} is in use by another run", .0.display())]
    Busy(PathBuf),
    /// A line cannot be understood.
    #[error("{}, line {line}: {cause}", path.display())]
    Line {
        /// Which file.
        path: PathBuf,
        /// The line, from 1.
        line: u64,
        /// What is wrong.
        cause: String,
    },
}

impl FileError {
    /// Names the file in an error of the system.
    pub fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Io { path: path.to_owned(), cause }
    }
}

/// Keeps other runs from `path` for as long as `file` is open. Some file systems of clusters have no locks, and a run
/// must still work there.
pub fn lock(file: &File, path: &Path) -> Result<(), FileError> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(FileError::Busy(path.to_owned())),
        _ => Ok(()),
    }
}

/// Adds a line in one write, so that a crash can tear only the last.
pub fn add_line(file: &mut File, line: &impl Serialize) -> io::Result<()> {
    file.write_all((serde_json::to_string(line)? + "\n").as_bytes())
}

/// Reads a file whose first line has its format. A last line with no end was torn by a crash, or is still being
/// written, and does not count.
pub struct Lines {
    path: PathBuf,
    input: BufReader<File>,
    longest: u64,
    /// The number of the last whole line, and the bytes up to its end.
    line: u64,
    offset: u64,
}

impl Lines {
    /// A line of more than `longest` bytes will be refused.
    pub fn open(path: &Path, longest: u64) -> Result<Self, FileError> {
        let input = BufReader::new(File::open(path).map_err(FileError::at(path))?);
        Ok(Self { path: path.to_owned(), input, longest, line: 0, offset: 0 })
    }

    /// The first line, if it is whole. `what` says what the file should be.
    pub fn header<T: DeserializeOwned>(&mut self, format: u32, what: &str) -> Result<Option<T>, FileError> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let Some(bytes) = self.bytes()? else { return Ok(None) };
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let header = match serde_json::from_slice(bytes).map(|it: Version| it.format) {
            Ok(found) if found == format => serde_json::from_slice(bytes).map_err(|it| format!("it is damaged: {it}")),
            Ok(found) => Err(format!("it has format {found}, and this version of oddchess reads format {format}")),
            Err(_) => Err(format!("this is not {what}")),
        };
        header.map(Some).map_err(|cause| self.refuse(cause))
    }

    /// The next line that is not blank. `complaint` says what to do about one that is damaged.
    pub fn read<T: DeserializeOwned>(&mut self, complaint: &str) -> Result<Option<T>, FileError> {
        while let Some(bytes) = self.bytes()? {
            if !bytes.trim_ascii().is_empty() {
                return serde_json::from_slice(&bytes).map(Some).map_err(|_| self.refuse(complaint));
            }
        }
        Ok(None)
    }

    /// The bytes up to the end of the last whole line.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    /// Goes on from an [`offset`](Self::offset).
    pub fn seek(&mut self, offset: u64) -> Result<(), FileError> {
        self.offset = self.input.seek(SeekFrom::Start(offset)).map_err(FileError::at(&self.path))?;
        Ok(())
    }

    /// An error at the line last read.
    pub fn refuse(&self, cause: impl ToString) -> FileError {
        FileError::Line { path: self.path.clone(), line: self.line, cause: cause.to_string() }
    }

    fn bytes(&mut self) -> Result<Option<Vec<u8>>, FileError> {
        let (mut bytes, mut input) = (Vec::new(), self.input.by_ref().take(self.longest + 1));
        let length = input.read_until(b'\n', &mut bytes).map_err(FileError::at(&self.path))? as u64;
        if length > self.longest {
            self.line += 1;
            return Err(self.refuse(format!("it is longer than the limit of {} bytes", self.longest)));
        } else if !bytes.ends_with(b"\n") {
            return Ok(None);
        }
        (self.line, self.offset) = (self.line + 1, self.offset + length);
        Ok(Some(bytes))
    }
}
