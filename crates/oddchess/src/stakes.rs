//! Stakes on the command line: the `SCHEME` argument, and the counts in words.

use std::path::Path;

use anyhow::{Context, Result};
use oddchess_table::Table;
use oddchess_table::stakes::Scheme;

use crate::{draw, load};

/// The long help of a `SCHEME` argument.
pub fn help(purpose: &str) -> String {
    let schemes = Scheme::all().map(|scheme| format!("\n  {:15} {}", scheme.name(), scheme.description()));
    format!("{purpose}. SCHEME is a .toml file, or one of:{}", schemes.collect::<String>())
}

pub fn scheme(argument: &str) -> Result<Scheme> {
    if !argument.to_lowercase().ends_with(".toml") && !argument.contains(['/', '\\']) {
        return Ok(Scheme::named(argument)?);
    }
    let text = load::read_text(Path::new(argument)).with_context(|| format!("cannot read {argument}"))?;
    Scheme::from_toml(&text).context(argument.to_owned())
}

/// "Tokens: Ann has 8, Bob has 9."
pub fn standing(table: &Table) -> Option<String> {
    let counts: Vec<_> = table.counts().into_iter().map(|(name, count)| format!("{name} has {count}")).collect();
    Some(format!("{}: {}.", draw::capitalised(table.stakes()?.counter()), counts.join(", ")))
}
