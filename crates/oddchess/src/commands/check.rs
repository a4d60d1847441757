use std::io::Write;

use anyhow::Result;

use crate::load;

/// Validate a variant
#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = load::HELP)]
    variant: String,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let variant = load::variant(&self.variant)?;
        let (title, cells) = (&variant.about().title, variant.geometry().cell_count());
        let (armies, kinds) = (variant.armies().len(), variant.kinds().len());
        Ok(writeln!(anstream::stdout(), "{title} is valid: {cells} cells, {armies} armies, {kinds} kinds of men.")?)
    }
}
