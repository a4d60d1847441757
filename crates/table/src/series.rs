//! A match: several games between the same players.

use std::num::NonZeroU32;

use oddchess_rules::Seat;

use crate::pgn::Record;
use crate::record::{MATCH_GAMES, MATCH_POINTS, ROUND};
use crate::stakes::Stakes;
use crate::{RecordError, RecordFault, Replayer, Setup, SetupError, Table};

/// A series of games, of which it holds the present one. After each game the players move on one seat, with their
/// clocks, counts and odds, unless the odds belong to a colour. Each game's seed is one more than the last.
///
/// ```
/// # use {std::num::NonZeroU32, oddchess_rules::{Seat, Variant}, oddchess_table::{Match, Setup}};
/// let mut series = Match::new(Setup::new(Variant::built_in("chess")?), NonZeroU32::new(2))?;
/// series.table_mut().resign(Seat::new(1))?;
/// let first_game = series.next_game()?.expect("the game is over, and the match is not");
/// assert_eq!(first_game.scores, Some(vec![1.0, 0.0]));
/// // The winner now holds the second seat.
/// assert_eq!((series.round(), series.points()), (Some(2), vec![0.0, 1.0]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    table: Table,
    round: u32,
    games: Option<NonZeroU32>,
    /// From the earlier games, by present seat.
    points: Vec<f64>,
}

impl Match {
    /// A match of at most this many games. With no limit it is one game, or with stakes as many as it takes.
    pub fn new(setup: Setup, games: Option<NonZeroU32>) -> Result<Self, SetupError> {
        let points = vec![0.0; setup.teams.len()];
        Ok(Self { table: Table::new(setup)?, round: 1, games, points })
    }

    /// A match at the start of a later game, with the points of the earlier ones by present seat.
    pub fn at_round(setup: Setup, games: Option<NonZeroU32>, round: u32, points: &[f64]) -> Result<Self, SetupError> {
        let mut series = Self::new(setup, games)?;
        series.points.iter_mut().zip(points).for_each(|(sum, earlier)| *sum = *earlier);
        Ok(Self { round, ..series })
    }

    /// The match as the record of its latest game leaves it.
    pub fn resume(record: &Record) -> Result<Self, RecordError> {
        let (table, tags) = (Replayer::new().resume(record)?, &record.tags);
        let seats = table.setup().teams.len();
        let Some(points) = tags.get(MATCH_POINTS) else {
            return Ok(Self { table, round: 1, games: None, points: vec![0.0; seats] });
        };
        let malformed = |name| RecordFault::tag(name, "this is not as a match writes it").of(record);
        let sum = |text: &str| text.parse().ok().filter(|points| (0.0..=f64::from(u32::MAX)).contains(points));
        let points: Option<Vec<f64>> = points.split(' ').map(sum).collect();
        Ok(Self {
            table,
            round: tags.get(ROUND).and_then(|round| round.parse().ok()).ok_or_else(|| malformed(ROUND))?,
            games: tags.get(MATCH_GAMES).map(str::parse).transpose().map_err(|_| malformed(MATCH_GAMES))?,
            points: points.filter(|points| points.len() == seats).ok_or_else(|| malformed(MATCH_POINTS))?,
        })
    }

    /// The present game.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The present game, to play it.
    pub fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    /// The number of the present game, from 1. `None` if the match is a single game.
    pub fn round(&self) -> Option<u32> {
        (self.games.is_some() || self.table.stakes().is_some()).then_some(self.round)
    }

    /// The sum of the scores so far, for whoever now holds each seat.
    pub fn points(&self) -> Vec<f64> {
        let score = |seat: usize| self.table.outcome().map_or(0.0, |outcome| outcome.scores[seat]);
        self.points.iter().enumerate().map(|(seat, earlier)| earlier + score(seat)).collect()
    }

    /// The seats that won the match, or share it, once it is over. A side that is out of counters loses; a match that
    /// reaches its last game goes to the most points.
    pub fn winners(&self) -> Option<Vec<Seat>> {
        // A game that was over at its start would be repeated for ever.
        let is_void = self.table.game().moves().is_empty() && self.table.game().outcome().is_some();
        let is_last = is_void || self.round().is_none() || self.games.is_some_and(|games| self.round >= games.get());
        let merits = match self.table.spent() {
            spent if spent.contains(&true) => spent.map(|is_spent| f64::from(!is_spent)).to_vec(),
            _ if is_last && self.table.is_settled() => self.points(),
            _ => return None,
        };
        let best = merits.iter().copied().fold(0.0, f64::max);
        Some((0..merits.len()).filter(|&seat| merits[seat] == best).map(Seat::new).collect())
    }

    /// Starts the next game, and returns the record of the last. `None` if that is not settled, or the match is over.
    pub fn next_game(&mut self) -> Result<Option<Record>, SetupError> {
        if !self.table.is_settled() || self.winners().is_some() {
            return Ok(None);
        }
        let (record, mut points) = (self.record(), self.points());
        let (setup, have_moved) = self.next_setup(self.table.stakes().cloned());
        points.rotate_left(usize::from(have_moved));
        *self = Self { table: Table::new(setup)?, round: self.round.saturating_add(1), games: self.games, points };
        Ok(Some(record))
    }

    /// A new match on the same terms and with full counts, in which the players have moved on one seat.
    pub fn rematch(&self) -> Result<Self, SetupError> {
        Self::new(self.next_setup(self.table.stakes().map(Stakes::renewed)).0, self.games)
    }

    /// The terms of the game after this, and whether the players change seats for it.
    fn next_setup(&self, stakes: Option<Stakes>) -> (Setup, bool) {
        let last = self.table.setup();
        let setup = Setup { seed: last.seed.wrapping_add(1), stakes, ..last.clone() };
        let moved = setup.odds.swapped().map(|odds| Setup { odds, ..setup.clone() });
        // Where the armies differ, the other colour may not have the man to give.
        let Some(mut moved) = moved.filter(|moved| moved.position().is_ok()) else { return (setup, false) };
        moved.teams.rotate_left(1);
        moved.clocks.rotate_left(1);
        moved.stakes.iter_mut().for_each(Stakes::swap_sides);
        (moved, true)
    }

    /// The record of the present game, with all that [`resume`](Self::resume) needs.
    pub fn record(&self) -> Record {
        let mut record = self.table.record();
        if let Some(round) = self.round() {
            record.tags.set(ROUND, round.to_string());
            record.tags.set(MATCH_POINTS, self.points.iter().map(f64::to_string).collect::<Vec<_>>().join(" "));
            self.games.iter().for_each(|games| record.tags.set(MATCH_GAMES, games.to_string()));
        }
        record
    }
}
