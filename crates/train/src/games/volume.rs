//! A file of games: a header, and then a line of JSON for each game.

use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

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
    #[serde(default)]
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
        let name = self.path.file_name().unwrap_or_default().as_encoded_bytes();
        name.iter().fold(0, |seed, &byte| (seed ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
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
                    write_line(file, &Header { format: FORMAT, rules: fingerprint(&self.variant) })?;
                    file
                }
            };
            write_line(file, &line)
        };
        append().map_err(TrainError::file(&self.path))
    }
}

fn write_line(file: &mut File, line: &impl Serialize) -> std::io::Result<()> {
    file.write_all((serde_json::to_string(line)? + "\n").as_bytes())
}

fn fingerprint(variant: &Variant) -> String {
    format!("{:016x}", variant.fingerprint())
}

/// Hands over a file's games for as long as `goes_on` wants them. A last line that was cut off is passed over.
pub fn read(variant: &Variant, path: &Path, mut goes_on: impl FnMut(&Record) -> bool) -> Result<(), TrainError> {
    let (mut reader, mut text) = match File::open(path) {
        // Another run in the same folder has found it too old.
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        file => (BufReader::new(file.map_err(TrainError::file(path))?), Vec::new()),
    };
    for line in 1.. {
        let refuse = |cause| TrainError::Games { path: path.to_owned(), line, cause };
        text.clear();
        reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut text).map_err(TrainError::file(path))?;
        if text.len() as u64 == LONGEST_LINE {
            return Err(refuse(format!("it is longer than the limit of {LONGEST_LINE} bytes")));
        } else if !text.ends_with(b"\n") {
            break;
        } else if line == 1 {
            check_header(variant, &text).map_err(refuse)?;
        } else if !text.trim_ascii().is_empty() && !goes_on(&parse(variant, &text).map_err(refuse)?) {
            break;
        }
    }
    Ok(())
}

fn check_header(variant: &Variant, text: &[u8]) -> Result<(), String> {
    match serde_json::from_slice(text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)) {
        Ok(Header { format: FORMAT, rules }) if rules == fingerprint(variant) => Ok(()),
        Ok(Header { format: FORMAT, .. }) => Err("its games were played by other rules".to_owned()),
        Ok(Header { format, .. }) => Err(format!("it has format {format}, and this version reads format {FORMAT}")),
        Err(_) => Err("it is not a file of games from `oddchess train`".to_owned()),
    }
}

fn parse(variant: &Variant, text: &[u8]) -> Result<Record, String> {
    let Line { start, moves, scores, result } = serde_json::from_slice(text).map_err(|error| error.to_string())?;
    let mut game = Game::new(variant.position(&start).map_err(|error| error.to_string())?);
    for mv in moves.split_whitespace() {
        game.play_text(mv).map_err(|error| error.to_string())?;
    }
    if game.moves().len() != scores.len() || !(0.0..=1.0).contains(&result) {
        return Err("its scores do not fit its moves".to_owned());
    }
    Ok(Record { start: game.start().clone(), moves: game.moves().to_vec(), scores, result })
}
