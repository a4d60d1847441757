use std::io::Write;

use anyhow::Result;

/// Print the JSON Schema of variant files, for editors
#[derive(clap::Args)]
pub struct Arguments {}

impl Arguments {
    pub fn run(self) -> Result<()> {
        Ok(write!(anstream::stdout(), "{}", oddchess_rules::file_schema())?)
    }
}
