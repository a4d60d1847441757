//! Finding, running and timing programs.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};

pub const ODDCHESS: &str = env!("CARGO_BIN_EXE_oddchess");

/// Debian installs games in a folder that may not be on the path.
pub fn find(name: &str) -> Result<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain([PathBuf::from("/usr/games")]);
    let found = folders.map(|folder| folder.join(name)).find(|file| file.is_file());
    found.with_context(|| format!("{name} is needed; Debian has a package of that name"))
}

/// The seconds that a command takes from start to end, and its standard output.
pub fn timed(command: &mut Command) -> Result<(f64, String)> {
    let start = Instant::now();
    let output = command.stdin(Stdio::null()).output()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok((seconds, String::from_utf8(output.stdout)?))
}

/// An engine's replies to `go`, up to a line that starts with `last`, and their seconds from when it is ready.
pub fn ask_uci(program: &Path, variant: &str, fen: Option<&str>, go: &str, last: &str) -> Result<(String, f64)> {
    let mut engine = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = engine.stdin.take().zip(engine.stdout.take()).context("no pipes")?;
    let position = fen.map_or("startpos".to_owned(), |fen| format!("fen {fen}"));
    writeln!(input, "uci")?;
    // The peer has no net either. What ours cost is a benchmark of its own.
    if program == Path::new(ODDCHESS) {
        writeln!(input, "setoption name EvalFile value none")?;
    }
    writeln!(input, "setoption name UCI_Variant value {variant}\nposition {position}\nisready")?;
    let (mut start, mut replies) = (Instant::now(), String::new());
    for line in BufReader::new(output).lines() {
        let line = line?;
        replies.extend([&line, "\n"]);
        if line == "readyok" {
            start = Instant::now();
            writeln!(input, "go {go}")?;
        } else if line.starts_with(last) {
            let seconds = start.elapsed().as_secs_f64();
            writeln!(input, "quit")?;
            engine.wait()?;
            return Ok((replies, seconds));
        }
    }
    bail!("{} did not answer `go {go}`", program.display())
}

/// The peak resident memory of one run of oddchess, in megabytes.
pub fn peak_megabytes(arguments: &[&str]) -> Result<f64> {
    let output = Command::new(find("time")?).args(["-f", "%M", ODDCHESS]).args(arguments).output()?;
    ensure!(output.status.success(), "oddchess {arguments:?} failed");
    let kilobytes: f64 = String::from_utf8(output.stderr)?.lines().last().unwrap_or_default().parse()?;
    Ok(kilobytes / 1024.0)
}
