//! Turns games into a model whose unknowns are the players' ratings and the worth of each kind of odds.

use std::collections::{BTreeMap, HashMap};

use super::results::{Results, key};
use super::{FitError, Ratings};
use oddchess_stats::{ELO, Fit, Row};

/// The time of a fit grows with the cube of this.
pub const MOST_UNKNOWNS: usize = 1_000;

/// A player or a kind of odds.
#[derive(Default)]
pub struct Unknown {
    pub name: String,
    pub is_odds: bool,
    pub fixed: Option<f64>,
    pub games: u64,
    pub points: f64,
    /// Shared by the players whom a chain of games, or fixed ratings, connect.
    pub group: usize,
}

pub fn gather(results: &Results, fixed: &[(String, f64)]) -> Result<(Vec<Unknown>, Vec<Row>), FitError> {
    let (mut unknowns, mut places, mut rows) = (Vec::<Unknown>::new(), HashMap::new(), BTreeMap::new());
    for game in &results.games {
        game.flaw().map_or(Ok(()), |flaw| Err(FitError::BadGame(flaw)))?;
        let mut count = |name: &String, is_odds, points| {
            let index = *places.entry((is_odds, key(name))).or_insert_with(|| {
                unknowns.push(Unknown { name: name.clone(), is_odds, group: unknowns.len(), ..Unknown::default() });
                unknowns.len() - 1
            });
            unknowns[index].games += 1;
            unknowns[index].points += points;
            index
        };
        let scores = [game.score, 1.0 - game.score];
        let players = [0, 1].map(|side| count(&game.players[side], false, scores[side]));
        let giver = usize::from(game.black_gives);
        let odds = game.odds.as_ref().map(|name| count(name, true, scores[giver]));
        // Each row is seen from the giver's side.
        rows.entry((players[giver], players[1 - giver], odds)).or_insert_with(Row::default).count(scores[giver]);
    }
    match unknowns.len() {
        0 => return Err(FitError::NoGames),
        count if count > MOST_UNKNOWNS => return Err(FitError::TooMany(count)),
        _ => {}
    }
    let mut anchor = None;
    for (name, rating) in fixed {
        let &index = places.get(&(false, key(name))).ok_or_else(|| FitError::UnknownPlayer(name.clone()))?;
        if unknowns[index].fixed.replace(*rating).is_some_and(|old| old != *rating) || !(-1e4..=1e4).contains(rating) {
            return Err(FitError::BadRating(name.clone()));
        }
        connect(&mut unknowns, *anchor.get_or_insert(index), index);
    }
    for (&(giver, receiver, odds), row) in &mut rows {
        connect(&mut unknowns, giver, receiver);
        for (index, sign) in [(giver, 1.0), (receiver, -1.0)].into_iter().chain(odds.map(|odds| (odds, -1.0))) {
            match unknowns[index].fixed {
                Some(rating) => row.offset += sign * (rating - Ratings::MEAN) / ELO,
                None => row.terms.push((index, sign)),
            }
        }
    }
    Ok((unknowns, rows.into_values().collect()))
}

fn connect(unknowns: &mut [Unknown], one: usize, other: usize) {
    let (kept, lost) = (unknowns[one].group, unknowns[other].group);
    if kept != lost {
        unknowns.iter_mut().filter(|unknown| unknown.group == lost).for_each(|unknown| unknown.group = kept);
    }
}

/// The one with fixed ratings, and then the largest.
pub fn ordered_groups(unknowns: &[Unknown]) -> Vec<usize> {
    let mut groups = BTreeMap::new();
    for player in unknowns.iter().filter(|unknown| !unknown.is_odds) {
        let (has_fixed, size) = groups.entry(player.group).or_insert((false, 0));
        (*has_fixed, *size) = (*has_fixed || player.fixed.is_some(), *size + 1);
    }
    let mut order: Vec<_> = groups.keys().copied().collect();
    order.sort_by_key(|group| std::cmp::Reverse(groups[group]));
    order
}

/// What is reported for an unknown. With no fixed rating in his group, a player is measured from the mean of the
/// largest set in it whose differences are all finite, so that one perfect score does not spoil every rating.
pub fn sum(unknowns: &[Unknown], fit: &Fit, index: usize) -> Vec<(usize, f64)> {
    let group = || (0..unknowns.len()).filter(|&other| unknowns[other].group == unknowns[index].group);
    if unknowns[index].is_odds || group().any(|other| unknowns[other].fixed.is_some()) {
        return vec![(index, 1.0)];
    }
    let mut classes = BTreeMap::<_, Vec<_>>::new();
    group().for_each(|member| classes.entry(fit.classes()[member]).or_default().push(member));
    let weight = |members: &Vec<usize>| (members.len(), members.iter().map(|&it| unknowns[it].games).sum::<u64>());
    let core = classes.into_values().rev().max_by_key(weight).unwrap_or_default();
    [(index, 1.0)].into_iter().chain(core.iter().map(|&member| (member, -1.0 / core.len() as f64))).collect()
}
