//! What a set of games leaves open, in words.

use super::Ratings;
use super::unknowns::Unknown;
use oddchess_stats::Estimate;
use oddchess_table::unstable::words::listed;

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
    doubts
}
