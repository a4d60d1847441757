//! Where a game was played out, by whom, and how it began.

use oddchess_rules::{Move, Position, Variant};
use serde::{Deserialize, Serialize};

/// The plies of an opening line.
const LONGEST_LINE: usize = 12;

/// Release 0.1 did not keep this.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Course {
    /// The first moves that players chose, with a space between them.
    pub line: String,
    /// By seat, the men of other armies that its moves took off the board.
    pub taken: Vec<u16>,
    /// By cell, the moves that ended there, and the men that were taken there.
    pub arrivals: Vec<u16>,
    pub losses: Vec<u16>,
}

impl Course {
    pub fn blank(variant: &Variant) -> Self {
        let (taken, by_cell) = (vec![0; variant.seats().len()], vec![0; variant.geometry().cells().count()]);
        Self { line: String::new(), taken, arrivals: by_cell.clone(), losses: by_cell }
    }

    pub fn fits(&self, variant: &Variant) -> bool {
        let sizes = |it: &Self| [&it.taken, &it.arrivals, &it.losses].map(Vec::len);
        sizes(self) == sizes(&Self::blank(variant))
    }

    /// Adds a move to the line, unless that is long enough.
    pub fn open_with(&mut self, before: &Position, mv: Move) {
        if self.line.split_whitespace().count() < LONGEST_LINE {
            self.line.extend((!self.line.is_empty()).then_some(' '));
            self.line += &before.san(mv);
        }
    }

    /// Counts the move of a seat.
    pub fn count(&mut self, seat: usize, before: &Position, mv: Move) {
        let add = |count: &mut u16| *count = count.saturating_add(1);
        if let Some(cell) = mv.exit().or(mv.to()) {
            add(&mut self.arrivals[cell.index()]);
        }
        for (cell, man) in before.casualties(mv) {
            if !man.is_neutral() && man.army() != before.turn() {
                add(&mut self.taken[seat]);
                add(&mut self.losses[cell.index()]);
            }
        }
    }
}
