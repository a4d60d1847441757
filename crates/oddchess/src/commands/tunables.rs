use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use oddchess_engine::unstable::{Tunable, Tuning};
use serde_json::{Value, json};

use crate::{load, report};

/// List the search's margins and the evaluation's weights as JSON, for work on the engine. They may change in any release
#[derive(clap::Args)]
pub struct Arguments {
    /// First fit the weights to the games that `oddchess train` has left in these folders
    #[arg(long, value_name = "VARIANT=FOLDER", num_args = 1.., value_parser = source)]
    fit: Vec<(String, PathBuf)>,
    /// How many steps that fit takes
    #[arg(long, value_name = "N", default_value_t = 4, requires = "fit", value_parser = clap::value_parser!(u32).range(1..=100))]
    steps: u32,
}

fn source(text: &str) -> Result<(String, PathBuf), &'static str> {
    let (variant, folder) = text.split_once('=').ok_or("expected a game and a folder, as in chess=chess.net.games")?;
    Ok((variant.to_owned(), folder.into()))
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let mut tuning = Tuning::default();
        if !self.fit.is_empty() {
            let load = |(name, folder): &(String, PathBuf)| Ok((load::variant(name)?, folder.clone()));
            let sources = self.fit.iter().map(load).collect::<Result<Vec<_>>>()?;
            tuning = oddchess_train::fit_weights(&sources, self.steps, |fits| {
                let words = self
                    .fit
                    .iter()
                    .zip(fits)
                    .map(|((name, _), (error, scale))| format!("{name} {error:.4} (x{scale:.2})"));
                report::note(&format!("Mean squared errors: {}", words.collect::<Vec<_>>().join(", ")));
            })?;
        }
        let tables = json!({
            "margins": table("", tuning.margins.entries()),
            "weights": table("", tuning.weights.entries()),
            "many_weights": table(Tuning::MANY, tuning.many_weights.entries()),
        });
        Ok(writeln!(anstream::stdout().lock(), "{tables}")?)
    }
}

fn table(prefix: &str, entries: Vec<Tunable>) -> Value {
    let row = |Tunable { name, value, range }| {
        (format!("{prefix}{name}"), json!({"value": value, "low": range.start(), "high": range.end()}))
    };
    Value::Object(entries.into_iter().map(row).collect())
}
