//! A journal is a header and then a line of JSON for each finished game. It is only ever added to.

use std::fs::{self, File, TryLockError};
use std::io::{BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::study::games::Entry;
use crate::study::header::{FORMAT, Header};
use crate::study::{Shard, Study, StudyError};

/// The journals in a folder, by name.
pub fn all_in(folder: &Path) -> Result<Vec<PathBuf>, StudyError> {
    let names = fs::read_dir(folder).and_then(|files| files.map(|file| Ok(file?.file_name())).collect());
    let mut names: Vec<_> = names.map_err(StudyError::file(folder))?;
    names.retain(|name| name.to_str().is_some_and(|name| name.starts_with("journal") && name.ends_with(".jsonl")));
    names.sort();
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

pub struct Reader {
    path: PathBuf,
    input: BufReader<File>,
    /// The number of the last whole line, and the bytes up to its end.
    line: u64,
    offset: u64,
}

impl Reader {
    pub fn open(path: &Path) -> Result<Self, StudyError> {
        let input = BufReader::new(File::open(path).map_err(StudyError::file(path))?);
        Ok(Self { path: path.to_owned(), input, line: 0, offset: 0 })
    }

    /// `None` if the journal was cut off before its first line was whole.
    pub fn header(&mut self) -> Result<Option<Header>, StudyError> {
        let Some(json) = self.next::<serde_json::Value>("this is no journal of a study")? else { return Ok(None) };
        if json["format"] != FORMAT {
            return Err(
                self.damaged(format!("its format is {}, and this version reads format {FORMAT}", json["format"]))
            );
        }
        serde_json::from_value(json).map_err(|error| self.damaged(format!("the header is damaged: {error}")))
    }

    /// Checks that the journal is a study's, and visits each game with its offset.
    pub fn visit(
        &mut self,
        study: &Study,
        mut visit: impl FnMut(Entry, u64) -> Result<(), StudyError>,
    ) -> Result<(), StudyError> {
        const DAMAGED: &str = "this game is damaged; delete the line, and the game will be played again";
        let (Some(header), plan) = (self.header()?, study.plan()) else { return Ok(()) };
        if let Some(difference) = study.header.difference(&header) {
            return Err(StudyError::Unlike { path: self.path.clone(), difference });
        }
        loop {
            match (self.offset, self.next::<Entry>(DAMAGED)?) {
                (offset, Some(entry)) if plan.has(entry.key) && entry.fits(study) => visit(entry, offset)?,
                (_, Some(_)) => return Err(self.damaged(DAMAGED.to_owned())),
                (_, None) => return Ok(()),
            }
        }
    }

    pub fn entry_at(&mut self, offset: u64) -> Result<Option<Entry>, StudyError> {
        self.input.seek(SeekFrom::Start(offset)).map_err(StudyError::file(&self.path))?;
        self.next("the journal changed while it was read")
    }

    /// A last line with no end was torn by a crash, or is still being written, and does not count.
    fn next<T: DeserializeOwned>(&mut self, complaint: &str) -> Result<Option<T>, StudyError> {
        let mut bytes = Vec::new();
        self.input.read_until(b'\n', &mut bytes).map_err(StudyError::file(&self.path))?;
        if !bytes.ends_with(b"\n") {
            return Ok(None);
        }
        (self.line, self.offset) = (self.line + 1, self.offset + bytes.len() as u64);
        serde_json::from_slice(&bytes).map(Some).map_err(|_| self.damaged(complaint.to_owned()))
    }

    pub fn damaged(&self, cause: String) -> StudyError {
        StudyError::Damaged { path: self.path.clone(), line: self.line, cause }
    }
}

pub struct Writer {
    path: PathBuf,
    file: File,
}

impl Writer {
    /// Takes a shard's journal for this process alone, and cuts off any torn line.
    pub fn open(folder: &Path, shard: Shard, study: &Study) -> Result<Self, StudyError> {
        let suffix =
            if shard == Shard::WHOLE { String::new() } else { format!("-{}-of-{}", shard.number, shard.count) };
        let path = folder.join(format!("journal{suffix}.jsonl"));
        let file = File::options().create(true).append(true).open(&path).map_err(StudyError::file(&path))?;
        // Some file systems of clusters have no locks, and a run must still work there. On Windows a lock bars readers.
        if cfg!(unix) && matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(StudyError::Busy(path));
        }
        let mut reader = Reader::open(&path)?;
        reader.visit(study, |_, _| Ok(()))?;
        let cut = File::options().write(true).open(&path).and_then(|file| file.set_len(reader.offset));
        cut.map_err(StudyError::file(&path))?;
        let mut writer = Self { path, file };
        if reader.offset == 0 {
            writer.add(&study.header)?;
        }
        Ok(writer)
    }

    pub fn add(&mut self, line: &impl Serialize) -> Result<(), StudyError> {
        let text = serde_json::to_string(line).map_err(Into::into);
        text.and_then(|text| self.file.write_all((text + "\n").as_bytes())).map_err(StudyError::file(&self.path))
    }
}
