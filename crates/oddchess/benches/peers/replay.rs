//! `oddchess replay` beside pgn-extract, on seeded random orthodox games.

use std::fmt::Write;
use std::process::Command;

use anyhow::{Result, ensure};
use oddchess_rules::Variant;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::programs::{ODDCHESS, find, peak_megabytes, timed};
use crate::{ROUNDS, verdict};

const GAMES: usize = 10_000;
/// About the length of a real game.
const PLIES: usize = 80;
const MOST_MEGABYTES: f64 = 50.0;

pub fn compare() -> Result<bool> {
    let file = tempfile::Builder::new().suffix(".pgn").tempfile()?;
    std::fs::write(&file, games()?)?;
    let path = file.path().to_string_lossy();
    let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
    for _ in 0..ROUNDS {
        let (seconds, lines) = timed(Command::new(ODDCHESS).args(["replay", &path, "--json"]))?;
        ensure!(lines.lines().count() == GAMES, "oddchess did not replay every game");
        ours = ours.min(seconds);
        // With -r it only checks the games, which is the least work that it can do.
        theirs = theirs.min(timed(Command::new(find("pgn-extract")?).args(["-s", "-r", &path]))?.0);
    }
    let megabytes = peak_megabytes(&["replay", &path, "--json"])?;
    let is_met = ours <= theirs && megabytes < MOST_MEGABYTES;
    println!(
        "replay of {GAMES} games: {ours:.2} s in {megabytes:.1} MB, pgn-extract {theirs:.2} s, {:.2}x  {}",
        theirs / ours,
        verdict(is_met)
    );
    Ok(is_met)
}

fn games() -> Result<String> {
    let (chess, mut random, mut text) = (Variant::built_in("chess")?, ChaCha8Rng::seed_from_u64(1), String::new());
    for round in 1..=GAMES {
        let (mut position, mut moves) = (chess.start(), String::new());
        for ply in 0..PLIES {
            let Some(&mv) = position.legal_moves().choose(&mut random) else { break };
            let number = if ply % 2 == 0 { format!("{}. ", ply / 2 + 1) } else { String::new() };
            write!(moves, "{number}{}{}", position.san(mv), if ply % 12 == 11 { "\n" } else { " " })?;
            position.play(mv)?;
        }
        let result = match position.outcome().map(|outcome| outcome.scores[0]) {
            Some(1.0) => "1-0",
            Some(0.0) => "0-1",
            _ => "1/2-1/2",
        };
        writeln!(text, "[Event \"Benchmark\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"{round}\"]")?;
        writeln!(text, "[White \"Random\"]\n[Black \"Random\"]\n[Result \"{result}\"]\n\n{moves}{result}\n")?;
    }
    Ok(text)
}
