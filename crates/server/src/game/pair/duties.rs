//! What the computer has to do on two boards, and how fast. Left alone, two computers would finish their board before
//! the people on the other had begun.

use std::time::Duration;

use oddchess_arena::paired;
use oddchess_rules::Seat;
use oddchess_table::pair::{Board, Pair, Place};

use crate::game::{Duty, Play};

/// Without clocks, a board of computers gets at most so many plies ahead of one with a person.
const LEAD: usize = 4;
/// With clocks, a move there takes this share of the time that is left, up to the longest.
const MOVES_TO_GO: u32 = 80;
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

impl Play {
    /// A move on each board, and an answer to an offer, can be due at once.
    pub fn duties_on_pair(&self) -> Vec<Duty> {
        let Some(pair) = self.pair().filter(|_| !self.is_waiting()) else { return Vec::new() };
        let moving = |board| {
            let level = self.terms.players[self.mover_on(board)?].level?;
            (paired::would_move(pair, board) && !self.is_ahead(pair, board)).then_some(Duty::MoveOn { board, level })
        };
        let must_answer = |place: &Place| {
            pair.offers_draw(place.opponent())
                && [*place, place.partner()].iter().all(|it| !self.terms.has_person(it.index()))
        };
        let answer = Place::ALL.into_iter().find(must_answer).map(|place| Duty::AnswerDraw(Seat::new(place.index())));
        Board::BOTH.into_iter().filter_map(moving).chain(answer).collect()
    }

    /// Whether it is a game of four computers that is still on. Its clocks wait for nobody, since one of them may be
    /// sitting until a flag falls.
    pub fn runs_alone(&self) -> bool {
        self.pair().is_some_and(|pair| pair.verdict().is_none()) && self.terms.people().next().is_none()
    }

    /// How long the computer's move on a board should take at least, if it has people to keep pace with.
    pub fn pace(&self, board: Board) -> Option<Duration> {
        let pair = self.pair().filter(|pair| self.follows(board) && !paired::is_needed(pair, board))?;
        Some((pair.time_of(pair.turn(board)?)? / MOVES_TO_GO).min(LONGEST_PAUSE))
    }

    fn is_ahead(&self, pair: &Pair, board: Board) -> bool {
        let is_timed = pair.turn(board).and_then(|place| pair.time_of(place)).is_some();
        let has_led = pair.made().is_empty() || !is_timed && pair.plies(board) >= pair.plies(board.other()) + LEAD;
        has_led && self.follows(board) && !pair.is_waiting(board.other())
    }

    /// Whether only the other board has a person.
    fn follows(&self, board: Board) -> bool {
        let has_person = |board| Place::ALL.iter().any(|it| it.board() == board && self.terms.has_person(it.index()));
        !has_person(board) && has_person(board.other())
    }
}
