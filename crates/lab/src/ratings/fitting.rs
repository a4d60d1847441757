//! Turns games into a model whose unknowns are the players' ratings and the worth of each kind of odds.

use std::collections::{BTreeMap, HashMap};

use super::doubts;
use super::results::{Results, key};
use crate::Estimate;
use crate::stats::{ELO, Fit, Model, Row};

/// The time of a fit grows with the cube of this.
const MOST_UNKNOWNS: usize = 1_000;

/// Ratings and the worth of odds, by maximum likelihood and with no prior.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ratings {
    /// By group, and the strongest first.
    pub players: Vec<Player>,
    /// The smallest first.
    pub odds: Vec<Odds>,
    /// What the games leave open, in sentences.
    pub warnings: Vec<String>,
}

/// A rated player.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Player {
    /// His name as it was first spelled.
    pub name: String,
    /// After a perfect score it is infinite, and has a one-sided bound.
    pub rating: Estimate,
    /// Whether the rating was given.
    pub is_fixed: bool,
    /// Only ratings in the same group can be compared. Groups count from 1, which has any fixed ratings.
    pub group: usize,
    /// How many games he played.
    pub games: u64,
    /// His points in them.
    pub points: f64,
}

/// One kind of odds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Odds {
    /// Its name.
    pub name: String,
    /// The lead in rating that it cancels.
    pub worth: Estimate,
    /// How many games were played at it.
    pub games: u64,
    /// The givers' points in them.
    pub points: f64,
}

/// Why nothing can be fitted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FitError {
    /// There are no games.
    #[error("there is no finished game to rate")]
    NoGames,
    /// A game has no two players, or no score.
    #[error("a game cannot be rated: {0}")]
    BadGame(String),
    /// A fixed rating belongs to nobody.
    #[error("a rating is fixed for `{0}`, who played no game")]
    UnknownPlayer(String),
    /// A player has two fixed ratings, or an absurd one.
    #[error("`{0}` needs one fixed rating, between -10000 and 10000")]
    BadRating(String),
    /// There are too many players.
    #[error("there are {0} players and kinds of odds, and at most {MOST_UNKNOWNS} can be fitted")]
    TooMany(usize),
}

/// A player or a kind of odds.
#[derive(Default)]
pub(super) struct Unknown {
    pub name: String,
    pub is_odds: bool,
    pub fixed: Option<f64>,
    pub games: u64,
    points: f64,
    /// Shared by the players whom a chain of games, or fixed ratings, connect.
    pub group: usize,
}

impl Ratings {
    /// The mean rating of a group in which none is fixed.
    pub const MEAN: f64 = 1500.0;

    /// Fits all ratings but the fixed ones, which are given by name.
    pub fn fit(results: &Results, fixed: &[(String, f64)]) -> Result<Self, FitError> {
        let (unknowns, rows) = gather(results, fixed)?;
        let fit = Fit::new(Model { size: unknowns.len(), rows });
        let sums: Vec<_> = (0..unknowns.len()).map(|index| sum(&unknowns, &fit, index)).collect();
        let estimate = |(unknown, sum): (&Unknown, &Vec<_>)| match unknown.fixed {
            Some(rating) => Estimate::around(rating, 0.0),
            None => fit.estimate(sum).map(|lead| ELO * lead + if unknown.is_odds { 0.0 } else { Self::MEAN }),
        };
        let estimates: Vec<_> = unknowns.iter().zip(&sums).map(estimate).collect();
        let seen: Vec<_> = sums.iter().map(|sum| fit.sees(sum)).collect();
        let groups = ordered_groups(&unknowns);
        let warnings = doubts::list(&unknowns, &groups, &estimates, &seen);
        let (mut players, mut odds) = (Vec::new(), Vec::new());
        for (Unknown { name, is_odds, fixed, games, points, group }, estimate) in unknowns.into_iter().zip(estimates) {
            match groups.iter().position(|&known| known == group).filter(|_| !is_odds) {
                Some(place) => {
                    let is_fixed = fixed.is_some();
                    players.push(Player { name, rating: estimate, is_fixed, group: place + 1, games, points });
                }
                None => odds.push(Odds { name, worth: estimate, games, points }),
            }
        }
        let last_if_open = |value: f64| if value.is_nan() { f64::NAN.abs() } else { value };
        let rank = |player: &Player| last_if_open(-player.rating.value);
        players.sort_by(|a, b| a.group.cmp(&b.group).then(rank(a).total_cmp(&rank(b))));
        odds.sort_by(|a, b| last_if_open(a.worth.value).total_cmp(&last_if_open(b.worth.value)));
        Ok(Self { players, odds, warnings })
    }
}

fn gather(results: &Results, fixed: &[(String, f64)]) -> Result<(Vec<Unknown>, Vec<Row>), FitError> {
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
fn ordered_groups(unknowns: &[Unknown]) -> Vec<usize> {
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
fn sum(unknowns: &[Unknown], fit: &Fit, index: usize) -> Vec<(usize, f64)> {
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
