use std::io::Write;

use anyhow::Result;

use crate::{load, report};

/// Validate a variant, and warn of what its inventor probably did not mean
#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = load::HELP)]
    variant: String,
    /// Decides the random games that are played to see whether the game can end
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let (warnings, variant) = match load::ini::split(&self.variant) {
            Some((path, section)) => load::ini::check(path, section, self.seed).map(|it| (it.warnings, it.variant))?,
            None => load::variant(&self.variant).map(|variant| (variant.warnings(self.seed), variant))?,
        };
        report::problems(&warnings);
        let doubts = match warnings.len() {
            0 => String::new(),
            1 => ", with 1 warning".to_owned(),
            count => format!(", with {count} warnings"),
        };
        let (title, cells) = (&variant.about().title, variant.geometry().cell_count());
        let (armies, kinds) = (variant.armies().len(), variant.kinds().len());
        let kinds = if kinds == 1 { "1 kind".to_owned() } else { format!("{kinds} kinds") };
        Ok(writeln!(anstream::stdout(), "{title} is valid{doubts}: {cells} cells, {armies} armies, {kinds} of men.")?)
    }
}
