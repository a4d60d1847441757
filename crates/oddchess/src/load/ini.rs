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

/// A file with one section needs no name for it.
pub fn variant(path: &str, section: Option<&str>) -> Result<Variant> {
    let file = open(path)?;
    match (section, &file.names()[..]) {
        (Some(name), _) | (None, &[name]) => Ok(import(&file, name)?.variant),
        (None, names) => bail!("{path} has {} games; name one, as in {path}:{}", names.len(), names[0]),
    }
}

/// Imports a section, and shows its warnings.
pub fn import(file: &IniFile, section: &str) -> Result<Import> {
    let game = match file.import(section) {
        Err(IniError::Refused(problems)) => bail!(VariantError::Invalid(problems)),
        result => result?,
    };
    crate::report::problems(&game.warnings);
    Ok(game)
}
