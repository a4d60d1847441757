//! A file of games: a header, and then a line of JSON for each game.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use oddchess_arena::files::{FileError, Lines, add_line};
use oddchess_rules::{Game, Position, Variant};
use serde::{Deserialize, Serialize};

use super::Record;
use crate::TrainError;

const FORMAT: u32 = 1;
const LONGEST_LINE: u64 = 1 << 20;

/// The first line of a file.
#[derive(Serialize, Deserialize)]
struct Header {
    format: u32,
    rules: String,
}

/// Each further line.
#[derive(Serialize, Deserialize)]
struct Line {
    start: String,
    moves: String,
    scores: Vec<Option<i16>>,
    result: f32,
}

/// A file that is being written.
pub struct Volume {
    pub path: PathBuf,
    /// Made with the first game.
    file: Option<File>,
    variant: Variant,
}

impl Volume {
    pub fn new(path: PathBuf, variant: &Variant) -> Self {
        Self { path, file: None, variant: variant.clone() }
    }

    /// A seed that differs from file to file.
    pub fn seed(&self) -> u64 {
        crc32fast::hash(self.path.file_name().unwrap_or_default().as_encoded_bytes()).into()
    }

    pub fn write(&mut self, record: &Record) -> Result<(), TrainError> {
        let Record { start, scores, result, .. } = record;
        let moves = start.line(&record.moves, Position::coordinates).join(" ");
        let line = Line { start: start.fen(), moves, scores: scores.clone(), result: *result };
        let mut append = || {
            let file = match &mut self.file {
                Some(file) => file,
                None => {
                    let file = self.file.insert(File::create_new(&self.path)?);
                    add_line(file, &Header { format: FORMAT, rules: fingerprint(&self.variant) })?;
                    file
                }
            };
            add_line(file, &line)
        };
        Ok(append().map_err(FileError::at(&self.path))?)
    }
}

fn fingerprint(variant: &Variant) -> String {
    format!("{:016x}", variant.fingerprint())
}

/// Hands over a file's games for as long as `goes_on` wants them.
pub fn read(variant: &Variant, path: &Path, goes_on: impl FnMut(&Record) -> bool) -> Result<(), TrainError> {
    match Lines::open(path, LONGEST_LINE) {
        // Another run in the same folder has found it too old.
        Err(FileError::Io { cause, .. }) if cause.kind() == ErrorKind::NotFound => Ok(()),
        lines => read_lines(variant, lines?, goes_on).map_err(TrainError::Games),
    }
}

/// Games from the last of some files, until they have so many moves.
pub fn latest(variant: &Variant, files: &[PathBuf], most_moves: usize) -> Result<Vec<Record>, TrainError> {
    let (mut records, mut moves) = (Vec::new(), 0);
    for path in files.iter().rev() {
        if moves < most_moves {
            read(variant, path, |record| {
                records.push(record.clone());
                moves += record.moves.len();
                moves < most_moves
            })?;
        }
    }
    Ok(records)
}

fn read_lines(variant: &Variant, mut lines: Lines, mut goes_on: impl FnMut(&Record) -> bool) -> Result<(), FileError> {
    let Some(Header { rules, .. }) = lines.header(FORMAT, "a file of games from `oddchess train`")? else {
        return Ok(());
    };
    if rules != fingerprint(variant) {
        return Err(lines.refuse("its games were played by other rules"));
    }
    while let Some(line) = lines.read("this game is damaged")? {
        if !goes_on(&replay(variant, line).map_err(|cause| lines.refuse(cause))?) {
            break;
        }
    }
    Ok(())
}

fn replay(variant: &Variant, Line { start, moves, scores, result }: Line) -> Result<Record, String> {
    let mut game = Game::new(variant.position(&start).map_err(|error| error.to_string())?);
    if moves.split_whitespace().count() != scores.len() || !(0.0..=1.0).contains(&result) {
        return Err("its scores do not fit its moves".to_owned());
    }
    for mv in moves.split_whitespace() {
        game.play_text(mv).map_err(|error| error.to_string())?;
    }
    Ok(Record { start: game.start().clone(), moves: game.moves().to_vec(), scores, result })
}
