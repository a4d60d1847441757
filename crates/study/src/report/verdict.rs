//! The findings in plain words.

use super::{Report, Unit};
use crate::Study;
use oddchess_stats::Estimate;
use oddchess_table::unstable::words::listed;

/// A game is lopsided if a seat surely scores this much beyond its share, and fair if none can be beyond it by `SLIGHT`.
pub const LOPSIDED: f64 = 0.15;
const SLIGHT: f64 = 0.08;

pub fn write(report: &Report, study: &Study) -> String {
    let findings = [odds(report), fairness(report, study), character(report), skill(report)];
    let alarm = match report.warnings.len() {
        0 => None,
        1 => Some("There is a warning.".to_owned()),
        count => Some(format!("There are {count} warnings.")),
    };
    findings.into_iter().chain([alarm, Some(conditions(report))]).flatten().collect::<Vec<_>>().join(" ")
}

/// The seat with the best score.
pub fn leader(report: &Report) -> Option<(&String, Estimate)> {
    report.seats.iter().zip(report.balance.scores.iter().copied()).rev().max_by(|a, b| a.1.value.total_cmp(&b.1.value))
}

fn odds(report: &Report) -> Option<String> {
    let worth = |(name, worth): &(String, Estimate)| format!("{name} {}", Unit::Whole.in_full(*worth));
    let worths = Some(listed(report.odds.odds.0.iter().map(worth))).filter(|worths| !worths.is_empty())?;
    Some(format!("In {}, the odds are worth these Elo points: {worths}.", report.title))
}

fn fairness(report: &Report, study: &Study) -> Option<String> {
    let ((seat, score), fair, title) = (leader(report)?, report.fair_score(), &report.title);
    let scores = format!("{seat} scores {}", Unit::Share.in_full(score));
    let judgement = match study.header.probe.forced_win {
        _ if report.balance_at_odds.is_some() => {
            return Some(format!("Between equal players at the odds {}, {scores}.", report.balance_at_odds.as_ref()?));
        }
        Some(win) => format!("is broken, since {} can force a win", report.seats.get(win.seat)?),
        _ if score.low > fair + LOPSIDED => "is lopsided".to_owned(),
        _ if score.low > fair && score.value < fair + SLIGHT => format!("gives {seat} a small edge"),
        _ if score.low > fair => format!("favours {seat}"),
        _ if score.high < fair + SLIGHT => "looks fair".to_owned(),
        _ => "may be fair, but more games are needed to tell".to_owned(),
    };
    let share = (report.seats.len() > 2).then(|| format!(", where a fair share is {}", Unit::Share.write(fair)));
    Some(format!("{title} {judgement}: {scores}{}.", share.unwrap_or_default()))
}

fn character(report: &Report) -> Option<String> {
    let balance = Some(&report.balance).filter(|balance| balance.games > 0 && report.balance_at_odds.is_none())?;
    let mood = match balance.draw_rate.value {
        ..0.1 => "Nearly every game is decided",
        ..0.35 => "Most games are decided",
        ..0.65 => "Draws are common",
        _ => "Most games are drawn",
    };
    let (draws, moves) = (Unit::Share.write(balance.draw_rate.value), balance.plies.value / report.players as f64);
    Some(format!("{mood} ({draws} draws), and a game lasts about {moves:.0} moves for each player."))
}

fn skill(report: &Report) -> Option<String> {
    let gain = report.doubling_elo.filter(|gain| gain.low.is_finite() || gain.high.is_finite())?;
    let judgement = match gain {
        _ if gain.low > 50.0 => "Skill matters much",
        _ if gain.low > 0.0 => "Skill matters",
        _ if gain.high < 30.0 => "Skill hardly matters",
        _ => "It is not yet clear how much skill matters",
    };
    Some(format!("{judgement}: the gain in Elo from a doubled search is {}.", Unit::Whole.in_full(gain)))
}

fn conditions(report: &Report) -> String {
    let part = (!report.is_complete()).then(|| format!(" of the {} planned", report.games_planned));
    format!("This was measured in {} games{} {}", report.games, part.unwrap_or_default(), strength(report))
}

/// The end of a sentence about who played.
pub fn strength(report: &Report) -> String {
    let evaluation =
        if report.has_net() { "a net trained on the game" } else { "an evaluation derived from the rules" };
    format!(
        "by a computer that looks at {} positions a move, with {evaluation}; stronger players \
         may find otherwise. Ranges are 95% intervals.",
        report.nodes
    )
}
