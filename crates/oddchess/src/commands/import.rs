use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use oddchess_ini::IniFile;

use crate::load::ini;

/// Convert Fairy-Stockfish definitions to variant files
#[derive(clap::Args)]
pub struct Arguments {
    /// A variants.ini file, and the one section to convert if not all
    #[arg(value_name = "FILE.ini[:SECTION]")]
    source: String,
    /// The folder in which to write SECTION.toml
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    /// Replace files that exist and differ
    #[arg(long)]
    force: bool,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let (path, section) = ini::split(&self.source).unwrap_or((&self.source, None));
        let file = ini::open(path)?;
        if let Some(section) = section {
            return self.import(&file, section, &mut Vec::new());
        }
        let (names, mut written, mut refused) = (file.names(), Vec::new(), Vec::new());
        for &name in &names {
            match self.import(&file, name, &mut written) {
                Ok(()) => {}
                // A disk that fails for one section would fail for all.
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(error) => {
                    crate::report::failure(&error);
                    refused.push(name);
                }
            }
        }
        if !refused.is_empty() {
            bail!("imported {} of {} sections; not imported: {}", written.len(), names.len(), refused.join(", "));
        }
        Ok(())
    }

    fn import(&self, file: &IniFile, section: &str, written: &mut Vec<String>) -> Result<()> {
        let game = ini::import(file, section)?;
        let name = file_name(&game.variant.about().title);
        let path = self.out.join(&name);
        // Some file systems do not tell capitals from small letters.
        if written.contains(&name.to_lowercase()) {
            bail!("`{section}` would be {}, as an earlier section is", path.display());
        }
        fs::create_dir_all(&self.out).with_context(|| format!("cannot create the folder {}", self.out.display()))?;
        match self.write(&path, &game.toml) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                bail!(
                    "{} exists and differs; replace it with --force, or name another folder with --out",
                    path.display()
                );
            }
            result => result.with_context(|| format!("cannot write {}", path.display()))?,
        }
        written.push(name.to_lowercase());
        match writeln!(anstream::stdout(), "{}", path.display()) {
            // The files are the result, so they are all written even if nobody reads their names.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            result => Ok(result?),
        }
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        if crate::load::read_text(path).is_ok_and(|old| old == text) {
            return Ok(());
        }
        if !self.force {
            File::create_new(path)?;
        }
        oddchess_table::unstable::save(path, text)
    }
}

/// A section's name cannot lead out of the folder.
fn file_name(section: &str) -> String {
    let safe =
        section.chars().take(60).map(|sign| if sign.is_alphanumeric() || "_+".contains(sign) { sign } else { '-' });
    let stem: String = safe.collect();
    format!("{}.toml", Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("game"))
}
