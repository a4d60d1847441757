use std::io::Write;

use anyhow::Result;
use oddchess_rules::Variant;
use serde_json::{Value, json};

/// List the built-in games
#[derive(clap::Args)]
pub struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let (games, mut out) = (Variant::listings(), anstream::stdout().lock());
        if self.json {
            let list: Value = games.iter().map(|game| json!({"name": game.name, "title": game.title})).collect();
            return Ok(writeln!(out, "{list}")?);
        }
        let width = games.iter().map(|game| game.name.len()).max().unwrap_or(0);
        Ok(games.iter().try_for_each(|game| writeln!(out, "{:width$}  {}", game.name, game.title))?)
    }
}
