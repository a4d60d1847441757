//! What needs everybody's consent besides a draw: takebacks and rematches. The computer always gives it.

use oddchess_rules::Seat;
use oddchess_table::{Refusal, Table};

use super::Play;
use crate::random;
use crate::wire::{EventType, Failure, Takeback};

impl Play {
    pub(super) fn answer_takeback(&mut self, seat: usize, agree: bool, held: &[usize]) -> Result<(), Failure> {
        self.table().turn().ok_or(Refusal::Over)?;
        let variant = self.table().variant().clone();
        let title = |seat| variant.seat_title(Seat::new(seat));
        let mut request = match (self.takeback.take(), agree) {
            (Some(request), true) => request,
            (None, true) => self.request_takeback(seat)?,
            (Some(request), false) => {
                let verb = if request.seat == seat { "withdraws" } else { "declines" };
                self.announce(EventType::TakebackDeclined, seat, format!("{} {verb} the takeback.", title(seat)));
                return Ok(());
            }
            (None, false) => return Ok(()),
        };
        request.awaiting.retain(|seat| !held.contains(seat));
        if request.awaiting.is_empty() {
            *self.series.table_mut() = self.taken_back(request.seat)?;
            self.plies.truncate(self.table().game().moves().len());
            self.announce(EventType::Takeback, request.seat, format!("{} takes back a move.", title(request.seat)));
        } else {
            self.takeback = Some(request);
        }
        Ok(())
    }

    /// Those who have left since that move would be back in the game, so they too are asked.
    fn request_takeback(&self, seat: usize) -> Result<Takeback, Failure> {
        let earlier = self.taken_back(seat)?;
        let is_asked =
            |&seat: &usize| self.terms.has_person(seat) && earlier.game().position().is_playing(Seat::new(seat));
        Ok(Takeback { seat, awaiting: (0..self.terms.seats.len()).filter(is_asked).collect() })
    }

    /// The table before the last move that a person made for the seat.
    fn taken_back(&self, seat: usize) -> Result<Table, Failure> {
        let mut table = self.table().clone();
        let is_persons = |turn| self.table().member(turn).is_some_and(|member| !member.is_computer);
        let found = std::iter::from_fn(|| table.undo()).any(|turn| turn.seat.index() == seat && is_persons(turn));
        found.then_some(table).ok_or_else(|| Failure::conflict("there is no move to take back"))
    }

    pub(super) fn answer_rematch(&mut self, held: &[usize], agree: bool) -> Result<(), Failure> {
        if self.next.is_some() {
            return Err(Failure::conflict("the next game has begun"));
        } else if !self.table().is_settled() {
            return Err(Failure::conflict("this game must be finished first"));
        }
        for (seat, wants) in self.wants_rematch.iter_mut().enumerate() {
            *wants = agree && (*wants || held.contains(&seat));
        }
        Ok(())
    }

    pub fn is_rematch_agreed(&self) -> bool {
        (0..self.terms.seats.len()).all(|seat| self.wants_rematch[seat] || !self.terms.has_person(seat))
    }

    /// The next game of the match, or if that is over the first of a new one.
    pub fn successor(&self) -> Result<Self, Failure> {
        let mut series = self.series.clone();
        if series.next_game().map_err(Failure::conflict)?.is_none() {
            series = series.rematch().map_err(Failure::conflict)?;
        }
        Self::new(random::id()?, self.terms.following(&self.id, &series)?, self.table().variant().clone())
    }
}
