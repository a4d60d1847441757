//! `FILE.ini:SECTION` as a `VARIANT` argument.

use std::path::Path;

use anyhow::{Context, Result, bail};
use oddchess_ini::{Import, IniError, IniFile};
use oddchess_rules::{Source, Variant, VariantError};

use super::read_text;

/// The file and the section, if the argument names an .ini file. Both may have colons of their own.
pub fn split(argument: &str) -> Option<(&str, Option<&str>)> {
    let lower = argument.to_ascii_lowercase();
    match lower.find(".ini:") {
        Some(at) => Some((&argument[..at + 4], Some(&argument[at + 5..]).filter(|section| !section.is_empty()))),
        None => lower.ends_with(".ini").then_some((argument, None)),
    }
}

pub fn open(path: &str) -> Result<IniFile> {
    let read = || anyhow::Ok(IniFile::parse(&Source::new(path, &read_text(Path::new(path))?))?);
    read().with_context(|| format!("cannot read {path}"))
}

pub fn variant(path: &str, section: Option<&str>) -> Result<Variant> {
    let file = open(path)?;
    Ok(import(&file, chosen(&file, path, section)?)?.variant)
}

/// The game with all doubts about it, which are not shown.
pub fn check(path: &str, section: Option<&str>, seed: u64) -> Result<Import> {
    let file = open(path)?;
    file.check(chosen(&file, path, section)?, seed).map_err(reportable)
}

/// A file with one section needs no name for it.
fn chosen<'a>(file: &'a IniFile, path: &str, section: Option<&'a str>) -> Result<&'a str> {
    match (section, &file.names()[..]) {
        (Some(name), _) | (None, &[name]) => Ok(name),
        (None, names) => bail!("{path} has {} games; name one, as in {path}:{}", names.len(), names[0]),
    }
}

/// Imports a section, and shows its warnings.
pub fn import(file: &IniFile, section: &str) -> Result<Import> {
    let game = file.import(section).map_err(reportable)?;
    crate::report::problems(&game.warnings);
    Ok(game)
}

/// Mistakes are shown like those of a variant file.
fn reportable(error: IniError) -> anyhow::Error {
    match error {
        IniError::Refused(problems) => VariantError::Invalid(problems).into(),
        other => other.into(),
    }
}
