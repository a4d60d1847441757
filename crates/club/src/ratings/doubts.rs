//! What a set of games leaves open, in words.

use super::Ratings;
use super::unknowns::Unknown;
use oddchess_stats::Estimate;
use oddchess_table::unstable::words::listed;

/// An interval wider than this, in Elo, spans players of whom one would beat the other ten times in eleven.
const TOO_WIDE: f64 = 400.0;
/// A perfect score in fewer games is no surprise.
const FEW_GAMES: u64 = 10;

/// `seen` says of each unknown whether any results of these pairings could have fixed it.
pub fn list(unknowns: &[Unknown], groups: &[usize], estimates: &[Estimate], seen: &[bool]) -> Vec<String> {
    let named = |wanted: &dyn Fn(usize) -> bool| {
        let name = |it: &Unknown| if it.is_odds { format!("the odds {}", it.name) } else { it.name.clone() };
        let chosen = (0..unknowns.len()).filter(|&index| unknowns[index].fixed.is_none() && wanted(index));
        Some(listed(chosen.map(|index| name(&unknowns[index])))).filter(|names| !names.is_empty())
    };
    let mut doubts = Vec::new();
    if groups.len() > 1 {
        let apart = named(&|index| groups[1..].contains(&unknowns[index].group)).unwrap_or_default();
        doubts.push(format!(
            "The players are unconnected: they fall into {} groups that never met, and no chain of games links {apart} \
             to the first. Ratings can be compared only within a group, and one with no fixed rating has a mean of {}.",
            groups.len(),
            Ratings::MEAN
        ));
    }
    doubts.extend(named(&|index| !seen[index]).map(|names| {
        format!(
            "The odds cannot be told apart from the ratings, so there is no figure for {names}. Fix the players' \
             ratings, or add games between them at other odds or none."
        )
    }));
    doubts.extend(named(&|index| estimates[index].value.is_infinite()).map(|names| {
        format!("Because of perfect scores the estimate is infinite for {names}, and only a one-sided bound is given.")
    }));
    doubts.extend(named(&|index| seen[index] && estimates[index].value.is_nan()).map(|names| {
        format!("There is not even a bound for {names}: perfect scores are their only link to the other players.")
    }));
    let is_vague = |index: usize| match estimates[index] {
        estimate if estimate.is_bounded() => estimate.high - estimate.low > TOO_WIDE,
        _ => unknowns[index].games < FEW_GAMES,
    };
    doubts.extend(named(&is_vague).map(|names| {
        format!(
            "There are too few games to rate {names}: a figure that is uncertain by over {} points either way \
             means little. It takes about 12 games against equals to do better, and 50 to come within 100.",
            TOO_WIDE / 2.0
        )
    }));
    doubts
}
