//! How much the first move decides, or in a shuffled game the array.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Named;
use super::balance::Games;
use crate::Study;
use oddchess_stats::Estimate;
use oddchess_stats::{self as stats, Cluster};

/// A beginning with fewer games is not ranked.
const FEWEST_GAMES: usize = 4;
/// With fewer beginnings, their spread is not estimated.
const FEWEST_GROUPS: usize = 8;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Beginnings {
    /// The seat whose scores are given.
    #[serde(skip)]
    pub seat: usize,
    /// The best first.
    pub first_moves: Named,
    pub first_move_spread: Option<Estimate>,
    pub arrays: Named,
    pub array_spread: Option<Estimate>,
}

impl Beginnings {
    pub fn measure(study: &Study, games: &Games) -> Self {
        let (is_shuffled, seat) = (study.is_shuffled(), judged_seat(study));
        let mut groups = BTreeMap::<_, Vec<Cluster>>::new();
        games
            .0
            .iter()
            .for_each(|game| groups.entry(&game.detail.beginning).or_default().push((game.scores[seat], 1.0)));
        let ranked = groups.iter().filter(|(_, games)| games.len() >= FEWEST_GAMES);
        let mut ranked: Named = ranked.map(|(&name, games)| (name.clone(), stats::share(games))).collect();
        ranked.0.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
        let spread = spread(&groups.into_values().filter(|games| games.len() > 1).collect::<Vec<_>>());
        if is_shuffled {
            Self { seat, arrays: ranked, array_spread: spread, ..Self::default() }
        } else {
            Self { seat, first_moves: ranked, first_move_spread: spread, ..Self::default() }
        }
    }
}

/// The seat by whose score a beginning is judged.
pub fn judged_seat(study: &Study) -> usize {
    study.variant.start().seat_to_move().filter(|_| !study.is_shuffled()).map_or(0, |seat| seat.index())
}

/// The standard deviation of the groups' true scores, with luck taken out. Luck is independent from game to game, so
/// the mean product of the deviations of two games in one group is the true variance.
fn spread(groups: &[Vec<Cluster>]) -> Option<Estimate> {
    let overall = stats::mean(&groups.concat()).value;
    let products = |games: &Vec<Cluster>| {
        let (deviations, count) = (games.iter().map(|game| game.0 - overall), games.len() as f64);
        let (sum, squares) = (deviations.clone().sum::<f64>(), deviations.map(|it| it * it).sum::<f64>());
        // With one added, no product is negative. The sizes weigh the groups.
        (count * (1.0 + (sum * sum - squares) / (count * (count - 1.0))), count)
    };
    let variance = stats::mean(&groups.iter().map(products).collect::<Vec<_>>());
    // The overall mean is itself estimated, which costs one group's worth of variance.
    let means =
        stats::mean(&groups.iter().map(|it| (it.iter().map(|game| game.0).sum(), it.len() as f64)).collect::<Vec<_>>());
    let lost = ((means.high - means.value) / stats::Z).powi(2);
    // Luck can make the estimate negative, and must not then pull the interval's upper end down with it.
    let shift = (lost - 1.0).max(-variance.value);
    (groups.len() >= FEWEST_GROUPS).then(|| variance.map(|variance| (variance + shift).clamp(0.0, 0.25).sqrt()))
}
