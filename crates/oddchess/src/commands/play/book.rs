//! The file that a session is saved to. Whatever else it holds is kept byte for byte.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use oddchess_table::pgn::{Reader, Record};

/// The file is written anew after every move, which must stay quick.
const LARGEST_FILE: u64 = 16 << 20;

/// Held during a save, so that an interrupt can wait for its end.
pub static SAVING: Mutex<()> = Mutex::new(());

pub struct Book {
    path: PathBuf,
    earlier: Vec<u8>,
    /// The file as this session last saw it.
    stamp: Option<(u64, Option<SystemTime>)>,
}

impl Book {
    /// A book whose games follow those that the file has.
    pub fn appending(path: &Path) -> Result<Self> {
        let open = || {
            let bytes = contents(path)?;
            ensure!(!bytes.contains(&0), "it is binary or UTF-16, so nothing can be added to it");
            let has_game = Reader::new(&bytes[..]).any(|record| record.is_ok());
            ensure!(has_game || bytes.trim_ascii().is_empty(), "it exists, and has no games in PGN");
            Ok(Self::after(path, bytes))
        };
        open().with_context(|| format!("cannot save to {}", path.display()))
    }

    /// A book whose games take the place of the file's last.
    pub fn replacing(path: &Path, last: &Record) -> Result<Self> {
        let mut bytes = contents(path)?;
        let lines = bytes.split_inclusive(|&byte| byte == b'\n');
        let cut: usize = lines.take(last.line as usize - 1).map(<[u8]>::len).sum();
        let is_clean = !bytes[..cut].contains(&0) && Reader::new(&bytes[cut..]).count() == 1;
        ensure!(is_clean || last.number == 1, "its last game cannot be replaced alone; give --pgn another file");
        bytes.truncate(if is_clean { cut } else { 0 });
        Ok(Self::after(path, bytes))
    }

    fn after(path: &Path, mut earlier: Vec<u8>) -> Self {
        while !earlier.is_empty() && !earlier.ends_with(b"\n\n") && !earlier.ends_with(b"\n\r\n") {
            earlier.push(b'\n');
        }
        Self { path: path.to_owned(), earlier, stamp: stamp(path) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it is a pipe or a device, which can be written only once.
    pub fn is_stream(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|file| !file.is_file())
    }

    pub fn save(&mut self, games: &str) -> Result<()> {
        let _saving = SAVING.lock();
        if stamp(&self.path).is_some_and(|now| Some(now) != self.stamp) {
            bail!("cannot save to {}: another program has changed it", self.path.display());
        }
        let saved = oddchess_table::save(&self.path, [&self.earlier, games.as_bytes()].concat());
        self.stamp = stamp(&self.path);
        saved.with_context(|| format!("cannot save to {}", self.path.display()))
    }
}

fn stamp(path: &Path) -> Option<(u64, Option<SystemTime>)> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| (file.len(), file.modified().ok()))
}

fn contents(path: &Path) -> Result<Vec<u8>> {
    ensure!(!path.is_dir(), "it is a folder");
    let Some((length, _)) = stamp(path) else { return Ok(Vec::new()) };
    ensure!(length <= LARGEST_FILE, "it is larger than {} MiB; give --pgn another file", LARGEST_FILE >> 20);
    Ok(fs::read(path)?)
}

pub fn last_record(path: &Path) -> Result<Record> {
    Ok(Reader::new(File::open(path)?).last().context("it has no games")??)
}

pub fn is_same_file(first: &Path, second: &Path) -> bool {
    first == second || first.canonicalize().is_ok_and(|first| second.canonicalize().is_ok_and(|second| first == second))
}
