use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use oddchess_club::ratings::{Choice, Figures};
use oddchess_table::NamedOdds;
use serde_json::json;

use crate::{columns, load, report};

/// Suggest a handicap for two players, and give the score to expect
#[derive(clap::Args)]
pub struct Arguments {
    /// One player's rating
    #[arg(value_name = "RATING", value_parser = rating, allow_negative_numbers = true)]
    first: f64,
    /// The other's
    #[arg(value_name = "RATING", value_parser = rating, allow_negative_numbers = true)]
    second: f64,
    /// Use the figures that `oddchess rate --json` or `oddchess lab --odds` wrote, in place of the published ones
    #[arg(long, value_name = "FILE")]
    figures: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn rating(text: &str) -> Result<f64, String> {
    let rating = text.trim().parse().ok().filter(|rating: &f64| rating.abs() <= 10_000.0);
    rating.ok_or_else(|| "expected a rating, such as 1850".to_owned())
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let (figures, source) = self.figures()?;
        let (giver, receiver) = (self.first.max(self.second), self.first.min(self.second));
        let (choices, mut out) = (figures.choices(giver - receiver), anstream::stdout().lock());
        for name in figures.uncertain() {
            let limit = Figures::WIDEST;
            report::note(&format!("warning: {name} is left out, as its interval is more than {limit} points wide"));
        }
        ensure!(choices.len() > 1, "{source} has no usable figure for any odds");
        if !self.json {
            return Ok(write_advice(&mut out, [giver, receiver], choices, &source)?);
        }
        let mut json = json!(choices[0]);
        (json["giver"], json["receiver"], json["source"]) = (giver.into(), receiver.into(), source.into());
        json["choices"] = json!(choices);
        Ok(writeln!(out, "{json}")?)
    }

    fn figures(&self) -> Result<(Figures, String)> {
        let Some(path) = &self.figures else {
            return Ok((Figures::published(), Figures::published().source().to_owned()));
        };
        let read = || anyhow::Ok(Figures::from_json(&load::read_text(path)?)?);
        Ok((read().with_context(|| format!("cannot use {}", path.display()))?, path.display().to_string()))
    }
}

fn write_advice(out: &mut impl Write, ratings: [f64; 2], mut choices: Vec<Choice>, source: &str) -> io::Result<()> {
    let ([giver, receiver], best) = (ratings, choices[0].clone());
    let score = 100.0 * best.expected_score;
    let mut advice = match &best.odds {
        Some(odds) => format!("The player rated {giver} gives odds: {odds}. "),
        None => "Play without odds. ".to_owned(),
    };
    let named = NamedOdds::all().iter().find(|named| Some(&named.name) == best.odds.as_ref());
    advice.extend(named.map(|named| format!("{} ", named.description)));
    advice += &format!("Against {receiver}, the expected score of {giver} is then {score:.0}%.");
    choices.sort_by(|one, other| one.worth.total_cmp(&other.worth));
    if score > 65.0 && choices.last() == Some(&best) {
        advice += " No odds with a known worth are enough for so large a gap.";
    }
    let row = |choice: &Choice| {
        let range = choice.expected_range.map(|[low, high]| format!("{:.0}% to {:.0}%", 100.0 * low, 100.0 * high));
        let name = choice.odds.clone().unwrap_or_else(|| "none".to_owned());
        let cells = [name, format!("{:.0}", choice.worth), format!("{:.0}%", 100.0 * choice.expected_score)];
        cells.into_iter().chain(range).collect()
    };
    let has_ranges = choices.iter().any(|choice| choice.expected_range.is_some());
    let heading = ["Odds", "Worth", "Expected score"].into_iter().chain(has_ranges.then_some("95% interval"));
    let rows: Vec<_> = [heading.map(String::from).collect()].into_iter().chain(choices.iter().map(row)).collect();
    writeln!(out, "{}\n", columns::wrapped(&advice))?;
    columns::write(out, &rows)?;
    let caution = format!("The figures are from {source}. The same odds are worth more between stronger players.");
    writeln!(out, "\n{}", columns::wrapped(&caution))
}
