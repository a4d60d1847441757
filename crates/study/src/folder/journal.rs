//! A journal is a header and then a line of JSON for each finished game. It is only ever added to.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use oddchess_rules::Variant;
use serde::Serialize;

use crate::games::Entry;
use crate::header::{FORMAT, Header, LAYOUT};
use crate::{Study, StudyError};
use oddchess_arena::Shard;
use oddchess_arena::files::{self, FileError, Lines};

/// A line has the game's rules in it, and at most 2,000 plies.
const LONGEST_LINE: u64 = 8 << 20;

/// The journals in a folder, by name.
pub fn all_in(folder: &Path) -> Result<Vec<PathBuf>, StudyError> {
    let names = fs::read_dir(folder).and_then(|files| files.map(|file| Ok(file?.file_name())).collect());
    let mut names: Vec<_> = names.map_err(FileError::at(folder))?;
    names.retain(|name| name.to_str().is_some_and(|name| name.starts_with("journal") && name.ends_with(".jsonl")));
    names.sort();
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

fn open(path: &Path) -> Result<(Lines, Option<Header>), FileError> {
    let mut lines = Lines::open(path, LONGEST_LINE)?;
    let header = lines.header::<Header>(FORMAT, "the journal of a study")?;
    match header.as_ref().map(|header| header.layout) {
        Some(later) if later > LAYOUT => {
            Err(lines
                .refuse(format!("it has layout {later}, and this version of oddchess reads layouts up to {LAYOUT}")))
        }
        _ => Ok((lines, header)),
    }
}

/// The study that a journal describes, whichever engine played it. `None` if it was cut off within its first line.
pub fn study_in(path: &Path) -> Result<Option<Study>, FileError> {
    let (lines, Some(header)) = open(path)? else { return Ok(None) };
    header.settings.check().map_err(|error| lines.refuse(error))?;
    let variant = Variant::from_toml("its rules", &header.rules).map_err(|error| lines.refuse(error))?;
    Study::of(header, variant, None).map(Some).map_err(|error| lines.refuse(error))
}

/// Checks that a journal is a study's, and visits each game with its offset. Returns the length of its whole lines.
pub fn visit(
    path: &Path,
    study: &Study,
    mut visit: impl FnMut(Entry, u64) -> Result<(), StudyError>,
) -> Result<u64, StudyError> {
    const DAMAGED: &str = "this game is damaged; delete the line, and the game will be played again";
    let ((mut lines, Some(header)), plan) = (open(path)?, study.plan()) else { return Ok(0) };
    if let Some(difference) = study.header.difference(&header) {
        return Err(StudyError::Unlike { path: path.to_owned(), difference });
    }
    loop {
        match (lines.offset(), lines.read::<Entry>(DAMAGED)?) {
            (offset, Some(entry)) if plan.has(entry.key) && entry.fits(study) => visit(entry, offset)?,
            (_, Some(_)) => return Err(lines.refuse(DAMAGED).into()),
            (_, None) => return Ok(lines.offset()),
        }
    }
}

pub fn entry_at(path: &Path, offset: u64) -> Result<Option<Entry>, FileError> {
    let mut lines = Lines::open(path, LONGEST_LINE)?;
    lines.seek(offset)?;
    lines.read("the journal changed while it was read")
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
        let file = File::options().create(true).append(true).open(&path).map_err(FileError::at(&path))?;
        // On Windows a lock bars readers.
        if cfg!(unix) {
            files::lock(&file, &path)?;
        }
        let length = visit(&path, study, |_, _| Ok(()))?;
        let cut = File::options().write(true).open(&path).and_then(|file| file.set_len(length));
        cut.map_err(FileError::at(&path))?;
        let mut writer = Self { path, file };
        if length == 0 {
            writer.add(&study.header)?;
        }
        Ok(writer)
    }

    pub fn add(&mut self, line: &impl Serialize) -> Result<(), StudyError> {
        Ok(files::add_line(&mut self.file, line).map_err(FileError::at(&self.path))?)
    }
}
