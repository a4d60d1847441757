//! What seems to be wrong with a game, and what could not be measured.

use super::balance::EARLY_MOVES;
use super::judgement::FEWEST_GAMES;
use super::verdict::outliers_score;
use super::{Judgement, Named, Report, Unit};
use crate::games::{UNFINISHED, longest_game};
use crate::strengths::Results;
use crate::{Part, Study};
use oddchess_table::unstable::words::{self, listed};

/// With fewer games, something that never happened may just be rare.
const ENOUGH_GAMES: usize = 50;

/// A game is too often drawn if surely more than this share is.
pub const DRAWISH: f64 = 0.8;

pub fn list(report: &Report, study: &Study) -> Vec<String> {
    let (balance, mut warnings) = (&report.balance, Vec::new());
    warnings.extend(study.header.forced_win().and_then(|(win, line)| {
        let array = if study.is_shuffled() { " in one of the arrays" } else { "" };
        let plies = words::plies(win.plies);
        Some(format!("{} has a forced win within {plies}{array}: {line}.", report.seats.get(win.seat)?))
    }));
    if report.balance_at_odds.is_some() {
        return warnings;
    }
    // Wins in a drawn game come from the players' mistakes, and say nothing against its balance.
    let is_drawn = report.judgement == Some(Judgement::ProvedDraw);
    for (seat, wins) in report.seats.iter().zip(&balance.early_wins).filter(|(_, wins)| wins.low > 0.25 && !is_drawn) {
        let share = Unit::Share.in_full(*wins);
        warnings.push(format!("{seat} wins early, within {EARLY_MOVES} moves, in {share} of the games."));
    }
    if is_lopsided(report) && !is_drawn {
        warnings.push(format!("The game is lopsided: {}.", outliers_score(report, &report.trend.all_strengths)));
    }
    if let Some((_, share)) = balance.endings.0.iter().find(|(name, share)| name == UNFINISHED && share.value >= 0.01) {
        let (share, plies) = (Unit::Share.in_full(*share), longest_game(&study.variant));
        warnings.push(format!("Games do not end: {share} were still going after {plies} plies, and count as draws."));
    }
    if balance.draw_rate.low > DRAWISH {
        warnings
            .push(format!("Hardly anybody wins: {} of the games are drawn.", Unit::Share.in_full(balance.draw_rate)));
    }
    if balance.games >= ENOUGH_GAMES {
        let never = |figures: &Named, what: &str| {
            let names = listed(figures.0.iter().filter(|it| it.1.value == 0.0).map(|it| it.0.clone()));
            (!names.is_empty()).then(|| format!("In {} games, {what}: {names}.", balance.games))
        };
        warnings.extend(never(&balance.usage.piece_games, "these pieces never moved"));
        warnings.extend(never(&balance.usage.rule_games, "these rules were never used"));
        warnings.extend(never(&balance.endings, "these ways to win never came about"));
    }
    warnings
}

/// Where the strengths disagree, it must be so at each of them, and for the same seat.
fn is_lopsided(report: &Report) -> bool {
    let trend = &report.trend;
    let holds = |results: &Results| {
        Judgement::by_results(results) == Judgement::Lopsided && results.outlier() == trend.all_strengths.outlier()
    };
    trend.all_strengths.games >= FEWEST_GAMES
        && holds(&trend.all_strengths)
        && (trend.unsteady_seat().is_none() || trend.by_strength.iter().all(|rung| holds(&rung.results)))
}

pub fn not_measured(report: &Report, study: &Study) -> Vec<String> {
    let (has, values, mut notes) = (|part| study.settings().parts.contains(&part), &report.values, Vec::new());
    if study.variant.has_two_boards() {
        notes.push(
            "A team is named after its player on board A, and lengths count the moves of both boards. Piece values are not measured on two boards.".to_owned(),
        );
    } else if has(Part::Values) && !study.has_values() {
        notes.push(
            "Piece values are measured only for two players, and two or more kinds that start on the board and are not royal.".to_owned(),
        );
    }
    if let Some((unit, elo)) = values.value_unit.as_ref().zip(values.unit_elo).filter(|_| !values.have_scale()) {
        let cause = if elo.high < 0.0 { "is a burden in this game" } else { "has no clear worth in these games" };
        notes.push(format!("Piece values are not given in {unit}s, because an extra {unit} {cause}."));
    }
    if has(Part::Balance) && study.is_shuffled() {
        notes.push("First moves are not ranked, since they differ from array to array.".to_owned());
    }
    for (name, _) in report.odds.odds.0.iter().filter(|(_, worth)| !worth.is_bounded()) {
        notes.push(format!("The odds {name} have no finite worth here: no measured rung gave a score near even."));
    }
    notes
}
