use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use oddchess_rules::Game;
use oddchess_table::pgn::{Reader, Record, result_text};
use oddchess_table::stakes::Tally;
use oddchess_table::{Event, RecordError, Replayer, Table};
use serde_json::{Map, Value, json};

use crate::draw::{self, View};
use crate::report::{self, printable};
use crate::{load, stakes};

/// Validate and replay every game of a PGN file
#[derive(clap::Args)]
pub struct Arguments {
    /// The PGN file, or - for standard input
    file: PathBuf,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Draw each game's last position
    #[arg(long, conflicts_with = "json")]
    board: bool,
    /// Take the file as one match, and count its stakes
    #[arg(long, value_name = "SCHEME", long_help = stakes::help("Take the file as one match, and count its stakes"))]
    stakes: Option<String>,
    /// Read the games by these rules, whatever their Variant tags say
    #[arg(long)]
    variant: Option<String>,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let assumed = self.variant.as_deref().map(load::variant).transpose()?;
        let mut replayer = assumed.map_or_else(Replayer::new, Replayer::assuming);
        let mut tally = self.stakes.as_deref().map(stakes::scheme).transpose()?.map(Tally::new);
        let (mut out, mut games, mut faulty) = (BufWriter::new(io::stdout().lock()), 0, 0);
        for record in Reader::new(self.open().with_context(|| format!("cannot read {}", self.file.display()))?) {
            games += 1;
            let replayed = record.map_err(RecordError::from).and_then(|record| match &mut tally {
                Some(tally) => self.with_stakes(&record, &mut replayer, tally),
                None => Ok(self.summary(&record, &replayer.replay(&record)?, None)),
            });
            faulty += u64::from(replayed.is_err());
            match replayed {
                Ok(text) => writeln!(out, "{text}")?,
                Err(error) if self.json => {
                    writeln!(out, "{}", json!({"error": error.to_string(), "game": error.game, "line": error.line}))?;
                }
                Err(error) => {
                    out.flush()?;
                    report::note(&format!("{}: {error}", self.file.display()));
                }
            }
        }
        out.flush()?;
        ensure!(faulty == 0, "{faulty} of {games} games could not be read");
        if games == 0 {
            report::note(&format!("warning: {} has no games", self.file.display()));
        } else if !self.json {
            report::note(&format!("{games} valid game{}.", if games == 1 { "" } else { "s" }));
        }
        Ok(())
    }

    fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(match self.file.to_str() {
            Some("-") => Box::new(io::stdin().lock()),
            _ if self.file.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            _ => Box::new(File::open(&self.file)?),
        })
    }

    fn with_stakes(&self, record: &Record, replayer: &mut Replayer, tally: &mut Tally) -> Result<String, RecordError> {
        if tally.is_over() {
            report::note(&format!(
                "warning: game {} follows the end of the match, and changes no count",
                record.number
            ));
        }
        let mut table = tally.add(replayer, record)?;
        let mut lines = vec![self.summary(record, table.game(), tally.last())];
        if !self.json {
            let mut occasion = String::new();
            for event in table.take_events() {
                match event {
                    Event::Moved { number, san, .. } => occasion = format!("{number} {san}"),
                    Event::Ended(outcome) => occasion = result_text(Some(&outcome.scores)),
                    Event::Stakes(_) => lines.push(printable(&format!("  {occasion:13} {}", table.describe(&event)))),
                    _ => {}
                }
            }
            lines.extend(tally.last().and_then(stakes::standing).map(|standing| format!("  {}", printable(&standing))));
        }
        Ok(lines.join("\n"))
    }

    fn summary(&self, record: &Record, game: &Game, staked: Option<&Table>) -> String {
        let (variant, plies, result) = (game.variant(), game.moves().len(), result_text(record.scores.as_deref()));
        for doubt in Replayer::doubts(record, game) {
            report::note(&format!("warning: game {} {doubt}", record.number));
        }
        if self.json {
            let (name, fen) = (&variant.about().name, game.position().fen());
            let mut line = json!({"variant": name, "plies": plies, "fen": fen, "result": result});
            staked.into_iter().for_each(|table| line["stakes"] = counts_as_json(table));
            return line.to_string();
        }
        let names: Vec<_> = variant.seat_ids().map(|seat| record.player(variant, seat).unwrap_or("?")).collect();
        let (number, title, unit) = (record.number, &variant.about().title, if plies == 1 { "ply" } else { "plies" });
        let line = printable(&format!("{number}. {}: {title}, {plies} {unit}, {result}", names.join(" - ")));
        if !self.board {
            return line;
        }
        let view = View { last_move: game.moves().last().copied(), ..View::for_stdout() };
        format!("{line}\n{}FEN: {}\n", draw::board(game.position(), &view), game.position().fen())
    }
}

/// Namesakes are told apart by a number.
fn counts_as_json(table: &Table) -> Value {
    let mut counts = Map::new();
    for (index, (name, count)) in table.counts().into_iter().enumerate() {
        let key = if counts.contains_key(name) { format!("{name} ({})", index + 1) } else { name.to_owned() };
        counts.insert(key, count.into());
    }
    counts.into()
}
