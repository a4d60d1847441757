//! Successive halving: every heat costs about the same, and the worse versions do not go on to the next.

use std::collections::BTreeMap;

use super::{Form, SweepError};

/// A wider field plays with few nodes, and only a quarter of it goes on.
const WIDE: usize = 16;
/// Few nodes are a quarter of the usual, but no fewer than this.
const FEWEST_NODES: u64 = 100;
/// What a heat adds to each version's games, however small the budget.
const FEWEST_GAMES: u64 = 4;

/// Some versions' games at one strength.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Heat<'a> {
    /// From 1.
    pub number: usize,
    /// The versions, by their indexes.
    pub entrants: &'a [usize],
    /// The positions that a player looks at for a move.
    pub nodes: u64,
    /// How many games each is to have in all, with those of earlier heats at these nodes.
    pub games: u64,
    /// The share of the race's remaining time that it may take.
    pub share: f64,
}

/// Where heats are played.
pub trait Track {
    /// The form of each entrant. They may have fewer games than were asked for.
    fn play(&mut self, heat: Heat) -> Result<Vec<Form>, SweepError>;

    /// The greater the better.
    fn merit(&self, entrant: usize, form: &Form) -> f64;
}

/// How a version did in the last heat in which it played.
#[derive(Clone, Debug)]
pub struct Standing {
    pub heat: usize,
    pub nodes: u64,
    pub merit: f64,
    pub form: Form,
}

/// A race on some track.
pub struct Race<T> {
    /// Where it is run.
    pub track: T,
    nodes: u64,
    heats: usize,
    pub(super) standings: BTreeMap<usize, Standing>,
}

impl<T: Track> Race<T> {
    /// Its last heats are played with so many nodes.
    pub fn new(track: T, nodes: u64) -> Self {
        Self { track, nodes, heats: 0, standings: BTreeMap::new() }
    }

    /// A version's latest figures, if it has played.
    pub fn form(&self, entrant: usize) -> Option<&Form> {
        Some(&self.standings.get(&entrant)?.form)
    }

    pub(super) fn merit(&self, entrant: usize) -> f64 {
        self.standings.get(&entrant).map_or(f64::NEG_INFINITY, |standing| standing.merit)
    }

    pub(super) fn few_nodes(&self) -> u64 {
        (self.nodes / 4).max(FEWEST_NODES).min(self.nodes)
    }

    /// What each of some versions gets of a budget, which is counted in games at the full nodes.
    pub(super) fn games_for(&self, budget: u64, nodes: u64, entrants: usize) -> u64 {
        (budget * self.nodes / nodes / entrants.max(1) as u64).max(FEWEST_GAMES)
    }

    pub(super) fn heat(&mut self, entrants: &[usize], nodes: u64, games: u64, share: f64) -> Result<(), SweepError> {
        self.heats += 1;
        let forms = self.track.play(Heat { number: self.heats, entrants, nodes, games, share })?;
        // A heat that was cut short may have left a version with nothing new to show.
        for (&entrant, form) in entrants.iter().zip(forms).filter(|(_, form)| !form.draw_rate.value.is_nan()) {
            let merit = self.track.merit(entrant, &form);
            self.standings.insert(entrant, Standing { heat: self.heats, nodes, merit, form });
        }
        Ok(())
    }

    /// Those who have come farthest first, and among them the best. Equals keep their order.
    pub(super) fn rank(&self, field: &mut [usize]) {
        let heat = |entrant| self.standings.get(&entrant).map(|standing| standing.heat);
        field.sort_by(|&a, &b| heat(b).cmp(&heat(a)).then(self.merit(b).total_cmp(&self.merit(a))));
    }

    /// Returns the winner, if anybody has played. The budget is counted in games at the full nodes. Before each heat
    /// but the first, `renew` may put newcomers in place of those who would go on.
    pub fn halve(
        &mut self,
        mut field: Vec<usize>,
        budget: u64,
        mut renew: impl FnMut(&mut Self, &mut [usize]),
    ) -> Result<Option<usize>, SweepError> {
        let next =
            |&size: &usize| (size > 2).then(|| if size > WIDE { (size / 4).max(WIDE / 2) } else { size.div_ceil(2) });
        let sizes: Vec<_> = std::iter::successors(Some(field.len()), next).collect();
        let mut games = BTreeMap::<u64, u64>::new();
        for (index, &size) in sizes.iter().enumerate() {
            field.truncate(size);
            if index > 0 {
                renew(self, &mut field);
            }
            let nodes = if size > WIDE { self.few_nodes() } else { self.nodes };
            let games = games.entry(nodes).or_default();
            *games += self.games_for(budget / sizes.len() as u64, nodes, size);
            self.heat(&field, nodes, *games, 1.0 / (sizes.len() - index) as f64)?;
            self.rank(&mut field);
        }
        Ok(field.first().copied().filter(|winner| self.standings.contains_key(winner)))
    }
}
