//! What a longer search is worth, and what each kind of man is.

use std::collections::BTreeMap;

use oddchess_rules::Seat;
use serde::Serialize;

use super::{Named, games_of};
use crate::Study;
use crate::games::{Summaries, Summary, unit_kind, varied_kinds};
use crate::plan::Task;
use oddchess_arena::Tally;
use oddchess_stats::Estimate;
use oddchess_stats::{Clustered, ELO, Fit, Model, Row};

/// The Elo points that a player gains by searching twice as much. The sample is the round, in which he takes each side
/// of one opening.
pub fn doubling(study: &Study, summaries: &Summaries) -> Option<Estimate> {
    let sides = study.variant.teams();
    let (games, mut tally): (Vec<_>, _) = (games_of(summaries, Task::Skill).collect(), Tally::new(sides.len()));
    for round in games.chunk_by(|a, b| a.0.job == b.0.job).filter(|round| round.len() == sides.len()) {
        let shares = round.iter().zip(&sides).map(|((_, game), stronger)| {
            let score = |team: &Vec<Seat>| game.scores[team[0].index()];
            score(stronger) / sides.iter().map(score).sum::<f64>().max(1.0)
        });
        tally.add_round(shares.sum::<f64>() / sides.len() as f64);
    }
    (tally.rounds > 0).then(|| tally.elo())
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Values {
    /// The name of the kind that counts as 1.
    pub value_unit: Option<String>,
    /// By letter.
    pub piece_values: Named,
    /// By letter, the lead in Elo that goes with one more such man.
    pub piece_elo: Named,
    /// In the same order.
    #[serde(skip)]
    pub names: Vec<String>,
    /// What the unit is worth in Elo.
    #[serde(skip)]
    pub unit_elo: Option<Estimate>,
}

impl Values {
    /// A position's lead is a worth for each extra man, plus whatever the first seat has anyway. Kinds that arise only
    /// by promotion are fitted too, but given only if the games settle their worth.
    pub fn fit(study: &Study, summaries: &Summaries) -> Self {
        let variant = &study.variant;
        let kinds: Vec<_> = variant.kind_ids().filter(|&it| !variant.kind(it).is_royal).collect();
        let blank = |surplus: &[i32]| {
            let extra = kinds.iter().map(|kind| f64::from(surplus[kind.index()]));
            Row::new(extra.chain([1.0]).enumerate().filter(|term| term.1 != 0.0).collect(), 0.0)
        };
        let rows = |games: &mut dyn Iterator<Item = &Summary>| {
            let mut rows = BTreeMap::new();
            for (game, surplus) in games.flat_map(|game| game.surpluses.iter().map(move |surplus| (game, surplus))) {
                rows.entry(surplus).or_insert_with(|| blank(surplus)).count(game.scores[0]);
            }
            rows.into_values().collect::<Vec<_>>()
        };
        let games = || games_of(summaries, Task::Values).map(|it| it.1);
        let unit = kinds.iter().position(|&kind| Some(kind) == unit_kind(&study.start));
        let Some(unit) = unit.filter(|_| games().next().is_some()) else { return Self::default() };
        let fit = Fit::new(Model { size: kinds.len() + 1, rows: rows(&mut games()) });
        let fit = Clustered::new(&fit, games().map(|game| rows(&mut std::iter::once(game))));

        let is_given =
            |&index: &usize| varied_kinds(&study.start).contains(&kinds[index]) || fit.ratio(index, unit).is_bounded();
        let info = |index: usize| variant.kind(kinds[index]);
        let (given, elo) = (|| (0..kinds.len()).filter(is_given), |index| fit.estimate(index).map(|lead| lead * ELO));
        let value = |index| if index == unit { Estimate::around(1.0, 0.0) } else { fit.ratio(index, unit) };
        Self {
            value_unit: Some(info(unit).name.clone()),
            piece_values: given().map(|index| (info(index).symbol(), value(index))).collect(),
            piece_elo: given().map(|index| (info(index).symbol(), elo(index))).collect(),
            names: given().map(|index| info(index).name.clone()).collect(),
            unit_elo: Some(elo(unit)),
        }
    }

    /// Whether the unit is surely worth something, so that values in it mean anything.
    pub fn have_scale(&self) -> bool {
        self.unit_elo.is_some_and(|elo| elo.low > 0.0)
    }

    pub fn by_name(&self, figures: &Named) -> Named {
        self.names.iter().cloned().zip(figures.0.iter().map(|figure| figure.1)).collect()
    }
}
