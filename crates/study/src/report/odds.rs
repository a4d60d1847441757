//! The worth of odds: how far down the ladder a receiver must stand for the score to be even.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Named, games_of};
use crate::Study;
use crate::games::{Handicap, Summaries, Summary, ladder};
use crate::plan::Task;
use oddchess_stats::Estimate;
use oddchess_stats::{self as stats, ELO, Fit, Model, Row};

#[derive(Clone, Debug, Default, Serialize)]
pub struct OddsFigures {
    /// In Elo.
    pub odds: Named,
    /// The givers' score in the games on the ladder, which should be near even.
    pub odds_scores: Named,
    /// How many Elo points each rung lies below the top.
    pub ladder: Named,
}

impl OddsFigures {
    pub fn fit(study: &Study, summaries: &Summaries) -> Self {
        let (settings, mut figures) = (study.settings(), Self::default());
        if settings.odds.is_empty() {
            return figures;
        }
        let (rungs, rows) = (ladder::rungs(settings.nodes), rows(games_of(summaries, Task::Ladder).map(|it| it.1), 0));
        let ladder = Fit::new(Model { size: rungs.len(), rows });
        let depth = |rung| ladder.estimate(&lead([0, rung])).map(|lead| lead * ELO);
        figures.ladder = rungs.iter().enumerate().map(|(rung, strength)| (strength.to_string(), depth(rung))).collect();
        for (index, name) in settings.odds.iter().enumerate() {
            let start = settings.start(&study.variant, settings.seed).ok();
            let Some(Handicap { giver, .. }) = start.and_then(|start| Handicap::new(&start, name).ok()) else {
                continue;
            };
            let games = || games_of(summaries, Task::Odds(index as u8)).map(|it| it.1);
            let scores: Vec<_> = games().map(|game| (game.scores[giver], 1.0)).collect();
            figures.odds_scores.0.push((name.clone(), stats::share(&scores)));
            figures.odds.0.push((name.clone(), worth(&ladder, self::rows(games(), giver)).map(|lead| lead * ELO)));
        }
        figures
    }
}

/// The lead of one rung over another. The unknowns are the depths of the rungs below the top.
fn lead([own, other]: [usize; 2]) -> Vec<(usize, f64)> {
    [(other, 1.0), (own, -1.0)].into_iter().filter(|term| term.0 > 0).collect()
}

/// One for each pair of rungs, seen from a seat.
fn rows<'a>(games: impl Iterator<Item = &'a Summary>, seat: usize) -> Vec<Row> {
    let mut rows = BTreeMap::new();
    for game in games {
        let rungs = [game.rungs[seat], game.rungs[seat ^ 1]];
        rows.entry(rungs).or_insert_with(|| Row::new(lead(rungs), 0.0)).count(game.scores[seat]);
    }
    rows.into_values().collect()
}

/// The ladder is first taken as exact. Its own error, at the rungs that mattered, is then added.
fn worth(ladder: &Fit, games: Vec<Row>) -> Estimate {
    let on_ladder =
        |row: Row| Some((Row { terms: vec![(0, -1.0)], offset: ladder.value(&row.terms)?, ..row }, row.terms));
    let (rows, leads): (Vec<_>, Vec<_>) = games.into_iter().filter_map(on_ladder).unzip();
    let found = Fit::new(Model { size: 1, rows: rows.clone() }).estimate(&[(0, 1.0)]);
    if !found.is_bounded() {
        return found;
    }
    let weights: Vec<_> = rows.iter().map(|row| row.weight(&[found.value])).collect();
    let whole: f64 = weights.iter().sum();
    let weighted = leads
        .into_iter()
        .zip(weights)
        .flat_map(|(terms, weight)| terms.into_iter().map(move |(rung, sign)| (rung, sign * weight / whole)));
    let height = ladder.estimate(&weighted.collect::<Vec<_>>());
    found.plus(height.map(|lead| lead - height.value))
}
