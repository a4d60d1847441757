use std::path::PathBuf;
use std::{fs, io};

use anyhow::{Context, Result};
use clap::Command;
use clap_mangen::Man;

use crate::report;

/// Print the man page, or write one for each command
#[derive(clap::Args)]
pub struct Arguments {
    /// Write all pages to this folder, such as ~/.local/share/man/man1
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, program: Command) -> Result<()> {
        let program = program.disable_help_subcommand(true);
        let Some(folder) = self.out else { return Ok(Man::new(program).render(&mut io::stdout().lock())?) };
        fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(program, &folder))
            .with_context(|| format!("cannot write to {}", folder.display()))?;
        report::note(&format!("The pages are in {}.", folder.display()));
        Ok(())
    }
}
