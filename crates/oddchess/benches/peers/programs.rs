//! Finding, running and timing programs.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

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

/// The peak resident memory of one run of oddchess, in megabytes.
pub fn peak_megabytes(arguments: &[&str]) -> Result<f64> {
    let output = Command::new(find("time")?).args(["-f", "%M", ODDCHESS]).args(arguments).output()?;
    ensure!(output.status.success(), "oddchess {arguments:?} failed");
    let kilobytes: f64 = String::from_utf8(output.stderr)?.lines().last().unwrap_or_default().parse()?;
    Ok(kilobytes / 1024.0)
}
