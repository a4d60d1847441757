//! The few games whose moves stay in memory. Which they are does not depend on the order in which games end.

use std::collections::BTreeMap;

use oddchess_rules::unstable::mechanics::end::DRAW;

use super::Entry;
use crate::plan::{Key, Task};

/// What a game is kept for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    /// What is typical is known only at the end, so the study's first games and first draws are kept to choose from.
    First,
    FirstDraws,
    /// That of the seat with this index.
    ShortestWin(usize),
}

#[derive(Debug, Default)]
pub struct Samples(BTreeMap<Shelf, BTreeMap<(u32, Key), String>>);

/// The seats that have won: those with the best score, if it is more than a draw's.
pub fn winners(scores: &[f64]) -> impl Iterator<Item = usize> {
    let best = scores.iter().copied().fold(DRAW, f64::max);
    (0..scores.len()).filter(move |&seat| best > DRAW && scores[seat] == best)
}

impl Samples {
    /// Keeps a game if it is among the best for some shelf. A game that comes twice counts once.
    pub fn offer(&mut self, entry: &Entry) {
        let (Task::Balance, Some(detail)) = (entry.key.task, &entry.summary.detail) else { return };
        let wins = winners(&entry.summary.scores).map(|seat| (Shelf::ShortestWin(seat), detail.plies, 1));
        let draw = winners(&entry.summary.scores).next().is_none().then_some((Shelf::FirstDraws, 0, 8));
        for (shelf, rank, room) in wins.chain(draw).chain([(Shelf::First, 0, 24)]) {
            let kept = self.0.entry(shelf).or_default();
            kept.insert((rank, entry.key), entry.pgn.clone());
            if kept.len() > room {
                kept.pop_last();
            }
        }
    }

    /// A shelf's games, each with its PGN.
    pub fn on(&self, shelf: Shelf) -> impl Iterator<Item = (Key, &str)> {
        self.0.get(&shelf).into_iter().flatten().map(|(&(_, key), pgn)| (key, pgn.as_str()))
    }
}
