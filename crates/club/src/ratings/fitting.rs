//! Ratings, as a fit of the results gives them.

use super::unknowns::{MOST_UNKNOWNS, Unknown, gather, ordered_groups, sum};
use super::{Results, doubts};
use oddchess_stats::Estimate;
use oddchess_stats::{ELO, Fit, Model};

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

impl Ratings {
    /// The mean rating of a group in which none is fixed.
    pub(super) const MEAN: f64 = 1500.0;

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
