//! What a match prints.

use std::io::{self, Write};

use oddchess_arena::{Contest, Decision, Played, Sprt, Tally};
use serde_json::{Value, json};

use crate::report;

pub fn progress(contest: &Contest, game: &Played, tally: &Tally) -> String {
    let outcome = game.table.outcome().map(|outcome| outcome.describe(game.table.variant())).unwrap_or_default();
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

pub fn write(out: &mut impl Write, contest: &Contest, tally: &Tally) -> io::Result<()> {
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
pub fn as_json(contest: &Contest, tally: &Tally, parts: &super::Parts) -> Value {
    let test = |sprt: Sprt| json!({"low": sprt.low, "high": sprt.high, "llr": sprt.ratio(tally), "result": verdict(sprt, tally)});
    json!({
        "variant": contest.variant.about().name,
        "players": contest.contestants.each_ref().map(|contestant| &contestant.name),
        "parts": parts.as_json(),
        "evaluations": evaluations(contest),
        "seed": contest.seed,
        "games": tally.games(),
        "wins": tally.wins,
        "draws": tally.draws,
        "losses": tally.losses,
        "forfeits": tally.forfeits,
        "score": tally.score(),
        "elo": tally.elo(),
        "sprt": contest.sprt.map(test),
    })
}

pub fn evaluations(contest: &Contest) -> serde_json::Value {
    json!(contest.contestants.each_ref().map(|it| it.evaluation().map(oddchess_nets::name)))
}
