//! What the games between equal players show.

use std::collections::BTreeSet;

use oddchess_rules::unstable::{self, mechanics::end::DRAW};
use oddchess_rules::{Reason, Variant};
use serde::Serialize;

use super::beginnings::Beginnings;
use super::play::Play;
use super::usage::Usage;
use super::{Named, games_of};
use crate::Study;
use crate::games::{Detail, GAMES_OF_ARRAY, Summaries};
use crate::plan::Task;
use oddchess_stats::Estimate;
use oddchess_stats::{self as stats, Cluster};

/// A win within so many moves of each army is early.
pub const EARLY_MOVES: u32 = 10;
const LENGTH_BINS: u32 = 10;

pub struct Game<'a> {
    /// Games with the same number are not independent.
    pub cluster: u32,
    pub scores: &'a [f64],
    pub detail: &'a Detail,
}

pub struct Games<'a>(pub Vec<Game<'a>>);

impl Games<'_> {
    pub fn clusters(&self, measure: impl Fn(&Game) -> Cluster) -> Vec<Cluster> {
        let add = |games: &[Game]| games.iter().map(&measure).fold((0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
        self.0.chunk_by(|a, b| a.cluster == b.cluster).map(add).filter(|cluster| cluster.1 > 0.0).collect()
    }

    /// The share of the games of which something is true.
    pub fn share(&self, holds: impl Fn(&Game) -> bool) -> Estimate {
        stats::share(&self.clusters(|game| (holds(game).into(), 1.0)))
    }

    /// One count for each unit of another.
    pub fn rate(&self, counts: impl Fn(&Detail) -> (u32, u32)) -> Estimate {
        stats::mean(&self.clusters(|game| (counts(game.detail).0.into(), counts(game.detail).1.into())))
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Balance {
    #[serde(skip)]
    pub games: usize,
    pub scores: Vec<Estimate>,
    pub draw_rate: Estimate,
    pub early_wins: Vec<Estimate>,
    pub plies: Estimate,
    pub lengths: Named,
    pub endings: Named,
    pub branching: Estimate,
    pub sound_opening_moves: Estimate,
    pub distinct_openings: usize,
    #[serde(flatten)]
    pub beginnings: Beginnings,
    #[serde(flatten)]
    pub usage: Usage,
    #[serde(flatten)]
    pub play: Play,
}

impl Balance {
    pub fn measure(study: &Study, summaries: &Summaries) -> Self {
        let variant = &study.variant;
        let together = if study.is_shuffled() { GAMES_OF_ARRAY } else { 1 };
        let games = games_of(summaries, Task::Balance).filter_map(|(key, summary)| {
            Some(Game { cluster: key.job / together, scores: &summary.scores, detail: summary.detail.as_ref()? })
        });
        let (games, early) = (Games(games.collect()), EARLY_MOVES * variant.armies().len() as u32);
        let seats = (0..variant.seats().len()).filter(|_| !games.0.is_empty());
        let score = |seat: usize| stats::share(&games.clusters(|game| (game.scores[seat], 1.0)));
        let wins_early = |seat: usize| games.share(|game| game.scores[seat] > DRAW && game.detail.plies <= early);
        Self {
            games: games.0.len(),
            scores: seats.clone().map(score).collect(),
            draw_rate: games.share(|game| game.scores.iter().all(|&score| score <= DRAW)),
            early_wins: seats.map(wins_early).collect(),
            plies: games.rate(|detail| (detail.plies, 1)),
            lengths: lengths(&games),
            endings: endings(variant, &games),
            branching: games.rate(|detail| (detail.choices, detail.plies)),
            sound_opening_moves: games.rate(|detail| (detail.sound_choices, detail.opening_plies)),
            distinct_openings: games.0.iter().map(|game| game.detail.opening).collect::<BTreeSet<_>>().len(),
            beginnings: Beginnings::measure(study, &games),
            usage: Usage::measure(study, &games),
            play: Play::measure(study, &games),
        }
    }
}

/// A histogram with round bins, of which the last takes the few longest games.
fn lengths(games: &Games) -> Named {
    let mut plies: Vec<_> = games.0.iter().map(|game| game.detail.plies).collect();
    plies.sort_unstable();
    let Some(&long) = plies.get(plies.len() * 97 / 100) else { return Named::default() };
    let width = [2, 5, 10, 20, 25, 50, 100].into_iter().find(|width| width * (LENGTH_BINS + 1) > long).unwrap_or(200);
    let last = (long / width).min(LENGTH_BINS);
    let bin = |bin: u32| {
        let upper = if bin == last { "or more".to_owned() } else { format!("to {}", (bin + 1) * width - 1) };
        (format!("{} {upper}", bin * width), games.share(|game| (game.detail.plies / width).min(last) == bin))
    };
    (0..=last).map(bin).collect()
}

/// The commonest first. The ways to win that the rules name are listed even if no game ended so.
fn endings(variant: &Variant, games: &Games) -> Named {
    let end = &unstable::rules(variant).mechanics.end;
    let goes_on = unstable::rules(variant).traits.eliminates;
    let ends_by_mate = !end.can_be_sudden() && !goes_on && variant.kinds().iter().any(|kind| kind.is_royal);
    let promised = ends_by_mate.then_some(Reason::Checkmate).into_iter().chain(end.sudden_reasons());
    let promised = promised.filter(|_| !games.0.is_empty()).map(|reason| reason.to_string());
    let names: BTreeSet<_> = games.0.iter().map(|game| game.detail.ending.clone()).chain(promised).collect();
    let share = |name: String| (name.clone(), games.share(|game| game.detail.ending == name));
    let mut endings: Named = names.into_iter().map(share).collect();
    endings.0.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    endings
}
