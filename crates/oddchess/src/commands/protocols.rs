use std::io::{self, BufRead, IsTerminal};

use anyhow::Result;
use oddchess_protocols::{Files, Protocol};
use oddchess_rules::{Variant, VariantError};

use crate::load;

#[derive(clap::Args)]
pub struct Arguments {
    /// Variant files (.toml or .ini) whose games are offered beside the built-in ones
    #[arg(value_name = "FILE")]
    files: Vec<String>,
}

impl Arguments {
    pub fn run(self, protocol: Protocol) -> Result<()> {
        serve(Some(protocol), &self.files)
    }
}

/// Many programs start an engine with no arguments. `None` if this is not such a start.
pub fn serve_if_piped() -> Option<Result<()>> {
    let is_bare = std::env::args_os().len() == 1 && !io::stdin().is_terminal();
    let has_input = is_bare && io::stdin().lock().fill_buf().is_ok_and(|bytes| !bytes.is_empty());
    has_input.then(|| serve(None, &[]))
}

fn serve(protocol: Option<Protocol>, files: &[String]) -> Result<()> {
    Ok(oddchess_protocols::serve(protocol, io::stdin(), &mut io::stdout().lock(), &Disk, files)?)
}

struct Disk;

impl Files for Disk {
    fn list(&self, path: &str) -> Result<Vec<(String, String)>, String> {
        if let Some((file, None)) = load::ini::split(path) {
            let sections = load::ini::open(file).map_err(in_words)?;
            return Ok(sections.names().into_iter().map(|name| (name.to_owned(), format!("{file}:{name}"))).collect());
        }
        Ok(vec![(self.load(path)?.about().name.clone(), path.to_owned())])
    }

    fn load(&self, place: &str) -> Result<Variant, String> {
        load::variant(place).map_err(in_words)
    }
}

/// A protocol has one line for an error, so a file's mistakes are left to `check`.
fn in_words(error: anyhow::Error) -> String {
    match error.downcast_ref() {
        Some(VariantError::Invalid(_)) => "the variant file has mistakes, which `oddchess check` shows".to_owned(),
        _ => format!("{error:#}"),
    }
}
