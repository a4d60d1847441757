//! The results of a race, in memory and in a file that is only ever added to.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use oddchess_arena::files::{self, FileError, Lines};
use serde::{Deserialize, Serialize};

use super::{FORMAT, SweepError};
use crate::Folder;

pub const FILE: &str = "race.jsonl";
/// A line has a version's name, which may be as long as a variant file.
const LONGEST_LINE: u64 = 1 << 20;

#[derive(PartialEq, Serialize, Deserialize)]
struct Header {
    format: u32,
    /// It differs with the rules, the versions, the settings and the engine.
    sweep: String,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Line {
    Game {
        heat: usize,
        version: String,
        nodes: u64,
        game: u64,
        scores: Vec<f64>,
    },
    /// A heat whose time ran out gets no more games, so that a later run finds the same leaders.
    Closed {
        closed: usize,
    },
}

/// By their numbers: the heat in which each was played, and its scores.
pub type Games = BTreeMap<u64, (usize, Vec<f64>)>;

#[derive(Default)]
pub struct Results {
    games: HashMap<(String, u64), Games>,
    pub last_closed: usize,
}

impl Results {
    pub fn add(&mut self, line: Line) {
        match line {
            Line::Game { heat, version, nodes, game, scores } => {
                self.games.entry((version, nodes)).or_default().insert(game, (heat, scores));
            }
            Line::Closed { closed } => self.last_closed = self.last_closed.max(closed),
        }
    }

    pub fn of(&self, version: &str, nodes: u64) -> &Games {
        static NONE: Games = Games::new();
        self.games.get(&(version.to_owned(), nodes)).unwrap_or(&NONE)
    }

    pub fn count(&self) -> u64 {
        self.games.values().map(|games| games.len() as u64).sum()
    }
}

pub struct Ledger {
    path: PathBuf,
    file: File,
}

impl Ledger {
    /// Takes a folder's file for this process alone, reads it, and cuts off any torn line.
    pub fn open(folder: &Path, sweep: String) -> Result<(Self, Results), SweepError> {
        const DAMAGED: &str = "this game is damaged; delete the line, and the game will be played again";
        let (path, header, mut results) = (folder.join(FILE), Header { format: FORMAT, sweep }, Results::default());
        if Folder::exists(folder) {
            return Err(SweepError::Unlike(folder.to_owned()));
        }
        fs::create_dir_all(folder).map_err(FileError::at(folder))?;
        let file = File::options().create(true).append(true).open(&path).map_err(FileError::at(&path))?;
        // On Windows a lock bars readers.
        if cfg!(unix) {
            files::lock(&file, &path)?;
        }
        let mut lines = Lines::open(&path, LONGEST_LINE)?;
        if lines.header(FORMAT, "the journal of a race")?.is_some_and(|found: Header| found != header) {
            return Err(SweepError::Unlike(folder.to_owned()));
        }
        while let Some(line) = lines.read(DAMAGED)? {
            if matches!(&line, Line::Game { scores, .. } if !scores.iter().all(|it| (0.0..=1.0).contains(it))) {
                return Err(lines.refuse(DAMAGED).into());
            }
            results.add(line);
        }
        let cut = File::options().write(true).open(&path).and_then(|file| file.set_len(lines.offset()));
        cut.map_err(FileError::at(&path))?;
        let mut ledger = Self { path, file };
        if lines.offset() == 0 {
            ledger.add(&header)?;
        }
        Ok((ledger, results))
    }

    pub fn add(&mut self, line: &impl Serialize) -> Result<(), FileError> {
        files::add_line(&mut self.file, line).map_err(FileError::at(&self.path))
    }
}
