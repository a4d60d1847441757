use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use oddchess_club::ratings::{Ratings, Results};
use oddchess_stats::Estimate;
use serde_json::{Map, Value, json};

use crate::{columns, report};

/// Fit ratings, and the worth of each kind of odds, from results
#[derive(clap::Args)]
pub struct Arguments {
    /// PGN, or CSV with the columns white, black, result, and optionally odds, giver, white_rating and black_rating; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Hold a player at a known rating. With none, the mean rating is 1500
    #[arg(long, value_name = "NAME=RATING", value_parser = fixed)]
    fix: Vec<(String, f64)>,
    /// Fit the players whose ratings the CSV gives, instead of holding them there
    #[arg(long)]
    ignore_roster: bool,
    /// Print the result as JSON, which `oddchess odds --figures` reads
    #[arg(long)]
    json: bool,
}

fn fixed(text: &str) -> Result<(String, f64), String> {
    let (name, rating) = text.rsplit_once('=').ok_or("expected a name and a rating, such as \"Ada=1850\"")?;
    Ok((name.trim().to_owned(), super::odds::rating(rating)?))
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let mut results = Results::default();
        for path in &self.files {
            let read = match path.to_str() {
                Some("-") => results.read(io::stdin().lock()),
                _ => File::open(path).map_err(Into::into).and_then(|file| results.read(file)),
            };
            let remarks = read.with_context(|| format!("cannot read {}", path.display()))?;
            remarks.iter().for_each(|remark| report::note(&format!("warning: {}: {remark}", path.display())));
        }
        let fixed = if self.ignore_roster { self.fix.clone() } else { results.roster_with(&self.fix) };
        if fixed.len() > self.fix.len() {
            report::note("Players with a rating in the CSV are held at it; --ignore-roster fits them instead.");
        }
        let (ratings, mut out) = (Ratings::fit(&results, &fixed)?, anstream::stdout().lock());
        if self.json {
            writeln!(out, "{}", as_json(&ratings, results.games.len()))?;
        } else {
            write_tables(&mut out, &ratings)?;
        }
        ratings.warnings.iter().for_each(|warning| report::note(&columns::wrapped(&format!("warning: {warning}"))));
        Ok(())
    }
}

fn row(name: &str, estimate: Estimate, is_fixed: bool, games: u64, points: f64) -> Vec<String> {
    let (value, interval) = (estimate.value, estimate.interval(|end| format!("{end:.0}")));
    let interval = match interval {
        _ if is_fixed => "fixed".to_owned(),
        words if words.is_empty() => "sets the scale".to_owned(),
        words => words,
    };
    let value = if value.is_finite() { format!("{value:.0}") } else { "-".to_owned() };
    vec![name.to_owned(), value, interval, games.to_string(), ((points * 100.0).round() / 100.0).to_string()]
}

fn write_tables(out: &mut impl Write, ratings: &Ratings) -> io::Result<()> {
    let heading = |words: [&str; 3]| [words[0], words[1], "95% interval", "Games", words[2]].map(String::from).to_vec();
    let (mut rows, is_split) = (Vec::new(), ratings.players.iter().any(|player| player.group > 1));
    for group in ratings.players.chunk_by(|one, other| one.group == other.group) {
        let title = if is_split { format!("Group {}", group[0].group) } else { "Player".to_owned() };
        rows.push(heading([&title, "Rating", "Points"]));
        rows.extend(group.iter().map(|it| row(&it.name, it.rating, it.is_fixed, it.games, it.points)));
        rows.push(Vec::new());
    }
    if ratings.odds.is_empty() {
        rows.pop();
    } else {
        rows.push(heading(["Odds", "Worth", "Givers' points"]));
        rows.extend(ratings.odds.iter().map(|it| row(&it.name, it.worth, false, it.games, it.points)));
    }
    columns::write(out, &rows)
}

fn as_json(ratings: &Ratings, games: usize) -> Value {
    let entry = |name: &String, estimate: Estimate, extras: &[(&str, Value)]| {
        let mut entry = json!(estimate);
        extras.iter().for_each(|(key, value)| entry[key] = value.clone());
        (name.clone(), entry)
    };
    let players = ratings.players.iter().map(|it| {
        let counts = [("games", it.games.into()), ("points", it.points.into())];
        entry(&it.name, it.rating, &[counts, [("fixed", it.is_fixed.into()), ("group", it.group.into())]].concat())
    });
    let odds = ratings
        .odds
        .iter()
        .map(|it| entry(&it.name, it.worth, &[("games", it.games.into()), ("points", it.points.into())]));
    json!({"games": games, "players": Map::from_iter(players), "odds": Map::from_iter(odds), "warnings": ratings.warnings})
}
