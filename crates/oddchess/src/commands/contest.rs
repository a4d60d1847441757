use std::fs::File;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use oddchess_lab::{Contest, Contestant, Decision, Estimate, Pace, Played, Sprt, Tally};
use oddchess_rules::{Position, Variant};
use oddchess_table::TimeControl;
use serde_json::{Value, json};

use crate::{load, report};

/// Play a match between two computer players, and estimate the difference in their strength
#[derive(clap::Args)]
#[command(after_help = Contestant::HELP)]
pub struct Arguments {
    #[arg(help = load::HELP)]
    variant: String,
    /// The player whose results are shown
    first: Contestant,
    /// The opponent, who takes all other seats
    second: Contestant,
    /// How many games, rounded up so that the first player has each side equally often
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,
    /// Nodes a move, for a player with no limits of its own
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Time a move, likewise [default with no limit at all: 0.1]
    #[arg(long, value_name = "SECONDS", value_parser = Contestant::parse_time)]
    time: Option<Duration>,
    /// A clock, likewise: seconds for the game, and seconds added a move
    #[arg(long, value_name = "S+S", value_parser = Contestant::parse_clock)]
    clock: Option<TimeControl>,
    /// Start the rounds from the positions in this file, one FEN a line
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Open each round with this many random moves [default: 4, or 0 with --openings]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=100))]
    random_plies: Option<u8>,
    /// Stop once it is clear whether the first player leads by LOW or by HIGH Elo points, as in 0,20
    #[arg(long, value_name = "LOW,HIGH", value_parser = sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Play this many games at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    concurrency: u16,
    /// A program that is silent for this long beyond its time counts as hung
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = Contestant::parse_time)]
    patience: Duration,
    /// Decides the openings, and all else that is random
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Add each game to this file as it ends
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn sprt(text: &str) -> Result<Sprt, &'static str> {
    let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
    let test = text.split_once(',').and_then(|(low, high)| Some(Sprt { low: elo(low)?, high: elo(high)? }));
    test.filter(|test| test.low < test.high)
        .ok_or("expected two leads in Elo up to 1000, the lower first, such as 0,20")
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let contest = self.contest()?;
        for contestant in &contest.contestants {
            if let Some(evaluation) = contestant.evaluation(&contest.variant)? {
                report::note(&format!("{} evaluates with {evaluation}.", contestant.name));
            }
        }
        let cannot_write = || format!("cannot write {}", self.pgn.as_deref().unwrap_or(Path::new("")).display());
        let open = |path| File::options().create(true).append(true).open(path);
        let (mut pgn, mut written) = (self.pgn.as_ref().map(open).transpose().with_context(cannot_write)?, Ok(()));
        let tally = contest.run(|game, tally| {
            report::note(&progress(&contest, game, tally));
            written =
                pgn.iter_mut().try_for_each(|file| file.write_all(format!("{}\n", game.record(&contest)).as_bytes()));
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        let mut out = anstream::stdout().lock();
        if self.json {
            writeln!(out, "{}", as_json(&contest, &tally))
        } else {
            write_summary(&mut out, &contest, &tally)
        }?;
        written.with_context(cannot_write)
    }

    fn contest(&self) -> Result<Contest> {
        let mut contest = Contest::new(load::variant(&self.variant)?, [self.first.clone(), self.second.clone()]);
        if self.first.name == self.second.name {
            contest.contestants[1].name += " (2)";
        }
        if let Some(path) = &self.openings {
            contest.starts =
                starts(&contest.variant, path).with_context(|| format!("cannot use {}", path.display()))?;
            contest.opening_plies = 0;
        }
        let mut pace = Pace::default();
        (pace.nodes, pace.time, pace.clock) = (self.nodes, self.time, self.clock);
        contest.pace = Some(pace).filter(|&pace| pace != Pace::default());
        contest.opening_plies = self.random_plies.map_or(contest.opening_plies, usize::from);
        (contest.games, contest.seed, contest.sprt) = (self.games, self.seed, self.sprt);
        (contest.concurrency, contest.patience) = (self.concurrency.into(), self.patience);
        Ok(contest)
    }
}

fn starts(variant: &Variant, path: &Path) -> Result<Vec<Position>> {
    let text = load::read_text(path)?;
    let lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let read = |(fen, number): (&str, u32)| variant.position(fen).with_context(|| format!("line {number}"));
    let starts = lines.map(read).collect::<Result<Vec<_>>>()?;
    ensure!(!starts.is_empty(), "it has no position");
    Ok(starts)
}

fn progress(contest: &Contest, game: &Played, tally: &Tally) -> String {
    let outcome = game.table.outcome().map(|outcome| outcome.describe(&contest.variant)).unwrap_or_default();
    let forfeits = game.describe_forfeits(contest).map(|text| format!(" ({text})")).unwrap_or_default();
    let (number, Tally { wins, draws, losses, .. }) = (game.number, tally);
    format!("Game {number}: {outcome}{forfeits}. {} has +{wins} ={draws} -{losses}.", contest.contestants[0].name)
}

fn verdict(sprt: Sprt, tally: &Tally) -> &'static str {
    match sprt.decision(tally) {
        Some(Decision::Passed) => "passed",
        Some(Decision::Failed) => "failed",
        None => "undecided",
    }
}

fn write_summary(out: &mut impl Write, contest: &Contest, tally: &Tally) -> io::Result<()> {
    let [first, second] = contest.contestants.each_ref().map(|contestant| report::printable(&contestant.name));
    let (Tally { wins, draws, losses, forfeits, .. }, score, elo) = (tally, tally.score(), tally.elo());
    writeln!(out, "{first} against {second}: +{wins} ={draws} -{losses} in {} games", tally.games())?;
    let [value, low, high] = [score.value, score.low, score.high].map(|share| 100.0 * share);
    writeln!(out, "Share of the points: {value:.1}% (95% interval: {low:.1}% to {high:.1}%)")?;
    writeln!(out, "Elo: {:+.0} (95% interval: {:+.0} to {:+.0})", elo.value, elo.low, elo.high)?;
    if *forfeits != [0, 0] {
        writeln!(out, "Forfeits: {} by {first}, {} by {second}", forfeits[0], forfeits[1])?;
    }
    contest.sprt.map_or(Ok(()), |sprt @ Sprt { low, high }| {
        let (ratio, bound) = (sprt.ratio(tally), Sprt::bound());
        writeln!(
            out,
            "SPRT [{low}, {high}]: {} (log-likelihood ratio {ratio:.2}, bounds ±{bound:.2})",
            verdict(sprt, tally)
        )
    })
}

/// An infinite figure is `null`.
fn as_json(contest: &Contest, tally: &Tally) -> Value {
    let estimate = |Estimate { value, low, high }| json!({"value": value, "low": low, "high": high});
    let test = |sprt: Sprt| json!({"low": sprt.low, "high": sprt.high, "llr": sprt.ratio(tally), "result": verdict(sprt, tally)});
    json!({
        "players": contest.contestants.each_ref().map(|contestant| &contestant.name),
        "games": tally.games(),
        "wins": tally.wins,
        "draws": tally.draws,
        "losses": tally.losses,
        "forfeits": tally.forfeits,
        "score": estimate(tally.score()),
        "elo": estimate(tally.elo()),
        "sprt": contest.sprt.map(test),
    })
}
