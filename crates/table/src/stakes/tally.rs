//! Counts the stakes of a match from its records.

use super::{Choice, Scheme, Stakes};
use crate::pgn::Record;
use crate::{RecordError, RecordFault, Replayer, Table};

/// Follows two players, by name, through the games of a file. The first game gives the start counts.
#[derive(Clone, Debug)]
pub struct Tally {
    scheme: Scheme,
    /// The last game that counted.
    last: Option<Table>,
}

impl Tally {
    /// A tally by this scheme, whichever the records name.
    pub fn new(scheme: Scheme) -> Self {
        Self { scheme, last: None }
    }

    /// Replays the next game, and returns its table. A winner's choice that is not recorded is that the loser pays.
    /// A faulty game changes no count, and neither does one after the end of the match.
    pub fn add(&mut self, replayer: &mut Replayer, record: &Record) -> Result<Table, RecordError> {
        let mut table = replayer.resume_with(record, |setup| {
            let Some(last) = &self.last else {
                return setup.recorded_stakes(self.scheme.clone(), &record.tags).map(Some);
            };
            let mut stakes = last.stakes().filter(|_| !self.is_over()).cloned();
            let [known, present] =
                [last.setup(), setup].map(|s| s.teams.iter().map(ToString::to_string).collect::<Vec<_>>());
            // Players of one name can only be told apart by the rule that colours alternate.
            if present.iter().rev().eq(&known) {
                stakes.iter_mut().for_each(Stakes::swap_sides);
            } else if present != known {
                return Err(RecordFault::Strangers(known[0].clone(), known[1].clone()));
            }
            Ok(stakes)
        })?;
        table.choose(Choice::Loses).ok();
        if !self.is_over() {
            self.last = Some(table.clone());
        }
        Ok(table)
    }

    /// The last game that counted, with the stakes as they stand.
    pub fn last(&self) -> Option<&Table> {
        self.last.as_ref()
    }

    /// Whether a game has ended with a side at 0.
    pub fn is_over(&self) -> bool {
        self.last.as_ref().is_some_and(|table| table.spent().contains(&true))
    }
}
