//! How each side wins, and how much it captures. A side is a seat and any partners.

use std::collections::BTreeSet;

use oddchess_rules::{Seat, Variant};
use oddchess_table::unstable::words::listed;
use serde::Serialize;

use super::Named;
use super::balance::{Game, Games};
use crate::games::winners;

pub struct Side {
    pub name: String,
    pub seats: Vec<usize>,
}

impl Side {
    pub fn all(variant: &Variant) -> Vec<Self> {
        let side = |seats: Vec<Seat>| Self {
            name: crate::names::team(variant, listed(seats.iter().map(|&seat| variant.seat_title(seat)))),
            seats: seats.into_iter().map(Seat::index).collect(),
        };
        variant.teams().into_iter().map(side).collect()
    }

    pub fn has_won(&self, scores: &[f64]) -> bool {
        winners(scores).any(|seat| self.seats.contains(&seat))
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct BySide {
    /// Shares of all games, the commonest ending first.
    pub wins_by_ending: Named<Named>,
    pub draws_by_ending: Named,
    /// In a game.
    pub side_captures: Named,
}

impl BySide {
    /// `traced` are those of the games that have their course.
    pub fn measure(variant: &Variant, games: &Games, traced: &Games) -> Self {
        let sides = Side::all(variant);
        let wins = |side: &Side| (side.name.clone(), endings(games, |game| side.has_won(game.scores)));
        let captures = |side: &Side| {
            let taken = |taken: &[u16]| side.seats.iter().map(|&seat| u32::from(taken[seat])).sum();
            (side.name.clone(), traced.rate(|it| (it.course.as_ref().map_or(0, |course| taken(&course.taken)), 1)))
        };
        Self {
            wins_by_ending: sides.iter().filter(|_| !games.0.is_empty()).map(wins).collect(),
            draws_by_ending: endings(games, |game| winners(game.scores).next().is_none()),
            side_captures: sides.iter().filter(|_| !traced.0.is_empty()).map(captures).collect(),
        }
    }
}

fn endings(games: &Games, has_result: impl Fn(&Game) -> bool) -> Named {
    let names: BTreeSet<_> = games.0.iter().filter(|game| has_result(game)).map(|game| &game.detail.ending).collect();
    let share = |name: &String| (name.clone(), games.share(|game| has_result(game) && game.detail.ending == *name));
    let mut endings: Named = names.into_iter().map(share).collect();
    endings.0.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    endings
}
