//! Turns a `VARIANT` argument into a variant.

pub mod ini;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use oddchess_rules::{Source, Variant, VariantError};
use oddchess_study::sweep::Original;

/// Far above any file of rules, and small enough that a wrong path costs nothing.
const LARGEST_FILE: u64 = 4 * 1024 * 1024;

/// The help text of every `VARIANT` argument.
pub const HELP: &str = "A built-in game (see `oddchess variants`), a .toml variant file, or FILE.ini:SECTION";

pub fn variant(argument: &str) -> Result<Variant> {
    if let Some((path, section)) = ini::split(argument) {
        return ini::variant(path, section);
    }
    let looks_like_path = argument.to_lowercase().ends_with(".toml") || argument.contains(['/', '\\']);
    match Variant::built_in(argument) {
        found @ (Ok(_) | Err(VariantError::Invalid(_))) if !looks_like_path => Ok(found?),
        Err(error @ VariantError::Unknown { .. }) if !looks_like_path && !Path::new(argument).is_file() => {
            let file = format!("{argument}.toml");
            let hint = if Path::new(&file).is_file() {
                format!("for the file, write {file}")
            } else {
                "`oddchess variants` lists them".into()
            };
            Err(anyhow!("{error} ({hint})"))
        }
        _ => {
            let text = read_text(Path::new(argument)).with_context(|| format!("cannot read {argument}"))?;
            Ok(Variant::from_source(Source::new(argument, &text), |child, path| open_parent(argument, child, path))?)
        }
    }
}

/// The same, with the text that versions of it are made from.
pub fn original(argument: &str) -> Result<Original> {
    let (variant, first) = (variant(argument)?, argument.to_owned());
    if variant.is_built_in() || ini::split(argument).is_some() {
        return Ok(Original::new(variant, None)?);
    }
    let text = read_text(Path::new(argument)).with_context(|| format!("cannot read {argument}"))?;
    let open = Box::new(move |child: &Source, path: &str| open_parent(&first, child, path));
    Ok(Original::from_file(variant, &Source::new(argument, &text), open)?)
}

/// `extends` names a file relative to the one that it stands in.
fn open_parent(first: &str, child: &Source, written: &str) -> Result<Source, String> {
    let path = Path::new(child.name()).with_file_name("").join(written);
    let open = || {
        let real = path.canonicalize()?;
        // One file must always have one name, or a cycle would go unseen.
        let name = if Path::new(first).canonicalize()? == real { first.into() } else { real.to_string_lossy() };
        Ok(Source::new(&name, &read_text(&real)?))
    };
    open().map_err(|error: io::Error| error.to_string())
}

/// A small text file, however an editor saved it: UTF-8, UTF-16 with a byte order mark, or Windows-1252.
pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(io::Error::other(format!("it is larger than the limit of {LARGEST_FILE} bytes")));
    } else if Encoding::for_bom(&bytes).is_none() && bytes.contains(&0) {
        return Err(io::Error::other("it is not text, or is UTF-16 with no byte order mark; save it as UTF-8"));
    }
    let encoding = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let text = encoding.decode(&bytes).0;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
